//! The games of a book, as a program is told of them.

use fireside_game::{GameKind, Outcome};
use fireside_reader::{Book, Diagram, Game, Note, NoteKind, Place, Status, Unplaced};
use serde::Serialize;

use super::source::{Source, UnreadPicture};
use crate::id::Id;
use crate::pictures::{BoardReport, SeenBoard};
use crate::record::RecordedGame;

#[derive(Serialize)]
pub(super) struct BookReport<'a> {
    games: Vec<ReadGame<'a>>,
    unplaced: Vec<UnplacedRun<'a>>,
    diagrams: Vec<ReadDiagram<'a>>,
    language: &'static str,
    /// The pages and parts that could not be read.
    unreadable: Vec<&'a str>,
    unread_pictures: Vec<UnreadFile<'a>>,
}

#[derive(Serialize)]
struct ReadDiagram<'a> {
    #[serde(flatten)]
    board: BoardReport,
    /// The name of its file, unless the page itself holds it.
    picture: Option<&'a str>,
    line: usize,
    #[serde(flatten)]
    within_line: WithinLine<'a>,
}

#[derive(Serialize)]
struct UnreadFile<'a> {
    picture: &'a str,
    message: String,
}

#[derive(Serialize)]
struct ReadGame<'a> {
    #[serde(flatten)]
    game: RecordedGame,
    status: Id<Status>,
    notes: Vec<ReadNote<'a>>,
    claim: Option<Id<Outcome>>,
    verdict: Option<Id<Outcome>>,
    #[serde(flatten)]
    within_line: WithinLine<'a>,
}

#[derive(Serialize)]
struct ReadNote<'a> {
    kind: Id<NoteKind>,
    printed: &'a str,
    read: Option<&'a str>,
    candidates: Vec<&'a str>,
    message: &'a str,
    line: usize,
    #[serde(flatten)]
    within_line: WithinLine<'a>,
}

#[derive(Serialize)]
struct UnplacedRun<'a> {
    game: Id<GameKind>,
    plies: usize,
    message: String,
    line: usize,
    #[serde(flatten)]
    within_line: WithinLine<'a>,
}

/// What makes a place of a line's number: the column, and the part of an EPUB or the page of a PDF.
#[derive(Serialize)]
struct WithinLine<'a> {
    column: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    part: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    page: Option<usize>,
}

impl<'a> BookReport<'a> {
    pub fn of(book: &'a Book, Source { document, unread_pictures, .. }: &'a Source) -> Self {
        let locate = |place: &Place| {
            let origin = document.origin(place.span.start);
            (
                origin.line,
                WithinLine { column: origin.column, part: origin.part, page: origin.page },
            )
        };
        let note = |note: &'a Note| {
            let (line, within_line) = locate(&note.place);
            ReadNote {
                kind: Id(note.kind),
                printed: &note.printed,
                read: note.read.as_ref().map(|read| read.id.as_str()),
                candidates: note.candidates.iter().map(|candidate| candidate.id.as_str()).collect(),
                message: &note.message,
                line,
                within_line,
            }
        };
        let game = |game: &'a Game| {
            let (line, within_line) = locate(&game.place);
            ReadGame {
                game: RecordedGame::of_any(&game.record(), line),
                status: Id(game.status),
                notes: game.notes.iter().map(note).collect(),
                claim: game.claim.map(Id),
                verdict: game.verdict.map(Id),
                within_line,
            }
        };
        let unplaced = |run: &Unplaced| {
            let (line, within_line) = locate(&run.place);
            UnplacedRun {
                game: Id(run.kind),
                plies: run.moves,
                message: run.message(),
                line,
                within_line,
            }
        };
        let diagram = |diagram: &Diagram| {
            let (line, within_line) = locate(&diagram.place);
            let picture =
                Some(&document.pictures()[diagram.picture].name[..]).filter(|it| !it.is_empty());
            ReadDiagram {
                board: SeenBoard::of(&diagram.board).report(),
                picture,
                line,
                within_line,
            }
        };
        let unread = |it: &'a UnreadPicture| UnreadFile { picture: &it.name, message: it.cause() };
        BookReport {
            diagrams: book.diagrams.iter().map(diagram).collect(),
            unread_pictures: unread_pictures.iter().map(unread).collect(),
            games: book.games.iter().map(game).collect(),
            unplaced: book.unplaced.iter().map(unplaced).collect(),
            language: book.language.id(),
            unreadable: document.gaps().iter().map(|gap| gap.name.as_str()).collect(),
        }
    }
}
