//! "White to play and win."

use fireside_game::{Outcome, Side};

use crate::language::{Sense, Senses};
use crate::words::{side_named, words_in_full};

/// What a book says of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stipulation {
    pub turn: Option<Side>,
    pub claim: Option<Outcome>,
}

impl Stipulation {
    /// Those in `text`, in order.
    pub fn all(text: &str) -> Vec<Stipulation> {
        /// How many words after "White to move" a result still belongs to it.
        const REACH: usize = 7;
        let words = words_in_full(text);
        let word = |at: usize| words.get(at).map_or("", String::as_str);
        let side = |at: usize| side_named(word(at));
        // "No win", "cannot win", "does not quite win"; but "if not, White wins".
        let is_denied = |at: usize| {
            let (last, earlier) = (at.wrapping_sub(1), at.wrapping_sub(2));
            let denies = |at: usize| Senses::of(word(at)).has(Sense::Denies);
            word(last) == "no" || denies(last) || denies(earlier) && side(last).is_none()
        };
        let (mut found, mut subject, mut open): (Vec<Stipulation>, _, _) = (Vec::new(), None, None);
        for at in 0..words.len() {
            let to_move = matches!(
                (word(at + 1), word(at + 2)),
                ("to", "move" | "play") | ("moves" | "plays", "first" | "and")
            ) || matches!(
                (word(at + 1), word(at + 2), word(at + 3)),
                ("having" | "with", "the", "move")
            );
            subject = side(at).or(subject);
            let is_compelled = Senses::of(word(at.wrapping_sub(1))).has(Sense::Compels);
            if to_move && !is_compelled && (side(at).is_some() || word(at) == "either") {
                found.push(Stipulation { turn: side(at), claim: None });
                (open, subject) = (Some(at), side(at));
            }
            let is_stipulated = open.is_some_and(|open| at - open <= REACH);
            let winner_after = || {
                (at + 1..at + REACH)
                    .find(|&by| matches!(word(by), "by" | "for"))
                    .and_then(|by| side(by + 1))
            };
            let claim = match word(at) {
                "draw" | "draws" | "drawn" if is_stipulated => Some(Outcome::Draw),
                "win" | "wins" | "mate" | "mates" | "checkmate" if is_stipulated => {
                    subject.map(Outcome::Win)
                }
                "wins" | "mates" | "victory" if side(at.wrapping_sub(1)).is_some() => {
                    subject.map(Outcome::Win)
                }
                "win" | "mate" if word(at.wrapping_sub(1)) == "to" => {
                    side(at.wrapping_sub(2)).map(Outcome::Win)
                }
                "victory" | "win" => winner_after().map(Outcome::Win),
                _ => None,
            };
            match found.last_mut().filter(|_| is_stipulated) {
                _ if claim.is_none() || is_denied(at) => continue,
                Some(last) => last.claim = claim,
                None => found.push(Stipulation { turn: None, claim }),
            }
            open = None;
        }
        found
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_turn_and_the_result_are_read_together() {
        let (black, white) = (Some(Side::Black), Some(Side::White));
        let wins = |side: Option<Side>| side.map(Outcome::Win);
        for (text, expected) in [
            ("White to move and Black to win.", vec![(white, wins(black))]),
            ("Either to move. White wins.", vec![(None, wins(white))]),
            (
                "Black to play and win, or White to move and draw",
                vec![(black, wins(black)), (white, Some(Outcome::Draw))],
            ),
            ("White mates in three moves", vec![(None, wins(white))]),
            ("It is hard to win with white men", vec![]),
            ("White to move cannot win", vec![(white, None)]),
            ("White to move doesn't quite win", vec![(white, None)]),
            ("White to move can't win, but draws", vec![(white, Some(Outcome::Draw))]),
            ("There is no win for White", vec![]),
            ("If not, White wins", vec![(None, wins(white))]),
            ("Again forcing White to move", vec![]),
        ] {
            let found: Vec<_> =
                Stipulation::all(text).iter().map(|it| (it.turn, it.claim)).collect();
            assert_eq!(found, expected, "{text}");
        }
    }
}
