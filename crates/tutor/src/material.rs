//! Counting men won and lost, in either game.

use fireside_game::{Figure, Placed, Side, words};

/// In pawns at chess, and in men at draughts, where players count a king as one piece too.
pub(crate) const fn value(figure: Figure) -> i32 {
    match figure {
        Figure::Pawn | Figure::Man | Figure::Crowned => 1,
        Figure::Knight | Figure::Bishop => 3,
        Figure::Rook => 5,
        Figure::Queen => 9,
        Figure::King => 200,
    }
}

/// The men that each side has lost over some moves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Trade {
    /// The most valuable first.
    lost: [Vec<Figure>; 2],
}

impl Trade {
    pub fn of(taken: impl IntoIterator<Item = Placed>) -> Trade {
        let mut trade = Trade::default();
        taken.into_iter().for_each(|man| trade.lost[man.side.index()].push(man.figure));
        trade.lost.iter_mut().for_each(|men| men.sort_by(|one, other| other.cmp(one)));
        trade
    }

    pub fn lost_by(&self, side: Side) -> &[Figure] {
        &self.lost[side.index()]
    }

    /// The trade without the men that paid for each other: like for like, then equal for equal.
    pub fn net(&self) -> Trade {
        let [mut white, mut black] = self.lost.clone();
        let tests: [fn(Figure, Figure) -> bool; 2] = [|a, b| a == b, |a, b| value(a) == value(b)];
        for pays in tests {
            white.retain(|&man| {
                let paid = black.iter().position(|&other| pays(man, other));
                paid.map(|place| black.remove(place)).is_none()
            });
        }
        Trade { lost: [white, black] }
    }

    /// What `side` got and what it gave: "a rook for a knight and a pawn", or only "a pawn".
    pub fn told_by(&self, side: Side) -> String {
        match (named(self.lost_by(!side)), self.lost_by(side)) {
            (won, []) => won,
            (won, given) => format!("{won} for {}", named(given)),
        }
    }
}

/// "a rook and two pawns".
pub(crate) fn named(men: &[Figure]) -> String {
    let name = |alike: &[Figure]| match (alike.len(), alike[0]) {
        (1, figure) => format!("a {}", figure.name()),
        (count, Figure::Man) => format!("{} men", spelt(count)),
        (count, figure) => format!("{} {}s", spelt(count), figure.name()),
    };
    words::list(&men.chunk_by(|one, other| one == other).map(name).collect::<Vec<_>>(), "and")
}

/// A small number as a word.
pub(crate) fn spelt(number: usize) -> String {
    const WORDS: [&str; 10] =
        ["none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    WORDS.get(number).map_or_else(|| number.to_string(), |&word| word.into())
}
