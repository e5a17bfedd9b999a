//! The author's words, as comments on the moves that they follow or are marked on.

use fireside_game::NodeId;

use super::context::Context;
use super::entry::Entry;
use crate::layout::Part;
use crate::moves::Printed;
use crate::page::Span;

/// A paragraph that this game shares with the next is cut at `next_game`, where that begins.
pub(super) fn add<R: Printed>(entry: &mut Entry<R>, next_game: usize, context: &Context) {
    let (first, last) = entry.items;
    let closing = (last + 1..context.items.len())
        .take(4)
        .find(|&item| !matches!(context.items[item].part, Part::Moves(_) | Part::Picture));
    let last = closing
        .filter(|&item| {
            context.paragraph_of(last).is_none() && context.setups_in(item..item + 1).is_empty()
        })
        .unwrap_or(last);
    let main = entry.printed[..entry.main_length].to_vec();
    let last_move = main.iter().map(|(_, span)| span.end).max().unwrap_or(0);
    for item in &context.items[context.paragraph_of(first).unwrap_or(first)..=last] {
        if matches!(item.part, Part::Paragraph(None)) {
            let is_shared =
                item.span.start < last_move && (last_move..item.span.end).contains(&next_game);
            let words = item.span.start..if is_shared { next_game } else { item.span.end };
            between_moves(&words, &main)
                .for_each(|(node, span)| comment(entry, node, &span, context));
        }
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

/// Gives each mark the first note with its label that follows it.
fn footnotes<R: Printed>(entry: &mut Entry<R>, context: &Context) {
    const MOST_ITEMS: usize = 400;
    let marks: Vec<(String, NodeId, usize)> = entry
        .marks
        .iter()
        .filter(|mark| !mark.is_unsure)
        .map(|mark| (mark.label.clone(), mark.node, mark.at))
        .collect();
    for (label, node, at) in marks {
        let after = context.items.partition_point(|item| item.span.start <= at);
        let mut notes = context.items[after..].iter().take(MOST_ITEMS);
        if let Some(note) =
            notes.find(|item| matches!(&item.part, Part::Paragraph(Some(known)) if *known == label))
        {
            comment(entry, node, &note.span, context);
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
