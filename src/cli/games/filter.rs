//! The options of a search.

use anyhow::Result;
use fireside_game::GameKind;

use crate::cli::kit::Context;
use crate::cli::kit::arguments::{self, Line, wrong_usage};
use crate::library::Search;

#[derive(clap::Args)]
#[command(next_help_heading = "Search")]
pub struct Filter {
    /// Words of either player's name; give it twice for the games between two
    #[arg(long, value_name = "NAME")]
    player: Vec<String>,
    /// Words of the opening's name, old or new, or its ECO code
    #[arg(long, value_name = "NAME")]
    opening: Option<String>,
    /// 1-0, 0-1, 1/2-1/2 or *; or white, black, draw or unfinished
    #[arg(long, value_parser = Search::read_result)]
    result: Option<&'static str>,
    /// A position on the main line: `chess`, `draughts` or a FEN, then any moves from there
    #[arg(long, value_names = ["POSITION", "MOVE"], num_args = 1.., action = clap::ArgAction::Set)]
    position: Vec<String>,
    /// Only this game
    #[arg(long, value_parser = arguments::game())]
    game: Option<GameKind>,
    /// Only this collection
    #[arg(long, value_name = "NAME")]
    collection: Option<String>,
}

impl Filter {
    pub fn search(self, context: &Context) -> Result<Search> {
        let mut search = Search {
            kind: self.game,
            collection: self.collection,
            players: self.player,
            opening: self.opening,
            result: self.result,
            position: None,
        };
        if let Some((position, moves)) = self.position.split_first() {
            let line = Line { position: position.clone(), moves: moves.into() };
            let kind = line.kind()?;
            if let Some(other) = self.game.filter(|&game| game != kind) {
                return Err(wrong_usage(format!("--position is of {kind}, but --game is {other}")));
            }
            for_game!(kind, R => search.seek(line.game::<R>(context.notation)?.position()));
        }
        Ok(search)
    }
}
