//! Moves, under their names and with the ways that they go.

use fireside_game::{Cell, Figure, GameKind, Moment, Notation, Rules, Side};
use serde::Serialize;
use ts_rs::TS;

use super::men::{Man, Square};
use crate::id::Id;

/// A move under each of its names.
#[derive(Clone, Debug, Serialize, TS)]
#[ts(optional_fields)]
pub struct NamedMove {
    pub id: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    san: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    descriptive: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pdn: Option<String>,
}

/// A legal move with its number, its man, and the way that he goes.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Move {
    #[serde(flatten)]
    pub names: NamedMove,
    pub number: u32,
    pub side: Id<Side>,
    pub man: Option<Man>,
    /// What the man turns into on arriving.
    pub becomes: Option<Man>,
    /// The square that he leaves, then each that he lands on.
    pub path: Vec<Square>,
    pub taken: Vec<Square>,
    /// Whether a new move number begins with it.
    #[serde(skip)]
    pub opens_move: bool,
    #[serde(skip)]
    pub gives_check: bool,
}

/// A line of moves with their numbers.
pub fn written_line(moves: &[Move], notation: Notation) -> String {
    let word = |(index, mv): (usize, &Move)| match index == 0 || mv.opens_move {
        true => format!("{} {}", mv.number_written(), mv.names.written(notation)),
        false => mv.names.written(notation).into(),
    };
    moves.iter().enumerate().map(word).collect::<Vec<_>>().join(" ")
}

/// The ids of a line of moves from `start`.
pub(crate) fn line_ids<R: Rules>(
    start: &R,
    line: impl IntoIterator<Item = R::Move>,
) -> Vec<String> {
    Moment::new(*start).along(line).map(|(moment, mv)| moment.position().move_id(mv)).collect()
}

impl NamedMove {
    pub(crate) fn of<R: Rules>(moment: &Moment<R>, mv: R::Move) -> NamedMove {
        let name = |kind, notation| (R::KIND == kind).then(|| moment.write(mv, notation));
        NamedMove {
            id: moment.position().move_id(mv),
            san: name(GameKind::Chess, Notation::Algebraic),
            descriptive: name(GameKind::Chess, Notation::Descriptive),
            pdn: name(GameKind::Draughts, Notation::Algebraic),
        }
    }

    pub fn written(&self, notation: Notation) -> &str {
        let at_chess =
            if notation == Notation::Descriptive { &self.descriptive } else { &self.san };
        at_chess.as_ref().or(self.pdn.as_ref()).unwrap_or(&self.id)
    }
}

impl Move {
    pub(crate) fn of<R: Rules>(moment: &Moment<R>, mv: R::Move) -> Move {
        let (before, after) = (moment.position(), moment.position().play(mv));
        let path = before.path(mv);
        let man_on = |position: &R, cell: Option<&Cell>| {
            position.men().into_iter().find(|man| Some(&man.cell) == cell).map(Man::from)
        };
        let man = man_on(before, path.first());
        let becomes = man
            .filter(|man| matches!(man.figure, Figure::Pawn | Figure::Man))
            .and_then(|man| man_on(&after, path.last()).filter(|&arrived| arrived != man));
        Move {
            names: NamedMove::of(moment, mv),
            number: before.move_number(),
            side: Id(before.turn()),
            man,
            becomes,
            path: Square::all::<R>(path),
            taken: Square::all::<R>(before.taken(mv).iter().map(|man| man.cell)),
            opens_move: moment.opens_move(),
            gives_check: after.checked_king().is_some(),
        }
    }

    /// Each move of a line from `start`.
    pub(crate) fn along<R: Rules>(
        start: &Moment<R>,
        line: impl IntoIterator<Item = R::Move>,
    ) -> Vec<Move> {
        start.along(line).map(|(moment, mv)| Move::of(&moment, mv)).collect()
    }

    /// `12.`, or `12...` for the second player.
    pub fn number_written(&self) -> String {
        format!("{}{}", self.number, if self.opens_move { "." } else { "..." })
    }
}
