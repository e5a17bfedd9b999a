//! The tactic by which a line wins its material. One is named only if the line goes on to cash it.

mod attacks;
mod guards;
mod pins;

use fireside_chess::{Board, Move, Position, Role, Square};
use fireside_game::{Figure, GameKind, Side};

use crate::evidence::{Idea, MaterialWin, Motif, PlayedLine, Reckoned};

/// How many of the winner's moves are looked at.
const EARLY_MOVES: usize = 4;
/// A tactic is cashed within so many plies, not counting the checks that put it off.
const SOON: usize = 6;

/// The blow that wins the material, and one more idea if one prepares or completes it.
pub(super) fn of(line: &PlayedLine<Position>, win: &MaterialWin) -> Vec<Motif> {
    let blows = || {
        let plies = line.turns_of(win.winner, win.plies).take(if win.is_of_pawns() {
            2
        } else {
            EARLY_MOVES
        });
        plies.map(|ply| Blow { line, win, ply, mv: line.moves[ply] })
    };
    let main = (blows().find_map(|blow| blow.tactic()))
        .or_else(|| promotion(line, win))
        .or_else(|| blows().find_map(|blow| blow.cornered_piece()))
        .or_else(|| blows().find_map(|blow| blow.threat_of_mate()))
        .or_else(|| blows().next()?.uncashed())
        .or_else(|| blows().find_map(|blow| blow.sacrifice()));
    let Some(main) = main else { return Vec::new() };
    let at = |ply: usize| blows().find(|blow| blow.ply == ply);
    let is_other =
        |motif: &Motif| motif.idea.term(GameKind::Chess) != main.idea.term(GameKind::Chess);
    let earlier = || blows().filter(|blow| blow.ply <= main.ply + 2);
    let pinned = || earlier().find_map(|blow| blow.idle_guard()).filter(is_other);
    let prelude = || at(main.ply.checked_sub(2)?)?.preparation_for(&main);
    let promoted = || promotion(line, win).filter(|it| it.ply > main.ply);
    let sequel = || {
        let later = blows()
            .filter(|blow| blow.ply > main.ply && blow.ply + 2 < win.plies)
            .filter_map(|blow| blow.tactic());
        later.filter(|motif| motif.idea != Idea::EnPrise).find(is_other)
    };
    let is_plain = main.idea == Idea::EnPrise;
    let second =
        pinned().or_else(|| prelude().or_else(promoted).filter(|_| !is_plain)).or_else(sequel);
    let mut motifs: Vec<Motif> = [main].into_iter().chain(second).collect();
    motifs.sort_by_key(|motif| motif.ply);
    motifs
}

/// A pawn queens, or costs a piece to stop, and that is most of the gain.
fn promotion(line: &PlayedLine<Position>, win: &MaterialWin) -> Option<Motif> {
    let queens = |&ply: &usize| {
        let stopper = line.moved(ply + 1).filter(|_| line.is_retaken(ply));
        line.moves[ply].promotion().is_some() && (stopper.is_none() || line.is_retaken(ply + 1))
    };
    let costs_a_piece = |&ply: &usize| {
        let mv = line.moves[ply];
        let is_near = mv.role() == Role::Pawn && mv.to().seen_by(win.winner).rank() >= 6;
        let stopped = line.fate(ply + 1, mv.to().cell()).map(|fate| fate.0);
        let by_a_piece = |at: usize| line.moves[at].role() != Role::Pawn && line.is_retaken(at);
        is_near && stopped.is_some_and(|at| at < win.plies && by_a_piece(at))
    };
    let turns = || line.turns_of(win.winner, win.plies);
    let ply = turns().find(queens).or_else(|| turns().find(costs_a_piece))?;
    Some(Motif::new(Idea::Promotion, ply, line.moved(ply)?, []))
}

/// One of the winner's moves.
struct Blow<'a> {
    line: &'a PlayedLine<Position>,
    win: &'a MaterialWin,
    ply: usize,
    mv: Move,
}

