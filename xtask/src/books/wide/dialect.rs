//! The spellings of a move in six languages and in figurines.

use fireside_game::{GameKind, Moment, Notation, Rules};

use self::System::{Compact, Dotted, Long, Numeric, Short, Spaced};
use super::language::{DUTCH, ENGLISH, FRENCH, GERMAN, ITALIAN, Language, SPANISH};

/// The men in the order of every dialect's letters.
pub(super) const MEN: &str = "KQRBNP";
pub(super) const FIGURINES: &str = "♔♕♖♗♘♙";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum System {
    /// `Cf3`
    Short,
    /// `Cg1-f3`
    Long,
    /// `C3AR`, or `N-KB3` in English
    Compact,
    /// `C 3 A R`
    Spaced,
    /// `C. 3 A. R.`
    Dotted,
    /// `11-15`
    Numeric,
}

/// A name, a language, a system, the letters of the men, and these signs with `|` between: a plain
/// move, a capture, what follows a capture, check, mate, promotion to `@`, en passant, castling
/// short and castling long.
type Row = (&'static str, &'static Language, System, &'static str, &'static str);

#[rustfmt::skip]
const DIALECTS: [Row; 35] = [
    ("English short",         &ENGLISH, Short,   MEN,       "|x||+|#|=@||O-O|O-O-O"),
    ("English short, old",    &ENGLISH, Short,   MEN,       "|×|| ch| mate|(@)| e.p.|0-0|0-0-0"),
    ("English long",          &ENGLISH, Long,    MEN,       "-|x||+|#|@||0-0|0-0-0"),
    ("English descriptive",   &ENGLISH, Compact, MEN,       "–|×||ch| mate|=@| e.p.|O–O|O–O–O"),
    ("German short",          &GERMAN,  Short,   "KDTLSB",  "|x||+|#|@||0-0|0-0-0"),
    ("German short, old",     &GERMAN,  Short,   "KDTLSB",  "||:|†| matt|@| e.p.|0—0|0—0—0"),
    ("German long",           &GERMAN,  Long,    "KDTLSB",  "–|×||+| matt|@| e.p.|0–0|0–0–0"),
    ("German long, old",      &GERMAN,  Long,    "KDTLSB",  "—|—|:|†|‡|@||0—0|0—0—0"),
    ("French short",          &FRENCH,  Short,   "RDTFCP",  "|x||+|#|=@| e.p.|0-0|0-0-0"),
    ("French long",           &FRENCH,  Long,    "RDTFCP",  "-|×||+| mat|=@| e.p.|O-O|O-O-O"),
    ("French compact",        &FRENCH,  Compact, "RDTFCP",  "|×||+| mat|=@| e.p.|0-0|0-0-0"),
    ("French spaced",         &FRENCH,  Spaced,  "RDTFCP",  "|pr|| éch| mat| fait @| en passant|Roq TR|Roq TD"),
    ("French dotted",         &FRENCH,  Dotted,  "RDTFCP",  "|pr.|| (échec)| (mat)| fait @.| en passant|Petit roque|Grand roque"),
    ("Spanish short",         &SPANISH, Short,   "RDTACP",  "|x||+|++|=@| a.p.|0-0|0-0-0"),
    ("Spanish long",          &SPANISH, Long,    "RDTACP",  "-|x||+| mate|=@| a.p.|0-0|0-0-0"),
    ("Spanish compact",       &SPANISH, Compact, "RDTACP",  "|x||+|++|=@| a.p.|O-O|O-O-O"),
    ("Spanish spaced",        &SPANISH, Spaced,  "RDTACP",  "|×|| +| mate| (@)| a. p.|0 - 0|0 - 0 - 0"),
    ("Spanish dotted",        &SPANISH, Dotted,  "RDTACP",  "|toma|| jaque| mate| pide @.| al paso|Enroque corto|Enroque largo"),
    ("Italian short",         &ITALIAN, Short,   "RDTACP",  "|x||+|#|=@||0-0|0-0-0"),
    ("Italian short, old",    &ITALIAN, Short,   "RDTACP",  "|:||+| matto|=@| e.p.|0-0|0-0-0"),
    ("Italian long",          &ITALIAN, Long,    "RDTACP",  "-|:||+| matto|=@| e.p.|O-O|O-O-O"),
    ("Dutch short",           &DUTCH,   Short,   "KDTLPO",  "|x||+| mat|@||0-0|0-0-0"),
    ("Dutch short, old",      &DUTCH,   Short,   "KDTLPO",  "||:|†| mat|@| e.p.|0-0|0-0-0"),
    ("Dutch long",            &DUTCH,   Long,    "KDTLPO",  "—|×||†| mat|@| e.p.|0—0|0—0—0"),
    ("figurines",             &ENGLISH, Short,   FIGURINES, "|x||+|#|=@||0-0|0-0-0"),
    ("figurines, solid",      &SPANISH, Short,   "♚♛♜♝♞♟",  "|x||+|#|=@||O-O|O-O-O"),
    ("figurines, long",       &GERMAN,  Long,    FIGURINES, "-|x||+|#|@||0-0|0-0-0"),
    ("figurines, ChessBase",  &ENGLISH, Short,   "¢£¦¥¤§",  "|x||+|#|@||0–0|0–0–0"),
    (NAMED_PICTURES,          &ENGLISH, Short,   FIGURINES, "|x||+|#|=@||0-0|0-0-0"),
    (PICTURE_FILES,           &ENGLISH, Short,   FIGURINES, "|x||+|#|@||0-0|0-0-0"),
    ("draughts, crossed",     &ENGLISH, Numeric, "",        "-|x"),
    ("draughts, hyphens",     &ENGLISH, Numeric, "",        "-|-"),
    ("draughts, en dashes",   &ENGLISH, Numeric, "",        "–|×"),
    ("draughts, em dashes",   &ENGLISH, Numeric, "",        "—|—"),
    ("draughts, spaced",      &ENGLISH, Numeric, "",        " - | x "),
];
const NAMED_PICTURES: &str = "pictures, named by alt";
const PICTURE_FILES: &str = "pictures, named by file";

