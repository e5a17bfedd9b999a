//! The ways to name the squares.

use fireside_game::GameKind;

/// Where a diagram names its squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Names {
    /// Nowhere.
    None,
    /// In the margin: the files and ranks, or at draughts the numbers of the outermost squares.
    Edge,
    /// On every square. Descriptive names are given for both players, each facing his own side.
    Squares,
}

impl Names {
    /// Every choice.
    pub const ALL: [Names; 3] = [Names::Edge, Names::Squares, Names::None];

    /// `none`, `edge` or `squares`.
    pub const fn id(self) -> &'static str {
        match self {
            Names::None => "none",
            Names::Edge => "edge",
            Names::Squares => "squares",
        }
    }

    pub(crate) const fn usual(kind: GameKind) -> Names {
        match kind {
            GameKind::Chess => Names::Edge,
            GameKind::Draughts => Names::Squares,
        }
    }
}
