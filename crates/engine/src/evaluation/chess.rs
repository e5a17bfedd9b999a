//! Chess: material and the squares that the men stand on, blended from middle game to ending.

use fireside_chess::{Bitboard, Position, Role, Square};
use fireside_game::{Rules, Side};

use super::Evaluator;
use crate::pieces::Piece;

/// What a kind of man is worth at one stage of the game, on each square as White sees it.
struct Worth {
    base: i32,
    files: [i32; 8],
    ranks: [i32; 8],
    /// Added on the four middle squares, and half of it on the twelve around them.
    centre: i32,
}

const fn worth(base: i32, files: [i32; 8], ranks: [i32; 8], centre: i32) -> Worth {
    Worth { base, files, ranks, centre }
}

/// The primers' advice in numbers: pawns to the centre, pieces off the back rank and away from the
/// rim, rooks to the middle files and the seventh rank, and the king castled behind his pawns.
const MIDDLE_GAME: [Worth; 6] = [
    worth(80, [-10, 0, -4, -4, -2, 4, 8, -6], [0, 0, -3, -4, 2, 25, 70, 0], 26),
    worth(335, [-28, -8, 0, 4, 4, 2, -4, -24], [-18, -8, 4, 8, 20, 28, 10, -40], 10),
    worth(350, [-10, 4, 0, 0, 0, 0, 6, -10], [-16, 4, 8, 8, 8, 12, -4, -16], 6),
    worth(465, [-8, -6, 2, 10, 10, 6, -4, -8], [0, -12, -10, -8, 2, 14, 28, 22], 0),
    worth(990, [-8, -4, 0, 2, 2, 2, 4, 2], [-2, 2, 2, 0, 2, 10, 6, 6], 0),
    worth(0, [10, 30, 12, -22, -8, -14, 32, 16], [0, -16, -48, -72, -88, -96, -100, -100], 0),
];

/// Pawns gain as they near their queening squares, and everything else belongs in the middle.
const ENDING: [Worth; 6] = [
    worth(105, [4, 4, 0, -4, -4, 0, 2, 0], [0, 0, -2, 4, 20, 70, 140, 0], 0),
    worth(310, [-24, -10, 0, 4, 4, 0, -10, -24], [-24, -10, 0, 8, 10, 4, -8, -20], 8),
    worth(325, [-10, -4, 0, 2, 2, 0, -4, -10], [-10, -6, 0, 4, 6, 4, 0, -4], 6),
    worth(560, [0, 0, 2, 0, 0, 0, 0, -4], [-6, -6, -4, 2, 6, 8, 12, 10], 0),
    worth(1030, [-16, -6, 0, 6, 6, 4, -2, -10], [-28, -20, -4, 8, 16, 16, 16, 8], 10),
    worth(0, [-28, -8, 4, 8, 8, 4, -8, -28], [-36, -12, 0, 10, 20, 24, 14, -14], 6),
];

/// How much each kind of man makes it a middle game.
const WEIGHT: [i32; 6] = [0, 1, 1, 2, 4, 0];
const OPENING_WEIGHT: i32 = 24;
const TWO_BISHOPS: i32 = 35;
const THE_MOVE: i32 = 12;
/// Without pawns, a lead of less than this seldom wins, and counts for a fraction.
const WINNING_LEAD: i32 = 400;
const DRAWISH_DIVISOR: i32 = 8;
/// Against a bare king, for each step that he is nearer a corner and that the kings are closer.
const CORNERED: i32 = 20;
const CLOSING_IN: i32 = 12;

/// Each role's worth on each square, in the middle game and in the ending.
static SQUARES: [[[i16; 2]; 64]; 6] = {
    let mut table = [[[0; 2]; 64]; 6];
    let mut index = 0;
    while index < 6 * 64 {
        let (role, square) = (index / 64, index % 64);
        table[role][square] = [MIDDLE_GAME[role].on(square), ENDING[role].on(square)];
        index += 1;
    }
    table
};

impl Worth {
    const fn on(&self, square: usize) -> i16 {
        let (file, rank) = (square % 8, square / 8);
        let centre = match (file, rank) {
            (3..=4, 3..=4) => self.centre,
            (2..=5, 2..=5) => self.centre / 2,
            _ => 0,
        };
        (self.base + self.files[file] + self.ranks[rank] + centre) as i16
    }
}

/// White's men less Black's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Balance {
    middle_game: i32,
    ending: i32,
    /// The [`WEIGHT`] of both sides' men.
    weight: i32,
}

impl Evaluator<Position> for Balance {
    #[inline(always)]
    fn count(&mut self, change: i32, Piece { side, kind, square }: Piece) {
        let (role, square) = (usize::from(kind), Square::from_index(square).seen_by(side));
        let [middle_game, ending] = SQUARES[role][square.index()];
        let sign = side.pick(change, -change);
        self.middle_game += sign * i32::from(middle_game);
        self.ending += sign * i32::from(ending);
        self.weight += change * WEIGHT[role];
    }

    #[inline]
    fn centipawns(&self, position: &Position) -> i32 {
        let board = position.board();
        let weight = self.weight.min(OPENING_WEIGHT);
        let blend = self.middle_game * weight + self.ending * (OPENING_WEIGHT - weight);
        let [white_pair, black_pair] = Side::BOTH.map(|side| {
            let bishops = board.men(side, Role::Bishop);
            !(bishops & Bitboard::DARK).is_empty() && !(bishops & !Bitboard::DARK).is_empty()
        });
        let for_white =
            blend / OPENING_WEIGHT + TWO_BISHOPS * (i32::from(white_pair) - i32::from(black_pair));
        let leader = if for_white >= 0 { Side::White } else { Side::Black };
        let lead = winnable(position, leader, for_white.abs());
        THE_MOVE + if leader == position.turn() { lead } else { -lead }
    }
}

/// What a `lead` is really worth when few men are left.
#[inline]
fn winnable(position: &Position, leader: Side, lead: i32) -> i32 {
    let board = position.board();
    let men = |side| board.side(side) & !board.role(Role::King);
    let pawnless = board.men(leader, Role::Pawn).is_empty();
    let only_knights = || men(leader) == board.men(leader, Role::Knight) && men(leader).len() <= 2;
    if pawnless && (lead < WINNING_LEAD || only_knights()) {
        lead / DRAWISH_DIVISOR
    } else if pawnless && men(!leader).is_empty() {
        lead + hunt(position, leader)
    } else {
        lead
    }
}

/// Progress in driving a bare king to a corner where he can be mated.
fn hunt(position: &Position, hunter: Side) -> i32 {
    let steps = |one: Square, other: Square| {
        i32::from(one.file().abs_diff(other.file()) + one.rank().abs_diff(other.rank()))
    };
    let board = position.board();
    let fatal =
        match board.role(Role::Bishop).only() {
            // With a knight's help, a bishop mates only in a corner of his own colour.
            Some(bishop) if board.straight_sliders().is_empty() => {
                if Bitboard::DARK.contains(bishop) { Bitboard::DARK } else { !Bitboard::DARK }
            }
            _ => Bitboard::ALL,
        };
    let corners = (Bitboard::file(0) | Bitboard::file(7)) & (Bitboard::rank(0) | Bitboard::rank(7));
    let quarry = position.king(!hunter);
    let to_corner = (corners & fatal).map(|corner| steps(quarry, corner)).min().unwrap_or(0);
    CORNERED * (7 - to_corner) + CLOSING_IN * (14 - steps(quarry, position.king(hunter)))
}
