//! The pictures of the men, each in a square of 45 units.

use std::fmt::Write;
use std::sync::LazyLock;

use fireside_game::{Figure, Side};

/// The licence of the chess men, which goes wherever their pictures go.
pub const NOTICE: &str = include_str!("../LICENSE-CBURNETT");

pub(crate) const FIGURES: [Figure; 8] = {
    use Figure::*;
    [Pawn, Knight, Bishop, Rook, Queen, King, Man, Crowned]
};

/// A man's id in the [`sprite`]: `white-pawn`, and at draughts `black-man` or `black-crowned`.
pub fn symbol_id(side: Side, figure: Figure) -> String {
    let name = if figure == Figure::Crowned { "crowned" } else { figure.name() };
    format!("{}-{name}", side.id())
}

/// An SVG document with a `<symbol>` for every man of both sides, and the [`NOTICE`].
///
/// It has no `style` of any kind, so a strict content security policy leaves it whole.
pub fn sprite() -> &'static str {
    static SPRITE: LazyLock<String> = LazyLock::new(|| {
        let mut svg = format!("<svg xmlns=\"http://www.w3.org/2000/svg\">\n<!--\n{NOTICE}-->\n");
        for (side, figure) in Side::BOTH.into_iter().flat_map(|s| FIGURES.map(|f| (s, f))) {
            let (id, picture) = (symbol_id(side, figure), picture(side, figure));
            let _ = writeln!(svg, r#"<symbol id="{id}" viewBox="0 0 45 45">{picture}</symbol>"#);
        }
        svg + "</svg>\n"
    });
    &SPRITE
}

pub(crate) fn picture(side: Side, figure: Figure) -> String {
    let letter = match figure {
        Figure::Man | Figure::Crowned => return draughtsman(side, figure == Figure::Crowned),
        Figure::Pawn => 'P',
        Figure::Knight => 'N',
        Figure::Bishop => 'B',
        Figure::Rook => 'R',
        Figure::Queen => 'Q',
        Figure::King => 'K',
    };
    styles_as_attributes(&cburnett(side.pick(letter, letter.to_ascii_lowercase())))
}

/// The man's outline, swollen and blank, which parts him from the hatching of a dark square.
pub(crate) fn halo(figure: Figure) -> String {
    let mut shapes = picture(Side::White, figure);
    for paint in ["fill", "stroke", "stroke-width", "stroke-linejoin", "stroke-linecap"] {
        shapes = rewrite_attribute(&shapes, paint, |_| String::new());
    }
    let paint = r##"fill="#fff" stroke="#fff" stroke-width="4.5" stroke-linejoin="round""##;
    format!("<g {paint}>{shapes}</g>")
}

/// `chess-diagram` shows its men only on a board, so one is set in a corner and cut out again.
fn cburnett(letter: char) -> String {
    let options = chess_diagram::Options { coordinates: false, ..Default::default() };
    let board = chess_diagram::render_svg(&format!("{letter}7/8/8/8/8/8/8/8 w - - 0 1"), &options);
    let cut = board.ok().and_then(|board| {
        let (_, man) = board.split_once(r#"<g transform="translate(0 0)">"#)?;
        man.strip_suffix("</g></svg>").map(String::from)
    });
    cut.expect("the pinned chess-diagram draws a lone man last")
}

fn styles_as_attributes(markup: &str) -> String {
    rewrite_attribute(markup, "style", |style| {
        let declarations = style.split(';').filter_map(|declaration| declaration.split_once(':'));
        declarations
            .map(|(name, value)| format!(r#" {}="{}""#, name.trim(), value.trim()))
            .collect()
    })
}

/// Replaces each ` name="value"` with what `rewrite` makes of the value.
fn rewrite_attribute(markup: &str, name: &str, rewrite: impl Fn(&str) -> String) -> String {
    let opening = format!(" {name}=\"");
    let mut parts = markup.split(&opening);
    let mut rewritten = parts.next().unwrap_or_default().to_string();
    for (value, rest) in parts.filter_map(|part| part.split_once('"')) {
        rewritten += &rewrite(value);
        rewritten += rest;
    }
    rewritten
}

/// A turned disc seen from nearly above. A king is two discs deep, and wears a crown.
fn draughtsman(side: Side, crowned: bool) -> String {
    const CROWN: &str = "M-7.6 3.4-9.2-5-4.1-.9 0-7.8 4.1-.9 9.2-5 7.6 3.4ZM-7.4 5.2H7.4V7H-7.4Z";
    let (face, rim, engraving) =
        side.pick(("#fffdf7", "#d9d0bd", "#1a1512"), ("#2b2522", "#0f0c0b", "#e9e0cd"));
    let disc =
        |y: f32, fill| format!(r#"<ellipse cx="23" cy="{y}" rx="16" ry="15" fill="{fill}"/>"#);
    let ring = |y: f32, radius: f32| {
        let shape = format!(r#"cx="23" cy="{y}" rx="{radius}" ry="{}""#, radius * 15.0 / 16.0);
        format!(r#"<ellipse {shape} fill="none" stroke="{engraving}" stroke-width=".7"/>"#)
    };
    let shapes = if crowned {
        let place = r#"transform="translate(23 21)" stroke="none""#;
        let crown = format!(r#"<path d="{CROWN}" {place} fill="{engraving}"/>"#);
        [disc(26.5, rim), disc(23.75, rim), disc(21.0, face), ring(21.0, 13.0), crown].concat()
    } else {
        [disc(25.0, rim), disc(22.25, face), ring(22.25, 12.0), ring(22.25, 8.0)].concat()
    };
    format!(r##"<g stroke="#000" stroke-width="1.2">{shapes}</g>"##)
}
