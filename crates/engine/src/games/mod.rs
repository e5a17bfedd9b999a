//! What the search must know of a game besides its laws.

mod attack_maps;
mod chess;
mod draughts;
mod exchange;
mod tuning;

use fireside_game::{Cell, Side};
use fireside_tables::{Tabled, Value};

pub(crate) use self::exchange::worth;
pub(crate) use self::tuning::{PLY, Tuning};
use crate::evaluation::Evaluator;
use crate::pieces::Pieces;

/// A game as the search sees it.
///
/// A *noisy* move changes the material, by capture or promotion; any other is *quiet*.
pub(crate) trait Tactics: Pieces + Tabled {
    /// The simple evaluation.
    type Evaluator: Evaluator<Self>;

    /// What is worked out once for all the moves of a position.
    type AttackMaps: Copy + Default;

    /// The margins and reductions that suit this game.
    const TUNING: Tuning;

    /// Whether the side to move has no free hand: it is in check, or must capture. Such a position
    /// cannot be judged as it stands.
    fn is_forced(&self) -> bool;

    /// Looks the position over before its moves are tried.
    fn attack_maps(&self) -> Self::AttackMaps;

    /// Whether a move gives check or compels a capture. A rare case may be missed.
    fn forces(&self, maps: &Self::AttackMaps, mv: Self::Move) -> bool;

    /// Whether the square that a move leaves is attacked, and whether the one that it goes to is.
    fn exposure(maps: &Self::AttackMaps, mv: Self::Move) -> [bool; 2];

    /// A few points for a quiet move that flees a lesser man, or checks or attacks safely; and below nothing for
    /// one that offers its man.
    fn promise(&self, maps: &Self::AttackMaps, mv: Self::Move) -> i32;

    /// Whether the side to move has a man attacked by a lesser one.
    fn is_menaced(&self) -> bool;

    /// Whether the king of `side` is under such an attack that material says little.
    fn is_beset(&self, side: Side) -> bool;

    /// The value of having no move.
    fn if_stuck(&self) -> Value;

    /// Whether neither side has the men to win.
    fn is_dead(&self) -> bool;

    /// The null move, where having to move is hardly ever a disadvantage.
    fn pass(&self) -> Option<Self::Move>;

    /// Gives each noisy move to `take`.
    fn each_noisy(&self, take: impl FnMut(Self::Move));

    /// Gives each quiet move to `take`.
    fn each_quiet(&self, take: impl FnMut(Self::Move));

    /// The centipawns that a move wins at once: 0 if and only if it is quiet.
    fn gain(&self, mv: Self::Move) -> i32;

    /// Whether a move wins at least `threshold` once the captures on its square have been played.
    fn exchange_wins(&self, mv: Self::Move, threshold: i32) -> bool;

    /// The move in sixteen bits, never all zero.
    fn code(mv: Self::Move) -> u16;

    /// The legal move with that code, if there is one.
    fn decode(&self, code: u16) -> Option<Self::Move>;

    /// Where a move begins and ends.
    fn ends(mv: Self::Move) -> [Cell; 2];

    /// What the histories know a move by.
    fn move_key(&self, mv: Self::Move) -> MoveKey;

    /// Hashes of what gives a position its lasting character: the pawns or uncrowned men, then
    /// White's other pieces, then Black's.
    fn structures(&self) -> [u64; 3];
}

/// A move apart from any position: which kind of man goes from where to where.
#[derive(Clone, Copy, Default)]
pub(crate) struct MoveKey {
    /// The side and kind of the man, below [`MoveKey::MEN`].
    pub man: u8,
    /// A square, below [`MoveKey::SQUARES`].
    pub from: u8,
    /// Likewise.
    pub to: u8,
}

impl MoveKey {
    pub const MEN: usize = 12;
    pub const SQUARES: usize = 64;
    pub const ARRIVALS: usize = MoveKey::MEN * MoveKey::SQUARES;

    /// The man and his destination as one number, below [`MoveKey::ARRIVALS`].
    #[inline]
    pub fn arrival(self) -> usize {
        usize::from(self.man) * MoveKey::SQUARES + usize::from(self.to)
    }

    /// The side and both squares as one number, below twice the square of [`MoveKey::SQUARES`].
    #[inline]
    pub fn route(self) -> usize {
        let start = usize::from(self.man % 2) * MoveKey::SQUARES + usize::from(self.from);
        start * MoveKey::SQUARES + usize::from(self.to)
    }
}
