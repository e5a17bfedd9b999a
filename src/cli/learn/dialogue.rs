//! The dialogue at each step of a lesson.

use std::io::{self, IsTerminal, Write};

use anyhow::Result;
use fireside_app::App;
use fireside_app::learn::{Asks, Backdrop, Step, StepAction, StepAddress};
use fireside_game::GameKind;
use fireside_tutor::course::Grade;

use super::{aids, typeset};
use crate::cli::kit::Context;
use crate::cli::kit::board::Picture;
use crate::cli::kit::output::{self, FAINT, GOOD, STRONG, WARY, say};
use crate::cli::kit::prompt::Prompt;

const COMMANDS: [(&str, &str); 9] = [
    ("hint", "give the idea"),
    ("answer", "show a right answer; the exercise will come back for practice"),
    ("board", "show the board and the question again"),
    ("again", "begin this exercise afresh"),
    ("skip", "go on without solving it"),
    ("back", "go back a step"),
    (aids::TERMS[0], aids::TERMS_HELP),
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

pub struct Dialogue<'a> {
    pub app: App,
    context: &'a Context,
    pub prompt: Prompt,
    /// Whether the commands have been mentioned.
    briefed: bool,
}

impl<'a> Dialogue<'a> {
    pub fn new(app: App, context: &'a Context) -> Self {
        Dialogue { app, context, prompt: Prompt::new(), briefed: false }
    }

    /// Takes the steps in turn from the one at `from`, and says whether the end was reached. Each
    /// has a heading, which names its lesson.
    pub fn work_through(&mut self, steps: &[(StepAddress, String)], from: usize) -> Result<bool> {
        let mut at = from;
        while let Some((address, heading)) = steps.get(at) {
            say(format_args!("\n{FAINT}{heading}{FAINT:#}\n"))?;
            match self.take(address)? {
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
                None => match aids::word_asked(&line) {
                    Some(word) => aids::define(word, None, self.context)?,
                    None => say("There is nothing to answer here.")?,
                },
            }
        }
        Ok(Turn::Quit)
    }

    fn take(&mut self, address: &StepAddress) -> Result<Turn> {
        let (app, job) = (self.app.clone(), &self.context.job);
        let act = |trail: &[String], action: StepAction| app.step(address, trail, action, job);
        let mut step = act(&[], StepAction::Look)?;
        self.present(&step)?;
        while !matches!(step.asks, Asks::Nothing) {
            if !std::mem::replace(&mut self.briefed, true) {
                say(format_args!(
                    "{FAINT}Type your answer, or hint, skip, help or quit.{FAINT:#}"
                ))?;
                aids::mention_algebraic(picture(&step).kind, self.context)?;
            }
            let commands = COMMANDS.map(|(name, _)| name.to_owned()).to_vec();
            let Some(line) = self.prompt.ask(&question(&step), commands)? else {
                return Ok(Turn::Quit);
            };
            if let Some(word) = aids::word_asked(&line) {
                aids::define(word, Some(picture(&step).kind), self.context)?;
                continue;
            }
            match line.to_lowercase().as_str() {
                "" => {}
                "help" | "?" => help(&step.asks, picture(&step).kind)?,
                "hint" => say(typeset::paragraphs("", &step.hint))?,
                "board" => self.present(&step)?,
                "again" => {
                    step = act(&[], StepAction::Look)?;
                    self.present(&step)?;
                }
                "answer" => {
                    if let Some(solution) = act(&step.trail, StepAction::Solution)?.solution {
                        say(output::wrapped(&format!("Try: {}", solution.text)))?;
                    }
                }
                command => match turn_for(command) {
                    Some(turn) => return Ok(turn),
                    None => {
                        let judged = act(&step.trail, StepAction::Answer(&line))?;
                        self.tell_verdict(&judged, judged.trail != step.trail)?;
                        step = judged;
                    }
                },
            }
        }
        self.pause("Enter to go on")
    }

    fn tell_verdict(&self, step: &Step, has_moved: bool) -> Result<()> {
        let Some(verdict) = &step.verdict else { return Ok(()) };
        if has_moved {
            say(format_args!("\n{}", picture(step).draw(self.context)))?;
        }
        let lead = match *verdict.grade {
            Grade::Solved => format!("{GOOD}Right.{GOOD:#} "),
            Grade::Wrong => format!("{WARY}Not yet.{WARY:#} "),
            Grade::Sound | Grade::Unclear => String::new(),
        };
        if !verdict.text.is_empty() {
            say(typeset::paragraphs(&lead, &verdict.text))?;
        }
        if *verdict.grade == Grade::Sound { tell_standing(step) } else { Ok(()) }
    }

    fn present(&self, step: &Step) -> Result<()> {
        say(format_args!(
            "{}\n{}",
            picture(step).draw(self.context),
            typeset::paragraphs("", &step.text)
        ))?;
        if let Asks::Choice { choices } = &step.asks {
            say(typeset::numbered(choices))?;
        }
        tell_standing(step)
    }
}

fn tell_standing(step: &Step) -> Result<()> {
    step.standing.iter().try_for_each(|standing| say(format_args!("{FAINT}{standing}{FAINT:#}")))
}

fn picture(step: &Step) -> Picture {
    let picture = match &step.scene {
        Backdrop::Game(scene) => Picture::of(scene, *step.bottom),
        Backdrop::Diagram { game, men } => Picture::of_men(**game, men, *step.bottom),
    };
    // There is only one way to mark a square, so what the text points at comes first.
    if step.marked.is_empty() { picture } else { picture.marking(&step.marked) }
}

fn turn_for(command: &str) -> Option<Turn> {
    match command {
        "skip" | "next" => Some(Turn::On),
        "back" => Some(Turn::Back),
        "quit" | "exit" | "q" => Some(Turn::Quit),
        _ => None,
    }
}

fn question(step: &Step) -> String {
    let wanted = match (&step.asks, &step.scene) {
        (Asks::Choice { choices }, _) => format!("Choose 1-{}", choices.len()),
        (Asks::Name { .. }, _) => "Name".into(),
        (Asks::Square, _) => "Square".into(),
        (Asks::Squares, _) => "Squares".into(),
        (Asks::Places { men, .. }, _) => format!("Place {men}"),
        (Asks::Move | Asks::Nothing, Backdrop::Game(scene)) => format!("{}'s move", *scene.turn),
        (Asks::Move | Asks::Nothing, Backdrop::Diagram { .. }) => String::new(),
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
        Asks::Choice { .. } => "Type the number of your choice.".into(),
        Asks::Move | Asks::Nothing => format!("Type a move, such as {a_move}."),
        Asks::Name { .. } | Asks::Square => format!("Type a square, such as {square}."),
        Asks::Squares | Asks::Places { .. } => format!(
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
