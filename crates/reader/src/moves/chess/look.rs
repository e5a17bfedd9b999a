//! How a legal move of chess would be spelt, in either notation.

use fireside_chess::{Move, Position, Role, Square, Wing};
use fireside_game::{Moment, Rules, Side};

use crate::moves::spelling::{Spelling, digit};

/// What the spelling of a move depends on.
#[derive(Clone, Copy)]
pub(super) struct Look {
    pub mv: Move,
    pub side: Side,
    /// Where the man that moves began the game, and the man taken.
    pub wings: [Option<Wing>; 2],
    pub victim: Option<Role>,
}

impl Look {
    pub fn of(moment: &Moment<Position>, mv: Move) -> Look {
        let (position, wings) =
            (moment.position(), [mv.from(), mv.to()].map(|square| moment.origins().wing(square)));
        Look { mv, side: position.turn(), wings, victim: position.victim(mv) }
    }
}

pub(super) fn letter(role: Role) -> &'static str {
    if role == Role::Knight { "N" } else { role.abbreviation() }
}

/// The wing, if the file needs one, and the piece that a file is named for.
fn file_name(square: Square) -> (&'static str, &'static str) {
    let file = usize::from(square.file());
    (["Q", "Q", "Q", "", "", "K", "K", "K"][file], &"RNBQKBNR"[file..=file])
}

pub(super) fn descriptive(spelling: &mut Spelling, Look { mv, side, wings, victim }: Look) {
    let rank = |square: Square| digit(square.seen_by(side).rank() + 1);
    let name = |spelling: &mut Spelling, role: Role, square: Square, origin: Option<Wing>| {
        let (wing, file) = file_name(square);
        match role {
            Role::Pawn => spelling.maybe(wing).maybe(file).sign("P"),
            Role::King | Role::Queen => spelling.sign(letter(role)),
            _ => spelling
                .maybe(origin.map_or("KQ", |wing| if wing == Wing::King { "K" } else { "Q" }))
                .sign(letter(role)),
        };
    };
    let standing = |spelling: &mut Spelling, square: Square, is_named: bool| {
        let (wing, file) = file_name(square);
        if is_named {
            spelling.maybe(wing).maybe(file).maybe(rank(square));
        }
    };
    name(spelling, mv.role(), mv.from(), wings[0]);
    standing(spelling, mv.from(), matches!(mv.role(), Role::Rook | Role::Knight));
    if let Some(victim) = victim {
        name(spelling.sign("x"), victim, mv.to(), wings[1]);
        standing(spelling, mv.to(), victim == Role::Pawn);
    } else {
        let (wing, file) = file_name(mv.to());
        spelling.sign("-").maybe(wing).sign(file).sign(rank(mv.to()));
    }
}

pub(super) fn algebraic(spelling: &mut Spelling, Look { mv, victim, .. }: Look) {
    let file = |square: Square| &"abcdefgh"[usize::from(square.file())..][..1];
    let rank = |square: Square| digit(square.rank() + 1);
    match mv.role() {
        Role::Pawn => spelling.maybe("P"),
        role => spelling.sign(letter(role)),
    };
    spelling.maybe(file(mv.from())).maybe(rank(mv.from()));
    match victim {
        Some(_) => spelling.sign("x"),
        None => spelling.maybe("-"),
    };
    spelling.sign(file(mv.to())).sign(rank(mv.to()));
}
