//! `fireside show -o`: the board as a picture.

use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, bail};
use fireside_diagram::{Diagram, Names, Style, WIDTHS};
use fireside_game::{Cell, Game, GameKind, Notation, Placed, Refusal, Rules, Side, words};

use crate::cli::kit::Context;
use crate::cli::kit::arguments::{Line, one_of};
use crate::files;
use crate::library::Preference;

#[derive(clap::Args)]
#[command(next_help_heading = "Diagram")]
pub struct Drawing {
    /// Draw the board in FILE.svg or FILE.png
    #[arg(short, long, value_name = "FILE", value_parser = picture_file)]
    output: Option<PathBuf>,
    /// Draw an arrow: through squares (e2-e4, K2-K4, 9x18x27), for a legal move, or for the `last`
    #[arg(long, requires = "output", value_delimiter = ',')]
    arrow: Vec<String>,
    /// Ring a square
    #[arg(long, value_name = "SQUARE", requires = "output", value_delimiter = ',')]
    mark: Vec<String>,
    /// Where the squares are named [default: edge at chess, squares at draughts]
    #[arg(long, requires = "output", value_parser = one_of(&Names::ALL, Names::id))]
    names: Option<Names>,
    /// In colour, or black on white as in a book
    #[arg(long, requires = "output", default_value = "wood", value_parser = one_of(&Style::ALL, Style::id))]
    style: Style,
    /// The squares that draughts is played on [default: dark, or as set by `config`]
    #[arg(long, value_name = "COLOUR", requires = "output", value_parser = Preference::DraughtsSquares.choices().to_vec())]
    draughts_squares: Option<String>,
    /// The width of a PNG
    #[arg(long, value_name = "PIXELS", requires = "output", default_value_t = 1200, value_parser = width)]
    width: u32,
}

impl Drawing {
    /// Writes the picture, and tells whether one was asked for.
    pub fn write<R: Rules>(&self, line: &Line, bottom: Side, context: &Context) -> Result<bool> {
        let Some(path) = &self.output else { return Ok(false) };
        let game = line.game::<R>(context.notation);
        let (men, game) = match game {
            Ok(game) => (game.position().men(), Some(game)),
            // A diagram may show what no game could: a lone knight, or an empty board.
            Err(_) if line.moves.is_empty() => (any_men(R::KIND, &line.position)?, None),
            Err(refusal) => return Err(refusal),
        };
        let mut diagram = Diagram::of_men::<R>(men, context.notation);
        (diagram.bottom, diagram.style) = (bottom, self.style);
        diagram.names = self.names.unwrap_or(diagram.names);
        diagram.on_white =
            self.draughts_squares.as_ref().map_or(context.draughts_on_white, |on| on == "white");
        for text in &self.mark {
            let place = || format!("at --mark {}", words::excerpt(text));
            diagram.marks.push(square::<R>(text, bottom).with_context(place)?);
        }
        for text in &self.arrow {
            let place = || format!("at --arrow {}", words::excerpt(text));
            let path = arrow(text, game.as_ref(), bottom, context.notation);
            diagram.arrows.push(path.with_context(place)?);
        }
        let bytes = if has_extension(path, "png") {
            diagram.png(self.width)?
        } else {
            diagram.svg().into()
        };
        files::write_atomically(path, |out| Ok(out.write_all(&bytes)?))?;
        Ok(true)
    }
}

fn any_men(kind: GameKind, fen: &str) -> Result<Vec<Placed>, Refusal> {
    Ok(match kind {
        GameKind::Chess => fireside_chess::Board::from_fen(fen)?.placed(),
        GameKind::Draughts => fireside_draughts::Board::from_fen(fen)?.0.placed(),
    })
}

/// A descriptive name counts from the side at the bottom.
fn square<R: Rules>(text: &str, bottom: Side) -> Result<Cell> {
    match R::read_square(text, bottom)[..] {
        [cell] => Ok(cell),
        [] => bail!("there is no such square"),
        ref cells => {
            let name = |&cell| R::square_name(cell, bottom, Notation::Descriptive);
            let names: Vec<String> = cells.iter().filter_map(name).collect();
            bail!("that could be {}", words::list(&names, "or"))
        }
    }
}

fn arrow<R: Rules>(
    text: &str,
    game: Option<&Game<R>>,
    bottom: Side,
    notation: Notation,
) -> Result<Vec<Cell>> {
    if text == "last" {
        let last = game.and_then(|game| game.history().last());
        return last
            .map(|(before, mv)| before.position().path(*mv))
            .context("no move has been played");
    }
    let names: Vec<&str> = match text.split_at_checked(2) {
        Some((from, to)) if to.len() == 2 && !text.contains(['-', 'x']) => vec![from, to],
        _ => text.split(['-', 'x']).collect(),
    };
    let squares: Result<Vec<Cell>> = names.iter().map(|name| square::<R>(name, bottom)).collect();
    match (squares, game) {
        (Ok(path), _) if path.windows(2).any(|step| step[0] != step[1]) => Ok(path),
        (_, Some(game)) => {
            let mv = game
                .read(text, notation)
                .context("that is neither two squares nor a legal move")?;
            Ok(game.position().path(mv))
        }
        (_, None) => bail!("give two squares or more, such as e2-e4 or 11-15"),
    }
}

fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

fn picture_file(text: &str) -> Result<PathBuf, &'static str> {
    let path = PathBuf::from(text);
    let known = has_extension(&path, "svg") || has_extension(&path, "png");
    known.then_some(path).ok_or("the name must end in .svg or .png")
}

fn width(text: &str) -> Result<u32, String> {
    let width = text.parse().ok().filter(|width| WIDTHS.contains(width));
    width.ok_or_else(|| format!("give from {} to {} pixels", WIDTHS.start(), WIDTHS.end()))
}
