//! The games of a file or of the library, reviewed one after another.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use fireside_game::{Rules, Side, words};
use fireside_record::Record;
use fireside_tutor::Kind;
use serde::Serialize;

use super::choice::{self, Choice, Chosen};
use super::one_game::{Effort, Review};
use crate::app::App;
use crate::coach::{DrawnNote, Note};
use crate::error::{Error, Result};
use crate::files::Input;
use crate::job::Job;
use crate::record::{self, OnComplaint, RecordedGame};
use crate::scene::Move;

/// How many of a player's games are reviewed, unless another number is asked for.
pub const USUAL_GAMES: NonZeroUsize = NonZeroUsize::new(50).unwrap();

/// Games of a file or of the library; with nothing given, the last one played.
pub struct ReviewGames {
    pub file: Option<PathBuf>,
    /// Its place in the file, from 1, or its number in the library.
    pub number: Option<usize>,
    /// Only this player's moves, in their games.
    pub player: Option<String>,
    /// Only so many of those games, the latest.
    pub latest: NonZeroUsize,
    pub effort: Effort,
}

#[derive(Debug, Serialize)]
pub struct ReviewedGame {
    #[serde(flatten)]
    pub game: RecordedGame,
    pub number: usize,
    pub review: Review<Note>,
    /// White's name and Black's, where the record has them.
    #[serde(skip)]
    pub names: [Option<String>; 2],
    /// The sides whose moves were reviewed, in the order of play.
    #[serde(skip)]
    pub sides: Vec<Side>,
    #[serde(skip)]
    pub moves: Vec<Move>,
    /// The record with the notes written in.
    #[serde(skip)]
    pub annotated: String,
}

#[derive(Debug, Serialize)]
pub struct ReviewedGames {
    pub games: Vec<ReviewedGame>,
    /// The kinds of fault that have a name, the commonest first.
    pub habits: Vec<Habit>,
    /// Whose games were taken, if the player's name fits several people.
    pub namesakes: Option<String>,
    #[serde(skip)]
    pub has_faulty_record: bool,
}

#[derive(Debug, Serialize)]
pub struct Habit {
    kind: &'static str,
    pub count: usize,
    #[serde(skip)]
    pub name: &'static str,
}

impl App {
    /// Tells `on_game` of each game as soon as it is reviewed.
    pub fn review_games(
        &self,
        request: &ReviewGames,
        job: &Job,
        complain: OnComplaint,
        mut on_game: impl FnMut(&ReviewedGame) -> io::Result<()>,
    ) -> Result<ReviewedGames> {
        let (app, source, chosen) = self.games_to_review(request, job)?;
        let namesakes = request.player.as_ref().and_then(|name| choice::namesakes(name, &chosen));
        namesakes.iter().for_each(|whose| job.warn(whose));
        let has_faulty_record = chosen.iter().any(|game| game.entry.fault.is_some());
        let (mut games, mut counts, all) = (Vec::new(), BTreeMap::new(), chosen.len());
        for (chosen, place) in chosen.into_iter().zip(1..) {
            record::complaints(&chosen.entry).for_each(|complaint| complain(&source, &complaint));
            if !fireside_library::has_moves(&chosen.entry.record) {
                job.warn(format_args!("game {} has no moves to review", chosen.number));
                continue;
            }
            let Chosen { number, entry, side } = chosen;
            let (reviewed, faults) = for_record!(entry.record, mut record => {
                let game = RecordedGame::of(&record, entry.line);
                let (review, faults) = app.review(&mut record, side, &request.effort, doing(place, all), job)?;
                (ReviewedGame::of(game, number, side, review, record), faults)
            });
            faults.into_iter().for_each(|kind| *counts.entry(kind).or_insert(0) += 1);
            on_game(&reviewed)?;
            games.push(reviewed);
        }
        counts.remove(&Kind::Unexplained);
        let habit =
            |(kind, count): (Kind, usize)| Habit { kind: kind.id(), count, name: kind.habit() };
        let mut habits: Vec<Habit> = counts.into_iter().map(habit).collect();
        habits.sort_by_key(|habit| Reverse(habit.count));
        Ok(ReviewedGames { games, habits, namesakes, has_faulty_record })
    }

    /// The same, into a file that `write` fills once they are all reviewed, in a format that has one of the `extensions`.
    pub fn review_to_file(
        &self,
        request: &ReviewGames,
        (path, extensions): (&Path, &[&str]),
        job: &Job,
        complain: OnComplaint,
        write: impl FnOnce(&ReviewedGames, &mut dyn Write) -> io::Result<()>,
    ) -> Result<ReviewedGames> {
        let output = self.output(Some(path), extensions)?;
        let input = request.file.as_deref().and_then(|file| Input::named(file).ok());
        if input.as_ref().is_some_and(|input| output.is(input)) {
            return Err(Error::refused(
                "the review would take the place of the games that it is made from",
            ));
        }
        let all = self.review_games(request, job, complain, |_| Ok(()))?;
        // A pipe does not say where its bytes come from, and that may be this file.
        if input.is_some_and(|input| input.size.is_none()) {
            output.back_up()?.inspect(|copy| job.warn(copy));
        }
        output.write(|out| Ok(write(&all, out)?))?;
        Ok(all)
    }

    /// The app to keep the reviews, what to call the source of the games, and the games.
    pub(super) fn games_to_review(
        &self,
        request: &ReviewGames,
        job: &Job,
    ) -> Result<(App, String, Vec<Chosen>)> {
        let (app, trouble) = self.or_temporary();
        trouble.inspect(|why| job.warn(format_args!("reviews will not be kept: {why}")));
        let choice = Choice { number: request.number, player: request.player.as_deref() };
        let (source, mut chosen) = choice.from(request.file.as_deref(), &app.library)?;
        if chosen.len() > request.latest.get() {
            let (latest, all) = (request.latest, chosen.len());
            job.warn(format_args!(
                "reviewing the latest {latest} games of {all}: --latest takes more"
            ));
            choice::keep_latest(&mut chosen, latest.get());
        }
        request.player.iter().for_each(|name| app.remember_learner(name));
        Ok((app, source, chosen))
    }
}

impl ReviewedGame {
    /// The `record` has the review's notes written in.
    fn of<R: Rules>(
        game: RecordedGame,
        number: usize,
        side: Option<Side>,
        review: Review<DrawnNote>,
        mut record: Record<R>,
    ) -> ReviewedGame {
        let Review { opening, scores, chances, notes, turning_points, practice, puzzles } = review;
        let notes = notes.into_iter().map(|drawn| drawn.note).collect();
        let first = R::KIND.first_to_move();
        if record.tags.known("Annotator").is_none() {
            record.tags.set("Annotator", "Fireside");
        }
        ReviewedGame {
            game,
            number,
            review: Review { opening, scores, chances, notes, turning_points, practice, puzzles },
            names: Side::BOTH.map(|side| record.tags.known(&side.to_string()).map(words::excerpt)),
            sides: side.map_or(vec![first, !first], |side| vec![side]),
            moves: Move::along(record.tree.start(), record.tree.main_line()),
            annotated: record.to_string(),
        }
    }
}

/// The name of the stage at which one game of `all` is reviewed.
pub(super) fn doing(place: usize, all: usize) -> String {
    if all == 1 { "Reviewing".into() } else { format!("Reviewing {place} of {all}") }
}
