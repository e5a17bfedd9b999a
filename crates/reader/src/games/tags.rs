//! What the words around a game say of it: its title, players, place, date, opening and result.

use fireside_game::{GameKind, Outcome, Side};

use super::entry::{Description, Entry};
use super::phrases::{column_heads, opening, site_and_year, tidy};
use crate::book::Status;
use crate::context::{BRIEF, Context};
use crate::moves::Printed;
use crate::outline::Heading;
use crate::page::Span;
use crate::runs::Ending;
use crate::start::Stipulation;
use crate::words::{lower_words, players, references, side_named};

/// The brief paragraphs over a game, or the last words of them, the nearest last.
fn captions<R: Printed>(entry: &Entry<R>, context: &Context) -> Vec<(usize, Span)> {
    let mut lead = context.lead(entry.paragraphs.0, entry.first.start);
    lead.retain(|(_, span)| span.len() <= BRIEF);
    lead
}

/// The words from "White" and "Black" on, where those head the columns, and the side on the left.
fn heads<R: Printed>(entry: &Entry<R>, context: &Context) -> Option<(Span, Side)> {
    captions(entry, context).into_iter().rev().find_map(|(at, span)| {
        let text = context.page.plain()[span.clone()].to_ascii_lowercase();
        let is_heads = context.paragraphs[at].heading() == Some(Heading::Sides);
        let start = ["white. black.", "black. white."]
            .iter()
            .filter_map(|it| text.find(it))
            .min()
            .or(is_heads.then_some(0))?;
        Some((span.start + start..span.end, side_named(lower_words(&text[start..]).first()?)?))
    })
}

/// Whether the book lets "Black" move first at chess, as was once done.
pub(super) fn colours_are_changed<R: Printed>(entry: &Entry<R>, context: &Context) -> bool {
    R::KIND == GameKind::Chess
        && entry.setup.is_none()
        && entry.tree.start().position().turn() == Side::White
        && heads(entry, context).is_some_and(|(_, left)| left == Side::Black)
}

fn names<R: Printed>(entry: &Entry<R>, context: &Context) -> Option<[String; 2]> {
    let page = context.page;
    let named = captions(entry, context).into_iter().rev().find_map(|(_, span)| {
        let text = &page.plain()[span.clone()];
        let mut names = players(text)?
            .map(|name| tidy(&page.quote(&(span.start + name.start..span.start + name.end))));
        // Unless their sides are named, the first named moved first.
        let names_sides = lower_words(text).iter().any(|word| side_named(word).is_some());
        let is_turned = if names_sides {
            colours_are_changed(entry, context)
        } else {
            R::KIND == GameKind::Draughts
        };
        names.rotate_left(usize::from(is_turned));
        Some(names)
    });
    named.or_else(|| {
        let (span, left) = heads(entry, context)?;
        let cells = |line: Span| {
            page.cells(&line).map(|cell| page.quote(&cell)).collect::<Vec<_>>().join("  ")
        };
        let mut spans = page.lines(&span).collect::<Vec<_>>();
        // A scanner may set the other side's head over its own column of moves, further down.
        let others = (entry.paragraphs.0..entry.paragraphs.0 + 3)
            .filter_map(|at| context.paragraphs.get(at));
        let other = others
            .into_iter()
            .find(|it| it.heading() == Some(Heading::Sides) && it.span.start > span.end);
        let mut text = spans.drain(..).map(cells).collect::<Vec<_>>().join("\n");
        if let Some(other) =
            other.filter(|_| !text.contains('\n') && text.matches('(').count() == 1)
        {
            text += &page.quote(&other.span);
        }
        let mut names = column_heads(&text)?;
        names.rotate_left(usize::from(left == Side::Black && !colours_are_changed(entry, context)));
        Some(names)
    })
}

pub(super) fn describe<R: Printed>(entry: &Entry<R>, context: &Context) -> Description {
    let (page, captions) = (context.page, captions(entry, context));
    let is_heading =
        |(at, _): &&(usize, Span)| context.paragraphs[*at].heading() > Some(Heading::Sides);
    let headings: Vec<&Span> = captions.iter().filter(is_heading).map(|(_, span)| span).collect();
    let numbered =
        headings.iter().rposition(|&span| !references(&page.plain()[span.clone()]).is_empty());
    let is_title =
        |span: &Span| !page.plain()[span.clone()].to_ascii_lowercase().starts_with("white");
    let first = numbered.or_else(|| headings.iter().rposition(|span| is_title(span)));
    let own = headings.iter().skip(first.unwrap_or(0)).filter(|span| is_title(span));
    let caption =
        entry.runs.first().and_then(|run| run.caption.as_ref()).map(|span| page.quote(span));
    let number =
        entry.setup.and_then(|setup| context.setups[setup].number).map(|it| format!("No. {it}"));
    let title = caption
        .clone()
        .or(number)
        .unwrap_or_else(|| own.map(|span| page.quote(span)).collect::<Vec<_>>().join(" "));
    let title =
        Some(tidy(title.split("White:").next().unwrap_or_default())).filter(|it| !it.is_empty());
    let texts: Vec<String> = captions.iter().rev().map(|(_, span)| page.quote(span)).collect();
    let (site, year) = texts.iter().find_map(|text| site_and_year(text)).unzip();
    let claim = claim(entry, context);
    let result =
        claim.filter(|_| entry.main_length > 0).map_or("*", |outcome| outcome.score(R::KIND));
    let [white, black] = names(entry, context).map_or([None, None], |names| names.map(Some));
    let opening = caption.or_else(|| texts.iter().find_map(|text| opening(text)));
    let tags = [
        ("Event", title.clone()),
        ("Site", site.flatten()),
        ("Date", year.map(|year| format!("{year}.??.??"))),
        ("White", white),
        ("Black", black),
        ("Result", Some(result.into())),
        ("Opening", opening.filter(|_| entry.setup.is_none())),
    ];
    let tags = tags.into_iter().filter_map(|(name, value)| Some((name.to_string(), value?)));
    Description { tags: tags.collect(), title, claim }
}

/// The result that the book states: at the end of the play, or else over it.
fn claim<R: Printed>(entry: &Entry<R>, context: &Context) -> Option<Outcome> {
    let (start, end) =
        (entry.tree.start().position(), entry.tree[entry.tree.end()].moment().position());
    let ended = |ending: &Ending| {
        let outcome = |turn| ending.outcome(turn, colours_are_changed(entry, context));
        // After a break it is not known who moved last.
        Some(outcome(end.turn()))
            .filter(|&it| entry.status != Status::Broken || it == outcome(!end.turn()))
    };
    let stipulated = || {
        let (setup, plain) = (entry.setup?, context.page.plain());
        let lead = context.lead(entry.paragraphs.0, entry.first.start);
        let nearest = lead.into_iter().rev().flat_map(|(_, span)| Stipulation::all(&plain[span]));
        let above = context.setups[setup]
            .paragraphs
            .0
            .checked_sub(1)
            .map(|at| Stipulation::all(context.text(at)));
        let all: Vec<Stipulation> = context.stipulations[setup]
            .iter()
            .copied()
            .chain(nearest)
            .chain(above.into_iter().flatten())
            .collect();
        [Some(start.turn()), None]
            .into_iter()
            .find_map(|turn| all.iter().filter(|it| it.turn == turn).find_map(|it| it.claim))
    };
    entry.ending().and_then(ended).or_else(stipulated).or_else(|| end.status().outcome(end.turn()))
}
