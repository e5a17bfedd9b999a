//! Saying which of the library's games are meant.

use fireside_game::{GameKind, Notation};
use fireside_library::{GameId, Search};

use crate::app::App;
use crate::dispatch;
use crate::error::{Error, Result};
use crate::position::Line;

/// What a game must match: everything that is given.
#[derive(Default)]
pub struct Filter {
    /// Each is some words of either player's name. Two are the two different sides.
    pub players: Vec<String>,
    pub opening: Option<String>,
    /// A score, `*`, or the side that won.
    pub result: Option<String>,
    pub position: Option<Sought>,
    pub game: Option<GameKind>,
    pub collection: Option<String>,
}

/// A position that must stand somewhere on the main line.
pub enum Sought {
    Line(Line),
    /// A FEN, or moves from the start of either game.
    Text(String),
}

/// The games with these numbers or, if there are none, those that the filter finds.
pub struct Selection {
    pub ids: Vec<GameId>,
    pub filter: Filter,
}

/// The usual spelling of a result that may be searched for.
pub fn read_result(text: &str) -> Result<&'static str> {
    Ok(Search::read_result(text)?)
}

impl From<Filter> for Selection {
    fn from(filter: Filter) -> Selection {
        Selection { ids: Vec::new(), filter }
    }
}

impl Filter {
    /// Whether it matches every game.
    pub fn is_empty(&self) -> bool {
        let Filter { players, opening, result, position, game, collection } = self;
        players.is_empty()
            && position.is_none()
            && game.is_none()
            && [opening, result, collection].iter().all(|it| it.is_none())
    }

    pub(super) fn search(&self, notation: Notation) -> Result<Search> {
        let mut search = Search {
            kind: self.game,
            collection: self.collection.clone(),
            players: self.players.clone(),
            opening: self.opening.clone(),
            result: self.result.as_deref().map(read_result).transpose()?,
            position: None,
        };
        if let Some(line) = self.position.as_ref().map(Sought::line) {
            let kind = line.kind()?;
            if let Some(other) = self.game.filter(|&game| game != kind) {
                return Err(Error::inconsistent(format!(
                    "that position is of {kind}, not of {other}"
                )));
            }
            for_game!(kind, R => search.seek(line.game::<R>(notation)?.position()));
        }
        Ok(search)
    }
}

impl Sought {
    fn line(&self) -> Line {
        match self {
            Sought::Line(line) => line.clone(),
            Sought::Text(text) if dispatch::kind_of(text).is_ok() => {
                Line::new(text.clone(), Vec::new())
            }
            Sought::Text(text) => {
                let words = text.split([' ', '.', ',', ';']);
                let moves = words.filter(|word| !word.chars().all(|digit| digit.is_ascii_digit()));
                Line::new(
                    dispatch::kind_of_moves(text).id().into(),
                    moves.map(Into::into).collect(),
                )
            }
        }
    }
}

impl App {
    /// The number and kind of each game selected. A wrong number is refused.
    pub(super) fn selected(
        &self,
        Selection { ids, filter }: &Selection,
    ) -> Result<Vec<(GameId, GameKind)>> {
        if ids.is_empty() {
            return Ok(self.library.find(&filter.search(self.notation())?)?);
        }
        ids.iter().map(|&id| Ok((id, self.library.game(id)?.kind))).collect()
    }
}
