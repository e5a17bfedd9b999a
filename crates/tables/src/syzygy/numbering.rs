//! How a Syzygy file numbers its positions.
//!
//! The men fall into groups. The first is numbered with the symmetries of the board taken out: it
//! is the leading pawns, or three single men, or the two kings. Each later group is the men of one
//! kind, as a combination of the squares that are left. The file says which group counts for most.

use std::sync::LazyLock;

use arrayvec::ArrayVec;
use fireside_chess::{Bitboard, Man, Role, Square, attacks};

use crate::chess::Symmetry;

pub type Squares = ArrayVec<Square, 7>;

/// The squares below the diagonal a1-h8; those of them in the triangle a1-d1-d4; and those on it there.
const BELOW: u64 = 28;
const IN_TRIANGLE: u64 = 6;
const ON_DIAGONAL: u64 = 4;
const TRIOS: u64 = 31_332;
const PAWN_SQUARES: u64 = 48;

pub struct Numbering {
    pub men: ArrayVec<Man, 7>,
    /// How many men each group has, and what its number is multiplied by.
    groups: Vec<(usize, u64)>,
    pub positions: u64,
}

impl Numbering {
    /// `order` has the places, from the least, of the first group and of the other side's pawns.
    pub fn new(
        men: ArrayVec<Man, 7>,
        order: &[u8],
        file: u8,
        has_single: bool,
    ) -> Option<Numbering> {
        let leaders = match men[0].role {
            Role::Pawn => men.iter().take_while(|&&man| man == men[0]).count(),
            _ => 2 + usize::from(has_single),
        };
        let later = men.get(leaders..)?.chunk_by(|a, b| a == b).map(<[Man]>::len);
        let lengths: Vec<usize> = [leaders].into_iter().chain(later).collect();
        let ways = |group: usize| {
            let (taken, length) = (lengths[..group].iter().sum::<usize>() as u64, lengths[group]);
            match (group, men[taken as usize].role) {
                (0, Role::Pawn) => pawns_before(leaders, file, 7),
                (0, _) if has_single => TRIOS,
                (0, _) => KINGS.len() as u64,
                (_, Role::Pawn) => choose(PAWN_SQUARES - taken, length),
                _ => choose(64 - taken, length),
            }
        };
        let mut others = order.len()..lengths.len();
        let (mut groups, mut positions) = (Vec::from_iter(lengths.iter().map(|&it| (it, 0))), 1);
        for place in 0..lengths.len() as u8 {
            let group = order.iter().position(|&it| it == place).or_else(|| others.next())?;
            groups.get_mut(group)?.1 = positions;
            positions *= ways(group);
        }
        Some(Numbering { men, groups, positions })
    }

    /// The number of the position whose men are on `squares`.
    pub fn number(&self, mut squares: Squares) -> Option<u64> {
        let (leaders, has_pawns) = (self.groups[0].0, self.men[0].role == Role::Pawn);
        let reflect = |squares: &mut Squares, symmetry: Symmetry| {
            squares.iter_mut().for_each(|square| *square = symmetry.square(*square));
        };
        if has_pawns {
            squares[..leaders].sort_by_key(|&it| std::cmp::Reverse(pawn_order(it)));
        }
        let symmetry = Symmetry::towards_a1(squares[0], !has_pawns);
        reflect(&mut squares, symmetry);
        let first_off = squares[..leaders].iter().find(|it| it.rank() != it.file());
        if !has_pawns && first_off.is_some_and(|it| it.rank() > it.file()) {
            reflect(&mut squares, Symmetry::DIAGONAL);
        }
        let first = match squares[..leaders] {
            [leader, ref rest @ ..] if has_pawns => {
                let rest = rest.iter().map(|&it| pawn_order(it)).collect();
                pawns_before(leaders, leader.file(), leader.rank()) + combination(rest)
            }
            [one, two, three] => trio([one, two, three]),
            _ => KINGS.iter().position(|pair| pair[..] == squares[..2])? as u64,
        };
        let (mut number, mut taken) = (first * self.groups[0].1, leaders);
        for &(length, worth) in &self.groups[1..] {
            let first_rank = if self.men[taken].role == Role::Pawn { 8 } else { 0 };
            let free =
                |&square: &Square| free_below(square, &squares[..taken]).checked_sub(first_rank);
            number += worth
                * combination(squares[taken..][..length].iter().map(free).collect::<Option<_>>()?);
            taken += length;
        }
        Some(number)
    }
}

/// The leading pawn is the one for which this is greatest: nearest an edge, and then furthest back.
pub fn pawn_order(square: Square) -> u64 {
    let (file, rank) = (u64::from(square.file()), u64::from(square.rank()));
    PAWN_SQUARES + 1 - 12 * file.min(7 - file) - 2 * rank - u64::from(file > 3)
}

/// How many placings of so many pawns have their leader on that file and behind that rank.
fn pawns_before(pawns: usize, file: u8, rank: u8) -> u64 {
    let leaders = (1..rank).filter_map(|rank| Square::new(file, rank));
    leaders.map(|leader| choose(pawn_order(leader), pawns - 1)).sum()
}

