//! `fireside review`.

mod graph;
mod text;

use std::io::{self, Write};
use std::num::{NonZeroU64, NonZeroUsize};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::builder::NonEmptyStringValueParser;
use fireside_app::review::{Effort, ReviewGames, ReviewedGame, USUAL_GAMES, USUAL_NODES};

use super::kit::{Context, excerpt, output};

/// Go through a game, and say what each mistake was and why
#[derive(clap::Args)]
pub struct Args {
    /// A PGN or PDN file, or - for standard input [default: the last game played]
    file: Option<PathBuf>,
    /// Review this game of the file, counting from 1; with no file, this game of the library
    #[arg(long, value_name = "N")]
    number: Option<NonZeroUsize>,
    /// Review this player's moves in their latest games, and name their commonest mistakes
    #[arg(long, value_name = "NAME", value_parser = NonEmptyStringValueParser::new())]
    player: Option<String>,
    /// How many of the player's games to take
    #[arg(long, value_name = "N", default_value_t = USUAL_GAMES, requires = "player")]
    latest: NonZeroUsize,
    /// What to write
    #[arg(long, value_enum, default_value_t = Format::Text)]
    to: Format,
    /// How many positions to search for a first look at each move
    #[arg(long, value_name = "N", default_value_t = USUAL_NODES)]
    nodes: NonZeroU64,
    /// Take the scores and lines from this engine, of those in `engines list`
    #[arg(long, value_name = "NAME")]
    engine: Option<String>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    /// A graph, and the reasons in words
    Text,
    /// The record with the notes in it: PGN for chess, and PDN for draughts
    Pgn,
    /// The same
    Pdn,
    /// For programs
    Json,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let Args { file, number, player, latest, to, nodes, engine } = self;
        let (is_numbered, mut gap) = (number.is_some() || player.is_some(), "");
        let print = |game: &ReviewedGame| match to {
            Format::Text => {
                let title = format!("{}Game {}: ", std::mem::replace(&mut gap, "\n"), game.number);
                text::game(if is_numbered { &title } else { "" }, game)
            }
            Format::Pgn | Format::Pdn => io::stdout().write_all(game.annotated.as_bytes()),
            Format::Json => Ok(()),
        };
        let request = ReviewGames {
            file,
            number: number.map(usize::from),
            player,
            latest,
            effort: Effort { nodes, engine },
        };
        let all =
            context.app.review_games(&request, &context.job, &mut excerpt::complain, print)?;
        match (to, &request.player) {
            (Format::Json, _) => output::json(&all)?,
            (Format::Text, Some(player)) => text::summary(player, &all)?,
            _ => {}
        }
        Ok(output::status(!all.has_faulty_record))
    }
}
