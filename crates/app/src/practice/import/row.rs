//! A puzzle from a row of a teacher's spreadsheet.

use fireside_game::{GameKind, words};
use fireside_record::{Entry, Reader};
use fireside_tutor::puzzle::spreadsheet::Row;
use fireside_tutor::puzzle::{Puzzle, lichess};
use fireside_tutor::{Coach, Coached, Theme};

use super::problem;
use crate::job::Job;

/// The `job` is told of each move that had to be mended or settled in order to read it.
pub(super) fn puzzle(row: &Row, coach: &Coach, job: &Job) -> Result<Puzzle, String> {
    if row.is_of_lichess {
        return lichess::puzzle(row);
    }
    row.fault.clone().map_or(Ok(()), Err)?;
    let kind = GameKind::of_fen(&row.fen).ok_or("it has no FEN")?;
    let rating = (!row.rating.is_empty()).then(|| row.rated()).transpose()?;
    let entry = for_game!(kind, R => record_of::<R>(row))?;
    let is_over =
        for_record!(&entry.record, it => it.tree.game_to(it.tree.end()).outcome().is_some());
    if row.has_lichess_moves() && !is_over {
        return Err("its first move may be the solver's or, as Lichess has it, the adversary's: \
                    begin and end the solution with a move of the solver's"
            .into());
    }
    let puzzle = problem::of_entry(&entry, coach)?;
    for warning in &entry.warnings {
        job.warn(format_args!("line {}: {}", row.line, warning.message));
    }
    let themes = named_themes(kind, &row.themes).chain(puzzle.themes.iter().copied());
    Ok(Puzzle {
        themes: Theme::among(kind, themes.map(Theme::id)),
        rating: rating.unwrap_or(puzzle.rating),
        source: row.title.clone(),
        ..puzzle
    })
}

/// If the FEN does not say whose move it is, the solution must show it.
fn record_of<R: Coached>(row: &Row) -> Result<Entry, String> {
    if R::KIND != GameKind::Chess || row.fen.contains(char::is_whitespace) {
        return read::<R>(&row.fen, &row.solution);
    }
    match ["w", "b"].map(|turn| read::<R>(&format!("{} {turn}", row.fen), &row.solution)) {
        [Ok(_), Ok(_)] => Err("its FEN does not say whose move it is: add w or b".into()),
        [white, black] => white.or_else(|why| black.map_err(|_| why)),
    }
}

/// A solution is read as the moves of a record are, so it may be in any notation, and numbered or not.
fn read<R: Coached>(fen: &str, solution: &str) -> Result<Entry, String> {
    let fen = R::from_fen(fen).map_err(|why| why.to_string())?.fen();
    // In a record a semicolon would begin a comment, and a new line might begin a game.
    let text = format!("[FEN \"{fen}\"]\n\n{}\n", solution.replace([';', '\n'], " "));
    let mut entries = Reader::new(text.as_bytes()).map_while(Result::ok);
    let unreadable = || format!("cannot read \"{}\" as a line of moves", words::excerpt(solution));
    let entry = entries.next().filter(|_| entries.next().is_none()).ok_or_else(unreadable)?;
    let has_moves = for_record!(&entry.record, it => it.tree.main_line().next().is_some());
    match entry.fault {
        Some(fault) => Err(fault.message),
        None if has_moves || solution.is_empty() => Ok(entry),
        None => Err(unreadable()),
    }
}

/// Those that we know among the phrases of a cell, or else among their words. The length of a mate
/// is left to the coach, since a worksheet states it.
fn named_themes(kind: GameKind, cell: &str) -> impl Iterator<Item = Theme> {
    let named = move |phrase: &str| match Theme::named(kind, phrase) {
        Some(theme) => vec![theme],
        None => phrase.split_whitespace().filter_map(|word| Theme::named(kind, word)).collect(),
    };
    cell.split([',', ';', '/']).flat_map(named).filter(|theme| theme.moves_to_mate().is_none())
}
