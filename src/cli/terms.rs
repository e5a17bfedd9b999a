//! `fireside terms`.

use std::io::Write;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use fireside_game::{GameKind, Side, words};
use fireside_tutor::glossary::{self, Entry};

use super::kit::Context;
use super::kit::board::Picture;
use super::kit::output::{self, FAINT, STRONG};
use crate::json;

/// Look a word up in the glossary, or list them all
#[derive(clap::Args)]
pub struct Args {
    /// A word or phrase, such as `fork` or `en prise`
    term: Vec<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let word = self.term.join(" ");
        let entries = match self.term[..] {
            [] => glossary::entries().iter().collect(),
            _ => glossary::find(&word),
        };
        if entries.is_empty() {
            return self.suggest(&word);
        }
        if self.json {
            output::json(&json::coach::terms(entries, context.notation))?;
        } else if self.term.is_empty() {
            list(&entries)?;
        } else {
            let pages: Vec<String> = entries.iter().map(|entry| page(entry, context)).collect();
            writeln!(output::stdout(), "{}", pages.join("\n\n"))?;
        }
        Ok(ExitCode::SUCCESS)
    }

    fn suggest(&self, word: &str) -> Result<ExitCode> {
        let near: Vec<&str> = glossary::suggest(word).iter().map(|near| &near.term[..]).collect();
        let advice = match near[..] {
            [] => "`fireside terms` lists what is".into(),
            _ => format!("did you mean {}?", words::list(&near, "or")),
        };
        let message = format!("\"{}\" is not in the glossary: {advice}", words::excerpt(word));
        ensure!(self.json, message);
        output::json(&json::coach::unknown_term(&message, &near))?;
        Ok(ExitCode::FAILURE)
    }
}

fn list(entries: &[&Entry]) -> Result<()> {
    let mut out = output::stdout();
    for game in GameKind::BOTH {
        let own = entries.iter().filter(|entry| entry.game == game);
        let terms: Vec<&str> = own.map(|entry| entry.term.as_str()).collect();
        writeln!(out, "{STRONG}{}{STRONG:#}", words::capitalised(game.id()))?;
        writeln!(out, "{}\n", output::wrapped(&terms.join(", ")))?;
    }
    Ok(writeln!(out, "{FAINT}To read one: fireside terms en prise{FAINT:#}")?)
}

fn page(entry: &Entry, context: &Context) -> String {
    let diagram = entry.diagram(context.notation);
    let picture = Picture {
        kind: entry.game,
        men: diagram.men,
        bottom: Side::White,
        marked: diagram.marked,
        checked_king: None,
    };
    let mut lines = vec![
        format!("{STRONG}{}{STRONG:#} {FAINT}({}){FAINT:#}", entry.name, entry.game),
        output::wrapped(&entry.definition) + "\n",
        picture.draw(context),
    ];
    lines.extend((!diagram.caption.is_empty()).then(|| output::wrapped(&diagram.caption)));
    for (label, terms) in [("Other words", &entry.also), ("See also", &entry.related)] {
        let line = format!("{FAINT}{label}:{FAINT:#} {}", terms.join(", "));
        lines.extend((!terms.is_empty()).then(|| output::wrapped(&line)));
    }
    lines.join("\n")
}
