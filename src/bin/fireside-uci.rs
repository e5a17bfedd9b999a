//! Fireside's chess engine, for any program that speaks the Universal Chess Interface.

use std::io;

use clap::Parser;
use fireside_game::GameKind;

/// Fireside's chess engine. Give this program's path to a chess interface that speaks UCI.
#[derive(Parser)]
#[command(name = "fireside-uci", version)]
struct Args {}

fn main() -> io::Result<()> {
    Args::parse();
    let tables = fireside_app::App::of_user().own_tables();
    fireside_engine::uci::serve(GameKind::Chess, tables, io::stdin().lock(), io::stdout())
}
