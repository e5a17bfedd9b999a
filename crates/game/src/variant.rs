//! Which way a game is played.

/// The usual game, or another with the same men and moves.
/// [`Rules::in_variant`](crate::Rules::in_variant) puts a position into one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Variant {
    /// The game as everyone knows it.
    #[default]
    Standard,
    /// Draughts: the side that cannot move wins.
    Losing,
}

impl Variant {
    /// Every variant, the usual game first.
    pub const ALL: &[Variant] = &[Variant::Standard, Variant::Losing];

    /// Its name on the command line and in JSON.
    pub const fn id(self) -> &'static str {
        match self {
            Variant::Standard => "standard",
            Variant::Losing => "losing",
        }
    }

    /// The variant with that [`id`](Self::id).
    pub fn from_id(id: &str) -> Option<Variant> {
        Variant::ALL.iter().copied().find(|variant| variant.id() == id)
    }
}
