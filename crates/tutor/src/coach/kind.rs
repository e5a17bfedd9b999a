//! The sorts of reason, by which mistakes are counted and practised.

use fireside_game::GameKind;

macro_rules! kinds {
    ($($kind:ident $id:literal $habit:literal $remedy:ident,)*) => {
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

            /// What to do about that, in a sentence.
            pub const fn remedy(self) -> &'static str {
                match self {
                    $(Kind::$kind => $remedy,)*
                }
            }
        }
    };
}

const LOOK_ROUND: &str = "Before each move, ask what can be taken once it is made.";
const ASK_WHY: &str = "After each of your adversary's moves, ask what it threatens.";
const FORCING: &str = "Before each move, try every capture and attack that could answer it.";
const OWN_FORCING: &str = "Look at each of your own captures and attacks before any quiet move.";
const LINES: &str = "Notice when two of your men stand on one line with an adverse piece.";
const GUARDS: &str =
    "Notice which of your men have a guard's work to do, and what could disturb them.";
const WAY_OUT: &str = "Before a piece goes far, see how it will get back.";
const CHECKS: &str = "Before each move, look at every check that could answer it.";
const KING: &str = "Castle early, and keep the pawns before your king where they are.";
const RACE: &str =
    "Count the moves that an advanced man needs, and those that you need to stop it.";
const ENDINGS: &str = "Play out the endings of the course until they come easily.";
const BRING_OUT: &str = "Bring out each piece once, to a square from which it cannot be driven.";
const WHAT_IS_LEFT: &str = "Before an exchange, look at what will be left on the board.";
const SQUARES: &str = "Find your worst piece, and your adversary's best square, and see to them.";
const BACK_UP: &str = "Keep your men together, so that each can be backed up.";
const BACK_ROW: &str = "Keep the back row as long as you have other safe moves.";
const NONE: &str = "";

kinds! {
    AllowsMate "allows-mate" "allowing mate" CHECKS,
    EnPrise "en-prise" "leaving a man en prise" LOOK_ROUND,
    IgnoresThreat "ignores-threat" "overlooking a threat" ASK_WHY,
    EmptySacrifice "empty-sacrifice" "making a sacrifice for nothing" LOOK_ROUND,
    AllowsFork "allows-fork" "allowing a fork" FORCING,
    AllowsPin "allows-pin" "losing a man to a pin" LINES,
    AllowsSkewer "allows-skewer" "allowing a skewer" LINES,
    AllowsDiscovery "allows-discovery" "allowing a discovered attack or check" LINES,
    AllowsTrap "allows-trap" "letting a piece be trapped" WAY_OUT,
    AllowsRemovingTheGuard "allows-removing-the-guard" "letting a guard be taken" GUARDS,
    AllowsDeflection "allows-deflection" "letting a guard be drawn away" GUARDS,
    AllowsDecoy "allows-decoy" "letting a man be lured to a bad square" FORCING,
    AllowsStroke "allows-stroke" "allowing a stroke or a combination" FORCING,
    AllowsBreeches "allows-breeches" "allowing the breeches" BACK_UP,
    AllowsSqueeze "allows-squeeze" "allowing a squeeze" BACK_UP,
    AllowsKingBehind "allows-king-behind" "letting a king attack from behind" BACK_ROW,
    AllowsPromotion "allows-promotion" "letting a pawn or a man through" RACE,
    AllowsPassedPawn "allows-passed-pawn" "allowing a passed pawn" RACE,
    LosesByForce "loses-by-force" "allowing a forced win" FORCING,
    LosesMaterial "loses-material" "losing material" LOOK_ROUND,
    MissesMate "misses-mate" "missing a mate" OWN_FORCING,
    MissesMaterial "misses-material" "missing a win of material" OWN_FORCING,
    MissesChance "misses-chance" "missing a chance to gain ground" OWN_FORCING,
    ThrowsAwayWin "throws-away-win" "throwing away a win" ENDINGS,
    ThrowsAwayDraw "throws-away-draw" "throwing away a draw" ENDINGS,
    ExposesKing "exposes-king" "exposing the king" KING,
    LosesTime "loses-time" "letting a piece be chased" BRING_OUT,
    NeglectsDevelopment "neglects-development" "neglecting development" BRING_OUT,
    IdlePiece "idle-piece" "leaving a piece with little to do" SQUARES,
    BadExchange "bad-exchange" "choosing the wrong exchanges" WHAT_IS_LEFT,
    WeakensPawns "weakens-pawns" "being left with weak pawns" WHAT_IS_LEFT,
    YieldsSquares "yields-squares" "giving up good squares" SQUARES,
    LeavesBackRow "leaves-back-row" "giving up the back row" BACK_ROW,
    RunsOutOfMoves "runs-out-of-moves" "running out of safe moves" BACK_UP,
    LosesTheMove "loses-the-move" "losing the move in an ending" ENDINGS,
    Unexplained "unexplained" "giving ground for no simple reason" NONE,
    Combination "combination" "finding a combination" NONE,
    Stroke "stroke" "finding a stroke" NONE,
}

impl Kind {
    /// The glossary's entry on it, if there is one.
    pub fn term(self, game: GameKind) -> Option<&'static str> {
        let pick = |chess, draughts| if game == GameKind::Chess { chess } else { draughts };
        Some(match self {
            Kind::AllowsMate | Kind::MissesMate => "checkmate",
            Kind::EnPrise => "en-prise",
            Kind::IgnoresThreat => "threat",
            Kind::EmptySacrifice => "sacrifice",
            Kind::AllowsFork => pick("fork", "attack"),
            Kind::AllowsPin => "pin",
            Kind::AllowsSkewer => "skewer",
            Kind::AllowsDiscovery => "discovered-attack",
            Kind::AllowsTrap => "trap",
            Kind::AllowsRemovingTheGuard => "removing-the-guard",
            Kind::AllowsDeflection => "deflection",
            Kind::AllowsDecoy => "decoy",
            Kind::AllowsStroke | Kind::Combination | Kind::Stroke => pick("combination", "stroke"),
            Kind::AllowsBreeches => "breeches",
            Kind::AllowsSqueeze => "squeeze",
            Kind::AllowsPromotion => pick("promotion", "crowning"),
            Kind::AllowsPassedPawn => "passed-pawn",
            Kind::LosesTime => "tempo",
            Kind::NeglectsDevelopment => "development",
            Kind::BadExchange => "exchange",
            Kind::LeavesBackRow => "crown-head",
            Kind::RunsOutOfMoves => "fix",
            Kind::LosesTheMove => "the-move",
            _ => return None,
        })
    }
}
