//! Puzzles in the form of the Lichess database.

use fireside_chess::Position;
use fireside_game::{Game, GameKind, Notation, Rules};

use super::Puzzle;
use super::spreadsheet::Row;
use crate::Theme;

const MOST_MOVES: usize = 100;

/// Lichess's themes, and our terms for them.
const THEMES: [(&str, &str); 20] = [
    ("mate", "checkmate"),
    ("mateIn1", "mate-in-one"),
    ("mateIn2", "mate-in-two"),
    ("mateIn3", "mate-in-three"),
    ("backRankMate", "back-rank-mate"),
    ("smotheredMate", "smothered-mate"),
    ("hangingPiece", "en-prise"),
    ("fork", "fork"),
    ("pin", "pin"),
    ("skewer", "skewer"),
    ("discoveredAttack", "discovered-attack"),
    ("discoveredCheck", "discovered-attack"),
    ("doubleCheck", "double-check"),
    ("trappedPiece", "trap"),
    ("capturingDefender", "removing-the-guard"),
    ("deflection", "deflection"),
    ("attraction", "decoy"),
    ("sacrifice", "combination"),
    ("promotion", "promotion"),
    ("endgame", "end-game"),
];

/// The puzzle of a row, the first of whose moves is the adversary's.
///
/// # Errors
/// Why it has none.
pub fn puzzle(row: &Row) -> Result<Puzzle, String> {
    let Row { fen, solution: moves, themes, fault, .. } = row;
    fault.clone().map_or(Ok(()), Err)?;
    let mut game = Game::new(Position::from_fen(fen).map_err(|why| why.to_string())?);
    let ids: Vec<&str> = moves.split_whitespace().collect();
    if !(2..=MOST_MOVES).contains(&ids.len()) || !ids.len().is_multiple_of(2) {
        return Err(format!(
            "it must have an even number of moves from 2 to {MOST_MOVES}, the adversary's first"
        ));
    }
    let mut start = None;
    for id in ids {
        game.play(game.read(id, Notation::Algebraic).map_err(|why| why.to_string())?);
        start.get_or_insert_with(|| game.clone());
    }
    let solution: Vec<_> = game.moves().skip(1).collect();
    let ours =
        THEMES.iter().filter(|(theirs, _)| themes.split_whitespace().any(|theme| theme == *theirs));
    let themes = Theme::among(GameKind::Chess, ours.map(|(_, ours)| *ours));
    Ok(Puzzle {
        rating: row.rated()?,
        themes,
        source: row.title.clone(),
        ..Puzzle::new(&start.unwrap_or(game), &solution)
    })
}
