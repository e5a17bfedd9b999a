//! Finished reviews, kept in the library under the moves of their games and who reviewed them.

use fireside_engine::REVISION;
use fireside_game::{Game, hash_words};
use fireside_library::{Library, Result, Shelf, Versioned};
use fireside_tutor::{Coach, Coached, Kept, Review};

use crate::job::Job;

/// The kept review of `game`, or else a new one, which is then kept. It is `None` only if the coach
/// is stopped. A library that cannot be used costs only the keeping, and a warning.
pub fn review_once<R: Coached>(
    library: &Library,
    coach: &Coach,
    game: &Game<R>,
    on_progress: impl Fn(usize, usize) + Sync,
    job: &Job,
) -> Option<Review<R>> {
    // Taken first, for the tables may grow while the coach is at work.
    let key = key(game, coach, REVISION);
    kept(library, &key, game).or_else(|| {
        let review = coach.review(game, on_progress)?;
        keep(library, &key, &review)
            .unwrap_or_else(|why| job.warn(format_args!("this review was not kept: {why}")));
        Some(review)
    })
}

/// Where the review of `game` is kept that such a `coach` makes with that `revision` of the engine.
pub fn key<R: Coached>(game: &Game<R>, coach: &Coach, revision: u32) -> String {
    let moments = game.history().iter().map(|(moment, _)| moment).chain([game.now()]);
    let idle = game.start().position().idle_plies().into();
    let hash = moments.fold(idle, |hash, moment| hash_words([hash, moment.position().key()]));
    // The first engine's reviews were kept without its number.
    let engine = if revision == 1 { String::new() } else { format!("/{revision}") };
    format!("{}/{hash:016x}/{}{engine}", R::KIND, coach.effort(game.position()))
}

/// The review of `game` that is kept under `key`, if it can still be read.
pub fn kept<R: Coached>(library: &Library, key: &str, game: &Game<R>) -> Option<Review<R>> {
    Review::from_kept(game, &library.get(Shelf::Reviews, key).ok()??.read(Kept::VERSION)?)
}

fn keep<R: Coached>(library: &Library, key: &str, review: &Review<R>) -> Result<()> {
    library.put(Shelf::Reviews, key, Versioned::of(Kept::VERSION, &review.keep()))
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

    use fireside_chess::Position;
    use fireside_game::{Notation, Rules};

    use super::*;

    #[test]
    fn only_the_present_engines_review_saves_a_search_and_the_others_stay() {
        let mut game = Game::new(Position::start());
        game.play(game.read("e4", Notation::Algebraic).unwrap());
        let (library, coach) = (Library::temporary(), Coach::default().with_nodes(99));
        let review = coach.review(&game, |_, _| {}).unwrap();
        let others = (1..=REVISION + 1).filter(|&revision| revision != REVISION);
        let others: Vec<String> = others.map(|revision| key(&game, &coach, revision)).collect();
        others.iter().for_each(|key| keep(&library, key, &review).unwrap());

        let searches = || {
            let searched = AtomicBool::new(false);
            let job = Job::new(|warning| panic!("{warning:?}"));
            review_once(&library, &coach, &game, |_, _| searched.store(true, Relaxed), &job)
                .unwrap();
            searched.into_inner()
        };
        assert_eq!([searches(), searches()], [true, false]);
        assert!(others.iter().all(|key| kept(&library, key, &game).as_ref() == Some(&review)));
    }
}
