//! What a beginner is offered at every prompt: the glossary, and the other notation.

use anyhow::Result;
use fireside_app::glossary::Definition;
use fireside_game::{GameKind, Notation, words};

use crate::cli::kit::Context;
use crate::cli::kit::output::{self, FAINT, STRONG, say};

/// The names of the command that looks a word up, the usual one first, and its help.
pub const TERMS: [&str; 3] = ["terms", "term", "define"];
pub const TERMS_HELP: &str = "`terms WORD` says what a word means, as in `terms en prise`";

/// The word that a line asks about, if it is that command.
pub fn word_asked(line: &str) -> Option<&str> {
    let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    TERMS.iter().any(|name| name.eq_ignore_ascii_case(first)).then(|| rest.trim())
}

/// Says what a word means. Its diagram is left out, lest it be taken for the board in play.
pub fn define(word: &str, game: Option<GameKind>, context: &Context) -> Result<()> {
    if word.is_empty() {
        return say(format_args!("{TERMS_HELP}."));
    }
    let told = |Definition { headword, definition, .. }: &Definition| {
        say(output::wrapped(&format!("{STRONG}{}.{STRONG:#} {definition}", headword.name)))
    };
    match context.app.define(Some(word), game) {
        Ok(found) => found.terms.iter().try_for_each(told),
        Err(why) => say(output::wrapped(&words::capitalised(&why.to_string()))),
    }
}

/// Tells how to have algebraic notation, where the moves are being written otherwise.
pub fn mention_algebraic(game: GameKind, context: &Context) -> Result<()> {
    if (game, context.notation) != (GameKind::Chess, Notation::Descriptive) {
        return Ok(());
    }
    say(format_args!(
        "{FAINT}For modern notation, quit and run `fireside config notation algebraic`.{FAINT:#}"
    ))
}
