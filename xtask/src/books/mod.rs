//! Measures the reader on books that it cannot have met: random games, typeset with misprints.
//!
//! The same seed always gives the same book.

mod chance;
mod classic;
mod test_book;
mod wide;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result, ensure};
use fireside_document::Document;
use fireside_reader::{Game, Options, Status, with_tree};

use self::test_book::{Found, Tally, TestBook, Truth, play};

/// Typeset random games in many dialects and layouts, and score the reader on them
#[derive(clap::Args)]
pub struct Args {
    /// Which kinds of book
    #[arg(long, value_enum, default_value_t = Family::Classic)]
    family: Family,
    /// How many books
    #[arg(long, default_value_t = 200)]
    books: u64,
    /// The seed of the first book
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// The share of moves that the writer tries to misprint
    #[arg(long, default_value_t = 0.02)]
    misprints: f64,
    /// Fail unless this percentage of the games is right
    #[arg(long, default_value_t = 90.0)]
    at_least: f64,
    /// Fail if more games than this are wrong, yet called clean or repaired
    #[arg(long, default_value_t = 0)]
    silently_wrong: usize,
    /// Save each book that is not read wholly right in this folder, beside its true moves
    #[arg(long, value_name = "FOLDER")]
    keep: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Family {
    /// Old English books, in plain text
    Classic,
    /// Annotated games in six languages and in figurines, in plain text and HTML
    Wide,
}

const GAMES_TO_A_BOOK: usize = 4;

impl Args {
    pub fn run(self) -> Result<()> {
        let mut all = Tally::default();
        let [mut by_style, mut by_dialect, mut by_layout] =
            [const { BTreeMap::<String, Tally>::new() }; 3];
        for seed in (0..self.books).map(|book| self.seed.wrapping_add(book)) {
            let book = match self.family {
                Family::Classic => classic::generate(seed, GAMES_TO_A_BOOK, self.misprints),
                Family::Wide => wide::generate(seed, GAMES_TO_A_BOOK, self.misprints),
            };
            let tally = book.score(&read(book.text.as_bytes())?);
            if let Some(folder) = self.keep.as_ref().filter(|_| tally.right < tally.total()) {
                keep(&book, folder, seed)
                    .with_context(|| format!("cannot write in {}", folder.display()))?;
            }
            all += tally;
            *by_style.entry(book.style()).or_default() += tally;
            *by_dialect.entry(book.dialect).or_default() += tally;
            *by_layout.entry(book.layout).or_default() += tally;
        }
        by_style.retain(|_, tally| tally.right < tally.total());
        for table in [by_style, by_dialect, by_layout].iter().filter(|table| !table.is_empty()) {
            table.iter().for_each(|(name, tally)| println!("{name:48} {}", describe(tally)));
            println!();
        }
        println!("{:48} {}", "all", describe(&all));
        ensure!(percent(&all) >= self.at_least, "fewer than {}% are right", self.at_least);
        ensure!(all.silently_wrong <= self.silently_wrong, "too many are silently wrong");
        Ok(())
    }
}

/// Saves the book, and beside it its style and a line for each game.
fn keep(book: &TestBook, folder: &Path, seed: u64) -> io::Result<()> {
    let games = book.truths.iter().map(|Truth { lines, play }| {
        format!("lines {}-{}: {}\n", lines.start, lines.end - 1, play.join(" "))
    });
    let truth = format!("{}\n{}", book.style(), games.collect::<String>());
    let extension = if book.is_html { "html" } else { "txt" };
    fs::create_dir_all(folder)?;
    fs::write(folder.join(format!("{seed}.{extension}")), &book.text)?;
    fs::write(folder.join(format!("{seed}.truth")), truth)
}

/// The only call into the reader.
fn read(bytes: &[u8]) -> Result<Vec<Found>> {
    let document = Document::read(bytes)?;
    let book = fireside_reader::read(&document, &Options::default());
    let found = |game: &Game| Found {
        line: document.origin(game.place.span.start).line,
        play: with_tree!(&game.tree, tree => play(tree.start(), tree.main_line())),
        is_trusted: game.status <= Status::Repaired,
    };
    Ok(book.games.iter().map(found).collect())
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

#[cfg(test)]
mod tests {
    use super::{Tally, classic, read};

    #[test]
    fn typeset_books_are_read_right() {
        let tally = |misprints| {
            let mut tally = Tally::default();
            for book in (0..40).map(|seed| classic::generate(seed, 2, misprints)) {
                tally += book.score(&read(book.text.as_bytes()).unwrap());
            }
            tally
        };
        assert_eq!(tally(0.0), Tally { right: 80, ..Tally::default() });
        let misprinted = tally(0.02);
        assert!(misprinted.right >= 72 && misprinted.silently_wrong == 0, "{misprinted:?}");
    }
}
