//! One side's men, and the squares that they command.

use fireside_chess::{Bitboard, Board, Role, Square, attacks};
use fireside_game::Side;

/// A piece with fewer free squares than this is cramped by the difference.
const ELBOW_ROOM: u32 = 4;

/// One side, on a board where its pawns go up until it is [`turned`](SideSummary::turned).
#[derive(Clone, Copy)]
pub struct SideSummary {
    men: [Bitboard; 6],
    commanded: [Bitboard; 6],
    /// All its men.
    pub army: Bitboard,
    /// The squares that any of them commands.
    pub reach: Bitboard,
    /// Those that two or more command.
    pub twice: Bitboard,
    /// For each role, the free squares of its pieces: not their own pawns', nor under adverse ones.
    pub freedom: [u32; 6],
    /// For each role, how cramped its pieces are.
    pub cramp: [u32; 6],
    /// How many pieces bear on the adverse king's [`field`].
    pub besetters: u32,
}

impl SideSummary {
    #[inline(always)]
    pub fn new(board: &Board, side: Side) -> SideSummary {
        let men = Role::ALL.map(|role| board.men(side, role).seen_by(side));
        let [pawns, king] = [Role::Pawn, Role::King].map(|role| men[role.index()]);
        let adverse = |role| board.men(!side, role).seen_by(side);
        let mut summary = SideSummary {
            men,
            commanded: [Bitboard::NONE; 6],
            army: board.side(side).seen_by(side),
            reach: Bitboard::NONE,
            twice: Bitboard::NONE,
            freedom: [0; 6],
            cramp: [0; 6],
            besetters: 0,
        };
        summary.command(Role::Pawn, up(left(pawns)));
        summary.command(Role::Pawn, up(right(pawns)));
        summary.command(Role::King, attacks::king(square_of(king)));

        let free = !(pawns | king | down(beside(adverse(Role::Pawn))));
        let bounds = (free, field(adverse(Role::King)));
        // A piece is counted as seeing through a friend that moves along the same line.
        let occupied = board.occupied().seen_by(side);
        let past_queen = occupied ^ summary.men(Role::Queen);
        let past_rooks = past_queen ^ summary.men(Role::Rook);
        for from in summary.men(Role::Knight) {
            summary.deploy(Role::Knight, attacks::knight(from), bounds);
        }
        for from in summary.men(Role::Bishop) {
            summary.deploy(Role::Bishop, attacks::bishop(from, past_queen), bounds);
        }
        for from in summary.men(Role::Rook) {
            summary.deploy(Role::Rook, attacks::rook(from, past_rooks), bounds);
        }
        for from in summary.men(Role::Queen) {
            let squares = attacks::bishop(from, occupied) | attacks::rook(from, occupied);
            summary.deploy(Role::Queen, squares, bounds);
        }
        summary
    }

    #[inline(always)]
    fn command(&mut self, role: Role, squares: Bitboard) {
        self.commanded[role.index()] |= squares;
        self.twice |= self.reach & squares;
        self.reach |= squares;
    }

    #[inline(always)]
    fn deploy(&mut self, role: Role, squares: Bitboard, (free, field): (Bitboard, Bitboard)) {
        self.command(role, squares);
        self.freedom[role.index()] += (squares & free).len();
        self.cramp[role.index()] += ELBOW_ROOM.saturating_sub((squares & free).len());
        self.besetters += u32::from(!(squares & field).is_empty());
    }

    /// The same side as its adversary sees it.
    #[inline(always)]
    pub fn turned(&self) -> SideSummary {
        let turn = |squares: Bitboard| squares.seen_by(Side::Black);
        let (men, commanded) = (self.men.map(turn), self.commanded.map(turn));
        let (army, reach, twice) = (turn(self.army), turn(self.reach), turn(self.twice));
        SideSummary { men, commanded, army, reach, twice, ..*self }
    }

    #[inline(always)]
    pub fn men(&self, role: Role) -> Bitboard {
        self.men[role.index()]
    }

    /// Its men other than the pawns and the king.
    #[inline(always)]
    pub fn pieces(&self) -> Bitboard {
        self.army ^ self.men(Role::Pawn) ^ self.men(Role::King)
    }

    #[inline(always)]
    pub fn king(&self) -> Square {
        square_of(self.men(Role::King))
    }

    /// The squares that its men of that role command.
    #[inline(always)]
    pub fn commanded_by(&self, role: Role) -> Bitboard {
        self.commanded[role.index()]
    }
}

#[inline(always)]
fn square_of(king: Bitboard) -> Square {
    Square::from_index(king.bits().trailing_zeros() as u8)
}

/// The squares around a king. One on the edge is given those of a king a step further in.
#[inline(always)]
pub fn field(king: Bitboard) -> Bitboard {
    let king = square_of(king);
    let middle = Square::from_index(8 * king.rank().clamp(1, 6) + king.file().clamp(1, 6));
    attacks::king(middle) | middle
}

#[inline(always)]
pub fn up(squares: Bitboard) -> Bitboard {
    Bitboard::from_bits(squares.bits() << 8)
}

#[inline(always)]
pub fn down(squares: Bitboard) -> Bitboard {
    Bitboard::from_bits(squares.bits() >> 8)
}

#[inline(always)]
fn left(squares: Bitboard) -> Bitboard {
    Bitboard::from_bits((squares & !Bitboard::file(0)).bits() >> 1)
}

#[inline(always)]
fn right(squares: Bitboard) -> Bitboard {
    Bitboard::from_bits((squares & !Bitboard::file(7)).bits() << 1)
}

#[inline(always)]
pub fn beside(squares: Bitboard) -> Bitboard {
    left(squares) | right(squares)
}

/// The squares, and all those further down their files.
#[inline(always)]
pub fn and_below(squares: Bitboard) -> Bitboard {
    Bitboard::from_bits([8, 16, 32].iter().fold(squares.bits(), |bits, step| bits | bits >> step))
}

/// The whole files of the squares.
#[inline(always)]
pub fn files(squares: Bitboard) -> Bitboard {
    Bitboard::from_bits((and_below(squares).bits() & 0xff) * Bitboard::file(0).bits())
}
