//! Telling the rows of a table from lines of prose.

use fireside_game::GameKind;

use super::chess_moves::is_unmistakable;
use super::draughts_moves::is_possible;
use super::ending::Ending;
use super::lex::{Lexeme, Lexer, Sort};
use super::mend;
use crate::page::Span;

/// One line of the text, with its lexemes.
#[derive(Clone, Debug)]
pub(super) struct Line {
    /// With its indentation, and without the space at its end.
    pub span: Span,
    pub lexemes: Vec<Lexeme>,
    /// The game of whose table it is a row, if it is one.
    pub row_of: Option<GameKind>,
    /// Its lexemes are a guess at what a scanner has spoilt.
    pub mended: bool,
}

/// What a line looks like by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Shape {
    /// Moves, with nothing but numbers, marks and remarks.
    Moves,
    /// Moves parted by commas, or with many numbers: a game that runs on.
    Running,
    /// Moves, and then words.
    Tailed,
    /// A name, a wide gap, and moves.
    Captioned,
    Words,
}

impl Line {
    pub fn new(lexer: &mut Lexer, span: Span) -> Line {
        let mut line = Line { lexemes: lexer.lex(span.clone()), span, row_of: None, mended: false };
        if line.moves(GameKind::Chess) > 0 && line.moves(GameKind::Draughts) > 0 {
            let only = lexer.only.replace(line.kind().unwrap_or(GameKind::Chess));
            (line.lexemes, lexer.only) = (lexer.lex(line.span.clone()), only);
        }
        if line.moves(GameKind::Chess) == 0 && lexer.only != Some(GameKind::Chess) {
            line.restore_dashes(lexer.plain);
        }
        line
    }

    pub fn text<'a>(&self, plain: &'a str) -> &'a str {
        plain[self.span.clone()].trim_start()
    }

    pub fn moves(&self, kind: GameKind) -> usize {
        self.count(Sort::Move(kind))
    }

    fn kind(&self) -> Option<GameKind> {
        let [chess, draughts] = GameKind::BOTH.map(|kind| self.moves(kind));
        (chess + draughts > 0).then_some(if chess >= draughts {
            GameKind::Chess
        } else {
            GameKind::Draughts
        })
    }

    pub fn count(&self, sort: Sort) -> usize {
        self.lexemes.iter().filter(|lexeme| lexeme.sort == sort).count()
    }

    pub fn numbers(&self, plain: &str) -> Vec<u32> {
        let mut numbers: Vec<u32> =
            self.lexemes.iter().filter_map(|lexeme| lexeme.number(plain)).collect();
        numbers.dedup();
        numbers
    }

    /// Whether it is too short to be one of a paragraph of prose.
    pub fn is_short(&self, plain: &str) -> bool {
        const LONGEST: usize = 48;
        self.text(plain).split_whitespace().map(|word| word.len() + 1).sum::<usize>() <= LONGEST
    }

    /// Whether it could be printed on any page. A longer line is a paragraph that was not wrapped.
    pub fn fits_page(&self) -> bool {
        const WIDEST: usize = 1000;
        self.span.len() <= WIDEST
    }

    /// Whether it has columns.
    pub fn is_spaced(&self, plain: &str) -> bool {
        self.lexemes.windows(2).any(|pair| is_apart(pair, plain))
    }

    /// In a line of figures, reads two numbers side by side as a move that has lost its dash.
    fn restore_dashes(&mut self, plain: &str) {
        const MOST_WORDS: usize = 4;
        let pair = |at: usize| match self.lexemes.get(at..at + 2)? {
            [
                from @ Lexeme { sort: Sort::Number(1..=99), .. },
                to @ Lexeme { sort: Sort::Number(1..=99), .. },
            ] => matches!(&plain[from.span.end..to.span.start], " " | "  ")
                .then_some(from.span.start..to.span.end),
            _ => None,
        };
        let is_move = |at: usize| pair(at).is_some_and(|span| is_possible(&plain[span]));
        let has_moves = self.moves(GameKind::Draughts) > 0 || (0..self.lexemes.len()).any(is_move);
        if !has_moves || self.count(Sort::Word) > MOST_WORDS || self.count(Sort::Comma) > 0 {
            return;
        }
        let (mut lexemes, mut at) = (Vec::new(), 0);
        while at < self.lexemes.len() {
            // Among an odd count of numbers, one is a move number or a mark.
            let is_even = (at..).take_while(|&next| pair(next).is_some()).take(32).count() % 2 == 1;
            let paired = pair(at).filter(|_| is_even || is_move(at) && (at > 0 || !is_move(1)));
            at += 1 + usize::from(paired.is_some());
            lexemes.push(paired.map_or_else(
                || self.lexemes[at - 1].clone(),
                |span| Lexeme { sort: Sort::Move(GameKind::Draughts), span },
            ));
        }
        self.lexemes = lexemes;
    }

    /// How many of `lexemes` are words. Single letters are the marks of notes in draughts, and what
    /// is in brackets is a remark.
    fn words(&self, lexemes: &[Lexeme]) -> usize {
        let (mut depth, shortest) =
            (0, if self.kind() == Some(GameKind::Draughts) { 2 } else { 1 });
        let mut is_word = |lexeme: &&Lexeme| {
            depth += i32::from(lexeme.sort == Sort::Open) - i32::from(lexeme.sort == Sort::Close);
            lexeme.sort == Sort::Word && depth <= 0 && lexeme.span.len() >= shortest
        };
        lexemes.iter().filter(|lexeme| is_word(lexeme)).count()
    }

    fn shape(&self, plain: &str) -> Shape {
        const REMARK: usize = 3;
        let Some(first) =
            self.lexemes.iter().position(Lexeme::is_move).filter(|_| self.fits_page())
        else {
            return Shape::Words;
        };
        let last = self.lexemes.iter().rposition(Lexeme::is_move).unwrap_or(first);
        let (is_chess, is_spaced) = (self.kind() == Some(GameKind::Chess), self.is_spaced(plain));
        let [before, between, after] = [0..first, first..last, last..self.lexemes.len()]
            .map(|part| self.words(&self.lexemes[part]));
        let has_commas = self.lexemes[first..last].iter().any(|lexeme| lexeme.sort == Sort::Comma);
        let ends_game = || {
            Ending::find(&plain[self.lexemes[last].span.end..self.span.end], GameKind::Chess)
                .is_some()
        };
        let has_caption = self.lexemes[..=first].windows(2).any(|pair| is_apart(pair, plain));
        match before {
            0 if between > 2 * REMARK
                || between > 0 && !is_spaced && (is_chess || has_commas || between > 2) =>
            {
                Shape::Words
            }
            0 if !is_spaced && (has_commas || is_chess && self.numbers(plain).len() > 2) => {
                Shape::Running
            }
            0 if after == 0
                || after <= REMARK && ends_game()
                || is_spaced && first < last && !has_commas =>
            {
                Shape::Moves
            }
            0 => Shape::Tailed,
            _ if has_caption && before <= 2 * REMARK && between.max(after) <= REMARK => {
                Shape::Captioned
            }
            _ => Shape::Words,
        }
    }

    /// Whether it has a number and a move, or two moves, or one that cannot be anything else.
    fn is_convincing(&self, plain: &str) -> bool {
        let mut moves = self
            .lexemes
            .iter()
            .filter(|lexeme| lexeme.is_move())
            .map(|lexeme| &plain[lexeme.span.clone()]);
        match self.kind() {
            Some(GameKind::Draughts) => moves.any(is_possible),
            _ => {
                !self.numbers(plain).is_empty()
                    || self.moves(GameKind::Chess) > 1
                    || moves.any(is_unmistakable)
            }
        }
    }
}

