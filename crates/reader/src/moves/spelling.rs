//! How far a printed move is from a move's spelling, by the slips of compositors and scanners.
//!
//! Both sides are reduced to one sign for each idea, so that `K. Kt. to Q. B's 3d.` is `KN-QB3`.

use arrayvec::ArrayVec;

use super::Cost;

/// What any misprint costs, besides its distance from the move.
pub(crate) const MISPRINT: Cost = 45;
const OTHER_CASE: Cost = 3;
const LOOKALIKE: Cost = 12;
/// One good sign for another that resembles it, as B for R or 3 for 8.
const NEAR_SIGN: Cost = 20;
/// A speck, or a small letter that means nothing in a move.
const SMUDGE: Cost = 14;
const SMUDGE_FOR_SIGN: Cost = 30;
const SAME_SORT: Cost = 34;
pub(super) const OTHER_SORT: Cost = 42;
const LOST_JOINT: Cost = 16;
const LOST_SIGN: Cost = 28;
const EXTRA_SIGN: Cost = 30;
/// A scanner often reads one sign twice, as in `B1l` or `xX`.
const ECHO: Cost = 10;

/// For each sign, what a scanner makes of it, and the other signs that are easily taken for it.
const CONFUSIONS: [(u8, &str, &str); 18] = [
    (b'K', "XHC", "RBN"),
    (b'Q', "O0oG9", ""),
    (b'R', "HkE", "BKP8"),
    (b'B', "8E5s", "RKP36"),
    (b'N', "M", "K"),
    (b'P', "F?EeD2", "RB"),
    (b'x', "<>*&%~oc+", "-"),
    (b'-', "=~+o", "x"),
    (b'0', "OoQD", "689"),
    (b'1', "lIi!|t]", "74"),
    (b'2', "Zz", "7"),
    (b'3', "Se", "85B"),
    (b'4', "A", "1"),
    (b'5', "SsdD", "368"),
    (b'6', "Gb", "5809"),
    (b'7', "?T/", "12"),
    (b'8', "BS&", "3650"),
    (b'9', "gq", "06"),
];

/// What each slip costs, besides the [`MISPRINT`] that any does in a move that still looks sound.
/// For a book's habit that may be less than nothing.
#[derive(Clone)]
pub(crate) struct Slips {
    /// By the sign that is meant, and the one that is printed.
    swaps: [[i8; 128]; 128],
    /// The most that it costs to lose each sign.
    losses: [i8; 128],
}

impl Slips {
    pub fn usual() -> &'static Slips {
        static USUAL: Slips = {
            let mut swaps = [[0; 128]; 128];
            let mut pair = 0;
            while pair < 128 * 128 {
                swaps[pair / 128][pair % 128] = swap((pair / 128) as u8, (pair % 128) as u8) as i8;
                pair += 1;
            }
            Slips { swaps, losses: [i8::MAX; 128] }
        };
        &USUAL
    }

    /// Makes a slip cost no more than so much in all.
    pub(super) fn lower(&mut self, meant: u8, printed: Option<u8>, cost: Cost) {
        let meant = usize::from(meant & 127);
        let (known, least) = match printed {
            Some(printed) => (
                &mut self.swaps[meant][usize::from(printed & 127)],
                if is_sign(printed) { Cost::MIN } else { 1 },
            ),
            None => (&mut self.losses[meant], 1),
        };
        *known = (*known).min((cost - MISPRINT).max(least) as i8);
    }
}

const fn holds(signs: &str, sign: u8) -> bool {
    let mut at = 0;
    while at < signs.len() && signs.as_bytes()[at] != sign {
        at += 1;
    }
    at < signs.len()
}

const fn is_sign(printed: u8) -> bool {
    printed.is_ascii_uppercase() || printed.is_ascii_digit() || printed == b'x'
}

const fn swap(meant: u8, printed: u8) -> Cost {
    let mut row = 0;
    while row < CONFUSIONS.len() && CONFUSIONS[row].0 != meant {
        row += 1;
    }
    let (scanned, near) =
        if row < CONFUSIONS.len() { (CONFUSIONS[row].1, CONFUSIONS[row].2) } else { ("", "") };
    let same_sort = meant.is_ascii_digit() == printed.is_ascii_digit()
        && meant.is_ascii_uppercase() == printed.is_ascii_uppercase()
        && meant.is_ascii_lowercase() == printed.is_ascii_lowercase();
    match () {
        _ if meant == printed => 0,
        _ if meant.eq_ignore_ascii_case(&printed) => OTHER_CASE,
        _ if holds(scanned, printed) => LOOKALIKE,
        _ if holds(near, printed) => NEAR_SIGN,
        _ if same_sort => SAME_SORT,
        _ if !is_sign(printed) => SMUDGE_FOR_SIGN,
        _ => OTHER_SORT,
    }
}

