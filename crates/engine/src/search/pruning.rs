//! Which nodes and moves deserve less depth than the rest, or none, or more.

use std::ops::ControlFlow::{self, Break, Continue};

use super::history::{MoveContext, Slots};
use super::node::{Expect, Node, Window};
use super::table::Bound;
use super::visit::Visit;
use super::worker::{Stopped, Worker};
use crate::Score;
use crate::games::{PLY, Tactics};

/// The least depth at which the null move is tried.
const NULL_MOVE_DEPTH: i32 = 3;
/// It is searched this many plies less deep, and one less again for each so many plies of depth
/// and each so many centipawns above beta.
const NULL_MOVE_REDUCTION: i32 = 3;
const NULL_MOVE_DEPTH_STEP: i32 = 4;
const NULL_MOVE_LEAD_STEP: i32 = 200;
const NULL_MOVE_MOST_FOR_LEAD: i32 = 2;
/// It is tried only if the static score is so far above beta, less the second number for each ply of depth.
const NULL_MOVE_MARGIN: (i32, i32) = (90, 15);
/// Up to this depth, a node that is far below alpha may be left to quiescence.
const RAZOR_DEPTH: i32 = 3;
/// Up to this depth, a capture that falls far short of alpha is skipped.
const CAPTURE_FUTILITY_DEPTH: i32 = 5;
/// How much shallower than the node an entry may be, and still mark its move as singular.
const SINGULAR_SLACK: i32 = 3;
/// The least depth at which late moves are reduced.
const REDUCTION_DEPTH: i32 = 2;
/// The history that spares a move one ply of reduction.
const MERIT_PER_PLY: i32 = 6500;
/// Once so many of a node's moves have been refuted, the rest are expected to be.
const MANY_REFUTED: u32 = 3;

/// A move about to be searched.
pub struct Candidate<R: Tactics> {
    pub mv: R::Move,
    /// Its place in the order, from 1.
    pub place: i32,
    pub noisy: bool,
    /// See [`Tactics::forces`].
    forces: bool,
    /// Its tallies, and its history by them, if it is quiet.
    pub slots: Option<Slots>,
    merit: i32,
}

