//! Tactics that attack more than can be saved: forks, discoveries, traps and threats of mate.

use super::{Blow, SOON};
use crate::chess::checks::is_on_the_back_rank;
use crate::chess::exchange::{can_flee, en_prise, is_menaced, worth};
use crate::chess::lines::{Line, pins};
use crate::evidence::{Idea, Motif, Reckoned};
use fireside_chess::{Bitboard, Role, Square};
use fireside_game::Rules;

impl Blow<'_> {
    pub(super) fn uncovered(&self) -> impl Iterator<Item = (Square, Square)> {
        let pieces = self.after().side(self.win.winner) & !Bitboard::from(self.mv.to());
        pieces.filter(|_| self.mv.castles().is_none()).flat_map(|piece| {
            let fresh = self.after().commanded_from(piece) & !self.before().commanded_from(piece);
            (fresh & self.after().side(self.loser())).map(move |target| (piece, target))
        })
    }

    /// Under cover of the check it is the man that moved who takes, at once or next.
    pub(super) fn discovered_check(&self) -> Option<Motif> {
        let position = self.line.position(self.ply + 1);
        let king = position.king(self.loser());
        let (piece, _) = self.uncovered().find(|&(_, target)| target == king)?;
        let idea =
            if position.checkers().len() > 1 { Idea::DoubleCheck } else { Idea::DiscoveredCheck };
        let pays = [0, 2, 4].into_iter().any(|later| self.pays(self.ply + later, 0));
        self.motif(idea, piece, [king]).filter(|_| pays)
    }

    /// The man uncovered on is won; or, since he must be saved, the man that moved wins another.
    pub(super) fn discovered_attack(&self) -> Option<Motif> {
        let (piece, target) = self.uncovered().find(|&(piece, target)| {
            let takes_next = self.later(2).is_some_and(|mv| mv.from() == self.mv.to());
            let is_grave =
                worth(self.after(), target) > 1 && is_menaced(self.after(), piece, target);
            let mover_wins = self.pays(self.ply, 0) || takes_next && self.pays(self.ply + 2, 0);
            self.is_doomed(target) && !self.was_en_prise(target) || is_grave && mover_wins
        })?;
        self.motif(Idea::DiscoveredAttack, piece, [target])
    }

    /// The men that the moved man attacks and that must heed it, the most valuable first.
    pub(super) fn menaced(&self) -> Vec<Square> {
        let (board, man) = (self.after(), self.mv.to());
        let losable = en_prise(self.line.position(self.ply + 1), self.loser());
        let attacked = board.commanded_from(man) & board.side(self.loser());
        let must_heed =
            |&target: &Square| is_menaced(board, man, target) || losable.contains(target);
        let mut targets: Vec<Square> = attacked.filter(must_heed).collect();
        targets.sort_by_key(|&target| -worth(board, target));
        targets
    }

    pub(super) fn fork(&self) -> Option<Motif> {
        let mut targets = self.menaced();
        let lost = *targets.iter().find(|&&target| self.is_doomed(target))?;
        let least = worth(self.after(), lost).min(2);
        targets.retain(|&target| worth(self.after(), target) >= least);
        match targets[..] {
            _ if self.is_taken_for_nothing() => None,
            [_] if self.line.threat_of_mate(self.ply).is_some() => {
                self.motif(Idea::ForkWithMate, self.mv.to(), [lost])
            }
            [_] => None,
            _ => self.motif(Idea::Fork, self.mv.to(), targets),
        }
    }

    pub(super) fn trap(&self) -> Option<Motif> {
        let position = self.line.position(self.ply + 1);
        let pieces = en_prise(position, self.loser()) & !self.after().role(Role::Pawn);
        let is_caught = |&piece: &Square| {
            let is_pinned = pins(self.after(), self.win.winner).any(|line| line.front == piece);
            let closes_in =
                !self.was_en_prise(piece) || self.ply == self.line.first_of(self.win.winner);
            closes_in
                && !is_pinned
                && !self.follows_a_check()
                && self.falls(piece).is_some()
                && !can_flee(position, piece)
        };
        let piece = pieces.filter(|_| !position.in_check()).find(is_caught)?;
        self.motif(Idea::Trap, self.mv.to(), [piece])
    }

    /// A piece is attacked that seems to have a flight, and yet the best defence gives it up.
    pub(super) fn cornered_piece(&self) -> Option<Motif> {
        let position = self.line.position(self.ply + 1);
        let pieces = en_prise(position, self.loser()) & !self.after().role(Role::Pawn);
        let mut pieces = (pieces & self.after().commanded_from(self.mv.to()))
            .filter(|&piece| !position.in_check() && !self.was_en_prise(piece));
        let is_given_up =
            |&piece: &Square| self.falls(piece).is_some_and(|ply| ply <= self.ply + 4);
        let (piece, board) = (pieces.find(is_given_up)?, self.after());
        let screens =
            |line: &Line| line.front == piece && worth(board, line.behind) > worth(board, piece);
        if let Some(line) = Line::all(board, self.win.winner).into_iter().find(screens) {
            return self.along(Idea::PinnedMan, line);
        }
        let needs_it = |&ward: &Square| {
            let is_attacked = !board.attackers(ward, self.win.winner).is_empty();
            worth(board, ward) >= self.win.gain
                && is_attacked
                && board.attackers(ward, self.loser()) == piece.into()
        };
        match (board.commanded_from(piece) & board.side(self.loser()) & !board.role(Role::King))
            .find(needs_it)
        {
            Some(ward) => self.motif(Idea::TiedGuard, self.mv.to(), [piece, ward]),
            None => self
                .motif(Idea::NoGoodSquare, self.mv.to(), [piece])
                .filter(|_| self.line.holds(self.win)),
        }
    }

    /// Material is given up to stop a mate.
    pub(super) fn threat_of_mate(&self) -> Option<Motif> {
        let (passed, mate) = self.line.threat_of_mate(self.ply)?;
        let idea = if is_on_the_back_rank(&passed.play(mate)) {
            Idea::BackRank
        } else {
            Idea::ThreatOfMate
        };
        let motif = self.motif(idea, mate.from(), [passed.king(self.loser())])?;
        let has_won = self.line.gain(self.win.winner, 0, self.ply + 2) >= self.win.gain;
        (!has_won && !self.line.is_retaken(self.ply))
            .then_some(Motif { square: Some(mate.to().cell()), ..motif })
    }

    /// A first blow that would win as much as the defender then gives up in another way.
    pub(super) fn uncashed(&self) -> Option<Motif> {
        let board = self.after();
        let is_worth_it = |square: Square| worth(board, square) >= self.win.gain.max(2);
        let mut targets = self.menaced();
        targets.retain(|&target| is_worth_it(target));
        let skewer = || self.new_lines().find(|it| it.is_skewer(board) && is_worth_it(it.behind));
        let pin = || self.new_lines().find(|it| it.is_pin(board) && is_worth_it(it.front));
        let position = self.line.position(self.ply + 1);
        let is_caught = |&piece: &Square| {
            !position.in_check() && position.is_en_prise(piece.cell()) && !can_flee(position, piece)
        };
        let caught = targets.iter().copied().find(is_caught);
        let is_soon = self.win.plies <= self.ply + SOON
            && !self.is_taken_for_nothing()
            && 2 * self.line.haul(self.ply) < self.win.gain;
        (self.motif(Idea::Fork, self.mv.to(), targets).filter(|fork| fork.targets.len() > 1))
            .or_else(|| self.along(Idea::Skewer, skewer()?))
            .or_else(|| self.along(Idea::Pin, pin()?))
            .or_else(|| self.motif(Idea::Trap, self.mv.to(), [caught?]))
            .filter(|_| is_soon)
    }
}
