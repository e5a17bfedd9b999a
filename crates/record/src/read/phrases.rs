//! What may stand among the moves without being one: results, column heads and closing words.

use fireside_game::{GameKind, Outcome, Side, words};

/// The points of the first player against the second's. Draughts may count two for a win.
const SCORES: [(&str, Option<bool>); 9] = [
    ("1-0", Some(true)),
    ("2-0", Some(true)),
    ("0-1", Some(false)),
    ("0-2", Some(false)),
    ("1/2-1/2", None),
    ("1/2", None),
    ("½-½", None),
    ("½", None),
    ("1-1", None),
];

/// The same with a decimal point or comma.
const DECIMAL_SCORES: [(&str, Option<bool>); 4] =
    [("0.5-0.5", None), ("0,5-0,5", None), ("1.0-0.0", Some(true)), ("0.0-1.0", Some(false))];

/// The length of the decimal score that `text` begins with.
pub(super) fn decimal_score(text: &str) -> Option<usize> {
    DECIMAL_SCORES.iter().find(|(known, _)| text.starts_with(known)).map(|(known, _)| known.len())
}

/// Whether the first player won, if `text` is a score.
fn score(text: &str) -> Option<Option<bool>> {
    let could_be = |c| "012½".contains(c) || matches!(words::plain(c), '-' | '/' | ':' | ' ');
    if let Some(&(_, first_won)) =
        SCORES.iter().chain(&DECIMAL_SCORES).find(|(known, _)| *known == text)
    {
        return Some(first_won);
    }
    let signs = text.chars().map(words::plain).filter(|&c| c != ' ');
    let signs = signs.map(|c| if c == ':' { '-' } else { c });
    let spelt_so = |(known, _): &&(&str, _)| signs.clone().eq(known.chars());
    text.chars()
        .all(could_be)
        .then(|| SCORES.iter().find(spelt_so))?
        .map(|&(_, first_won)| first_won)
}

pub(super) fn is_result(text: &str) -> bool {
    score(text).is_some()
}

/// The outcome that a score stands for.
pub(crate) fn read_result(text: &str, kind: GameKind) -> Option<Outcome> {
    let first = kind.first_to_move();
    score(text).map(|first_won| match first_won {
        Some(first_won) => Outcome::Win(if first_won { first } else { !first }),
        None => Outcome::Draw,
    })
}

/// How many of `words` make a column head or a closing phrase such as "and Black wins", and the
/// outcome that it tells of.
pub(super) fn read_phrase<'a>(
    words: impl Iterator<Item = &'a str>,
    to_move: Side,
) -> Option<(usize, Option<Outcome>)> {
    let (mut named, mut phrase) = (None, None);
    for (length, word) in (1..).zip(words) {
        let outcome = match word.trim_end_matches('.').to_ascii_lowercase().as_str() {
            "and" if length == 1 => continue,
            "white" | "black" | "red" => {
                named = Some(if word.starts_with(['w', 'W']) { Side::White } else { Side::Black });
                phrase = Some((length, None));
                continue;
            }
            "wins" | "won" => Outcome::Win(named.unwrap_or(!to_move)),
            "resigns" | "resigned" => Outcome::Win(!named.unwrap_or(to_move)),
            "draw" | "drawn" | "draws" => Outcome::Draw,
            _ => break,
        };
        return Some((length, Some(outcome)));
    }
    phrase
}
