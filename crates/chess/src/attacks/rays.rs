//! The board's geometry, worked out by the compiler.

use crate::Bitboard;

/// A step, in files and ranks.
type Step = (i8, i8);

pub(super) const STRAIGHT: &[Step] = &[(1, 0), (0, 1), (-1, 0), (0, -1)];
pub(super) const DIAGONAL: &[Step] = &[(1, 1), (-1, 1), (-1, -1), (1, -1)];
const AROUND: &[Step] = &[(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];
const LEAPS: &[Step] = &[(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

// A leaper is a slider that is blocked everywhere.
pub(super) static KING: [Bitboard; 64] = from_every_square(AROUND, u64::MAX);
pub(super) static KNIGHT: [Bitboard; 64] = from_every_square(LEAPS, u64::MAX);
/// A rook's squares on an empty board.
pub(crate) static ROOK_RAYS: [Bitboard; 64] = from_every_square(STRAIGHT, 0);
/// A bishop's squares on an empty board.
pub(crate) static BISHOP_RAYS: [Bitboard; 64] = from_every_square(DIAGONAL, 0);

pub(super) static BETWEEN: [[Bitboard; 64]; 64] = {
    let mut table = [[Bitboard::NONE; 64]; 64];
    let mut ray = 0;
    while ray < 64 * AROUND.len() {
        let (from, step) = (ray / AROUND.len(), AROUND[ray % AROUND.len()]);
        let (mut at, mut passed) = (from, 0);
        while let Some(next) = neighbour(at, step) {
            table[from][next] = Bitboard(passed);
            (at, passed) = (next, passed | 1 << next);
        }
        ray += 1;
    }
    table
};

const fn neighbour(square: usize, (across, up): Step) -> Option<usize> {
    match ((square % 8) as i8 + across, (square / 8) as i8 + up) {
        (file @ 0..8, rank @ 0..8) => Some((rank * 8 + file) as usize),
        _ => None,
    }
}

/// The squares reached by repeating each step until an `occupied` square or the edge.
pub(super) const fn walk(from: usize, steps: &[Step], occupied: u64) -> u64 {
    let (mut reached, mut way) = (0, 0);
    while way < steps.len() {
        let mut at = from;
        while let Some(next) = neighbour(at, steps[way]) {
            (at, reached) = (next, reached | 1 << next);
            if occupied >> next & 1 != 0 {
                break;
            }
        }
        way += 1;
    }
    reached
}

const fn from_every_square(steps: &[Step], occupied: u64) -> [Bitboard; 64] {
    let mut table = [Bitboard::NONE; 64];
    let mut square = 0;
    while square < 64 {
        table[square] = Bitboard(walk(square, steps, occupied));
        square += 1;
    }
    table
}
