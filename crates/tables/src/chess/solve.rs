//! Solving one chess ending, a ply at a time, backwards from its mates.
//!
//! At each odd ply, a position is won if a move leads to a loss. At each even one, it is lost if
//! every move leads to a win. A move that leaves the ending counts from the ply of its own value.
//! Each test is made for all the squares of Black's king at once, as a bitboard.

use std::collections::HashMap;

use fireside_chess::{Bitboard, Role, Square, attacks};
use fireside_game::Side;
use rayon::prelude::*;

use super::ending::Ending;
use super::exits::{Exits, Row};
use super::index::{Index, ROW};
use super::placing::{Placing, ahead};
use crate::entry::{self, DRAW, LOST};
use crate::{Error, Value};

/// A thread takes at least so many placings at a time.
const BATCH: usize = 2048;

/// For each placing, some squares of Black's king.
type Sets = Vec<Bitboard>;

/// The positions with one side to move.
struct Half {
    /// Those that are legal, and not yet known to be won.
    unwon: Sets,
    lost: Sets,
    states: Vec<State>,
    /// The entry of each that is known, and until then the worth of its best exit.
    rows: Vec<Row>,
    /// Whether the last ply found any.
    has_changed: bool,
}

#[derive(Clone, Copy, Default)]
struct State {
    /// The positions whose exits, if they have any, all lose by now.
    doomed: Bitboard,
    /// The next ply at which an exit counts.
    next_exit: Option<u8>,
}

struct Solver {
    index: &'static Index,
    /// For the placing after a double step, and the side that made it: what taking in passing is worth.
    in_passing: HashMap<(usize, Side), Row>,
}

/// The entries of `ending`. `go_on` is asked at every ply.
pub fn solve(
    ending: Ending,
    exits: &Exits,
    go_on: impl Fn() -> Result<(), Error>,
) -> Result<Vec<u8>, Error> {
    let solver = Solver::new(ending, exits);
    let [mut white, mut black] = Side::BOTH.map(|turn| solver.half(turn, exits));
    solver.draw_stalemates(&mut white, &black, Side::White);
    solver.draw_stalemates(&mut black, &white, Side::Black);
    for ply in 0.. {
        go_on()?;
        let news = [black.has_changed, white.has_changed];
        let waits = solver.step(&mut white, &black, Side::White, ply, news[0])
            | solver.step(&mut black, &white, Side::Black, ply, news[1]);
        if !(waits || white.has_changed || black.has_changed) {
            break;
        }
    }
    let mut entries = Vec::with_capacity(solver.index.entries());
    for (half, turn) in [white, black].into_iter().zip(Side::BOTH) {
        for (number, mut row) in half.rows.into_iter().enumerate() {
            (half.unwon[number] & !half.lost[number]).for_each(|king| row[king.index()] = DRAW);
            let legal = solver.index.placing(number).legal(turn);
            let mut last = entries.last().copied().unwrap_or(DRAW);
            for (king, entry) in row.iter_mut().enumerate() {
                last = if legal.bits() >> king & 1 == 1 { *entry } else { last };
                *entry = last;
            }
            entries.extend(row);
        }
    }
    Ok(entries)
}

impl Solver {
    fn new(ending: Ending, exits: &Exits) -> Solver {
        let (index, mut in_passing) = (Index::of(ending), HashMap::new());
        for number in (0..index.placings).filter(|_| ending.pawns() > 1) {
            let placing = index.placing(number);
            for &(man, at) in &placing.0 {
                let has_stepped = man.role == Role::Pawn && at.seen_by(man.side).rank() == 3;
                let row = has_stepped.then(|| exits.in_passing(&placing, !man.side, at)).flatten();
                in_passing.extend(row.map(|row| ((number, man.side), row)));
            }
        }
        Solver { index, in_passing }
    }

    fn half(&self, turn: Side, exits: &Exits) -> Half {
        let prepare = |number| {
            let placing = self.index.placing(number);
            match placing.legal(turn) {
                Bitboard::NONE => (Bitboard::NONE, [LOST; ROW]),
                legal => (legal, exits.best(&placing, turn)),
            }
        };
        let placings = self.index.placings;
        let (mut unwon, mut rows) = (Vec::new(), Vec::new());
        (0..placings).into_par_iter().map(prepare).unzip_into_vecs(&mut unwon, &mut rows);
        let states = vec![State { next_exit: Some(0), ..State::default() }; placings];
        Half { unwon, lost: vec![Bitboard::NONE; placings], states, rows, has_changed: true }
    }

    /// Gives a side that has no move, and is not in check, an exit that draws.
    fn draw_stalemates(&self, half: &mut Half, other: &Half, turn: Side) {
        half.rows.par_iter_mut().enumerate().with_min_len(BATCH).for_each(|(number, row)| {
            let free = half.unwon[number] & !self.index.placing(number).checks(turn);
            for king in self.cannot_reach(number, turn, free, &other.unwon, u8::MAX) {
                row[king.index()] =
                    if row[king.index()] == LOST { DRAW } else { row[king.index()] };
            }
        });
    }

