//! A lesson's words, with their moves and squares put into the learner's notation.

use std::fmt;

use fireside_game::{Cell, GameKind, Moment, Notation, Placed, Rules, Side};

use super::cells::cell;

/// Paragraphs and list items. It displays as plain text, with a line for each.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Prose(pub Vec<Block>);

/// A paragraph, or an item of a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Block {
    /// Whether it is an item of a list.
    pub is_item: bool,
    /// Its words.
    pub spans: Vec<Span>,
}

/// A run of words of one kind. The first field is always what is printed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Span {
    /// Plain words.
    Text(String),
    /// An example of notation, which is the same for every learner.
    Example(String),
    /// A term, and its id in the glossary.
    Term(String, String),
    /// A square's name.
    Square(String, Cell),
    /// A move, its path, and the men as it leaves them.
    Move(String, Vec<Cell>, Vec<Placed>),
}

impl Span {
    /// What is printed.
    pub fn text(&self) -> &str {
        use Span::{Example, Move, Square, Term, Text};
        let (Text(text) | Example(text) | Term(text, _) | Square(text, _) | Move(text, ..)) = self;
        text
    }
}

impl Prose {
    /// Runs `more` on at the end of the last paragraph.
    #[must_use]
    pub(super) fn then(mut self, more: Prose) -> Prose {
        let mut more = more.0.into_iter();
        if let Some((last, next)) = self.0.last_mut().and_then(|last| Some((last, more.next()?))) {
            last.spans.push(Span::Text(" ".into()));
            last.spans.extend(next.spans);
        }
        self.0.extend(more);
        self
    }
}

/// A paragraph of plain words, in which nothing is markup.
impl From<String> for Prose {
    fn from(text: String) -> Prose {
        Prose(vec![Block { is_item: false, spans: vec![Span::Text(text)] }])
    }
}

impl fmt::Display for Prose {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = |block: &Block| block.spans.iter().map(Span::text).collect::<String>();
        f.write_str(&self.0.iter().map(line).collect::<Vec<_>>().join("\n"))
    }
}

/// Turns the markup of one step into prose. The tests render every text, so a fault in one panics.
#[derive(Clone, Copy, Debug)]
pub(super) struct Renderer<R: Rules> {
    /// The step's position before and after its preliminary moves, unless it is only a diagram.
    pub moments: Option<[Moment<R>; 2]>,
    pub side: Side,
    pub notation: Notation,
}

impl<R: Rules> Renderer<R> {
    pub fn render(&self, markup: &str) -> Prose {
        let block = |(index, text): (usize, &str)| Block {
            is_item: index > 0,
            spans: self.spans(&text.split_whitespace().collect::<Vec<_>>().join(" ")),
        };
        let markup = markup.replace("\n\n- ", "\n- ");
        let paragraphs = markup.split("\n\n").filter(|text| !text.trim().is_empty());
        Prose(paragraphs.flat_map(|text| text.split("\n- ").enumerate().map(block)).collect())
    }

    /// The name of a square, as the side at the bottom of the board knows it.
    pub fn square(&self, cell: Cell) -> String {
        R::square_name(cell, self.side, self.notation).unwrap_or_default()
    }

    fn spans(&self, mut text: &str) -> Vec<Span> {
        let mut spans = Vec::new();
        while let Some(at) = text.find(['`', '*', '{', '[']) {
            let (opener, rest) = text[at..].split_at(1);
            let closer = opener.replace('{', "}").replace('[', "]");
            let (inner, rest) = rest.split_once(&closer).expect("markup that is closed");
            spans.push(Span::Text(text[..at].into()));
            match opener {
                "`" => spans.push(Span::Example(inner.into())),
                "*" => {
                    let (words, id) = term(inner);
                    spans.push(Span::Term(words.into(), id));
                }
                "{" => {
                    let cell = cell::<R>(inner);
                    spans.push(Span::Square(self.square(cell), cell));
                }
                _ => spans.extend(self.line(inner)),
            }
            text = rest;
        }
        spans.push(Span::Text(text.into()));
        spans.retain(|span| !span.text().is_empty());
        spans
    }

    /// `^` goes back before the step's preliminary moves, and moves before a `|` are not printed.
    fn line(&self, markup: &str) -> Vec<Span> {
        let [first, shown] = self.moments.expect("a position for the moves");
        let (start, markup) = markup.strip_prefix('^').map_or((shown, markup), |m| (first, m));
        let (unseen, printed) = markup.split_once('|').unwrap_or(("", markup));
        let start = read_line(start, unseen).into_iter().fold(start, |now, mv| now.after(mv));
        self.moves(start, read_line(start, printed))
    }

    /// A line of chess is numbered, and one of draughts has commas.
    pub fn moves(&self, start: Moment<R>, moves: Vec<R::Move>) -> Vec<Span> {
        let numbered = R::KIND == GameKind::Chess && moves.len() > 1;
        let mut spans = Vec::new();
        for (index, (now, mv)) in start.along(moves).enumerate() {
            if index > 0 {
                spans.push(Span::Text(if numbered { " " } else { ", " }.into()));
            }
            let mut text = now.write(mv, self.notation);
            if numbered && (index == 0 || now.opens_move()) {
                text = format!("{} {text}", now.number());
            }
            spans.push(Span::Move(text, now.position().path(mv), now.after(mv).position().men()));
        }
        spans
    }
}

/// `open file` is its own id, but for the space; `forks:fork` gives another.
fn term(markup: &str) -> (&str, String) {
    let (text, id) = markup.split_once(':').unwrap_or((markup, markup));
    (text, id.to_lowercase().replace([' ', '\n'], "-"))
}

/// The ids of the terms in a text.
pub(super) fn terms(markup: &str) -> impl Iterator<Item = String> {
    markup.split('*').skip(1).step_by(2).map(|markup| term(markup).1)
}

/// A line from a lesson's file.
pub(super) fn read_line<R: Rules>(start: Moment<R>, line: &str) -> Vec<R::Move> {
    let next = |now: &mut Moment<R>, text| {
        let mv = read_move(now, text);
        *now = now.after(mv);
        Some(mv)
    };
    line.split_whitespace().scan(start, next).collect()
}

/// A move from a lesson's file.
pub(super) fn read_move<R: Rules>(now: &Moment<R>, text: &str) -> R::Move {
    now.read(text, Notation::Algebraic)
        .unwrap_or_else(|why| panic!("a lesson has {text} at {}: {why}", now.position().fen()))
}
