//! Exercises that are played out: winning against the best defence, and holding a draw.
//!
//! No line is stored. Every move is weighed afresh, so any that keeps the result is accepted.

use std::cmp::Reverse;

use fireside_game::{Game, GameKind, Outcome, Status, words};
use fireside_tables::{Tables, Value};

use super::lesson::{Goal, StageEnd};
use super::{Attempt, Grade, Subject, Verdict};

/// What a learner's move is worth to the learner, and the best reply to it.
struct Weighed<R: Subject> {
    /// `None` if no win is forced within reach, and nothing more is known.
    value: Option<Value>,
    reply: Option<R::Move>,
}

impl<R: Subject> Weighed<R> {
    /// The learner's moves to the win, this one included.
    fn moves_to_win(&self) -> Option<u32> {
        moves_to_win(self.value)
    }
}

fn moves_to_win(value: Option<Value>) -> Option<u32> {
    match value? {
        Value::Win(plies) => Some(plies.div_ceil(2)),
        _ => None,
    }
}

/// The value for the side to move, given so many `moves` to win in.
fn value_of<R: Subject>(position: &R, moves: Option<u32>, tables: &Tables) -> Option<Value> {
    match position.status().outcome(position.turn()) {
        Some(outcome) => Some(Value::at_end(outcome, position.turn())),
        None => position.tabled(tables).or_else(|| position.proved(moves, tables)),
    }
}

fn in_moves(moves: u32) -> String {
    words::count(moves as usize, "move")
}

impl<R: Subject> Attempt<R> {
    fn moves_made(&self) -> usize {
        self.plies().div_ceil(2)
    }

    fn moves_left(&self, goal: Goal) -> Option<u32> {
        goal.moves.map(|moves| moves.saturating_sub(self.moves_made() as u32))
    }

    fn weigh(&self, mv: R::Move, moves_left: Option<u32>, tables: &Tables) -> Weighed<R> {
        let after = self.game().position().play(mv);
        if after.status() != Status::Playing {
            return Weighed {
                value: value_of(&after, None, tables).map(Value::before),
                reply: None,
            };
        }
        // Of equal replies, a capture is the one that a learner understands best.
        let mut replies = after.legal_moves().to_vec();
        replies
            .sort_by_key(|&reply| Reverse(after.taken(reply).iter().map(|man| man.figure).max()));
        let moves_left = moves_left.map(|moves| moves.saturating_sub(1));
        let is_contest = self.game().position().is_contest(tables);
        let weighed = replies.into_iter().map(|reply| {
            let end = after.play(reply);
            let value = match value_of(&end, moves_left, tables) {
                // The contest is decided, however long the rest of the game may take.
                Some(Value::Win(_)) if is_contest && !end.is_contest(tables) => Some(Value::Win(0)),
                value => value,
            };
            Weighed { value: value.map(|it| it.before().before()), reply: Some(reply) }
        });
        let worst = weighed.min_by_key(|weighed| weighed.value.unwrap_or(Value::Draw));
        worst.expect("a game that goes on has a move")
    }

    /// The quickest way to win, or else a move that holds.
    pub(super) fn best_move(&self, goal: Option<Goal>, tables: &Tables) -> Option<R::Move> {
        let moves_left = goal.and_then(|goal| self.moves_left(goal));
        let value = |&mv: &R::Move| self.weigh(mv, moves_left, tables).value.unwrap_or(Value::Draw);
        self.game().position().legal_moves().into_iter().min_by_key(|mv| Reverse(value(mv)))
    }

    /// The moves in which the game is won by best play, if the tables know.
    fn shortest_win(&self, tables: &Tables) -> Option<u32> {
        moves_to_win(self.game().position().tabled(tables))
    }

    pub(super) fn distance_to(&self, goal: Goal, tables: &Tables) -> Option<String> {
        if let Some(left) = self.moves_left(goal) {
            return (goal.moves > Some(1)).then(|| format!("You have {} left.", in_moves(left)));
        }
        let to_win = || self.shortest_win(tables);
        Some(match goal.until {
            Some(StageEnd::Key) => return None,
            Some(StageEnd::Within(rest)) => {
                format!(
                    "With best play this stage ends in {}.",
                    in_moves(to_win()?.saturating_sub(rest))
                )
            }
            _ if self.game().position().is_contest(tables) => {
                format!(
                    "With best play the pawn queens, or the rook is won, in {}.",
                    in_moves(to_win()?)
                )
            }
            _ => format!("With best play the game is won in {}.", in_moves(to_win()?)),
        })
    }

    pub(super) fn time_held(&self, moves: usize) -> Option<String> {
        (moves > 1).then(|| format!("You have made {} of {moves} sound moves.", self.moves_made()))
    }

