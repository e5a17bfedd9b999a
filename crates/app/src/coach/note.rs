//! The coach's verdict on a move, as a reply gives it.

use fireside_game::{Moment, Rules, Side};
use fireside_tutor::{self as tutor, Grade};
use serde::Serialize;
use ts_rs::TS;

use crate::id::Id;
use crate::scene::{Men, Move, Square};

/// The coach's verdict on a move.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Note {
    /// The move's place in the main line, from 1.
    pub ply: usize,
    pub side: Id<Side>,
    pub grade: Id<Grade>,
    kind: &'static str,
    term: Option<&'static str>,
    /// Words to follow the move, which do not give the better one away.
    reason: String,
    /// The same without the moves that prove it.
    pub gist: String,
    /// The whole verdict, which names the better move.
    pub text: String,
    squares: Vec<Square>,
    line: Vec<String>,
    better: Vec<String>,
    /// The mover's, after the best move and after this one.
    pub chances: [f64; 2],
    /// How many bytes of the text name the move.
    #[serde(skip)]
    pub heading: usize,
}

/// The same, with its two lines as a board needs them.
#[derive(Debug, Serialize, TS)]
pub struct DrawnNote {
    #[serde(flatten)]
    pub note: Note,
    routes: NoteLines,
    /// The line that shows the reason, from the position before the move.
    steps: Vec<NoteStep>,
}

#[derive(Debug, Serialize, TS)]
struct NoteLines {
    line: Vec<Move>,
    better: Vec<Move>,
}

/// One move of that line, with the men as they then stand, and what to draw among them.
#[derive(Debug, Serialize, TS)]
pub(crate) struct NoteStep {
    #[serde(rename = "move")]
    mv: Move,
    men: Men,
    shapes: Vec<NoteShape>,
}

#[derive(Debug, Serialize, TS)]
struct NoteShape {
    path: Vec<Square>,
    #[ts(type = r#""bad" | "wary""#)]
    tone: &'static str,
}

impl DrawnNote {
    /// Of a note on a move that was made from `before`.
    pub(crate) fn of<R: Rules>(before: &Moment<R>, note: &tutor::Note<R>) -> DrawnNote {
        let [line, better] =
            [&note.line, &note.better].map(|line| Move::along(before, line.iter().copied()));
        let ids = |line: &[Move]| line.iter().map(|mv| mv.names.id.clone()).collect();
        let steps = NoteStep::along(before, &note.steps);
        let note = Note {
            ply: note.ply,
            side: Id(note.side),
            grade: Id(note.grade),
            kind: note.kind.id(),
            term: note.term,
            reason: note.reason.clone(),
            gist: note.gist().into(),
            text: note.text.clone(),
            squares: Square::all::<R>(note.cells.iter().copied()),
            line: ids(&line),
            better: ids(&better),
            chances: note.chances.map(rounded),
            heading: note.text.len() - note.comment.len(),
        };
        DrawnNote { note, routes: NoteLines { line, better }, steps }
    }
}

impl NoteStep {
    pub(crate) fn along<R: Rules>(before: &Moment<R>, steps: &[tutor::Step<R>]) -> Vec<NoteStep> {
        let shape = |shape: &tutor::Shape| NoteShape {
            path: Square::all::<R>(shape.path.iter().copied()),
            tone: if shape.is_guard { "wary" } else { "bad" },
        };
        let moments = before.along(steps.iter().map(|step| step.mv));
        let step = |(step, (moment, mv)): (&tutor::Step<R>, (Moment<R>, R::Move))| NoteStep {
            mv: Move::of(&moment, mv),
            men: Men::of::<R>(moment.position().play(mv).men()),
            shapes: step.shapes.iter().map(shape).collect(),
        };
        steps.iter().zip(moments).map(step).collect()
    }
}

/// A share of the point, to three places.
pub(crate) fn rounded(chances: f64) -> f64 {
    (chances * 1000.0).round() / 1000.0
}
