//! Perfect play for a king with one queen, rook or pawn against a lone king.
//!
//! The elementary mates are too deep for a quick search, but small enough to solve backwards from
//! every mate in a few milliseconds. For each place of the strong side's two men, one bitboard
//! holds all the places of the lone king at once. The strong side is always turned to be White.

use std::sync::LazyLock;

use fireside_chess::{Bitboard, Man, Position, Role, Square, attacks};
use fireside_game::{Rules, Side};
use fireside_tables::Value;

const ROLES: [Role; 3] = [Role::Queen, Role::Rook, Role::Pawn];

/// The strong side's king, and its other man.
#[derive(Clone, Copy)]
struct Pair {
    king: Square,
    role: Role,
    man: Square,
}

/// For each pair, the lone king's squares on which it is mated within some number of plies.
type Layer = Vec<Bitboard>;

/// Layer `n` is for `n` plies, so the even ones have the lone king to move.
static LAYERS: LazyLock<Vec<Layer>> = LazyLock::new(|| {
    let nothing = vec![Bitboard::NONE; Pair::all().count()];
    let mut layers: Vec<Layer> = Vec::new();
    loop {
        let won = layers.last().unwrap_or(&nothing);
        let lost: Layer = Pair::all().map(|pair| pair.lost(won[pair.index()])).collect();
        let next_won: Layer = Pair::all().map(|pair| pair.won(&lost)).collect();
        let finished = next_won == *won;
        layers.extend([lost, next_won]);
        if finished {
            return layers;
        }
    }
});

/// The value of a position with just one queen, rook or pawn besides the kings.
pub(super) fn value(position: &Position) -> Option<Value> {
    let board = position.board();
    let square = (board.occupied() ^ board.role(Role::King)).only()?;
    let Man { side, role } = board.man_on(square).filter(|man| ROLES.contains(&man.role))?;
    let pair = Pair { king: position.king(side).seen_by(side), role, man: square.seen_by(side) };
    let lone = position.king(!side).seen_by(side);
    let strong_to_move = position.turn() == side;
    let mut own_layers = LAYERS.iter().zip(0..).skip(strong_to_move.into()).step_by(2);
    Some(match own_layers.find(|(layer, _)| layer[pair.index()].contains(lone)) {
        Some((_, plies)) if strong_to_move => Value::Win(plies),
        Some((_, plies)) => Value::Loss(plies),
        None => Value::Draw,
    })
}

impl Pair {
    fn all() -> impl Iterator<Item = Pair> {
        let with_king = |role, king| Bitboard::ALL.map(move |man| Pair { king, role, man });
        ROLES
            .into_iter()
            .flat_map(move |role| Bitboard::ALL.flat_map(move |at| with_king(role, at)))
    }

    fn index(self) -> usize {
        let role = ROLES.iter().take_while(|&&role| role != self.role).count();
        (role * 64 + self.king.index()) * 64 + self.man.index()
    }

    /// Where the lone king could stand.
    fn room(self) -> Bitboard {
        if self.king == self.man {
            return Bitboard::NONE;
        }
        !(attacks::king(self.king) | self.king | self.man)
    }

    /// Where it would be in check.
    fn checks(self) -> Bitboard {
        attacks::of(Man { side: Side::White, role: self.role }, self.man, self.king.into())
    }

    /// Where it is mated, or can only step to where the strong side has `won`.
    fn lost(self, won: Bitboard) -> Bitboard {
        // An unguarded man's own square is among these, and taking it is an escape.
        let safe = !(attacks::king(self.king) | self.checks());
        self.room() & !next_to(safe & !won) & (next_to(safe) | self.checks())
    }

    /// Where it stands if the strong side has a move after which it has `lost`.
    fn won(self, lost: &Layer) -> Bitboard {
        let after = |pair: Pair| lost[pair.index()];
        let mut won = Bitboard::NONE;
        for king in attacks::king(self.king) {
            won |= after(Pair { king, ..self });
        }
        for man in self.destinations() {
            let promotes = self.role == Role::Pawn && man.rank() == 7;
            let roles = if promotes { &ROLES[..2] } else { &[self.role] };
            for &role in roles {
                won |= after(Pair { role, man, ..self }) & !attacks::between(self.man, man);
            }
        }
        won & self.room() & !self.checks()
    }

    fn destinations(self) -> Bitboard {
        if self.role != Role::Pawn {
            return self.checks();
        }
        let steps = if self.man.rank() == 1 { 1..=2 } else { 1..=1 };
        let ahead = steps.filter_map(|step| Square::new(self.man.file(), self.man.rank() + step));
        ahead.take_while(|&square| square != self.king).collect()
    }
}

/// The squares from which a king can step to one of `squares`.
fn next_to(squares: Bitboard) -> Bitboard {
    let sideways =
        (squares & !Bitboard::file(0)).bits() >> 1 | (squares & !Bitboard::file(7)).bits() << 1;
    let row = sideways | squares.bits();
    Bitboard::from_bits(sideways | row << 8 | row >> 8)
}

#[cfg(test)]
mod tests {
    use fireside_chess::Board;

    use super::*;

    #[test]
    fn the_longest_mates_are_the_known_ones() {
        let moves_needed = |role| {
            let grows = |&ply: &usize| {
                let differs =
                    |pair: Pair| LAYERS[ply][pair.index()] != LAYERS[ply - 2][pair.index()];
                let on_board =
                    |pair: &Pair| role != Role::Pawn || (1..7).contains(&pair.man.rank());
                Pair::all().filter(|pair| pair.role == role).filter(on_board).any(differs)
            };
            (3..LAYERS.len()).step_by(2).rfind(grows).unwrap().div_ceil(2)
        };
        assert_eq!(ROLES.map(moves_needed), [10, 16, 28]);
    }

    #[test]
    fn each_value_follows_from_its_successors() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut checked = 0;
        while checked < 5000 {
            let (side, turn) = (Side::BOTH[random.usize(..2)], Side::BOTH[random.usize(..2)]);
            let mut board = Board::default();
            for (side, role) in
                [(side, ROLES[checked % 3]), (side, Role::King), (!side, Role::King)]
            {
                board.set(Square::from_index(random.u8(..64)), Some(Man { side, role }));
            }
            let Ok(position) = Position::new(board, turn) else { continue };
            let Some(found) = value(&position) else { continue };
            let after = |mv| value(&position.play(mv)).unwrap_or(Value::Draw).before();
            let ended = if position.in_check() { Value::Loss(0) } else { Value::Draw };
            let best = position.legal_moves().into_iter().map(after).max().unwrap_or(ended);
            assert_eq!(found, best, "{}", position.fen());
            checked += 1;
        }
    }
}
