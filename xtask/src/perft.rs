//! Move generation, checked against published counts.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use fireside_game::{GameKind, Rules};

/// Check the rules against suites of perft counts
///
/// A suite is EPD with `D1 20; D2 400` for chess, or a table of tab-separated columns for draughts:
/// either a depth and its count from the start, or a name, a FEN, its moves and its counts.
#[derive(clap::Args)]
pub struct Args {
    #[arg(required = true)]
    suites: Vec<PathBuf>,
    /// Pass over counts above this
    #[arg(long, default_value_t = 10_000_000)]
    most_leaves: u64,
}

/// A position, and its count at each of some depths.
struct Row {
    fen: String,
    counts: Vec<(u32, u64)>,
}

impl Row {
    fn parse(line: &str) -> Option<Row> {
        let (fen, counts): (String, Option<Vec<_>>) = match line.split('\t').collect::<Vec<_>>()[..]
        {
            [depth, count, _] => {
                let count = depth.parse().ok().zip(count.parse().ok());
                (fireside_draughts::Position::start().fen(), count.map(|count| vec![count]))
            }
            [_, fen, _, counts, ..] => {
                let numbered = (1..).zip(counts.split(' '));
                (
                    fen.into(),
                    numbered.map(|(depth, count)| Some((depth, count.parse().ok()?))).collect(),
                )
            }
            _ => {
                let (fen, counts) = line.trim_end_matches('\0').split_once(';')?;
                let count = |field: &str| {
                    let (depth, count) = field.trim().strip_prefix('D')?.split_once(' ')?;
                    depth.parse().ok().zip(count.trim().parse().ok())
                };
                (
                    fen.into(),
                    counts.split(';').filter(|field| !field.trim().is_empty()).map(count).collect(),
                )
            }
        };
        Some(Row { fen, counts: counts? })
    }
}

#[derive(Default)]
struct Tally {
    agreed: usize,
    differed: usize,
    refused: usize,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let mut tally = Tally::default();
        for suite in &self.suites {
            let text = fs::read_to_string(suite)
                .with_context(|| format!("cannot read {}", suite.display()))?;
            for (number, line) in
                (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty())
            {
                let place = format!("{}:{number}", suite.display());
                match Row::parse(line) {
                    Some(row) if GameKind::of_fen(&row.fen) == Some(GameKind::Chess) => {
                        self.check::<fireside_chess::Position>(&row, &place, &mut tally);
                    }
                    Some(row) => {
                        self.check::<fireside_draughts::Position>(&row, &place, &mut tally)
                    }
                    None => ensure!(
                        number == 1,
                        "{place}: this is neither a heading nor a row of counts"
                    ),
                }
            }
        }
        println!("{} passed, {} failed, {} skipped", tally.agreed, tally.differed, tally.refused);
        // Published suites hold a few unreachable positions, but only a few.
        ensure!(tally.refused * 100 < tally.agreed, "too many positions were refused");
        ensure!(tally.differed == 0, "some counts differ");
        Ok(())
    }

    fn check<R: Rules>(&self, row: &Row, place: &str, tally: &mut Tally) {
        let position = match R::from_fen(&row.fen) {
            Ok(position) => position,
            Err(refusal) => {
                println!("{place}: {refusal}");
                tally.refused += 1;
                return;
            }
        };
        for &(depth, expected) in row.counts.iter().filter(|(_, count)| *count <= self.most_leaves)
        {
            let counted = position.perft(depth);
            if counted == expected {
                tally.agreed += 1;
            } else {
                println!("{place}: depth {depth} has {counted} leaves, not {expected}");
                tally.differed += 1;
            }
        }
    }
}
