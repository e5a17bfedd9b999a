//! Where a chess move ends, when one space may stand both inside it and before the next.

use std::collections::HashMap;

use fireside_chess::Pattern;

use crate::moves::{Habits, chess_patterns, names_algebraic_square};
use crate::page::Span;

/// Words that the grammar passes over, or that promise more: no move ends with one.
const LINKS: [&str; 17] = [
    "a", "an", "and", "at", "by", "en", "from", "giving", "her", "his", "in", "its", "on", "own",
    "the", "to", "with",
];

/// Finds moves in a text, and remembers what it has asked the grammar.
pub(super) struct ChessMoves<'a> {
    plain: &'a str,
    words: HashMap<&'a str, bool>,
    moves: HashMap<&'a str, bool>,
}

impl<'a> ChessMoves<'a> {
    pub fn new(plain: &'a str) -> Self {
        ChessMoves { plain, words: HashMap::new(), moves: HashMap::new() }
    }

    /// How the text so far writes its moves.
    pub fn habits(&self) -> Habits {
        let moves = || self.moves.iter().filter(|&(_, &is_move)| is_move).map(|(text, _)| text);
        let algebraic = moves().filter(|text| names_algebraic_square(text)).count();
        Habits {
            marks_checks: moves().any(|text| text.contains("ch") || text.contains('+')),
            algebraic: 8 * algebraic > moves().count(),
        }
    }

    /// The end of the move with which `span` opens, with its full stop and its glyphs.
    pub fn end_of_move(&mut self, span: Span) -> Option<usize> {
        let end = self.best_end(span.clone())?;
        let (is_dotted, rest) =
            (self.plain[span.start..end].contains(". "), &self.plain[end..span.end]);
        let has_stop = rest.starts_with('.')
            && !rest.starts_with("..")
            && (is_dotted || rest[1..].starts_with(['!', '?']));
        let rest = &rest[usize::from(has_stop)..];
        let glyphs = rest.strip_prefix(' ').unwrap_or(rest);
        let after = glyphs.trim_start_matches(['!', '?']);
        Some(span.end - if after.len() < glyphs.len() { after.len() } else { rest.len() })
    }

    /// Of several ends, the one that lets the next move reach furthest: `P x Q P x P` is two captures.
    fn best_end(&mut self, span: Span) -> Option<usize> {
        let (plain, ends) = (self.plain, self.ends(span.clone()));
        let (&longest, shorter) = ends.split_last()?;
        let mut best = (longest, longest);
        let is_whole = |end: &&usize| {
            !plain[..**end].ends_with(['x', 'X']) && !plain[..**end].ends_with("takes")
        };
        for &end in
            shorter.iter().filter(is_whole).chain(ends.last().filter(|_| !shorter.is_empty()))
        {
            let next =
                span.end - plain[end..span.end].trim_start_matches(['.', ',', ' ', '\n']).len();
            if plain[..next].ends_with([' ', '\n'])
                && let Some(&reach) = self.ends(next..span.end).last()
                && reach > best.1
            {
                best = (end, reach);
            }
        }
        Some(best.0)
    }

    /// Every end at which the start of `span` is a move.
    fn ends(&mut self, span: Span) -> Vec<usize> {
        const MOST_WORDS: usize = 24;
        let (plain, mut ends) = (self.plain, Vec::new());
        if !may_open(&plain[span.clone()]) {
            return ends;
        }
        let (mut at, mut depth) = (span.start, 0);
        for _ in 0..MOST_WORDS {
            let Some(word) = self.next_word(span.start, at..span.end) else { break };
            at = word.end;
            let (word, after) = (&plain[word], &plain[at..span.end]);
            depth += i32::from(word == "(") - i32::from(word == ")");
            let is_promise = word.starts_with("mate")
                && [" in", " next", " on"].iter().any(|next| after.starts_with(next));
            if depth < 0 || is_promise {
                break;
            }
            let may_end = word
                .starts_with(|c: char| c.is_ascii_alphanumeric() || ")+#".contains(c))
                && !after.starts_with(|c: char| c.is_ascii_alphanumeric())
                && !LINKS.contains(&word);
            if depth == 0 && may_end && self.is_move(span.start..at) {
                ends.push(at);
            }
        }
        ends
    }

