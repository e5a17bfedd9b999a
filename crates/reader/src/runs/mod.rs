//! Every run of lexemes that could be moves, in every order in which it may be meant.
//!
//! Nothing here consults a board, and so nothing is chosen: a [`Passage`] hands on all its rivals.

mod cut;
mod ending;
mod lines;
mod orders;
mod run;
mod table;

use fireside_game::GameKind;

use self::cut::Cutter;
pub(crate) use self::ending::Ending;
use self::lines::Stretch;
pub(crate) use self::run::{Link, Run, Setting};
use self::table::{Columns, Table};
use crate::outline::{Heading, Paragraph, Part};
use crate::page::Page;
use crate::scan::Sort;

/// How many paragraphs may be the parts of one table.
const MOST_PARTS: usize = 200;

/// A way through a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Way {
    Across,
    /// The same without a third column, which has alternatives.
    Narrowed,
    /// Down each column in turn.
    Down,
    /// Each column is a line of its own.
    Columns,
    /// Two columns at a time: blocks side by side.
    Blocks,
    /// Two rows at a time: a row for each side.
    Tiers,
    ByNumbers,
    /// Down the columns of a table that has been run into one line.
    Unfolded,
}

/// Some runs, as one way of reading gives them.
#[derive(Clone, Debug)]
pub(crate) struct Order {
    pub way: Way,
    pub runs: Vec<Run>,
    /// How many passages it accounts for: a table may go on past a blank line.
    pub passages: usize,
}

impl Order {
    /// How many of its numbers are out of order.
    pub fn misnumbered(&self) -> usize {
        self.runs.iter().map(|run| run.misnumbered).sum()
    }

    /// How often its numbers break it, or should.
    pub fn breaks(&self) -> usize {
        self.runs.len() + self.misnumbered()
    }
}

/// A table, or one run in prose, in its rival orders. The first is as it is printed.
pub(crate) struct Passage(pub Vec<Order>);

/// The passages of one game, in order. The user has begun a game at each of the `starts`.
pub(crate) fn passages(
    page: &Page,
    paragraphs: &[Paragraph],
    kind: GameKind,
    starts: &[usize],
) -> Vec<Passage> {
    let has_moves =
        |paragraph: &Paragraph| paragraph.lexemes.iter().any(|it| it.sort == Sort::Move(kind));
    let (mut passages, mut group_end) = (Vec::new(), 0);
    for (index, paragraph) in paragraphs.iter().enumerate().filter(|(_, it)| has_moves(it)) {
        let cutter = Cutter { page, paragraphs, index, last: index, kind, starts };
        let mut passage = Passage(Vec::new());
        if paragraph.is_rows() {
            passage.add_table(cutter, &[paragraph]);
            // Little may stand between the parts of a table.
            let is_within = |it: &&Paragraph| {
                it.is_rows()
                    || matches!(it.heading(), Some(Heading::Sides | Heading::Figure))
                    || matches!(it.part, Part::Picture)
                    || it.is_page_head(page)
                    || matches!(it.part, Part::Prose) && !it.lexemes.is_empty() && !has_moves(it)
            };
            let near = paragraphs[index..].iter().take(MOST_PARTS).take_while(is_within);
            let parts: Vec<&Paragraph> = near.filter(|it| it.is_rows() && has_moves(it)).collect();
            let opens_group = paragraph.span.start >= group_end;
            group_end = if opens_group { parts[parts.len() - 1].span.end } else { group_end };
            parts.get(..2).into_iter().for_each(|pair| passage.add_table(cutter, pair));
            if opens_group && parts.len() > 2 {
                passage.add_table(cutter, &parts);
            }
            passages.push(passage);
            continue;
        }
        let flowing: Stretch = paragraph.lexemes.iter().collect();
        let (runs, first) = (cutter.runs(std::slice::from_ref(&flowing)), passages.len());
        for run in runs {
            let mut passage =
                Passage(vec![Order { way: Way::Across, runs: vec![run], passages: 1 }]);
            passage.add_unfoldings(page);
            passages.push(passage);
        }
        // Two tables side by side may have been run into one paragraph.
        let count = passages.len() - first;
        if count > 2
            && let Some(sorted) = Table::new(page, &[flowing], kind).by_numbers()
        {
            let runs = cutter.runs(&[sorted]);
            passages[first].add(Way::ByNumbers, runs, count);
        }
    }
    passages
}

