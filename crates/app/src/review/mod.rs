//! Going through games, to say what each mistake was and why.

mod choice;
pub(crate) mod kept;
mod report;
mod trend;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io;
use std::num::{NonZeroU64, NonZeroUsize};
use std::path::PathBuf;

use fireside_game::{Game, Notation, Side, words};
use fireside_record::Record;
use fireside_tables::{Family, Wanted};
pub use fireside_tutor::USUAL_NODES;
use fireside_tutor::{self as tutor, Coach, Coached, Grade, Kind};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::choice::{Choice, Chosen};
pub use self::report::{GameReport, Mistake, Report, ReportLine, ReportRequest};
pub use self::trend::Direction;
use crate::analysis::Score;
use crate::app::App;
use crate::coach::{DrawnNote, Note, Opening, rounded};
use crate::error::{Error, Result};
use crate::id::Id;
use crate::job::Job;
use crate::record::{self, OnComplaint, RecordedGame};
use crate::scene::Move;
use crate::study;
use crate::tables::USUAL_PIECES;

/// A game of chess that ends with so many men, or more, is reviewed without the tables.
const BEYOND_CHESS_TABLES: usize = 6;
/// A game of draughts that ends with more pieces than this is too far from the tables to wait for.
const WITHIN_SIGHT_OF_TABLES: usize = 8;

/// How many of a player's games are reviewed, unless another number is asked for.
pub const USUAL_GAMES: NonZeroUsize = NonZeroUsize::new(50).unwrap();

/// A record whose main line is to be reviewed.
#[derive(Deserialize)]
pub struct ReviewRecord {
    record: String,
    engine: Option<String>,
}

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

/// What searches for a review, and how far.
pub struct Effort {
    /// How many positions to search for a first look at each move.
    pub nodes: NonZeroU64,
    /// The name of another engine, to give the scores and lines.
    pub engine: Option<String>,
}

impl Effort {
    const USUAL: Effort = Effort { nodes: USUAL_NODES, engine: None };
}

/// White's scores and chances at the start and after each move, and the notes.
#[derive(Debug, Serialize, TS)]
pub struct Review<N> {
    pub opening: Option<Opening>,
    scores: Vec<Score>,
    pub chances: Vec<f64>,
    pub notes: Vec<N>,
    /// The plies of the notes that did most to decide the game.
    pub turning_points: Vec<usize>,
    pub practice: Vec<Remedy>,
    /// How many new puzzles the user's blunders have made. It is null if it is not known which side he played.
    pub puzzles: Option<usize>,
}

/// The kind of fault that cost one side most, and what to do about it.
#[derive(Debug, Serialize, TS)]
pub struct Remedy {
    pub side: Id<Side>,
    kind: &'static str,
    term: Option<&'static str>,
    pub habit: &'static str,
    pub text: &'static str,
}

/// A review for a board to show.
#[derive(Debug, Serialize, TS)]
pub struct ReviewedRecord {
    #[serde(flatten)]
    review: Review<DrawnNote>,
    /// With the notes written in.
    record: String,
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
    pub fn review_record(&self, request: &ReviewRecord, job: &Job) -> Result<ReviewedRecord> {
        for_record!(study::read(&request.record)?, mut record => {
            let effort = Effort { engine: request.engine.clone(), ..Effort::USUAL };
            let (review, _) = self.review(&mut record, None, &effort, "Reviewing".into(), job)?;
            Ok(ReviewedRecord { review, record: record.to_string() })
        })
    }

    /// Tells `on_game` of each game as soon as it is reviewed.
    pub fn review_games(
        &self,
        request: &ReviewGames,
        job: &Job,
        complain: OnComplaint,
        mut on_game: impl FnMut(&ReviewedGame) -> io::Result<()>,
    ) -> Result<ReviewedGames> {
        let (app, source, chosen) = self.games_to_review(request, job)?;
        let has_faulty_record = chosen.iter().any(|game| game.entry.fault.is_some());
        let (mut games, mut counts, all) = (Vec::new(), BTreeMap::new(), chosen.len());
        for (chosen, place) in chosen.into_iter().zip(1..) {
            record::complaints(&chosen.entry).for_each(|complaint| complain(&source, &complaint));
            if !fireside_library::has_moves(&chosen.entry.record) {
                job.warn(format_args!("game {} has no moves to review", chosen.number));
                continue;
            }
            let doing = doing(place, all);
            let game = RecordedGame::of_any(&chosen.entry.record, chosen.entry.line);
            let first = game.game.first_to_move();
            let reviewed = for_record!(chosen.entry.record, mut record => {
                let (Review { opening, scores, chances, notes, turning_points, practice, puzzles }, faults) = app.review(&mut record, chosen.side, &request.effort, doing, job)?;
                faults.into_iter().for_each(|kind| *counts.entry(kind).or_insert(0) += 1);
                if record.tags.known("Annotator").is_none() {
                    record.tags.set("Annotator", "Fireside");
                }
                ReviewedGame {
                    game,
                    number: chosen.number,
                    review: Review { opening, scores, chances, notes: notes.into_iter().map(|it| it.note).collect(), turning_points, practice, puzzles },
                    names: Side::BOTH.map(|side| record.tags.known(&side.to_string()).map(words::excerpt)),
                    sides: chosen.side.map_or(vec![first, !first], |side| vec![side]),
                    moves: Move::along(record.tree.start(), record.tree.main_line()),
                    annotated: record.to_string(),
                }
            });
            on_game(&reviewed)?;
            games.push(reviewed);
        }
        counts.remove(&Kind::Unexplained);
        let habit =
            |(kind, count): (Kind, usize)| Habit { kind: kind.id(), count, name: kind.habit() };
        let mut habits: Vec<Habit> = counts.into_iter().map(habit).collect();
        habits.sort_by_key(|habit| Reverse(habit.count));
        Ok(ReviewedGames { games, habits, has_faulty_record })
    }

