//! The two ways of writing chess.

/// How chess moves and squares are written. Draughts is in numbers under both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// The old books' way, `Kt-KB3`, in which each player counts from his own side.
    #[default]
    Descriptive,
    /// Standard algebraic notation, `Nf3`.
    Algebraic,
}

impl Notation {
    /// Descriptive, then algebraic.
    pub const BOTH: [Notation; 2] = [Notation::Descriptive, Notation::Algebraic];

    /// `descriptive` or `algebraic`.
    pub const fn id(self) -> &'static str {
        match self {
            Notation::Descriptive => "descriptive",
            Notation::Algebraic => "algebraic",
        }
    }

    /// The notation with that [`id`](Self::id).
    pub fn from_id(id: &str) -> Option<Notation> {
        Notation::BOTH.into_iter().find(|notation| notation.id() == id)
    }
}
