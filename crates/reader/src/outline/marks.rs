//! Giving each mark of a note to the move beside it.

use fireside_game::GameKind;

use crate::page::Page;
use crate::scan::{Lexeme, Sort};

pub(super) fn attach(page: &Page, lexemes: &mut [Lexeme], is_rows: bool) {
    let plain = page.plain();
    find_bare_marks(plain, lexemes, is_rows);
    // The move before or after each mark, if one is on its line, and how far off.
    let beside = |mark: usize, other: usize| {
        let [left, right] = [mark.min(other), mark.max(other)].map(|at| lexemes.get(at));
        let (end, start) = (left?.span.end, right?.span.start);
        let is_near =
            lexemes[other].is_move() && !(is_rows && plain[end..start.max(end)].contains('\n'));
        is_near.then(|| page.across(start).saturating_sub(page.across(end.saturating_sub(1))))
    };
    let marks = (0..lexemes.len()).filter(|&at| lexemes[at].sort == Sort::Mark);
    let marks: Vec<_> =
        marks.map(|at| (at, beside(at, at.wrapping_sub(1)), beside(at, at + 1))).collect();
    let leading = marks.iter().filter(|(_, before, _)| before.is_none()).count();
    let trailing = marks.iter().filter(|(.., after)| after.is_none()).count();
    for (at, before, after) in marks {
        let follows = match (before, after) {
            (Some(before), Some(after)) if is_rows && before == after => trailing >= leading,
            (Some(before), Some(after)) if is_rows => before < after,
            _ => before.is_some(),
        };
        let label = lexemes[at].label(plain);
        // In prose a mark after a full stop labels what follows, and marks nothing.
        let is_label = !is_rows && !follows;
        for (index, gap, is_likely) in
            [(at.wrapping_sub(1), before, follows), (at + 1, after, !follows)]
        {
            if gap.is_some()
                && !is_label
                && let Some(token) = &mut lexemes[index].token
            {
                token.marks.push((label.clone(), is_likely));
            }
        }
    }
}

/// A letter beside a move is a mark too, and so in a table of draughts is a number that counts nothing.
fn find_bare_marks(plain: &str, lexemes: &mut [Lexeme], is_rows: bool) {
    let count = |test: &dyn Fn(&Lexeme) -> bool| lexemes.iter().filter(|it| test(it)).count();
    let moves = count(&|it| it.sort == Sort::Move(GameKind::Draughts));
    let is_draughts = 2 * moves > count(&Lexeme::is_move);
    let leads_row =
        |it: &Lexeme| plain[..it.span.start].trim_end_matches([' ', '|']).ends_with('\n');
    let rows = count(&leads_row);
    let numbers_count = 5 * count(&|it| it.number().is_some()) >= 2 * moves
        || rows > 2 && 3 * count(&|it| it.number().is_some() && leads_row(it)) > 2 * rows;
    let sides = ["W", "B"].map(|side| count(&|it| &plain[it.span.clone()] == side));
    for at in 0..lexemes.len() {
        let sort = |at: usize| lexemes.get(at).map(|it| it.sort);
        let (text, after) = plain[lexemes[at].span.start..].split_at(lexemes[at].span.len());
        let is_move = |at: usize| matches!(sort(at), Some(Sort::Move(_)));
        let is_mark = match lexemes[at].sort {
            Sort::Number(_) => is_draughts && is_rows && !numbers_count && !after.starts_with('.'),
            Sort::Junk
                if ["W", "B"].contains(&text) && (sides[0] > 0 || after.starts_with('.')) =>
            {
                false
            }
            Sort::Junk => {
                matches!(text.as_bytes(), [letter] if letter.is_ascii_lowercase() || is_draughts && letter.is_ascii_uppercase())
                    && (is_move(at.wrapping_sub(1)) || is_draughts && is_move(at + 1))
                    && (sort(at + 1) != Some(Sort::Word) || after.starts_with("  "))
            }
            _ => false,
        };
        if is_mark {
            lexemes[at].sort = Sort::Mark;
        }
    }
}
