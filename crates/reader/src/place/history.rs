//! One way to place all the runs so far. Rival ways share what they have in common.

use std::iter;
use std::rc::Rc;

use super::costs;
use super::trial::Trial;
use crate::moves::{Cost, Printed, Start};
use crate::page::Span;
use crate::runs::Run;
use crate::start::Handicap;

/// What a run is taken for.
#[derive(Clone)]
pub(crate) enum Role<R: Printed> {
    Prose,
    /// The start of a game, from one of these. The likeliest is first.
    Begins(Rc<[(Start<R>, Origin<R>)]>),
    GoesOn,
    Varies(Anchor),
}

/// What a game's start is.
#[derive(Clone)]
pub(crate) enum Origin<R: Printed> {
    Usual,
    Odds(Handicap),
    Setup(usize),
    /// Some moves of another game, from its start.
    Borrowed(R, Vec<R::Move>),
    Supplied,
}

/// Where a variation branches: before or after the move that is printed at some byte.
#[derive(Clone, Copy)]
pub(crate) struct Anchor {
    pub at: usize,
    pub is_after: bool,
    /// It can be played as well from elsewhere.
    pub is_unsure: bool,
}

/// One run in its place.
pub(super) struct Step<'a, R: Printed> {
    pub run: &'a Run,
    pub role: Role<R>,
    /// Its game, by the byte of that game's first move.
    pub game: usize,
    pub trial: Rc<Trial<R>>,
    /// The last step of the main line before it, if it is of that line.
    pub main_before: Option<Rc<Step<'a, R>>>,
    /// The last step of the main line before it, if it goes on from that line's very end.
    pub hangs_from: Option<usize>,
    pub previous: Option<Rc<Step<'a, R>>>,
    /// How many steps there are up to it.
    pub count: usize,
}

impl<'a, R: Printed> Step<'a, R> {
    pub fn is_main(&self) -> bool {
        matches!(self.role, Role::Begins(_) | Role::GoesOn)
    }

    pub fn origin(&self) -> Option<&Origin<R>> {
        if let Role::Begins(starts) = &self.role { Some(&starts[0].1) } else { None }
    }

    /// This step of a main line and those before it.
    pub fn main_line(&self) -> impl Iterator<Item = &Step<'a, R>> {
        iter::successors(Some(self), |step| step.main_before.as_deref())
    }
}

/// A book has too many steps for each to drop the one before.
impl<R: Printed> Drop for Step<'_, R> {
    fn drop(&mut self) {
        self.main_before = None;
        let mut previous = self.previous.take();
        while let Some(mut step) = previous.and_then(Rc::into_inner) {
            step.main_before = None;
            previous = step.previous.take();
        }
    }
}

/// A game that may yet go on.
#[derive(Clone)]
pub(super) struct Open<'a, R: Printed> {
    pub first: Rc<Step<'a, R>>,
    pub tail: Rc<Step<'a, R>>,
    /// What has been charged for a loose end, and is given back if the game resumes.
    pub pledge: Cost,
    /// The plies before its next move, by the numbers printed.
    pub due: Option<u32>,
}

impl<R: Printed> Open<'_, R> {
    /// Where it may go on from. A move or two that could not be read are left to be supplied.
    pub fn ends(&self) -> &[Start<R>] {
        let mut unread = 0;
        let is_near = |step: &&Step<R>| {
            unread += if step.trial.is_whole() { 0 } else { step.run.tokens.len() };
            unread <= 2
        };
        let last = self.tail.main_line().take_while(is_near).find(|step| step.trial.is_whole());
        last.map_or(&[], |step| &step.trial.ends)
    }

    /// The plies before its next move: by the moves read, and by the numbers printed.
    pub fn next_plies(&self) -> impl Iterator<Item = u32> {
        self.tail.trial.ends.first().map(|end| end.ply).into_iter().chain(self.due)
    }
}

/// A placement that is nearly as cheap as the one chosen, and gives a game another main line.
#[derive(Clone)]
pub(crate) struct Rival {
    pub game: usize,
    /// The first move on which the two differ.
    pub span: Span,
    /// That move is of the main line only in the rival.
    pub is_added: bool,
}

#[derive(Clone)]
pub(super) struct History<'a, R: Printed> {
    pub cost: Cost,
    pub last: Option<Rc<Step<'a, R>>>,
    /// The latest game, and one that it may only have interrupted.
    pub open: [Option<Open<'a, R>>; 2],
    /// Histories with the same main lines have the same.
    pub main_lines: u64,
    pub rivals: Rc<Vec<Rival>>,
}

impl<'a, R: Printed> History<'a, R> {
    pub fn empty() -> Self {
        History { cost: 0, last: None, open: [None, None], main_lines: 0, rivals: Rc::default() }
    }

    /// Its steps, from the last back.
    pub fn steps(&self) -> impl Iterator<Item = &Step<'a, R>> + Clone {
        iter::successors(self.last.as_deref(), |step| step.previous.as_deref())
    }

    /// What it costs to turn back to one of the open games.
    pub fn against_resuming(&self, index: usize) -> Cost {
        match &self.open {
            [Some(latest), Some(earlier)] if index > 0 => {
                let is_lesser = latest.first.run.setting > earlier.first.run.setting;
                if is_lesser { costs::RESUMING_PAST_LESSER } else { costs::RESUMING }
            }
            _ => 0,
        }
    }

    /// All that tells on the placing of later runs. Of two histories alike in it, one is enough.
    pub fn prospects(&self) -> [Option<(usize, usize, u64, Cost)>; 3] {
        let of = |step: &Step<R>, pledge| {
            let end = step.trial.ends.first().map_or(0, |end| end.moment.position().key());
            (step.game, step.run.last_token().span.start, end, pledge)
        };
        let [latest, earlier] =
            self.open.each_ref().map(|open| open.as_ref().map(|open| of(&open.tail, open.pledge)));
        let variation = self.last.as_deref().filter(|step| matches!(step.role, Role::Varies(_)));
        [latest, earlier, variation.map(|step| of(step, 0))]
    }

    /// Notes where the main lines of a `rival` differ from its own.
    pub fn note_rival(&mut self, rival: &Self) {
        if self.main_lines == rival.main_lines {
            return;
        }
        let mut steps = [self.last.as_deref(), rival.last.as_deref()];
        let mut own: [Vec<&Step<R>>; 2] = Default::default();
        while steps[0].map(std::ptr::from_ref) != steps[1].map(std::ptr::from_ref) {
            let later = usize::from(steps[1].map(|it| it.count) > steps[0].map(|it| it.count));
            own[later].extend(steps[later].filter(|step| step.is_main()));
            steps[later] = steps[later].and_then(|step| step.previous.as_deref());
        }
        let mut games: Vec<usize> = own.iter().flatten().map(|step| step.game).collect();
        games.sort_unstable();
        games.dedup();
        let mut found = Vec::new();
        for game in games {
            let [ours, theirs] = own.each_ref().map(|steps| {
                let steps = steps.iter().rev().filter(|step| step.game == game);
                steps.flat_map(|step| &step.run.tokens).collect::<Vec<_>>()
            });
            let same = ours.iter().zip(&theirs).take_while(|(a, b)| a.text == b.text).count();
            let is_added = ours.get(same).is_none_or(|ours| {
                theirs.get(same).is_some_and(|it| it.span.start < ours.span.start)
            });
            let token = if is_added { theirs.get(same) } else { ours.get(same) };
            found.extend(token.map(|token| Rival { game, span: token.span.clone(), is_added }));
        }
        Rc::make_mut(&mut self.rivals).extend(found);
    }
}
