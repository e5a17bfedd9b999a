//! Two adverse men on the line of one bishop, rook or queen: pins and skewers.

use fireside_chess::{Bitboard, Board, Role, Square, attacks};
use fireside_game::Side;

use super::describer::{Describer, cells};
use super::exchange::{is_menaced, worth};
use crate::{Remark, Term};

/// A piece that attacks the man in front, and through it the one behind.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Line {
    pub piece: Square,
    pub front: Square,
    pub behind: Square,
}

impl Line {
    /// Those of all the pieces of `side`.
    pub fn all(board: &Board, side: Side) -> Vec<Line> {
        let sliders = (board.diagonal_sliders() | board.straight_sliders()) & board.side(side);
        let mut lines = Vec::new();
        for (piece, man) in sliders.filter_map(|piece| Some((piece, board.man_on(piece)?))) {
            let seen = board.commanded_from(piece);
            for front in seen & board.side(!side) {
                let beyond = attacks::of(man, piece, board.occupied() ^ front) & !seen;
                let behind = (beyond & board.side(!side)).first();
                lines.extend(behind.map(|behind| Line { piece, front, behind }));
            }
        }
        lines
    }

    /// Whether the man behind would be worth taking, once the one in front had gone.
    fn exposes(self, board: &Board) -> bool {
        let mut without = *board;
        without.set(self.front, None);
        is_menaced(&without, self.piece, self.behind)
    }

    /// The man in front screens the king; or it screens a better man that would be lost, has a
    /// move that would uncover it, and cannot answer by taking the piece.
    pub fn is_pin(self, board: &Board) -> bool {
        board.role(Role::King).contains(self.behind)
            || worth(board, self.behind) > worth(board, self.front)
                && self.exposes(board)
                && !board.commanded_from(self.front).contains(self.piece)
                && self.front_could_leave(board)
    }

    fn front_could_leave(self, board: &Board) -> bool {
        let Some(man) = board.man_on(self.front) else { return false };
        let reach = board.commanded_from(self.front);
        if man.role != Role::Pawn {
            return !(reach & !board.side(man.side)).is_empty();
        }
        let ahead = Square::new(self.front.file(), self.front.seen_by(man.side).rank() + 1);
        let is_free = ahead.is_some_and(|at| !board.occupied().contains(at.seen_by(man.side)));
        is_free && self.piece.file() != self.front.file()
            || !(reach & board.side(!man.side)).is_empty()
    }

    /// The piece in front must heed the attack, and screens a man no better that would be lost.
    pub fn is_skewer(self, board: &Board) -> bool {
        let is_king = board.role(Role::King).contains(self.front);
        let takes_back = !is_king
            && board.commanded_from(self.front).contains(self.piece)
            && worth(board, self.front) <= worth(board, self.piece);
        !board.role(Role::Pawn).contains(self.front)
            && worth(board, self.front) >= worth(board, self.behind)
            && is_menaced(board, self.piece, self.front)
            && !takes_back
            && self.exposes(board)
    }

    pub fn pin(self, describer: Describer, side: Side) -> Remark {
        let men = format!("{} to {}", describer.target(self.front), describer.fellow(self.behind));
        self.remark(Term::Pin, side, format!("{} pins {men}", describer.owned(self.piece)))
            .doing(format!("pinning {men}"))
    }

    pub fn skewer(self, describer: Describer, side: Side) -> Remark {
        let men = describer.targets(Bitboard::from(self.front) | self.behind);
        self.remark(Term::Skewer, side, format!("{} skewers {men}", describer.man(self.piece)))
            .doing(format!("skewering {men}"))
    }

    fn remark(self, term: Term, side: Side, sentence: String) -> Remark {
        Remark::new(term, side, cells([self.piece, self.front, self.behind]), sentence)
    }
}

/// The pins that `side` holds.
pub(super) fn pins(board: &Board, side: Side) -> impl Iterator<Item = Line> {
    Line::all(board, side).into_iter().filter(|line| line.is_pin(board))
}

/// The pin by `side` that keeps a man from taking on `square`.
pub(super) fn pin_on_a_guard(board: &Board, side: Side, square: Square) -> Option<Line> {
    pins(board, side).find(|line| {
        let on_the_line = attacks::between(line.piece, line.behind) | line.piece;
        board.commanded_from(line.front).contains(square) && !on_the_line.contains(square)
    })
}
