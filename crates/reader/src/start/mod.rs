//! Where play begins, when that is not the usual start: lists of men, diagrams, pictures, FENs and odds.

mod borrowing;
mod chess_list;
mod draughts_list;
mod fen;
mod handicap;
mod pictures;
mod stipulation;
mod symbols;

use fireside_game::{Figure, GameKind, Placed, Rules, Side};

pub(crate) use self::borrowing::Borrowing;
pub(crate) use self::handicap::Handicap;
pub(crate) use self::pictures::diagrams;
pub(crate) use self::stipulation::Stipulation;
use crate::book::Diagram;
use crate::moves::{Cost, stands};
use crate::outline::{Paragraph, Part};
use crate::page::{Page, Span};
use crate::words::{names_sides, references};

/// A position that the book sets out. Whose turn it is, the moves will tell.
#[derive(Debug)]
pub(crate) struct Setup {
    pub kind: GameKind,
    /// The first and the last of the paragraphs that hold it.
    pub paragraphs: (usize, usize),
    pub span: Span,
    /// The ways to understand it, the likeliest first.
    pub views: Vec<(Vec<Placed>, Cost)>,
    /// Its number as a problem or figure.
    pub number: Option<u32>,
    /// The FEN that it is given as.
    pub fen: Option<String>,
    /// If a picture shows it, that board's place among the book's diagrams.
    pub diagram: Option<usize>,
}

impl Setup {
    fn new(
        kind: GameKind,
        paragraphs: (usize, usize),
        span: Span,
        views: Vec<(Vec<Placed>, Cost)>,
    ) -> Setup {
        Setup { kind, paragraphs, span, views, number: None, fen: None, diagram: None }
    }

    /// Whether it may show that position.
    pub fn shows<R: Rules>(&self, position: &R) -> bool {
        self.views.iter().any(|(men, _)| stands(men, position))
    }

    /// The men of its likeliest view.
    pub fn men(&self) -> &[Placed] {
        self.views.first().map_or(&[], |(men, _)| men)
    }
}

/// Some men of one side, as a sentence lists them.
#[derive(Debug)]
struct Mention {
    /// A list that names no side goes on from the one before.
    side: Option<Side>,
    span: Span,
    /// `None` if some man's square is not clear. Their side is not yet set.
    men: Option<Vec<Placed>>,
}

/// Every position of the book, in order.
pub(crate) fn setups(
    paragraphs: &[Paragraph],
    page: &Page,
    diagrams: &mut [Diagram],
) -> Vec<Setup> {
    let (plain, mut setups) = (page.plain(), symbols::diagrams(paragraphs));
    setups.extend(pictures::setups(diagrams, paragraphs, page));
    setups.extend(fen::setups(paragraphs, page));
    setups.extend(lists(paragraphs, page, GameKind::Chess, chess_list::mentions));
    setups.extend(lists(paragraphs, page, GameKind::Draughts, draughts_list::mentions));
    setups.sort_by_key(|setup| setup.span.start);
    for setup in &mut setups {
        let order = setup.diagram.map_or(0, |index| diagrams[index].order);
        setup.number = number(setup, order, paragraphs, plain);
    }
    pictures::merge_repeated(&mut setups, diagrams);
    setups
}

/// Joins mentions that stand near one another into positions with men of both sides.
fn lists(
    paragraphs: &[Paragraph],
    page: &Page,
    kind: GameKind,
    find: fn(&Page, Span) -> Vec<Mention>,
) -> Vec<Setup> {
    /// Captions of pictures may stray in between one side's men and the other's.
    const MOST_BYTES_BETWEEN: usize = 300;
    let plain = page.plain();
    let mut groups: Vec<Vec<(usize, Side, Mention)>> = Vec::new();
    let index_of = |at: usize| {
        paragraphs.partition_point(|paragraph| paragraph.span.start <= at).saturating_sub(1)
    };
    let (mut heads, is_diagram) =
        (None, |at: usize| matches!(paragraphs[index_of(at)].part, Part::Diagram(_)));
    for (block, _) in &page.blocks {
        let above = std::mem::replace(
            &mut heads,
            names_sides(&plain[block.clone()]).then_some(block.start),
        );
        let is_own =
            |mention: &Mention| mention.span.end > block.start && !is_diagram(mention.span.end - 1);
        for mention in
            find(page, above.unwrap_or(block.start)..block.end).into_iter().filter(is_own)
        {
            let index = index_of(mention.span.start.max(block.start));
            let paragraph = &paragraphs[index];
            let group = groups.last().filter(|group| {
                mention.span.start.saturating_sub(group[group.len() - 1].2.span.end)
                    <= MOST_BYTES_BETWEEN
            });
            let last_side = group.map(|group| group[group.len() - 1].1);
            let Some(side) = mention.side.or(last_side) else { continue };
            let is_new = |group: &Vec<(usize, Side, Mention)>| {
                // Once both sides have men, only a paragraph that opens with a list adds to them.
                let is_whole = group.iter().any(|known| known.1 != group[0].1);
                let in_passing = group[group.len() - 1].0 != index
                    && !plain[paragraph.span.start..mention.span.start.max(paragraph.span.start)]
                        .trim()
                        .is_empty();
                is_whole && in_passing
                    || last_side != Some(side) && group.iter().any(|known| known.1 == side)
            };
            if group.is_none_or(is_new) {
                groups.push(Vec::new());
            }
            groups.last_mut().expect("there is one now").push((index, side, mention));
        }
    }
    groups.iter().filter_map(|group| join(group, kind, index_of)).collect()
}

