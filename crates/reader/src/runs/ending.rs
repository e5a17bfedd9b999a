//! The words with which a book ends a game.

use fireside_game::{GameKind, Outcome, Side};

use crate::language::{Sense, Senses};
use crate::page::Span;
use crate::words::{side_named, words_in_full};

/// What is said of the result, and where.
#[derive(Clone, Debug)]
pub(crate) struct Ending {
    pub span: Span,
    pub result: Said,
    /// It is a score or a resignation. "And wins" is said of a variation as often as of a game.
    pub is_formal: bool,
    /// The move number before it, as in "33. Resigns".
    pub number: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Said {
    Scored(Outcome),
    /// A win for the side that the book calls so.
    Wins(Side),
    /// "Resigns", "and wins".
    LastMoverWins,
}

impl Ending {
    /// The result that a sentence announces.
    pub fn find(sentence: &str, span: Span, kind: GameKind) -> Option<Ending> {
        /// A result that is not formal is among so many first words.
        const FIRST_WORDS: usize = 8;
        let ending = |result, is_formal| {
            Some(Ending { span: span.clone(), result, is_formal, number: None })
        };
        let score: String = sentence
            .chars()
            .take_while(|c| !c.is_alphabetic())
            .filter(|c| !" .()[],".contains(*c))
            .collect();
        let score = if score == "1/2" { "1/2-1/2".into() } else { score.replace(':', "-") };
        if let Some(outcome) = Outcome::from_score(&score, kind) {
            return ending(Said::Scored(outcome), true);
        }
        let won_by = |side: Option<Side>| side.map_or(Said::LastMoverWins, Said::Wins);
        let (mut named, words) = (None::<Side>, words_in_full(sentence));
        for (at, word) in words.iter().enumerate() {
            let next = |skip: usize| words.get(at + skip).map_or("", String::as_str);
            let has_object = ["a", "the", "two", "his", "her", "material", "back"]
                .contains(&next(1))
                && next(2) != "game";
            match word.as_str() {
                "resigns" | "resigned" | "surrenders" | "surrendered" | "abandons"
                | "abandoned" | "resign" => {
                    return ending(won_by(named.map(|side| !side)), true);
                }
                "w" => named = Some(Side::White),
                "b" => named = Some(Side::Black),
                "but" | "to" => return None,
                "after" | "had" => {}
                word if [Sense::Supposes, Sense::Plans]
                    .iter()
                    .any(|&it| Senses::of(word).has(it)) =>
                {
                    return None;
                }
                word if at >= FIRST_WORDS => named = side_named(word).or(named),
                "draw" | "drawn" | "draws" | "stalemate" | "perpetual" => {
                    return ending(
                        Said::Scored(Outcome::Draw),
                        words.len() <= 2 && word != "draws",
                    );
                }
                "wins" | "win" | "won" if has_object => return None,
                "wins" | "win" | "won" | "mates" | "mate" | "checkmate" | "checkmates" => {
                    return ending(won_by(named), false);
                }
                word => named = side_named(word).or(named),
            }
        }
        None
    }

    /// The result, when it is `to_move`'s turn at the end. Some old books let "Black" move first.
    pub fn outcome(&self, to_move: Side, colours_are_changed: bool) -> Outcome {
        match self.result {
            Said::Scored(outcome) => outcome,
            Said::Wins(side) => Outcome::Win(if colours_are_changed { !side } else { side }),
            Said::LastMoverWins => Outcome::Win(!to_move),
        }
    }
}
