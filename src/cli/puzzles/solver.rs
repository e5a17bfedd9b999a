//! The dialogue at one puzzle.

use std::time::Instant;

use anyhow::Result;
use fireside_app::ErrorKind;
use fireside_app::practice::{Deed, PuzzleView, Try};
use fireside_game::words;
use fireside_tutor::course::Grade;

use crate::cli::kit::Context;
use crate::cli::kit::board::Picture;
use crate::cli::kit::output::{self, FAINT, GOOD, STRONG, WARY, say};
use crate::cli::learn::{Dialogue, aids};

const COMMANDS: [(&str, &str); 8] = [
    ("hint", "give the idea; again, the man; and again, the move"),
    ("answer", "show the solution; the puzzle will come back"),
    ("board", "show the board again"),
    ("skip", "go on to another"),
    ("remove", "take away a puzzle that was imported, or is from your games"),
    (aids::TERMS[0], aids::TERMS_HELP),
    ("help", "show this list"),
    ("quit", "stop; your practice is kept"),
];

/// How a puzzle was left.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum End {
    Solved,
    /// Given up; or in a run, answered wrongly.
    Missed,
    Passed,
    Quit,
}

pub struct Solver<'a, 'b> {
    dialogue: &'a mut Dialogue<'b>,
    context: &'a Context,
    view: PuzzleView,
    attempt: Try,
    /// How many steps of the hint have been given for this move.
    hints: usize,
    deadline: Option<Instant>,
}

impl<'a, 'b> Solver<'a, 'b> {
    pub fn new(dialogue: &'a mut Dialogue<'b>, context: &'a Context, view: PuzzleView) -> Self {
        Solver { dialogue, context, view, attempt: Try::default(), hints: 0, deadline: None }
    }

    /// The same in a run: there is one try and no help, and a move made after the `deadline` ends the run.
    pub fn until(self, deadline: Instant) -> Self {
        Solver { attempt: Try { timed: true, ..self.attempt }, deadline: Some(deadline), ..self }
    }

    pub fn solve(mut self, is_first: bool) -> Result<End> {
        self.present()?;
        if is_first {
            say(format_args!("{FAINT}Type a move, or hint, skip, help or quit.{FAINT:#}"))?;
            aids::mention_algebraic(*self.view.scene.game.kind, self.context)?;
        }
        loop {
            let Some(line) = self.ask()? else { return Ok(End::Quit) };
            if let Some(word) = aids::word_asked(&line) {
                aids::define(word, Some(*self.view.scene.game.kind), self.context)?;
                continue;
            }
            let end = match line.to_lowercase().as_str() {
                "" => None,
                "quit" | "exit" | "q" => Some(End::Quit),
                "help" | "?" => help().map(|()| None)?,
                "board" => self.present().map(|()| None)?,
                "hint" | "answer" | "skip" | "next" if self.attempt.timed => {
                    self.act(Deed::GiveUp)?
                }
                "skip" | "next" => Some(End::Passed),
                "remove" => self.remove()?,
                "hint" => self.act(Deed::Hint(self.hints + 1))?,
                "answer" => self.act(Deed::GiveUp)?,
                _ => self.act(Deed::Move(&line))?,
            };
            if let Some(end) = end {
                return Ok(end);
            }
        }
    }

    fn ask(&mut self) -> Result<Option<String>> {
        let left = self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
        let _alarm = left
            .and_then(|left| self.dialogue.prompt.alarm(left, "Time is up: press Enter.".into()));
        let mut choices = output::legal_moves(&self.view.scene.game.legal, self.context.notation);
        choices.extend(COMMANDS.map(|(name, _)| name.to_owned()));
        let line = self.dialogue.prompt.ask(&format!("{}'s move> ", *self.view.solver), choices)?;
        Ok(line.filter(|_| self.deadline.is_none_or(|deadline| Instant::now() < deadline)))
    }

    fn present(&self) -> Result<()> {
        let board = Picture::of(&self.view.scene, *self.view.solver).draw(self.context);
        say(format_args!("{board}\n{STRONG}{}{STRONG:#}", self.view.task))
    }

    fn remove(&self) -> Result<Option<End>> {
        match self.dialogue.app.remove_puzzle(&self.view.id) {
            Ok(_) => say("It is removed.").map(|()| Some(End::Passed)),
            Err(why) if why.kind() == ErrorKind::Missing => {
                say("Fireside's own puzzles cannot be removed.").map(|()| None)
            }
            Err(why) => Err(why.into()),
        }
    }

    fn act(&mut self, deed: Deed) -> Result<Option<End>> {
        self.view = match self.dialogue.app.try_puzzle(
            &self.view.id,
            &self.attempt,
            deed,
            &self.context.job,
        ) {
            Err(why) if matches!(why.kind(), ErrorKind::Unlawful(_)) => {
                return say(output::wrapped(&format!("{}.", words::capitalised(&why.to_string()))))
                    .map(|()| None);
            }
            view => view?,
        };
        let grade = self.view.verdict.as_ref().map(|verdict| *verdict.grade);
        if let Some(hint) = &self.view.hint {
            (self.hints, self.attempt.helped) = (self.hints + 1, true);
            say(output::wrapped(&hint.text))?;
        }
        if let Some(verdict) = &self.view.verdict {
            let lead = match *verdict.grade {
                Grade::Wrong => format!("{WARY}Not yet.{WARY:#}"),
                Grade::Solved => format!("{GOOD}Solved.{GOOD:#}"),
                _ => format!("{GOOD}Right.{GOOD:#}"),
            };
            say(output::wrapped(&format!("{lead} {}", verdict.text)))?;
        }
        if grade == Some(Grade::Sound) {
            (self.attempt.plies, self.hints) = (self.view.plies, 0);
            say("").and_then(|()| self.present())?;
        }
        self.tell_the_rest()?;
        Ok(match grade {
            Some(Grade::Solved) => Some(End::Solved),
            Some(Grade::Wrong) if self.attempt.timed => Some(End::Missed),
            _ => self.view.about.as_ref().map(|_| End::Missed),
        })
    }

    fn tell_the_rest(&self) -> Result<()> {
        if let Some(about) = self.view.about.as_ref().filter(|_| !self.attempt.timed) {
            say(output::wrapped(&format!("The solution: {}", about.solution)))?;
            for theme in &about.themes {
                let command = match &theme.lesson {
                    Some(taught) => format!("learn {} {}", taught.course, taught.lesson),
                    None => format!("terms {}", theme.term),
                };
                say(format_args!("{FAINT}{}: `fireside {command}`{FAINT:#}", theme.name))?;
            }
            let source = words::printable(&about.source);
            say(output::wrapped(&format!(
                "{FAINT}Rated {}. From {source}.{FAINT:#}",
                about.rating
            )))?;
        }
        self.view.rated.map_or(Ok(()), |it| {
            say(format_args!("Your rating is {} ({:+}).", it.rating, it.change))
        })
    }
}

fn help() -> Result<()> {
    say("Type a move in any notation.")?;
    COMMANDS
        .iter()
        .try_for_each(|(name, does)| say(format_args!("  {STRONG}{name:8}{STRONG:#}{does}")))
}
