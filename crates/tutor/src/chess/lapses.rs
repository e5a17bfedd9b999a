//! What a move does to its own side, and the better move does not.

use fireside_chess::{Bitboard, Move, Position, Role, Square};
use fireside_game::{Figure, Placed, Rules, Side};

use super::lines::{Line, pins};
use super::phase::{self, at_home, is_pawn_ending};
use super::safety::{may_castle, pressure, shelter};
use crate::Phase;
use crate::evidence::{Fault, Idea, Lapse, Motif, PlayedLine, Reckoned};
use crate::material;

/// After so many plies the two lines are compared.
const HORIZON: usize = 5;
/// A side that is so many pawns ahead gains by every exchange of pieces.
pub(super) const CLEAR_LEAD: i32 = 2;

type Played = PlayedLine<Position>;

/// How the first move of `line` opened the door to the `motif`.
pub(super) fn behind(line: &Played, motif: &Motif) -> Option<Lapse> {
    let (mv, moved) = (*line.moves.first()?, line.moved(0)?);
    match motif.idea {
        Idea::EnPrise => hanging(line, *motif.targets.first()?),
        Idea::Attack | Idea::ThreatOfMate | Idea::StopsCastling => {
            leaves_the_king(line.position(0), mv).then(|| Fault::OpensKing.of(moved))
        }
        Idea::Chase if motif.targets == [moved] => {
            is_early_queen(line.position(0), mv).then(|| Fault::EarlyQueen.of(moved))
        }
        _ => None,
    }
}

fn hanging(line: &Played, victim: Placed) -> Option<Lapse> {
    let (square, moved) = (Square::from(victim.cell), line.moved(0)?);
    let guards = |plies| line.position(plies).board().attackers(square, victim.side).len();
    Some(match line.taken(0).first() {
        _ if moved.cell != victim.cell => match line.position(0).is_en_prise(victim.cell) {
            true => Fault::LeavesEnPrise.of(victim),
            false if guards(1) < guards(0) => Fault::Unguards.of(victim),
            false => Fault::Uncovers.of(victim),
        },
        Some(won) if material::value(won.figure) >= material::value(victim.figure) => return None,
        Some(_) if line.gives_check(0) => Fault::EmptySacrifice.of(victim),
        Some(&won) => Fault::TakesGuarded.of(won),
        None => Fault::PutsEnPrise.of(victim),
    })
}

/// A pawn moves from before the king. At home only the bishop's pawn counts, for the others must.
fn leaves_the_king(position: &Position, mv: Move) -> bool {
    let side = position.turn();
    let is_central = matches!(mv.from().file(), 3 | 4) && may_castle(position, side);
    shelter(position, side).contains(mv.from()) && !is_central
}

fn undeveloped(position: &Position, side: Side) -> u32 {
    [Role::Knight, Role::Bishop].map(|role| at_home(position, side, role).len()).iter().sum()
}

fn is_early_queen(position: &Position, mv: Move) -> bool {
    let side = position.turn();
    mv.role() == Role::Queen
        && mv.from().seen_by(side).rank() == 0
        && mv.to().seen_by(side).rank() >= 2
        && phase::of(position) == Phase::Opening
        && undeveloped(position, side) >= 2
}

/// The faults that need no blow to punish them, the weightiest first.
pub(super) fn of(played: &Played, better: &Played) -> Vec<Lapse> {
    let Some(moved) = played.moved(0) else { return Vec::new() };
    let choice = Choice { played, better, moved, mv: played.moves[0], side: played.mover() };
    let lapses = [
        choice.self_pin(),
        choice.king(),
        choice.exchange(),
        choice.development(),
        choice.placing(),
    ];
    lapses.into_iter().flatten().collect()
}

struct Choice<'a> {
    played: &'a Played,
    better: &'a Played,
    moved: Placed,
    mv: Move,
    side: Side,
}

