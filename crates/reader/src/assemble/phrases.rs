//! The phrases in which books name players, places, years and openings.

use fireside_game::words;

use crate::layout::names_sides;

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

/// A name or title without the stops around it.
pub(super) fn tidy(text: &str) -> String {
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
    const TITLES: [&str; 7] = ["Mr.", "Dr.", "St.", "Mrs.", "Rev.", "Capt.", "Prof."];
    let mut name = Vec::new();
    for word in words
        .skip_while(|word| word.eq_ignore_ascii_case("Messrs."))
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
pub(super) fn players(text: &str) -> Option<(String, String)> {
    let named = |text: &str| {
        Some(tidy(&name(text.split_whitespace()).join(" "))).filter(|name| !name.is_empty())
    };
    let small = text.to_ascii_lowercase();
    let end_of = |word: &str| Some(small.find(word)? + word.len());
    let until = |from: usize, word: &str| small[from..].find(word).map(|length| from + length);
    let by_side = || {
        let of = |side: &str, other: &str| {
            // In capitals, "BLACK--ONE PIECE" is rather the caption of a diagram.
            let dashed = |dash| {
                text.find(&format!("{side}{dash}")).map(|at| at + side.len() + str::len(dash))
            };
            let start = end_of(&format!("{}:", side.to_ascii_lowercase()))
                .or_else(|| ["--", "—"].into_iter().find_map(dashed))?;
            named(&text[start..until(start, other).unwrap_or(text.len())])
        };
        of("White", "black:").zip(of("Black", "white:"))
    };
    let between = || {
        let start = end_of("between ")?;
        let and = until(start, " and ")?;
        named(&text[start..and]).zip(named(&text[and + " and ".len()..]))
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
pub(super) fn column_heads(text: &str) -> Option<(String, String)> {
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
pub(super) fn site_and_year(text: &str) -> Option<(Option<String>, u32)> {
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
pub(super) fn opening(text: &str) -> Option<String> {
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
            words::capitalised(&word.to_lowercase())
        }
    };
    Some(
        tidy(&phrase.split_whitespace().map(word).collect::<Vec<_>>().join(" "))
            .trim_start_matches("The ")
            .into(),
    )
}
