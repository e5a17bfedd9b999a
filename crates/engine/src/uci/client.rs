//! Another engine, searching for us.

use std::any::Any;
use std::path::PathBuf;
use std::process::Command;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use fireside_game::{Game, Rules, Variant, words};
use serde::{Deserialize, Serialize};

use super::info::{self, Declared};
use super::process::{Failure, Process};
use crate::{Analysis, Limits, Line};

/// How long a program is given to greet us, to get ready, and to move once it is told to stop.
const TO_GREET: Duration = Duration::from_secs(10);
const TO_GET_READY: Duration = Duration::from_secs(60);
const TO_STOP: Duration = Duration::from_secs(3);
/// It is told to stop when it is so long past its time, or as slow as this with a limit of nodes.
const OVERTIME: Duration = Duration::from_secs(1);
const LEAST_NODES_A_SECOND: u64 = 20_000;
/// How often it is seen whether the search has been called off.
const TICK: Duration = Duration::from_millis(20);

/// How a program is started.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// Its file.
    pub program: PathBuf,
    /// What it is given on its command line.
    pub arguments: Vec<String>,
    /// The name and value of each UCI option that is set.
    pub options: Vec<(String, String)>,
}

/// An engine that speaks UCI. Each thread that searches has a process of its own, which is kept for
/// the next search unless it has failed. All are ended when this is dropped.
pub struct Program {
    setup: Setup,
    idle: Mutex<Vec<Running>>,
}

struct Running {
    process: Process,
    title: String,
    options: Vec<Declared>,
    /// What `MultiPV` and `UCI_Chess960` stand at.
    lines: usize,
    is_chess960: bool,
}

impl Program {
    /// Nothing is started until it is needed.
    pub fn new(setup: Setup) -> Program {
        Program { setup, idle: Mutex::default() }
    }

    /// How it is started.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Has it ready to search, and gives what it calls itself and the names of its options.
    ///
    /// # Errors
    /// Any fault of the program's.
    pub fn greet(&self) -> Result<(String, Vec<String>), Failure> {
        self.with(|running| {
            Ok((running.title.clone(), running.options.iter().map(|it| it.name.clone()).collect()))
        })
    }

    /// Has it forget its earlier searches.
    ///
    /// # Errors
    /// Any fault of the program's.
    pub fn new_game(&self) -> Result<(), Failure> {
        self.with(|running| {
            running.process.ask("ucinewgame\nisready", "readyok", TO_GET_READY).map(drop)
        })
    }

    /// As [`Engine::search`](crate::Engine::search), in a position that has a move. The `limits` must
    /// have a time, a clock or a number of nodes.
    ///
    /// # Errors
    /// Any fault of the program's.
    pub fn search<R: Rules>(
        &self,
        game: &Game<R>,
        limits: &Limits<R>,
        on_progress: impl FnMut(&Analysis<R>),
    ) -> Result<Analysis<R>, Failure> {
        if game.position().variant() != Variant::Standard {
            return Err(Failure::Unplayed("the losing game"));
        }
        self.with(|running| running.search(game, limits, on_progress))
    }

