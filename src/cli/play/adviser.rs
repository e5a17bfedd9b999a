//! The coach at the player's elbow: hints for anyone, and comments under `--coach`.

use fireside_engine::Engine;
use fireside_game::{Game, Notation};
use fireside_play::Sitting;
use fireside_tutor::{Coach, Coached, Grade, Hint, describe_move, opening};

use crate::cli::kit::output::{self, FAINT, GOOD, WARY};
use crate::tables;

pub struct Adviser<R: Coached> {
    coach: Coach<R>,
    notation: Notation,
    /// The hint being given: the position that it is for, and the steps given so far.
    hint: Option<(R, Hint<R>, usize)>,
    /// The opening as it was last named.
    opening: Option<&'static str>,
}

/// What the coach thinks of a move.
pub struct Verdict {
    pub text: String,
    pub is_blunder: bool,
}

impl<R: Coached> Adviser<R> {
    pub fn new(notation: Notation) -> Self {
        let coach = Coach::new(Engine::new()).with_tables(tables::open());
        Adviser { coach, notation, hint: None, opening: None }
    }

    /// The next step of the hint for this position; after the last, that one again.
    pub fn hint(&mut self, sitting: &Sitting<R>) -> Option<String> {
        let position = *sitting.game().position();
        let (_, hint, given) = match self.hint.take() {
            Some(begun) if begun.0 == position => self.hint.insert(begun),
            _ => self.hint.insert((position, self.coach.hint(sitting.game(), self.notation)?, 0)),
        };
        if !sitting.allowed_moves().contains(&hint.mv) {
            return None;
        }
        *given = hint.steps.len().min(*given + 1);
        let more = if *given < hint.steps.len() { " Type `hint` again for more." } else { "" };
        Some(format!("{}{FAINT}{more}{FAINT:#}", hint.steps[*given - 1]))
    }

    /// What the last move does, and the opening's name when that changes.
    pub fn describe(&mut self, game: &Game<R>) -> Option<String> {
        let name = opening(game).map(|opening| opening.name);
        let new_name = name.filter(|_| std::mem::replace(&mut self.opening, name) != name);
        let remarks = describe_move(game, self.notation).into_iter().map(|remark| remark.text);
        let sentences: Vec<String> =
            remarks.chain(new_name.map(|name| format!("Opening: {name}."))).collect();
        (!sentences.is_empty())
            .then(|| output::wrapped(&format!("{FAINT}Coach:{FAINT:#} {}", sentences.join(" "))))
    }

    /// Praise or blame for the last move, if it has earned either.
    pub fn judge(&mut self, game: &Game<R>) -> Option<Verdict> {
        let note = self.coach.verdict(game, self.notation)?;
        let style = if note.grade == Grade::Good { GOOD } else { WARY };
        let text = output::wrapped(&format!("{style}Coach:{style:#} {}", note.text));
        Some(Verdict { text, is_blunder: note.grade == Grade::Blunder })
    }
}
