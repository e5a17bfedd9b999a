//! Positions: reached by moves, or set up man by man.

use std::collections::BTreeMap;

use axum::Router;
use axum::routing::post;
use fireside_chess as chess;
use fireside_diagram::symbol_id;
use fireside_draughts as draughts;
use fireside_game::{Cell, Figure, Game, GameKind, Notation, Refusal, Rules, Side, words};
use serde::Deserialize;

use crate::dispatch;
use crate::json::scene;
use crate::server::App;
use crate::server::extract::{self, Body, Wording};
use crate::server::reply::{self, Fault, Reply};

/// More plies than any game has had.
const MOST_MOVES: usize = 2000;

pub fn routes() -> Router<App> {
    Router::new().route("/position", post(show)).route("/position/setup", post(set_up))
}

/// A position, and moves to play from it, as on the command line.
#[derive(Deserialize)]
pub struct Line {
    position: String,
    #[serde(default)]
    moves: Vec<String>,
}

impl Line {
    /// Which game it is.
    pub fn kind(&self) -> Result<GameKind, Refusal> {
        dispatch::kind_of(&self.position)
    }

    /// The game after the moves.
    pub fn game<R: Rules>(&self, notation: Notation) -> Result<Game<R>, Fault> {
        if self.moves.len() > MOST_MOVES {
            return Err(Fault::refused(format!("A line may have {MOST_MOVES} moves at most")));
        }
        let mut game = Game::new(dispatch::read_position::<R>(&self.position)?);
        for text in &self.moves {
            game.play(game.read(text, notation)?);
        }
        Ok(game)
    }
}

async fn show(Wording(notation): Wording, Body(line): Body<Line>) -> Reply {
    reply::answer(move || for_game!(line.kind()?, R => Ok(scene::of(&line.game::<R>(notation)?))))
        .await
}

#[derive(Deserialize)]
struct Setup {
    game: String,
    men: BTreeMap<String, String>,
    turn: String,
    /// Whether a king and rook that stand at home may still castle.
    #[serde(default)]
    castling: bool,
}

async fn set_up(Body(setup): Body<Setup>) -> Reply {
    let kind = extract::one_of("game", &setup.game, &GameKind::BOTH, GameKind::id)?;
    let turn = extract::one_of("turn", &setup.turn, &Side::BOTH, Side::id)?;
    reply::answer(move || match kind {
        GameKind::Chess => Ok(scene::of(&Game::new(setup.chess(turn)?))),
        GameKind::Draughts => Ok(scene::of(&Game::new(setup.draughts(turn)?))),
    })
    .await
}

impl Setup {
    fn chess(&self, turn: Side) -> Result<chess::Position, Refusal> {
        let mut board = chess::Board::default();
        let roles = chess::Role::ALL.map(|role| (role.figure(), role));
        for (cell, side, role) in self.men::<chess::Position, _>(&roles)? {
            board.set(cell.into(), Some(chess::Man { side, role }));
        }
        if self.castling {
            chess::Position::new(board, turn)
        } else {
            chess::Position::from_fen(&format!("{} {}", board.fen(), turn.pick('w', 'b')))
        }
    }

    fn draughts(&self, turn: Side) -> Result<draughts::Position, Refusal> {
        let mut board = draughts::Board::default();
        let ranks = [(Figure::Man, false), (Figure::Crowned, true)];
        for (cell, side, crowned) in self.men::<draughts::Position, _>(&ranks)? {
            if let Some(square) = draughts::Square::from_cell(cell) {
                board.set(square, Some(draughts::Man { side, crowned }));
            }
        }
        draughts::Position::new(board, turn)
    }

    /// Each man's place and side, and what `figures` gives for his figure.
    fn men<R: Rules, T: Copy>(
        &self,
        figures: &[(Figure, T)],
    ) -> Result<Vec<(Cell, Side, T)>, Refusal> {
        let read = |square: &str, man: &str| {
            let cell = *R::read_square(square, Side::White).first()?;
            let mut all =
                Side::BOTH.iter().flat_map(|&side| figures.iter().map(move |f| (side, f)));
            let (side, &(_, kind)) =
                all.find(|(side, (figure, _))| symbol_id(*side, *figure) == man)?;
            Some((cell, side, kind))
        };
        let place = |(square, man): (&String, &String)| {
            read(square, man).ok_or_else(|| {
                let (man, square) = (words::excerpt(man), words::excerpt(square));
                Refusal::bad_position(format!("{} has no \"{man}\" on \"{square}\"", R::KIND))
            })
        };
        self.men.iter().map(place).collect()
    }
}
