//! A network's sums along the line being searched.
//!
//! A move only notes what it changes. The sums are brought up to date when a position is judged or
//! played on from, which many never are.

use arrayvec::ArrayVec;
use fireside_game::Side;

use super::inputs::input;
use super::kernel::Kernel;
use super::{Network, Row};
use crate::pieces::Pieces;

/// Castling sets down two pieces.
const MOST_SET_DOWN: usize = 2;
/// A draughts king lifts himself, and at most all the adverse pieces.
const MOST_LIFTED: usize = 13;
/// No board holds more.
const MOST_PIECES: usize = 64;

/// The sums for each ply of a line.
pub struct Accumulators<'a> {
    network: &'a Network,
    kernel: Kernel,
    plies: Vec<Ply>,
}

#[derive(Clone)]
struct Ply {
    /// White's and Black's.
    sums: [Row; 2],
    /// The [`Pieces::view`] in which each was made.
    views: [u8; 2],
    /// How each side's inputs differ from those of the ply before, until the sums take that in.
    changes: [Change; 2],
    is_stale: bool,
}

#[derive(Clone, Default)]
struct Change {
    set_down: ArrayVec<u16, MOST_SET_DOWN>,
    lifted: ArrayVec<u16, MOST_LIFTED>,
}

impl<'a> Accumulators<'a> {
    pub fn new<R: Pieces>(network: &'a Network, root: &R) -> Self {
        let (sums, changes) = ([network.biases; 2], Default::default());
        let ply = Ply { sums, views: [0; 2], changes, is_stale: false };
        let mut line = Accumulators { network, kernel: Kernel::fastest(), plies: vec![ply] };
        Side::BOTH.into_iter().for_each(|viewer| line.add_up(0, root, viewer));
        line
    }

    /// Notes the move that is played in the `position` at `ply`, or else a pass.
    #[inline(always)]
    pub fn play<R: Pieces>(&mut self, ply: usize, position: &R, mv: Option<R::Move>) {
        self.catch_up(ply, position);
        if self.plies.len() == ply + 1 {
            self.plies.extend_from_within(..);
        }
        let views = self.plies[ply].views;
        let next = &mut self.plies[ply + 1];
        next.is_stale = true;
        for change in &mut next.changes {
            change.set_down.clear();
            change.lifted.clear();
        }
        let Some(mv) = mv else { return };
        position.each_change(mv, |sign, piece| {
            for (viewer, change) in Side::BOTH.into_iter().zip(&mut next.changes) {
                let input = input::<R>(viewer, views[viewer.index()], piece);
                if sign > 0 { change.set_down.push(input) } else { change.lifted.push(input) }
            }
        });
    }

    /// What the network adds to the simple evaluation of the `position` at `ply`.
    #[inline]
    pub fn centipawns<R: Pieces>(&mut self, ply: usize, position: &R) -> i32 {
        let Some(stage) = position.stage() else { return 0 };
        self.catch_up(ply, position);
        let (sums, mover) = (&self.plies[ply].sums, position.turn());
        let sums = [&sums[mover.index()], &sums[(!mover).index()]];
        self.network.output(self.kernel, sums, stage)
    }

    #[inline(always)]
    fn catch_up<R: Pieces>(&mut self, ply: usize, position: &R) {
        if self.plies[ply].is_stale {
            self.follow(ply, position);
        }
    }

    fn follow<R: Pieces>(&mut self, ply: usize, position: &R) {
        self.plies[ply].is_stale = false;
        for viewer in Side::BOTH {
            let [before, now] = &mut self.plies[ply - 1..=ply] else { unreachable!() };
            let side = viewer.index();
            now.views[side] = position.view(viewer);
            if now.views[side] == before.views[side] {
                let Change { set_down, lifted } = &now.changes[side];
                let rows = &self.network.inputs;
                self.kernel.update(&before.sums[side], &mut now.sums[side], rows, set_down, lifted);
            } else {
                self.add_up(ply, position, viewer);
            }
        }
    }

    /// Makes one side's sums from nothing, as it must when its king has changed wings.
    #[inline(never)]
    fn add_up<R: Pieces>(&mut self, ply: usize, position: &R, viewer: Side) {
        let (Network { biases, inputs: rows, .. }, view) = (self.network, position.view(viewer));
        let mut inputs = ArrayVec::<u16, MOST_PIECES>::new();
        position.each_piece(|piece| inputs.push(input::<R>(viewer, view, piece)));
        let ply = &mut self.plies[ply];
        ply.views[viewer.index()] = view;
        self.kernel.update(biases, &mut ply.sums[viewer.index()], rows, &inputs, &[]);
    }
}

#[cfg(test)]
mod tests {
    use fireside_game::Rules;

    use super::*;
    use crate::games::Tactics;
    use crate::network::Inputs;

    /// Wanders up and down a tree as a search does, judging only some of its positions.
    fn agrees_with_fresh_sums<R: Tactics>(start: R) {
        const PLIES: usize = 200;
        let (network, mut random) = (Network::built_in(R::KIND), fastrand::Rng::with_seed(3));
        let mut accumulators = Accumulators::new(&network, &start);
        let (mut line, mut opinions) = (vec![start], std::collections::HashSet::new());
        for _ in 0..20_000 {
            let (ply, position) = (line.len() - 1, line[line.len() - 1]);
            if let Some(inputs) = Inputs::new(&position, 0).filter(|_| random.bool()) {
                let opinion = accumulators.centipawns(ply, &position);
                assert_eq!(opinion, network.centipawns(&inputs), "{}", position.fen());
                opinions.insert(opinion);
            }
            let pass = position.pass().filter(|_| random.u8(..20) == 0);
            let mv = random.choice(position.legal_moves().iter()).copied();
            match pass.or(mv).filter(|_| ply < PLIES && random.u8(..50) > 0) {
                Some(played) => {
                    accumulators.play(ply, &position, mv.filter(|_| pass.is_none()));
                    line.push(position.play(played));
                }
                None => line.truncate(random.usize(1..=line.len())),
            }
        }
        assert!(opinions.len() > 100, "the network tells positions apart");
    }

    #[test]
    fn updated_sums_agree_with_fresh_ones() {
        agrees_with_fresh_sums(fireside_chess::Position::start());
        agrees_with_fresh_sums(fireside_chess::Position::chess960(3).unwrap());
        agrees_with_fresh_sums(fireside_draughts::Position::start());
    }
}
