//! A solver at one puzzle.

use fireside_game::{Game, Notation, Rules, Side};
use fireside_library::KeptPuzzle;
use fireside_tutor::course::Grade;
use fireside_tutor::puzzle::{Puzzle, wins_at_once};
use fireside_tutor::{Coached, Recall};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::standing::ThemeLink;
use crate::app::App;
use crate::clock::now;
use crate::coach::NoteStep;
use crate::error::{Error, Result};
use crate::games::Deleted;
use crate::id::Id;
use crate::job::Job;
use crate::scene::{Scene, Square};

/// How far the solver has come, as the last reply gave it.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Try {
    /// How many moves of the solution have been made.
    pub plies: usize,
    /// Whether a hint has been given.
    pub helped: bool,
    /// Whether it is part of a run against the clock, which is not rated and has no coach.
    pub timed: bool,
    /// Whether this was asked before, so that nothing is to be recorded.
    pub repeated: bool,
}

#[derive(Clone, Copy)]
pub enum Deed<'a> {
    Look,
    Move(&'a str),
    /// To be given that step of the hint, from 1. The last names the move, and counts as a miss.
    Hint(usize),
    /// To be shown the rest, which counts as a miss.
    GiveUp,
}

#[derive(Serialize, TS)]
pub struct PuzzleView {
    pub id: String,
    pub scene: Scene,
    pub solver: Id<Side>,
    pub plies: usize,
    /// What is asked.
    pub task: String,
    pub verdict: Option<PuzzleVerdict>,
    pub hint: Option<PuzzleHint>,
    /// The solver's rating, if this has changed it.
    pub rated: Option<RatingChange>,
    /// Once it is over.
    pub about: Option<About>,
}

#[derive(Serialize, TS)]
pub struct PuzzleVerdict {
    pub grade: Id<Grade>,
    pub text: String,
    /// A wrong move, and what follows it.
    steps: Vec<NoteStep>,
}

#[derive(Serialize, TS)]
pub struct PuzzleHint {
    pub text: String,
    /// The man, or the way of his move.
    pub path: Vec<Square>,
    pub is_last: bool,
}

#[derive(Clone, Copy, Serialize, TS)]
pub struct RatingChange {
    pub rating: u16,
    pub change: i32,
}

#[derive(Serialize, TS)]
pub struct About {
    /// With its numbers.
    pub solution: String,
    steps: Vec<NoteStep>,
    fen: String,
    pub rating: u16,
    pub source: String,
    pub themes: Vec<ThemeLink>,
    /// Whether it is of the library, and not of the stock.
    pub removable: bool,
}

/// A puzzle that is being solved.
struct Solving<R: Rules> {
    kept: KeptPuzzle,
    start: Game<R>,
    solution: Vec<R::Move>,
    game: Game<R>,
    notation: Notation,
}

impl App {
    /// Does something at a puzzle, and gives it as it then stands.
    pub fn try_puzzle(&self, id: &str, attempt: &Try, deed: Deed, job: &Job) -> Result<PuzzleView> {
        let kept =
            self.find_puzzle(id)?.ok_or_else(|| Error::missing("There is no such puzzle"))?;
        for_game!(kept.puzzle.game, R => {
            self.act_at_puzzle(Solving::<R>::at(kept, attempt.plies, self.notation())?, attempt, deed, job)
        })
    }

    pub fn remove_puzzle(&self, id: &str) -> Result<Deleted> {
        Ok(Deleted { deleted: self.library.remove_puzzle(id)? })
    }

    fn act_at_puzzle<R: Coached>(
        &self,
        mut solving: Solving<R>,
        attempt: &Try,
        deed: Deed,
        job: &Job,
    ) -> Result<PuzzleView> {
        let (mut verdict, mut hint) = (None, None);
        let (recall, is_over) = match deed {
            Deed::Look => (None, false),
            Deed::Move(text) => {
                let given = self.judge_move(&mut solving, text, attempt.timed, job)?;
                match *verdict.insert(given).grade {
                    Grade::Solved if attempt.helped => (Some(Recall::Helped), true),
                    Grade::Solved => (Some(Recall::Solved), true),
                    grade => ((grade == Grade::Wrong).then_some(Recall::Missed), false),
                }
            }
            Deed::Hint(step) => {
                let given = hint.insert(self.puzzle_hint(&solving, step, job)?);
                (given.is_last.then_some(Recall::Missed), false)
            }
            Deed::GiveUp => {
                solving.rest().to_vec().into_iter().for_each(|mv| solving.game.play(mv));
                (Some(Recall::Missed), true)
            }
        };
        job.check()?;
        let record = |recall| self.record_try(&solving.kept, recall, attempt.timed, job);
        let rated = recall.filter(|_| !attempt.repeated).and_then(record);
        let about = is_over.then(|| self.about(&solving)).transpose()?;
        Ok(PuzzleView { verdict, hint, rated, about, ..solving.view(is_over) })
    }

