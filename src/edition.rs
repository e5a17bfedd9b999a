//! A book as one self-contained page.

use fireside_app::books::Edition;
use maud::{DOCTYPE, PreEscaped, html};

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

/// The whole book, with a board beside it. `web/edition` sets it in type.
pub fn page(edition: &Edition) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="generator" content="Fireside";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                title { (edition.content.title) }
                link rel="icon" href="data:,";
                style { @for path in STYLES { (PreEscaped(assets::text(path))) } }
            }
            body {
                div.sprite aria-hidden="true" { (PreEscaped(fireside_diagram::sprite())) }
                noscript { pre { (edition.text) } }
                script #book type="application/json" { (PreEscaped(assets::script_data(edition))) }
                script type="module" { (PreEscaped(assets::inline_script("edition/edition.js"))) }
            }
        }
    };
    page.into_string()
}