fn is_apart(pair: &[Lexeme], plain: &str) -> bool {
    pair.iter().any(|lexeme| lexeme.sort == Sort::Bar)
        || plain[pair[0].span.end..pair[1].span.start].contains("  ")
}

/// Decides which lines of one paragraph are rows.
pub(super) fn find_rows(lines: &mut [Line], lexer: &Lexer) {
    let plain = lexer.plain;
    let shapes: Vec<Shape> = lines.iter().map(|line| line.shape(plain)).collect();
    let count = |wanted| shapes.iter().filter(|&&shape| shape == wanted).count();
    let runs_on = count(Shape::Running) > 0
        && count(Shape::Captioned) == 0
        && count(Shape::Moves) <= count(Shape::Running) + 1;
    for at in 0..lines.len() {
        let (line, above) = (&lines[at], at.checked_sub(1).map(|above| &lines[above]));
        let (kind, text, is_short) = (line.kind(), line.text(plain), line.is_short(plain));
        let after_row = above.is_some_and(|above| above.row_of.is_some() && above.row_of == kind);
        let before_row = shapes.get(at + 1) == Some(&Shape::Moves) && lines[at + 1].kind() == kind;
        let is_indented = text.len() + 1 < line.span.len();
        let number = |line: &Line| line.lexemes.first()?.number(plain);
        let is_next = above
            .and_then(number)
            .zip(number(line))
            .is_some_and(|(above, number)| above + 1 == number);
        let opens = above.is_none_or(|above| {
            above.is_short(plain) && above.kind().is_none()
                || above.text(plain).ends_with([':', '-'])
        });
        let stands_alone =
            opens && (lines.len() == at + 1 || is_short && !text.ends_with([',', ';']));
        let is_row = match shapes[at] {
            Shape::Moves if after_row => true,
            Shape::Moves if runs_on => line.is_spaced(plain) && line.is_convincing(plain),
            Shape::Moves => {
                before_row || line.is_convincing(plain) && (line.is_spaced(plain) || stands_alone)
            }
            Shape::Running => !runs_on && (after_row || before_row && is_short),
            Shape::Tailed if after_row => is_indented || is_short || is_next,
            Shape::Tailed => {
                is_short
                    && !runs_on
                    && (before_row || opens && is_indented && number(line).is_some())
            }
            Shape::Captioned => {
                line.is_convincing(plain)
                    && (kind == Some(GameKind::Draughts)
                        || after_row
                        || line.moves(GameKind::Chess) > 1)
            }
            Shape::Words => false,
        };
        lines[at].row_of = kind.filter(|_| is_row);
    }
    if lexer.only != Some(GameKind::Draughts)
        && (!runs_on || lines.iter().all(|line| line.moves(GameKind::Chess) <= 2))
    {
        mend::rows(lines, plain);
    }
}
