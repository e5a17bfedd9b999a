//! A game as a board shows it: its men, its moves and its state.

use fireside_diagram::symbol_id;
use fireside_game::{
    Cell, Claim, Figure, Game, GameKind, Moment, Notation, Outcome, Placed, Rules, Side, Status,
    Variant,
};
use serde::{Serialize, Serializer};
use ts_rs::TS;
use {fireside_chess as chess, fireside_draughts as draughts};

use crate::id::Id;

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

/// A game's position, state and moves.
#[derive(Clone, Debug, Serialize, TS)]
pub struct GameState<M> {
    #[serde(rename = "game")]
    pub kind: Id<GameKind>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub variant: Option<Id<Variant>>,
    pub fen: String,
    pub status: &'static str,
    pub result: &'static str,
    pub claims: Vec<Id<Claim>>,
    pub played: Vec<M>,
    pub legal: Vec<M>,
}

/// The same, with all that a board needs. No move is legal once the game is over.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Scene {
    #[serde(flatten)]
    pub game: GameState<Move>,
    pub turn: Id<Side>,
    pub men: Men,
    /// The king in check.
    pub check: Option<Square>,
    /// The path of the move that led here.
    pub last: Vec<Square>,
    /// The status as a sentence.
    pub state: String,
    /// The number of the next move: `12.`, or `12...` for the second player.
    #[serde(skip)]
    pub number: String,
}

/// The name of a square as `side` counts it, unless the game does not use that square.
pub fn square_name(kind: GameKind, cell: Cell, side: Side, notation: Notation) -> Option<String> {
    for_game!(kind, R => R::square_name(cell, side, notation))
}

/// A line of moves with their numbers.
pub fn written_line(moves: &[Move], notation: Notation) -> String {
    let word = |(index, mv): (usize, &Move)| match index == 0 || mv.opens_move {
        true => format!("{} {}", mv.number_written(), mv.names.written(notation)),
        false => mv.names.written(notation).into(),
    };
    moves.iter().enumerate().map(word).collect::<Vec<_>>().join(" ")
}

/// The score, or `*` while the game goes on.
pub(crate) fn result(outcome: Option<Outcome>, kind: GameKind) -> &'static str {
    outcome.map_or("*", |outcome| outcome.score(kind))
}

/// The ids of a line of moves from `start`.
pub(crate) fn line_ids<R: Rules>(
    start: &R,
    line: impl IntoIterator<Item = R::Move>,
) -> Vec<String> {
    Moment::new(*start).along(line).map(|(moment, mv)| moment.position().move_id(mv)).collect()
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

impl<M> GameState<M> {
    pub(crate) fn of<R: Rules>(
        game: &Game<R>,
        legal: impl IntoIterator<Item = R::Move>,
        describe: fn(&Moment<R>, R::Move) -> M,
    ) -> GameState<M> {
        GameState {
            kind: Id(R::KIND),
            variant: Id::of(game.position()),
            fen: game.position().fen(),
            status: game.status().id(),
            result: result(game.outcome(), R::KIND),
            claims: game.claims().into_iter().map(Id).collect(),
            played: game.history().iter().map(|(moment, mv)| describe(moment, *mv)).collect(),
            legal: legal.into_iter().map(|mv| describe(game.now(), mv)).collect(),
        }
    }
}

impl Scene {
    pub(crate) fn of<R: Rules>(game: &Game<R>) -> Scene {
        let is_playing = game.status() == Status::Playing;
        Scene::allowing(game, game.position().legal_moves().into_iter().filter(|_| is_playing))
    }

    /// With only some of the legal moves on offer.
    pub(crate) fn allowing<R: Rules>(
        game: &Game<R>,
        allowed: impl IntoIterator<Item = R::Move>,
    ) -> Scene {
        let (position, state) = (game.position(), GameState::of(game, allowed, Move::of));
        Scene {
            turn: Id(position.turn()),
            men: Men::of::<R>(position.men()),
            check: position.checked_king().map(Square::of::<R>),
            last: state.played.last().map(|mv| mv.path.clone()).unwrap_or_default(),
            state: game.status().describe(position.turn()),
            number: game.now().number(),
            game: state,
        }
    }
}
