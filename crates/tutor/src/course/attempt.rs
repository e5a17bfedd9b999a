//! A learner at one step of a lesson.

use fireside_game::{Cell, Figure, Game, Notation, Placed, Side};
use fireside_tables::{Tables, Wanted};

use super::cells::{cell, cells, cells_under, starting_men};
use super::lesson::Task;
use super::prose::{Renderer, read_line};
use super::{Grade, Prose, Solution, Step, Subject, Verdict};

/// The kind of answer that is wanted next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Asks {
    /// None: this is a page to read, or the exercise is solved.
    Nothing,
    /// One of these, by its number from 1 or by its words.
    Choice(Vec<Prose>),
    /// The name of the marked square, in that notation.
    Name(Notation),
    /// One square.
    Square,
    /// Some squares, all in one answer.
    Squares,
    /// The squares on which these men belong.
    Places(MenToPlace),
    /// A move.
    Move,
}

/// All the men of one side and kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MenToPlace {
    /// Whose they are.
    pub side: Side,
    /// What they are.
    pub figure: Figure,
    /// How many there are.
    pub count: usize,
}

impl MenToPlace {
    /// "White's queen", "Black's rooks".
    pub fn name(self) -> String {
        match (self.figure, self.count) {
            (figure, 1) => format!("{}'s {}", self.side, figure.name()),
            (Figure::Man, _) => format!("{}'s men", self.side),
            (figure, _) => format!("{}'s {}s", self.side, figure.name()),
        }
    }
}

/// A step, and how far the learner has got with it.
///
/// The methods that judge moves take the endgame tables, of which
/// [`tables_wanted`](Self::tables_wanted) should be on hand.
#[derive(Clone, Debug)]
pub struct Attempt<R: Subject> {
    pub(super) step: &'static Step,
    pub(super) renderer: Renderer<R>,
    /// The play so far, unless the board is only a diagram.
    pub(super) game: Option<Game<R>>,
    /// Which of the step's positions it began from.
    pub(super) start: usize,
    /// How many of the game's moves came before the learner's first.
    pub(super) given: usize,
    /// In setting up, the kinds of men that have been placed.
    pub(super) placed: usize,
    solved: bool,
}

impl<R: Subject> Attempt<R> {
    /// The beginning of a step of this game's course.
    pub fn new(step: &'static Step, notation: Notation) -> Self {
        Attempt::from_start(step, 0, notation)
    }

    /// The same from another of its positions, which are counted round and round.
    pub fn from_start(step: &'static Step, start: usize, notation: Notation) -> Self {
        let start = start % step.start_count();
        let fen = start.checked_sub(1).map_or(&step.fen, |other| &step.starts[other]);
        let position = if fen == "start" { Some(R::start()) } else { R::from_fen(fen).ok() };
        let game = position.and_then(|it| it.in_variant(step.variant)).map(|position| {
            let mut game = Game::new(position);
            read_line(*game.now(), &step.after).into_iter().for_each(|mv| game.play(mv));
            game
        });
        let moments = game.as_ref().map(|game| [*game.start(), *game.now()]);
        Attempt {
            step,
            renderer: Renderer { moments, side: step.side, notation },
            given: game.as_ref().map_or(0, |game| game.history().len()),
            game,
            start,
            placed: 0,
            solved: false,
        }
    }

    /// Goes back to the beginning of the step.
    pub fn restart(&mut self) {
        *self = Attempt::from_start(self.step, self.start, self.renderer.notation);
    }

    /// The page's text, or the exercise's question.
    pub fn text(&self) -> Prose {
        self.renderer.render(&self.step.text)
    }

    /// The idea of the exercise.
    pub fn hint(&self) -> Prose {
        self.renderer.render(&self.step.hint)
    }

    /// The side that sits at the bottom of the board, and from which squares are named.
    pub fn bottom(&self) -> Side {
        self.step.side
    }

    /// The play so far, unless the board is a diagram that no game could be played from.
    pub fn in_play(&self) -> Option<&Game<R>> {
        self.game.as_ref().filter(|_| !matches!(self.step.task, Some(Task::SetUp)))
    }

    /// The men on the board.
    pub fn men(&self) -> Vec<Placed> {
        match self.in_play() {
            Some(game) => game.position().men(),
            None if self.game.is_some() => self.placings().concat(),
            None if self.step.fen == "empty" => Vec::new(),
            None => R::diagram(&self.step.fen).expect("a lesson's diagram"),
        }
    }

