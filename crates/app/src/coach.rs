//! What the coach says of a position or a move.

use fireside_game::{Cell, Game, Moment, Notation, Refusal, Rules, Side, words};
use fireside_tables::Wanted;
use fireside_tutor::{self as tutor, Coach, Coached, Grade, Term};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::app::App;
use crate::error::{Error, Result};
use crate::id::Id;
use crate::job::Job;
use crate::position::Line;
use crate::scene::{self, Men, Move, Square};
use crate::tables::QUICK_PIECES;

/// A position, and perhaps the square of a man whose command of the board is wanted.
#[derive(Deserialize)]
pub struct Explain {
    #[serde(flatten)]
    pub line: Line,
    pub square: Option<String>,
}

/// A line whose last move is to be commented on.
#[derive(Deserialize)]
pub struct Comment {
    #[serde(flatten)]
    pub line: Line,
    /// Whether to search, and say if the move was a bad one.
    #[serde(default)]
    pub judge: bool,
}

/// The terms that apply, and the opening.
#[derive(Debug, Serialize, TS)]
pub struct Explanation {
    pub terms: Vec<Remark>,
    pub opening: Option<Opening>,
}

/// One term that applies.
#[derive(Debug, Serialize, TS)]
pub struct Remark {
    pub term: &'static str,
    side: Option<Id<Side>>,
    /// That of the man who acts comes first.
    pub squares: Vec<Square>,
    pub text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    count: Option<usize>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Opening {
    pub name: &'static str,
    pub also: Vec<&'static str>,
    pub class: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub eco: Option<&'static str>,
}

/// What the last move did, and the verdict on it if it has earned one.
#[derive(Debug, Serialize, TS)]
pub struct Commentary {
    pub remarks: Vec<Remark>,
    pub note: Option<DrawnNote>,
}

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

/// The answer to "why not this move?".
#[derive(Debug, Serialize, TS)]
pub struct WhyNot {
    pub text: String,
    pub note: Option<DrawnNote>,
}

/// The answer to "what is threatened?".
#[derive(Debug, Serialize, TS)]
pub struct Threatened {
    pub text: String,
    threat: Option<Remark>,
}

#[derive(Debug, Serialize, TS)]
struct NoteLines {
    line: Vec<Move>,
    better: Vec<Move>,
}

#[derive(Debug, Serialize, TS)]
pub struct Hint {
    /// The idea, the man, and the move.
    pub steps: [String; 3],
    square: Square,
    #[serde(rename = "move")]
    pub id: String,
}

impl App {
    /// The terms that apply: all of them, or only those that no other implies. A square's come first.
    pub fn explain(&self, request: &Explain, all: bool) -> Result<Explanation> {
        let notation = self.notation();
        for_game!(request.line.kind()?, R => {
            let game = request.line.game::<R>(notation)?;
            let cell = request.square.as_ref().map(|text| find_man(game.position(), text, notation));
            let command = cell.transpose()?.and_then(|cell| game.position().command(cell, notation));
            let remarks = tutor::explain(&game, notation);
            let said: Vec<_> = if all { remarks.iter().collect() } else { tutor::worth_saying(&remarks).collect() };
            let terms = command.iter().chain(said).map(Remark::of::<R>).collect();
            Ok(Explanation { terms, opening: Opening::of(&game) })
        })
    }

    /// The same for a square that is merely pointed at: if it is empty, nothing is said of it.
    pub fn explain_pointed_at(&self, mut request: Explain) -> Result<Explanation> {
        if let Some(id) = &request.square {
            let (scene, kind) = (self.position(&request.line)?, request.line.kind()?);
            let is_it = |&cell: &Cell| {
                scene::square_name(kind, cell, Side::White, Notation::Algebraic).as_ref()
                    == Some(id)
            };
            let no_square =
                || Error::malformed(format!("{kind} has no square \"{}\"", words::excerpt(id)));
            let cell = Cell::all().find(is_it).ok_or_else(no_square)?;
            request.square.take_if(|_| scene.men.placed.iter().all(|man| man.cell != cell));
        }
        self.explain(&request, false)
    }

    pub fn comment(&self, request: &Comment, job: &Job) -> Result<Commentary> {
        let notation = self.notation();
        let commentary = for_game!(request.line.kind()?, R => {
            let game = request.line.game::<R>(notation)?;
            let verdict = request.judge.then(|| self.coach(&game, job).verdict(&game, notation)).flatten();
            Commentary {
                remarks: tutor::describe_move(&game, notation).iter().map(Remark::of::<R>).collect(),
                note: verdict.zip(game.history().last()).map(|(note, (before, _))| DrawnNote::of(before, &note)),
            }
        });
        // A coach that was stopped says nothing, which must not be taken for approval.
        job.check().map(|()| commentary)
    }

