//! A book as one self-contained page.
//!
//! [`content`] is the book as data: its text in blocks, with every printed move tied to a node of
//! its game. `web/edition` sets that in type, both in the [`page`] and in the web app.

mod blocks;
mod games;
mod marks;

use fireside_document::{Document, Image};
use fireside_game::Notation;
use fireside_reader::Book;
use maud::{DOCTYPE, PreEscaped, html};
use serde_json::{Value, json};

use crate::assets;

const STYLES: [&str; 6] = [
    "styles/base.css",
    "styles/controls.css",
    "styles/components.css",
    "board/board.css",
    "edition/text.css",
    "edition/edition.css",
];

/// The page fetches nothing, whatever a book's pictures may ask for.
const POLICY: &str =
    "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

/// The book in the shape that `web/edition/types.js` describes.
pub fn content(document: &Document, book: &Book) -> Value {
    let mut content = json!({ "title": title(document) });
    content["blocks"] = blocks::all(document, &marks::all(book));
    content["games"] = book.games.iter().map(games::game).collect();
    content
}

/// The whole book, with a board beside it.
pub fn page(document: &Document, book: &Book, notation: Notation) -> String {
    let pictures = document.pictures().iter().map(|it| it.image.as_ref().map(Image::data_url));
    let mut data = json!({ "notation": notation.id(), "pictures": pictures.collect::<Value>() });
    data["content"] = content(document, book);
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="generator" content="Fireside";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                title { (title(document)) }
                link rel="icon" href="data:,";
                style { @for path in STYLES { (PreEscaped(assets::text(path))) } }
            }
            body {
                div.sprite aria-hidden="true" { (PreEscaped(fireside_diagram::sprite())) }
                noscript { pre { (document.text()) } }
                // With no `<` left in it, nothing in the book can end the script.
                script #book type="application/json" { (PreEscaped(data.to_string().replace('<', "\\u003c"))) }
                script type="module" { (PreEscaped(assets::inline_script("edition/edition.js"))) }
            }
        }
    };
    page.into_string()
}

/// The title that the file gives, or its `Title:` line, or else its first line of words.
fn title(document: &Document) -> String {
    const HEAD: usize = 40;
    let lines = document.text().lines().map(str::trim);
    let mut lines = lines.filter(|line| !line.is_empty()).take(HEAD);
    let labelled = lines.clone().find_map(|line| line.strip_prefix("Title:"));
    let first = lines.find(|line| line.starts_with(char::is_alphabetic));
    let title = document.title().or(labelled).or(first).unwrap_or("A book");
    fireside_game::words::excerpt(title)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_is_found_below_the_blank_leaves_of_a_scan() {
        assert_eq!(title(&Document::plain("\n".repeat(99) + "  EVENINGS\n")), "EVENINGS");
    }
}
