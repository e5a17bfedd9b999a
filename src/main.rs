//! Fireside: chess and English draughts as the classic primers teach them.
//!
//! This package only presents what `fireside-app` does: `cli` has a file for each command, and
//! `server` the web app's routes.

mod assets;
mod cli;
mod edition;
mod server;

use std::process::ExitCode;

fn main() -> ExitCode {
    if std::env::args_os().skip(1).eq([fireside_app::DECODE_PAGES]) {
        return fireside_document::decode_pages().map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS);
    }
    fireside_app::files::outlive_size_limits();
    cli::main()
}
