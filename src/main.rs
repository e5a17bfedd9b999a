//! Fireside: chess and English draughts as the classic primers teach them.
//!
//! This package only joins the crates. `cli` has a file for each command, `server` the web app's
//! routes, and `library` the saved games. The other modules are what the first two share.

#[macro_use]
mod dispatch;

mod assets;
mod cli;
mod edition;
mod files;
mod json;
mod keeper;
mod learner;
mod library;
mod records;
mod reviews;
mod server;
mod signals;
mod tables;

fn main() -> std::process::ExitCode {
    signals::outlive_size_limits();
    cli::main()
}
