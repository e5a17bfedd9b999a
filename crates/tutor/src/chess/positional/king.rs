//! Play against the king.

use super::{AT_ONCE, SPAN_OF_AN_ATTACK, SidePlay};
use crate::Phase;
use crate::chess::phase;
use crate::chess::safety::{may_castle, pressure, shelter};
use crate::evidence::{Idea, Motif};
use fireside_chess::Role;

/// So much more pressure on a king is an attack, even with few checks.
const MORE_PRESSURE: u32 = 3;
/// Of blows that the rival line lacks, more pressure, a threat of mate and a queen that joins in.
const SIGNS_OF_AN_ATTACK: usize = 3;

impl SidePlay<'_> {
    /// Whether it keeps the queen, without whom a king has less to fear.
    pub(super) fn has_queen(&self) -> bool {
        !self.board(self.horizon()).men(self.side, Role::Queen).is_empty()
    }

    pub(super) fn against_the_king(&self, idea: Idea, ply: usize) -> Option<Motif> {
        self.motif(idea, ply, self.line.position(ply + 1).king(!self.side).into())
    }

    /// The checks and threats of mate, but for those that are mere exchanges.
    pub(super) fn blows(&self) -> Vec<usize> {
        let line = self.line;
        let is_exchange = |ply: usize| line.is_retaken(ply) && !line.sacrifices(ply);
        let is_blow = |&ply: &usize| {
            (line.gives_check(ply) || line.threat_of_mate(ply).is_some())
                && !is_exchange(ply)
                && line.moves[ply].promotion().is_none()
                && line.moves[ply].role() != Role::King
        };
        line.turns_of(self.side, SPAN_OF_AN_ATTACK).filter(is_blow).collect()
    }

    pub(super) fn pressure(&self) -> u32 {
        pressure(self.line.position(self.line.rest_after(self.first() + 2 * AT_ONCE)), !self.side)
    }

    pub(super) fn attack(&self, other: &SidePlay) -> Option<Motif> {
        let (blows, anyway) = (self.blows(), other.blows().len());
        let first = *blows.first().filter(|&&ply| ply <= self.first() + AT_ONCE + 1)?;
        let presses = self.pressure() >= other.pressure() + MORE_PRESSURE;
        let threatens_mate = self.line.threat_of_mate(first).is_some();
        let with_queen = blows.iter().any(|&ply| self.line.moves[ply].role() == Role::Queen);
        let signs = [presses, threatens_mate, with_queen].into_iter().filter(|&sign| sign).count();
        let is_attack = blows.len() > anyway && blows.len() + signs >= anyway + SIGNS_OF_AN_ATTACK;
        let is_armed = self.has_queen()
            || blows.len() >= anyway + SIGNS_OF_AN_ATTACK
            || phase::of(self.line.position(0)) != Phase::EndGame;
        let idea =
            if blows.len() == 1 && threatens_mate { Idea::ThreatOfMate } else { Idea::Attack };
        let motif = self.against_the_king(idea, first).filter(|_| is_attack && is_armed)?;
        Some(motif.shown_by(blows[1.min(blows.len() - 1)] + 1))
    }

    pub(super) fn stripped_king(&self) -> Option<Motif> {
        let pawns = |plies| shelter(self.line.position(plies), !self.side).len();
        let strips = |&ply: &usize| {
            let takes = self.line.haul(ply) > 0 || self.line.is_retaken(ply);
            let king = |plies| self.line.position(plies).king(!self.side);
            let is_castled = !matches!(king(ply).file(), 3 | 4);
            takes
                && is_castled
                && pawns(ply + 2) < pawns(ply)
                && king(ply).file().abs_diff(king(ply + 2).file()) < 2
        };
        let is_forced_through =
            |&ply: &usize| ply == self.first() || self.line.gives_check(self.first());
        let ply =
            self.early().filter(is_forced_through).find(strips).filter(|_| self.has_queen())?;
        // A sacrifice is shown until it has been made good.
        let is_level =
            |&at: &usize| self.line.gain(self.side, ply, at) >= 0 && self.line.is_at_rest(at);
        let plies = (ply + 2..=self.line.len().min(SPAN_OF_AN_ATTACK)).find(is_level);
        Some(
            self.against_the_king(Idea::StripsKing, ply)?
                .shown_by(plies.unwrap_or(ply + 2 * AT_ONCE)),
        )
    }

    pub(super) fn stopped_castling(&self) -> Option<Motif> {
        let stops = |&ply: &usize| {
            let reply = self.line.moves.get(ply + 1);
            (self.line.gives_check(ply) || self.line.is_retaken(ply))
                && may_castle(self.line.position(ply), !self.side)
                && reply.is_some_and(|mv| mv.role() == Role::King)
        };
        let ply = self.early().find(stops)?;
        Some(self.against_the_king(Idea::StopsCastling, ply)?.shown_by(ply + 2))
    }
}
