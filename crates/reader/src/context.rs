//! The book around a run: its headings, its positions, and the words that lead up to it.

use std::collections::HashMap;
use std::ops::Range;

use fireside_game::words;

use crate::outline::{Heading, Paragraph, Part};
use crate::page::{Page, Span};
use crate::start::{Setup, Stipulation};

/// No title, caption or stipulation is longer.
pub(crate) const BRIEF: usize = 260;

/// From the surest to the least.
const HEADINGS: [Heading; 6] = [
    Heading::Numbered,
    Heading::Players,
    Heading::Declared,
    Heading::Title,
    Heading::Capitals,
    Heading::Sides,
];

pub(crate) struct Context<'a> {
    pub page: &'a Page<'a>,
    pub paragraphs: &'a [Paragraph],
    pub setups: Vec<Setup>,
    /// What is stipulated for each setup.
    pub stipulations: Vec<Vec<Stipulation>>,
    /// The paragraphs that are each of the `HEADINGS`, and those that are pictures.
    headings: [Vec<usize>; HEADINGS.len()],
    pictures: Vec<usize>,
    /// The setups that bear each number.
    numbered: HashMap<u32, Vec<usize>>,
}

impl<'a> Context<'a> {
    pub fn new(page: &'a Page<'a>, paragraphs: &'a [Paragraph], setups: Vec<Setup>) -> Self {
        let those = |test: &dyn Fn(&Paragraph) -> bool| {
            (0..paragraphs.len()).filter(|&at| test(&paragraphs[at])).collect()
        };
        let mut context = Context {
            page,
            paragraphs,
            setups,
            stipulations: Vec::new(),
            headings: HEADINGS.map(|heading| those(&|it| it.heading() == Some(heading))),
            pictures: those(&|it| matches!(it.part, Part::Picture)),
            numbered: HashMap::new(),
        };
        for (index, number) in
            context.setups.iter().enumerate().filter_map(|(at, it)| Some((at, it.number?)))
        {
            context.numbered.entry(number).or_default().push(index);
        }
        context.stipulations =
            (0..context.setups.len()).map(|setup| context.stipulated(setup)).collect();
        context
    }

