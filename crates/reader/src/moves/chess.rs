//! How chess moves are printed and misprinted.

use std::sync::LazyLock;

use fireside_chess::{Board, Man, Move, Pattern, Position, Role, Square, Wing};
use fireside_game::{Moment, Placed, Rules, Side, Tree};

use super::spelling::{Spelling, digit};
use super::{Cost, Habits, Printed, Reading};
use crate::AnyTree;

const AGAINST_ORIGIN: Cost = 26;
const LOOSE: Cost = 26;
const FALSE_MARK: Cost = 50;
const UNMARKED_CHECK: Cost = 26;
/// A bare "Castles" is on the king's side, and a bare promotion to a queen, unless play says not.
const UNUSUAL_CHOICE: Cost = 26;

pub(crate) struct Text {
    patterns: Vec<Pattern>,
    signs: Vec<u8>,
    algebraic: bool,
    marked: bool,
    habits: Habits,
}

/// What the spelling of a move depends on.
#[derive(Clone, Copy)]
struct Look {
    mv: Move,
    side: Side,
    /// Where the man that moves began the game, and the man taken.
    wings: [Option<Wing>; 2],
    victim: Option<Role>,
}

impl Look {
    fn of(moment: &Moment<Position>, mv: Move) -> Look {
        let (position, wings) =
            (moment.position(), [mv.from(), mv.to()].map(|square| moment.origins().wing(square)));
        Look { mv, side: position.turn(), wings, victim: position.victim(mv) }
    }
}

pub(crate) fn names_algebraic_square(text: &str) -> bool {
    text.as_bytes().windows(2).any(|pair| matches!(pair, [b'a'..=b'h', b'1'..=b'8']))
}

/// The ways to understand `text`. Unlike a player, a printer minds his capitals: `B4` is not b4.
pub(crate) fn patterns(text: &str) -> Vec<Pattern> {
    let mut patterns = Pattern::parse_all(text);
    if !names_algebraic_square(text) && !text.starts_with(['O', 'o', '0']) {
        patterns.retain(Pattern::is_descriptive);
    } else if names_algebraic_square(text) && patterns.iter().all(Pattern::is_descriptive) {
        // `Kt-b5` is algebraic in one book, and a scanner's `Kt-B5` in another.
        patterns.extend(
            Pattern::parse_all(&text.replace('-', ""))
                .into_iter()
                .filter(|pattern| !pattern.is_descriptive()),
        );
    }
    patterns
}

/// How far `text` is from being any move at all.
pub(crate) fn damage(text: &str) -> Cost {
    distance_from_shapes(&signs(text).0)
}

fn distance_from_shapes(signs: &[u8]) -> Cost {
    static SHAPES: LazyLock<[Spelling; 5]> = LazyLock::new(|| {
        const MEN: &str = "KQRBNP";
        const RANKS: &str = "12345678";
        let mut shapes: [Spelling; 5] = Default::default();
        let [moves, takes, pawn_takes, castles, algebraic] = &mut shapes;
        moves.maybe("KQ").sign(MEN).sign("-").maybe("KQ").sign("KQRBN").sign(RANKS);
        takes.maybe("KQ").sign(MEN).sign("x").maybe("KQRBN").sign("QRBNP");
        pawn_takes.sign("RBN").sign("P").sign("x").maybe("KQRBN").sign("QRBNP");
        castles.sign("0").sign("-").sign("0").maybe("-").maybe("0");
        algebraic.sign(MEN).maybe("x").sign("abcdefgh").sign(RANKS);
        shapes
    });
    SHAPES.iter().map(|shape| shape.distance(signs)).min().unwrap_or(0)
}

/// Words and the signs for them. Each applies to the result of the last.
const SIGNS: [(&str, &str); 32] = [
    ("'s", ""),
    ("Castles", "0-0"),
    ("Knight", "N"),
    ("King", "K"),
    ("Queen", "Q"),
    ("Rook", "R"),
    ("Bishop", "B"),
    ("Pawn", "P"),
    ("Kt", "N"),
    ("kt", "N"),
    ("takes", "x"),
    ("tks", "x"),
    (" to", "-"),
    ("square", "1"),
    ("sq", "1"),
    ("second", "2"),
    ("third", "3"),
    ("fourth", "4"),
    ("fifth", "5"),
    ("sixth", "6"),
    ("seventh", "7"),
    ("eighth", "8"),
    ("2nd", "2"),
    ("3rd", "3"),
    ("th", ""),
    ("e.p", ""),
    ("e. p", ""),
    ("dis", ""),
    ("dbl", ""),
    ("--", "-"),
    ("O-O", "0-0"),
    ("0-O", "0-0"),
];

/// The text with a sign for each word, and whether it is marked as a check.
fn signs(text: &str) -> (Vec<u8>, bool) {
    let mut text = text.to_string();
    let mut replace = |word: &str, sign: &str| {
        text.contains(word).then(|| text = text.replace(word, sign)).is_some()
    };
    let marks = ["checks", "check", "mates", "mate", "ch", "+", "#"];
    let marked = marks.into_iter().filter(|mark| replace(mark, "")).count() > 0;
    for (word, sign) in SIGNS {
        replace(word, sign);
    }
    if !names_algebraic_square(&text) {
        // "Q to her 3d" and "Q to her B's 3d" both begin with the mover's own letter.
        let own: String = text
            .chars()
            .take_while(|&c| c != '-')
            .filter(char::is_ascii_uppercase)
            .take(1)
            .collect();
        for (word, sign) in [("2d", "2"), ("3d", "3"), ("his", &own), ("her", &own)] {
            text = text.replace(word, sign);
        }
    }
    (text.bytes().filter(|sign| !b" .,;:'()[]".contains(sign)).collect(), marked)
}

