//! `fireside review`.

mod graph;
mod text;

use std::io::{self, Write};
use std::num::{NonZeroU64, NonZeroUsize};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anstream::StripStream;
use anyhow::Result;
use clap::builder::NonEmptyStringValueParser;
use fireside_app::json_line;
use fireside_app::review::{
    Effort, ReviewGames, ReviewedGame, ReviewedGames, USUAL_GAMES, USUAL_NODES,
};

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
    /// What to write [default: as the name of -o ends, or else text]
    #[arg(long, value_enum)]
    to: Option<Format>,
    /// Write to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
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

/// Writes what was asked for in one format.
struct Writer<'a> {
    to: Format,
    request: &'a ReviewGames,
    has_begun: bool,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let Args { file, number, player, latest, to, output, nodes, engine } = self;
        let (Context { app, job, .. }, complain) = (context, &mut excerpt::complain);
        let (number, effort) = (number.map(usize::from), Effort { nodes, engine });
        let request = &ReviewGames { file, number, player, latest, effort };
        let to = to.or_else(|| Format::of_file(output.as_deref()?)).unwrap_or(Format::Text);
        let mut writer = Writer { to, request, has_begun: false };
        let all = match output {
            Some(path) => app.review_to_file(
                request,
                (&path, to.extensions()),
                job,
                complain,
                |all, file| {
                    let mut plain = StripStream::new(Vec::new());
                    all.games.iter().try_for_each(|game| writer.game(&mut plain, game))?;
                    writer.end(&mut plain, all)?;
                    file.write_all(&plain.into_inner())
                },
            )?,
            None => {
                let out = &mut output::stdout();
                let all =
                    app.review_games(request, job, complain, |game| writer.game(out, game))?;
                writer.end(out, &all)?;
                all
            }
        };
        Ok(output::status(!all.has_faulty_record))
    }
}

impl Format {
    fn extensions(self) -> &'static [&'static str] {
        match self {
            Format::Text => &["txt"],
            Format::Pgn | Format::Pdn => &["pgn", "pdn"],
            Format::Json => &["json"],
        }
    }

    fn of_file(path: &Path) -> Option<Format> {
        clap::ValueEnum::from_str(path.extension()?.to_str()?, true).ok()
    }
}

impl Writer<'_> {
    fn game(&mut self, out: &mut dyn Write, game: &ReviewedGame) -> io::Result<()> {
        let gap = if std::mem::replace(&mut self.has_begun, true) { "\n" } else { "" };
        let is_numbered = self.request.number.is_some() || self.request.player.is_some();
        match self.to {
            Format::Text if is_numbered => {
                text::game(out, &format!("{gap}Game {}: ", game.number), game)
            }
            Format::Text => text::game(out, "", game),
            Format::Pgn | Format::Pdn => out.write_all(game.annotated.as_bytes()),
            Format::Json => Ok(()),
        }
    }

    fn end(&self, out: &mut dyn Write, all: &ReviewedGames) -> io::Result<()> {
        match (self.to, &self.request.player) {
            (Format::Json, _) => writeln!(out, "{}", json_line(all)),
            (Format::Text, Some(player)) => text::summary(out, player, all),
            _ => Ok(()),
        }
    }
}
