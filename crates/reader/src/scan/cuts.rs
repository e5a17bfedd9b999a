//! Every lexeme that may come next in a block, each at its cost.

use fireside_game::GameKind;

use super::lexeme::{self, Sort};
use super::way::{Cut, Form, LONE_LETTER, Stage, Way};
use super::{Scanner, draughts, labels, spoilt};
use crate::language::{Sense, Senses};
use crate::moves::Cost;
use crate::page::Span;

const WORD: Cost = 6;
/// Besides one for each letter.
const JUNK: Cost = 18;
/// More for what seems torn from a spoilt move: `takes`, the `NgI` of `NgI-h3`, or a second move
/// before the cell that gives the number again.
const TORN: Cost = 14;
const NUMBER: Cost = 3;
/// A number that is neither the last again, nor the next.
const OUT_OF_ORDER: Cost = 4;
/// A letter for a figure in a move number.
const MISREAD_FIGURE: Cost = 8;

const ORDINALS: [&str; 5] = ["st", "nd", "rd", "th", "d"];

impl Scanner<'_> {
    /// Every lexeme that may come next on a way.
    pub(super) fn cuts(&mut self, way: &Way, block: &Span, cuts: &mut Vec<Cut>) {
        let (span, before) = (way.at..block.end, &self.plain[block.start..way.at]);
        let rest = &self.plain[span.clone()];
        if let Some(length) = score(rest).or_else(|| board(rest)) {
            return cuts.push(Cut::new(Sort::Word, way.at + length, 0));
        }
        let length =
            rest.bytes().take_while(|&it| it.is_ascii_alphanumeric() || it == b'\'').count();
        let word = &rest[..length];
        if labels::is_list_label(before, word, &rest[length..]) {
            return cuts.push(Cut::new(Sort::Mark, way.at + length + 1, 0));
        }
        if self.is_filler(way, before, word, span.clone()) {
            return cuts.push(Cut::new(Sort::Filler, way.at + length, 0));
        }
        if self.looks_for(GameKind::Chess) {
            self.chess_cuts(way, before, span, cuts);
        }
        if self.looks_for(GameKind::Draughts) {
            self.draughts_cuts(way, block, cuts);
        }
        if word.is_empty() {
            return cuts.push(self.sign_cut(way, block));
        }
        let is_again = |cut: &Cut| {
            way.stage == Stage::BothMoved
                && cut.sort == Sort::Number(way.number)
                && before.ends_with("  ")
        };
        cuts.extend(
            numbers(word, way)
                .map(|it| Cut { cost: it.cost + if is_again(&it) { TORN } else { 0 }, ..it }),
        );
        if let Some(length) = the_same(rest).filter(|_| way.number > 0 && way.stage != Stage::Prose)
        {
            let cut = Cut::new(Sort::Move(GameKind::Chess), way.at + length, 0);
            cuts.push(Cut { form: Form::Repeated, ..cut });
        }
        cuts.push(word_cut(way, word, rest));
    }

    fn looks_for(&self, kind: GameKind) -> bool {
        self.only.is_none_or(|only| only == kind)
    }

    /// Whether the `word` with which `span` opens only brings in a move.
    fn is_filler(&mut self, way: &Way, before: &str, word: &str, span: Span) -> bool {
        let may_be = match word {
            "The" => {
                matches!(way.stage, Stage::Numbered | Stage::Repeated)
                    || labels::is_before_cell(before)
            }
            "From" | "from" => way.stage != Stage::Prose || labels::is_before_cell(before),
            _ => labels::names_side(before, &self.plain[span.clone()]),
        };
        may_be && {
            let next = self.next_lexeme(span.start + word.len()..span.end)..span.end;
            let rest = &self.plain[next.clone()];
            let is_from = word.ends_with("rom");
            !draughts::lengths(before, rest, false).is_empty()
                || !is_from && (rest.starts_with("The ") || !self.chess.ends(next).is_empty())
        }
    }

    fn chess_cuts(&mut self, way: &Way, before: &str, span: Span, cuts: &mut Vec<Cut>) {
        let mut sound = self.chess.ends(span.clone());
        sound.extend(
            self.chess.capture_by_files(span.clone()).filter(|_| way.stage != Stage::Prose),
        );
        cuts.extend(
            sound.iter().map(|&(end, cost)| Cut::new(Sort::Move(GameKind::Chess), end, cost)),
        );
        spoilt::cuts(&mut self.chess, way, before, span, cuts);
    }

    fn draughts_cuts(&mut self, way: &Way, block: &Span, cuts: &mut Vec<Cut>) {
        let (before, rest) = (&self.plain[block.start..way.at], &self.plain[way.at..block.end]);
        let is_due = way.stage != Stage::Prose && way.kind == Some(GameKind::Draughts)
            || before.is_empty()
            || before.ends_with("|  ");
        cuts.extend(draughts::without_dash(before, rest).map(|(length, cost)| Cut {
            form: Form::Spoilt,
            ..Cut::new(Sort::Move(GameKind::Draughts), way.at + length, cost)
        }));
        for (length, cost) in draughts::lengths(before, rest, is_due) {
            let next = self.next_lexeme(way.at + length..block.end)..block.end;
            // Two bare numbers before a move of chess are a page's and its own.
            if !self.looks_for(GameKind::Chess)
                || rest[..length].contains(['-', 'x'])
                || self.chess.ends(next).is_empty()
            {
                cuts.push(Cut::new(Sort::Move(GameKind::Draughts), way.at + length, cost));
            }
        }
    }

    /// The cut of a sign, where no letter or figure comes next.
    fn sign_cut(&mut self, way: &Way, block: &Span) -> Cut {
        let (before, rest) = (&self.plain[block.start..way.at], &self.plain[way.at..block.end]);
        let (sort, length) = lexeme::sign(rest.as_bytes());
        let cost = if sort.is_some() { 0 } else { JUNK };
        // Some books put their move numbers in brackets.
        let number = rest.get(1..length - 1).and_then(|it| it.parse::<u32>().ok());
        let is_next = |&number: &u32| {
            rest.starts_with('(')
                && (self.brackets_numbers || number == way.number + 1 || before.is_empty())
        };
        let next = self.next_lexeme(way.at + length..block.end)..block.end;
        let leads_move = |_: &u32| {
            self.plain[next.clone()].starts_with("..")
                || !self.chess.ends(next.clone()).is_empty()
                || self.brackets_numbers
                    && self.plain[next.clone()].starts_with(|c: char| c.is_ascii_digit())
        };
        let sort = number.filter(is_next).filter(leads_move).map(Sort::Number).or(sort);
        Cut::new(sort.unwrap_or(Sort::Junk), way.at + length, cost)
    }
}

