//! The four endings that every draughts player learns by number.

use std::collections::HashMap;
use std::sync::LazyLock;

use fireside_draughts::{Position, Square};
use fireside_game::{Moment, Notation, Rules, Side};

use crate::{Remark, Term};

/// A position in which Black attacks, and the main line from it.
struct Classic {
    term: Term,
    name: &'static str,
    fen: &'static str,
    line: &'static str,
}

const CLASSICS: [Classic; 6] = [
    Classic {
        term: Term::FirstPosition,
        name: "First",
        fen: "B:WK5,21:BK14,K17",
        line: "17-13 5-1 13-9 1-5 9-6 5-1 14-10 1-5 6-1 5-9 10-15 9-5 15-18 5-9 1-5 9-6 18-15 \
               21-17 5-1 6-9 15-18 17-13 18-15 9-14 1-5 14-17 15-10 17-22 10-14 22-25 5-1 25-22 \
               1-6 22-25 6-10 25-22 10-15 22-25 15-18",
    },
    // Many books start it from further back.
    Classic {
        term: Term::FirstPosition,
        name: "First",
        fen: "B:WK8,30:B22,27",
        line: "27-32 8-11 32-27 11-7 27-23 7-10 22-26 10-6 26-31 6-9 31-26 9-6 26-22 6-10 23-18 \
               10-6 18-14 6-1 22-18 1-6 18-15 6-1 15-10 1-5 10-6 5-1 14-10 1-5 6-1 5-9 1-5 9-13 \
               10-14 13-9 14-18 9-6 18-15 30-25 15-18 6-10 5-1 25-21 1-5 10-6",
    },
    Classic {
        term: Term::SecondPosition,
        name: "Second",
        fen: "B:WK8,12,13:BK1,3,6",
        line: "1-5 8-11 5-9 11-15 9-14 15-11 14-18 11-16 18-15 16-20 15-11 20-24 3-7 24-19 7-10 \
               19-23 10-15 23-27 15-19 27-32 19-24 32-28 24-27 28-32 27-31 32-28 31-27 28-32 27-23 \
               32-28 23-18 28-24 18-14 24-19 6-10 19-23 10-15 23-27 15-19 27-32 19-24 32-28 24-27 \
               28-24 27-32 24-28 32-27 28-32 27-24 32-28 24-19 28-32 19-15 32-28 15-10 28-24 10-6 \
               24-19 14-10 19-24 10-15 24-28 15-19 28-32 19-24 32-28 11-16 28x19 16x23 12-8 23-18 \
               8-4 18-14 4-8 6-1 8-11 14-9 13x6",
    },
    Classic {
        term: Term::ThirdPosition,
        name: "Third",
        fen: "B:WK14,K22:B5,K13,K21",
        line: "13-9 22-18 9-6 18-22 6-1 22-18 21-25 18-15 1-6 14-17 6-2 17-14 25-22 15-10 22-26 \
               14-18 5-9 10-6 9-13 6-10 26-31 10-14 31-27 18-22 27-23 22-25 2-7 25-22 7-11 22-25 \
               11-15 25-22 23-27 22-26 27-24 26-22 24-20 22-26 20-16 26-22 16-12 22-26 12-8 26-22 \
               8-3 14-9 15-10",
    },
    Classic {
        term: Term::FourthPosition,
        name: "Fourth",
        fen: "B:W30,K31,K32:B21,K22,K23,K28",
        line: "28-24 32-28 24-20 28-32 22-18 31-27 23-19 27-31 19-24 32-27 24-28 27-32 18-22 31-27 \
               22-26 30x23 28-24 27-31 24-27",
    },
    Classic {
        term: Term::FourthPosition,
        name: "Fourth",
        fen: "W:W30,K31,K32:B21,K22,K23,K28",
        line: "31-27 23-19 27-31 19-24 32-27 24-20 27-32 22-18 31-27 28-24 27-31 18-23 31-26",
    },
];

/// By key, each position's ending and whether it is that ending's start.
static POSITIONS: LazyLock<HashMap<u64, (&Classic, bool)>> = LazyLock::new(|| {
    let mut positions = HashMap::new();
    for classic in &CLASSICS {
        let mut now = Moment::new(Position::from_fen(classic.fen).expect("a sound position"));
        positions.insert(now.position().key(), (classic, true));
        for text in classic.line.split(' ') {
            now = now.after(now.read(text, Notation::default()).expect("a legal move"));
            positions.entry(now.position().key()).or_insert((classic, false));
        }
    }
    positions
});

/// The classic ending that the position belongs to, whichever side attacks.
pub(super) fn remark(position: &Position) -> Option<Remark> {
    let ways = [(Side::Black, *position), (Side::White, position.colours_reversed())];
    ways.into_iter().find_map(|(side, seen)| {
        let &(classic, is_start) = POSITIONS.get(&seen.key())?;
        let place = if is_start { "" } else { " on the main line of" };
        let sentence =
            format!("this is{place} the {} Position, with {side} attacking", classic.name);
        let cells = position.board().occupied().map(Square::cell);
        Some(Remark::new(classic.term, side, cells, sentence))
    })
}
