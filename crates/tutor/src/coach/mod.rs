//! The part of the coach that needs an engine: hints, notes, reviews and puzzles.
//!
//! A [`Look`] searches, and leaves an [`Appraisal`] of a move: scores and lines. A [`Judge`] plays
//! those out and proves a [`Reason`](reason::Reason), which is data and needs no engine. Only then
//! is it put into [`wording`], and drawn, as a [`Note`].

mod annotation;
mod appraisal;
mod comparison;
mod departure;
mod grade;
mod hint;
mod judge;
mod kept;
mod kind;
mod look;
mod note;
mod reason;
mod review;
mod setter;
mod soundness;
mod steps;
mod summary;
#[cfg(test)]
mod tests;
mod themes;
mod wording;

use std::num::NonZeroU64;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use fireside_engine::uci::{Failure, Program};
use fireside_engine::{Line, Stop};
use fireside_game::{Game, GameKind, Notation, hash_words};
use fireside_tables::{Family, Tables};
use rayon::prelude::*;

pub use self::annotation::annotate;
use self::appraisal::Appraisal;
pub use self::departure::Departure;
pub use self::grade::Grade;
pub use self::hint::Hint;
use self::judge::Judge;
pub use self::kept::Kept;
pub use self::kind::Kind;
use self::look::{CLOSER_LOOK, Look, preceded};
pub use self::note::{Answer, Note};
pub use self::review::Review;
pub use self::setter::Margin;
pub use self::steps::{Shape, Step};
pub use self::summary::{to_practise, turning_points};
use crate::Coached;
use crate::evidence::Juncture;

/// The nodes for a first look at each position, unless others are asked for.
pub const USUAL_NODES: NonZeroU64 = NonZeroU64::new(24_000).unwrap();
/// So many positions of a game in a row get their first look from one engine, the last first, so
/// that it knows what each move led to.
const RUN: usize = 8;

/// Judges moves and gives hints. With the same nodes, it reviews a game alike on every machine.
pub struct Coach {
    tables: Arc<Tables>,
    nodes: u64,
    stop: Stop,
    /// It searches in place of our own engine, until it fails.
    program: Option<Arc<Program>>,
    failure: OnceLock<Failure>,
}

/// A coach without endgame tables.
impl Default for Coach {
    fn default() -> Self {
        Coach {
            tables: Arc::default(),
            nodes: USUAL_NODES.get(),
            stop: Stop::default(),
            program: None,
            failure: OnceLock::new(),
        }
    }
}

impl Coach {
    /// The same coach with endgame tables.
    #[must_use]
    pub fn with_tables(self, tables: Arc<Tables>) -> Self {
        Coach { tables, ..self }
    }

    /// The same coach, with that many nodes for a first look at each position.
    #[must_use]
    pub fn with_nodes(self, nodes: u64) -> Self {
        Coach { nodes, ..self }
    }

    /// The same coach, which gives up with no answer once `stop` is raised.
    #[must_use]
    pub fn with_stop(self, stop: Stop) -> Self {
        Coach { stop, ..self }
    }

    /// The same coach, whose scores and lines come from another engine. If that fails, it gives up.
    #[must_use]
    pub fn with_program(self, program: Option<Arc<Program>>) -> Self {
        Coach { program, ..self }
    }

    /// How that engine failed, if it has.
    pub fn failure(&self) -> Option<&Failure> {
        self.failure.get()
    }

    /// A name for how hard it looks: two coaches with the same make the same review.
    pub fn effort<R: Coached>(&self, position: &R) -> String {
        let ruled = if R::KIND == GameKind::Chess { self.tables.most_ruled() } else { 0 };
        let program = self.program.as_ref().map(|program| {
            let setup = format!("{:?}", program.setup());
            format!("/{:016x}", setup.bytes().fold(0, |hash, byte| hash_words([hash, byte.into()])))
        });
        let pieces = self.tables.most_pieces(Family::of(position)).max(ruled);
        format!("{}/{pieces}{}", self.nodes, program.unwrap_or_default())
    }

