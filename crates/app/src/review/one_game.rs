//! The review of one game.

use std::num::NonZeroU64;

use fireside_game::{Game, Notation, Side};
use fireside_record::Record;
use fireside_tables::{Family, Wanted};
use fireside_tutor::{self as tutor, Coach, Coached, Grade, Kind, USUAL_NODES};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{choice, kept};
use crate::analysis::Score;
use crate::app::App;
use crate::coach::{DrawnNote, Opening, rounded};
use crate::error::{Error, Result};
use crate::id::Id;
use crate::job::Job;
use crate::study;
use crate::tables::USUAL_PIECES;

/// A game of chess that ends with so many men, or more, is reviewed without the tables.
const BEYOND_CHESS_TABLES: usize = 6;
/// A game of draughts that ends with more pieces than this is too far from the tables to wait for.
const WITHIN_SIGHT_OF_TABLES: usize = 8;

/// A record whose main line is to be reviewed.
#[derive(Deserialize)]
pub struct ReviewRecord {
    record: String,
    engine: Option<String>,
}

/// What searches for a review, and how far.
pub struct Effort {
    /// How many positions to search for a first look at each move.
    pub nodes: NonZeroU64,
    /// The name of another engine, to give the scores and lines.
    pub engine: Option<String>,
}

impl Effort {
    pub(super) const USUAL: Effort = Effort { nodes: USUAL_NODES, engine: None };
}

/// White's scores and chances at the start and after each move, and the notes.
#[derive(Debug, Serialize, TS)]
pub struct Review<N> {
    pub opening: Option<Opening>,
    pub(super) scores: Vec<Score>,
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

impl App {
    pub fn review_record(&self, request: &ReviewRecord, job: &Job) -> Result<ReviewedRecord> {
        for_record!(study::read(&request.record)?, mut record => {
            let effort = Effort { engine: request.engine.clone(), ..Effort::USUAL };
            let (review, _) = self.review(&mut record, None, &effort, "Reviewing".into(), job)?;
            Ok(ReviewedRecord { review, record: record.to_string() })
        })
    }

    /// The coach's review of a game, made now or kept from before.
    pub(super) fn reviewed<R: Coached>(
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
    pub(super) fn review<R: Coached>(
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