impl Blow<'_> {
    /// The plainest first.
    fn tactic(&self) -> Option<Motif> {
        (self.simple_capture())
            .or_else(|| self.removal_of_the_guard().filter(|_| self.line.is_retaken(self.ply)))
            .or_else(|| self.discovered_check())
            .or_else(|| self.skewer())
            .or_else(|| self.fork())
            .or_else(|| self.discovered_attack())
            .or_else(|| self.pin())
            .or_else(|| self.removal_of_the_guard())
            .or_else(|| self.trap())
            .or_else(|| self.pinned_guard())
            .or_else(|| self.deflection())
    }

    fn before(&self) -> &Board {
        self.line.position(self.ply).board()
    }

    fn after(&self) -> &Board {
        self.line.position(self.ply + 1).board()
    }

    fn loser(&self) -> Side {
        !self.win.winner
    }

    /// The move that is made so many plies later, before the gain is complete.
    fn later(&self, plies: usize) -> Option<Move> {
        self.line.moves[..self.win.plies].get(self.ply + plies).copied()
    }

    fn motif(
        &self,
        idea: Idea,
        actor: Square,
        targets: impl IntoIterator<Item = Square>,
    ) -> Option<Motif> {
        let man = |square: Square| self.line.man_on(self.ply + 1, square.cell());
        Some(Motif::new(idea, self.ply, man(actor)?, targets.into_iter().filter_map(man)))
    }

    /// Whether the capture at `ply`, less `cost` and what is paid for it, is half of the gain.
    fn pays(&self, ply: usize, cost: i32) -> bool {
        let end = (ply..self.line.len()).find(|&at| !self.line.is_retaken(at)).unwrap_or(ply) + 1;
        let profit = self.line.gain(self.win.winner, ply, end) - cost;
        ply < self.win.plies && profit > 0 && 2 * profit >= self.win.gain
    }

    /// The ply at which the adverse man on `square` is won, if that is soon and pays.
    fn falls(&self, square: Square) -> Option<usize> {
        let (ply, loot) = self.line.fate(self.ply + 1, square.cell())?;
        let checks = (self.ply + 1..ply).step_by(2).filter(|&at| self.line.gives_check(at)).count();
        (ply <= self.ply + SOON + 2 * checks && self.pays(ply, loot)).then_some(ply)
    }

    /// Whether he is won where he stands, or sells his life, and does not first run into trouble.
    fn is_doomed(&self, square: Square) -> bool {
        self.falls(square).is_some_and(|ply| {
            let sells_himself = self.line.moves[ply - 1].from() == square;
            self.line.moves[ply].to() == square || sells_himself && self.line.haul(ply - 1) > 0
        })
    }

    /// A man that is simply taken has drawn another somewhere, whatever he attacked.
    fn is_taken_for_nothing(&self) -> bool {
        self.line.is_retaken(self.ply) && !self.line.is_retaken(self.ply + 1)
    }

    fn follows_a_check(&self) -> bool {
        self.ply > 1 && self.line.gives_check(self.ply - 1)
    }

    fn was_en_prise(&self, square: Square) -> bool {
        self.line.position(self.ply).is_en_prise(square.cell())
    }

    /// The man was there for the taking from the start: he is taken at once, or after a check or an
    /// exchange elsewhere.
    fn simple_capture(&self) -> Option<Motif> {
        let (line, first) = (self.line, self.line.first_of(self.win.winner));
        let victim = *line.taken(self.ply).first()?;
        let stood_there = line.man_on(first, victim.cell) == Some(victim);
        let is_prompt = self.ply == first
            || self.ply == first + 2 && (line.gives_check(first) || line.is_retaken(first));
        let is_plain = stood_there
            && is_prompt
            && line.position(first).is_en_prise(victim.cell)
            && self
                .pays(self.ply, if self.ply == 1 && line.is_retaken(0) { line.haul(0) } else { 0 })
            && 2 * line.haul(self.ply) > self.win.gain
            && (self.mv.promotion().is_none() || victim.figure == Figure::Queen);
        let taker = line.man_on(self.ply, self.mv.from().cell()).filter(|_| is_plain)?;
        Some(Motif::new(Idea::EnPrise, self.ply, taker, [victim]))
    }
}
