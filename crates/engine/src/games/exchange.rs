//! Static exchange: what comes of all the captures on one square, each made with the least man.

use fireside_chess::{Move, Position, Role, attacks};
use fireside_game::Rules;

/// The primers' values, in centipawns. The king is never taken.
#[inline]
pub fn worth(role: Role) -> i32 {
    [100, 300, 300, 500, 900, 0][role.index()]
}

/// Whether the side that plays `mv`, and is then `surplus` above its aim, is still not below it
/// when the captures end. Either side may stop when it likes; pins are not considered.
pub fn wins(position: &Position, mv: Move, mut surplus: i32) -> bool {
    if surplus < 0 {
        return false;
    }
    surplus -= worth(mv.promotion().unwrap_or(mv.role()));
    if surplus >= 0 {
        return true;
    }
    let (board, square) = (position.board(), mv.to());
    let mut occupied = board.occupied() ^ mv.from();
    let mut attackers = board.attackers_among(square, occupied);
    // The side that is short of its aim, and so must capture next.
    let mut needy = !position.turn();
    loop {
        let own = attackers & occupied & board.side(needy);
        let least = |role| Some((role, (own & board.role(role)).first()?));
        let Some((role, from)) = Role::ALL.into_iter().find_map(least) else { break };
        if role == Role::King && !(attackers & occupied & board.side(!needy)).is_empty() {
            break;
        }
        needy = !needy;
        surplus = -surplus - 1 - worth(role);
        if surplus >= 0 {
            break;
        }
        occupied ^= from;
        attackers |= attacks::bishop(square, occupied) & board.diagonal_sliders()
            | attacks::rook(square, occupied) & board.straight_sliders();
    }
    needy != position.turn()
}

#[cfg(test)]
mod tests {
    use fireside_game::{Moment, Notation};

    use super::*;
    use crate::games::Tactics;

    #[test]
    fn exchanges_come_to_their_exact_value() {
        for (fen, text, value) in [
            ("4k3/8/8/3p4/4P3/8/8/4K3 w - -", "exd5", 100),
            ("4k3/8/2p5/3p4/8/8/3Q4/4K3 w - -", "Qxd5", -800),
            ("3rk3/8/8/3p4/8/8/3R4/3RK3 w - -", "Rxd5", 100),
            ("3rk3/3r4/8/3p4/8/8/3R4/3RK3 w - -", "Rxd5", -400),
            ("4k3/5p2/8/6N1/2B5/8/8/4K3 w - -", "Nxf7", 100),
            ("4k3/5p2/8/6N1/8/8/8/4K3 w - -", "Nxf7", -200),
            ("4k3/8/2p5/8/8/2N5/8/4K3 w - -", "Nd5", -300),
            ("7r/1P2k3/8/8/8/8/8/4K3 w - -", "b8=Q", -100),
        ] {
            let position = Position::from_fen(fen).unwrap();
            let mv = Moment::new(position).read(text, Notation::Algebraic).unwrap();
            assert!(position.exchange_wins(mv, value), "{text} in {fen}");
            assert!(!position.exchange_wins(mv, value + 1), "{text} in {fen}");
        }
    }
}
