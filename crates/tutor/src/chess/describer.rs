//! A board, and the words for what stands on it.

use fireside_chess::{Bitboard, Board, Man, Position, Role, Square};
use fireside_game::{Cell, Notation, Side, words};

use super::exchange::worth;

/// A position to be spoken of in one notation. In descriptive notation a man's square is counted
/// from its owner's side, as the primers do it.
#[derive(Clone, Copy)]
pub(super) struct Describer<'a> {
    pub position: &'a Position,
    pub notation: Notation,
}

impl Describer<'_> {
    pub fn board(&self) -> &Board {
        self.position.board()
    }

    fn on(&self, square: Square) -> Man {
        self.board().man_on(square).expect("only a man is spoken of")
    }

    /// "knight on KB3".
    fn placed(&self, square: Square) -> String {
        let Man { side, role } = self.on(square);
        match role {
            Role::King => role.to_string(),
            _ => format!("{role} on {}", square.name(side, self.notation)),
        }
    }

    /// "the knight on KB3", for the man that acts.
    pub fn man(&self, square: Square) -> String {
        format!("the {}", self.placed(square))
    }

    /// "Black's knight on KB3".
    pub fn owned(&self, square: Square) -> String {
        format!("{}'s {}", self.on(square).side, self.placed(square))
    }

    /// "the queen", or as much more as tells which man is meant.
    pub fn fellow(&self, square: Square) -> String {
        let Man { side, role } = self.on(square);
        let is_alone = self.board().men(side, role).len() == 1;
        if is_alone { format!("the {role}") } else { self.man(square) }
    }

    /// As [`fellow`](Self::fellow) for an adverse man, whose square is counted from the other side.
    pub fn target(&self, square: Square) -> String {
        let Man { side, role } = self.on(square);
        let counts_differ = self.notation == Notation::Descriptive;
        if counts_differ && self.board().men(side, role).len() > 1 {
            self.owned(square)
        } else {
            self.fellow(square)
        }
    }

    /// "the king and the queen", the most valuable first.
    pub fn targets(&self, men: Bitboard) -> String {
        let alike = Role::ALL.into_iter().rev().map(|role| men & self.board().role(role));
        let name = |alike: Bitboard| {
            let (first, Man { side, role }) = alike.first().map(|first| (first, self.on(first)))?;
            Some(match (alike.len(), self.notation) {
                (1, _) => self.target(first),
                (_, Notation::Descriptive) => {
                    format!("{side}'s {role}s on {}", self.squares(alike, side))
                }
                _ => format!("the {role}s on {}", self.squares(alike, side)),
            })
        };
        let names: Vec<String> = alike.filter_map(name).collect();
        words::list(&names, "and")
    }

    /// The most valuable first.
    pub fn by_worth(&self, men: Bitboard) -> Vec<Square> {
        let mut men: Vec<Square> = men.collect();
        men.sort_by_key(|&square| -worth(self.board(), square));
        men
    }

    /// "K3 and Q3", as `side` calls them.
    pub fn squares(&self, squares: Bitboard, side: Side) -> String {
        let names: Vec<String> = squares.map(|square| square.name(side, self.notation)).collect();
        words::list(&names, "and")
    }

    /// "KB" or "f".
    pub fn file(&self, file: u8) -> String {
        let name = Square::from_index(file).name(Side::White, self.notation);
        name.trim_end_matches('1').into()
    }

    /// "the KB file" or "the f-file".
    pub fn the_file(&self, file: u8) -> String {
        let joint = if self.notation == Notation::Descriptive { ' ' } else { '-' };
        format!("the {}{joint}file", self.file(file))
    }
}

/// The cells of some squares.
pub(super) fn cells(squares: impl IntoIterator<Item = Square>) -> Vec<Cell> {
    squares.into_iter().map(Square::cell).collect()
}

/// The cells of a man, and then of those that it acts on.
pub(super) fn led_by(first: Square, rest: impl IntoIterator<Item = Square>) -> Vec<Cell> {
    cells(std::iter::once(first).chain(rest))
}

/// The first word for one square, the second for more.
pub(super) fn number<'a>(squares: Bitboard, one: &'a str, many: &'a str) -> &'a str {
    if squares.len() == 1 { one } else { many }
}