    fn with<T>(&self, work: impl FnOnce(&mut Running) -> Result<T, Failure>) -> Result<T, Failure> {
        let idle = self.idle().pop();
        let mut running = idle.map_or_else(|| Running::start(&self.setup), Ok)?;
        work(&mut running).inspect(|_| self.idle().push(running))
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Running>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Running {
    fn start(setup: &Setup) -> Result<Running, Failure> {
        let mut command = Command::new(&setup.program);
        command.args(&setup.arguments);
        let mut process = Process::start(command)?;
        let greeting = process.ask("uci", "uciok", TO_GREET)?;
        let title =
            greeting.iter().find_map(|line| line.strip_prefix("id name")).unwrap_or_default();
        let options = greeting.iter().filter_map(|line| Declared::parse(line)).collect();
        let mut running = Running {
            process,
            title: words::excerpt(title.trim()),
            options,
            lines: 1,
            is_chess960: false,
        };
        setup.options.iter().try_for_each(|(name, value)| running.set(name, value))?;
        running.process.ask("ucinewgame\nisready", "readyok", TO_GET_READY)?;
        Ok(running)
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), Failure> {
        let option = self.options.iter().find(|option| option.name.eq_ignore_ascii_case(name));
        let setting =
            option.ok_or_else(|| Failure::NoOption(words::excerpt(name)))?.setting(value)?;
        self.process.send(&setting);
        Ok(())
    }

    fn search<R: Rules>(
        &mut self,
        game: &Game<R>,
        limits: &Limits<R>,
        mut on_progress: impl FnMut(&Analysis<R>),
    ) -> Result<Analysis<R>, Failure> {
        let (position, legal) = (game.position(), game.position().legal_moves());
        self.prepare(position, limits.lines)?;
        let only: Vec<R::Move> =
            limits.only.iter().copied().filter(|mv| legal.contains(mv)).collect();
        let only = if only.len() < legal.len() { only } else { Vec::new() };
        self.process.send(&format!(
            "{}\n{}",
            position_command(game),
            go_command(position, limits, &only)
        ));

        let (mut analysis, mut deadline) =
            (Analysis::default(), Instant::now() + allowance(limits));
        let (lines, mut is_told) = (self.lines.min(legal.len()), false);
        let id = loop {
            if !is_told && (limits.stop.is_stopped() || Instant::now() > deadline) {
                self.process.send("stop");
                (deadline, is_told) = (Instant::now() + TO_STOP, true);
            } else if Instant::now() > deadline {
                return Err(Failure::Hung("bestmove"));
            }
            let line = self.process.hear(Instant::now() + TICK, "bestmove")?.unwrap_or_default();
            // Unknown words before a command are to be passed over.
            let mut words =
                line.split_whitespace().skip_while(|word| !["info", "bestmove"].contains(word));
            match words.next() {
                Some("bestmove") => break words.next().unwrap_or_default().to_owned(),
                Some(_) if info::update(&mut analysis, position, &line, lines) => {
                    on_progress(&analysis)
                }
                _ => {}
            }
        };
        let best =
            info::legal_move(position, &id).filter(|mv| only.is_empty() || only.contains(mv));
        let best = best.ok_or_else(|| Failure::IllegalMove(words::excerpt(&id)))?;
        // An engine that is held back plays another move than the one that it has shown.
        let shown = analysis.lines.iter().position(|line| line.moves[0] == best);
        let line = shown.map_or(Line { score: analysis.score, moves: vec![best] }, |at| {
            analysis.lines.remove(at)
        });
        analysis.lines.insert(0, line);
        analysis.lines.truncate(lines);
        Ok(analysis)
    }

    /// A program that cannot show several lines shows one.
    fn prepare<R: Rules>(&mut self, position: &R, lines: usize) -> Result<(), Failure> {
        if lines != self.lines && self.set("MultiPV", &lines.to_string()).is_ok() {
            self.lines = lines;
        }
        let chess = (position as &dyn Any).downcast_ref::<fireside_chess::Position>();
        let is_chess960 = chess.is_some_and(|position| position.is_chess960());
        if std::mem::replace(&mut self.is_chess960, is_chess960) != is_chess960 {
            self.set("UCI_Chess960", &is_chess960.to_string())
                .or(Err(Failure::Unplayed("Chess960")))?;
        }
        Ok(())
    }
}

/// Only the moves since the last capture or pass can bear on a repetition, and programs refuse a pass.
fn position_command<R: Rules>(game: &Game<R>) -> String {
    let past = game.history().iter().rev().take(game.position().idle_plies() as usize);
    let past: Vec<_> =
        past.take_while(|(then, mv)| then.position().null_move() != Some(*mv)).collect();
    let start = past.last().map_or(game.position(), |(then, _)| then.position());
    let moves = past.iter().rev().map(|(then, mv)| format!(" {}", then.position().move_id(*mv)));
    let moves =
        if past.is_empty() { String::new() } else { format!(" moves{}", String::from_iter(moves)) };
    format!("position fen {}{moves}", start.fen())
}

/// We know only the mover's clock, so both are said to stand so.
fn go_command<R: Rules>(position: &R, limits: &Limits<R>, only: &[R::Move]) -> String {
    let clock = limits.clock.map(|clock| {
        let [left, more] = [clock.remaining, clock.increment].map(|time| time.as_millis());
        format!("wtime {left} btime {left} winc {more} binc {more}")
    });
    // With both, some programs spend all of the move's time, whatever the clock says.
    let time = clock.or(limits.time.map(|time| format!("movetime {}", time.as_millis().max(1))));
    let ids: Vec<String> = only.iter().map(|&mv| position.move_id(mv)).collect();
    let only = (!ids.is_empty()).then(|| format!("searchmoves {}", ids.join(" ")));
    let terms = [time, limits.nodes.map(|nodes| format!("nodes {nodes}")), only];
    terms.into_iter().flatten().fold("go".into(), |go, term| format!("{go} {term}"))
}

/// After so long the program is told to stop.
fn allowance<R: Rules>(limits: &Limits<R>) -> Duration {
    let for_nodes = limits.nodes.map(|nodes| Duration::from_secs(nodes / LEAST_NODES_A_SECOND));
    let times = [limits.time, limits.clock.map(|clock| clock.remaining), for_nodes];
    times.into_iter().flatten().min().unwrap_or_default() + OVERTIME
}
