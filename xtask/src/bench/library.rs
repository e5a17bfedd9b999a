//! A large library: its import beside pgn-extract's check of the same file, its size, and its searches.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::database;
use super::race::race;
use crate::programs;

const PGN_EXTRACT: &str = "/usr/games/pgn-extract";
/// An import is slow, so it has no more rounds than this.
const MOST_IMPORTS: u32 = 2;

pub fn bench(games: u64, rounds: u32) -> Result<()> {
    let (ours, folder) = (programs::ours("fireside")?, tempfile::tempdir()?);
    let (pgn, home) = (folder.path().join("games.pgn"), folder.path().join("home"));
    database::write(games, &mut File::create(&pgn)?)?;

    let (mut peer, mut import) = (Cost::ENDLESS, Cost::ENDLESS);
    for _ in 0..rounds.min(MOST_IMPORTS) {
        let _ = fs::remove_dir_all(&home);
        peer = peer.or_less(Cost::of(Path::new(PGN_EXTRACT), &["-r", "-s"], &pgn, &home)?);
        import = import.or_less(Cost::of(&ours, &["games", "import"], &pgn, &home)?);
    }
    let megabytes = |path: &Path| fs::metadata(path).map(|file| file.len() as f64 / 1e6);
    println!(
        "{games} games: {:.0} MB of PGN, and a library of {:.0} MB",
        megabytes(&pgn)?,
        megabytes(&home.join("library.sqlite"))?
    );
    for (name, Cost { processor, clock, kilobytes }) in
        [("pgn-extract -r -s", peer), ("games import", import)]
    {
        println!(
            "{name:<20}{processor:>7.1} s of processor time, {clock:.1} s by the clock, {:.0} MB",
            kilobytes / 1e3
        );
    }

    let player = database::name(games / 1000);
    for search in [
        &["explore", "chess"][..],
        &["explore", "chess", "e4", "e5", "Nf3"],
        &["explore", "chess", "--black", &player],
        &["games", "list", "--position", "chess", "e4", "c5"],
        &["games", "list", "--position", "chess", "e4", "c5", "h4", "h5", "Rh3"],
        &["games", "list", "--player", &player],
        &["games", "list", "--material", "KQRRBBNN7PvKQRRBBN8P"],
        &["games", "list", "--since", "2020", "--rating", "2600", "--opening", "sicilian"],
    ] {
        let mut command = Command::new(&ours);
        command.args(search).arg("--json").env("FIRESIDE_HOME", &home);
        let [best] = race([command], rounds)?;
        let reply: serde_json::Value = serde_json::from_str(&best.output)?;
        let found =
            reply["total"].as_u64().or(reply["games"].as_u64()).context("no count of games")?;
        println!("{:>5.0} ms{found:>9} games  {}", 1e3 * best.time.as_secs_f64(), search.join(" "));
    }
    Ok(())
}

/// In seconds, and the peak of memory.
#[derive(Clone, Copy)]
struct Cost {
    processor: f64,
    clock: f64,
    kilobytes: f64,
}

impl Cost {
    const ENDLESS: Cost = Cost { processor: f64::INFINITY, clock: 0.0, kilobytes: 0.0 };

    /// As GNU time gives it.
    fn of(program: &Path, args: &[&str], file: &Path, home: &Path) -> Result<Cost> {
        let mut time = Command::new("/usr/bin/time");
        time.args(["-f", "\n%U %S %e %M"])
            .arg(program)
            .args(args)
            .arg(file)
            .env("FIRESIDE_HOME", home);
        let run = time.output().context("cannot run GNU time")?;
        let said = String::from_utf8_lossy(&run.stderr);
        ensure!(run.status.success(), "{time:?} failed: {said}");
        let figures: Vec<f64> =
            said.lines().last().unwrap_or_default().split(' ').flat_map(str::parse).collect();
        let [user, system, clock, kilobytes] = figures.try_into().ok().context("no figures")?;
        Ok(Cost { processor: user + system, clock, kilobytes })
    }

    fn or_less(self, other: Cost) -> Cost {
        if other.processor < self.processor { other } else { self }
    }
}
