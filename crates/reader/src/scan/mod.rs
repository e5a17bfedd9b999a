//! Finding what could be moves, generously: cutting text into moves, numbers, signs and words.
//!
//! One space may stand both within a move and after it, and a scanner spoils any of them. So every
//! cut is priced, and the cheapest way through a block is taken. No board is consulted.

mod chess;
mod draughts;
mod labels;
mod lexeme;
mod spoilt;
mod supplied;
mod turnover;
mod way;

use fireside_game::GameKind;

use self::chess::ChessMoves;
pub(crate) use self::chess::is_unmistakable;
pub(crate) use self::draughts::is_possible;
pub(crate) use self::lexeme::{Lexeme, Sort};
pub(crate) use self::supplied::Supplied;
use self::way::{Cut, Form, LONE_LETTER, Stage, Way};
use crate::language::{Sense, Senses};
use crate::moves::{Cost, Habits, Token};
use crate::page::{Page, Span};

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

pub(crate) struct Scanner<'a> {
    page: &'a Page<'a>,
    plain: &'a str,
    /// The one game to look for, or else both.
    only: Option<GameKind>,
    chess: ChessMoves<'a>,
    /// The book puts the numbers of its moves in brackets.
    brackets_numbers: bool,
}

impl<'a> Scanner<'a> {
    pub fn new(page: &'a Page, only: Option<GameKind>) -> Self {
        let chess = ChessMoves::new(page.plain(), page.language);
        let brackets_numbers = labels::brackets_numbers(page.plain());
        Scanner { page, plain: page.plain(), only, chess, brackets_numbers }
    }

    pub fn habits(&self) -> Habits {
        self.chess.habits(self.page.is_scanned)
    }

    pub fn scan(&mut self, span: &Span) -> Vec<Lexeme> {
        let mut taken: Vec<(Option<usize>, usize, Cut)> = Vec::new();
        let mut ways = vec![Way {
            at: span.start,
            stage: Stage::Prose,
            number: 0,
            form: Form::Sound,
            kind: None,
            cost: 0,
            last: None,
        }];
        let mut cuts = Vec::new();
        while let Some(index) = (0..ways.len()).min_by_key(|&index| ways[index].at)
            && ways[index].at < span.end
        {
            let way = ways.swap_remove(index);
            self.cuts(&way, span, &mut cuts);
            for cut in cuts.drain(..) {
                let at = self.next_lexeme(cut.end..span.end);
                let next = Way { at, last: Some(taken.len()), ..way.after(&cut) };
                match ways.iter_mut().find(|it| (it.at, it.stage) == (next.at, next.stage)) {
                    Some(known) if known.cost <= next.cost => continue,
                    Some(known) => *known = next,
                    None => ways.push(next),
                }
                taken.push((way.last, way.at, cut));
            }
        }
        let last = ways.iter().min_by_key(|way| way.final_cost()).and_then(|way| way.last);
        let best: Vec<usize> = std::iter::successors(last, |&last| taken[last].0).collect();
        let mut lexemes: Vec<Lexeme> = Vec::with_capacity(best.len());
        for &(_, start, cut) in best.iter().rev().map(|&index| &taken[index]) {
            if cut.sort != Sort::Filler {
                lexemes.push(self.lexeme(start..cut.end, cut, &lexemes));
            }
        }
        if lexemes.iter().any(|lexeme| lexeme.sort == Sort::Move(GameKind::Chess)) {
            turnover::join(self.page, &self.chess, span, &mut lexemes);
        }
        lexemes
    }

    /// Passes spaces, and signs that mean nothing.
    fn next_lexeme(&self, span: Span) -> usize {
        let bytes = &self.plain.as_bytes()[..span.end];
        let means_something = |&at: &usize| {
            bytes[at].is_ascii_alphanumeric()
                || lexeme::sign(&bytes[at..]).0.is_some()
                || chess::opens_with_unknown_sign(self.plain, at)
        };
        span.clone().find(means_something).unwrap_or(span.end)
    }

