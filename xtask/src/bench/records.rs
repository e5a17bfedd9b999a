//! The speed of `convert --check`, beside pgn-reader with shakmaty.

use std::io::Write;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use fireside_chess::Position;
use fireside_game::{Game, Rules};
use fireside_record::Record;

use super::database::play_at_random;
use super::race::race;
use crate::programs;

/// Names files of sound games to measure as well, as `PATH` names folders. A short one is repeated.
const OWN_FILES: &str = "FIRESIDE_BENCH_PGN";

/// Long enough that starting a program counts for little.
const FILE_SIZE: usize = 64 << 20;

pub fn bench(rounds: u32) -> Result<()> {
    let (ours, peer) = (programs::ours("fireside")?, programs::peer("pgn")?);
    let mut samples = vec![
        ("random games".to_owned(), random_games(false).into_bytes()),
        ("the same with clocks".to_owned(), random_games(true).into_bytes()),
    ];
    for path in env::var_os(OWN_FILES).iter().flat_map(env::split_paths) {
        let games = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        let name = path.file_name().unwrap_or_default().display().to_string();
        samples.push((name, [&games[..], b"\n"].concat()));
    }

    println!(
        "{:<28}{:>10}{:>12}{:>12}",
        "checking PGN, in MB/s", "pgn-reader", "one thread", "two"
    );
    for (name, games) in samples {
        let (mut file, whole) =
            (tempfile::NamedTempFile::new()?, games.repeat(FILE_SIZE.div_ceil(games.len())));
        file.write_all(&whole)?;
        let check = |program, args: &[&str]| {
            let mut command = Command::new(program);
            command.args(args).arg(file.path());
            command
        };
        let [one, two] = ["1", "2"].map(|n| check(&ours, &["convert", "--check", "--threads", n]));
        let bests = race([check(&peer, &[]), one, two], rounds)?;
        ensure!(bests.iter().all(|best| best.output == bests[0].output), "the counts differ");
        let [peer, one, two] = bests.map(|best| whole.len() as f64 / 1e6 / best.time.as_secs_f64());
        println!(
            "{name:<28}{peer:>10.0}{one:>12.0}{two:>12.0}   {:.2} times as fast as pgn-reader; \
             two threads give {:.2} times one",
            one / peer,
            two / one
        );
    }
    Ok(())
}

fn random_games(with_clocks: bool) -> String {
    let mut dice = fastrand::Rng::with_seed(1);
    let mut game = |round: u32| {
        let mut game = Game::new(Position::start());
        play_at_random(&mut game, dice.u32(40..120), &mut dice);
        let mut record = Record::from(&game);
        record.tags.extend([("Event", "Random games".into()), ("Round", round.to_string())]);
        let nodes: Vec<_> = record.tree.line_after(fireside_game::NodeId::ROOT).collect();
        for (seconds, node) in (0..60).cycle().zip(nodes).filter(|_| with_clocks) {
            record.tree.notes_mut(node).after.push(format!("[%clk 0:03:{seconds:02}]"));
        }
        record.to_string()
    };
    (1..=2000).map(&mut game).collect()
}
