//! Finished reviews, kept in the library under the moves of their games.

use fireside_game::{Game, hash_words};
use fireside_tutor::{Coach, Coached, Kept, Review};

use crate::library::{Library, Shelf, Versioned};

/// The kept review of `game`, or else a new one, which is then kept. It is `None` only if the coach
/// is stopped. A library that cannot be used is told to `on_failure`, and costs only the keeping.
pub fn review_once<R: Coached>(
    library: &Library,
    coach: &mut Coach<R>,
    game: &Game<R>,
    on_progress: impl FnMut(usize, usize),
    on_failure: impl FnOnce(anyhow::Error),
) -> Option<Review<R>> {
    if let Some(review) = kept(library, coach, game) {
        return Some(review);
    }
    // Taken first, for the tables may grow while the coach is at work.
    let key = key(coach, game);
    let review = coach.review(game, on_progress)?;
    let keep = || {
        let json = serde_json::to_value(review.keep())?;
        anyhow::Ok(library.put(Shelf::Reviews, &key, Versioned { version: Kept::VERSION, json })?)
    };
    keep().unwrap_or_else(on_failure);
    Some(review)
}

/// The review of `game` that such a `coach` made before, if it can still be read.
fn kept<R: Coached>(library: &Library, coach: &Coach<R>, game: &Game<R>) -> Option<Review<R>> {
    let stored = library.get(Shelf::Reviews, &key(coach, game)).ok()??;
    let json = Some(stored.json).filter(|_| stored.version == Kept::VERSION)?;
    Review::from_kept(game, &serde_json::from_value(json).ok()?)
}

fn key<R: Coached>(coach: &Coach<R>, game: &Game<R>) -> String {
    let moments = game.history().iter().map(|(moment, _)| moment).chain([game.now()]);
    let idle = game.start().position().idle_plies().into();
    let hash = moments.fold(idle, |hash, moment| hash_words([hash, moment.position().key()]));
    format!("{}/{hash:016x}/{}", R::KIND, coach.effort())
}
