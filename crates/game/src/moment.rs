//! A position with what its notation remembers.

use crate::{Notation, Refusal, Rules};

/// A position as it stands in a game.
///
/// In descriptive notation the "king's rook" is the one that started beside the king, wherever it
/// is now. A moment carries that knowledge from move to move, so it is the place to read and write
/// moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment<R: Rules> {
    position: R,
    origins: R::Origins,
}

impl<R: Rules> Moment<R> {
    /// The first moment of a game from `position`.
    pub fn new(position: R) -> Self {
        Moment { position, origins: position.origins() }
    }

    /// The position.
    #[inline]
    pub fn position(&self) -> &R {
        &self.position
    }

    /// Where the men started.
    #[inline]
    pub fn origins(&self) -> R::Origins {
        self.origins
    }

    /// The moment after a legal move.
    #[inline]
    #[must_use]
    pub fn after(&self, mv: R::Move) -> Self {
        Moment {
            position: self.position.play(mv),
            origins: self.position.origins_after(self.origins, mv),
        }
    }

    /// Reads a move in any notation of the game. A refusal is worded in `notation`.
    ///
    /// # Errors
    /// Text that is unreadable, false, illegal or ambiguous.
    #[inline]
    pub fn read(&self, text: &str, notation: Notation) -> Result<R::Move, Refusal> {
        self.position.read_move(text, self.origins, notation)
    }

    /// Writes a legal move in its shortest unambiguous form.
    pub fn write(&self, mv: R::Move, notation: Notation) -> String {
        self.position.write_move(mv, self.origins, notation)
    }

    /// Whether the side to move is the one that opens a game, so that a new move number begins.
    pub fn opens_move(&self) -> bool {
        self.position.turn() == R::KIND.first_to_move()
    }

    /// The number that goes before the next move: `12.`, or `12...` for the second player.
    pub fn number(&self) -> String {
        format!("{}{}", self.position.move_number(), if self.opens_move() { "." } else { "..." })
    }

    /// Each move of a line from here, with the moment at which it is played.
    pub fn along(
        &self,
        line: impl IntoIterator<Item = R::Move>,
    ) -> impl Iterator<Item = (Self, R::Move)> {
        line.into_iter().scan(*self, |now, mv| Some((std::mem::replace(now, now.after(mv)), mv)))
    }

    /// Writes a line with its move numbers: `3... B-B4 4. O-O`.
    pub fn write_line(
        &self,
        line: impl IntoIterator<Item = R::Move>,
        notation: Notation,
    ) -> String {
        let mut words = Vec::new();
        for (moment, mv) in self.along(line) {
            if words.is_empty() || moment.opens_move() {
                words.push(moment.number());
            }
            words.push(moment.write(mv, notation));
        }
        words.join(" ")
    }
}
