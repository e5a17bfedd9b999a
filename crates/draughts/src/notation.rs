//! Numeric notation: `11-15`, `11 to 15`, `28x1`, `28x19x10x1`.

use std::fmt;

use arrayvec::ArrayVec;
use fireside_game::{Refusal, Rules, reading, words};

use crate::{Move, MoveList, Position, Square, refuse};

/// A king can take nine men at most, and so stands on ten squares.
const LONGEST_PATH: usize = 10;

/// The squares that a written move names, before any board is consulted.
///
/// Old books print a dash for captures too, so what joins the numbers is not held against a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    squares: ArrayVec<Square, LONGEST_PATH>,
    marked_capture: bool,
}

impl Pattern {
    /// Reads two or more square numbers, joined by any dash, `x`, `:`, `.`, `to`, `takes` or space.
    ///
    /// # Errors
    /// Text that is no such thing is unreadable.
    pub fn parse(text: &str) -> Result<Pattern, Refusal> {
        reading::check_move_length(text)?;
        let unreadable = |advice| Refusal::unreadable(text, advice);
        let usage = "give the square left and the square reached, as in 11-15";
        let mut pattern = Pattern { squares: ArrayVec::new(), marked_capture: false };
        let is_remark = |c: char| "!?*.,;".contains(c) || words::plain(c) == ' ';
        let mut rest =
            text.trim_start_matches(|c| words::plain(c) == ' ').trim_end_matches(is_remark);
        while !rest.is_empty() {
            let (number, after) = split_while(rest, |c| c.is_ascii_digit());
            let (joint, after) = split_while(after, |c| !c.is_ascii_digit());
            if number.is_empty() || after.is_empty() && !joint.is_empty() {
                return Err(unreadable(usage));
            }
            let square = number.parse().ok().and_then(Square::new);
            let square = square.ok_or_else(|| unreadable("the squares run from 1 to 32"))?;
            pattern.squares.try_push(square).map_err(|_| unreadable("no capture is so long"))?;
            pattern.marked_capture |= joint_captures(joint).ok_or_else(|| unreadable(usage))?;
            rest = after;
        }
        if pattern.squares.len() < 2 { Err(unreadable(usage)) } else { Ok(pattern) }
    }

    /// The squares named, in order.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// Whether `mv` begins and ends as written, and lands on the squares between in that order.
    fn fits(&self, mv: Move) -> bool {
        let [first, between @ .., last] = self.squares() else { return false };
        let mut landings = mv.path().skip(1).take(mv.taken().len().saturating_sub(1) as usize);
        (mv.from(), mv.to()) == (*first, *last)
            && between.iter().all(|&named| landings.any(|square| square == named))
    }

    /// The legal moves that fit, one for each result. A full path fits only itself.
    pub fn readings(&self, position: &Position) -> MoveList {
        let legal = position.legal_moves();
        let fitting = || legal.iter().copied().filter(|&mv| self.fits(mv));
        let exact = fitting().find(|mv| mv.path().eq(self.squares.iter().copied()));
        let mut readings = MoveList::default();
        for mv in fitting().filter(|&mv| exact.is_none_or(|exact| mv == exact)) {
            if !readings.iter().any(|known| known.same_result(mv)) {
                readings.0.push(mv);
            }
        }
        readings
    }

    /// The one legal move that fits.
    ///
    /// # Errors
    /// A false or illegal move if none does, and an ambiguous one if several do.
    pub fn resolve(&self, position: &Position) -> Result<Move, Refusal> {
        match *self.readings(position) {
            [] => Err(refuse::explain(self.squares(), position)),
            [only] => Ok(only),
            ref several => {
                let paths: Vec<String> = several.iter().map(Move::to_string).collect();
                Err(Refusal::ambiguous(&self.to_string(), &paths, paths.clone()))
            }
        }
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let numbers: Vec<String> = self.squares.iter().map(Square::to_string).collect();
        f.pad(&numbers.join(if self.marked_capture { "x" } else { "-" }))
    }
}

fn split_while(text: &str, keep: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !keep(c)).unwrap_or(text.len()))
}

/// Whether what stands between two numbers marks a capture, or `None` if it is no joint at all.
fn joint_captures(joint: &str) -> Option<bool> {
    let signs = || joint.chars().map(words::plain).filter(|&c| c != ' ');
    let is = |word: &str| signs().map(|c| c.to_ascii_lowercase()).eq(word.chars());
    if ["-", "", "--", ".", "to"].into_iter().any(is) {
        Some(false)
    } else {
        ["x", ":", "takes"].into_iter().any(is).then_some(true)
    }
}

/// A move by its ends, or by its full path where another capture has the same ends.
pub(crate) fn write(position: &Position, mv: Move) -> String {
    let shares_ends =
        |&other: &Move| other != mv && (other.from(), other.to()) == (mv.from(), mv.to());
    if mv == Move::NULL {
        "--".into()
    } else if mv.taken().len() < 2 || position.legal_moves().iter().any(shares_ends) {
        mv.to_string()
    } else {
        format!("{}x{}", mv.from(), mv.to())
    }
}