impl Choice<'_> {
    fn start(&self) -> &Position {
        self.played.position(0)
    }

    /// A measure at the horizon of the line played, and of the better.
    fn measured<T>(&self, measure: impl Fn(&Position) -> T) -> [T; 2] {
        [self.played, self.better].map(|line| measure(line.position(line.rest_after(HORIZON))))
    }

    /// The piece puts itself on a line before the king, and cannot get off it.
    fn self_pin(&self) -> Option<Lapse> {
        let is_pinned = |line: &Played, plies: usize| {
            let position = line.position(plies);
            let is_it = |pin: Line| {
                pin.front == line.moves[0].to() && pin.behind == position.king(self.side)
            };
            pins(position.board(), !self.side).any(is_it)
        };
        let lasts = |line: &Played| (1..=HORIZON).all(|plies| is_pinned(line, plies));
        let is_stuck = self.mv.role() != Role::Pawn && lasts(self.played) && !lasts(self.better);
        is_stuck.then(|| Fault::PinsItself.of(self.moved))
    }

    fn king(&self) -> Option<Lapse> {
        let (side, start, other) = (self.side, self.start(), self.better.moves[0]);
        let king = self.played.man_on(1, self.played.position(1).king(side).cell())?;
        let is_plain_step = |mv: Move| mv.role() == Role::King && mv.castles().is_none();
        let castles = |line: &Played| {
            line.turns_of(side, HORIZON).any(|ply| line.moves[ply].castles().is_some())
        };
        let [pressed, anyway] = self.measured(|position| pressure(position, side));
        let [pawns, kept] = self.measured(|position| shelter(position, side).len());
        let [away, near] = self.measured(|position| distance_from_the_middle(position.king(side)));
        let faces_a_queen = !start.board().men(!side, Role::Queen).is_empty();
        let fault = if phase::of(start) == Phase::EndGame {
            let comes_in =
                distance_from_the_middle(other.to()) < distance_from_the_middle(other.from());
            (is_plain_step(other) && comes_in && away > near).then_some(Fault::IdleKing)?
        } else if is_plain_step(self.mv) && may_castle(start, side) && !is_plain_step(other) {
            Fault::ForfeitsCastling
        } else if leaves_the_king(start, self.mv)
            && faces_a_queen
            && (pressed > anyway || pawns < kept)
        {
            return Some(Fault::OpensKing.of(self.moved));
        } else if other.castles().is_some() && !castles(self.played) {
            Fault::DelaysCastling
        } else {
            return None;
        };
        Some(fault.of(king))
    }

    /// The ply at which `line` begins an even exchange of pieces, if that is at once.
    fn exchange_in(line: &Played) -> Option<usize> {
        let is_even = |ply: usize| line.haul(ply) > 1 && line.haul(ply) == line.haul(ply + 1);
        let is_offered = |ply: usize| ply == 0 || line.is_retaken(0) && line.haul(0) == 0;
        (0..2).find(|&ply| is_even(ply) && line.is_retaken(ply) && is_offered(ply))
    }

    fn exchange(&self) -> Option<Lapse> {
        let (side, line, lead) = (self.side, self.played, self.start().lead());
        let ply = match [line, self.better].map(Choice::exchange_in) {
            [Some(ply), None] => ply,
            [None, Some(_)] if lead >= CLEAR_LEAD => {
                return Some(Fault::AvoidsExchangeWhenAhead.of(self.better.moved(0)?));
            }
            _ => return None,
        };
        let retaker = line.moved(ply + 1)?;
        let bishops = |plies, side| line.position(plies).board().men(side, Role::Bishop).len();
        let comes_out = ply == 0
            && !matches!(retaker.figure, Figure::Pawn | Figure::King)
            && line.moves[1].from().seen_by(!side).rank() == 0
            && line.moves[1].to().seen_by(!side).rank() > 0;
        let lapse = match () {
            () if is_pawn_ending(line.position(ply + 2)) => {
                Fault::ExchangesIntoPawnEnding.of(self.moved)
            }
            () if lead < 0 => Fault::ExchangesWhenBehind.of(self.moved),
            () if [bishops(0, side), bishops(ply + 2, side), bishops(ply + 2, !side)]
                == [2, 1, 2] =>
            {
                Fault::GivesUpTwoBishops.of(self.moved)
            }
            () if comes_out => Fault::HelpsDevelopment.of(retaker),
            () => return None,
        };
        Some(lapse.shown_by(ply + 2))
    }

    fn development(&self) -> Option<Lapse> {
        let (side, start, mv, other) = (self.side, self.start(), self.mv, self.better.moves[0]);
        let is_minor = |mv: Move| matches!(mv.role(), Role::Knight | Role::Bishop);
        let develops =
            |mv: Move| is_minor(mv) && at_home(start, side, mv.role()).contains(mv.from());
        let [behind, anyway] =
            self.measured(|it| undeveloped(it, side) as i32 - undeveloped(it, !side) as i32);
        let goes_home = is_minor(mv) && mv.to().seen_by(side).rank() == 0;
        // Where anything is at stake, that is the matter, and no rule of thumb.
        let is_at_stake = self.played.haul(0) + self.better.haul(0) > 0
            || self.played.first_gain(!side).is_some();
        if phase::of(start) != Phase::Opening || develops(mv) || is_at_stake {
            return None;
        }
        let is_free = !start.is_en_prise(mv.from().cell()) && !start.in_check();
        Some(match () {
            () if is_early_queen(start, mv) && other.role() != Role::Queen => {
                Fault::EarlyQueen.of(self.moved)
            }
            () if behind <= anyway => return None,
            () if goes_home => Fault::Undevelops.of(self.moved),
            () if is_minor(mv) && is_free && other.from() != mv.from() => {
                Fault::MovesAgain.of(self.moved)
            }
            () if develops(other) => {
                Fault::NeglectsDevelopment.of(self.played.man_on(0, other.from().cell())?)
            }
            () => return None,
        })
    }

    /// A piece is put, or left, where it has little to do.
    fn placing(&self) -> Option<Lapse> {
        let at_the_side = |mv: Move| mv.role() == Role::Knight && matches!(mv.to().file(), 0 | 7);
        let scope = |line: &Played, plies: usize, piece: Square| {
            let board = line.position(plies).board();
            (board.commanded_from(piece) & !board.side(self.side)).len()
        };
        if at_the_side(self.mv) && !at_the_side(self.better.moves[0]) && self.played.haul(0) == 0 {
            return Some(Fault::KnightAtTheSide.of(self.moved));
        }
        let bishops: Bitboard = self.start().board().men(self.side, Role::Bishop);
        let mut stayed =
            bishops.filter(|&at| at != self.mv.from() && at != self.better.moves[0].from());
        let shut_in =
            stayed.find(|&at| scope(self.played, 1, at) <= 1 && scope(self.played, 0, at) >= 3)?;
        Some(Fault::ShutsIn.of(self.played.man_on(1, shut_in.cell())?))
    }
}

fn distance_from_the_middle(square: Square) -> u8 {
    [square.file(), square.rank()].map(|at| (2 * at).abs_diff(7) / 2).iter().sum()
}
