//! Rows of a chess table that a scanner has spoilt, as `20.2 xX PB PX` for `20. PxP PxP`.
//!
//! Here they are only cut into cells. What the cells mean is for the search to find.

use fireside_game::GameKind;

use super::chess_moves::is_unmistakable;
use super::ending::{Ending, lower_words};
use super::lex::{Lexeme, Sort};
use super::row::Line;
use crate::moves::{Cost, chess_damage};
use crate::page::Span;

/// What it costs to take the first cell for a row of dots.
pub(super) const DOTS: Cost = 40;
/// The words with which a remark as short as a row begins.
const REMARKS: [&str; 20] = [
    "and", "best", "better", "black", "but", "ditto", "do", "etc", "game", "same", "if", "no",
    "not", "now", "or", "see", "the", "then", "var", "white",
];
const AND_SO_ON: &str = "&c";

/// Whether a line has no more letters than a row may.
fn is_brief(line: &Line, plain: &str) -> bool {
    let most = if line.text(plain).contains(" to ") || line.text(plain).contains(" takes ") {
        64
    } else {
        28
    };
    line.text(plain).bytes().filter(|&byte| byte != b' ').count() <= most
        && (most < 64 || line.lexemes.first().is_some_and(|first| first.number(plain).is_some()))
}

/// For each line, whether a remark in brackets that follows a move runs on from it or into it.
fn long_remarks(lines: &[Line]) -> Vec<bool> {
    const MOST_LINES: usize = 5;
    let mut within = vec![false; lines.len()];
    for (at, line) in lines.iter().enumerate() {
        let after_move = line.lexemes.iter().skip_while(|lexeme| !lexeme.is_move());
        let opens = line.count(Sort::Open) > line.count(Sort::Close)
            && after_move.map(|lexeme| lexeme.sort).any(|sort| sort == Sort::Open);
        let closes = |line: &Line| line.count(Sort::Close) > line.count(Sort::Open);
        // A new row shows that the bracket was only a blot.
        let is_unnumbered = |line: &&Line| {
            line.lexemes.first().is_some_and(|it| !matches!(it.sort, Sort::Number(_)))
        };
        let mut below = lines[at + 1..].iter().take(MOST_LINES).take_while(is_unnumbered);
        if opens && let Some(further) = below.position(closes) {
            within[at..=at + 1 + further].fill(true);
        }
    }
    within
}

/// Cuts anew every line of a paragraph that seems to be a spoilt row.
pub(super) fn rows(lines: &mut [Line], plain: &str) {
    let all_brief = lines.iter().all(|line| is_brief(line, plain));
    let is_remarked = long_remarks(lines);
    // A second pass reaches the lines above the first sound row.
    for at in (0..lines.len()).chain((0..lines.len()).rev()) {
        let is_row =
            |at: usize| lines.get(at).is_some_and(|line| line.row_of == Some(GameKind::Chess));
        let (line, beside_row) = (&lines[at], is_row(at.wrapping_sub(1)) || is_row(at + 1));
        let text = line.text(plain);
        let has_signs = text.contains(['x', 'X', '-']) && text.contains(char::is_uppercase)
            || text.starts_with(|c: char| c.is_ascii_digit());
        let among_draughts = !beside_row && line.moves(GameKind::Draughts) > 0;
        let is_candidate = (beside_row
            || all_brief && (has_signs || line.moves(GameKind::Chess) > 0)
            || is_row(at))
            && !among_draughts
            && !line.mended
            && !is_remarked[at]
            && line.fits_page()
            && (line.moves(GameKind::Chess) <= 2 || line.is_spaced(plain));
        if is_candidate
            && line.is_spaced(plain)
            && (is_row(at) || beside_row && !line.numbers(plain).is_empty())
            && let Some(lexemes) = spaced_cells(line, plain)
        {
            lines[at] = Line {
                lexemes,
                row_of: Some(GameKind::Chess),
                mended: true,
                span: line.span.clone(),
            };
        } else if is_candidate
            && is_brief(line, plain)
            && is_spoilt(line, plain)
            && let Some(lexemes) = cells(line, plain, beside_row, is_row(at + 1))
        {
            lines[at] = Line {
                lexemes,
                row_of: Some(GameKind::Chess),
                mended: true,
                span: line.span.clone(),
            };
        }
    }
}

