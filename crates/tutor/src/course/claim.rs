//! What a lesson or the glossary asserts about a position, in a form that the tests can check.

use serde::Deserialize;

/// Facts about a step's position or, for `find`, about the move that is sought. All that are
/// given must hold.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(not(test), expect(dead_code, reason = "claims are there for the tests to check"))]
pub(crate) struct Claim {
    /// Another position than the step's.
    pub fen: Option<String>,
    /// Moves to play first.
    pub after: Option<String>,

    /// The state of the game, as in JSON.
    pub status: Option<String>,
    /// Whether a draw may be claimed.
    pub claimable: Option<bool>,
    /// Every legal move.
    pub moves: Option<String>,
    /// A move, and the kind of refusal that it meets.
    pub refused: Option<(String, String)>,
    /// What bars castling on the king's side.
    pub castling: Option<String>,
    /// The square of the man that commands just the marked squares.
    pub commands: Option<String>,

    /// A term that applies, the side that it applies to, and all its squares.
    pub term: Option<String>,
    pub owner: Option<String>,
    pub squares: Option<String>,
    /// Part of the opening's name, and its class.
    pub opening: Option<String>,
    pub class: Option<String>,

    /// The proved result: `white-wins`, `black-wins` or `draw`.
    pub result: Option<String>,
    /// A result that cannot be proved.
    pub avoids: Option<String>,
    /// Every move that keeps the proved result.
    pub only: Option<String>,
    /// Every move that wins soonest by the tables, or holds out longest.
    pub quickest: Option<String>,
    /// The learner's moves, as a hint gives them, that solve the exercise against the defence.
    pub solves: Option<String>,

    /// Of the last move: the man that made it, the squares of which it left or reached one, and the
    /// number of men that it took.
    pub man: Option<String>,
    pub leaves: Option<String>,
    pub lands: Option<String>,
    pub takes: Option<usize>,
    /// No other move wins much more material within a few moves, or mates.
    #[serde(default)]
    pub sound: bool,
    /// The material that it wins by force within a few moves, in pawns.
    pub gain: Option<i32>,
    /// At draughts, the least number of pieces by which its maker is ahead once the shots are over.
    pub lead: Option<i32>,
}