    pub(super) fn placings(&self) -> Vec<Vec<Placed>> {
        starting_men::<R>().into_iter().take(self.placed).collect()
    }

    /// The squares that the text points at, for as long as no man has moved.
    pub fn marked(&self) -> Vec<Cell> {
        match &self.step.task {
            Some(Task::Name(naming)) => vec![cell::<R>(&naming.square)],
            _ if self.plies() > 0 => Vec::new(),
            _ => cells::<R>(&self.step.mark),
        }
    }

    /// The kind of answer that is wanted next.
    pub fn asks(&self) -> Asks {
        match self.task() {
            None => Asks::Nothing,
            Some(Task::Choose { .. } | Task::Castle(_)) => {
                Asks::Choice(self.choices().into_iter().map(|choice| choice.words).collect())
            }
            Some(Task::Name(naming)) => Asks::Name(naming.notation),
            Some(Task::Mark(target)) => self.squares_asked(target),
            Some(Task::SetUp) => {
                let men = self.next_to_place();
                Asks::Places(MenToPlace {
                    side: men[0].side,
                    figure: men[0].figure,
                    count: men.len(),
                })
            }
            Some(Task::Follow(_) | Task::Find(_) | Task::Win(_) | Task::Hold(_)) => Asks::Move,
        }
    }

    /// The endgame tables that the exercise is judged by.
    pub fn tables_wanted(&self) -> Wanted {
        match self.step.task {
            Some(Task::Win(_) | Task::Hold(_)) => self.game().start().position().tables_wanted(),
            _ => Wanted::default(),
        }
    }

    /// How an exercise of several moves stands, in a sentence.
    pub fn standing(&self, tables: &Tables) -> Option<String> {
        match self.task()? {
            Task::Follow(line) => self.still_to_play(line),
            Task::Win(goal) => self.distance_to(*goal, tables),
            Task::Hold(moves) => self.time_held(*moves),
            _ => None,
        }
    }

    /// Judges an answer. A right move is played, and so is the reply to it.
    pub fn answer(&mut self, text: &str, tables: &Tables) -> Verdict {
        let judged = match self.task() {
            None => Err("There is nothing to answer here".into()),
            Some(Task::Choose { .. } | Task::Castle(_)) => self.judge_choice(text),
            Some(Task::Name(naming)) => self.judge_name(naming, text),
            Some(Task::Mark(target)) => self.judge_marks(target, text),
            Some(Task::SetUp) => self.judge_placing(text),
            Some(Task::Follow(line)) => self.read(text).map(|mv| self.judge_reading(line, mv)),
            Some(Task::Find(wanted)) => self.read(text).map(|mv| self.judge_find(wanted, mv)),
            Some(Task::Win(goal)) => self.read(text).map(|mv| self.judge_win(*goal, mv, tables)),
            Some(Task::Hold(n)) => self.read(text).map(|mv| self.judge_hold(*n, mv, tables)),
        };
        let mut verdict = judged.unwrap_or_else(|why| Verdict::new(Grade::Unclear, why + "."));
        if verdict.grade == Grade::Solved {
            self.solved = true;
            verdict.prose = verdict.prose.then(self.renderer.render(&self.step.praise));
        }
        verdict
    }

    /// A right answer to what is asked now.
    pub fn solution(&self, tables: &Tables) -> Option<Solution> {
        Some(match self.task()? {
            Task::Choose { .. } | Task::Castle(_) => self.right_choice(),
            Task::Name(naming) => Solution { text: naming.name::<R>(), paths: Vec::new() },
            Task::Mark(target) => self.listed(&self.cells_of(target)),
            Task::SetUp => self.listed(&cells_under(&self.next_to_place())),
            Task::Follow(line) => self.written(self.printed_line(line)[self.plies()]),
            Task::Find(wanted) => self.written(self.answers(wanted)[0]),
            Task::Win(goal) => self.written(self.best_move(Some(*goal), tables)?),
            Task::Hold(_) => self.written(self.best_move(None, tables)?),
        })
    }

    fn task(&self) -> Option<&'static Task> {
        self.step.task.as_ref().filter(|_| !self.solved)
    }

    /// The plies that have been played since the exercise began.
    pub(super) fn plies(&self) -> usize {
        self.game.as_ref().map_or(0, |game| game.history().len() - self.given)
    }
}