    pub(super) fn judge_win(&mut self, goal: Goal, mv: R::Move, tables: &Tables) -> Verdict {
        let moves_left = self.moves_left(goal);
        let weighed = self.weigh(mv, moves_left, tables);
        let in_time = |needed: &u32| moves_left.is_none_or(|left| *needed <= left);
        let Some(needed) = weighed.moves_to_win().filter(in_time) else {
            let verdict = self.refuted(
                mv,
                weighed.reply,
                self.fault(mv, &weighed, moves_left, tables).into(),
            );
            // Beyond the tables a slow win may escape the proof, so the move is not held to be wrong.
            let is_known = weighed.value.is_some() || moves_left.is_some();
            return if is_known { verdict } else { Verdict { grade: Grade::Unclear, ..verdict } };
        };
        let before = *self.game().position();
        let fastest = self.shortest_win(tables).unwrap_or(needed);
        self.play(mv);
        let reached = match goal.until {
            None => false,
            Some(StageEnd::Key) => true,
            Some(StageEnd::Capture) => !before.taken(mv).is_empty(),
            Some(StageEnd::Promotion) => {
                promotes(&before, mv) || before.is_contest(tables) && !before.taken(mv).is_empty()
            }
            Some(StageEnd::Within(rest)) => needed - 1 <= rest,
        };
        let Some(reply) = weighed.reply.filter(|_| !reached) else { return Verdict::solved() };
        let answered = self.reply(reply);
        // The losing game is won on the other side's move.
        if self.game().outcome() == Some(Outcome::Win(before.turn())) {
            let end = self.game().status().describe(self.game().position().turn());
            return Verdict::new(Grade::Solved, format!("{answered} {end}."));
        }
        if let Some(claim) = self.game().claims().first() {
            self.restart();
            let why = format!("{answered} That is a draw, for {}. Start again.", claim.reason());
            return Verdict::new(Grade::Wrong, why);
        }
        let pace = match needed.saturating_sub(fastest) {
            0 => "Good.".into(),
            lost => format!("That still wins, though it takes {} longer.", in_moves(lost)),
        };
        Verdict::new(Grade::Sound, format!("{pace} {answered}"))
    }

    pub(super) fn judge_hold(&mut self, moves: usize, mv: R::Move, tables: &Tables) -> Verdict {
        let weighed = self.weigh(mv, None, tables);
        if weighed.value < Some(Value::Draw) {
            return self.refuted(mv, weighed.reply, self.fault(mv, &weighed, None, tables).into());
        }
        self.play(mv);
        let attack = most_awkward(self.game(), tables).filter(|_| self.moves_made() < moves);
        let Some(attack) = attack else { return Verdict::solved() };
        let answered = self.reply(attack);
        match self.game().status() {
            Status::Playing => Verdict::new(Grade::Sound, format!("That holds. {answered}")),
            end => {
                let end = end.describe(self.game().position().turn());
                Verdict::new(Grade::Solved, format!("{answered} {end}."))
            }
        }
    }

    /// Plays the other side's move, and says what it was.
    fn reply(&mut self, mv: R::Move) -> String {
        let said = format!("{} answers {}.", self.game().position().turn(), self.write(mv));
        self.play(mv);
        said
    }

    fn fault(
        &self,
        mv: R::Move,
        weighed: &Weighed<R>,
        moves_left: Option<u32>,
        tables: &Tables,
    ) -> String {
        let (text, after) = (self.write(mv), self.trying(mv));
        let adversary = after.position().turn();
        let Some(reply) = weighed.reply else {
            return match after.status() {
                Status::Stalemate => format!("{text} gives stalemate, which is only a draw."),
                Status::BlockedWins | Status::NoMenWins => {
                    format!("{text} loses: {adversary} is left with no move.")
                }
                _ => format!("{text} only draws, for it leaves nothing to mate with."),
            };
        };
        let reply = after.now().write(reply, self.renderer.notation);
        let win = if R::KIND == GameKind::Chess { "mate" } else { "win" };
        match (weighed.value, moves_left) {
            (Some(Value::Loss(_)), _) if self.game().position().is_contest(tables) => {
                format!("{text} loses, after {reply}.")
            }
            (Some(Value::Loss(plies)), _) => {
                let is_exact = after.position().tabled(tables).is_some();
                let (moves, bound) = (in_moves(plies / 2), if is_exact { "in" } else { "within" });
                format!("{text} loses, after {reply}: {adversary} wins {bound} {moves}.")
            }
            (Some(Value::Draw), _) => format!("{text} only draws, after {reply}."),
            (_, Some(1)) => format!("{text} does not {win} at once: {adversary} can play {reply}."),
            (_, Some(left)) => {
                format!("{text} does not {win} in {}: {adversary} answers {reply}.", in_moves(left))
            }
            (_, None) => format!(
                "After {text} and {reply} no win can be proved. Look for something more forcing."
            ),
        }
    }
}

fn promotes<R: Subject>(before: &R, mv: R::Move) -> bool {
    let path = before.path(mv);
    let figure_on = |position: &R, cell| {
        position.men().into_iter().find(|man| Some(&man.cell) == cell).map(|man| man.figure)
    };
    figure_on(before, path.first()) != figure_on(&before.play(mv), path.last())
}

/// In a drawn ending all sound moves are equal to the tables. This is the one that leaves the
/// defender most ways to go wrong, among those that have been tried least. It loses no man, now or
/// on the next move, if it can help it, for the defence that is being practised would end there.
fn most_awkward<R: Subject>(game: &Game<R>, tables: &Tables) -> Option<R::Move> {
    let position = game.position();
    let merit = |&mv: &R::Move| {
        let after = position.play(mv);
        let value = value_of(&after, None, tables).map(Value::before);
        let answers = after.legal_moves();
        let loses =
            |&&answer: &&R::Move| value_of(&after.play(answer), None, tables) > Some(Value::Draw);
        let traps = 100 * answers.iter().filter(loses).count() / answers.len().max(1);
        let seen = game.history().iter().filter(|(past, _)| past.position().key() == after.key());
        let can_go_on = |&answer: &R::Move| {
            let next = after.play(answer);
            loses(&&answer) || next.legal_moves().iter().any(|&mv| offers_nothing(&next.play(mv)))
        };
        let keeps_men = (offers_nothing(&after), answers.iter().all(can_go_on));
        (value, !answers.is_empty(), keeps_men, Reverse(seen.count()), traps)
    };
    position.legal_moves().into_iter().filter(|_| game.outcome().is_none()).max_by_key(merit)
}

/// Whether the side to move has nothing to take.
fn offers_nothing<R: Subject>(position: &R) -> bool {
    position.legal_moves().iter().all(|&mv| position.taken(mv).is_empty())
}
