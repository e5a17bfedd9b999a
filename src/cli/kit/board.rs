//! The board of either game, drawn in characters.

use std::fmt::Write;

use anstyle::{Ansi256Color, Style};
use fireside_game::{Cell, Figure, Game, GameKind, Notation, Placed, Rules, Side};

use super::Context;
use super::output::{self, FAINT};

// Light and dark squares, from the 256 colours that every terminal has.
const WOOD: [u8; 2] = [180, 137];
const MARKED: [u8; 2] = [186, 143];
const CHECKED: [u8; 2] = [167, 167];
const WHITE_MEN: u8 = 231;
const BLACK_MEN: u8 = 16;
const SQUARE_NUMBERS: u8 = 94;

const CELL_WIDTH: usize = 4;

/// What to draw.
pub struct Picture {
    pub kind: GameKind,
    pub men: Vec<Placed>,
    /// The side that sits at the bottom, and from which the ranks are counted.
    pub bottom: Side,
    /// The last move, or squares that a lesson points at.
    pub marked: Vec<Cell>,
    pub checked_king: Option<Cell>,
}

impl Picture {
    /// A game's position, with its last move marked.
    pub fn of<R: Rules>(game: &Game<R>, bottom: Side) -> Picture {
        let last_move = game.history().last().map(|(before, mv)| before.position().path(*mv));
        Picture {
            kind: R::KIND,
            men: game.position().men(),
            bottom,
            marked: last_move.unwrap_or_default(),
            checked_king: game.position().checked_king(),
        }
    }

    /// The board's lines, in colour if standard output takes it.
    pub fn draw(&self, context: &Context) -> String {
        let in_colour = output::in_colour();
        let order = |index: u8| self.bottom.pick(index, 7 - index);
        let row = |rank| (0..8).filter_map(move |column| Cell::new(order(column), rank));
        let mut text = String::new();
        for rank in (0..8).rev().map(order) {
            let cell =
                |cell| if in_colour { self.painted(cell, context) } else { self.plain(cell) };
            let cells: String = row(rank).map(cell).collect();
            let [left, right] = self.rank_labels(rank, context.notation);
            let line = if in_colour {
                format!(" {left} {cells} {FAINT}{right}{FAINT:#}")
            } else {
                format!(" {left} {cells} {right}")
            };
            let _ = writeln!(text, "{}", line.trim_end());
        }
        if self.kind == GameKind::Chess {
            let label = |cell| {
                let name = self.name(cell, context.notation).unwrap_or_default();
                format!("{:^CELL_WIDTH$}", name.trim_end_matches(char::is_numeric))
            };
            let _ = writeln!(text, "   {}", row(0).map(label).collect::<String>().trim_end());
        }
        text
    }

    fn name(&self, cell: Cell, notation: Notation) -> Option<String> {
        for_game!(self.kind, R => R::square_name(cell, self.bottom, notation))
    }

    /// In descriptive notation the left edge counts from the bottom and the right from the top.
    fn rank_labels(&self, rank: u8, notation: Notation) -> [String; 2] {
        let from = |side: Side| side.pick(rank + 1, 8 - rank).to_string();
        match (self.kind, notation) {
            (GameKind::Draughts, _) => [String::new(), String::new()],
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

    fn painted(&self, cell: Cell, context: &Context) -> String {
        let palette = match self.marked.contains(&cell) {
            _ if self.checked_king == Some(cell) => CHECKED,
            true => MARKED,
            false => WOOD,
        };
        let swapped = self.kind == GameKind::Draughts && context.draughts_on_white;
        let ground = Ansi256Color(palette[usize::from(cell.is_dark() != swapped)]);
        let ink = |colour| {
            Style::new().fg_color(Some(Ansi256Color(colour).into())).bg_color(Some(ground.into()))
        };
        let (glyph, style) = match self.man_on(cell) {
            Some(man) => (glyph(man.figure), ink(man.side.pick(WHITE_MEN, BLACK_MEN))),
            None => (" ", ink(BLACK_MEN)),
        };
        match self.number(cell) {
            Some(number) => {
                format!("{}{:<2}{style}{glyph} {style:#}", ink(SQUARE_NUMBERS), small(&number))
            }
            None => format!("{style} {glyph}  {style:#}"),
        }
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
            (false, _) => format!("{content:^CELL_WIDTH$}"),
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
