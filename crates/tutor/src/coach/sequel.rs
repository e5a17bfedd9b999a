//! A line of the engine's played out on the board, to see what it really shows.

use fireside_engine::Line;
use fireside_game::{Cell, Figure, Game, Notation, Placed, Side};

use super::after;
use crate::material::{self, Trade};
use crate::{Coached, Remark, Term};

/// A gain that takes longer than this many plies is no simple reason.
const LONGEST_PROOF: usize = 10;
/// For how many plies more a gain must last.
const MUST_LAST: usize = 5;

/// The devices by which material is won, the most telling first.
const DEVICES: [Term; 6] = [
    Term::DoubleCheck,
    Term::Fork,
    Term::Skewer,
    Term::DiscoveredCheck,
    Term::DiscoveredAttack,
    Term::Pin,
];

/// Material that has changed hands for good.
pub(super) struct Haul {
    /// How many plies of the line it takes.
    pub plies: usize,
    pub gain: i32,
    trade: Trade,
    winner: Side,
}

impl Haul {
    pub fn promotes(&self) -> bool {
        !self.trade.made_by(self.winner).is_empty()
    }

    /// What the winner does: "wins a rook for a knight", "makes a queen and wins a pawn".
    pub fn told(&self) -> String {
        let (trade, winner) = (self.trade.net(), self.winner);
        let some = |men: &[Figure]| (!men.is_empty()).then(|| material::named(men));
        let made = some(trade.made_by(winner)).map(|pieces| format!("makes {pieces}"));
        let won = match (trade.lost_by(!winner), trade.lost_by(winner)) {
            ([], given) => some(given).map(|given| format!("gives {given} for it")),
            ([Figure::Rook], [Figure::Knight | Figure::Bishop]) => Some("wins the exchange".into()),
            ([Figure::Man, ..], _) => Some(self.counted_in_men()),
            _ => Some(format!("wins {}", trade.told_by(winner))),
        };
        let told = made.into_iter().chain(won).collect::<Vec<_>>().join(" and ");
        match some(trade.made_by(!winner)) {
            Some(pieces) => format!("{told}, though {} makes {pieces}", !winner),
            None => told,
        }
    }

    /// Draughts players tell both numbers: "wins three for two".
    fn counted_in_men(&self) -> String {
        let [won, given] = [!self.winner, self.winner].map(|side| self.trade.lost_by(side));
        match given.len() {
            0 => format!("wins {}", material::named(won)),
            given => format!("wins {} for {}", material::spelt(won.len()), material::spelt(given)),
        }
    }
}

/// A move of a line that sets up a device.
pub(super) struct Device {
    /// Its place in the line, from 0.
    pub ply: usize,
    pub remark: Remark,
}

/// A line, with the game as it stands before each of its moves and after the last.
pub(super) struct Sequel<'a, R: Coached> {
    pub line: &'a Line<R>,
    games: Vec<Game<R>>,
    notation: Notation,
}

impl<'a, R: Coached> Sequel<'a, R> {
    pub fn new(game: &Game<R>, line: &'a Line<R>, notation: Notation) -> Self {
        // No trade on one square reaches further back, and a long game is slow to copy.
        let recent = &game.history()[game.history().len().saturating_sub(LONGEST_PROOF)..];
        let start = recent.first().map_or(game.now(), |(moment, _)| moment);
        let mut games =
            vec![after(&Game::new(*start.position()), recent.iter().map(|past| past.1))];
        for &mv in &line.moves {
            games.push(after(&games[games.len() - 1], [mv]));
        }
        Sequel { line, games, notation }
    }

    /// Who makes the first move.
    pub fn mover(&self) -> Side {
        self.position(0).turn()
    }

    pub fn len(&self) -> usize {
        self.line.moves.len()
    }

    /// The position after so many plies.
    pub fn position(&self, plies: usize) -> &R {
        self.games[plies].position()
    }

    /// The game after so many plies.
    pub fn game(&self, plies: usize) -> &Game<R> {
        &self.games[plies]
    }

    /// The men that the move at `ply` takes. Past the end there are none.
    pub fn taken(&self, ply: usize) -> Vec<Placed> {
        self.line.moves.get(ply).map_or(Vec::new(), |&mv| self.position(ply).taken(mv))
    }

    /// The squares that the move at `ply` leaves and reaches.
    pub fn ends(&self, ply: usize) -> Option<(Cell, Cell)> {
        let path = self.position(ply.min(self.len())).path(*self.line.moves.get(ply)?);
        Some((*path.first()?, *path.last()?))
    }

    /// What the move at `ply` does, the most important first.
    pub fn remarks(&self, ply: usize) -> Vec<Remark> {
        let mut remarks = R::move_remarks(&self.games[ply + 1], self.notation);
        remarks.sort_by_key(|remark| remark.term);
        remarks
    }

    /// What holds after so many plies.
    pub fn standing(&self, plies: usize, term: Term) -> impl Iterator<Item = Remark> {
        let remarks = R::position_remarks(&self.games[plies], self.notation);
        remarks.into_iter().filter(move |remark| remark.term == term)
    }

    pub fn is_en_prise(&self, plies: usize, cell: Cell) -> bool {
        self.standing(plies, Term::EnPrise).any(|remark| remark.cells == [cell])
    }

    /// Whether the first move takes back the man that has just taken.
    pub fn recaptures(&self) -> bool {
        self.remarks(0).iter().any(|remark| remark.term == Term::Exchange)
    }

