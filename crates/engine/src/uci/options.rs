//! The settings that an interface can change.

use crate::Level;

/// A whole number with a range.
struct Spin {
    name: &'static str,
    default: usize,
    least: usize,
    most: usize,
}

const HASH: Spin = Spin { name: "Hash", default: 16, least: 1, most: 65_536 };
const THREADS: Spin = Spin { name: "Threads", default: 1, least: 1, most: 256 };
const MULTI_PV: Spin = Spin { name: "MultiPV", default: 1, least: 1, most: 256 };
const ELO: Spin =
    Spin { name: "UCI_Elo", default: 900, least: 400, most: Level::FULL.rating() as usize };
const PONDER: &str = "Ponder";
const CHESS960: &str = "UCI_Chess960";
const LIMIT_STRENGTH: &str = "UCI_LimitStrength";

#[derive(Clone, Copy)]
pub struct Options {
    pub hash: usize,
    pub threads: usize,
    pub lines: usize,
    pub chess960: bool,
    limit_strength: bool,
    elo: usize,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            hash: HASH.default,
            threads: THREADS.default,
            lines: MULTI_PV.default,
            chess960: false,
            limit_strength: false,
            elo: ELO.default,
        }
    }
}

impl Options {
    pub const CLEAR_HASH: &str = "Clear Hash";
    pub const SYZYGY_PATH: &str = "SyzygyPath";
    /// What an interface sends for an empty string.
    pub const EMPTY: &str = "<empty>";

    /// The `option` lines that answer `uci`.
    pub fn declarations() -> impl Iterator<Item = String> {
        let spins = [HASH, THREADS, MULTI_PV, ELO].map(|Spin { name, default, least, most }| {
            format!("option name {name} type spin default {default} min {least} max {most}")
        });
        let checks = [LIMIT_STRENGTH, CHESS960, PONDER]
            .map(|name| format!("option name {name} type check default false"));
        let button = format!("option name {} type button", Options::CLEAR_HASH);
        let path =
            format!("option name {} type string default {}", Options::SYZYGY_PATH, Options::EMPTY);
        spins.into_iter().chain(checks).chain([button, path])
    }

    /// Sets an option, if there is one of that name. A number is brought within its range.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        let spins = [
            (HASH, &mut self.hash),
            (THREADS, &mut self.threads),
            (MULTI_PV, &mut self.lines),
            (ELO, &mut self.elo),
        ];
        for (spin, setting) in spins {
            if name.eq_ignore_ascii_case(spin.name) {
                let number: i128 = value.parse().map_err(|_| format!("{name} takes a number"))?;
                *setting = number.clamp(spin.least as i128, spin.most as i128) as usize;
            }
        }
        // `Ponder` only tells the interface that it may send `go ponder`.
        let checks = [(CHESS960, &mut self.chess960), (LIMIT_STRENGTH, &mut self.limit_strength)];
        for (check, setting) in checks {
            if name.eq_ignore_ascii_case(check) {
                let flag = value.to_ascii_lowercase().parse();
                *setting = flag.map_err(|_| format!("{name} takes true or false"))?;
            }
        }
        Ok(())
    }

    /// The level to play at, if the strength is limited.
    pub fn level(&self) -> Option<Level> {
        self.limit_strength.then(|| Level::near(self.elo as u16))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rating_is_brought_within_the_range_of_the_levels() {
        let level = |elo| {
            let mut options = Options::default();
            options.set("UCI_LimitStrength", "true").and(options.set("UCI_Elo", elo)).unwrap();
            options.level().unwrap().rating()
        };
        assert_eq!(["0", "1549", "99999"].map(level), [500, 1549, Level::FULL.rating()]);
    }
}
