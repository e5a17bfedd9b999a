//! A line of the engine's played out on the board, to see what it really shows.

use fireside_engine::{Line, Score};
use fireside_game::{Cell, Figure, Game, GameKind, Moment, Notation, Placed, Rules, Side, Status};

use super::reckoning::Reckoned;
use crate::material::{self, Trade};

/// No run of captures reaches further back.
const PLIES_REMEMBERED: usize = 16;

/// A game as it stood before one of its moves. A long game is slow to copy, so this keeps only as
/// much of the past as can bear on the future.
#[derive(Clone)]
pub struct Juncture<R: Rules> {
    /// How many moves had been made.
    pub plies: usize,
    /// It knows where the men started, which the shortened game does not.
    pub moment: Moment<R>,
    pub game: Game<R>,
}

impl<R: Rules> Juncture<R> {
    pub fn at(game: &Game<R>, plies: usize) -> Self {
        let moment_at = |plies: usize| game.history().get(plies).map_or(game.now(), |it| &it.0);
        let moment = *moment_at(plies);
        let kept = PLIES_REMEMBERED.max(moment.position().idle_plies() as usize);
        let from = plies.saturating_sub(kept);
        let moves = game.history()[from..plies].iter().map(|past| past.1);
        Juncture { plies, moment, game: after(&Game::new(*moment_at(from).position()), moves) }
    }

    pub fn now(game: &Game<R>) -> Self {
        Juncture::at(game, game.history().len())
    }

    pub fn play_out(&self, line: &Line<R>) -> PlayedLine<R> {
        let mut moments = vec![self.moment];
        line.moves.iter().for_each(|&mv| moments.push(moments[moments.len() - 1].after(mv)));
        PlayedLine {
            score: line.score,
            moves: line.moves.clone(),
            moments,
            past: self.game.clone(),
        }
    }
}

/// A line, with the board as it stands before each of its moves and after the last.
pub struct PlayedLine<R: Rules> {
    /// For the side that makes the first move.
    pub score: Score,
    /// The moves.
    pub moves: Vec<R::Move>,
    moments: Vec<Moment<R>>,
    past: Game<R>,
}

impl<R: Reckoned> PlayedLine<R> {
    /// Who makes the first move.
    pub(crate) fn mover(&self) -> Side {
        self.position(0).turn()
    }

    /// The score as `side` sees it.
    pub(crate) fn score_for(&self, side: Side) -> Score {
        if side == self.mover() { self.score } else { -self.score }
    }

    /// Whether the mover has a forced win. The Syzygy files vouch for one without its length.
    pub(crate) fn is_won(&self) -> bool {
        self.score.is_sure_win()
    }

    /// Whether the adversary has.
    pub(crate) fn is_lost(&self) -> bool {
        (-self.score).is_sure_win()
    }

    /// The place in the line of the first move of `side`.
    pub(crate) fn first_of(&self, side: Side) -> usize {
        usize::from(side != self.mover())
    }

    /// The places of the moves that `side` makes within so many plies.
    pub(crate) fn turns_of(
        &self,
        side: Side,
        plies: usize,
    ) -> impl Iterator<Item = usize> + use<R> {
        (self.first_of(side)..plies.min(self.len())).step_by(2)
    }

    pub(crate) fn len(&self) -> usize {
        self.moves.len()
    }

    /// The position after so many plies, or after all that there are.
    pub(crate) fn position(&self, plies: usize) -> &R {
        self.moments[plies.min(self.len())].position()
    }

    /// The game after so many plies.
    pub(crate) fn game(&self, plies: usize) -> Game<R> {
        after(&self.past, self.moves.iter().copied().take(plies))
    }

    /// The move before the line, and the position that it was made in.
    pub(crate) fn last_move(&self) -> Option<(&R, R::Move)> {
        self.past.history().last().map(|(then, mv)| (then.position(), *mv))
    }

    /// What the mover has lost in the run of captures that comes just before the line.
    pub(crate) fn owed(&self) -> i32 {
        let hauls = self.past.history().iter().rev().map(|(then, mv)| then.position().haul(*mv));
        hauls
            .take_while(|&haul| haul > 0)
            .zip([1, -1].into_iter().cycle())
            .map(|(haul, sign)| haul * sign)
            .sum()
    }

    pub(crate) fn man_on(&self, plies: usize, cell: Cell) -> Option<Placed> {
        self.position(plies).men().into_iter().find(|man| man.cell == cell)
    }

    /// The squares that the move at `ply` leaves and reaches.
    pub(crate) fn ends(&self, ply: usize) -> Option<(Cell, Cell)> {
        let path = self.position(ply).path(*self.moves.get(ply)?);
        Some((*path.first()?, *path.last()?))
    }

    /// The man that makes the move at `ply`, where he arrives.
    pub(crate) fn moved(&self, ply: usize) -> Option<Placed> {
        let (from, cell) = self.ends(ply)?;
        Some(Placed { cell, ..self.man_on(ply, from)? })
    }

    /// The men that the move at `ply` takes. Past the end there are none.
    pub(crate) fn taken(&self, ply: usize) -> Vec<Placed> {
        self.moves.get(ply).map_or(Vec::new(), |&mv| self.position(ply).taken(mv))
    }

