//! Quick tests of what a move of chess looks like, which ask neither the context nor a board.

use fireside_chess::Pattern;

use crate::moves::names_algebraic_square;
use crate::page::UNKNOWN_SIGN;

/// Whether `text` opens with a man and then a dash or a cross, or with castling.
pub(super) fn opens_reply(text: &str) -> bool {
    let rest = text.trim_start_matches(['K', 'Q', 'R', 'B', 'N', 'P', 't', ' ', 'O']);
    text.starts_with(char::is_uppercase)
        && text.len() - rest.len() <= 6
        && rest.starts_with(['-', 'x'])
        || ["0-0", "0-O", "0- 0"].iter().any(|castles| text.starts_with(castles))
}

/// Whether a sign that is no punctuation stands where an algebraic move has its man.
pub(crate) fn opens_with_unknown_sign(plain: &str, at: usize) -> bool {
    let (before, rest) = plain.split_at(at);
    let Some(way) = rest.strip_prefix(|c| "~@$%^&\\<>".contains(c)) else { return false };
    let way = way.strip_prefix(' ').filter(|_| before.trim_end().ends_with('.')).unwrap_or(way);
    let length = way.bytes().take(5).take_while(|it| b"abcdefgh12345678x:".contains(it)).count();
    names_algebraic_square(&way[..length])
}

/// A quick test that spares the grammar nearly every word of a book.
pub(super) fn may_open(text: &str) -> bool {
    match text.as_bytes() {
        [b'K' | b'Q' | b'R' | b'B' | b'N' | b'P', ..] | [b'a'..=b'h', b'1'..=b'8' | b'x', ..] => {
            true
        }
        [b'a'..=b'h', b'a'..=b'h', b'1'..=b'8' | b':', ..]
        | [b'a'..=b'h', b':', b'a'..=b'h', ..] => true,
        [b'O' | b'0', b'-' | b' ', ..] | [b'o', b'-', ..] | [b'k', b't', ..] => true,
        _ => text.get(..7).is_some_and(|word| word.eq_ignore_ascii_case("castles")),
    }
}

pub(super) fn is_part(word: &str) -> bool {
    let is_algebraic = || {
        let files = ["Kt", "K", "Q", "R", "B", "N", "P", "O", "o", ""]
            .into_iter()
            .find_map(|man| word.strip_prefix(man));
        files.is_some_and(|files| {
            files.len() <= 3 && files.bytes().all(|byte| matches!(byte, b'a'..=b'h' | b'x'))
        })
    };
    Pattern::is_descriptive_word(word) || is_algebraic()
}

/// Whether a move is so written that it can hardly be a square's name or a phrase of the prose.
pub(crate) fn is_unmistakable(text: &str) -> bool {
    let is_spelt_out = ["King", "Queen", "Rook", "Bishop", "Knight", "Pawn"]
        .iter()
        .any(|man| text.starts_with(man));
    let has_man_and_square = text.starts_with(UNKNOWN_SIGN)
        || matches!(
            text.trim_end_matches(['+', '#', '!', '?']).as_bytes(),
            [b'A'..=b'Z', .., b'a'..=b'h', b'1'..=b'8']
        );
    !is_spelt_out
        && (has_man_and_square
            || ["-", "x", "X", " to", "takes", "Castles"].iter().any(|sign| text.contains(sign)))
}
