//! The searches. Each [`Look`] has an engine of its own with an empty hash table, so looks may
//! be taken in any order, on any number of cores, with the same result.

use std::collections::HashSet;

use fireside_engine::{Engine, Limits, Line, Score};
use fireside_game::{Game, GameKind, Rules};
use fireside_tables::Value;

use super::appraisal::Appraisal;
use super::judge::{Judge, grade};
use crate::evidence::{Juncture, after};
use crate::{Coach, Coached, Grade};

/// A move that may deserve a note is searched again with this many times the nodes.
pub(super) const CLOSER_LOOK: u64 = 4;
/// And with this many, if the finding is still in doubt.
const CLOSEST_LOOK: u64 = 8;
/// The far end of a search's line is hardly thought about. So only this many plies of it are kept,
/// and the rest is searched afresh, a move at a time, with the nodes divided by this.
const TRUSTED: usize = 2;
const CONTINUATION_DIVISOR: u64 = 3;
/// Beyond so many plies that care is not taken.
const CAREFUL_LINE: usize = 10;
/// Enough plies to see most trades through, and a pawn's run when few men are left.
const WHOLE_LINE: usize = 16;
const WHOLE_LINE_OF_AN_ENDING: usize = 26;
const MEN_OF_AN_ENDING: usize = 14;
/// A megabyte of the hash table serves so many nodes of the first look.
const NODES_TO_A_MEGABYTE: u64 = 10_000;
const MOST_MEGABYTES: u64 = 64;

pub(super) struct Look<'a, R> {
    coach: &'a Coach,
    engine: Engine<R>,
    /// Those of a first look.
    nodes: u64,
}

impl<'a, R: Coached> Look<'a, R> {
    pub fn new(coach: &'a Coach) -> Self {
        // A position of draughts is searched faster, and its play lies deeper.
        let depth = if R::KIND == GameKind::Draughts { 2 } else { 1 };
        let nodes = coach.nodes.saturating_mul(depth);
        let megabytes = (nodes / NODES_TO_A_MEGABYTE).clamp(1, MOST_MEGABYTES) as usize;
        Look {
            coach,
            nodes,
            engine: Engine::new().with_hash(megabytes).with_tables(coach.tables.clone()),
        }
    }

    /// A first look at the position.
    pub fn glance(&mut self, game: &Game<R>) -> Line<R> {
        self.search(game, None).0
    }

    /// The same without the `barred` move, and whether the tables prove its score.
    pub fn search(&mut self, game: &Game<R>, barred: Option<R::Move>) -> (Line<R>, bool) {
        self.think(game, self.nodes, barred)
    }

    /// Some moves and the best play after them, with the score of where they lead, and whether the
    /// tables prove it.
    pub fn following(&mut self, game: &Game<R>, moves: &[R::Move]) -> (Line<R>, bool) {
        let (rest, is_proved) = self.search(&after(game, moves.iter().copied()), None);
        let mut line = preceded_by_all(moves, rest);
        self.complete(game, &mut line, moves.len() + TRUSTED);
        // Those stay as they were given.
        line.moves[..moves.len()].copy_from_slice(moves);
        (line, is_proved)
    }

    /// The best line, played out, and whether the tables prove its score.
    pub fn best(&mut self, game: &Game<R>, times: u64) -> (Line<R>, bool) {
        let (mut line, is_proved) = self.think(game, self.nodes(times), None);
        self.complete(game, &mut line, TRUSTED + 1);
        (line, is_proved)
    }

    /// A closer look at the move and at its best rival.
    pub fn appraise(&mut self, before: &Juncture<R>, mv: R::Move) -> Appraisal<R> {
        let finding = |appraisal: &Appraisal<R>| Judge { before, appraisal }.full_finding();
        let mut appraisal = self.compare(before, mv, CLOSER_LOOK);
        let mut found = finding(&appraisal);
        if found.as_ref().is_some_and(|it| it.wants_a_closer_look()) {
            appraisal = self.compare(before, mv, CLOSEST_LOOK);
            found = finding(&appraisal);
        }
        let tempting = found.and_then(|found| found.tempting(before, &appraisal));
        appraisal.aside = tempting.map(|moves| {
            let rest = self.best(&after(&before.game, moves.iter().copied()), 1).0;
            preceded_by_all(&moves, rest)
        });
        appraisal
    }

    fn compare(&mut self, before: &Juncture<R>, mv: R::Move, times: u64) -> Appraisal<R> {
        let (game, nodes) = (&before.game, self.nodes(times));
        let (reply, played_is_proved) = self.think(&after(game, [mv]), nodes, None);
        let mut played = preceded(mv, reply);
        let (mut other, other_is_proved) = self.think(game, nodes, Some(mv));
        let grade = grade(&before.play_out(&played), &before.play_out(&other));
        if grade.is_some() {
            self.complete(game, &mut played, TRUSTED + 1);
            // That one stays as it was made.
            played.moves[0] = mv;
        }
        if grade > Some(Grade::Good) {
            self.complete(game, &mut other, TRUSTED);
        }
        Appraisal {
            played,
            other: Some(other),
            proved: [played_is_proved, other_is_proved],
            aside: None,
        }
    }

