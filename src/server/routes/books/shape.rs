//! A book as JSON: what the HTML edition shows, and what it takes to correct that.

use fireside_document::{Document, Format};
use fireside_game::Rules;
use fireside_reader::{Fix, Fixes, Game, Note, Unplaced, with_tree};
use serde_json::{Value, json};

use super::lectern::Reading;
use crate::json::books::outcome;
use crate::{edition, library};

/// A book on the shelf.
pub fn spine(book: &library::Book) -> Value {
    let corrections = book.fixes.parse::<Fixes>().map_or(0, |fixes| fixes.iter().count());
    json!({ "id": book.id, "revision": book.revision, "name": book.name, "size": book.size, "corrections": corrections })
}

pub fn opened(Reading { stored, document, fixes, book }: &Reading) -> Value {
    let places = Places(document);
    let fix = |fix: &Fix| {
        let found = document.locate(fix.address);
        let place = found.map(|found| places.at(found.offset.unwrap_or(found.line.end)));
        json!({ "fix": fix.to_string(), "idle": book.idle_fixes.contains(fix), "place": place })
    };
    let mut opened = spine(stored);
    opened["pdf"] = (document.format() == Format::Pdf).into();
    opened["content"] = edition::content(document, book);
    opened["games"] = book.games.iter().map(|game| places.game(game)).collect();
    opened["unplaced"] = book.unplaced.iter().map(|play| places.unplaced(play)).collect();
    opened["fixes"] = fixes.iter().map(fix).collect();
    opened
}

struct Places<'a>(&'a Document);

impl Places<'_> {
    fn at(&self, offset: usize) -> Value {
        let (line, column) = self.0.line_and_column(offset).unzip();
        let (page, address) = (self.0.origin(offset).page, self.0.address(offset).to_string());
        json!({ "line": line, "column": column, "page": page, "address": address, "offset": offset })
    }

    fn game(&self, game: &Game) -> Value {
        // Backwards, so that of a move that is printed twice the first place stands.
        let printed = game.printed.iter().rev();
        let mut details = json!({
            "fen": with_tree!(&game.tree, tree => tree.start().position().fen()),
            "claim": game.claim.map(outcome),
            "verdict": game.verdict.map(outcome),
            "place": self.at(game.place.span.start),
        });
        details["places"] =
            printed.map(|(node, span)| (node.index().to_string(), self.at(span.start))).collect();
        details["notes"] = game.notes.iter().map(|note| self.note(note)).collect();
        details
    }

    fn note(&self, note: &Note) -> Value {
        let candidates: Vec<&str> =
            note.candidates.iter().map(|reading| reading.id.as_str()).collect();
        json!({ "place": self.at(note.place.span.start), "printed": note.printed, "candidates": candidates })
    }

    fn unplaced(&self, play: &Unplaced) -> Value {
        json!({ "game": play.kind.id(), "plies": play.moves, "place": self.at(play.place.span.start) })
    }
}
