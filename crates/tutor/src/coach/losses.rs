//! Reasons that rest on material: lost by the move played, or missed by it.

use fireside_game::{Cell, Figure, Placed};

use super::material_win::MaterialWin;
use super::played_line::PlayedLine;
use super::reasons::{Comparison, GLIMPSE, Reason, stroke};
use crate::{Coached, Kind, material};

/// Material explains a fall in the score only if the score falls by this many hundredths for each
/// pawn or man. Otherwise the engine is giving it up of its own accord.
const LEAST_FALL: i32 = 40;
/// Nor does one pawn or man explain a greater fall than this.
const MOST_FALL_FOR_ONE: i32 = 500;
/// A sacrifice belongs to a gain that is complete within so many plies of it.
const SPAN_OF_A_STROKE: usize = 5;

type Cause = (Kind, String, Vec<Cell>);

impl<R: Coached> Comparison<'_, R> {
    /// Whichever is greater: what the move loses, or what the better one would have won.
    pub fn loses_or_misses_material(&self) -> Option<Reason> {
        let mover = self.played.mover();
        let beyond = |line: &PlayedLine<R>, rival: &PlayedLine<R>, side| {
            let anyway = rival.material_win(side).map_or(0, |win| win.gain);
            line.material_win(side).filter(|win| self.is_explained_by(win.gain - anyway))
        };
        // To take the same man in another way is not to miss it.
        let takes_the_same =
            !self.played.taken(0).is_empty() && self.played.taken(0) == self.better.taken(0);
        let missed = beyond(self.better, self.played, mover).filter(|_| !takes_the_same);
        match (beyond(self.played, self.better, !mover), missed) {
            (Some(lost), Some(missed)) if missed.gain > lost.gain => Some(self.misses(&missed)),
            (Some(lost), _) => Some(self.loses(&lost)),
            (None, Some(missed)) => Some(self.misses(&missed)),
            (None, None) => self.fails_to_recapture(),
        }
    }

    /// Whether so much material is a fair account of the difference between the two moves.
    fn is_explained_by(&self, material: i32) -> bool {
        let (played, better) = self.scores();
        let fall = better.centipawns().zip(played.centipawns()).map(|(best, got)| best - got);
        let fits =
            |fall| fall >= LEAST_FALL * material && (material > 1 || fall <= MOST_FALL_FOR_ONE);
        material > 0 && self.better.balance() > self.played.balance() && fall.is_none_or(fits)
    }

    fn loses(&self, win: &MaterialWin) -> Reason {
        let (kind, cause, cells) = (self.hangs_a_man(win))
            .or_else(|| self.allows_a_tactic(win))
            .or_else(|| self.allows_a_stroke(win))
            .or_else(|| {
                win.promotes()
                    .then(|| (Kind::AllowsPromotion, "lets a pawn through".into(), Vec::new()))
            })
            .unwrap_or_else(|| (Kind::LosesMaterial, "loses material".into(), Vec::new()));
        Reason::new(kind, format!("{cause}: {}", self.played.proof(win, 1)), win.plies).at(cells)
    }

    /// A man that is en prise is simply taken, at once or after a check, and is most of the loss.
    fn hangs_a_man(&self, win: &MaterialWin) -> Option<Cause> {
        let line = self.played;
        let is_the_loss = |ply: usize, man: &Placed| {
            2 * material::value(man.figure) > win.gain
                && line.is_en_prise(1, man.cell)
                && line.change(ply, line.len().min(ply + 3)).gain(win.winner) > 0
        };
        let lost_at = |ply| line.taken(ply).into_iter().find(|man| is_the_loss(ply, man));
        let checks_first = win.plies > 3 && line.position(2).checked_king().is_some();
        let man = lost_at(1).or_else(|| lost_at(3).filter(|_| checks_first))?;
        let (name, worth) = (man.figure.name(), material::value(man.figure));
        let name = format!("{} {name}", if man.figure == Figure::Pawn { "a" } else { "the" });
        let won = line.taken(0).first().map(|won| won.figure);
        let cause = match won {
            _ if line.ends(0)?.1 != man.cell => format!("leaves {name} en prise"),
            None => format!("puts {name} en prise"),
            // A fair trade is not the loss, whatever comes after it.
            Some(won) if material::value(won) >= worth => return None,
            Some(won) => format!("takes a {} that is guarded", won.name()),
        };
        Some((Kind::EnPrise, cause, vec![man.cell]))
    }

    fn allows_a_tactic(&self, win: &MaterialWin) -> Option<Cause> {
        let tactic = self.played.tactic(win)?;
        let cause =
            format!("{} {}, {}", allows(tactic.ply), self.played.name(tactic.ply), tactic.doing);
        Some((tactic.kind, cause, tactic.cells))
    }

    fn allows_a_stroke(&self, win: &MaterialWin) -> Option<Cause> {
        let is_near = |ply: usize| ply == 1 || ply + SPAN_OF_A_STROKE >= win.plies;
        let mut plies = (1..win.plies - 1).step_by(2);
        let ply = plies.find(|&ply| is_near(ply) && self.played.sacrifices(ply))?;
        let cause = format!("{} the {} {}", allows(ply), stroke(R::KIND), self.played.name(ply));
        Some((Kind::AllowsStroke, cause, Vec::new()))
    }

    fn misses(&self, win: &MaterialWin) -> Reason {
        let (line, name) = (self.better, self.better.name(0));
        let (what, cells) = match line.first_tactic() {
            Some(tactic) => (format!("{name}, {}", tactic.doing), tactic.cells),
            None if line.sacrifices(0) => (format!("a {}", stroke(R::KIND)), Vec::new()),
            None => match line.taken(0).first().filter(|man| line.is_en_prise(0, man.cell)) {
                Some(man) => (format!("a {} that is en prise", man.figure.name()), vec![man.cell]),
                None => ("a chance".into(), Vec::new()),
            },
        };
        let words = format!("misses {what}: {}", line.proof(win, 0));
        Reason { better_plies: win.plies, ..Reason::new(Kind::MissesMaterial, words, 1).at(cells) }
    }

    fn fails_to_recapture(&self) -> Option<Reason> {
        let man = *self.better.taken(0).first()?;
        let worth = material::value(man.figure);
        let is_missed = self.better.recaptures()
            && self.played.taken(0).is_empty()
            && self.played.balance() <= 0
            && self.is_explained_by(worth);
        let words = format!("fails to take back the {}", man.figure.name());
        is_missed.then(|| Reason::new(Kind::MissesMaterial, words, GLIMPSE).at([man.cell]))
    }
}

/// The verb for a blow that falls at that ply: at once, or later.
fn allows(ply: usize) -> &'static str {
    if ply == 1 { "allows" } else { "leads to" }
}
