//! The book around a passage.

use std::collections::HashMap;
use std::ops::Range;

use fireside_tables::Tables;

use crate::Options;
use crate::layout::{Item, Layout, Part, supposes};
use crate::moves::{Effort, Habits, Printed, Search, Start};
use crate::page::Page;
use crate::start::{Setup, Stipulation};

/// No title, caption or stipulation is longer.
pub(super) const BRIEF: usize = 260;

pub(super) struct Context<'a> {
    pub page: &'a Page<'a>,
    pub items: &'a [Item],
    pub setups: &'a [Setup],
    /// The FENs that the user supplies, by the offset of their first move.
    pub positions: &'a HashMap<usize, String>,
    pub options: &'a Options,
    pub tables: &'a Tables,
    habits: Habits,
    /// For each item, how many headings and how many pictures there are up to it.
    counts: Vec<(usize, usize)>,
    /// The setups that bear each number.
    numbered: HashMap<u32, Vec<usize>>,
}

impl<'a> Context<'a> {
    pub fn new(
        page: &'a Page<'a>,
        layout: &'a Layout,
        setups: &'a [Setup],
        positions: &'a HashMap<usize, String>,
        options: &'a Options,
        tables: &'a Tables,
    ) -> Self {
        let counts = layout.items.iter().scan((0, 0), |(headings, pictures), item| {
            let opening = page.plain()[item.span.clone()]
                .trim_start()
                .get(..3)
                .unwrap_or_default()
                .to_ascii_lowercase();
            // The caption of a diagram in the middle of a game begins nothing new.
            *headings += usize::from(
                matches!(item.part, Part::Heading) && opening != "dia" && opening != "fig",
            );
            *pictures += usize::from(matches!(item.part, Part::Picture));
            Some((*headings, *pictures))
        });
        let mut numbered: HashMap<u32, Vec<usize>> = HashMap::new();
        for (index, setup) in setups.iter().enumerate() {
            setup
                .number
                .into_iter()
                .for_each(|number| numbered.entry(number).or_default().push(index));
        }
        let (items, habits) = (&layout.items, layout.habits);
        Context {
            page,
            items,
            setups,
            positions,
            options,
            tables,
            habits,
            counts: counts.collect(),
            numbered,
        }
    }

    pub fn search<R: Printed>(&self, starts: Vec<Start<R>>, effort: Effort) -> Search<R> {
        Search::new(starts, effort, self.habits)
    }

    pub fn text(&self, item: usize) -> &'a str {
        &self.page.plain()[self.items[item].span.clone()]
    }

    /// Whether a heading comes after one item and before another.
    pub fn has_heading(&self, after: usize, before: usize) -> bool {
        self.counts[after].0 != self.counts[before].0
    }

    pub fn has_picture(&self, after: usize, before: usize) -> bool {
        self.counts[after].1 != self.counts[before].1
    }

    /// The setups that begin in some items.
    pub fn setups_in(&self, items: Range<usize>) -> Range<usize> {
        let before = |item: usize| self.setups.partition_point(|setup| setup.items.0 < item);
        before(items.start)..before(items.end.max(items.start))
    }

    pub fn setups_numbered(&self, number: u32) -> &[usize] {
        self.numbered.get(&number).map_or(&[], Vec::as_slice)
    }

    fn is_table(&self, item: usize) -> bool {
        matches!(self.items[item].part, Part::Moves(_)) && self.paragraph_of(item).is_none()
    }

    /// The paragraph in which a passage runs on, if it is not a table.
    pub fn paragraph_of(&self, item: usize) -> Option<usize> {
        let start = self.items[item].span.start;
        let holder = self.items[..item].partition_point(|earlier| earlier.span.start <= start);
        let holder = (0..holder)
            .rev()
            .take(500)
            .find(|&at| !matches!(self.items[at].part, Part::Moves(_)))?;
        (self.items[holder].span.end > start).then_some(holder)
    }

    /// The words that lead up to the moves at `offset` in an item, the nearest last: as far back as
    /// the table before, or the first of the headings over them.
    pub fn lead(&self, item: usize, offset: usize) -> Vec<(usize, &'a str)> {
        const MOST_ITEMS: usize = 9;
        let mut lead = Vec::new();
        let mut under_heading = false;
        for at in (item.saturating_sub(MOST_ITEMS)..item).rev() {
            let Item { span, part } = &self.items[at];
            let is_heading = matches!(part, Part::Heading);
            if self.is_table(at) || under_heading && !is_heading {
                break;
            }
            under_heading |= is_heading && self.has_heading(at.saturating_sub(1), at);
            if !matches!(part, Part::Moves(_) | Part::Diagram(_)) {
                let (start, end) = (span.start, span.end.min(offset.max(span.start)));
                lead.push((at, &self.page.plain()[start.max(end.saturating_sub(8 * BRIEF))..end]));
            }
        }
        lead.reverse();
        lead
    }

    /// Whether the words just above a table offer it as what might have been played.
    pub fn is_supposed(&self, item: usize) -> bool {
        self.lead(item, self.items[item].span.start).last().is_some_and(|(_, text)| supposes(text))
    }

    /// What is stipulated in and after a setup's own items, or else just before them.
    pub fn stipulations(&self, setup: usize) -> Vec<Stipulation> {
        const NEAR: usize = 4;
        let (first, last) = self.setups[setup].items;
        let next = self.setups[setup..]
            .iter()
            .map(|next| next.items.0)
            .find(|&next| next > last && self.items[next].span != self.items[first].span);
        let is_brief = |&item: &usize| {
            self.items[item].span.len() <= BRIEF && !matches!(self.items[item].part, Part::Moves(_))
                || matches!(self.items[item].part, Part::Diagram(_))
        };
        let after = (last + 1..next.unwrap_or(self.items.len())).take(NEAR).take_while(is_brief);
        let all = |items: Vec<usize>| {
            items.into_iter().flat_map(|item| Stipulation::all(self.text(item))).collect::<Vec<_>>()
        };
        let own = all((first..=last)
            .filter(is_brief)
            .chain(after.take_while(|&item| !self.opens_problem(item)))
            .collect());
        let before = (0..first).rev().take(NEAR - 1).take_while(is_brief);
        let since_last = setup.checked_sub(1).map_or(0, |setup| self.setups[setup].items.1 + 1);
        if own.iter().any(|it| it.turn.is_some() || it.claim.is_some()) {
            own
        } else {
            all(before.filter(|&item| item >= since_last).collect())
        }
    }

    fn opens_problem(&self, item: usize) -> bool {
        self.has_heading(item - 1, item) && Stipulation::all(self.text(item)).is_empty()
    }
}
