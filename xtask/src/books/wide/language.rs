//! What a book says around its moves. In a sentence, `{}` stands for some moves.

pub(super) struct Language {
    /// The running head.
    pub title: &'static str,
    pub game: &'static str,
    /// White, then Black.
    pub sides: [&'static str; 2],
    /// The word in the place of the loser's move.
    pub resigns: &'static str,
    /// A win for White, a win for Black, and a draw.
    pub results: [&'static str; 3],
    pub remarks: [&'static str; 2],
    /// Of moves in the place of the one just made.
    pub instead: [&'static str; 2],
    /// Of moves that might have come next.
    pub ahead: &'static str,
    /// Before a list of variations.
    pub choices: &'static str,
    pub caption: &'static str,
}

pub(super) const ENGLISH: Language = Language {
    title: "GAMES OF THE MASTERS",
    game: "Game",
    sides: ["White", "Black"],
    resigns: "Resigns",
    results: ["White wins.", "Black wins.", "Drawn."],
    remarks: ["This cost 25 minutes on the clock.", "The plan is an old one (see pp. 14-18)."],
    instead: ["Safer was {}, with a level game.", "{} was tried in Yew - Larch, Bath 1887."],
    ahead: "There might follow {}.",
    choices: "The choices are:",
    caption: "Position after {}",
};

pub(super) const GERMAN: Language = Language {
    title: "AUSGEWÄHLTE PARTIEN",
    game: "Partie",
    sides: ["Weiß", "Schwarz"],
    resigns: "Aufgegeben",
    results: ["Weiß gewinnt.", "Schwarz gewinnt.", "Remis."],
    remarks: ["Dieser Zug kostete 25 Minuten.", "Der Plan ist nicht neu (vgl. S. 14-18)."],
    instead: ["Besser war {} mit Ausgleich.", "{} geschah in Yew - Larch, Wien 1887."],
    ahead: "Es könnte {} folgen.",
    choices: "Zu prüfen sind:",
    caption: "Stellung nach {}",
};

pub(super) const FRENCH: Language = Language {
    title: "PARTIES CHOISIES",
    game: "Partie",
    sides: ["Blancs", "Noirs"],
    resigns: "Abandonnent",
    results: ["Les Blancs gagnent.", "Les Noirs gagnent.", "Partie nulle."],
    remarks: ["Joué après 25 minutes de réflexion.", "Ce plan est connu (voir p. 14-18)."],
    instead: ["Il valait mieux jouer {}, avec égalité.", "{} fut joué dans Yew - Larch, 1887."],
    ahead: "La suite pourrait être {}.",
    choices: "Voici les possibilités :",
    caption: "Position après {}",
};

pub(super) const SPANISH: Language = Language {
    title: "PARTIDAS SELECTAS",
    game: "Partida",
    sides: ["Blancas", "Negras"],
    resigns: "Abandonan",
    results: ["Ganan las blancas.", "Ganan las negras.", "Tablas."],
    remarks: ["Tras 25 minutos de reflexión.", "El plan no es nuevo (véanse las págs. 14-18)."],
    instead: ["Era mejor {}, con juego igualado.", "{} se jugó en Yew - Larch, Cádiz 1887."],
    ahead: "Podría seguir {}.",
    choices: "Las posibilidades son:",
    caption: "Posición después de {}",
};

pub(super) const ITALIAN: Language = Language {
    title: "PARTITE SCELTE",
    game: "Partita",
    sides: ["Bianco", "Nero"],
    resigns: "Abbandona",
    results: ["Il Bianco vince.", "Il Nero vince.", "Patta."],
    remarks: ["Giocata dopo 25 minuti di riflessione.", "Il piano è noto (vedi pagg. 14-18)."],
    instead: ["Era meglio {}, con gioco pari.", "{} si vide in Yew - Larch, Roma 1887."],
    ahead: "Potrebbe seguire {}.",
    choices: "Le possibilità sono:",
    caption: "Posizione dopo {}",
};

pub(super) const DUTCH: Language = Language {
    title: "UITGELEZEN PARTIJEN",
    game: "Partij",
    sides: ["Wit", "Zwart"],
    resigns: "Opgegeven",
    results: ["Wit wint.", "Zwart wint.", "Remise."],
    remarks: ["Deze zet kostte 25 minuten.", "Het plan is niet nieuw (zie blz. 14-18)."],
    instead: ["Beter was {} met gelijk spel.", "{} kwam voor in Yew - Larch, Breda 1887."],
    ahead: "Er kan volgen {}.",
    choices: "De mogelijkheden zijn:",
    caption: "Stelling na {}",
};
