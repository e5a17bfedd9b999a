//! The coach with an engine at its elbow.
//!
//! The work is in two halves. [`Coach`] searches, and leaves an [`Appraisal`] of each move: scores
//! and lines. A [`Judge`] then turns an appraisal into a [`Note`] with no engine at all, by playing
//! each line out as a [`PlayedLine`](played_line::PlayedLine) and reading the board.

mod appraisal;
mod hint;
mod judge;
mod kept;
mod losses;
mod material_win;
mod note;
mod played_line;
mod quiet;
mod reasons;
mod review;
mod tactic;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::num::NonZeroU64;
use std::sync::Arc;

use fireside_engine::{Engine, Limits, Line, Score, Stop};
use fireside_game::{Game, Notation, Rules};
use fireside_tables::{Family, Tables, Value};

use self::appraisal::Appraisal;
pub use self::hint::Hint;
use self::judge::Judge;
pub use self::kept::Kept;
pub use self::note::{Grade, Kind, Note};
use self::played_line::after;
pub use self::review::{Review, annotate};
use crate::Coached;

/// The nodes for a first look at each position, unless others are asked for.
pub const USUAL_NODES: NonZeroU64 = NonZeroU64::new(60_000).unwrap();
/// A move that may deserve a note is searched again with this many times the nodes.
const CLOSER_LOOK: u64 = 3;
/// A line that the hash table has cut short is carried on with this share of the nodes.
const AFTERTHOUGHT: u64 = 8;
/// Enough plies to see most trades through.
const WHOLE_LINE: usize = 12;

/// Judges moves and gives hints. With the same nodes, it reviews a game alike on every machine.
pub struct Coach<R> {
    engine: Engine<R>,
    tables: Arc<Tables>,
    nodes: u64,
    stop: Stop,
}

impl<R: Coached> Coach<R> {
    /// A coach without endgame tables.
    pub fn new(engine: Engine<R>) -> Self {
        Coach { engine, tables: Arc::default(), nodes: USUAL_NODES.get(), stop: Stop::default() }
    }

