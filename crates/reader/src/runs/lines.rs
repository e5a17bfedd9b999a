//! The lexemes of a table by their lines, with each number and remark put where it is meant.

use crate::scan::{Lexeme, Sort};

/// Lexemes in the order in which they are to be read.
pub(super) type Stretch<'a> = Vec<&'a Lexeme>;

/// Some lexemes by their lines. A number that stands between its two moves is put before them.
pub(super) fn of<'a>(plain: &str, lexemes: impl Iterator<Item = &'a Lexeme>) -> Vec<Stretch<'a>> {
    let lexemes: Stretch = lexemes.collect();
    let is_level = |a: &&Lexeme, b: &&Lexeme| !plain[a.span.start..b.span.start].contains('\n');
    let mut lines: Vec<Stretch> = lexemes.chunk_by(is_level).map(<[_]>::to_vec).collect();
    number_first(&mut lines);
    (0..lines.len()).for_each(|row| finish_remark(plain, &mut lines[row..]));
    lines
}

/// If a bracket runs on below the first of some lines, puts the numbered cell beside it at its end.
fn finish_remark(plain: &str, lines: &mut [Stretch]) {
    const MOST_ROWS: usize = 4;
    let [line, below @ ..] = lines else { return };
    let bracket = line.iter().rposition(|it| matches!(it.sort, Sort::Open | Sort::Close));
    let opens_cell = |it: &&Lexeme| it.number().is_some() && plain[..it.span.start].ends_with("  ");
    let closes = |row: &&mut Stretch| row.last().is_some_and(|it| it.sort == Sort::Close);
    if let Some(open) = bracket.filter(|&at| line[at].sort == Sort::Open)
        && let Some(cell) = line[open..].iter().position(opens_cell)
        && let Some(last) = below.iter_mut().take(MOST_ROWS).find(closes)
    {
        last.extend(line.drain(open + cell..));
    }
}

pub(super) fn number_first(groups: &mut [Stretch]) {
    let number = |group: &Stretch| {
        let signs =
            group.iter().enumerate().filter(|(_, it)| it.is_move() || it.number().is_some());
        match &signs.map(|(at, it)| (at, it.is_move())).take(4).collect::<Vec<_>>()[..] {
            [(_, true), (at, false)]
            | [(_, true), (at, false), (_, true)]
            | [(_, true), (at, false), (_, true), (_, true)]
                if group.iter().filter(|it| it.number().is_some()).count() == 1 =>
            {
                Some(*at)
            }
            _ => None,
        }
    };
    let numbered = groups.iter().filter(|group| group.iter().any(|it| it.number().is_some()));
    if 2 * groups.iter().filter_map(number).count() > numbered.count() {
        groups.iter_mut().for_each(|group| {
            number(group).into_iter().for_each(|at| group[..=at].rotate_right(1))
        });
    }
}

/// Each numbered row up to its second move, if only a few have more.
pub(super) fn first_two_columns<'a>(lines: &[Stretch<'a>]) -> Option<Stretch<'a>> {
    let length = |line: &Stretch| {
        let third = line.iter().enumerate().filter(|(_, it)| it.is_move()).nth(2).map(|(at, _)| at);
        third
            .filter(|&at| line[0].number().is_some() && line[at - 1].is_move())
            .unwrap_or(line.len())
    };
    let wide = lines.iter().filter(|line| length(line) < line.len()).count();
    (wide > 0 && 2 * wide <= lines.len())
        .then(|| lines.iter().flat_map(|line| &line[..length(line)]).copied().collect())
}
