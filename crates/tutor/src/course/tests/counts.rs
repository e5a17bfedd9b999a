//! Every count and every "only" in a lesson is measured on the board, or is listed as unchecked.
//!
//! The number is read from the lesson's own words, so the two cannot drift apart.

use std::ops::Range;

use fireside_game::Notation;

use super::measure::measure;
use super::{Chess, Draughts, each_step, require, texts};
use crate::course::{Attempt, Step, Subject};

const UNITS: &str = "one two three four five six seven eight nine ten eleven twelve thirteen \
    fourteen fifteen sixteen seventeen eighteen nineteen";
const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety hundred";

/// A number in a text.
#[derive(Debug, PartialEq)]
struct Number {
    value: usize,
    place: Range<usize>,
    /// "One" is mostly a pronoun or an article, and is a count only in "just one" and the like.
    needs_a_claim: bool,
}

fn value(word: &str) -> Option<usize> {
    let among = |names: &str, word| names.split_whitespace().position(|name| name == word);
    let unit = |word| among(UNITS, word).map(|index| index + 1);
    let ten = |word| among(TENS, word).map(|index| 10 * (index + 2));
    match word.split_once('-') {
        Some((tens, units)) => Some(ten(tens)? + unit(units)?),
        None => unit(word).or(ten(word)),
    }
}

/// The numbers in `text`. An "only" that has no number after it says that there is one.
fn numbers(text: &str) -> Vec<Number> {
    let text = text.to_ascii_lowercase();
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '-');
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let number = |(index, &word): (usize, &&str)| {
        let before = index.checked_sub(1).map_or("", |index| words[index]);
        let after = words.get(index + 1).copied().unwrap_or_default();
        let value = if word == "only" && value(after).is_none() { 1 } else { value(word)? };
        let is_stressed = matches!(before, "only" | "just" | "but" | "in") || after == "move";
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        let needs_a_claim = word != "one" || is_stressed;
        Some(Number { value, place: start..start + word.len(), needs_a_claim })
    };
    words.iter().enumerate().filter_map(number).collect()
}

/// A text on one line, less its terms, for "two for one" is a name and no count.
fn plain(markup: &str) -> String {
    let words = markup.split('*').step_by(2).flat_map(str::split_whitespace);
    words.collect::<Vec<_>>().join(" ")
}

/// The first number in `text` that wants a claim, and is in none of the `phrases`.
fn unclaimed<'a>(text: &'a str, phrases: &[&String]) -> Option<&'a str> {
    let found = phrases.iter().flat_map(|phrase| text.match_indices(phrase.as_str()));
    let claimed: Vec<Range<usize>> = found.map(|(at, phrase)| at..at + phrase.len()).collect();
    let is_bare = |number: &Number| {
        number.needs_a_claim && !claimed.iter().any(|words| words.contains(&number.place.start))
    };
    numbers(text).into_iter().find(is_bare).map(|number| &text[number.place.start..])
}

fn counts_are_true<R: Subject>(step: &'static Step) -> Result<(), String> {
    let texts: Vec<String> = texts(step).into_iter().map(plain).collect();
    let phrases: Vec<&String> = step.counts.keys().chain(&step.unchecked).collect();
    for phrase in &phrases {
        let is_said = texts.iter().any(|text| text.contains(*phrase));
        require(is_said, || format!("it does not say \"{phrase}\""))?;
    }
    if let Some(words) = texts.iter().find_map(|text| unclaimed(text, &phrases)) {
        return Err(format!("nothing checks \"{words}\""));
    }
    let attempt = Attempt::<R>::new(step, Notation::Algebraic);
    for (phrase, measures) in &step.counts {
        let said: Vec<usize> = numbers(phrase).iter().map(|number| number.value).collect();
        let found: Vec<usize> = measures.split("; ").map(|what| measure(&attempt, what)).collect();
        require(said == found, || format!("it says \"{phrase}\", but there are {found:?}"))?;
    }
    Ok(())
}

#[test]
fn every_count_in_the_chess_lessons_is_true() {
    each_step::<Chess>(counts_are_true::<Chess>);
}

#[test]
fn every_count_in_the_draughts_lessons_is_true() {
    each_step::<Draughts>(counts_are_true::<Draughts>);
}

#[test]
fn a_count_or_an_only_with_no_claim_is_found() {
    let text = "One of only forty-five men has the only move, and just one wins.";
    let values: Vec<usize> = numbers(text).iter().map(|number| number.value).collect();
    assert_eq!(values, [1, 45, 1, 1]);
    let [men, only, wins] = ["forty-five men", "only move", "one wins"].map(String::from);
    assert!(unclaimed(text, &[]).unwrap().starts_with("forty-five"));
    assert!(unclaimed(text, &[&men]).unwrap().starts_with("only move"));
    assert_eq!(unclaimed(text, &[&men, &only]), Some("one wins."));
    assert_eq!(unclaimed(text, &[&men, &only, &wins]), None);
}