    fn nodes(&self, times: u64) -> u64 {
        self.nodes.saturating_mul(times)
    }

    /// The best line that does not begin with the `barred` move, and whether the tables prove its
    /// score. It has no moves if the game is over.
    fn think(&mut self, game: &Game<R>, nodes: u64, barred: Option<R::Move>) -> (Line<R>, bool) {
        let (position, tables) = (game.position(), &self.coach.tables);
        if let Some(outcome) = game.outcome() {
            let score = Value::at_end(outcome, position.turn()).into();
            return (Line { score, moves: Vec::new() }, false);
        }
        let only: Vec<R::Move> =
            position.legal_moves().into_iter().filter(|&mv| Some(mv) != barred).collect();
        let looked_up = |&mv: &R::Move| {
            let after = position.play(mv);
            let probed =
                |value: Value| preceded(mv, Line { score: value.into(), moves: Vec::new() });
            tables.probe(&after).map(probed).or_else(|| {
                // A capture or a pawn's move is the progress itself, however far off the next one is.
                let ruling = tables.ruling(&after)?;
                let zeroes = ruling.zeroing.is_some() && after.idle_plies() == 0;
                Some(Line { score: ruling.before(zeroes).into(), moves: vec![mv] })
            })
        };
        let known: Option<Vec<Line<R>>> = only.iter().map(looked_up).collect();
        let proved = known.and_then(|lines| lines.into_iter().rev().max_by_key(|line| line.score));
        let proved = proved.map(|mut line| {
            line.moves.extend(tables.best_line(&position.play(line.moves[0])));
            line
        });
        let is_proved = proved.is_some();
        let mut line = proved.unwrap_or_else(|| {
            let limits = Limits { only, stop: self.coach.stop.clone(), ..Limits::nodes(nodes) };
            let game = as_far_as_matters(game);
            let program = self.coach.program.as_ref().filter(|_| self.coach.goes_on());
            let asked = program.map(|program| program.search(&game, &limits, |_| {}));
            // After a failure, our own engine sees the look out, and nothing comes of it.
            let analysis = (asked
                .and_then(|it| it.map_err(|why| self.coach.failure.set(why)).ok()))
            .unwrap_or_else(|| self.engine.search(&game, &limits, |_| {}));
            Line { score: analysis.score, moves: analysis.line().to_vec() }
        });
        if !game.claims().is_empty() {
            // Either player may have the draw for the asking.
            line.score = Score::DRAW;
        }
        (line, is_proved)
    }

    /// Keeps the first plies of a line, and finds the best play from there until it is whole.
    fn complete(&mut self, game: &Game<R>, line: &mut Line<R>, mut trusted: usize) {
        let is_ending = game.position().men().len() <= MEN_OF_AN_ENDING;
        while trusted < if is_ending { WHOLE_LINE_OF_AN_ENDING } else { WHOLE_LINE } {
            // A forced end has been thought about all the way.
            if !line.score.is_decisive() {
                line.moves.truncate(trusted);
            }
            let end = after(game, line.moves.iter().copied());
            let (kept, more) =
                (line.moves.len(), self.think(&end, self.nodes / CONTINUATION_DIVISOR, None).0);
            if more.moves.is_empty() {
                break;
            }
            line.moves.extend(more.moves);
            trusted = if kept < CAREFUL_LINE { kept + TRUSTED } else { line.moves.len() };
        }
        promote_plainly(game.position(), &mut line.moves);
    }
}

/// The engine does not care what a pawn becomes if it is taken at once, but a reader would wonder.
fn promote_plainly<R: Coached>(start: &R, moves: &mut [R::Move]) {
    let mut position = *start;
    for ply in 0..moves.len().saturating_sub(1) {
        let (mv, reply) = (moves[ply], moves[ply + 1]);
        let is_taken = position.play(mv).path(reply).last() == position.path(mv).last();
        if is_taken && R::KIND == GameKind::Chess {
            let alike = position
                .legal_moves()
                .into_iter()
                .filter(|&other| position.path(other) == position.path(mv));
            let keeps_the_reply =
                |&other: &R::Move| position.play(other).legal_moves().contains(&reply);
            moves[ply] = alike
                .filter(keeps_the_reply)
                .max_by_key(|&other| position.haul(other))
                .unwrap_or(mv);
        }
        position = position.play(moves[ply]);
    }
}

/// The line that begins with `mv` and goes on with the adversary's `reply`.
pub(super) fn preceded<R: Rules>(mv: R::Move, reply: Line<R>) -> Line<R> {
    let score = match reply.score.plies() {
        Some(plies) if reply.score.is_win() => Score::loss_in(plies.unsigned_abs() + 1),
        Some(plies) => Score::win_in(plies.unsigned_abs() + 1),
        None => -reply.score,
    };
    Line { score, moves: [mv].into_iter().chain(reply.moves).collect() }
}

/// The line that begins with `moves` and goes on with the `rest`.
pub(super) fn preceded_by_all<R: Rules>(moves: &[R::Move], rest: Line<R>) -> Line<R> {
    moves.iter().rev().fold(rest, |line, &mv| preceded(mv, line))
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
