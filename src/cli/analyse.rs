//! `fireside analyse`.

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use fireside_engine::{Analysis, Engine, Level, Limits, Score, Searchable};
use fireside_game::{Game, GameKind, Notation, Outcome, Rules, Side, words};

use super::kit::output::{self, FAINT, STRONG};
use super::kit::{Context, arguments, progress, tables};
use crate::json;

const USUAL_TIME: Duration = Duration::from_secs(1);
/// The hash table is given about as many megabytes as one thread fills in a second, for each second.
const HASH_PER_SECOND: f64 = 16.0;
const MOST_HASH: f64 = 256.0;
/// The least lead in centipawns that each phrase describes.
const LEADS: [(i32, &str); 3] =
    [(250, "should win"), (90, "stands clearly better"), (35, "stands a little better")];

/// Give the engine's move, its score and the play that it expects
///
/// The score is for the side to move, in pawns or draughts men; #3 is a forced win in three moves.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    line: arguments::Line,
    /// How long to think [default: 1]
    #[arg(long, value_name = "SECONDS", value_parser = arguments::seconds)]
    time: Option<Duration>,
    /// Think as this level plays, from 1 to 10
    #[arg(long, value_name = "N")]
    level: Option<Level>,
    /// How many threads search at full strength
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: u16,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        for_game!(self.line.kind()?, R => self.analyse::<R>(context.notation))
    }

    fn analyse<R: Searchable>(&self, notation: Notation) -> Result<ExitCode> {
        let game = self.line.game::<R>(notation)?;
        let analysis = self.think(&game, notation);
        if self.json {
            output::json(&json::analysis::analysis(game.position(), &analysis))?;
        } else {
            describe(&game, &analysis, notation)?;
        }
        Ok(ExitCode::SUCCESS)
    }

    fn think<R: Searchable>(&self, game: &Game<R>, notation: Notation) -> Analysis<R> {
        if let Some(outcome) = game.outcome() {
            let score = if outcome == Outcome::Draw { Score::DRAW } else { Score::loss_in(0) };
            return Analysis { lines: Vec::new(), score, depth: 0, nodes: 0, time: Duration::ZERO };
        }
        let time = self.time.unwrap_or(USUAL_TIME);
        let hash = (HASH_PER_SECOND * time.as_secs_f64() * f64::from(self.threads)).min(MOST_HASH);
        let mut engine =
            Engine::new().with_hash(hash.ceil() as usize).with_threads(self.threads.into());
        if R::KIND == GameKind::Draughts && self.level.is_none_or(|level| level == Level::FULL) {
            engine = engine.with_tables(tables::ensure_or_do_without(tables::QUICK_PIECES));
        }
        let spinner = progress::bar("Thinking", None);
        match self.level {
            Some(level) => {
                engine.choose(game, level, 0, &Limits { time: self.time, ..Limits::default() })
            }
            None => engine.search(game, &Limits::time(time), |so_far| {
                let best = so_far.best().map(|mv| game.now().write(mv, notation));
                let (best, score, depth) = (best.unwrap_or_default(), so_far.score, so_far.depth);
                spinner.set_message(format!("Depth {depth}: {best} {score}"));
            }),
        }
    }
}

fn describe<R: Rules>(
    game: &Game<R>,
    analysis: &Analysis<R>,
    notation: Notation,
) -> io::Result<()> {
    let (mut out, turn) = (output::stdout(), game.position().turn());
    let Some(best) = analysis.best() else {
        return writeln!(out, "{}.", game.status().describe(turn));
    };
    let Analysis { score, depth, nodes, time, .. } = analysis;
    let line = game.now().write_line(analysis.line().iter().copied(), notation);
    writeln!(out, "Best for {turn}: {STRONG}{}{STRONG:#}", game.now().write(best, notation))?;
    writeln!(out, "Score: {score} ({})", in_words(*score, turn, R::KIND))?;
    writeln!(out, "{}", output::wrapped(&format!("Line: {line}")))?;
    writeln!(out, "{FAINT}Depth {depth}, {nodes} nodes in {:.2} s{FAINT:#}", time.as_secs_f64())
}

/// What a score means, when it is `turn`'s move.
fn in_words(score: Score, turn: Side, kind: GameKind) -> String {
    let leader = if score > Score::DRAW { turn } else { !turn };
    if let Some(moves) = score.moves() {
        let wins = if kind == GameKind::Chess { "mates" } else { "wins" };
        return format!(
            "{leader} {wins} in {}",
            words::count(moves.unsigned_abs() as usize, "move")
        );
    }
    let lead = score.max(-score);
    match LEADS.iter().find(|(least, _)| lead >= Score::from_centipawns(*least)) {
        Some((_, phrase)) => format!("{leader} {phrase}"),
        None => "the game is level".into(),
    }
}
