//! Reasons that rest on material: lost by the move played, or missed by it.

use super::{Comparison, PLAIN_WIN};
use crate::coach::reason::{Reason, Upshot};
use crate::evidence::{Aim, Fault, Idea, Lapse, MaterialWin, Motif, PlayedLine};
use crate::{Coached, material};
use fireside_game::{GameKind, Side};

/// A gain that holds explains a fall only if that is this great, for one pawn or man, for two, and
/// for more. Otherwise there is something to be had for it.
const LEAST_FALLS: [i32; 3] = [35, 70, 150];
/// Each pawn or man accounts for at most so much of a fall, besides [`SPARE_FALL`].
const MOST_FALL: i32 = 200;
const SPARE_FALL: i32 = 150;
/// What the engine usually makes of a pawn.
const WORTH_OF_A_PAWN: i32 = 115;

/// An aid counts if it comes within so many plies of the blow that it helps.
const AID_WITHIN: usize = 5;

/// How good a reason a gain must be.
#[derive(Clone, Copy)]
pub(super) enum Standard {
    /// It holds against every defence, and is the whole story.
    Proved,
    /// It is a piece, too far off to try every defence, but the score falls by as much.
    Likely,
    /// It holds, but is only pawns, and there is more in the fall than they are worth.
    Partial,
    /// The best play that was found loses it.
    Possible,
}

impl<R: Coached> Comparison<'_, R> {
    fn meets(&self, standard: Standard, line: &PlayedLine<R>, win: &MaterialWin) -> bool {
        let is_whole = !win.is_of_pawns() || self.fall() <= WORTH_OF_A_PAWN * (win.gain + 1);
        match standard {
            Standard::Proved => is_whole && line.holds(win),
            Standard::Likely => {
                let is_near = win.plies <= PLAIN_WIN
                    || win.winner != line.mover() && win.gain >= material::PIECE;
                is_near && !win.is_of_pawns() && self.fall() >= win.worth().max(2 * WORTH_OF_A_PAWN)
            }
            Standard::Partial => line.holds(win),
            Standard::Possible => {
                win.winner != line.mover() || !win.is_of_pawns() || line.haul(0) > 0
            }
        }
    }

    /// What the move loses, unless the better one would have won much more.
    pub(super) fn material(&self, standard: Standard) -> Option<Reason> {
        let (played, better, mover) = (self.played, self.better, self.played.mover());
        // To take the same man in another way is not to miss it, nor is taking back a gain.
        let takes_the_same = played.haul(0) > 0 && played.taken(0) == better.taken(0);
        let is_quits = played.completes_an_exchange() || takes_the_same && !played.is_retaken(0);
        let from = usize::from(is_quits);
        let lost = self.won_only_in([played, better], !mover, from, standard).or_else(|| {
            let won_back = self.won_only_in([played, better], !mover, 1, standard);
            // To answer a capture by a plain capture elsewhere is only an exchange.
            let is_tit_for_tat = played.haul(1) > 0 && better.balance() <= played.balance() + 1;
            won_back.filter(|_| played.haul(0) > 0 && !played.is_retaken(0) && !is_tit_for_tat)
        });
        let missed = self.won_only_in(
            [better, played],
            mover,
            usize::from(is_quits && takes_the_same),
            standard,
        );
        match (lost, missed) {
            (Some(lost), Some(missed)) if lost.gain == 1 && missed.gain > 2 => {
                Some(self.misses(missed))
            }
            (Some(lost), _) => Some(self.loses(lost)),
            (None, missed) => Some(self.misses(missed?)),
        }
    }

    /// The first gain of `winner` in `line` that meets the standard, goes beyond what the `rival` gives him, and
    /// accounts for the fall.
    pub(super) fn won_only_in(
        &self,
        [line, rival]: [&PlayedLine<R>; 2],
        winner: Side,
        from: usize,
        standard: Standard,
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
            self.fall() <= SPARE_FALL + MOST_FALL * gain
                && win.gain >= (swing / 2).min(material::PIECE)
        };
        // At draughts one man is enough to lose by.
        let mut fitting = wins.iter().filter(|win| R::KIND == GameKind::Draughts || accounts(win));
        let meets = |win: &&MaterialWin| self.meets(standard, line, win);
        let win =
            fitting.find(meets).or_else(|| wins.iter().filter(|win| win.gain > 1).rfind(meets))?;
        Some(MaterialWin {
            is_only_likely: matches!(standard, Standard::Likely | Standard::Possible),
            ..win.clone()
        })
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
            !matches!(other.idea, Idea::EnPrise | Idea::Sacrifice | Idea::NoGoodSquare)
                && (other.ply != main.ply
                    || other.targets.last() != main.targets.last()
                    || other.idea == Idea::PinnedGuard)
                && other.idea.term(R::KIND) != main.idea.term(R::KIND)
                && (main.idea != Idea::EnPrise
                    || other.ply < main.ply
                    || other.idea == Idea::PinnedGuard)
        };
        let tactics = line.first_gain(!line.mover()).map(|win| R::tactics(line, &win));
        let opening = tactics.into_iter().flatten().filter(|it| it.ply <= main.ply).find(is_other);
        let other = opening.or_else(|| {
            R::aids(line, !line.mover(), main.ply + AID_WITHIN).into_iter().find(is_other)
        });
        motifs.extend(other);
        motifs.sort_by_key(|motif| motif.ply);
        motifs
    }

    pub(super) fn misses(&self, win: MaterialWin) -> Reason {
        let line = self.better;
        let taken = line.taken(0);
        if let Some(&man) = taken.first().filter(|_| taken == self.played.taken(0)) {
            let motifs = R::tactics(line, &win).into_iter().filter(|it| it.idea != Idea::EnPrise);
            let reason = Reason::new(Upshot::Material(win.clone())).by(motifs).missed();
            return Reason { lapse: Some(Fault::TakesWrongly.of(man)), ..reason };
        }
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
