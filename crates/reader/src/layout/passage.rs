//! Printed moves in the order in which they may be meant, before any board is consulted.

use fireside_game::GameKind;

use super::ending::Ending;
use crate::page::Span;

/// What is printed for one move.
#[derive(Clone, Debug, Default)]
pub(crate) struct Token {
    pub span: Span,
    pub text: String,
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
}

impl Token {
    const PASS: &str = "--";

    pub fn new(plain: &str, span: Span) -> Token {
        let text = plain[span.clone()].split_whitespace().collect::<Vec<_>>().join(" ");
        Token { span, text, ..Token::default() }
    }

    /// The turn that the giver of two moves forgoes.
    pub fn pass(at: usize) -> Token {
        Token { span: at..at, text: Token::PASS.into(), supplied: true, ..Token::default() }
    }

    pub fn is_pass(&self) -> bool {
        self.text == Token::PASS
    }
}

/// The plies before the first or second player's move of that number.
pub(super) fn ply(number: u32, second: bool) -> Option<u32> {
    Some(2 * number.checked_sub(1)? + u32::from(second))
}

/// How a run stands on the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    /// In a table, or in a paragraph of its own.
    Displayed,
    /// At the head of a paragraph.
    Leading,
    /// Among words.
    Embedded,
}

/// Moves that follow one another with nothing between.
#[derive(Clone, Debug)]
pub(crate) struct Run {
    pub kind: GameKind,
    /// Never empty.
    pub tokens: Vec<Token>,
    pub setting: Setting,
    /// The label of the note or variation that it opens.
    pub label: Option<String>,
    /// Its name in a list of openings.
    pub caption: Option<Span>,
    /// It is offered as what might have been: in brackets, or after such a word as "if".
    pub aside: bool,
    /// It is in the same sentence as the run before, and may go on from it.
    pub follows: bool,
    /// It is brought in by such words as "the game continued".
    pub resumes: bool,
    pub ending: Option<Ending>,
}

impl Run {
    pub fn new(kind: GameKind, setting: Setting) -> Run {
        Run {
            kind,
            tokens: Vec::new(),
            setting,
            label: None,
            caption: None,
            aside: false,
            follows: false,
            resumes: false,
            ending: None,
        }
    }

    pub fn start(&self) -> usize {
        self.tokens.first().map_or(0, |token| token.span.start)
    }

    pub fn end(&self) -> usize {
        self.tokens.iter().map(|token| token.span.end).max().unwrap_or(0)
    }

    /// The plies before its first move, as most of its first few numbers have it.
    pub fn first_ply(&self) -> Option<u32> {
        const VOTERS: usize = 8;

        let votes =
            (0..).zip(&self.tokens).filter_map(|(index, token)| token.ply?.checked_sub(index));
        let votes: Vec<u32> = votes.take(VOTERS).collect();
        votes
            .iter()
            .rev()
            .copied()
            .max_by_key(|vote| votes.iter().filter(|&other| other == vote).count())
    }

    /// Whether its first move may be the second player's, whatever its number says.
    pub fn may_open_with_second(&self) -> bool {
        self.tokens[0].second.is_none() || self.tokens[0].may_be_debris
    }

    /// The plies before the move that would come next, by its last number.
    pub fn next_ply(&self) -> Option<u32> {
        (1..).zip(self.tokens.iter().rev()).find_map(|(back, token)| Some(token.ply? + back))
    }
}

/// One order in which to read a table.
#[derive(Clone, Debug)]
pub(crate) struct Arrangement {
    /// Never empty.
    pub runs: Vec<Run>,
    /// Where the text that it accounts for ends. That may take in later passages.
    pub end: usize,
}

/// A table, or one run in prose: every order in which it may be read, the likeliest first.
#[derive(Clone, Debug)]
pub(crate) struct Passage {
    /// Never empty.
    pub arrangements: Vec<Arrangement>,
}

impl Passage {
    pub fn of(run: Run) -> Passage {
        // The runs of a paragraph nest, so none of them may hide those that follow.
        Passage { arrangements: vec![Arrangement { end: run.start(), runs: vec![run] }] }
    }

    /// The first run in the likeliest order.
    pub fn head(&self) -> &Run {
        &self.arrangements[0].runs[0]
    }
}
