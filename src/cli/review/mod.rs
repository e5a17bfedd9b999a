//! `fireside review`.

mod choice;
mod graph;
mod text;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::Write;
use std::num::{NonZeroU64, NonZeroUsize};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context as _, Result, bail};
use clap::builder::NonEmptyStringValueParser;
use fireside_engine::Engine;
use fireside_game::{Game, GameKind, Notation};
use fireside_record::Record;
use fireside_tutor::{Coach, Coached, Grade, Kind, Note, Review};
use serde_json::{Value, json};

use self::choice::{Choice, Chosen};
use super::kit::input::Input;
use super::kit::{Context, excerpt, output, progress, tables};
use crate::json;
use crate::library::{GameId, Library};
use crate::reviews::review_once;

const HASH_MEGABYTES: usize = 32;
/// A game of draughts that ends with more pieces than this is too far from the tables to wait for.
const WITHIN_SIGHT_OF_TABLES: u32 = 8;

/// Go through a game, and say what each mistake was and why
#[derive(clap::Args)]
pub struct Args {
    /// A PGN or PDN file, or - for standard input [default: the last game played]
    file: Option<PathBuf>,
    /// Review this game of the file, counting from 1; with no file, this game of the library
    #[arg(long, value_name = "N")]
    number: Option<NonZeroUsize>,
    /// Review this player's moves in all their games, and name their commonest mistakes
    #[arg(long, value_name = "NAME", value_parser = NonEmptyStringValueParser::new())]
    player: Option<String>,
    /// What to write
    #[arg(long, value_enum, default_value_t = Format::Text)]
    to: Format,
    /// How many positions to search for a first look at each move
    #[arg(long, value_name = "N", default_value_t = fireside_tutor::USUAL_NODES)]
    nodes: NonZeroU64,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    /// A graph, and the reasons in words
    Text,
    /// The record with the notes in it: PGN for chess, and PDN for draughts
    Pgn,
    /// The same
    Pdn,
    /// For programs
    Json,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let (library, trouble) = Library::or_temporary(Library::open_even_if_full());
        if let Some(why) = trouble {
            output::warning(format_args!("reviews will not be kept: {why}"));
        }
        let (name, chosen) = self.choose(&library)?;
        let mut reviewer = Reviewer::new(&self, library, context.notation);
        let mut status = ExitCode::SUCCESS;
        for (game, place) in chosen.iter().zip(1..) {
            excerpt::report_entry(&name, &game.entry);
            if game.entry.fault.is_some() {
                status = ExitCode::FAILURE;
            }
            let doing = match chosen.len() {
                1 => "Reviewing".into(),
                all => format!("Reviewing {place} of {all}"),
            };
            for_game!(game.entry.record.kind(), R => {
                let record = game.entry.record.as_record::<R>().expect("a record of its own kind");
                reviewer.review(game, record, doing)?
            });
        }
        reviewer.finish()?;
        Ok(status)
    }

    /// What to call the source of the games, and those that are wanted from it.
    fn choose(&self, library: &Library) -> Result<(String, Vec<Chosen>)> {
        let (number, player) = (self.number.map(usize::from), self.player.as_deref());
        if let Some(path) = &self.file {
            if path.to_str().is_some_and(|name| name.parse::<GameId>().is_ok()) && !path.exists() {
                bail!(
                    "there is no file {0}; for the library's game, give --number {0}",
                    path.display()
                );
            }
            let input = Input::open(path)?;
            let name = input.name.clone();
            let chosen = Choice { number, player }.among(&name, input)?;
            return Ok((name, chosen));
        }
        if let (None, Some(player)) = (number, player) {
            return Ok(("the library".into(), choice::of_player(library, player)?));
        }
        let stored = match number {
            Some(number) => library.game(GameId::try_from(number)?)?,
            None => library.latest_played()?.context(
                "no game has been played yet: play one, name a PGN or PDN file, or give the \
                 --number of a game in `fireside games list`",
            )?,
        };
        let name = format!("game {}", stored.saved.id);
        let mut chosen = Choice { number: None, player }.among(&name, stored.text.as_bytes())?;
        chosen.iter_mut().for_each(|game| game.number = number.unwrap_or(game.number));
        Ok((name, chosen))
    }
}

/// Writes out each game as soon as it is reviewed, and keeps count for the end.
struct Reviewer<'a> {
    args: &'a Args,
    library: Library,
    notation: Notation,
    games: usize,
    faults: Vec<(Grade, Kind)>,
    json: Vec<Value>,
}

