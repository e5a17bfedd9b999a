//! Which games are to be reviewed, and whose moves in them.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::io::Read;
use std::path::Path;

use fireside_game::{Side, words};
use fireside_library::{GameId, Library, Search, folded};
use fireside_play::Player;
use fireside_record::{Entry, Reader, Tags};
use indexmap::IndexMap;

use crate::error::{Context, Error, Result};
use crate::files::{Input, each_member};

/// How many of the people that a name fits are named.
const MOST_NAMESAKES: usize = 6;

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
    /// What to call the source of the games, and those that are wanted from it.
    pub fn from(&self, file: Option<&Path>, library: &Library) -> Result<(String, Vec<Chosen>)> {
        if let Some(path) = file {
            if let Some(number) =
                path.to_str().filter(|name| name.parse::<GameId>().is_ok() && !path.exists())
            {
                return Err(Error::missing(format!(
                    "there is no file {number}; for the library's game, give --number {number}"
                )));
            }
            let input = Input::named(path)?;
            return Ok((input.name.clone(), self.among(&input.name, input.open()?)?));
        }
        let stored = match (self.number, self.player) {
            (None, Some(player)) => {
                return Ok(("the library".into(), self.games_of(player, library)?));
            }
            (Some(number), _) => library.game(number.try_into().unwrap_or(GameId::MAX))?,
            (None, None) => library.latest_played()?.ok_or_else(|| {
                Error::missing(
                    "no game has been played yet: play one, name a PGN or PDN file, or give the \
                 --number of a game in `fireside games list`",
                )
            })?,
        };
        let name = format!("game {}", stored.saved.id);
        let mut chosen = Choice { number: None, ..*self }.among(&name, stored.text.as_bytes())?;
        chosen.iter_mut().for_each(|game| game.number = self.number.unwrap_or(game.number));
        Ok((name, chosen))
    }

    /// A player's games in the library, under their numbers there.
    fn games_of(&self, player: &str, library: &Library) -> Result<Vec<Chosen>> {
        let mut chosen = Vec::new();
        for (id, _) in
            library.find(&Search { players: vec![player.into()], ..Search::default() })?
        {
            for entry in Reader::new(library.game(id)?.text.as_bytes()) {
                chosen.push(Chosen { number: id as usize, entry: entry?, side: None });
            }
        }
        self.with_sides(chosen, "the library")
    }

    /// The games asked for. With nothing asked, the file must hold only one.
    fn among(&self, name: &str, file: impl Read + Send) -> Result<Vec<Chosen>> {
        let (mut chosen, mut total) = (Vec::new(), 0);
        each_member(name, file, &mut |name, file| {
            for entry in Reader::new(file).take(self.number.unwrap_or(usize::MAX) - total) {
                let entry = entry.context(|| format!("cannot read {name}"))?;
                total += 1;
                let is_wanted = match self.player {
                    Some(_) => !self.sides(entry.record.tags(), is_part).is_empty(),
                    None => self.number.is_some() || total == 1,
                };
                if is_wanted && self.number.is_none_or(|number| number == total) {
                    chosen.push(Chosen { number: total, entry, side: None });
                }
            }
            Ok(())
        })?;
        let games = words::count(total, "game");
        Err(Error::refused(match (self.number, self.player) {
            _ if total == 0 => format!("{name} holds no game"),
            (Some(number), _) if number > total => format!("{name} holds only {games}"),
            (None, None) if total > 1 => {
                format!("{name} holds {games}: choose with --number N or --player NAME")
            }
            (Some(number), _) => {
                return self.with_sides(chosen, &format!("game {number} of {name}"));
            }
            (None, _) => return self.with_sides(chosen, name),
        }))
    }

    /// Whoever has just the name given shuts out those whose names only contain it.
    fn with_sides(&self, mut chosen: Vec<Chosen>, source: &str) -> Result<Vec<Chosen>> {
        let sides = |game: &Chosen, fits| self.sides(game.entry.record.tags(), fits);
        let is_exact = chosen.iter().any(|game| !sides(game, is_whole).is_empty());
        chosen.retain_mut(|game| {
            let sides = sides(game, if is_exact { is_whole } else { is_part });
            game.side = sides.first().copied().filter(|_| sides.len() == 1);
            self.player.is_none() || !sides.is_empty()
        });
        match self.player.filter(|_| chosen.is_empty()) {
            Some(player) => Err(Error::missing(format!(
                "nobody called \"{}\" plays in {source}",
                words::excerpt(player)
            ))),
            None => Ok(chosen),
        }
    }

    fn sides(&self, tags: &Tags, fits: fn(&str, &str) -> bool) -> Vec<Side> {
        let plays = |side: &Side| {
            let names = tags.known(&side.to_string()).zip(self.player);
            names.is_some_and(|(name, asked)| fits(name, asked))
        };
        Side::BOTH.into_iter().filter(plays).collect()
    }
}

