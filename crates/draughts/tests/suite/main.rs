//! The laws and notation of draughts.

mod generation;
mod notation;

use fireside_draughts::Position;
use fireside_game::Rules;

fn position(fen: &str) -> Position {
    if fen.is_empty() { Position::start() } else { Position::from_fen(fen).unwrap() }
}
