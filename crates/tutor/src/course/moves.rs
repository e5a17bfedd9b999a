//! Exercises whose right moves are listed: following a printed line, and finding a move.

use fireside_engine::{Engine, Limits};
use fireside_game::{Game, GameKind, Moment};

use super::lesson::WantedMove;
use super::prose::{read_line, read_move};
use super::{Attempt, Grade, Prose, Solution, Span, Subject, Verdict, taught};
use crate::Term;

/// Enough for the engine to see what is wrong with a learner's move, and too few to wait for.
const NODES_TO_REFUTE: u64 = 30_000;

/// A move is unsound if it is so many centipawns worse than the best.
fn clearly_worse(kind: GameKind) -> i32 {
    match kind {
        GameKind::Chess => 150,
        GameKind::Draughts => 60,
    }
}

impl<R: Subject> Attempt<R> {
    /// The game of an exercise that is answered with moves.
    pub(super) fn game(&self) -> &Game<R> {
        self.game.as_ref().expect("an exercise with moves has a position")
    }

    pub(super) fn play(&mut self, mv: R::Move) {
        self.game.iter_mut().for_each(|game| game.play(mv));
    }

    /// The game as it would be after `mv`.
    pub(super) fn trying(&self, mv: R::Move) -> Game<R> {
        let mut game = self.game().clone();
        game.play(mv);
        game
    }

    pub(super) fn read(&self, text: &str) -> Result<R::Move, String> {
        let read = self.game().read(text, self.renderer.notation);
        read.map_err(|refusal| taught::law(&refusal, &self.step.untaught))
    }

    pub(super) fn write(&self, mv: R::Move) -> String {
        self.game().now().write(mv, self.renderer.notation)
    }

    pub(super) fn written(&self, mv: R::Move) -> Solution {
        Solution { text: self.write(mv), paths: vec![self.game().position().path(mv)] }
    }

    /// The verdict on a wrong move, which points at it and at the `reply` that refutes it.
    pub(super) fn refuted(&self, mv: R::Move, reply: Option<R::Move>, why: Prose) -> Verdict {
        let line = self.game().now().along([mv].into_iter().chain(reply));
        Verdict::new(Grade::Wrong, why).pointing_at(line.map(|(now, mv)| now.position().path(mv)))
    }

    pub(super) fn printed_line(&self, line: &str) -> Vec<R::Move> {
        let [_, shown] = self.renderer.moments.expect("a position for the line");
        read_line(shown, line)
    }

    /// The rest of a line that has been begun, for the question may have scrolled away.
    pub(super) fn still_to_play(&self, line: &str) -> Option<String> {
        let rest = self.printed_line(line).split_off(self.plies());
        let rest = self.renderer.moves(*self.game().now(), rest);
        let rest: String = rest.iter().map(Span::text).collect();
        (self.plies() > 0).then(|| format!("Still to play: {rest}."))
    }

    pub(super) fn judge_reading(&mut self, line: &str, mv: R::Move) -> Verdict {
        let line = self.printed_line(line);
        let printed = line[self.plies()];
        if mv != printed {
            let why =
                format!("You played {}, but the line has {}.", self.write(mv), self.write(printed));
            return self.refuted(mv, None, why.into());
        }
        self.play(mv);
        let grade = if self.plies() < line.len() { Grade::Sound } else { Grade::Solved };
        Verdict::new(grade, Prose::default())
    }

    pub(super) fn answers(&self, wanted: &WantedMove) -> Vec<R::Move> {
        wanted.answers.split_whitespace().map(|text| read_move(self.game().now(), text)).collect()
    }

    pub(super) fn judge_find(&mut self, wanted: &WantedMove, mv: R::Move) -> Verdict {
        if self.answers(wanted).contains(&mv) {
            self.play(mv);
            return Verdict::solved();
        }
        let (after, notation) = (self.trying(mv), self.renderer.notation);
        let mut why = Prose::from(self.write(mv)).then(self.renderer.render(&wanted.miss));
        // One kind of check is easily taken for another, so say which this was.
        let kinds = [Term::DirectCheck, Term::DiscoveredCheck, Term::DoubleCheck];
        if kinds.iter().any(|kind| wanted.when.term.as_deref() == Some(kind.id())) {
            let remarks = R::move_remarks(&after, notation);
            let check = remarks.into_iter().find(|remark| kinds.contains(&remark.term));
            why = why.then(check.map_or("It is no check at all.".into(), |it| it.text).into());
        }
        let replies = self.punishment(wanted, &after);
        if !replies.is_empty() {
            let write = |(now, mv): (Moment<R>, _)| now.write(mv, notation);
            let replies: Vec<_> = after.now().along(replies.iter().copied()).map(write).collect();
            why = why.then(format!("There would follow {}.", replies.join(", ")).into());
        }
        self.refuted(mv, replies.first().copied(), why)
    }

    /// The best reply to the last move of `after` and the captures that follow it, if the task
    /// is for a strong move and this one was clearly worse.
    fn punishment(&self, wanted: &WantedMove, after: &Game<R>) -> Vec<R::Move> {
        if !(wanted.when.sound || wanted.when.lead.is_some() || wanted.when.avoids.is_some()) {
            return Vec::new();
        }
        // What a learner can be shown is a loss of material, so that is all that the engine weighs.
        let limits = Limits::nodes(NODES_TO_REFUTE);
        let search = |game| Engine::new().with_network(None).search(game, &limits, |_| {});
        let after_right = self.trying(self.answers(wanted)[0]);
        let (wrong, right) = (search(after), search(&after_right));
        let is_worse = match wrong.score.centipawns().zip(right.score.centipawns()) {
            Some((wrong, right)) => wrong - right >= clearly_worse(R::KIND),
            None => wrong.score > right.score,
        };
        let line = after.now().along(wrong.line().iter().copied()).enumerate();
        line.take_while(|(ply, (now, mv))| {
            is_worse && (*ply == 0 || !now.position().taken(*mv).is_empty())
        })
        .map(|(_, (_, mv))| mv)
        .collect()
    }
}
