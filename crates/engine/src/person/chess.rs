//! What a person notices in a move at chess.

use fireside_chess::{Bitboard, Board, Move, Position, Role, Square, attacks};
use fireside_game::{Cell, Rules, Side};

use super::{Cue, Cues, LAST_ENDING_STAGE, Noticing, distance};
use crate::games::{Tactics, worth};
use crate::pieces::Pieces;

impl Noticing for Position {
    fn notice(&self, mv: Move, last: Option<Cell>, cues: &mut Cues) {
        let after = self.play(mv);
        let last = self.board().side(!self.turn()).find(|square| Some(square.cell()) == last);
        attack(self, &after, mv, last, cues);
        defence(self, &after, mv, last, cues);
        contact(self, &after, mv, cues);
        custom(self, mv, cues);
    }
}

fn attack(before: &Position, after: &Position, mv: Move, last: Option<Square>, cues: &mut Cues) {
    let (side, board, is_safe) = (before.turn(), after.board(), before.exchange_wins(mv, 0));
    let (reach, former_reach) =
        (board.commanded_from(mv.to()), before.board().commanded_from(mv.from()));
    let threatened = if is_safe {
        in_danger(board, !side) & !in_danger(before.board(), !side)
    } else {
        Bitboard::NONE
    };
    let eyed = reach & !former_reach & board.side(!side);
    let king = after.king(!side);
    cues.note(Cue::Check, after.in_check());
    cues.note(Cue::SafeCheck, after.in_check() && is_safe);
    let mates = |again: Position| {
        again
            .legal_moves()
            .iter()
            .map(|&next| again.play(next))
            .any(|it| it.in_check() && it.legal_moves().is_empty())
    };
    cues.note(
        Cue::MateThreat,
        is_safe
            && after.null_move().is_some_and(|pass| !after.in_check() && mates(after.play(pass))),
    );
    cues.note(Cue::Threat, !threatened.is_empty());
    cues.note(Cue::ThreatWorth, greatest(board, threatened));
    cues.note(Cue::DoubleThreat, threatened.len() + u32::from(after.in_check()) > 1);
    cues.note(Cue::ChasesLastMoved, is_safe && last.is_some_and(|last| eyed.contains(last)));
    cues.note(Cue::Eyes, greatest(board, eyed) > 1);
    cues.note(
        Cue::NearsKing,
        (distance(mv.from().cell(), king.cell()) - distance(mv.to().cell(), king.cell()))
            .clamp(-3, 3),
    );
    let more =
        |within: Bitboard| (reach & within).len() as i32 - (former_reach & within).len() as i32;
    cues.note(Cue::BearsOnKing, more(attacks::king(king)));
    cues.note(Cue::Scope, more(!board.side(side)) / 4);
    let royal = board.side(!side) & (board.role(Role::King) | board.role(Role::Queen));
    let screens = eyed & !board.role(Role::Pawn) & !royal;
    let beyond = board
        .man_on(mv.to())
        .map_or(reach, |man| attacks::of(man, mv.to(), board.occupied() ^ screens));
    cues.note(Cue::Pins, is_safe && !(beyond & !reach & royal).is_empty());
}

fn defence(before: &Position, after: &Position, mv: Move, last: Option<Square>, cues: &mut Cues) {
    let (side, [then, now]) = (before.turn(), [before.board(), after.board()]);
    let [danger, danger_left] = [then, now].map(|board| in_danger(board, side));
    let flees = danger.contains(mv.from());
    cues.note(Cue::Flees, flees);
    cues.note(
        Cue::FleesLastMoved,
        flees && last.is_some_and(|it| then.commanded_from(it).contains(mv.from())),
    );
    if before.victim(mv).is_none() {
        cues.note(Cue::Saves, greatest(then, danger) - greatest(now, danger_left));
        cues.note(Cue::LeavesDanger, !danger_left.is_empty());
    }
    let mut guarded = now.commanded_from(mv.to())
        & !then.commanded_from(mv.from())
        & now.side(side)
        & !now.role(Role::King);
    cues.note(Cue::Guards, guarded.any(|man| !now.attackers(man, !side).is_empty()));
}

