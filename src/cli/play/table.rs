//! The dialogue of one game: ask, act, save, and only then show.

use std::fmt::Display;
use std::io::Write;
use std::time::Instant;

use anyhow::Result;
use fireside_engine::{Engine, Stop};
use fireside_game::{GameKind, Moment, Notation, Side, words};
use fireside_play::{Denied, DrawAnswer, Laws, Sitting};
use fireside_tutor::Coached;

use super::adviser::Adviser;
use super::commands::Command;
use super::saver::Saver;
use super::screen;
use crate::cli::kit::Context;
use crate::cli::kit::output::{self, GOOD, WARY};
use crate::cli::kit::prompt::Prompt;
use crate::cli::tables;

pub struct Table<'a, R: Coached> {
    sitting: Sitting<R>,
    saver: Saver,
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
    pub fn new(sitting: Sitting<R>, saver: Saver, context: &'a Context) -> Self {
        let engine = match R::KIND {
            GameKind::Chess => Engine::new(),
            GameKind::Draughts => Engine::new().with_tables(tables::open_and_build_behind()),
        };
        let bottom = sitting.conditions().lone_human().unwrap_or(Side::White);
        let (adviser, prompt) = (Adviser::new(context.notation), Prompt::new());
        Table {
            sitting,
            saver,
            context,
            engine,
            adviser,
            prompt,
            pending: None,
            bottom,
            stale: true,
        }
    }

    /// Plays until the game ends or the player leaves.
    pub fn play(mut self) -> Result<()> {
        self.say(screen::heading(&self.sitting))?;
        if self.sitting.conditions().blindfold && !self.sitting.game().history().is_empty() {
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
                self.say(screen::instructions(self.sitting.game().now(), self.notation()))?;
            }
            let line = self.ask()?;
            if self.sitting.check_flag(Instant::now()) {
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
        self.finish()
    }

    fn notation(&self) -> Notation {
        self.context.notation
    }

    /// Whatever is said, the game is saved first, so that a crash never loses what was shown.
    fn say(&mut self, text: impl Display) -> Result<()> {
        self.saver.save(&self.sitting);
        Ok(writeln!(output::stdout(), "{text}")?)
    }

    fn refuse(&mut self, why: impl Display) -> Result<()> {
        let sentence = words::capitalised(&why.to_string());
        self.say(format_args!("{WARY}{sentence}.{WARY:#}"))
    }

    fn ask(&mut self) -> Result<Option<String>> {
        if self.pending.is_some() {
            return Ok(self.pending.take());
        }
        let (sitting, side) = (&self.sitting, self.sitting.turn());
        let choices = output::legal_moves(sitting.game().now(), self.notation())
            .into_iter()
            .chain(Command::names());
        let notice = format!("{side}'s time is up. Press Enter.\n");
        let _alarm = sitting
            .time_left(side, Instant::now())
            .and_then(|left| self.prompt.alarm(left, notice));
        self.prompt.ask(&format!("{side} to move: "), choices.collect())
    }

    fn show_changes(&mut self) -> Result<()> {
        if !std::mem::take(&mut self.stale) {
            return Ok(());
        }
        if !self.sitting.conditions().blindfold {
            self.draw_board()?;
        }
        let twice =
            self.sitting.moves_twice().then(|| format!("{} makes two moves.", self.sitting.turn()));
        let notices = [screen::clocks(&self.sitting), screen::draw_notice(&self.sitting), twice];
        notices.into_iter().flatten().try_for_each(|notice| self.say(notice))
    }

    fn draw_board(&mut self) -> Result<()> {
        self.say(format!("\n{}\n", screen::board(self.sitting.game(), self.bottom, self.context)))
    }

    fn list_score(&mut self) -> Result<()> {
        let rows = screen::score(self.sitting.game(), usize::MAX, self.notation());
        self.say(if rows.is_empty() { "No move has been made.".into() } else { rows.join("\n") })
    }

    fn reply(&mut self) -> Result<()> {
        let before = *self.sitting.game().now();
        let reply = self.sitting.think(&mut self.engine, Stop::default(), Instant::now());
        match reply.and_then(|reply| self.sitting.play_reply(reply, Instant::now())) {
            Some(mv) => self.announce(&before, mv),
            None => Ok(()),
        }
    }

    fn announce(&mut self, before: &Moment<R>, mv: R::Move) -> Result<()> {
        self.stale = true;
        self.say(screen::announcement(before, mv, self.notation()))?;
        let coached = self.sitting.conditions().coach;
        let comment = coached.then(|| self.adviser.describe(self.sitting.game())).flatten();
        comment.map_or(Ok(()), |comment| self.say(comment))
    }

    /// Under `--coach`, judges a person's move, and offers a blunder back if the laws allow.
    fn consult_coach(&mut self) -> Result<()> {
        if !self.sitting.conditions().coach {
            return Ok(());
        }
        if let Some(verdict) = self.adviser.judge(self.sitting.game()) {
            self.say(verdict.text)?;
            if verdict.is_blunder && self.sitting.undoable().is_ok() {
                let answer = self
                    .prompt
                    .ask("Take it back? (yes or no) ", vec!["yes".into(), "no".into()])?;
                let answer = answer.unwrap_or_default();
                match Command::parse(&answer) {
                    Some((Command::Accept | Command::Undo, _)) => self.obey(Command::Undo, "")?,
                    Some((Command::Decline, _)) => {}
                    _ => self.pending = Some(answer),
                }
            }
        }
        self.sitting.restart_turn(Instant::now());
        Ok(())
    }

    /// Tries a person's move, and says whether it was made.
    fn enter(&mut self, text: &str) -> Result<bool> {
        let before = *self.sitting.game().now();
        let was_bound = self.sitting.obligation(self.notation()).is_some();
        match self.sitting.enter(text, self.notation(), Instant::now()) {
            Ok(mv) => {
                self.announce(&before, mv)?;
                Ok(true)
            }
            Err(refusal) => {
                self.refuse(refusal)?;
                if let Some(duty) = self.sitting.obligation(self.notation()).filter(|_| !was_bound)
                {
                    self.refuse(format_args!("touch-move: {duty}"))?;
                }
                Ok(false)
            }
        }
    }

    fn obey(&mut self, command: Command, argument: &str) -> Result<()> {
        match self.attempt(command, argument) {
            Err(failure) if failure.is::<Denied>() => self.refuse(failure),
            done => done,
        }
    }

    fn attempt(&mut self, command: Command, argument: &str) -> Result<()> {
        let blindfold = self.sitting.conditions().blindfold;
        match command {
            Command::Help => {
                let instructions = screen::instructions(self.sitting.game().now(), self.notation());
                self.say(format_args!("{instructions}\n{}", Command::help()))
            }
            Command::Moves => self.list_moves(),
            Command::Score => self.list_score(),
            Command::Hint => match self.adviser.hint(&self.sitting) {
                Some(step) => self.say(output::wrapped(&step)),
                None => self
                    .refuse("the best move is not open to you now: `moves` lists those that are"),
            },
            Command::Undo => {
                self.sitting.undo(Instant::now())?;
                self.stale = true;
                self.say(format!("Taken back to move {}", self.sitting.game().now().number()))
            }
            Command::Board | Command::Flip if blindfold => {
                self.refuse("you are blindfold: `peek` shows the board")
            }
            Command::Board | Command::Flip => {
                self.bottom = if command == Command::Flip { !self.bottom } else { self.bottom };
                self.stale = true;
                Ok(())
            }
            Command::Peek => self.peek(Self::draw_board),
            Command::Fen => self.peek(|table| table.say(table.sitting.game().position().fen())),
            Command::Draw => self.ask_draw(argument),
            Command::Accept => Ok(self.sitting.answer_offer(true)?),
            Command::Decline => {
                self.sitting.answer_offer(false)?;
                self.say("The draw is declined.")
            }
            Command::Resign => Ok(self.sitting.resign(self.sitting.turn())?),
            Command::Touch => self.touch(argument),
            Command::Jadoube => {
                self.sitting.jadoube();
                self.say("J'adoube: your next touch only adjusts a man.")?;
                if argument.is_empty() { Ok(()) } else { self.touch(argument) }
            }
            Command::Quit => Ok(()),
        }
    }

    fn list_moves(&mut self) -> Result<()> {
        let (now, allowed) = (*self.sitting.game().now(), self.sitting.allowed_moves());
        let mut moves = output::legal_moves(&now, self.notation());
        moves.retain(|text| now.read(text, self.notation()).is_ok_and(|mv| allowed.contains(&mv)));
        self.say(output::wrapped(&moves.join(", ")))
    }

    /// Shows the position in some way, which a blindfold player pays for with a peek.
    fn peek(&mut self, show: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        self.sitting.peek();
        show(self)?;
        match self.sitting.peeks() as usize {
            0 => Ok(()),
            peeks => self.say(format_args!("That makes {}.", words::count(peeks, "peek"))),
        }
    }

    /// `draw`, or `draw MOVE`. With two people at one keyboard, a second `draw` is the answer.
    fn ask_draw(&mut self, with_move: &str) -> Result<()> {
        let asker = self.sitting.offer().map_or(self.sitting.turn(), |offerer| !offerer);
        if !with_move.is_empty() && (!self.enter(with_move)? || self.sitting.ending().is_some()) {
            return Ok(());
        }
        match self.sitting.ask_draw(asker)? {
            DrawAnswer::Declined => self.say("Fireside declines the draw, and plays on."),
            DrawAnswer::Offered if !self.stale => {
                self.say(screen::draw_notice(&self.sitting).unwrap_or_default())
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
            return self.refuse(
                "name the one square on which the man stands, as in `touch KB3` or `touch 11`",
            );
        };
        let adjusting = self.sitting.is_adjusting();
        self.sitting.touch(cell)?;
        match self.sitting.obligation(self.notation()) {
            Some(duty) => self.say(format_args!("Touch-move: {duty}.")),
            None if self.sitting.conditions().laws == Laws::Casual => {
                self.say("Under casual laws a touch binds you to nothing.")
            }
            None if adjusting => self.say("The man is adjusted."),
            None => self.say("That man can neither move nor be taken, so you are free."),
        }
    }

    fn finish(mut self) -> Result<()> {
        let ending = self.sitting.ending();
        if let Some(ending) = ending {
            if self.stale || self.sitting.conditions().blindfold {
                self.draw_board()?;
            }
            self.say(format_args!(
                "{GOOD}{}. {}{GOOD:#}",
                ending.describe(),
                ending.outcome().score(R::KIND)
            ))?;
            if self.sitting.conditions().blindfold {
                self.say(format!(
                    "Played blindfold, with {}.",
                    words::count(self.sitting.peeks() as usize, "peek")
                ))?;
            }
        }
        if let Some(id) = self.saver.close()? {
            let next = if ending.is_some() {
                "review` goes through it"
            } else {
                "play --resume` takes it up again"
            };
            writeln!(output::stdout(), "Saved as game {id}: `fireside {next}.")?;
        }
        Ok(())
    }
}
