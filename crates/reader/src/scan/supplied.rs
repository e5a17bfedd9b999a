//! Putting the user's fixes among the lexemes, before any move is read.

use fireside_game::GameKind;

use super::lexeme::{Lexeme, Sort};
use crate::fixes::{Change, Fix, Fixes};
use crate::moves::Token;
use crate::page::{Page, Span};

/// The fixes of a book, each at its place on the page.
pub(crate) struct Supplied<'a> {
    /// In the order of their lines.
    placed: Vec<Placed<'a>>,
    unplaced: Vec<&'a Fix>,
}

struct Placed<'a> {
    fix: &'a Fix,
    line: Span,
    at: Option<usize>,
    is_used: bool,
}

impl<'a> Supplied<'a> {
    pub fn new(fixes: &'a Fixes, page: &Page) -> Self {
        let mut supplied = Supplied { placed: Vec::new(), unplaced: Vec::new() };
        for fix in fixes.iter() {
            let Some(found) = page.document.locate(fix.address) else {
                supplied.unplaced.push(fix);
                continue;
            };
            let line = page.plain_offset(found.line.start)..page.plain_offset(found.line.end);
            let at = found.offset.map(|offset| page.plain_offset(offset));
            supplied.placed.push(Placed { fix, line, at, is_used: false });
        }
        supplied.placed.sort_by_key(|placed| placed.line.start);
        supplied
    }

    /// Changes the lexemes of a block.
    pub fn apply(&mut self, block: &Span, lexemes: &mut Vec<Lexeme>) {
        let first = self.placed.partition_point(|placed| placed.line.start < block.start);
        for placed in self.placed[first..].iter_mut().take_while(|it| it.line.start < block.end) {
            let from = |at: usize| lexemes.partition_point(|lexeme| lexeme.span.start < at);
            let on_line = from(placed.line.start)..from(placed.line.end);
            let target =
                placed.target(&lexemes[on_line.clone()]).map(|index| on_line.start + index);
            let Some(index) = target else { continue };
            let (span, sort) = (lexemes[index].span.clone(), lexemes[index].sort);
            let supplied = |text: &str, span| {
                let is_draughts = fireside_draughts::Pattern::parse(text).is_ok();
                let kind = match sort {
                    Sort::Move(kind) => kind,
                    _ if is_draughts => GameKind::Draughts,
                    _ => GameKind::Chess,
                };
                Lexeme::of_move(kind, Token { supplied: true, ..Token::new(text, span) })
            };
            match &placed.fix.change {
                Change::Position(_) | Change::Square(_) => continue,
                Change::Move(text) => lexemes[index] = supplied(text, span),
                Change::Insert(text) => {
                    lexemes.insert(index, supplied(text, span.start..span.start))
                }
                Change::Skip => {
                    let skipped = if placed.at.is_some() { index..index + 1 } else { on_line };
                    lexemes
                        .extract_if(skipped, |it| it.is_move() && !it.span.is_empty())
                        .for_each(drop);
                }
            }
            placed.is_used = true;
        }
    }

    /// The positions, each with the byte at or after which its moves begin.
    pub fn positions(&self) -> impl Iterator<Item = (usize, &'a Fix, &'a str)> {
        self.placed.iter().filter_map(|placed| match &placed.fix.change {
            Change::Position(fen) => {
                Some((placed.at.unwrap_or(placed.line.start), placed.fix, fen.as_str()))
            }
            _ => None,
        })
    }

    /// The fixes that have changed no lexeme, and those of every position and square.
    pub fn idle(&self) -> impl Iterator<Item = &'a Fix> {
        let idle = self.placed.iter().filter(|placed| !placed.is_used).map(|placed| placed.fix);
        idle.chain(self.unplaced.iter().copied())
    }
}

impl Placed<'_> {
    /// Of the lexemes of its line, the move at its column, or else the one that is most like its own.
    /// Junk at the very column is a move that was spoilt past knowing.
    fn target(&self, lexemes: &[Lexeme]) -> Option<usize> {
        let unlikeness = |lexeme: &Lexeme| match (self.at, &self.fix.change, &lexeme.token) {
            _ if lexeme.span.is_empty() => None,
            (Some(at), Change::Move(_), None) => {
                (lexeme.sort == Sort::Junk && lexeme.span.start == at).then_some(0)
            }
            (.., None) => None,
            (Some(at), ..) => {
                Some(lexeme.span.start.saturating_sub(at) + at.saturating_sub(lexeme.span.end - 1))
            }
            (None, Change::Move(text), Some(token)) => {
                Some(strsim::levenshtein(&token.text.replace(' ', ""), &text.replace(' ', "")))
            }
            (None, ..) => Some(0),
        };
        let ranked =
            lexemes.iter().enumerate().filter_map(|(index, it)| Some((unlikeness(it)?, index)));
        ranked.min().map(|(_, index)| index)
    }
}
