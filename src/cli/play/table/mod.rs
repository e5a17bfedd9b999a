//! The dialogue of one game, turn by turn.

mod obey;

use std::fmt::Display;
use std::time::Instant;

use anyhow::Result;
use fireside_engine::{Engine, Stop};
use fireside_game::{GameKind, Moment, Notation, RefusalKind, Side, words};
use fireside_tutor::Coached;

use super::adviser::Adviser;
use super::commands::Command;
use super::saver::Saver;
use super::screen;
use crate::cli::kit::Context;
use crate::cli::kit::output::{self, WARY, say};
use crate::cli::kit::prompt::Prompt;
use crate::tables;

pub struct Table<'a, R: Coached> {
    sitting: Saver<R>,
    context: &'a Context,
    engine: Engine<R>,
    adviser: Adviser<R>,
    prompt: Prompt,
    /// A line that was typed in place of an answer, and is still to be acted on.
    pending: Option<String>,
    bottom: Side,
    /// Whether the board has changed since it was last drawn.
    stale: bool,
}

impl<'a, R: Coached> Table<'a, R> {
    pub fn new(sitting: Saver<R>, context: &'a Context) -> Self {
        let engine = match R::KIND {
            GameKind::Chess => Engine::new(),
            GameKind::Draughts => Engine::new().with_tables(tables::open_and_build_behind()),
        };
        let bottom = sitting.conditions().lone_human().unwrap_or(Side::White);
        let (adviser, prompt) = (Adviser::new(context.notation), Prompt::new());
        Table { sitting, context, engine, adviser, prompt, pending: None, bottom, stale: true }
    }

    /// Plays until the game ends or the player leaves. The game is put away even if the dialogue
    /// is cut off.
    pub fn play(mut self) -> Result<()> {
        let played = self.take_turns().and_then(|()| self.show_ending());
        self.sitting.close().and(played)
    }

    fn take_turns(&mut self) -> Result<()> {
        say(screen::heading(&self.sitting))?;
        if self.is_blindfold() && !self.sitting.game().history().is_empty() {
            self.list_score()?;
        }
        let mut instructed = false;
        while self.sitting.ending().is_none() {
            if self.sitting.engine_to_move() {
                self.reply()?;
                continue;
            }
            self.show_changes()?;
            if !std::mem::replace(&mut instructed, true) {
                say(screen::instructions(self.sitting.game().now(), self.notation()))?;
            }
            let line = self.ask()?;
            if self.flag_has_fallen() {
                break;
            }
            match line.as_deref().map(|line| (line, Command::parse(line))) {
                None | Some((_, Some((Command::Quit, _)))) => break,
                Some(("", _)) => {}
                Some((_, Some((command, argument)))) => self.obey(command, argument)?,
                Some((text, None)) if self.enter(text)? => self.consult_coach()?,
                Some(_) => {}
            }
        }
        Ok(())
    }

    fn notation(&self) -> Notation {
        self.context.notation
    }

    fn is_blindfold(&self) -> bool {
        self.sitting.conditions().blindfold
    }

    fn flag_has_fallen(&mut self) -> bool {
        self.sitting.conditions().clock.is_some()
            && self.sitting.change(|sitting| sitting.check_flag(Instant::now()))
    }

    fn allowed_moves(&self) -> Vec<String> {
        let (now, allowed) = (self.sitting.game().now(), self.sitting.allowed_moves());
        output::legal_moves(now, allowed, self.notation())
    }

    fn ask(&mut self) -> Result<Option<String>> {
        if self.pending.is_some() {
            return Ok(self.pending.take());
        }
        let side = self.sitting.turn();
        let choices = self.allowed_moves().into_iter().chain(Command::names()).collect();
        let notice = format!("{side}'s time is up. Press Enter.\n");
        let left = self.sitting.time_left(side, Instant::now());
        let _alarm = left.and_then(|left| self.prompt.alarm(left, notice));
        self.prompt.ask(&format!("{side} to move: "), choices)
    }