/// Which men touch the one that moves.
fn contact(before: &Position, after: &Position, mv: Move, cues: &mut Cues) {
    let (side, [then, now], own) =
        (before.turn(), [before.board(), after.board()], worth(mv.role()) / 100);
    let (attackers, takes) = (now.attackers(mv.to(), !side), before.victim(mv).is_some());
    let rivals = then.attackers(mv.to(), side) & !then.role(Role::King);
    cues.note(
        Cue::TakesWithLeast,
        takes && rivals.into_iter().all(|it| greatest(then, it.into()) >= own),
    );
    cues.note(Cue::TakesLike, before.victim(mv) == Some(mv.role()));
    cues.note(
        Cue::OffersExchange,
        !takes && attackers.into_iter().any(|it| greatest(now, it.into()) == own),
    );
    cues.note(Cue::WasAttacked, !then.attackers(mv.from(), !side).is_empty());
    cues.note(Cue::IsAttacked, !attackers.is_empty());
    cues.note(Cue::IsGuarded, !now.attackers(mv.to(), side).is_empty());
    let others = then.side(side) & now.side(side);
    let is_shielded = |it| !(then.commanded_from(it) & !now.commanded_from(it) & others).is_empty();
    cues.note(Cue::Blocks, attackers.into_iter().any(is_shielded));
    let scope = |board: &Board| {
        others.map(|it| (board.commanded_from(it) & !board.side(side)).len() as i32).sum::<i32>()
    };
    cues.note(Cue::Frees, scope(now) - scope(then));
}

/// What he has been taught to do.
fn custom(position: &Position, mv: Move, cues: &mut Cues) {
    let (side, board, role) = (position.turn(), position.board(), mv.role());
    let [from, to, king] = [mv.from(), mv.to(), position.king(side)].map(|it| it.seen_by(side));
    let (is_ending, is_quiet) =
        (position.stage().is_none_or(|it| it <= LAST_ENDING_STAGE), position.gain(mv) == 0);
    let at_home = (board.men(side, Role::Knight) | board.men(side, Role::Bishop)).seen_by(side)
        & Bitboard::rank(0);
    let is_quiet_move_of = |own| role == own && is_quiet && mv.castles().is_none();
    for (cue, own) in [
        (Cue::Pawn, Role::Pawn),
        (Cue::Knight, Role::Knight),
        (Cue::Bishop, Role::Bishop),
        (Cue::Rook, Role::Rook),
        (Cue::Queen, Role::Queen),
        (Cue::King, Role::King),
    ] {
        cues.note(cue, role == own);
    }
    cues.note(Cue::Develops, !is_ending && at_home.contains(from));
    cues.note(Cue::Castles, mv.castles().is_some());
    cues.note(
        Cue::SpoilsCastling,
        !is_ending && is_quiet_move_of(Role::King) && (from.file(), from.rank()) == (4, 0),
    );
    cues.note(
        Cue::HeavyPieceEarly,
        at_home.len() > 1 && (is_quiet_move_of(Role::Queen) || is_quiet_move_of(Role::Rook)),
    );
    cues.note(Cue::Underpromotion, mv.promotion().is_some_and(|it| it != Role::Queen));
    if is_quiet_move_of(Role::Rook) && from.file() != to.file() {
        cues.note(
            Cue::OpenFile,
            (Bitboard::file(to.file()) & board.men(side, Role::Pawn)).is_empty(),
        );
        cues.note(Cue::RookToMiddle, to.rank() == 0 && matches!(to.file(), 3 | 4));
    }
    if is_quiet_move_of(Role::Pawn) {
        let stops = |pawn: Square| pawn.rank() > to.rank() && pawn.file().abs_diff(to.file()) <= 1;
        let is_edge = matches!(to.file(), 0 | 7);
        cues.note(Cue::PassedPawn, !board.men(!side, Role::Pawn).seen_by(side).any(stops));
        cues.note(Cue::EdgePawnStep, !is_ending && is_edge && to.rank() == 2);
        cues.note(
            Cue::BaresKing,
            !is_ending && !is_edge && king.file() != 4 && distance(from.cell(), king.cell()) == 1,
        );
    }
}

/// The men of `side` who are attacked and unguarded, or attacked by a lesser man.
fn in_danger(board: &Board, side: Side) -> Bitboard {
    let is_in_danger = |&square: &Square| {
        let attackers = board.attackers(square, !side);
        let mut lesser = (attackers & !board.role(Role::King)).map(|it| greatest(board, it.into()));
        lesser.any(|it| it < greatest(board, square.into()))
            || !attackers.is_empty() && board.attackers(square, side).is_empty()
    };
    (board.side(side) & !board.role(Role::King))
        .filter(is_in_danger)
        .fold(Bitboard::NONE, |all, it| all | Bitboard::from(it))
}

/// The worth of the greatest of those men, in pawns.
fn greatest(board: &Board, men: Bitboard) -> i32 {
    men.filter_map(|square| board.role_on(square)).map(worth).max().unwrap_or(0) / 100
}
