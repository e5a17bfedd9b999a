//! The words with which a book ends a game.

use fireside_game::{GameKind, Outcome, Side};

/// What is said of the result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Stated(Outcome),
    /// "Resigns", "and wins": a win for the side that has just moved.
    LastMoverWins,
}

/// The words of `text` in lower case, without punctuation.
pub(crate) fn lower_words(text: &str) -> Vec<String> {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.map(str::to_ascii_lowercase).collect()
}

pub(crate) fn side_named(word: &str) -> Option<Side> {
    match word {
        "white" | "whites" => Some(Side::White),
        "black" | "blacks" | "red" => Some(Side::Black),
        _ => None,
    }
}

impl Ending {
    /// The result that the first few words of `text` announce.
    pub fn find(text: &str, kind: GameKind) -> Option<Ending> {
        const FIRST_WORDS: usize = 8;
        let text = &text[..text.len().min(80)];
        let score = text.split_whitespace().next().map(|word| word.trim_matches(['.', '(', ')']));
        if let Some(outcome) = score.and_then(|score| Outcome::from_score(score, kind)) {
            return Some(Ending::Stated(outcome));
        }
        let won_by = |side: Option<Side>| {
            side.map_or(Ending::LastMoverWins, |side| Ending::Stated(Outcome::Win(side)))
        };
        let (mut named, words) = (None, lower_words(text));
        for (at, word) in words.iter().enumerate().take(FIRST_WORDS) {
            let has_object = words
                .get(at + 1)
                .is_some_and(|next| ["a", "the", "two", "his", "her"].contains(&next.as_str()))
                && words.get(at + 2).is_none_or(|object| object != "game");
            match word.as_str() {
                "draw" | "drawn" | "draws" | "stalemate" | "perpetual" => {
                    return Some(Ending::Stated(Outcome::Draw));
                }
                "wins" | "win" | "won" if has_object => return None,
                "wins" | "win" | "won" | "mates" | "mate" | "checkmate" | "checkmates" => {
                    return Some(won_by(named));
                }
                "resigns" | "resigned" | "surrenders" | "surrendered" | "abandons"
                | "abandoned" => {
                    return Some(won_by(named.map(|side| !side)));
                }
                "if" | "would" | "could" | "not" | "but" | "threatening" | "threatens" | "to" => {
                    return None;
                }
                "w" => named = Some(Side::White),
                "b" => named = Some(Side::Black),
                word => named = side_named(word).or(named),
            }
        }
        None
    }

    /// The result, when it is `to_move`'s turn at the end.
    pub fn outcome(self, to_move: Side) -> Outcome {
        match self {
            Ending::Stated(outcome) => outcome,
            Ending::LastMoverWins => Outcome::Win(!to_move),
        }
    }
}