    pub fn text(&self, paragraph: usize) -> &'a str {
        &self.page.plain()[self.paragraphs[paragraph].span.clone()]
    }

    /// The surest heading after one paragraph, up to another.
    pub fn heading(&self, after: usize, last: usize) -> Option<Heading> {
        HEADINGS
            .into_iter()
            .zip(&self.headings)
            .find(|(_, all)| has_any(all, after, last))
            .map(|(heading, _)| heading)
    }

    /// The nearest heading over a paragraph, and the nearest that is more than a number or players.
    pub fn titles_over(&self, paragraph: usize) -> impl Iterator<Item = usize> {
        let nearest = |surest: Heading| {
            let kinds = Heading::Capitals..=surest;
            let titles =
                HEADINGS.iter().zip(&self.headings).filter(|(kind, _)| kinds.contains(*kind));
            titles
                .filter_map(|(_, all)| all[..all.partition_point(|&at| at <= paragraph)].last())
                .max()
                .copied()
        };
        [Heading::Numbered, Heading::Declared].map(nearest).into_iter().flatten()
    }

    /// The nearest heading over a paragraph, in the author's words.
    pub fn heading_over(&self, paragraph: usize) -> Option<String> {
        let nearest = self.titles_over(paragraph).next()?;
        let text = self.first_words(self.paragraphs[nearest].span.start);
        // A heading may run on into its paragraph, as in "EXAMPLE 1.--The ending".
        let title = [".--", ".—"].into_iter().find_map(|dash| Some(text.split_once(dash)?.0));
        Some(title.unwrap_or(&text).trim_end_matches('.').into())
    }

    /// A few of the author's words from `offset` on, by which to know the passage.
    pub fn first_words(&self, offset: usize) -> String {
        const ENOUGH: usize = 36;
        let paragraph =
            self.paragraphs.get(self.paragraphs.partition_point(|it| it.span.end <= offset));
        let end = paragraph.map_or(offset, |it| it.span.end.min(offset + BRIEF));
        let text = self.page.quote(&(offset..self.page.plain().floor_char_boundary(end)));
        let cut = text.match_indices(' ').map(|(at, _)| at).find(|&at| at >= ENOUGH);
        words::excerpt(&cut.map_or(text.clone(), |at| format!("{} …", &text[..at])))
    }

    /// Whether a heading comes between that as a rule begins something new.
    pub fn is_parted(&self, after: usize, last: usize) -> bool {
        self.heading(after, last) >= Some(Heading::Declared)
    }

    pub fn has_picture(&self, after: usize, last: usize) -> bool {
        has_any(&self.pictures, after, last)
    }

    /// The setups that begin in some bytes.
    pub fn setups_in(&self, bytes: Span) -> Range<usize> {
        let before = |at: usize| self.setups.partition_point(|setup| setup.span.start < at);
        before(bytes.start)..before(bytes.end.max(bytes.start))
    }

    /// The setups from the byte `start` on, up to just below the paragraph `last`.
    pub fn setups_from(&self, start: usize, last: usize) -> &[Setup] {
        const PARAGRAPHS_BELOW: usize = 2;
        let end =
            self.paragraphs[(last + PARAGRAPHS_BELOW).min(self.paragraphs.len() - 1)].span.end;
        &self.setups[self.setups_in(start..end)]
    }

    pub fn setups_numbered(&self, number: u32) -> &[usize] {
        self.numbered.get(&number).map_or(&[], Vec::as_slice)
    }

    /// The words that lead up to the moves at `offset` in a paragraph, the nearest last: as far back
    /// as the table before, or the first of the headings over them.
    pub fn lead(&self, paragraph: usize, offset: usize) -> Vec<(usize, Span)> {
        const MOST_PARAGRAPHS: usize = 9;
        let (mut lead, mut under_heading) = (Vec::new(), false);
        for at in (paragraph.saturating_sub(MOST_PARAGRAPHS)..=paragraph).rev() {
            let this @ Paragraph { span, .. } = &self.paragraphs[at];
            let is_heading = this.heading() > Some(Heading::Sides);
            if at < paragraph && this.is_rows() || under_heading && !is_heading {
                break;
            }
            under_heading |= is_heading && this.heading() != Some(Heading::Players);
            let end = span.end.min(offset);
            if !matches!(this.part, Part::Diagram(_)) && end > span.start {
                lead.push((at, span.start.max(end.saturating_sub(8 * BRIEF))..end));
            }
        }
        lead.reverse();
        lead
    }

    /// What is stipulated in and after a setup's own paragraphs, or else just before them.
    fn stipulated(&self, index: usize) -> Vec<Stipulation> {
        const NEAR: usize = 4;
        let Setup { paragraphs: (first, last), span, .. } = &self.setups[index];
        let (first, last) = (*first, *last);
        let next = self.setups[index..].iter().find(|next| next.span.start >= span.end);
        let is_brief = |&at: &usize| {
            let paragraph = &self.paragraphs[at];
            paragraph.span.len() <= BRIEF && paragraph.is_words()
                || matches!(paragraph.part, Part::Diagram(_))
        };
        let all = |text: &str| Stipulation::all(text);
        let is_next_problem = |&at: &usize| {
            self.paragraphs[at].heading() > Some(Heading::Sides) && all(self.text(at)).is_empty()
        };
        let after =
            (last + 1..next.map_or(self.paragraphs.len(), |next| next.paragraphs.0)).take(NEAR);
        // A paragraph may hold several problems, and their solutions.
        let since =
            index.checked_sub(1).map_or(0, |before| self.setups[before].span.end).min(span.start);
        let start = self.paragraphs[first].span.start.max(span.start.saturating_sub(BRIEF / 2));
        let end = self.paragraphs[last]
            .span
            .end
            .min(span.end + BRIEF / 2)
            .min(next.map_or(usize::MAX, |it| it.span.start));
        let mut own = all(&self.page.plain()[if since > start { span.start } else { start }..end]);
        own.extend(
            after
                .take_while(|at| is_brief(at) && !is_next_problem(at))
                .flat_map(|at| all(self.text(at))),
        );
        if own.iter().any(|it| it.turn.is_some() || it.claim.is_some()) {
            return own;
        }
        let before = (0..first).rev().take(NEAR - 1).take_while(is_brief);
        before
            .filter(|&at| self.paragraphs[at].span.start >= since)
            .flat_map(|at| all(self.text(at)))
            .collect()
    }
}

fn has_any(paragraphs: &[usize], after: usize, last: usize) -> bool {
    paragraphs.get(paragraphs.partition_point(|&at| at <= after)).is_some_and(|&at| at <= last)
}
