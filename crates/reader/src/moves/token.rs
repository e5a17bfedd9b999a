//! What is printed for one move.

use std::rc::Rc;

use super::Cost;
use super::spelling::MISPRINT;
use crate::page::{Span, UNKNOWN_SIGN};

#[derive(Clone, Debug, Default)]
pub(crate) struct Token {
    pub span: Span,
    /// In English, with one space between its words.
    pub text: Rc<str>,
    /// The plies before it, by the printed move numbers.
    pub ply: Option<u32>,
    /// Whether it stands in the second player's place, if the layout shows that.
    pub second: Option<bool>,
    /// The labels of the notes that may refer to it, each with whether that is the likelier view.
    pub marks: Vec<(String, bool)>,
    /// It is no move as it stands.
    pub damaged: bool,
    /// It may be what a scanner made of a row of dots.
    pub may_be_debris: bool,
    /// The text is the user's, and is not to be repaired.
    pub supplied: bool,
    /// That of the OCR, from 0 to 100.
    pub confidence: Option<u8>,
}

impl Token {
    const PASS: &str = "--";

    pub fn new(text: &str, span: Span) -> Token {
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ").into();
        Token { span, text, ..Token::default() }
    }

    /// The turn that the giver of two moves forgoes.
    pub fn pass(at: usize) -> Token {
        Token { supplied: true, ..Token::new(Token::PASS, at..at) }
    }

    /// What it costs to suppose it misprinted. That is less where the OCR was unsure.
    pub fn misprint(&self) -> Cost {
        const SURE: u8 = 85;
        const MOST_OFF: Cost = 25;
        MISPRINT
            - self
                .confidence
                .map_or(0, |it| (Cost::from(SURE.saturating_sub(it)) / 2).min(MOST_OFF))
    }

    pub fn is_pass(&self) -> bool {
        &*self.text == Token::PASS
    }

    /// Whether a sign in it, such as a strange figurine, may stand for any man.
    pub fn has_unknown_sign(&self) -> bool {
        self.text.starts_with(UNKNOWN_SIGN)
    }
}