/// Whether a line holds something that is neither a move, a number, nor English.
fn is_spoilt(line: &Line, plain: &str) -> bool {
    let text = line.text(plain);
    if lower_words(text).first().is_none_or(|word| REMARKS.contains(&word.as_str()))
        || text.contains("---")
    {
        return false;
    }
    let first_move = line.lexemes.iter().position(Lexeme::is_move).unwrap_or(0);
    let mut end = line.span.start;
    for (at, lexeme) in line.lexemes.iter().enumerate() {
        let is_dangling = plain[end..lexeme.span.start].contains(|c: char| !" .!?*-:".contains(c));
        let rest = &plain[lexeme.span.start..line.span.end];
        let is_english = rest.starts_with(['(', '['])
            && rest.contains([')', ']'])
            && rest.contains(char::is_lowercase)
            || Ending::find(rest, GameKind::Chess).is_some()
            || plain[..lexeme.span.end].ends_with(AND_SO_ON)
            || REMARKS.contains(&plain[lexeme.span.clone()].to_ascii_lowercase().as_str());
        match lexeme.sort {
            Sort::Word | Sort::Open if at > first_move && is_english => return false,
            Sort::Word | Sort::Open | Sort::Close | Sort::Move(GameKind::Draughts) => return true,
            Sort::Number(_)
                if at > 0
                    && !line.lexemes[at + 1..].iter().any(Lexeme::is_move)
                    && !rest.contains('.') =>
            {
                return true;
            }
            Sort::Number(_) if at == 1 && !line.lexemes[0].is_move() && !line.is_spaced(plain) => {
                return true;
            }
            _ if is_dangling => return true,
            _ => end = lexeme.span.end,
        }
    }
    plain[end..line.span.end].contains(|c: char| !" .,;!?*".contains(c))
        || line.row_of.is_none() && line.moves(GameKind::Chess) > 0
}

fn chess_move(span: Span) -> Lexeme {
    Lexeme { sort: Sort::Move(GameKind::Chess), span }
}

/// Where wide gaps part the cells, takes as a move each cell that is nearly one.
fn spaced_cells(line: &Line, plain: &str) -> Option<Vec<Lexeme>> {
    let (mut lexemes, mut is_mended) = (Vec::new(), false);
    let is_joined = |a: &Lexeme, b: &Lexeme| {
        ![a.sort, b.sort].contains(&Sort::Bar) && !plain[a.span.end..b.span.start].contains("  ")
    };
    for cell in line.lexemes.chunk_by(is_joined) {
        let is_number = |lexeme: &Lexeme| {
            lexeme.number(plain).is_some() && !plain[lexeme.span.end..].starts_with(['-', 'x'])
                || lexeme.sort == Sort::Dots
        };
        let (number, body) = cell.split_at(usize::from(is_number(&cell[0])));
        let marks = body.iter().rev().take_while(|lexeme| lexeme.sort == Sort::Mark).count();
        let (body, marks) = body.split_at(body.len() - marks);
        let span = body.first().zip(body.last()).map_or(0..0, |(first, last)| {
            let tail = plain[last.span.end..line.span.end]
                .split([' ', '[', '(', '|'])
                .next()
                .unwrap_or_default();
            first.span.start..last.span.end + tail.len()
        });
        let text = &plain[span.clone()];
        let has_words = lower_words(text).iter().any(|word| REMARKS.contains(&word.as_str()))
            || text.contains(AND_SO_ON)
            || Ending::find(text, GameKind::Chess).is_some();
        let is_sound = body.iter().all(|lexeme| lexeme.is_move() || lexeme.sort == Sort::Comma)
            && !text.ends_with(['-', 'x']);
        let is_one = |lexeme: &Lexeme| {
            matches!(lexeme.sort, Sort::Move(_) | Sort::Word | Sort::Number(_))
                || plain[lexeme.span.end..].starts_with("ch")
                || text.contains("ch") && lexeme.sort == Sort::Close
        };
        let is_single =
            body.iter().all(is_one) && body.iter().filter(|lexeme| lexeme.is_move()).count() < 2;
        let is_spoilt = !is_sound
            && !has_words
            && is_single
            && text.len() > 2
            && chess_damage(text) <= DOTS * 3 / 4;
        lexemes.extend_from_slice(number);
        lexemes.extend(if is_spoilt { vec![chess_move(span)] } else { body.to_vec() });
        lexemes.extend_from_slice(marks);
        is_mended |= is_spoilt;
    }
    is_mended.then_some(lexemes)
}

