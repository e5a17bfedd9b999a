//! Positions: reached by moves, or set up man by man.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;

use fireside_diagram::symbol_id;
use fireside_game::{
    Figure, Game, GameKind, Notation, Placed, Refusal, Rules, Side, Variant, words,
};
use serde::Deserialize;
use {fireside_chess as chess, fireside_draughts as draughts};

use crate::app::App;
use crate::error::Result;
use crate::id::Id;
use crate::scene::{GameState, Men, NamedMove, Scene};
use crate::{dispatch, typed_moves};

/// A position, and moves to play from it.
#[derive(Clone, Debug, Deserialize, PartialEq)]
pub struct Line {
    /// `chess`, `draughts`, or a FEN of either game.
    pub position: String,
    /// In any notation of that game: one in each text, or run on, with or without their numbers.
    #[serde(default)]
    pub moves: Vec<String>,
    #[serde(default)]
    pub variant: Id<Variant>,
}

impl Line {
    /// In the usual game.
    pub fn new(position: String, moves: Vec<String>) -> Line {
        Line { position, moves, variant: Id::default() }
    }

    /// The same from a command line, where the shell parts the fields of a FEN that has no quotes.
    pub fn of_arguments(mut position: String, mut rest: Vec<String>) -> Line {
        let is_count = |field: &str| field.parse::<u32>().is_ok();
        let later_fields: [fn(&str) -> bool; 5] = [
            |turn| matches!(turn, "w" | "b" | "W" | "B"),
            |rights| rights.chars().all(|letter| "-KQkqABCDEFGHabcdefgh".contains(letter)),
            |passed| matches!(passed.as_bytes(), [b'-'] | [b'a'..=b'h', b'3' | b'6']),
            is_count,
            is_count,
        ];
        if GameKind::of_fen(&position) == Some(GameKind::Chess) && !position.contains(' ') {
            let fields = later_fields.iter().zip(&rest).take_while(|(fits, it)| fits(it)).count();
            rest.drain(..fields).for_each(|field| position.extend([" ", &field]));
        }
        Line::new(position, rest)
    }

    pub(crate) fn kind(&self) -> Result<GameKind, Refusal> {
        dispatch::kind_of(&self.position)
    }

    /// The game after the moves.
    pub(crate) fn game<R: Rules>(&self, notation: Notation) -> Result<Game<R>> {
        let start = dispatch::read_position::<R>(&self.position, *self.variant)?;
        typed_moves::play(start, &self.moves, notation)
    }
}

/// Men put on a board, one by one.
#[derive(Deserialize)]
pub struct Setup {
    game: Id<GameKind>,
    men: BTreeMap<String, String>,
    turn: Id<Side>,
    /// Whether a king and rook that stand at home may still castle.
    #[serde(default)]
    castling: bool,
}

/// How many ways there are to play so many plies.
pub struct Leaves {
    /// After each first move, by its id.
    pub after: Vec<(String, u64)>,
    pub total: u64,
}

impl App {
    /// The board after some moves.
    pub fn position(&self, line: &Line) -> Result<Scene> {
        for_game!(line.kind()?, R => Ok(Scene::of(&line.game::<R>(self.notation())?)))
    }

    /// Its state and moves alone.
    pub fn game_state(&self, line: &Line) -> Result<GameState<NamedMove>> {
        for_game!(line.kind()?, R => {
            let game = line.game::<R>(self.notation())?;
            Ok(GameState::of(&game, game.position().legal_moves(), NamedMove::of))
        })
    }

    /// The board with those men on it, if a game can be played from there.
    pub fn set_up(&self, setup: &Setup) -> Result<Scene> {
        Ok(match *setup.game {
            GameKind::Chess => Scene::of(&Game::new(setup.chess()?)),
            GameKind::Draughts => Scene::of(&Game::new(setup.draughts()?)),
        })
    }

    /// Counts the leaves of the game tree.
    pub fn perft(&self, position: &str, depth: u32, threads: NonZeroUsize) -> Result<Leaves> {
        let after: Vec<(String, u64)> = for_game!(dispatch::kind_of(position)?, R => {
            let position: R = dispatch::read_position(position, Variant::Standard)?;
            let counts = fireside_game::perft(&position, depth, threads).into_iter();
            counts.map(|(mv, leaves)| (position.move_id(mv), leaves)).collect()
        });
        Ok(Leaves {
            total: u64::from(depth == 0) + after.iter().map(|(_, leaves)| leaves).sum::<u64>(),
            after,
        })
    }
}

impl Setup {
    fn chess(&self) -> Result<chess::Position, Refusal> {
        let board =
            self.men::<chess::Position>(&chess::Role::ALL.map(chess::Role::figure))?.chess_board();
        if self.castling {
            chess::Position::new(board, *self.turn)
        } else {
            chess::Position::from_fen(&format!("{} {}", board.fen(), self.turn.pick('w', 'b')))
        }
    }

    fn draughts(&self) -> Result<draughts::Position, Refusal> {
        let men = self.men::<draughts::Position>(&[Figure::Man, Figure::Crowned])?;
        draughts::Position::new(men.draughts_board(), *self.turn)
    }

    /// The men, if each is one of the game's `figures` on one of its squares.
    fn men<R: Rules>(&self, figures: &[Figure]) -> Result<Men, Refusal> {
        let read = |square: &str, man: &str| {
            let cell = *R::read_square(square, Side::White).first()?;
            let of_side = |&side| figures.iter().map(move |&figure| Placed { cell, side, figure });
            Side::BOTH.iter().flat_map(of_side).find(|it| symbol_id(it.side, it.figure) == man)
        };
        let place = |(square, man): (&String, &String)| {
            read(square, man).ok_or_else(|| {
                let (man, square) = (words::excerpt(man), words::excerpt(square));
                Refusal::bad_position(format!("{} has no \"{man}\" on \"{square}\"", R::KIND))
            })
        };
        self.men.iter().map(place).collect::<Result<_, _>>().map(Men::of::<R>)
    }
}
