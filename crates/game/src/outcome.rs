//! How games end.

use crate::{GameKind, Side};

/// The result of a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// That side won.
    Win(Side),
    /// Neither did.
    Draw,
}

impl Outcome {
    /// `1-0`, `0-1` or `1/2-1/2`. The first figure belongs to the side that moves first, so at
    /// draughts `1-0` is a win for Black.
    pub fn score(self, kind: GameKind) -> &'static str {
        match self {
            Outcome::Win(side) if side == kind.first_to_move() => "1-0",
            Outcome::Win(_) => "0-1",
            Outcome::Draw => "1/2-1/2",
        }
    }

    /// The outcome with that [`score`](Self::score).
    pub fn from_score(score: &str, kind: GameKind) -> Option<Outcome> {
        [Outcome::Win(Side::White), Outcome::Win(Side::Black), Outcome::Draw]
            .into_iter()
            .find(|outcome| outcome.score(kind) == score)
    }
}

/// Whether the laws have ended the game, without either player asking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// The game goes on.
    Playing,
    /// The king is in check and cannot escape.
    Checkmate,
    /// The side to move has no move and is not in check.
    Stalemate,
    /// Draughts: the side to move has men but no move.
    Blocked,
    /// Draughts: the side to move has no men.
    NoMen,
    /// Neither side has the men to mate.
    Dead,
    /// The same chess position has stood five times.
    Fivefold,
    /// Seventy-five moves each without a capture or a pawn's move.
    SeventyFiveMoves,
    /// The losing game: the side to move has men but no move, and so wins.
    BlockedWins,
    /// The losing game: the side to move has given all its men away, and so wins.
    NoMenWins,
}

impl Status {
    /// Its name in JSON.
    pub const fn id(self) -> &'static str {
        match self {
            Status::Playing => "playing",
            Status::Checkmate => "checkmate",
            Status::Stalemate => "stalemate",
            Status::Blocked | Status::BlockedWins => "blocked",
            Status::NoMen | Status::NoMenWins => "no-men",
            Status::Dead => "dead",
            Status::Fivefold => "fivefold",
            Status::SeventyFiveMoves => "seventy-five-moves",
        }
    }

    /// The result, when it is `to_move`'s turn.
    pub fn outcome(self, to_move: Side) -> Option<Outcome> {
        match self {
            Status::Playing => None,
            Status::Checkmate | Status::Blocked | Status::NoMen => Some(Outcome::Win(!to_move)),
            Status::BlockedWins | Status::NoMenWins => Some(Outcome::Win(to_move)),
            _ => Some(Outcome::Draw),
        }
    }

    /// The state of the game as a sentence without its full stop, when it is `to_move`'s turn.
    pub fn describe(self, to_move: Side) -> String {
        let other = !to_move;
        match self {
            Status::Playing => format!("{to_move} to move"),
            Status::Checkmate => format!("Checkmate: {other} wins"),
            Status::Stalemate => format!("Drawn by stalemate: {to_move} has no move"),
            Status::Blocked => format!("{to_move} is blocked and cannot move: {other} wins"),
            Status::NoMen => format!("{to_move} has no men left: {other} wins"),
            Status::BlockedWins => format!("{to_move} is blocked and cannot move: {to_move} wins"),
            Status::NoMenWins => format!("{to_move} has no men left: {to_move} wins"),
            Status::Dead => "Drawn by dead material: neither side can mate".into(),
            Status::Fivefold => "Drawn by repetition: this position has stood five times".into(),
            Status::SeventyFiveMoves => {
                "Drawn: seventy-five moves each without a capture or a pawn's move".into()
            }
        }
    }
}

/// A ground on which a player may demand a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Claim {
    /// The same position has stood three times.
    Repetition,
    /// Chess: fifty moves each without a capture or a pawn's move.
    FiftyMoves,
    /// Draughts: forty moves each without a capture or a man's move.
    FortyMoves,
}

impl Claim {
    /// Its name in JSON.
    pub const fn id(self) -> &'static str {
        match self {
            Claim::Repetition => "repetition",
            Claim::FiftyMoves => "fifty-moves",
            Claim::FortyMoves => "forty-moves",
        }
    }

    /// The ground, as a clause.
    pub const fn reason(self) -> &'static str {
        match self {
            Claim::Repetition => "the same position has stood three times",
            Claim::FiftyMoves => "fifty moves each have passed without a capture or a pawn's move",
            Claim::FortyMoves => "forty moves each have passed without a capture or a man's move",
        }
    }
}
