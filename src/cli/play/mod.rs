//! `fireside play`: its options, and how a game is begun or taken up again.

mod adviser;
mod commands;
mod dialogue;
mod screen;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::ValueEnum;
use fireside_app::Id;
use fireside_app::play::{self, Ballot, NewGame, Seat};
use fireside_engine::Level;
use fireside_game::{Odds, Side, Variant};
use fireside_play::{Laws, TimeControl};

use self::dialogue::Dialogue;
use super::kit::Context;
use super::kit::arguments::{one_of, rating, variant};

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
    /// At draughts, `losing` is the game that the side who cannot move wins
    #[arg(long, default_value = "standard", value_parser = variant())]
    variant: Variant,
    /// Your opponent
    #[arg(long, value_enum, default_value_t = Opponent::Engine)]
    vs: Opponent,
    /// Your colour [default: the side that moves first, or that receives the odds]
    #[arg(long, value_enum)]
    side: Option<Colour>,
    /// The engine's strength, from 1 to 10 [default: 3, or as set by `config`]
    #[arg(long, value_name = "1-10")]
    level: Option<Level>,
    /// Its strength as a rough rating, from 500 to 2650
    #[arg(long, value_name = "N", conflicts_with = "level", value_parser = rating)]
    elo: Option<Level>,
    /// Practise a named opening: the game begins with its moves made
    #[arg(long, value_name = "NAME", conflicts_with_all = ["odds", "ballot"])]
    opening: Option<String>,
    /// Play this engine, of those in `engines list`
    #[arg(long, value_name = "NAME", conflicts_with_all = ["level", "elo", "vs"])]
    engine: Option<String>,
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
    fn game(self, position: Option<String>) -> NewGame {
        NewGame {
            position,
            variant: Id(self.variant),
            vs: match self.vs {
                Opponent::Engine => play::Opponent::Engine,
                Opponent::Human => play::Opponent::Human,
            },
            side: self.side.map(|colour| match colour {
                Colour::White => Seat::White,
                Colour::Black => Seat::Black,
                Colour::Lot => Seat::Lot,
            }),
            level: self.level.map(Level::number),
            elo: self.elo.map(Level::rating),
            opening: self.opening,
            seed: self.seed,
            clock: self.clock.map(|clock| clock.to_string()),
            odds: self.odds.map(Id),
            giving: false,
            giver: self.giver.map(Id),
            ballot: self.ballot.map(Id),
            blindfold: self.blindfold,
            laws: Some(Id(self.laws)),
            coach: self.coach,
            engine: self.engine,
        }
    }
}

impl Args {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let (Context { app, job, .. }, file) = (context, self.save.as_deref());
        let game = match self.resume {
            true => app.resume_local_game(self.position.as_deref(), file, job)?,
            false => app.begin_local_game(&self.terms.game(self.position), file, job)?,
        };
        Dialogue::new(game, context).play().map(|()| ExitCode::SUCCESS)
    }
}
