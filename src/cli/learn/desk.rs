//! The dialogue at each step of a lesson.

use std::io::{self, IsTerminal, Write};
use std::sync::Arc;

use anyhow::Result;
use fireside_game::{Cell, GameKind};
use fireside_tables::Tables;
use fireside_tutor::course::{Asks, Attempt, Grade, Subject, Verdict};

use super::typeset;
use crate::cli::kit::board::Picture;
use crate::cli::kit::output::{self, FAINT, GOOD, STRONG, WARY};
use crate::cli::kit::prompt::Prompt;
use crate::cli::kit::{Context, tables};
use crate::learner::Place;
use crate::library::Library;

const COMMANDS: [(&str, &str); 8] = [
    ("hint", "give the idea"),
    ("answer", "show a right answer; the exercise will come back for practice"),
    ("board", "show the board and the question again"),
    ("again", "begin this exercise afresh"),
    ("skip", "go on without solving it"),
    ("back", "go back a step"),
    ("help", "show this list"),
    ("quit", "stop; your progress is kept"),
];

/// Where the learner goes after a step.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Turn {
    On,
    Back,
    Quit,
}

/// What a learner at the terminal works with.
pub struct Desk<'a> {
    pub library: Library,
    context: &'a Context,
    prompt: Prompt,
    /// Whether the commands have been mentioned.
    briefed: bool,
    /// Whether the learner has been told that progress is not being kept.
    warned: bool,
}

impl<'a> Desk<'a> {
    pub fn new(context: &'a Context, library: Library) -> Self {
        Desk { library, context, prompt: Prompt::new(), briefed: false, warned: false }
    }

    /// Takes the steps in turn from the one at `from`, and says whether the end was reached.
    pub fn work_through(&mut self, places: &[Place], from: usize) -> Result<bool> {
        let mut at = from;
        while let Some(&place) = places.get(at) {
            let (title, count) = (&place.lesson.title, places.len());
            writeln!(output::stdout(), "\n{FAINT}{title}, {} of {count}{FAINT:#}\n", at + 1)?;
            match for_game!(place.course.kind, R => self.take::<R>(place))? {
                Turn::On => at += 1,
                Turn::Back => at = at.saturating_sub(1),
                Turn::Quit => return Ok(false),
            }
        }
        Ok(true)
    }

    /// Gives a person time to read. A pipe needs none, so it holds answers only.
    pub fn pause(&mut self, invitation: &str) -> Result<Turn> {
        if !io::stdin().is_terminal() {
            return Ok(Turn::On);
        }
        let question = format!("[{invitation}, or back or quit] ");
        while let Some(line) = self.prompt.ask(&question, Vec::new())? {
            match turn_for(&line.to_lowercase()) {
                Some(turn) => return Ok(turn),
                None if line.is_empty() => return Ok(Turn::On),
                None => output::say("There is nothing to answer here.")?,
            }
        }
        Ok(Turn::Quit)
    }

    fn take<R: Subject>(&mut self, place: Place) -> Result<Turn> {
        let (mut attempt, mut out) =
            (Attempt::<R>::new(place.step(), self.context.notation), output::stdout());
        let tables = match attempt.pieces_needed() {
            0 => Arc::default(),
            pieces => tables::ensure(pieces)?,
        };
        self.present(&attempt, &tables)?;
        while attempt.asks() != Asks::Nothing {
            if !std::mem::replace(&mut self.briefed, true) {
                writeln!(out, "{FAINT}Type your answer, or hint, skip, help or quit.{FAINT:#}")?;
            }
            let commands = COMMANDS.map(|(name, _)| name.to_owned()).to_vec();
            let Some(line) = self.prompt.ask(&question(&attempt), commands)? else {
                return Ok(Turn::Quit);
            };
            match line.to_lowercase().as_str() {
                "" => {}
                "help" | "?" => help(&attempt.asks(), R::KIND)?,
                "hint" => writeln!(out, "{}", typeset::paragraphs("", &attempt.hint()))?,
                "board" => self.present(&attempt, &tables)?,
                "again" => {
                    attempt.restart();
                    self.present(&attempt, &tables)?;
                }
                "answer" => {
                    if let Some(solution) = attempt.solution(&tables) {
                        self.record(place, Grade::Wrong);
                        writeln!(out, "{}", output::wrapped(&format!("Try: {}", solution.text)))?;
                    }
                }
                command => match turn_for(command) {
                    Some(turn) => return Ok(turn),
                    None => self.judge(&mut attempt, &line, place, &tables)?,
                },
            }
        }
        self.pause("Enter to go on")
    }

