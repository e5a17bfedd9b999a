//! What another program says of itself and of its search.

use std::time::Duration;

use fireside_game::{Rules, words};

use super::process::Failure;
use crate::{Analysis, Line, Score};

/// An option as the program declares it.
pub(super) struct Declared {
    pub name: String,
    /// The words from its type on.
    terms: Vec<String>,
}

impl Declared {
    pub fn parse(line: &str) -> Option<Declared> {
        let words: Vec<&str> = line.split_whitespace().collect();
        let rest = words.strip_prefix(&["option", "name"])?;
        let (name, terms) = rest.split_at(rest.iter().position(|&word| word == "type")?);
        Some(Declared {
            name: name.join(" "),
            terms: terms[1..].iter().map(|&it| it.into()).collect(),
        })
    }

    /// The command that sets it, if `value` is of its type.
    pub fn setting(&self, value: &str) -> Result<String, Failure> {
        let bound =
            |word| self.terms.iter().skip_while(|it| *it != word).nth(1)?.parse::<i64>().ok();
        let (least, most) = (bound("min").unwrap_or(i64::MIN), bound("max").unwrap_or(i64::MAX));
        let choices: Vec<String> =
            self.terms.split(|it| it == "var").skip(1).map(|it| it.join(" ")).collect();
        let wanted = match self.terms.first().map_or("", String::as_str) {
            _ if value.contains(char::is_control) => "one line of text".into(),
            "button" => return Ok(format!("setoption name {}", self.name)),
            "check" if !["true", "false"].contains(&value) => "true or false".into(),
            "spin" if !value.parse().is_ok_and(|it| (least..=most).contains(&it)) => {
                format!("a number from {least} to {most}")
            }
            "combo" if !choices.iter().any(|it| it.eq_ignore_ascii_case(value)) => {
                words::list(&choices, "or")
            }
            _ => return Ok(format!("setoption name {} value {value}", self.name)),
        };
        let (name, wanted) = (words::excerpt(&self.name), words::printable(&wanted));
        Err(Failure::BadValue { name, value: words::excerpt(value), wanted })
    }
}

/// The legal move with that id.
pub(super) fn legal_move<R: Rules>(position: &R, id: &str) -> Option<R::Move> {
    position.legal_moves().into_iter().find(|&mv| position.move_id(mv).eq_ignore_ascii_case(id))
}

/// Adds what an `info` line says to the `analysis` of `position`, and tells whether that was one of the
/// first `lines` lines of play. A score that is only a bound is passed over, unless there is no other.
pub(super) fn update<R: Rules>(
    analysis: &mut Analysis<R>,
    position: &R,
    info: &str,
    lines: usize,
) -> bool {
    let words: Vec<&str> = info.split_whitespace().take_while(|&word| word != "string").collect();
    let after =
        |name| words.iter().position(|&word| word == name).map_or(&[][..], |at| &words[at + 1..]);
    let number = |name| after(name).first()?.parse::<u64>().ok();
    analysis.nodes = number("nodes").unwrap_or(analysis.nodes);
    analysis.time = number("time").map_or(analysis.time, Duration::from_millis);

    let place = number("multipv").map_or(0, |place| place.saturating_sub(1) as usize);
    let is_bound = words.iter().any(|word| ["lowerbound", "upperbound"].contains(word));
    let is_wanted = place < lines && place <= analysis.lines.len();
    let Some(score) = score(after("score")).filter(|_| is_wanted) else { return false };
    let moves = after("pv")
        .iter()
        .scan(*position, |now, id| legal_move(now, id).inspect(|&mv| *now = now.play(mv)));
    let line = Line { score, moves: moves.collect() };
    let is_known =
        analysis.lines.get(place).is_some_and(|known| known.moves.first() == line.moves.first());
    if place == 0 && !(is_bound && is_known) {
        analysis.score = score;
        analysis.depth = number("depth").map_or(analysis.depth, |depth| depth.min(999) as u32);
    }
    if line.moves.is_empty() || is_bound && is_known {
        return false;
    }
    analysis.lines.splice(place..analysis.lines.len().min(place + 1), [line]);
    true
}

fn score(words: &[&str]) -> Option<Score> {
    const LONGEST_MATE: u32 = 200;
    const GREATEST: i32 = 15_000;
    let (unit, number) = (*words.first()?, words.get(1)?.parse::<i32>().ok()?);
    let plies = 2 * number.unsigned_abs().min(LONGEST_MATE);
    match unit {
        "mate" if number > 0 => Some(Score::win_in(plies - 1)),
        "mate" => Some(Score::loss_in(plies)),
        "cp" => Some(Score::from_centipawns(number.clamp(-GREATEST, GREATEST))),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use fireside_chess::Position;

    use super::*;

    #[test]
    fn a_line_is_taken_as_far_as_it_is_legal_and_a_bound_or_a_string_is_not_a_score() {
        let (start, mut analysis) = (Position::start(), Analysis::default());
        let mut hear = |info| {
            update(&mut analysis, &start, info, 2);
            (analysis.score, analysis.lines.iter().map(|line| line.moves.len()).collect::<Vec<_>>())
        };
        let first = Score::from_centipawns(30);
        assert_eq!(hear("info pv e2e4 e7e5 e1e8 g8f6\tscore cp 30 depth 3"), (first, vec![2]));
        assert_eq!(hear("info score cp 900 lowerbound pv e2e4"), (first, vec![2]));
        assert_eq!(hear("info string score cp 5 pv d2d4"), (first, vec![2]));
        assert_eq!(hear("info multipv 99999999999 score cp 1 pv a2a3"), (first, vec![2]));
        assert_eq!(hear("info multipv 2 score cp 1 pv a2a3"), (first, vec![2, 1]));
        assert_eq!(hear("info score mate -3 pv f2f3"), (Score::loss_in(6), vec![1, 1]));
    }

    #[test]
    fn a_value_must_be_of_the_options_type() {
        let set = |declared, value| {
            Declared::parse(declared).unwrap().setting(value).map_err(|it| it.to_string())
        };
        let (skill, style) = (
            "option name Skill Level type spin default 20 min 0 max 20",
            "option name Style type combo default Solid var Solid var Very Risky",
        );
        assert_eq!(set(skill, "3").unwrap(), "setoption name Skill Level value 3");
        assert!(set(skill, "21").unwrap_err().ends_with("a number from 0 to 20"));
        assert!(set(style, "very risky").is_ok() && set(style, "Very").is_err());
        assert!(set("option name Path type string default", "x\nquit").is_err());
    }
}
