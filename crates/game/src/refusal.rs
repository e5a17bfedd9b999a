//! Why a move or a position was not accepted.

use crate::{Cell, words};

/// The kinds of refusal that the primers tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RefusalKind {
    /// The text is not a move in any notation of the game.
    Unreadable,
    /// The move goes against the way that the man moves.
    FalseMove,
    /// The move has the right shape, but is barred in this position.
    IllegalMove,
    /// The text fits more than one legal move.
    Ambiguous,
    /// The position cannot be read, or cannot be played from.
    BadPosition,
}

impl RefusalKind {
    /// Its name in JSON.
    pub const fn id(self) -> &'static str {
        match self {
            RefusalKind::Unreadable => "unreadable",
            RefusalKind::FalseMove => "false-move",
            RefusalKind::IllegalMove => "illegal-move",
            RefusalKind::Ambiguous => "ambiguous",
            RefusalKind::BadPosition => "bad-position",
        }
    }
}

/// Why a move or a position was not accepted. It displays as a sentence that names the law, and is
/// safe to print: what it quotes is cut short, and has no control characters.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    kind: RefusalKind,
    message: String,
    candidates: Vec<String>,
    touched: Vec<Cell>,
}

impl Refusal {
    fn new(kind: RefusalKind, message: String) -> Refusal {
        Refusal { kind, message, candidates: Vec::new(), touched: Vec::new() }
    }

    /// `text` is no move; `advice` says what would have been.
    pub fn unreadable(text: &str, advice: &str) -> Refusal {
        let text = words::excerpt(text);
        Refusal::new(RefusalKind::Unreadable, format!("Cannot read \"{text}\" as a move: {advice}"))
    }

    /// A move against `law`, which says how the man does move.
    pub fn false_move(law: impl AsRef<str>) -> Refusal {
        Refusal::new(RefusalKind::FalseMove, format!("False move: {}", law.as_ref()))
    }

    /// A move that `law` bars here.
    pub fn illegal(law: impl AsRef<str>) -> Refusal {
        Refusal::new(RefusalKind::IllegalMove, format!("Illegal move: {}", law.as_ref()))
    }

    /// A move that passes over a compulsory capture. `captures` are the ids of those on offer.
    #[doc(hidden)]
    pub fn must_capture(captures: Vec<String>) -> Refusal {
        let message = format!("Illegal move. You must capture: {}", words::list(&captures, "or"));
        Refusal::new(RefusalKind::IllegalMove, message).with_candidates(captures)
    }

    /// `text` could be any of the moves written in `readings`, whose ids are `candidates`.
    #[doc(hidden)]
    pub fn ambiguous(text: &str, readings: &[String], candidates: Vec<String>) -> Refusal {
        let (text, readings) = (words::excerpt(text), words::list(readings, "or"));
        Refusal::new(RefusalKind::Ambiguous, format!("Ambiguous: {text} could be {readings}"))
            .with_candidates(candidates)
    }

    /// A position with that `fault`.
    pub fn bad_position(fault: impl AsRef<str>) -> Refusal {
        Refusal::new(RefusalKind::BadPosition, format!("Bad position: {}", fault.as_ref()))
    }

    /// Adds the ids of legal moves that may have been meant.
    #[doc(hidden)]
    #[must_use]
    pub fn with_candidates(self, candidates: Vec<String>) -> Refusal {
        Refusal { candidates, ..self }
    }

    /// Adds the men that the refused move named.
    #[doc(hidden)]
    #[must_use]
    pub fn with_touched(self, touched: impl IntoIterator<Item = Cell>) -> Refusal {
        Refusal { touched: touched.into_iter().collect(), ..self }
    }

    /// Which kind it is.
    pub fn kind(&self) -> RefusalKind {
        self.kind
    }

    /// The ids of the legal moves that may have been meant.
    pub fn candidates(&self) -> &[String] {
        &self.candidates
    }

    /// The men that a false or illegal move named beyond doubt: the one moved, then the one taken.
    /// Over a board, the player would have touched them.
    pub fn touched(&self) -> &[Cell] {
        &self.touched
    }
}
