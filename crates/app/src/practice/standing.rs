//! How the user's practice stands: the ratings, the themes, and what is due.

use fireside_game::GameKind;
use fireside_library::{Attempt, PuzzleCollection};
use fireside_tutor::puzzle::Rating;
use fireside_tutor::{Recall, Theme};
use serde::Serialize;
use ts_rs::TS;

use crate::app::App;
use crate::clock::{midnight, now};
use crate::error::Result;
use crate::glossary::Teaching;
use crate::id::Id;

/// So many new puzzles make a day's practice.
const NEW_A_DAY: usize = 10;
/// Themes are judged by so many attempts, the latest.
const RECENT: usize = 300;
/// A theme is weak if it has been missed so often, and by this share more than the others are.
const FEWEST_MISSES: usize = 2;
const WEAKER_BY: f64 = 0.1;
/// The most points on the graph of a rating.
const LONGEST_GRAPH: usize = 200;

#[derive(Serialize, TS)]
pub struct Standing {
    /// How many exercises and puzzles are due, and how many will be later.
    pub due: usize,
    pub waiting: usize,
    /// How many new puzzles have been tried today, and how many more make a day's practice.
    pub new_today: usize,
    pub new_left: usize,
    /// The one last practised.
    pub usual: Id<GameKind>,
    pub games: Vec<GameStanding>,
    /// The name last given to a review or a report.
    learner: Option<String>,
}

#[derive(Serialize, TS)]
pub struct GameStanding {
    pub game: Id<GameKind>,
    pub rating: u16,
    pub provisional: bool,
    /// The rating after each puzzle that counted, or after some of them if there are many.
    pub history: Vec<RatingPoint>,
    pub tried: usize,
    pub solved: usize,
    pub due: usize,
    /// How many puzzles there are from the user's games.
    pub mistakes: u32,
    pub collections: Vec<PuzzleCollection>,
    pub themes: Vec<ThemeStanding>,
    pub best_run: Option<u32>,
}

#[derive(Serialize, TS)]
pub struct RatingPoint {
    at: i64,
    rating: u16,
}

#[derive(Serialize, TS)]
pub struct ThemeStanding {
    pub term: &'static str,
    pub name: &'static str,
    /// Among the recent attempts.
    pub tried: usize,
    pub solved: usize,
    pub weak: bool,
}

/// A theme, and the lesson that best teaches it.
#[derive(Serialize, TS)]
pub struct ThemeLink {
    pub term: &'static str,
    pub name: &'static str,
    pub lesson: Option<Teaching>,
}

impl ThemeLink {
    pub(super) fn of(game: GameKind, theme: Theme) -> ThemeLink {
        let (term, name) = (theme.id(), theme.name(game));
        ThemeLink { term, name, lesson: Teaching::of(game, term).next() }
    }
}

impl App {
    pub fn practice_standing(&self) -> Result<Standing> {
        let (attempts, waiting) = (self.library.attempts()?, self.waiting()?);
        let due = &waiting[..waiting.partition_point(|it| it.due <= now())];
        let standing = |game: GameKind| {
            let own = || attempts.iter().filter(|attempt| attempt.kind == game);
            let (rating, weak) = (rating_at(game, &attempts), weak_themes(game, &attempts));
            let (collections, mistakes) = self.library.puzzle_collections(game)?;
            let theme = |theme: Theme| {
                let (tried, solved) =
                    score(recent(game, &attempts).filter(|it| it.themes.contains(&theme)));
                ThemeStanding {
                    term: theme.id(),
                    name: theme.name(game),
                    tried,
                    solved,
                    weak: weak.contains(&theme),
                }
            };
            let (tried, solved) = score(own());
            Ok(GameStanding {
                game: Id(game),
                rating: rating.points(),
                provisional: rating.is_provisional(),
                history: history(own()),
                tried,
                solved,
                due: due.iter().filter(|it| it.game == game).count(),
                mistakes,
                collections,
                themes: Theme::all(game).map(theme).collect(),
                best_run: self.library.best_run(game)?,
            })
        };
        let (new_today, new_left) = new_today(&attempts);
        Ok(Standing {
            due: due.len(),
            waiting: waiting.len() - due.len(),
            new_today,
            new_left,
            usual: Id(usual_game(&attempts)),
            games: GameKind::BOTH.into_iter().map(standing).collect::<Result<_>>()?,
            learner: self.learner(),
        })
    }
}

fn recent(game: GameKind, attempts: &[Attempt]) -> impl Iterator<Item = &Attempt> {
    attempts.iter().rev().filter(move |attempt| attempt.kind == game).take(RECENT)
}

/// How many there are, and how many were solved unaided.
fn score<'a>(attempts: impl Iterator<Item = &'a Attempt>) -> (usize, usize) {
    attempts.fold((0, 0), |(all, solved), it| {
        (all + 1, solved + usize::from(it.recall == Recall::Solved))
    })
}

fn history<'a>(attempts: impl Iterator<Item = &'a Attempt>) -> Vec<RatingPoint> {
    let point = |it: &Attempt| Some(RatingPoint { at: it.at, rating: it.rating?.points() });
    let all: Vec<RatingPoint> = attempts.filter_map(point).collect();
    let stride = all.len().div_ceil(LONGEST_GRAPH).max(1);
    all.into_iter().rev().step_by(stride).rev().collect()
}

pub(super) fn rating_at(game: GameKind, attempts: &[Attempt]) -> Rating {
    attempts.iter().rev().filter(|it| it.kind == game).find_map(|it| it.rating).unwrap_or_default()
}

pub(super) fn usual_game(attempts: &[Attempt]) -> GameKind {
    attempts.iter().rfind(|it| it.rating.is_some()).map_or(GameKind::Chess, |it| it.kind)
}

/// How many new puzzles have been tried today, and how many more would make a day's practice.
pub(super) fn new_today(attempts: &[Attempt]) -> (usize, usize) {
    let since = midnight();
    let today = attempts.iter().rev().take_while(|it| it.at >= since);
    let done = today.filter(|it| it.rating.is_some()).count();
    (done, NEW_A_DAY.saturating_sub(done))
}

/// The themes that the solver has lately missed more often than the rest.
pub(super) fn weak_themes(game: GameKind, attempts: &[Attempt]) -> Vec<Theme> {
    // One success and one miss are added, so that a few tries make no extreme.
    let missing =
        |(tried, solved): (usize, usize)| (tried - solved + 1) as f64 / (tried + 2) as f64;
    let is_weak = |theme: &Theme| {
        let [with, without] = [true, false]
            .map(|has| score(recent(game, attempts).filter(|it| it.themes.contains(theme) == has)));
        with.0 - with.1 >= FEWEST_MISSES && missing(with) >= missing(without) + WEAKER_BY
    };
    Theme::all(game).filter(is_weak).collect()
}

#[test]
fn a_theme_is_weak_only_when_it_is_missed_more_than_the_others() {
    let kind = GameKind::Chess;
    let tries = |term: &str, recall, count| {
        vec![
            Attempt { kind, at: 0, recall, themes: Theme::among(kind, [term]), rating: None };
            count
        ]
    };
    let mut attempts =
        [tries("fork", Recall::Solved, 6), tries("fork", Recall::Missed, 2)].concat();
    attempts.extend(tries("pin", Recall::Missed, 1));
    assert_eq!(weak_themes(kind, &attempts), []);
    attempts.extend(tries("pin", Recall::Helped, 1));
    assert_eq!(weak_themes(kind, &attempts), Theme::among(kind, ["pin"]));
    assert_eq!(weak_themes(GameKind::Draughts, &attempts), []);
}
