//! The positions whose entries no king's step can change.

use fireside_draughts::{Board, Position, Squares};
use fireside_game::{Rules, Side};

use super::grid::Known;
use crate::entry::{self, LOST, VOID};
use crate::material::Army;
use crate::sets::turned;

/// Calls `settle` with the column and the entry of each position of a row in which two pieces share
/// a square, or in which the mover must capture.
#[inline]
pub fn settle_row(
    mover: Army,
    adverse_men: u32,
    adverse_kings: &[u32],
    known: &Known,
    mut settle: impl FnMut(usize, u8),
) {
    let [own, own_kings, men] =
        [mover.men | mover.kings, mover.kings, turned(adverse_men)].map(Squares::from_bits);
    for (column, &kings) in adverse_kings.iter().enumerate() {
        let kings = Squares::from_bits(turned(kings));
        if !(kings & (own | men)).is_empty() {
            settle(column, VOID);
            continue;
        }
        let board = Board::new(men | kings, own, own_kings | kings);
        let Ok(position) = Position::new(board, Side::Black) else { continue };
        if position.must_capture() {
            let after = position.legal_moves().into_iter().map(|mv| {
                let armies = Army::both(&position.play(mv));
                if armies[0].men | armies[0].kings == 0 { LOST } else { known.entry(armies) }
            });
            settle(column, entry::before(after.min().unwrap_or(VOID)));
        }
    }
}
