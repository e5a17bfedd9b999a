//! Counting men won and lost, in either game.

use fireside_game::{Figure, Placed, Side, words};

/// What the least of the pieces is worth.
pub(crate) const PIECE: i32 = value(Figure::Knight);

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
    /// The pieces that pawns have become, and that still stand.
    made: [Vec<Figure>; 2],
}

impl Trade {
    pub fn of(taken: impl IntoIterator<Item = Placed>) -> Trade {
        let mut trade = Trade::default();
        taken.into_iter().for_each(|man| trade.lost[man.side.index()].push(man.figure));
        trade.lost.iter_mut().for_each(|men| men.sort_by(|one, other| other.cmp(one)));
        trade
    }

    /// The same trade, in which a pawn of `side` also became that piece. If the piece was then
    /// taken, only a pawn has been lost.
    pub fn promoting(mut self, side: Side, piece: Figure, is_taken: bool) -> Trade {
        let lost = &mut self.lost[side.index()];
        match lost.iter().position(|&man| is_taken && man == piece) {
            Some(place) => {
                lost.remove(place);
                lost.push(Figure::Pawn);
            }
            None => self.made[side.index()].push(piece),
        }
        self
    }

    /// How far `side` has come out ahead.
    pub fn gain(&self, side: Side) -> i32 {
        let growth = |side: Side| {
            let made = self.made_by(side).iter().map(|&piece| value(piece) - value(Figure::Pawn));
            made.sum::<i32>() - self.lost_by(side).iter().copied().map(value).sum::<i32>()
        };
        growth(side) - growth(!side)
    }

    pub fn made_by(&self, side: Side) -> &[Figure] {
        &self.made[side.index()]
    }

    pub fn lost_by(&self, side: Side) -> &[Figure] {
        &self.lost[side.index()]
    }

    /// The trade without the men that paid for each other: like for like, then equal for equal.
    pub fn net(&self) -> Trade {
        let [mut white, mut black] = self.lost.clone();
        cancel(&mut white, &mut black, |one, other| one == other);
        cancel(&mut white, &mut black, |one, other| value(one) == value(other));
        Trade { lost: [white, black], made: self.made.clone() }
    }

    /// What `side` got and what it gave: "a rook for a knight and a pawn", or only "a pawn".
    pub fn told_by(&self, side: Side) -> String {
        match (named(self.lost_by(!side)), self.lost_by(side)) {
            (won, []) => won,
            (won, given) => format!("{won} for {}", named(given)),
        }
    }
}

/// Strikes out, from both lists, each pair of men that `match_up`.
fn cancel(ours: &mut Vec<Figure>, theirs: &mut Vec<Figure>, match_up: fn(Figure, Figure) -> bool) {
    ours.retain(|&man| {
        let paired = theirs.iter().position(|&other| match_up(man, other));
        paired.map(|place| theirs.remove(place)).is_none()
    });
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
