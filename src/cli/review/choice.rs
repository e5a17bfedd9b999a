//! Which games are to be reviewed, and whose moves in them.

use std::io::Read;

use anyhow::{Result, bail, ensure};
use fireside_game::{Side, words};
use fireside_record::{Entry, Reader, Tags};

use crate::cli::kit::input::Input;
use crate::library::{Library, Search, folded};

/// A game of the file.
pub struct Chosen {
    /// Its place in the file, from 1, or the number by which the library was asked for it.
    pub number: usize,
    pub entry: Entry,
    /// The one side whose moves matter, if there is one.
    pub side: Option<Side>,
}

/// What the user asked for.
pub struct Choice<'a> {
    pub number: Option<usize>,
    pub player: Option<&'a str>,
}

impl Choice<'_> {
    /// The games asked for. With nothing asked, the file must hold only one.
    pub fn among(&self, name: &str, file: impl Read) -> Result<Vec<Chosen>> {
        let (mut chosen, mut total) = (Vec::new(), 0);
        for entry in Reader::new(file).take(self.number.unwrap_or(usize::MAX)) {
            let entry = entry.map_err(|error| Input::failure(name, error))?;
            total += 1;
            let is_wanted = match self.player {
                Some(_) => !self.sides(entry.record.tags(), is_part).is_empty(),
                None => self.number.is_some() || total == 1,
            };
            if is_wanted && self.number.is_none_or(|number| number == total) {
                chosen.push(Chosen { number: total, entry, side: None });
            }
        }
        let games = words::count(total, "game");
        match (self.number, self.player) {
            _ if total == 0 => bail!("{name} holds no game"),
            (Some(number), _) if number > total => bail!("{name} holds only {games}"),
            (None, None) if total > 1 => {
                bail!("{name} holds {games}: choose with --number N or --player NAME")
            }
            (number, Some(player)) if chosen.is_empty() => {
                let place = number.map_or(name.into(), |number| format!("game {number} of {name}"));
                bail!("nobody called \"{}\" plays in {place}", words::excerpt(player))
            }
            _ => Ok(self.with_sides(chosen)),
        }
    }

    /// Whoever has just the name given shuts out those whose names only contain it.
    fn with_sides(&self, mut chosen: Vec<Chosen>) -> Vec<Chosen> {
        let sides = |game: &Chosen, fits| self.sides(game.entry.record.tags(), fits);
        let is_exact = chosen.iter().any(|game| !sides(game, is_whole).is_empty());
        chosen.retain_mut(|game| {
            let sides = sides(game, if is_exact { is_whole } else { is_part });
            game.side = sides.first().copied().filter(|_| sides.len() == 1);
            self.player.is_none() || !sides.is_empty()
        });
        chosen
    }

    fn sides(&self, tags: &Tags, fits: fn(&str, &str) -> bool) -> Vec<Side> {
        let plays = |side: &Side| {
            let names = tags.known(&side.to_string()).zip(self.player);
            names.is_some_and(|(name, asked)| fits(name, asked))
        };
        Side::BOTH.into_iter().filter(plays).collect()
    }
}

/// A player's games in the library, under their numbers there.
pub fn of_player(library: &Library, player: &str) -> Result<Vec<Chosen>> {
    let mut chosen = Vec::new();
    for id in library.find(&Search { players: vec![player.into()], ..Search::default() })? {
        for entry in Reader::new(library.game(id)?.text.as_bytes()) {
            chosen.push(Chosen { number: id.try_into()?, entry: entry?, side: None });
        }
    }
    let chosen = Choice { number: None, player: Some(player) }.with_sides(chosen);
    ensure!(
        !chosen.is_empty(),
        "nobody called \"{}\" plays in the library",
        words::excerpt(player)
    );
    Ok(chosen)
}

fn is_whole(name: &str, asked: &str) -> bool {
    name.trim().to_lowercase() == asked.trim().to_lowercase()
}

/// "richard reti" is part of "Réti, Richard", as it is in the library's search.
fn is_part(name: &str, asked: &str) -> bool {
    let (words, sought) = (folded(name), folded(asked));
    is_whole(name, asked)
        || !sought.is_empty() && sought.split_whitespace().all(|word| words.contains(word))
}
