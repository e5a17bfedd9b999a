//! Running the real program against a data folder of its own.
#![allow(dead_code, reason = "each test file uses its own share of these helpers")]

pub mod press;
pub mod server;

use std::path::Path;
use std::process::Output;
use std::{env, fs};

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

/// A user with an empty data folder, which is also the working folder.
pub struct User(TempDir);

/// What one run of the program did.
#[derive(Debug)]
pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl User {
    pub fn new() -> User {
        User(TempDir::new().unwrap())
    }

    pub fn home(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        let path = self.home().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.home().join(name)).unwrap()
    }

    /// The program, or the other build that `FIRESIDE` names, ready to be spawned.
    pub fn command(&self, args: &[&str]) -> std::process::Command {
        let program = env::var_os("FIRESIDE").unwrap_or(env!("CARGO_BIN_EXE_fireside").into());
        let mut command = std::process::Command::new(program);
        command.args(args).current_dir(self.home()).env("FIRESIDE_HOME", self.home());
        command.env_remove("CLICOLOR_FORCE");
        command
    }

    pub fn run(&self, args: &[&str]) -> Run {
        self.run_with(args, "")
    }

    /// Runs the program with `input` as its standard input.
    pub fn run_with(&self, args: &[&str], input: impl Into<Vec<u8>>) -> Run {
        Run::of(self.command(args), input)
    }
}

impl From<Output> for Run {
    fn from(run: Output) -> Run {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        let code = run.status.code().unwrap_or_else(|| panic!("ended by {}", run.status));
        Run { code, out: text(run.stdout), err: text(run.stderr) }
    }
}

impl Run {
    pub fn of(command: std::process::Command, input: impl Into<Vec<u8>>) -> Run {
        Command::from_std(command).write_stdin(input).output().unwrap().into()
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("not JSON: {self:?}"))
    }

    /// Asserts that the output, or else the complaints, hold each of `phrases`.
    #[track_caller]
    pub fn says(&self, phrases: &[&str]) -> &Run {
        for phrase in phrases {
            let said = self.out.contains(phrase) || self.err.contains(phrase);
            assert!(said, "no {phrase:?} in:\n{}\n{}", self.out, self.err);
        }
        self
    }
}
