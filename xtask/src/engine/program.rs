//! Another program as a player, through UCI and under a watchdog.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use fireside_engine::Score;
use fireside_game::{Game, Rules, words};

use super::allowance::{Allowance, HASH_MEGABYTES, Reply};

/// How long past its time a program is waited for before it is given up as hung.
const PATIENCE: Duration = Duration::from_secs(10);
/// With a limit of nodes, the watchdog allows for a program as slow as this.
const LEAST_NODES_A_SECOND: u64 = 10_000;

pub struct Program {
    /// The command line, then any options, each as `,NAME=VALUE`.
    description: String,
    child: Child,
    lines: Receiver<String>,
    /// Whether it has failed, and must be started afresh for the next game.
    broken: bool,
}

impl Program {
    /// Starts the program with one thread, no book and no pondering.
    pub fn start(description: &str) -> Result<Program> {
        let mut parts = description.split(',');
        let mut command = parts.next().unwrap_or_default().split_whitespace();
        let mut child = Command::new(command.next().context("a player needs a name")?)
            .args(command)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot start {description}"))?;
        let output = BufReader::new(child.stdout.take().expect("it is piped"));
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            let mut lines = output.split(b'\n').map_while(Result::ok);
            lines.try_for_each(|line| sender.send(String::from_utf8_lossy(&line).trim().into()))
        });
        let mut program = Program { description: description.into(), child, lines, broken: false };
        program.configure(parts).with_context(|| format!("cannot set up {description}"))?;
        Ok(program)
    }

    fn configure<'a>(&mut self, options: impl Iterator<Item = &'a str>) -> Result<()> {
        let greeting = self.ask("uci", "uciok", PATIENCE)?;
        let offers = |name: &str| {
            greeting.iter().any(|line| line.starts_with(&format!("option name {name} type")))
        };
        let hash = HASH_MEGABYTES.to_string();
        let fair = [("Threads", "1"), ("OwnBook", "false"), ("Ponder", "false"), ("Hash", &hash)];
        let mut settings: Vec<_> = fair.into_iter().filter(|(name, _)| offers(name)).collect();
        for option in options {
            let setting = option.split_once('=').filter(|(name, _)| offers(name));
            settings.push(setting.with_context(|| format!("it has no option {option}"))?);
        }
        for (name, value) in settings {
            self.send(&format!("setoption name {name} value {value}"))?;
        }
        Ok(())
    }

    pub fn new_game(&mut self) -> Result<()> {
        if self.broken {
            *self = Program::start(&self.description)?;
        }
        self.ask("ucinewgame\nisready", "readyok", PATIENCE).map(drop)
    }

    pub fn reply<R: Rules>(&mut self, game: &Game<R>, allowance: Allowance) -> Result<Reply<R>> {
        let position = game.position();
        let (terms, time) = match allowance {
            Allowance::Own => bail!("has no limit to search by"),
            Allowance::Nodes(nodes) => {
                (format!("nodes {nodes}"), Duration::from_secs(nodes / LEAST_NODES_A_SECOND))
            }
            Allowance::Time(time) => (format!("movetime {}", time.as_millis()), time),
            Allowance::Clock { remaining, increment } => {
                let [white, black, more] =
                    [remaining[0], remaining[1], increment].map(|t| t.as_millis());
                let terms = format!("wtime {white} btime {black} winc {more} binc {more}");
                (terms, remaining[position.turn().index()])
            }
        };
        let mut request = format!("position fen {} moves", game.start().position().fen());
        for (moment, mv) in game.history() {
            request += &format!(" {}", moment.position().move_id(*mv));
        }
        let said = self.ask(&format!("{request}\ngo {terms}"), "bestmove", time + PATIENCE)?;
        let id = said.last().and_then(|line| line.split_whitespace().nth(1)).unwrap_or_default();
        let mv = position.legal_moves().into_iter().find(|&mv| position.move_id(mv) == id);
        let mv = mv.with_context(|| format!("gave the illegal move {}", words::excerpt(id)))?;
        Ok((mv, said.iter().rev().find_map(|line| score_in(line))))
    }

    fn send(&mut self, text: &str) -> Result<()> {
        let input = self.child.stdin.as_mut().expect("it is piped");
        input.write_all(format!("{text}\n").as_bytes()).context("stopped listening")
    }

    /// Sends `text`, and gives what the program says up to the line that begins with `awaited`.
    fn ask(&mut self, text: &str, awaited: &str, wait: Duration) -> Result<Vec<String>> {
        self.broken = true;
        self.send(text)?;
        let deadline = Instant::now() + wait;
        let mut said = Vec::new();
        while said.last().is_none_or(|line: &String| !line.starts_with(awaited)) {
            let left = deadline.checked_duration_since(Instant::now());
            match left.map_or(Err(RecvTimeoutError::Timeout), |left| self.lines.recv_timeout(left))
            {
                Ok(line) => said.push(line),
                Err(RecvTimeoutError::Timeout) => bail!("hung without saying {awaited}"),
                Err(RecvTimeoutError::Disconnected) => bail!("ended without saying {awaited}"),
            }
        }
        self.broken = false;
        Ok(said)
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

/// The score in an `info` line.
fn score_in(line: &str) -> Option<Score> {
    let mut words = line.split_whitespace().skip_while(|&word| word != "score").skip(1);
    let (unit, number) = (words.next()?, words.next()?.parse::<i16>().ok()?);
    let plies = 2 * u32::from(number.unsigned_abs());
    Some(match unit {
        "mate" if number > 0 => Score::win_in(plies - 1),
        "mate" => Score::loss_in(plies),
        _ => Score::from_centipawns(number.into()),
    })
}
