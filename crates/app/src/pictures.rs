//! The boards that are seen in pictures.

use std::path::Path;

use fireside_game::{Cell, GameKind, Notation, Rules, Side, words};
use fireside_reader::Status;
use fireside_vision::{Board, Occupant};
use serde::Serialize;
use ts_rs::TS;

use crate::app::App;
use crate::dispatch;
use crate::error::{Error, Result};
use crate::files::{Input, has_extension};
use crate::id::Id;
use crate::position::Line;
use crate::scene::{Man, Men, Square, square_name};

const LARGEST_PICTURE: usize = 64 << 20;
const EXTENSIONS: [&str; 7] = ["png", "jpg", "jpeg", "gif", "webp", "tif", "tiff"];

/// A board as a page shows it beside its picture.
#[derive(Clone, Serialize, TS)]
pub struct SeenBoard {
    pub game: Id<GameKind>,
    pub men: Men,
    pub doubts: Vec<UnsureSquare>,
    /// The side at the bottom of the picture.
    pub bottom: Id<Side>,
    /// Whether the picture has draughts on the other colour, and so left for right.
    mirrored: bool,
    /// The top left, top right and bottom left, as parts of the picture's width and height.
    corners: [[f32; 2]; 3],
    #[serde(skip)]
    status: Status,
}

#[derive(Clone, Serialize, TS)]
pub struct UnsureSquare {
    pub square: Square,
    /// What may stand there, the likeliest first. A null is nobody.
    rivals: Vec<Option<Man>>,
}

/// A board as a program is told of it.
#[derive(Serialize)]
pub struct BoardReport {
    game: Id<GameKind>,
    men: String,
    status: Id<Status>,
    doubts: Vec<Square>,
}

/// In the order of reading. There is at least one.
#[derive(Serialize, TS)]
pub struct PictureBoards {
    pub boards: Vec<SeenBoard>,
}

/// Whether what is given for a position is rather the file of a picture.
pub fn names_picture(position: &str) -> bool {
    let path = Path::new(position);
    let is_file = position == "-" || path.is_file();
    dispatch::game_named(position).is_none()
        && (is_file || EXTENSIONS.iter().any(|it| has_extension(path, it)))
}

impl App {
    pub fn see_picture(&self, file: &[u8]) -> Result<PictureBoards> {
        if file.len() > LARGEST_PICTURE {
            return Err(Error::refused(format!(
                "the file is larger than {} MB, the limit",
                LARGEST_PICTURE >> 20
            )));
        }
        let sightings = fireside_vision::sight(file).map_err(Error::refused)?;
        if sightings.is_empty() {
            return Err(Error::refused(
                "the picture shows no whole board of chess or draughts with men on it",
            ));
        }
        let boards = fireside_vision::read(&sightings.iter().collect::<Vec<_>>(), &[]);
        Ok(PictureBoards { boards: boards.iter().map(SeenBoard::of).collect() })
    }

    pub fn see_picture_file(&self, path: &Path) -> Result<PictureBoards> {
        let input = Input::named(path)?;
        input.reading(self.see_picture(&input.bytes(LARGEST_PICTURE)?))
    }

    /// Some moves from a board. Unless the `turn` is given, it is that of whoever can make them, or
    /// else of the side that begins a game.
    pub fn line_from(&self, board: &SeenBoard, turn: Option<Side>, moves: &[String]) -> Line {
        let first = for_game!(*board.game, R => R::start().turn());
        let line = |turn| Line::new(board.men.fen(turn), moves.to_vec());
        let is_playable = |line: &Line| turn.is_none() && self.position(line).is_ok();
        [first, !first]
            .map(line)
            .into_iter()
            .find(is_playable)
            .unwrap_or(line(turn.unwrap_or(first)))
    }
}

impl SeenBoard {
    pub fn of(board: &Board) -> SeenBoard {
        let man = |occupant: &Occupant| occupant.man().map(|(side, figure)| Man { side, figure });
        let view = board.best();
        for_game!(board.kind, R => SeenBoard {
            game: Id(board.kind),
            men: Men::of::<R>(view.men()),
            doubts: (board.doubts.iter())
                .map(|it| UnsureSquare { square: Square::of::<R>(it.cell), rivals: it.rivals.iter().map(man).collect() })
                .collect(),
            bottom: Id(if view.is_turned { Side::Black } else { Side::White }),
            mirrored: view.is_mirrored,
            corners: board.corners,
            status: Status::of_board(board),
        })
    }

    pub fn report(&self) -> BoardReport {
        BoardReport {
            game: self.game,
            men: self.men.field(),
            status: Id(self.status),
            doubts: self.doubts.iter().map(|doubt| doubt.square).collect(),
        }
    }

    /// What a square of its game is called.
    pub fn square_name(&self, cell: Cell, notation: Notation) -> String {
        square_name(*self.game, cell, Side::White, notation).unwrap_or_default()
    }

    /// Which squares are unsure and what may be on each, unless none is.
    pub fn doubts_in_words(&self, notation: Notation) -> Option<String> {
        let name = |man: &Option<Man>| {
            man.map_or("nothing".into(), |Man { side, figure }| {
                format!("a {} {}", side.id(), figure.name())
            })
        };
        let doubt = |UnsureSquare { square, rivals }: &UnsureSquare| {
            let square = self.square_name(square.cell, notation);
            match &rivals.iter().map(name).collect::<Vec<_>>()[..] {
                [only] => format!("{square} seems to have {only}, against the laws"),
                names => format!("{square} may have {}", words::list(names, "or")),
            }
        };
        (!self.doubts.is_empty())
            .then(|| self.doubts.iter().map(doubt).collect::<Vec<_>>().join("; "))
    }
}
