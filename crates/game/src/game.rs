//! One line of play, with the laws that need its history.

use crate::{Claim, Moment, Notation, Outcome, Refusal, Rules, Status};

/// The moves played from a start, with the laws that need them: repetition, claims and take-backs.
///
/// ```
/// use fireside_game::{Claim, Game, Notation, Refusal, Rules};
///
/// let mut game = Game::new(fireside_chess::Position::start());
/// for text in ["Nf3", "Nf6", "Ng1", "Ng8"].repeat(2) {
///     game.play(game.read(text, Notation::Algebraic)?);
/// }
/// assert_eq!(game.claims(), [Claim::Repetition]);
///
/// game.undo();
/// assert_eq!(game.claims(), []);
/// # Ok::<(), Refusal>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game<R: Rules> {
    past: Vec<(Moment<R>, R::Move)>,
    now: Moment<R>,
}

impl<R: Rules> Game<R> {
    /// A game about to begin from `start`.
    pub fn new(start: R) -> Self {
        Game { past: Vec::new(), now: Moment::new(start) }
    }

    /// The moment before the first move.
    pub fn start(&self) -> &Moment<R> {
        self.past.first().map_or(&self.now, |(moment, _)| moment)
    }

    /// The present moment.
    pub fn now(&self) -> &Moment<R> {
        &self.now
    }

    /// The present position.
    pub fn position(&self) -> &R {
        self.now.position()
    }

    /// Each move so far, with the moment at which it was played.
    pub fn history(&self) -> &[(Moment<R>, R::Move)] {
        &self.past
    }

    /// The moves so far.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = R::Move> + ExactSizeIterator + '_ {
        self.past.iter().map(|&(_, mv)| mv)
    }

    /// Reads the next move, in any notation of the game. A refusal is worded in `notation`.
    ///
    /// # Errors
    /// Text that is unreadable, false, illegal or ambiguous.
    pub fn read(&self, text: &str, notation: Notation) -> Result<R::Move, Refusal> {
        self.now.read(text, notation)
    }

    /// Plays a legal move. As in old records, play may go on past an automatic draw.
    pub fn play(&mut self, mv: R::Move) {
        self.past.push((self.now, mv));
        self.now = self.now.after(mv);
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) -> Option<R::Move> {
        let (before, mv) = self.past.pop()?;
        self.now = before;
        Some(mv)
    }

    /// How many times the present position has stood, this time included.
    pub fn occurrences(&self) -> usize {
        let key = self.position().key();
        let since_progress = self.past.iter().rev().take(self.position().idle_plies() as usize);
        1 + since_progress.filter(|(moment, _)| moment.position().key() == key).count()
    }

    /// Whether the laws have ended the game.
    pub fn status(&self) -> Status {
        match self.position().status() {
            Status::Playing if R::FIVEFOLD_DRAWS && self.occurrences() >= 5 => Status::Fivefold,
            status => status,
        }
    }

    /// The result, if the laws have ended the game.
    pub fn outcome(&self) -> Option<Outcome> {
        self.status().outcome(self.position().turn())
    }

    /// The grounds on which a draw may be claimed now.
    pub fn claims(&self) -> Vec<Claim> {
        let (idle_claim, idle_limit) = R::IDLE_CLAIM;
        let mut claims = Vec::new();
        if self.status() == Status::Playing {
            claims.extend((self.occurrences() >= 3).then_some(Claim::Repetition));
            claims.extend((self.position().idle_plies() >= idle_limit).then_some(idle_claim));
        }
        claims
    }
}
