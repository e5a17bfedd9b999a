//! `fireside config`.

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use fireside_app::preferences::Preference;

use super::kit::Context;
use super::kit::arguments::one_of;
use super::kit::output::{self, FAINT, STRONG};

/// Show or change the stored preferences
#[derive(clap::Args)]
pub struct Args {
    /// The preference to show or change [default: show them all, with their choices]
    #[arg(value_parser = one_of(&Preference::ALL, Preference::key))]
    key: Option<Preference>,
    /// Its new value
    value: Option<String>,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        if let (Some(preference), Some(value)) = (self.key, self.value) {
            context.app.prefer(&[(preference.key().into(), value)].into())?;
            return Ok(ExitCode::SUCCESS);
        }
        let (stored, mut out) = (context.app.preferences()?.0, output::stdout());
        if let Some(preference) = self.key {
            writeln!(out, "{}", stored.get(preference))?;
            return Ok(ExitCode::SUCCESS);
        }
        for preference in Preference::ALL {
            let (key, value) = (preference.key(), stored.get(preference));
            let choices = preference.choices().join(", ");
            writeln!(out, "{key:<17} {STRONG}{value:<12}{STRONG:#} {FAINT}({choices}){FAINT:#}")?;
        }
        Ok(ExitCode::SUCCESS)
    }
}
