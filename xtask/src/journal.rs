//! Games saved as they finish, so that a match or a run of self-play can be resumed.
//!
//! The file is JSON lines: the format's version with the conditions of play, then a line a game.

use std::fs::{self, File};
use std::io::{Read, Seek, SeekFrom, Write};
use std::marker::PhantomData;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;

/// The first line of the file.
#[derive(Serialize, Deserialize)]
struct Heading<C> {
    version: u32,
    conditions: C,
}

/// A journal of `G`s, open for adding to.
pub struct Journal<G>(File, PhantomData<G>);

impl<G: Serialize + DeserializeOwned> Journal<G> {
    /// Opens or begins the journal of play under `conditions`, and gives the games in it.
    pub fn open(path: &Path, conditions: &impl Serialize) -> Result<(Self, Vec<G>)> {
        // Windows cannot shorten a file that is open only to be appended to.
        let mut file =
            File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        file.try_lock().context("another run is writing to it")?;
        let mut text = String::new();
        file.read_to_string(&mut text)?;
        let heading = serde_json::to_string(&Heading { version: VERSION, conditions })? + "\n";
        if text.is_empty() {
            file.write_all(heading.as_bytes())?;
            return Ok((Journal(file, PhantomData), Vec::new()));
        }
        ensure!(text.starts_with(&heading), "it is not the record of play on these conditions");
        let games = Self::games(&text)?;
        file.set_len(whole_lines(&text).len() as u64)?;
        file.seek(SeekFrom::End(0))?;
        Ok((Journal(file, PhantomData), games))
    }

    /// The conditions and the games so far of a journal that may still be growing.
    pub fn read<C: DeserializeOwned>(path: &Path) -> Result<(C, Vec<G>)> {
        let text = fs::read_to_string(path)?;
        let heading =
            text.lines().next().and_then(|line| serde_json::from_str::<Heading<C>>(line).ok());
        let heading = heading.filter(|heading| heading.version == VERSION);
        let heading = heading.context("it is not a journal of games")?;
        Ok((heading.conditions, Self::games(&text)?))
    }

    fn games(text: &str) -> Result<Vec<G>> {
        let game = |(number, line): (usize, &str)| {
            serde_json::from_str(line).with_context(|| format!("line {number} is not a game"))
        };
        (1..).zip(whole_lines(text).lines()).skip(1).map(game).collect()
    }

    pub fn add(&mut self, game: &G) -> Result<()> {
        Ok(self.0.write_all((serde_json::to_string(game)? + "\n").as_bytes())?)
    }
}

/// A game whose line was cut short does not count, and is played again.
fn whole_lines(text: &str) -> &str {
    &text[..text.rfind('\n').map_or(0, |end| end + 1)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn play_resumes_after_its_last_whole_game_and_only_on_the_same_conditions() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("match.jsonl");
        for games_so_far in 0..3 {
            let (mut journal, games) = Journal::<[u8; 2]>::open(&path, &"fast").unwrap();
            assert_eq!(games, vec![[1, 2]; games_so_far]);
            journal.add(&[1, 2]).unwrap();
            journal.0.write_all(b"[3,").unwrap();
        }
        assert_eq!(Journal::read(&path).unwrap(), ("fast".to_owned(), vec![[1, 2]; 3]));
        assert!(
            fs::read_to_string(&path).unwrap().starts_with(r#"{"version":1,"conditions":"fast"}"#)
        );
        assert!(Journal::<[u8; 2]>::open(&path, &"slow").is_err());
    }
}
