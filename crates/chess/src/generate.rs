//! Legal move generation.
//!
//! Checks and pins are found first, as masks, so no move is made only to be taken back.

use fireside_game::Side;

use crate::attacks::{self, BISHOP_RAYS, ROOK_RAYS, Sliders, Table};
use crate::castling::Passage;
use crate::moves::Kind;
use crate::{Bitboard, Move, MoveList, Position, Role, Square};

/// Receives the legal moves. Most come as whole sets, which can be counted without being listed.
pub(crate) trait Sink {
    /// The piece on `from` to each of `targets`.
    #[inline(always)]
    fn piece(&mut self, role: Role, from: Square, targets: Bitboard) {
        for target in targets {
            self.one(Move { from, target, role, kind: Kind::Plain });
        }
    }

    /// A pawn to each of `targets`, from `step` indices before it.
    #[inline(always)]
    fn pawns(&mut self, step: i8, kind: Kind, targets: Bitboard) {
        for target in targets {
            self.one(Move { from: target.offset(-step), target, role: Role::Pawn, kind });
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

impl<F: FnMut(Move)> Sink for F {
    #[inline(always)]
    fn one(&mut self, mv: Move) {
        self(mv);
    }
}

/// Which of the legal moves are wanted.
#[derive(Clone, Copy)]
pub(crate) struct Filter {
    pub(crate) from: Bitboard,
    /// Where a piece may go or a pawn capture.
    pub(crate) to: Bitboard,
    /// Where a pawn may advance.
    pub(crate) advances: Bitboard,
    /// Where a pawn may land by taking in passing.
    pub(crate) en_passant: Bitboard,
    /// The rooks with which the king may castle.
    pub(crate) castling: Bitboard,
}

impl Filter {
    pub(crate) const ALL: Filter = Filter::between(Bitboard::ALL, Bitboard::ALL);

    /// The moves from one set to another. Castling counts as the king's move to the rook's square.
    pub(crate) const fn between(from: Bitboard, to: Bitboard) -> Filter {
        Filter { from, to, advances: to, en_passant: to, castling: to }
    }
}

impl Position {
    /// Whether the side to move is mated.
    pub fn is_checkmate(&self) -> bool {
        self.in_check() && self.moves(Filter::ALL).is_empty()
    }

    #[inline(always)]
    pub(crate) fn moves(&self, filter: Filter) -> MoveList {
        let mut moves = MoveList::default();
        self.generate(filter, &mut moves);
        moves
    }

    /// The legal moves from any of `from` to any of `to`. Castling counts as the king's move to
    /// the rook's square.
    #[inline(always)]
    pub fn moves_between(&self, from: Bitboard, to: Bitboard) -> MoveList {
        self.moves(Filter::between(from, to))
    }

    /// The legal captures and promotions.
    #[inline(always)]
    pub fn noisy_moves(&self) -> MoveList {
        let (to, advances) = (self.board.side(!self.turn), Bitboard::BACK_RANKS);
        self.moves(Filter { to, advances, castling: Bitboard::NONE, ..Filter::ALL })
    }

    /// The legal moves that are neither captures nor promotions.
    #[inline(always)]
    pub fn quiet_moves(&self) -> MoveList {
        let (to, advances) = (!self.board.occupied(), !Bitboard::BACK_RANKS);
        self.moves(Filter { to, advances, en_passant: Bitboard::NONE, ..Filter::ALL })
    }

    /// Sends the legal moves that pass `filter` to `sink`.
    #[inline]
    pub(crate) fn generate(&self, filter: Filter, sink: &mut impl Sink) {
        match Table::get() {
            // SAFETY: a `Sliders<true>` exists only where the processor has these instructions.
            Table::Pext(sliders) => unsafe { generate_with_pext(self, sliders, filter, sink) },
            Table::Magic(sliders) => generate_for_turn(self, sliders, filter, sink),
        }
    }
}

/// # Safety
/// The processor must have BMI1, BMI2 and POPCNT.
#[cfg_attr(target_arch = "x86_64", target_feature(enable = "bmi1,bmi2,popcnt"))]
unsafe fn generate_with_pext(
    position: &Position,
    sliders: &Sliders<true>,
    filter: Filter,
    sink: &mut impl Sink,
) {
    generate_for_turn(position, sliders, filter, sink);
}

#[inline(always)]
fn generate_for_turn<const PEXT: bool>(
    position: &Position,
    sliders: &Sliders<PEXT>,
    filter: Filter,
    sink: &mut impl Sink,
) {
    match position.turn {
        Side::White => Generator::<true, PEXT>::new(position, sliders).generate(filter, sink),
        Side::Black => Generator::<false, PEXT>::new(position, sliders).generate(filter, sink),
    }
}

/// The position as the side to move sees it. That side is a constant, so every shift is one too.
pub(crate) struct Generator<'a, const WHITE: bool, const PEXT: bool> {
    position: &'a Position,
    sliders: &'a Sliders<PEXT>,
    king: Square,
    own: Bitboard,
    adverse: Bitboard,
    checkers: Bitboard,
    /// Where a man other than the king must go: anywhere, or to take or block a lone checker.
    parries: Bitboard,
    /// The ranks and files on which a man is pinned, from the king to the pinner.
    straight_pins: Bitboard,
    /// The same for diagonals.
    diagonal_pins: Bitboard,
}

impl<'a, const WHITE: bool, const PEXT: bool> Generator<'a, WHITE, PEXT> {
    pub(crate) const SIDE: Side = if WHITE { Side::White } else { Side::Black };
    const FORWARD: i8 = if WHITE { 8 } else { -8 };

    #[inline(always)]
    pub(crate) fn new(position: &'a Position, sliders: &'a Sliders<PEXT>) -> Self {
        let board = &position.board;
        let (own, adverse) = (board.side(Self::SIDE), board.side(!Self::SIDE));
        let king = position.king(Self::SIDE);
        let mut checkers = adverse
            & (attacks::knight(king) & board.role(Role::Knight)
                | attacks::pawns(Self::SIDE, king.into()) & board.role(Role::Pawn));
        let mut blocks = Bitboard::NONE;
        let mut pins_by = |snipers: Bitboard| {
            let mut pins = Bitboard::NONE;
            for sniper in snipers & adverse {
                let line = attacks::between(king, sniper);
                let shields = line & (own | adverse);
                if shields.is_empty() {
                    checkers |= sniper;
                    blocks |= line;
                } else if shields.len() == 1 {
                    pins |= line | sniper;
                }
            }
            pins
        };
        let straight_pins = pins_by(ROOK_RAYS[king.index()] & board.straight_sliders());
        let diagonal_pins = pins_by(BISHOP_RAYS[king.index()] & board.diagonal_sliders());
        let parries = match checkers.len() {
            0 => !own,
            1 => checkers | blocks,
            _ => Bitboard::NONE,
        };
        Generator {
            position,
            sliders,
            king,
            own,
            adverse,
            checkers,
            parries,
            straight_pins,
            diagonal_pins,
        }
    }

    #[inline(always)]
    fn occupied(&self) -> Bitboard {
        self.own | self.adverse
    }

    #[inline(always)]
    pub(crate) fn generate(&self, filter: Filter, sink: &mut impl Sink) {
        self.pawn_moves(filter, sink);
        self.piece_moves(filter, sink);
        if filter.from.contains(self.king) {
            self.king_moves(filter, sink);
        }
    }

    #[inline(always)]
    fn pawn_moves(&self, filter: Filter, sink: &mut impl Sink) {
        let pawns = self.own & self.position.board.role(Role::Pawn) & filter.from;
        // A pinned pawn keeps only the steps that stay on the line of its pin.
        let step = |pawns: Bitboard, step: i8, pins: Bitboard| {
            (pawns & !pins).shifted(step) | (pawns & pins).shifted(step) & pins
        };
        let (ahead, left, right) = (Self::FORWARD, Self::FORWARD - 1, Self::FORWARD + 1);
        let empty = !self.occupied();
        let one_up = step(pawns & !self.diagonal_pins, ahead, self.straight_pins) & empty;
        let two_up = (one_up & Bitboard::rank(2).seen_by(Self::SIDE)).shifted(ahead) & empty;
        let (takers, prey) = (pawns & !self.straight_pins, self.adverse & self.parries & filter.to);
        let advances = self.parries & filter.advances;
        let one_up = one_up & advances;
        let to_left = step(takers & !Bitboard::file(0), left, self.diagonal_pins) & prey;
        let to_right = step(takers & !Bitboard::file(7), right, self.diagonal_pins) & prey;

        let last_rank = Bitboard::rank(7).seen_by(Self::SIDE);
        sink.pawns(left, Kind::Plain, to_left & !last_rank);
        sink.pawns(right, Kind::Plain, to_right & !last_rank);
        sink.pawns(ahead, Kind::Plain, one_up & !last_rank);
        sink.pawns(2 * ahead, Kind::DoubleStep, two_up & advances);
        if !((one_up | to_left | to_right) & last_rank).is_empty() {
            for (step, targets) in [(left, to_left), (right, to_right), (ahead, one_up)] {
                for role in Role::PROMOTIONS {
                    sink.pawns(step, Kind::Promotion(role), targets & last_rank);
                }
            }
        }
        if let Some(target) = self.position.en_passant.filter(|&to| filter.en_passant.contains(to))
        {
            for from in self.position.takers_in_passing(target) & filter.from {
                sink.one(Move { from, target, role: Role::Pawn, kind: Kind::EnPassant });
            }
        }
    }

    #[inline(always)]
    fn piece_moves(&self, filter: Filter, sink: &mut impl Sink) {
        let (board, occupied) = (&self.position.board, self.occupied());
        let (men, targets) = (self.own & filter.from, self.parries & filter.to);
        let pinned = men & (self.straight_pins | self.diagonal_pins);
        let free = men & !pinned;
        let diagonally = |from| self.sliders.bishop(from, occupied) & targets;
        let straight = |from| self.sliders.rook(from, occupied) & targets;

        for from in free & board.role(Role::Knight) {
            sink.piece(Role::Knight, from, attacks::knight(from) & targets);
        }
        for from in free & board.role(Role::Bishop) {
            sink.piece(Role::Bishop, from, diagonally(from));
        }
        for from in free & board.role(Role::Rook) {
            sink.piece(Role::Rook, from, straight(from));
        }
        for from in free & board.role(Role::Queen) {
            sink.piece(Role::Queen, from, diagonally(from) | straight(from));
        }
        if !pinned.is_empty() {
            let role =
                |from, lesser| if board.role(lesser).contains(from) { lesser } else { Role::Queen };
            for from in men & self.diagonal_pins & board.diagonal_sliders() {
                sink.piece(role(from, Role::Bishop), from, diagonally(from) & self.diagonal_pins);
            }
            for from in men & self.straight_pins & board.straight_sliders() {
                sink.piece(role(from, Role::Rook), from, straight(from) & self.straight_pins);
            }
        }
    }

    #[inline(always)]
    fn king_moves(&self, filter: Filter, sink: &mut impl Sink) {
        let king = self.king;
        let steps = attacks::king(king) & !self.own & filter.to;
        let safe_steps = self.safe(steps);
        sink.piece(Role::King, king, safe_steps);

        // In Chess960 the rook may be all that shields the square on which the king lands.
        let rooks = self.position.castling & self.own & filter.castling & !self.straight_pins;
        for rook in rooks {
            if !(attacks::between(king, rook) & self.occupied() | self.checkers).is_empty() {
                continue;
            }
            let passage = Passage::new(king, rook);
            let untried = passage.must_be_safe & !safe_steps;
            if (passage.must_be_empty & self.occupied()).is_empty() && self.safe(untried) == untried
            {
                sink.one(Move { from: king, target: rook, role: Role::King, kind: Kind::Castle });
            }
        }
    }

    /// Those of `squares` that no adverse man would command once the king had left his own.
    #[inline(always)]
    fn safe(&self, squares: Bitboard) -> Bitboard {
        let board = &self.position.board;
        let occupied = self.occupied() ^ self.king;
        let guarded = attacks::pawns(!Self::SIDE, self.adverse & board.role(Role::Pawn))
            | attacks::king(self.position.king(!Self::SIDE));
        let mut safe = Bitboard::NONE;
        for square in squares & !guarded {
            let pieces = attacks::knight(square) & board.role(Role::Knight)
                | self.sliders.bishop(square, occupied) & board.diagonal_sliders()
                | self.sliders.rook(square, occupied) & board.straight_sliders();
            safe.0 |= u64::from((pieces & self.adverse).is_empty()) << square.index();
        }
        safe
    }
}
