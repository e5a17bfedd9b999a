//! The laws and notations of chess.

mod flags;
mod generation;
mod positions;
mod reading;
mod refusals;
mod writing;

use fireside_chess::Position;
use fireside_game::{Game, Notation, Refusal, Rules};

/// The game after `moves`, from a FEN or from the start.
fn game(fen: &str, moves: &str) -> Game<Position> {
    let mut game = Game::new(if fen.is_empty() {
        Position::start()
    } else {
        Position::from_fen(fen).unwrap()
    });
    for text in moves.split_whitespace() {
        game.play(game.read(text, Notation::Algebraic).unwrap());
    }
    game
}

/// The id of the move that `text` means.
fn read(game: &Game<Position>, text: &str) -> Result<String, Refusal> {
    game.read(text, Notation::Descriptive).map(|mv| game.position().move_id(mv))
}
