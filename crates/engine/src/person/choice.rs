//! From a glance at every move to the one that is played.

use std::iter;

use fireside_game::{GameKind, Rules};

use super::{Cues, LAST_ENDING_STAGE, Taste, Terms};
use crate::evaluation::Evaluator;
use crate::games::Tactics;
use crate::level::Ability;
use crate::{Analysis, Level, Limits, Score};

/// The rating that each idle ply adds in a won ending, and the most that it comes to.
const PAINS_A_PLY: u16 = 70;
const MOST_BY_PAINS: u16 = 2200;
/// With so few men to watch he is more careful from the first, as if by so many plies.
const PLIES_IN_HAND: u16 = 8;
/// A forced end counts as so many pawns, and one more for each ply that it is nearer than the second number.
const FORCED_END: (f32, i32) = (30.0, 20);

/// What a person makes of one move.
#[derive(Clone, Copy)]
pub struct Impression<R: Rules> {
    /// The move.
    pub mv: R::Move,
    cues: Cues,
    /// In pawns: its score at a glance, and the best of any move.
    glance: [f32; 2],
    /// The same after a look, or until then as at a glance.
    look: [f32; 2],
}

/// See [`Impression::all`].
pub(crate) fn impressions<R: Rules>(
    glance: &Analysis<R>,
    cues_of: impl Fn(R::Move) -> Cues,
) -> Vec<Impression<R>> {
    let impression = |mv, score| {
        let glance = [score, glance.score].map(pawns::<R>);
        Impression { mv, cues: cues_of(mv), glance, look: glance }
    };
    glance.lines.iter().map(|line| impression(line.moves[0], line.score)).collect()
}

impl<R: Rules> Impression<R> {
    /// The impression after a `look`, if that has a line for the move.
    pub fn after(&self, look: &Analysis<R>) -> Option<Self> {
        let line = look.lines.iter().find(|line| line.moves[0] == self.mv)?;
        Some(Impression { look: [line.score, look.score].map(pawns::<R>), ..*self })
    }

    /// What his taste goes by. A loss is told on two scales, each of which levels off: a blunder is made
    /// because it is not seen, and so a great one is hardly rarer than a small one.
    pub fn terms(&self, rating: u16) -> Terms {
        let soft = |pawns: f32, half: f32| 4.0 * pawns / (pawns.abs() + half);
        let [glanced, looked] = [self.glance, self.look].map(|[own, best]| best - own);
        let skill = (f32::from(rating.clamp(800, 2500)) - 1500.0) / 400.0;
        let others = [
            soft(glanced, 0.4),
            soft(glanced, 3.0),
            soft(looked, 0.4),
            soft(looked, 3.0),
            soft(self.glance[0], 4.0),
            soft(self.look[0], 4.0),
            skill,
            skill * soft(glanced, 1.0) / 2.0,
            skill * soft(looked, 1.0) / 2.0,
            1.0,
        ];
        // Amounts are brought near to the size of what is merely there or not.
        let cues = self.cues.0.iter().map(|&cue| soft(cue.into(), 3.0));
        let mut terms = cues.chain(others);
        std::array::from_fn(|_| terms.next().expect("they have been counted"))
    }
}

/// A man at draughts decides as many games as two pawns and a half.
fn pawns<R: Rules>(score: Score) -> f32 {
    let hundredth = if R::KIND == GameKind::Chess { 0.01 } else { 0.025 };
    match score.plies() {
        Some(plies) => {
            (FORCED_END.0 + (FORCED_END.1 - plies.abs()).max(0) as f32).copysign(plies as f32)
        }
        None => (score.0 as f32 * hundredth).clamp(-FORCED_END.0, FORCED_END.0),
    }
}

/// What a player of that `ability` makes of the position, with his move first. `search` has his faults.
pub(crate) fn choose<R: Rules>(
    ability: Ability,
    seed: u64,
    limits: &Limits<R>,
    cues_of: impl Fn(R::Move) -> Cues,
    mut search: impl FnMut(&Limits<R>) -> Analysis<R>,
) -> Analysis<R> {
    let glance =
        search(&Limits { depth: Some(1), nodes: None, lines: usize::MAX, ..limits.clone() });
    let (taste, mut lots) = (Taste::fitted(), fastrand::Rng::with_seed(seed));
    let liking = |it: &Impression<R>| taste.liking(&it.terms(ability.rating));
    let mut candidates: Vec<_> = impressions(&glance, cues_of)
        .into_iter()
        .map(|it| {
            let whim =
                iter::repeat_with(|| lots.f32()).take(3).sum::<f32>() * ability.whim as f32 / 100.0;
            (liking(&it) + whim, it, whim)
        })
        .collect();
    candidates.sort_by(|one, other| other.0.total_cmp(&one.0));
    candidates.truncate(ability.considers as usize);

    let only = candidates.iter().map(|(_, it, _)| it.mv).collect();
    let mut look = search(&Limits { only, lines: ability.weighs as usize, ..limits.clone() });
    let weighed = candidates.iter().filter_map(|(_, it, whim)| {
        let it = it.after(&look)?;
        let loss = it.look[1] - it.look[0];
        Some((liking(&it) + whim - loss * ability.rigour as f32 / 100.0, it.mv))
    });
    let chosen = weighed.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, mv)| mv);
    // Nobody passes over a win that he has seen, or runs into a loss.
    let place =
        look.lines.iter().position(|line| Some(line.moves[0]) == chosen && !line.score.is_loss());
    look.lines.drain(..place.filter(|_| !look.score.is_win()).unwrap_or(0));
    look.lines.truncate(1);
    let score = look.lines.first().map_or(look.score, |line| line.score);
    Analysis { score, nodes: glance.nodes + look.nodes, time: glance.time + look.time, ..look }
}

/// How well a player of that `level` plays here. With an ending as good as won, he takes more pains with each
/// move that goes by, and so finishes it before a draw can be claimed. The weakest has not learnt how.
pub(crate) fn effective_level<R: Tactics>(position: &R, level: Level) -> Level {
    let is_ending = position.stage().is_none_or(|stage| stage <= LAST_ENDING_STAGE);
    let is_won = R::Evaluator::new(position).centipawns(position) >= R::TUNING.winning_lead;
    let pains = if is_ending && is_won && level > Level::WEAKEST {
        PAINS_A_PLY * (PLIES_IN_HAND + position.idle_plies().min(100) as u16)
    } else {
        0
    };
    Level::near((level.rating() + pains).min(MOST_BY_PAINS)).max(level)
}
