//! `fireside manual`.

use std::path::PathBuf;
use std::process::ExitCode;
use std::{fs, io};

use anyhow::{Context as _, Result};
use clap::Command;
use clap_mangen::Man;

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Write the man pages of every command
#[derive(clap::Args)]
pub struct Args {
    /// Where they go, such as ~/.local/share/man/man1
    #[arg(value_hint = clap::ValueHint::DirPath)]
    folder: PathBuf,
}

impl Args {
    pub fn run(self, fireside: Command) -> Result<ExitCode> {
        let write = |program: Command| {
            let mut program = program.disable_help_subcommand(true);
            program.build();
            self.write_pages(&program)
        };
        fs::create_dir_all(&self.folder)
            .and_then(|()| [fireside, uci()].into_iter().try_for_each(write))
            .with_context(|| format!("cannot write in {}", self.folder.display()))?;
        Ok(ExitCode::SUCCESS)
    }

    fn write_pages(&self, command: &Command) -> io::Result<()> {
        let page = Man::new(command.clone()).source(format!("Fireside {VERSION}"));
        page.generate_to(&self.folder)?;
        command.get_subcommands().try_for_each(|below| self.write_pages(below))
    }
}

/// The other program, which has no options of its own.
fn uci() -> Command {
    Command::new("fireside-uci").version(VERSION).about("Fireside's chess engine").long_about(
        "Speaks the Universal Chess Interface on its standard input and output. Give its path \
             to any chess interface. The command `uci` lists its settings, and `quit` ends it.",
    )
}
