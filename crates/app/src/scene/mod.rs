//! A game as a board shows it: its men, its moves and its state.

mod men;
mod moves;

use fireside_game::{Claim, Game, GameKind, Moment, Outcome, Rules, Side, Status, Variant};
use serde::Serialize;
use ts_rs::TS;

pub use self::men::{Man, Men, Square, square_name};
pub(crate) use self::moves::line_ids;
pub use self::moves::{Move, NamedMove, written_line};
use crate::id::Id;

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

/// The score, or `*` while the game goes on.
pub(crate) fn result(outcome: Option<Outcome>, kind: GameKind) -> &'static str {
    outcome.map_or("*", |outcome| outcome.score(kind))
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
