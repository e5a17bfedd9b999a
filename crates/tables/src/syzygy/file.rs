//! One Syzygy file. It has a part for each side to move that it covers, and with pawns, for each of
//! the four files that the leading pawn may be on.

use std::path::Path;

use arrayvec::ArrayVec;
use fireside_chess::{Man, Position, Role};
use fireside_game::{Rules, Side};
use memmap2::Mmap;

use super::numbering::{self, Numbering, Squares};
use super::packing::{Cursor, Packing};

/// The flags of a part of a file of distances.
const BLACK_TO_MOVE: u8 = 1;
const MAPPED: u8 = 2;
const WINS_IN_PLIES: u8 = 4;
const LOSSES_IN_PLIES: u8 = 8;
const WIDE_MAPS: u8 = 16;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Kind {
    Results,
    Distances,
}

impl Kind {
    pub fn from_extension(extension: &str) -> Option<Kind> {
        match extension {
            "rtbw" => Some(Kind::Results),
            "rtbz" => Some(Kind::Distances),
            _ => None,
        }
    }

    fn mark(self) -> [u8; 4] {
        if self == Kind::Results { [0x71, 0xe8, 0x23, 0x5d] } else { [0xd7, 0x66, 0x0c, 0xa5] }
    }
}

/// How many men of each role White has, and Black.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Armies([[u8; 6]; 2]);

impl Armies {
    pub fn of(position: &Position) -> Armies {
        let board = position.board();
        Armies(Side::BOTH.map(|side| Role::ALL.map(|role| board.men(side, role).len() as u8)))
    }

    /// From the likes of `KRPvKR`.
    pub fn from_name(name: &str) -> Option<Armies> {
        let army = |letters: &str| {
            let counts = Role::ALL.map(|role| letters.matches(role.letter()).count().min(9) as u8);
            let is_whole = usize::from(counts.iter().sum::<u8>()) == letters.len();
            (is_whole && counts[Role::King.index()] == 1).then_some(counts)
        };
        let (white, black) = name.split_once('v')?;
        Some(Armies([army(white)?, army(black)?]))
    }

    pub fn exchanged(self) -> Armies {
        Armies([self.0[1], self.0[0]])
    }

    pub fn men(self) -> u32 {
        self.0.as_flattened().iter().copied().map(u32::from).sum()
    }

    fn sides_with_pawns(self) -> usize {
        self.0.iter().filter(|army| army[Role::Pawn.index()] > 0).count()
    }

    fn is_even(self) -> bool {
        self == self.exchanged()
    }
}

pub struct File {
    bytes: Mmap,
    armies: Armies,
    /// By the leading pawn's file, and then by the side to move.
    parts: Vec<Part>,
    sides: usize,
}

struct Part {
    numbering: Numbering,
    packing: Packing,
    /// Of distances: where the lists begin for a win, a loss, a spoilt win and a spoilt loss.
    maps: [usize; 4],
}

impl File {
    pub fn open(path: &Path, armies: Armies, kind: Kind) -> Option<File> {
        // SAFETY: the files are published ones, which nothing rewrites while they are in use.
        let bytes = unsafe { Mmap::map(&std::fs::File::open(path).ok()?) }.ok()?;
        // The data is in lines of 64 bytes, and a checksum of 16 follows.
        if !bytes.starts_with(&kind.mark()) || bytes.len() % 64 != 16 {
            return None;
        }
        let sides = if kind == Kind::Results && !armies.is_even() { 2 } else { 1 };
        let cursor = &mut Cursor { bytes: &bytes, at: kind.mark().len() + 1 };
        let numberings = numberings(cursor, armies, sides)?;
        cursor.align(2);
        let part = |numbering: Numbering| {
            Some(Part {
                packing: Packing::read(cursor, numbering.positions)?,
                numbering,
                maps: [0; 4],
            })
        };
        let mut parts: Vec<Part> = numberings.into_iter().map(part).collect::<Option<_>>()?;
        for part in parts.iter_mut().filter(|it| kind == Kind::Distances && it.has(MAPPED)) {
            let width = part.map_width();
            cursor.align(width);
            for map in &mut part.maps {
                let length = cursor.number(width)?;
                *map = cursor.skip(length * width)?;
            }
        }
        cursor.align(2);
        Packing::place_all(
            &mut parts.iter_mut().map(|it| &mut it.packing).collect::<Vec<_>>(),
            cursor,
        )?;
        Some(File { bytes, armies, parts, sides })
    }

