//! Tactics along a line: pins and skewers.

use super::Blow;
use crate::chess::exchange::worth;
use crate::chess::lines::{Line, pin_on_a_guard, pins};
use crate::evidence::{Idea, Motif};
use fireside_chess::Role;

impl Blow<'_> {
    pub(super) fn new_lines(&self) -> impl Iterator<Item = Line> {
        let old = Line::all(self.before(), self.win.winner);
        Line::all(self.after(), self.win.winner).into_iter().filter(move |line| !old.contains(line))
    }

    pub(super) fn along(&self, idea: Idea, line: Line) -> Option<Motif> {
        self.motif(idea, line.piece, [line.front, line.behind])
    }

    pub(super) fn skewer(&self) -> Option<Motif> {
        let line = self.new_lines().find(|line| {
            let takes_behind = |ply: usize| self.line.moves[ply].to() == line.behind;
            worth(self.after(), line.front) >= worth(self.after(), line.behind)
                && self.after().role_on(line.front) != Some(Role::Pawn)
                && self.later(1).is_some_and(|mv| mv.to() != line.piece)
                && self.falls(line.behind).is_some_and(takes_behind)
        })?;
        self.along(Idea::Skewer, line)
    }

    pub(super) fn pin(&self) -> Option<Motif> {
        let is_lost = |line: &Line| {
            let cannot_leave = self.after().role_on(line.behind) == Some(Role::King);
            cannot_leave && self.falls(line.front).is_some()
                || self.is_doomed(line.front)
                || self.is_doomed(line.behind)
        };
        let new = self.new_lines().find(|line| line.is_pin(self.after()) && is_lost(line));
        let attacked = || {
            let bears_on =
                |line: &Line| self.after().commanded_from(self.mv.to()).contains(line.front);
            pins(self.after(), self.win.winner)
                .find(|line| bears_on(line) && is_lost(line) && !self.line.is_retaken(self.ply))
        };
        (new.and_then(|line| self.along(Idea::Pin, line))).or_else(|| {
            self.along(Idea::PinnedMan, attacked().filter(|_| self.pin_on_a_guard().is_none())?)
        })
    }

    /// The pin that keeps a man from taking the one that has moved.
    pub(super) fn pin_on_a_guard(&self) -> Option<Line> {
        pin_on_a_guard(self.after(), self.win.winner, self.mv.to())
    }

    /// The moved man is not taken, because of that pin.
    pub(super) fn idle_guard(&self) -> Option<Motif> {
        let line = self.pin_on_a_guard().filter(|_| !self.line.is_retaken(self.ply))?;
        self.along(Idea::PinnedGuard, line)
    }

    /// That is how the material is won.
    pub(super) fn pinned_guard(&self) -> Option<Motif> {
        let line = self.pin_on_a_guard()?;
        let is_kept_out = !self.line.is_retaken(self.ply) || self.is_doomed(line.behind);
        let pays = [0, 2].into_iter().any(|later| self.pays(self.ply + later, 0));
        self.along(Idea::PinnedGuard, line).filter(|_| is_kept_out && pays)
    }
}
