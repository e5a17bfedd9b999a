//! The moves that leave an ending, by capture or promotion, and what they are worth.

use std::collections::BTreeMap;

use fireside_chess::{Bitboard, Role, Square, attacks};
use fireside_game::Side;

use super::ending::Ending;
use super::index::{Located, ROW};
use super::placing::{Placing, ahead};
use crate::entry::{self, DRAW, LOST, WIN_AT_ONCE};

/// An entry for each square of Black's king.
pub type Row = [u8; ROW];

/// The solved endings that one being solved leads to.
pub struct Exits {
    pub tables: BTreeMap<Ending, Vec<u8>>,
    /// Whether the game counts as over once it has left.
    pub are_final: bool,
}

impl Exits {
    /// What the best of them is worth to `turn`; [`LOST`] where there is none.
    pub fn best(&self, placing: &Placing, turn: Side) -> Row {
        let (mut row, occupied) = ([LOST; ROW], placing.occupied());
        let legal = placing.legal(turn);
        let prey: Bitboard = placing.men(!turn).filter(|it| it.0 > 0).map(|it| it.2).collect();
        for (place, man, from) in placing.men(turn) {
            let promotes = man.role == Role::Pawn && from.seen_by(turn).rank() == 6;
            let step = ahead(from, turn, 1).filter(|&to| promotes && !occupied.contains(to));
            let roles = match (promotes, self.are_final) {
                (true, true) => &[Role::Queen],
                (true, false) => &Role::PROMOTIONS[..],
                (false, _) => &[man.role],
            };
            for to in (attacks::of(man, from, occupied) & prey).chain(step) {
                for &role in roles {
                    let kings = legal & !attacks::between(from, to);
                    self.raise(&mut row, &placing.after(place, to, role), !turn, kings);
                }
            }
        }
        for (place, _, prey) in placing.men(!turn).skip(1).filter(|_| turn == Side::Black) {
            let mut after = [LOST; ROW];
            self.raise(&mut after, &placing.without(place), !turn, prey.into());
            for king in attacks::king(prey) & legal {
                row[king.index()] = row[king.index()].max(after[prey.index()]);
            }
        }
        row
    }

    /// The same of taking in passing the pawn that has just made a double step to `passer`.
    pub fn in_passing(&self, placing: &Placing, turn: Side, passer: Square) -> Option<Row> {
        let target = ahead(passer, turn, 1)?;
        let can_take = |from: Square| attacks::pawns(turn, from.into()).contains(target);
        let (place, ..) = placing.men(turn).find(|it| it.1.role == Role::Pawn && can_take(it.2))?;
        let mut after = placing.clone();
        after.0[place].1 = target;
        after.0.retain(|&mut (_, square)| square != passer);
        let mut row = [LOST; ROW];
        self.raise(&mut row, &after, !turn, Bitboard::ALL);
        Some(row)
    }

    /// Raises `row`, on those squares of the `kings` that are legal, to the worth of a move that
    /// leaves `after` with `turn` to move.
    fn raise(&self, row: &mut Row, after: &Placing, turn: Side, kings: Bitboard) {
        let located = Located::new(after, turn);
        let table = self.tables.get(&located.ending);
        // After a queening that has no table, the defender is lost unless a capture saves him.
        let captures = (located.ending.men() > 4).then(|| self.best(after, turn));
        for king in kings & after.legal(turn) {
            let found = match (&captures, table) {
                (Some(captures), _) => captures[king.index()],
                (None, Some(table)) => table[located.entry(king).expect("a whole table")],
                (None, None) => DRAW,
            };
            let found = match found {
                ..DRAW if self.are_final => LOST,
                _ if self.are_final && found > DRAW => WIN_AT_ONCE,
                _ => found,
            };
            row[king.index()] = row[king.index()].max(entry::before(found));
        }
    }
}
