//! `fireside play`: its options, and how a game is begun or taken up again.

mod adviser;
mod commands;
mod save_file;
mod saver;
mod screen;
mod table;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

use anyhow::{Context as _, Result};
use clap::ValueEnum;
use fireside_draughts::Ballot;
use fireside_engine::Level;
use fireside_game::{GameKind, Odds, Rules, Side};
use fireside_play::{Conditions, Laws, Player, Seating, Sitting, TimeControl, side_by_lot};

use self::saver::Saver;
use self::table::Table;
use super::kit::arguments::{one_of, wrong_usage};
use super::kit::{Context, output};
use crate::dispatch;
use crate::keeper::Keeper;
use crate::library::Library;

/// Play in the terminal, against the engine or another person
#[derive(clap::Args)]
pub struct Args {
    /// `chess`, `draughts`, or a FEN of either game [default: chess]
    position: Option<String>,
    /// Also keep the record in this file, as PGN or PDN
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Go on with the last unfinished game, under its own conditions
    #[arg(long, conflicts_with = "Terms")]
    resume: bool,
    #[command(flatten)]
    terms: Terms,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Conditions")]
struct Terms {
    /// Your opponent
    #[arg(long, value_enum, default_value_t = Opponent::Engine)]
    vs: Opponent,
    /// Your colour [default: the side that moves first, or that receives the odds]
    #[arg(long, value_enum)]
    side: Option<Colour>,
    /// The engine's strength, from 1 to 10 [default: 3, or as set by `config`]
    #[arg(long, value_name = "1-10")]
    level: Option<Level>,
    /// Makes the lots and the engine's choices repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Minutes for each player, and seconds added for each move, as in 5+3
    #[arg(long, value_name = "M+S")]
    clock: Option<TimeControl>,
    /// The odds that your opponent gives you
    #[arg(long, value_parser = one_of(Odds::ALL, Odds::id))]
    odds: Option<Odds>,
    /// The side that gives the odds, which may be your own
    #[arg(long, value_name = "SIDE", requires = "odds", value_parser = one_of(&Side::BOTH, Side::id))]
    giver: Option<Side>,
    /// Draw a draughts opening by lot: three-move, or two-move
    #[arg(long, value_name = "DECK", num_args = 0..=1, default_missing_value = "three-move", value_parser = deck)]
    ballot: Option<Ballot>,
    /// Show only the moves; `peek` shows the board, and is counted
    #[arg(long)]
    blindfold: bool,
    /// How strictly a slip is treated
    #[arg(long, default_value = "casual", value_parser = one_of(&Laws::ALL, Laws::id))]
    laws: Laws,
    /// Have the coach name what each move does, and warn of blunders
    #[arg(long)]
    coach: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Opponent {
    Engine,
    Human,
}

#[derive(Clone, Copy, ValueEnum)]
enum Colour {
    White,
    Black,
    Lot,
}

/// `three-move`, `three` or `3`.
fn deck(text: &str) -> Result<Ballot, &'static str> {
    let is_named = |ballot: &Ballot| {
        let names =
            [ballot.id().into(), ballot.id().replace("-move", ""), ballot.plies().to_string()];
        names.iter().any(|name: &String| name == text)
    };
    Ballot::ALL.iter().copied().find(is_named).ok_or("the decks are three-move and two-move")
}

impl Terms {
    /// The game that these terms are for, when none is named.
    fn implied_game(&self) -> GameKind {
        let draughts = self.ballot.is_some() || self.odds == Some(Odds::Man);
        if draughts { GameKind::Draughts } else { GameKind::Chess }
    }

    fn conditions(&self, first_to_move: Side, context: &Context) -> Conditions {
        let seed = self.seed.unwrap_or_else(|| fastrand::u32(..).into());
        let chosen = self.side.map(|colour| match colour {
            Colour::White => Side::White,
            Colour::Black => Side::Black,
            Colour::Lot => side_by_lot(seed),
        });
        let side = chosen.or(self.giver.map(|giver| !giver));
        let opponent = match self.vs {
            Opponent::Engine => {
                Player::Engine(self.level.or(Level::new(context.level)).unwrap_or_default())
            }
            Opponent::Human => Player::Human,
        };
        let giving = chosen.is_some() && chosen == self.giver;
        let seated = Seating { opponent, side, odds: self.odds, giving }.conditions(first_to_move);
        let Terms { laws, clock, ballot, blindfold, coach, .. } = *self;
        Conditions { laws, clock, ballot, blindfold, coach, seed, ..seated }
    }
}

impl Args {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        if self.resume { self.take_up(context) } else { self.begin(context) }?;
        Ok(ExitCode::SUCCESS)
    }

    fn begin(self, context: &Context) -> Result<()> {
        let position = self.position.as_deref().unwrap_or(self.terms.implied_game().id());
        for_game!(dispatch::kind_of(position)?, R => {
            let start: R = dispatch::read_position(position)?;
            let conditions = self.terms.conditions(start.turn(), context);
            let sitting = Sitting::new(start, conditions, Instant::now()).map_err(wrong_usage)?;
            let (library, trouble) = Library::or_temporary(Library::open_even_if_full());
            if let Some(trouble) = &trouble {
                output::warning(format_args!("this game cannot be resumed later, for {trouble}"));
            }
            let saver = Saver::new(sitting, Keeper::new(library), trouble.is_none(), self.save)?;
            Table::new(saver, context).play()
        })
    }

    fn take_up(self, context: &Context) -> Result<()> {
        let not_a_game = || wrong_usage("--resume takes chess or draughts, but not a FEN");
        let kind = self
            .position
            .map(|name| dispatch::game_named(&name).ok_or_else(not_a_game))
            .transpose()?;
        let stored = Library::open_to_read()?.latest_unfinished(kind)?.context(
            "there is no unfinished game to resume. Begin one with `fireside play chess`",
        )?;
        for_game!(stored.kind, R => {
            let (keeper, sitting) = Keeper::resume::<R>(Library::open_even_if_full()?, stored)?;
            Table::new(Saver::new(sitting, keeper, true, self.save)?, context).play()
        })
    }
}