impl Passage {
    /// Adds an order, unless it is one that is known.
    fn add(&mut self, way: Way, runs: Vec<Run>, passages: usize) {
        let places = |runs: &[Run]| -> Vec<Vec<_>> {
            runs.iter()
                .map(|run| run.tokens.iter().map(|it| (it.span.start, it.ply)).collect())
                .collect()
        };
        let own = places(&runs);
        if self.0.is_empty()
            || !runs.is_empty() && self.0.iter().all(|known| places(&known.runs) != own)
        {
            self.0.push(Order { way, runs, passages });
        }
    }

    fn add_table<'a>(&mut self, cutter: Cutter, parts: &[&'a Paragraph]) {
        let (page, kind, end) = (cutter.page, cutter.kind, parts[parts.len() - 1].span.start);
        let cutter =
            Cutter { last: cutter.paragraphs.partition_point(|it| it.span.start < end), ..cutter };
        let lines = lines::of(page.plain(), parts.iter().flat_map(|part| &part.lexemes));
        let mut add =
            |way, stretches: Vec<Stretch>| self.add(way, cutter.runs(&stretches), parts.len());
        let table = || Table::new(page, &lines, kind);
        let (whole, notes) = (table(), table().notes(page.plain()));
        if parts.len() == 1 {
            add(Way::Across, vec![lines.concat()]);
        }
        if let Some(narrowed) = lines::first_two_columns(&lines).filter(|_| parts.len() == 1) {
            add(Way::Narrowed, vec![narrowed]);
        }
        let sorted = whole.by_numbers().or_else(|| whole.by_halves());
        sorted.into_iter().for_each(|sorted| add(Way::ByNumbers, vec![sorted]));

        let is_numbered =
            |line: &&Stretch| line.first().is_some_and(|first| first.number().is_some());
        let is_in_rows =
            kind == GameKind::Chess && 2 * lines.iter().filter(is_numbered).count() > lines.len();
        let is_narrow = |line: &Stretch| line.iter().filter(|it| it.is_move()).count() <= 2;
        let runs_on = |line: &&Stretch| {
            let is_tight = || page.cells(&page.line(line[0].span.start)).nth(1).is_none();
            line.iter().filter(|it| it.sort == Sort::Comma).count() > 1
                || kind == GameKind::Chess
                    && is_tight()
                    && line.iter().any(|it| it.is_move())
                    && line.iter().filter(|it| it.number().is_some()).count() > 2
        };
        let is_parted = parts.len() > 1 && kind == GameKind::Chess && is_in_rows;
        if lines.len() == 1 {
            return self.add_unfoldings(page);
        } else if is_parted
            || kind == GameKind::Chess
                && lines.iter().all(is_narrow)
                && !lines.iter().any(|line| {
                    is_numbered(&line) && line.len() > 1 && line.iter().all(|it| !it.is_move())
                })
            || 2 * lines.iter().filter(runs_on).count() >= lines.len()
        {
            return;
        }
        for how in [Columns::ByPlace, Columns::ByCount] {
            let down = |tables: &[Table<'a>], width| {
                tables.iter().map(|it| it.down(how, width).concat()).collect()
            };
            let whole = std::slice::from_ref(&whole);
            add(Way::Down, down(whole, 1));
            add(Way::Down, down(&notes, 1));
            add(Way::Columns, whole[0].down(how, 1));
            add(Way::Blocks, down(whole, 2));
            let tiers = table().tiers(2);
            let tiered: Stretch = tiers.iter().flat_map(|it| it.down(how, 1).concat()).collect();
            let sorted = Table::new(page, std::slice::from_ref(&tiered), kind).by_numbers();
            add(Way::Tiers, vec![sorted.unwrap_or(tiered)]);
        }
    }

    /// Adds the orders of a long run of draughts that has neither commas nor numbers.
    fn add_unfoldings(&mut self, page: &Page) {
        const FEWEST: usize = 4;
        const MOST: usize = 200;
        let [run] = &self.0[0].runs[..] else { return };
        let (run, moves) = (run.clone(), run.tokens.len());
        let text = &page.plain()[run.start()..run.tokens[moves - 1].span.end];
        if run.kind == GameKind::Draughts && (FEWEST..MOST).contains(&moves) && !text.contains(',')
        {
            for order in orders::unfoldings(moves) {
                let tokens = order.into_iter().map(|index| run.tokens[index].clone()).collect();
                self.add(Way::Unfolded, vec![Run { tokens, ..run.clone() }], 1);
            }
        }
    }
}
