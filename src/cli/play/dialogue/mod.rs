//! The dialogue of one game, turn by turn.

mod obey;

use std::fmt::Display;
use std::time::Instant;

use anyhow::Result;
use fireside_app::ErrorKind;
use fireside_app::play::{Closed, LocalGame, Outcome, Standing, Suggestion};
use fireside_app::scene::Move;
use fireside_game::{Notation, RefusalKind, Side, words};
use fireside_play::{Deed, Player};

use super::adviser::Adviser;
use super::commands::Command;
use super::screen;
use crate::cli::kit::Context;
use crate::cli::kit::output::{self, WARY, say};
use crate::cli::kit::prompt::Prompt;
use crate::cli::learn::aids;

pub struct Dialogue<'a> {
    game: LocalGame,
    /// How the game stood after the last thing that was done.
    standing: Standing,
    context: &'a Context,
    adviser: Adviser<'a>,
    prompt: Prompt,
    /// A line that was typed in place of an answer, and is still to be acted on.
    pending: Option<String>,
    /// When the line that is being acted on was typed.
    typed_at: Instant,
    bottom: Side,
    /// Whether the board has changed since it was last drawn.
    stale: bool,
}

impl<'a> Dialogue<'a> {
    pub fn new(mut game: LocalGame, context: &'a Context) -> Self {
        let (standing, adviser, prompt) = (game.standing(), Adviser::new(context), Prompt::new());
        let (bottom, typed_at) =
            (standing.agreed.lone_human().unwrap_or(Side::White), Instant::now());
        Dialogue {
            game,
            standing,
            context,
            adviser,
            prompt,
            pending: None,
            typed_at,
            bottom,
            stale: true,
        }
    }

    /// Plays until the game ends or the player leaves. The game is put away even if the dialogue
    /// is cut off. If it is nowhere, its record is printed, to be copied from the screen.
    pub fn play(mut self) -> Result<()> {
        let played = self.take_turns().and_then(|()| self.show_ending());
        let Closed { number, unsaved, file_fault } = self.game.close();
        let farewell = match number {
            Some(id) if self.standing.ending.is_some() => {
                Some(format!("Saved as game {id}: `fireside review` goes through it."))
            }
            Some(id) => {
                Some(format!("Saved as game {id}: `fireside play --resume` takes it up again."))
            }
            None => unsaved.map(|record| {
                format!(
                    "The game could not be saved, so here is its record.\n\n{}",
                    record.trim_end()
                )
            }),
        };
        let said = farewell.map_or(Ok(()), say);
        file_fault.map_or(said.and(played), |fault| Err(fault.into()))
    }

    fn take_turns(&mut self) -> Result<()> {
        say(screen::heading(&self.standing, self.notation()))?;
        if self.standing.agreed.blindfold && !self.standing.moves_made().is_empty() {
            self.list_score()?;
        }
        let mut instructed = false;
        while self.standing.ending.is_none() {
            if self.standing.player(self.turn()).engine {
                let made = self.game.engine_reply()?.and_then(|outcome| outcome.made);
                self.standing = self.game.standing();
                made.map_or(Ok(()), |mv| self.announce(&mv))?;
                continue;
            }
            self.show_changes()?;
            if !std::mem::replace(&mut instructed, true) {
                self.instruct()?;
            }
            let line = self.ask()?;
            (self.typed_at, self.standing) = (Instant::now(), self.game.standing());
            match line
                .as_deref()
                .filter(|_| self.standing.ending.is_none())
                .map(|line| (line, Command::parse(line)))
            {
                None | Some((_, Some((Command::Quit, _)))) => break,
                Some(("", _)) => {}
                Some((_, Some((command, argument)))) => self.obey(command, argument)?,
                Some((text, None)) if self.act(Deed::Move(text))?.is_some() => {
                    self.consult_coach()?
                }
                Some(_) => {}
            }
        }
        Ok(())
    }

    fn notation(&self) -> Notation {
        self.context.notation
    }

    fn turn(&self) -> Side {
        *self.standing.scene.turn
    }

    fn instruct(&self) -> Result<()> {
        say(screen::instructions(&self.standing.scene.game.legal, self.notation()))?;
        aids::mention_algebraic(*self.standing.scene.game.kind, self.context)
    }

    fn allowed_moves(&self) -> Vec<String> {
        output::legal_moves(&self.standing.scene.game.legal, self.notation())
    }

    fn ask(&mut self) -> Result<Option<String>> {
        if self.pending.is_some() {
            return Ok(self.pending.take());
        }
        let side = self.turn();
        let choices = self.allowed_moves().into_iter().chain(Command::names()).collect();
        let notice = format!("{side}'s time is up. Press Enter.\n");
        let left = screen::time_left(&self.game.standing(), side);
        let _alarm = left.and_then(|left| self.prompt.alarm(left, notice));
        self.prompt.ask(&format!("{side} to move: "), choices)
    }

