//! Another program, spoken to a line at a time, and never waited for without end.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

/// In bytes: the longest line, and the most in answer to one command besides what each second may add.
const LONGEST_LINE: usize = 64 << 10;
const MOST_OUTPUT: usize = 8 << 20;
const MORE_A_SECOND: usize = 1 << 20;
/// So many lines are held before the program is made to wait.
const BACKLOG: usize = 64;
/// How long it is given to obey `quit`.
const LAST_WORDS: Duration = Duration::from_millis(100);

/// What went wrong with a program, in words to follow its name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each has its words")]
pub enum Failure {
    #[error("cannot be started: {0}")]
    Unstartable(String),
    #[error("ended without saying {0}")]
    Ended(&'static str),
    #[error("hung without saying {0}")]
    Hung(&'static str),
    #[error("poured out text without saying {0}")]
    Flooded(&'static str),
    #[error("gave the move \"{0}\", which is illegal or was not on offer")]
    IllegalMove(String),
    #[error("has no option \"{0}\"")]
    NoOption(String),
    #[error("does not take \"{value}\" for {name}, but {wanted}")]
    BadValue { name: String, value: String, wanted: String },
    #[error("does not play {0}")]
    Unplayed(&'static str),
}

/// It is killed when it is dropped; on Unix, so is any program that it has started.
pub(super) struct Process {
    child: Child,
    lines: Receiver<Vec<u8>>,
    /// When the last command was sent, and how many bytes have come since.
    asked: Instant,
    heard: usize,
}

impl Process {
    pub fn start(mut command: Command) -> Result<Process, Failure> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        tie_to_this_thread(&mut command);
        let ((started, child), (sender, lines)) = (mpsc::channel(), mpsc::sync_channel(BACKLOG));
        thread::spawn(move || {
            let mut child = command.spawn();
            let output = child.as_mut().ok().and_then(|child| child.stdout.take());
            let _ = started.send(child);
            let (mut output, mut line) = (BufReader::new(output?), Vec::new());
            while output.by_ref().take(LONGEST_LINE as u64).read_until(b'\n', &mut line).ok()? > 0 {
                sender.send(std::mem::take(&mut line)).ok()?;
            }
            Some(())
        });
        let child = child.recv().map_err(io::Error::other).flatten();
        let child = child.map_err(|why| Failure::Unstartable(why.to_string()))?;
        Ok(Process { child, lines, asked: Instant::now(), heard: 0 })
    }

    /// A program that no longer listens is found out when its answer is awaited.
    pub fn send(&mut self, text: &str) {
        (self.asked, self.heard) = (Instant::now(), 0);
        let _ =
            self.child.stdin.as_mut().map(|input| input.write_all(format!("{text}\n").as_bytes()));
    }

    /// Its next line, unless there is none `until` then. `awaited` is what it must say in the end.
    pub fn hear(
        &mut self,
        until: Instant,
        awaited: &'static str,
    ) -> Result<Option<String>, Failure> {
        let Some(wait) = until.checked_duration_since(Instant::now()) else { return Ok(None) };
        let line = match self.lines.recv_timeout(wait) {
            Ok(line) => line,
            Err(RecvTimeoutError::Timeout) => return Ok(None),
            Err(RecvTimeoutError::Disconnected) => return Err(Failure::Ended(awaited)),
        };
        self.heard += line.len();
        let allowed = MOST_OUTPUT + MORE_A_SECOND * self.asked.elapsed().as_secs() as usize;
        if line.len() == LONGEST_LINE || self.heard > allowed {
            return Err(Failure::Flooded(awaited));
        }
        Ok(Some(String::from_utf8_lossy(&line).trim().into()))
    }

    /// Sends `text`, and gives the lines that come before the one `awaited`.
    pub fn ask(
        &mut self,
        text: &str,
        awaited: &'static str,
        wait: Duration,
    ) -> Result<Vec<String>, Failure> {
        self.send(text);
        let mut said = Vec::new();
        loop {
            match self.hear(self.asked + wait, awaited)?.ok_or(Failure::Hung(awaited))? {
                line if line == awaited => return Ok(said),
                line => said.push(line),
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.send("quit");
        while let Ok(Some(_)) = self.hear(self.asked + LAST_WORDS, "quit") {}
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// On Unix, gives the program a group of its own, by which it and its children are killed. On Linux it
/// also dies with the thread that starts it, and so with Fireside, however that ends. Elsewhere its
/// input then closes.
fn tie_to_this_thread(_command: &mut Command) {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(_command, 0);
    #[cfg(target_os = "linux")]
    {
        use rustix::process::{Signal, set_parent_process_death_signal};
        let tie = || Ok(set_parent_process_death_signal(Some(Signal::KILL))?);
        // SAFETY: it is one system call, which takes no lock and allocates nothing.
        unsafe { std::os::unix::process::CommandExt::pre_exec(_command, tie) };
    }
}