    /// Finds the positions that end in so many plies, and says whether any exit is yet to count.
    /// Unless the `other` side has `news`, only an exit can change anything.
    fn step(&self, half: &mut Half, other: &Half, turn: Side, ply: u8, news: bool) -> bool {
        let (is_winning, found_entry) = (ply % 2 == 1, entry::after_plies(ply.into()));
        let all = (&mut half.unwon, &mut half.lost, &mut half.states, &mut half.rows);
        let visit = |(number, (unwon, lost, state, row)): (
            usize,
            (&mut Bitboard, &mut Bitboard, &mut State, &mut Row),
        )| {
            let open = *unwon & !*lost;
            let due = state.exits_due(row, open, ply);
            let found = if is_winning {
                let asked = if news { open & !due } else { Bitboard::NONE };
                due | asked ^ self.cannot_reach(number, turn, asked, &other.lost, DRAW - 1)
            } else {
                state.doomed |= due;
                let asked = if news { open & state.doomed } else { due };
                let slower_win = entry::after_plies(u32::from(ply) + 1);
                self.cannot_reach(number, turn, asked, &other.unwon, slower_win)
            };
            found.for_each(|king| row[king.index()] = found_entry);
            *if is_winning { unwon } else { lost } ^= found;
            (!found.is_empty(), state.next_exit.is_some())
        };
        let visited = all.into_par_iter().enumerate().with_min_len(BATCH).map(visit);
        let waits;
        (half.has_changed, waits) =
            visited.reduce(|| (false, false), |a, b| (a.0 | b.0, a.1 | b.1));
        waits
    }

    /// Those of the positions `asked` about from which no move within the ending leads to one of the
    /// `targets`. A double step does not count where taking in passing is worth more than `most`.
    #[inline]
    fn cannot_reach(
        &self,
        number: usize,
        turn: Side,
        mut asked: Bitboard,
        targets: &Sets,
        most: u8,
    ) -> Bitboard {
        if turn == Side::Black {
            asked &= !next_to(targets[number]);
        }
        if asked.is_empty() {
            return asked;
        }
        let placing = self.index.placing(number);
        let occupied = placing.occupied();
        for (place, man, from) in placing.men(turn) {
            let reached = |to| match self.index.moved(number, place, from, to) {
                Some(after) => targets[after] & !attacks::between(from, to),
                None => self.reflected(&placing, to, targets),
            };
            if man.role != Role::Pawn {
                for to in attacks::of(man, from, occupied) & !occupied {
                    asked &= !reached(to);
                }
            } else if let rank @ ..6 = from.seen_by(turn).rank() {
                let step = |steps| ahead(from, turn, steps).filter(|&to| !occupied.contains(to));
                asked &= !step(1).map_or(Bitboard::NONE, reached);
                if let Some(to) = step(1).and(step(2)).filter(|_| rank == 1) {
                    let after = self.index.moved(number, place, from, to);
                    let row = after.and_then(|after| self.in_passing.get(&(after, turn)));
                    let is_met = |king: &Square| row.is_some_and(|row| row[king.index()] > most);
                    let met = row.map_or(Bitboard::NONE, |_| asked.filter(is_met).collect());
                    asked &= !reached(to) | met;
                }
            }
            if asked.is_empty() {
                break;
            }
        }
        asked
    }

    /// The `targets` of the placing in which White's king has stepped out of his part of the board.
    fn reflected(&self, placing: &Placing, white_king: Square, targets: &Sets) -> Bitboard {
        let mut squares = [white_king; 4];
        squares.iter_mut().zip(&placing.0).skip(1).for_each(|(square, man)| *square = man.1);
        let (number, symmetry) = self.index.number(&squares).expect("a reflection in the table");
        symmetry.undone(targets[number])
    }
}

impl State {
    /// Those of the `open` positions whose best exit ends the game in so many plies.
    #[inline]
    fn exits_due(&mut self, row: &Row, open: Bitboard, ply: u8) -> Bitboard {
        if self.next_exit != Some(ply) {
            return Bitboard::NONE;
        }
        let plies = |king: Square| entry::value(row[king.index()]).and_then(Value::plies);
        let later = open.filter_map(plies).filter(|&plies| plies > ply.into());
        self.next_exit = later.min().map(|plies| plies as u8);
        open.filter(|&king| plies(king) == Some(ply.into())).collect()
    }
}

/// The squares from which a king can step to one of `squares`.
#[inline]
fn next_to(squares: Bitboard) -> Bitboard {
    let sideways =
        (squares & !Bitboard::file(0)).bits() >> 1 | (squares & !Bitboard::file(7)).bits() << 1;
    let row = sideways | squares.bits();
    Bitboard::from_bits(sideways | row << 8 | row >> 8)
}
