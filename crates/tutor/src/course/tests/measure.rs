//! The things that a lesson may count. `courses/README.md` lists them.

use std::collections::BTreeSet;

use fireside_chess::{Board, attacks};
use fireside_game::{Cell, Figure, Game, Notation, Placed, Rules, Side};
use fireside_tables::Value;

use super::TABLES;
use super::claims::{commanded, proved, reached};
use super::tactics::{CLEAR_LOSS, gain};
use crate::course::cells::cell;
use crate::course::lesson::Task;
use crate::course::{Attempt, Subject};
use crate::{explain, material};

/// No lesson counts the moves of a longer mate that is beyond the tables.
const LONGEST_PROOF: u32 = 3;

/// Takes a measure such as `moves 10 after 11-7`, or `commands a1 in FEN`.
pub(super) fn measure<R: Subject>(attempt: &Attempt<R>, what: &str) -> usize {
    let (what, fen) = what.split_once(" in ").map_or((what, None), |(it, fen)| (it, Some(fen)));
    let (what, after) = what.split_once(" after ").unwrap_or((what, ""));
    let words: Vec<&str> = what.split(' ').collect();
    let game = reached(attempt.game.as_ref(), fen, after);
    let shown = || fen.map_or_else(|| attempt.fen(), String::from);
    let fen = game.as_ref().map_or_else(shown, |game| game.position().fen());
    of_the_step(attempt, &words)
        .or_else(|| of_the_board::<R>(&fen, &words))
        .or_else(|| of_the_moves(game.as_ref()?, &words))
        .or_else(|| of_the_line(game.as_ref()?, after.split_whitespace().count(), &words))
        .unwrap_or_else(|| panic!("there is no measuring \"{what}\" at {fen}"))
}

fn of_the_step<R: Subject>(attempt: &Attempt<R>, words: &[&str]) -> Option<usize> {
    Some(match (words, &attempt.step.task) {
        (["marked"], _) => attempt.marked().len(),
        (["asked"], Some(Task::Mark(target))) => attempt.cells_of(target).len(),
        (["answers"], Some(Task::Find(wanted))) => attempt.answers(wanted).len(),
        (["answerers", kind @ ..], Some(Task::Find(wanted))) => {
            let from = origins(attempt.game().position(), attempt.answers(wanted));
            let answers = |man: &&Placed| from.contains(&man.cell) && fits::<R>(man, kind);
            attempt.men().iter().filter(answers).count()
        }
        _ => return None,
    })
}

fn of_the_board<R: Subject>(fen: &str, words: &[&str]) -> Option<usize> {
    let men = || R::diagram(fen).unwrap().into_iter();
    let on = |id| men().find(|man| man.cell == cell::<R>(id)).expect("a man");
    Some(match *words {
        ["squares"] => Cell::all()
            .filter_map(|at| R::square_name(at, Side::White, Notation::Algebraic))
            .count(),
        ["men", ref kind @ ..] => men().filter(|man| fits::<R>(man, kind)).count(),
        ["pieces", side] => {
            let is_piece = |man: &Placed| !matches!(man.figure, Figure::Pawn | Figure::King);
            men().filter(|man| man.side.id() == side && is_piece(man)).count()
        }
        ["commands", from] => commanded::<R>(fen, from).len(),
        ["attacked", from] => {
            let (side, squares) = (on(from).side, commanded::<R>(fen, from));
            men().filter(|man| man.side != side && squares.contains(&man.cell)).count()
        }
        ["attackers", side, square] => {
            let board = Board::from_fen(fen).unwrap();
            board.attackers(cell::<R>(square).into(), Side::from_id(side)?).count()
        }
        ["between", one, other] => {
            attacks::between(cell::<R>(one).into(), cell::<R>(other).into()).count()
        }
        ["open-files"] => {
            let has_pawn =
                |file| men().any(|it| (it.figure, it.cell.file()) == (Figure::Pawn, file));
            (0..8).filter(|&file| !has_pawn(file)).count()
        }
        ["worth", ref names @ ..] => {
            let figure = |name| R::start().men().into_iter().find(|man| man.figure.name() == name);
            names.iter().map(|&name| material::value(figure(name).unwrap().figure) as usize).sum()
        }
        ["longest", ending] => {
            let mut all = TABLES.endings().unwrap().into_iter();
            all.find(|it| it.0.to_string() == ending)?.1.div_ceil(2) as usize
        }
        _ => return None,
    })
}