    /// The same coach with endgame tables, which its engine then uses too.
    #[must_use]
    pub fn with_tables(self, tables: Arc<Tables>) -> Self {
        Coach { engine: self.engine.with_tables(tables.clone()), tables, ..self }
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

    /// A name for how hard it looks: two coaches with the same make the same review.
    pub fn effort(&self, position: &R) -> String {
        let ruled =
            if R::KIND == fireside_game::GameKind::Chess { self.tables.most_ruled() } else { 0 };
        format!("{}/{}", self.nodes, self.tables.most_pieces(Family::of(position)).max(ruled))
    }

    /// What there is to say of the last move of `game`: nothing, if it was sound and ordinary.
    pub fn verdict(&mut self, game: &Game<R>, notation: Notation) -> Option<Note<R>> {
        let mut before = game.clone();
        let mv = before.undo()?;
        let played = self.first_look(&before, mv);
        let best = self.think(&before, self.nodes, None).0;
        let appraisal = self.appraise(&before, played, &best);
        self.goes_on().then(|| Judge { game: &before, appraisal: &appraisal, notation }.note())?
    }

    /// Help towards the next move, unless the game is over.
    pub fn hint(&mut self, game: &Game<R>, notation: Notation) -> Option<Hint<R>> {
        let (mut best, proved) = self.think(game, self.nodes.saturating_mul(CLOSER_LOOK), None);
        self.carry_on(game, &mut best);
        Hint::new(game, &best, proved, notation).filter(|_| self.goes_on())
    }

    /// Goes through every move, telling `on_progress` how many are done and how many there are.
    pub fn review(
        &mut self,
        game: &Game<R>,
        mut on_progress: impl FnMut(usize, usize),
    ) -> Option<Review<R>> {
        self.engine.clear();
        let (mut before, mut appraisals) = (game.clone(), Vec::new());
        // From the end backwards, so that the engine knows what each move led to.
        let mut reply = self.think(game, self.nodes, None).0;
        while let Some(mv) = before.undo().filter(|_| self.goes_on()) {
            let best = self.think(&before, self.nodes, None).0;
            let appraisal = self.appraise(&before, preceded(mv, reply), &best);
            // The closer look, if there was one, knows better than the first.
            reply = appraisal.other.as_ref().map_or(best, |_| appraisal.best().clone());
            appraisals.push(appraisal);
            on_progress(appraisals.len(), game.history().len());
        }
        appraisals.reverse();
        self.goes_on().then(|| Review::new(game.clone(), appraisals))
    }

    fn goes_on(&self) -> bool {
        !self.stop.is_stopped()
    }

    fn first_look(&mut self, before: &Game<R>, mv: R::Move) -> Line<R> {
        preceded(mv, self.think(&after(before, [mv]), self.nodes, None).0)
    }

    /// Takes a closer look at the move `played` and at its best rival, if a first look gives cause.
    fn appraise(&mut self, before: &Game<R>, mut played: Line<R>, best: &Line<R>) -> Appraisal<R> {
        let (position, mv) = (before.position(), played.moves[0]);
        let had_choice = position.legal_moves().len() > 1 && position.null_move() != Some(mv);
        if !had_choice || before.outcome().is_some() || !judge::is_notable(before, &played, best) {
            played.moves.truncate(1);
            return Appraisal { played, other: None, proved: [false; 2] };
        }
        let nodes = self.nodes.saturating_mul(CLOSER_LOOK);
        let (reply, played_is_proved) = self.think(&after(before, [mv]), nodes, None);
        let mut played = preceded(mv, reply);
        let (mut other, other_is_proved) = self.think(before, nodes, Some(mv));
        self.carry_on(before, &mut played);
        self.carry_on(before, &mut other);
        Appraisal { played, other: Some(other), proved: [played_is_proved, other_is_proved] }
    }

    /// The best line that does not begin with the `barred` move, and whether the tables prove its
    /// score. It has no moves if the game is over.
    fn think(&mut self, game: &Game<R>, nodes: u64, barred: Option<R::Move>) -> (Line<R>, bool) {
        let position = game.position();
        if let Some(outcome) = game.outcome() {
            let score = Value::at_end(outcome, position.turn()).into();
            return (Line { score, moves: Vec::new() }, false);
        }
        let only: Vec<R::Move> =
            position.legal_moves().into_iter().filter(|&mv| Some(mv) != barred).collect();
        let looked_up = |&mv: &R::Move| {
            let after = position.play(mv);
            let ruled = || self.tables.ruling(&after).map(Score::from);
            let score = self.tables.probe(&after).map(Score::from).or_else(ruled)?;
            Some(preceded(mv, Line { score, moves: Vec::new() }))
        };
        let known: Option<Vec<Line<R>>> = only.iter().map(looked_up).collect();
        let proved = known.and_then(|lines| lines.into_iter().rev().max_by_key(|line| line.score));
        let proved = proved.map(|mut line| {
            line.moves.extend(self.tables.best_line(&position.play(line.moves[0])));
            line
        });
        let is_proved = proved.is_some();
        let mut line = proved.unwrap_or_else(|| {
            let limits = Limits { only, stop: self.stop.clone(), ..Limits::nodes(nodes) };
            let analysis = self.engine.search(&as_far_as_matters(game), &limits, |_| {});
            Line { score: analysis.score, moves: analysis.line().to_vec() }
        });
        if !game.claims().is_empty() {
            // Either player may have the draw for the asking.
            line.score = Score::DRAW;
        }
        (line, is_proved)
    }

    /// Lengthens a line that stops before the play in it does.
    fn carry_on(&mut self, game: &Game<R>, line: &mut Line<R>) {
        while line.moves.len() < WHOLE_LINE {
            let end = after(game, line.moves.iter().copied());
            let more = self.think(&end, self.nodes / AFTERTHOUGHT, None).0.moves;
            if more.is_empty() {
                break;
            }
            line.moves.extend(more);
        }
    }
}

/// The line that begins with `mv` and goes on with the adversary's `reply`.
fn preceded<R: Rules>(mv: R::Move, reply: Line<R>) -> Line<R> {
    let score = match reply.score.plies() {
        Some(plies) if reply.score.is_win() => Score::loss_in(plies.unsigned_abs() + 1),
        Some(plies) => Score::win_in(plies.unsigned_abs() + 1),
        None => -reply.score,
    };
    Line { score, moves: [mv].into_iter().chain(reply.moves).collect() }
}

/// The engine counts any return to an earlier position as a draw, but a player may return once and
/// lose nothing by it. So it is shown the past only when some position has already stood twice.
fn as_far_as_matters<R: Rules>(game: &Game<R>) -> Game<R> {
    let position = game.position();
    let mut seen = HashSet::from([position.key()]);
    let mut past = game.history().iter().rev().take(position.idle_plies() as usize);
    let repeats = past.any(|(moment, _)| !seen.insert(moment.position().key()));
    if repeats { game.clone() } else { Game::new(*position) }
}
