//! `fireside show PICTURE`: the position in a picture.

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::Path;

use anyhow::{Result, anyhow};
use fireside_app::pictures::{BoardReport, SeenBoard, names_picture};
use fireside_app::position::Line;
use fireside_game::{Side, words};

use crate::cli::kit::arguments::one_of;
use crate::cli::kit::board::Picture;
use crate::cli::kit::{Context, output};

#[derive(clap::Args)]
#[command(next_help_heading = "From a picture")]
pub struct Choice {
    /// Whose move it is [default: whoever can make the moves, or else the side that begins a game]
    #[arg(long, value_name = "SIDE", value_parser = one_of(&Side::BOTH, Side::id))]
    turn: Option<Side>,
    /// Which of several boards, in the order of reading [default: 1]
    #[arg(long, value_name = "N")]
    board: Option<NonZeroUsize>,
}

/// The boards of a picture, and the one that is wanted.
pub struct Seen {
    pub board: SeenBoard,
    pub reports: Vec<BoardReport>,
}

impl Choice {
    /// If a line starts from a picture, puts the position in its place, and says what is unsure.
    pub fn look(&self, line: &mut Line, context: &Context) -> Result<Option<Seen>> {
        if !names_picture(&line.position) {
            return match (self.turn, self.board) {
                (None, None) => Ok(None),
                _ => Err(anyhow!("--turn and --board are for the file of a picture")),
            };
        }
        let boards = context.app.see_picture_file(Path::new(&line.position))?.boards;
        let has = format!("the picture has {}", words::count(boards.len(), "board"));
        let board = boards.get(self.board.map_or(0, |it| it.get() - 1)).ok_or(anyhow!("{has}"))?;
        if boards.len() > 1 && self.board.is_none() {
            output::warning(format!("{has}, and this is the first: choose with --board"));
        }
        if let Some(doubts) = board.doubts_in_words(context.notation) {
            output::warning(format!("the picture is unclear: {doubts}"));
        }
        if self.turn.is_none() && line.moves.is_empty() {
            output::remark("A picture does not show whose move it is: say so with --turn.");
        }
        *line = context.app.line_from(board, self.turn, &line.moves);
        Ok(Some(Seen {
            board: board.clone(),
            reports: boards.iter().map(SeenBoard::report).collect(),
        }))
    }
}

impl Seen {
    /// The men alone, when no game can be played from them.
    pub fn print(&self, bottom: Side, context: &Context) -> Result<()> {
        let SeenBoard { game, men, doubts, .. } = &self.board;
        let unsure: Vec<_> = doubts.iter().map(|doubt| doubt.square).collect();
        let drawn = Picture::of_men(**game, men, bottom).marking(&unsure).draw(context);
        Ok(writeln!(output::stdout(), "{drawn}\nMen: {}", men.field())?)
    }
}
