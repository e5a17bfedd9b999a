//! Play with and against the pawns.

use super::{AT_ONCE, SPAN_OF_AN_ATTACK, SidePlay};
use crate::Phase;
use crate::chess::phase::{self, is_pawn_ending};
use crate::chess::structure::{FOUR_MIDDLE_SQUARES, isolated, passed};
use crate::evidence::{Idea, Motif};
use fireside_chess::{Bitboard, Role, Square, attacks};
use fireside_game::GameKind;

/// How far a pawn's run is followed.
const SPAN_OF_A_RUN: usize = 22;
/// The share of the point at which an ending is called won.
const WINNING: f64 = 0.75;

impl SidePlay<'_> {
    pub(super) fn queening(&self) -> Option<usize> {
        let stands = |ply: usize| !self.line.is_retaken(ply) || self.line.is_retaken(ply + 1);
        let mut turns = self.line.turns_of(self.side, SPAN_OF_A_RUN);
        turns.find(|&ply| self.line.moves[ply].promotion().is_some() && stands(ply))
    }

    pub(super) fn promotion(&self, other: &SidePlay) -> Option<Motif> {
        let is_sooner = |&ply: &usize| {
            other.queening().is_none_or(|other| other > ply + if ply < 2 { 2 } else { 2 * AT_ONCE })
        };
        let ply = self.queening().filter(is_sooner)?;
        self.motif(Idea::Promotion, ply, Bitboard::NONE)
    }

    /// In an ending its king marches at once, and gets among the adverse pawns.
    pub(super) fn entering_king(&self) -> Option<Motif> {
        let (line, ply) = (self.line, self.first());
        let is_among_them = |&at: &usize| {
            let king = line.position(at).king(self.side);
            let pawns = self.board(at).men(!self.side, Role::Pawn);
            king.seen_by(self.side).rank() >= 3 && !(attacks::king(king) & pawns).is_empty()
        };
        let plies =
            (ply..=line.len().min(ply + 2 * AT_ONCE)).find(is_among_them).filter(|&at| at > ply)?;
        let marches =
            line.moves[ply].role() == Role::King && phase::of(line.position(0)) == Phase::EndGame;
        Some(self.motif(Idea::KingEnters, ply, Bitboard::NONE).filter(|_| marches)?.shown_by(plies))
    }

    /// The first rest at which only pawns are left, if that comes soon.
    pub(super) fn pawn_ending(&self) -> Option<usize> {
        let line = self.line;
        (0..=self.first() + 2 * AT_ONCE)
            .find(|&at| is_pawn_ending(line.position(at)) && line.is_at_rest(at))
    }

    /// It forces off the last pieces, and the pawns then win for it.
    pub(super) fn liquidation(&self, other: &SidePlay) -> Option<Motif> {
        let (line, ply) = (self.line, self.first());
        let is_its_doing = ply < line.len() && (ply == 0 || !line.is_retaken(0));
        let plies = self.pawn_ending().filter(|_| is_its_doing && other.pawn_ending().is_none())?;
        let motif = self.motif(Idea::Liquidation, ply, Bitboard::NONE)?.shown_by(plies);
        (line.score_for(self.side).chances(GameKind::Chess) >= WINNING).then_some(motif)
    }

    /// An exchange leaves the adversary with pawns newly doubled or isolated, and they stay so.
    pub(super) fn weakened_pawns(&self) -> Option<Motif> {
        let is_even = |&ply: &usize| {
            self.line.is_retaken(ply) && self.line.haul(ply) == self.line.haul(ply + 1)
        };
        let ply = Some(self.first()).filter(is_even)?;
        let (rest, victim) = (self.line.rest_after(ply + 1), !self.side);
        let doubled = |plies: usize| -> Bitboard {
            let pawns = self.board(plies).men(victim, Role::Pawn);
            pawns.filter(|pawn| (pawns & Bitboard::file(pawn.file())).len() > 1).collect()
        };
        let lone = |plies: usize| isolated(self.board(plies), victim);
        let new = |idea, weak: &dyn Fn(usize) -> Bitboard| {
            let stays = [rest, rest + AT_ONCE].iter().all(|&at| weak(at).len() > weak(0).len());
            let pawns = (weak(rest) & !weak(0)).filter_map(|at| self.line.man_on(rest, at.cell()));
            stays.then_some(Motif::new(idea, ply, self.line.moved(ply)?, pawns).shown_by(rest))
        };
        new(Idea::DoublesPawns, &doubled).or_else(|| new(Idea::IsolatesPawn, &lone))
    }

    /// The furthest passed pawn after so many plies, by how far it has come.
    pub(super) fn furthest_passer(&self, plies: usize) -> Option<(u8, Square)> {
        let ranked = |pawn: Square| (pawn.seen_by(self.side).rank(), pawn);
        passed(self.board(plies), self.side).map(ranked).max_by_key(|pawn| pawn.0)
    }

    pub(super) fn passed_pawn(&self, other: &SidePlay) -> Option<Motif> {
        let reach = |it: &SidePlay, plies| {
            it.furthest_passer(it.line.rest_after(plies)).map_or(0, |it| it.0)
        };
        let (anyway, got) = (reach(other, SPAN_OF_AN_ATTACK), reach(self, SPAN_OF_AN_ATTACK));
        let was = self.furthest_passer(0).map_or(0, |pawn| pawn.0);
        let runs = |&ply: &usize| {
            let mv = self.line.moves[ply];
            let is_passed = passed(self.board(ply + 1), self.side).contains(mv.to());
            is_passed
                && mv.to().seen_by(self.side).rank() > was.max(3)
                && !self.line.is_retaken(ply)
                && self.line.haul(ply) == 0
        };
        let ply = self.line.turns_of(self.side, self.first() + 2 * AT_ONCE).find(runs)?;
        self.motif(Idea::PassedPawn, ply, Bitboard::NONE).filter(|_| got >= anyway + 2 && got > was)
    }

    pub(super) fn centre(&self, other: &SidePlay) -> Option<Motif> {
        let lead = |it: &SidePlay| {
            let held =
                |side| (it.board(it.horizon()).men(side, Role::Pawn) & FOUR_MIDDLE_SQUARES).len();
            held(it.side) as i32 - held(!it.side) as i32
        };
        let mv = *self.line.moves.get(self.first())?;
        let takes_it = mv.role() == Role::Pawn
            && self.line.haul(self.first()) == 0
            && FOUR_MIDDLE_SQUARES.contains(mv.to())
            && phase::of(self.line.position(0)) != Phase::EndGame
            && lead(self) > lead(other).max(-1);
        self.motif(Idea::Centre, self.first(), Bitboard::NONE).filter(|_| takes_it)
    }
}
