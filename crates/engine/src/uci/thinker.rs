//! The thread that searches and answers.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::mpsc::Receiver;
use std::thread;

use fireside_game::{Game, Moment, Rules};
use fireside_tables::Tables;

use super::options::Options;
use crate::{Analysis, Engine, Level, Limits, Score, Searchable};

/// What both threads use: the output, and the number of searches still to answer.
pub struct Responder {
    output: Mutex<Box<dyn Write + Send>>,
    unanswered: AtomicUsize,
}

impl Responder {
    pub fn new(output: impl Write + Send + 'static) -> Self {
        Responder { output: Mutex::new(Box::new(output)), unanswered: AtomicUsize::new(0) }
    }

    /// If the interface has gone, the end of the input will soon say so.
    pub fn say(&self, line: impl Display) {
        let _ = self.try_to_say(line);
    }

    fn try_to_say(&self, line: impl Display) -> io::Result<()> {
        let mut output = self.output.lock().expect("no thread panics while it writes");
        output.write_all(format!("{line}\n").as_bytes())?;
        output.flush()
    }

    pub fn begin_search(&self) {
        self.unanswered.fetch_add(1, SeqCst);
    }

    pub fn is_busy(&self) -> bool {
        self.unanswered.load(SeqCst) > 0
    }
}

/// Work that needs the engine, and so waits its turn.
pub enum Job<R: Rules> {
    /// Take the memory that these options call for, and say `readyok`.
    GetReady(Options),
    Forget,
    /// Answer a `go` with no move.
    Pass,
    Consult(Tables),
    Search(Box<Search<R>>),
}

pub struct Search<R: Rules> {
    pub game: Game<R>,
    pub limits: Limits<R>,
    pub options: Options,
    /// Whether the answer must wait for `stop`.
    pub infinite: bool,
}

/// Does each job in turn.
pub fn work<R: Searchable>(queue: Receiver<Job<R>>, responder: &Responder) {
    let mut engine = Engine::new();
    for job in queue {
        match job {
            Job::GetReady(options) => {
                engine.prepare(options.hash, options.threads);
                responder.say("readyok");
            }
            Job::Pass => responder.say("bestmove 0000"),
            Job::Forget => engine.clear(),
            Job::Consult(tables) => engine = engine.with_tables(tables.into()),
            Job::Search(search) => search.answer(&mut engine, responder),
        }
    }
}

impl<R: Searchable> Search<R> {
    fn answer(self, engine: &mut Engine<R>, responder: &Responder) {
        let Search { game, limits, options, infinite } = self;
        let (position, limits) = (game.position(), Limits { lines: options.lines, ..limits });
        let inform = |analysis: &Analysis<R>| {
            if responder.try_to_say(info(position, analysis)).is_err() {
                limits.stop.stop();
            }
        };
        engine.prepare(options.hash, options.threads);
        let analysis = match options.level().filter(|&level| level < Level::FULL) {
            Some(level) => engine.choose(&game, level, fastrand::u64(..), &limits),
            None => engine.search(&game, &limits, inform),
        };
        while (infinite || limits.stop.is_pondering()) && !limits.stop.is_stopped() {
            thread::park();
        }
        inform(&analysis);
        responder.unanswered.fetch_sub(1, SeqCst);
        responder.say(match &ids(position, analysis.line())[..] {
            [] => "bestmove 0000".into(),
            [best] => format!("bestmove {best}"),
            [best, reply, ..] => format!("bestmove {best} ponder {reply}"),
        });
    }
}

/// An `info` line for each line of the analysis.
fn info<R: Rules>(position: &R, analysis: &Analysis<R>) -> String {
    if analysis.lines.is_empty() {
        return format!("info depth 0 score {}", score(analysis.score));
    }
    let Analysis { depth, nodes, time, .. } = analysis;
    let (speed, time) = (analysis.nodes_per_second(), time.as_millis());
    let lines = (1..).zip(&analysis.lines).map(|(rank, line)| {
        let (score, moves) = (score(line.score), ids(position, &line.moves).join(" "));
        let effort = format!("nodes {nodes} nps {speed} time {time}");
        format!("info depth {depth} multipv {rank} score {score} {effort} pv {moves}")
    });
    lines.collect::<Vec<_>>().join("\n")
}

fn score(score: Score) -> String {
    score.moves().map_or_else(|| format!("cp {}", score.0), |moves| format!("mate {moves}"))
}

fn ids<R: Rules>(start: &R, line: &[R::Move]) -> Vec<String> {
    let start = Moment::new(*start);
    let steps = start.along(line.iter().copied());
    steps.map(|(moment, mv)| moment.position().move_id(mv)).collect()
}
