//! What the coach says during a puzzle, whose solution it has been told.

use fireside_engine::Score;
use fireside_game::{Game, GameKind, Notation};

use super::appraisal::Appraisal;
use super::judge::Judge;
use super::look::{CLOSER_LOOK, Look, preceded};
use super::reason::{Reason, Upshot};
use crate::evidence::{Juncture, after};
use crate::{Coach, Coached, Grade, Hint, Note, Step};

/// Another move is as good as the solution if it leaves such a share of the point, and hardly less
/// than the solution does.
const SURELY_WINS: f64 = 0.85;
const HARDLY_LESS: f64 = 0.03;
/// Short of that, a move that leaves this much is still the better side's game.
const STILL_AHEAD: f64 = 0.7;

/// The verdict on a move that is not the solution's. It does not give the solution away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Departure<R: Coached> {
    /// Whether it does all that the solution does.
    pub is_as_good: bool,
    /// The move, and what is wrong with it.
    pub text: String,
    /// The move, and as much of the reply as bears that out.
    pub steps: Vec<Step<R>>,
}

impl Coach {
    /// Help towards the first move of `solution`, which goes on from `game`.
    pub fn hint_towards<R: Coached>(
        &self,
        game: &Game<R>,
        solution: &[R::Move],
        notation: Notation,
    ) -> Option<Hint<R>> {
        let (line, is_proved) = Look::new(self).following(game, solution);
        Hint::new(&Juncture::now(game), &line, is_proved, notation)
    }

    /// What is to be said of `mv`, when the `solution` from `game` begins otherwise.
    pub fn departure<R: Coached>(
        &self,
        game: &Game<R>,
        mv: R::Move,
        solution: &[R::Move],
        notation: Notation,
    ) -> Departure<R> {
        let (before, mut look) = (Juncture::now(game), Look::new(self));
        let (right, right_is_proved) = look.following(game, solution);
        let (reply, is_proved) = look.best(&after(game, [mv]), CLOSER_LOOK);
        let played = preceded(mv, reply);
        let (name, score, wanted) = (game.now().write(mv, notation), played.score, right.score);
        let must_end = after(game, solution.iter().copied()).outcome().is_some() && wanted.is_win();
        let is_as_good = match must_end {
            true => score >= wanted,
            false => {
                score.chances(R::KIND) >= SURELY_WINS.max(wanted.chances(R::KIND) - HARDLY_LESS)
            }
        };
        let answer = played.moves.get(1).map(|&it| game.now().after(mv).write(it, notation));
        let steps =
            played.moves.iter().take(2).map(|&mv| Step { mv, shapes: Vec::new() }).collect();

        let proved = [is_proved, right_is_proved];
        let appraisal = Appraisal { played, other: Some(right), proved, aside: None };
        let finding = Judge { before: &before, appraisal: &appraisal }.full_finding();
        let fault = finding.filter(|it| !is_as_good && it.grade != Grade::Good);
        match fault.filter(|fault| stands_by_itself(&fault.reason)) {
            Some(fault) => {
                let note = Note::new(&before, &appraisal, &fault, notation);
                let text = format!("{name} {}.", note.reason.trim_end_matches('.'));
                Departure { is_as_good, text, steps: note.steps }
            }
            None if is_as_good => {
                Departure { is_as_good, text: format!("{name} is as good."), steps }
            }
            None => {
                let text = falls_short(&name, answer, [score, wanted], must_end, R::KIND);
                Departure { is_as_good, text, steps }
            }
        }
    }
}

/// Whether it tells of what the move itself brings about, and so not of the solution.
fn stands_by_itself(reason: &Reason) -> bool {
    !reason.is_missed && reason.upshot != Upshot::Positional
}

/// Of a move that loses nothing by itself, but lets the chance go.
fn falls_short(
    name: &str,
    answer: Option<String>,
    [score, wanted]: [Score; 2],
    must_end: bool,
    game: GameKind,
) -> String {
    let end = if game == GameKind::Chess { "mate" } else { "win" };
    let standing = match score.chances(game) {
        _ if score.is_win() && must_end => {
            return format!("{name} wins too, but there is a quicker {end}.");
        }
        _ if score >= wanted => return format!("{name} is not the move that the puzzle asks for."),
        STILL_AHEAD.. => "you are still ahead, but there was more to be had",
        _ if must_end => &format!("the {end} has gone"),
        _ if wanted.chances(game) >= STILL_AHEAD => "the chance has gone",
        _ => "you stand worse than you need",
    };
    match answer {
        Some(answer) => format!("{name} is answered by {answer}, and {standing}."),
        None => format!("{name} ends the game in a draw."),
    }
}
