//! The one place where chess or draughts is chosen.

use fireside_game::{GameKind, Refusal, Rules, Variant, words};

/// What Americans call draughts.
pub const CHECKERS: &str = "checkers";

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

/// Evaluates `$body` with `$record` as the record of whichever game the `AnyRecord` is.
macro_rules! for_record {
    ($any:expr, $record:pat => $body:expr) => {
        match $any {
            fireside_record::AnyRecord::Chess($record) => $body,
            fireside_record::AnyRecord::Draughts($record) => $body,
        }
    };
}

/// The game of that name.
pub fn game_named(name: &str) -> Option<GameKind> {
    let is_checkers = name.trim().eq_ignore_ascii_case(CHECKERS);
    GameKind::from_id(name.trim()).or(is_checkers.then_some(GameKind::Draughts))
}

/// The game of a position given as `chess`, `draughts` or a FEN.
pub(crate) fn kind_of(position: &str) -> Result<GameKind, Refusal> {
    game_named(position).or(GameKind::of_fen(position)).ok_or_else(|| {
        let found = words::excerpt(position);
        Refusal::bad_position(format!("\"{found}\" is not chess, draughts, or a FEN of either"))
    })
}

/// The game of some moves. Only those of chess have letters other than the `x` of a capture.
pub(crate) fn kind_of_moves(text: &str) -> GameKind {
    let has_letters = text.contains(|letter: char| letter.is_alphabetic() && letter != 'x');
    if has_letters { GameKind::Chess } else { GameKind::Draughts }
}

/// The position given as its game's name or as a FEN.
pub(crate) fn read_position<R: Rules>(position: &str, variant: Variant) -> Result<R, Refusal> {
    let usual =
        if game_named(position) == Some(R::KIND) { R::start() } else { R::from_fen(position)? };
    let foreign = || format!("the {} game is not played at {}", variant.id(), R::KIND);
    usual.in_variant(variant).ok_or_else(|| Refusal::bad_position(foreign()))
}

/// The extension of a file of records of that game.
pub(crate) fn extension(kind: GameKind) -> &'static str {
    match kind {
        GameKind::Chess => "pgn",
        GameKind::Draughts => "pdn",
    }
}
