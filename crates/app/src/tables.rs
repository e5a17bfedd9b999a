//! The draughts endgame tables: building them, and counting what they hold.

use std::path::PathBuf;
use std::sync::Arc;
use std::thread;

use fireside_game::{GameKind, Rules};
pub use fireside_tables::MOST_PIECES;
use fireside_tables::{Material, Tables};
use serde::Serialize;

use crate::app::App;
use crate::error::Result;
use crate::job::Job;

/// Tables of so many pieces take a moment, and are built whenever they might be of use.
pub(crate) const QUICK_PIECES: u32 = 4;
/// Tables of so many take some seconds, and are built when a position needs them.
pub(crate) const USUAL_PIECES: u32 = 5;
/// With no more than so many, a game is in its ending, where a score might be taken for the tables'.
const ENDING_PIECES: u32 = 10;

/// What the tables on hand hold.
#[derive(Serialize)]
pub struct Census {
    pub classes: Vec<Class>,
    /// Each number of pieces, with the size of its files in bytes.
    #[serde(skip)]
    pub sizes: Vec<(u32, u64)>,
    #[serde(skip)]
    pub folder: PathBuf,
}

/// How the positions of one class of material turn out.
#[derive(Serialize)]
pub struct Class {
    #[serde(skip)]
    pub pieces: u32,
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

impl App {
    /// Builds the tables of up to so many `pieces`, or else the quick ones, mends any on hand that
    /// are damaged, and counts them all.
    pub fn count_tables(&self, pieces: Option<u32>, job: &Job) -> Result<Census> {
        let pieces = pieces.unwrap_or(QUICK_PIECES).max(self.tables().most_pieces());
        let tables = self.build_tables(pieces, job)?;
        let class = |(class @ Material { mover, opponent }, census): (
            Material,
            fireside_tables::Census,
        )| Class {
            pieces: class.pieces(),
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
        Ok(Census {
            classes: tables.census()?.into_iter().map(class).collect(),
            sizes: (2..=tables.most_pieces())
                .map(|pieces| (pieces, tables.bytes(pieces)))
                .collect(),
            folder: self.tables_folder(),
        })
    }

    /// Has the small tables built while other work goes on, which finds them once they are there.
    pub fn build_quick_tables_behind(&self) {
        let tables = self.tables();
        // A game goes on without tables, so a failure is left for work that needs them to report.
        thread::spawn(move || tables.ensure(QUICK_PIECES));
    }

    /// The tables, once those for a position of so many `pieces` are built. Unasked, that is never
    /// more than [`USUAL_PIECES`].
    pub(crate) fn tables_for(&self, pieces: u32, job: &Job) -> Result<Arc<Tables>> {
        self.build_tables(pieces.min(USUAL_PIECES), job)
    }

    /// The same for a search, which does as well as it can if they cannot be built.
    pub(crate) fn tables_if_possible(&self, pieces: u32, job: &Job) -> Arc<Tables> {
        self.tables_for(pieces, job).unwrap_or_else(|why| {
            job.warn(format_args!("going on without the endgame tables: {why}"));
            self.tables()
        })
    }

    /// Puts a `question` to the tables for so many `pieces`. Those of more than [`USUAL_PIECES`] are
    /// too large to check beforehand, so if they prove damaged they are mended and it is put again.
    pub(crate) fn consult_tables<T>(
        &self,
        pieces: u32,
        job: &Job,
        question: impl Fn(&Tables) -> T,
    ) -> Result<T> {
        let tables = self.tables_for(pieces, job)?;
        let on_hand = tables.most_pieces();
        let answer = question(&tables);
        if tables.most_pieces() >= on_hand {
            return Ok(answer);
        }
        job.warn("an endgame table is damaged, and will be built again");
        Ok(question(&*self.build_tables(on_hand, job)?))
    }

    fn build_tables(&self, pieces: u32, job: &Job) -> Result<Arc<Tables>> {
        let (tables, stage) =
            (self.tables(), job.stage(format!("Building the endgame tables for {pieces} pieces")));
        tables.ensure_with(pieces, |progress| stage.reach(progress.done, progress.total))?;
        Ok(tables)
    }
}

/// What must be said of a draughts ending that has more pieces than the tables `on_hand`.
pub(crate) fn caveat<R: Rules>(position: &R, on_hand: u32) -> Option<String> {
    let pieces = position.men().len() as u32;
    let is_beyond =
        R::KIND == GameKind::Draughts && (on_hand + 1..=ENDING_PIECES).contains(&pieces);
    (is_beyond && !position.legal_moves().is_empty()).then(|| {
        let remedy = match pieces {
            ..=MOST_PIECES => format!(" After `fireside tables build {pieces}` they would be exact."),
            _ => String::new(),
        };
        format!("This ending of {pieces} pieces is beyond the tables on hand, so its scores are not exact.{remedy}")
    })
}
