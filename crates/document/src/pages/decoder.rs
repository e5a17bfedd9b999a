//! Pages are decoded in child processes, so that no file can end the program or take its memory.
//!
//! A child is asked one [`Question`] at a time on its standard input. It watches its own time and
//! memory, which works alike on every system, and ends itself if either passes the limit.

use std::io::{self, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{self, Child, ChildStdout, Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use serde::{Serialize, de::DeserializeOwned};

use super::volume::{Answer, Opener, Question};

/// The most that one question may take: of seconds, and of memory besides the file's own size.
const MOST_SECONDS: usize = 30;
const MOST_MEMORY: usize = 1536 << 20;
/// The libraries keep much of what they have read, so a child that has grown by this is replaced.
const MOST_GROWTH: usize = 64 << 20;
const LOOKS_A_SECOND: usize = 100;
/// The exit statuses of a child that has passed a limit.
const OUT_OF_TIME: i32 = 71;
const OUT_OF_MEMORY: i32 = 72;

/// A program that calls [`decode_pages`] when it is given that argument.
#[derive(Clone, Debug)]
pub struct Decoder {
    /// Its file.
    pub program: PathBuf,
    /// Its one argument.
    pub argument: &'static str,
}

/// Answers the questions of another process about files of pages, until that has no more.
///
/// # Errors
/// Standard input or output fails.
pub fn decode_pages() -> io::Result<()> {
    static LOOKS_LEFT: AtomicUsize = AtomicUsize::new(usize::MAX);
    static ALLOWED: AtomicUsize = AtomicUsize::new(MOST_MEMORY);
    let memory = || memory_stats::memory_stats().map_or(0, |it| it.physical_mem);
    thread::spawn(move || {
        // Looks are counted, and not the clock, which goes on while a program is suspended.
        while LOOKS_LEFT.fetch_sub(1, Ordering::Relaxed) > 0 {
            if memory() > ALLOWED.load(Ordering::Relaxed) {
                process::exit(OUT_OF_MEMORY);
            }
            thread::sleep(Duration::from_secs(1) / LOOKS_A_SECOND as u32);
        }
        process::exit(OUT_OF_TIME);
    });
    let (mut opener, mut input, mut output) =
        (Opener::default(), io::stdin().lock(), io::stdout().lock());
    let mut at_first = None;
    while let Ok((path, question)) = receive::<(std::ffi::OsString, Question)>(&mut input) {
        let size = std::fs::metadata(&path).map_or(0, |it| it.len() as usize);
        ALLOWED.store(MOST_MEMORY.saturating_add(size), Ordering::Relaxed);
        LOOKS_LEFT.store(MOST_SECONDS * LOOKS_A_SECOND, Ordering::Relaxed);
        let answer = opener.answer(path.as_ref(), question);
        LOOKS_LEFT.store(usize::MAX, Ordering::Relaxed);
        let is_last =
            memory() > *at_first.get_or_insert(memory() + size.min(MOST_MEMORY) / 8) + MOST_GROWTH;
        send(&mut output, &(&answer, is_last))?;
        if let Answer::Picture { pixels, .. } = answer {
            output.write_all(&pixels).and_then(|()| output.flush())?;
        }
    }
    Ok(())
}

fn send(to: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    let bytes = postcard::to_stdvec(message).map_err(io::Error::other)?;
    to.write_all(&[&(bytes.len() as u64).to_le_bytes(), &bytes[..]].concat())?;
    to.flush()
}

fn receive<T: DeserializeOwned>(from: &mut impl Read) -> io::Result<T> {
    let (mut length, mut bytes) = ([0; 8], Vec::new());
    from.read_exact(&mut length)?;
    from.take(u64::from_le_bytes(length)).read_to_end(&mut bytes)?;
    postcard::from_bytes(&bytes).map_err(io::Error::other)
}

/// As many decoders as are wanted at once.
pub(super) struct Decoders {
    /// Without one, pages are decoded in this process, as only tests should have them.
    decoder: Option<Decoder>,
    idle: Mutex<Vec<Running>>,
    /// How many have ended without an answer.
    pub ended: AtomicUsize,
}

struct Running {
    child: Child,
    output: BufReader<ChildStdout>,
}

impl Decoders {
    pub fn new(decoder: Option<Decoder>) -> Decoders {
        Decoders { decoder, idle: Mutex::default(), ended: AtomicUsize::new(0) }
    }

    pub fn ask(&self, path: &Path, question: Question) -> Answer {
        let Some(decoder) = &self.decoder else { return Opener::default().answer(path, question) };
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let waiting = idle().pop();
        let mut running = match waiting.map_or_else(|| Running::start(decoder), Ok) {
            Ok(running) => running,
            Err(why) => return Answer::Fault(format!("its decoder cannot be started: {why}")),
        };
        match running.ask(path, question) {
            Ok((answer, is_last)) => {
                idle().extend((!is_last).then_some(running));
                answer
            }
            Err(_) => {
                self.ended.fetch_add(1, Ordering::Relaxed);
                Answer::Fault(running.cause_of_end())
            }
        }
    }

    /// Ends those that wait for a question.
    pub fn dismiss(&self) {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner).clear();
    }
}

impl Running {
    fn start(Decoder { program, argument }: &Decoder) -> io::Result<Running> {
        let mut command = Command::new(program);
        let mut child = command
            .arg(argument)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()?;
        let output = child.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?;
        Ok(Running { child, output: BufReader::new(output) })
    }

    fn ask(&mut self, path: &Path, question: Question) -> io::Result<(Answer, bool)> {
        send(
            self.child.stdin.as_mut().ok_or(io::ErrorKind::BrokenPipe)?,
            &(path.as_os_str(), question),
        )?;
        let (mut answer, is_last) = receive(&mut self.output)?;
        if let Answer::Picture { width, height, pixels } = &mut answer {
            *pixels = vec![0; *width as usize * *height as usize];
            self.output.read_exact(pixels)?;
        }
        Ok((answer, is_last))
    }

    fn cause_of_end(&mut self) -> String {
        match self.child.wait().ok().and_then(|status| status.code()) {
            Some(OUT_OF_TIME) => {
                format!("decoding it takes more than {MOST_SECONDS} seconds, the limit")
            }
            Some(OUT_OF_MEMORY) => {
                format!("decoding it takes more than {} MB, the limit", MOST_MEMORY >> 20)
            }
            _ => "it made its decoder fail".into(),
        }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
