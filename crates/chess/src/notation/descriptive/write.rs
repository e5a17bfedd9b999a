//! Writing a move as briefly as the position allows.

use fireside_game::{Rules, Side};

use super::parse;
use crate::notation::origins::{self, Origins};
use crate::square::FILE_NAMES;
use crate::{Move, Position, Role, Square};

/// Tries ever fuller forms, and keeps the first that reads back as this move alone.
pub(in crate::notation) fn write(position: &Position, mv: Move, origins: Origins) -> String {
    let after = position.play(mv);
    let mark = match (after.in_check(), after.is_checkmate()) {
        (_, true) => " mate",
        (true, _) => " ch",
        _ => "",
    };
    if let Some(wing) = mv.castles() {
        return format!("{}{mark}", wing.pick("O-O", "O-O-O"));
    }
    let promotion =
        mv.promotion().map_or(String::new(), |role| format!("({})", role.abbreviation()));
    let in_passing = if mv.is_en_passant() { " e.p." } else { "" };

    let names = |square| names(position, square, origins);
    let (joint, objects) = match position.victim(mv) {
        Some(_) => ('x', names(mv.victim_square())),
        None => ('-', square_names(mv.target, position.turn).to_vec()),
    };
    let movers = names(mv.from);
    let mut pairs: Vec<_> =
        movers.iter().flat_map(|mover| objects.iter().map(move |o| (mover, o))).collect();
    pairs.sort_by_key(|(mover, object)| mover.len() + object.len());
    let mut form = String::new();
    for (mover, object) in pairs {
        form = format!("{mover}{joint}{object}{promotion}{in_passing}{mark}");
        if parse(&form).is_some_and(|pattern| pattern.best(position, origins) == [mv]) {
            break;
        }
    }
    form
}

/// `B` and `KB`: a file without its side of the board, and with it.
fn file_names(square: Square) -> [&'static str; 2] {
    let full = FILE_NAMES[usize::from(square.file())];
    [if full.len() > 1 { &full[1..] } else { full }, full]
}

fn square_names(square: Square, side: Side) -> [String; 2] {
    file_names(square).map(|file| format!("{file}{}", square.seen_by(side).rank() + 1))
}

/// The ways to name the man on `square`, from the briefest. Squares are counted from the mover's side.
fn names(position: &Position, square: Square, origins: Origins) -> Vec<String> {
    let role = position.board().role_on(square).unwrap_or(Role::Pawn);
    let letter = role.abbreviation();
    let mut names = vec![letter.to_string()];
    let standing = origins::standing(position.board(), square);
    match role {
        Role::Pawn => names.extend(file_names(square).map(|file| format!("{file}P"))),
        Role::King | Role::Queen => {}
        // Once two rooks have changed sides, a reader could take KR either way.
        _ if origins.wing(square).is_some_and(|origin| origin != standing) => {}
        _ => names.push(format!("{}{letter}", standing.pick('K', 'Q'))),
    }
    names.extend(square_names(square, position.turn).map(|name| format!("{letter}({name})")));
    names
}