impl<R: Tactics> Worker<'_, R> {
    #[inline]
    pub fn candidate(
        &self,
        node: &Node<R>,
        mv: R::Move,
        place: i32,
        context: &MoveContext<R>,
    ) -> Candidate<R> {
        let position = &node.position;
        let noisy = position.gain(mv) > 0;
        let slots = (!noisy).then(|| context.slots(position, mv));
        let merit = slots.map_or(0, |slots| self.history.of_quiet(slots));
        Candidate { mv, place, noisy, forces: position.forces(&context.maps, mv), slots, merit }
    }

    /// A score for a node that stands so well, or so badly, that its moves need not be searched.
    #[inline]
    pub fn prune_node(&mut self, visit: &Visit<R>) -> Result<Option<Score>, Stopped> {
        let (beta, depth) = (visit.window.beta, visit.depth);
        let Some(estimate) = visit.estimate else { return Ok(None) };
        if visit.expect == Expect::Principal || beta.is_decisive() {
            return Ok(None);
        }
        // Razoring: so far behind, only a capture can help.
        let razor_margin = R::TUNING.razor_margin.filter(|_| depth <= RAZOR_DEPTH);
        if razor_margin.is_some_and(|it| estimate + it * (1 + 2 * depth) < visit.window.alpha) {
            let score = self.quiesce(visit.node, visit.window)?;
            return Ok((score <= visit.window.alpha).then_some(score));
        }
        let outlook = match visit.entry {
            Some(entry) if entry.bound.decides(entry.score, estimate) => entry.score,
            _ => estimate,
        };
        if outlook < beta || outlook.is_decisive() {
            return Ok(None);
        }

        // Reverse futility: so few plies will not undo such a lead, unless by mate or by a threat now standing.
        let (position, lead) = (&visit.node.position, outlook.0 - beta.0);
        let margin = R::TUNING.reverse_futility_margin * (depth - i32::from(visit.improving));
        let is_attacked = || {
            depth > 1 && position.is_beset(position.turn())
                || lead < 2 * margin + R::TUNING.reverse_futility_margin / 2
                    && position.is_menaced()
        };
        if depth <= R::TUNING.reverse_futility_depth && lead >= margin && !is_attacked() {
            return Ok(Some(Score(outlook.0.midpoint(beta.0))));
        }
        if estimate < beta + NULL_MOVE_MARGIN.0 - NULL_MOVE_MARGIN.1 * depth {
            return Ok(None);
        }
        self.null_move(visit, lead)
    }

    /// Null move: if the adversary cannot catch up with two moves running, he will not with one.
    fn null_move(&mut self, visit: &Visit<R>, lead: i32) -> Result<Option<Score>, Stopped> {
        let Visit { node, window, depth, .. } = *visit;
        if depth < NULL_MOVE_DEPTH || self.frames[node.ply - 1].played.is_none() {
            return Ok(None);
        }
        let Some(pass) = node.position.pass() else { return Ok(None) };
        let reduction = NULL_MOVE_REDUCTION
            + depth / NULL_MOVE_DEPTH_STEP
            + (lead / NULL_MOVE_LEAD_STEP).min(NULL_MOVE_MOST_FOR_LEAD);
        // Quiescence would not see a threat to mate by a quiet move.
        let least =
            i32::from(depth - reduction < 1 && node.position.is_beset(node.position.turn()));
        let (child, depth) = (self.pass(node, pass), (depth - reduction).max(least));
        let score = -self.search(&child, window.reversed(), depth, Expect::All)?;
        // A win that follows a pass has not been proved.
        Ok((score >= window.beta).then_some(if score.is_win() { window.beta } else { score }))
    }

    /// No line is extended beyond twice the depth of the iteration, so that every one ends.
    #[inline]
    pub fn may_extend(&self, node: &Node<R>) -> bool {
        (node.ply as i32) < 2 * self.iteration
    }

    /// The plies to add to a move's depth, or else a score with which to leave the node at once.
    #[inline]
    pub fn extension(
        &mut self,
        visit: &Visit<R>,
        candidate: &Candidate<R>,
    ) -> Result<ControlFlow<Score, i32>, Stopped> {
        let Visit { node, depth, .. } = *visit;
        if !self.may_extend(node) {
            return Ok(Continue(0));
        }
        let position = &node.position;
        if node.forced && position.legal_moves().len() == 1 {
            return Ok(Continue(1));
        }
        if R::TUNING.extends_forcing && candidate.forces && position.exchange_wins(candidate.mv, 0)
        {
            return Ok(Continue(1));
        }
        match visit.entry {
            Some(entry)
                if depth >= R::TUNING.singular_depth
                    && Some(candidate.mv) == visit.remembered
                    && entry.depth + SINGULAR_SLACK >= depth
                    && entry.bound != Bound::AtMost
                    && !entry.score.is_decisive() =>
            {
                self.singular_extension(visit, entry.score)
            }
            _ => Ok(Continue(0)),
        }
    }

    /// Singular extension: if no other move comes near the remembered one's `score`, everything
    /// hangs on that move. If another also reaches beta, one of the two will surely hold.
    fn singular_extension(
        &mut self,
        visit: &Visit<R>,
        score: Score,
    ) -> Result<ControlFlow<Score, i32>, Stopped> {
        let near = score - R::TUNING.singular_margin * visit.depth;
        let others = Visit {
            window: Window::above(near - 1),
            depth: (visit.depth - 1) / 2,
            expect: if visit.expect == Expect::Cut { Expect::Cut } else { Expect::All },
            entry: None,
            excluded: visit.remembered,
            ..*visit
        };
        let beta = visit.window.beta;
        let second = self.try_moves(&others)?.score;
        Ok(if second < near {
            let alone = second < near - R::TUNING.alone_margin && visit.expect != Expect::Principal;
            Continue(1 + i32::from(alone))
        } else if near >= beta && visit.expect != Expect::Principal {
            Break(near)
        } else {
            Continue(-i32::from(score >= beta || visit.expect == Expect::Cut))
        })
    }
}

