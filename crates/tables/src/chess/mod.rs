//! The tables of chess, with the distance to mate.
//!
//! A table knows no right to castle, so a position with one is not in it. Nor does it know a right
//! to take in passing: that capture is tried when the position is looked up.

mod class;
mod ending;
mod exits;
mod index;
mod placing;
mod solve;
mod symmetry;

use fireside_chess::{Move, Position, Role, Wing};
use fireside_game::{Rules, Side};

pub use self::ending::Ending;
use self::index::Located;
use self::placing::Placing;
pub use self::symmetry::Symmetry;
use crate::class::Class;
use crate::tablebase::{Classed, Tablebase};
use crate::{Family, Value, entry};

impl Classed for Position {
    type Class = Ending;

    #[inline]
    fn pieces(&self) -> u32 {
        self.board().occupied().len()
    }

    fn order(mv: Move) -> [u8; 2] {
        [mv.from(), mv.to()].map(|square| square.index() as u8)
    }

    #[inline]
    fn look_up(&self, tablebase: &Tablebase<Self>) -> Option<Value> {
        match self.pieces() {
            2 => Some(Value::Draw),
            men if men <= Family::Chess.most_pieces() && tablebase.reaches(men) => {
                with_passing(self, tablebase)
            }
            _ => None,
        }
    }

    fn classes(&self, most_pieces: u32) -> Vec<Ending> {
        let board = self.board();
        let can_come_to = |ending: &Ending, side_of: fn(Side) -> Side| {
            Side::BOTH.into_iter().all(|side| {
                let wanted =
                    |role| ending.extras().filter(|it| (it.side, it.role) == (side, role)).count();
                let has = |role| board.men(side_of(side), role).len() as usize;
                let promoted = Role::PROMOTIONS.map(|role| wanted(role).saturating_sub(has(role)));
                wanted(Role::Pawn) + promoted.iter().sum::<usize>() <= has(Role::Pawn)
            })
        };
        let is_wanted = |ending: &Ending| {
            ending.men() <= most_pieces
                && (can_come_to(ending, |side| side) || can_come_to(ending, |side| !side))
        };
        Ending::all().into_iter().filter(is_wanted).collect()
    }
}

pub fn may_castle(position: &Position) -> bool {
    let may = |side| {
        [Wing::King, Wing::Queen].iter().any(|&it| position.castling_rook(side, it).is_some())
    };
    Side::BOTH.into_iter().any(may)
}

/// With so few men, taking in passing leaves the other side a bare king, and so cannot lose. It is
/// therefore right to take the better of the two even where the table sees a stalemate.
fn with_passing(position: &Position, tablebase: &Tablebase<Position>) -> Option<Value> {
    let mut value = stored(position, tablebase)?;
    if position.en_passant().is_some() {
        for mv in position.legal_moves().into_iter().filter(|mv| mv.is_en_passant()) {
            value = value.max(position.play(mv).look_up(tablebase)?.before());
        }
    }
    Some(value)
}

fn stored(position: &Position, tablebase: &Tablebase<Position>) -> Option<Value> {
    let located = Located::new(&Placing::of(position)?, position.turn());
    let has_table = located.ending.men() <= 4 || located.ending == Ending::QUEENING;
    if !has_table || may_castle(position) {
        return None;
    }
    let number = located.entry(position.king(Side::Black))?;
    entry::value(tablebase.entry(located.ending, || number)?)
}

/// See [`Tables::queening`](crate::Tables::queening).
pub fn queening(position: &Position, tablebase: &Tablebase<Position>) -> Option<Value> {
    let (board, turn) = (position.board(), position.turn());
    let has_rooks = Side::BOTH.iter().all(|&side| board.men(side, Role::Rook).len() == 1);
    let queen = board.role(Role::Queen);
    match (position.pieces(), has_rooks, queen.is_empty()) {
        (5, true, true) => stored(position, tablebase),
        (5, true, false) if !(queen & board.side(turn)).is_empty() => Some(Value::Win(0)),
        (5, true, false) => {
            let captures =
                position.legal_moves().into_iter().filter(|&mv| position.victim(mv).is_some());
            let mut worths =
                captures.map(|mv| Some(position.play(mv).look_up(tablebase)?.before()));
            let best = worths.try_fold(Value::Loss(0), |best, worth| Some(best.max(worth?)))?;
            Some(if best < Value::Draw { Value::Loss(0) } else { best })
        }
        _ => None,
    }
}