    fn show_changes(&mut self) -> Result<()> {
        if !std::mem::take(&mut self.stale) {
            return Ok(());
        }
        if !self.is_blindfold() {
            self.draw_board()?;
        }
        let sitting = &self.sitting;
        let twice = sitting.moves_twice().then(|| format!("{} makes two moves.", sitting.turn()));
        let notices = [screen::clocks(sitting), screen::draw_notice(sitting), twice];
        notices.into_iter().flatten().try_for_each(say)
    }

    fn show_ending(&self) -> Result<()> {
        let Some(ending) = screen::ending(&self.sitting) else { return Ok(()) };
        if self.stale || self.is_blindfold() {
            self.draw_board()?;
        }
        say(ending)
    }

    fn draw_board(&self) -> Result<()> {
        say(format_args!("\n{}\n", screen::board(self.sitting.game(), self.bottom, self.context)))
    }

    fn list_score(&self) -> Result<()> {
        let rows = screen::score(self.sitting.game(), usize::MAX, self.notation());
        say(if rows.is_empty() { "No move has been made.".into() } else { rows.join("\n") })
    }

    fn reply(&mut self) -> Result<()> {
        let before = *self.sitting.game().now();
        let reply = self.sitting.think(&mut self.engine, Stop::default(), Instant::now());
        let played = self.sitting.change(|sitting| sitting.play_reply(reply?, Instant::now()));
        played.map_or(Ok(()), |mv| self.announce(&before, mv))
    }

    /// Tries a person's move, and says whether it was made.
    fn enter(&mut self, text: &str) -> Result<bool> {
        let (before, notation) = (*self.sitting.game().now(), self.notation());
        let was_bound = self.sitting.obligation(notation).is_some();
        match self.sitting.change(|sitting| sitting.enter(text, notation, Instant::now())) {
            Ok(mv) => self.announce(&before, mv).map(|()| true),
            Err(refusal) => {
                let is_lost = refusal.kind() == RefusalKind::Unreadable;
                let way_out = if is_lost { ". `help` lists the commands" } else { "" };
                refuse(format_args!("{refusal}{way_out}"))?;
                if let Some(duty) = self.sitting.obligation(notation).filter(|_| !was_bound) {
                    refuse(format_args!("touch-move: {duty}"))?;
                }
                Ok(false)
            }
        }
    }

    fn announce(&mut self, before: &Moment<R>, mv: R::Move) -> Result<()> {
        self.stale = true;
        say(screen::announcement(before, mv, self.notation()))?;
        let coached = self.sitting.conditions().coach;
        let comment = coached.then(|| self.adviser.describe(self.sitting.game())).flatten();
        comment.map_or(Ok(()), say)
    }

    /// Under `--coach`, judges a person's move, and offers a blunder back if the laws allow.
    fn consult_coach(&mut self) -> Result<()> {
        if !self.sitting.conditions().coach {
            return Ok(());
        }
        if let Some(verdict) = self.adviser.judge(self.sitting.game()) {
            say(verdict.text)?;
            if verdict.is_blunder && self.sitting.undoable().is_ok() {
                self.offer_back()?;
            }
        }
        self.sitting.change(|sitting| sitting.restart_turn(Instant::now()));
        Ok(())
    }

    fn offer_back(&mut self) -> Result<()> {
        let choices = vec!["yes".into(), "no".into()];
        let answer = self.prompt.ask("Take it back? (yes or no) ", choices)?;
        // Ctrl-C and the end of input mean here what they mean at every other prompt.
        let answer = answer.unwrap_or_else(|| "quit".into());
        match Command::parse(&answer) {
            Some((Command::Accept | Command::Undo, _)) => return self.obey(Command::Undo, ""),
            Some((Command::Decline, _)) => {}
            _ => self.pending = Some(answer),
        }
        Ok(())
    }
}

/// A script is given a refusal on one line, and a person one that is not broken within a move.
fn refuse(why: impl Display) -> Result<()> {
    let sentence = format!("{WARY}{}.{WARY:#}", words::capitalised(&why.to_string()));
    say(if output::screen().is_some() { output::wrapped(&sentence) } else { sentence })
}
