//! Puzzles made from the user's own blunders.

use fireside_game::{Game, Notation, Rules, Side, Variant, words};
use fireside_library::{Shelf, Versioned};
use fireside_record::Tags;
use fireside_tutor::puzzle::{Puzzle, first_rating};
use fireside_tutor::{Coach, Coached, Grade, Margin, Note};
use rayon::prelude::*;

use crate::app::App;
use crate::clock::now;
use crate::error::Result;
use crate::job::Job;

/// For each search that sets a puzzle.
pub(super) const SETTING_NODES: u64 = 60_000;
const NAME_KEY: &str = "name";
const NAME_VERSION: u32 = 1;

impl App {
    /// The name last given to a review or a report, which is taken for the user's own.
    pub(crate) fn learner(&self) -> Option<String> {
        self.library.get(Shelf::Learner, NAME_KEY).ok()??.read(NAME_VERSION)
    }

    /// A library that keeps nothing is complained of by whatever is kept next.
    pub(crate) fn remember_learner(&self, name: &str) {
        if self.learner().as_deref() != Some(name) {
            let _ = self.library.put(Shelf::Learner, NAME_KEY, Versioned::of(NAME_VERSION, &name));
        }
    }

    /// Makes puzzles of the blunders among `notes` at which one move was clearly best, and says how many are new.
    pub(crate) fn keep_mistakes<R: Coached>(
        &self,
        game: &Game<R>,
        tags: &Tags,
        notes: &[&Note<R>],
        job: &Job,
    ) -> usize {
        let keep = || -> Result<usize> {
            let met = self.library.met_puzzles()?;
            let coach = Coach::default()
                .with_nodes(SETTING_NODES)
                .with_tables(self.tables())
                .with_stop(job.stop());
            let id = |note: &Note<R>| Puzzle::id_of(game.history()[note.ply - 1].0.position());
            let blunders = notes
                .par_iter()
                .filter(|note| note.grade == Grade::Blunder && !met.contains(&id(note)));
            let set = |note| puzzle_of(game, tags, note, &coach, self.notation());
            let mistakes: Vec<_> = blunders.map(|note| (id(note), set(note))).collect();
            job.check()?;
            if mistakes.is_empty() {
                Ok(0)
            } else {
                Ok(self.library.add_mistakes(R::KIND, &mistakes, now())?)
            }
        };
        if game.position().variant() != Variant::Standard {
            return 0;
        }
        keep()
            .inspect_err(|why| job.warn(format_args!("its puzzles were not kept: {why}")))
            .unwrap_or(0)
    }
}

/// The search must agree with the review on the better move.
fn puzzle_of<R: Coached>(
    game: &Game<R>,
    tags: &Tags,
    note: &Note<R>,
    coach: &Coach,
    notation: Notation,
) -> Option<Puzzle> {
    let (moment, played) = game.history()[note.ply - 1];
    let solution = coach.only_line(moment.position(), Margin::Clear);
    let solution = solution.filter(|line| line.first() == note.better.first())?;
    let mut before = game.clone();
    (note.ply..=game.history().len()).for_each(|_| _ = before.undo());
    let played = format!("{} {}", moment.number(), moment.write(played, notation));
    Some(Puzzle {
        themes: coach.themes(moment.position(), &solution),
        rating: first_rating(moment.position(), &solution),
        source: format!("{}, where {} played {played}", title::<R>(tags), note.side),
        ..Puzzle::new(&before, &solution)
    })
}

/// "Ann v Bob, 2026.03.01".
pub(crate) fn title<R: Rules>(tags: &Tags) -> String {
    let first = R::KIND.first_to_move();
    let name = |side: Side| tags.known(&side.to_string()).map_or(side.to_string(), words::excerpt);
    let date = tags.known("Date").filter(|date| !date.starts_with('?'));
    let date = date.map(|date| format!(", {}", words::excerpt(date))).unwrap_or_default();
    format!("{} v {}{date}", name(first), name(!first))
}
