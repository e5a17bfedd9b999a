//! The games of a book.

use fireside_document::Document;
use fireside_game::Outcome;
use fireside_reader::{Book, Game, Note, Place, Unplaced};
use fireside_record::AnyRecord;
use serde_json::{Value, json};

use super::records;

/// What `read` says of a book.
pub fn book(book: &Book, document: &Document) -> Value {
    json!({
        "games": book.games.iter().map(|it| game(it, document)).collect::<Value>(),
        "unplaced": book.unplaced.iter().map(|it| unplaced(it, document)).collect::<Value>(),
        "language": book.language.id(),
        "unreadable": document.gaps().iter().map(|gap| gap.name.as_str()).collect::<Value>(),
    })
}

fn game(game: &Game, document: &Document) -> Value {
    let origin = document.origin(game.place.span.start);
    let mut value = match game.record() {
        AnyRecord::Chess(chess) => records::record(&chess, origin.line),
        AnyRecord::Draughts(draughts) => records::record(&draughts, origin.line),
    };
    value["status"] = game.status.id().into();
    value["notes"] = game.notes.iter().map(|it| note(it, document)).collect();
    value["claim"] = game.claim.map(outcome).into();
    value["verdict"] = game.verdict.map(outcome).into();
    placed(value, &game.place, document)
}

/// A book's claim, or the verdict on it: `white-wins`, `black-wins` or `draw`.
pub fn outcome(outcome: Outcome) -> String {
    match outcome {
        Outcome::Win(side) => format!("{}-wins", side.id()),
        Outcome::Draw => "draw".into(),
    }
}

fn note(note: &Note, document: &Document) -> Value {
    let value = json!({
        "kind": note.kind.id(),
        "printed": note.printed,
        "read": note.read.as_ref().map(|read| &read.id),
        "candidates": note.candidates.iter().map(|candidate| candidate.id.as_str()).collect::<Value>(),
        "message": note.message,
    });
    placed(value, &note.place, document)
}

fn unplaced(unplaced: &Unplaced, document: &Document) -> Value {
    placed(
        json!({ "game": unplaced.kind.id(), "plies": unplaced.moves }),
        &unplaced.place,
        document,
    )
}

/// Adds a place in the source: with its part in an EPUB, and its page in a PDF.
fn placed(mut value: Value, place: &Place, document: &Document) -> Value {
    let origin = document.origin(place.span.start);
    (value["line"], value["column"]) = (origin.line.into(), origin.column.into());
    origin.part.into_iter().for_each(|part| value["part"] = part.into());
    origin.page.into_iter().for_each(|page| value["page"] = page.into());
    value
}
