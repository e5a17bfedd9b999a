//! The words of the plain text: sides, numbers, players, and references such as "Problem No. 3".

use std::ops::Range;

use fireside_game::Side;

use crate::language::{Sense, Senses, contractions};

/// The words of `text` in lower case, without punctuation.
pub(crate) fn lower_words(text: &str) -> Vec<String> {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.map(str::to_ascii_lowercase).collect()
}

/// The same with every contraction written out, so that `won't` is not taken for `won`.
pub(crate) fn words_in_full(text: &str) -> Vec<String> {
    let expand =
        |text: String, (ending, word): (&str, &str)| text.replace(ending, &format!(" {word}"));
    lower_words(&contractions().fold(text.to_ascii_lowercase(), expand))
}

/// The word that a contraction's ending stands for, as `not` for `can't`; or else the word itself.
pub(crate) fn uncontracted(word: &str) -> &str {
    contractions().find(|(ending, _)| word.ends_with(ending)).map_or(word, |(_, whole)| whole)
}

pub(crate) fn side_named(word: &str) -> Option<Side> {
    match word {
        "white" | "whites" => Some(Side::White),
        "black" | "blacks" | "red" => Some(Side::Black),
        _ => None,
    }
}

/// A number in figures, in Roman numerals, or in one word.
pub(crate) fn number(word: &str) -> Option<u32> {
    const CARDINALS: &str = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen \
        fifteen sixteen seventeen eighteen nineteen twenty";
    const ORDINALS: &str = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth \
        thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth";
    let named = |names: &str| {
        (1..).zip(names.split(' ')).find(|&(_, name)| name == word).map(|(number, _)| number)
    };
    let figures = word.trim_end_matches(|c: char| "stndrh".contains(c));
    figures
        .parse()
        .ok()
        .filter(|_| figures.len() <= 4)
        .or_else(|| named(CARDINALS))
        .or_else(|| named(ORDINALS))
        .or_else(|| roman(word))
}

pub(crate) fn roman(word: &str) -> Option<u32> {
    let value = |letter| "ivxlc".find(letter).map(|at| [1, 5, 10, 50, 100][at]);
    let values: Vec<i32> = word.chars().map(value).collect::<Option<_>>()?;
    let signed = |(at, &value): (usize, &i32)| {
        if values.get(at + 1).is_some_and(|&next| next > value) { -value } else { value }
    };
    u32::try_from(values.iter().enumerate().take(9).map(signed).sum::<i32>())
        .ok()
        .filter(|&number| number > 0 && values.len() < 9)
}

/// The numbers in such phrases as "Problem No. 3" and "(Fig. 12.)".
pub(crate) fn references(text: &str) -> Vec<u32> {
    let mut words = lower_words(text);
    words.retain(|word| word != "the" && word != "n");
    let is_reference = |pair: &&[String]| {
        let senses = Senses::of(&pair[0]);
        (senses.has(Sense::Game) || senses.has(Sense::Figure)) && pair[1] != "one"
    };
    words.windows(2).filter(is_reference).filter_map(|pair| number(&pair[1])).collect()
}

/// Whether a line only heads the columns of a table or the sides of a diagram. It may add the
/// players' names in brackets.
pub(crate) fn names_sides(text: &str) -> bool {
    let outside = text.split('(').enumerate().map(|(at, part)| {
        if at == 0 { part } else { part.split_once(')').map_or("", |(_, after)| after) }
    });
    let words: Vec<String> =
        outside.take(8).flat_map(|part| lower_words(&part[..part.len().min(120)])).collect();
    !words.is_empty() && words.iter().all(|word| word == "white" || word == "black")
}

