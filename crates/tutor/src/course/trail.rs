//! An attempt's progress as a few words, which a page keeps between one answer and the next.

use fireside_game::{Notation, Refusal};

use super::cells::starting_men;
use super::lesson::Task;
use super::{Attempt, Step, Subject};

/// A trail begins with this and a number, unless it is from the first of the positions.
const START_MARK: char = '@';

impl<R: Subject> Attempt<R> {
    /// What has been done so far, from which [`resume`](Self::resume) can carry on.
    pub fn trail(&self) -> Vec<String> {
        let placings = self.placings().into_iter().map(|men| men[0].figure.name().to_owned());
        let played = self.game.iter().flat_map(|game| &game.history()[self.given..]);
        let start = (self.start > 0).then(|| format!("{START_MARK}{}", self.start));
        let moves = played.map(|(before, mv)| before.position().move_id(*mv));
        start.into_iter().chain(placings).chain(moves).collect()
    }

    /// An unfinished attempt as it stood when it gave that [`trail`](Self::trail).
    ///
    /// # Errors
    /// A trail that this exercise cannot have left.
    pub fn resume(
        step: &'static Step,
        notation: Notation,
        trail: &[String],
    ) -> Result<Self, Refusal> {
        let start = trail.first().and_then(|first| first.strip_prefix(START_MARK)?.parse().ok());
        let trail = &trail[usize::from(start.is_some())..];
        let mut attempt = Attempt::from_start(step, start.unwrap_or(0), notation);
        let fits = match &step.task {
            _ if trail.is_empty() => true,
            Some(Task::SetUp) => {
                attempt.placed = trail.len();
                attempt.placed < starting_men::<R>().len()
            }
            Some(Task::Follow(line)) => {
                attempt.replay(trail)?;
                let line = attempt.printed_line(line);
                let played = attempt.game().moves().skip(attempt.given);
                trail.len() < line.len() && played.eq(line[..trail.len()].iter().copied())
            }
            Some(Task::Win(_) | Task::Hold(_)) => {
                attempt.replay(trail)?;
                trail.len().is_multiple_of(2) && attempt.game().outcome().is_none()
            }
            _ => false,
        };
        fits.then_some(attempt)
            .ok_or_else(|| Refusal::bad_position("the exercise cannot have gone that way"))
    }

    fn replay(&mut self, trail: &[String]) -> Result<(), Refusal> {
        for text in trail {
            self.play(self.game().read(text, self.renderer.notation)?);
        }
        Ok(())
    }
}
