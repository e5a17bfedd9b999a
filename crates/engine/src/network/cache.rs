//! What a network has lately made of positions. Each new depth meets those of the last again.

/// Few enough to stay in the processor's own cache.
const SLOTS: usize = 1 << 15;

/// Each slot is the high 48 bits of a position's key, over 16 of centipawns.
pub struct Cache(Vec<u64>);

impl Cache {
    pub fn new() -> Cache {
        Cache(vec![0; SLOTS])
    }

    /// The centipawns kept for the position with this key, or else those that `judge` gives.
    #[inline(always)]
    pub fn get_or(&mut self, key: u64, judge: impl FnOnce() -> i32) -> i32 {
        let slot = &mut self.0[key as usize % SLOTS];
        if *slot >> 16 != key >> 16 {
            let centipawns = judge().clamp(i16::MIN.into(), i16::MAX.into());
            *slot = key >> 16 << 16 | u64::from(centipawns as u16);
        }
        (*slot as i16).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_position_is_judged_again_only_when_another_has_taken_its_slot() {
        let (mut cache, key, rival) = (Cache::new(), 7 << 40 | 5, 8 << 40 | 5);
        let asked = [(key, -30), (key, 1), (rival, 1 << 20), (key, 2)];
        let answers = asked.map(|(key, centipawns)| cache.get_or(key, || centipawns));
        assert_eq!(answers, [-30, -30, i16::MAX.into(), 2]);
    }
}
