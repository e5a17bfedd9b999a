//! The one interface to the laws of both games.

use std::fmt::Debug;
use std::hash::Hash;
use std::ops::Deref;

use crate::{Cell, Claim, GameKind, Notation, Odds, Placed, Refusal, Side, Status, Variant};

/// A position that knows the laws of its game.
///
/// It is a small value and always playable; history belongs to a [`Game`](crate::Game). A method
/// that takes a move expects one that is legal in this position; given another, it may panic or
/// answer nonsense.
///
/// Use this trait freely, but do not implement it: it may gain items in any release.
pub trait Rules: Copy + Eq + Debug + Send + Sync + 'static {
    /// One move.
    type Move: Copy + Eq + Hash + Debug + Send + Sync + 'static;
    /// A list of moves that needs no allocation.
    type Moves: Deref<Target = [Self::Move]> + IntoIterator<Item = Self::Move> + Clone + Send + Sync;
    /// Where the men started, as far as the notation cares. A [`Moment`](crate::Moment) keeps it.
    type Origins: Copy + Eq + Debug + Default + Send + Sync + 'static;

    /// Which game this is.
    const KIND: GameKind;
    /// The draw that may be claimed once [`idle_plies`](Self::idle_plies) reaches the number.
    const IDLE_CLAIM: (Claim, u32);
    /// Whether a position's fifth appearance ends the game unasked.
    const FIVEFOLD_DRAWS: bool;

    /// The men as they are set up for a game.
    fn start() -> Self;

    /// The start of a game in which `giver` concedes `odds`, if they are odds of this game.
    fn at_odds(odds: Odds, giver: Side) -> Option<Self>;

    /// The way that the game is being played. A FEN does not tell it.
    fn variant(&self) -> Variant {
        Variant::Standard
    }

    /// The same position in that variant, if this game has it.
    fn in_variant(self, variant: Variant) -> Option<Self> {
        (variant == self.variant()).then_some(self)
    }

    /// Reads a FEN.
    ///
    /// # Errors
    /// A bad position, naming the faulty field or the law that the position breaks.
    fn from_fen(fen: &str) -> Result<Self, Refusal>;

    /// The position's FEN.
    fn fen(&self) -> String;

    /// The side to move.
    fn turn(&self) -> Side;

    /// The number of the move about to be made, from 1.
    fn move_number(&self) -> u32;

    /// Plies since the last capture, or move of a pawn or uncrowned man.
    fn idle_plies(&self) -> u32;

    /// A hash of all that makes two positions the same for the repetition laws. It is the same on
    /// every machine and in every release, so it may be stored.
    fn key(&self) -> u64;

    /// Every legal move. After a draw by dead material or by the move count there still are some.
    fn legal_moves(&self) -> Self::Moves;

    /// The position after a legal move, or after the [`null_move`](Self::null_move).
    #[must_use]
    fn play(&self, mv: Self::Move) -> Self;

    /// The pass that annotators use to show a threat, unless the position would be unplayable.
    fn null_move(&self) -> Option<Self::Move>;

    /// The number of ways to play `depth` plies from here.
    fn perft(&self, depth: u32) -> u64;

    /// The state of the game, as far as the position alone tells it.
    fn status(&self) -> Status;

    /// The square of the king that is in check, if one is.
    fn checked_king(&self) -> Option<Cell>;

    /// Whether `side` has the men to win, with the adversary's help.
    fn can_win(&self, side: Side) -> bool;

    /// Whether `side` wins if the adversary's flag falls now. At chess he does unless a search of a
    /// few milliseconds proves that no series of legal moves lets him mate.
    fn wins_on_time(&self, side: Side) -> bool {
        self.can_win(side)
    }

    /// Every man on the board.
    fn men(&self) -> Vec<Placed>;

    /// The square that the moving man leaves, then each that it lands on. Castling is the king's
    /// move, with the squares of its id; the null move has none.
    fn path(&self, mv: Self::Move) -> Vec<Cell>;

    /// The men that the move takes, in order.
    fn taken(&self, mv: Self::Move) -> Vec<Placed>;

    /// The move's name for programs: `e2e4` or `28x19x10x1`, and `0000` for the null move.
    fn move_id(&self, mv: Self::Move) -> String;

    /// What the position tells of where its men started.
    fn origins(&self) -> Self::Origins;

    /// The `origins` once `mv` is played.
    fn origins_after(&self, origins: Self::Origins, mv: Self::Move) -> Self::Origins;

    /// Reads a move in any notation of the game. A refusal is worded in `notation`.
    ///
    /// # Errors
    /// Text that is unreadable, false, illegal or ambiguous.
    fn read_move(
        &self,
        text: &str,
        origins: Self::Origins,
        notation: Notation,
    ) -> Result<Self::Move, Refusal>;

    /// Writes a move in its shortest unambiguous form.
    fn write_move(&self, mv: Self::Move, origins: Self::Origins, notation: Notation) -> String;

    /// What `side` calls the cell, if the game uses it. The algebraic name is a square's id.
    fn square_name(cell: Cell, side: Side, notation: Notation) -> Option<String>;

    /// The cells that `side` may mean by a square's name in any notation: none if it is no name,
    /// and two for the likes of `B3`.
    fn read_square(text: &str, side: Side) -> Vec<Cell>;
}
