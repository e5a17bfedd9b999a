//! The order in which moves are tried. They are generated in stages, since the first is so often
//! enough.

use arrayvec::ArrayVec;

use super::history::{History, MoveContext};
use crate::games::Tactics;

/// No position of either game has more.
const MOST_MOVES: usize = 272;
/// How much a centipawn of gain counts against a noisy move's history.
const GAIN_WEIGHT: i32 = 24;
/// How much each point of a quiet move's [`promise`](Tactics::promise) counts beside its history.
const PROMISE_WEIGHT: i32 = 5500;
/// The rank of the killer move, above any history.
const KILLER: i32 = i32::MAX;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    /// The best move of an earlier search.
    Remembered,
    ListNoisy,
    /// Noisy moves that do not lose material, the greatest gain first.
    SoundNoisy,
    /// The killer, then the other quiet moves by their history.
    Quiet,
    /// Noisy moves that seem to lose material.
    Sacrifices,
}

/// Hands out each legal move once, the likeliest first.
pub struct Picker<'a, R: Tactics> {
    stage: Stage,
    remembered: Option<R::Move>,
    killer: Option<R::Move>,
    context: &'a MoveContext<R>,
    /// Whether to leave out the quiet moves that force nothing.
    is_thinned: bool,
    /// Whether to end after the sound noisy moves.
    sound_noisy_only: bool,
    /// The moves with their ranks: first the sacrifices put by, then the present stage's.
    moves: ArrayVec<(R::Move, i32), MOST_MOVES>,
    sacrifices: usize,
}

impl<'a, R: Tactics> Picker<'a, R> {
    #[inline]
    pub fn new(
        remembered: Option<R::Move>,
        killer: Option<R::Move>,
        context: &'a MoveContext<R>,
    ) -> Self {
        Picker {
            stage: Stage::Remembered,
            remembered,
            killer,
            context,
            is_thinned: false,
            sound_noisy_only: false,
            moves: ArrayVec::new(),
            sacrifices: 0,
        }
    }

    /// Leaves out the quiet moves and the sacrifices.
    #[inline]
    pub fn keep_to_sound_noisy(&mut self) {
        self.sound_noisy_only = true;
    }

    #[inline]
    pub fn next(&mut self, position: &R, history: &History) -> Option<R::Move> {
        loop {
            match self.stage {
                Stage::Remembered => {
                    self.stage = Stage::ListNoisy;
                    if self.remembered.is_some() {
                        return self.remembered;
                    }
                }
                Stage::ListNoisy => {
                    self.list_noisy(position, history);
                    self.stage = Stage::SoundNoisy;
                }
                Stage::SoundNoisy => match self.take_best() {
                    Some((mv, _)) if position.exchange_wins(mv, 0) => return Some(mv),
                    Some(sacrifice) => self.put_by(sacrifice),
                    None if self.sound_noisy_only => return None,
                    None => {
                        self.list_quiet(position, history);
                        self.stage = Stage::Quiet;
                    }
                },
                Stage::Quiet => match self.take_best() {
                    Some((mv, _)) => return Some(mv),
                    None => (self.stage, self.sacrifices) = (Stage::Sacrifices, 0),
                },
                Stage::Sacrifices => return self.take_best().map(|(mv, _)| mv),
            }
        }
    }

    /// Leaves out the quiet moves still to come, except at chess those that force the reply.
    pub fn thin_quiet(&mut self, position: &R) {
        self.is_thinned = true;
        if self.stage == Stage::Quiet {
            let mut place = 0;
            self.moves.retain(|&mut (mv, _)| {
                place += 1;
                place <= self.sacrifices
                    || R::TUNING.extends_forcing && position.forces(&self.context.maps, mv)
            });
        }
    }

    pub fn is_thinned(&self) -> bool {
        self.is_thinned
    }

    fn list_noisy(&mut self, position: &R, history: &History) {
        position.each_noisy(|mv| {
            let gain = position.gain(mv);
            self.list(mv, GAIN_WEIGHT * gain + history.of_noisy(position.move_key(mv), gain));
        });
    }

    fn list_quiet(&mut self, position: &R, history: &History) {
        if self.is_thinned && !R::TUNING.extends_forcing {
            return;
        }
        position.each_quiet(|mv| {
            if !self.is_thinned || position.forces(&self.context.maps, mv) {
                let merit = history.of_quiet(self.context.slots(position, mv))
                    + PROMISE_WEIGHT * position.promise(&self.context.maps, mv);
                self.list(mv, if Some(mv) == self.killer { KILLER } else { merit });
            }
        });
    }

    #[inline]
    fn list(&mut self, mv: R::Move, rank: i32) {
        if Some(mv) != self.remembered {
            self.moves.push((mv, rank));
        }
    }

    /// Sorting would mostly be wasted, so the best is sought each time.
    #[inline]
    fn take_best(&mut self) -> Option<(R::Move, i32)> {
        let waiting = self.moves[self.sacrifices..].iter().enumerate();
        // With the place packed under the rank, a plain maximum finds both without branching.
        let best = waiting.map(|(place, &(_, rank))| i64::from(rank) << 16 | place as i64).max()?;
        Some(self.moves.swap_remove(self.sacrifices + usize::from(best as u16)))
    }

    fn put_by(&mut self, sacrifice: (R::Move, i32)) {
        self.moves.insert(self.sacrifices, sacrifice);
        self.sacrifices += 1;
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use fireside_game::Rules;

    use super::*;

    fn picks_each_move_once<R: Tactics>(mut position: R, random: &mut fastrand::Rng) {
        let history = History::new();
        for _ in 0..150 {
            let legal = position.legal_moves();
            let Some(&mv) = random.choice(legal.iter()) else { return };
            let remembered = position.decode(R::code(mv));
            assert_eq!(remembered.map(R::code), Some(R::code(mv)), "{mv:?}: {}", position.fen());
            let context = MoveContext::new([None; 2], position.attack_maps());
            let forces = position.forces(&context.maps, mv);
            assert!(!forces || position.play(mv).is_forced(), "{mv:?}: {}", position.fen());
            let mut picker = Picker::new(remembered, legal.last().copied(), &context);
            let picked: Vec<_> = std::iter::from_fn(|| picker.next(&position, &history)).collect();
            assert_eq!((picked.len(), picked.first()), (legal.len(), remembered.as_ref()));
            assert_eq!(HashSet::<&R::Move>::from_iter(&picked), legal.iter().collect());
            position = position.play(mv);
        }
    }

    #[test]
    fn every_legal_move_is_picked_once_and_the_remembered_one_first() {
        let random = &mut fastrand::Rng::with_seed(2);
        for number in 0..60 {
            picks_each_move_once(fireside_chess::Position::chess960(16 * number).unwrap(), random);
            picks_each_move_once(fireside_draughts::Position::start(), random);
        }
    }
}
