//! Reading and writing moves.
//!
//! Both notations are parsed into one kind of [`Pattern`], so finding the move that is meant, and
//! saying why there is none, are each written once.

mod algebraic;
mod descriptive;
mod origins;
mod parse;
mod pattern;
mod quick;
mod readings;
mod refuse;
mod resolve;

use fireside_game::{Notation, Refusal, Side, reading};

pub use self::origins::Origins;
pub use self::pattern::Pattern;
pub use self::readings::Reading;
use crate::{Bitboard, Move, Position, Square};

/// Exact SAN or UCI if that is legal, and otherwise the most literal reading that gives a move.
#[inline]
pub(crate) fn read(
    position: &Position,
    text: &str,
    origins: Origins,
    notation: Notation,
) -> Result<Move, Refusal> {
    position.read_exact(text).map_or_else(|| read_loosely(position, text, origins, notation), Ok)
}

fn read_loosely(
    position: &Position,
    text: &str,
    origins: Origins,
    notation: Notation,
) -> Result<Move, Refusal> {
    reading::check_move_length(text)?;
    let mut patterns = Pattern::parse_all(text);
    if let Some(spoken) = algebraic::parse_spoken(text) {
        // "Bishop to b4" is good descriptive too, but the a of "rook to a4" is no article.
        let on_b_file = !(spoken.to & Bitboard::file(1)).is_empty();
        patterns.insert(if on_b_file { patterns.len() } else { 0 }, spoken);
    }
    let fitting = patterns.iter().find(|pattern| !pattern.best(position, origins).is_empty());
    let advice = match notation {
        Notation::Descriptive => "name the man and its square, as in P-K4, Kt-KB3 or BxP",
        _ => "name the piece and its square, as in e4, Nf3 or Bxc6",
    };
    let pattern = fitting.or(patterns.first()).ok_or_else(|| Refusal::unreadable(text, advice))?;
    pattern.resolve(text, position, origins, notation)
}

pub(crate) fn write(position: &Position, mv: Move, origins: Origins, notation: Notation) -> String {
    match notation {
        _ if mv == Move::NULL => "--".into(),
        Notation::Descriptive => descriptive::write(position, mv, origins),
        _ => algebraic::write(position, mv),
    }
}

/// `b3` is algebraic, and `B3` the third square of either bishop's file.
pub(crate) fn read_square(text: &str, side: Side) -> Bitboard {
    let algebraic = |text: &str| Square::from_id(text.trim()).map(Bitboard::from);
    algebraic(text)
        .or_else(|| descriptive::parse_square(text).map(|squares| squares.seen_by(side)))
        .or_else(|| algebraic(&text.to_ascii_lowercase().replace(' ', "")))
        .unwrap_or_default()
}