impl<'a> Reviewer<'a> {
    fn new(args: &'a Args, library: Library, notation: Notation) -> Self {
        Reviewer { args, library, notation, games: 0, faults: Vec::new(), json: Vec::new() }
    }

    fn review<R: Coached>(
        &mut self,
        chosen: &Chosen,
        record: &Record<R>,
        doing: String,
    ) -> Result<()> {
        let game = record.tree.game_to(record.tree.end());
        if game.history().is_empty() {
            output::warning(format!("game {} has no moves to review", chosen.number));
            return Ok(());
        }
        let review = self.search(&game, doing)?;
        let mut notes = review.notes(self.notation);
        notes.retain(|note| chosen.side.is_none_or(|side| side == note.side));
        self.write(chosen, record, &review, &notes)?;
        self.games += 1;
        let faults = notes.iter().filter(|note| note.grade != Grade::Good);
        self.faults.extend(faults.map(|note| (note.grade, note.kind)));
        Ok(())
    }

    fn search<R: Coached>(&self, game: &Game<R>, doing: String) -> Result<Review<R>> {
        let coach = Coach::new(Engine::new().with_hash(HASH_MEGABYTES));
        let coach = coach.with_nodes(self.args.nodes.get());
        let mut coach = match (R::KIND, game.position().men().len() as u32) {
            (GameKind::Chess, _) => coach,
            (_, ..=WITHIN_SIGHT_OF_TABLES) => {
                coach.with_tables(tables::ensure_or_do_without(tables::USUAL_PIECES))
            }
            _ => coach.with_tables(tables::open()),
        };
        let bar = progress::bar(doing, Some(game.history().len() as u64));
        let on_progress = |done, _| bar.set_position(done as u64);
        let on_failure = |why| output::warning(format!("this review was not kept: {why:#}"));
        review_once(&self.library, &mut coach, game, on_progress, on_failure)
            .context("the review was stopped")
    }

    fn write<R: Coached>(
        &mut self,
        chosen: &Chosen,
        record: &Record<R>,
        review: &Review<R>,
        notes: &[Note<R>],
    ) -> Result<()> {
        match self.args.to {
            Format::Text => {
                let first = R::KIND.first_to_move();
                let sides = chosen.side.map_or(vec![first, !first], |side| vec![side]);
                let gap = if self.games > 0 { "\n" } else { "" };
                let is_numbered = self.args.number.is_some() || self.args.player.is_some();
                let title = is_numbered.then(|| format!("{gap}Game {}: ", chosen.number));
                text::game(&title.unwrap_or_default(), record, review, notes, &sides)?;
            }
            Format::Pgn | Format::Pdn => {
                let mut record = record.clone();
                fireside_tutor::annotate(&mut record.tree, notes);
                if record.tags.known("Annotator").is_none() {
                    record.tags.set("Annotator", "Fireside");
                }
                write!(std::io::stdout().lock(), "{record}")?;
            }
            Format::Json => {
                let mut game = json::records::record(record, chosen.entry.line);
                game["number"] = chosen.number.into();
                game["review"] = json::coach::review(review, notes);
                self.json.push(game);
            }
        }
        Ok(())
    }

    /// The kinds of fault that have a name, the commonest first.
    fn habits(&self) -> Vec<(Kind, usize)> {
        let mut counts = BTreeMap::new();
        let named = self.faults.iter().filter(|&&(_, kind)| kind != Kind::Unexplained);
        named.for_each(|&(_, kind)| *counts.entry(kind).or_insert(0) += 1);
        let mut habits = Vec::from_iter(counts);
        habits.sort_by_key(|&(_, count)| Reverse(count));
        habits
    }

    fn finish(self) -> Result<()> {
        let habits = self.habits();
        match (self.args.to, &self.args.player) {
            (Format::Json, _) => {
                let habit =
                    |&(kind, count): &(Kind, usize)| json!({ "kind": kind.id(), "count": count });
                let habits: Value = habits.iter().map(habit).collect();
                output::json(&json!({ "games": self.json, "habits": habits }))?;
            }
            (Format::Text, Some(player)) => {
                let grades: Vec<Grade> = self.faults.iter().map(|&(grade, _)| grade).collect();
                text::summary(player, self.games, &grades, &habits)?;
            }
            _ => {}
        }
        Ok(())
    }
}
