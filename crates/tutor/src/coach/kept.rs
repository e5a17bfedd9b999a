//! A review in a form that can be stored.

use fireside_engine::{Line, Score};
use fireside_game::{Game, Moment, Rules};
use serde::{Deserialize, Serialize};

use super::appraisal::Appraisal;
use crate::{Coached, Review};

/// The scores and lines of a review, without its game or its words. The words are made afresh each
/// time, so a kept review can be read in either notation, and gains from a better coach.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Kept(Vec<KeptMove>);

impl Kept {
    /// The version of this shape, to be stored beside it.
    pub const VERSION: u32 = 1;
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct KeptMove {
    played: KeptLine,
    other: Option<KeptLine>,
    proved: [bool; 2],
    #[serde(default, skip_serializing_if = "Option::is_none")]
    aside: Option<KeptLine>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct KeptLine {
    #[serde(flatten)]
    score: KeptScore,
    /// Ids, with spaces between.
    line: String,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum KeptScore {
    Cp(i32),
    Plies(i32),
}

impl KeptLine {
    fn new<R: Rules>(start: &R, score: Score, moves: &[R::Move]) -> KeptLine {
        let cp = KeptScore::Cp(score.centipawns().unwrap_or_default());
        let start = Moment::new(*start);
        let along = start.along(moves.iter().copied());
        let ids: Vec<String> = along.map(|(moment, mv)| moment.position().move_id(mv)).collect();
        KeptLine { score: score.plies().map_or(cp, KeptScore::Plies), line: ids.join(" ") }
    }

    fn read<R: Rules>(&self, start: &R) -> Option<Line<R>> {
        let mut position = *start;
        let read = |id: &str| {
            let mut moves = position.legal_moves().into_iter().chain(position.null_move());
            let mv = moves.find(|&mv| position.move_id(mv) == id)?;
            position = position.play(mv);
            Some(mv)
        };
        let score = match self.score {
            KeptScore::Cp(centipawns) => Score::from_centipawns(centipawns),
            KeptScore::Plies(plies @ 1..) => Score::win_in(plies.unsigned_abs()),
            KeptScore::Plies(plies) => Score::loss_in(plies.unsigned_abs()),
        };
        Some(Line { score, moves: self.line.split(' ').map(read).collect::<Option<_>>()? })
    }
}

impl<R: Coached> Review<R> {
    /// What must be stored to have this review again without a search.
    pub fn keep(&self) -> Kept {
        let moves =
            self.game().history().iter().zip(&self.appraisals).map(|((then, _), appraisal)| {
                let kept = |line: &Line<R>| KeptLine::new(then.position(), line.score, &line.moves);
                let (played, other) = (kept(&appraisal.played), appraisal.other.as_ref().map(kept));
                KeptMove {
                    played,
                    other,
                    proved: appraisal.proved,
                    aside: appraisal.aside.as_ref().map(kept),
                }
            });
        Kept(moves.collect())
    }

    /// The review that was kept, unless it does not fit `game`.
    pub fn from_kept(game: &Game<R>, kept: &Kept) -> Option<Review<R>> {
        let appraisals = game.history().iter().zip(&kept.0).map(|((then, mv), kept)| {
            let played = kept.played.read(then.position()).filter(|line| line.moves[0] == *mv)?;
            let read = |line: &Option<KeptLine>| match line {
                Some(line) => line.read(then.position()).map(Some),
                None => Some(None),
            };
            Some(Appraisal {
                played,
                other: read(&kept.other)?,
                proved: kept.proved,
                aside: read(&kept.aside)?,
            })
        });
        let appraisals: Vec<Appraisal<R>> = appraisals.collect::<Option<_>>()?;
        (kept.0.len() == game.history().len()).then(|| Review::new(game.clone(), appraisals))
    }
}
