//! Saying which of the library's games are meant.

use fireside_game::{GameKind, Notation};
use fireside_library::{GameId, Material, Search};

use crate::app::App;
use crate::dispatch;
use crate::error::{Error, Result};
use crate::position::Line;

/// What a game must match: everything that is given.
#[derive(Default, PartialEq)]
pub struct Filter {
    /// Each is some words of either player's name. Two are the two different sides.
    pub players: Vec<String>,
    /// The same of White's name, and of Black's.
    pub sides: [Option<String>; 2],
    pub opening: Option<String>,
    /// A score, `*`, or the side that won.
    pub result: Option<String>,
    pub position: Option<Sought>,
    pub game: Option<GameKind>,
    pub collection: Option<String>,
    /// The first and the last date.
    pub dates: [Option<String>; 2],
    pub rating: Option<String>,
    pub material: Option<String>,
    /// Whether it must have come from a book on the shelf.
    pub books: bool,
}

/// A position that must stand somewhere on the main line.
#[derive(PartialEq)]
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
        *self == Filter::default()
    }

    pub(super) fn search(&self, notation: Notation) -> Result<Search> {
        let line = self.position.as_ref().map(Sought::line);
        let of_position = line.as_ref().map(Line::kind).transpose()?;
        if let Some((kind, other)) =
            of_position.zip(self.game).filter(|(kind, other)| kind != other)
        {
            return Err(Error::inconsistent(format!("that position is of {kind}, not of {other}")));
        }
        let material =
            self.material.as_ref().map(|text| Material::read(text, of_position.or(self.game)));
        let (of_material, material) = material.transpose()?.unzip();
        let mut search = Search {
            kind: self.game.or(of_material),
            collection: self.collection.clone(),
            players: self.players.clone(),
            sides: self.sides.clone(),
            opening: self.opening.clone(),
            result: self.result.as_deref().map(read_result).transpose()?,
            dates: Search::read_dates(self.dates[0].as_deref(), self.dates[1].as_deref())?,
            ratings: self.rating.as_deref().map(Search::read_ratings).transpose()?,
            positions: Vec::new(),
            material,
            of_books: self.books,
        };
        if let Some((line, kind)) = line.zip(of_position) {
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
            Sought::Text(text) => Line::new(
                dispatch::kind_of_moves(text).id().into(),
                text.split_whitespace().map(Into::into).collect(),
            ),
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
