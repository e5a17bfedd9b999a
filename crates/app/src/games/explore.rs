//! What is played in a position, and how it scores.

use fireside_game::Rules;
use fireside_library::{BookId, ListedGame, Results};
use fireside_tutor::Coached;
use serde::Serialize;
use ts_rs::TS;

use super::filter::Filter;
use crate::app::App;
use crate::coach::Opening;
use crate::error::{Error, Result};
use crate::position::Line;
use crate::scene::Move;

#[derive(Serialize, TS)]
pub struct Exploration {
    /// How many have the position, even if they end there.
    pub games: usize,
    pub opening: Option<Opening>,
    /// The commonest first.
    pub moves: Vec<ExploredMove>,
    /// The newest of the games.
    pub listed: Vec<ListedGame>,
    /// If only the games of books are wanted, the books whose games are not in the library.
    pub books_left_out: Vec<BookId>,
}

#[derive(Serialize, TS)]
pub struct ExploredMove {
    #[serde(flatten)]
    pub mv: Move,
    #[serde(flatten)]
    pub results: Results,
    /// The name of the position that it leads to.
    pub opening: Option<&'static str>,
}

impl App {
    /// Among the games that the `filter` finds, of which up to `limit` are listed.
    pub fn explore(&self, line: &Line, mut filter: Filter, limit: usize) -> Result<Exploration> {
        let kind = line.kind()?;
        if let Some(other) = filter.game.replace(kind).filter(|&other| other != kind) {
            return Err(Error::inconsistent(format!("that position is of {kind}, not of {other}")));
        }
        let mut books_left_out = Vec::new();
        if filter.books {
            let with_games = self.library.books_with_games()?;
            books_left_out
                .extend(self.book_ids()?.into_iter().filter(|id| !with_games.contains(id)));
        }
        for_game!(kind, R => {
            let game = line.game::<R>(self.notation())?;
            let explored = self.library.explore(game.position(), filter.search(self.notation())?, limit)?;
            let explored_move = |(mv, results)| ExploredMove {
                mv: Move::of(game.now(), mv),
                results,
                opening: R::book().at(game.position().play(mv).key()).map(|opening| opening.name),
            };
            Ok(Exploration {
                games: explored.found.total,
                opening: Opening::of(&game),
                moves: explored.moves.into_iter().map(explored_move).collect(),
                listed: explored.found.games,
                books_left_out,
            })
        })
    }
}
