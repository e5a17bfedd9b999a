//! What each command does.

use anyhow::Result;
use fireside_app::play::DECLINED;
use fireside_game::words;
use fireside_play::{Deed, DrawAnswer, Laws};

use super::{Dialogue, refuse};
use crate::cli::kit::output::{self, say};
use crate::cli::learn::aids;
use crate::cli::play::commands::Command;
use crate::cli::play::screen;

impl Dialogue<'_> {
    pub(super) fn obey(&mut self, command: Command, argument: &str) -> Result<()> {
        match command {
            Command::Help => self.instruct().and_then(|()| say(Command::help())),
            Command::Moves => say(output::wrapped(&self.allowed_moves().join(", "))),
            Command::Score => self.list_score(),
            Command::Hint => match self.adviser.hint(&self.standing)? {
                Some(step) => say(output::wrapped(&step)),
                None => {
                    refuse("the best move is not open to you now: `moves` lists those that are")
                }
            },
            Command::Threat => say(self.adviser.threat(&self.standing)?),
            Command::Why => self.adviser.why_not(&self.standing, argument).map_or_else(refuse, say),
            Command::Terms => {
                aids::define(argument, Some(*self.standing.scene.game.kind), self.context)
            }
            Command::Undo if self.act(Deed::Undo)?.is_some() => {
                self.stale = true;
                say(format_args!("Taken back to move {}", self.standing.scene.number))
            }
            Command::Board | Command::Flip if self.standing.agreed.blindfold => {
                refuse("you are blindfold: `peek` shows the board")
            }
            Command::Board | Command::Flip => {
                self.bottom = if command == Command::Flip { !self.bottom } else { self.bottom };
                self.stale = true;
                Ok(())
            }
            Command::Peek => self.peek(Self::draw_board),
            Command::Fen => self.peek(|dialogue| say(&dialogue.standing.scene.game.fen)),
            Command::Draw => self.ask_draw(argument),
            Command::Accept => self.act(Deed::Accept).map(drop),
            Command::Decline if self.act(Deed::Decline)?.is_some() => say("The draw is declined."),
            Command::Resign => self.act(Deed::Resign).map(drop),
            Command::Touch => self.touch(argument),
            Command::Jadoube => {
                self.act(Deed::Jadoube)?;
                say("J'adoube: your next touch only adjusts a man.")?;
                if argument.is_empty() { Ok(()) } else { self.touch(argument) }
            }
            Command::Twice if self.act(Deed::Twice)?.is_some() => match self.standing.moves_twice {
                true => say(format_args!("{} makes two moves.", self.turn())),
                false => say("You keep your second move for later."),
            },
            Command::Undo | Command::Decline | Command::Twice | Command::Quit => Ok(()),
        }
    }

    /// Shows the position in some way, which a blindfold player pays for with a peek.
    fn peek(&mut self, show: impl FnOnce(&Self) -> Result<()>) -> Result<()> {
        self.act(Deed::Peek)?;
        show(self)?;
        match self.standing.peeks as usize {
            0 => Ok(()),
            peeks => say(format_args!("That makes {}.", words::count(peeks, "peek"))),
        }
    }

    /// `draw`, or `draw MOVE`. With two people at one keyboard, a second `draw` is the answer.
    fn ask_draw(&mut self, with_move: &str) -> Result<()> {
        let deed = Deed::Draw(Some(with_move).filter(|text| !text.is_empty()));
        match self.act(deed)?.and_then(|outcome| outcome.draw) {
            Some(DrawAnswer::Declined) => say(format_args!("{DECLINED}.")),
            Some(DrawAnswer::Offered) if !self.stale => {
                screen::draw_notice(&self.standing).map_or(Ok(()), say)
            }
            _ => Ok(()),
        }
    }

    fn touch(&mut self, square: &str) -> Result<()> {
        let (adjusting, could_claim) = (self.standing.adjusting, self.standing.claim.is_some());
        if self.act(Deed::Touch(square))?.is_none() {
            return Ok(());
        }
        if could_claim && self.standing.claim.is_none() {
            say("Having touched a man, you may not claim the draw on this move.")?;
        }
        match &self.standing.obligation {
            Some(duty) => say(format_args!("Touch-move: {duty}.")),
            None if self.standing.agreed.laws == Laws::Casual => {
                say("Under casual laws a touch binds you to nothing.")
            }
            None if adjusting => say("The man is adjusted."),
            None => say("That man can neither move nor be taken, so you are free."),
        }
    }
}