    fn judge_move<R: Coached>(
        &self,
        solving: &mut Solving<R>,
        text: &str,
        is_timed: bool,
        job: &Job,
    ) -> Result<PuzzleVerdict> {
        let (before, notation) = (solving.game.clone(), solving.notation);
        let (mv, rest) = (before.read(text, notation)?, solving.rest().to_vec());
        let name = before.now().write(mv, notation);
        let is_accepted = before.history().is_empty()
            && solving.kept.puzzle.also.contains(&before.position().move_id(mv));
        let (grade, text, steps) = match rest[..] {
            _ if wins_at_once(&before, mv) => (Grade::Solved, format!("{name} wins."), Vec::new()),
            [right, reply, ..] if mv == right => {
                let reply = before.now().after(mv).write(reply, notation);
                (Grade::Sound, format!("{name} is answered by {reply}."), Vec::new())
            }
            _ if mv == rest[0] || is_accepted => {
                (Grade::Solved, format!("{name} is the move."), Vec::new())
            }
            _ if is_timed => (Grade::Wrong, format!("{name} is not the move."), Vec::new()),
            _ => {
                let departure = self.coach(&before, job).departure(&before, mv, &rest, notation);
                let grade = if departure.is_as_good { Grade::Solved } else { Grade::Wrong };
                (grade, departure.text, NoteStep::along(before.now(), &departure.steps))
            }
        };
        match grade {
            Grade::Sound => rest[..2].iter().for_each(|&mv| solving.game.play(mv)),
            Grade::Solved => solving.game.play(mv),
            Grade::Wrong | Grade::Unclear => {}
        }
        Ok(PuzzleVerdict { grade: Id(grade), text, steps })
    }

    fn puzzle_hint<R: Coached>(
        &self,
        solving: &Solving<R>,
        step: usize,
        job: &Job,
    ) -> Result<PuzzleHint> {
        let Solving { game, notation, .. } = solving;
        let hint = self.coach(game, job).hint_towards(game, solving.rest(), *notation);
        let hint = hint.ok_or_else(|| Error::refused("There is no hint to give"))?;
        let step = step.clamp(1, hint.steps.len());
        let paths = [Vec::new(), vec![hint.cell], game.position().path(hint.mv)];
        Ok(PuzzleHint {
            text: hint.steps[step - 1].clone(),
            path: Square::all::<R>(paths[step - 1].clone()),
            is_last: step == hint.steps.len(),
        })
    }

    /// The puzzle matters more than the record of it. One's own mistakes have been seen, so are not rated.
    fn record_try(
        &self,
        kept: &KeptPuzzle,
        recall: Recall,
        is_timed: bool,
        job: &Job,
    ) -> Option<RatingChange> {
        let recorded =
            self.library.record_attempt(&kept.puzzle, recall, !is_timed && !kept.is_mistake, now());
        let recorded = recorded
            .inspect_err(|why| job.warn(format_args!("your practice is not being kept: {why}")));
        let [before, rating] = recorded.ok()??.map(|rating| rating.points());
        Some(RatingChange { rating, change: i32::from(rating) - i32::from(before) })
    }

    fn about<R: Rules>(
        &self,
        Solving { kept, start, solution, notation, .. }: &Solving<R>,
    ) -> Result<About> {
        let Puzzle { id, fen, themes, rating, source, .. } = kept.puzzle.clone();
        let steps: Vec<_> =
            solution.iter().map(|&mv| fireside_tutor::Step { mv, shapes: Vec::new() }).collect();
        Ok(About {
            solution: start.now().write_line(solution.iter().copied(), *notation),
            steps: NoteStep::along(start.now(), &steps),
            fen,
            rating,
            source,
            themes: themes.into_iter().map(|theme| ThemeLink::of(R::KIND, theme)).collect(),
            removable: self.library.puzzle(&id)?.is_some(),
        })
    }
}

impl<R: Rules> Solving<R> {
    fn at(kept: KeptPuzzle, plies: usize, notation: Notation) -> Result<Self> {
        let (start, solution) = kept.puzzle.set_up::<R>()?;
        if plies >= solution.len() || !plies.is_multiple_of(2) {
            return Err(Error::refused("The puzzle cannot have gone that way"));
        }
        let mut game = start.clone();
        solution[..plies].iter().for_each(|&mv| game.play(mv));
        Ok(Solving { kept, start, solution, game, notation })
    }

    fn rest(&self) -> &[R::Move] {
        &self.solution[self.game.history().len()..]
    }

    fn view(&self, is_over: bool) -> PuzzleView {
        let (solver, plies) = (self.start.position().turn(), self.game.history().len());
        let mut scene =
            if is_over { Scene::allowing(&self.game, []) } else { Scene::of(&self.game) };
        if plies == 0 {
            let cells =
                self.kept.puzzle.last.iter().flat_map(|name| R::read_square(name, Side::White));
            scene.last = Square::all::<R>(cells);
        }
        let task = match (plies, self.kept.is_mistake) {
            (0, true) => "You went wrong here: find the better move.",
            (0, false) => "Find the best move.",
            _ => "Go on.",
        };
        PuzzleView {
            id: self.kept.puzzle.id.clone(),
            scene,
            solver: Id(solver),
            plies,
            task: format!("{solver} to move. {task}"),
            verdict: None,
            hint: None,
            rated: None,
            about: None,
        }
    }
}