    /// The app to keep the reviews, what to call the source of the games, and the games.
    fn games_to_review(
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

    /// The coach's review of a game, made now or kept from before.
    fn reviewed<R: Coached>(
        &self,
        game: &Game<R>,
        effort: &Effort,
        doing: String,
        job: &Job,
    ) -> Result<tutor::Review<R>> {
        let other = self.engine(effort.engine.as_deref(), R::KIND)?;
        let coach = self.reviewer(game, job).with_nodes(effort.nodes.get());
        let (coach, stage) =
            (coach.with_program(other.clone().map(|it| it.program)), job.stage(doing));
        let on_progress = |done, total| _ = stage.reach(done as u64, total as u64);
        kept::review_once(&self.library, &coach, game, on_progress, job).ok_or_else(|| {
            other
                .zip(coach.failure())
                .map_or_else(Error::cancelled, |(other, why)| other.error(why))
        })
    }

    /// Reviews the moves of one `side` or of both, and writes the notes into the record. It also
    /// gives the kind of each fault.
    fn review<R: Coached>(
        &self,
        record: &mut Record<R>,
        side: Option<Side>,
        effort: &Effort,
        doing: String,
        job: &Job,
    ) -> Result<(Review<DrawnNote>, Vec<Kind>)> {
        let game = record.tree.game_to(record.tree.end());
        let review = self.reviewed(&game, effort, doing, job)?;
        let mut notes = review.notes(self.notation());
        notes.retain(|note| side.is_none_or(|side| side == note.side));
        let wordings: Vec<_> = Notation::BOTH.into_iter().flat_map(|it| review.notes(it)).collect();
        tutor::annotate(&mut record.tree, &notes, &wordings);
        let remedy = |side: Side| {
            let kind = tutor::to_practise(&notes, side)?;
            let (term, habit, text) = (kind.term(R::KIND), kind.habit(), kind.remedy());
            Some(Remedy { side: Id(side), kind: kind.id(), term, habit, text })
        };
        let first = R::KIND.first_to_move();
        let own = side
            .map_or_else(|| choice::users_sides(&record.tags, self.learner()), |side| vec![side]);
        let own_notes: Vec<_> = notes.iter().filter(|note| own.contains(&note.side)).collect();
        let review = Review {
            puzzles: (!own.is_empty())
                .then(|| self.keep_mistakes(&game, &record.tags, &own_notes, job)),
            turning_points: tutor::turning_points(&notes),
            practice: [first, !first].into_iter().filter_map(remedy).collect(),
            opening: Opening::of(&game),
            scores: review.scores().into_iter().map(Score::from).collect(),
            chances: review.chances().into_iter().map(rounded).collect(),
            notes: notes
                .iter()
                .map(|note| DrawnNote::of(&game.history()[note.ply - 1].0, note))
                .collect(),
        };
        Ok((
            review,
            notes.iter().filter(|note| note.grade != Grade::Good).map(|note| note.kind).collect(),
        ))
    }

    fn reviewer<R: Coached>(&self, game: &Game<R>, job: &Job) -> Coach {
        let coach = Coach::default().with_stop(job.stop());
        let (family, pieces) = (Family::of(game.position()), game.position().pieces());
        let usual = Wanted::all(family, USUAL_PIECES.min(family.most_pieces())).unwrap_or_default();
        match (family, pieces as usize) {
            // A game of chess has all the tables or none, so its review is the same whichever are built.
            (Family::Chess, BEYOND_CHESS_TABLES..) => coach,
            (_, ..=WITHIN_SIGHT_OF_TABLES) => {
                coach.with_tables(self.tables_if_possible(&usual, job))
            }
            _ => coach.with_tables(self.tables()),
        }
    }
}

fn doing(place: usize, all: usize) -> String {
    if all == 1 { "Reviewing".into() } else { format!("Reviewing {place} of {all}") }
}