impl<R: Tactics> Visit<'_, R> {
    /// Whether, so near the horizon, no quiet move from this place on is worth searching unless it
    /// forces the reply.
    #[inline]
    pub fn has_seen_enough(&self, place: i32, alpha: Score) -> bool {
        let (tuning, depth, position) = (&R::TUNING, self.depth, &self.node.position);
        let Some(estimate) = self.estimate else { return false };
        // Late move pruning: the good moves have been tried by now.
        let enough = (tuning.late_moves + depth * depth) / (2 - i32::from(self.improving));
        // Futility: no quiet move will make up so much, unless there is time to threaten mate.
        let attacking = || depth > 2 && (self.presses || position.is_beset(!position.turn()));
        let reduced = self.reduced_depth(place);
        let hope = estimate + tuning.futility_margin.0 + tuning.futility_margin.1 * reduced;
        place > enough || reduced <= tuning.futility_depth && hope <= alpha && !attacking()
    }

    /// Whether a capture wins too little to matter, so near the horizon.
    #[inline]
    pub fn is_futile(&self, candidate: &Candidate<R>) -> bool {
        let hope =
            || self.node.position.gain(candidate.mv) + R::TUNING.capture_margin * (1 + self.depth);
        candidate.noisy
            && !candidate.forces
            && self.depth <= CAPTURE_FUTILITY_DEPTH
            && self.estimate.is_some_and(|estimate| estimate + hope() <= self.window.alpha)
    }

    /// Static exchange: whether there is depth enough left in which to justify what a move gives up.
    #[inline]
    pub fn can_afford(&self, candidate: &Candidate<R>) -> bool {
        let affordable = match candidate.noisy || candidate.forces {
            true => R::TUNING.noisy_loss * self.depth,
            false => R::TUNING.quiet_loss * self.reduced_depth(candidate.place).pow(2),
        };
        self.node.forced || self.node.position.exchange_wins(candidate.mv, -affordable)
    }

    #[inline]
    fn reduced_depth(&self, place: i32) -> i32 {
        (self.depth - late_move_reduction::<R>(self.depth, place) / PLY).max(1)
    }

    /// Late move reduction: the plies by which a move is first searched less deep, once so many
    /// others have been `refuted`.
    #[inline]
    pub fn reduction(&self, candidate: &Candidate<R>, refuted: u32) -> i32 {
        if self.depth < REDUCTION_DEPTH {
            return 0;
        }
        let dull = i32::from(self.expect == Expect::Cut)
            + i32::from(!self.improving)
            + i32::from(refuted >= MANY_REFUTED);
        let sharp = i32::from(self.expect == Expect::Principal)
            + i32::from(candidate.noisy)
            + i32::from(candidate.forces)
            + i32::from(candidate.noisy && candidate.forces && R::TUNING.extends_forcing)
            + i32::from(self.node.forced)
            + i32::from(self.presses);
        let by_place = late_move_reduction::<R>(self.depth, candidate.place);
        ((by_place - candidate.merit * PLY / MERIT_PER_PLY) / PLY + dull - sharp).max(0)
    }
}

/// The reduction for a move's depth and place alone, in fractions of a ply.
#[inline]
fn late_move_reduction<R: Tactics>(depth: i32, place: i32) -> i32 {
    let (base, slope) = R::TUNING.reduction;
    base + slope * logarithm(depth) * logarithm(place) / (LOG_UNIT * LOG_UNIT)
}

const LOG_UNIT: i32 = 64;

/// Nearly the natural logarithm, in [`LOG_UNIT`]s. It is worked in whole numbers, by straight lines
/// between the powers of two, so that every machine searches the same tree.
#[inline]
fn logarithm(number: i32) -> i32 {
    const LN_2: i32 = 45;
    let power = (number | 1).ilog2();
    LN_2 * (power as i32 - 1) + ((LN_2 * number) >> power)
}
