//! Squares, and the men that stand on them.

use fireside_diagram::symbol_id;
use fireside_game::{Cell, Figure, GameKind, Notation, Placed, Rules, Side};
use serde::{Serialize, Serializer};
use {fireside_chess as chess, fireside_draughts as draughts};

/// A square, written as its id: `e4` or `18`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square {
    kind: GameKind,
    pub cell: Cell,
}

/// A side and a figure, written as the sprite names them: `white-knight`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Man {
    pub side: Side,
    pub figure: Figure,
}

/// Any men, playable or not, written by their squares: `{"e1": "white-king"}`.
#[derive(Clone, Debug)]
pub struct Men {
    kind: GameKind,
    pub placed: Vec<Placed>,
}

declare!(Square, "Square", "string".into());
declare!(Man, "Man", "string".into());
declare!(Men, "Men", "Record<string, string>".into());

/// The name of a square as `side` counts it, unless the game does not use that square.
pub fn square_name(kind: GameKind, cell: Cell, side: Side, notation: Notation) -> Option<String> {
    for_game!(kind, R => R::square_name(cell, side, notation))
}

impl Square {
    pub(crate) fn of<R: Rules>(cell: Cell) -> Square {
        Square { kind: R::KIND, cell }
    }

    pub(crate) fn all<R: Rules>(cells: impl IntoIterator<Item = Cell>) -> Vec<Square> {
        cells.into_iter().map(Square::of::<R>).collect()
    }

    pub(crate) fn id(self) -> String {
        square_name(self.kind, self.cell, Side::White, Notation::Algebraic).unwrap_or_default()
    }
}

impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.id())
    }
}

impl From<Placed> for Man {
    fn from(Placed { side, figure, .. }: Placed) -> Man {
        Man { side, figure }
    }
}

impl Serialize for Man {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&symbol_id(self.side, self.figure))
    }
}

impl Men {
    pub(crate) fn of<R: Rules>(placed: Vec<Placed>) -> Men {
        Men { kind: R::KIND, placed }
    }

    /// The first field of a FEN at chess, and at draughts its two lists.
    pub fn field(&self) -> String {
        match self.kind {
            GameKind::Chess => self.chess_board().fen(),
            GameKind::Draughts => self.draughts_board().fen(Side::White)["W:".len()..].into(),
        }
    }

    /// Their FEN, playable or not. A king and rook at home may castle.
    pub(crate) fn fen(&self, turn: Side) -> String {
        match self.kind {
            GameKind::Chess => chess::Position::new(self.chess_board(), turn)
                .map_or(format!("{} {}", self.field(), turn.pick('w', 'b')), |it| it.fen()),
            GameKind::Draughts => self.draughts_board().fen(turn),
        }
    }

    pub(crate) fn chess_board(&self) -> chess::Board {
        let mut board = chess::Board::default();
        for &Placed { cell, side, figure } in &self.placed {
            let role = chess::Role::ALL.into_iter().find(|role| role.figure() == figure);
            board.set(cell.into(), role.map(|role| chess::Man { side, role }));
        }
        board
    }

    pub(crate) fn draughts_board(&self) -> draughts::Board {
        let mut board = draughts::Board::default();
        for &Placed { cell, side, figure } in &self.placed {
            if let Some(square) = draughts::Square::from_cell(cell) {
                board.set(square, Some(draughts::Man { side, crowned: figure == Figure::Crowned }));
            }
        }
        board
    }
}

impl Serialize for Men {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let entry = |&man: &Placed| (Square { kind: self.kind, cell: man.cell }, Man::from(man));
        serializer.collect_map(self.placed.iter().map(entry))
    }
}
