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
    /// Words of White's name
    #[arg(long, value_name = "NAME")]
    white: Option<String>,
    /// Words of Black's name
    #[arg(long, value_name = "NAME")]
    black: Option<String>,
    /// Words of the opening's name, old or new, or its ECO code, or a range such as B90-B99
    #[arg(long, value_name = "NAME")]
    opening: Option<String>,
    /// 1-0, 0-1, 1/2-1/2 or *; or white, black, draw or unfinished
    #[arg(long, value_parser = games::read_result)]
    result: Option<&'static str>,
    /// A position on the main line: `chess`, `draughts` or a FEN, then any moves from there
    #[arg(id = "sought", long = "position", value_names = ["POSITION", "MOVE"], num_args = 1.., action = clap::ArgAction::Set)]
    position: Vec<String>,
    /// Only this game
    #[arg(long, value_parser = arguments::game())]
    game: Option<GameKind>,
    /// Only this collection
    #[arg(long, value_name = "NAME")]
    collection: Option<String>,
    /// Played no earlier than this: 1851, 1851.06 or 1851.06.21
    #[arg(long, value_name = "DATE")]
    since: Option<String>,
    /// Played no later than this
    #[arg(long, value_name = "DATE")]
    until: Option<String>,
    /// Both players are rated at least this, or within a range such as 1500-1800
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    rating: Option<String>,
    /// These men are on the board at some point, of either colour: KRPvKR, or at draughts 3KvKM
    #[arg(long, value_name = "MEN")]
    material: Option<String>,
    /// Only the games that the Books page has put in the library
    #[arg(long)]
    books: bool,
}

impl From<Filter> for games::Filter {
    fn from(filter: Filter) -> Self {
        let line = filter
            .position
            .split_first()
            .map(|(position, moves)| Line::of_arguments(position.clone(), moves.into()));
        games::Filter {
            players: filter.player,
            sides: [filter.white, filter.black],
            opening: filter.opening,
            result: filter.result.map(Into::into),
            position: line.map(Sought::Line),
            game: filter.game,
            collection: filter.collection,
            dates: [filter.since, filter.until],
            rating: filter.rating,
            material: filter.material,
            books: filter.books,
        }
    }
}
