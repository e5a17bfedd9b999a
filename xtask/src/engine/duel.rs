//! `cargo xtask match`: two players over paired openings.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use fireside_engine::Searchable;
use fireside_game::GameKind;
use serde::Serialize;

use super::allowance::Allowance;
use super::openings;
use super::player::Player;
use super::referee::{self, Played, Terms};
use super::tally::{DECISIVE_RATIO, Tally};
use crate::arguments::{game_kind, seconds};
use crate::journal::Journal;

/// Play a match, and give the first player's lead in Elo
///
/// A player is a level of this build (10 is full strength), a rating, `greedy`, or the command that starts a
/// UCI program, with any options after commas: `stockfish,UCI_LimitStrength=true,UCI_Elo=1500`.
/// A level takes one option, `network=FILE` or `network=none`.
#[derive(clap::Args)]
pub struct Args {
    /// The player whose score is given
    first: String,
    /// Its adversary
    second: String,
    /// chess or draughts
    #[arg(long, default_value = "chess", value_parser = game_kind)]
    game: GameKind,
    /// How many games; each opening is played from both sides
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Seconds for the game and seconds added by each move, such as 5+0.05
    #[arg(long, group = "allowance", value_name = "TIME+INCREMENT", value_parser = clock)]
    clock: Option<Allowance>,
    /// Seconds for each move
    #[arg(long, group = "allowance", value_name = "SECONDS", value_parser = seconds)]
    time: Option<Duration>,
    /// Nodes for each move
    #[arg(long, group = "allowance", value_name = "N")]
    nodes: Option<u64>,
    /// A FEN or EPD on each line [default: the ballots, or at chess four random plies]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Stop once the lead is shown to be nearer the one or the other of these, in Elo
    #[arg(long, num_args = 2, value_names = ["LOW", "HIGH"], allow_negative_numbers = true)]
    sprt: Vec<f64>,
    /// End a game when both players' scores agree that it is won, or drawn
    #[arg(long)]
    adjudicate: bool,
    /// Save each game here, and resume from the games already there
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Sets the order of the openings and the levels' choices
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

/// All that must be the same for two runs to be one match.
#[derive(Serialize)]
struct Conditions<'a> {
    players: [&'a str; 2],
    game: &'static str,
    /// None if each level keeps to its own budget.
    allowance: Option<SavedAllowance>,
    openings: Option<String>,
    adjudicate: bool,
    seed: u64,
}

/// Times are in seconds.
#[derive(Serialize)]
#[serde(untagged)]
enum SavedAllowance {
    Nodes { nodes: u64 },
    Time { time: f64 },
    Clock { clock: f64, increment: f64 },
}

fn clock(text: &str) -> Result<Allowance, &'static str> {
    let (time, increment) = text.split_once('+').unwrap_or((text, "0"));
    Ok(Allowance::Clock { remaining: [seconds(time)?; 2], increment: seconds(increment)? })
}

impl Args {
    pub fn run(self) -> Result<()> {
        ensure!(
            self.sprt.is_sorted_by(|low, high| low < high),
            "--sprt takes the lower lead first"
        );
        match self.game {
            GameKind::Chess => self.play::<fireside_chess::Position>(),
            GameKind::Draughts => self.play::<fireside_draughts::Position>(),
        }
    }

    fn play<R: Searchable>(&self) -> Result<()> {
        let allowance =
            self.clock.or(self.time.map(Allowance::Time)).or(self.nodes.map(Allowance::Nodes));
        let allowance = allowance.unwrap_or(Allowance::Own);
        let terms = Terms { allowance, adjudicate: self.adjudicate, seed: self.seed };
        let openings = openings::deck::<R>(self.openings.as_deref(), self.seed)?;
        let mut players = [Player::named(&self.first)?, Player::named(&self.second)?];
        let has_program = players.iter().any(|player| matches!(player, Player::Program(_)));
        ensure!(!has_program || allowance != Allowance::Own, "give --clock, --time or --nodes");

        let (mut journal, mut games) = match &self.save {
            Some(path) => Journal::<Played>::open(path, &self.conditions(allowance))
                .map(|(journal, games)| (Some(journal), games))
                .with_context(|| format!("cannot use {}", path.display()))?,
            None => (None, Vec::new()),
        };
        ensure!(games.iter().all(|game| game.halves <= 2), "a saved game has no such result");
        let mut tally = Tally(games.iter().map(|game| game.halves).collect());
        while games.len() < self.games as usize && self.verdict(&tally).is_none() {
            let game = referee::play(&mut players, &openings, games.len(), terms)?;
            journal.as_mut().map_or(Ok(()), |journal| journal.add(&game))?;
            tally.0.push(game.halves);
            let result = ["lost", "drawn", "won"][usize::from(game.halves)];
            eprintln!("Game {} {result} ({}): {tally}", tally.0.len(), game.reason);
            games.push(game);
        }

        println!("{} against {}: {tally}", self.first, self.second);
        let [own, adverse] =
            [0, 2].map(|h| games.iter().filter(|g| g.forfeit && g.halves == h).count());
        println!("Forfeits: {own} by the first player, {adverse} by the second");
        if let [low, high] = self.sprt[..] {
            let ratio = tally.likelihood_ratio(low, high);
            let verdict = self.verdict(&tally).unwrap_or("undecided");
            println!("SPRT [{low}, {high}]: {verdict}, LLR {ratio:.2} of ±{DECISIVE_RATIO:.2}");
        }
        Ok(())
    }

    fn conditions(&self, allowance: Allowance) -> Conditions<'_> {
        let allowance = match allowance {
            Allowance::Own => None,
            Allowance::Nodes(nodes) => Some(SavedAllowance::Nodes { nodes }),
            Allowance::Time(time) => Some(SavedAllowance::Time { time: time.as_secs_f64() }),
            Allowance::Clock { remaining, increment } => Some(SavedAllowance::Clock {
                clock: remaining[0].as_secs_f64(),
                increment: increment.as_secs_f64(),
            }),
        };
        Conditions {
            players: [&self.first, &self.second],
            game: self.game.id(),
            allowance,
            openings: self.openings.as_ref().map(|path| path.display().to_string()),
            adjudicate: self.adjudicate,
            seed: self.seed,
        }
    }

    /// The result of the sequential test, if there is one and it has ended.
    fn verdict(&self, tally: &Tally) -> Option<&'static str> {
        let [low, high] = self.sprt[..] else { return None };
        let ratio = tally.likelihood_ratio(low, high);
        (ratio.abs() >= DECISIVE_RATIO).then_some(if ratio > 0.0 { "passed" } else { "failed" })
    }
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;

    #[test]
    fn the_conditions_are_written_as_saved_matches_have_them() {
        #[derive(Parser)]
        struct Command {
            #[command(flatten)]
            args: Args,
        }

        let args = Command::parse_from(["match", "3", "greedy"]).args;
        for (allowance, written) in [
            (Allowance::Own, "null"),
            (Allowance::Nodes(500), r#"{"nodes":500}"#),
            (Allowance::Time(Duration::from_secs(1)), r#"{"time":1.0}"#),
            (clock("5+0.05").unwrap(), r#"{"clock":5.0,"increment":0.05}"#),
        ] {
            let head = r#"{"players":["3","greedy"],"game":"chess","allowance":"#;
            let tail = r#","openings":null,"adjudicate":false,"seed":0}"#;
            let conditions = serde_json::to_string(&args.conditions(allowance)).unwrap();
            assert_eq!(conditions, [head, written, tail].concat());
        }
    }
}
