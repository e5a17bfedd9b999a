//! Why something other than a move was not allowed.

use fireside_game::{GameKind, Odds, Side};

/// A request that the conditions or the state of the game do not allow.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Denied {
    /// Odds of the other game.
    #[error("the odds \"{}\" are not given at {}", .0.id(), .1)]
    ForeignOdds(Odds, GameKind),
    /// A ballot at chess, or together with odds.
    #[error("a ballot is drawn only for draughts, and not at odds")]
    NoBallot,
    /// Odds or a ballot from a set-up position.
    #[error("odds and ballots begin from the usual start, not from a FEN")]
    NotFromTheStart,
    /// A named opening where it cannot be played.
    #[error("a named opening is played in the usual game from its start, without odds or a ballot")]
    NoOpening,
    /// Anything after the end.
    #[error("the game is over")]
    GameOver,
    /// A take-back under the stricter laws.
    #[error("under touch-move a move once made must stand")]
    MovesStand,
    /// A take-back before any move.
    #[error("there is no move of yours to take back")]
    NothingToUndo,
    /// A claim to two moves by one who has no such right, or has used it.
    #[error("only the receiver of those odds may move twice, on his turn and once in the game")]
    NoSecondMove,
    /// An answer to no offer.
    #[error("no draw has been offered")]
    NoOffer,
    /// A person who would act for the engine.
    #[error("{0} is played by Fireside")]
    EnginesSide(Side),
    /// A touch of no square, or of one of several.
    #[error("name the one square on which the man stands, as in `touch KB3` or `touch 11`")]
    WhichSquare,
    /// A touch of an empty square.
    #[error("there is no man there to touch")]
    NothingToTouch,
    /// A record that cannot be played on.
    #[error("this game cannot be resumed: {0}")]
    CannotResume(String),
}
