//! The phrases in which books head their columns, and name places, years and openings.

use fireside_game::words;

use crate::language::{Sense, Senses};
use crate::words::names_sides;

/// A name or title without the stops around it.
pub(super) fn tidy(text: &str) -> String {
    let text = text.trim_matches(|c: char| " ,;:-—=$*".contains(c));
    let last = text.trim_end_matches('.').rsplit([' ', '.']).next().unwrap_or_default();
    let is_initial = last.len() == 1
        && !text.to_ascii_lowercase().starts_with("game")
        && last.starts_with(char::is_uppercase);
    if is_initial { text } else { text.trim_end_matches('.') }.replace(".--", ". ")
}

/// The names under, or in brackets beside, "White." and "Black.", from left to right.
pub(super) fn column_heads(text: &str) -> Option<[String; 2]> {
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
    names.try_into().ok()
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
        .enumerate()
        .take_while(|(back, word)| {
            word.starts_with(char::is_uppercase) && (*back == 0 || !word.ends_with([',', ':']))
        })
        .count();
    let is_place = words[..at - named].last().is_some_and(|word| {
        ["", "at", "in", "a", "en", "te", "zu"].contains(word) || word.ends_with([',', ':'])
    }) || text.starts_with('(');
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
            && Senses::of(words[words.len() - 1]).has(Sense::Opening)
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
