//! Finding the legal moves that a pattern may mean.

use fireside_game::Rules;
use fireside_game::reading::LONGEST_MOVE;

use super::origins::{self, Origins};
use super::pattern::{Action, Mark, Name, Pattern};
use super::{algebraic, quick};
use crate::generate::Filter;
use crate::{Bitboard, Move, Position, Role, Square, Wing};

/// A legal move that a [`Pattern`] may mean, and what would have to be overlooked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The move.
    pub mv: Move,
    /// A piece is called the king's or queen's for where it stands, though it is known to have
    /// begun on the other side. Some books do that; at the prompt it is refused.
    pub against_origin: bool,
    /// It is loosely put: a capture written as a plain move or the reverse, castling as the king's
    /// move in Chess960, or a K or Q that only the colour of a bishop or the lack of a rival bears
    /// out.
    pub loose: bool,
    /// It is marked as a check or mate that it does not give.
    pub false_mark: bool,
    /// It gives check, but is not marked so.
    pub unmarked_check: bool,
}

/// How well a name suits a man, from best to worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    Exact,
    Loose,
    AgainstOrigin,
    No,
}

impl Name {
    /// Whether the K or Q of this name suits the man on `square`.
    pub(super) fn wing_fit(&self, square: Square, position: &Position, origins: Origins) -> Fit {
        let board = position.board();
        let (Some(wing), Some(man)) = (self.wing, board.man_on(square)) else { return Fit::Exact };
        let stands_there = origins::standing(board, square) == wing;
        let on_kings_bishops_colour = !Bitboard::DARK.contains(square.seen_by(man.side));
        match origins.wing(square) {
            Some(origin) if origin == wing => Fit::Exact,
            Some(_) if stands_there => Fit::AgainstOrigin,
            None if stands_there => Fit::Exact,
            None if man.role == Role::Bishop && on_kings_bishops_colour == (wing == Wing::King) => {
                Fit::Loose
            }
            None if board.men(man.side, man.role).len() == 1 => Fit::Loose,
            _ => Fit::No,
        }
    }
}

impl Position {
    /// The move, if `text` is exactly SAN or UCI and means one legal move. This is the quick way
    /// through a large file; [`Rules::read_move`] tries it first.
    #[inline]
    pub fn read_exact(&self, text: &str) -> Option<Move> {
        quick::read(self, text.as_bytes()).or_else(|| self.read_generated(text))
    }

    pub(super) fn read_generated(&self, text: &str) -> Option<Move> {
        let pattern = algebraic::parse(text.as_bytes()).filter(|_| text.len() <= LONGEST_MOVE)?;
        let (mut found, mut count) = (None, 0);
        self.generate(pattern.filter(self), &mut |mv: Move| {
            if mv.promotion() == pattern.promotion && pattern.action_fit(mv, self) == Fit::Exact {
                (found, count) = (Some(mv), count + 1);
            }
        });
        found.filter(|_| count == 1)
    }
}

impl Pattern {
    /// The men of the side to move that have the mover's role and place.
    #[inline]
    pub(super) fn movers(&self, position: &Position) -> Bitboard {
        let own = position.board().side(position.turn);
        self.place(self.mover.on, position.turn)
            & self.mover.role.map_or(own, |role| position.own(role))
    }

    #[inline]
    fn filter(&self, position: &Position) -> Filter {
        let between = Filter::between(self.movers(position), self.place(self.to, position.turn));
        match self.action {
            Action::Castles(_) => {
                Filter { castling: Bitboard::ALL, ..Filter::between(Bitboard::ALL, Bitboard::NONE) }
            }
            // UCI has no sign for castling: it is written as a move of the king.
            _ if self.mover.role.is_none() => Filter { castling: Bitboard::ALL, ..between },
            _ => Filter { castling: Bitboard::NONE, ..between },
        }
    }

