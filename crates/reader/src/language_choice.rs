//! Which languages a book may be in. The moves then decide among them.

use std::cmp::Reverse;
use std::rc::Rc;

use fireside_document::Document;
use fireside_game::GameKind;

use crate::book::{Book, Game, Status};
use crate::language::{Language, Senses};
use crate::page::Page;
use crate::scan::Scanner;
use crate::words::lower_words;

/// How many lines of moves are looked at, and as many others; and how many bytes of each.
const SAMPLE: usize = 120;
const LONGEST_LINE: usize = 160;
/// So many of a language's words leave no doubt of the prose.
const ENOUGH_WORDS: usize = 12;

/// What one language makes of a sample of the book.
struct Sampled {
    language: Language,
    /// In order of their text.
    moves: Vec<Rc<str>>,
    words: usize,
}

/// The languages in which the book has nearly the most moves. Of those that make the same moves of
/// it, only the one whose words it uses most.
pub(crate) fn languages(document: &Document) -> Vec<Language> {
    let sample = Document::plain(sample(document.text()));
    let mut all: Vec<Sampled> =
        Language::all().map(|language| Sampled::new(&sample, language)).collect();
    let most = all.iter().map(|it| it.moves.len()).max().unwrap_or(0);
    all.sort_by_key(|it| Reverse(it.words));
    // What passes for moves in another language may be a table of anything.
    let spoken = all
        .first()
        .filter(|it| it.words >= ENOUGH_WORDS && 2 * it.moves.len() >= most)
        .map(|it| it.language);
    all.retain(|it| 10 * (it.moves.len() + 1) >= 9 * most || Some(it.language) == spoken);
    let mut chosen: Vec<Sampled> = Vec::new();
    for next in all {
        // A few words of prose may pass for moves in one language and not in another.
        let is_rival = |known: &Sampled| {
            let others = next.moves.iter().filter(|it| known.moves.binary_search(it).is_err());
            let is_outspoken = known.words >= ENOUGH_WORDS + 2 * next.words
                && 4 * next.moves.len() <= 5 * known.moves.len() + 8;
            50 * others.count() > next.moves.len() && !is_outspoken
        };
        if chosen.iter().all(is_rival) {
            chosen.push(next);
        }
    }
    chosen.into_iter().map(|it| it.language).collect()
}

/// By this the readings of two languages are compared.
pub(crate) fn sound_moves(book: &Book) -> usize {
    const MOVES_TO_A_NOTE: usize = 3;
    let sound = |game: &Game| game.printed.len().saturating_sub(MOVES_TO_A_NOTE * game.notes.len());
    book.games.iter().filter(|game| game.status < Status::Broken).map(sound).sum()
}

impl Sampled {
    fn new(sample: &Document, language: Language) -> Sampled {
        let page = Page::new(sample, language);
        let mut scanner = Scanner::new(&page, Some(GameKind::Chess));
        let tokens =
            page.blocks.iter().flat_map(|(block, _)| scanner.scan(block)).filter_map(|it| it.token);
        let mut moves: Vec<Rc<str>> = tokens.filter(|it| !it.damaged).map(|it| it.text).collect();
        // `A5` is a square of some other game, and no move without its file.
        moves.retain(|text| !matches!(text.as_bytes(), [_, b'-', b'1'..=b'8']));
        moves.sort_unstable();
        let is_english = |word: &&String| {
            word.len() > 3 && !Senses::of(word).is_empty()
                || ["the", "and", "wins"].contains(&word.as_str())
        };
        let english = || 1 + lower_words(sample.text()).iter().filter(is_english).count();
        Sampled {
            language,
            moves,
            words: if language.is_english() { english() } else { page.translated },
        }
    }
}

/// The lines with most capitals beside a figure, and others from all over the book.
fn sample(text: &str) -> String {
    let lines: Vec<&str> =
        text.lines().filter(|line| !line.trim().is_empty()).flat_map(pieces).collect();
    let moves = |line: &str| {
        let is_move = |four: &&[u8]| {
            matches!(four[3], b'1'..=b'8') && four[..3].iter().any(u8::is_ascii_uppercase)
        };
        line.as_bytes().windows(4).filter(is_move).count().min(2)
    };
    let scattered = |at: usize| at.wrapping_mul(0x9e37_79b9) % 0x1_0001;
    let mut chosen: Vec<usize> = (0..lines.len()).collect();
    chosen.sort_by_cached_key(|&at| (Reverse(moves(lines[at])), scattered(at)));
    chosen.truncate(SAMPLE);
    chosen.extend((0..lines.len()).step_by(1 + lines.len() / SAMPLE));
    chosen.sort_unstable();
    chosen.dedup();
    chosen.into_iter().flat_map(|at| [lines[at], "\n"]).collect()
}

fn pieces(mut line: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let piece;
        (piece, line) = line.split_at(line.floor_char_boundary(LONGEST_LINE));
        Some(piece).filter(|piece| !piece.is_empty())
    })
}
