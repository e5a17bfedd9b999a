//! Faults of the page that a game is printed on.

use super::Doubt;
use crate::games::Maker;
use crate::games::entry::Entry;
use crate::moves::{Printed, Token};
use crate::page::Span;

impl<R: Printed> Entry<'_, R> {
    /// A page that cannot be read, in the game or just after it.
    pub(super) fn missing_page(&self, end: usize, maker: &Maker<R>) -> Option<Doubt> {
        let (context, last) = (maker.context, self.last_run());
        let mut gaps = context
            .page
            .document
            .gaps()
            .iter()
            .map(|gap| (gap, context.page.plain_offset(gap.offset)));
        let (gap, at) =
            gaps.find(|&(_, at)| (last.start()..end).contains(&at)).filter(|_| !self.is_over())?;
        let paragraph =
            context.paragraphs.partition_point(|it| it.span.start < at).saturating_sub(1);
        let span = last.last_token().span.clone();
        (!context.is_parted(last.paragraph, paragraph))
            .then(|| (span, format!("the game may go on in {}, which cannot be read", gap.name)))
    }

    /// Running moves with other text beside them, as on a page of two columns.
    pub(super) fn column_beside(&self, maker: &Maker<R>) -> Option<Doubt> {
        const GUTTER: usize = 4;
        const LONGEST_LINE: usize = 200;
        let page = maker.context.page;
        let is_faced = |moves: &&[Token; 4]| {
            let (start, end) = (moves[0].span.start, moves[3].span.end);
            let line = Some(page.line(start)).filter(|it| it.len() <= LONGEST_LINE);
            let cells: Vec<Span> = line.iter().flat_map(|line| page.cells(line)).collect();
            matches!(&cells[..], [left, right]
                if page.across(right.start) > page.across(left.end - 1) + GUTTER
                    && left.len().min(right.len()) > 3 * GUTTER
                    && cells.iter().any(|cell| cell.contains(&start) && cell.contains(&(end - 1))))
        };
        let moves = self
            .runs
            .iter()
            .filter(|run| run.caption.is_none() && run.ply.is_some())
            .flat_map(|run| run.tokens.array_windows())
            .find(is_faced)?;
        let message = "the page seems to have two columns, so moves may be out of their order";
        Some((moves[0].span.clone(), message.into()))
    }
}
