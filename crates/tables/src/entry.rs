//! A value in one byte, ordered so that the side to move prefers the greater.
//!
//! ```text
//! 0, 1 .. 126      a loss in 0, 2 .. 252 plies
//! 127              a draw
//! 128 .. 253, 254  a win in 253 .. 3, 1 plies
//! 255              no position: two pieces on one square
//! ```
//!
//! In the losing game the winner is the side to move, so its entries count one ply more than is
//! played: as if he then had to say so.

use crate::Value;

pub const LOST: u8 = 0;
pub const DRAW: u8 = 127;
pub const WIN_AT_ONCE: u8 = 254;
/// The best move leads to the least entry, so a move that is blocked is never chosen.
pub const VOID: u8 = 255;

/// The entry of a position whose best move leads to `successor`: [`LOST`], if that is [`VOID`].
#[inline(always)]
pub fn before(successor: u8) -> u8 {
    (!successor).wrapping_sub(u8::from(successor <= DRAW))
}

/// The entry of a loss in an even number of plies, or of a win in an odd number.
#[inline]
pub fn after_plies(plies: u32) -> u8 {
    let moves = (plies / 2) as u8;
    if plies.is_multiple_of(2) { moves } else { WIN_AT_ONCE - moves }
}

#[inline]
pub fn value(entry: u8) -> Option<Value> {
    match entry {
        VOID => None,
        DRAW => Some(Value::Draw),
        ..DRAW => Some(Value::Loss(2 * u32::from(entry))),
        _ => Some(Value::Win(2 * u32::from(WIN_AT_ONCE - entry) + 1)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn entries_step_back_and_compare_as_their_values_do() {
        for entry in (LOST..VOID).filter(|&entry| entry != DRAW + 1) {
            assert_eq!(value(before(entry)), value(entry).map(Value::before));
        }
        assert!((LOST..VOID).map(value).is_sorted());
        assert_eq!(value(before(VOID)), Some(Value::Loss(0)));
    }
}
