//! What both games do alike in reading a move or a FEN, shared by Fireside's crates.
#![doc(hidden)]

use crate::{Refusal, words};

/// In bytes. A move spelt out in words has half as many.
pub const LONGEST_MOVE: usize = 120;

/// In bytes. A full board has about a hundred.
const LONGEST_FEN: usize = 1000;

/// Refuses text that is too long to be a move.
#[inline]
pub fn check_move_length(text: &str) -> Result<(), Refusal> {
    if text.len() <= LONGEST_MOVE {
        return Ok(());
    }
    Err(Refusal::unreadable(text, &format!("it is longer than {LONGEST_MOVE} bytes, the limit")))
}

/// A FEN with [`plain`](words::plain) dashes and spaces, unless it is too long to be one.
pub fn plain_fen(fen: &str) -> Result<String, Refusal> {
    if fen.len() <= LONGEST_FEN {
        return Ok(fen.chars().map(words::plain).collect());
    }
    Err(Refusal::bad_position(format!("the FEN is longer than {LONGEST_FEN} bytes, the limit")))
}

/// The refusal of a FEN in which what was `found` breaks the `rule`.
pub fn fen_fault(rule: &str, found: &str) -> Refusal {
    Refusal::bad_position(format!("{rule}, but the FEN has \"{}\"", words::excerpt(found)))
}