impl Printed for Position {
    type Text = Text;

    fn prepare(text: &str, habits: Habits) -> Text {
        let (signs, marked) = signs(text);
        let mut patterns = patterns(text);
        patterns.sort_by_key(|pattern| pattern.is_descriptive() == habits.algebraic);
        Text { patterns, signs, algebraic: names_algebraic_square(text), marked, habits }
    }

    fn damage(text: &Text) -> Cost {
        if text.patterns.is_empty() { distance_from_shapes(&text.signs).max(1) } else { 0 }
    }

    fn readings(text: &Text, moment: &Moment<Self>) -> Vec<Reading<Self>> {
        let of_pattern = |pattern: &Pattern| pattern.readings(moment.position(), moment.origins());
        let found = text.patterns.iter().map(of_pattern).find(|found| !found.is_empty());
        let found = found.unwrap_or_default();
        let priced = |reading: &fireside_chess::Reading| {
            let mv = reading.mv;
            let unusual = mv.castles() == Some(Wing::Queen)
                || mv.promotion().is_some_and(|role| role != Role::Queen);
            let faults = [
                (reading.against_origin, AGAINST_ORIGIN),
                (reading.loose, LOOSE),
                (reading.false_mark, FALSE_MARK),
                (reading.unmarked_check && text.habits.marks_checks, UNMARKED_CHECK),
                (unusual && found.len() > 1, UNUSUAL_CHOICE),
            ];
            let cost = faults.iter().filter(|(found, _)| *found).map(|(_, cost)| cost).sum();
            Reading { mv, cost, false_mark: reading.false_mark }
        };
        found.iter().map(priced).collect()
    }

    fn look(moment: &Moment<Self>, mv: Move) -> u64 {
        let Look { side, wings, victim, .. } = Look::of(moment, mv);
        let role = |role: Option<Role>| role.map_or(7, Role::index) as u8;
        let [mover, taken] = wings.map(|wing| wing.map_or(2, |wing| u8::from(wing == Wing::King)));
        let (from, to) = (mv.from().index() as u8, mv.to().index() as u8);
        u64::from_le_bytes([
            from,
            to,
            role(Some(mv.role())),
            role(mv.promotion()),
            role(victim),
            mover,
            taken,
            side.index() as u8,
        ])
    }

    fn distance(text: &Text, moment: &Moment<Self>, mv: Move) -> Cost {
        let look = Look::of(moment, mv);
        let mut spelling = Spelling::default();
        if let Some(wing) = look.mv.castles() {
            spelling.sign("0").sign("-").sign("0");
            match wing {
                Wing::Queen if text.signs.ends_with(b"0-0-0") => spelling.sign("-").sign("0"),
                Wing::Queen => spelling.sign("Q-").maybe("R0"),
                Wing::King => spelling.maybe("K").maybe("R"),
            };
            return spelling.distance(&text.signs);
        }
        let promotion = look.mv.promotion();
        let unusual = promotion.is_some_and(|role| role != Role::Queen);
        let mut distance = |spell: fn(&mut Spelling, Look)| {
            spelling = Spelling::default();
            spell(&mut spelling, look);
            if let Some(role) = promotion {
                spelling.maybe("=/").maybe(letter(role));
            }
            spelling.distance(&text.signs) + if unusual { UNUSUAL_CHOICE } else { 0 }
        };
        match (text.algebraic, text.patterns.is_empty()) {
            _ if !text.habits.algebraic => distance(descriptive),
            (true, false) => distance(algebraic),
            (false, false) => distance(descriptive),
            _ => distance(algebraic).min(distance(descriptive)),
        }
    }

    fn against_mark(text: &Text, after: &Position) -> Cost {
        match (text.marked, after.in_check()) {
            (true, false) => FALSE_MARK,
            (false, true) if text.habits.marks_checks => UNMARKED_CHECK,
            _ => 0,
        }
    }

    fn set_up(men: &[Placed], turn: Side, number: u32) -> Option<Self> {
        let mut board = Board::default();
        for man in men {
            let role = Role::ALL.into_iter().find(|role| role.figure() == man.figure)?;
            board.set(man.cell.into(), Some(Man { side: man.side, role }));
        }
        let position = Position::new(board, turn).ok()?;
        Position::from_fen(&format!("{} {number}", position.fen().rsplit_once(' ')?.0)).ok()
    }

    fn any_tree(tree: Tree<Self>) -> AnyTree {
        AnyTree::Chess(tree)
    }
}

fn letter(role: Role) -> &'static str {
    if role == Role::Knight { "N" } else { role.abbreviation() }
}

/// The wing, if the file needs one, and the piece that a file is named for.
fn file_name(square: Square) -> (&'static str, &'static str) {
    let file = usize::from(square.file());
    (["Q", "Q", "Q", "", "", "K", "K", "K"][file], &"RNBQKBNR"[file..=file])
}

fn descriptive(spelling: &mut Spelling, Look { mv, side, wings, victim }: Look) {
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

fn algebraic(spelling: &mut Spelling, Look { mv, victim, .. }: Look) {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_dialect_has_the_same_signs() {
        for text in [
            "K. Kt. to Q. B's 3d. (ch.)",
            "KKt - QB3 ch",
            "King's Knight to Queen's Bishop's third+",
        ] {
            assert_eq!(signs(text), (b"KN-QB3".to_vec(), true), "{text}");
        }
        assert_eq!(signs("Q. to her 2d.").0, b"Q-Q2");
    }
}
