//! An attempt at one step of a lesson.

use fireside_game::{Cell, GameKind, Notation, Rules, Side};
use fireside_tables::Tables;
use fireside_tutor::course::{self, Attempt, Grade, Prose, Subject};
use serde::Serialize;
use ts_rs::TS;

use crate::id::Id;
use crate::scene::{Man, Men, Scene, Square};

#[derive(Serialize, TS)]
pub struct Step {
    pub text: Vec<Paragraph>,
    pub hint: Vec<Paragraph>,
    pub scene: Backdrop,
    pub bottom: Id<Side>,
    pub marked: Vec<Square>,
    pub asks: Asks,
    /// How an ending stands.
    pub standing: Option<String>,
    /// What has been done so far.
    pub trail: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub verdict: Option<Verdict>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub solution: Option<Solution>,
}

/// What stands on a step's board.
#[derive(Serialize, TS)]
#[serde(untagged)]
pub enum Backdrop {
    Game(Box<Scene>),
    /// It cannot be played from.
    Diagram {
        game: Id<GameKind>,
        men: Men,
    },
}

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Asks {
    Nothing,
    Choice {
        choices: Vec<String>,
    },
    /// The name of the marked square.
    Name {
        notation: Id<Notation>,
    },
    Square,
    Squares,
    /// The squares of so many men, who are also named in words.
    Places {
        man: Man,
        men: String,
        count: usize,
    },
    Move,
}

#[derive(Serialize, TS)]
pub struct Verdict {
    pub grade: Id<Grade>,
    pub text: Vec<Paragraph>,
    /// Moves to draw as arrows, or single squares to ring.
    paths: Vec<Vec<Square>>,
}

#[derive(Serialize, TS)]
pub struct Solution {
    pub text: String,
    paths: Vec<Vec<Square>>,
}

#[derive(Serialize, TS)]
pub struct Paragraph {
    /// Whether it is an item of a list.
    pub item: bool,
    pub spans: Vec<Span>,
}

/// Some words, and what they stand for.
#[derive(Default, Serialize, TS)]
#[ts(optional_fields)]
pub struct Span {
    pub text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub example: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub term: Option<String>,
    /// Whose entry the term has, for the two games share many words.
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<Id<GameKind>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub square: Option<Square>,
    /// Of a move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub path: Option<Vec<Square>>,
    /// As that move leaves them.
    #[serde(skip_serializing_if = "Option::is_none")]
    men: Option<Men>,
}

impl Step {
    pub(super) fn of<R: Subject>(attempt: &Attempt<R>, tables: &Tables) -> Step {
        let diagram = || Backdrop::Diagram { game: Id(R::KIND), men: Men::of::<R>(attempt.men()) };
        Step {
            text: paragraphs::<R>(attempt.text()),
            hint: paragraphs::<R>(attempt.hint()),
            scene: attempt
                .in_play()
                .map_or_else(diagram, |game| Backdrop::Game(Scene::of(game).into())),
            bottom: Id(attempt.bottom()),
            marked: Square::all::<R>(attempt.marked()),
            asks: attempt.asks().into(),
            standing: attempt.standing(tables),
            trail: attempt.trail(),
            verdict: None,
            solution: None,
        }
    }
}

impl From<course::Asks> for Asks {
    fn from(asks: course::Asks) -> Asks {
        match asks {
            course::Asks::Nothing => Asks::Nothing,
            course::Asks::Choice(choices) => {
                Asks::Choice { choices: choices.iter().map(ToString::to_string).collect() }
            }
            course::Asks::Name(notation) => Asks::Name { notation: Id(notation) },
            course::Asks::Square => Asks::Square,
            course::Asks::Squares => Asks::Squares,
            course::Asks::Places(men) => Asks::Places {
                man: Man { side: men.side, figure: men.figure },
                men: men.name(),
                count: men.count,
            },
            course::Asks::Move => Asks::Move,
        }
    }
}

impl Verdict {
    pub(super) fn of<R: Rules>(verdict: course::Verdict) -> Verdict {
        Verdict {
            grade: Id(verdict.grade),
            text: paragraphs::<R>(verdict.prose),
            paths: paths::<R>(verdict.paths),
        }
    }
}

impl Solution {
    pub(super) fn of<R: Rules>(solution: course::Solution) -> Solution {
        Solution { text: solution.text, paths: paths::<R>(solution.paths) }
    }
}

fn paths<R: Rules>(paths: Vec<Vec<Cell>>) -> Vec<Vec<Square>> {
    paths.into_iter().map(Square::all::<R>).collect()
}

fn paragraphs<R: Rules>(prose: Prose) -> Vec<Paragraph> {
    let span = |span| match span {
        course::Span::Text(text) => Span { text, ..Span::default() },
        course::Span::Example(text) => Span { text, example: Some(true), ..Span::default() },
        course::Span::Term(text, term) => {
            Span { text, term: Some(term), game: Some(Id(R::KIND)), ..Span::default() }
        }
        course::Span::Square(text, cell) => {
            Span { text, square: Some(Square::of::<R>(cell)), ..Span::default() }
        }
        course::Span::Move(text, path, men) => Span {
            text,
            path: Some(Square::all::<R>(path)),
            men: Some(Men::of::<R>(men)),
            ..Span::default()
        },
    };
    let paragraph = |block: course::Block| Paragraph {
        item: block.is_item,
        spans: block.spans.into_iter().map(span).collect(),
    };
    prose.0.into_iter().map(paragraph).collect()
}
