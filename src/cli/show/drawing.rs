//! `fireside show -o`: the board as a picture.

use std::path::{Path, PathBuf};

use fireside_app::diagram::{self, PictureFormat};
use fireside_app::position::Line;
use fireside_app::preferences::Preference;
use fireside_diagram::{Names, Style, WIDTHS};
use fireside_game::Side;

use crate::cli::kit::arguments::one_of;

#[derive(clap::Args)]
#[command(next_help_heading = "Diagram")]
pub struct Drawing {
    /// Draw the board in FILE.svg or FILE.png
    #[arg(short, long, value_name = "FILE", value_parser = picture_file)]
    output: Option<(PathBuf, PictureFormat)>,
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
    /// What to draw and where, if a picture was asked for.
    pub fn of(self, line: Line, bottom: Side) -> Option<(diagram::Drawing, PathBuf)> {
        let Drawing { output, arrow: arrows, mark: marks, names, style, draughts_squares, width } =
            self;
        let ((path, format), on_white) =
            (output?, draughts_squares.map(|colour| colour == "white"));
        Some((
            diagram::Drawing { line, format, width, bottom, style, names, on_white, marks, arrows },
            path,
        ))
    }
}

fn picture_file(text: &str) -> Result<(PathBuf, PictureFormat), &'static str> {
    match Path::new(text).extension().and_then(|it| it.to_str()).map(str::to_lowercase).as_deref() {
        Some("svg") => Ok((text.into(), PictureFormat::Svg)),
        Some("png") => Ok((text.into(), PictureFormat::Png)),
        _ => Err("the name must end in .svg or .png"),
    }
}

fn width(text: &str) -> Result<u32, String> {
    let width = text.parse().ok().filter(|width| WIDTHS.contains(width));
    width.ok_or_else(|| format!("give from {} to {} pixels", WIDTHS.start(), WIDTHS.end()))
}
