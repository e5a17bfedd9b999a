//! The lexer's closer looks: at signs that can mean two things, and at where a game seems to begin.

use std::ops::Range;

use super::lexer::{Kind, LOOKAHEAD};
use super::tag;

/// Whether a comment that is open at `at` would be read as closing beyond it.
pub(super) fn comment_closes_after(text: &str, at: usize) -> bool {
    let ahead = &text.as_bytes()[at..text.len().min(at + LOOKAHEAD + 1)];
    memchr::memchr2(b'{', b'}', ahead).is_some_and(|brace| ahead[brace] == b'}')
}

/// The first line within `span` that looks like the start of a game: a tag, or move 1 after a
/// blank line.
pub(super) fn fresh_start(text: &str, span: Range<usize>) -> Option<usize> {
    let ends = memchr::memchr_iter(b'\n', &text.as_bytes()[span.clone()]);
    ends.map(|end| span.start + end + 1).filter(|&at| at < span.end).find(|&at| {
        let (before, line) = text.split_at(at);
        let after_blank = before.ends_with("\n\n") || before.ends_with("\n\r\n");
        line.starts_with('[') && tag::end(text, at).is_some()
            || after_blank && line.starts_with("1.") && opens_game(line)
    })
}

/// Whether text that begins with the number 1 goes on to the first player's move, and not to the
/// dots that stand for it.
pub(super) fn opens_game(text: &str) -> bool {
    let rest = text[1..].strip_prefix('.').unwrap_or(&text[1..]);
    !rest.trim_ascii_start().starts_with(['.', '…'])
}

/// Besides space: the mark at the head of a file that was joined on, and a printer's three dots.
pub(super) fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '…')
}

/// How much of `rest` is still part of a word: a letter beyond ASCII, or the `(Q)` of `P-K8(Q)`.
pub(super) fn word_goes_on(rest: &str) -> Option<usize> {
    match rest.chars().next()? {
        '(' => bracketed(rest).filter(|&(kind, _)| kind == Kind::Word).map(|(_, length)| length),
        c => (!is_space(c)).then(|| c.len_utf8()),
    }
}

/// The kind and length of brackets that hold no variation: `(!)`, `(Q)`, `(KB1)` or `(ch)`.
pub(super) fn bracketed(rest: &str) -> Option<(Kind, usize)> {
    const LONGEST: usize = "(dis. ch.)".len();
    let length = rest.bytes().take(LONGEST).position(|byte| byte == b')')? + 1;
    let inside = &rest[1..length - 1];
    let only = |allowed: &str| !inside.is_empty() && inside.chars().all(|c| allowed.contains(c));
    if only("!?*") {
        Some((Kind::Strength, length))
    } else {
        let remark = ["ch", "ch.", "ep", "e.p.", "mate", "dis ch", "dis. ch."].contains(&inside);
        (remark || only("KQRBNt12345678")).then_some((Kind::Word, length))
    }
}

/// Draughts books star the only good move, as in `11-15*`; elsewhere a star ends the game.
pub(super) fn stars_a_move(before: &str, after: &str) -> bool {
    let mut last_word = before.trim_end_matches(['!', '?']).bytes().rev();
    let ends_in_square = last_word.next().is_some_and(|byte| byte.is_ascii_digit());
    let joint = last_word.find(|byte| !byte.is_ascii_digit());
    let is_move = matches!(joint, Some(b'-' | b'x' | b':'))
        && last_word.next().is_some_and(|byte| byte.is_ascii_digit());
    let after = after.trim_ascii_start();
    ends_in_square
        && is_move
        && !after.is_empty()
        && !after.starts_with('[')
        && !(after.starts_with("1.") && opens_game(after))
}