    pub fn hint(&self, line: &Line, job: &Job) -> Result<Hint> {
        let notation = self.notation();
        let hint = for_game!(line.kind()?, R => {
            let game = line.game::<R>(notation)?;
            self.coach(&game, job).hint(&game, notation).map(|hint| Hint {
                steps: hint.steps,
                square: Square::of::<R>(hint.cell),
                id: game.position().move_id(hint.mv),
            })
        });
        job.check()?;
        hint.ok_or_else(|| Error::refused("The game is over"))
    }

    /// What the coach thinks of the last move of `line`, even if that is little.
    pub fn why_not(&self, line: &Line, job: &Job) -> Result<WhyNot> {
        let notation = self.notation();
        let answer = for_game!(line.kind()?, R => {
            let game = line.game::<R>(notation)?;
            let answer = self.coach(&game, job).why_not(&game, notation).zip(game.history().last());
            answer.map(|(answer, (before, _))| WhyNot {
                note: answer.note.map(|note| DrawnNote::of(before, &note)),
                text: answer.text,
            })
        });
        job.check()?;
        answer.ok_or_else(|| Error::refused("There is no move to ask about"))
    }

    /// What the side that has just moved would do, if it could move again.
    pub fn threatened(&self, line: &Line) -> Result<Threatened> {
        let notation = self.notation();
        for_game!(line.kind()?, R => {
            let game = line.game::<R>(notation)?;
            let threat = tutor::threat(&game, notation).as_ref().map(Remark::of::<R>);
            let text = threat.as_ref().map_or_else(|| tutor::why_no_threat(&game), |it| it.text.clone());
            Ok(Threatened { text, threat })
        })
    }

    pub(crate) fn coach<R: Coached>(&self, game: &Game<R>, job: &Job) -> Coach {
        let (position, tables) = (game.position(), self.tables());
        // The verdict on an ending is worth a moment's wait.
        let wanted =
            Wanted::of(position, if position.pieces() <= QUICK_PIECES { QUICK_PIECES } else { 0 });
        let tables =
            if tables.has(&wanted) { tables } else { self.tables_if_possible(&wanted, job) };
        Coach::default().with_tables(tables).with_stop(job.stop())
    }
}

/// The occupied square that `text` names. A descriptive name is counted from the side of the man's
/// owner, and failing that from the side to move.
fn find_man<R: Rules>(position: &R, text: &str, notation: Notation) -> Result<Cell, Refusal> {
    let (men, turn) = (position.men(), position.turn());
    if R::read_square(text, turn).is_empty() {
        let text = words::excerpt(text);
        let fault = format!("it has no square \"{text}\": write K4 or e4, or at draughts 18");
        return Err(Refusal::bad_position(fault));
    }
    for (counter, owner) in [(turn, turn), (!turn, !turn), (turn, !turn)] {
        let mut cells = R::read_square(text, counter);
        cells.retain(|&cell| men.iter().any(|man| (man.cell, man.side) == (cell, owner)));
        let names = |notation| -> Vec<String> {
            cells.iter().filter_map(|&cell| R::square_name(cell, counter, notation)).collect()
        };
        match cells[..] {
            [] => {}
            [cell] => return Ok(cell),
            _ => {
                return Err(Refusal::ambiguous(text, &names(notation), names(Notation::Algebraic)));
            }
        }
    }
    Err(Refusal::bad_position(format!("no man stands on {}", words::excerpt(text))))
}

impl Remark {
    fn of<R: Rules>(remark: &tutor::Remark) -> Remark {
        Remark {
            term: remark.term.id(),
            side: remark.side.map(Id),
            squares: Square::all::<R>(remark.cells.iter().copied()),
            text: remark.text.clone(),
            count: (remark.term == Term::Command).then_some(remark.cells.len()),
        }
    }
}

impl Opening {
    pub(crate) fn of<R: Coached>(game: &Game<R>) -> Option<Opening> {
        let tutor::Opening { name, also, class, eco, .. } = tutor::opening(game)?;
        Some(Opening { name, also: also.clone(), class: class.id(), eco: *eco })
    }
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

pub(crate) fn rounded(chances: f64) -> f64 {
    (chances * 1000.0).round() / 1000.0
}
