//! The words for a whole reason: a fault, a miss, praise, or that there is none.

use fireside_game::GameKind;

use super::{Teller, sentence, winnings};
use crate::coach::reason::{GLIMPSE, Reason, Upshot};
use crate::evidence::{Fault, Idea, MaterialWin, Motif, PlayedLine};
use crate::{Coached, material};

impl<R: Coached> Teller<'_, R> {
    /// What is wrong with the first move of the line, in words to follow it.
    pub fn fault(&self, reason: &Reason) -> String {
        match &reason.upshot {
            Upshot::Mate(pattern) => {
                let (name, moves) = self.mate_and_moves(*pattern, 1);
                let already =
                    if reason.ignores_a_threat() { ", which was threatened already" } else { "" };
                format!("allows {name}{already}{moves}")
            }
            Upshot::Forced(kind) => self.forced(*kind, self.cause(reason)),
            Upshot::Draw(draw, plies) => self.draw(*draw, *plies),
            Upshot::Material(win) => {
                let plain = || {
                    if win.plies > 2 {
                        format!("allows {}", self.name(1))
                    } else {
                        "loses material".into()
                    }
                };
                let cause = self.cause(reason).unwrap_or_else(plain);
                format!("{cause}: {}", self.proof(win, 1))
            }
            Upshot::Positional => {
                let plain = || format!("allows {}", self.capture(reason));
                self.cause(reason).unwrap_or_else(plain) + &self.glimpse(1, reason.plies())
            }
        }
    }

    /// What the first move does wrong and what that allows, without what it all comes to.
    fn cause(&self, reason: &Reason) -> Option<String> {
        let first = reason.motifs.first();
        let promotion = first.filter(|it| it.idea == Idea::Promotion);
        let allowed = match promotion {
            Some(promotion) => {
                let then = self.blows(&reason.motifs[1..]).map(|it| format!(", and leads to {it}"));
                Some(self.lets_through(promotion) + &then.unwrap_or_default())
            }
            None => {
                let verb = if first.is_some_and(|it| it.ply == 1) { "allows" } else { "leads to" };
                self.blows(&reason.motifs).map(|blows| format!("{verb} {blows}"))
            }
        };
        if reason.ignores_a_threat() {
            let overlooks =
                || format!("overlooks the threat of {}", self.blows_from(1, &reason.motifs));
            return if promotion.is_some() { allowed } else { Some(overlooks()) };
        }
        match (reason.lapse.map(|lapse| self.lapse(&lapse)), allowed) {
            (Some(lapse), Some(allowed)) => Some(format!("{lapse}, and {allowed}")),
            (lapse, allowed) => lapse.or(allowed),
        }
    }

    /// What the first move of the line would have done, in words to follow a worse one.
    pub fn miss(&self, reason: &Reason) -> String {
        let blows = self.blows(&reason.motifs).map(|_| self.blows_from(0, &reason.motifs));
        match &reason.upshot {
            Upshot::Mate(pattern) => format!("misses {}", self.mate(*pattern, 0)),
            Upshot::Material(win) => {
                let hung = reason.blow().and_then(|motif| motif.targets.first());
                let what = match (reason.lapse, blows, hung) {
                    (Some(lapse), blows, _) if lapse.fault == Fault::TakesWrongly => {
                        let (fault, better) =
                            (self.lapse(&lapse), blows.unwrap_or_else(|| self.name(0)));
                        return format!("{fault}, and misses {better}: {}", self.proof(win, 0));
                    }
                    (Some(lapse), ..) => {
                        return format!("{} with {}", self.lapse(&lapse), self.name(0));
                    }
                    (_, Some(blows), _) => blows,
                    (_, _, Some(man))
                        if R::KIND == GameKind::Chess
                            && material::value(man.figure) >= win.gain =>
                    {
                        format!("a {} that is en prise", man.figure.name())
                    }
                    _ => self.name(0),
                };
                format!("misses {what}: {}", self.proof(win, 0))
            }
            _ => {
                let what = blows.unwrap_or_else(|| self.capture(reason));
                format!("misses {what}{}", self.glimpse(0, reason.plies()))
            }
        }
    }

    /// "Qxb2, taking the pawn on b2", where that is all that there is to the reason.
    fn capture(&self, reason: &Reason) -> String {
        let told = |motif: &Motif| format!("{}, {}", self.name(motif.ply), self.doing(motif));
        reason.blow().map_or_else(|| self.name(usize::from(!reason.is_missed)), told)
    }

    /// What is good about the first move of the line.
    pub fn praise(&self, reason: &Reason) -> String {
        let (name, first) = (stroke(R::KIND), reason.motifs.first().filter(|motif| motif.ply == 0));
        match (&reason.upshot, first) {
            (Upshot::Material(win), Some(motif))
                if !matches!(motif.idea, Idea::Sacrifice | Idea::TwoForOne) =>
            {
                format!("is well seen, {}: {}", self.doing(motif), self.proof(win, 1))
            }
            (Upshot::Material(win), _) => format!("begins a {name}: {}", self.proof(win, 1)),
            (Upshot::Mate(pattern), _) => {
                format!("begins a {name} that gives {}", self.mate(*pattern, 1))
            }
            _ => format!("begins a {name}"),
        }
    }

    /// Why the capture at the ply `taken` fails, in a sentence or two without the last stop.
    pub fn aside(&self, reason: &Reason, taken: usize) -> String {
        let result = match &reason.upshot {
            Upshot::Material(win) => {
                // The count begins with the blow that offered the capture, which is not among the moves shown.
                let told = match self.line.haul(taken - 1) {
                    0 => winnings::told(win),
                    _ => {
                        let told =
                            winnings::told(&MaterialWin { is_in_return: false, ..win.clone() });
                        format!("{told}, counting from {}", self.write(taken - 1, taken))
                    }
                };
                let told = format!(
                    "then after {}, {} {told}",
                    self.write(taken + 1, win.plies),
                    win.winner
                );
                match self.blows(&reason.motifs) {
                    Some(blows) => format!("{} The point is {blows}", sentence(&told)),
                    None => told,
                }
            }
            Upshot::Mate(pattern) => format!("it is {}", self.mate(*pattern, taken + 1)),
            _ => String::new(),
        };
        format!("If {}, {result}", self.write(taken, taken + 1))
    }

    /// Owns that there is no reason to give, and tells how things stand and what may follow.
    pub fn no_reason(&self, better: &PlayedLine<R>) -> String {
        let [now, was] = [self.line, better].map(|line| match line.score.chances(R::KIND) {
            ..0.2 => "losing",
            ..0.4 => "worse",
            ..=0.6 => "level",
            ..=0.8 => "better",
            _ => "winning",
        });
        let change = match now == was {
            true => "gives ground".into(),
            false => format!("leaves {} {now} instead of {was}", self.line.mover()),
        };
        let expected = Some(self.write(1, GLIMPSE)).filter(|moves| !moves.is_empty());
        let expected = expected.map(|moves| format!("; the engine expects {moves}"));
        format!("{change}, for no simple reason{}", expected.unwrap_or_default())
    }

    /// "Nc7+, forking the king and the rook", for each motif that has something to say.
    fn blows(&self, motifs: &[Motif]) -> Option<String> {
        let told = motifs.chunk_by(|one, other| one.ply == other.ply).filter_map(|alike| {
            let name = self.name(alike[0].ply);
            let doings = alike.iter().filter(|motif| motif.idea != Idea::EnPrise);
            let doings: Vec<String> = doings.map(|motif| self.doing(motif)).collect();
            Some(match alike[0].idea {
                _ if doings.is_empty() => return None,
                Idea::Sacrifice => format!("the {} {name}", stroke(R::KIND)),
                Idea::TwoForOne => format!("the two-for-one {name}"),
                _ => format!("{name}, {}", doings.join(", ")),
            })
        });
        told.reduce(|first, then| format!("{first}, and then {then}"))
    }

    /// The same, after the move at `ply` if the first of them comes later.
    fn blows_from(&self, ply: usize, motifs: &[Motif]) -> String {
        let is_later = motifs.iter().all(|motif| motif.ply > ply || motif.idea == Idea::EnPrise);
        match self.blows(motifs) {
            Some(blows) if is_later && !blows.starts_with(&self.name(ply)) => {
                format!("{}, which leads to {blows}", self.name(ply))
            }
            Some(blows) => blows,
            None => self.name(ply),
        }
    }
}

/// What each game calls giving men up to win more.
fn stroke(game: GameKind) -> &'static str {
    match game {
        GameKind::Chess => "combination",
        GameKind::Draughts => "stroke",
    }
}
