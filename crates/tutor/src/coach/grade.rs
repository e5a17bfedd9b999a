//! The grades of a move, and their signs.

/// How good or bad a move was. Worse is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Grade {
    /// A combination or a stroke.
    Good,
    /// It gave away a little.
    Inaccuracy,
    /// It gave away much.
    Mistake,
    /// It may have cost the game.
    Blunder,
}

impl Grade {
    /// The three kinds of fault, the least first.
    pub const FAULTS: [Grade; 3] = [Grade::Inaccuracy, Grade::Mistake, Grade::Blunder];

    /// Its name in JSON.
    pub const fn id(self) -> &'static str {
        ["good", "inaccuracy", "mistake", "blunder"][self as usize]
    }

    /// The sign that annotators put after such a move.
    pub(super) const fn sign(self) -> &'static str {
        ["!", "?!", "?", "??"][self as usize]
    }

    /// The number of that sign in PGN and PDN.
    pub(super) const fn glyph(self) -> u8 {
        [1, 6, 2, 4][self as usize]
    }
}