/// The `word` with which `rest` opens, taken for prose or for junk.
fn word_cut(way: &Way, word: &str, rest: &str) -> Cut {
    let length = word.len();
    let after_figures = word.trim_start_matches(|c: char| c.is_ascii_digit());
    let (sort, cost) = match length {
        2 if opens_sentence(rest) => (Sort::Word, WORD),
        _ if lexeme::is_word(word) || ORDINALS.contains(&after_figures) && length > 1 => {
            (Sort::Word, WORD)
        }
        4.. if after_figures.is_empty() => (Sort::Word, WORD),
        1 => (Sort::Junk, LONE_LETTER + if after_figures.is_empty() { JUNK } else { 0 }),
        _ => (Sort::Junk, JUNK + length as Cost),
    };
    let is_torn = way.stage != Stage::Prose
        && match sort {
            Sort::Junk => {
                matches!(rest.as_bytes()[length..], [b'-', b'a'..=b'h', b'1'..=b'8', ..])
            }
            _ => word == "takes",
        };
    let cost = cost + if is_torn { TORN } else { 0 };
    Cut::new(sort, way.at + length, cost)
}

/// The move numbers with which a word may open: `12`, `12P`, and a scanner's `l2` or `IPK4`.
fn numbers(word: &str, way: &Way) -> impl Iterator<Item = Cut> {
    let figure = |c: char| {
        c.to_digit(10).or(["Oo", "Iil", "Z", "", "", "S"]
            .iter()
            .position(|it| it.contains(c))
            .map(|it| it as u32))
    };
    (1..=word.len().min(3)).filter_map(move |length| {
        let (figures, after) = word.split_at(length);
        let number = figures.chars().try_fold(0, |number, c| Some(10 * number + figure(c)?))?;
        let misread = figures.bytes().filter(u8::is_ascii_alphabetic).count() as Cost;
        let is_in_order = number == way.number + 1 || number == way.number && number > 0;
        let is_whole =
            !after.starts_with(|c: char| c.is_ascii_digit()) && !ORDINALS.contains(&after);
        let is_credible = misread == 0
            || is_in_order && !after.starts_with(char::is_lowercase) && !lexeme::is_word(word)
            || misread < length as Cost && after.is_empty();
        let cost = NUMBER + MISREAD_FIGURE * misread + if is_in_order { 0 } else { OUT_OF_ORDER };
        (is_whole && is_credible).then(|| Cut::new(Sort::Number(number), way.at + length, cost))
    })
}

/// Whether `text` opens with a word of two letters, such as `Il` or `Ce`, and then a longer one.
fn opens_sentence(text: &str) -> bool {
    matches!(
        text.as_bytes(),
        [b'A'..=b'Z', b'a'..=b'z', b' ' | b'\n', b'a'..=b'z', b'a'..=b'z', b'a'..=b'z', ..]
    )
}

/// The length of the `1-0` or `1/2` with which `text` opens.
fn score(text: &str) -> Option<usize> {
    let points = |text: &str| ["1/2", "0", "1"].into_iter().find(|it| text.starts_with(it));
    let first = points(text)?;
    let rest = text[first.len()..]
        .trim_start_matches(' ')
        .strip_prefix(['-', ':'])
        .map(|it| it.trim_start_matches([' ', '-']));
    let Some((second, after)) =
        rest.and_then(|rest| points(rest).map(|it| (it, &rest[it.len()..])))
    else {
        return (first == "1/2").then_some(first.len());
    };
    let is_score = matches!((first, second), ("1", "0") | ("0", "1") | ("1/2", "1/2"));
    (is_score && !after.starts_with(|c: char| c.is_ascii_digit()))
        .then_some(text.len() - after.len())
}

/// The length of the first field of a FEN, with which `text` opens.
fn board(text: &str) -> Option<usize> {
    let length =
        text.bytes().take(72).take_while(|it| it.is_ascii_alphanumeric() || *it == b'/').count();
    (length > 14 && text[..length].matches('/').count() == 7).then_some(length)
}

/// The length of the words that give Black the same move as White.
fn the_same(text: &str) -> Option<usize> {
    let rest = ["The ", "the "].iter().find_map(|it| text.strip_prefix(it)).unwrap_or(text);
    let (word, after) = rest.split_at(rest.bytes().take_while(u8::is_ascii_alphabetic).count());
    let is_alone = !after.strip_prefix(' ').is_some_and(|it| it.starts_with(char::is_alphabetic));
    (is_alone && Senses::of(word).has(Sense::Same)).then_some(text.len() - after.len())
}
