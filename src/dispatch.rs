//! The one place where chess or draughts is chosen.

use fireside_game::{GameKind, Refusal, Rules, words};

/// Evaluates `$body` with `$rules` as the position type of the game `$kind`.
macro_rules! for_game {
    ($kind:expr, $rules:ident => $body:expr) => {
        match $kind {
            fireside_game::GameKind::Chess => {
                type $rules = fireside_chess::Position;
                $body
            }
            fireside_game::GameKind::Draughts => {
                type $rules = fireside_draughts::Position;
                $body
            }
        }
    };
}

/// The game of that name. Americans call draughts checkers.
pub fn game_named(name: &str) -> Option<GameKind> {
    let is_checkers = name.trim().eq_ignore_ascii_case("checkers");
    GameKind::from_id(name.trim()).or(is_checkers.then_some(GameKind::Draughts))
}

/// The game of a position given as `chess`, `draughts` or a FEN.
pub fn kind_of(position: &str) -> Result<GameKind, Refusal> {
    game_named(position).or(GameKind::of_fen(position)).ok_or_else(|| {
        let found = words::excerpt(position);
        Refusal::bad_position(format!("\"{found}\" is not chess, draughts, or a FEN of either"))
    })
}

/// The position given as its game's name or as a FEN.
pub fn read_position<R: Rules>(position: &str) -> Result<R, Refusal> {
    if game_named(position) == Some(R::KIND) { Ok(R::start()) } else { R::from_fen(position) }
}
