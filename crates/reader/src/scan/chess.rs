//! Where a move of chess may end, and what it says in English.

use std::borrow::Cow;
use std::collections::HashMap;

use fireside_chess::Pattern;

use super::labels::names_side;
use crate::language::Language;
use crate::moves::{
    Cost, Habits, chess_damage, chess_patterns, lacks_rank, names_algebraic_square,
};
use crate::page::{Span, UNKNOWN_SIGN};

const MOVE: Cost = 2;
/// For each wide gap or end of a line within a move.
const GAP: Cost = 4;
/// `Px`, or `R-K` before a figure.
const CUT_SHORT: Cost = 14;

/// For how many bytes back the ends of moves are remembered.
const RECENT: usize = 64;

/// Words that the grammar passes over, or that promise more: no move ends with one.
const LINKS: [&str; 17] = [
    "a", "an", "and", "at", "by", "en", "from", "giving", "her", "his", "in", "its", "on", "own",
    "the", "to", "with",
];

/// Finds moves in a text, and remembers what it has asked the grammar.
pub(super) struct ChessMoves<'a> {
    pub plain: &'a str,
    language: Language,
    words: HashMap<&'a str, bool>,
    moves: HashMap<&'a str, bool>,
    damages: HashMap<&'a str, Cost>,
    /// The ends that were found in some spans. Rival ways through a text ask for the same.
    recent: Vec<(Span, Vec<(usize, Cost)>)>,
    /// How many moves were taken: in all, in algebraic notation, with a mark of check or of capture,
    /// with no rank, and to the first.
    counts: [usize; 6],
}

impl<'a> ChessMoves<'a> {
    pub fn new(plain: &'a str, language: Language) -> Self {
        let (words, moves, damages) = Default::default();
        let recent = vec![Default::default(); RECENT];
        ChessMoves { plain, language, words, moves, damages, recent, counts: [0; 6] }
    }

    /// How the text so far writes its moves.
    pub fn habits(&self, is_scanned: bool) -> Habits {
        let [all, algebraic, checks, captures, rankless, first_rank] = self.counts;
        Habits {
            marks_checks: 200 * checks > all,
            marks_captures: 30 * captures > all || all < 20,
            algebraic: 8 * algebraic > all,
            loses_ranks: is_scanned && first_rank > 2 * rankless,
        }
    }

