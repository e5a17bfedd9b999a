//! `fireside games import`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;

use crate::cli::kit::{Context, excerpt, output};

/// Add the games of PGN or PDN files, skipping those that the library has
#[derive(clap::Args)]
pub struct Args {
    /// Files, or folders to search for .pgn and .pdn files. They may be .gz, .zst, .bz2 or .zip; - is standard input
    #[arg(value_name = "FILE", required = true)]
    paths: Vec<PathBuf>,
    /// The collection to put them in [default: the name of each file or folder]
    #[arg(long, value_name = "NAME")]
    collection: Option<String>,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        // The import goes on even if nobody is left to hear how it went.
        let (mut all_sound, mut told) = (true, Ok(()));
        let (collection, complain) = (self.collection.as_deref(), &mut excerpt::complain);
        context.app.import_files(&self.paths, collection, &context.job, complain, |report| {
            report.unpacked.iter().for_each(|name| output::remark(format_args!("Unpacked {name}")));
            report.unread.iter().for_each(output::error);
            all_sound &= report.unread.is_empty() && report.tally.faulty == 0;
            if told.is_ok() {
                told = output::say(report.message);
            }
        })?;
        if all_sound { told.map(|()| ExitCode::SUCCESS) } else { Ok(ExitCode::FAILURE) }
    }
}
