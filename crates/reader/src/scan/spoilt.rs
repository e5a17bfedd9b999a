//! Moves of chess that a scanner has spoilt, as `2 xX PB` for `PxP`. They are only cut out here:
//! what they mean, if anything, is for the search to find.

use fireside_game::GameKind;

use super::chess::ChessMoves;
use super::lexeme::{Sort, is_word};
use super::way::{Cut, Form, Stage, Way};
use crate::language::Senses;
use crate::moves::{Cost, mended_word};
use crate::page::Span;

/// Besides two thirds of its damage.
const SPOILT: Cost = 8;
/// More for one that no number calls for.
const UNCALLED: Cost = 6;
const MOST_DAMAGE: Cost = 50;
const MOST_UNCALLED_DAMAGE: Cost = 30;
/// Anything at all that fills a place in a short row; and the same where dots may have stood.
const DEBRIS: Cost = 22;
const DOTS: Cost = 4;
const LONGEST: usize = 32;
const LONGEST_DEBRIS: usize = 14;
const SHORT_ROW: usize = 32;

/// Adds the spoilt moves with which `span` may open, to the sound ones that are among the `cuts`.
pub(super) fn cuts(
    chess: &mut ChessMoves,
    way: &Way,
    before: &str,
    span: Span,
    cuts: &mut Vec<Cut>,
) {
    let rest = &chess.plain[span.clone()];
    let is_due = matches!(way.stage, Stage::Numbered | Stage::FirstMoved | Stage::Repeated);
    let opens_row = before.is_empty() || before.ends_with('\n');
    let may_be_move = way.stage != Stage::Prose || opens_row || before.ends_with("  ");
    if !may_be_move || !rest.starts_with(|c: char| c.is_ascii_alphanumeric()) {
        return;
    }
    let line = &rest[..rest.bytes().take(LONGEST + 1).take_while(|&byte| byte != b'\n').count()];
    let mut above = before[before.len().saturating_sub(2 * SHORT_ROW)..].rsplit('\n');
    let margin = above.next().unwrap_or_default();
    let is_short_row = margin.len() + line.len() < SHORT_ROW
        && above.next().is_none_or(|row| row.len() < SHORT_ROW);
    let figures = |row: &str| row.bytes().take_while(|it| b"0123456789IlO".contains(it)).count();
    let is_numbered = |row: &str| {
        figures(row) > 0 && row[figures(row)..].starts_with(['.', ',']) && !row.starts_with("O.")
    };
    // A number before a sound move is no part of it.
    let unnumbered = span.start + line.len()
        - line[figures(line).min(2)..].trim_start_matches([' ', '.', ',', '-', ')']).len();
    if line.starts_with(|c: char| c.is_ascii_digit())
        && figures(line) < 3
        && !chess.ends(unnumbered..span.end).is_empty()
    {
        return;
    }
    let sound = cuts.iter().map(|cut| cut.end - span.start).max();
    let may_be_debris = is_short_row
        && sound.is_none()
        && if opens_row { !is_numbered(line) } else { is_due && is_numbered(margin) };
    let below = &rest[line.len()..];
    let is_before_next_row = || below.starts_with(&format!("\n{}.", way.number + 1));
    // In prose a move may run on to the next line.
    let line = if margin.len() + line.len() < SHORT_ROW || margin.contains("  ") {
        line
    } else {
        &rest[..rest.len().min(LONGEST + 1)]
    };
    let (mut has_word, mut next) = (false, 0);
    for spaced in line.split_inclusive([' ', '\n', ',', ';']) {
        let (start, mut words) = (next, spaced.split(|c: char| !c.is_ascii_alphanumeric()));
        let end = start + spaced.trim_end_matches([' ', '\n', ',', ';', '.', ')']).len();
        next += spaced.len();
        if spaced == " "
            || end > LONGEST
            || start > 0
                && sound.is_some()
                && spaced.starts_with(['(', '['])
                && !spaced.starts_with("(ch")
            || words
                .clone()
                .any(|it| it.len() > 1 && !["ch", "ep"].contains(&it) && !Senses::of(it).is_empty())
        {
            break;
        }
        let has_figure = spaced.contains(|c: char| c.is_ascii_digit());
        let is_move_like = is_like_move(&line[..end]);
        has_word |= !is_move_like
            && words.any(|word| {
                // `Ath` is no word after a man, but a rank.
                let is_rank = start > 0 && word.len() == 3 && word.ends_with("th");
                is_word(word)
                    && !is_rank
                    && (word.len() > 3 || !has_figure)
                    && (start == 0 && mended_word(word) != Some("Castles")
                        || !chess.is_part(word) && mended_word(word).is_none())
            });
        let mut add = |form, cost| {
            cuts.push(Cut { sort: Sort::Move(GameKind::Chess), form, end: span.start + end, cost })
        };
        let after = span.start + next..span.start + line.len();
        let closes_row = |&(end, _): &(usize, Cost)| end + 2 >= after.end;
        let is_before_move = may_be_debris && chess.ends(after.clone()).iter().any(closes_row);
        let debris = match () {
            _ if !may_be_debris
                || ["to", "on", "at"].iter().any(|word| line[..end].ends_with(word))
                || !(2..=LONGEST_DEBRIS).contains(&end) =>
            {
                None
            }
            _ if is_before_move && (opens_row || way.stage == Stage::Numbered && has_word) => {
                Some(DOTS + next as Cost / 4)
            }
            _ if after.is_empty()
                && start == 0
                && way.stage == Stage::FirstMoved
                && is_before_next_row() =>
            {
                Some(DOTS)
            }
            _ if after.is_empty() => {
                (!opens_row && start == 0 && !has_word).then_some(DEBRIS + end as Cost)
            }
            _ if !opens_row && (way.stage == Stage::FirstMoved || start > 0) => None,
            _ => (after.len() > 2 && chess.damage(after.clone()) <= MOST_UNCALLED_DAMAGE)
                .then_some(if opens_row { DOTS } else { DEBRIS } + end as Cost),
        };
        let has_letter = line[..end].contains(|c: char| c.is_ascii_alphabetic());
        let most = if is_due && is_move_like && !line[..end].contains(' ') {
            Cost::MAX
        } else if is_due {
            MOST_DAMAGE
        } else {
            MOST_UNCALLED_DAMAGE
        };
        let is_new = !has_word && has_letter && end > 1 && sound < Some(end);
        if let Some(damage) =
            is_new.then(|| chess.damage(span.start..span.start + end)).filter(|&it| it <= most)
        {
            // "tbird" would pass for a word of the prose.
            let last = line[start..end].trim_start_matches('(');
            let is_mended = last.len() > 3 && mended_word(last).is_some_and(|word| word != last);
            let spoilt = if is_due && damage == 0 && is_mended { SPOILT / 2 } else { SPOILT };
            add(Form::Spoilt, spoilt + 2 * damage / 3 + if is_due { 0 } else { UNCALLED });
        }
        match debris {
            Some(cost) if !(is_move_like && is_due) => add(Form::Debris, cost),
            // What looks like a move at the end of a row is one, however spoilt.
            Some(cost) if after.is_empty() => add(Form::Spoilt, cost),
            _ => {}
        }
        if has_word && !may_be_debris || !spaced.ends_with([' ', '\n']) {
            break;
        }
    }
}

/// Whether most of some letters are the capitals of men, as those of no word are and no row of dots.
fn is_like_move(text: &str) -> bool {
    let men = text.matches(['K', 'Q', 'R', 'B', 'P']).count();
    men > 1 && 2 * men > text.matches(char::is_alphabetic).count()
}