    /// What has changed hands after so many plies. A first move that only takes back an equal man
    /// evens an old score, and is left out.
    fn trade(&self, plies: usize) -> Trade {
        let worth =
            |men: Vec<Placed>| men.iter().map(|man| material::value(man.figure)).sum::<i32>();
        let owed = self.games[0].history().last().map(|(then, mv)| then.position().taken(*mv));
        let evens =
            owed.is_some_and(|owed| !owed.is_empty() && worth(owed) == worth(self.taken(0)));
        let from = usize::from(evens).min(plies);
        Trade::between(&self.position(from).men(), &self.position(plies).men())
    }

    /// Whether the men may be counted after so many plies: no check or capture is in the air.
    fn is_at_rest(&self, plies: usize) -> bool {
        if plies == self.len() {
            return self.position(plies).is_settled();
        }
        let next = Trade::between(&self.position(plies).men(), &self.position(plies + 1).men());
        next == Trade::default() && self.position(plies).checked_king().is_none()
    }

    /// The mover's plain gain in material, counted at the last rest within reach of a proof.
    pub fn balance(&self) -> i32 {
        let rest = (1..=self.len().min(LONGEST_PROOF)).rev().find(|&plies| self.is_at_rest(plies));
        let end = self.position(rest.unwrap_or(self.len().min(LONGEST_PROOF)));
        Trade::between(&self.position(0).men(), &end.men()).gain(self.mover())
    }

    /// What `winner` wins and keeps: the first gain, unless one much greater follows.
    pub fn haul(&self, winner: Side) -> Option<Haul> {
        let rests = (1..=self.len()).filter(|&plies| self.is_at_rest(plies));
        let rests = rests.take_while(|&plies| plies <= LONGEST_PROOF + MUST_LAST);
        let gains: Vec<(usize, i32)> = rests.map(|at| (at, self.trade(at).gain(winner))).collect();
        let lasts = |&&(plies, gain): &&(usize, i32)| {
            let mut later = gains.iter().filter(|(at, _)| (plies..=plies + MUST_LAST).contains(at));
            gain > 0 && plies <= LONGEST_PROOF && later.all(|&(_, kept)| 3 * kept >= 2 * gain)
        };
        let much_greater = |first: (usize, i32), next: (usize, i32)| {
            if next.1 >= 2 * first.1 && next.1 >= first.1 + 2 { next } else { first }
        };
        let (plies, gain) = gains.iter().filter(lasts).copied().reduce(much_greater)?;
        Some(Haul { plies, gain, trade: self.trade(plies), winner })
    }

    /// Whether the winner's move at `ply` gives something away, to be paid back by the `haul`.
    pub fn sacrifices(&self, ply: usize) -> bool {
        if ply + 2 > self.len() {
            return false;
        }
        let giver = self.position(ply).turn();
        let given = Trade::between(&self.position(ply).men(), &self.position(ply + 2).men());
        // A man that is taken in an ordinary trade was never offered.
        let is_offered =
            |man: &Placed| man.figure >= Figure::Man || self.is_en_prise(ply + 1, man.cell);
        let least =
            if self.taken(ply + 1).iter().any(|man| man.figure >= Figure::Man) { 1 } else { 2 };
        given.gain(!giver) >= least && self.taken(ply + 1).iter().any(is_offered)
    }

    /// The first of the winner's early moves to set up a device that then costs one of its targets.
    pub fn device(&self, haul: &Haul) -> Option<Device> {
        let first = usize::from(haul.winner != self.mover());
        (first..haul.plies).step_by(2).take(3).find_map(|ply| {
            let mut remarks = self.remarks(ply);
            remarks.retain(|remark| DEVICES.contains(&remark.term) && self.pays(ply, remark, haul));
            let remark = remarks.into_iter().next()?;
            Some(Device { ply, remark })
        })
    }

    /// Whether the winner's very next moves cash the device made at `ply`, for a good share of the
    /// haul. After a discovered check it is the man that moved who takes.
    fn pays(&self, ply: usize, device: &Remark, haul: &Haul) -> bool {
        let Some((_, mover)) = self.ends(ply) else { return false };
        let is_worthwhile = |man: &Placed| 2 * material::value(man.figure) >= haul.gain;
        let cashes = |later: usize| {
            let Some((from, _)) = self.ends(later).filter(|_| later < haul.plies) else {
                return false;
            };
            let is_target = |man: &Placed| match device.term {
                Term::DoubleCheck | Term::DiscoveredCheck => from == mover,
                Term::DiscoveredAttack => device.cells[1..].contains(&man.cell),
                Term::Pin => device.cells[1..].contains(&man.cell),
                _ => from == device.cells[0] && device.cells[1..].contains(&man.cell),
            };
            self.taken(later).iter().any(|man| is_target(man) && is_worthwhile(man))
        };
        let grabs = matches!(device.term, Term::DoubleCheck | Term::DiscoveredCheck)
            && self.taken(ply).iter().any(is_worthwhile);
        grabs || cashes(ply + 2) || cashes(ply + 4)
    }

    /// The name of the mate that ends the line, if it has one: "a back-rank mate".
    pub fn mate_pattern(&self) -> Option<String> {
        let mut remarks = self.remarks(self.len().checked_sub(1)?).into_iter();
        remarks
            .find(|remark| matches!(remark.term, Term::BackRankMate | Term::SmotheredMate))?
            .doing
    }

    /// The moves from one ply up to another, with their numbers.
    pub fn write(&self, from: usize, to: usize) -> String {
        let moves = self.line.moves[from.min(self.len())..to.min(self.len())].iter().copied();
        self.games[from.min(self.len())].now().write_line(moves, self.notation)
    }

    /// One move, without its number.
    pub fn name(&self, ply: usize) -> String {
        self.games[ply].now().write(self.line.moves[ply], self.notation)
    }
}
