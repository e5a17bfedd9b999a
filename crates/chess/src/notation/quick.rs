//! The short way through the commonest moves of a large file.
//!
//! Which man moves is nearly random from one move to the next, so a branch on it is dear. This
//! works backwards from the square reached, by tables and with hardly a branch.

use crate::attacks::{self, BISHOP_RAYS, ROOK_RAYS};
use crate::moves::Kind;
use crate::{Bitboard, Move, Position, Role, Square};

/// The squares that a file's letter or a rank's digit allows. Any other byte allows none.
const ALLOWED: [Bitboard; 256] = {
    let (mut table, mut line) = ([Bitboard::NONE; 256], 0);
    while line < 8 {
        table[(b'a' + line) as usize] = Bitboard::file(line);
        table[(b'1' + line) as usize] = Bitboard::rank(line);
        line += 1;
    }
    table
};

/// The man that a move beginning with each byte moves.
const MOVER: [Role; 256] = {
    let mut table = [Role::Pawn; 256];
    table[b'N' as usize] = Role::Knight;
    table[b'B' as usize] = Role::Bishop;
    table[b'R' as usize] = Role::Rook;
    table[b'Q' as usize] = Role::Queen;
    table[b'K' as usize] = Role::King;
    table
};

/// The legal move that SAN such as `e4`, `exd5`, `Nf3` or `Raxd1+` means. It gives up on castling,
/// promotion, capture in passing, and whenever a second man bears on the square, pinned or not.
#[inline]
pub(super) fn read(position: &Position, text: &[u8]) -> Option<Move> {
    let marked = matches!(text.last()?, b'+' | b'#');
    let [ref head @ .., file @ b'a'..=b'h', rank @ b'1'..=b'8'] =
        text[..text.len() - usize::from(marked)]
    else {
        return None;
    };
    let target = Square::at(file - b'a', rank - b'1');
    let takes = text[head.len().saturating_sub(1)] == b'x';
    let (role, named) = (MOVER[usize::from(text[0])], head.len() - usize::from(takes));
    let is_pawn = role == Role::Pawn;
    let well_formed =
        is_pawn & (named == usize::from(takes)) | !is_pawn & (named <= 2) & (named > 0);
    // A pawn's move begins with its file; a piece's may have its file or rank second.
    let allowed = ALLOWED[usize::from(text[usize::from(!is_pawn)])] & all_if(text[0] > b'9');
    let allowed = allowed | all_if(!is_pawn & (named == 1));

    let (board, side, to) = (&position.board, position.turn, Bitboard::from(target));
    let (occupied, adverse) = (board.occupied(), board.side(!side));
    let (diagonal, straight) = (BISHOP_RAYS[target.index()], ROOK_RAYS[target.index()]);
    let behind = |squares: Bitboard| Bitboard(squares.0.rotate_left(side.pick(56, 8)));
    let two_behind = behind(behind(to)) & Bitboard::rank(1).seen_by(side);
    let pawns =
        attacks::pawns(!side, to) & all_if(takes) | (behind(to) | two_behind) & all_if(!takes);
    let pawns = pawns & all_if((to & Bitboard::BACK_RANKS).is_empty());
    let reach = [
        pawns,
        attacks::knight(target),
        diagonal,
        straight,
        diagonal | straight,
        attacks::king(target),
    ];
    let finds_as_written =
        !(to & (adverse & all_if(takes) | !occupied & all_if(!takes))).is_empty();
    let movers = reach[role as usize] & position.own(role) & allowed;
    let from =
        unblocked(movers & all_if(well_formed & finds_as_written), target, occupied).only()?;

    let king = [position.king(side), target][usize::from(role == Role::King)];
    let aimed = attacks::pawns(side, king.into()) & board.role(Role::Pawn)
        | attacks::knight(king) & board.role(Role::Knight)
        | attacks::king(king) & board.role(Role::King)
        | BISHOP_RAYS[king.index()] & board.diagonal_sliders()
        | ROOK_RAYS[king.index()] & board.straight_sliders();
    let checkers = unblocked(aimed & adverse & !to, king, occupied ^ from | to);
    let kind = [Kind::Plain, Kind::DoubleStep][usize::from(is_pawn & two_behind.contains(from))];
    checkers.is_empty().then_some(Move { from, target, role, kind })
}

/// Those of `men` that have nothing between them and `square`.
#[inline(always)]
fn unblocked(men: Bitboard, square: Square, occupied: Bitboard) -> Bitboard {
    let is_clear = |man| (attacks::between(square, man) & occupied).is_empty();
    men.fold(Bitboard::NONE, |clear, man| clear | Bitboard::from(man) & all_if(is_clear(man)))
}

#[inline(always)]
fn all_if(holds: bool) -> Bitboard {
    Bitboard(u64::from(holds).wrapping_neg())
}

#[cfg(test)]
mod tests {
    use fireside_game::Rules;

    use super::*;

    #[test]
    fn it_never_differs_from_the_long_way() {
        let heads =
            ["", "a", "e", "4", "N", "B", "R", "Q", "K", "Nb", "Ra", "R1", "NN", "Nb1", "ee", "Z"];
        let (mut position, mut taken) = (Position::start(), 0);
        for ply in 0..400_usize {
            for (square, head) in Bitboard::ALL.flat_map(|square| heads.map(|head| (square, head)))
            {
                for text in [format!("{head}{square}"), format!("{head}x{square}+")] {
                    if let Some(mv) = read(&position, text.as_bytes()) {
                        assert_eq!(
                            position.read_generated(&text),
                            Some(mv),
                            "{text} in {}",
                            position.fen()
                        );
                        taken += 1;
                    }
                }
            }
            let moves = position.legal_moves();
            let chosen = moves.get(ply * ply % moves.len().max(1)).filter(|_| ply % 130 != 129);
            position = chosen.map_or(Position::start(), |&mv| position.play(mv));
        }
        assert!(taken > 5000, "only {taken} moves took the short way");
    }
}
