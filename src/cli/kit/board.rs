//! The board of either game, drawn in characters.

use anstyle::{Ansi256Color, Color, Style};
use fireside_app::scene::{self, Men, Scene, Square};
use fireside_game::{Cell, Figure, GameKind, Notation, Placed, Side};

use super::Context;
use super::output::{self, FAINT};

// Light and dark squares, from the 256 colours that every terminal has.
const WOOD: [u8; 2] = [180, 137];
const MARKED: [u8; 2] = [186, 143];
const CHECKED: [u8; 2] = [167, 167];
const WHITE_MEN: u8 = 231;
const BLACK_MEN: u8 = 16;
const SQUARE_NUMBERS: u8 = 52;

/// On a shorter screen a lesson's page or the coach's remarks would push a tall board off the top.
const ROWS_FOR_A_TALL_BOARD: usize = 34;
/// The columns to a square, when a rank takes two lines and when it takes one.
const TALL_WIDTH: usize = 5;
const SHORT_WIDTH: usize = 4;
/// As wide as a rank's label.
const MARGIN: &str = "   ";

/// What to draw.
pub struct Picture {
    pub kind: GameKind,
    men: Vec<Placed>,
    /// The side that sits at the bottom, and from which the ranks are counted.
    bottom: Side,
    /// The last move, or squares that a lesson points at.
    marked: Vec<Cell>,
    checked_king: Option<Cell>,
}

impl Picture {
    /// A game's position, with its last move marked.
    pub fn of(scene: &Scene, bottom: Side) -> Picture {
        let checked_king = scene.check.map(|square| square.cell);
        Picture { checked_king, ..Picture::of_men(*scene.game.kind, &scene.men, bottom) }
            .marking(&scene.last)
    }

    pub fn of_men(kind: GameKind, men: &Men, bottom: Side) -> Picture {
        Picture { kind, men: men.placed.clone(), bottom, marked: Vec::new(), checked_king: None }
    }

    /// With these squares marked, and no others.
    pub fn marking(self, squares: &[Square]) -> Picture {
        Picture { marked: squares.iter().map(|square| square.cell).collect(), ..self }
    }

    /// The board's lines, in colour if standard output takes it.
    pub fn draw(&self, context: &Context) -> String {
        let is_short = output::screen().is_some_and(|screen| screen.rows < ROWS_FOR_A_TALL_BOARD);
        let (lines, width) = match (output::in_colour(), is_short) {
            (false, _) => (self.plain_ranks(context.notation), SHORT_WIDTH),
            (true, true) => (self.painted_ranks(SHORT_WIDTH, context), SHORT_WIDTH),
            (true, false) => (self.tall_ranks(context), TALL_WIDTH),
        };
        let file_label = |cell| {
            let name = self.name(cell, context.notation).unwrap_or_default();
            format!("{:^width$}", name.trim_end_matches(char::is_numeric))
        };
        let files = format!("{MARGIN}{}", self.cells(0).map(file_label).collect::<String>());
        let lines = lines.into_iter().chain((self.kind == GameKind::Chess).then_some(files));
        lines.map(|line| format!("{}\n", line.trim_end())).collect()
    }

    /// The ranks, from the top of the picture down.
    fn ranks(&self) -> [u8; 8] {
        std::array::from_fn(|row| self.bottom.pick(7 - row, row) as u8)
    }

    /// The cells of a rank, from the left of the picture.
    fn cells(&self, rank: u8) -> impl Iterator<Item = Cell> {
        (0..8).filter_map(move |column| Cell::new(self.bottom.pick(column, 7 - column), rank))
    }

    fn plain_ranks(&self, notation: Notation) -> Vec<String> {
        let line = |rank| {
            let [left, right] = self.rank_labels(rank, notation);
            let cells: String = self.cells(rank).map(|cell| self.plain(cell)).collect();
            format!(" {left} {cells} {right}")
        };
        self.ranks().map(line).into()
    }

    fn painted_ranks(&self, width: usize, context: &Context) -> Vec<String> {
        let line = |rank| {
            let [left, right] = self.rank_labels(rank, context.notation);
            let cells: String =
                self.cells(rank).map(|cell| self.painted(cell, width, context)).collect();
            format!(" {left} {cells} {FAINT}{right}{FAINT:#}")
        };
        self.ranks().map(line).into()
    }

    /// A line of half blocks above and below each rank makes its squares nearly square.
    fn tall_ranks(&self, context: &Context) -> Vec<String> {
        let mut lines = Vec::new();
        let mut above = None;
        for (rank, line) in self.ranks().into_iter().zip(self.painted_ranks(TALL_WIDTH, context)) {
            lines.extend([self.seam(above.replace(rank), Some(rank), context), line]);
        }
        lines.push(self.seam(above, None, context));
        lines
    }

