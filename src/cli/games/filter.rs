//! The options of a search.

use fireside_app::games::{self, Sought};
use fireside_app::position::Line;
use fireside_game::GameKind;

use crate::cli::kit::arguments;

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
    #[arg(long, value_parser = games::read_result)]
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

impl From<Filter> for games::Filter {
    fn from(Filter { player, opening, result, position, game, collection }: Filter) -> Self {
        let line = position
            .split_first()
            .map(|(position, moves)| Line::new(position.clone(), moves.into()));
        let (result, position) = (result.map(Into::into), line.map(Sought::Line));
        games::Filter { players: player, opening, result, position, game, collection }
    }
}