impl Chosen {
    /// The sides whose moves matter.
    pub fn sides(&self) -> Vec<Side> {
        self.side.map_or(Side::BOTH.to_vec(), |side| vec![side])
    }

    /// Its date and time, as far as they are known, and then its number: the later, the greater.
    pub fn when(&self) -> (Option<String>, Option<String>, usize) {
        let tag = |name| self.entry.record.tags().known(name).map(|it| it.replace('?', "0"));
        let date = tag("UTCDate").or_else(|| tag("Date")).filter(|date| !date.starts_with("0000"));
        (date, tag("UTCTime").or_else(|| tag("Time")), self.number)
    }
}

/// The sides that the user played in a game, as far as its tags tell: the one that bears the `learner`'s
/// name, or else any that a nameless person played.
pub fn users_sides(tags: &Tags, learner: Option<String>) -> Vec<Side> {
    let named = Choice { number: None, player: learner.as_deref() };
    let name = |side: Side| tags.known(&side.to_string());
    let is_here = |side| name(side) == Some(&Player::Human.to_string());
    let is_nameless = |&side: &Side| is_here(side) || Side::BOTH.map(name) == [None; 2];
    let guesses =
        [named.sides(tags, is_whole), Side::BOTH.into_iter().filter(is_nameless).collect()];
    guesses.into_iter().find(|sides| !sides.is_empty()).unwrap_or_default()
}

/// Keeps so many games, the latest by their dates and then by their numbers, in the order that they
/// were in. A file may run either way in time.
pub fn keep_latest(chosen: &mut Vec<Chosen>, most: usize) {
    let mut times: Vec<_> = chosen.iter().map(Chosen::when).collect();
    times.sort_unstable();
    let earliest = times.swap_remove(times.len().saturating_sub(most));
    chosen.retain(|game| game.when() >= earliest);
}

/// Says whose games were taken, if the name `asked` fits several people. "Zoë Müller" and
/// "Muller, Zoe" are one.
pub fn namesakes(asked: &str, chosen: &[Chosen]) -> Option<String> {
    let mut people = IndexMap::<BTreeSet<String>, (&str, usize)>::new();
    for game in chosen {
        let tags = game.entry.record.tags();
        for name in game.sides().iter().filter_map(|side| tags.known(&side.to_string())) {
            let person = folded(name).split_whitespace().map(Into::into).collect();
            people.entry(person).or_insert((name, 0)).1 += 1;
        }
    }
    people.sort_by_key(|_, &(_, games)| Reverse(games));
    let told = |&(name, games): &(&str, usize)| {
        format!("{} ({})", words::excerpt(name), words::count(games, "game"))
    };
    let mut named: Vec<String> = people.values().take(MOST_NAMESAKES).map(told).collect();
    if people.len() > named.len() {
        named.push(words::count(people.len() - named.len(), "other"));
    }
    (people.len() > 1).then(|| {
        format!(
            "\"{}\" fits {} names, whose games are taken together: {}. For one player, give more of the name.",
            words::excerpt(asked),
            people.len(),
            words::list(&named, "and")
        )
    })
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
