//! Finding what could be moves, generously: cutting text into moves, numbers, signs and words.
//!
//! One space may stand both within a move and after it, and a scanner spoils any of them. So every
//! cut is priced, and the cheapest way through a block is taken. No board is consulted.

mod chess;
mod cuts;
mod draughts;
mod labels;
mod lexeme;
mod spoilt;
mod supplied;
mod turnover;
mod way;

use fireside_game::GameKind;

use self::chess::ChessMoves;
pub(crate) use self::chess::is_unmistakable;
pub(crate) use self::draughts::is_possible;
pub(crate) use self::lexeme::{Lexeme, Sort};
pub(crate) use self::supplied::Supplied;
use self::way::{Cut, Form, Stage, Way};
use crate::moves::{Habits, Token};
use crate::page::{Page, Span};

pub(crate) struct Scanner<'a> {
    page: &'a Page<'a>,
    plain: &'a str,
    /// The one game to look for, or else both.
    only: Option<GameKind>,
    chess: ChessMoves<'a>,
    /// The book puts the numbers of its moves in brackets.
    brackets_numbers: bool,
}

impl<'a> Scanner<'a> {
    pub fn new(page: &'a Page, only: Option<GameKind>) -> Self {
        let chess = ChessMoves::new(page.plain(), page.language);
        let brackets_numbers = labels::brackets_numbers(page.plain());
        Scanner { page, plain: page.plain(), only, chess, brackets_numbers }
    }

    pub fn habits(&self) -> Habits {
        self.chess.habits(self.page.is_scanned)
    }

    pub fn scan(&mut self, span: &Span) -> Vec<Lexeme> {
        let mut taken: Vec<(Option<usize>, usize, Cut)> = Vec::new();
        let mut ways = vec![Way {
            at: span.start,
            stage: Stage::Prose,
            number: 0,
            form: Form::Sound,
            kind: None,
            cost: 0,
            last: None,
        }];
        let mut cuts = Vec::new();
        while let Some(index) = (0..ways.len()).min_by_key(|&index| ways[index].at)
            && ways[index].at < span.end
        {
            let way = ways.swap_remove(index);
            self.cuts(&way, span, &mut cuts);
            for cut in cuts.drain(..) {
                let at = self.next_lexeme(cut.end..span.end);
                let next = Way { at, last: Some(taken.len()), ..way.after(&cut) };
                match ways.iter_mut().find(|it| (it.at, it.stage) == (next.at, next.stage)) {
                    Some(known) if known.cost <= next.cost => continue,
                    Some(known) => *known = next,
                    None => ways.push(next),
                }
                taken.push((way.last, way.at, cut));
            }
        }
        let last = ways.iter().min_by_key(|way| way.final_cost()).and_then(|way| way.last);
        let best: Vec<usize> = std::iter::successors(last, |&last| taken[last].0).collect();
        let mut lexemes: Vec<Lexeme> = Vec::with_capacity(best.len());
        for &(_, start, cut) in best.iter().rev().map(|&index| &taken[index]) {
            if cut.sort != Sort::Filler {
                lexemes.push(self.lexeme(start..cut.end, cut, &lexemes));
            }
        }
        if lexemes.iter().any(|lexeme| lexeme.sort == Sort::Move(GameKind::Chess)) {
            turnover::join(self.page, &self.chess, span, &mut lexemes);
        }
        lexemes
    }

    /// Passes spaces, and signs that mean nothing.
    fn next_lexeme(&self, span: Span) -> usize {
        let bytes = &self.plain.as_bytes()[..span.end];
        let means_something = |&at: &usize| {
            bytes[at].is_ascii_alphanumeric()
                || lexeme::sign(&bytes[at..]).0.is_some()
                || chess::opens_with_unknown_sign(self.plain, at)
        };
        span.clone().find(means_something).unwrap_or(span.end)
    }

    fn lexeme(&mut self, span: Span, cut: Cut, before: &[Lexeme]) -> Lexeme {
        let Sort::Move(kind) = cut.sort else { return Lexeme::new(cut.sort, span) };
        let printed = &self.plain[span.clone()];
        let mut token = match before.iter().rev().find_map(|it| it.token.as_ref()) {
            Some(last) if cut.form == Form::Repeated => Token::new(&last.text, span),
            _ if kind == GameKind::Chess => Token::new(&self.chess.take(printed), span),
            _ => Token::new(printed, span),
        };
        token.confidence = self.page.confidence(&token.span);
        token.damaged = matches!(cut.form, Form::Spoilt | Form::Debris);
        token.may_be_debris = cut.form == Form::Debris;
        Lexeme::of_move(kind, token)
    }
}
