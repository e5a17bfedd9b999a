//! Giving its usual letter case to a book that was typed all in capitals or all in small letters,
//! and to moves in small letters in any book. The later stages tell a move from a word by its case.

use super::Span;

/// The words that are given a capital wherever they stand.
const NAMES: [&str; 9] =
    ["bishop", "black", "castles", "king", "knight", "pawn", "queen", "rook", "white"];

/// Changes the case of an ASCII text, and nothing else.
pub(super) fn restore(plain: &mut str) {
    /// Diagrams, and such signs as `×`, leave a few letters in the other case.
    const ONE_IN: usize = 100;
    let count = |test: fn(&u8) -> bool| plain.bytes().filter(test).count();
    let (capitals, small) = (count(u8::is_ascii_uppercase), count(u8::is_ascii_lowercase));
    let is_one_case = ONE_IN * capitals.min(small) <= capitals.max(small);
    let lower = plain.to_ascii_lowercase();
    let is_algebraic = is_mostly_algebraic(&lower);
    if is_one_case {
        plain.make_ascii_lowercase();
        titles(&lower).for_each(|title| plain[title].make_ascii_uppercase());
    }
    for span in words(&lower) {
        let (before, word, after) =
            (&lower[..span.start], &lower[span.clone()], &lower[span.end..]);
        let typed = &mut plain[span];
        if !is_one_case && *typed != *word {
            continue;
        }
        let is_plain_move = if is_one_case { !is_initial(before, after) } else { has_joint(word) };
        // Where capitals are minded, `bc3` is a pawn's capture.
        let is_pawn = !is_one_case && word.starts_with('b');
        let men = algebraic(word).filter(|_| is_algebraic).map(|men| if is_pawn { 0 } else { men });
        if let Some(men) = men.or_else(|| descriptive(word).filter(|_| is_plain_move)) {
            typed.make_ascii_lowercase();
            for at in (0..men).filter(|&at| b"kqrbnpo".contains(&word.as_bytes()[at])) {
                typed[at..=at].make_ascii_uppercase();
            }
        } else if is_one_case && (NAMES.contains(&word) || opens_sentence(before))
            || NAMES.contains(&word) && opens_cell(before)
        {
            typed[..1].make_ascii_uppercase();
        }
    }
}

/// Runs of letters and figures, with any single dashes within them.
fn words(text: &str) -> impl Iterator<Item = Span> {
    let (bytes, mut at) = (text.as_bytes(), 0);
    std::iter::from_fn(move || {
        let start = at + bytes[at..].iter().position(u8::is_ascii_alphanumeric)?;
        at = start;
        while let [b'-', next, ..] | [next, ..] = bytes[at..]
            && next.is_ascii_alphanumeric()
        {
            at += 1;
        }
        Some(start..at)
    })
}

/// The short lines that stand alone, and have few words or no full stop.
fn titles(text: &str) -> impl Iterator<Item = Span> {
    const LONGEST: usize = 60;
    let (mut lines, mut end, mut after_blank) = (text.split_inclusive('\n').peekable(), 0, true);
    std::iter::from_fn(move || {
        while let Some(line) = lines.next() {
            let words = line.trim();
            end += line.len();
            if std::mem::replace(&mut after_blank, words.is_empty())
                && lines.peek().is_none_or(|next| next.trim().is_empty())
                && words.len() <= LONGEST
                && words.starts_with(char::is_alphabetic)
                && (words.split(' ').nth(4).is_none() || !words.ends_with(['.', ':', ',', '-']))
            {
                return Some(end - line.len()..end);
            }
        }
        None
    })
}

/// `b4`, `qb3` and `r-b1` may be in either notation, so the book's other moves must decide.
fn is_mostly_algebraic(text: &str) -> bool {
    let vote = |span: Span| match (algebraic(&text[span.clone()]), descriptive(&text[span.clone()]))
    {
        (Some(_), None) => 1,
        (None, Some(_)) if has_joint(&text[span]) => -1,
        _ => 0,
    };
    words(text).map(vote).sum::<i64>() > 0
}

