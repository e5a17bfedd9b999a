//! The order of a chess table: by the side to move, White's king, the other men as the ending lists
//! them, and last Black's king. Symmetry keeps one man to a part of the board.
//!
//! An entry that is no legal position repeats the one before it, which packs best.

use std::sync::OnceLock;

use fireside_chess::{Bitboard, Man, Role, Square};
use fireside_game::Side;

use super::ending::{self, Ending, MOST_EXTRAS, NOBODY};
use super::placing::{Placing, WHITE_KING};
use super::symmetry::Symmetry;

/// The squares of Black's king, which is the length of a placing's row of entries.
pub const ROW: usize = 64;
/// Every ending's slot is less than this.
pub const SLOTS: usize = (NOBODY as usize + 1).pow(2);

/// The one ending of five men takes the slot of the bare kings, who need none.
#[inline]
pub fn slot(ending: Ending) -> usize {
    let [first, second, _] = if ending == Ending::QUEENING { Ending::BARE_KINGS } else { ending }.0;
    usize::from(first) * (usize::from(NOBODY) + 1) + usize::from(second)
}

pub struct Index {
    digits: Vec<Digit>,
    /// The place of the man who decides the symmetry.
    leader: usize,
    has_pawns: bool,
    pub placings: usize,
}

/// One man's part in the number of a placing.
struct Digit {
    man: Man,
    squares: Vec<Square>,
    /// What he adds to it on each square that he may stand on.
    worth: [Option<u32>; 64],
}

impl Index {
    #[inline]
    pub fn of(ending: Ending) -> &'static Index {
        static ALL: [OnceLock<Index>; SLOTS] = [const { OnceLock::new() }; SLOTS];
        ALL[slot(ending)].get_or_init(|| Index::new(ending))
    }

    fn new(ending: Ending) -> Index {
        let men: Vec<Man> = [WHITE_KING].into_iter().chain(ending.extras()).collect();
        let (has_pawns, is_queening) = (ending.pawns() > 0, ending == Ending::QUEENING);
        let leader = men.iter().position(|man| is_queening && man.role == Role::Pawn).unwrap_or(0);
        let (mut digits, mut placings) = (Vec::new(), 1);
        for (place, &man) in men.iter().enumerate().rev() {
            let may_stand = |&square: &Square| {
                let is_pawn = man.role == Role::Pawn;
                (place != leader || Symmetry::towards_a1(square, !has_pawns) == Symmetry::default())
                    && (!is_pawn || (1..7).contains(&square.rank()))
                    && !(is_pawn && is_queening && (square.file() != 3 || square.rank() < 4))
            };
            let (squares, mut worth) =
                (Vec::from_iter(Bitboard::ALL.filter(may_stand)), [None; 64]);
            for (nth, square) in squares.iter().enumerate() {
                worth[square.index()] = Some((nth * placings) as u32);
            }
            placings *= squares.len();
            digits.insert(0, Digit { man, squares, worth });
        }
        Index { digits, leader, has_pawns, placings }
    }

    pub fn entries(&self) -> usize {
        Side::BOTH.len() * self.placings * ROW
    }

    /// The placing with that number.
    #[inline]
    pub fn placing(&self, number: usize) -> Placing {
        let mut rest = number as u32;
        let backwards = self.digits.iter().rev().map(|digit| {
            let count = digit.squares.len() as u32;
            let square = digit.squares[(rest % count) as usize];
            rest /= count;
            (digit.man, square)
        });
        let mut placing = Placing(backwards.collect());
        placing.0.reverse();
        placing
    }

    /// The number of a placing once the man at `place` has moved, unless it must then be reflected.
    #[inline]
    pub fn moved(&self, number: usize, place: usize, from: Square, to: Square) -> Option<usize> {
        let worth = &self.digits[place].worth;
        Some(number - worth[from.index()]? as usize + worth[to.index()]? as usize)
    }

    /// The number of the men on `squares`, in the ending's order, and the reflection that it is of.
    #[inline]
    pub fn number(&self, squares: &[Square]) -> Option<(usize, Symmetry)> {
        let symmetry = Symmetry::towards_a1(squares[self.leader], !self.has_pawns);
        let worth =
            |(digit, &square): (&Digit, &Square)| digit.worth[symmetry.square(square).index()];
        let number: Option<u32> = self.digits.iter().zip(squares).map(worth).sum();
        Some((number? as usize, symmetry))
    }
}

/// A placing as its ending's table has it, with a side to move.
pub struct Located {
    pub ending: Ending,
    /// White's king and the other men, in the ending's colours and order.
    squares: [Square; MOST_EXTRAS + 1],
    is_exchanged: bool,
    turn: Side,
}

impl Located {
    #[inline]
    pub fn new(placing: &Placing, turn: Side) -> Located {
        let white_king = placing.0[0].1;
        let mut extras = [(NOBODY, white_king); MOST_EXTRAS];
        for (extra, &(man, square)) in extras.iter_mut().zip(&placing.0[1..]) {
            *extra = (ending::code(man), square);
        }
        let (ending, is_exchanged) = Ending::of(extras.map(|(code, _)| code));
        if is_exchanged {
            extras = extras.map(|(code, at)| (ending::recoloured(code), at.seen_by(Side::Black)));
        }
        extras.sort_unstable_by_key(|&(code, _)| code);
        let squares = [white_king, extras[0].1, extras[1].1, extras[2].1];
        Located { ending, squares, is_exchanged, turn: if is_exchanged { !turn } else { turn } }
    }

    /// The number of its entry when Black's king is on that square, if the table has one.
    #[inline]
    pub fn entry(&self, mut black_king: Square) -> Option<usize> {
        let (index, mut squares) = (Index::of(self.ending), self.squares);
        if self.is_exchanged {
            [squares[0], black_king] = [black_king, squares[0]].map(|it| it.seen_by(Side::Black));
        }
        let (number, symmetry) = index.number(&squares)?;
        Some(
            (self.turn.index() * index.placings + number) * ROW
                + symmetry.square(black_king).index(),
        )
    }
}
