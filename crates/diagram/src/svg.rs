//! The drawing, layer by layer.

use std::collections::BTreeSet;
use std::fmt::{self, Write};

use fireside_game::{Cell, GameKind, Notation, Side};

use crate::arrow::{Arrow, SHAFT_WIDTH};
use crate::diagram::Diagram;
use crate::grid::{self, BOARD, SQUARE};
use crate::labels::Label;
use crate::men::{self, NOTICE, symbol_id};
use crate::names::Names;
use crate::style::Style;

const HATCHES_A_SQUARE: u8 = 11;
/// Half the height of a capital, as a share of the font's size.
const HALF_CAPITAL: f32 = 0.365;

impl Diagram {
    /// The diagram as an SVG document that needs no other file.
    pub fn svg(&self) -> String {
        let mut svg = String::new();
        self.write(&mut svg).expect("a string takes any text");
        svg
    }

    fn write(&self, svg: &mut String) -> fmt::Result {
        let margin = if self.names == Names::Edge { 24.0 } else { 8.0 };
        let side = BOARD + 2.0 * margin;
        let size = format!(r#"width="{side}" height="{side}""#);
        let view = format!(r#"viewBox="-{margin} -{margin} {side} {side}""#);
        writeln!(svg, r#"<svg xmlns="http://www.w3.org/2000/svg" {size} {view} role="img">"#)?;
        writeln!(svg, "<title>{}</title>", self.description())?;
        if self.kind == GameKind::Chess && !self.men.is_empty() {
            writeln!(svg, "<!--\n{NOTICE}-->")?;
        }
        writeln!(svg, r##"<rect x="-{margin}" y="-{margin}" {size} fill="#fff"/>"##)?;
        self.write_board(svg)?;
        self.write_men(svg)?;
        self.write_pointers(svg)?;
        self.write_names(svg)?;
        writeln!(svg, "</svg>")
    }

    /// The position in words, for whoever cannot see it.
    fn description(&self) -> String {
        let army = |side: Side| {
            let men = self.men.iter().filter(|man| man.side == side).map(|man| {
                let square = (self.square_name)(man.cell, side, Notation::Algebraic);
                format!("{} {}", man.figure.name(), square.unwrap_or_default())
            });
            let men = men.collect::<Vec<_>>().join(", ");
            format!("{side}: {}.", if men.is_empty() { "no men" } else { &men })
        };
        Side::BOTH.map(army).join(" ")
    }

    fn write_board(&self, svg: &mut String) -> fmt::Result {
        let palette = self.style.palette();
        writeln!(svg, r#"<rect width="{BOARD}" height="{BOARD}" fill="{}"/>"#, palette.light)?;
        let dark = Cell::all().filter(|&cell| self.is_dark(cell));
        let corners = dark.map(|cell| grid::corner(cell, self.bottom));
        let (shape, paint): (String, _) = match self.style {
            Style::Wood => (corners.map(square).collect(), format!(r#"fill="{}""#, palette.dark)),
            Style::Ink => {
                (corners.map(hatching).collect(), r##"stroke="#000" stroke-width=".6""##.into())
            }
        };
        writeln!(svg, r#"<path d="{shape}" {paint}/>"#)?;
        // A thin rule and a thick one, as printers framed their diagrams.
        for (gap, width) in [(0.0, 0.8), (3.5, 2.2)] {
            let (side, colour) = (BOARD + 2.0 * gap, palette.lines);
            let shape = format!("M{0} {0}h{side}v{side}h-{side}z", 0.0 - gap);
            writeln!(
                svg,
                r#"<path d="{shape}" fill="none" stroke="{colour}" stroke-width="{width}"/>"#
            )?;
        }
        Ok(())
    }

    fn write_men(&self, svg: &mut String) -> fmt::Result {
        // With the style in the id, diagrams of both styles can stand in one page.
        let id = |side, figure| format!("{}-{}", self.style.id(), symbol_id(side, figure));
        let kinds: BTreeSet<_> = self.men.iter().map(|man| (man.side, man.figure)).collect();
        writeln!(svg, "<defs>")?;
        for (side, figure) in kinds {
            let halo = if self.style == Style::Ink { men::halo(figure) } else { String::new() };
            writeln!(
                svg,
                r#"<g id="{}">{halo}{}</g>"#,
                id(side, figure),
                men::picture(side, figure)
            )?;
        }
        writeln!(svg, "</defs>")?;
        // Chess men fill their squares, so they step back when a name needs the top of one.
        let crowded = self.kind == GameKind::Chess && self.names == Names::Squares;
        let shrink = if crowded { " translate(3.6 7.6) scale(.84)" } else { "" };
        for man in &self.men {
            let ((x, y), id) = (grid::corner(man.cell, self.bottom), id(man.side, man.figure));
            writeln!(svg, r##"<use href="#{id}" transform="translate({x} {y}){shrink}"/>"##)?;
        }
        Ok(())
    }

    fn write_pointers(&self, svg: &mut String) -> fmt::Result {
        let palette = self.style.palette();
        let centre = |cell: &Cell| grid::centre(*cell, self.bottom);
        let arrow = |path: &Vec<Cell>| {
            let ends_at_man = self.men.iter().any(|man| Some(&man.cell) == path.last());
            Arrow::through(path.iter().map(centre).collect(), ends_at_man)
        };
        let arrows: Vec<Arrow> = self.arrows.iter().filter_map(arrow).collect();
        writeln!(
            svg,
            r#"<g fill="none" stroke-linejoin="round" opacity="{}">"#,
            palette.pointer_opacity
        )?;
        // A pale edge goes first, to keep them clear of black men and hatching.
        for (colour, edge) in [("#fff", 2.0), (palette.pointers, 0.0)] {
            let stroke =
                |width: f32| format!(r#"stroke="{colour}" stroke-width="{}""#, width + edge);
            for (x, y) in self.marks.iter().map(centre) {
                writeln!(svg, r#"<circle cx="{x}" cy="{y}" r="20" {}/>"#, stroke(2.5))?;
            }
            for Arrow { shaft, head } in &arrows {
                writeln!(
                    svg,
                    r#"<path d="{shaft}" stroke-linecap="round" {}/>"#,
                    stroke(SHAFT_WIDTH)
                )?;
                writeln!(svg, r#"<path d="{head}" fill="{colour}" {}/>"#, stroke(0.0))?;
            }
        }
        writeln!(svg, "</g>")
    }

    fn write_names(&self, svg: &mut String) -> fmt::Result {
        let font = r#"font-family="'DejaVu Serif', Georgia, serif" text-anchor="middle""#;
        let palette = self.style.palette();
        writeln!(svg, r#"<g {font} fill="{}" stroke-linejoin="round">"#, palette.lines)?;
        for Label { text, at: (x, y), size, upside_down, on } in self.labels() {
            let turn = if upside_down { " rotate(180)" } else { "" };
            let place = format!(r#"transform="translate({x:.1} {y:.1}){turn}""#);
            let setting =
                format!(r#"{place} y="{:.1}" font-size="{size:.1}""#, size * HALF_CAPITAL);
            // An edge in the square's colour keeps the name clear of hatching and arrows.
            let ground =
                on.map(|cell| if self.is_dark(cell) { palette.dark } else { palette.light });
            let edge =
                |colour| format!(r#" stroke="{colour}" stroke-width="3" paint-order="stroke""#);
            writeln!(svg, "<text {setting}{}>{text}</text>", ground.map(edge).unwrap_or_default())?;
        }
        writeln!(svg, "</g>")
    }
}

fn square((x, y): (f32, f32)) -> String {
    format!("M{x} {y}h{SQUARE}v{SQUARE}h-{SQUARE}z")
}

/// Real lines and not a `<pattern>`, which printers' drivers turn into a blurred bitmap.
fn hatching((x, y): (f32, f32)) -> String {
    let mut lines = String::new();
    for line in 0..2 * HATCHES_A_SQUARE {
        let reach = (f32::from(line) + 0.5) * SQUARE / f32::from(HATCHES_A_SQUARE);
        let (long, short) = (reach.min(SQUARE), (reach - SQUARE).max(0.0));
        let _ = write!(lines, "M{:.2} {:.2}l{2:.2}-{2:.2}", x + short, y + long, long - short);
    }
    lines
}
