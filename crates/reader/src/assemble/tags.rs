//! What the words around a game say of it: its title, players, place, date, opening and result.

use fireside_game::{NodeId, Outcome};

use super::context::{BRIEF, Context};
use super::entry::Entry;
use crate::Status;
use crate::layout::{Ending, Part, names_sides, references};
use crate::moves::Printed;
use crate::start::Stipulation;

/// The words with which the name of an opening ends.
const OPENINGS: [&str; 12] = [
    "attack",
    "corner",
    "declined",
    "defence",
    "defense",
    "fourteenth",
    "gambit",
    "lopez",
    "opening",
    "piano",
    "accepted",
    "knights",
];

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
        .or_else(|| column_heads(context.page.source(&context.items[*heads?].span)));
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

/// A name or title without the stops around it.
fn tidy(text: &str) -> String {
    let text = text.trim_matches(|c: char| " ,;:-—=$*".contains(c));
    let last = text.trim_end_matches('.').rsplit([' ', '.']).next().unwrap_or_default();
    let is_initial = last.len() == 1
        && !text.to_ascii_lowercase().starts_with("game")
        && last.starts_with(char::is_uppercase);
    if is_initial { text } else { text.trim_end_matches('.') }.replace(".--", ". ")
}

/// The capitalised words with which `words` open, up to the end of the name.
fn name<'a>(words: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    const PARTICLES: [&str; 9] = ["de", "der", "la", "van", "von", "the", "an", "a", "of"];
    const TITLES: [&str; 8] = ["Mr.", "Dr.", "St.", "Mrs.", "Rev.", "Capt.", "Prof.", "Messrs."];
    let mut name = Vec::new();
    for word in words
        .take_while(|word| word.starts_with(char::is_uppercase) || PARTICLES.contains(word))
        .take(8)
    {
        name.push(word);
        if word.ends_with([',', ';', ':'])
            || word.ends_with('.')
                && word.len() > 2
                && word.matches('.').count() < 2
                && !TITLES.contains(&word)
        {
            break;
        }
    }
    name.truncate(
        name.iter().rposition(|word| !PARTICLES.contains(word)).map_or(0, |last| last + 1),
    );
    name
}

/// White and Black, from "White: A. Black: B.", "between A and B" or "A v. B".
fn players(text: &str) -> Option<(String, String)> {
    let named = |text: &str| {
        Some(tidy(&name(text.split_whitespace()).join(" "))).filter(|name| !name.is_empty())
    };
    let after = |word: &str| Some(text.split_once(word)?.1);
    let by_side = || {
        let of = |side: &str, other: &str| {
            named(
                [":", "--", "—"]
                    .iter()
                    .find_map(|sign| after(&format!("{side}{sign}")))?
                    .split(other)
                    .next()?,
            )
        };
        of("White", "Black:").zip(of("Black", "White:"))
    };
    let between = || {
        let (first, second) =
            after("etween ").or_else(|| after("BETWEEN "))?.split_once(" and ")?;
        named(first).zip(named(second))
    };
    let versus = || {
        let (first, second) = [" v. ", " vs. ", " v ", " vs ", " versus "]
            .iter()
            .find_map(|word| text.split_once(word))?;
        let first = first.rsplit(['—', ':', ',', '(']).next()?.rsplit("--").next()?;
        named(first.rsplit(|c: char| c.is_ascii_digit()).next()?.trim_start_matches(['.', ' ']))
            .zip(named(second))
    };
    // "Between" does not say who had which men, but by custom the first named moved first.
    by_side().or_else(versus).or_else(between)
}

/// The names under, or in brackets beside, "White." and "Black.".
fn column_heads(text: &str) -> Option<(String, String)> {
    let columns = |line: &str| {
        line.split("  ").map(tidy).filter(|name| !name.is_empty()).take(2).collect::<Vec<_>>()
    };
    let (heads, below) = text.split_once('\n').unwrap_or((text, ""));
    let mut names: Vec<String> =
        heads.split('(').skip(1).filter_map(|part| Some(tidy(part.split_once(')')?.0))).collect();
    for row in
        below.lines().filter(|line| !names_sides(line)).map(columns).filter(|row| row.len() == 2)
    {
        names = if names.is_empty() {
            row
        } else {
            names.iter().zip(row).map(|(first, rest)| format!("{first} {rest}")).collect()
        };
    }
    let [left, right] = <[String; 2]>::try_from(names).ok()?;
    Some(if heads.trim_start().to_ascii_lowercase().starts_with('b') {
        (right, left)
    } else {
        (left, right)
    })
}

/// A year, with the place that is named just before it.
fn site_and_year(text: &str) -> Option<(Option<String>, u32)> {
    let words: Vec<&str> = text.split([' ', '(']).collect();
    let year = |word: &str| {
        word.trim_end_matches(['.', ',', ')', ';', ':'])
            .parse()
            .ok()
            .filter(|year| (1450..2100).contains(year))
    };
    let (at, year) = words.iter().enumerate().find_map(|(at, word)| Some((at, year(word)?)))?;
    let named = words[..at]
        .iter()
        .rev()
        .take(4)
        .take_while(|word| word.starts_with(char::is_uppercase))
        .count();
    let is_place = words[..at - named].last().is_some_and(|word| ["", "at", "in"].contains(word))
        || text.starts_with('(');
    Some((
        Some(tidy(&words[at - named..at].join(" ")))
            .filter(|site| is_place && !site.is_empty() && site != "Match"),
        year,
    ))
}

/// A phrase that ends as the names of openings do.
fn opening(text: &str) -> Option<String> {
    let is_name = |phrase: &&str| {
        let words: Vec<&str> = phrase.split_whitespace().collect();
        let is_capitalised =
            words.iter().all(|word| word.len() <= 3 || !word.starts_with(char::is_lowercase));
        (2..=6).contains(&words.len())
            && is_capitalised
            && OPENINGS.contains(&words[words.len() - 1].to_lowercase().as_str())
    };
    let phrase = text
        .split(['.', '(', ')', ':', ',', '—'])
        .map(|phrase| phrase.trim_start_matches('-'))
        .find(is_name)?;
    let word = |word: &str| {
        if word.contains(char::is_lowercase) {
            word.into()
        } else {
            fireside_game::words::capitalised(&word.to_lowercase())
        }
    };
    Some(
        tidy(&phrase.split_whitespace().map(word).collect::<Vec<_>>().join(" "))
            .trim_start_matches("The ")
            .into(),
    )
}
