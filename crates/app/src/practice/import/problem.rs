//! A puzzle from a position and a line that somebody else has given for it.

use fireside_game::{Game, NodeId, Notation, Outcome, Side, Variant};
use fireside_record::{Entry, Record};
use fireside_tutor::puzzle::{Puzzle, first_rating};
use fireside_tutor::{Coach, Coached, Margin, Theme};

/// In plies. A longer line is cut to the other length, unless it ends the game within this one.
const LONGEST_SOLUTION: usize = 31;
const CUT_TO: usize = 11;
/// A first position with no more men missing than this begins a game, perhaps at odds.
const MOST_ODDS: usize = 2;

/// The puzzle of the position that `game` has reached, with its themes and its rating. With no `line`,
/// it must have one clearly best move.
fn set<R: Coached>(game: &Game<R>, line: &[R::Move], coach: &Coach) -> Result<Puzzle, String> {
    let position = game.position();
    if position.variant() != Variant::Standard || game.outcome().is_some() {
        return Err("it is over, or is of the losing game".into());
    }
    let mut solution = match line.len() {
        0 => {
            (coach.only_line(position, Margin::Clear).or_else(|| coach.mating_line(position, &[])))
                .ok_or("it has no solution, and no move is clearly best")?
        }
        1..=LONGEST_SOLUTION => line.to_vec(),
        _ => line[..CUT_TO].to_vec(),
    };
    solution.truncate((solution.len() - 1) | 1);
    if game.now().along(solution.clone()).any(|(at, mv)| at.position().null_move() == Some(mv)) {
        return Err("its solution has a pass in it".into());
    }
    let (themes, rating) = (coach.themes(position, &solution), first_rating(position, &solution));
    Ok(Puzzle { themes, rating, ..Puzzle::new(game, &solution) })
}

/// The same, unless the `line` is unsound.
pub(super) fn checked<R: Coached>(
    game: &Game<R>,
    line: &[R::Move],
    coach: &Coach,
) -> Result<Puzzle, String> {
    let puzzle = set(game, line, coach)?;
    check_sound(game, kept(line, &puzzle), coach).map(|()| puzzle)
}

/// Refuses a `line` in which the solver blunders, with what the coach says of that.
pub(super) fn check_sound<R: Coached>(
    game: &Game<R>,
    line: &[R::Move],
    coach: &Coach,
) -> Result<(), String> {
    match coach.blunder_in(game, line, Notation::Algebraic) {
        Some(note) => Err(format!("its solution is unsound: {}", note.text)),
        None => Ok(()),
    }
}

pub(super) fn of_entry(entry: &Entry, coach: &Coach) -> Result<Puzzle, String> {
    if let Some(fault) = &entry.fault {
        return Err(format!("{} (line {})", fault.message, fault.line));
    }
    for_record!(&entry.record, record => {
        // The result may be that of the game that it comes from, so it counts only if the line agrees.
        let winner = winner(record, record.outcome).filter(|_| record.tree.main_line().count() % 2 == 0);
        let (game, line) = for_the(winner, record).ok_or("it is a whole game, with no position set up")?;
        let (puzzle, tags) = (checked(&game, &line, coach)?, &record.tags);
        let rating = tags.get("PuzzleRating").and_then(|it| it.parse().ok()).unwrap_or(puzzle.rating);
        Ok(Puzzle { rating, source: tags.known("Event").unwrap_or_default().into(), ..puzzle })
    })
}

/// A book also prints games, and lines that only show how play might go. Those give nothing.
pub(super) fn of_a_book(
    found: &fireside_reader::Game,
    coach: &Coach,
) -> Option<Result<Puzzle, String>> {
    for_record!(&found.record(), record => {
        let winner = winner(record, found.claim);
        let (game, line) = for_the(winner, record)?;
        let puzzle = set(&game, &line, coach).ok()?;
        let has_a_point = found.claim.is_some()
            || winner.is_some()
            || puzzle.themes.iter().any(|&theme| theme != Theme::END_GAME);
        has_a_point.then(|| match () {
            () if found.needs_attention() => Err("its reading is in doubt: correct it first".into()),
            () if found.is_refuted() || check_sound(&game, kept(&line, &puzzle), coach).is_err() => Err("the book's solution is unsound".into()),
            () => Ok(Puzzle { source: found.title.clone().unwrap_or_default(), ..puzzle }),
        })
    })
}

/// By the end of the line, or else by what is `claimed`.
fn winner<R: Coached>(record: &Record<R>, claimed: Option<Outcome>) -> Option<Side> {
    match record.tree.game_to(record.tree.end()).outcome().or(claimed)? {
        Outcome::Win(side) => Some(side),
        Outcome::Draw => None,
    }
}

/// The position in which the `winner` first has the move, and the line from there.
fn for_the<R: Coached>(
    winner: Option<Side>,
    record: &Record<R>,
) -> Option<(Game<R>, Vec<R::Move>)> {
    let (mut game, mut line) =
        (record.tree.game_to(NodeId::ROOT), Vec::from_iter(record.tree.main_line()));
    let (men, usual) = (game.position().men(), R::start().men());
    if men.iter().filter(|man| usual.contains(man)).count() + MOST_ODDS >= usual.len()
        && men.iter().all(|man| usual.contains(man))
    {
        return None;
    }
    if winner == Some(!game.position().turn()) && !line.is_empty() {
        game.play(line.remove(0));
    }
    Some((game, line))
}

/// As much of the `line` as the puzzle keeps; nothing, if the coach found the solution.
fn kept<'a, M>(line: &'a [M], puzzle: &Puzzle) -> &'a [M] {
    line.get(..puzzle.solution.len()).unwrap_or_default()
}
