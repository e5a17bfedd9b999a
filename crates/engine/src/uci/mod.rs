//! Both ends of the Universal Chess Interface: [`serve`] is our engine, and a [`Program`] is another.
//!
//! One thread reads commands and another thinks, so `stop` and `isready` are heard during a
//! search. Draughts is spoken the same way, with its own FENs and move ids, which lets one build of
//! the engine play another.

mod client;
mod command;
mod info;
mod options;
mod process;
mod thinker;

use std::io::{self, BufRead, Read, Write};
use std::sync::mpsc::{self, Sender};
use std::thread::{self, Thread};

use fireside_game::{Game, GameKind, Refusal, Rules, words};
use fireside_tables::{Syzygy, Tables};

pub use self::client::{Program, Setup};
use self::command::{Command, Go};
use self::options::Options;
pub use self::process::Failure;
use self::thinker::{Job, Responder, Search};
use crate::{Searchable, Stop};

/// A longer line is passed over. The longest game that the laws allow takes a tenth of this.
const LONGEST_LINE: usize = 1 << 20;

/// Obeys the commands in `input` until `quit` or its end, where a search that has a limit is
/// allowed to finish. The search consults those of the `tables` that are on hand.
///
/// # Errors
/// `input` cannot be read.
pub fn serve(
    kind: GameKind,
    tables: Tables,
    input: impl BufRead,
    output: impl Write + Send + 'static,
) -> io::Result<()> {
    let responder = &Responder::new(output);
    match kind {
        GameKind::Chess => converse(tables, input, responder, |fen, chess960, warn| {
            let start = fireside_chess::mend_fen(fen, chess960, warn)?;
            Ok(if chess960 { start.into_chess960() } else { start })
        }),
        GameKind::Draughts => converse(tables, input, responder, |fen, _, _| {
            fireside_draughts::Position::from_fen(fen)
        }),
    }
}

/// Reads a FEN, as one of Chess960 or not, and tells of whatever it has to mend.
type FenReader<R> = fn(&str, bool, &mut dyn FnMut(String)) -> Result<R, Refusal>;

fn converse<R: Searchable>(
    tables: Tables,
    mut input: impl BufRead,
    responder: &Responder,
    read_fen: FenReader<R>,
) -> io::Result<()> {
    thread::scope(|scope| {
        let (jobs, queue) = mpsc::channel();
        let thinker = scope.spawn(|| thinker::work(queue, responder)).thread().clone();
        let (game, options) = (Some(Game::new(R::start())), Options::default());
        let mut reader = CommandReader {
            responder,
            jobs,
            thinker,
            searches: Vec::new(),
            game,
            options,
            tables,
            read_fen,
        };
        reader.send(Job::Consult(reader.tables.clone()));
        let mut line = Vec::new();
        while input.by_ref().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line)? > 0 {
            if line.len() > LONGEST_LINE && !line.ends_with(b"\n") {
                reader.inform(&format!("a line is longer than {LONGEST_LINE} bytes"));
                input.skip_until(b'\n')?;
                line.clear();
            }
            // Some systems end a line with a carriage return alone.
            for line in String::from_utf8_lossy(&line).split(['\r', '\n']) {
                match Command::parse(line) {
                    Some(Command::Quit) => {
                        reader.stop(|_| true);
                        return Ok(());
                    }
                    Some(command) => reader.obey(command),
                    None => {}
                }
            }
            line.clear();
        }
        Ok(())
    })
}

/// The reading side of the conversation.
struct CommandReader<'a, R: Searchable> {
    responder: &'a Responder,
    jobs: Sender<Job<R>>,
    thinker: Thread,
    /// The searches that may not have answered yet.
    searches: Vec<Pending>,
    /// Unless the last position was faulty.
    game: Option<Game<R>>,
    options: Options,
    tables: Tables,
    read_fen: FenReader<R>,
}

struct Pending {
    stop: Stop,
    has_limit: bool,
}

