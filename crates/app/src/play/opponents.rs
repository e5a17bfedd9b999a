//! What there is to choose from before a game: a strength that suits, and an opening to practise.

use fireside_engine::Level;
use fireside_game::{GameKind, Rules, words};
use fireside_library::folded;
use fireside_tutor::puzzle::Rating;
use fireside_tutor::{Coached, Opening, Recall};
use serde::Serialize;
use ts_rs::TS;

use super::kept::KeptGame;
use crate::app::App;
use crate::error::{Error, Result};
use crate::id::Id;

/// A suggestion rests on the latest games, and on no fewer than the second number.
const LATEST_GAMES: u32 = 30;
const FEWEST_GAMES: usize = 3;
/// A suggested rating is a multiple of this.
const ROUND: u16 = 50;
const MOST_NAMES_LISTED: usize = 6;

#[derive(Serialize, TS)]
pub struct Opponents {
    /// The rating of each level, from the weakest.
    ratings: Vec<u16>,
    games: Vec<Offered>,
}

#[derive(Serialize, TS)]
struct Offered {
    game: Id<GameKind>,
    suggestion: Option<Suggestion>,
    /// Their names, in order.
    openings: Vec<&'static str>,
}

/// The strength that should make an even game.
#[derive(Serialize, TS)]
pub struct Suggestion {
    /// How many results it rests on.
    pub games: usize,
    pub elo: u16,
    /// The nearest.
    pub level: u8,
}

impl App {
    pub fn opponents(&self) -> Result<Opponents> {
        let offered = |kind| {
            let mut openings: Vec<_> =
                for_game!(kind, R => R::book().openings().iter().map(|it| it.name).collect());
            openings.sort_unstable();
            openings.dedup();
            Ok(Offered { game: Id(kind), suggestion: self.suggestion(kind)?, openings })
        };
        Ok(Opponents {
            ratings: Level::all().map(Level::rating).collect(),
            games: GameKind::BOTH.into_iter().map(offered).collect::<Result<_>>()?,
        })
    }

    /// By the user's results against the engine, unless they are too few.
    pub fn suggestion(&self, kind: GameKind) -> Result<Option<Suggestion>> {
        let rated_result =
            |id| KeptGame::resume(self.library.game(id).ok()?).ok()?.sitting.rated_result();
        let results: Vec<_> = self
            .library
            .played(kind, LATEST_GAMES)?
            .into_iter()
            .rev()
            .filter_map(rated_result)
            .collect();
        let Some(&(first, _)) = results.first().filter(|_| results.len() >= FEWEST_GAMES) else {
            return Ok(None);
        };
        // The level that he chose first is the best guess that there is.
        let guess = Rating { value: first.rating().into(), ..Rating::default() };
        let rating = results.iter().fold(guess, |rating, &(level, halves)| {
            rating.after(
                level.rating(),
                [Recall::Missed, Recall::Helped, Recall::Solved][usize::from(halves)],
            )
        });
        let elo = Level::near((rating.points() + ROUND / 2) / ROUND * ROUND).rating();
        let nearest = Level::all().min_by_key(|level| level.rating().abs_diff(elo));
        Ok(nearest.map(|level| Suggestion { games: results.len(), elo, level: level.number() }))
    }
}

/// The opening with that name or code; or else the one whose name has those words, if any others are its variations.
pub(super) fn opening_named<R: Coached>(text: &str) -> Result<&'static Opening> {
    let sought = folded(text);
    let names = |opening: &Opening| -> Vec<String> {
        [opening.name]
            .into_iter()
            .chain(opening.also.clone())
            .chain(opening.eco)
            .map(folded)
            .collect()
    };
    let fitting = |fits: &dyn Fn(&str) -> bool| {
        let mut found: Vec<_> = R::book()
            .openings()
            .iter()
            .filter(|it| names(it).iter().any(|name| fits(name)))
            .collect();
        found.sort_by_key(|it| it.moves.len());
        found
    };
    if let Some(exact) = fitting(&|name| name == sought).first() {
        return Ok(exact);
    }
    let is_family = |found: &[&Opening]| found.iter().all(|it| it.name.starts_with(found[0].name));
    let by_start = fitting(&|name| !sought.is_empty() && name.starts_with(&sought));
    let by_words = fitting(&|name| {
        !sought.is_empty()
            && sought.split_whitespace().all(|word| name.contains(&format!(" {word}")))
    });
    if let Some(found) =
        [&by_start, &by_words].into_iter().find(|found| !found.is_empty() && is_family(found))
    {
        return Ok(found[0]);
    }
    let (text, kind) = (words::excerpt(text), <R as Rules>::KIND);
    let some: Vec<_> = by_words.iter().take(MOST_NAMES_LISTED).map(|it| it.name).collect();
    Err(match by_words.len() {
        0 => Error::missing(format!("no opening of {kind} is called \"{text}\"")),
        all => {
            Error::refused(format!("\"{text}\" fits {all} openings, such as: {}", some.join("; ")))
        }
    })
}

#[cfg(test)]
mod tests {
    use fireside_chess::Position;

    use super::*;

    #[test]
    fn an_opening_is_found_by_enough_of_its_name() {
        let moves = |text| {
            opening_named::<Position>(text).map(|it| it.moves).map_err(|why| why.to_string())
        };
        assert_eq!(moves("sicilian").unwrap(), "e4 c5");
        assert_eq!(moves("French Defense").unwrap(), "e4 e6");
        assert_eq!(moves("evans gambit").unwrap(), "e4 e5 Nf3 Nc6 Bc4 Bc5 b4");
        assert!(moves("gambit").unwrap_err().contains("openings, such as: "));
        assert!(moves("").unwrap_err().contains("no opening of chess"));
    }
}
