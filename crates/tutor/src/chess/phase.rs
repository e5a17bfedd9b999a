//! The stage that a game has reached, and whether it is open or close.

use fireside_chess::{Bitboard, Position, Role, Square};
use fireside_game::{Game, Rules, Side};

use super::describer::{Describer, cells};
use super::exchange::worth;
use crate::{Phase, Remark, Term};

/// The pieces of both sides are worth 62 at the start, and this once the queens have gone.
const LEAST_FOR_OPENING: i32 = 44;
/// Of the eight minor pieces and two kings.
const LEAST_AT_HOME: u32 = 3;
/// Two rooks and a minor piece each.
const MOST_FOR_END_GAME: i32 = 26;
const CENTRE_FILES: [u8; 2] = [3, 4];

pub(super) fn of(position: &Position) -> Phase {
    let board = position.board();
    let pieces = board.occupied() & !board.role(Role::Pawn) & !board.role(Role::King);
    let force: i32 = pieces.map(|piece| worth(board, piece)).sum();
    let unmoved = |role| Side::BOTH.map(|side| at_home(position, side, role).len());
    let unmoved: u32 = [Role::Knight, Role::Bishop, Role::King].into_iter().flat_map(unmoved).sum();
    if force <= MOST_FOR_END_GAME || Side::BOTH.iter().any(|&side| board.side(side).len() == 1) {
        Phase::EndGame
    } else if force >= LEAST_FOR_OPENING && unmoved >= LEAST_AT_HOME {
        Phase::Opening
    } else {
        Phase::MiddleGame
    }
}

pub(super) fn remark(phase: Phase) -> Remark {
    let sentence = match phase {
        Phase::Opening => "this is the opening: there are men to bring out",
        Phase::MiddleGame => "this is the middle game",
        Phase::EndGame => "this is the end game: few men are left",
    };
    Remark::new(phase.term(), None, [], sentence)
}

/// The men that stand where such men start. In Chess960 that may be anywhere on the first rank.
pub(super) fn at_home(position: &Position, side: Side, role: Role) -> Bitboard {
    let homes = if position.is_chess960() {
        Bitboard::rank(0).seen_by(side)
    } else {
        Position::start().board().men(side, role)
    };
    position.board().men(side, role) & homes
}

/// Whether the game is open or close. The first move never settles that.
pub(super) fn character(game: &Game<Position>, describer: Describer) -> Option<Remark> {
    let board = describer.board();
    let on_file = |side, file| board.men(side, Role::Pawn) & Bitboard::file(file);
    let [queens, kings] = CENTRE_FILES.map(Bitboard::file);
    let pawns = board.role(Role::Pawn) & (queens | kings);
    if pawns.len() <= 2 {
        let gone = ["all four", "three of the four", "two of the four"][pawns.len() as usize];
        let sentence = format!("it is an open game: {gone} centre pawns are gone");
        return Some(Remark::new(Term::OpenGame, None, [], sentence));
    }
    let all_remain = (CENTRE_FILES.iter())
        .all(|&file| Side::BOTH.iter().all(|&side| !on_file(side, file).is_empty()));
    let locked = (pawns & board.side(Side::White)).find_map(|white| {
        let black = Square::new(white.file(), white.rank() + 1)?;
        board.men(Side::Black, Role::Pawn).contains(black).then_some([white, black])
    })?;
    let just_begun = game.history().len() <= 2 && *game.start().position() == Position::start();
    let sentence = format!(
        "so far it is a close game: all four centre pawns remain, and those on {} are locked",
        describer.the_file(locked[0].file())
    );
    (all_remain && !just_begun).then(|| Remark::new(Term::CloseGame, None, cells(locked), sentence))
}

pub(super) fn is_pawn_ending(position: &Position) -> bool {
    let board = position.board();
    board.occupied() == board.role(Role::Pawn) | board.role(Role::King)
}
