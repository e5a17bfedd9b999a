//! Fireside: chess and English draughts as the classic primers teach them.
//!
//! This package only presents what `fireside-app` does: `cli` has a file for each command, and
//! `server` the web app's routes.

mod assets;
mod cli;
mod edition;
mod server;

fn main() -> std::process::ExitCode {
    fireside_app::files::outlive_size_limits();
    cli::main()
}
