//! `fireside completions`.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap_complete::Shell;

/// Print the script with which a shell completes these commands
#[derive(clap::Args)]
pub struct Args {
    /// The shell that will read it
    shell: Shell,
}

impl Args {
    pub fn run(self, mut program: clap::Command) -> Result<ExitCode> {
        // The generator panics if it cannot write, as into a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut program, "fireside", &mut script);
        io::stdout().write_all(&script)?;
        Ok(ExitCode::SUCCESS)
    }
}