    fn lexeme(&mut self, span: Span, cut: Cut, before: &[Lexeme]) -> Lexeme {
        let Sort::Move(kind) = cut.sort else { return Lexeme::new(cut.sort, span) };
        let printed = &self.plain[span.clone()];
        let mut token = match before.iter().rev().find_map(|it| it.token.as_ref()) {
            Some(last) if cut.form == Form::Repeated => Token::new(&last.text, span),
            _ if kind == GameKind::Chess => Token::new(&self.chess.take(printed), span),
            _ => Token::new(printed, span),
        };
        token.confidence = self.page.confidence(&token.span);
        token.damaged = matches!(cut.form, Form::Spoilt | Form::Debris);
        token.may_be_debris = cut.form == Form::Debris;
        Lexeme::of_move(kind, token)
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

    /// Every lexeme that may come next on a way.
    fn cuts(&mut self, way: &Way, block: &Span, cuts: &mut Vec<Cut>) {
        let (span, before) = (way.at..block.end, &self.plain[block.start..way.at]);
        let rest = &self.plain[span.clone()];
        let looks_for = |kind| self.only.is_none_or(|only| only == kind);
        let (chess, draughts) = (looks_for(GameKind::Chess), looks_for(GameKind::Draughts));
        if let Some(length) = score(rest).or_else(|| board(rest)) {
            return cuts.push(Cut::new(Sort::Word, way.at + length, 0));
        }
        let length =
            rest.bytes().take_while(|&it| it.is_ascii_alphanumeric() || it == b'\'').count();
        let word = &rest[..length];
        if is_list_label(before, word, &rest[length..]) {
            return cuts.push(Cut::new(Sort::Mark, way.at + length + 1, 0));
        }
        if self.is_filler(way, before, word, span.clone()) {
            return cuts.push(Cut::new(Sort::Filler, way.at + length, 0));
        }
        if chess {
            let mut sound = self.chess.ends(span.clone());
            sound.extend(
                self.chess.capture_by_files(span.clone()).filter(|_| way.stage != Stage::Prose),
            );
            cuts.extend(
                sound.iter().map(|&(end, cost)| Cut::new(Sort::Move(GameKind::Chess), end, cost)),
            );
            spoilt::cuts(&mut self.chess, way, before, span.clone(), cuts);
        }
        if draughts {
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
                if !chess || rest[..length].contains(['-', 'x']) || self.chess.ends(next).is_empty()
                {
                    cuts.push(Cut::new(Sort::Move(GameKind::Draughts), way.at + length, cost));
                }
            }
        }
        if word.is_empty() {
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
            return cuts.push(Cut::new(sort.unwrap_or(Sort::Junk), way.at + length, cost));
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
        let is_ordinal = word.trim_start_matches(|c: char| c.is_ascii_digit());
        let (sort, cost) = match length {
            2 if opens_sentence(rest) => (Sort::Word, WORD),
            _ if lexeme::is_word(word) || ORDINALS.contains(&is_ordinal) && length > 1 => {
                (Sort::Word, WORD)
            }
            4.. if is_ordinal.is_empty() => (Sort::Word, WORD),
            1 => (Sort::Junk, LONE_LETTER + if is_ordinal.is_empty() { JUNK } else { 0 }),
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
        cuts.push(Cut::new(sort, way.at + length, cost));
    }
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

/// Whether a word is the `b)` or `b2)` of a list, and not the last move within some brackets.
fn is_list_label(before: &str, word: &str, after: &str) -> bool {
    let opens_item = || {
        before.is_empty()
            || before.ends_with([' ', '\n']) && before.trim_end().ends_with(['.', ':', ';'])
    };
    after.starts_with(')')
        && match word.as_bytes() {
            [b'a'..=b'z'] => {
                opens_item()
                    || after[1..].trim_start().starts_with(|c: char| c.is_ascii_digit())
                    || before.ends_with('\n')
                    || before.ends_with(", ")
            }
            [b'a'..=b'h' | b'A'..=b'H', figures @ ..] if figures.iter().all(u8::is_ascii_digit) => {
                opens_item()
                    && !before
                        .trim_end_matches(['.', ' ', '\n'])
                        .ends_with(|c: char| c.is_ascii_digit())
                    || before.is_empty()
            }
            _ => false,
        }
}

/// The length of the words that give Black the same move as White.
fn the_same(text: &str) -> Option<usize> {
    let rest = ["The ", "the "].iter().find_map(|it| text.strip_prefix(it)).unwrap_or(text);
    let (word, after) = rest.split_at(rest.bytes().take_while(u8::is_ascii_alphabetic).count());
    let is_alone = !after.strip_prefix(' ').is_some_and(|it| it.starts_with(char::is_alphabetic));
    (is_alone && Senses::of(word).has(Sense::Same)).then_some(text.len() - after.len())
}
