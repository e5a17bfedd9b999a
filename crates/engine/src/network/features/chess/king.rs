//! The attack on the adverse king, and his shelter.

use fireside_chess::Role::{Bishop, King, Knight, Pawn, Queen, Rook};
use fireside_chess::attacks;

use super::Tally;
use super::side_summary::{SideSummary, and_below, beside, down, field, files};

#[inline(always)]
pub fn count(own: &SideSummary, adverse: &SideSummary, tally: &mut Tally<impl FnMut(usize, i32)>) {
    // Few attacks come to anything without the queen.
    let with_queen = |count: u32| if own.men(Queen).is_empty() { 0 } else { count };
    let (king, field) = (adverse.king(), field(adverse.men(King)));
    for role in [Knight, Bishop, Rook, Queen] {
        tally.lasting((own.commanded_by(role) & field).len());
    }
    let last_resort = adverse.commanded_by(King) | adverse.commanded_by(Queen);
    let weak = own.reach & !adverse.twice & (!adverse.reach | last_resort);
    tally.lasting(with_queen(own.besetters));
    tally.lasting(with_queen(own.besetters.pow(2)));
    tally.lasting(with_queen((weak & field).len()));
    tally.lasting(with_queen((weak & field).len() * own.besetters));
    tally.lasting(with_queen((own.twice & field).len()));

    let occupied = own.army | adverse.army;
    let (diagonals, lines) = (attacks::bishop(king, occupied), attacks::rook(king, occupied));
    let safe = !own.army & (!adverse.reach | weak & own.twice);
    let checks = [
        (Knight, attacks::knight(king)),
        (Bishop, diagonals),
        (Rook, lines),
        (Queen, diagonals | lines),
    ];
    let mut safe_checks = 0;
    for (role, squares) in checks {
        let count = (own.commanded_by(role) & squares & safe).len().min(2);
        tally.urgent(count);
        safe_checks += count;
    }
    let flights = attacks::king(king) & !(adverse.army | own.reach);
    tally.lasting(with_queen(safe_checks * own.besetters));
    tally.urgent(safe_checks * 2u32.saturating_sub(flights.len()));
    tally.lasting(with_queen((diagonals | lines).len()));

    // The adverse king looks down the board, at his own pawns and at those that storm them.
    let (shelter, storm) = (adverse.men(Pawn), own.men(Pawn) & !down(adverse.men(Pawn)));
    let mut front = adverse.men(King) | beside(adverse.men(King));
    tally.lasting(with_queen((front & !files(shelter & and_below(front))).len()));
    tally.lasting(with_queen((adverse.men(King) & !files(shelter)).len()));
    for _ in 0..3 {
        front = down(front);
        tally.lasting(with_queen((front & shelter).len()));
        tally.lasting(with_queen((front & storm).len()));
    }
}
