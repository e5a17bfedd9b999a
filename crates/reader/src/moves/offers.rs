//! The steps that one token allows, each at its cost: as printed, repaired, passed over, or after
//! a move that is missing.

use std::collections::HashMap;

use fireside_game::Moment;

use super::layer::{Effort, GAIN, How, Layer, Start, Step};
use super::spelling::{MISPRINT, OTHER_SORT};
use super::{Cost, Printed, Speller, Token};

/// No repair of a move that looks sound costs less, whatever its book and its scan.
const CHEAPEST_REPAIR: Cost = 12;
/// More for a misprint that has two signs wrong, and yet looks sound.
const TWO_SIGNS: Cost = 12;
/// Beyond this distance a token says nothing of the move.
const UNRECOGNISABLE: Cost = 85;
/// With more damage than this it says little.
const FAINT: Cost = 50;
/// A move left out, besides the choice of which.
const MISSING: Cost = 75;
/// The same, where the move numbers show the gap.
const MISSING_BY_NUMBER: Cost = 20;
/// For each doubling of the moves that the missing one might be.
const CHOICE: Cost = 10;
/// A move of which nothing is left but debris.
const UNREAD: Cost = 40;
/// A good move that does not belong.
const STRAY: Cost = 125;
/// The same, when it repeats one of the last two.
const REPEATED: Cost = 70;
/// A move in the other player's column.
pub(super) const WRONG_COLUMN: Cost = 40;
/// Readings that cost this much more than the best are dropped.
const WINDOW: Cost = 150;

/// The layer that the last of `tokens` leads to, from that of those before it.
pub(super) fn layer_after<R: Printed>(
    layer: &Layer<R>,
    tokens: &[Token],
    effort: Effort,
    speller: &Speller<R>,
) -> Layer<R> {
    let index = tokens.len() - 1;
    let (before, token) = (&tokens[index.saturating_sub(2)..index], &tokens[index]);
    let prepared = speller.prepare(token);
    let (text, damage) = (&prepared.text, prepared.damage);
    let mut offers = Offers {
        states: &layer.states,
        token,
        text,
        steps: Vec::new(),
        bound: Cost::MAX / 2,
        beam: effort.beam(),
    };
    offers.read_as_printed();
    if effort > Effort::Literal {
        if !token.supplied {
            offers.pass_over(stray_cost(token, before, damage));
            offers.repair(damage, speller.has_habits(), |moment, mv| {
                speller.distance(&prepared, moment, mv)
            });
        }
        let due =
            before.last().map_or(layer.states.first().map(|it| it.ply), |it| Some(it.ply? + 1));
        offers.supply_missing(gap(due, token));
    }
    let gain = layer.gain + (GAIN - damage / 2).max(0);
    Layer { gain, ..offers.into_layer() }
}

/// The plies that the move numbers leave out before `token`.
fn gap(due: Option<u32>, token: &Token) -> u32 {
    due.zip(token.ply).map_or(0, |(due, ply)| ply.saturating_sub(due))
}

fn stray_cost(token: &Token, before: &[Token], damage: Cost) -> Cost {
    /// What a scanner makes of a row of dots.
    const DEBRIS: Cost = 10;
    match damage {
        _ if token.may_be_debris => DEBRIS + (MISPRINT - damage).max(0),
        0 if before.iter().any(|earlier| earlier.text == token.text) => REPEATED,
        _ => (STRAY - damage).max(MISPRINT),
    }
}

/// The steps that one token allows, while they are gathered.
struct Offers<'a, R: Printed> {
    states: &'a [Start<R>],
    token: &'a Token,
    text: &'a R::Text,
    steps: Vec<Step<R>>,
    /// No dearer path can enter the next layer.
    bound: Cost,
    beam: usize,
}

