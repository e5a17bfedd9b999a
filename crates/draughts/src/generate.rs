//! Move generation: captures if there are any, and steps only if there are none.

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

    /// A single jump along `diagonal` to each of `targets`.
    #[inline(always)]
    fn jumps(&mut self, diagonal: Diagonal, targets: Squares) {
        for to in targets {
            self.one(jump_to(to, diagonal));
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

#[inline(always)]
fn jump_to(to: Square, diagonal: Diagonal) -> Move {
    let from = Square(to.0.wrapping_add_signed(-2 * diagonal.shift()));
    Move::step(from, from).then_jump(diagonal)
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

    #[inline(always)]
    fn all_landings(&self, from: Squares, [left, right]: [Diagonal; 2]) -> Squares {
        self.landings(from, left) | self.landings(from, right)
    }

    #[inline(always)]
    pub(crate) fn can_capture(&self) -> bool {
        let forward = self.all_landings(self.own, Self::FORWARD);
        !(forward | self.all_landings(self.kings, Self::BACKWARD)).is_empty()
    }

    #[inline(always)]
    pub(crate) fn generate(&self, sink: &mut impl Sink) {
        if self.kings.is_empty() { self.men_only(sink) } else { self.with_kings(sink) }
    }

    /// The common case. Whether there is a capture is hard for a processor to predict, so the
    /// steps are masked away instead of being skipped.
    #[inline(always)]
    fn men_only(&self, sink: &mut impl Sink) {
        let landings = self.all_landings(self.own, Self::FORWARD);
        if !self.all_landings(landings, Self::FORWARD).is_empty() {
            return self.captures(self.own, Self::FORWARD, sink);
        }
        let open = std::hint::select_unpredictable(landings.is_empty(), self.empty, Squares::NONE);
        let [left, right] = Self::FORWARD;
        sink.jumps(left, self.landings(self.own, left));
        sink.jumps(right, self.landings(self.own, right));
        self.steps(self.own, Self::FORWARD, open, sink);
    }

    #[inline(always)]
    fn with_kings(&self, sink: &mut impl Sink) {
        if self.can_capture() {
            self.captures(self.own, Self::FORWARD, sink);
            self.captures(self.kings, Self::BACKWARD, sink);
        } else {
            self.steps(self.own, Self::FORWARD, self.empty, sink);
            self.steps(self.kings, Self::BACKWARD, self.empty, sink);
        }
    }

    #[inline(always)]
    fn steps(&self, from: Squares, ways: [Diagonal; 2], open: Squares, sink: &mut impl Sink) {
        sink.steps(ways[0], from.shifted(ways[0]) & open);
        sink.steps(ways[1], from.shifted(ways[1]) & open);
    }

    #[inline(always)]
    fn captures(&self, from: Squares, ways: [Diagonal; 2], sink: &mut impl Sink) {
        let mut paths = MoveList::default();
        for diagonal in ways {
            for to in self.landings(from, diagonal) {
                self.complete(jump_to(to, diagonal), &mut paths);
            }
        }
        for &mv in paths.iter() {
            sink.one(mv);
        }
    }

    /// Lists every way to finish the capture begun by `so_far`.
    ///
    /// A man that reaches the crown-head has no jump forward, so crowning ends its move. The men
    /// jumped stay on the board until the end, and none is jumped twice.
    fn complete(&self, so_far: Move, paths: &mut MoveList) {
        let adverse = self.adverse & !so_far.taken();
        let empty = self.empty | so_far.from();
        let ways: &[Diagonal] =
            if self.kings.contains(so_far.from()) { &Diagonal::ALL } else { &Self::FORWARD };
        let mut finished = true;
        for &diagonal in ways {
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
