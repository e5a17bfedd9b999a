//! `fireside config`.

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use clap::builder::PossibleValuesParser;
use fireside_app::preferences::{Preference, SYZYGY};
use fireside_game::words;

use super::kit::Context;
use super::kit::output::{self, FAINT, STRONG};

/// The value of `syzygy` when no folder is named.
const NONE: &str = "none";

/// Show or change the stored preferences
#[derive(clap::Args)]
pub struct Args {
    /// The preference to show or change [default: show them all, with their choices]
    #[arg(value_parser = PossibleValuesParser::new(Preference::ALL.map(Preference::key).into_iter().chain([SYZYGY])))]
    key: Option<String>,
    /// Its new value
    value: Option<String>,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let (app, mut out) = (&context.app, output::stdout());
        match (self.key, self.value) {
            (Some(key), Some(value)) if key == SYZYGY => {
                match app.set_syzygy(Some(&*value).filter(|&it| it != NONE))? {
                    0 => {}
                    men => output::remark(format_args!("Found Syzygy files of up to {men} men.")),
                }
            }
            (Some(key), Some(value)) => _ = app.prefer(&[(key, value)].into())?,
            (wanted, _) => {
                let (stored, folders) =
                    (app.preferences()?.0, app.syzygy()?.unwrap_or(NONE.into()));
                let row =
                    |it: Preference| (it.key(), stored.get(it).into(), it.choices().join(", "));
                let syzygy = (
                    SYZYGY,
                    words::printable(&folders),
                    format!("{NONE}, or a folder of Syzygy files"),
                );
                for (key, value, choices) in Preference::ALL.map(row).into_iter().chain([syzygy]) {
                    match &wanted {
                        Some(wanted) if wanted == key => writeln!(out, "{value}")?,
                        Some(_) => {}
                        None => writeln!(
                            out,
                            "{key:<17} {STRONG}{value:<12}{STRONG:#} {FAINT}({choices}){FAINT:#}"
                        )?,
                    }
                }
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}
