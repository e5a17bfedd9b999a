//! Putting the user's fixes into the text's tokens, before any move is read.

use std::collections::HashMap;

use fireside_game::GameKind;

use crate::layout::{Item, Part, Run, Token};
use crate::page::Page;
use crate::{Change, Fix, Fixes};

/// How many lines above its moves a position may be given.
const MOST_LINES: usize = 30;

/// Changes the tokens. Gives the positions by the offsets of their first moves, and the idle fixes.
pub(super) fn apply(
    fixes: &Fixes,
    items: &mut Vec<Item>,
    page: &Page,
) -> (HashMap<usize, String>, Vec<Fix>) {
    let (mut positions, mut idle) = (HashMap::new(), Vec::new());
    for fix in fixes.iter() {
        let passages = items.iter_mut().filter_map(|item| {
            if let Part::Moves(passage) = &mut item.part { Some(passage) } else { None }
        });
        let orders = passages.flat_map(|passage| &mut passage.arrangements);
        let is_near = |run: &&mut Run| {
            page.line(run.end()) >= fix.line && page.line(run.start()) <= fix.line + MOST_LINES
        };
        let mut runs: Vec<&mut Run> =
            orders.flat_map(|order| &mut order.runs).filter(is_near).collect();
        let is_applied = match &fix.change {
            Change::Position(fen) => {
                let starts = runs
                    .iter()
                    .filter(|run| Some(run.kind) == GameKind::of_fen(fen))
                    .map(|run| (page.place(&run.tokens[0].span), run.start()));
                let first = starts
                    .filter(|(place, _)| {
                        (place.line, place.column) >= (fix.line, fix.column.unwrap_or(0))
                    })
                    .map(|(_, offset)| offset)
                    .min();
                first.map(|offset| positions.insert(offset, fen.clone())).is_some()
            }
            Change::Skip => {
                let only = fix.column.map(|_| target(&runs, fix, "", page));
                let is_skipped = |token: &Token| {
                    is_on_line(token, fix, page)
                        && only.is_none_or(|at| at == Some(token.span.start))
                };
                let is_applied = runs.iter().flat_map(|run| &run.tokens).any(is_skipped);
                runs.iter_mut().for_each(|run| run.tokens.retain(|token| !is_skipped(token)));
                drop_empty(items);
                is_applied
            }
            Change::Move(text) | Change::Insert(text) => {
                let target = target(&runs, fix, text, page);
                target
                    .inspect(|&at| runs.iter_mut().for_each(|run| change(run, at, &fix.change)))
                    .is_some()
            }
        };
        idle.extend((!is_applied).then(|| fix.clone()));
    }
    (positions, idle)
}

/// No run, order or passage may be left without moves.
fn drop_empty(items: &mut Vec<Item>) {
    items.retain_mut(|item| {
        let Part::Moves(passage) = &mut item.part else { return true };
        passage.arrangements.retain_mut(|order| {
            order.runs.retain(|run| !run.tokens.is_empty());
            !order.runs.is_empty()
        });
        !passage.arrangements.is_empty()
    });
}

fn is_on_line(token: &Token, fix: &Fix, page: &Page) -> bool {
    !token.span.is_empty() && page.line(token.span.start) == fix.line
}

/// The offset of the token at a fix's column, or else of the one on its line that is most like `text`.
fn target(runs: &[&mut Run], fix: &Fix, text: &str, page: &Page) -> Option<usize> {
    let on_line =
        runs.iter().flat_map(|run| &run.tokens).filter(|token| is_on_line(token, fix, page));
    let unlikeness = |token: &&Token| match (fix.column, &fix.change) {
        (Some(column), _) => {
            let first = page.place(&token.span).column;
            first.saturating_sub(column) + column.saturating_sub(first + token.span.len() - 1)
        }
        (None, Change::Insert(_)) => token.span.start,
        (None, _) => strsim::levenshtein(&token.text.replace(' ', ""), &text.replace(' ', "")),
    };
    on_line.min_by_key(unlikeness).map(|token| token.span.start)
}

fn change(run: &mut Run, at: usize, change: &Change) {
    let Some(index) =
        run.tokens.iter().position(|token| token.span.start == at && !token.span.is_empty())
    else {
        return;
    };
    let token = &mut run.tokens[index];
    match change {
        Change::Move(text) => {
            (token.text, token.supplied, token.damaged, token.may_be_debris) =
                (text.clone(), true, false, false)
        }
        Change::Insert(text) => run.tokens.insert(
            index,
            Token { span: at..at, text: text.clone(), supplied: true, ..Token::default() },
        ),
        Change::Skip | Change::Position(_) => {}
    }
}