    /// Whether a move that has passed the filter does what the pattern says.
    #[inline]
    fn action_fit(&self, mv: Move, position: &Position) -> Fit {
        let only_if = |holds: bool| if holds { Fit::Exact } else { Fit::No };
        let takes = mv.is_en_passant() || position.board().side(!position.turn).contains(mv.target);
        let written_as_uci = self.mover.role.is_none() && !self.descriptive;
        match (self.action, mv.castles()) {
            (Action::Castles(wing), castles) => only_if(wing.is_none() || wing == castles),
            (_, Some(_)) if !written_as_uci => Fit::No,
            (_, Some(_)) if self.to.contains(mv.target) => Fit::Exact,
            (_, Some(_)) if !self.to.contains(mv.to()) => Fit::No,
            (_, Some(_)) if position.chess960 => Fit::Loose,
            (Action::Advances(squares), _) => {
                only_if(!takes && mv.from.rank().abs_diff(mv.target.rank()) == squares)
            }
            (Action::TakesInPassing, _) => only_if(mv.is_en_passant()),
            (Action::Interposes, _) => {
                only_if(position.in_check() && !takes && mv.role != Role::King)
            }
            _ if takes == self.victim.is_some() || takes && written_as_uci => Fit::Exact,
            _ if takes || !self.descriptive => Fit::Loose,
            _ => Fit::No,
        }
    }

    fn victim_fit(&self, mv: Move, position: &Position, origins: Origins) -> Fit {
        let Some(name) = self.victim.filter(|&name| name != Name::ANY) else { return Fit::Exact };
        let square = mv.victim_square();
        let is_named =
            name.role == position.victim(mv) && self.place(name.on, position.turn).contains(square);
        if is_named { name.wing_fit(square, position, origins) } else { Fit::No }
    }

    /// Every legal move that the pattern may mean, however loosely. A reader of books can let
    /// later moves choose among them.
    pub fn readings(&self, position: &Position, origins: Origins) -> Vec<Reading> {
        let reading = |mv: Move| {
            let fit = (self.action_fit(mv, position))
                .max(self.mover.wing_fit(mv.from, position, origins))
                .max(self.victim_fit(mv, position, origins));
            if fit == Fit::No || self.promotion.is_some_and(|role| mv.promotion() != Some(role)) {
                return None;
            }
            let after = position.play(mv);
            let false_mark = self.mark.is_some_and(|mark| !mark.holds(mv, &after));
            // In "Q checks" the mark is all that is said of the move.
            let rests_on_mark = self.to == Bitboard::ALL
                && self.action == Action::Moves
                && (self.victim, self.promotion) == (None, None);
            (!false_mark || !rests_on_mark).then(|| Reading {
                mv,
                against_origin: fit == Fit::AgainstOrigin,
                loose: fit == Fit::Loose,
                false_mark,
                unmarked_check: self.mark.is_none() && after.in_check(),
            })
        };
        position.moves(self.filter(position)).into_iter().filter_map(reading).collect()
    }

    /// The moves that fit best. The lack of a check mark rules out nothing: people forget it.
    pub(super) fn best(&self, position: &Position, origins: Origins) -> Vec<Move> {
        let mut readings = self.readings(position, origins);
        readings.retain(|reading| !reading.against_origin);
        let strain = |reading: &Reading| (reading.false_mark, reading.loose);
        let least = readings.iter().map(strain).min();
        readings
            .iter()
            .filter(|reading| Some(strain(reading)) == least)
            .map(|reading| reading.mv)
            .collect()
    }
}

impl Mark {
    fn holds(self, mv: Move, after: &Position) -> bool {
        let checkers = after.checkers();
        match self {
            Mark::Check => !checkers.is_empty(),
            Mark::Discovered => !(checkers & !Bitboard::from(mv.to())).is_empty(),
            Mark::Double => checkers.len() > 1,
            Mark::Mate => after.is_checkmate(),
        }
    }
}
