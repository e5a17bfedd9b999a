//! `fireside games show`.

use anyhow::Result;
use fireside_app::games::GameId;
use fireside_game::{Side, words};

use crate::cli::kit::Context;
use crate::cli::kit::board::Picture;
use crate::cli::kit::output::say;

/// Show a game's tags, moves and notes, and the board at its end
#[derive(clap::Args)]
pub struct Args {
    /// The game's number, as `games list` shows it
    #[arg(value_name = "NUMBER")]
    id: GameId,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let (sheet, end) = context.app.score_sheet(self.id)?;
        sheet.trim_end().lines().try_for_each(|line| say(words::printable(line)))?;
        say(format_args!("\n{}", Picture::of(&end, Side::White).draw(context)))
    }
}