    fn judge<R: Subject>(
        &mut self,
        attempt: &mut Attempt<R>,
        answer: &str,
        place: Place,
        tables: &Tables,
    ) -> Result<()> {
        let (before, mut out) = (attempt.trail(), output::stdout());
        let Verdict { grade, prose, .. } = attempt.answer(answer, tables);
        self.record(place, grade);
        if attempt.trail() != before {
            writeln!(out, "\n{}", self.picture(attempt))?;
        }
        let lead = match grade {
            Grade::Solved => format!("{GOOD}Right.{GOOD:#} "),
            Grade::Wrong => format!("{WARY}Not yet.{WARY:#} "),
            Grade::Sound | Grade::Unclear => String::new(),
        };
        if !prose.0.is_empty() {
            writeln!(out, "{}", typeset::paragraphs(&lead, &prose))?;
        }
        if grade == Grade::Sound {
            self.standing(attempt, tables)?;
        }
        Ok(())
    }

    /// The lesson matters more than the record of it, so a failure is only a warning.
    fn record(&mut self, place: Place, grade: Grade) {
        if let Err(why) = place.record(grade, &self.library)
            && !std::mem::replace(&mut self.warned, true)
        {
            output::warning(format_args!("your progress is not being kept: {why}"));
        }
    }

    fn present<R: Subject>(&self, attempt: &Attempt<R>, tables: &Tables) -> Result<()> {
        let mut out = output::stdout();
        writeln!(out, "{}\n{}", self.picture(attempt), typeset::paragraphs("", &attempt.text()))?;
        if let Asks::Choice(choices) = attempt.asks() {
            writeln!(out, "{}", typeset::numbered(&choices))?;
        }
        self.standing(attempt, tables)
    }

    fn standing<R: Subject>(&self, attempt: &Attempt<R>, tables: &Tables) -> Result<()> {
        if let Some(standing) = attempt.standing(tables) {
            writeln!(output::stdout(), "{FAINT}{standing}{FAINT:#}")?;
        }
        Ok(())
    }

    fn picture<R: Subject>(&self, attempt: &Attempt<R>) -> String {
        let (bottom, pointed_at): (_, Vec<Cell>) = (attempt.bottom(), attempt.marked());
        let played = attempt.in_play().map(|game| Picture::of(game, bottom));
        let (last_move, checked_king) =
            played.map_or_else(Default::default, |played| (played.marked, played.checked_king));
        // There is only one way to mark a square, so what the text points at comes first.
        let marked = if pointed_at.is_empty() { last_move } else { pointed_at };
        Picture { kind: R::KIND, men: attempt.men(), bottom, marked, checked_king }
            .draw(self.context)
    }
}

fn turn_for(command: &str) -> Option<Turn> {
    match command {
        "skip" | "next" => Some(Turn::On),
        "back" => Some(Turn::Back),
        "quit" | "exit" | "q" => Some(Turn::Quit),
        _ => None,
    }
}

fn question<R: Subject>(attempt: &Attempt<R>) -> String {
    let wanted = match attempt.asks() {
        Asks::Choice(choices) => format!("Choose 1-{}", choices.len()),
        Asks::Name(_) => "Name".into(),
        Asks::Square => "Square".into(),
        Asks::Squares => "Squares".into(),
        Asks::Places(men) => format!("Place {}", men.name()),
        Asks::Move | Asks::Nothing => attempt
            .in_play()
            .map(|game| format!("{}'s move", game.position().turn()))
            .unwrap_or_default(),
    };
    wanted + "> "
}

fn help(asks: &Asks, kind: GameKind) -> Result<()> {
    let mut out = output::stdout();
    let [a_move, square, squares, run] = match kind {
        GameKind::Chess => ["P-K4 or e4", "KB3 or f3", "KB3, KR3 or f3 h3", "QR2-KR2 or a2-h2"],
        GameKind::Draughts => ["11-15", "15", "15 16", "1-12"],
    };
    let how = match asks {
        Asks::Choice(_) => "Type the number of your choice.".into(),
        Asks::Move | Asks::Nothing => format!("Type a move, such as {a_move}."),
        Asks::Name(_) | Asks::Square => format!("Type a square, such as {square}."),
        Asks::Squares | Asks::Places(_) => format!(
            "Type all the squares on one line, as in {squares}. A dash gives a whole run of them, \
             as in {run}."
        ),
    };
    writeln!(out, "{}", output::wrapped(&how))?;
    for (name, does) in COMMANDS {
        writeln!(out, "  {STRONG}{name:8}{STRONG:#}{does}")?;
    }
    Ok(())
}
