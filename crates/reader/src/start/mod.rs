//! Where play begins, when that is not the usual start: lists of men, diagrams and odds.

mod chess_list;
mod draughts_list;
mod grid;
mod lead;
mod stipulation;
mod symbols;

use fireside_game::{GameKind, Placed, Side};

pub(crate) use self::grid::{Grid, grids};
pub(crate) use self::lead::{Borrowing, Handicap};
pub(crate) use self::stipulation::Stipulation;
use crate::layout::{Item, Part, names_sides, references};
use crate::moves::Cost;
use crate::page::Span;

/// A position that the book sets out. Whose turn it is, the moves will tell.
#[derive(Debug)]
pub(crate) struct Setup {
    pub kind: GameKind,
    /// The first and the last of the items that hold it.
    pub items: (usize, usize),
    pub span: Span,
    /// The ways to understand it, the likeliest first.
    pub views: Vec<(Vec<Placed>, Cost)>,
    /// Its number as a problem or figure.
    pub number: Option<u32>,
}

impl Setup {
    /// Whether its likeliest view has just these men.
    pub fn shows(&self, men: &[Placed]) -> bool {
        self.views.first().is_some_and(|(shown, _)| {
            shown.len() == men.len() && shown.iter().all(|man| men.contains(man))
        })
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
pub(crate) fn setups(items: &[Item], plain: &str) -> Vec<Setup> {
    let mut setups = symbols::diagrams(items);
    setups.extend(lists(items, plain, GameKind::Chess, chess_list::mentions));
    setups.extend(lists(items, plain, GameKind::Draughts, draughts_list::mentions));
    setups.sort_by_key(|setup| setup.span.start);
    for setup in &mut setups {
        setup.number = number(setup, items, plain);
    }
    setups
}

/// Joins mentions that stand near one another into positions with men of both sides.
fn lists(
    items: &[Item],
    plain: &str,
    kind: GameKind,
    find: fn(&str, Span) -> Vec<Mention>,
) -> Vec<Setup> {
    /// Captions of pictures may stray in between one side's men and the other's.
    const MOST_BYTES_BETWEEN: usize = 300;
    let mut groups: Vec<Vec<(usize, Side, Mention)>> = Vec::new();
    for (index, item) in items.iter().enumerate() {
        let is_words = matches!(
            item.part,
            Part::Paragraph(_) | Part::Heading | Part::Picture | Part::ColumnHeads
        );
        let heads = index.checked_sub(1).map(|index| &items[index]).filter(|above| {
            names_sides(&plain[above.span.clone()])
                && matches!(item.part, Part::Paragraph(_) | Part::Heading)
        });
        let span = heads.map_or(item.span.start, |heads| heads.span.start)..item.span.end;
        let is_next = |mention: &Mention| mention.span.end > item.span.start;
        for mention in
            if is_words { find(plain, span) } else { Vec::new() }.into_iter().filter(is_next)
        {
            let group = groups.last().filter(|group| {
                mention.span.start.saturating_sub(group[group.len() - 1].2.span.end)
                    <= MOST_BYTES_BETWEEN
            });
            let last_side = group.map(|group| group[group.len() - 1].1);
            let Some(side) = mention.side.or(last_side) else { continue };
            let is_new = |group: &Vec<(usize, Side, Mention)>| {
                {
                    // Once both sides have men, only a paragraph that opens with a list adds to them.
                    let is_whole = group.iter().any(|known| known.1 != group[0].1);
                    let in_passing = group[group.len() - 1].0 != index
                        && !plain[item.span.start..mention.span.start.max(item.span.start)]
                            .trim()
                            .is_empty();
                    is_whole && in_passing
                        || last_side != Some(side) && group.iter().any(|known| known.1 == side)
                }
            };
            if group.is_none_or(is_new) {
                groups.push(Vec::new());
            }
            groups.last_mut().expect("there is one now").push((index, side, mention));
        }
    }
    groups.iter().filter_map(|group| join(group, kind)).collect()
}

fn join(group: &[(usize, Side, Mention)], kind: GameKind) -> Option<Setup> {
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
    let items = (group.first()?.0, group.last()?.0);
    let has_both = Side::BOTH.iter().all(|&side| men.iter().any(|man| man.side == side));
    has_both.then(|| Setup { kind, items, span, views: vec![(men, 0)], number: None })
}

/// The number in the position's own paragraphs, or else in a caption beside it.
fn number(setup: &Setup, items: &[Item], plain: &str) -> Option<u32> {
    const LONGEST_CAPTION: usize = 120;
    let (first, last) = setup.items;
    let is_caption = |index: &usize| {
        items.get(*index).is_some_and(|item| {
            item.span.len() <= LONGEST_CAPTION || matches!(item.part, Part::Diagram(_))
        })
    };
    let in_item = |index: usize| {
        let is_words = !matches!(items[index].part, Part::Diagram(_) | Part::Moves(_));
        is_words
            .then(|| references(&plain[items[index].span.clone()]))
            .filter(|numbers| !numbers.is_empty())
    };
    // Diagrams side by side share a caption, with a number for each.
    let beside =
        items[..first].iter().rev().take_while(|item| item.span == items[first].span).count();
    let pick = |numbers: Vec<u32>| numbers.get(beside).copied();
    let is_figure = |index: &usize| {
        ["diag", "fig"].iter().any(|word| {
            plain[items[*index].span.clone()].trim_start().to_ascii_lowercase().starts_with(word)
        })
    };
    let after = || (last + 1..last + 4).take_while(is_caption);
    (first..=last)
        .find_map(in_item)
        .or_else(|| after().filter(is_figure).find_map(in_item))
        .or_else(|| (first.saturating_sub(4)..first).rev().take_while(is_caption).find_map(in_item))
        .or_else(|| after().find_map(in_item))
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
