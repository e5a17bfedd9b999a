//! A book's file turned into games, and written out again.

use fireside_game::{GameKind, Notation};
use fireside_reader::{Auditor, Book, Fixes, Game, Options, Status};
use rayon::prelude::*;
use serde::Deserialize;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::edition::Edition;
use super::report::BookReport;
use super::source::{Source, UnreadPicture};
use crate::app::App;
use crate::error::{Error, Result};
use crate::job::Job;
use crate::json::json_line;
use crate::tables::{QUICK_PIECES, USUAL_PIECES};

/// Sets an edition as one page of HTML.
pub type Typesetter = fn(&Edition) -> String;

/// What a book may be written out as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum BookFormat {
    /// Its games of chess.
    Pgn,
    /// Its games of draughts.
    Pdn,
    /// The book itself, with a board.
    Html,
    /// Every game with its status and notes.
    Json,
    /// The user's corrections.
    Fixes,
}

/// How far a book's claims are checked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Audit {
    /// Against the tables that take a moment to build, and any others on hand.
    Quick,
    Usual,
    /// By a search too, beyond the tables.
    Proving,
}

/// A book as it has been read.
pub struct Reading {
    pub source: Arc<Source>,
    pub book: Book,
    pub(super) fixes: Fixes,
    notation: Notation,
}

impl BookFormat {
    /// The one game that it can hold.
    pub fn game(self) -> Option<GameKind> {
        match self {
            BookFormat::Pgn => Some(GameKind::Chess),
            BookFormat::Pdn => Some(GameKind::Draughts),
            _ => None,
        }
    }

    pub(super) fn extension(self) -> &'static str {
        match self {
            BookFormat::Pgn => "pgn",
            BookFormat::Pdn => "pdn",
            BookFormat::Html => "html",
            BookFormat::Json => "json",
            BookFormat::Fixes => "fixes",
        }
    }
}

impl App {
    /// Finds the games, and checks what the book claims of them. `options` need name no tables
    /// and no sightings.
    pub(super) fn read(
        &self,
        source: Arc<Source>,
        options: Options,
        audit: Audit,
        job: &Job,
    ) -> Result<Reading> {
        let (notation, stage) = (self.notation(), job.stage("Reading the book"));
        let (tables, sightings) = (Some(self.tables()), source.sightings.clone());
        let options = Options { notation, tables, sightings, ..options };
        let book = fireside_reader::read_with(&source.document, &options, &|done, total| {
            stage.reach(done, total)
        });
        drop(stage);
        let mut reading = Reading {
            book: book.ok_or_else(Error::cancelled)?,
            source,
            fixes: options.fixes,
            notation,
        };
        self.audit(&mut reading, audit, job).map(|()| reading)
    }

    fn audit(
        &self,
        Reading { source, book, notation, .. }: &mut Reading,
        audit: Audit,
        job: &Job,
    ) -> Result<()> {
        let most_pieces = if audit == Audit::Quick { QUICK_PIECES } else { USUAL_PIECES };
        let wanted = book.tables_wanted(most_pieces, audit == Audit::Proving);
        // The games are worth having even if the tables cannot be built.
        if let Err(why) = self.build_tables(&wanted, job) {
            job.check()?;
            job.warn(format_args!("the endings are not all checked: {why}"));
        }
        let (tables, stage, done) =
            (self.tables(), job.stage("Checking its claims"), AtomicU64::new(0));
        let (auditor, total) = (
            Auditor::new(&source.document, &tables, audit == Audit::Proving, *notation),
            book.games.len() as u64,
        );
        book.games.par_iter_mut().try_for_each(|game| {
            let _ = stage.reach(done.fetch_add(1, Ordering::Relaxed), total);
            job.check().map(|()| auditor.audit(game))
        })
    }
}

impl Reading {
    /// Whether any game or diagram is doubtful, a game is broken, moves are left unplaced, a page or
    /// picture cannot be read, or a fix does nothing.
    pub fn needs_attention(&self) -> bool {
        let Book { games, unplaced, diagrams, idle_fixes, .. } = &self.book;
        games.iter().any(Game::needs_attention)
            || !unplaced.is_empty()
            || !idle_fixes.is_empty()
            || diagrams.iter().any(|diagram| diagram.status() != Status::Clean)
            || !self.source.document.gaps().is_empty()
            || self.source.unread_pictures.iter().any(UnreadPicture::is_spoilt)
    }

    /// The book in that format, or else the records of both games.
    pub(super) fn written(&self, format: Option<BookFormat>, typeset: Typesetter) -> String {
        match format {
            Some(BookFormat::Json) => json_line(&BookReport::of(&self.book, &self.source)) + "\n",
            Some(BookFormat::Html) => {
                typeset(&Edition::of(&self.source.document, &self.book, self.notation))
            }
            Some(BookFormat::Fixes) => self.fixes.to_string(),
            records => {
                let is_held = |game: &&Game| {
                    records.and_then(BookFormat::game).is_none_or(|kind| kind == game.kind())
                };
                self.book
                    .games
                    .iter()
                    .filter(is_held)
                    .map(|game| game.record().to_string())
                    .collect()
            }
        }
    }
}