    /// Counts a move among the book's, and gives it in English.
    pub fn take<'b>(&mut self, text: &'b str) -> Cow<'b, str> {
        let is = [
            true,
            names_algebraic_square(text),
            text.contains("ch") || text.contains('+'),
            text.contains(['x', 'X', ':']) || text.contains("takes"),
            lacks_rank(text),
            text.contains(['1', 'q']),
        ];
        self.counts.iter_mut().zip(is).for_each(|(count, is)| *count += usize::from(is));
        english(text, self.language)
    }

    /// How far some bytes are from being any move.
    pub fn damage(&mut self, span: Span) -> Cost {
        let text = &self.plain[span];
        *self.damages.entry(text).or_insert_with(|| chess_damage(&english(text, self.language)))
    }

    pub fn is_whole_move(&self, text: &str) -> bool {
        may_open(text) && !chess_patterns(&english(text, self.language)).is_empty()
    }

    /// Whether a move may hold this word.
    pub fn is_part(&mut self, word: &'a str) -> bool {
        *self.words.entry(word).or_insert_with(|| is_part(word))
    }

    /// The end of the `cd` with which `span` opens, among algebraic moves, and its cost.
    pub fn capture_by_files(&self, span: Span) -> Option<(usize, Cost)> {
        const NEAR: usize = 80;
        let text = &self.plain[span.clone()];
        let &[from @ b'a'..=b'h', to @ b'a'..=b'h', ref after @ ..] = text.as_bytes() else {
            return None;
        };
        let is_in_prose = matches!(after, [b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z' | b'\'', ..] | [b' ', b'a'..=b'z', b'a'..=b'z', b'a'..=b'z' | b' ', ..] | [b' ', b'A'..=b'Z', b'a'..=b'z', b'a'..=b'z', b'a'..=b'z', ..]);
        let length = 2 + usize::from(matches!(after, [b'+', b' ' | b'\n' | b'!', ..]));
        (from.abs_diff(to) == 1
            && !is_in_prose
            && names_algebraic_square(&self.plain[span.start.saturating_sub(NEAR)..span.start]))
        .then(|| (span.start + length + ornaments("", &text[length..]), 2 * MOVE))
    }

    /// Every end at which the start of `span` is a move, with its stop and its glyphs, and the cost.
    pub fn ends(&mut self, span: Span) -> Vec<(usize, Cost)> {
        if !opens_with_unknown_sign(self.plain, span.start) && !may_open(&self.plain[span.clone()])
        {
            return Vec::new();
        }
        let slot = span.start % RECENT;
        if self.recent[slot].0 != span {
            self.recent[slot] = (span.clone(), self.find_ends(span));
        }
        self.recent[slot].1.clone()
    }

    fn find_ends(&mut self, span: Span) -> Vec<(usize, Cost)> {
        const MOST_WORDS: usize = 24;
        let (plain, mut ends) = (self.plain, Vec::new());
        let is_unknown = opens_with_unknown_sign(plain, span.start);
        let (mut at, mut depth, mut verbs) = (span.start + usize::from(is_unknown), 0, 0);
        for _ in 0..MOST_WORDS {
            let Some(word) = self.next_word(span.start, at..span.end) else { break };
            at = word.end;
            let (word, text, after) = (&plain[word], &plain[span.start..at], &plain[at..span.end]);
            depth += i32::from(word == "(") - i32::from(word == ")");
            let is_promise = word.starts_with("mat")
                && [" in", " next", " on"].iter().any(|next| after.starts_with(next));
            let is_verdict =
                word == "+" && after.starts_with(['-', '=', '/']) && !after.starts_with("--");
            verbs += usize::from(["to", "takes"].contains(&word));
            if depth < 0 || verbs > 1 || is_promise || is_verdict {
                break;
            }
            let is_novelty = after.starts_with('N') && names_algebraic_square(text);
            let next = after.as_bytes().get(usize::from(is_novelty));
            // A scanner may lose the space before the reply.
            let touches_next = (word.ends_with(|c: char| c.is_ascii_digit()) || word == "ch")
                && opens_reply(after);
            let may_end = word
                .starts_with(|c: char| c.is_ascii_alphanumeric() || ")+#:".contains(c))
                && (!next.is_some_and(|it| it.is_ascii_alphanumeric())
                    || "+#".contains(word)
                    || touches_next)
                && (word != ":" || !self.language.is_english() && names_algebraic_square(text))
                && !LINKS.contains(&word)
                && word != "The";
            if depth == 0 && may_end && self.is_move(span.start..at) {
                let gaps = text.matches("  ").count()
                    + text.matches('\n').count()
                    + usize::from(touches_next);
                let is_before_rank = (text.contains('-') || text.contains(" to"))
                    && word.starts_with(['K', 'Q', 'R', 'B', 'N'])
                    && !text.contains(|c: char| c.is_ascii_digit())
                    && after
                        .trim_start_matches(['.', ' '])
                        .starts_with(|c: char| c.is_ascii_digit())
                    && !after.trim_start_matches('.').starts_with("  ")
                    || text.contains(" to") && after.get(2..4) == Some("th");
                // Of two cuts that are as good, a man's letter rather begins the second move.
                let is_greedy = ends.iter().any(|&(_, cost)| cost < CUT_SHORT)
                    && word.starts_with(char::is_uppercase);
                let lacks_file = self.language.puts_rank_first()
                    && word.starts_with(|c: char| c.is_ascii_digit())
                    && !text.starts_with(['0', 'O'])
                    && !names_algebraic_square(text);
                let is_short = is_before_rank
                    || lacks_file
                    || word.ends_with(['x', 'X'])
                    || ["takes", "tks"].contains(&word)
                    || matches!(
                        after.as_bytes(),
                        [b'-', b'a'..=b'h', b'1'..=b'8', ..] | [b'-', b'A'..=b'Z', ..]
                    );
                let cost = MOVE + GAP * gaps as Cost + CUT_SHORT * Cost::from(is_short);
                // A mark means nothing by itself, so to stop before it would cost no more.
                ends.pop_if(|&mut (end, _)| "+#".contains(word) && end + 1 == at);
                ends.push((at + ornaments(text, after), cost + Cost::from(is_greedy)));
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

    fn is_move(&mut self, span: Span) -> bool {
        let text = &self.plain[span];
        *self.moves.entry(text).or_insert_with(|| {
            let takes_king = ["x K", "xK", "takes K"].iter().any(|ending| text.ends_with(ending));
            let text =
                english(text, self.language).split_whitespace().collect::<Vec<_>>().join(" ");
            let goes_on = text.starts_with("Castles")
                && (text.contains(|c| matches!(c, '-' | 'x' | 'P' | '1'..='8'))
                    || text.contains(" to"));
            !takes_king && !goes_on && !chess_patterns(&text).is_empty()
        })
    }
}

/// Whether `text` opens with a man and then a dash or a cross, or with castling.
fn opens_reply(text: &str) -> bool {
    let rest = text.trim_start_matches(['K', 'Q', 'R', 'B', 'N', 'P', 't', ' ', 'O']);
    text.starts_with(char::is_uppercase)
        && text.len() - rest.len() <= 6
        && rest.starts_with(['-', 'x'])
        || ["0-0", "0-O", "0- 0"].iter().any(|castles| text.starts_with(castles))
}

/// Whether a comma may be that of `Castles, Queen's side`, or a scanner's in `B. to Q, Kt. 4th`.
fn may_pass_comma(so_far: &str, rest: &str) -> bool {
    so_far == "Castles" && rest.split_whitespace().nth(1).is_some_and(|it| it.starts_with("side"))
        || [". to K", ". to Q"].iter().any(|end| so_far.ends_with(end))
}

/// The length of the full stop and the glyphs that follow a move.
fn ornaments(text: &str, after: &str) -> usize {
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

/// Whether a sign that is no punctuation stands where an algebraic move has its man.
pub(super) fn opens_with_unknown_sign(plain: &str, at: usize) -> bool {
    let (before, rest) = plain.split_at(at);
    let Some(way) = rest.strip_prefix(|c| "~@$%^&\\<>".contains(c)) else { return false };
    let way = way.strip_prefix(' ').filter(|_| before.trim_end().ends_with('.')).unwrap_or(way);
    let length = way.bytes().take(5).take_while(|it| b"abcdefgh12345678x:".contains(it)).count();
    names_algebraic_square(&way[..length])
}

/// A move as the grammar knows it.
fn english(text: &str, language: Language) -> Cow<'_, str> {
    let body = text.trim_end_matches(['+', '#', '!', '?']);
    let (body, marks) = text.split_at(body.len());
    let (way, takes) = body.strip_suffix(':').map_or((body, false), |way| (way, true));
    let is_short_capture = matches!(way.as_bytes(), [b'a'..=b'h', b'a'..=b'h', b'1'..=b'8']);
    match way.as_bytes() {
        [b'@' | b'$' | b'%' | b'^' | b'&' | b'\\' | b'<' | b'>', ..] => {
            [UNKNOWN_SIGN, &text[1..]].concat().into()
        }
        [from @ .., b'a'..=b'h', b'1'..=b'8']
            if (takes || is_short_capture) && !from.is_empty() =>
        {
            let (from, to) = way.split_at(from.len());
            [from.trim_end_matches(['-', ' ', 'x']), "x", to, marks].concat().into()
        }
        _ if takes => [way, marks].concat().into(),
        [b'A'..=b'Z', ..] if language.puts_rank_first() && !names_algebraic_square(text) => {
            file_first(text).into()
        }
        _ => text.into(),
    }
}

/// `QN-KB3` for `NQ3BK`: each name is turned round, and a rank follows its file.
fn file_first(text: &str) -> String {
    let is_sign = |c: char| "KQRBNP .-\n".contains(c);
    let (mut english, mut rest) = (String::new(), text);
    if text.starts_with(['O', 'C']) {
        let wing = if text.contains('Q') {
            " long"
        } else if text.contains('K') {
            " short"
        } else {
            ""
        };
        let is_named =
            text.starts_with('C') && !wing.is_empty() && !text.contains(char::is_numeric);
        return if is_named && text.len() < 15 { format!("Castles{wing}") } else { text.into() };
    }
    while let Some(first) = rest.chars().next() {
        let rank = if first.is_ascii_digit() { &rest[..1] } else { "" };
        let (name, after) = rest[rank.len()..]
            .split_at(rest[rank.len()..].chars().take_while(|&c| is_sign(c)).count());
        let has_joint = english.contains(['-', 'x', 'X']) || english.ends_with('(');
        english += if rank.is_empty() || has_joint { "" } else { "-" };
        english.extend(name.chars().rev().filter(char::is_ascii_alphabetic));
        let (other, after) = after.split_at(
            after.find(|c: char| is_sign(c) || c.is_ascii_digit()).unwrap_or(after.len()),
        );
        english.extend([
            rank,
            if other.len() > 1 { " " } else { "" },
            other,
            if other.len() > 1 { " " } else { "" },
        ]);
        rest = after;
    }
    english.trim_end().into()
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

/// A quick test that spares the grammar nearly every word of a book.
fn may_open(text: &str) -> bool {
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

fn is_part(word: &str) -> bool {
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
