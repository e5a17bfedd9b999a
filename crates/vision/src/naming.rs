//! Naming each cluster of a book's men once.
//!
//! A *sort* is a printer's one piece of type, such as the white knight, and a cluster is its printings.
//! The network has never seen this book's type, so it may be wrong about a sort in the same way every
//! time. Three things put that right: the laws of every board that has the sort, the rule that two
//! sorts on one board are two different men, and the user's corrections.

use std::collections::BTreeMap;

use fireside_game::GameKind;

use crate::laws;
use crate::network::{Impression, Look};
use crate::occupant::{Costs, Occupant, Squares};

/// The network's errors on one sort go together, so any number of printings count as only so many,
/// and none says more than so much against a name.
const MOST_PRINTINGS: f32 = 3.0;
const DEAREST_NAME: f32 = 12.0;
/// What a correction says against every other name. It does not outweigh a cluster of which the
/// network is quite sure.
const CORRECTED: f32 = 28.0;
/// For each board on which two quite different sorts have one name, and for so many boards at most.
const NAMESAKES: f32 = 2.5;
const MOST_SHARED_BOARDS: usize = 6;
/// A name is tried on no more boards.
const MOST_BOARDS: usize = 48;
const ROUNDS: usize = 3;

/// A square that may have a man.
#[derive(Clone, Copy)]
pub(crate) struct Printing {
    pub board: usize,
    pub square: usize,
}

pub(crate) struct Sort {
    look: Look,
    printings: Vec<Printing>,
    /// Those that have it, in order.
    boards: Vec<usize>,
    /// By the network and the user alone.
    seen: Costs,
    /// The other sorts on its boards, and what it costs to have the same name as each.
    neighbours: Vec<(usize, f32)>,
    name: Occupant,
}

struct Naming {
    kind: GameKind,
    sorts: Vec<Sort>,
    boards: Vec<Squares>,
}

/// Each sort's look, with the cost of each name for it, among some boards of one game.
pub(crate) fn named(kind: GameKind, sorts: Vec<Sort>, all: &[Vec<Impression>]) -> Vec<Impression> {
    Naming::new(kind, sorts, all).settled()
}

/// How surely two clusters of that likeness are two sorts, from 0 to 1.
fn difference(kind: GameKind, likeness: f32) -> f32 {
    let (different, maybe_same) = match kind {
        // One sort may print in two ways, on light squares and on dark.
        GameKind::Chess => (0.47, 0.8),
        GameKind::Draughts => (0.74, 0.88),
    };
    ((maybe_same - likeness) / (maybe_same - different)).clamp(0.0, 1.0)
}

impl Sort {
    /// The `printings` are in the order of their boards.
    pub fn new(look: Look, printings: Vec<Printing>, all: &[Vec<Impression>]) -> Sort {
        let (corrected, seen): (Vec<Costs>, Vec<Costs>) =
            printings.iter().map(|it| all[it.board][it.square].costs).partition(Costs::is_certain);
        let weight = (seen.len() as f32).sqrt().min(MOST_PRINTINGS) / seen.len().max(1) as f32;
        let seen = Costs::of(|name| {
            weight * seen.iter().map(|costs| costs[name].min(DEAREST_NAME)).sum::<f32>()
                + corrected.iter().map(|costs| costs[name].min(CORRECTED)).sum::<f32>()
        });
        let mut boards: Vec<usize> = printings.iter().map(|it| it.board).collect();
        boards.dedup();
        Sort { look, printings, boards, seen, neighbours: Vec::new(), name: seen.likeliest() }
    }

    /// Its squares on one board.
    fn on(&self, board: usize) -> impl Iterator<Item = usize> {
        let later = &self.printings[self.printings.partition_point(|it| it.board < board)..];
        later.iter().take_while(move |it| it.board == board).map(|it| it.square)
    }
}

