//! Moves that are too long for their column, and turn over on to the rows below.

use fireside_game::GameKind;

use super::chess::ChessMoves;
use super::lexeme::Lexeme;
use crate::moves::Token;
use crate::page::{Page, Span};

/// How many rows a move may turn over on to.
const MOST_ROWS: usize = 2;

/// Makes one move of each cell and those under it, where they are one and it takes them all.
pub(super) fn join(page: &Page, chess: &ChessMoves, block: &Span, lexemes: &mut Vec<Lexeme>) {
    let plain = page.plain();
    let rows: Vec<Vec<Span>> = page.lines(block).map(|line| page.cells(&line).collect()).collect();
    let (mut moves, mut covered) = (Vec::new(), Vec::<Span>::new());
    for (index, row) in rows.iter().enumerate().filter(|(_, row)| (2..=4).contains(&row.len())) {
        for (column, cell) in row.iter().enumerate() {
            let right = row.get(column + 1).map_or(usize::MAX, |next| page.across(next.start));
            let is_under = |below: &&Span| {
                (page.across(cell.start)..right).contains(&page.across(below.start))
            };
            let is_rest = |below: &&Span| {
                !is_numbered(&plain[(*below).clone()])
                    && !chess.is_whole_move(&plain[(*below).clone()])
            };
            let below = rows[index + 1..].iter().take(MOST_ROWS).map_while(|row| {
                row.iter()
                    .find(is_under)
                    .filter(is_rest)
                    .filter(|_| !is_numbered(&plain[row[0].clone()]))
            });
            let unnumbered = plain[cell.clone()]
                .trim_start_matches(|c: char| c.is_ascii_digit() || ". ".contains(c));
            let parts: Vec<Span> = std::iter::once(cell.end - unnumbered.len()..cell.end)
                .chain(below.cloned())
                .collect();
            let text = |count: usize| {
                parts[..count].iter().map(|part| &plain[part.clone()]).collect::<Vec<_>>().join(" ")
            };
            let is_move =
                |&count: &usize| !unnumbered.is_empty() && chess.is_whole_move(&text(count));
            if let Some(count) = (2..=parts.len()).rev().find(is_move) {
                moves.push(Lexeme::of_move(
                    GameKind::Chess,
                    Token::new(&text(count), parts[0].clone()),
                ));
                covered.extend_from_slice(&parts[..count]);
            }
        }
    }
    if !moves.is_empty() {
        covered.sort_by_key(|span| span.start);
        lexemes.retain(|lexeme| {
            let before = covered.partition_point(|span| span.start < lexeme.span.end);
            covered[..before].last().is_none_or(|span| span.end <= lexeme.span.start)
        });
        lexemes.extend(moves);
        lexemes.sort_by_key(|lexeme| lexeme.span.start);
    }
}

/// Whether a cell opens with a move's number, and not with a rank such as `4th`.
fn is_numbered(cell: &str) -> bool {
    let rest = cell.trim_start_matches(|c: char| c.is_ascii_digit());
    rest.len() < cell.len() && !rest.starts_with(char::is_lowercase)
}
