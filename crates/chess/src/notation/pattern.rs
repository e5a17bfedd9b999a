//! What a written move says, before any board is consulted.

use fireside_game::Side;

use crate::{Bitboard, Role, Wing};

/// What a written move says, in either notation, before any board is consulted.
///
/// [`Moment::read`](fireside_game::Moment::read) parses and resolves in one call. Take the steps
/// apart to see every move that some text may mean:
///
/// ```
/// use fireside_chess::{Pattern, Position};
/// use fireside_game::Rules;
///
/// let pattern = Pattern::parse_all("Kt-B3")[0];
/// let start = Position::start();
/// let readings = pattern.readings(&start, start.origins());
/// assert!(readings.iter().map(|reading| start.move_id(reading.mv)).eq(["b1c3", "g1f3"]));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern {
    /// Descriptive squares are held as White's, and mirrored when Black is to move.
    pub(super) descriptive: bool,
    pub(super) action: Action,
    pub(super) mover: Name,
    pub(super) to: Bitboard,
    /// The man taken, if the move is written as a capture.
    pub(super) victim: Option<Name>,
    pub(super) promotion: Option<Role>,
    pub(super) mark: Option<Mark>,
}

/// What is done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Moves,
    /// `K P two`: a pawn goes so many squares.
    Advances(u8),
    TakesInPassing,
    Interposes,
    Castles(Option<Wing>),
}

/// What is said of a man: `Kt`, `QR`, `KBP`, `R(B1)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Name {
    pub(super) role: Option<Role>,
    /// The K or Q before a rook, knight or bishop.
    pub(super) wing: Option<Wing>,
    pub(super) on: Bitboard,
}

impl Name {
    pub(super) const ANY: Name = Name { role: None, wing: None, on: Bitboard::ALL };

    pub(super) const fn of(role: Role) -> Name {
        Name { role: Some(role), ..Name::ANY }
    }
}

/// What is said of the check that a move gives, from the least precise to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Mark {
    Check,
    Discovered,
    Double,
    Mate,
}

impl Pattern {
    pub(super) const ANY: Pattern = Pattern {
        descriptive: false,
        action: Action::Moves,
        mover: Name::ANY,
        to: Bitboard::ALL,
        victim: None,
        promotion: None,
        mark: None,
    };

    /// Whether it was written in descriptive notation.
    pub fn is_descriptive(&self) -> bool {
        self.descriptive
    }

    /// The squares on the board that `squares` of this pattern mean when `side` is to move.
    pub(super) fn place(&self, squares: Bitboard, side: Side) -> Bitboard {
        if self.descriptive { squares.seen_by(side) } else { squares }
    }
}
