//! How a sitting ends.

use fireside_game::{Claim, Outcome, Side, Status};

/// The reason that a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The position ended it, with that side to move.
    OnTheBoard(Status, Side),
    /// That side gave up.
    Resigned(Side),
    /// That side's time ran out.
    LostOnTime(Side),
    /// That side's time ran out, but the other could not possibly have won.
    DrawnOnTime(Side),
    /// The players agreed to a draw.
    Agreed,
    /// A player claimed a draw.
    Claimed(Claim),
}

impl Ending {
    /// The result.
    pub fn outcome(self) -> Outcome {
        match self {
            Ending::OnTheBoard(status, to_move) => status.outcome(to_move).unwrap_or(Outcome::Draw),
            Ending::Resigned(loser) | Ending::LostOnTime(loser) => Outcome::Win(!loser),
            Ending::DrawnOnTime(_) | Ending::Agreed | Ending::Claimed(_) => Outcome::Draw,
        }
    }

    /// Its name in JSON and in records: a status, a claim, `resignation`, `time` or `agreement`.
    pub fn id(self) -> &'static str {
        match self {
            Ending::OnTheBoard(status, _) => status.id(),
            Ending::Resigned(_) => "resignation",
            Ending::LostOnTime(_) | Ending::DrawnOnTime(_) => "time",
            Ending::Agreed => "agreement",
            Ending::Claimed(claim) => claim.id(),
        }
    }

    /// The result and its reason, as a sentence without its full stop.
    pub fn describe(self) -> String {
        match self {
            Ending::OnTheBoard(status, to_move) => status.describe(to_move),
            Ending::Resigned(side) => format!("{side} resigns: {} wins", !side),
            Ending::LostOnTime(side) => format!("{side}'s flag has fallen: {} wins on time", !side),
            Ending::DrawnOnTime(side) => {
                format!("Drawn: {side} is out of time, but {} cannot possibly mate", !side)
            }
            Ending::Agreed => "Drawn by agreement".into(),
            Ending::Claimed(claim @ Claim::Repetition) => {
                format!("Drawn by repetition: {}", claim.reason())
            }
            Ending::Claimed(claim) => format!("Drawn on a claim: {}", claim.reason()),
        }
    }
}
