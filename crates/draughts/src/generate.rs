//! Move generation: captures if there are any, and steps only if there are none.

use std::hint::select_unpredictable;

use fireside_game::Side;

use crate::{Board, Diagonal, Move, MoveList, Square, Squares};

/// Receives the legal moves. Most come as whole sets, which can be counted without being listed.
pub(crate) trait Sink {
    /// A step along `diagonal` to each of `targets`.
    #[inline(always)]
    fn steps(&mut self, diagonal: Diagonal, targets: Squares) {
        for to in targets {
            self.one(Move::step(Square(to.0.wrapping_add_signed(-diagonal.shift())), to));
        }
    }

    /// A run of jumps along the diagonals of `route` to each of `targets`.
    #[inline(always)]
    fn jumps<const N: usize>(&mut self, route: [Diagonal; N], targets: Squares) {
        let span: i8 = route.iter().map(|diagonal| 2 * diagonal.shift()).sum();
        for to in targets {
            let from = Square(to.0.wrapping_add_signed(-span));
            self.one(route.into_iter().fold(Move::step(from, from), Move::then_jump));
        }
    }

    fn one(&mut self, mv: Move);
}

impl Sink for MoveList {
    #[inline(always)]
    fn one(&mut self, mv: Move) {
        self.0.push(mv);
    }
}

/// The board as the side to move sees it. That side is a constant, so every shift is one too.
pub(crate) struct Generator<const WHITE: bool> {
    own: Squares,
    kings: Squares,
    adverse: Squares,
    empty: Squares,
}

impl<const WHITE: bool> Generator<WHITE> {
    pub(crate) const SIDE: Side = if WHITE { Side::White } else { Side::Black };
    const FORWARD: [Diagonal; 2] = Diagonal::forward(Self::SIDE);
    const BACKWARD: [Diagonal; 2] = [Self::FORWARD[0].reversed(), Self::FORWARD[1].reversed()];

    #[inline(always)]
    pub(crate) fn new(board: &Board) -> Self {
        Generator {
            own: board.pieces(Self::SIDE),
            kings: board.kings(Self::SIDE),
            adverse: board.pieces(!Self::SIDE),
            empty: !board.occupied(),
        }
    }

    /// Where a jump along `diagonal` from any of `from` would land.
    #[inline(always)]
    fn landings(&self, from: Squares, diagonal: Diagonal) -> Squares {
        (from.shifted(diagonal) & self.adverse).shifted(diagonal) & self.empty
    }

    /// The squares from which a jump along either of two diagonals could be made.
    #[inline(always)]
    fn springboards(&self, ways: [Diagonal; 2]) -> Squares {
        let (left, right) = (ways[0].reversed(), ways[1].reversed());
        (self.empty.shifted(left) & self.adverse).shifted(left)
            | (self.empty.shifted(right) & self.adverse).shifted(right)
    }

    #[inline(always)]
    pub(crate) fn can_capture(&self) -> bool {
        let forward = self.own & self.springboards(Self::FORWARD);
        !(forward | self.kings & self.springboards(Self::BACKWARD)).is_empty()
    }

    #[inline(always)]
    pub(crate) fn generate(&self, sink: &mut impl Sink) {
        let springboards = self.springboards(Self::FORWARD);
        self.men_captures(springboards, sink);
        // Whether there is a capture is hard for a processor to predict, so the steps are masked
        // away instead of being skipped.
        let no_capture = (self.own & springboards).is_empty();
        let mut open = select_unpredictable(no_capture, self.empty, Squares::NONE);
        if !self.kings.is_empty() {
            let takers = self.kings & (springboards | self.springboards(Self::BACKWARD));
            if !takers.is_empty() {
                open = Squares::NONE;
                for mv in self.king_captures(takers) {
                    sink.one(mv);
                }
            }
            self.steps(self.kings, Self::BACKWARD, open, sink);
        }
        self.steps(self.own, Self::FORWARD, open, sink);
    }

    #[inline(always)]
    fn steps(&self, from: Squares, ways: [Diagonal; 2], open: Squares, sink: &mut impl Sink) {
        sink.steps(ways[0], from.shifted(ways[0]) & open);
        sink.steps(ways[1], from.shifted(ways[1]) & open);
    }

    /// A man jumps only forward, so three jumps at most, and the crown-head ends its move. All the
    /// men that take one route are moved together; those that land on a springboard must go on.
    #[inline(always)]
    fn men_captures(&self, springboards: Squares, sink: &mut impl Sink) {
        let [left, right] = Self::FORWARD;
        let men = self.own ^ self.kings;
        let (to_left, to_right) = (self.landings(men, left), self.landings(men, right));
        sink.jumps([left], to_left & !springboards);
        sink.jumps([right], to_right & !springboards);
        if ((to_left | to_right) & springboards).is_empty() {
            return;
        }
        for (first, once) in [(left, to_left), (right, to_right)] {
            for second in Self::FORWARD {
                let twice = self.landings(once, second);
                sink.jumps([first, second], twice & !springboards);
                if !(twice & springboards).is_empty() {
                    for third in Self::FORWARD {
                        sink.jumps([first, second, third], self.landings(twice, third));
                    }
                }
            }
        }
    }

    fn king_captures(&self, takers: Squares) -> MoveList {
        let mut paths = MoveList::default();
        for from in takers {
            self.complete(Move::step(from, from), &mut paths);
        }
        paths
    }

    /// Lists every way for a king to finish the capture begun by `so_far`. The men jumped stay on
    /// the board until the end, none is jumped twice, and the square left is free to land on.
    fn complete(&self, so_far: Move, paths: &mut MoveList) {
        let adverse = self.adverse & !so_far.taken();
        let empty = self.empty | so_far.from();
        let mut finished = true;
        for diagonal in Diagonal::ALL {
            let over = Squares::from(so_far.to()).shifted(diagonal) & adverse;
            if !(over.shifted(diagonal) & empty).is_empty() {
                finished = false;
                self.complete(so_far.then_jump(diagonal), paths);
            }
        }
        if finished {
            paths.one(so_far);
        }
    }
}