impl Pending {
    fn is_endless(&self) -> bool {
        !self.has_limit || self.stop.is_pondering()
    }
}

impl<R: Searchable> CommandReader<'_, R> {
    fn obey(&mut self, command: Command) {
        match command {
            Command::Uci => {
                self.responder.say(concat!("id name Fireside ", env!("CARGO_PKG_VERSION")));
                self.responder.say("id author the Fireside project");
                Options::declarations().for_each(|line| self.responder.say(line));
                self.responder.say("uciok");
            }
            Command::IsReady if self.responder.is_busy() => self.responder.say("readyok"),
            Command::IsReady => self.send(Job::GetReady(self.options)),
            Command::SetOption { name, .. } if name.eq_ignore_ascii_case(Options::CLEAR_HASH) => {
                self.send(Job::Forget);
            }
            Command::SetOption { name, value }
                if name.eq_ignore_ascii_case(Options::SYZYGY_PATH) =>
            {
                self.find_syzygy(&value);
            }
            Command::SetOption { name, value } => {
                if let Err(fault) = self.options.set(&name, &value) {
                    self.inform(&fault);
                }
            }
            Command::NewGame => self.send(Job::Forget),
            Command::Position { fen, moves } => {
                let game = self.set_up(fen.as_deref(), &moves);
                self.game = game.inspect_err(|refusal| self.inform(&refusal.to_string())).ok();
            }
            Command::Go(go) => self.go(&go),
            Command::Stop | Command::Quit => self.stop(|_| true),
            Command::PonderHit => {
                self.searches.iter().for_each(|search| search.stop.set_pondering(false));
                self.thinker.unpark();
            }
        }
    }

    fn find_syzygy(&self, folders: &str) {
        let syzygy = (!["", Options::EMPTY].contains(&folders)).then(|| Syzygy::open(folders));
        match &syzygy {
            Some(Ok(found)) => {
                self.inform(&format!("Syzygy files of up to {} men", found.most_men()))
            }
            Some(Err(why)) => self.inform(&why.to_string()),
            None => {}
        }
        self.send(Job::Consult(self.tables.clone().with_syzygy(syzygy.and_then(Result::ok))));
        self.send(Job::Forget);
    }

    fn set_up(&self, fen: Option<&str>, moves: &[&str]) -> Result<Game<R>, Refusal> {
        let fen = fen.map_or_else(|| R::start().fen(), Into::into);
        let start =
            (self.read_fen)(&fen, self.options.chess960, &mut |mended| self.inform(&mended))?;
        let mut game = Game::new(start);
        for id in moves {
            game.play(command::read_move(&game, id)?);
        }
        Ok(game)
    }

    fn go(&mut self, go: &Go) {
        // A search without end would keep this one waiting for ever.
        self.stop(Pending::is_endless);
        if !self.responder.is_busy() {
            self.searches.clear();
        }
        // A move for any other position would be worse than none.
        let Some(game) = self.game.clone() else { return self.send(Job::Pass) };
        let limits = go.limits(&game);
        limits.stop.set_pondering(go.ponder);
        self.searches.push(Pending { stop: limits.stop.clone(), has_limit: limits.is_bounded() });
        self.responder.begin_search();
        let options = self.options;
        self.send(Job::Search(Box::new(Search { game, limits, options, infinite: go.infinite })));
    }

    fn stop(&self, which: impl Fn(&Pending) -> bool) {
        self.searches.iter().filter(|search| which(search)).for_each(|search| search.stop.stop());
        self.thinker.unpark();
    }

    fn send(&self, job: Job<R>) {
        self.jobs.send(job).expect("the thinker outlives its queue");
    }

    fn inform(&self, news: &str) {
        self.responder.say(format_args!("info string {}", words::printable(news)));
    }
}

/// Once the input has gone, nobody is left to say `stop`.
impl<R: Searchable> Drop for CommandReader<'_, R> {
    fn drop(&mut self) {
        self.stop(Pending::is_endless);
    }
}