fn choose(from: u64, count: usize) -> u64 {
    (0..count as u64).fold(1, |ways, nth| ways * from.saturating_sub(nth) / (nth + 1))
}

/// The place of a set among all those of its size.
fn combination(mut members: ArrayVec<u64, 7>) -> u64 {
    members.sort_unstable();
    members.into_iter().zip(1..).map(|(member, nth)| choose(member, nth)).sum()
}

/// The squares before `square` that are not `taken`.
fn free_below(square: Square, taken: &[Square]) -> u64 {
    (square.index() - taken.iter().filter(|it| it.index() < square.index()).count()) as u64
}

/// The place of a square among those below the diagonal, on the first so many `files`.
fn below_diagonal(square: Square, files: u8) -> u64 {
    let earlier_ranks: u8 = (0..square.rank()).map(|rank| files - 1 - rank).sum();
    (earlier_ranks + square.file() - square.rank() - 1).into()
}

/// Three men, of whom the first that is off the diagonal is below it. Those with more on it come later.
fn trio(men @ [one, two, three]: [Square; 3]) -> u64 {
    let free = |nth: usize| free_below(men[nth], &men[..nth]);
    let along = |nth: usize| u64::from(men[nth].rank()) - (men[nth].index() as u64 - free(nth));
    let starts = [IN_TRIANGLE * 63 * 62, ON_DIAGONAL * BELOW * 62, ON_DIAGONAL * 7 * BELOW];
    let on_it = men.iter().take_while(|it| it.rank() == it.file()).count();
    starts[..on_it].iter().sum::<u64>()
        + match on_it {
            0 => (below_diagonal(one, 4) * 63 + free(1)) * 62 + free(2),
            1 => (along(0) * BELOW + below_diagonal(two, 8)) * 62 + free(2),
            2 => (along(0) * 7 + along(1)) * BELOW + below_diagonal(three, 8),
            _ => (along(0) * 7 + along(1)) * 6 + along(2),
        }
}

/// The 462 ways in which two kings can stand, in the order of their numbers.
static KINGS: LazyLock<Vec<[Square; 2]>> = LazyLock::new(|| {
    let is_on = |square: Square| square.rank() == square.file();
    let triangle = Bitboard::ALL.filter(|it| it.file() < 4 && it.rank() <= it.file());
    let pairs = triangle.flat_map(|one| (!(attacks::king(one) | one)).map(move |two| [one, two]));
    let mut pairs: Vec<_> =
        pairs.filter(|&[one, two]| !is_on(one) || two.rank() <= two.file()).collect();
    pairs.sort_by_key(|&[one, two]| (is_on(one), is_on(one) && is_on(two)));
    pairs
});

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use fireside_game::Side;

    use super::*;

    #[test]
    fn with_five_men_or_six_only_a_reflection_shares_a_number() {
        let random = &mut fastrand::Rng::with_seed(1);
        for (letters, order, has_single) in [
            ("KQRkr", &[1][..], true),
            ("KkRRnn", &[0], false),
            ("PKRkr", &[2], true),
            ("PPppKk", &[1, 0], false),
        ] {
            let man = |letter: char| Man {
                side: if letter.is_uppercase() { Side::White } else { Side::Black },
                role: Role::from_letter(letter.to_ascii_uppercase()).unwrap(),
            };
            let men: ArrayVec<Man, 7> = letters.chars().map(man).collect();
            let numberings = [0, 1, 2, 3]
                .map(|file| Numbering::new(men.clone(), order, file, has_single).unwrap());
            let (mut seen, has_pawns) = (HashMap::new(), men[0].role == Role::Pawn);
            for _ in 0..200_000 {
                let at = |man: &Man| {
                    Square::from_index(random.u8(if man.role == Role::Pawn {
                        8..56
                    } else {
                        0..64
                    }))
                };
                let squares: Squares = men.iter().map(at).collect();
                let are_apart = Bitboard::from_iter(squares.clone()).len() as usize == men.len();
                let leaders = squares.iter().zip(&men).filter(|it| has_pawns && *it.1 == men[0]);
                let file = leaders.map(|(it, _)| it.file().min(7 - it.file())).min().unwrap_or(0);
                let numbering = &numberings[usize::from(file)];
                let Some(number) = are_apart.then(|| numbering.number(squares.clone())).flatten()
                else {
                    continue;
                };
                assert!(number < numbering.positions, "{letters}");
                let reflections = Bitboard::ALL.map(|it| Symmetry::towards_a1(it, !has_pawns));
                let image = |symmetry: Symmetry| {
                    let mut all: Vec<_> = letters
                        .bytes()
                        .zip(&squares)
                        .map(|(man, &at)| (man, symmetry.square(at).index()))
                        .collect();
                    all.sort_unstable();
                    all
                };
                match seen.get(&(file, number)) {
                    Some(other) => {
                        assert!(reflections.map(image).any(|it| it == *other), "{letters}")
                    }
                    None => drop(seen.insert((file, number), image(Symmetry::default()))),
                }
            }
            assert!(seen.len() > 100_000);
        }
    }
}