impl<R: Printed> Offers<'_, R> {
    fn offer(
        &mut self,
        from: usize,
        missing: [Option<R::Move>; 2],
        read: Option<(R::Move, How)>,
        cost: Cost,
    ) {
        let state = &self.states[from];
        let is_second = (state.ply as usize + missing.iter().flatten().count()) % 2 == 1;
        let misplaced = read.is_some() && self.token.second == Some(!is_second);
        let cost = cost + if misplaced { WRONG_COLUMN } else { 0 };
        if state.cost + cost <= self.bound {
            self.bound = self.bound.min(state.cost + cost + WINDOW);
            self.steps.push(Step { from, to: 0, missing, read, cost });
            if self.steps.len() >= 4 * self.beam {
                self.sort();
                self.steps.truncate(2 * self.beam);
                self.bound =
                    self.steps.last().map_or(0, |step| self.total(step) - 1).min(self.bound);
            }
        }
    }

    fn total(&self, step: &Step<R>) -> Cost {
        self.states[step.from].cost + step.cost
    }

    fn sort(&mut self) {
        let states = self.states;
        self.steps.sort_by_key(|step| states[step.from].cost + step.cost);
    }

    fn read_after(
        &mut self,
        from: usize,
        moment: &Moment<R>,
        missing: [Option<R::Move>; 2],
        cost: Cost,
    ) {
        for reading in R::readings(self.text, moment) {
            let how = if reading.false_mark { How::FalseMark } else { How::AsPrinted };
            self.offer(from, missing, Some((reading.mv, how)), cost + reading.cost);
        }
    }

    fn read_as_printed(&mut self) {
        for (from, state) in self.states.iter().enumerate() {
            match state.moment.position().null_move().filter(|_| self.token.is_pass()) {
                Some(pass) => self.offer(from, [None; 2], Some((pass, How::AsPrinted)), 0),
                None => self.read_after(from, &state.moment, [None; 2], 0),
            }
        }
    }

    fn pass_over(&mut self, cost: Cost) {
        (0..self.states.len()).for_each(|from| self.offer(from, [None; 2], None, cost));
    }

    /// Offers every legal move, by its distance from the text. That a token which is no move at all
    /// is misprinted is certain, so only what is beyond its `damage` counts: the more so, the less
    /// it is spoilt.
    fn repair(
        &mut self,
        damage: Cost,
        has_habits: bool,
        distance: impl Fn(&Moment<R>, R::Move) -> Cost,
    ) {
        let misprint = self.token.misprint();
        let base = match damage {
            0 => misprint,
            _ if self.token.may_be_debris || damage > FAINT => UNREAD,
            _ => 0,
        };
        let least = if damage == 0 && has_habits { CHEAPEST_REPAIR } else { base };
        let second_slip = if damage == 0 { 0 } else { (misprint - damage).max(0) };
        let price = |distance: Cost| {
            let beyond = (distance - damage).clamp(least - base, UNRECOGNISABLE);
            let beyond = if damage > FAINT { beyond / 3 } else { beyond };
            let is_twice_wrong = damage == 0 && beyond > OTHER_SORT;
            base + beyond
                + beyond.clamp(0, second_slip)
                + if is_twice_wrong { TWO_SIGNS } else { 0 }
        };
        for (from, state) in self.states.iter().enumerate() {
            if state.cost + least > self.bound {
                continue;
            }
            let (moment, position) = (&state.moment, state.moment.position());
            let as_printed = R::readings(self.text, moment);
            for mv in position.legal_moves() {
                let cost = price(distance(moment, mv));
                if state.cost + cost <= self.bound
                    && as_printed.iter().all(|reading| reading.mv != mv)
                {
                    let mark = R::against_mark(self.text, &position.play(mv));
                    self.offer(from, [None; 2], Some((mv, How::Repaired)), cost + mark);
                }
            }
        }
    }

    /// Offers the token after a move that is not printed, or after two if the numbers skip a row.
    fn supply_missing(&mut self, gap: u32) {
        let choices = |moment: &Moment<R>| {
            let moves = moment.position().legal_moves();
            let omission = if matches!(gap, 1 | 2) { MISSING_BY_NUMBER } else { MISSING };
            let cost = omission + CHOICE * moves.len().max(1).ilog2() as Cost;
            let moment = *moment;
            moves.into_iter().map(move |mv| (mv, moment.after(mv), cost))
        };
        for (from, state) in self.states.iter().enumerate() {
            if state.cost + MISSING_BY_NUMBER > self.bound
                || gap == 0 && state.cost + MISSING > self.bound
            {
                continue;
            }
            for (first, moment, cost) in choices(&state.moment) {
                if state.cost + cost > self.bound {
                    break;
                }
                self.read_after(from, &moment, [Some(first), None], cost);
                if gap == 2 && from < Effort::Glance.beam() {
                    for (second, moment, more) in choices(&moment) {
                        self.read_after(from, &moment, [Some(first), Some(second)], cost + more);
                    }
                }
            }
        }
    }

    /// Takes the cheapest steps. Those that reach the same position share a state, and stay as rivals.
    fn into_layer(mut self) -> Layer<R> {
        self.sort();
        let mut layer = Layer { states: Vec::new(), steps: Vec::new(), gain: 0 };
        let mut known = HashMap::new();
        let dearest = self.steps.first().map_or(0, |best| self.total(best) + WINDOW);
        for step in self.steps.iter().take_while(|step| self.total(step) <= dearest) {
            let mut state = Start { cost: self.total(step), ..self.states[step.from] };
            for (mv, _) in step.moves() {
                (state.moment, state.ply) = (state.moment.after(mv), state.ply + 1);
            }
            let key = (state.moment.position().key(), state.ply % 2);
            let to = *known.entry(key).or_insert(layer.states.len());
            if to == self.beam {
                break;
            } else if to == layer.states.len() {
                layer.states.push(state);
            }
            layer.steps.push(Step { to, ..*step });
        }
        layer
    }
}
