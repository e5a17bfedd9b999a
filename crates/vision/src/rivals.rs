//! From the costs of squares to the rival views of each board.

use fireside_game::{Cell, GameKind};

use crate::board::{Board, UNSURE};
use crate::laws;
use crate::occupant::{Costs, Occupant, Squares, index};
use crate::sighting::Sighting;
use crate::teaching::{self, Corrected, Correction};
use crate::view::View;

/// Dearer rivals are dropped, and all but so many.
const DEAREST: f32 = 9.0;
const MOST_RIVALS: usize = 8;
/// What it costs to have Black at the bottom of a chessboard, against the custom of nearly all books.
const BLACK_BELOW: f32 = 6.0;
/// The most that a book's own custom counts for at draughts, which is drawn either way up.
const CUSTOM: f32 = 4.0;
/// The moves may always show that a board is the other way up, at this cost at most.
const MOST_FOR_ONE_WAY: f32 = 8.0;

/// Reads the boards of one book together, and gives them in the same order. A correction that its
/// sighting does not [allow](Sighting::allows) is passed over.
pub fn read(sightings: &[&Sighting], corrections: &[Correction]) -> Vec<Board> {
    let mut boards = vec![None; sightings.len()];
    for kind in GameKind::BOTH {
        let own: Vec<usize> =
            (0..sightings.len()).filter(|&at| sightings[at].kind == kind).collect();
        let seen: Vec<_> = own.iter().map(|&at| sightings[at].squares.clone()).collect();
        let corrections: Vec<Correction> = (corrections.iter())
            .filter(|it| sightings[it.board].allows(it.cell, it.occupant))
            .filter_map(|it| Some(Correction { board: own.binary_search(&it.board).ok()?, ..*it }))
            .collect();
        let weigh = |costs: Vec<Vec<Costs>>| -> Vec<Board> {
            let weighed: Vec<_> = costs.into_iter().map(|it| Weighed::new(kind, it)).collect();
            let custom = custom(kind, &weighed);
            let board = |(index, it): (usize, Weighed)| {
                let is_turned =
                    corrections.iter().filter(|it| it.board == index).find_map(|it| it.is_turned);
                it.board(custom, is_turned, sightings[own[index]])
            };
            weighed.into_iter().enumerate().map(board).collect()
        };
        let Corrected { untaught, taught } = teaching::corrected(kind, &seen, &corrections);
        let mut read = weigh(untaught);
        for (board, taught) in read.iter_mut().zip(taught.map(weigh).unwrap_or_default()) {
            board.teach(taught);
        }
        own.iter().zip(read).for_each(|(&at, board)| boards[at] = Some(board));
    }
    boards.into_iter().flatten().collect()
}

/// How much likelier it is that a board of this book has White at the bottom than at the top.
fn custom(kind: GameKind, boards: &[Weighed]) -> f32 {
    let votes = boards.iter().map(|it| laws::for_upright(&it.rivals[0].1).clamp(-CUSTOM, CUSTOM));
    match kind {
        GameKind::Chess => BLACK_BELOW,
        GameKind::Draughts => {
            (1.0 + votes.sum::<f32>() / (boards.len() as f32).sqrt()).clamp(-CUSTOM, CUSTOM)
        }
    }
}

/// A board with the evidence of its squares and of the laws, before its way up is chosen.
struct Weighed {
    costs: Vec<Costs>,
    /// The likeliest first.
    rivals: Vec<(f32, Squares)>,
}

impl Weighed {
    /// Tries the other occupants of each square in turn, and keeps the cheapest boards so far.
    fn new(kind: GameKind, costs: Vec<Costs>) -> Weighed {
        const BEAM: usize = 48;
        /// The laws may make up for so much.
        const WORTH_TRYING: f32 = 14.0;
        let likeliest: Squares = std::array::from_fn(|at| costs[at].likeliest());
        let mut rivals = vec![(laws::against(kind, &likeliest), likeliest)];
        for (at, own) in costs.iter().enumerate() {
            let others =
                Occupant::all().filter(|&it| it != likeliest[at] && own[it] < WORTH_TRYING);
            let changed = |other, &(cost, before): &(f32, Squares)| {
                let mut after = before;
                after[at] = other;
                (
                    cost + own[other] + laws::against(kind, &after) - laws::against(kind, &before),
                    after,
                )
            };
            let more: Vec<_> =
                others.flat_map(|other| rivals.iter().map(move |it| changed(other, it))).collect();
            rivals.extend(more);
            rivals.sort_by(|a, b| a.0.total_cmp(&b.0));
            let dearest = rivals[0].0 + WORTH_TRYING;
            rivals.truncate(rivals.partition_point(|it| it.0 < dearest).min(BEAM));
        }
        Weighed { costs, rivals }
    }

    /// It may be either way up, unless that is `known`.
    fn board(self, custom: f32, known: Option<bool>, sighting: &Sighting) -> Board {
        let (least, best) = self.rivals[0];
        let mut views = Vec::new();
        for &(cost, squares) in
            self.rivals.iter().take(MOST_RIVALS).filter(|it| it.0 < least + DEAREST)
        {
            let lean =
                (custom + laws::for_upright(&squares)).clamp(-MOST_FOR_ONE_WAY, MOST_FOR_ONE_WAY);
            let view = |(is_turned, against): (bool, f32)| View {
                cost: cost - least + against.max(0.0),
                is_turned,
                is_mirrored: sighting.is_mirrored,
                squares,
            };
            match known {
                Some(is_turned) => views.push(view((is_turned, 0.0))),
                None => views.extend([(false, -lean), (true, lean)].map(view)),
            }
        }
        views.retain(|view| view.cost < DEAREST);
        views.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        let is_uncorrected = |cell: &Cell| !self.costs[index(*cell)].is_certain();
        let mut breaches = laws::breaches(&best, views[0].is_turned);
        breaches.retain(is_uncorrected);
        let close = self.rivals.iter().take_while(|it| it.0 < least + UNSURE).map(|it| it.1);
        Board::new(sighting, views, close.collect(), breaches)
    }
}
