//! Reasons that rest on material: lost by the move played, or missed by it.

use super::{Comparison, PLAIN_WIN};
use crate::coach::reason::{Reason, Upshot};
use crate::evidence::{Aim, Fault, Idea, Lapse, MaterialWin, Motif, PlayedLine};
use crate::{Coached, material};
use fireside_game::{GameKind, Side};

/// One, two, and more pawns or men explain a fall only if it is this great. Otherwise the engine is
/// giving them up of its own accord.
const LEAST_FALLS: [i32; 3] = [35, 70, 170];
/// Each pawn or man accounts for at most so much of a fall, besides [`LOOSE_CHANGE`].
const MOST_FALL: i32 = 200;
const LOOSE_CHANGE: i32 = 150;
/// What the engine usually makes of a pawn.
const WORTH_OF_A_PAWN: i32 = 115;

impl<R: Coached> Comparison<'_, R> {
    /// Pawns that are worth less than the fall, or a man won far ahead, may be the fruit of something
    /// plainer: an attack, or a run for the last rank.
    pub(super) fn is_the_whole_story(&self, win: &MaterialWin) -> bool {
        match R::KIND {
            GameKind::Chess if win.winner == self.played.mover() && win.plies > PLAIN_WIN => false,
            GameKind::Chess => {
                !win.is_of_pawns() || self.fall() <= WORTH_OF_A_PAWN * (win.gain + 1)
            }
            GameKind::Draughts => win.plies <= PLAIN_WIN,
        }
    }

    /// What the move loses, unless the better one would have won much more.
    pub(super) fn material(&self, will_do: impl Fn(&MaterialWin) -> bool) -> Option<Reason> {
        let (played, better, mover) = (self.played, self.better, self.played.mover());
        // To take the same man in another way is not to miss it, nor is taking back a gain.
        let takes_the_same = played.haul(0) > 0 && played.taken(0) == better.taken(0);
        let is_quits = played.evens_a_score() || takes_the_same && !played.is_retaken(0);
        let from = usize::from(is_quits);
        let lost = self.won_only_in(played, better, !mover, from).or_else(|| {
            let won_back = self.won_only_in(played, better, !mover, 1);
            // To answer a capture by a plain capture elsewhere is only an exchange.
            let is_tit_for_tat = played.haul(1) > 0 && better.balance() <= played.balance() + 1;
            won_back.filter(|_| played.haul(0) > 0 && !played.is_retaken(0) && !is_tit_for_tat)
        });
        let missed =
            self.won_only_in(better, played, mover, usize::from(is_quits && takes_the_same));
        let [lost, missed] = [lost, missed].map(|win| win.filter(&will_do));
        match (lost, missed) {
            (Some(lost), Some(missed)) if lost.gain == 1 && missed.gain > 2 => {
                Some(self.misses(missed))
            }
            (Some(lost), _) => Some(self.loses(lost)),
            (None, missed) => Some(self.misses(missed?)),
        }
    }

    /// The first gain of `winner` in `line` that holds, goes beyond what the `rival` gives him, and
    /// accounts for the fall.
    pub(super) fn won_only_in(
        &self,
        line: &PlayedLine<R>,
        rival: &PlayedLine<R>,
        winner: Side,
        from: usize,
    ) -> Option<MaterialWin> {
        let swing = self.better.balance() - self.played.balance();
        let conceded = rival.material_wins(winner, from);
        let anyway = conceded
            .iter()
            .rfind(|win| win.plies <= PLAIN_WIN)
            .or(conceded.first())
            .map_or(0, |win| win.gain);
        let mut wins = line.material_wins(winner, from);
        let is_decided = self.played.score.is_loss() || self.fall() < LEAST_FALLS[0];
        wins.retain(|win| {
            let gain = win.gain - anyway;
            gain > 0
                && (swing > 0 || gain > 1)
                && (is_decided || self.fall() >= LEAST_FALLS[gain.min(3) as usize - 1])
        });
        let accounts = |win: &&MaterialWin| {
            // What is lost in one line and missed in the other may share the account.
            let gain = swing.clamp(win.gain, 2 * win.gain);
            self.fall() <= LOOSE_CHANGE + MOST_FALL * gain
                && win.gain >= (swing / 2).min(material::PIECE)
                && line.holds(win)
        };
        match R::KIND {
            GameKind::Chess => wins
                .iter()
                .find(accounts)
                .or(wins.last().filter(|win| win.gain > 1 && line.holds(win))),
            // One man is enough to lose by.
            GameKind::Draughts => wins.first(),
        }
        .cloned()
    }

    pub(super) fn loses(&self, win: MaterialWin) -> Reason {
        let (line, mut motifs) = (self.played, R::tactics(self.played, &win));
        if motifs.is_empty() {
            motifs.extend(R::aids(line, win.winner, win.plies).into_iter().next());
        }
        let motifs = self.with_support(motifs);
        let lead = line.position(1).lead_of(win.winner) + (win.gain + 1) / 2;
        let stood_before =
            |motif: &Motif| motif.targets.iter().all(|man| line.man_on(0, man.cell) == Some(*man));
        let lapse = match motifs.first() {
            Some(motif) if motif.idea == Idea::EnPrise => R::lapse_behind(line, motif),
            // A man that has walked into the blow was not threatened by it.
            first => self
                .ignored_threat(lead)
                .filter(|_| first.is_none_or(stood_before))
                .or_else(|| R::lapse_behind(line, first?)),
        };
        Reason { lapse, ..Reason::new(Upshot::Material(win)).by(motifs) }
    }

    /// A lone motif of the line played, with a tactic that wins something on the way to it, or
    /// else one that helps it.
    pub(super) fn with_support(&self, mut motifs: Vec<Motif>) -> Vec<Motif> {
        let line = self.played;
        let [main] = &motifs[..] else { return motifs };
        let is_other = |other: &Motif| {
            !matches!(other.idea, Idea::EnPrise | Idea::Sacrifice)
                && other.idea.term(R::KIND) != main.idea.term(R::KIND)
                && (main.idea != Idea::EnPrise
                    || other.ply < main.ply
                    || other.idea == Idea::PinnedGuard)
        };
        let tactics = line.first_spoils(!line.mover()).map(|win| R::tactics(line, &win));
        let opening = tactics.into_iter().flatten().filter(|it| it.ply <= main.ply).find(is_other);
        let other = opening
            .or_else(|| R::aids(line, !line.mover(), main.ply + 3).into_iter().find(is_other));
        motifs.extend(other);
        motifs.sort_by_key(|motif| motif.ply);
        motifs
    }

    pub(super) fn misses(&self, win: MaterialWin) -> Reason {
        let line = self.better;
        let is_owed = line.recaptures() && self.played.haul(0) == 0 && win.gain <= line.haul(0);
        match line.taken(0).first().filter(|_| is_owed && R::KIND == GameKind::Chess) {
            Some(&man) => Reason {
                lapse: Some(Fault::FailsToRecapture.of(man)),
                ..Reason::new(Upshot::Material(win)).missed()
            },
            None => Reason::new(Upshot::Material(win.clone())).by(R::tactics(line, &win)).missed(),
        }
    }

    /// The reply would have reached that lead had there been no move before it.
    pub(super) fn ignored_threat(&self, lead: i32) -> Option<Lapse> {
        let (line, start) = (self.played, self.played.position(0));
        let passed = start.play(
            start
                .null_move()
                .filter(|_| !start.is_compelled() && !line.position(1).is_compelled())?,
        );
        let (from, to) = line.ends(0)?;
        // While a man hangs, every check seems to win him.
        let has_fled = start.is_en_prise(from)
            && !line.position(1).is_en_prise(to)
            && lead < Aim::<R::Move>::MATE;
        let path = line.position(1).path(*line.moves.get(1)?);
        let mv = passed.legal_moves().into_iter().find(|&mv| passed.path(mv) == path)?;
        let (winner, lead) = (passed.turn(), lead + line.haul(0));
        let is_threat =
            passed.play(mv).secures(&Aim { winner, lead, plies: 2, hints: &line.moves });
        let striker = line.man_on(0, path[0]).filter(|_| is_threat && !has_fled)?;
        Some(Fault::IgnoresThreat.of(striker))
    }
}