    fn show_changes(&mut self) -> Result<()> {
        if !std::mem::take(&mut self.stale) {
            return Ok(());
        }
        if !self.standing.agreed.blindfold {
            self.draw_board()?;
        }
        let twice = self.standing.moves_twice.then(|| format!("{} makes two moves.", self.turn()));
        let notices = [screen::clocks(&self.standing), screen::draw_notice(&self.standing), twice];
        notices.into_iter().flatten().try_for_each(say)
    }

    fn show_ending(&self) -> Result<()> {
        let Some(ending) = screen::ending(&self.standing) else { return Ok(()) };
        if self.stale || self.standing.agreed.blindfold {
            self.draw_board()?;
        }
        say(ending)?;
        self.suggest_level()
    }

    /// If the results so far point to another level than the one just played.
    fn suggest_level(&self) -> Result<()> {
        let Standing { agreed, scene, .. } = &self.standing;
        let Some(Player::Engine(played)) = agreed.lone_human().map(|own| agreed.player(!own))
        else {
            return Ok(());
        };
        match self.context.app.suggestion(*scene.game.kind) {
            Ok(Some(Suggestion { games, elo, level })) if level != played.number() => {
                say(format_args!(
                    "By your last {games} results, --level {level} or --elo {elo} should make an even game."
                ))
            }
            _ => Ok(()),
        }
    }

    fn draw_board(&self) -> Result<()> {
        say(format_args!("\n{}\n", screen::board(&self.standing, self.bottom, self.context)))
    }

    fn list_score(&self) -> Result<()> {
        let rows = screen::score(&self.standing.moves_made(), usize::MAX, self.notation());
        say(if rows.is_empty() { "No move has been made.".into() } else { rows.join("\n") })
    }

    /// Does what the player typed and announces any move, or else tells why the laws do not allow it.
    fn act(&mut self, deed: Deed) -> Result<Option<Outcome>> {
        let (done, was_bound) =
            (self.game.act(deed, self.typed_at), self.standing.obligation.is_some());
        self.standing = self.game.standing();
        match done {
            Ok(outcome) => {
                outcome.made.as_ref().map_or(Ok(()), |mv| self.announce(mv))?;
                return Ok(Some(outcome));
            }
            Err(why) if why.kind() == ErrorKind::Unlawful(RefusalKind::Unreadable) => {
                refuse(format_args!("{why}. `help` lists the commands"))?;
            }
            Err(why) => refuse(why)?,
        }
        if let Some(duty) = self.standing.obligation.as_ref().filter(|_| !was_bound) {
            refuse(format_args!("touch-move: {duty}"))?;
        }
        Ok(None)
    }

    fn announce(&mut self, mv: &Move) -> Result<()> {
        self.stale = true;
        say(screen::announcement(mv, self.notation()))?;
        if self.standing.agreed.coach {
            self.adviser.describe(&self.standing)?.map_or(Ok(()), say)?;
        }
        Ok(())
    }

    /// Under `--coach`, judges a person's move, and offers a blunder back if the laws allow.
    fn consult_coach(&mut self) -> Result<()> {
        if !self.standing.agreed.coach {
            return Ok(());
        }
        if let Some(verdict) = self.adviser.judge(&self.standing)? {
            say(verdict.text)?;
            if verdict.is_offered_back {
                self.offer_back()?;
            }
        }
        self.game.restart_turn();
        self.standing = self.game.standing();
        Ok(())
    }

    fn offer_back(&mut self) -> Result<()> {
        loop {
            let choices = vec!["yes".into(), "no".into()];
            let answer = self.prompt.ask("Take it back? (yes or no) ", choices)?;
            // Ctrl-C and the end of input mean here what they mean at every other prompt.
            let answer = answer.unwrap_or_else(|| "quit".into());
            match Command::parse(&answer) {
                // The offer stands while a word of the verdict is looked up.
                Some((Command::Terms, word)) => self.obey(Command::Terms, word)?,
                Some((Command::Accept | Command::Undo, _)) => return self.obey(Command::Undo, ""),
                Some((Command::Decline, _)) => return Ok(()),
                _ => {
                    self.pending = Some(answer);
                    return Ok(());
                }
            }
        }
    }
}

/// A script is given a refusal on one line, and a person one that is not broken within a move.
fn refuse(why: impl Display) -> Result<()> {
    let sentence = format!("{WARY}{}.{WARY:#}", words::capitalised(&why.to_string()));
    say(if output::screen().is_some() { output::wrapped(&sentence) } else { sentence })
}
