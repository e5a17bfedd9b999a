//! A kept book: what its edition shows, and what it takes to correct that.

use std::collections::BTreeMap;

use fireside_document::{Document, Format, Pages, Span};
use fireside_game::{GameKind, Outcome, Rules};
use fireside_library::{Book, BookId};
use fireside_reader::{Fix, Fixes, Game, Note, Unplaced, with_tree};
use fireside_vision::Area;
use serde::Serialize;
use ts_rs::TS;

use super::edition::BookContent;
use super::reading::Reading;
use crate::id::Id;

/// A book on the shelf.
#[derive(Serialize, TS)]
pub struct Spine {
    id: BookId,
    revision: i64,
    name: String,
    size: i64,
    corrections: usize,
}

#[derive(Serialize, TS)]
pub struct OpenedBook {
    #[serde(flatten)]
    spine: Spine,
    pdf: bool,
    /// How many pages can be shown, and whether their letters were recognised in pictures.
    pages: usize,
    scanned: bool,
    content: BookContent,
    /// One for each game of the content.
    games: Vec<GameDetails>,
    unplaced: Vec<UnplacedPlay>,
    /// The place of each diagram of the content.
    diagrams: Vec<BookPlace>,
    /// What is said of each page or picture that cannot be read.
    unread_pictures: Vec<String>,
    fixes: Vec<KeptFix>,
}

#[derive(Serialize, TS)]
struct BookPlace {
    line: Option<usize>,
    column: Option<usize>,
    page: Option<usize>,
    /// What a fix calls it.
    address: String,
    /// It grows through the book.
    offset: usize,
    /// Around each line of it on its page: the left, top, right and bottom, as parts of the page.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    boxes: Option<Vec<[f32; 4]>>,
}

#[derive(Serialize, TS)]
struct GameDetails {
    /// Its start.
    fen: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    variant: Option<Id<fireside_game::Variant>>,
    claim: Option<Id<Outcome>>,
    verdict: Option<Id<Outcome>>,
    place: BookPlace,
    /// Where each node's move is printed.
    places: BTreeMap<usize, BookPlace>,
    notes: Vec<NoteDetails>,
}

#[derive(Serialize, TS)]
struct NoteDetails {
    place: BookPlace,
    printed: String,
    /// The ids of the readings that stand.
    candidates: Vec<String>,
}

#[derive(Serialize, TS)]
struct UnplacedPlay {
    game: Id<GameKind>,
    plies: usize,
    place: BookPlace,
}

#[derive(Serialize, TS)]
struct KeptFix {
    fix: String,
    /// Whether it applied to nothing.
    idle: bool,
    place: Option<BookPlace>,
}

impl Spine {
    pub(super) fn of(book: &Book) -> Spine {
        let corrections = book.fixes.parse::<Fixes>().map_or(0, |fixes| fixes.iter().count());
        Spine {
            id: book.id,
            revision: book.revision,
            name: book.name.clone(),
            size: book.size,
            corrections,
        }
    }
}

impl OpenedBook {
    pub(super) fn of(stored: &Book, Reading { source, fixes, book, .. }: &Reading) -> OpenedBook {
        let document = &source.document;
        let fix = |fix: &Fix| KeptFix {
            fix: fix.to_string(),
            idle: book.idle_fixes.contains(fix),
            place: document
                .locate(fix.address)
                .map(|found| found.offset.unwrap_or(found.line.end))
                .map(|at| BookPlace::at(&(at..at), document)),
        };
        let unplaced = |play: &Unplaced| UnplacedPlay {
            game: Id(play.kind),
            plies: play.moves,
            place: BookPlace::at(&play.place.span, document),
        };
        OpenedBook {
            spine: Spine::of(stored),
            pdf: document.format() == Format::Pdf,
            pages: source.pages.as_ref().map_or(0, Pages::count),
            scanned: document.is_scanned(),
            content: BookContent::of(document, book),
            games: book.games.iter().map(|game| GameDetails::of(game, document)).collect(),
            unplaced: book.unplaced.iter().map(unplaced).collect(),
            diagrams: book
                .diagrams
                .iter()
                .map(|it| BookPlace::at(&it.place.span, document))
                .collect(),
            unread_pictures: source.warnings(),
            fixes: fixes.iter().map(fix).collect(),
        }
    }
}

impl BookPlace {
    fn at(span: &Span, document: &Document) -> BookPlace {
        let offset = span.start;
        let sides = |it: Area| {
            [it.left, it.top, it.right, it.bottom].map(|side| (side * 1e4).round() / 1e4)
        };
        let boxes: Vec<_> = document.boxes(span).into_iter().map(sides).collect();
        let (line, column) = document.line_and_column(offset).unzip();
        BookPlace {
            line,
            column,
            page: document.origin(offset).page,
            address: document.address(offset).to_string(),
            offset,
            boxes: (!boxes.is_empty()).then_some(boxes),
        }
    }
}

impl GameDetails {
    fn of(game: &Game, document: &Document) -> GameDetails {
        let note = |note: &Note| NoteDetails {
            place: BookPlace::at(&note.place.span, document),
            printed: note.printed.clone(),
            candidates: note.candidates.iter().map(|reading| reading.id.clone()).collect(),
        };
        let mut places = BTreeMap::new();
        for (node, span) in &game.printed {
            // Of a move that is printed twice, the first place stands.
            places.entry(node.index()).or_insert_with(|| BookPlace::at(span, document));
        }
        GameDetails {
            fen: with_tree!(&game.tree, tree => tree.start().position().fen()),
            variant: with_tree!(&game.tree, tree => Id::of(tree.start().position())),
            claim: game.claim.map(Id),
            verdict: game.verdict.map(Id),
            place: BookPlace::at(&game.place.span, document),
            places,
            notes: game.notes.iter().map(note).collect(),
        }
    }
}