fn join(
    group: &[(usize, Side, Mention)],
    kind: GameKind,
    index_of: impl Fn(usize) -> usize,
) -> Option<Setup> {
    let mut men: Vec<Placed> = Vec::new();
    for (_, side, mention) in group {
        for man in mention.men.as_ref()? {
            men.iter()
                .all(|known| known.cell != man.cell)
                .then(|| men.push(Placed { side: *side, ..*man }))?;
        }
    }
    let span = group.iter().map(|(.., mention)| mention.span.start).min()?
        ..group.iter().map(|(.., mention)| mention.span.end).max()?;
    let paragraphs = (index_of(span.start), index_of(span.end - 1));
    let is_enough = |man: &&Placed| kind == GameKind::Draughts || man.figure == Figure::King;
    let has_both =
        Side::BOTH.iter().all(|&side| men.iter().filter(is_enough).any(|man| man.side == side));
    has_both.then(|| Setup::new(kind, paragraphs, span, vec![(men, 0)]))
}

/// The number in the position's own paragraphs, or else in a caption beside it. So many boards come
/// before it in its picture as its `order`.
fn number(setup: &Setup, order: usize, paragraphs: &[Paragraph], plain: &str) -> Option<u32> {
    const LONGEST_CAPTION: usize = 120;
    let (first, last) = setup.paragraphs;
    let is_caption = |index: &usize| {
        paragraphs.get(*index).is_some_and(|paragraph| {
            paragraph.span.len() <= LONGEST_CAPTION || matches!(paragraph.part, Part::Diagram(_))
        })
    };
    let in_paragraph = |index: usize| {
        let span = &paragraphs[index].span;
        // Of a paragraph that holds several problems, only the words before this one's men.
        let own = span
            .contains(&setup.span.start)
            .then(|| references(&plain[span.start..setup.span.start]).pop());
        paragraphs[index]
            .is_words()
            .then(|| own.flatten().map_or_else(|| references(&plain[span.clone()]), |it| vec![it]))
            .filter(|numbers| !numbers.is_empty())
    };
    // Diagrams side by side share a caption, with a number for each.
    let beside = paragraphs[..first]
        .iter()
        .rev()
        .take_while(|paragraph| paragraph.span == paragraphs[first].span)
        .count();
    let pick = |numbers: Vec<u32>| numbers.get(beside + order).copied();
    let is_figure = |index: &usize| {
        ["diag", "fig"].iter().any(|word| {
            plain[paragraphs[*index].span.clone()]
                .trim_start()
                .to_ascii_lowercase()
                .starts_with(word)
        })
    };
    let after = || (last + 1..last + 4).take_while(is_caption);
    (first..=last)
        .find_map(in_paragraph)
        .or_else(|| after().filter(is_figure).find_map(in_paragraph))
        .or_else(|| {
            (first.saturating_sub(4)..first).rev().take_while(is_caption).find_map(in_paragraph)
        })
        .or_else(|| after().find_map(in_paragraph))
        .and_then(pick)
}

/// The words, numbers and signs of `span`, each with its place.
fn words(plain: &str, span: Span) -> Vec<(&str, Span)> {
    let in_word = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'\'';
    let (mut words, mut at) = (Vec::new(), span.start);
    for word in plain.as_bytes()[span].chunk_by(|a, b| in_word(a) && in_word(b)) {
        if !word[0].is_ascii_whitespace() {
            words.push((&plain[at..at + word.len()], at..at + word.len()));
        }
        at += word.len();
    }
    words
}

/// Whether `text` names a side at all, which spares most paragraphs a closer look.
fn may_list_men(text: &str) -> bool {
    ["hite", "lack", "HITE", "LACK", "King", "Pawn", "Red"].iter().any(|word| text.contains(word))
}
