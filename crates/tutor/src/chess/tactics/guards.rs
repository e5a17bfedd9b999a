//! Tactics that take a guard away, or bring a man where he is wanted.

use super::Blow;
use crate::chess::exchange::worth;
use crate::evidence::{Idea, Motif};
use fireside_chess::{Board, Square};
use fireside_game::Placed;

impl Blow<'_> {
    /// The square of the winner's next capture or promotion, if it pays and `guard` was guarding it.
    pub(super) fn ward_of(&self, guard: Square, board: &Board) -> Option<Square> {
        [2, 4].into_iter().find_map(|later| {
            let ward = self.later(later)?.to();
            let stayed =
                self.line.position(self.ply + later).board().man_on(ward) == board.man_on(ward);
            let was_free = self.was_en_prise(ward)
                && worth(board, ward) <= worth(board, self.later(later)?.from());
            let guarded = board.commanded_from(guard).contains(ward);
            (guarded && stayed && !was_free && self.pays(self.ply + later, 0)).then_some(ward)
        })
    }

    pub(super) fn removal_of_the_guard(&self) -> Option<Motif> {
        let guard = *self.line.taken(self.ply).first()?;
        let ward = self.ward_of(guard.cell.into(), self.before())?;
        let mut motif = self.motif(Idea::RemovingTheGuard, self.mv.to(), [ward])?;
        motif.targets.insert(0, guard);
        (motif.targets.len() == 2).then_some(motif)
    }

    /// The reply is forced on a man who was guarding something, and now is not.
    pub(super) fn deflection(&self) -> Option<Motif> {
        let (reply, board) = (self.later(1)?, self.after());
        let is_forced = reply.to() == self.mv.to()
            || self.line.gives_check(self.ply)
            || board.commanded_from(self.mv.to()).contains(reply.from())
                && worth(board, reply.from()) > 1;
        let ward =
            self.ward_of(reply.from(), board).filter(|&ward| is_forced && ward != reply.to())?;
        let still_guards = self.line.position(self.ply + 2).board().commanded_from(reply.to());
        let motif = self.motif(Idea::Deflection, self.mv.to(), [reply.from(), ward])?;
        let square = Some(ward.cell()).filter(|_| motif.targets.len() == 1);
        (!still_guards.contains(ward)).then_some(Motif { square, ..motif })
    }

    pub(super) fn sacrifice(&self) -> Option<Motif> {
        let is_near = self.ply < 2 || self.ply < 4 && self.line.haul(self.ply - 2) == 0;
        self.motif(Idea::Sacrifice, self.mv.to(), [])
            .filter(|_| is_near && self.line.sacrifices(self.ply))
    }

    /// This move is taken, and that brings a man to where the `main` blow falls on him, or away
    /// from where it is struck.
    pub(super) fn preparation_for(&self, main: &Motif) -> Option<Motif> {
        let reply = self.later(1).filter(|reply| reply.to() == self.mv.to())?;
        let struck_at = self.later(2)?.to();
        let is_target = |man: &Placed| man.cell == reply.to().cell();
        let (idea, square) = if main.targets.iter().any(is_target) {
            (Idea::Decoy, reply.to())
        } else if struck_at != reply.to()
            && self.after().commanded_from(reply.from()).contains(struck_at)
        {
            (Idea::Deflection, struck_at)
        } else {
            return None;
        };
        let motif = self.motif(idea, self.mv.to(), [reply.from()])?;
        (main.idea != Idea::EnPrise).then_some(Motif { square: Some(square.cell()), ..motif })
    }
}
