//! Following a move of chess word by word, for as long as it may go on.

use super::ChessMoves;
use super::shapes::opens_reply;
use crate::moves::names_algebraic_square;
use crate::page::Span;
use crate::scan::labels::names_side;

impl ChessMoves<'_> {
    /// The next word or sign of a move that began at `start`, if the move may go on so far.
    pub(super) fn next_word(&mut self, start: usize, span: Span) -> Option<Span> {
        let (plain, so_far) = (self.plain, &self.plain[start..span.start]);
        let rest = plain[span.clone()].trim_start_matches([' ', '.', ',', '\n']);
        let from = span.end - rest.len();
        let (gap, first) = (&plain[span.start..from], rest.bytes().next()?);
        let is_small = first.is_ascii_lowercase() || first == b'(';
        let is_algebraic = names_algebraic_square(so_far) && !so_far.ends_with(['-', 'x', ':']);
        // A colon that touches its square closes a capture.
        if !gap.is_empty()
            && matches!(so_far.as_bytes(), [.., b'a'..=b'h', b'1'..=b'8', b':'])
            && !rest.starts_with(['+', '#'])
        {
            return None;
        }
        let has_arrived = !self.language.puts_rank_first()
            && so_far.contains(['-'])
            && so_far.ends_with(|c: char| c.is_ascii_digit());
        let may_promote = so_far.trim_end_matches(['=', '(', '/']).ends_with(['1', '8']);
        let length = match first {
            _ if gap.contains("..") => return None,
            b'a'..=b'h' if gap.contains(' ') && matches!(so_far.as_bytes(), [_, b'a'..=b'h']) => {
                return None;
            }
            _ if gap.contains(',') && !is_small && !may_pass_comma(so_far, rest) => return None,
            b'C' if rest.starts_with("Castles") && so_far.len() > 2 && so_far != "King" => {
                return None;
            }
            b'B' if gap.contains('\n') && names_side(&plain[..from], rest) => return None,
            b'A'..=b'Z' | b'0'..=b'9' if is_algebraic && !gap.is_empty() => return None,
            b'A'..=b'Z' if has_arrived && !may_promote && !gap.is_empty() => return None,
            b'A'..=b'Z' if is_algebraic && !may_promote && first != b'X' => return None,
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
                let length =
                    if rest.starts_with("ch") && opens_reply(&rest[2..]) { 2 } else { length };
                let word = &rest[..length];
                let is_aside = word == "and"
                    && ![" queen", " becom", " make"]
                        .iter()
                        .any(|next| rest[length..].starts_with(next));
                (!is_aside && self.is_part(word)).then_some(length)?
            }
            b'\'' if gap == "." && rest[1..].starts_with(['s', 'S']) => 2,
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
}

/// Whether a comma may be that of `Castles, Queen's side`, or a scanner's in `B. to Q, Kt. 4th`.
fn may_pass_comma(so_far: &str, rest: &str) -> bool {
    so_far == "Castles" && rest.split_whitespace().nth(1).is_some_and(|it| it.starts_with("side"))
        || [". to K", ". to Q"].iter().any(|end| so_far.ends_with(end))
}

/// The length of the `4` or `4th` with which `rest` opens. After a capture a figure is rather the
/// next move's number, unless it is part of a place.
fn rank(so_far: &str, gap: &str, rest: &str) -> Option<usize> {
    let takes = ["takes", "tks"].iter().any(|word| so_far.contains(word))
        || so_far.contains(['x', 'X']) && !so_far.contains("six");
    let in_place = ["(", " at ", " on "].iter().any(|sign| so_far.contains(sign));
    let ends_word = |after: &str| !after.starts_with(|c: char| c.is_ascii_alphanumeric());
    let ordinal = ["st", "nd", "rd", "th", "d"]
        .into_iter()
        .find(|ending| rest[1..].strip_prefix(ending).is_some_and(ends_word));
    let is_number = takes && !in_place && !gap.is_empty() && ordinal.is_none();
    (!is_number).then_some(1 + ordinal.map_or(0, str::len))
}

/// The length of the full stop and the glyphs that follow a move.
pub(super) fn ornaments(text: &str, after: &str) -> usize {
    let has_stop = after.starts_with('.')
        && !after.starts_with("..")
        && (text.contains(". ") || after[1..].starts_with(['!', '?']));
    let rest = &after[usize::from(has_stop)..];
    let glyphs = rest.strip_prefix(' ').unwrap_or(rest);
    let beyond = glyphs.trim_start_matches(['!', '?']);
    // A scanner may see a glyph in a speck before the mark of check.
    let beyond =
        beyond.strip_prefix("ch").filter(|_| beyond.len() < glyphs.len()).unwrap_or(beyond);
    after.len() - if beyond.len() < glyphs.len() { beyond.len() } else { rest.len() }
}
