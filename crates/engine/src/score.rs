//! What a position is worth.

use std::fmt;
use std::ops::{Add, Neg, Sub};

use fireside_game::GameKind;
use fireside_tables::{Ruling, Value};

/// The worth of a position to the side to move: an estimate in hundredths of a pawn or of a
/// draughts man, or a forced end in so many plies. Greater is better, and `-score` is the
/// adversary's view.
///
/// It displays as `+0.35`, or as `#3` and `#-3` for a win and a loss in three moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(pub(crate) i32);

/// A game won on the spot. Each ply until then takes one off.
const WON: i32 = 32_000;
/// No estimate is greater. The gap leaves room for the longest search to end in the longest table.
const GREATEST_ESTIMATE: i32 = 30_000;
/// A win that the Syzygy files vouch for, less the plies to the next capture or pawn's move. It counts
/// as an estimate, for it has no distance to mate.
const RULED_WIN: i32 = 20_000;
const LEAST_RULED_WIN: i32 = RULED_WIN - 2_000;

impl Score {
    /// Neither side stands better.
    pub const DRAW: Score = Score(0);
    /// Better than any score that a position can have.
    pub(crate) const INFINITE: Score = Score(WON + 1);

    /// An estimate.
    pub fn from_centipawns(centipawns: i32) -> Score {
        Score(centipawns.clamp(-GREATEST_ESTIMATE, GREATEST_ESTIMATE))
    }

    /// The side to move wins after that many plies.
    pub fn win_in(plies: u32) -> Score {
        Score(WON - plies.min((WON - GREATEST_ESTIMATE - 1) as u32) as i32)
    }

    /// The side to move loses after that many plies.
    pub fn loss_in(plies: u32) -> Score {
        -Score::win_in(plies)
    }

    /// The estimate, unless the end is forced.
    pub fn centipawns(self) -> Option<i32> {
        (!self.is_decisive()).then_some(self.0)
    }

    /// The plies to a forced end: positive if the side to move wins, negative if it loses, and 0
    /// if the game is over.
    pub fn plies(self) -> Option<i32> {
        self.is_decisive().then(|| (WON - self.0.abs()) * self.0.signum())
    }

    /// The winner's moves to a forced end, with the sign of [`plies`](Self::plies).
    pub fn moves(self) -> Option<i32> {
        self.plies().map(|plies| (plies + plies.signum()) / 2)
    }

    /// Whether either side has a forced win.
    pub fn is_decisive(self) -> bool {
        self.0.abs() > GREATEST_ESTIMATE
    }

    /// Whether the side to move has a forced win.
    pub fn is_win(self) -> bool {
        self.0 > GREATEST_ESTIMATE
    }

    /// Whether the adversary has.
    pub fn is_loss(self) -> bool {
        self.0 < -GREATEST_ESTIMATE
    }

    /// Whether the side to move has a forced win, of a known length or not.
    pub fn is_sure_win(self) -> bool {
        self.0 >= LEAST_RULED_WIN
    }

    /// The share of the point that the side to move may expect, from 0 to 1.
    ///
    /// The scale is a convention for club players, not a measurement: a knight at chess and a
    /// man and a half at draughts each give about 80%.
    pub fn chances(self, kind: GameKind) -> f64 {
        let scale = match kind {
            GameKind::Chess => 240.0,
            GameKind::Draughts => 100.0,
        };
        match self.centipawns() {
            Some(centipawns) => 1.0 / (1.0 + (-f64::from(centipawns) / scale).exp()),
            None => f64::from(self.is_win()),
        }
    }

    /// The same score with a forced end `plies` further off.
    pub(crate) fn delayed(self, plies: i32) -> Score {
        if self.is_decisive() { self - plies * self.0.signum() } else { self }
    }
}

impl From<Value> for Score {
    #[inline]
    fn from(value: Value) -> Score {
        match value {
            Value::Win(plies) => Score::win_in(plies),
            Value::Draw => Score::DRAW,
            Value::Loss(plies) => Score::loss_in(plies),
        }
    }
}

/// A result that the fifty-move rule spoils is a draw.
impl From<Ruling> for Score {
    fn from(ruling: Ruling) -> Score {
        let plies = ruling.zeroing.unwrap_or(0).min((RULED_WIN - LEAST_RULED_WIN) as u32);
        Score((RULED_WIN - plies as i32) * ruling.in_play() as i32)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self.moves() {
            Some(moves) => format!("#{moves}"),
            None if self.is_sure_win() => "won".into(),
            None if (-*self).is_sure_win() => "lost".into(),
            None if self.0 == 0 => "0.00".into(),
            None => format!("{:+.2}", f64::from(self.0) / 100.0),
        })
    }
}

impl Neg for Score {
    type Output = Score;

    fn neg(self) -> Score {
        Score(-self.0)
    }
}

impl Add<i32> for Score {
    type Output = Score;

    fn add(self, centipawns: i32) -> Score {
        Score(self.0 + centipawns)
    }
}

impl Sub<i32> for Score {
    type Output = Score;

    fn sub(self, centipawns: i32) -> Score {
        Score(self.0 - centipawns)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quick_win_and_a_slow_loss_are_preferred() {
        let vast = Score::from_centipawns(i32::MAX);
        let [win, loss] = [Score::win_in, Score::loss_in];
        assert!([loss(0), loss(8), -vast, Score::DRAW, vast, win(9), win(1)].is_sorted());
    }

    #[test]
    fn it_displays_in_pawns_or_in_moves() {
        let shown = [Score(35), Score(-120), Score::DRAW, Score::win_in(5), Score::loss_in(4)];
        assert_eq!(shown.map(|score| score.to_string()), ["+0.35", "-1.20", "0.00", "#3", "#-2"]);
    }

    #[test]
    fn the_chances_of_the_two_sides_make_one() {
        for score in [Score::DRAW, Score(330), Score::win_in(3)] {
            let [own, adverse] = [score, -score].map(|score| score.chances(GameKind::Chess));
            assert!(own >= adverse && (own + adverse - 1.0).abs() < 1e-9);
        }
    }
}
