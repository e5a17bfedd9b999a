//! The author's words, as comments on the moves that they follow or are marked on.

use fireside_game::NodeId;

use super::entry::{Entry, Mark};
use crate::context::Context;
use crate::moves::Printed;
use crate::outline::{Heading, Paragraph, Part};
use crate::page::Span;

/// A paragraph that this game shares with the next is cut at `next_game`, where that begins.
pub(super) fn add<R: Printed>(entry: &mut Entry<R>, next_game: usize, context: &Context) {
    let ((first, last), paragraphs) = (entry.paragraphs, context.paragraphs);
    let closing = (last + 1..paragraphs.len())
        .take(4)
        .find(|&at| !matches!(paragraphs[at].part, Part::Rows | Part::Picture));
    let is_own = |&at: &usize| {
        paragraphs[last].is_rows() && context.setups_in(paragraphs[at].span.clone()).is_empty()
    };
    let main = entry.printed[..entry.main_length].to_vec();
    let last_move = main.iter().map(|(_, span)| span.end).max().unwrap_or(0);
    let is_prose = |it: &&Paragraph| matches!(it.part, Part::Prose) && it.label.is_none();
    for Paragraph { span, .. } in
        paragraphs[first..=closing.filter(is_own).unwrap_or(last)].iter().filter(is_prose)
    {
        let is_shared = span.start < last_move && (last_move..span.end).contains(&next_game);
        let words = span.start..if is_shared { next_game } else { span.end };
        between_moves(&words, &main).for_each(|(node, span)| comment(entry, node, &span, context));
    }
    footnotes(entry, context);
}

/// The stretches of a paragraph that follow a move of the main line, each with that move.
fn between_moves<'a>(
    paragraph: &'a Span,
    main: &'a [(NodeId, Span)],
) -> impl Iterator<Item = (NodeId, Span)> + 'a {
    let above = main
        .iter()
        .enumerate()
        .filter(|(_, (_, span))| span.start < paragraph.start)
        .max_by_key(|(_, (_, span))| span.start);
    let inside = main.iter().enumerate().filter(|(_, (_, span))| paragraph.contains(&span.start));
    above.into_iter().chain(inside).map(|(index, (node, span))| {
        let next =
            main.get(index + 1).map(|(_, next)| next.start).filter(|next| paragraph.contains(next));
        let start = span.end.clamp(paragraph.start, paragraph.end);
        (*node, start..next.unwrap_or(paragraph.end).max(start))
    })
}

/// Gives each mark the first note with its label that follows it. Numbered notes may be gathered at
/// the end of a book, but a letter is used again under every heading.
fn footnotes<R: Printed>(entry: &mut Entry<R>, context: &Context) {
    const MOST_PARAGRAPHS: usize = 400;
    for Mark { label, node, at } in std::mem::take(&mut entry.marks) {
        let after = context.paragraphs.partition_point(|paragraph| paragraph.span.start <= at);
        let is_near = |&at: &usize| {
            label.parse::<u32>().is_ok()
                || context.heading(entry.paragraphs.1.max(after - 1), at) < Some(Heading::Capitals)
                || context.text(at).starts_with('[')
        };
        let mut notes = (after..context.paragraphs.len()).take(MOST_PARAGRAPHS);
        if let Some(note) =
            notes.find(|&at| context.paragraphs[at].label.as_ref() == Some(&label)).filter(is_near)
        {
            let note = &context.paragraphs[note];
            comment(entry, node, &(note.body..note.span.end), context);
        }
    }
}

fn comment<R: Printed>(entry: &mut Entry<R>, node: NodeId, span: &Span, context: &Context) {
    let text = context.page.quote(span);
    let mut text = text.trim_start_matches([' ', ',', ';', '.', ':', ')']);
    if !text.contains('[') {
        text = text.trim_end_matches(']');
    }
    // What stands between two moves in prose ends with the number of the second.
    let before_number =
        text.trim_end_matches(['.', ' ']).trim_end_matches(|c: char| c.is_ascii_digit());
    if context.page.plain()[span.end..].starts_with(|c: char| c.is_ascii_alphanumeric()) {
        text = before_number.trim_end_matches([' ', ',', ';']);
    }
    if text.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 3) {
        entry.tree.notes_mut(node).after.push(text.into());
    }
}
