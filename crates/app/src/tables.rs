//! The endgame tables: building them, and counting what they hold.

use std::path::PathBuf;
use std::sync::Arc;
use std::thread;

pub use fireside_tables::Family;
use fireside_tables::{Material, Tabled, Tables, Wanted};
use serde::Serialize;

use crate::app::App;
use crate::error::Result;
use crate::job::Job;

/// The most pieces that any table has.
pub const MOST_PIECES: u32 = Family::Draughts.most_pieces();
/// Tables of so many pieces take a moment, and are built whenever they might be of use.
pub(crate) const QUICK_PIECES: u32 = 4;
/// Tables of so many take some seconds, and are built when a position needs them.
pub(crate) const USUAL_PIECES: u32 = 5;
/// With no more than so many men, a search of chess soon comes to the tables.
const NEAR_CHESS_TABLES: u32 = 6;
/// With no more than so many, a game of draughts is in its ending, where a score might be taken for the tables'.
const ENDING_PIECES: u32 = 10;

/// What the tables on hand hold.
#[derive(Serialize)]
pub struct Census {
    /// Of the usual game of draughts.
    pub classes: Vec<Class>,
    pub losing: Vec<Class>,
    pub chess: Vec<ChessEnding>,
    #[serde(skip)]
    pub folder: PathBuf,
}

/// How the positions of one class of material turn out.
#[derive(Serialize)]
pub struct Class {
    #[serde(skip)]
    pub pieces: u32,
    #[serde(skip)]
    pub bytes: u64,
    mover_men: u32,
    mover_kings: u32,
    opp_men: u32,
    opp_kings: u32,
    pub positions: u64,
    pub win: u64,
    pub loss: u64,
    pub draw: u64,
    pub longest_win: u64,
}

#[derive(Serialize)]
pub struct ChessEnding {
    /// As `KQvKR`.
    pub name: String,
    /// In plies.
    pub longest_win: u64,
    #[serde(skip)]
    pub bytes: u64,
}

impl App {
    /// Builds a family's tables of up to so many `pieces`, or else the quick ones, mends any on hand
    /// that are damaged, and counts those of every family.
    pub fn count_tables(&self, family: Family, pieces: Option<u32>, job: &Job) -> Result<Census> {
        let pieces = pieces.unwrap_or(QUICK_PIECES).max(self.tables().most_pieces(family));
        let wanted = [Wanted::all(family, pieces)?, self.tables().on_hand()];
        let tables = self.build_tables(&wanted.into_iter().collect(), job)?;
        let class = |(class @ Material { mover, opponent }, census, bytes): (
            Material,
            fireside_tables::Census,
            u64,
        )| Class {
            pieces: class.pieces(),
            bytes,
            mover_men: mover.men,
            mover_kings: mover.kings,
            opp_men: opponent.men,
            opp_kings: opponent.kings,
            positions: census.positions(),
            win: census.wins,
            loss: census.losses,
            draw: census.draws,
            longest_win: census.longest_win,
        };
        let endings = tables.endings()?.into_iter();
        Ok(Census {
            classes: tables.census(Family::Draughts)?.into_iter().map(class).collect(),
            losing: tables.census(Family::Losing)?.into_iter().map(class).collect(),
            chess: endings
                .map(|(ending, longest_win, bytes)| ChessEnding {
                    name: ending.to_string(),
                    longest_win,
                    bytes,
                })
                .collect(),
            folder: self.tables_folder(),
        })
    }

    /// Has tables built while other work goes on, which finds them once they are there.
    pub(crate) fn build_in_background(&self, wanted: Wanted) {
        let tables = self.tables();
        if !tables.has(&wanted) {
            // A game goes on without tables, so a failure is left for work that needs them to report.
            thread::spawn(move || tables.ensure(&wanted));
        }
    }

    /// The same of the small tables of draughts.
    pub fn build_quick_tables_in_background(&self) {
        self.build_in_background(Wanted::all(Family::Draughts, QUICK_PIECES).unwrap_or_default());
    }

    /// The tables, once those that are `wanted` are built.
    pub(crate) fn build_tables(&self, wanted: &Wanted, job: &Job) -> Result<Arc<Tables>> {
        let (tables, stage) = (self.tables(), job.stage("Building the endgame tables"));
        tables.ensure_with(wanted, |progress| stage.reach(progress.done, progress.total))?;
        Ok(tables)
    }

    /// The same for a search, which does as well as it can if they cannot be built.
    pub(crate) fn tables_if_possible(&self, wanted: &Wanted, job: &Job) -> Arc<Tables> {
        self.build_tables(wanted, job).unwrap_or_else(|why| {
            job.warn(format_args!("going on without the endgame tables: {why}"));
            self.tables()
        })
    }

    /// Puts a `question` to the tables. Only those that are `wanted` are checked beforehand, so if
    /// another proves damaged, it is mended and the question is put again.
    pub(crate) fn consult_tables<T>(
        &self,
        wanted: &Wanted,
        job: &Job,
        question: impl Fn(&Tables) -> T,
    ) -> Result<T> {
        let tables = self.build_tables(wanted, job)?;
        let (answer, damaged) = (question(&tables), tables.damaged());
        if damaged == Wanted::default() {
            return Ok(answer);
        }
        job.warn("an endgame table is damaged, and will be built again");
        Ok(question(&*self.build_tables(&damaged, job)?))
    }
}

/// The tables of up to so many pieces that a search from `position` can use.
pub(crate) fn for_search<R: Tabled>(position: &R, most_pieces: u32) -> Wanted {
    let is_far = Family::of(position) == Family::Chess && position.pieces() > NEAR_CHESS_TABLES;
    Wanted::of(position, if is_far { 0 } else { most_pieces })
}

/// What must be said of an ending: that the fifty-move rule spoils its win; or at draughts, that it is
/// beyond the `tables`, unless all has been `proved` without them.
pub(crate) fn caveat<R: Tabled>(position: &R, tables: &Tables, proved: bool) -> Option<String> {
    if let Some(ruling) = tables.ruling(position).filter(|ruling| ruling.is_spoilt) {
        let loser = if ruling.result.is_lt() { position.turn() } else { !position.turn() };
        return Some(format!(
            "The fifty-move rule spoils this win: with best play {loser} can claim a draw first."
        ));
    }
    let (pieces, family) = (position.pieces(), Family::of(position));
    let is_beyond =
        family != Family::Chess && pieces <= ENDING_PIECES && tables.probe(position).is_none();
    (is_beyond && !proved && !position.legal_moves().is_empty()).then(|| {
        let remedy = match pieces {
            ..=MOST_PIECES if family == Family::Draughts => format!(" After `fireside tables build {pieces}` they would be exact."),
            _ => String::new(),
        };
        format!("This ending of {pieces} pieces is beyond the tables on hand, so its scores are not exact.{remedy}")
    })
}