fn has_joint(word: &str) -> bool {
    word.trim_end_matches('x').contains(['x', '-'])
}

/// If a word is a move in algebraic notation, how many of its letters name the man.
fn algebraic(word: &str) -> Option<usize> {
    let is_way = |way: &str| {
        way.len() <= 5
            && matches!(way.as_bytes(), [.., b'a'..=b'h', b'1'..=b'8'])
            && way.bytes().all(|sign| b"abcdefgh12345678x-".contains(&sign))
    };
    match word.as_bytes() {
        // It may be a bishop that takes, which the position will show.
        [b'b', b'1'..=b'8', ..] | [b'b', b'x', b'a' | b'c', ..] => is_way(word).then_some(0),
        [b'k', b't', ..] => is_way(&word[2..]).then_some(2),
        [b'k' | b'q' | b'r' | b'b' | b'n' | b'p', ..] => is_way(&word[1..]).then_some(1),
        [b'a'..=b'h', ..] => is_way(word).then_some(0),
        _ => None,
    }
}

/// If a word is made of the signs of descriptive notation, their length without any mark.
fn descriptive(word: &str) -> Option<usize> {
    let length =
        ["ch", "mate", "sq"].iter().find_map(|mark| word.strip_suffix(mark)).unwrap_or(word).len();
    let is_sign = |pair: &[u8]| b"kqrbnpx-12345678".contains(&pair[1]) || pair == b"kt";
    let is_move = word[..length].starts_with(['k', 'q', 'r', 'b', 'n', 'p'])
        && word.as_bytes()[..length].windows(2).all(is_sign);
    (is_move || ["o-o", "o-o-o"].contains(&word)).then_some(length)
}

/// Whether a word between these is the mark of a note, as in ` (b)`, or the end of `e. p.`.
fn is_initial(before: &str, after: &str) -> bool {
    before.ends_with(" (") && after.starts_with(')')
        || [" e.", " e. ", "(e."].iter().any(|start| before.ends_with(start))
}

/// Whether what follows is the first thing in a cell, or after a move's number.
fn opens_cell(before: &str) -> bool {
    before.ends_with("  ")
        || matches!(before.as_bytes(), [.., b'0'..=b'9' | b'.' | b' ', b'.', b' '])
}

/// The stop after such a word as `kt`, `sq` or `4th` ends no sentence.
fn opens_sentence(before: &str) -> bool {
    let (earlier, gap) =
        before.split_at(before.trim_end_matches(|c: char| !c.is_alphanumeric()).len());
    let is_whole_word = earlier.bytes().rev().take(3).filter(u8::is_ascii_alphabetic).count() == 3;
    earlier.is_empty()
        || gap.matches('\n').count() > 1
        || is_whole_word && gap.contains(['.', '!', '?'])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn restored(mut text: String) -> String {
        restore(&mut text);
        text
    }

    #[test]
    fn a_book_in_one_case_gets_its_capitals_back() {
        for usual in [
            "THE OPENING.\n\n1. P-K4 P-QB4 2. Kt-B3 (b) PxP e. p. 3. O-O R-Q sq; then White wins.",
            "1. K. Kt. to B's 3d. takes nothing. The King is on B4.",
            "1. b4 e5 2. Bb2 Bxb4 3. Nf3 Qxd5 4. bxc6 Rb8",
        ] {
            assert_eq!(restored(usual.to_ascii_lowercase()), usual);
            assert_eq!(restored(usual.to_ascii_uppercase()), usual);
        }
    }

    #[test]
    fn in_any_other_book_only_what_must_be_a_move_is_changed() {
        assert_eq!(restored("See p. 4, box b: p-k4, ktxp".into()), "See p. 4, box b: P-K4, KtxP");
        assert_eq!(restored("Be bold: e4 nf6 b4 Kt-b4".into()), "Be bold: e4 Nf6 b4 Kt-b4");
    }
}
