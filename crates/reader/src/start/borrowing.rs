//! Words over a game that take its first moves from another.

use crate::words::{lower_words, number};

/// "The first eight moves as in Game 12."
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Borrowing {
    /// The number of that game, or none for the one before.
    pub game: Option<u32>,
    /// How many moves, if it says.
    pub moves: Option<u32>,
}

impl Borrowing {
    pub fn find(text: &str) -> Option<Borrowing> {
        let mut words = lower_words(text);
        words.retain(|word| !["the", "in", "those", "of", "no"].contains(&word.as_str()));
        let word = |at: usize| words.get(at).map_or("", String::as_str);
        let game = (0..words.len()).filter(|&at| matches!(word(at), "as" | "moves")).find_map(
            |at| match (word(at + 1), word(at + 2)) {
                ("preceding" | "previous" | "last" | "foregoing" | "former", "game")
                | ("before" | "above", _)
                    if word(at) == "as" =>
                {
                    Some(None)
                }
                ("game", other) | (other, "game") => number(other).map(Some),
                _ => None,
            },
        )?;
        let counts = |at: usize| {
            matches!(word(at + 1), "moves" | "move") && word(at) != "first"
                || word(at.wrapping_sub(1)) == "move"
        };
        let moves = (0..words.len()).filter(|&at| counts(at)).find_map(|at| number(word(at)));
        words.iter().any(|word| word.starts_with("move")).then_some(Borrowing { game, moves })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moves_are_borrowed_by_number_or_from_the_game_before() {
        let find = |text| Borrowing::find(text).map(|it| (it.game, it.moves));
        assert_eq!(find("The first eight moves as in Game 12."), Some((Some(12), Some(8))));
        assert_eq!(find("Same as the last game up to the 6th move"), Some((None, Some(6))));
        assert_eq!(find("A short game, as games go"), None);
    }
}
