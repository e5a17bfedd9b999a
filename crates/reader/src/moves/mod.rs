//! From printed moves to played ones: one best-path search for both games.
//!
//! Each game says, through [`Printed`], what a token may mean in a position and how far it is from
//! the spelling of any other move. The [`Search`] follows every reading that is not much dearer
//! than the best, so that later moves settle earlier ones, and its [`Solution`] names the rivals
//! that still stand at the end.

mod chess;
mod confusions;
mod draughts;
mod judge;
mod layer;
mod offers;
mod search;
mod solve;
mod spelling;
mod token;

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use fireside_game::{Moment, Placed, Rules, Side, Tree};

pub(crate) use self::chess::patterns as chess_patterns;
pub(crate) use self::chess::signs::{
    damage as chess_damage, lacks_rank, mended_word, names_algebraic_square,
};
use self::confusions::Confusions;
pub(crate) use self::draughts::with_dashes;
pub(crate) use self::layer::{Effort, GAIN, How, Start};
pub(crate) use self::search::{MOST_PLIES, Search};
pub(crate) use self::solve::{Evidence, MARGIN, Played, Solution};
pub(crate) use self::spelling::MISPRINT;
use self::spelling::{Slips, Spelling};
pub(crate) use self::token::Token;
use crate::book::AnyTree;

/// How unlikely something is: ten for each factor of about three.
pub(crate) type Cost = i32;

/// The sum of the costs that apply.
pub(crate) fn sum<const N: usize>(costs: [(bool, Cost); N]) -> Cost {
    costs.into_iter().filter(|&(applies, _)| applies).map(|(_, cost)| cost).sum()
}

/// How a book writes chess, on the whole.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Habits {
    pub marks_checks: bool,
    pub marks_captures: bool,
    /// Some good part of its moves are in algebraic notation.
    pub algebraic: bool,
    /// It is scanned, and names the first rank: so `R-K` has lost a figure, which may be any.
    pub loses_ranks: bool,
}

/// Prepares each of a book's texts once, for the many places that it is tried in.
pub(crate) struct Speller<R: Printed> {
    habits: Habits,
    known: RefCell<HashMap<Rc<str>, Rc<Prepared<R>>>>,
    /// Recent distances, each under the number of its text and the look of its move.
    distances: Vec<Cell<((usize, u64), Cost)>>,
    /// What an earlier reading has learnt of the book, and what this one is learning.
    learnt: Option<Box<Slips>>,
    confusions: RefCell<Confusions>,
}

struct Prepared<R: Printed> {
    number: usize,
    text: R::Text,
    damage: Cost,
}

impl<R: Printed> Speller<R> {
    pub fn new(habits: Habits) -> Self {
        const SLOTS: usize = 1 << 16;
        let (known, learnt, confusions) = Default::default();
        Speller { habits, known, distances: vec![Cell::default(); SLOTS], learnt, confusions }
    }

    /// Notes that a token is certain to be that move.
    pub fn learn(&self, token: &Token, moment: &Moment<R>, mv: R::Move) {
        R::distance(&self.prepare(token).text, moment, mv, |spelling, printed| {
            self.confusions.borrow_mut().count(spelling, printed);
            0
        });
    }

    /// One that knows the slips to which this has found the book given, if there are any.
    pub fn taught(&self) -> Option<Self> {
        Some(Speller {
            learnt: Some(self.confusions.borrow().slips()?.into()),
            ..Speller::new(self.habits)
        })
    }

    fn has_habits(&self) -> bool {
        self.learnt.is_some()
    }

    fn prepare(&self, token: &Token) -> Rc<Prepared<R>> {
        let mut known = self.known.borrow_mut();
        let number = known.len();
        let prepared = || {
            let text = R::prepare(&token.text, self.habits);
            Rc::new(Prepared { number, damage: R::damage(&text), text })
        };
        known.entry(token.text.clone()).or_insert_with(prepared).clone()
    }

    /// Most positions in which a text is tried share most of their moves.
    fn distance(&self, prepared: &Prepared<R>, moment: &Moment<R>, mv: R::Move) -> Cost {
        let key = (prepared.number, R::look(moment, mv));
        let hash = (key.1 ^ key.1 >> 29 ^ (key.0 as u64) << 20).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let slot = &self.distances[(hash >> 48) as usize];
        if slot.get().0 != key {
            let slips = self.learnt.as_deref().unwrap_or(Slips::usual());
            slot.set((
                key,
                R::distance(&prepared.text, moment, mv, |it, printed| it.distance(printed, slips)),
            ));
        }
        slot.get().1
    }
}

/// A game as books print it.
pub(crate) trait Printed: fireside_engine::Searchable {
    /// A token, ready to be tried in a position.
    type Text;

    fn prepare(text: &str, habits: Habits) -> Self::Text;

    /// How far the text is from being any move at all.
    fn damage(text: &Self::Text) -> Cost;

    /// The moves that the text means as it stands, each with the cost of what is overlooked.
    fn readings(text: &Self::Text, moment: &Moment<Self>) -> Vec<Reading<Self>>;

    /// All that the spelling of a move depends on, as a number other than 0.
    fn look(moment: &Moment<Self>, mv: Self::Move) -> u64;

    /// How far the text is from a move, by a `measure` of its signs against each spelling of that.
    fn distance(
        text: &Self::Text,
        moment: &Moment<Self>,
        mv: Self::Move,
        measure: impl Fn(&Spelling, &[u8]) -> Cost,
    ) -> Cost;

    /// What the text's check mark, or the lack of one, says against a move that leads to `after`.
    fn against_mark(_text: &Self::Text, _after: &Self) -> Cost {
        0
    }

    /// The position with `turn` to make the move of that number, if it can be played from.
    fn set_up(men: &[Placed], turn: Side, number: u32) -> Option<Self>;

    fn any_tree(tree: Tree<Self>) -> AnyTree;
}

/// A move that a token means as it stands.
pub(crate) struct Reading<R: Rules> {
    pub mv: R::Move,
    pub cost: Cost,
    /// The token promises a check or mate that the move does not give.
    pub false_mark: bool,
}

/// Whether a position has just these men.
pub(crate) fn stands<R: Rules>(men: &[Placed], position: &R) -> bool {
    are_same(men, &position.men())
}

/// Whether two lists have the same men on the same squares, in any order.
pub(crate) fn are_same(men: &[Placed], others: &[Placed]) -> bool {
    men.len() == others.len() && men.iter().all(|man| others.contains(man))
}
