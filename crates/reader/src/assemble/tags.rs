//! What the words around a game say of it: its title, players, place, date, opening and result.

use fireside_game::{NodeId, Outcome};

use super::context::{BRIEF, Context};
use super::entry::Entry;
use super::phrases::{column_heads, opening, players, site_and_year, tidy};
use crate::Status;
use crate::layout::{Ending, Part, references};
use crate::moves::Printed;
use crate::start::Stipulation;

pub(super) struct Description {
    pub tags: Vec<(String, String)>,
    pub title: Option<String>,
    pub claim: Option<Outcome>,
}

pub(super) fn describe<R: Printed>(entry: &Entry<R>, context: &Context) -> Description {
    let (item, offset) = (entry.items.0, entry.first.start);
    let lead = context.lead(item, offset);
    let quote = |item: usize| context.page.quote(&context.items[item].span);
    let brief: Vec<usize> = lead
        .iter()
        .map(|&(item, _)| item)
        .filter(|&item| {
            context.items[item].span.len() <= BRIEF && context.items[item].span.end <= offset
        })
        .collect();
    let is = |item: &&usize, heading: bool| {
        matches!(context.items[**item].part, Part::Heading) == heading
    };
    let headings: Vec<String> =
        brief.iter().filter(|item| is(item, true)).map(|&item| quote(item)).collect();
    let caption = entry.caption.as_ref().map(|span| context.page.quote(span));
    let numbered = entry
        .setup
        .and_then(|setup| context.setups[setup].number)
        .map(|number| format!("No. {number}"));
    let title = caption
        .clone()
        .or(numbered)
        .or_else(|| {
            Some(
                headings[headings
                    .iter()
                    .rposition(|heading| !references(heading).is_empty())
                    .unwrap_or(headings.len().saturating_sub(1))..]
                    .join(" "),
            )
        })
        .map(|title| tidy(title.split("White:").next().unwrap_or_default()));
    let title = title.filter(|title| !title.is_empty());
    let texts: Vec<String> = brief.iter().rev().map(|&item| quote(item)).collect();
    let heads =
        brief.iter().rev().find(|&&item| matches!(context.items[item].part, Part::ColumnHeads));
    let players = texts
        .iter()
        .find_map(|text| players(text))
        .or_else(|| column_heads(&context.page.typed(&context.items[*heads?].span)));
    let (site, year) = texts.iter().find_map(|text| site_and_year(text)).unzip();
    let claim = claim(entry, &lead, context);
    let result =
        claim.filter(|_| entry.main_length > 0).map_or("*", |outcome| outcome.score(R::KIND));
    let (white, black) = players.unzip();
    let tags = [
        ("Event", title.clone()),
        ("Site", site.flatten()),
        ("Date", year.map(|year| format!("{year}.??.??"))),
        ("White", white),
        ("Black", black),
        ("Result", Some(result.into())),
        (
            "Opening",
            caption
                .or_else(|| texts.iter().find_map(|text| opening(text)))
                .filter(|_| entry.setup.is_none()),
        ),
    ];
    Description {
        tags: tags
            .into_iter()
            .filter_map(|(name, value)| Some((name.to_string(), value?)))
            .collect(),
        title,
        claim,
    }
}

/// The result that the book states: at the end of the play, or else over it.
fn claim<R: Printed>(
    entry: &Entry<R>,
    lead: &[(usize, &str)],
    context: &Context,
) -> Option<Outcome> {
    let (start, end) = (
        entry.tree[NodeId::ROOT].moment().position(),
        entry.tree[entry.tree.end()].moment().position(),
    );
    let is_whole = entry.status != Status::Broken && entry.main_length > 0;
    let closing = context.items.get(entry.items.1 + 1).filter(|item| {
        matches!(item.part, Part::Paragraph(None))
            && is_whole
            && context.paragraph_of(entry.items.1).is_none()
    });
    let closing = closing.and_then(|item| {
        Ending::find(
            context.page.plain()[item.span.clone()].split(['.', ';']).next()?.trim_start(),
            R::KIND,
        )
    });
    let ended = |ending: Ending| {
        (is_whole || matches!(ending, Ending::Stated(_))).then(|| ending.outcome(end.turn()))
    };
    let stipulated = || {
        let own = context.stipulations(entry.setup?);
        let nearest = lead.iter().rev().flat_map(|(_, text)| Stipulation::all(text));
        let first_item = context.setups[entry.setup?].items.0;
        let before = first_item
            .checked_sub(1)
            .map_or(Vec::new(), |item| Stipulation::all(context.text(item)));
        let all: Vec<Stipulation> = own.into_iter().chain(nearest).chain(before).collect();
        [Some(start.turn()), None]
            .into_iter()
            .find_map(|turn| all.iter().filter(|it| it.turn == turn).find_map(|it| it.claim))
    };
    entry
        .ending
        .and_then(ended)
        .or_else(stipulated)
        .or_else(|| closing.and_then(ended))
        .or_else(|| end.status().outcome(end.turn()))
}
