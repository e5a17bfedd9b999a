//! What can still be said of a fault that neither mate nor material explains.

use fireside_engine::Score;
use fireside_game::Cell;

use super::played_line::PlayedLine;
use super::reasons::{Comparison, GLIMPSE, Reason};
use crate::{Coached, Kind, Remark, Term};

/// How far ahead a crowning or a run of checks is looked for.
const SOON: usize = 8;

/// The lasting features that a learner is told to mind, and whether it is good to have each.
const FEATURES: [(Term, bool); 4] = [
    (Term::PassedPawn, true),
    (Term::Established, true),
    (Term::DoubledPawn, false),
    (Term::IsolatedPawn, false),
];

impl<R: Coached> Comparison<'_, R> {
    /// The adversary crowns a man in one line and not in the other.
    pub fn lets_a_man_through(&self) -> Option<Reason> {
        let crowning = |line: &PlayedLine<R>, within: usize| {
            let crowns = |&ply: &usize| line.remarks(ply).iter().any(|r| r.term == Term::Crowning);
            (1..line.len().min(within)).step_by(2).find(crowns)
        };
        let plies = 1 + crowning(self.played, SOON)?;
        let words =
            format!("lets a man through to the crown-head: {}", self.played.write(1, plies));
        (crowning(self.better, SOON + GLIMPSE).is_none())
            .then(|| Reason::new(Kind::AllowsPromotion, words, plies))
    }

    /// The king is checked soon, and again, in one line and not in the other.
    pub fn exposes_the_king(&self) -> Option<Reason> {
        let checks = |line: &PlayedLine<R>| -> Vec<usize> {
            let turns = (2..=line.len().min(SOON)).step_by(2);
            turns.filter(|&plies| line.position(plies).checked_king().is_some()).collect()
        };
        let [..=GLIMPSE, plies, ..] = checks(self.played)[..] else { return None };
        let words = format!("exposes the king to a run of checks: {}", self.played.write(1, plies));
        checks(self.better).is_empty().then(|| Reason::new(Kind::ExposesKing, words, plies))
    }

    /// Owns that there is no reason to give, and then tells what can be seen all the same.
    pub fn unexplained(&self) -> Reason {
        let (played, better) = self.scores();
        let (mover, [now, was]) = (self.played.mover(), [played, better].map(standing::<R>));
        let change = if now == was {
            "gives ground".into()
        } else {
            format!("leaves {mover} {now} instead of {was}")
        };
        let seen = self.new_feature().or_else(|| self.reply());
        let (seen, cells) =
            seen.map(|(seen, cells)| (format!("; {seen}"), cells)).unwrap_or_default();
        let words = format!("{change}, for no simple reason{seen}");
        Reason::new(Kind::Unexplained, words, GLIMPSE).at(cells)
    }

    /// A strength of the adversary's or a weakness of the mover's that comes at once, and stays.
    fn new_feature(&self) -> Option<(String, Vec<Cell>)> {
        let line = self.played;
        FEATURES.into_iter().find_map(|(term, is_good)| {
            let side = Some(if is_good { !line.mover() } else { line.mover() });
            let found = |line: &PlayedLine<R>, plies: usize| -> Vec<_> {
                line.standing(plies.min(line.len()), term)
                    .filter(|seen| seen.side == side)
                    .collect()
            };
            let count =
                |line, plies| found(line, plies).iter().map(|r| r.cells.len()).sum::<usize>();
            let anyway = count(line, 0).max(count(self.better, GLIMPSE));
            let stays =
                |&plies: &usize| (plies..=GLIMPSE + 2).all(|later| count(line, later) > anyway);
            let plies = (1..=line.len().min(GLIMPSE)).find(stays)?;
            let old = found(line, 0);
            let new = found(line, plies).into_iter().find(|seen| !old.contains(seen))?;
            let when =
                if plies == 1 { "now".into() } else { format!("after {},", line.write(1, plies)) };
            let fact = new.text.split([':', '.']).next()?;
            Some((format!("but {when} {fact}"), new.cells))
        })
    }

    /// The reply that the engine expects, with what it does if that has a name.
    fn reply(&self) -> Option<(String, Vec<Cell>)> {
        let line = Some(self.played).filter(|line| line.len() > 1)?;
        let is_telling = |remark: &Remark| match remark.term {
            Term::Fork | Term::Skewer | Term::Pin | Term::DiscoveredCheck | Term::Promotion => true,
            Term::Capture => line.taken(0).is_empty() && line.taken(2).is_empty(),
            Term::Attack => {
                line.taken(1).is_empty()
                    && remark.cells[1..].iter().all(|&cell| line.is_en_prise(2, cell))
            }
            _ => false,
        };
        let threat = line.threat_of_mate(1).map(|threat| (threat.doing, threat.cells));
        let deed =
            || line.remarks(1).into_iter().find(is_telling).and_then(|r| Some((r.doing?, r.cells)));
        Some(match threat.or_else(deed) {
            Some((doing, cells)) => {
                (format!("the engine expects {}, {doing}", line.write(1, 2)), cells)
            }
            None => (format!("the engine expects {}", line.write(1, GLIMPSE)), Vec::new()),
        })
    }
}

/// The engine's opinion, in words.
fn standing<R: Coached>(score: Score) -> &'static str {
    match score.chances(R::KIND) {
        ..0.2 => "losing",
        ..0.4 => "worse",
        ..=0.6 => "level",
        ..=0.8 => "better",
        _ => "winning",
    }
}
