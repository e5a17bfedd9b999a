//! The ideas that a line can show, with their men.

use fireside_game::{Cell, GameKind, Placed};

/// Something that one side does to the other. Each tells who the targets of its [`Motif`] are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    /// The man is simply taken.
    EnPrise,
    /// The men attacked.
    Fork,
    /// The man attacked by a move that also threatens mate.
    ForkWithMate,
    /// The man in front, and the one behind.
    Pin,
    /// The same, when the man in front is attacked again.
    PinnedMan,
    /// The same, when the man in front is wanted as a guard.
    PinnedGuard,
    /// The piece that has to interpose, and the king.
    PinningCheck,
    /// The man in front, and the one behind.
    Skewer,
    /// The man on whom the attack is uncovered.
    DiscoveredAttack,
    /// The king.
    DiscoveredCheck,
    /// The king.
    DoubleCheck,
    /// The piece that has no safe square.
    Trap,
    /// The piece that is lost wherever it goes.
    NoGoodSquare,
    /// The guard that is taken, and its ward.
    RemovingTheGuard,
    /// The guard that is drawn away, and its ward if that is a man.
    Deflection,
    /// The guard that is attacked and dare not leave, and its ward.
    TiedGuard,
    /// The man that is drawn to the motif's square.
    Decoy,
    /// The king.
    ThreatOfMate,
    /// The king, who would be mated on his first rank.
    BackRank,
    /// None: the actor is queened or crowned.
    Promotion,
    /// None: the actor is given up to win more.
    Sacrifice,
    /// None: the actor is given for two.
    TwoForOne,
    /// The two men between whom a king steps.
    Breeches,
    /// The man attacked from in front.
    Squeeze,
    /// The man that a king attacks from behind.
    FromBehind,
    /// None: every move of the other side would lose a man.
    NoSafeMove,
    /// The king, who is checked or threatened again and again.
    Attack,
    /// The king, who loses a pawn from before him.
    StripsKing,
    /// The king, who has to move.
    StopsCastling,
    /// The piece that has to move again.
    Chase,
    /// None: the last pieces are exchanged, and the ending of pawns is won.
    Liquidation,
    /// None: the side that is ahead exchanges queens.
    Simplification,
    /// The man who is attacked, and later taken.
    DoomedMan,
    /// None: the actor is a king who gets at the pawns.
    KingEnters,
    /// The piece that is attacked, and must be seen to.
    Harassment,
    /// None: the actor is a passed pawn.
    PassedPawn,
    /// The pawns.
    DoublesPawns,
    /// The pawn.
    IsolatesPawn,
    /// None: the actor stands where no pawn can drive it off.
    Outpost,
    /// None: the actor is a rook on the adverse second rank.
    BreaksIn,
    /// None: the actor is a pawn in the centre.
    Centre,
}

/// An idea as a line shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Motif {
    /// What is done.
    pub idea: Idea,
    /// The move that does it, by its place in the line from 0.
    pub ply: usize,
    /// The man that does it, who need not be the one that moves.
    pub actor: Placed,
    /// The men that suffer it.
    pub targets: Vec<Placed>,
    /// A square that it turns on: where a man is lured to, or what a guard no longer guards.
    pub square: Option<Cell>,
    /// How much of the line bears it out.
    pub plies: usize,
}

impl Motif {
    pub(crate) fn new(
        idea: Idea,
        ply: usize,
        actor: Placed,
        targets: impl IntoIterator<Item = Placed>,
    ) -> Motif {
        let targets = targets.into_iter().collect();
        Motif { idea, ply, actor, targets, square: None, plies: ply + 1 }
    }

    pub(crate) fn shown_by(self, plies: usize) -> Motif {
        Motif { plies: plies.max(self.plies), ..self }
    }

    pub(crate) fn cells(&self) -> Vec<Cell> {
        let men = [&self.actor].into_iter().chain(&self.targets);
        men.map(|man| man.cell).chain(self.square).collect()
    }
}

/// How much of a loss can be put down to a change that wins nothing yet. The weightiest is least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    Grave,
    Telling,
    Slight,
}

impl Idea {
    pub(crate) fn weight(self) -> Weight {
        use Idea::*;
        match self {
            EnPrise | Promotion | Liquidation | Attack | ThreatOfMate | PassedPawn | StripsKing
            | Trap => Weight::Grave,
            DoublesPawns | IsolatesPawn | Centre | Outpost | Harassment => Weight::Slight,
            _ => Weight::Telling,
        }
    }

    /// Its entry in the glossary.
    pub(crate) fn term(self, game: GameKind) -> &'static str {
        let is_chess = game == GameKind::Chess;
        match self {
            Idea::EnPrise => "en-prise",
            Idea::Fork if !is_chess => "attack",
            Idea::Fork | Idea::ForkWithMate => "fork",
            Idea::Pin | Idea::PinnedMan | Idea::PinnedGuard | Idea::PinningCheck => "pin",
            Idea::Skewer => "skewer",
            Idea::DiscoveredAttack | Idea::DiscoveredCheck => "discovered-attack",
            Idea::DoubleCheck => "double-check",
            Idea::Trap | Idea::NoGoodSquare => "trap",
            Idea::RemovingTheGuard => "removing-the-guard",
            Idea::Deflection | Idea::TiedGuard => "deflection",
            Idea::Decoy => "decoy",
            Idea::ThreatOfMate => "threat",
            Idea::BackRank => "back-rank-mate",
            Idea::Promotion if is_chess => "promotion",
            Idea::Promotion => "crowning",
            Idea::Sacrifice if is_chess => "combination",
            Idea::Sacrifice => "stroke",
            Idea::TwoForOne => "two-for-one",
            Idea::Breeches => "breeches",
            Idea::Squeeze => "squeeze",
            Idea::KingEnters => "end-game",
            Idea::DoomedMan | Idea::FromBehind | Idea::Attack | Idea::StripsKing => "attack",
            Idea::NoSafeMove => "fix",
            Idea::StopsCastling => "castling",
            Idea::Chase | Idea::Harassment => "tempo",
            Idea::Liquidation | Idea::Simplification => "exchange",
            Idea::PassedPawn => "passed-pawn",
            Idea::DoublesPawns => "doubled-pawn",
            Idea::IsolatesPawn => "isolated-pawn",
            Idea::Outpost => "established",
            Idea::BreaksIn => "open-file",
            Idea::Centre => "centre",
        }
    }
}
