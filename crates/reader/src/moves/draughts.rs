//! How draughts moves are printed and misprinted.

use fireside_draughts::{Board, Man, Move, Pattern, Position, Square};
use fireside_game::{Figure, Moment, Placed, Side, Tree};

use super::spelling::{Slips, Spelling, digit};
use super::{Cost, Habits, Printed, Reading};
use crate::book::AnyTree;

/// The two squares set the wrong way round.
const REVERSED: Cost = 22;
/// A capture printed only as far as its first jump.
const CUT_SHORT: Cost = 22;

pub(crate) struct Text {
    pattern: Option<Pattern>,
    signs: Vec<u8>,
}

/// A star for the dash marks the losing move, and a bar is the rule between two cells.
pub(crate) fn with_dashes(text: &str) -> String {
    text.replace(['*', '|'], "-")
}

fn spell(squares: impl IntoIterator<Item = Square>) -> Spelling {
    let mut spelling = Spelling::default();
    for (index, number) in squares.into_iter().map(Square::number).enumerate() {
        spelling.sign(if index > 0 { "-" } else { "" });
        spelling.sign(if number > 9 { digit(number / 10) } else { "" }).sign(digit(number % 10));
    }
    spelling
}

impl Printed for Position {
    type Text = Text;

    fn prepare(text: &str, _: Habits) -> Text {
        let text = with_dashes(text.trim_end_matches(['*', '!', '?']));
        let joined =
            text.replace("takes", "-").replace("to", "-").replace(['x', 'X', ':', '.'], "-");
        let squares: Vec<&str> = joined.split([' ', '-']).filter(|part| !part.is_empty()).collect();
        Text { pattern: Pattern::parse(&text).ok(), signs: squares.join("-").into_bytes() }
    }

    fn damage(text: &Text) -> Cost {
        const DIGITS: &str = "0123456789";
        if text.pattern.is_some() {
            return 0;
        }
        let mut shape = Spelling::default();
        shape.maybe("123").sign(DIGITS).sign("-").maybe("123").sign(DIGITS);
        shape.distance(&text.signs, Slips::usual()).max(1)
    }

    fn readings(text: &Text, moment: &Moment<Self>) -> Vec<Reading<Self>> {
        let moves = text.pattern.iter().flat_map(|pattern| pattern.readings(moment.position()));
        moves.map(|mv| Reading { mv, cost: 0, false_mark: false }).collect()
    }

    fn look(_: &Moment<Self>, mv: Move) -> u64 {
        u64::from(mv.taken().bits()) << 16
            | u64::from(mv.from().number()) << 8
            | u64::from(mv.to().number())
    }

    fn distance(
        text: &Text,
        _: &Moment<Self>,
        mv: Move,
        measure: impl Fn(&Spelling, &[u8]) -> Cost,
    ) -> Cost {
        let mut spellings =
            vec![(spell([mv.from(), mv.to()]), 0), (spell([mv.to(), mv.from()]), REVERSED)];
        if mv.taken().len() > 1 {
            spellings.extend([(spell(mv.path()), 0), (spell(mv.path().take(2)), CUT_SHORT)]);
        }
        let distances =
            spellings.iter().map(|(spelling, extra)| measure(spelling, &text.signs) + extra);
        distances.min().unwrap_or(0)
    }

    fn set_up(men: &[Placed], turn: Side, _: u32) -> Option<Self> {
        let mut board = Board::default();
        for man in men {
            let crowned = man.figure == Figure::Crowned;
            board.set(Square::from_cell(man.cell)?, Some(Man { side: man.side, crowned }));
        }
        board.crown_arrivals();
        Position::new(board, turn).ok()
    }

    fn any_tree(tree: Tree<Self>) -> AnyTree {
        AnyTree::Draughts(tree)
    }
}
