//! Material that a line wins for good.

use fireside_engine::Score;
use fireside_game::{Figure, Side};

use super::played_line::PlayedLine;
use super::reckoning::{Aim, Reckoned};
use crate::material::{self, Trade};

/// A gain that takes longer than this many plies is no simple reason.
const LONGEST_WIN: usize = 12;
/// A pawn must be won sooner, and so must what is only won for a while.
const LONGEST_WIN_OF_A_PAWN: usize = 8;
/// For how many plies more at least half of a gain must be kept.
const MUST_LAST: usize = 5;
/// The furthest that every defence is tried.
const LONGEST_RECKONING: usize = 6;
/// Each pawn or man that is won moves the score by so many hundredths at least, up to a rook's worth.
const LEAST_SCORE_FOR_EACH: i32 = 85;
const ROOK: i32 = material::value(Figure::Rook);

/// Material that has changed hands for good.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MaterialWin {
    /// Who has it.
    pub winner: Side,
    /// How many plies of the line it takes.
    pub plies: usize,
    /// In pawns or men.
    pub gain: i32,
    pub(crate) trade: Trade,
    /// Whether the captures follow each other without a rest.
    pub(crate) in_one_run: bool,
    /// Whether the loser's own capture, at the start of the line, has been left out of the count.
    pub(crate) is_in_return: bool,
    /// Whether it is unproved: some other defence might give up something else instead.
    pub(crate) is_only_likely: bool,
}

impl MaterialWin {
    /// The least change of score, in hundredths, that bears it out.
    pub(crate) fn worth(&self) -> i32 {
        LEAST_SCORE_FOR_EACH * self.gain.min(ROOK)
    }

    pub(crate) fn is_of_pawns(&self) -> bool {
        let net = self.trade.net();
        net.lost_by(!self.winner).iter().all(|&man| man == Figure::Pawn)
            && net.made_by(self.winner).is_empty()
    }
}

impl<R: Reckoned> PlayedLine<R> {
    /// What `winner` wins and keeps, counted from after so many plies: the first gain, and then each
    /// that is greater.
    pub(crate) fn material_wins(&self, winner: Side, from: usize) -> Vec<MaterialWin> {
        let rests =
            (from + 1..=self.len().min(LONGEST_WIN + MUST_LAST)).filter(|&at| self.is_at_rest(at));
        let gains: Vec<(usize, i32)> = rests.map(|at| (at, self.gain(winner, from, at))).collect();
        let mut wins: Vec<MaterialWin> = Vec::new();
        for &(plies, gain) in &gains {
            let mut later = gains.iter().filter(|(at, _)| (plies..=plies + MUST_LAST).contains(at));
            let is_kept = later.all(|&(_, kept)| 2 * kept >= gain);
            if plies <= LONGEST_WIN && gain > wins.last().map_or(0, |win| win.gain) && is_kept {
                wins.push(self.win(winner, from, plies));
            }
        }
        wins
    }

    /// What the mover wins: the first gain that is half of the greatest. A first move that takes
    /// back as much as was just taken completes an exchange, and is left out.
    pub(crate) fn winnings(&self) -> Option<MaterialWin> {
        let wins = self.material_wins(self.mover(), usize::from(self.completes_an_exchange()));
        let greatest = wins.last()?.gain;
        wins.into_iter().find(|win| 2 * win.gain >= greatest && self.is_credible(win))
    }

    /// The first that `winner` wins from his first move on, though he may give it back for something else.
    pub(crate) fn first_gain(&self, winner: Side) -> Option<MaterialWin> {
        let from = self.first_of(winner);
        let takes = self.turns_of(winner, LONGEST_WIN_OF_A_PAWN).find(|&ply| {
            self.gain(winner, from, ply + 2) > 0 && !(ply == 1 && self.is_retaken(0))
        })?;
        Some(self.win(winner, from, (takes + 2).min(self.len())))
    }

    fn win(&self, winner: Side, from: usize, plies: usize) -> MaterialWin {
        let mut run = (from..plies).skip_while(|&ply| self.haul(ply) == 0);
        let takes_first = self.haul(0) > 0 && !self.completes_an_exchange();
        MaterialWin {
            winner,
            plies,
            gain: self.gain(winner, from, plies),
            trade: self.change(from, plies),
            is_only_likely: false,
            in_one_run: run.all(|ply| !self.is_at_rest(ply)),
            is_in_return: from == 1 && winner != self.mover() && takes_first,
        }
    }

    pub(crate) fn completes_an_exchange(&self) -> bool {
        let owed = self.owed();
        owed > 0 && owed == self.haul(0)
    }

    /// Whether the gain holds against the best defence: every defence loses half of it, or a piece
    /// goes by nothing but checks and captures. The engine's line alone proves nothing, for it may
    /// give something up of its own accord.
    pub(crate) fn holds(&self, win: &MaterialWin) -> bool {
        let struck = self.first_of(win.winner) + 1;
        let is_forced = |ply: usize| self.position(ply).is_compelled() || self.haul(ply) > 0;
        let lead = self.position(win.plies).lead_of(win.winner) - win.gain / 2;
        let secures = |plies| {
            self.position(struck).secures(&Aim {
                winner: win.winner,
                lead,
                plies,
                hints: &self.moves,
            })
        };
        let furthest = win.plies.saturating_sub(struck).clamp(2, LONGEST_RECKONING);
        match win.is_of_pawns() {
            true => win.plies <= LONGEST_WIN_OF_A_PAWN && (2..=furthest).step_by(2).any(secures),
            false => {
                (struck..win.plies).step_by(2).all(is_forced)
                    && self.position(win.plies).is_settled()
                    || (2..=furthest + 1).step_by(2).any(secures)
            }
        }
    }

    /// Whether the gain holds, or is great and the score is as much in the winner's favour.
    pub(crate) fn is_credible(&self, win: &MaterialWin) -> bool {
        let score = self.score_for(win.winner);
        win.gain > 1 && score >= Score::from_centipawns(win.worth()) || self.holds(win)
    }

    /// The mover's plain gain in material, counted at the last rest within reach.
    pub(crate) fn balance(&self) -> i32 {
        let reach = self.len().min(LONGEST_WIN);
        let rest = (1..=reach).rev().find(|&plies| self.is_at_rest(plies));
        self.gain(self.mover(), 0, rest.unwrap_or(reach))
    }
}
