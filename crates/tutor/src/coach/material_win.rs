//! Material that a line wins for good.

use fireside_game::{Figure, GameKind, Placed, Side};

use super::played_line::PlayedLine;
use crate::Coached;
use crate::material::{self, Trade};

/// A gain that takes longer than this many plies is no simple reason.
const LONGEST_PROOF: usize = 10;
/// The far end of a line is too unsure to hang one pawn on.
const LONGEST_PROOF_OF_A_PAWN: usize = 6;
/// For how many plies more at least half of a gain must be kept.
const MUST_LAST: usize = 5;

/// Material that has changed hands for good.
pub(super) struct MaterialWin {
    pub winner: Side,
    /// How many plies of the line it takes.
    pub plies: usize,
    pub gain: i32,
    trade: Trade,
    /// Whether the captures follow each other without a rest.
    in_one_run: bool,
}

impl MaterialWin {
    pub fn promotes(&self) -> bool {
        !self.trade.made_by(self.winner).is_empty()
    }

    /// What the winner does: "wins a rook for a knight", "makes a queen and wins a pawn".
    fn told(&self) -> String {
        let (net, winner) = (self.trade.net(), self.winner);
        let some = |men: &[Figure]| (!men.is_empty()).then(|| material::named(men));
        let [won, given] = [!winner, winner].map(|side| self.trade.lost_by(side).len());
        let after_trades = if net == self.trade { "" } else { " on balance" };
        let won = match (net.lost_by(!winner), net.lost_by(winner)) {
            ([], given) => some(given).map(|given| format!("gives {given} for it")),
            // Draughts players tell both numbers.
            ([Figure::Man, ..], _) if self.in_one_run && given > 0 => {
                Some(format!("wins {} for {}", material::spelt(won), material::spelt(given)))
            }
            ([Figure::Rook], [Figure::Knight | Figure::Bishop]) => {
                Some(format!("wins the exchange{after_trades}"))
            }
            _ => Some(format!("wins {}{after_trades}", net.told_by(winner))),
        };
        let made = some(net.made_by(winner)).map(|pieces| format!("makes {pieces}"));
        let told = made.into_iter().chain(won).collect::<Vec<_>>().join(" and ");
        match some(net.made_by(!winner)) {
            Some(pieces) => format!("{told}, though {} makes {pieces}", !winner),
            None => told,
        }
    }
}

impl<R: Coached> PlayedLine<'_, R> {
    /// What `winner` wins and keeps: the first gain, unless one much greater follows.
    pub fn material_win(&self, winner: Side) -> Option<MaterialWin> {
        let rests =
            (1..=self.len().min(LONGEST_PROOF + MUST_LAST)).filter(|&at| self.is_at_rest(at));
        let gains: Vec<(usize, i32)> = rests.map(|at| (at, self.trade(at).gain(winner))).collect();
        let is_proved = |&(plies, gain): &(usize, i32)| {
            let is_a_pawn = gain == 1 && R::KIND == GameKind::Chess;
            let mut later = gains.iter().filter(|(at, _)| (plies..=plies + MUST_LAST).contains(at));
            gain > 0
                && plies <= if is_a_pawn { LONGEST_PROOF_OF_A_PAWN } else { LONGEST_PROOF }
                && later.all(|&(_, kept)| 2 * kept >= gain)
        };
        let much_greater = |first: (usize, i32), next: (usize, i32)| {
            if next.1 >= 2 * first.1 && next.1 >= first.1 + 2 { next } else { first }
        };
        let (plies, gain) = gains.iter().copied().filter(is_proved).reduce(much_greater)?;
        let mut run = (0..plies).skip_while(|&ply| self.taken(ply).is_empty());
        let in_one_run = run.all(|ply| !self.is_at_rest(ply));
        Some(MaterialWin { winner, plies, gain, trade: self.trade(plies), in_one_run })
    }

    /// The moves from the ply `from` that win the material, and what they win.
    pub fn proof(&self, win: &MaterialWin, from: usize) -> String {
        let (moves, told) = (self.write(from, win.plies), win.told());
        if win.plies == from + 1 && self.position(from).turn() == win.winner {
            format!("{moves} {told}")
        } else {
            format!("after {moves}, {} {told}", win.winner)
        }
    }

    /// The mover's plain gain in material, counted at the last rest within reach of a proof.
    pub fn balance(&self) -> i32 {
        let reach = self.len().min(LONGEST_PROOF);
        let rest = (1..=reach).rev().find(|&plies| self.is_at_rest(plies));
        self.change(0, rest.unwrap_or(reach)).gain(self.mover())
    }

    /// Whether the move at `ply` offers something, and the next takes it.
    pub fn sacrifices(&self, ply: usize) -> bool {
        let Some(&man) = self.taken(ply + 1).first() else { return false };
        let given = self.change(ply, ply + 2).gain(!man.side);
        match R::KIND {
            GameKind::Draughts => given > 0,
            // A man that is taken in an ordinary trade was never offered.
            GameKind::Chess => given > 1 && self.is_en_prise(ply + 1, man.cell),
        }
    }

    /// What changes hands between two points of the line.
    pub fn change(&self, from: usize, to: usize) -> Trade {
        Trade::between(&self.position(from).men(), &self.position(to).men())
    }

    /// What has changed hands after so many plies. A first move that only takes back as much as was
    /// just taken evens an old score, and is left out.
    fn trade(&self, plies: usize) -> Trade {
        let worth =
            |men: Vec<Placed>| -> i32 { men.iter().map(|man| material::value(man.figure)).sum() };
        let last_move = self.game(0).history().last();
        let owed = last_move.map_or(0, |(then, mv)| worth(then.position().taken(*mv)));
        self.change(usize::from(owed > 0 && owed == worth(self.taken(0))), plies)
    }

    /// Whether the men may be counted after so many plies: the line takes nothing next and there is
    /// no check to meet, or there is nothing to take.
    fn is_at_rest(&self, plies: usize) -> bool {
        let position = self.position(plies);
        if plies == self.len() {
            return position.is_settled();
        }
        let pauses = self.change(plies, plies + 1) == Trade::default();
        let takes_back =
            self.ends(plies).map(|ends| ends.1) == self.ends(plies.max(1) - 1).map(|ends| ends.1);
        pauses && position.checked_king().is_none() || !takes_back && position.is_settled()
    }
}
