//! `fireside terms`.

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use fireside_app::glossary::Definition;
use fireside_game::{GameKind, Side, words};

use super::kit::board::Picture;
use super::kit::output::{self, FAINT, STRONG};
use super::kit::{Context, arguments};

/// Look a word up in the glossary, or list them all
#[derive(clap::Args)]
pub struct Args {
    /// A word or phrase, such as `fork` or `en prise`
    term: Vec<String>,
    /// Where both games have the word, give this game's entry alone
    #[arg(long, ignore_case = true, value_parser = arguments::game())]
    game: Option<GameKind>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let word = (!self.term.is_empty()).then(|| self.term.join(" "));
        let found = context.app.define(word.as_deref(), self.game)?;
        if self.json {
            output::json(&found)?;
        } else if word.is_none() {
            list(&found.terms)?;
        } else {
            output::say(
                found
                    .terms
                    .iter()
                    .map(|entry| page(entry, context))
                    .collect::<Vec<_>>()
                    .join("\n\n"),
            )?;
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn list(entries: &[Definition]) -> Result<()> {
    let mut out = output::stdout();
    for own in entries.chunk_by(|one, next| *one.headword.game == *next.headword.game) {
        let game = *own[0].headword.game;
        let terms: Vec<&str> = own.iter().map(|entry| entry.headword.term).collect();
        writeln!(out, "{STRONG}{}{STRONG:#}", words::capitalised(game.id()))?;
        writeln!(out, "{}\n", output::wrapped(&terms.join(", ")))?;
    }
    Ok(writeln!(out, "{FAINT}To read one: fireside terms en prise{FAINT:#}")?)
}

fn page(
    Definition { headword, definition, also, related, example }: &Definition,
    context: &Context,
) -> String {
    let picture =
        Picture::of_men(*headword.game, &example.men, Side::White).marking(&example.squares);
    let mut lines = vec![
        format!("{STRONG}{}{STRONG:#} {FAINT}({}){FAINT:#}", headword.name, *headword.game),
        output::wrapped(definition) + "\n",
        picture.draw(context),
    ];
    lines.extend((!example.caption.is_empty()).then(|| output::wrapped(&example.caption)));
    for (label, terms) in [("Other words", also), ("See also", related)] {
        let line = format!("{FAINT}{label}:{FAINT:#} {}", terms.join(", "));
        lines.extend((!terms.is_empty()).then(|| output::wrapped(&line)));
    }
    lines.join("\n")
}
