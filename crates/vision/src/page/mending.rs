//! Some words as they were read, set right by the signs that are really there.

use super::signs::Word;
use crate::area::Area;

/// In heights of a capital: Tesseract's space stands if the white there is wider than the first, and
/// before a capital any that is wider than the second is a space, or elsewhere than the third.
const SPACES: [f32; 3] = [0.16, 0.44, 0.9];
/// How far outside its box a sign of a word may be.
const ASTRAY: f32 = 1.5;
/// No more confidence is left in a word that had to be changed.
const CHANGED: u8 = 70;
pub(super) const DASHES: [char; 3] = ['-', '–', '—'];

/// A sign's place, and its name if that is sure.
pub(super) type Named = (Area, Option<char>);

/// One character as it was read.
#[derive(Clone, Copy)]
struct Read<'a> {
    letter: char,
    word: &'a Word,
    is_first: bool,
}

/// Where some neighbouring `words` disagree with their `signs`, and each of those has a name, the
/// names are put in their place.
pub(super) fn mended(words: &[Word], signs: &[Named], letter: f32) -> Vec<Word> {
    let mut heights: Vec<f32> = signs.iter().map(|it| it.0.height()).collect();
    heights.sort_by(f32::total_cmp);
    let capital = heights.get(heights.len() * 2 / 3).map_or(letter, |it| it.max(letter));
    let each = |word| std::iter::repeat(word).zip(0..);
    let read: Vec<Read> = (words.iter())
        .flat_map(|word| word.text.chars().zip(each(word)))
        .map(|(letter, (word, at))| Read { letter, word, is_first: at == 0 })
        .collect();
    let mut line = Line { words: Vec::new(), capital, has_space: false };
    let mut done = (0, 0);
    for (at, sign) in
        agreements(&read, signs, capital).into_iter().chain([(read.len(), signs.len())])
    {
        let (others, between) = (&read[done.0..at], &signs[done.1..sign]);
        // The pieces of a broken letter may each look like some whole one.
        let letters = between.iter().filter(|it| !matches!(it.1, Some('-' | '.'))).count();
        if between.iter().all(|it| it.1.is_some()) && letters <= others.len() {
            let near = others.first().or(read.get(at)).or(read.last());
            let confidence = near.map_or(0, |it| it.word.confidence).min(CHANGED);
            line.has_space |= others.iter().any(|it| it.is_first);
            between
                .iter()
                .for_each(|&(area, name)| line.add(name.unwrap_or_default(), area, confidence));
        } else {
            for Read { letter, word, is_first } in others {
                let own = between.iter().map(|it| it.0).filter(|it| word.area.holds(it.middle()));
                line.has_space |= is_first;
                line.add(*letter, own.reduce(Area::union).unwrap_or(word.area), word.confidence);
            }
        }
        if let Some((Read { letter, word, is_first }, (area, _))) =
            read.get(at).zip(signs.get(sign))
        {
            line.has_space |= is_first;
            line.add(*letter, *area, word.confidence);
        }
        done = (at + 1, sign + 1);
    }
    line.words
}

/// The longest series of characters and signs that agree.
fn agreements(read: &[Read], signs: &[Named], capital: f32) -> Vec<(usize, usize)> {
    let agree = |at: usize, sign: usize| match (read[at].letter, signs[sign].1) {
        _ if read[at].word.area.shared_width(&signs[sign].0) < -ASTRAY * capital => false,
        (letter, Some('-')) => DASHES.contains(&letter),
        ('O', Some('0')) | ('0', Some('O')) | (',', Some('.')) => true,
        (letter, name) => Some(letter) == name,
    };
    let mut most = vec![vec![0; signs.len() + 1]; read.len() + 1];
    for (at, sign) in
        (0..read.len()).rev().flat_map(|at| (0..signs.len()).rev().map(move |sign| (at, sign)))
    {
        let both = most[at + 1][sign + 1] + usize::from(agree(at, sign));
        most[at][sign] = both.max(most[at + 1][sign]).max(most[at][sign + 1]);
    }
    let (mut pairs, mut at, mut sign) = (Vec::new(), 0, 0);
    while most[at][sign] > 0 {
        if agree(at, sign) {
            pairs.push((at, sign));
            (at, sign) = (at + 1, sign + 1);
        } else if most[at + 1][sign + 1] == most[at][sign] {
            (at, sign) = (at + 1, sign + 1);
        } else if most[at + 1][sign] == most[at][sign] {
            at += 1;
        } else {
            sign += 1;
        }
    }
    pairs
}

/// Gathers characters into words.
struct Line {
    words: Vec<Word>,
    capital: f32,
    /// Tesseract has a space before the next.
    has_space: bool,
}

impl Line {
    fn add(&mut self, letter: char, area: Area, confidence: u8) {
        let is_within_word = letter.is_lowercase()
            && self.words.last().is_some_and(|it| it.text.ends_with(char::is_lowercase));
        let widest = self.capital
            * match std::mem::take(&mut self.has_space) {
                true => SPACES[0],
                false if is_within_word => f32::INFINITY,
                false => SPACES[2 - usize::from(letter.is_uppercase())],
            };
        match self.words.last_mut() {
            Some(word) if area.left - word.area.right < widest => {
                word.text.push(letter);
                (word.area, word.confidence) =
                    (word.area.union(area), word.confidence.min(confidence));
            }
            _ => self.words.push(Word { text: letter.into(), area, confidence, signs: None }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// In `signs`, a `?` has no name.
    fn mend(read: &str, signs: &str) -> String {
        let area = |from: usize, to: usize| Area {
            left: from as f32,
            top: 0.0,
            right: to as f32,
            bottom: 1.0,
        };
        let word = |text: &str| Word {
            text: text.into(),
            area: area(0, signs.len()),
            confidence: 90,
            signs: None,
        };
        let named = signs
            .char_indices()
            .filter(|it| it.1 != ' ')
            .map(|(at, it)| (area(at, at + 1), (it != '?').then_some(it)));
        let words =
            mended(&read.split(' ').map(word).collect::<Vec<_>>(), &named.collect::<Vec<_>>(), 1.0);
        words.iter().map(|it| it.text.as_str()).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_word_is_changed_only_where_every_sign_has_a_name() {
        assert_eq!(mend("P-K38", "P-K3"), "P-K3");
        assert_eq!(mend("P—K8", "P-K3"), "P—K3");
        assert_eq!(mend("2419.", "24-19"), "24-19");
        assert_eq!(mend("Kt-B8", "?-B3"), "Kt-B3");
        assert_eq!(mend("R-Q1", "l?-Q1"), "R-Q1");
        assert_eq!(mend("Qx x P B-K2Q-Q2", "Q x P B-K2  Q-Q2"), "Q x P B-K2 Q-Q2");
    }
}