#[derive(Clone, Copy)]
struct Slot {
    /// Any one of these is right here.
    signs: &'static [u8],
    /// What it costs to print nothing here.
    lost: Cost,
}

/// The signs of a move, or of any move of some shape, in order. Some may be left out.
#[derive(Clone, Default)]
pub(crate) struct Spelling(ArrayVec<Slot, 40>);

impl Spelling {
    /// Adds a place where one of `signs` must stand.
    pub fn sign(&mut self, signs: &'static str) -> &mut Self {
        let lost = if signs.contains(['-', 'x']) { LOST_JOINT } else { LOST_SIGN };
        self.slot(signs, lost)
    }

    /// Adds a place where one of `signs` may stand.
    pub fn maybe(&mut self, signs: &'static str) -> &mut Self {
        self.slot(signs, 0)
    }

    fn slot(&mut self, signs: &'static str, lost: Cost) -> &mut Self {
        if !signs.is_empty() && !self.0.is_full() {
            self.0.push(Slot { signs: signs.as_bytes(), lost });
        }
        self
    }

    /// Every sign that may stand anywhere in it.
    pub fn signs(&self) -> impl Iterator<Item = u8> {
        self.0.iter().flat_map(|slot| slot.signs).copied()
    }

    /// The cost of the likeliest slips that turn this spelling into `printed`.
    pub fn distance(&self, printed: &[u8], slips: &Slips) -> Cost {
        const LONGEST: usize = 24;
        let printed = &printed[..printed.len().min(LONGEST)];
        let extra = |sign: u8| match sign {
            b'!' | b'?' => OTHER_CASE,
            _ if is_sign(sign) => EXTRA_SIGN,
            _ => SMUDGE,
        };
        let mut costs = [0; LONGEST + 1];
        for (at, &sign) in printed.iter().enumerate() {
            costs[at + 1] = costs[at] + extra(sign);
        }
        for slot in &self.0 {
            let mut diagonal = costs[0];
            let lost = slot
                .lost
                .min(slot.signs.first().map_or(0, |&sign| slips.losses[usize::from(sign)].into()));
            costs[0] += lost;
            for (at, &sign) in printed.iter().enumerate() {
                let swaps = slot
                    .signs
                    .iter()
                    .map(|&meant| slips.swaps[meant as usize][sign as usize & 127]);
                // A sign that is right in its place is no slip, however cheap one would be.
                let is_right = || slot.signs.contains(&sign) || slot.lost == 0;
                let swap = swaps.min().map_or(0, Cost::from);
                let swap = if swap < 0 && is_right() {
                    Cost::from(!slot.signs.contains(&sign)) * NEAR_SIGN
                } else {
                    swap
                };
                let echoes = slot.lost > 0
                    && swap <= NEAR_SIGN
                    && (!is_sign(sign)
                        || swap <= LOOKALIKE && !sign.is_ascii_digit()
                        || slot.signs == b"P");
                let surplus = if echoes { ECHO.min(extra(sign)) } else { extra(sign) };
                let best = (diagonal + swap).min(costs[at + 1] + lost).min(costs[at] + surplus);
                diagonal = std::mem::replace(&mut costs[at + 1], best);
            }
        }
        costs[printed.len()]
    }
}

/// The figure for a number from 0 to 9.
pub(super) fn digit(number: u8) -> &'static str {
    &"0123456789"[usize::from(number)..][..1]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn likely_slips_cost_less_than_unlikely_ones() {
        let mut spelling = Spelling::default();
        spelling.maybe("K").sign("R").sign("-").maybe("Q").sign("B").sign("1");
        let costs = ["KR-QB1", "R-B1", "R-B1l", "R-Bl", "B-B1", "R-B", "Q-B1", "Q-K5"]
            .map(|printed| spelling.distance(printed.as_bytes(), Slips::usual()));
        assert_eq!(costs[..2], [0, 0]);
        assert!(costs[1..].is_sorted_by(|less, more| less < more), "{costs:?}");
    }
}
