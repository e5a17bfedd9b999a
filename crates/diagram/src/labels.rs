//! Where the names of the squares are set.

use fireside_game::{Cell, GameKind, Notation, Side};

use crate::diagram::Diagram;
use crate::grid::{self, BOARD, SQUARE};
use crate::names::Names;

const EDGE_SIZE: f32 = 10.5;
/// From the board's edge to the middle of a name in the margin.
const EDGE_GAP: f32 = 14.5;
const SQUARE_SIZE: f32 = 7.0;
/// On a board without men the names are the subject, and have the squares to themselves.
const KEY_SIZE: f32 = 12.0;

/// A word, and the point on which it is centred.
pub(crate) struct Label {
    pub text: String,
    pub at: (f32, f32),
    pub size: f32,
    pub upside_down: bool,
    /// The square that it stands on, unless it is in the margin.
    pub on: Option<Cell>,
}

impl Diagram {
    pub(crate) fn labels(&self) -> Vec<Label> {
        match self.names {
            Names::None => Vec::new(),
            Names::Edge => Cell::all().flat_map(|cell| self.in_margin(cell)).collect(),
            Names::Squares => Cell::all().flat_map(|cell| self.on_square(cell)).collect(),
        }
    }

    fn named_from_both_sides(&self) -> bool {
        self.kind == GameKind::Chess && self.notation == Notation::Descriptive
    }

    /// In descriptive notation the left edge counts from the bottom and the right from the top.
    fn in_margin(&self, cell: Cell) -> Vec<Label> {
        let (x, y) = grid::centre(cell, self.bottom);
        let (near, far) = (-EDGE_GAP, BOARD + EDGE_GAP);
        let name = |side| self.name(cell, side).unwrap_or_default();
        let (own, adverse) = (name(self.bottom), name(!self.bottom));
        let [left, right, top, bottom] = match self.kind {
            GameKind::Draughts => [own.as_str(); 4],
            GameKind::Chess => {
                let file = own.trim_end_matches(char::is_numeric);
                let [rank, adverse_rank] = [&own, &adverse].map(|name| &name[file.len()..]);
                [rank, adverse_rank, file, file]
            }
        };
        let sides = [
            (x < SQUARE, left, (near, y)),
            (x > BOARD - SQUARE, right, (far, y)),
            (y < SQUARE, top, (x, near)),
            (y > BOARD - SQUARE, bottom, (x, far)),
        ];
        let wanted =
            sides.into_iter().filter(|&(outermost, text, _)| outermost && !text.is_empty());
        wanted
            .map(|(_, text, at)| Label {
                text: text.into(),
                at,
                size: EDGE_SIZE * self.lettering,
                upside_down: false,
                on: None,
            })
            .collect()
    }

    fn on_square(&self, cell: Cell) -> Vec<Label> {
        let (x, y) = grid::centre(cell, self.bottom);
        let (both, in_square) = (self.named_from_both_sides(), SQUARE_SIZE * self.lettering);
        let label = |side: Side| {
            let text = self.name(cell, side)?;
            let (size, (dx, dy)) = match (self.men.is_empty(), both) {
                (true, true) => (KEY_SIZE, (0.0, 10.0)),
                (true, false) => (KEY_SIZE * 1.4, (0.0, 0.0)),
                (false, _) => (in_square, in_corner(&text, in_square)),
            };
            let upside_down = side != self.bottom;
            let at = if upside_down { (x - dx, y - dy) } else { (x + dx, y + dy) };
            Some(Label { text, at, size, upside_down, on: Some(cell) })
        };
        // Beside a man there is room for one name only.
        let adverse = label(!self.bottom).filter(|_| both && self.men.is_empty());
        label(self.bottom).into_iter().chain(adverse).collect()
    }
}

/// From the middle of a square to that of a name in its upper left-hand corner, where the primer
/// tells the beginner to paste it.
fn in_corner(text: &str, size: f32) -> (f32, f32) {
    const INSET: f32 = 2.0;
    let width = text.chars().map(|letter| if letter.is_uppercase() { 0.77 } else { 0.62 });
    let half_width = width.sum::<f32>() * size / 2.0;
    (INSET + half_width - SQUARE / 2.0, INSET + size * 0.42 - SQUARE / 2.0)
}