/// The bytes of the capitalised words with which `text` opens, up to the end of the name.
fn name(text: &str, from: usize) -> Option<Range<usize>> {
    const PARTICLES: [&str; 11] =
        ["a", "an", "de", "den", "der", "la", "of", "the", "van", "von", "y"];
    const TITLES: [&str; 8] = ["Mr.", "Dr.", "St.", "Sr.", "Mrs.", "Rev.", "Capt.", "Prof."];
    const MOST_WORDS: usize = 8;
    let rest = text[from..].trim_start();
    let rest = ["Messrs. ", "MESSRS. "].iter().find_map(|it| rest.strip_prefix(it)).unwrap_or(rest);
    let (start, mut end) = (text.len() - rest.len(), None);
    let mut at = start;
    for word in rest.split([' ', '\n']).take(MOST_WORDS) {
        let is_capitalised = word.starts_with(char::is_uppercase);
        if !is_capitalised && !PARTICLES.contains(&word)
            || side_named(&word.trim_end_matches([':', '.']).to_lowercase()).is_some()
                && end.is_some()
        {
            break;
        }
        end = Some(at + word.len()).filter(|_| is_capitalised).or(end);
        at += word.len() + 1;
        let is_full_stop = word.ends_with('.') && word.len() > 2 && word.matches('.').count() < 2;
        if word.ends_with([',', ';', ':']) || is_full_stop && !TITLES.contains(&word) {
            break;
        }
    }
    Some(start..end?)
}

/// The bytes of White's name and Black's, from "White: A. Black: B.", "between A and B", "A v. B"
/// or "A - B, Hastings 1995".
pub(crate) fn players(text: &str) -> Option<[Range<usize>; 2]> {
    let small = text.to_ascii_lowercase();
    let end_of = |word: &str| Some(small.find(word)? + word.len());
    let by_side = || {
        let of = |side: &str| {
            // In capitals, "BLACK--ONE PIECE" is rather the caption of a diagram.
            let dashed =
                |dash: &str| Some(text.find(&[side, dash].concat())? + side.len() + dash.len());
            let colon = |colon: &str| end_of(&[&side.to_ascii_lowercase(), colon].concat());
            let start = colon(":")
                .or_else(|| colon(" :"))
                .or_else(|| dashed("--"))
                .or_else(|| dashed("-"))?;
            let is_name = |name: &Range<usize>| {
                !text[name.clone()].contains(|c: char| c.is_ascii_digit())
                    && name.len() > 2
                    && ![" on ", " at "].iter().any(|it| text[name.end..].starts_with(it))
            };
            name(text, start).filter(is_name)
        };
        Some([of("White")?, of("Black")?])
    };
    let between = || {
        let start = end_of("between ")?;
        let and = start + small[start..].find(" and ")?;
        Some([name(&text[..and], start)?, name(text, and + " and ".len())?])
    };
    let joined_by = |joint: &str| {
        let at = small.find(joint)?;
        let is_boundary = |c: char| ":(\n".contains(c) || c.is_ascii_digit();
        let start = text[..at].rfind(is_boundary).map_or(0, |end| end + 1);
        let start = text[start..at].rfind("--").map_or(start, |dash| start + dash + 2);
        let start = text[start..at]
            .rfind(", ")
            .filter(|_| joint.contains('v'))
            .map_or(start, |comma| start + comma + 2);
        let first = name(&text[..at], at - text[start..at].trim_start_matches(['.', ' ']).len())?;
        let second = name(text, at + joint.len())?;
        let rest = text[second.end..].trim_start_matches(' ');
        let is_alone = !rest.starts_with(char::is_lowercase) || joint.contains('v');
        (is_alone && first.end == at && first.len() > 2 && second.len() > 2)
            .then_some([first, second])
    };
    let has_year =
        || lower_words(text).iter().any(|word| word.len() == 4 && word.starts_with(['1', '2']));
    let joints = [" v. ", " vs. ", " v ", " vs ", " versus ", " - ", " -- "];
    // "Between" does not say who had which men, but by custom the first named moved first.
    (by_side().or_else(|| joints.into_iter().find_map(joined_by)).or_else(between)).or_else(|| {
        joined_by("-").filter(|_| has_year() || text.contains('.') && !text.ends_with('.'))
    })
}