    /// What the move at `ply` adds to its side's material.
    pub(crate) fn haul(&self, ply: usize) -> i32 {
        self.moves.get(ply).map_or(0, |&mv| self.position(ply).haul(mv))
    }

    /// Whether the man that moves at `ply` is taken by the reply.
    pub(crate) fn is_retaken(&self, ply: usize) -> bool {
        self.ends(ply).is_some_and(|(_, to)| self.taken(ply + 1).iter().any(|man| man.cell == to))
    }

    pub(crate) fn gives_check(&self, ply: usize) -> bool {
        ply < self.len() && self.position(ply + 1).checked_king().is_some()
    }

    /// Whether the first move takes the man that has just taken.
    pub(crate) fn recaptures(&self) -> bool {
        self.last_move().is_some_and(|(then, mv)| {
            let is_it = |man: &Placed| then.path(mv).last() == Some(&man.cell);
            then.haul(mv) > 0 && self.taken(0).iter().any(is_it)
        })
    }

    /// The ply at which the man that stands on `cell` after so many plies is taken, wherever he
    /// has gone by then, and what he has himself taken on the way.
    pub(crate) fn fate(&self, plies: usize, mut cell: Cell) -> Option<(usize, i32)> {
        let mut loot = 0;
        for ply in plies..self.len() {
            if self.taken(ply).iter().any(|man| man.cell == cell) {
                return Some((ply, loot));
            }
            if let Some((_, to)) = self.ends(ply).filter(|ends| ends.0 == cell) {
                cell = to;
                loot += self.taken(ply).iter().map(|man| material::value(man.figure)).sum::<i32>();
            }
        }
        None
    }

    /// What changes hands between two points of the line.
    pub(crate) fn change(&self, from: usize, to: usize) -> Trade {
        let promoted = |trade: Trade, ply: usize| {
            let man = self.moved(ply).and_then(|man| {
                self.man_on(ply + 1, man.cell)
                    .filter(|it| man.figure == Figure::Pawn && it.figure != Figure::Pawn)
            });
            let Some(piece) = man else { return trade };
            let is_taken = self.fate(ply + 1, piece.cell).is_some_and(|(at, _)| at < to);
            trade.promoting(piece.side, piece.figure, is_taken)
        };
        (from..to).fold(Trade::of((from..to).flat_map(|ply| self.taken(ply))), promoted)
    }

    /// How much `side` gains between them.
    pub(crate) fn gain(&self, side: Side, from: usize, to: usize) -> i32 {
        self.position(to).lead_of(side) - self.position(from).lead_of(side)
    }

    /// Whether the men may be counted after so many plies: the line takes nothing next and there is
    /// no check to meet, or there is nothing to take.
    pub(crate) fn is_at_rest(&self, plies: usize) -> bool {
        let position = self.position(plies);
        if plies >= self.len() {
            return position.is_settled();
        }
        let takes_back = plies > 0 && self.is_retaken(plies - 1);
        self.haul(plies) == 0 && position.checked_king().is_none()
            || !takes_back && position.is_settled()
    }

    /// The first point of rest that is no sooner than so many plies.
    pub(crate) fn rest_after(&self, plies: usize) -> usize {
        (plies..self.len()).find(|&at| self.is_at_rest(at)).unwrap_or(self.len())
    }

    /// Whether the move at `ply` offers something, and the next takes it.
    pub(crate) fn sacrifices(&self, ply: usize) -> bool {
        let Some(&man) = self.taken(ply + 1).first() else { return false };
        let (position, given) = (self.position(ply + 1), self.gain(!man.side, ply, ply + 2));
        match R::KIND {
            GameKind::Draughts => given > 0,
            // A man that is taken in an ordinary trade was never offered.
            GameKind::Chess => given > 1 && position.is_en_prise(man.cell),
        }
    }

    /// The move that would mate at once, if the side that moves at `ply` could move again.
    pub(crate) fn threat_of_mate(&self, ply: usize) -> Option<(R, R::Move)> {
        let position = Some(self.position(ply + 1)).filter(|_| ply < self.len())?;
        let passed = position.play(position.null_move()?);
        let mates = |&mv: &R::Move| passed.play(mv).status() == Status::Checkmate;
        Some((passed, passed.legal_moves().into_iter().find(mates)?))
    }

    /// The moves from one ply up to another, with their numbers.
    pub(crate) fn write(&self, from: usize, to: usize, notation: Notation) -> String {
        let (from, to) = (from.min(self.len()), to.min(self.len()));
        self.moments[from].write_line(self.moves[from..to.max(from)].iter().copied(), notation)
    }

    /// One move, without its number.
    pub(crate) fn name(&self, ply: usize, notation: Notation) -> String {
        self.moments[ply].write(self.moves[ply], notation)
    }
}

/// The game as it would stand after some more moves.
pub fn after<R: Rules>(game: &Game<R>, moves: impl IntoIterator<Item = R::Move>) -> Game<R> {
    let mut game = game.clone();
    moves.into_iter().for_each(|mv| game.play(mv));
    game
}
