//! Measures the reader on books that it cannot have met: random games, typeset with misprints.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use fireside_reader::typeset::{Specimen, Tally};
use fireside_reader::{Options, read};

/// Typeset random games in many dialects and layouts, and score the reader on them
#[derive(clap::Args)]
pub struct Args {
    /// How many books
    #[arg(long, default_value_t = 200)]
    books: u64,
    /// The seed of the first book
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// The share of moves that the press tries to misprint
    #[arg(long, default_value_t = 0.02)]
    misprints: f64,
    /// Fail unless this percentage of the games is right
    #[arg(long, default_value_t = 90.0)]
    at_least: f64,
    /// Save each book that is not read wholly right in this folder
    #[arg(long, value_name = "FOLDER")]
    keep: Option<PathBuf>,
}

const GAMES_TO_A_BOOK: usize = 4;

impl Args {
    pub fn run(self) -> Result<()> {
        let (mut all, mut by_style) = (Tally::default(), BTreeMap::<String, Tally>::new());
        for seed in (0..self.books).map(|book| self.seed.wrapping_add(book)) {
            let specimen = Specimen::new(seed, GAMES_TO_A_BOOK, self.misprints);
            let tally = specimen.score(&read(&specimen.text, &Options::default()));
            all += tally;
            *by_style.entry(specimen.style).or_default() += tally;
            if let Some(folder) = self.keep.as_ref().filter(|_| tally.right < tally.total()) {
                let path = folder.join(format!("{seed}.txt"));
                fs::create_dir_all(folder)
                    .and_then(|()| fs::write(&path, specimen.text))
                    .with_context(|| format!("cannot write {}", path.display()))?;
            }
        }
        let faulty = by_style.iter().filter(|(_, tally)| tally.right < tally.total());
        faulty.for_each(|(style, tally)| println!("{style:36} {}", describe(tally)));
        println!("{:36} {}", "all", describe(&all));
        ensure!(percent(&all) >= self.at_least, "fewer than {}% are right", self.at_least);
        Ok(())
    }
}

fn percent(tally: &Tally) -> f64 {
    100.0 * tally.right as f64 / tally.total().max(1) as f64
}

fn describe(tally: &Tally) -> String {
    let Tally { right, flagged, silently_wrong, missed } = tally;
    format!(
        "{right} of {} right ({:.1}%), {flagged} flagged, {missed} missed, {silently_wrong} silently wrong",
        tally.total(),
        percent(tally)
    )
}
