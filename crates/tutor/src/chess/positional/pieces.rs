//! Play with and against the pieces.

use super::{AT_ONCE, SPAN_OF_AN_ATTACK, SidePlay};
use crate::chess::exchange::{can_flee, en_prise, worth};
use crate::chess::lapses::CLEAR_LEAD;
use crate::chess::lines::pins;
use crate::chess::structure::is_beyond_pawns;
use crate::evidence::{Idea, Motif, Reckoned};
use fireside_chess::{Bitboard, Board, Role, Square, attacks};

impl SidePlay<'_> {
    /// It takes a man that the rival line spares, and is still the richer for it a few moves on,
    /// whatever else is taken meanwhile.
    pub(super) fn free_capture(&self, other: &SidePlay) -> Option<Motif> {
        let (line, ply) = (self.line, self.first());
        let victim =
            *line.taken(ply).first().filter(|man| line.position(ply).is_en_prise(man.cell))?;
        let is_spared = other.spares(self.start_of(victim.cell.into()));
        let lead =
            |it: &SidePlay| it.line.position(it.line.rest_after(2 * AT_ONCE)).lead_of(self.side);
        let is_richer = lead(self) > lead(other) && (ply == 0 || line.haul(0) < line.haul(1));
        let taker = line.man_on(ply, line.ends(ply)?.0).filter(|_| is_spared && is_richer)?;
        Some(
            Motif::new(Idea::EnPrise, ply, taker, [victim])
                .shown_by((ply + AT_ONCE).min(line.len())),
        )
    }

    /// It attacks a man who is then taken, and whom the rival line spares.
    pub(super) fn doomed_man(&self, other: &SidePlay) -> Option<Motif> {
        let (line, ply) = (self.line, self.first());
        let fresh = en_prise(line.position(ply + 1), !self.side)
            & !en_prise(line.position(ply), !self.side);
        (fresh & self.board(ply + 1).commanded_from(line.moves.get(ply)?.to())).find_map(|man| {
            let (taken, loot) = line.fate(ply + 1, man.cell())?;
            let falls = taken <= SPAN_OF_AN_ATTACK && line.moves[taken].to() == man && loot == 0;
            let is_won = line.gain(self.side, taken, line.rest_after(taken + 1)) > 0;
            let king = line.position(ply + 1).king(!self.side);
            let attacked = self.board(ply + 1).commanded_from(line.moves[ply].to());
            let motif = match attacked.contains(king) {
                true => self.motif(Idea::Fork, ply, Bitboard::from(king) | man),
                false => self.motif(Idea::DoomedMan, ply, man.into()),
            };
            let motif = motif?.shown_by(taken + 1);
            (falls && is_won && other.spares(self.start_of(man))).then_some(motif)
        })
    }

    /// Its first move puts a piece en prise, and the reply has to see to that.
    pub(super) fn harassment(&self) -> Option<Motif> {
        let (line, ply) = (self.line, self.first());
        let attacked = self.board(ply + 1).commanded_from(line.moves.get(ply)?.to());
        let [was, is, stays] =
            [0, 1, 2].map(|later| en_prise(line.position(ply + later), !self.side));
        let piece =
            (attacked & is & !was & !stays & !self.board(ply + 1).role(Role::Pawn)).first()?;
        let is_quiet = line.haul(ply) + line.haul(ply + 1) == 0;
        Some(
            self.motif(Idea::Harassment, ply, piece.into()).filter(|_| is_quiet)?.shown_by(ply + 2),
        )
    }

    /// Where an adverse man stood before the line began.
    pub(super) fn start_of(&self, man: Square) -> Square {
        let moved = self.line.moves.first().filter(|mv| self.first() == 1 && mv.to() == man);
        moved.map_or(man, |mv| mv.from())
    }

    pub(super) fn spares(&self, man: Square) -> bool {
        self.line.fate(0, man.cell()).is_none_or(|(at, _)| at > 2 * AT_ONCE)
    }

    /// It is ahead, and gets the queens off by a check or an offer.
    pub(super) fn exchange_of_queens(&self) -> Option<Motif> {
        let line = self.line;
        let is_exchange = |&ply: &usize| {
            let queens = |plies| self.board(plies).role(Role::Queen).len();
            line.moves[ply].role() == Role::Queen
                && line.is_retaken(ply)
                && [queens(ply), queens(ply + 3)] == [2, 0]
        };
        let ply = self
            .early()
            .find(is_exchange)
            .filter(|_| line.position(0).lead_of(self.side) >= CLEAR_LEAD)?;
        Some(
            self.motif(Idea::Simplification, ply, Bitboard::NONE)?
                .shown_by(line.rest_after(ply + 2)),
        )
    }

    /// A piece is attacked that has no safe square, and it is lost.
    pub(super) fn trapped_piece(&self) -> Option<Motif> {
        let (ply, position) = (self.first(), self.line.position(self.first() + 1));
        let attacked = self.board(ply + 1).commanded_from(self.line.moves.get(ply)?.to());
        let pieces = en_prise(position, !self.side) & attacked & !position.board().role(Role::Pawn);
        let is_lost = |piece: Square| {
            self.line
                .fate(ply + 1, piece.cell())
                .is_some_and(|(_, loot)| loot < worth(position.board(), piece))
        };
        let piece = pieces
            .filter(|_| !position.in_check())
            .find(|&it| !can_flee(position, it) && is_lost(it))?;
        self.motif(Idea::Trap, ply, piece.into())
    }

    /// A lesser man, or one that was at home, attacks a piece, which has to move.
    pub(super) fn chase(&self) -> Option<Motif> {
        let (line, ply) = (self.line, self.first());
        let (mv, reply) = (*line.moves.get(ply)?, *line.moves.get(ply + 1)?);
        let (board, piece) = (self.board(ply + 1), reply.from());
        let is_cheap =
            worth(board, mv.to()) < worth(board, piece) || mv.from().seen_by(self.side).rank() == 0;
        let is_driven = !matches!(reply.role(), Role::Pawn | Role::King)
            && line.haul(ply) + line.haul(ply + 1) == 0
            && line.position(ply + 1).is_en_prise(piece.cell())
            && !line.position(ply).is_en_prise(piece.cell());
        let motif = self.motif(Idea::Chase, ply, piece.into()).filter(|_| is_cheap && is_driven)?;
        Some(motif.shown_by(ply + 2))
    }

    pub(super) fn lasting_pin(&self) -> Option<Motif> {
        let ply = self.first();
        let to = self.line.moves.get(ply)?.to();
        let pin = pins(self.board(ply + 1), self.side).find(|pin| {
            let lasts = pins(self.board(ply + AT_ONCE), self.side).any(|it| it.front == pin.front);
            let is_new = pins(self.board(0), self.side).all(|old| old.front != pin.front);
            is_new && pin.piece == to && worth(self.board(ply + 1), pin.front) > 1 && lasts
        })?;
        let men = [pin.front, pin.behind].map(|at| self.line.man_on(ply + 1, at.cell()));
        Some(Motif::new(Idea::Pin, ply, self.line.moved(ply)?, men.into_iter().flatten()))
    }

    /// The first early move of such a piece to a square that `fits`, where it is not soon taken.
    pub(super) fn settles(
        &self,
        role: Role,
        fits: impl Fn(&Board, Square) -> bool,
    ) -> Option<usize> {
        self.early().find(|&ply| {
            let (mv, board) = (self.line.moves[ply], self.board(ply + 1));
            let is_taken =
                self.line.fate(ply + 1, mv.to().cell()).is_some_and(|it| it.0 <= ply + AT_ONCE);
            mv.role() == role && fits(board, mv.to()) && !fits(board, mv.from()) && !is_taken
        })
    }

    pub(super) fn break_in(&self) -> Option<Motif> {
        let seventh = Bitboard::rank(6).seen_by(self.side);
        let has_prey = |board: &Board| (board.men(!self.side, Role::Pawn) & seventh).len() > 1;
        let ply = self.settles(Role::Rook, |board, at| seventh.contains(at) && has_prey(board))?;
        self.motif(Idea::BreaksIn, ply, Bitboard::NONE)
    }

    pub(super) fn outpost(&self) -> Option<Motif> {
        let is_post = |board: &Board, at: Square| {
            let guarded = attacks::pawns(self.side, board.men(self.side, Role::Pawn));
            at.seen_by(self.side).rank() >= 4
                && guarded.contains(at)
                && is_beyond_pawns(board, self.side, at)
        };
        self.motif(Idea::Outpost, self.settles(Role::Knight, is_post)?, Bitboard::NONE)
    }
}
