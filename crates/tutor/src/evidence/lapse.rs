//! The faults that a move can have, with their men.

use fireside_game::Placed;

use super::motif::Weight;

/// Something that a move does to its own side. Each tells who the man of its [`Lapse`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The man that moves to where it is taken.
    PutsEnPrise,
    /// The guarded man that it takes.
    TakesGuarded,
    /// The man that is given up, with a check.
    EmptySacrifice,
    /// The man that was attacked already.
    LeavesEnPrise,
    /// The man that loses a guard.
    Unguards,
    /// The man on whom a line is opened.
    Uncovers,
    /// The adverse man that was about to strike.
    IgnoresThreat,
    /// The adverse man that has just taken.
    FailsToRecapture,
    /// The adverse man, whom the better move takes in another way.
    TakesWrongly,
    /// The piece.
    PinsItself,
    /// The pawn that leaves the king.
    OpensKing,
    /// The king.
    ForfeitsCastling,
    /// The king.
    DelaysCastling,
    /// The king, who stays away from an ending.
    IdleKing,
    /// The queen.
    EarlyQueen,
    /// The piece that moves again while others are at home.
    MovesAgain,
    /// The piece that goes home.
    Undevelops,
    /// The knight.
    KnightAtTheSide,
    /// The piece that is left with no safe move, or one.
    ShutsIn,
    /// The piece that the better move brings out.
    NeglectsDevelopment,
    /// The piece exchanged.
    ExchangesWhenBehind,
    /// The last piece.
    ExchangesIntoPawnEnding,
    /// The bishop.
    GivesUpTwoBishops,
    /// The adverse piece that comes out by taking back.
    HelpsDevelopment,
    /// The piece that the better move exchanges.
    AvoidsExchangeWhenAhead,
    /// The man.
    LeavesBackRow,
    /// The king.
    KingForMan,
    /// The man exchanged.
    LosesTheMove,
}

/// A fault as a move shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lapse {
    /// What is wrong.
    pub fault: Fault,
    /// The man concerned.
    pub man: Placed,
    /// How much of the line bears it out.
    pub plies: usize,
}

impl Fault {
    pub(crate) fn weight(self) -> Weight {
        use Fault::*;
        match self {
            ExchangesIntoPawnEnding | KingForMan | PinsItself => Weight::Grave,
            KnightAtTheSide | ShutsIn | GivesUpTwoBishops | HelpsDevelopment => Weight::Slight,
            _ => Weight::Telling,
        }
    }

    pub(crate) fn of(self, man: Placed) -> Lapse {
        Lapse { fault: self, man, plies: 1 }
    }
}

impl Lapse {
    pub(crate) fn shown_by(self, plies: usize) -> Lapse {
        Lapse { plies, ..self }
    }
}
