//! What the symbols of a book's diagrams mean.
//!
//! A symbol is a figure and the style of its side: `#Kt` is a knight in the style `#`, and `q` a
//! queen in small letters. A diagram has two styles. Which is White's is told by its letter or its
//! custom, and by which end of the board it keeps to throughout the book.

use std::collections::HashMap;

use fireside_game::{Cell, Figure, GameKind, Placed, Side};

use super::Setup;
use crate::moves::Cost;
use crate::outline::{Grid, Paragraph, Part};

const TURNED: Cost = 30;
const COLOURS_CHANGED: Cost = 60;
/// What fills a dark square, around a man or in place of one.
const SHADING: &str = " .:-_=/\\~+·░▒▓□■";

struct Man {
    /// From the top left.
    row: u8,
    column: u8,
    figure: Figure,
    style: String,
}

struct Diagram<'a> {
    paragraph: usize,
    grid: &'a Grid,
    kind: GameKind,
    men: Vec<Man>,
    /// In the order of the alphabet.
    styles: [String; 2],
}

/// The diagrams among `paragraphs` that show a position of either game.
pub(super) fn diagrams(paragraphs: &[Paragraph]) -> Vec<Setup> {
    let grids = || {
        paragraphs.iter().enumerate().filter_map(|(index, paragraph)| {
            if let Part::Diagram(grid) = &paragraph.part { Some((index, grid)) } else { None }
        })
    };
    let small_letters = grids()
        .any(|(_, grid)| grid.cells.iter().any(|cell| ["w", "o", "x"].contains(&cell.as_str())));
    let diagrams: Vec<Diagram> = grids()
        .filter_map(|(paragraph, grid)| Diagram::read(paragraph, grid, small_letters))
        .collect();
    let mut lower: HashMap<&[String; 2], i32> = HashMap::new();
    for diagram in &diagrams {
        *lower.entry(&diagram.styles).or_default() += diagram.first_is_lower();
    }
    let setup = |diagram @ &Diagram { kind, paragraph, .. }: &Diagram| {
        let views = diagram.views(lower[&diagram.styles]);
        Setup::new(kind, (paragraph, paragraph), paragraphs[paragraph].span.clone(), views)
    };
    diagrams.iter().map(setup).collect()
}

impl<'a> Diagram<'a> {
    fn read(paragraph: usize, grid: &'a Grid, small_letters: bool) -> Option<Self> {
        GameKind::BOTH.into_iter().find_map(|kind| {
            let men = men(grid, kind, small_letters)?;
            let mut styles: Vec<String> = men.iter().map(|man| man.style.clone()).collect();
            styles.sort();
            styles.dedup();
            let kings = men.iter().filter(|man| man.figure == Figure::King).count();
            let is_game = match kind {
                GameKind::Chess => kings == 2 && men.len() > 2,
                GameKind::Draughts => men
                    .iter()
                    .all(|man| (man.row + man.column) % 2 == (men[0].row + men[0].column) % 2),
            };
            Some(Diagram {
                paragraph,
                grid,
                kind,
                styles: styles.try_into().ok().filter(|_| is_game)?,
                men,
            })
        })
    }

    /// Whether the caption or the ranks put White at the top.
    fn is_turned(&self) -> Option<bool> {
        let by_ranks = (self.kind == GameKind::Chess && self.grid.ranks_descend).then_some(true);
        by_ranks.or(self.grid.top.map(|side| side == Side::White))
    }

    /// 1 if the first style keeps nearer White's end than the second, -1 if further, 0 if neither.
    fn first_is_lower(&self) -> i32 {
        let mean_row = |style: &String| {
            let rows: Vec<i32> = self
                .men
                .iter()
                .filter(|man| &man.style == style && man.figure != Figure::Crowned)
                .map(|man| i32::from(man.row))
                .collect();
            (10 * rows.iter().sum::<i32>()).checked_div(rows.len() as i32)
        };
        let lower = mean_row(&self.styles[0])
            .zip(mean_row(&self.styles[1]))
            .map_or(0, |(first, second)| (first - second).signum());
        if self.is_turned() == Some(true) { -lower } else { lower }
    }

    /// The boards that it may show, given how the book's diagrams vote on `first_is_lower`.
    fn views(&self, lower: i32) -> Vec<(Vec<Placed>, Cost)> {
        const SURE: i32 = 1000;
        let whiteness = |style: &String| match style.as_str() {
            "w" => SURE,
            "b" => -SURE,
            "o" | "^" => 3,
            "small" | "x" | "*" | "#" | "()" | "[]" => -3,
            _ => 0,
        };
        let custom = whiteness(&self.styles[0]) - whiteness(&self.styles[1]);
        // Draughts is as often drawn with Black at the bottom, so there the custom tells the end.
        let first_is_white = if self.kind == GameKind::Draughts && custom != 0 {
            custom > 0
        } else {
            custom + lower >= 0
        };
        let seems_turned =
            self.kind == GameKind::Draughts && lower != 0 && (lower > 0) != first_is_white;
        let turned = self.is_turned().unwrap_or(seems_turned);
        let mut views = vec![
            (self.board(first_is_white, turned), 0),
            (self.board(first_is_white, !turned), TURNED),
        ];
        if custom.abs() < SURE {
            views.push((self.board(!first_is_white, turned), COLOURS_CHANGED));
        }
        views
    }