/// The number and the one or two cells that make the most of a line.
fn cells(line: &Line, plain: &str, beside_row: bool, above_row: bool) -> Option<Vec<Lexeme>> {
    const SPOILT_NUMBER: Cost = 8;
    /// Only the last row of a table is apt to have one move.
    const HALF_ROW: Cost = 30;
    let trimmed = |span: Span| {
        let text = plain[span.clone()].trim_start_matches([' ', '.', ',', ':', ';', ')', '-']);
        span.end - text.len()..span.end - text.len() + text.trim_end().len()
    };
    let text = line.text(plain);
    let start = line.span.end - text.len();
    let digits = text.bytes().take_while(u8::is_ascii_digit).count().min(3);
    let is_numbered = digits > 0 && text[digits..].starts_with(['.', ',', ')', '-', ' ']);
    let damage = |span: &Span| chess_damage(&plain[span.clone()]);
    // A sound move at the end of the line is a cell of its own.
    let is_sound = |last: &&Lexeme| {
        last.is_move()
            && is_unmistakable(&plain[last.span.clone()])
            && plain[..last.span.start].ends_with(' ')
    };
    let last_move = line
        .lexemes
        .last()
        .filter(is_sound)
        .filter(|last| last.span.start > start + digits + 2 || !is_numbered)
        .map(|last| last.span.start);
    let mut choices = Vec::new();
    for skipped in if is_numbered { digits..=digits } else { digits.min(1)..=3.min(text.len()) } {
        let body = trimmed(start + skipped..line.span.end);
        let cost = if skipped == digits { 0 } else { SPOILT_NUMBER };
        choices.extend(last_move.is_none_or(|last| last == start).then(|| {
            (
                cost + damage(&body) + if above_row { HALF_ROW } else { 0 },
                skipped,
                vec![body.clone()],
            )
        }));
        let is_gap = |&at: &usize| {
            plain[at..].starts_with(' ')
                && ![" ch", " ep", " ("].iter().any(|tail| plain[at..].starts_with(tail))
                && last_move.is_none_or(|last| at + 1 == last)
        };
        for gap in body.clone().filter(is_gap) {
            let (first, mut second) = (trimmed(body.start..gap), trimmed(gap..body.end));
            if is_numbered && plain[second.clone()].starts_with(&text[..=digits]) {
                second = trimmed(second.start + digits..second.end);
            }
            choices.push((
                cost + damage(&first).min(DOTS) + damage(&second),
                skipped,
                vec![first, second],
            ));
        }
    }
    if choices.is_empty() {
        let (before, last) =
            (trimmed(start + digits..last_move?.max(start + digits)), last_move?..line.span.end);
        choices.push((0, digits, vec![before, last]));
    }
    let (_, skipped, mut cells) = choices.into_iter().min_by_key(|choice| choice.0)?;
    cells.retain(|cell| !cell.is_empty());
    let texts: Vec<&str> = cells.iter().map(|cell| &plain[cell.clone()]).collect();
    let number = text[..digits].parse().ok().filter(|_| skipped == digits);
    let number =
        number.map(|number| Lexeme { sort: Sort::Number(number), span: start..start + digits });
    is_likely(&texts, is_numbered, beside_row)
        .then(|| number.into_iter().chain(cells.into_iter().map(chess_move)).collect())
}

/// Whether cells are moves rather than a heading or a remark.
fn is_likely(cells: &[&str], is_numbered: bool, beside_row: bool) -> bool {
    const HOPELESS: Cost = 60;
    let is_near =
        |cell: &&str| chess_damage(cell) <= DOTS / 2 && (beside_row || !cell.ends_with('.'));
    let is_long = |word: &String| {
        word.len() > 5 && word.bytes().all(|byte| byte.is_ascii_lowercase() && byte != b'x')
    };
    let is_english = |cell: &&str| {
        lower_words(cell).iter().any(is_long) || Ending::find(cell, GameKind::Chess).is_some()
    };
    match cells.last() {
        Some(last) if is_near(last) && is_unmistakable(last) => true,
        Some(_) if cells.iter().any(is_english) => false,
        Some(_) if is_numbered => {
            beside_row
                || cells.iter().any(is_near)
                || cells.iter().all(|cell| {
                    chess_damage(cell) <= DOTS
                        && cell.len() > 1
                        && !cell.ends_with('.')
                        && !cell.contains(['a', 'u', 'n'])
                })
        }
        Some(_) => {
            beside_row
                && cells.iter().any(|cell| cell.len() > 2)
                && cells.iter().all(|cell| chess_damage(cell) <= HOPELESS)
                && cells.iter().any(|cell| cell.contains(['x', 'X', '-']))
        }
        None => false,
    }
}
