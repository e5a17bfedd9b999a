//! The odds that the words over a game name.

use fireside_game::{Odds, Side};

use crate::words::{lower_words, side_named};

/// Odds, as a heading names them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Handicap {
    pub odds: Odds,
    pub giver: Side,
    /// The piece given is the king's, and not the usual queen's.
    pub kings_side: bool,
}

impl Handicap {
    /// The last odds that `text` names.
    pub fn find(text: &str) -> Option<Handicap> {
        const VERBS: [&str; 13] = [
            "conceded",
            "concedes",
            "conceding",
            "gave",
            "gives",
            "giving",
            "minus",
            "odds",
            "remove",
            "removed",
            "removing",
            "without",
            "yields",
        ];
        const FILLERS: [&str; 10] =
            ["a", "black", "his", "of", "odds", "s", "the", "white", "opponent", "him"];
        let words = lower_words(text);
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        (0..words.len()).rev().find_map(|at| {
            let mut object =
                words[at + 1..].iter().copied().take(10).filter(|word| !FILLERS.contains(word));
            let owner = words[at + 1..]
                .iter()
                .take(2)
                .find_map(|word| side_named(word))
                .filter(|_| words[at].starts_with("remov"));
            let giver = owner.or_else(|| side_named(words[at.checked_sub(1)?]));
            let piece = |odds, kings_side| {
                Some(Handicap { odds, giver: giver.unwrap_or(Side::White), kings_side })
            };
            let pawn = |odds| Some(Handicap { odds, giver: Side::Black, kings_side: false });
            match words[at..] {
                ["pawn" | "p", "and", "move", ..]
                | ["pawn" | "p", "and", "one" | "the", "move", ..] => {
                    return pawn(Odds::PawnAndMove);
                }
                ["pawn" | "p", "and", "two" | "2", "moves", ..] | ["pawn" | "p", "and", "two"] => {
                    return pawn(Odds::PawnAndTwoMoves);
                }
                ["knight", "odds", ..] => return piece(Odds::Knight, false),
                ["rook", "odds", ..] => return piece(Odds::Rook, false),
                [verb, ..] if VERBS.contains(&verb) => {}
                _ => return None,
            }
            match [(); 3].map(|()| object.next().unwrap_or_default()) {
                ["k" | "king", "b" | "bishop", "p" | "pawn"]
                | ["kbp", ..]
                | ["kb", "p" | "pawn", _] => pawn(if words.contains(&"two") {
                    Odds::PawnAndTwoMoves
                } else {
                    Odds::PawnAndMove
                }),
                [_, "p" | "pawn" | "gambit", _]
                | [_, "kt" | "knight" | "r" | "rook", "p" | "pawn"] => None,
                ["k" | "king", "kt" | "knight", _] | ["kkt", ..] => piece(Odds::Knight, true),
                ["k" | "king", "r" | "rook", _] | ["kr", ..] => piece(Odds::Rook, true),
                ["q" | "queen", "kt" | "knight", _] | ["qkt" | "knight" | "kt", ..] => {
                    piece(Odds::Knight, false)
                }
                ["q" | "queen", "r" | "rook", _] | ["qr" | "rook", ..] => piece(Odds::Rook, false),
                ["queen", ..] => piece(Odds::Queen, false),
                _ => None,
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn odds_are_named_in_many_ways() {
        for (text, expected) in [
            ("GAME IV.--White gives the Queen's Knight.", Some((Odds::Knight, false))),
            ("(Remove White's K. R.)", Some((Odds::Rook, true))),
            (
                "Mr. S. giving the odds of the Pawn and two moves",
                Some((Odds::PawnAndTwoMoves, false)),
            ),
            ("White gives the Queen's Pawn for the attack", None),
            ("The Queen's Knight's Opening", None),
        ] {
            assert_eq!(Handicap::find(text).map(|it| (it.odds, it.kings_side)), expected, "{text}");
        }
    }
}
