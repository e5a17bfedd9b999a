//! Algebraic moves that were typed all in one letter case, or with another language's letters.

use std::borrow::Cow;

use fireside_game::words;

use super::dialect::{Dialect, Meaning};

/// The king, queen, rook, bishop and knight in English; and in German, Dutch, French, and Spanish
/// or Italian.
const ENGLISH: &[u8; 5] = b"KQRBN";
const FOREIGN: [&[u8; 5]; 4] = [b"KDTLS", b"KDTLP", b"RDTFC", b"RDTAC"];

/// How a game's algebraic moves are lettered.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Lettering {
    Standard,
    Caseless,
    Foreign(&'static [u8; 5]),
}

impl Lettering {
    /// The foreign letters, if a game's words need them. They must be known before the first move
    /// is played, since a French king's `Re2` may be a legal move for an English rook.
    pub fn foreign<'a>(words: impl Iterator<Item = &'a str> + Clone) -> Option<Lettering> {
        let is_foreign = |it| matches!(it, b'D' | b'T' | b'L' | b'S' | b'F' | b'C' | b'A');
        let is_move = |word: &&str| names_square(word, b"abcdefgh");
        words.clone().filter(|word| word.bytes().any(is_foreign)).find(is_move)?;
        let men = words.filter(is_move);
        let letters = men.flat_map(str::bytes).filter(|it| it.is_ascii_uppercase() && *it != b'X');
        let has_all = |known: &&[u8; 5]| letters.clone().all(|letter| known.contains(&letter));
        FOREIGN.into_iter().find(has_all).map(Lettering::Foreign)
    }

    /// The lettering of a game that is not foreign.
    pub fn english<'a>(words: impl Iterator<Item = &'a str>) -> Lettering {
        if has_lost_case(words) { Lettering::Caseless } else { Lettering::Standard }
    }

    /// What `word` means, if it is a standard move but for its letters.
    pub fn meaning<R: Dialect>(self, position: &R, word: &str) -> Option<Meaning<R::Move>> {
        match self {
            Lettering::Standard => position.read_standard(word).map(Meaning::Plain),
            Lettering::Caseless => caseless_meaning(position, word),
            Lettering::Foreign(_) => {
                position.read_standard(&self.translated(word)).map(Meaning::Plain)
            }
        }
    }

    /// An algebraic move with the English letters.
    pub fn translated(self, word: &str) -> Cow<'_, str> {
        match self {
            Lettering::Foreign(letters) if names_square(word, b"abcdefgh") => {
                let man = |c: char| letters.iter().position(|&letter| char::from(letter) == c);
                word.chars().map(|c| man(c).map_or(c, |man| ENGLISH[man].into())).collect()
            }
            _ => word.into(),
        }
    }
}

/// Whether some of a game's words are in one case, and no piece's move is in its proper case.
fn has_lost_case<'a>(words: impl Iterator<Item = &'a str>) -> bool {
    let mut lost = false;
    for word in words {
        // The b-file seldom proves it: descriptive notation has a B3 too.
        lost |= match word.as_bytes() {
            [b'K' | b'Q' | b'R' | b'B' | b'N', ..] if names_square(word, b"abcdefgh") => {
                return false;
            }
            [b'b', b'b', b'1'..=b'8', ..] => true,
            [b'k' | b'q' | b'r' | b'n', ..] | [b'b', b'a'..=b'h', ..] => {
                names_square(word, b"acdefgh")
            }
            _ => names_square(word, b"ACDEFGH"),
        };
    }
    lost
}

/// Whether a rank follows one of those `files` anywhere in `word`.
pub(super) fn names_square(word: &str, files: &[u8]) -> bool {
    word.as_bytes()
        .windows(2)
        .any(|pair| matches!(pair[1], b'1'..=b'8') && files.contains(&pair[0]))
}

/// What `word` means in its proper case, if that is a standard move. `bxc3` may be two.
fn caseless_meaning<R: Dialect>(position: &R, word: &str) -> Option<Meaning<R::Move>> {
    let small = word.to_ascii_lowercase();
    // Nobody writes a pawn's step as bb5.
    let as_pawn = position.read_standard(&small).filter(|_| !small.starts_with("bb"));
    match (as_pawn, position.read_standard(&words::capitalised(&small))) {
        (Some(pawn), Some(bishop)) if pawn != bishop => Some(Meaning::Either([pawn, bishop])),
        (pawn, piece) => pawn.or(piece).map(Meaning::Plain),
    }
}
