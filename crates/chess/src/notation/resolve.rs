//! From the readings of a pattern to its one move, or to a refusal.

use fireside_game::{Notation, Refusal, Rules};

use super::origins::Origins;
use super::pattern::Pattern;
use super::refuse;
use crate::{Move, Position};

impl Pattern {
    /// The one move that the pattern, parsed from `text`, means. A refusal is worded in `notation`.
    ///
    /// # Errors
    /// A false or illegal move if none fits, and an ambiguous one if several fit equally well.
    pub fn resolve(
        &self,
        text: &str,
        position: &Position,
        origins: Origins,
        notation: Notation,
    ) -> Result<Move, Refusal> {
        match *self.best(position, origins) {
            [] => Err(refuse::explain(self, position, origins, notation)),
            [only] => Ok(only),
            ref several => {
                let write = |&mv: &Move| position.write_move(mv, origins, notation);
                let readings: Vec<String> = several.iter().map(write).collect();
                let ids = several.iter().map(|&mv| position.move_id(mv)).collect();
                Err(Refusal::ambiguous(text, &readings, ids))
            }
        }
    }
}
