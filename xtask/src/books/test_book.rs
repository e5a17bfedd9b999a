//! A made-up book, and how a reading of it compares with the truth.

use std::ops::{AddAssign, Range};

use fireside_game::{Moment, Rules};

/// A made-up book, with the truth of its games.
pub struct TestBook {
    pub text: String,
    pub is_html: bool,
    pub dialect: String,
    pub layout: String,
    pub truths: Vec<Truth>,
}

pub struct Truth {
    /// The lines of the file, counted from 1, from its heading to its last note.
    pub lines: Range<usize>,
    /// The board and the side to move, then the id of each move.
    pub play: Vec<String>,
}

/// A game as the reader gives it.
pub struct Found {
    /// The line of the file on which it starts.
    pub line: usize,
    pub play: Vec<String>,
    /// Whether it is called clean or repaired.
    pub is_trusted: bool,
}

/// How the games of some books were read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// With the true start and every true move.
    pub right: usize,
    /// Otherwise, but called doubtful or broken.
    pub flagged: usize,
    /// Otherwise, and called clean or repaired.
    pub silently_wrong: usize,
    /// Not found.
    pub missed: usize,
}

impl Tally {
    /// All the games.
    pub fn total(&self) -> usize {
        self.right + self.flagged + self.silently_wrong + self.missed
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Tally) {
        self.right += other.right;
        self.flagged += other.flagged;
        self.silently_wrong += other.silently_wrong;
        self.missed += other.missed;
    }
}

impl TestBook {
    pub fn style(&self) -> String {
        format!("{}, {}", self.dialect, self.layout)
    }

    /// Compares a reading of this book with the truth.
    pub fn score(&self, found: &[Found]) -> Tally {
        let mut tally = Tally::default();
        for truth in &self.truths {
            let there = || found.iter().filter(|game| truth.lines.contains(&game.line));
            *match there().next() {
                _ if there().any(|game| game.play == truth.play) => &mut tally.right,
                Some(game) if game.is_trusted => &mut tally.silently_wrong,
                Some(_) => &mut tally.flagged,
                None => &mut tally.missed,
            } += 1;
        }
        tally
    }
}

/// A game in the form in which it is compared.
pub fn play<R: Rules>(start: &Moment<R>, moves: impl IntoIterator<Item = R::Move>) -> Vec<String> {
    let board = start.position().fen().split(' ').take(2).collect::<Vec<_>>().join(" ");
    [board]
        .into_iter()
        .chain(start.along(moves).map(|(moment, mv)| moment.position().move_id(mv)))
        .collect()
}
