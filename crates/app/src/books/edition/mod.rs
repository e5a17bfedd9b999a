//! A book as data: its text in blocks, with every printed move tied to a node of its game.

mod blocks;
mod games;
mod marks;

use fireside_document::{Document, Image};
use fireside_game::{Notation, words};
use fireside_reader::{Book, Diagram};
use serde::Serialize;
use ts_rs::TS;

use self::blocks::Block;
use self::games::BookGame;
use crate::id::Id;
use crate::pictures::SeenBoard;

#[derive(Serialize, TS)]
pub struct BookContent {
    pub title: String,
    blocks: Vec<Block>,
    games: Vec<BookGame>,
    /// What is said of each stretch of play whose start the book does not give.
    unplaced: Vec<String>,
    diagrams: Vec<BookDiagram>,
}

/// A board in one of the book's pictures.
#[derive(Serialize, TS)]
struct BookDiagram {
    #[serde(flatten)]
    board: SeenBoard,
    picture: usize,
    /// How many boards come before it in that picture.
    order: usize,
}

/// All that a page needs to show a book with no server behind it.
#[derive(Serialize, TS)]
pub struct Edition {
    notation: Id<Notation>,
    /// Each as a `data:` address.
    pictures: Vec<Option<String>>,
    pub content: BookContent,
    /// For a reader who runs no scripts.
    #[serde(skip)]
    pub text: String,
}

impl BookContent {
    pub(super) fn of(document: &Document, book: &Book) -> BookContent {
        let diagram = |&Diagram { ref board, picture, order, .. }| BookDiagram {
            board: SeenBoard::of(board),
            picture,
            order,
        };
        BookContent {
            diagrams: book.diagrams.iter().map(diagram).collect(),
            title: title(document),
            blocks: blocks::all(document, &marks::all(book)),
            games: book.games.iter().map(BookGame::of).collect(),
            unplaced: book
                .unplaced
                .iter()
                .map(|play| words::capitalised(&play.message()))
                .collect(),
        }
    }
}

impl Edition {
    pub(super) fn of(document: &Document, book: &Book, notation: Notation) -> Edition {
        Edition {
            notation: Id(notation),
            pictures: document
                .pictures()
                .iter()
                .map(|it| it.image.as_ref().map(Image::data_url))
                .collect(),
            content: BookContent::of(document, book),
            text: document.text().into(),
        }
    }
}

/// The title that the file gives, or its `Title:` line, or else its first line of words.
fn title(document: &Document) -> String {
    const HEAD: usize = 40;
    let lines = document.text().lines().map(str::trim);
    let mut lines = lines.filter(|line| !line.is_empty()).take(HEAD);
    let labelled = lines.clone().find_map(|line| line.strip_prefix("Title:"));
    let first = lines.find(|line| line.starts_with(char::is_alphabetic));
    words::excerpt(document.title().or(labelled).or(first).unwrap_or("A book"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_is_found_below_the_blank_leaves_of_a_scan() {
        assert_eq!(title(&Document::plain("\n".repeat(99) + "  EVENINGS\n")), "EVENINGS");
    }
}
