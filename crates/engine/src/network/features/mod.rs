//! Things that the primers tell a player to count: free squares, passed pawns, men en prise.
//!
//! The hidden units could learn these from the pieces alone, but only from far more games than one
//! machine plays in a day. So each count has a weight of its own, straight to the output. The code
//! here only counts: what a feature is worth, and whether it is good or bad, is learnt.
//!
//! A feature is known by its place in the order of counting, so any change needs a new network.

mod chess;
mod draughts;

/// No game has more features.
pub const FEATURES: usize = super::shape::HIDDEN;

/// A position whose features can be counted.
pub(crate) trait Features {
    /// Gives `take` the place and count of each feature, first for the side to move, and then,
    /// negated, for its adversary.
    fn each_feature(&self, take: impl FnMut(usize, i32));
}

/// Takes one side's features in order.
struct Tally<'a, F> {
    take: &'a mut F,
    has_the_move: bool,
    place: usize,
}

impl<'a, F: FnMut(usize, i32)> Tally<'a, F> {
    #[inline(always)]
    fn new(take: &'a mut F, has_the_move: bool) -> Self {
        Tally { take, has_the_move, place: 0 }
    }

    /// A feature that is worth the same whoever is to move.
    #[inline(always)]
    fn lasting(&mut self, count: impl Into<u32>) {
        let count = count.into() as i32;
        (self.take)(self.place, if self.has_the_move { count } else { -count });
        self.place += 1;
    }

    /// A feature, such as a threat, that has one weight with the move and another without.
    #[inline(always)]
    fn urgent(&mut self, count: impl Into<u32>) {
        let count = count.into();
        self.lasting(if self.has_the_move { count } else { 0 });
        self.lasting(if self.has_the_move { 0 } else { count });
    }
}

#[cfg(test)]
mod tests {
    use fireside_chess::Position as Chess;
    use fireside_draughts::Position as Draughts;
    use fireside_game::Rules;

    use super::*;

    fn counts(position: &impl Features) -> [i32; FEATURES] {
        let mut counts = [0; FEATURES];
        position.each_feature(|place, count| counts[place] += count);
        counts
    }

    #[test]
    fn colour_and_wing_make_no_difference() {
        let same = [
            "r1b2rk1/pp3ppp/2n1p3/q2pP1N1/1b1P4/2NQ4/P4PPP/R1B2RK1 w - -",
            "r1b2rk1/p4ppp/2nq4/1B1p4/Q2Pp1n1/2N1P3/PP3PPP/R1B2RK1 b - -",
            "1kr2b1r/ppp3pp/3p1n2/1N1Pp2q/4P1b1/4QN2/PPP4P/1KR2B1R w - -",
        ];
        let [first, reversed, mirrored] = same.map(|fen| counts(&Chess::from_fen(fen).unwrap()));
        assert!(first.iter().filter(|&&count| count != 0).count() > 15);
        assert_eq!((first, first), (reversed, mirrored));

        let position = Draughts::from_fen("B:WK6,19,21,22,27,30:B3,9,11,12,K24").unwrap();
        assert_ne!(counts(&position), [0; FEATURES]);
        assert_eq!(counts(&position), counts(&position.colours_reversed()));
    }

    #[test]
    fn nothing_stands_out_at_the_start() {
        assert_eq!(counts(&Chess::start()), [0; FEATURES]);
    }
}
