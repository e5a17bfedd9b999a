//! Trying a run from some positions. Rival placements mostly try the same, so each trial is kept.

use std::collections::HashMap;
use std::rc::Rc;

use crate::moves::{Cost, Effort, How, Printed, Search, Speller, Start, Token};

/// How some tokens read from the best of some starts.
pub(super) struct Trial<R: Printed> {
    pub merit: Cost,
    /// Which start that is.
    pub start: usize,
    pub nodes: Vec<Node<R>>,
    /// The likeliest positions after the last token. There is none if the reading stops.
    pub ends: Vec<Start<R>>,
}

/// One move of a trial.
pub(super) struct Node<R: Printed> {
    /// The byte of its token, unless it is not printed.
    pub at: Option<usize>,
    pub before: Start<R>,
    pub mv: R::Move,
}

impl<R: Printed> Node<R> {
    pub fn after(&self) -> Start<R> {
        Start { moment: self.before.moment.after(self.mv), ply: self.before.ply + 1, cost: 0 }
    }
}

impl<R: Printed> Trial<R> {
    pub fn unread() -> Rc<Self> {
        Rc::new(Trial { merit: 0, start: 0, nodes: Vec::new(), ends: Vec::new() })
    }

    pub fn is_whole(&self) -> bool {
        !self.ends.is_empty()
    }
}

/// The tokens by their address and count, the effort, and a hash of the starts.
type Key = (usize, usize, Effort, u64);

pub(super) struct Trials<'a, R: Printed> {
    speller: &'a Speller<R>,
    known: HashMap<Key, Option<Rc<Trial<R>>>>,
}

impl<'a, R: Printed> Trials<'a, R> {
    pub fn new(speller: &'a Speller<R>) -> Self {
        Trials { speller, known: HashMap::new() }
    }

    pub fn forget(&mut self) {
        self.known.clear();
    }

    /// Gives nothing if not even the first move can be read.
    pub fn read(
        &mut self,
        tokens: &[Token],
        starts: &[Start<R>],
        effort: Effort,
    ) -> Option<Rc<Trial<R>>> {
        let mix = |hash: u64, start: &Start<R>| {
            let own = start.moment.position().key()
                ^ (u64::from(start.ply) << 32 | start.cost as u32 as u64);
            (hash.rotate_left(5) ^ own).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        let key = (
            tokens[0].span.start,
            tokens.as_ptr() as usize ^ tokens.len(),
            effort,
            starts.iter().fold(0, mix),
        );
        let trial = || {
            let search = Some(Search::new(starts.to_vec(), tokens, effort, self.speller))
                .filter(|it| !it.is_empty())?;
            let best = search.best();
            let nodes = best.played.iter().map(|played| Node {
                at: (played.how != How::Missing).then_some(tokens[played.token].span.start),
                before: Start { cost: 0, ..played.before },
                mv: played.mv,
            });
            let ends =
                if best.read == tokens.len() { search.frontier().collect() } else { Vec::new() };
            let trial =
                Trial { merit: best.merit, start: best.start, nodes: nodes.collect(), ends };
            (!trial.nodes.is_empty()).then(|| Rc::new(trial))
        };
        self.known.entry(key).or_insert_with(trial).clone()
    }
}