    /// The next word or sign of a move that began at `start`, if the move may go on so far.
    fn next_word(&mut self, start: usize, span: Span) -> Option<Span> {
        let (plain, so_far) = (self.plain, &self.plain[start..span.start]);
        let rest = plain[span.clone()].trim_start_matches([' ', '.', ',', '\n']);
        let from = span.end - rest.len();
        let (gap, first) = (&plain[span.start..from], rest.bytes().next()?);
        let is_small = first.is_ascii_lowercase() || first == b'(';
        let is_wide = !gap.contains('\n') && gap.contains(if is_small { "   " } else { "  " });
        let length = match first {
            _ if is_wide || gap.contains("..") || gap.contains(',') && !is_small => return None,
            b'a'..=b'h'
                if !gap.is_empty()
                    && so_far.ends_with(|c: char| c.is_ascii_digit())
                    && matches!(rest.as_bytes(), [_, b'1'..=b'8' | b'x', ..]) =>
            {
                return None;
            }
            b'0'..=b'9' => rank(so_far, gap, rest)?,
            b'A'..=b'Z' | b'a'..=b'z' => {
                let length = rest
                    .bytes()
                    .take_while(|&byte| byte.is_ascii_alphabetic() || byte == b'\'')
                    .count();
                let word = &rest[..length];
                let is_aside = word == "and"
                    && ![" queen", " becom", " make"]
                        .iter()
                        .any(|next| rest[length..].starts_with(next));
                (!is_aside && *self.words.entry(word).or_insert_with(|| is_word(word)))
                    .then_some(length)?
            }
            b'-' if rest.starts_with("---") => return None,
            // "(a)" and "(2)" after a space are the mark of a note, or the next move's number.
            b'(' if rest.get(2..3) == Some(")")
                && (!rest[1..].starts_with(['Q', 'R', 'B', 'N', 'K']) && !gap.is_empty()
                    || rest[1..].starts_with(char::is_lowercase)
                        && !rest[3..].starts_with(['-', 'x'])) =>
            {
                return None;
            }
            b'-' | b'(' | b')' | b'=' | b'/' | b'+' | b'#' | b':' => 1,
            _ => return None,
        };
        Some(from..from + length)
    }

    fn is_move(&mut self, span: Span) -> bool {
        let text = &self.plain[span];
        *self.moves.entry(text).or_insert_with(|| {
            let takes_king = ["x K", "xK", "takes K"].iter().any(|ending| text.ends_with(ending));
            let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
            !takes_king && !chess_patterns(&text).is_empty()
        })
    }
}

/// The length of the `4` or `4th` with which `rest` opens. After a capture a figure is rather the
/// next move's number, unless it is part of a place.
fn rank(so_far: &str, gap: &str, rest: &str) -> Option<usize> {
    let takes = so_far.contains("takes") || so_far.contains(['x', 'X']) && !so_far.contains("six");
    let in_place = ["(", " at ", " on "].iter().any(|sign| so_far.contains(sign));
    let ends_word = |after: &str| !after.starts_with(|c: char| c.is_ascii_alphanumeric());
    let ordinal = ["st", "nd", "rd", "th", "d"]
        .into_iter()
        .find(|ending| rest[1..].strip_prefix(ending).is_some_and(ends_word));
    let is_number = takes && !in_place && !gap.is_empty() && ordinal.is_none();
    (!is_number).then_some(1 + ordinal.map_or(0, str::len))
}

/// A quick test that spares the grammar nearly every word of a book.
fn may_open(text: &str) -> bool {
    match text.as_bytes() {
        [b'K' | b'Q' | b'R' | b'B' | b'N' | b'P', ..] | [b'a'..=b'h', b'1'..=b'8' | b'x', ..] => {
            true
        }
        [b'O' | b'0', b'-' | b' ', ..] | [b'o', b'-', ..] => true,
        _ => text.get(..7).is_some_and(|word| word.eq_ignore_ascii_case("castles")),
    }
}

fn is_word(word: &str) -> bool {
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
pub(super) fn is_unmistakable(text: &str) -> bool {
    let is_spelt_out = ["King", "Queen", "Rook", "Bishop", "Knight", "Pawn"]
        .iter()
        .any(|man| text.starts_with(man));
    let has_man_and_square = matches!(
        text.trim_end_matches(['+', '#', '!', '?']).as_bytes(),
        [b'A'..=b'Z', .., b'a'..=b'h', b'1'..=b'8']
    );
    !is_spelt_out
        && (has_man_and_square
            || ["-", "x", "X", " to", "takes", "Castles"].iter().any(|sign| text.contains(sign)))
}
