//! Where a move of chess may end, and what it costs to end it there.

mod shapes;
mod tally;
mod translation;
mod words;

use std::borrow::Cow;
use std::collections::HashMap;

use self::shapes::{is_part, may_open, opens_reply};
pub(crate) use self::shapes::{is_unmistakable, opens_with_unknown_sign};
use self::tally::Tally;
use self::translation::english;
use self::words::ornaments;
use crate::language::Language;
use crate::moves::{Cost, Habits, chess_damage, chess_patterns, names_algebraic_square};
use crate::page::Span;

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
    tally: Tally,
}

impl<'a> ChessMoves<'a> {
    pub fn new(plain: &'a str, language: Language) -> Self {
        let (words, moves, damages) = Default::default();
        let recent = vec![Default::default(); RECENT];
        ChessMoves { plain, language, words, moves, damages, recent, tally: Tally::default() }
    }

    /// How the text so far writes its moves.
    pub fn habits(&self, is_scanned: bool) -> Habits {
        self.tally.habits(is_scanned)
    }

    /// Counts a move among the book's, and gives it in English.
    pub fn take<'b>(&mut self, text: &'b str) -> Cow<'b, str> {
        self.tally.count(text);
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
        let is_in_prose = matches!(
            after,
            [b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z' | b'\'', ..]
                | [b' ', b'a'..=b'z', b'a'..=b'z', b'a'..=b'z' | b' ', ..]
                | [b' ', b'A'..=b'Z', b'a'..=b'z', b'a'..=b'z', b'a'..=b'z', ..]
        );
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
                // Of two cuts that are as good, a man's letter rather begins the second move.
                let is_greedy = ends.iter().any(|&(_, cost)| cost < CUT_SHORT)
                    && word.starts_with(char::is_uppercase);
                let is_short = self.is_cut_short(text, word, after);
                let cost = MOVE + GAP * gaps as Cost + CUT_SHORT * Cost::from(is_short);
                // A mark means nothing by itself, so to stop before it would cost no more.
                ends.pop_if(|&mut (end, _)| "+#".contains(word) && end + 1 == at);
                ends.push((at + ornaments(text, after), cost + Cost::from(is_greedy)));
            }
        }
        ends
    }

    /// Whether more of the move should follow a `text` whose last word is `word`.
    fn is_cut_short(&self, text: &str, word: &str, after: &str) -> bool {
        let is_before_rank = (text.contains('-') || text.contains(" to"))
            && word.starts_with(['K', 'Q', 'R', 'B', 'N'])
            && !text.contains(|c: char| c.is_ascii_digit())
            && after.trim_start_matches(['.', ' ']).starts_with(|c: char| c.is_ascii_digit())
            && !after.trim_start_matches('.').starts_with("  ")
            || text.contains(" to") && after.get(2..4) == Some("th");
        let lacks_file = self.language.puts_rank_first()
            && word.starts_with(|c: char| c.is_ascii_digit())
            && !text.starts_with(['0', 'O'])
            && !names_algebraic_square(text);
        is_before_rank
            || lacks_file
            || word.ends_with(['x', 'X'])
            || ["takes", "tks"].contains(&word)
            || matches!(
                after.as_bytes(),
                [b'-', b'a'..=b'h', b'1'..=b'8', ..] | [b'-', b'A'..=b'Z', ..]
            )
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
