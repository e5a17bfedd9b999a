//! The coach at the player's elbow: hints for anyone, and comments under `--coach`.

use anyhow::Result;
use fireside_app::coach::{Comment, Hint};
use fireside_app::play::Standing;
use fireside_tutor::Grade;

use crate::cli::kit::Context;
use crate::cli::kit::output::{self, FAINT, GOOD, WARY};

pub struct Adviser<'a> {
    context: &'a Context,
    /// The hint being given: the FEN that it is for, and the steps given so far.
    hint: Option<(String, Hint, usize)>,
    /// The opening as it was last named.
    opening: Option<&'static str>,
}

/// What the coach thinks of a move.
pub struct Verdict {
    pub text: String,
    pub is_offered_back: bool,
}

impl<'a> Adviser<'a> {
    pub fn new(context: &'a Context) -> Self {
        Adviser { context, hint: None, opening: None }
    }

    /// The next step of the hint for this position, if its move is allowed; after the last, that
    /// one again.
    pub fn hint(&mut self, standing: &Standing) -> Result<Option<String>> {
        let game = &standing.scene.game;
        let (_, hint, given) = match self.hint.take() {
            Some(begun) if begun.0 == game.fen => self.hint.insert(begun),
            _ => self.hint.insert((
                game.fen.clone(),
                self.context.app.hint(&standing.line(), &self.context.job)?,
                0,
            )),
        };
        if game.legal.iter().all(|mv| mv.names.id != hint.id) {
            return Ok(None);
        }
        *given = hint.steps.len().min(*given + 1);
        let more = match *given {
            1 => " Type `hint` again for more. `terms WORD` explains a word.",
            given if given < hint.steps.len() => " Type `hint` again for more.",
            _ => "",
        };
        Ok(Some(format!("{}{FAINT}{more}{FAINT:#}", hint.steps[*given - 1])))
    }

    pub fn threat(&self, standing: &Standing) -> Result<String> {
        Ok(output::wrapped(&self.context.app.threatened(&standing.line())?.text))
    }

    /// What is wrong with a move that might be made, or else with the person's last.
    pub fn why_not(&self, standing: &Standing, asked: &str) -> fireside_app::Result<String> {
        let mut line = standing.line();
        match asked.strip_prefix("not ").unwrap_or(asked).trim_end_matches('?') {
            "" | "not" => line.moves.truncate(standing.last_chosen.unwrap_or(0)),
            mv => line.moves.push(mv.into()),
        }
        Ok(output::wrapped(&self.context.app.why_not(&line, &self.context.job)?.text))
    }

    /// What the last move does, and the opening's name when that changes.
    pub fn describe(&mut self, standing: &Standing) -> Result<Option<String>> {
        let name = standing.opening.as_ref().map(|opening| opening.name);
        let new_name = name.filter(|_| std::mem::replace(&mut self.opening, name) != name);
        let said = self
            .context
            .app
            .comment(&Comment { line: standing.line(), judge: false }, &self.context.job)?;
        let remarks = said.remarks.into_iter().map(|remark| remark.text);
        let sentences: Vec<String> =
            remarks.chain(new_name.map(|name| format!("Opening: {name}."))).collect();
        let text = output::wrapped(&format!("{FAINT}Coach:{FAINT:#} {}", sentences.join(" ")));
        Ok((!sentences.is_empty()).then_some(text))
    }

    /// Praise or blame for the last move, if it has earned either.
    pub fn judge(&self, standing: &Standing) -> Result<Option<Verdict>> {
        let said = self
            .context
            .app
            .comment(&Comment { line: standing.line(), judge: true }, &self.context.job)?;
        let is_offered_back = standing.offers_back(&said);
        Ok(said.note.map(|drawn| drawn.note).map(|note| {
            let style = if *note.grade == Grade::Good { GOOD } else { WARY };
            let text = output::wrapped(&format!("{style}Coach:{style:#} {}", note.text));
            Verdict { text, is_offered_back }
        }))
    }
}
