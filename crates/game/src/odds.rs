//! What a stronger player may concede.

/// A handicap. [`Rules::at_odds`](crate::Rules::at_odds) gives the position that it starts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Odds {
    /// Chess: the king's bishop's pawn, and the first move.
    PawnAndMove,
    /// Chess: the king's bishop's pawn, and the first two moves.
    PawnAndTwoMoves,
    /// Chess: the queen's knight.
    Knight,
    /// Chess: the queen's rook.
    Rook,
    /// Chess: the queen.
    Queen,
    /// Draughts: the man in the giver's single corner.
    Man,
    /// Draughts: the right to move twice running, once in the game, when the receiver chooses.
    MoveTwice,
}

impl Odds {
    /// Every handicap: those of chess from the least, then those of draughts.
    pub const ALL: &[Odds] = &[
        Odds::PawnAndMove,
        Odds::PawnAndTwoMoves,
        Odds::Knight,
        Odds::Rook,
        Odds::Queen,
        Odds::Man,
        Odds::MoveTwice,
    ];

    /// Its name on the command line and in JSON.
    pub const fn id(self) -> &'static str {
        match self {
            Odds::PawnAndMove => "pawn-and-move",
            Odds::PawnAndTwoMoves => "pawn-and-two-moves",
            Odds::Knight => "knight",
            Odds::Rook => "rook",
            Odds::Queen => "queen",
            Odds::Man => "man",
            Odds::MoveTwice => "move-twice",
        }
    }

    /// The handicap with that [`id`](Self::id).
    pub fn from_id(id: &str) -> Option<Odds> {
        Odds::ALL.iter().copied().find(|odds| odds.id() == id)
    }
}
