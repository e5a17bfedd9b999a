//! Pawns that are locked for good, and what the other men can still do behind them.
//!
//! Each man is credited with every square that he might ever reach, as if only the pawns that can
//! never move were in his way. That is more than he can do, so what is ruled out is impossible.

use fireside_game::Side;

use crate::{Bitboard, Board, Man, Position, Role, Square, attacks};

/// Where one man may ever stand, and the squares that he may ever bear on.
struct Range {
    man: Man,
    stands: Bitboard,
    commands: Bitboard,
}

/// Whether no pawn can ever take, be taken or promote, and `side` can never mate while that is so.
pub(crate) fn prevents_mate(position: &Position, side: Side) -> bool {
    let (board, walls) = (position.board(), fixed_pawns(position.board()));
    if walls.is_empty() || position.en_passant().is_some() {
        return false;
    }
    let range = |square| Range::of(board.man_on(square)?, square, board, walls);
    let ranges: Option<Vec<Range>> = board.occupied().map(range).collect();
    ranges.is_some_and(|ranges| {
        pawns_stay(&ranges, walls) && !has_mating_square(&ranges, walls, side)
    })
}

/// The pawns that stand against an adverse one, and those that are queued behind them.
fn fixed_pawns(board: &Board) -> Bitboard {
    let [white, black] = Side::BOTH.map(|side| board.men(side, Role::Pawn));
    let mut fixed = white & black.shifted(-8) | black & white.shifted(8);
    loop {
        let more = fixed | white & fixed.shifted(-8) | black & fixed.shifted(8);
        if more == fixed {
            return fixed;
        }
        fixed = more;
    }
}

impl Range {
    /// A pawn that nothing will stop has none.
    fn of(man: Man, square: Square, board: &Board, walls: Bitboard) -> Option<Range> {
        if man.role == Role::Pawn {
            let stands = way_of_pawn(man.side, square, walls | board.men(!man.side, Role::Pawn))?;
            return Some(Range { man, stands, commands: attacks::pawns(man.side, stands) });
        }
        let guarded = attacks::pawns(!man.side, walls & board.side(!man.side));
        let barred = if man.role == Role::King { guarded } else { Bitboard::NONE };
        let (mut stands, mut commands) = (Bitboard::NONE, Bitboard::NONE);
        let mut reached = Bitboard::from(square);
        while !reached.is_empty() {
            stands |= reached;
            // A long move is a series of single steps.
            reached.for_each(|from| commands |= attacks::of(man, from, Bitboard::ALL));
            reached = commands & !(stands | walls | barred);
        }
        Some(Range { man, stands, commands })
    }
}

/// The squares of a pawn's file from his own up to the first of the `stops`, if there is one.
fn way_of_pawn(side: Side, square: Square, stops: Bitboard) -> Option<Bitboard> {
    let (mut way, mut next) = (Bitboard::NONE, Bitboard::from(square));
    while !next.is_empty() {
        way |= next;
        next = next.shifted(side.pick(8, -8));
        if !(next & stops).is_empty() {
            return Some(way);
        }
    }
    None
}

fn union(ranges: &[Range], squares: impl Fn(&Range) -> Option<Bitboard>) -> Bitboard {
    ranges.iter().filter_map(squares).fold(Bitboard::NONE, |all, more| all | more)
}

/// Whether no pawn can take or be taken, which is what the ranges took for granted.
fn pawns_stay(ranges: &[Range], walls: Bitboard) -> bool {
    Side::BOTH.into_iter().all(|side| {
        let is_pawn = |range: &Range| range.man == Man { side, role: Role::Pawn };
        let pawns = union(ranges, |range| is_pawn(range).then_some(range.stands));
        ranges.iter().filter(|range| range.man.side != side).all(|adverse| {
            let contacts = match adverse.man.role {
                Role::King => adverse.commands & pawns & !attacks::pawns(side, pawns & walls),
                _ => adverse.commands & pawns | adverse.stands & attacks::pawns(side, pawns),
            };
            contacts.is_empty()
        })
    })
}

/// Whether the adverse king may come to a square where `side` may check him, and where each flight
/// may be commanded, or filled by a man of his own.
fn has_mating_square(ranges: &[Range], walls: Bitboard, side: Side) -> bool {
    let is_king = |range: &Range| range.man.role == Role::King;
    let checks = union(ranges, |it| (it.man.side == side && !is_king(it)).then_some(it.commands));
    let commanded = union(ranges, |it| (it.man.side == side).then_some(it.commands));
    let lair = union(ranges, |it| (it.man.side != side && is_king(it)).then_some(it.stands));
    let is_filler = |range: &Range| range.man.side != side && !is_king(range);
    let fillable = union(ranges, |range| is_filler(range).then_some(range.stands));
    (lair & checks).any(|square| {
        let flights = attacks::king(square) & !(walls | commanded);
        let fillers = ranges.iter().filter(|it| is_filler(it) && !(it.stands & flights).is_empty());
        (flights & !fillable).is_empty() && fillers.count() >= flights.len() as usize
    })
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use fireside_game::Rules;

    use super::*;

    /// Tries every series of moves from `start`, but for the positions already `cleared`.
    fn finds_mate(start: Position, side: Side, cleared: &mut HashSet<u64>) -> bool {
        let mut waiting = vec![start];
        while let Some(position) = waiting.pop() {
            if position.turn() != side && position.is_checkmate() {
                return true;
            }
            let next = position.legal_moves().into_iter().map(|mv| position.play(mv));
            waiting.extend(next.filter(|next| cleared.insert(next.key())));
        }
        false
    }

    #[test]
    fn no_series_of_moves_breaks_a_blockade_wherever_one_more_man_is_put() {
        let mut blockades = 0;
        for fen in [
            "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w",
            "4k3/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/8/4K3 w",
            "7k/5p1p/p1p1pPpP/P1P1P1P1/8/8/8/4K3 w",
        ] {
            let locked = *Position::from_fen(fen).unwrap().board();
            let men =
                Side::BOTH.into_iter().flat_map(|side| Role::ALL.map(|role| Man { side, role }));
            let mut cleared = [HashSet::new(), HashSet::new()];
            for (man, square) in men.flat_map(|man| (!locked.occupied()).map(move |at| (man, at))) {
                let mut board = locked;
                board.set(square, Some(man));
                let Ok(position) = Position::new(board, Side::White) else { continue };
                for side in Side::BOTH.into_iter().filter(|&side| prevents_mate(&position, side)) {
                    blockades += 1;
                    let is_mated = finds_mate(position, side, &mut cleared[side.index()]);
                    assert!(!is_mated, "{side} mates from {}", position.fen());
                }
            }
        }
        assert!(blockades > 200, "only {blockades} blockades were recognised");
    }
}