fn of_the_moves<R: Subject>(game: &Game<R>, words: &[&str]) -> Option<usize> {
    let position = game.position();
    let moves = || position.legal_moves().into_iter();
    let from = |squares: &[&str]| {
        let starts = |mv| squares.iter().all(|id| position.path(mv)[0] == cell::<R>(id));
        moves().filter(|&mv| starts(mv)).collect::<Vec<_>>()
    };
    let own = position.men().iter().filter(|man| man.side == position.turn()).count();
    let is_safe = |&mv: &R::Move| {
        let after = position.play(mv);
        after.legal_moves().into_iter().all(|reply| after.taken(reply).is_empty())
    };
    let making = |term: &str| {
        let makes = |&mv: &R::Move| {
            let mut game = game.clone();
            game.play(mv);
            explain(&game, Notation::Algebraic).iter().any(|remark| remark.term.id() == term)
        };
        moves().filter(makes).collect::<Vec<_>>()
    };
    Some(match *words {
        ["moves", ref square @ ..] => from(square).len(),
        ["movers"] => origins(position, moves()).len(),
        ["stuck"] => own - origins(position, moves()).len(),
        ["safe"] => moves().filter(is_safe).count(),
        ["stranded"] => own - origins(position, moves().filter(is_safe)).len(),
        ["victims", ref square @ ..] => {
            let taken = from(square).into_iter().flat_map(|mv| position.taken(mv));
            taken.map(|man| man.cell).collect::<BTreeSet<_>>().len()
        }
        ["winning-captures"] => {
            let captures = moves().filter(|&mv| !position.taken(mv).is_empty());
            captures.filter(|&mv| gain(position, mv) >= CLEAR_LOSS).count()
        }
        ["making", term] => making(term).len(),
        ["makers", term] => origins(position, making(term)).len(),
        ["keeps"] => {
            let result = proved(position);
            moves().filter(|&mv| proved(&position.play(mv)) == result).count()
        }
        ["win"] => {
            let proof = || position.proved(Some(LONGEST_PROOF), &TABLES);
            moves_to_win(position.tabled(&TABLES).or_else(proof))?
        }
        _ => return None,
    })
}

/// What the last so many `plies` have brought about.
fn of_the_line<R: Subject>(game: &Game<R>, plies: usize, words: &[&str]) -> Option<usize> {
    let mut line = game.history().iter().rev().take(plies).map(|(at, mv)| (at.position(), *mv));
    Some(match *words {
        ["lost", side] => {
            let taken = line.flat_map(|(position, mv)| position.taken(mv));
            taken.filter(|man| man.side.id() == side).count()
        }
        ["gain"] => line.next().map(|(position, mv)| gain(position, mv))?.try_into().ok()?,
        ["term", term] => {
            let remarks = explain(game, Notation::Algebraic).into_iter();
            remarks.filter(|it| it.term.id() == term).map(|it| it.cells.len()).sum()
        }
        _ => return None,
    })
}

/// Whether a man answers to all of a `kind` such as `white pawn on d4 e4`.
fn fits<R: Rules>(man: &Placed, kind: &[&str]) -> bool {
    match kind {
        [] => true,
        ["on", squares @ ..] => squares.iter().any(|id| cell::<R>(id) == man.cell),
        [word, rest @ ..] => {
            [man.side.id(), man.figure.name()].contains(word) && fits::<R>(man, rest)
        }
    }
}

fn origins<R: Rules>(position: &R, moves: impl IntoIterator<Item = R::Move>) -> BTreeSet<Cell> {
    moves.into_iter().map(|mv| position.path(mv)[0]).collect()
}

fn moves_to_win(value: Option<Value>) -> Option<usize> {
    let Value::Win(plies) = value? else { return None };
    Some(plies.div_ceil(2) as usize)
}