    /// From -2 for a loss to 2 for a win. The odd ones are those that the fifty-move rule spoils.
    pub fn result(&self, position: &Position) -> Option<i32> {
        let (part, squares, _) = self.find(position)?;
        let value = part.packing.value(&self.bytes, part.numbering.number(squares)?)?;
        (value <= 4).then_some(value as i32 - 2)
    }

    /// The plies for a position with that `result`; the inner `None` if the file is of the other
    /// side to move. They may be one short, and a spoilt result's count from the hundredth.
    pub fn distance(&self, position: &Position, result: i32) -> Option<Option<u32>> {
        let (part, squares, turn) = self.find(position)?;
        let has_both = self.armies.is_even() && self.armies.sides_with_pawns() == 0;
        if part.has(BLACK_TO_MOVE) != (turn == Side::Black) && !has_both {
            return Some(None);
        }
        let mut value = part.packing.value(&self.bytes, part.numbering.number(squares)?)?;
        if part.has(MAPPED) {
            let map = part.maps[[2, -2, 1, -1].iter().position(|&it| it == result)?];
            let width = part.map_width();
            value = Cursor { bytes: &self.bytes, at: map + value * width }.number(width)?;
        }
        let in_plies =
            result == 2 && part.has(WINS_IN_PLIES) || result == -2 && part.has(LOSSES_IN_PLIES);
        Some(Some(value as u32 * if in_plies { 1 } else { 2 } + 1))
    }

    /// The part that has `position`, the squares of its men in that part's order, and who is to move
    /// in the file's colours.
    fn find(&self, position: &Position) -> Option<(&Part, Squares, Side)> {
        let is_exchanged = Armies::of(position) != self.armies
            || self.armies.is_even() && position.turn() == Side::Black;
        let own = |side: Side| if is_exchanged { !side } else { side };
        let squares_of =
            |Man { side, role }| position.board().men(own(side), role).seen_by(own(Side::White));
        let (first, turn) = (self.parts[0].numbering.men[0], own(position.turn()));
        let pawns = squares_of(first).filter(|_| first.role == Role::Pawn);
        let leader = pawns.max_by_key(|&it| numbering::pawn_order(it));
        let file = leader.map_or(0, |it| it.file().min(7 - it.file()));
        let part = self.parts.get(usize::from(file) * self.sides + turn.index() % self.sides)?;
        let mut squares = Squares::new();
        for &man in &part.numbering.men {
            squares.push(squares_of(man).find(|square| !squares.contains(square))?);
        }
        Some((part, squares, turn))
    }
}

impl Part {
    fn has(&self, flag: u8) -> bool {
        self.packing.flags & flag != 0
    }

    fn map_width(&self) -> usize {
        if self.has(WIDE_MAPS) { 2 } else { 1 }
    }
}

/// Each byte has half for White to move and half for Black: the order of the leading groups, and
/// then the men.
fn numberings(cursor: &mut Cursor, armies: Armies, sides: usize) -> Option<Vec<Numbering>> {
    let with_pawns = armies.sides_with_pawns();
    let has_single = armies.0.iter().any(|army| army[..Role::King.index()].contains(&1));
    let mut all = Vec::new();
    for file in 0..if with_pawns > 0 { 4 } else { 1 } {
        let orders = with_pawns.max(1);
        let start = cursor.skip(orders + armies.men() as usize)?;
        for side in 0..sides {
            let mut halves =
                cursor.bytes[start..cursor.at].iter().map(|byte| byte >> (4 * side) & 15);
            let order: ArrayVec<u8, 2> = halves.by_ref().take(orders).collect();
            let man = |half: u8| {
                let role = *Role::ALL.get(usize::from(half & 7).checked_sub(1)?)?;
                Some(Man { side: Side::BOTH[usize::from(half >> 3)], role })
            };
            let men = halves.map(man).collect::<Option<ArrayVec<Man, 7>>>()?;
            if (men[0].role == Role::Pawn) != (with_pawns > 0) {
                return None;
            }
            all.push(Numbering::new(men, &order, file, has_single)?);
        }
    }
    Some(all)
}