impl Naming {
    fn new(kind: GameKind, mut sorts: Vec<Sort>, all: &[Vec<Impression>]) -> Naming {
        let mut on_board = vec![Vec::new(); all.len()];
        for (index, sort) in sorts.iter().enumerate() {
            sort.boards.iter().for_each(|&board| on_board[board].push(index));
        }
        for index in 0..sorts.len() {
            let mut shared: BTreeMap<usize, usize> = BTreeMap::new();
            let others = sorts[index].boards.iter().flat_map(|&board| &on_board[board]);
            others
                .filter(|&&other| other != index)
                .for_each(|&it| *shared.entry(it).or_default() += 1);
            let cost = |(other, boards): (usize, usize)| {
                let likeness = sorts[index].look.likeness(&sorts[other].look);
                (
                    other,
                    NAMESAKES * difference(kind, likeness) * boards.min(MOST_SHARED_BOARDS) as f32,
                )
            };
            sorts[index].neighbours = shared.into_iter().map(cost).collect();
        }
        let likeliest =
            |squares: &Vec<Impression>| std::array::from_fn(|at| squares[at].costs.likeliest());
        let mut naming = Naming { kind, sorts, boards: all.iter().map(likeliest).collect() };
        (0..naming.sorts.len()).for_each(|sort| naming.rename(&[(sort, naming.sorts[sort].name)]));
        naming
    }

    fn settled(mut self) -> Vec<Impression> {
        for sort in (0..self.sorts.len()).cycle().take(ROUNDS * self.sorts.len()) {
            let name = self.costs(sort).likeliest();
            let (_, renaming) = self.cheapest_renaming(sort, name);
            self.rename(&renaming);
        }
        let named = |sort| Impression { costs: self.costs(sort), look: self.sorts[sort].look };
        (0..self.sorts.len()).map(named).collect()
    }

    fn costs(&self, sort: usize) -> Costs {
        Costs::of(|name| match name.is_of(self.kind) {
            true => self.cheapest_renaming(sort, name).0,
            false => f32::INFINITY,
        })
    }

    /// To give a sort a name: alone, or in exchange with the neighbours that have it now.
    fn cheapest_renaming(&self, sort: usize, name: Occupant) -> (f32, Vec<(usize, Occupant)>) {
        let own = &self.sorts[sort];
        let holders = own.neighbours.iter().map(|&(other, _)| other).filter(|&other| {
            // The larger of two sorts has the boards on which to try an exchange.
            self.sorts[other].name == name && self.sorts[other].boards.len() <= 2 * own.boards.len()
        });
        let alone = vec![(sort, name)];
        let exchange = [alone.clone(), holders.map(|other| (other, own.name)).collect()].concat();
        let [alone, exchange] =
            [alone, exchange].map(|renaming| (self.cost_of(&renaming), renaming));
        if exchange.0 < alone.0 { exchange } else { alone }
    }

    /// How much a renaming adds to the cost of the whole, on the boards of its first sort.
    fn cost_of(&self, renaming: &[(usize, Occupant)]) -> f32 {
        let renamed = |sort| renaming.iter().find(|it| it.0 == sort).map(|it| it.1);
        let mut cost = 0.0;
        for &(index, name) in renaming {
            let sort = &self.sorts[index];
            cost += sort.seen[name] - sort.seen[sort.name];
            for &(other, namesakes) in &sort.neighbours {
                let was = self.sorts[other].name;
                let share = if renamed(other).is_some() { 0.5 } else { 1.0 };
                let is_shared = |own, other| f32::from(own == other && own != Occupant::NONE);
                let change =
                    is_shared(name, renamed(other).unwrap_or(was)) - is_shared(sort.name, was);
                cost += share * namesakes * change;
            }
        }
        let boards = &self.sorts[renaming[0].0].boards;
        for &board in boards.iter().step_by(boards.len().div_ceil(MOST_BOARDS)) {
            let mut squares = self.boards[board];
            for &(sort, name) in renaming {
                self.sorts[sort].on(board).for_each(|square| squares[square] = name);
            }
            cost +=
                laws::against(self.kind, &squares) - laws::against(self.kind, &self.boards[board]);
        }
        cost
    }

    fn rename(&mut self, renaming: &[(usize, Occupant)]) {
        for &(sort, name) in renaming {
            self.sorts[sort].name = name;
            self.sorts[sort]
                .printings
                .iter()
                .for_each(|it| self.boards[it.board][it.square] = name);
        }
    }
}