    fn board(&self, first_is_white: bool, turned: bool) -> Vec<Placed> {
        let placed = |man: &Man| {
            // A draughts board on the other colour is the usual one in a mirror.
            let is_mirrored =
                self.kind == GameKind::Draughts && (man.row + man.column).is_multiple_of(2);
            let file = if turned != is_mirrored { 7 - man.column } else { man.column };
            let side = if (man.style == self.styles[0]) == first_is_white {
                Side::White
            } else {
                Side::Black
            };
            Some(Placed {
                cell: Cell::new(file, if turned { man.row } else { 7 - man.row })?,
                side,
                figure: man.figure,
            })
        };
        self.men.iter().filter_map(placed).collect()
    }
}

/// The men of a grid, if every symbol can be one of `kind`.
fn men(grid: &Grid, kind: GameKind, small_letters: bool) -> Option<Vec<Man>> {
    const MOST_OF_A_KIND: usize = 12;
    let mut men = Vec::new();
    for (at, cell) in (0..).zip(&grid.cells) {
        let symbol: String =
            cell.chars().filter(|&c| !SHADING.contains(c) && !c.is_ascii_digit()).collect();
        let is_shading = grid.cells.iter().filter(|&other| other == cell).count() > MOST_OF_A_KIND;
        if symbol.is_empty()
            || is_shading
            || kind == GameKind::Chess && symbol.chars().all(|c| c.is_ascii_punctuation())
        {
            continue;
        }
        let (figure, style) = if kind == GameKind::Chess {
            chessman(&symbol)?
        } else {
            draughtsman(&symbol, small_letters)?
        };
        men.push(Man { row: at / 8, column: at % 8, figure, style });
    }
    Some(men)
}

fn chessman(symbol: &str) -> Option<(Figure, String)> {
    const FIGURES: [Figure; 6] =
        [Figure::King, Figure::Queen, Figure::Rook, Figure::Bishop, Figure::Knight, Figure::Pawn];
    if let Some(figurine) = symbol.chars().find(|c| ('♔'..='♟').contains(c)) {
        let index = figurine as usize - '♔' as usize;
        return Some((FIGURES[index % 6], ["w", "b"][index / 6].into()));
    }
    let figure = |letters: &str| match letters {
        "kt" | "kn" | "s" => Some(Figure::Knight),
        _ => ["k", "q", "r", "b", "n", "p"]
            .iter()
            .position(|&letter| letter == letters)
            .map(|index| FIGURES[index]),
    };
    let letters: String =
        symbol.chars().filter(char::is_ascii_alphabetic).collect::<String>().to_ascii_lowercase();
    let signs: String = symbol.chars().filter(|c| !c.is_ascii_alphabetic()).collect();
    let lettered = ["w", "b"].into_iter().find_map(|side| {
        Some((
            figure(letters.strip_prefix(side).or(letters.strip_suffix(side))?)?,
            side.to_string(),
        ))
    });
    let is_small = !symbol.contains(char::is_uppercase);
    lettered.or_else(|| Some((figure(&letters)?, if is_small { "small".into() } else { signs })))
}

/// A capital is a king in a book that has men in small letters.
fn draughtsman(symbol: &str, small_letters: bool) -> Option<(Figure, String)> {
    let letters: Vec<char> = symbol.chars().filter(|c| !"()[]".contains(*c)).collect();
    let (is_king, style) = match letters[..] {
        [figurine @ '⛀'..='⛃'] => {
            (matches!(figurine, '⛁' | '⛃'), if figurine < '⛂' { 'w' } else { 'b' })
        }
        ['○' | '◯'] => (false, 'w'),
        ['●'] => (false, 'b'),
        ['◎'] => (true, 'w'),
        ['◉'] => (true, 'b'),
        [letter] => (letter.is_uppercase() && small_letters, letter),
        [letter, 'K' | 'k'] | ['K' | 'k', letter] => (true, letter),
        [letter, 'M' | 'm'] => (false, letter),
        [letter, .., same] if letter == same => (true, letter),
        _ => return None,
    };
    Some((
        if is_king { Figure::Crowned } else { Figure::Man },
        style.to_ascii_lowercase().to_string(),
    ))
}
