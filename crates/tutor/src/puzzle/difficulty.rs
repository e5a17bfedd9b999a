//! How hard a puzzle is, before anyone has tried it.

use fireside_engine::{Engine, Level, Limits};
use fireside_game::{Game, GameKind, Outcome, Rules};

use crate::Coached;
use crate::evidence::after;

/// Each level below full strength has so many tries.
const TRIES: u64 = 4;
/// The rating of what every try solves, and what is added if none does. People find a mate more easily
/// than the levels would suggest. The three are fitted to Lichess's ratings, and then spread as widely.
const EASIEST: f64 = 650.0;
const RANGE: f64 = 1600.0;
const EASIER_IF_MATE: f64 = 250.0;

/// A rating for the `solution` of `position`, from how often the levels fail to find the whole of it.
pub fn first_rating<R: Coached>(position: &R, solution: &[R::Move]) -> u16 {
    let (start, mut engine) = (Game::new(*position), Engine::new());
    let mut solves = |(level, seed): (Level, u64)| {
        (0..solution.len()).step_by(2).all(|ply| {
            let game = after(&start, solution[..ply].to_vec());
            let chosen = engine.choose(&game, level, seed, &Limits::default()).best();
            chosen.is_some_and(|mv| mv == solution[ply] || wins_at_once(&game, mv))
        })
    };
    let levels = Level::all().filter(|&level| level != Level::FULL);
    let tries = levels.flat_map(|level| (0..TRIES).map(move |seed| (level, seed)));
    let failures: Vec<f64> = tries.map(|it| f64::from(!solves(it))).collect();
    let failing = failures.iter().sum::<f64>() / failures.len() as f64;
    let mates = R::KIND == GameKind::Chess
        && after(&start, solution.to_vec()).outcome() == Some(Outcome::Win(position.turn()));
    let rating = EASIEST + RANGE * failing - if mates { EASIER_IF_MATE } else { 0.0 };
    (rating / 10.0).round() as u16 * 10
}

/// Whether `mv` mates, or leaves no move at draughts. Any such move solves a puzzle.
pub fn wins_at_once<R: Rules>(game: &Game<R>, mv: R::Move) -> bool {
    after(game, [mv]).outcome() == Some(Outcome::Win(game.position().turn()))
}
