//! `fireside analyse`.

use std::process::ExitCode;

use anyhow::Result;

use super::kit::Context;

/// Not built yet
#[derive(clap::Args, Default)]
pub struct Args {}

impl Args {
    pub fn run(self, _: &Context) -> Result<ExitCode> {
        anyhow::bail!("this command is not built yet")
    }
}
