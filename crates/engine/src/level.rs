//! The strengths of play: ten levels, and every rating between them.

use std::fmt;
use std::str::FromStr;

use fireside_tables::Family;

/// A strength of play, as a rough rating. Ten have numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u16);

const RATINGS: [u16; 10] = [500, 750, 900, 1100, 1300, 1400, 1550, 1750, 2000, 2650];

impl Level {
    /// Level 1, which a child who knows the moves can beat.
    pub const WEAKEST: Level = Level(RATINGS[0]);
    /// Level 10: full strength.
    pub const FULL: Level = Level(RATINGS[9]);

    /// The level with that number, from 1 to 10.
    pub const fn new(number: u8) -> Option<Level> {
        if matches!(number, 1..=10) { Some(Level(RATINGS[number as usize - 1])) } else { None }
    }

    /// The strength with that rating, or the nearest that there is.
    pub fn near(rating: u16) -> Level {
        Level(rating).clamp(Level::WEAKEST, Level::FULL)
    }

    /// The strength with that rating.
    ///
    /// # Errors
    /// It is out of range.
    pub fn rated(rating: u16) -> Result<Level, String> {
        let [least, most] = [Level::WEAKEST.0, Level::FULL.0];
        (least..=most)
            .contains(&rating)
            .then_some(Level(rating))
            .ok_or_else(|| format!("a rating is from {least} to {most}"))
    }

    /// Its rating.
    pub const fn rating(self) -> u16 {
        self.0
    }

    /// Its number, or that of the level next below it.
    pub fn number(self) -> u8 {
        RATINGS.partition_point(|&rating| rating <= self.0) as u8
    }

    /// Whether it is one of the ten.
    pub fn is_numbered(self) -> bool {
        RATINGS.contains(&self.0)
    }

    /// All ten, from the weakest up.
    pub fn all() -> impl DoubleEndedIterator<Item = Level> {
        RATINGS.into_iter().map(Level)
    }

    pub(crate) fn ability(self, family: Family) -> Ability {
        let ladder = match family {
            Family::Chess => &CHESS,
            Family::Draughts => &DRAUGHTS,
            Family::Losing => &LOSING,
        };
        let rung = usize::from(self.number() - 1);
        let ability = match RATINGS.get(rung + 1) {
            Some(next) => ladder[rung].towards(
                ladder[rung + 1],
                (self.0 - RATINGS[rung]).into(),
                (next - RATINGS[rung]).into(),
            ),
            None => ladder[rung],
        };
        Ability { rating: self.0, ..ability }
    }
}

/// Level 3, a fair adversary for a learner.
impl Default for Level {
    fn default() -> Level {
        Level(RATINGS[2])
    }
}

/// Its [`number`](Level::number).
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl FromStr for Level {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Level, Self::Err> {
        text.trim().parse().ok().and_then(Level::new).ok_or("a level is a number from 1 to 10")
    }
}

/// How well a level plays.
#[derive(Clone, Copy, Default)]
pub(crate) struct Ability {
    /// The positions that it visits for a move.
    pub nodes: u64,
    /// The plies that it looks ahead, not counting a run of captures.
    pub depth: u32,
    /// How many of a thousand plain replies it fails to notice.
    pub overlooks: u64,
    /// The most by which it misjudges a position, in centipawns.
    pub misjudges: u64,
    /// How many moves it takes as candidates. With none it has no taste, and plays whatever scores best.
    pub considers: u64,
    /// Among how many of those, the best by their scores, its taste decides.
    pub weighs: u64,
    /// In hundredths: how much each pawn that a move loses counts against it, besides what taste says.
    pub rigour: u64,
    /// In hundredths: how much its liking for each move varies by chance.
    pub whim: u64,
    /// The rating of the people whose taste it has.
    pub rating: u16,
}

/// A row of a ladder, in the order of the fields.
const fn ability(
    nodes: u64,
    depth: u32,
    [overlooks, misjudges]: [u64; 2],
    [considers, weighs, rigour, whim]: [u64; 4],
) -> Ability {
    Ability { nodes, depth, overlooks, misjudges, considers, weighs, rigour, whim, rating: 0 }
}

