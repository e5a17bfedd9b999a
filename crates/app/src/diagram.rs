//! A position as a picture to keep.

use std::path::Path;

use fireside_diagram::{Diagram, Names, Style};
use fireside_game::{Cell, Game, GameKind, Notation, Placed, Refusal, Rules, Side, words};
use fireside_library::Preference;
use serde::Deserialize;

use crate::app::App;
use crate::error::{Context, Error, ErrorKind, Result};
use crate::files::Download;
use crate::id::Id;
use crate::position::Line;

const DOWNLOAD_WIDTH: u32 = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PictureFormat {
    Svg,
    Png,
}

/// What to draw, and how.
pub struct Drawing {
    pub line: Line,
    pub format: PictureFormat,
    /// Of a PNG, in pixels.
    pub width: u32,
    pub bottom: Side,
    pub style: Style,
    /// Where the squares are named, unless in the game's usual way.
    pub names: Option<Names>,
    /// Whether draughts is on the white squares, unless that is as the user prefers.
    pub on_white: Option<bool>,
    /// Squares to ring.
    pub marks: Vec<String>,
    /// Each is some squares, a legal move, or `last`.
    pub arrows: Vec<String>,
}

/// A position to be drawn as the pages show it.
#[derive(Deserialize)]
pub struct BoardPicture {
    position: String,
    to: PictureFormat,
    bottom: Option<Id<Side>>,
    style: Option<Id<Style>>,
}

impl App {
    pub fn draw_to_file(&self, drawing: &Drawing, path: &Path) -> Result<()> {
        let bytes = self.draw(drawing)?;
        self.output(Some(path), &["svg", "png"])?.write(|out| Ok(out.write_all(&bytes)?))
    }

    pub fn picture_of_board(
        &self,
        BoardPicture { position, to, bottom, style }: BoardPicture,
    ) -> Result<Download> {
        let chosen = self.library.preferences()?.get(Preference::Names);
        // "At the edge" means a game's usual way, which for draughts is in the squares.
        let names =
            Names::ALL.into_iter().find(|&names| names.id() == chosen && names != Names::Edge);
        let line = Line::new(position, Vec::new());
        self.position(&line)?;
        let bytes = self.draw(&Drawing {
            line,
            format: to,
            width: DOWNLOAD_WIDTH,
            bottom: bottom.map_or(Side::White, |side| *side),
            style: style.map_or(Style::Wood, |style| *style),
            names,
            on_white: None,
            marks: Vec::new(),
            arrows: Vec::new(),
        })?;
        Ok(match to {
            PictureFormat::Svg => Download::whole("diagram.svg".into(), "image/svg+xml", bytes),
            PictureFormat::Png => Download::whole("diagram.png".into(), "image/png", bytes),
        })
    }

    fn draw(&self, drawing: &Drawing) -> Result<Vec<u8>> {
        let mut diagram =
            for_game!(drawing.line.kind()?, R => drawing.diagram::<R>(self.notation()))?;
        diagram.on_white =
            drawing.on_white.unwrap_or_else(|| self.preferences_or_defaults().draughts_on_white());
        match drawing.format {
            PictureFormat::Svg => Ok(diagram.svg().into()),
            PictureFormat::Png => {
                diagram.png(drawing.width).map_err(|why| Error::new(ErrorKind::Failed, why))
            }
        }
    }
}

impl Drawing {
    fn diagram<R: Rules>(&self, notation: Notation) -> Result<Diagram> {
        let (men, game) = match self.line.game::<R>(notation) {
            Ok(game) => (game.position().men(), Some(game)),
            // A diagram may show what no game could: a lone knight, or an empty board.
            Err(_) if self.line.moves.is_empty() => (any_men(R::KIND, &self.line.position)?, None),
            Err(refusal) => return Err(refusal),
        };
        let mut diagram = Diagram::of_men::<R>(men, notation);
        (diagram.bottom, diagram.style) = (self.bottom, self.style);
        diagram.names = self.names.unwrap_or(diagram.names);
        for text in &self.marks {
            let place = || format!("at --mark {}", words::excerpt(text));
            diagram.marks.push(square::<R>(text, self.bottom).context(place)?);
        }
        for text in &self.arrows {
            let place = || format!("at --arrow {}", words::excerpt(text));
            diagram.arrows.push(arrow(text, game.as_ref(), self.bottom, notation).context(place)?);
        }
        Ok(diagram)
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
        [] => Err(Error::refused("there is no such square")),
        ref cells => {
            let name = |&cell| R::square_name(cell, bottom, Notation::Descriptive);
            let names: Vec<String> = cells.iter().filter_map(name).collect();
            Err(Error::refused(format!("that could be {}", words::list(&names, "or"))))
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
        let path = last.map(|(before, mv)| before.position().path(*mv));
        return path.ok_or_else(|| Error::refused("no move has been played"));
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
                .context(|| "that is neither two squares nor a legal move".into())?;
            Ok(game.position().path(mv))
        }
        (_, None) => Err(Error::refused("give two squares or more, such as e2-e4 or 11-15")),
    }
}
