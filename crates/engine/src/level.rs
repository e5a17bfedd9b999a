//! The ten strengths of play.
//!
//! A weak level is the same search with a human's faults: it looks only a little way ahead, fails
//! to notice some replies, and misjudges what it does see. It always plays the move it thinks best.

use std::fmt;
use std::str::FromStr;

use fireside_game::hash_words;
use fireside_tables::Family;

/// A strength of play, from 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    /// Level 1, which a child who knows the moves can beat.
    pub const WEAKEST: Level = Level(1);
    /// Level 10: full strength.
    pub const FULL: Level = Level(10);

    /// The level with that number, from 1 to 10.
    pub const fn new(number: u8) -> Option<Level> {
        if matches!(number, 1..=10) { Some(Level(number)) } else { None }
    }

    /// Its number, from 1 to 10.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// All ten, from the weakest up.
    pub fn all() -> impl DoubleEndedIterator<Item = Level> {
        (1..=10).map(Level)
    }

    pub(crate) fn ability(self, family: Family) -> Ability {
        let ladder = match family {
            Family::Chess => &CHESS,
            Family::Draughts => &DRAUGHTS,
            Family::Losing => &LOSING,
        };
        ladder[usize::from(self.0 - 1)]
    }
}

/// Level 3, a fair adversary for a learner.
impl Default for Level {
    fn default() -> Level {
        Level(3)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Level {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Level, Self::Err> {
        text.trim().parse().ok().and_then(Level::new).ok_or("a level is a number from 1 to 10")
    }
}

/// How well a level plays.
#[derive(Clone, Copy)]
pub(crate) struct Ability {
    /// The positions that it visits for a move.
    pub nodes: u64,
    /// The plies that it looks ahead, not counting a run of captures.
    pub depth: u32,
    /// The percentage of replies that it fails to notice.
    overlooks: u64,
    /// The most by which it misjudges a position, in centipawns.
    misjudges: u64,
}

const fn ability(nodes: u64, depth: u32, overlooks: u64, misjudges: u64) -> Ability {
    Ability { nodes, depth, overlooks, misjudges }
}

const ANY_DEPTH: u32 = u32::MAX;

const CHESS: [Ability; 10] = [
    ability(100, 1, 100, 400),
    ability(200, 1, 60, 120),
    ability(300, 2, 35, 70),
    ability(400, 2, 19, 55),
    ability(600, 2, 10, 42),
    ability(700, 3, 6, 32),
    ability(1_100, 4, 3, 25),
    ability(2_000, ANY_DEPTH, 1, 15),
    ability(4_000, ANY_DEPTH, 0, 8),
    ability(1_200_000, ANY_DEPTH, 0, 0),
];

const DRAUGHTS: [Ability; 10] = [
    ability(30, 1, 100, 600),
    ability(50, 1, 65, 130),
    ability(80, 1, 32, 60),
    ability(120, 2, 22, 45),
    ability(170, 3, 13, 33),
    ability(300, 4, 4, 20),
    ability(700, 6, 2, 12),
    ability(2_000, ANY_DEPTH, 0, 6),
    ability(10_000, ANY_DEPTH, 0, 3),
    ability(2_400_000, ANY_DEPTH, 0, 0),
];

const LOSING: [Ability; 10] = [
    ability(30, 1, 100, 3_000),
    ability(50, 1, 70, 330),
    ability(80, 1, 40, 170),
    ability(120, 2, 32, 150),
    ability(200, 3, 16, 80),
    ability(400, 4, 3, 35),
    ability(1_000, 6, 1, 15),
    ability(4_000, ANY_DEPTH, 0, 6),
    ability(20_000, ANY_DEPTH, 0, 3),
    ability(2_400_000, ANY_DEPTH, 0, 0),
];

/// A player's faults while it thinks about one move. The default has none.
#[derive(Clone, Copy, Default)]
pub(crate) struct Weakness {
    seed: u64,
    overlooks: u64,
    misjudges: u64,
}

impl Weakness {
    pub fn new(ability: Ability, seed: u64) -> Weakness {
        Weakness { seed, overlooks: ability.overlooks, misjudges: ability.misjudges }
    }

    /// Whether the player fails to notice a move `ply` plies ahead. `reply` gives the move's code,
    /// and whether it is a recapture.
    ///
    /// What is missed in one line is missed in all, as when a bishop on the far side of the board
    /// is forgotten. A recapture is hard to miss: it takes two lapses.
    #[inline]
    pub fn overlooks(&self, reply: impl FnOnce() -> (u16, bool), ply: usize) -> bool {
        if self.overlooks == 0 {
            return false;
        }
        let (code, recaptures) = reply();
        let lapse = |n| hash_words([self.seed, code.into(), ply as u64 % 2, n]) % 100;
        lapse(0) < self.overlooks && (!recaptures || lapse(1) < self.overlooks)
    }

    /// Whether the player fails to notice, at the edge of its sight, that a side has no move.
    pub fn overlooks_the_end(&self, ply: usize) -> bool {
        self.overlooks(|| (0, true), ply)
    }

    /// The most that [`error`](Self::error) can be.
    pub fn greatest_error(&self) -> i32 {
        self.misjudges as i32
    }

    /// The centipawns by which the player misjudges the position with this key.
    #[inline]
    pub fn error(&self, key: u64) -> i32 {
        if self.misjudges == 0 {
            return 0;
        }
        (hash_words([self.seed, key]) % (2 * self.misjudges + 1)) as i32 - self.greatest_error()
    }
}
