//! The speed of move generation, beside cozy-chess and shakmaty.

use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

use super::race::{Best, race};
use crate::programs;

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const KIWIPETE: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

pub fn bench(rounds: u32) -> Result<()> {
    let (ours, peer) = (programs::ours("fireside")?, programs::peer("perft")?);
    let perft = |program: &Path, first: &str, position: &str, depth: u32| {
        let mut command = Command::new(program);
        command.args([first, position, &depth.to_string()]);
        command
    };
    let seconds = |best: &Best| best.time.as_secs_f64();
    let leaves = |best: &Best| best.output.lines().last().unwrap_or_default().to_owned();

    println!("{:<24}{:>10}{:>12}{:>10}", "perft, in seconds", "Fireside", "cozy-chess", "shakmaty");
    for (name, fen, depth) in [("start position", START, 6), ("Kiwipete", KIWIPETE, 5)] {
        let runners = [(&ours, "perft"), (&peer, "cozy-chess"), (&peer, "shakmaty")];
        let bests =
            race(runners.map(|(program, first)| perft(program, first, fen, depth)), rounds)?;
        ensure!(bests.iter().all(|best| leaves(best) == leaves(&bests[0])), "the counts differ");
        let [ours, cozy, shakmaty] = bests.each_ref().map(seconds);
        let (name, ratio) = (format!("{name}, depth {depth}"), cozy / ours);
        println!(
            "{name:<24}{ours:>10.3}{cozy:>12.3}{shakmaty:>10.3}   {ratio:.2} times as fast as cozy-chess"
        );
    }
    let runners = [perft(&ours, "perft", "draughts", 12), perft(&peer, "cozy-chess", START, 6)];
    let [ours, cozy] = race(runners, rounds)?.each_ref().map(seconds);
    let (name, ratio) = ("draughts, depth 12", ours / cozy);
    println!("{name:<24}{ours:>10.3}{:>25}{ratio:.2} times as long as cozy-chess's depth 6", "");
    Ok(())
}
