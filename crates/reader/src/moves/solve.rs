//! The best path through a search, and the rivals that stand beside it.

use std::collections::HashSet;

use fireside_game::{Moment, Placed};
use fireside_tables::Tables;

use super::layer::{Effort, GAIN, How, Start, Step};
use super::search::Search;
use super::spelling::MISPRINT;
use super::{Cost, Printed, stands};

/// A rival that costs less than this more than the best reading leaves it in doubt.
pub(crate) const MARGIN: Cost = 22;
/// What it costs to give up before the last token.
const STOP: Cost = 90;
/// Against a position that a diagram in the game contradicts.
const AGAINST_DIAGRAM: Cost = 60;
/// Rivals within this are worth weighing by the engine.
const WORTH_WEIGHING: Cost = 2 * MARGIN;
const NEVER: Cost = Cost::MAX / 2;

/// What may choose among readings, besides the moves themselves.
#[derive(Clone, Copy, Default)]
pub(crate) struct Evidence<'a> {
    /// The diagrams printed in the course of the game.
    pub diagrams: &'a [&'a [Placed]],
    /// Without them the engine is not asked either.
    pub tables: Option<&'a Tables>,
}

/// One move of a [`Solution`].
pub(crate) struct Played<R: Printed> {
    /// Which token it was read from, or is missing before.
    pub token: usize,
    /// The moment and the book's count of plies before the move.
    pub before: Start<R>,
    pub mv: R::Move,
    pub how: How,
    /// The other moves that may have been played here.
    pub rivals: Vec<R::Move>,
    /// The text allows other moves, but they are blunders.
    pub weighed: bool,
}

/// The likeliest reading.
pub(crate) struct Solution<R: Printed> {
    /// Which start it is from.
    pub start: usize,
    /// The other starts that would do as well.
    pub rival_starts: Vec<usize>,
    pub played: Vec<Played<R>>,
    /// How many tokens it accounts for. If not all, the line is broken.
    pub read: usize,
    /// The evidence for it less its costs: below zero, it is no better than chance.
    pub merit: Cost,
}

/// For each state of each layer up to the stop, the cheapest way there and the cheapest way on.
struct Paths {
    there: Vec<Vec<Cost>>,
    onward: Vec<Vec<Cost>>,
}

