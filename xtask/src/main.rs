//! Developers' commands, run as `cargo xtask COMMAND`.

mod bench;
mod books;
mod dist;
mod engine;
mod journal;
mod perft;
mod programs;
mod themes;
mod training;

use std::path::Path;

use anyhow::Result;
use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about)]
enum Task {
    Bench(bench::Args),
    Perft(perft::Args),
    Themes(themes::Args),
    Books(books::Args),
    Dist(dist::Args),
    #[command(flatten)]
    Engine(engine::Task),
    #[command(flatten)]
    Training(training::Task),
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Bench(args) => args.run(),
        Task::Perft(args) => args.run(),
        Task::Themes(args) => args.run(),
        Task::Books(args) => args.run(),
        Task::Dist(args) => args.run(),
        Task::Engine(task) => task.run(),
        Task::Training(task) => task.run(),
    }
}

/// The top of the checkout.
fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask lies inside the checkout")
}
