//! Finding the law that a refused move breaks.

use fireside_game::{Refusal, Rules, Side, Status, words};

use crate::{Man, Move, Position, Square};

/// Why no legal move runs through `squares`, of which there are at least two.
pub(crate) fn explain(squares: &[Square], position: &Position) -> Refusal {
    let (from, turn) = (squares[0], position.turn());
    let status = position.status();
    if status != Status::Playing {
        return Refusal::illegal(format!("the game is over. {}", status.describe(turn)));
    }
    let Some(man) = position.board().man_on(from) else {
        return Refusal::illegal(format!("there is no man on {from}"));
    };
    let refusal = if man.side == turn {
        past_the_crown_head(squares, position)
            .or_else(|| against_its_nature(squares, man))
            .unwrap_or_else(|| barred(squares, position))
    } else {
        Refusal::illegal(format!("it is {turn}'s turn, and the piece on {from} is {}'s", man.side))
    };
    refusal.with_touched([from.cell()])
}

/// How many files across and how many rows forward `side` goes from one square to another.
fn span(from: Square, to: Square, side: Side) -> (u8, i8) {
    let (from, to) = (from.cell(), to.cell());
    let up = to.rank() as i8 - from.rank() as i8;
    (from.file().abs_diff(to.file()), side.pick(up, -up))
}

fn ids(position: &Position, keep: impl Fn(Move) -> bool) -> Vec<String> {
    position.legal_moves().into_iter().filter(|&mv| keep(mv)).map(|mv| mv.to_string()).collect()
}

fn offer(law: &str, moves: Vec<String>) -> Refusal {
    Refusal::illegal(format!("{law}: {}", words::list(&moves, "or"))).with_candidates(moves)
}

/// The refusal, if a man that is crowned by a capture is made to jump on as a king.
fn past_the_crown_head(squares: &[Square], position: &Position) -> Option<Refusal> {
    let (from, to) = (squares[0], squares[squares.len() - 1]);
    let jumps_on = |mv: Move| squares.contains(&mv.to()) || span(mv.to(), to, Side::White).0 == 2;
    let crowning = ids(position, |mv| {
        mv.from() == from && mv.is_capture() && position.crowns(mv) && jumps_on(mv)
    });
    (!crowning.is_empty()).then(|| offer("crowning ends the move", crowning))
}

/// The false move, if no placing of the other men would let `man` go that way.
fn against_its_nature(squares: &[Square], man: Man) -> Option<Refusal> {
    squares.windows(2).find_map(|leg| {
        let (across, forward) = span(leg[0], leg[1], man.side);
        let steps = squares.len() == 2 && across == 1 && forward.abs() == 1;
        // Each jump goes two files and two rows, so a run of them keeps this parity.
        let jumps = across % 2 == 0 && (across + forward.unsigned_abs()) % 4 == 0;
        let law = if !man.crowned && forward <= 0 {
            "a man moves and captures only forwards, until it is crowned"
        } else if steps || jumps && (man.crowned || across <= forward.unsigned_abs()) {
            return None;
        } else if man.crowned {
            "a king moves one square diagonally, or jumps over an adverse man next to it"
        } else {
            "a man moves one square diagonally forwards, or jumps over an adverse man next to it"
        };
        Some(Refusal::false_move(law))
    })
}

/// The law that bars a move of the right shape.
fn barred(squares: &[Square], position: &Position) -> Refusal {
    let (from, to) = (squares[0], squares[squares.len() - 1]);
    let legal = position.legal_moves();
    let unfinished = ids(position, |mv| mv.from() == from && mv.path().skip(1).any(|at| at == to));
    if !unfinished.is_empty() && !legal.iter().any(|mv| (mv.from(), mv.to()) == (from, to)) {
        offer("a capture must be completed", unfinished)
    } else if position.must_capture() {
        Refusal::must_capture(ids(position, |_| true))
    } else if to != from && position.board().occupied().contains(to) {
        Refusal::illegal(format!("a man moves only to an empty square, and {to} is occupied"))
    } else {
        Refusal::illegal(format!(
            "a piece goes further than one square only by capturing, and the one on {from} has \
             nothing to take"
        ))
    }
}
