//! How chess moves are printed and misprinted.

mod look;
pub(super) mod signs;

use fireside_chess::{Board, Man, Move, Pattern, Position, Role, Wing};
use fireside_game::{Moment, Placed, Rules, Side, Tree};

use self::look::{Look, algebraic, descriptive, letter};
use self::signs::{distance_from_shapes, lacks_rank, names_algebraic_square, signs};
use super::spelling::Spelling;
use super::{Cost, Habits, Printed, Reading, sum};
use crate::book::AnyTree;
use crate::page::UNKNOWN_SIGN;

const AGAINST_ORIGIN: Cost = 26;
const LOOSE: Cost = 45;
const FALSE_MARK: Cost = 50;
const UNMARKED_CHECK: Cost = 26;
/// A bare "Castles" is on the king's side, and a bare promotion to a queen, unless play says not.
const UNUSUAL_CHOICE: Cost = 26;

pub(crate) struct Text {
    patterns: Vec<Pattern>,
    signs: Vec<u8>,
    algebraic: bool,
    marked: bool,
    /// Its man is an unknown sign, so every pattern is as likely.
    is_any_man: bool,
    habits: Habits,
}

/// The ways to understand `text`. Unlike a player, a printer minds his capitals: `B4` is not b4.
pub(crate) fn patterns(text: &str) -> Vec<Pattern> {
    if let Some(way) = text.strip_prefix(UNKNOWN_SIGN) {
        return ["N", "B", "R", "Q", "K"]
            .iter()
            .flat_map(|man| patterns(&[man, way].concat()))
            .collect();
    }
    let mut patterns = Pattern::parse_all(text);
    if !names_algebraic_square(text)
        && !text.starts_with(|c| matches!(c, 'O' | 'o' | '0' | 'a'..='h'))
    {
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

impl Printed for Position {
    type Text = Text;

    fn prepare(text: &str, habits: Habits) -> Text {
        let (signs, marked) = signs(text);
        // `O-OO` has lost a dash, or gained a ring.
        let is_castling_spoilt =
            matches!(signs[..], [b'0', b'-', b'0', b'0' | b'O'] | [b'0', b'-', b'O', b'0' | b'O']);
        let is_spoilt = is_castling_spoilt || habits.loses_ranks && lacks_rank(text);
        let mut patterns = if is_spoilt { Vec::new() } else { patterns(text) };
        patterns.sort_by_key(|pattern| pattern.is_descriptive() == habits.algebraic);
        let (algebraic, is_any_man) =
            (names_algebraic_square(text), text.starts_with(UNKNOWN_SIGN));
        Text { patterns, signs, algebraic, marked, is_any_man, habits }
    }

    fn damage(text: &Text) -> Cost {
        if text.patterns.is_empty() { distance_from_shapes(&text.signs).max(1) } else { 0 }
    }

    fn readings(text: &Text, moment: &Moment<Self>) -> Vec<Reading<Self>> {
        let of_pattern = |pattern: &Pattern| pattern.readings(moment.position(), moment.origins());
        let found = text.patterns.iter().map(of_pattern).filter(|found| !found.is_empty());
        let found: Vec<_> =
            found.take(if text.is_any_man { usize::MAX } else { 1 }).flatten().collect();
        let priced = |reading: &fireside_chess::Reading| {
            let mv = reading.mv;
            let unusual = mv.castles() == Some(Wing::Queen)
                || mv.promotion().is_some_and(|role| role != Role::Queen);
            let faults = [
                (reading.against_origin, AGAINST_ORIGIN),
                (reading.loose && text.habits.marks_captures, LOOSE),
                (reading.false_mark, FALSE_MARK),
                (reading.unmarked_check && text.habits.marks_checks, UNMARKED_CHECK),
                (unusual && found.len() > 1, UNUSUAL_CHOICE),
            ];
            Reading { mv, cost: sum(faults), false_mark: reading.false_mark }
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

    fn distance(
        text: &Text,
        moment: &Moment<Self>,
        mv: Move,
        measure: impl Fn(&Spelling, &[u8]) -> Cost,
    ) -> Cost {
        let look = Look::of(moment, mv);
        let mut spelling = Spelling::default();
        if let Some(wing) = look.mv.castles() {
            spelling.sign("0").sign("-").sign("0");
            match wing {
                Wing::Queen if text.signs.ends_with(b"0-0-0") => spelling.sign("-").sign("0"),
                Wing::Queen => spelling.sign("Q-").maybe("R0"),
                Wing::King if text.signs.starts_with(b"0") => spelling.maybe("K").maybe("R"),
                Wing::King => &mut spelling,
            };
            return measure(&spelling, &text.signs);
        }
        let promotion = look.mv.promotion();
        let unusual = promotion.is_some_and(|role| role != Role::Queen);
        let mut distance = |spell: fn(&mut Spelling, Look)| {
            spelling = Spelling::default();
            spell(&mut spelling, look);
            if let Some(role) = promotion {
                spelling.maybe("=/").maybe(letter(role));
            }
            measure(&spelling, &text.signs) + if unusual { UNUSUAL_CHOICE } else { 0 }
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
            // A mate is often announced in words instead.
            (false, true) if text.habits.marks_checks && !after.legal_moves().is_empty() => {
                UNMARKED_CHECK
            }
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