    /// The lower half of one rank and the upper half of the next.
    fn seam(&self, above: Option<u8>, below: Option<u8>, context: &Context) -> String {
        let halves = self.cells(0).map(|column| {
            let ground =
                |rank: Option<u8>| Some(self.ground(Cell::new(column.file(), rank?)?, context));
            let (block, style) = match ground(above) {
                Some(upper) => ("▀", upper.on_default().bg_color(ground(below))),
                None => ("▄", Style::new().fg_color(ground(below))),
            };
            format!("{style}{}{style:#}", block.repeat(TALL_WIDTH))
        });
        format!("{MARGIN}{}", halves.collect::<String>())
    }

    fn name(&self, cell: Cell, notation: Notation) -> Option<String> {
        scene::square_name(self.kind, cell, self.bottom, notation)
    }

    /// In descriptive notation the left edge counts from the bottom and the right from the top.
    fn rank_labels(&self, rank: u8, notation: Notation) -> [String; 2] {
        let from = |side: Side| side.pick(rank + 1, 8 - rank).to_string();
        match (self.kind, notation) {
            (GameKind::Draughts, _) => [" ".into(), String::new()],
            (_, Notation::Descriptive) => [from(self.bottom), from(!self.bottom)],
            _ => [from(Side::White), String::new()],
        }
    }

    fn man_on(&self, cell: Cell) -> Option<&Placed> {
        self.men.iter().find(|man| man.cell == cell)
    }

    fn number(&self, cell: Cell) -> Option<String> {
        self.name(cell, Notation::Algebraic).filter(|_| self.kind == GameKind::Draughts)
    }

    fn ground(&self, cell: Cell, context: &Context) -> Color {
        let palette = match self.marked.contains(&cell) {
            _ if self.checked_king == Some(cell) => CHECKED,
            true => MARKED,
            false => WOOD,
        };
        let swapped = self.kind == GameKind::Draughts && context.draughts_on_white;
        Ansi256Color(palette[usize::from(cell.is_dark() != swapped)]).into()
    }

    fn painted(&self, cell: Cell, width: usize, context: &Context) -> String {
        let ink = |colour| Ansi256Color(colour).on(self.ground(cell, context));
        let (glyph, style) = match self.man_on(cell) {
            Some(man) => (glyph(man.figure), ink(man.side.pick(WHITE_MEN, BLACK_MEN))),
            None => (" ", ink(BLACK_MEN)),
        };
        let number = small(&self.number(cell).unwrap_or_default());
        let before = if self.kind == GameKind::Draughts { 2 } else { (width - 1) / 2 };
        let after = " ".repeat(width - before - 1);
        format!("{}{number:<before$}{style}{glyph}{after}{style:#}", ink(SQUARE_NUMBERS))
    }

    /// Capitals are White's men at chess, and kings at draughts.
    fn plain(&self, cell: Cell) -> String {
        let content = match (self.man_on(cell), self.number(cell)) {
            (Some(man), Some(number)) => format!("{number:>2}{}", letter(man)),
            (None, Some(number)) => format!("{number:>2}."),
            (Some(man), None) => letter(man).into(),
            (None, None) => if self.kind == GameKind::Chess { "." } else { " " }.into(),
        };
        match (self.marked.contains(&cell), self.kind) {
            (true, GameKind::Chess) => format!("[{content}] "),
            (true, GameKind::Draughts) => format!("{content}*"),
            (false, _) => format!("{content:^SHORT_WIDTH$}"),
        }
    }
}

/// A number in superscript, so that it sits in the corner of its square.
fn small(number: &str) -> String {
    let digits = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    number.chars().filter_map(|digit| Some(digits[digit.to_digit(10)? as usize])).collect()
}

fn glyph(figure: Figure) -> &'static str {
    match figure {
        // The selector keeps terminals from drawing the pawn as an emoji.
        Figure::Pawn => "♟\u{fe0e}",
        Figure::Knight => "♞",
        Figure::Bishop => "♝",
        Figure::Rook => "♜",
        Figure::Queen => "♛",
        Figure::King | Figure::Crowned => "♚",
        Figure::Man => "●",
    }
}

fn letter(man: &Placed) -> char {
    let chess = |capital: char| man.side.pick(capital, capital.to_ascii_lowercase());
    match man.figure {
        Figure::Pawn => chess('P'),
        Figure::Knight => chess('N'),
        Figure::Bishop => chess('B'),
        Figure::Rook => chess('R'),
        Figure::Queen => chess('Q'),
        Figure::King => chess('K'),
        Figure::Man => man.side.pick('w', 'b'),
        Figure::Crowned => man.side.pick('W', 'B'),
    }
}
