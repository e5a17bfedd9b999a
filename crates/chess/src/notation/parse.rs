//! Choosing the notations in which some text may be a move.

use fireside_game::reading::LONGEST_MOVE;
use fireside_game::words;

use super::pattern::Pattern;
use super::{algebraic, descriptive};

impl Pattern {
    /// Every way to understand `text`, the most literal first: `bb4` is a bishop's move to b4, or
    /// else to B4. There is none if the text is not a move.
    pub fn parse_all(text: &str) -> Vec<Pattern> {
        if text.len() > LONGEST_MOVE {
            return Vec::new();
        }
        let text: String = text.chars().map(words::plain).map(letter_for_figurine).collect();
        let mut patterns = algebraic::parse_loosely(&text);
        if let Some(descriptive) = descriptive::parse(&text) {
            let names_both_squares = |pattern: &Pattern| pattern.mover.on.len() == 1;
            if text.trim().contains([' ', '-', '.']) {
                patterns.retain(names_both_squares);
            }
            let algebraic_first = text.contains('b') || patterns.iter().any(names_both_squares);
            patterns.insert(if algebraic_first { patterns.len() } else { 0 }, descriptive);
        }
        patterns
    }
}

fn letter_for_figurine(c: char) -> char {
    match c {
        '♔'..='♟' => ['K', 'Q', 'R', 'B', 'N', 'P'][(c as usize - '♔' as usize) % 6],
        '†' => '+',
        '‡' => '#',
        _ => c,
    }
}
