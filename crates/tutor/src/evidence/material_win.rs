//! Material that a line wins for good.

use fireside_game::{Figure, GameKind, Side};

use super::played_line::PlayedLine;
use super::reckoning::{Aim, Reckoned};
use crate::material::Trade;

/// The far end of a line is too unsure to hang one pawn on.
const LONGEST_WIN_OF_A_PAWN: usize = 8;
/// For how many plies more at least half of a gain must be kept.
const MUST_LAST: usize = 5;
/// The furthest that every defence is tried.
const LONGEST_RECKONING: usize = 4;

/// A gain that takes longer than this many plies is no simple reason. Draughts is slower, for
/// every capture is a ply that nobody has to think about.
const fn longest_win(game: GameKind) -> usize {
    match game {
        GameKind::Chess => 14,
        GameKind::Draughts => 18,
    }
}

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
}

impl MaterialWin {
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
        let longest = longest_win(R::KIND);
        let rests =
            (from + 1..=self.len().min(longest + MUST_LAST)).filter(|&at| self.is_at_rest(at));
        let gains: Vec<(usize, i32)> = rests.map(|at| (at, self.gain(winner, from, at))).collect();
        let mut wins: Vec<MaterialWin> = Vec::new();
        for &(plies, gain) in &gains {
            let mut later = gains.iter().filter(|(at, _)| (plies..=plies + MUST_LAST).contains(at));
            let is_kept = later.all(|&(_, kept)| 2 * kept >= gain);
            if plies <= longest && gain > wins.last().map_or(0, |win| win.gain) && is_kept {
                wins.push(self.win(winner, from, plies));
            }
        }
        wins
    }

    /// What the mover wins: the first gain that is half of the greatest. A first move that takes
    /// back as much as was just taken evens an old score, and is left out.
    pub(crate) fn winnings(&self) -> Option<MaterialWin> {
        let wins = self.material_wins(self.mover(), usize::from(self.evens_a_score()));
        let greatest = wins.last()?.gain;
        wins.into_iter().find(|win| 2 * win.gain >= greatest && self.holds(win))
    }

    /// The first that `winner` wins from his first move on, though he may give it back for something else.
    pub(crate) fn first_spoils(&self, winner: Side) -> Option<MaterialWin> {
        let from = self.first_of(winner);
        let takes = self.turns_of(winner, LONGEST_WIN_OF_A_PAWN).find(|&ply| {
            self.gain(winner, from, ply + 2) > 0 && !(ply == 1 && self.is_retaken(0))
        })?;
        Some(self.win(winner, from, (takes + 2).min(self.len())))
    }

    fn win(&self, winner: Side, from: usize, plies: usize) -> MaterialWin {
        let mut run = (from..plies).skip_while(|&ply| self.haul(ply) == 0);
        let takes_first = self.haul(0) > 0 && !self.evens_a_score();
        MaterialWin {
            winner,
            plies,
            gain: self.gain(winner, from, plies),
            trade: self.change(from, plies),
            in_one_run: run.all(|ply| !self.is_at_rest(ply)),
            is_in_return: from == 1 && winner != self.mover() && takes_first,
        }
    }

    pub(crate) fn evens_a_score(&self) -> bool {
        let owed = self.owed();
        owed > 0 && owed == self.haul(0)
    }

    /// Whether the gain holds against the best defence. The engine may part with pawns of its own
    /// accord, so every defence is tried against the loss of the first; a piece it gives only when
    /// it must.
    pub(crate) fn holds(&self, win: &MaterialWin) -> bool {
        let struck = self.first_of(win.winner) + 1;
        let lead = self.position(win.plies).lead_of(win.winner) - (win.gain - 1);
        let secures = |plies| {
            self.position(struck).secures(&Aim {
                winner: win.winner,
                lead,
                plies,
                hints: &self.moves,
            })
        };
        !win.is_of_pawns()
            || win.plies <= LONGEST_WIN_OF_A_PAWN + 2 * (win.gain as usize - 1)
                && (secures(2) || win.plies > struck + 1 && secures(LONGEST_RECKONING))
    }

    /// The mover's plain gain in material, counted at the last rest within reach.
    pub(crate) fn balance(&self) -> i32 {
        let reach = self.len().min(longest_win(R::KIND));
        let rest = (1..=reach).rev().find(|&plies| self.is_at_rest(plies));
        self.gain(self.mover(), 0, rest.unwrap_or(reach))
    }
}
