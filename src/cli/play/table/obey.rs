//! What each command does.

use std::time::Instant;

use anyhow::Result;
use fireside_game::words;
use fireside_play::{Denied, DrawAnswer, Laws, Sitting};
use fireside_tutor::Coached;

use super::{Table, refuse};
use crate::cli::kit::output::{self, say};
use crate::cli::play::commands::Command;
use crate::cli::play::screen;

impl<R: Coached> Table<'_, R> {
    /// Does as the player says, or tells why the laws do not allow it.
    pub(super) fn obey(&mut self, command: Command, argument: &str) -> Result<()> {
        match self.attempt(command, argument) {
            Err(failure) if failure.is::<Denied>() => refuse(failure),
            done => done,
        }
    }

    fn attempt(&mut self, command: Command, argument: &str) -> Result<()> {
        match command {
            Command::Help => {
                say(screen::instructions(self.sitting.game().now(), self.notation()))?;
                say(Command::help())
            }
            Command::Moves => say(output::wrapped(&self.allowed_moves().join(", "))),
            Command::Score => self.list_score(),
            Command::Hint => match self.adviser.hint(&self.sitting) {
                Some(step) => say(output::wrapped(&step)),
                None => {
                    refuse("the best move is not open to you now: `moves` lists those that are")
                }
            },
            Command::Undo => {
                self.sitting.change(|sitting| sitting.undo(Instant::now()))?;
                self.stale = true;
                say(format_args!("Taken back to move {}", self.sitting.game().now().number()))
            }
            Command::Board | Command::Flip if self.is_blindfold() => {
                refuse("you are blindfold: `peek` shows the board")
            }
            Command::Board | Command::Flip => {
                self.bottom = if command == Command::Flip { !self.bottom } else { self.bottom };
                self.stale = true;
                Ok(())
            }
            Command::Peek => self.peek(Self::draw_board),
            Command::Fen => self.peek(|table| say(table.sitting.game().position().fen())),
            Command::Draw => self.ask_draw(argument),
            Command::Accept => Ok(self.sitting.change(|sitting| sitting.answer_offer(true))?),
            Command::Decline => {
                self.sitting.change(|sitting| sitting.answer_offer(false))?;
                say("The draw is declined.")
            }
            Command::Resign => Ok(self.sitting.change(|sitting| sitting.resign(sitting.turn()))?),
            Command::Touch => self.touch(argument),
            Command::Jadoube => {
                self.sitting.change(Sitting::jadoube);
                say("J'adoube: your next touch only adjusts a man.")?;
                if argument.is_empty() { Ok(()) } else { self.touch(argument) }
            }
            Command::Quit => Ok(()),
        }
    }

    /// Shows the position in some way, which a blindfold player pays for with a peek.
    fn peek(&mut self, show: impl FnOnce(&Self) -> Result<()>) -> Result<()> {
        self.sitting.change(Sitting::peek);
        show(self)?;
        match self.sitting.peeks() as usize {
            0 => Ok(()),
            peeks => say(format_args!("That makes {}.", words::count(peeks, "peek"))),
        }
    }

    /// `draw`, or `draw MOVE`. With two people at one keyboard, a second `draw` is the answer.
    fn ask_draw(&mut self, with_move: &str) -> Result<()> {
        let asker = self.sitting.offer().map_or(self.sitting.turn(), |offerer| !offerer);
        if !with_move.is_empty() && (!self.enter(with_move)? || self.sitting.ending().is_some()) {
            return Ok(());
        }
        match self.sitting.change(|sitting| sitting.ask_draw(asker))? {
            DrawAnswer::Declined => say("Fireside declines the draw, and plays on."),
            DrawAnswer::Offered if !self.stale => {
                screen::draw_notice(&self.sitting).map_or(Ok(()), say)
            }
            DrawAnswer::Offered | DrawAnswer::Drawn => Ok(()),
        }
    }

    fn touch(&mut self, square: &str) -> Result<()> {
        let position = self.sitting.game().position();
        let mut cells = R::read_square(square, position.turn());
        if cells.len() > 1 {
            let men = position.men();
            cells.retain(|&cell| men.iter().any(|man| man.cell == cell));
        }
        let [cell] = cells[..] else {
            return refuse(
                "name the one square on which the man stands, as in `touch KB3` or `touch 11`",
            );
        };
        let adjusting = self.sitting.is_adjusting();
        self.sitting.change(|sitting| sitting.touch(cell))?;
        match self.sitting.obligation(self.notation()) {
            Some(duty) => say(format_args!("Touch-move: {duty}.")),
            None if self.sitting.conditions().laws == Laws::Casual => {
                say("Under casual laws a touch binds you to nothing.")
            }
            None if adjusting => say("The man is adjusted."),
            None => say("That man can neither move nor be taken, so you are free."),
        }
    }
}