    /// What there is to say of the last move of `game`: nothing, if it was sound and ordinary.
    /// It is what a review says, whenever the review looks closely at that move.
    pub fn verdict<R: Coached>(&self, game: &Game<R>, notation: Notation) -> Option<Note<R>> {
        let (before, appraisal) = self.appraise_last(game)?;
        let finding = Judge { before: &before, appraisal: &appraisal }.finding()?;
        Some(Note::new(&before, &appraisal, &finding, notation))
    }

    /// The answer to "why not this move?", of the last move of `game`.
    pub fn why_not<R: Coached>(&self, game: &Game<R>, notation: Notation) -> Option<Answer<R>> {
        let (before, appraisal) = self.appraise_last(game)?;
        let finding = Judge { before: &before, appraisal: &appraisal }.full_finding();
        Some(Answer::new(&before, &appraisal, finding.as_ref(), notation))
    }

    /// Help towards the next move, unless the game is over.
    pub fn hint<R: Coached>(&self, game: &Game<R>, notation: Notation) -> Option<Hint<R>> {
        let now = Juncture::now(game);
        let (best, proved) = Look::new(self).best(&now.game, CLOSER_LOOK);
        Hint::new(&now, &best, proved, notation).filter(|_| self.goes_on())
    }

    /// Goes through every move on all cores, telling `on_progress` how much is done and how much
    /// there is.
    pub fn review<R: Coached>(
        &self,
        game: &Game<R>,
        on_progress: impl Fn(usize, usize) + Sync,
    ) -> Option<Review<R>> {
        let (plies, done) = (game.history().len(), AtomicUsize::new(0));
        let tick = || on_progress((done.fetch_add(1, Relaxed) / 2).min(plies), plies);
        let glance_at = |run: &[usize]| {
            let mut look = Look::new(self);
            let backwards = run.iter().rev().take_while(|_| self.goes_on());
            let lines = backwards.map(|&ply| look.glance(&Juncture::at(game, ply).game));
            let mut lines: Vec<Line<R>> = lines.inspect(|_| tick()).collect();
            lines.reverse();
            lines
        };
        let places: Vec<usize> = (0..=plies).collect();
        let glances: Vec<Line<R>> =
            places.par_chunks(RUN).with_max_len(1).flat_map_iter(glance_at).collect();
        let appraise = |ply: usize| {
            let [best, reply] = glances.get(ply..ply + 2).filter(|_| self.goes_on())? else {
                return None;
            };
            let (before, mv) = (Juncture::at(game, ply), game.history()[ply].1);
            let played = preceded(mv, reply.clone());
            // A few moves can all be looked at closely.
            let is_notable = has_choice(&before, mv)
                && (plies < RUN || judge::is_notable(&before, &played, best));
            let appraisal = if is_notable {
                Look::new(self).appraise(&before, mv)
            } else {
                Appraisal::ordinary(played)
            };
            tick();
            Some(appraisal)
        };
        let appraisals =
            (0..plies).into_par_iter().with_max_len(1).map(appraise).collect::<Option<_>>()?;
        self.goes_on().then(|| Review::new(game.clone(), appraisals))
    }

    fn goes_on(&self) -> bool {
        !self.stop.is_stopped() && self.failure().is_none()
    }

    fn appraise_last<R: Coached>(&self, game: &Game<R>) -> Option<(Juncture<R>, Appraisal<R>)> {
        let (plies, mv) = (game.history().len().checked_sub(1)?, game.history().last()?.1);
        let (before, mut look) = (Juncture::at(game, plies), Look::new(self));
        let appraisal = match has_choice(&before, mv) {
            true => look.appraise(&before, mv),
            false => Appraisal::ordinary(preceded(mv, look.glance(game))),
        };
        self.goes_on().then_some((before, appraisal))
    }
}

/// Whether `mv` was a real move, and one of several, in a game that was still going on.
fn has_choice<R: Coached>(before: &Juncture<R>, mv: R::Move) -> bool {
    let position = before.game.position();
    position.legal_moves().len() > 1
        && position.null_move() != Some(mv)
        && before.game.outcome().is_none()
}
