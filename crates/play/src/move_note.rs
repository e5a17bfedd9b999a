//! The clock and the score that are noted at each move, and their form in a record's comments.

use std::time::Duration;

use fireside_game::Side;

/// What a forced win is noted as, in hundredths of a pawn or man. No score is greater.
pub(crate) const DECISIVE: i32 = 9999;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct MoveNote {
    /// The mover's time once the move was made.
    pub(crate) clock: Option<Duration>,
    /// What the engine thought of its own chances, in hundredths of a pawn or man.
    pub(crate) score: Option<i32>,
}

impl MoveNote {
    /// `[%clk 0:04:58.250] [%eval -0.35]`. By custom the score is that of the side that moves `first`.
    pub(crate) fn comment(&self, mover: Side, first: Side) -> Option<String> {
        let clock = self.clock.map(|left| format!("[%clk {}]", write_time(left)));
        let score = self.score.map(|score| if mover == first { score } else { -score });
        let score = score.map(|score| format!("[%eval {:.2}]", f64::from(score) / 100.0));
        clock.into_iter().chain(score).reduce(|clock, score| format!("{clock} {score}"))
    }

    pub(crate) fn from_comment(comment: &str, mover: Side, first: Side) -> MoveNote {
        let operand =
            |command: &str| Some(comment.split_once(command)?.1.split_once(']')?.0.trim());
        let pawns = operand("[%eval").and_then(|score| score.parse::<f64>().ok());
        let hundredths = |pawns: f64| {
            let own = if mover == first { pawns } else { -pawns };
            ((own * 100.0).round() as i32).clamp(-DECISIVE, DECISIVE)
        };
        MoveNote { clock: operand("[%clk").and_then(read_time), score: pawns.map(hundredths) }
    }
}

/// `0:04:58.250`.
pub(crate) fn write_time(left: Duration) -> String {
    let (seconds, millis) = (left.as_secs(), left.subsec_millis());
    format!("{}:{:02}:{:02}.{millis:03}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

pub(crate) fn read_time(text: &str) -> Option<Duration> {
    let add = |sum: f64, part: &str| Some(sum * 60.0 + part.parse::<f64>().ok()?);
    Some(Duration::from_millis((text.split(':').try_fold(0.0, add)? * 1e3).round() as u64))
}
