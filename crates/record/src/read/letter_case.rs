//! Algebraic moves that were typed all in capitals, or all in small letters.

use fireside_game::words;

use super::dialect::{Dialect, Meaning};

/// Whether some of a game's words are such moves, and no piece's move is in its proper case.
pub(super) fn is_lost<'a>(words: impl Iterator<Item = &'a str>) -> bool {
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
pub(super) fn meaning<R: Dialect>(position: &R, word: &str) -> Option<Meaning<R::Move>> {
    let small = word.to_ascii_lowercase();
    // Nobody writes a pawn's step as bb5.
    let as_pawn = position.read_standard(&small).filter(|_| !small.starts_with("bb"));
    match (as_pawn, position.read_standard(&words::capitalised(&small))) {
        (Some(pawn), Some(bishop)) if pawn != bishop => Some(Meaning::Either([pawn, bishop])),
        (pawn, piece) => pawn.or(piece).map(Meaning::Plain),
    }
}
