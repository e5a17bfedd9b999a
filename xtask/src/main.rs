//! Developers' commands, run as `cargo xtask COMMAND`.

mod adam;
mod arguments;
mod bench;
mod books;
mod checkout;
mod dist;
mod engine;
mod journal;
mod perft;
mod programs;
mod puzzles;
mod syzygy;
mod themes;
mod training;

use anyhow::Result;
use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about)]
enum Task {
    Bench(bench::Args),
    Perft(perft::Args),
    Syzygy(syzygy::Args),
    Themes(themes::Args),
    #[command(subcommand)]
    Puzzles(puzzles::Task),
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
        Task::Syzygy(args) => args.run(),
        Task::Themes(args) => args.run(),
        Task::Puzzles(task) => task.run(),
        Task::Books(args) => args.run(),
        Task::Dist(args) => args.run(),
        Task::Engine(task) => task.run(),
        Task::Training(task) => task.run(),
    }
}
