//! Writing the library's games out, a few at a time.

use std::io::Write;
use std::iter;
use std::path::Path;

use fireside_game::{GameKind, words};
use fireside_library::{GameId, Library};
use serde::Deserialize;

use super::filter::Selection;
use crate::app::App;
use crate::dispatch::extension;
use crate::error::{Error, Result};
use crate::files::{Download, has_extension};
use crate::job::Job;

/// The library is not kept waiting while so much is written.
const BYTES_A_CHUNK: usize = 1 << 20;

/// PGN holds the games of chess, and PDN those of draughts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RecordFormat {
    Pgn,
    Pdn,
}

impl RecordFormat {
    pub(crate) fn game(self) -> GameKind {
        match self {
            RecordFormat::Pgn => GameKind::Chess,
            RecordFormat::Pdn => GameKind::Draughts,
        }
    }
}

impl App {
    /// The games, or those that one format holds. Both games together are named as plain text.
    pub fn export_games(
        &self,
        selection: &Selection,
        to: Option<RecordFormat>,
    ) -> Result<Download> {
        let games = self.to_export(selection, to)?;
        let stem = selection.filter.collection.as_deref().unwrap_or("games");
        Ok(Download {
            name: format!("{stem}.{}", only_kind(&games).map_or("txt", extension)),
            media_type: Download::PLAIN_TEXT,
            chunks: Box::new(chunks(self.library.clone(), &games).map(|chunk| Ok(chunk?.0))),
        })
    }

    /// The same, into a file or standard output. Games that do not belong in a `.pgn` or a `.pdn`
    /// go into a file of the other kind beside it.
    pub fn export_to_file(
        &self,
        selection: &Selection,
        to: Option<RecordFormat>,
        path: Option<&Path>,
        job: &Job,
    ) -> Result<()> {
        const OWN: [&str; 3] = ["pgn", "pdn", "txt"];
        let (output, games) = (self.output(path, &OWN)?, self.to_export(selection, to)?);
        let named = GameKind::BOTH
            .into_iter()
            .find(|&kind| path.is_some_and(|path| has_extension(path, extension(kind))));
        let (own, others): (Vec<_>, Vec<_>) =
            games.iter().partition(|(_, kind)| named.is_none_or(|named| named == *kind));
        if !own.is_empty() {
            output.write(|out| self.write_games(&own, out, job))?;
            if only_kind(&own).is_none() {
                job.warn("this is both chess and draughts, which only Fireside reads from one file; --to pgn or --to pdn chooses one");
            }
        }
        if let Some((path, kind)) = path.zip(only_kind(&others)) {
            let path = path.with_extension(extension(kind));
            let beside = self.output(Some(&path), &OWN)?;
            // The user did not name this file, so what it holds is not given up.
            let copy = beside
                .write(|out| self.write_games(&others, out, job).and_then(|()| beside.back_up()))?;
            job.warn(format_args!(
                "{} of {kind} went to {}",
                words::count(others.len(), "game"),
                path.display()
            ));
            copy.inspect(|copy| job.warn(copy));
        }
        Ok(())
    }

    fn to_export(
        &self,
        selection: &Selection,
        to: Option<RecordFormat>,
    ) -> Result<Vec<(GameId, GameKind)>> {
        let mut games = self.selected(selection)?;
        games.retain(|&(_, kind)| to.is_none_or(|format| format.game() == kind));
        if games.is_empty() { Err(Error::refused("there is no game to export")) } else { Ok(games) }
    }

    fn write_games(
        &self,
        games: &[(GameId, GameKind)],
        out: &mut dyn Write,
        job: &Job,
    ) -> Result<()> {
        let stage = job.stage("Exporting");
        for chunk in chunks(self.library.clone(), games) {
            let (text, done) = chunk?;
            out.write_all(&text)?;
            if done < games.len() && stage.reach(done as u64, games.len() as u64).is_break() {
                return job.check();
            }
        }
        Ok(())
    }
}

fn only_kind(games: &[(GameId, GameKind)]) -> Option<GameKind> {
    games
        .first()
        .map(|&(_, kind)| kind)
        .filter(|&first| games.iter().all(|&(_, kind)| kind == first))
}

/// The games' text in pieces, each with how many games are done by its end.
fn chunks(
    library: Library,
    games: &[(GameId, GameKind)],
) -> impl Iterator<Item = Result<(Vec<u8>, usize)>> + use<> {
    let (ids, mut done): (Vec<GameId>, usize) = (games.iter().map(|&(id, _)| id).collect(), 0);
    iter::from_fn(move || {
        let chunk = (done < ids.len()).then(|| library.some_games(&ids[done..], BYTES_A_CHUNK))?;
        done = ids.len() - chunk.as_ref().map_or(0, |(_, left)| left.len());
        // A page's record is kept as it was sent, and the reader may be a terminal.
        let is_code = |letter: char| letter.is_control() && !letter.is_ascii_whitespace();
        Some(chunk.map_err(Error::from).map(|(games, _)| {
            let text: String = games
                .iter()
                .map(|game| game.text.trim_end().replace(is_code, " ") + "\n\n")
                .collect();
            (text.into(), done)
        }))
    })
}
