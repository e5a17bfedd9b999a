//! The terms that the coach can see on a board, and what it says when it sees one.

use fireside_game::{Cell, Side, words};

macro_rules! terms {
    ($($term:ident $id:literal,)*) => {
        /// A term that can be seen on the board. They are in order, the most important first.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub enum Term {
            $(#[doc = concat!("`", $id, "`.")] $term,)*
        }

        impl Term {
            /// Every term.
            pub const ALL: &[Term] = &[$(Term::$term,)*];

            /// Its name in JSON and in the glossary.
            pub const fn id(self) -> &'static str {
                match self {
                    $(Term::$term => $id,)*
                }
            }
        }
    };
}

terms! {
    Command "command",
    Checkmate "checkmate",
    SmotheredMate "smothered-mate",
    BackRankMate "back-rank-mate",
    Stalemate "stalemate",
    Block "block",
    ThreatOfMate "threat",
    DoubleCheck "double-check",
    Fork "fork",
    Skewer "skewer",
    DiscoveredCheck "discovered-check",
    DirectCheck "direct-check",
    Check "check",
    Promotion "promotion",
    Crowning "crowning",
    WinTheExchange "win-the-exchange",
    TwoForOne "two-for-one",
    EnPassant "en-passant",
    Capture "capture",
    Exchange "exchange",
    Castling "castling",
    DiscoveredAttack "discovered-attack",
    CounterAttack "counter-attack",
    Pin "pin",
    Defend "defend",
    EnPrise "en-prise",
    Threat "threat",
    Attack "attack",
    Interpose "interpose",
    Develop "develop",
    FirstPosition "first-position",
    SecondPosition "second-position",
    ThirdPosition "third-position",
    FourthPosition "fourth-position",
    TheMove "the-move",
    MatingForce "mating-force",
    PassedPawn "passed-pawn",
    Established "established",
    Centre "centre",
    DoubledRooks "doubled-rooks",
    DoubledPawn "doubled-pawn",
    IsolatedPawn "isolated-pawn",
    Hole "hole",
    OpenFile "open-file",
    OpenGame "open-game",
    CloseGame "close-game",
    Opening "opening",
    MiddleGame "middle-game",
    EndGame "end-game",
}

impl Term {
    /// Whether `lesser`, of the same men, goes without saying once this has been said.
    fn implies(self, lesser: Term) -> bool {
        use Term::*;
        match self {
            Checkmate => matches!(lesser, Check | DirectCheck),
            DoubleCheck | DiscoveredCheck => matches!(lesser, Check | DiscoveredAttack),
            Fork | Skewer => matches!(lesser, DirectCheck | Check | Attack),
            DirectCheck => lesser == Check,
            DiscoveredAttack | CounterAttack | Pin => lesser == Attack,
            WinTheExchange | TwoForOne => lesser == Exchange,
            EnPassant => lesser == Capture,
            _ => false,
        }
    }
}

/// One thing that is true of a move or a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    /// What it is called.
    pub term: Term,
    /// Who does the thing, or owns the men or squares named. An open file is nobody's.
    pub side: Option<Side>,
    /// The squares concerned, that of the man who acts first.
    pub cells: Vec<Cell>,
    /// A whole sentence: "The knight on K3 forks the king and the queen."
    pub text: String,
    /// The same as words to follow a move: "forking the king and the queen".
    pub(crate) doing: Option<String>,
}

impl Remark {
    pub(crate) fn new(
        term: Term,
        side: impl Into<Option<Side>>,
        cells: impl IntoIterator<Item = Cell>,
        sentence: impl AsRef<str>,
    ) -> Remark {
        let text = words::capitalised(sentence.as_ref()) + ".";
        Remark { term, side: side.into(), cells: cells.into_iter().collect(), text, doing: None }
    }

    pub(crate) fn doing(self, phrase: impl Into<String>) -> Remark {
        Remark { doing: Some(phrase.into()), ..self }
    }

    fn covers(&self, lesser: &Remark) -> bool {
        self.term.implies(lesser.term) && lesser.cells.iter().all(|cell| self.cells.contains(cell))
    }
}

/// The remarks that are worth reading out: a double check need not also be called a check.
pub fn worth_saying(remarks: &[Remark]) -> impl Iterator<Item = &Remark> {
    remarks.iter().filter(|remark| !remarks.iter().any(|other| other.covers(remark)))
}
