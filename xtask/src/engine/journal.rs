//! The games of a match, saved as they finish so that it can be resumed.
//!
//! The file is JSON lines: the format's version with the match's conditions, then a line a game.

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use super::referee::Played;

const VERSION: u32 = 1;

pub struct Journal(File);

impl Journal {
    /// Opens or begins the journal of a match under `conditions`, and gives the games in it.
    pub fn open(path: &Path, conditions: &Value) -> Result<(Journal, Vec<Played>)> {
        let mut file = File::options().read(true).append(true).create(true).open(path)?;
        file.try_lock().context("another match is writing to it")?;
        let mut text = String::new();
        file.read_to_string(&mut text)?;
        let heading = format!("{}\n", json!({ "version": VERSION, "conditions": conditions }));
        if text.is_empty() {
            file.write_all(heading.as_bytes())?;
            return Ok((Journal(file), Vec::new()));
        }
        ensure!(text.starts_with(&heading), "it is not the record of a match on these conditions");
        // A game whose line was cut short is played again.
        let whole = text.rfind('\n').map_or(0, |end| end + 1);
        let games = (2..).zip(text[heading.len()..whole].lines()).map(|(number, line)| {
            let game = serde_json::from_str(line).ok().filter(|game: &Played| game.halves <= 2);
            game.with_context(|| format!("line {number} is not a game"))
        });
        let games = games.collect::<Result<_>>()?;
        file.set_len(whole as u64)?;
        Ok((Journal(file), games))
    }

    pub fn add(&mut self, game: &Played) -> Result<()> {
        Ok(self.0.write_all((serde_json::to_string(game)? + "\n").as_bytes())?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_match_resumes_after_its_last_whole_game_and_only_on_the_same_conditions() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("match.jsonl");
        let [reason, fen, moves] = ["blocked", "B:W32:B28", ""].map(String::from);
        let game = Played { halves: 0, reason, forfeit: false, fen, moves };
        for games_so_far in 0..3 {
            let (mut journal, games) = Journal::open(&path, &json!("fast")).unwrap();
            assert_eq!(games.len(), games_so_far);
            assert!(games.iter().all(|saved| *saved == game));
            journal.add(&game).unwrap();
            journal.0.write_all(b"{\"halves\":").unwrap();
        }
        assert!(Journal::open(&path, &json!("slow")).is_err());
    }
}