impl Ability {
    /// The ability that is `part` of the `whole` way to the `next`.
    fn towards(self, next: Ability, part: u64, whole: u64) -> Ability {
        let between = |low: u64, high: u64| (low * (whole - part) + high * part) / whole;
        // Each doubling of the nodes is worth much the same, so they grow by ratio.
        let (mut low, mut high) = (self.nodes, next.nodes);
        for halving in 1..=8 {
            let middle = (low * high).isqrt();
            if ((part << halving) / whole) % 2 == 1 { low = middle } else { high = middle }
        }
        Ability {
            nodes: low,
            depth: if 2 * part > whole { next.depth } else { self.depth },
            overlooks: between(self.overlooks, next.overlooks),
            misjudges: between(self.misjudges, next.misjudges),
            considers: if next.considers == 0 {
                self.considers * whole / (whole - part)
            } else {
                between(self.considers, next.considers)
            },
            weighs: between(self.weighs, next.weighs),
            rigour: between(self.rigour, next.rigour),
            whim: between(self.whim, next.whim),
            ..self
        }
    }
}

const ANY_DEPTH: u32 = u32::MAX;

const NO_TASTE: [u64; 4] = [0, 1, 0, 0];

const CHESS: [Ability; 10] = [
    ability(200, 1, [1000, 320], [20, 20, 100, 400]),
    ability(300, 1, [840, 200], [6, 6, 0, 350]),
    ability(400, 1, [520, 85], [5, 5, 0, 190]),
    ability(600, 1, [250, 0], [4, 4, 0, 20]),
    ability(800, 2, [70, 0], [4, 4, 0, 20]),
    ability(1_200, 3, [12, 0], [5, 5, 10, 20]),
    ability(2_200, 5, [3, 0], [6, 5, 25, 25]),
    ability(4_000, ANY_DEPTH, [0, 0], [7, 5, 40, 40]),
    ability(10_000, ANY_DEPTH, [0, 0], [12, 4, 150, 40]),
    ability(1_200_000, ANY_DEPTH, [0, 0], [0, 1, 1_000, 0]),
];

const DRAUGHTS: [Ability; 10] = [
    ability(30, 1, [1000, 900], [12, 12, 0, 900]),
    ability(50, 1, [680, 120], [5, 5, 0, 300]),
    ability(80, 1, [320, 50], [4, 4, 0, 170]),
    ability(150, 2, [190, 30], [4, 4, 0, 120]),
    ability(250, 3, [50, 10], [4, 4, 20, 100]),
    ability(500, 4, [15, 5], [5, 4, 50, 100]),
    ability(1_200, 6, [4, 5], [6, 4, 100, 100]),
    ability(3_000, ANY_DEPTH, [0, 3], [8, 3, 150, 80]),
    ability(10_000, ANY_DEPTH, [0, 3], [12, 2, 600, 50]),
    ability(2_400_000, ANY_DEPTH, [0, 0], [0, 1, 2_000, 0]),
];

/// What people like in the usual game says nothing of this one.
const LOSING: [Ability; 10] = [
    ability(30, 1, [1000, 3_000], NO_TASTE),
    ability(50, 1, [620, 330], NO_TASTE),
    ability(80, 1, [330, 170], NO_TASTE),
    ability(120, 2, [220, 150], NO_TASTE),
    ability(200, 3, [100, 80], NO_TASTE),
    ability(350, 4, [30, 45], NO_TASTE),
    ability(800, 6, [10, 20], NO_TASTE),
    ability(4_000, ANY_DEPTH, [0, 6], NO_TASTE),
    ability(20_000, ANY_DEPTH, [0, 3], NO_TASTE),
    ability(2_400_000, ANY_DEPTH, [0, 0], NO_TASTE),
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_rating_is_at_least_as_able_as_the_one_below() {
        for family in [Family::Chess, Family::Draughts, Family::Losing] {
            let all: Vec<_> = (400..3500).map(|it| Level::near(it).ability(family)).collect();
            assert!(all.is_sorted_by(|low, high| low.nodes <= high.nodes
                && low.depth <= high.depth
                && low.overlooks >= high.overlooks
                && low.misjudges >= high.misjudges));
        }
        let halfway = Level(RATINGS[8].midpoint(RATINGS[9]));
        assert_eq!((halfway.number(), halfway.is_numbered()), (9, false));
        assert_eq!(halfway.ability(Family::Chess).nodes, (CHESS[8].nodes * CHESS[9].nodes).isqrt());
    }
}
