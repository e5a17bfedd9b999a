//! What the coach says of one move.

use fireside_game::{Cell, GameKind, Rules, Side};

/// How good or bad a move was. Worse is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Grade {
    /// A combination or a stroke.
    Good,
    /// It gave away a little.
    Inaccuracy,
    /// It gave away much.
    Mistake,
    /// It may have cost the game.
    Blunder,
}

impl Grade {
    /// The three kinds of fault, the least first.
    pub const FAULTS: [Grade; 3] = [Grade::Inaccuracy, Grade::Mistake, Grade::Blunder];

    /// Its name in JSON.
    pub const fn id(self) -> &'static str {
        ["good", "inaccuracy", "mistake", "blunder"][self as usize]
    }

    /// The sign that annotators put after such a move.
    pub(super) const fn sign(self) -> &'static str {
        ["!", "?!", "?", "??"][self as usize]
    }

    /// The number of that sign in PGN and PDN.
    pub(super) const fn glyph(self) -> u8 {
        [1, 6, 2, 4][self as usize]
    }
}

macro_rules! kinds {
    ($($kind:ident $id:literal $habit:literal,)*) => {
        /// What sort of reason a note gives.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub enum Kind {
            $(#[doc = concat!("For ", $habit, ".")] $kind,)*
        }

        impl Kind {
            /// Its name in JSON.
            pub const fn id(self) -> &'static str {
                match self {
                    $(Kind::$kind => $id,)*
                }
            }

            /// What a player who often earns it is in the habit of.
            pub const fn habit(self) -> &'static str {
                match self {
                    $(Kind::$kind => $habit,)*
                }
            }
        }
    };
}

kinds! {
    AllowsMate "allows-mate" "allowing mate",
    EnPrise "en-prise" "leaving a man en prise",
    AllowsFork "allows-fork" "allowing a fork",
    AllowsPin "allows-pin" "losing a man to a pin",
    AllowsSkewer "allows-skewer" "allowing a skewer",
    AllowsDiscovery "allows-discovery" "allowing a discovered attack or check",
    AllowsTrap "allows-trap" "letting a piece be trapped",
    AllowsStroke "allows-stroke" "allowing a stroke or a combination",
    AllowsPromotion "allows-promotion" "letting a pawn or a man through",
    LosesByForce "loses-by-force" "allowing a forced win",
    LosesMaterial "loses-material" "losing material",
    MissesMate "misses-mate" "missing a mate",
    MissesMaterial "misses-material" "missing a win of material",
    ThrowsAwayWin "throws-away-win" "throwing away a win",
    ThrowsAwayDraw "throws-away-draw" "throwing away a draw",
    ExposesKing "exposes-king" "exposing the king",
    Unexplained "unexplained" "giving ground for no simple reason",
    Combination "combination" "finding a combination",
    Stroke "stroke" "finding a stroke",
}

impl Kind {
    /// The glossary's entry on it, if there is one.
    pub fn term(self, game: GameKind) -> Option<&'static str> {
        let pick = |chess, draughts| if game == GameKind::Chess { chess } else { draughts };
        Some(match self {
            Kind::AllowsMate | Kind::MissesMate => "checkmate",
            Kind::EnPrise => "en-prise",
            Kind::AllowsFork => "fork",
            Kind::AllowsPin => "pin",
            Kind::AllowsSkewer => "skewer",
            Kind::AllowsDiscovery => "discovered-attack",
            Kind::AllowsStroke | Kind::Combination | Kind::Stroke => pick("combination", "stroke"),
            Kind::AllowsPromotion => pick("promotion", "crowning"),
            _ => return None,
        })
    }
}

/// A move that deserves blame or praise, and why.
#[derive(Clone, Debug, PartialEq)]
pub struct Note<R: Rules> {
    /// Which move of the game it is, counting both sides' from 1.
    pub ply: usize,
    /// Who made it.
    pub side: Side,
    /// How good or bad it was.
    pub grade: Grade,
    /// What sort of reason there is.
    pub kind: Kind,
    /// The reason, as words to follow the move: "leaves the knight en prise".
    pub reason: String,
    /// The move, the reason and the better move, in whole sentences.
    pub text: String,
    /// The same without the move, for a comment that stands beside it.
    pub comment: String,
    /// The squares that the reason speaks of.
    pub cells: Vec<Cell>,
    /// The move, and as much of what follows as bears the reason out.
    pub line: Vec<R::Move>,
    /// The better move and what follows it. It is empty after praise.
    pub better: Vec<R::Move>,
    /// The mover's chances with best play and after this move, from 0 to 1.
    pub chances: [f64; 2],
}
