//! The one place where reasons are put into words.

mod advice;
mod phrases;
mod winnings;

use fireside_game::{Cell, GameKind, Notation, Placed, Status, words};

pub(super) use self::advice::{advice, deed};
pub(super) use self::phrases::name_of;
use super::reason::{Draw, GLIMPSE, LONGEST_SHOWN, Reason, Upshot};
use crate::evidence::{Fault, Idea, MaterialWin, Motif, PlayedLine};
use crate::{Coached, Kind, material};

/// A line, to be spoken of in one notation.
#[derive(Clone, Copy)]
pub(super) struct Teller<'a, R: Coached> {
    pub line: &'a PlayedLine<R>,
    pub notation: Notation,
    /// Whether the tables vouch for its score.
    pub is_proved: bool,
}

impl<R: Coached> Teller<'_, R> {
    pub fn name(&self, ply: usize) -> String {
        self.line.name(ply, self.notation)
    }

    fn write(&self, from: usize, to: usize) -> String {
        self.line.write(from, to, self.notation)
    }

    /// "the queen", or as much more as tells which man is meant.
    fn man(&self, man: &Placed) -> String {
        let is_alike = |other: &&Placed| (other.side, other.figure) == (man.side, man.figure);
        let is_alone = self.line.position(0).men().iter().filter(is_alike).count() == 1;
        let (name, square) = (man.figure.name(), self.square(man.cell, man));
        match (R::KIND, self.notation) {
            (GameKind::Chess, _) if is_alone => format!("the {name}"),
            (GameKind::Chess, Notation::Descriptive) => {
                format!("{}'s {name} on {square}", man.side)
            }
            _ => format!("the {name} on {square}"),
        }
    }

    /// A square, as the side of that man counts it.
    fn square(&self, cell: Cell, man: &Placed) -> String {
        R::square_name(cell, man.side, self.notation).unwrap_or_default()
    }

    /// "Nc7+, forking the king and the rook", for each motif that has something to say.
    pub fn blows(&self, motifs: &[Motif]) -> Option<String> {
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

    /// What is wrong with the first move of the line, in words to follow it.
    pub fn fault(&self, reason: &Reason) -> String {
        let lapse = reason.lapse.map(|lapse| self.lapse(&lapse));
        let ignores = reason.lapse.is_some_and(|lapse| lapse.fault == Fault::IgnoresThreat);
        let cause = || {
            let first = reason.motifs.first();
            let through = first.filter(|it| it.idea == Idea::Promotion).map(|it| {
                let then =
                    self.blows(&reason.motifs[1..]).map(|blows| format!(", and leads to {blows}"));
                self.lets_through(it) + &then.unwrap_or_default()
            });
            let is_prompt = first.is_some_and(|motif| motif.ply == 1);
            let allowed = through.or_else(|| {
                let verb = if is_prompt { "allows" } else { "leads to" };
                Some(format!("{verb} {}", self.blows(&reason.motifs)?))
            });
            match (lapse.clone(), allowed) {
                (_, allowed) if ignores && first.is_some_and(|it| it.idea == Idea::Promotion) => {
                    allowed
                }
                _ if ignores => {
                    Some(format!("overlooks the threat of {}", self.blows_from(1, &reason.motifs)))
                }
                (Some(lapse), Some(allowed)) => Some(format!("{lapse}, and {allowed}")),
                (lapse, allowed) => lapse.or(allowed),
            }
        };
        match &reason.upshot {
            Upshot::Mate(pattern) => {
                let (name, moves) = self.mate_and_moves(*pattern, 1);
                let already = if ignores { ", which was threatened already" } else { "" };
                format!("allows {name}{already}{moves}")
            }
            Upshot::Forced(kind) => self.forced(*kind, cause()),
            Upshot::Draw(draw, plies) => self.draw(*draw, *plies),
            Upshot::Material(win) => {
                let plain = || {
                    if win.plies > 2 {
                        format!("allows {}", self.name(1))
                    } else {
                        "loses material".into()
                    }
                };
                let cause = cause().unwrap_or_else(plain);
                format!("{cause}: {}", self.proof(win, 1))
            }
            Upshot::Ground => {
                let plain = || format!("allows {}", self.capture(reason));
                cause().unwrap_or_else(plain) + &self.glimpse(1, reason.plies())
            }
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

    /// Why the capture at the ply `taken` fails, as a sentence without its stop.
    pub fn aside(&self, reason: &Reason, taken: usize) -> String {
        let how =
            self.blows(&reason.motifs).map(|blows| format!(" by {blows}")).unwrap_or_default();
        let result = match &reason.upshot {
            Upshot::Material(win) => {
                let moves = self.write(taken + 1, win.plies);
                format!("{} {}{how}: {moves}", win.winner, winnings::told(win))
            }
            Upshot::Mate(pattern) => format!("it is {}", self.mate(*pattern, taken + 1)),
            _ => String::new(),
        };
        format!("If {}, {result}", self.write(taken, taken + 1))
    }

    /// The moves that show a change, unless the words have named them all.
    fn glimpse(&self, from: usize, plies: usize) -> String {
        match plies.saturating_sub(from) {
            2..=LONGEST_SHOWN => format!(": {}", self.write(from, plies)),
            0 | 1 => String::new(),
            _ => format!(", starting {}", self.write(from, from + GLIMPSE)),
        }
    }

    /// The moves from the ply `from` that win the material, and what they win.
    fn proof(&self, win: &MaterialWin, from: usize) -> String {
        let (moves, told) = (self.write(from, win.plies), winnings::told(win));
        if win.is_one_way {
            format!("in a likely line, {moves}, {} {told}", win.winner)
        } else if win.plies == from + 1 && self.line.position(from).turn() == win.winner {
            format!("{moves} {told}")
        } else {
            format!("after {moves}, {} {told}", win.winner)
        }
    }

    /// "mate in 3, a back-rank mate: 21. Q-K8 ch …", with the line shown from the ply `from`.
    fn mate(&self, pattern: Option<&str>, from: usize) -> String {
        let (name, moves) = self.mate_and_moves(pattern, from);
        name + &moves
    }

    fn mate_and_moves(&self, pattern: Option<&str>, from: usize) -> (String, String) {
        let (line, plies) =
            (self.line, self.line.score.plies().unwrap_or(0).unsigned_abs() as usize);
        // Counted from the capture of an aside, and otherwise from the move judged.
        let moves = (plies + 1).saturating_sub(if from > 1 { from } else { 0 }) / 2;
        let is_mate = line.position(plies).status() == Status::Checkmate;
        if plies == line.len() && is_mate && plies <= LONGEST_SHOWN {
            let pattern = pattern.map(|term| format!(", a {}", term.replace("-mate", " mate")));
            (
                format!("mate in {moves}{}", pattern.unwrap_or_default()),
                format!(": {}", self.write(from, plies)),
            )
        } else {
            (
                format!("mate in {moves}"),
                format!(", starting {}", self.write(from, from + GLIMPSE - 1)),
            )
        }
    }

    fn forced(&self, kind: Kind, cause: Option<String>) -> String {
        let slip = match kind {
            Kind::ThrowsAwayWin => "throws away the win",
            Kind::ThrowsAwayDraw => "throws away the draw",
            _ => "loses by force",
        };
        let (line, cause) =
            (self.line, cause.map(|it| format!(", for it {it}")).unwrap_or_default());
        let (winner, start) = (!line.mover(), self.write(1, GLIMPSE));
        match line.score.moves() {
            // In the losing game a move may end it, by leaving the adversary with none.
            Some(_) if start.is_empty() => format!("{slip}{cause}: {winner} wins at once"),
            Some(moves) => {
                format!("{slip}{cause}: {winner} {}, starting {start}", wins(moves, self.is_proved))
            }
            None if line.is_lost() => format!("{slip}{cause}: {winner} wins, starting {start}"),
            None if self.is_proved && line.len() > 1 => {
                format!("{slip}{cause}: {} holds the draw", self.write(1, 2))
            }
            None => format!("misses a forced win{cause}"),
        }
    }

    fn draw(&self, draw: Draw, plies: usize) -> String {
        let draw = match draw {
            Draw::Stalemate => "stalemate",
            Draw::TooFewMen => "a draw, with too few men left to mate",
            Draw::Repetition => "a draw by repetition",
        };
        match plies {
            1 => format!("brings about {draw}"),
            _ => format!("allows {draw}: {}", self.write(1, plies)),
        }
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
}

/// The tables know the length of a win; a search knows only that it is no longer.
pub(super) fn wins(moves: i32, proved: bool) -> String {
    let moves = words::count(moves.unsigned_abs() as usize, "move");
    format!("wins {} {moves}", if proved { "in" } else { "within" })
}

/// What each game calls giving men up to win more.
fn stroke(game: GameKind) -> &'static str {
    match game {
        GameKind::Chess => "combination",
        GameKind::Draughts => "stroke",
    }
}

/// The words with a full stop, which a move such as `Q-R5 ch.` may have already.
pub(super) fn sentence(words: &str) -> String {
    format!("{}.", words.trim_end_matches('.'))
}
