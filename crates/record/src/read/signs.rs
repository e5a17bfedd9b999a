//! The lexer's closer looks: at signs that can mean two things, and at where a game seems to begin.

use std::ops::Range;

use fireside_game::words;

use super::tag;
use super::token::{Kind, LOOKAHEAD};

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
    !rest.trim_start().starts_with(['.', '…'])
}

/// Besides space: the mark at the head of a file that was joined on, and a printer's three dots.
pub(super) fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '…')
}

/// Space within a line.
fn is_blank(c: char) -> bool {
    c != '\n' && c.is_whitespace()
}

/// What may join two squares of a draughts move, or the two halves of a score.
fn is_joint(c: char) -> bool {
    matches!(words::plain(c), '-' | 'x' | 'X' | ':')
}

/// What follows the whole number or the half that `text` begins with, if it begins with one.
pub(super) fn after_figure(text: &str) -> Option<&str> {
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    let half = if digits == 0 { text.strip_prefix('½') } else { text.strip_prefix("1/2") };
    half.or((digits > 0).then(|| &text[digits..]))
}

/// What follows the joint that `text` begins with, and any spaces about that.
pub(super) fn after_joint(text: &str) -> Option<&str> {
    Some(text.trim_start_matches(is_blank).strip_prefix(is_joint)?.trim_start_matches(is_blank))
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
    const LONGEST: usize = "(dis.\u{a0}ch.)".len();
    const REMARKS: [&str; 9] = ["ch", "ep", "mate", "disch", "q", "r", "b", "n", "kt"];
    let length = rest.bytes().take(LONGEST).position(|byte| byte == b')')? + 1;
    let inside = &rest[1..length - 1];
    let only = |allowed: &str| !inside.is_empty() && inside.chars().all(|c| allowed.contains(c));
    if only("!?*") {
        Some((Kind::Strength, length))
    } else {
        let letters = inside.chars().filter(|&c| c != '.' && !is_blank(c));
        let letters = letters.map(|c| c.to_ascii_lowercase());
        let is_remark = REMARKS.iter().any(|remark| letters.clone().eq(remark.chars()));
        (is_remark || only("KQRBNtT12345678")).then_some((Kind::Word, length))
    }
}

/// Draughts books star the only good move, as in `11-15*`; elsewhere a star ends the game.
pub(super) fn stars_a_move(before: &str, after: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    let first_square = (before.trim_end_matches(['!', '?']).strip_suffix(is_digit))
        .map(|head| head.trim_end_matches(is_digit).trim_end_matches(is_blank))
        .and_then(|head| head.strip_suffix(is_joint));
    let after = after.trim_start();
    let ends_game =
        after.is_empty() || after.starts_with('[') || after.starts_with("1.") && opens_game(after);
    !ends_game
        && first_square.is_some_and(|head| head.trim_end_matches(is_blank).ends_with(is_digit))
}
