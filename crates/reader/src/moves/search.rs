//! The lattice of readings: a layer of positions after each token, and the steps between them.

use super::layer::{Effort, GAIN, Layer, Start};
use super::offers::{WRONG_COLUMN, layer_after};
use super::{Cost, Printed, Speller, Token};

/// No line is followed further. The longest games on record have a quarter of this.
pub(crate) const MOST_PLIES: usize = 2000;

/// The thread is lost once the best reading has fallen this far from its peak.
const LOST: Cost = 300;
const LOST_AT_A_GLANCE: Cost = 150;

/// Every likely reading of some tokens.
pub(crate) struct Search<'a, R: Printed> {
    pub(super) tokens: &'a [Token],
    /// One more than the tokens, unless the thread is lost.
    pub(super) layers: Vec<Layer<R>>,
    pub(super) effort: Effort,
    /// The effort that is made once the text cannot be read as printed.
    at_need: Effort,
    speller: &'a Speller<R>,
}

impl<'a, R: Printed> Search<'a, R> {
    pub fn new(
        starts: Vec<Start<R>>,
        tokens: &'a [Token],
        at_need: Effort,
        speller: &'a Speller<R>,
    ) -> Self {
        let layers = vec![Layer { states: starts, steps: Vec::new(), gain: 0 }];
        let mut search = Search { tokens, layers, effort: Effort::Literal, at_need, speller };
        search.advance();
        search
    }

    /// Whether not even the first token can be read.
    pub fn is_empty(&self) -> bool {
        self.layers.len() == 1
    }

    fn is_lost(&self) -> bool {
        self.layers.len() <= self.tokens.len()
    }

    /// The likeliest positions after the last token, each with what it costs more than the best.
    pub fn frontier(&self) -> impl Iterator<Item = Start<R>> {
        let states = self.layers.get(self.tokens.len()).map_or(&[][..], |layer| &layer.states);
        let least = states.first().map_or(0, |state| state.cost);
        states
            .iter()
            .take(Effort::Glance.beam())
            .map(move |&state| Start { cost: state.cost - least, ..state })
    }

    /// Reads everything again.
    pub(super) fn redo(&mut self, effort: Effort) {
        self.effort = effort;
        self.layers.truncate(1);
        self.advance();
    }

    fn advance(&mut self) {
        let mut peak = self.layers.iter().map(Layer::merit).max().unwrap_or(0);
        while self.is_lost() && self.layers.len() <= MOST_PLIES {
            let last = &self.layers[self.layers.len() - 1];
            let next =
                layer_after(last, &self.tokens[..self.layers.len()], self.effort, self.speller);
            let strained =
                next.states.is_empty() || next.merit() < last.merit() + GAIN - WRONG_COLUMN + 1;
            if strained && self.effort < self.at_need {
                return self.redo(self.at_need);
            }
            let lost = if self.effort == Effort::Glance { LOST_AT_A_GLANCE } else { LOST };
            if next.states.is_empty() || next.merit() < peak - lost {
                return;
            }
            peak = peak.max(next.merit());
            self.layers.push(next);
        }
    }
}