impl<R: Printed> Search<'_, R> {
    /// After how many tokens it is best to stop, and the merit of that.
    fn stop(&self) -> (usize, Cost) {
        let merits = self.layers.iter().enumerate().map(|(read, layer)| {
            (read, layer.merit() - if read < self.tokens.len() { STOP } else { 0 })
        });
        merits.max_by_key(|&(_, merit)| merit).unwrap_or((0, -STOP))
    }

    /// The best reading by the text alone. It names no rivals.
    pub fn best(&self) -> Solution<R> {
        let (read, merit) = self.stop();
        let paths = self.paths(read);
        let start = cheapest(&paths, 0).unwrap_or(0);
        let steps = self.follow(&paths, 0, start);
        let played = steps.flat_map(|(token, step)| self.played(token, step)).collect();
        Solution { start, rival_starts: Vec::new(), played, read, merit }
    }

    /// The best reading by all the evidence, with its rivals.
    pub fn solve(&mut self, evidence: Evidence) -> Solution<R> {
        if self.effort == Effort::Repair && self.is_troubled() {
            self.redo(Effort::Thorough);
        }
        let (read, _) = self.stop();
        evidence.diagrams.iter().for_each(|diagram| self.weigh_diagram(diagram, read));
        let weighed = evidence.tables.map(|tables| self.weigh(read, tables)).unwrap_or_default();
        let (paths, mut solution) = (self.paths(read), self.best());
        let steps: Vec<_> = self.follow(&paths, 0, solution.start).collect();
        let line: Vec<R::Move> = solution.played.iter().map(|played| played.mv).collect();
        let mut done = 0;
        for &(token, step) in &steps {
            let is_other =
                |rival: &&Step<R>| rival.to != step.to || !rival.moves().eq(step.moves());
            for rival in self.rivals(&paths, token, step.from, MARGIN).filter(is_other) {
                let onward =
                    self.follow(&paths, token + 1, rival.to).flat_map(|(_, step)| step.moves());
                let mut pairs = rival.moves().chain(onward).zip(&line[done..]).enumerate();
                if let Some((at, ((mv, _), _))) = pairs.find(|(_, ((mv, _), best))| mv != *best) {
                    let rivals = &mut solution.played[done + at].rivals;
                    rivals.extend((!rivals.contains(&mv)).then_some(mv));
                }
            }
            done += step.moves().count();
            if step.read.is_some() {
                solution.played[done - 1].weighed = weighed.contains(&(token, step.from));
            }
        }
        let total = |start: usize| paths.there[0][start] + paths.onward[0][start];
        let position = |start: usize| self.layers[0].states[start].moment.position();
        solution.rival_starts = (0..paths.there[0].len())
            .filter(|&start| position(start).key() != position(solution.start).key())
            .filter(|&start| total(start) < total(solution.start) + MARGIN)
            .collect();
        solution
    }

    /// Whether the reading stops, or needs so many repairs together that a better one may have
    /// fallen out of the beam.
    fn is_troubled(&self) -> bool {
        const STRETCH: usize = 12;
        let cost = |at: usize| self.layers[at].gain - self.layers[at].merit();
        let dear = |at: usize| cost(at) - cost(at.saturating_sub(STRETCH)) > 3 * MISPRINT + GAIN;
        self.stop().0 < self.tokens.len() || (0..self.layers.len()).any(dear)
    }

    fn paths(&self, read: usize) -> Paths {
        let layers = &self.layers[..=read];
        let blank =
            || layers.iter().map(|layer| vec![NEVER; layer.states.len()]).collect::<Vec<_>>();
        let mut paths = Paths { there: blank(), onward: blank() };
        paths.there[0] = layers[0].states.iter().map(|start| start.cost).collect();
        paths.onward[read].fill(0);
        for (at, layer) in layers.iter().enumerate().skip(1) {
            for step in &layer.steps {
                let cost = paths.there[at - 1][step.from] + step.cost;
                paths.there[at][step.to] = paths.there[at][step.to].min(cost);
            }
        }
        for (at, layer) in layers.iter().enumerate().skip(1).rev() {
            for step in &layer.steps {
                let cost = paths.onward[at][step.to] + step.cost;
                paths.onward[at - 1][step.from] = paths.onward[at - 1][step.from].min(cost);
            }
        }
        paths
    }

    /// The cheapest steps from a state to the stop, each with its token.
    fn follow<'a>(
        &'a self,
        paths: &'a Paths,
        token: usize,
        mut state: usize,
    ) -> impl Iterator<Item = (usize, Step<R>)> + 'a {
        (token..paths.onward.len() - 1).map_while(move |token| {
            let step = *self.rivals(paths, token, state, 1).next()?;
            state = step.to;
            Some((token, step))
        })
    }

    /// The steps from a state that cost less than `margin` more than the best of them.
    fn rivals<'a>(
        &'a self,
        paths: &'a Paths,
        token: usize,
        state: usize,
        margin: Cost,
    ) -> impl Iterator<Item = &'a Step<R>> {
        self.layers[token + 1].steps.iter().filter(move |step| {
            step.from == state
                && step.cost + paths.onward[token + 1][step.to]
                    < paths.onward[token][state] + margin
        })
    }

    fn played(&self, token: usize, step: Step<R>) -> impl Iterator<Item = Played<R>> + use<R> {
        step.moves().scan(self.layers[token].states[step.from], move |now, (mv, how)| {
            let before = *now;
            (now.moment, now.ply) = (now.moment.after(mv), now.ply + 1);
            Some(Played { token, before, mv, how, rivals: Vec::new(), weighed: false })
        })
    }

    /// If some reading passes through the diagram's position, holds it against those that do not.
    fn weigh_diagram(&mut self, diagram: &[Placed], read: usize) {
        let paths = self.paths(read);
        let shows = |moment: &Moment<R>| stands(diagram, moment.position());
        let total = |at: usize, state: usize| paths.there[at][state] + paths.onward[at][state];
        let best = cheapest(&paths, 0).map_or(0, |start| total(0, start));
        for (at, layer) in self.layers[..=read].iter_mut().enumerate().skip(1) {
            let is_shown = |state: usize| {
                total(at, state) < best + AGAINST_DIAGRAM && shows(&layer.states[state].moment)
            };
            if let Some(shown) = (0..layer.states.len()).find(|&state| is_shown(state)) {
                let others = layer.steps.iter_mut().filter(|step| step.to != shown);
                return others.for_each(|step| step.cost += AGAINST_DIAGRAM);
            }
        }
    }

    /// Wherever the best path has close rivals, adds to each step what the engine thinks of its
    /// move. Gives the tokens and states at which the text alone left a doubt.
    fn weigh(&mut self, read: usize, tables: &Tables) -> HashSet<(usize, usize)> {
        const MOST_WEIGHINGS: usize = 40;
        let mut done = HashSet::new();
        while done.len() < MOST_WEIGHINGS {
            let paths = self.paths(read);
            let moves = |token, state, margin| {
                let steps = self.rivals(&paths, token, state, margin);
                steps.filter_map(|step| Some(step.moves().next()?.0)).collect::<HashSet<_>>()
            };
            let mut best = self.follow(&paths, 0, cheapest(&paths, 0).unwrap_or(0));
            let is_open = |&(token, step): &(usize, Step<R>)| {
                !done.contains(&(token, step.from)) && moves(token, step.from, MARGIN).len() > 1
            };
            let Some((token, Step { from, .. })) = best.find(is_open) else { break };
            drop(best);
            let contenders: Vec<R::Move> = moves(token, from, WORTH_WEIGHING).into_iter().collect();
            let as_printed = (self.rivals(&paths, token, from, MARGIN))
                .all(|step| matches!(step.moves().next(), Some((_, How::AsPrinted))));
            let position = self.layers[token].states[from].moment.position();
            let losses = super::judge::losses(position, &contenders, as_printed, tables);
            let dearest = losses.iter().copied().max().unwrap_or(0);
            for step in self.layers[token + 1].steps.iter_mut().filter(|step| step.from == from) {
                let first = step.moves().next().map(|(mv, _)| mv);
                let at = contenders.iter().position(|&mv| Some(mv) == first);
                step.cost += at.map_or(dearest, |at| losses[at]);
            }
            done.insert((token, from));
        }
        done
    }
}

/// The state of a layer that the best path goes through.
fn cheapest(paths: &Paths, layer: usize) -> Option<usize> {
    (0..paths.there[layer].len())
        .min_by_key(|&state| paths.there[layer][state] + paths.onward[layer][state])
}