#[derive(Clone, Copy)]
pub(super) struct Dialect {
    pub name: &'static str,
    pub language: &'static Language,
    pub system: System,
    letters: &'static str,
    signs: &'static str,
}

impl Dialect {
    /// The dialects take turns, so that a short run of seeds meets them all.
    pub fn of_seed(seed: u64) -> Dialect {
        let (name, language, system, letters, signs) = DIALECTS[seed as usize % DIALECTS.len()];
        Dialect { name, language, system, letters, signs }
    }

    pub fn kind(self) -> GameKind {
        if self.system == Numeric { GameKind::Draughts } else { GameKind::Chess }
    }

    pub fn notation(self) -> Notation {
        if let Short | Long = self.system { Notation::Algebraic } else { Notation::Descriptive }
    }

    /// The HTML that stands for a figurine, with `@` for the name of the man and `#` for its number.
    pub fn picture(self) -> Option<&'static str> {
        match self.name {
            NAMED_PICTURES => Some(r#"<img class="fig" src="images/00#.gif" alt="@"/>"#),
            PICTURE_FILES => Some(r#"<img class="fig" src="images/@.png" alt=""/>"#),
            _ => None,
        }
    }

    /// The move in English letters, which the rules can read back.
    pub fn proper<R: Rules>(self, moment: &Moment<R>, mv: R::Move) -> String {
        let short = moment.write(mv, self.notation());
        if self.system != Long || short.starts_with('O') {
            return short;
        }
        let id = moment.position().move_id(mv);
        let man = short.strip_suffix(short.trim_start_matches(char::is_uppercase)).unwrap_or("");
        let joint = if short.contains('x') { 'x' } else { '-' };
        let marks = short.rsplit(char::is_numeric).next().unwrap_or("");
        format!("{man}{}{joint}{}{marks}", &id[..2], &id[2..4])
    }

    /// Respells a [`proper`](Self::proper) move, or a misprint of one.
    pub fn spell(self, proper: &str, is_en_passant: bool) -> String {
        let mut signs = self.signs.split('|');
        let [goes, takes, taken, check, mate, promotes, in_passing, short, long] =
            std::array::from_fn(|_| signs.next().unwrap_or(""));
        let plain = proper.replace("Kt", "N").replace(" ch", "+").replace(" mate", "#");
        let body = plain.trim_end_matches(['+', '#']).trim_end_matches(" e.p.");
        let promotion = MEN.chars().find_map(|man| {
            let endings = [format!("={man}"), format!("({man})")];
            // No pawn becomes a king, so `(K)` is a square that has lost its figure.
            Some((
                endings.iter().find_map(|end| body.strip_suffix(end).filter(|_| man != 'K'))?,
                man,
            ))
        });
        let body = promotion.map_or(body, |(body, _)| body);
        let is_capture = body.contains('x');
        let names: Vec<String> = body.split(['-', 'x']).map(|name| self.name_of(name)).collect();
        let joint = if is_capture { takes } else { goes };
        let mut text = match (body, self.system) {
            ("O-O", _) => short.into(),
            ("O-O-O", _) => long.into(),
            (_, Spaced | Dotted) => names.join(&format!(" {joint} ").replace("  ", " ")),
            _ => names.join(joint),
        };
        text.extend(promotion.map(|(_, man)| promotes.replace('@', &self.letter(man).to_string())));
        text.extend(is_capture.then_some(taken));
        text.extend(is_en_passant.then_some(in_passing));
        text.extend(plain.ends_with('+').then_some(check).or(plain.ends_with('#').then_some(mate)));
        text
    }

    /// A man or a square. In French and Spanish the owner comes last: `KB3` is `3AR`.
    fn name_of(self, english: &str) -> String {
        if let Some((man, square)) = english.trim_end_matches(')').split_once('(') {
            let gap = if self.system == Compact { "" } else { " " };
            return format!("{}{gap}({})", self.name_of(man), self.name_of(square));
        }
        let mut signs: Vec<String> = english.chars().map(|sign| self.letter(sign).into()).collect();
        if matches!(self.system, Compact | Spaced | Dotted) && self.letters != MEN {
            signs.reverse();
        }
        for sign in signs.iter_mut().filter(|sign| sign.contains(char::is_uppercase)) {
            sign.extend((self.system == Dotted).then_some('.'));
        }
        signs.join(if let Spaced | Dotted = self.system { " " } else { "" })
    }

    /// This dialect's letter for a man. Any other sign stays as it is.
    pub fn letter(self, english: char) -> char {
        MEN.find(english).and_then(|at| self.letters.chars().nth(at)).unwrap_or(english)
    }
}
