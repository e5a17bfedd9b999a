//! Fireside: chess and English draughts as the classic primers teach them.
//!
//! This package only joins the crates. `cli` has a file for each command, `server` the web app's
//! routes, and `library` the saved games; `json` holds the shapes that the first two share.

#[macro_use]
mod dispatch;

mod cli;
mod edition;
mod files;
mod json;
mod keeper;
mod learner;
mod library;
mod server;

fn main() -> std::process::ExitCode {
    cli::main()
}
