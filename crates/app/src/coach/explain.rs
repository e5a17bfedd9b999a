//! The terms that apply to a position, and the name of its opening. These take no search.

use fireside_game::{Cell, Game, Notation, Refusal, Rules, Side, words};
use fireside_tutor::{self as tutor, Coached, Term};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::app::App;
use crate::error::{Error, Result};
use crate::id::Id;
use crate::position::Line;
use crate::scene::{self, Square};

/// A position, and perhaps the square of a man whose command of the board is wanted.
#[derive(Deserialize)]
pub struct Explain {
    #[serde(flatten)]
    pub line: Line,
    pub square: Option<String>,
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

/// The answer to "what is threatened?".
#[derive(Debug, Serialize, TS)]
pub struct Threatened {
    pub text: String,
    threat: Option<Remark>,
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
    pub(super) fn of<R: Rules>(remark: &tutor::Remark) -> Remark {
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
