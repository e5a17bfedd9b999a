//! A disk that fills up and is emptied again, and what a power cut would leave on it.
#![cfg(all(target_os = "linux", target_env = "gnu", target_pointer_width = "64"))]

mod common;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use common::server::Server;
use common::{Run, User};
use serde_json::json;
use tempfile::TempDir;

const GAME: &str = "[White \"Ann\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n";

/// A user whose programs run over `common/disk.c`.
struct Disk {
    user: User,
    controls: TempDir,
}

impl Disk {
    fn new() -> Disk {
        let disk = Disk { user: User::new(), controls: TempDir::new().unwrap() };
        let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/common/disk.c");
        let mut compiler = Command::new("cc");
        compiler.args(["-shared", "-fPIC", source, "-o"]).arg(disk.controls.path().join("disk.so"));
        assert!(compiler.status().unwrap().success());
        disk.user.write("game.pgn", GAME);
        disk
    }

    fn command(&self, args: &[&str]) -> Command {
        let mut command = self.user.command(args);
        command
            .env("LD_PRELOAD", self.controls.path().join("disk.so"))
            .env("DISK", self.controls.path());
        command
    }

    fn run(&self, args: &[&str]) -> Run {
        Run::of(self.command(args), "")
    }

    fn serve(&self) -> Server {
        Server::run(self.command(&Server::ARGS))
    }

    fn set_full(&self, is_full: bool) {
        let flag = self.controls.path().join("full");
        if is_full { fs::write(flag, "") } else { fs::remove_file(flag) }.unwrap();
    }

    /// The names that a folder had when it was last synced.
    fn lasting_names(&self, folder: &Path) -> Vec<String> {
        let log = fs::read_to_string(self.controls.path().join("syncs")).unwrap_or_default();
        let own = format!("{}\t", folder.canonicalize().unwrap().display());
        let last = log.lines().rev().find_map(|line| line.strip_prefix(&own)).unwrap_or_default();
        last.split('\t').map(Into::into).collect()
    }
}

#[test]
fn a_commit_a_new_file_and_a_new_data_folder_outlast_a_power_cut() {
    let disk = Disk::new();
    let has = |folder: &Path, name: &str| disk.lasting_names(folder).iter().any(|it| it == name);
    let (outer, home) = (disk.user.home(), disk.user.home().join("data"));
    for level in ["4", "5"] {
        let mut config = disk.command(&["config", "level", level]);
        assert!(config.env("FIRESIDE_HOME", &home).status().unwrap().success());
        assert!(has(outer, "data") && has(&home, "library.sqlite"));
        assert!(!has(&home, "library.sqlite-journal"), "the journal would undo the commit");
    }
    disk.run(&["convert", "game.pgn", "-o", "new.pgn"]);
    assert!(has(outer, "new.pgn"));
}

#[test]
fn every_command_that_writes_says_that_the_disk_is_full_and_works_once_it_is_not() {
    let disk = Disk::new();
    disk.run(&["games", "import", "game.pgn"]);
    disk.user.write("other.pgn", "1. d4 *");
    for args in [
        &["convert", "game.pgn", "-o", "old.pgn"][..],
        &["read", "game.pgn", "-o", "old.pgn"],
        &["games", "export", "-o", "old.pgn"],
        &["show", "chess", "-o", "board.svg"],
        &["games", "import", "other.pgn"],
        &["games", "delete", "1"],
        &["config", "level", "9"],
        &["tables", "build", "2"],
    ] {
        disk.user.write("old.pgn", "old");
        let library = fs::read(disk.user.home().join("library.sqlite")).unwrap();
        disk.set_full(true);
        assert_eq!(disk.run(args).says(&["the disk is full"]).code, 1, "{args:?}");
        assert_eq!(disk.user.read("old.pgn"), "old");
        assert_eq!(fs::read(disk.user.home().join("library.sqlite")).unwrap(), library);
        disk.set_full(false);
        assert_eq!(disk.run(args).code, 0, "{args:?}");
    }
}

#[test]
fn a_first_game_begun_on_a_full_disk_is_saved_when_there_is_room() {
    let disk = Disk::new();
    disk.set_full(true);
    let mut command = disk.command(&["play", "chess", "--vs", "human"]);
    let mut game =
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    writeln!(game.stdin.as_ref().unwrap(), "e4").unwrap();
    let warning = BufReader::new(game.stderr.as_mut().unwrap()).lines().next().unwrap().unwrap();
    assert!(warning.contains("the disk is full"), "{warning}");
    disk.set_full(false);
    writeln!(game.stdin.take().unwrap(), "e5").unwrap();
    assert!(game.wait().unwrap().success());
    disk.run(&["games", "export"]).says(&["1. e4 e5"]);
}

#[test]
fn the_pages_started_on_a_full_disk_show_what_is_kept_and_go_on_when_there_is_room() {
    let disk = Disk::new();
    disk.user.run_with(&["play", "chess", "--vs", "human", "--clock", "60+0"], "e4\n");
    disk.set_full(true);
    let server = disk.serve();
    assert_eq!(server.json("GET /library/games")["total"], 1);
    assert_eq!(server.json("GET /books")["books"][0]["id"], 1);
    assert!(server.json("GET /books/1")["games"][0].is_object());

    let answered = server.post("/courses/draughts/board/2/solution", json!({}));
    assert!(answered["warnings"][0].as_str().unwrap().contains("the disk is full"), "{answered}");
    let changes = [
        ("POST /play/1", json!({ "do": "move", "text": "e5", "revision": 1 }).to_string()),
        ("POST /play", json!({ "position": "draughts" }).to_string()),
        ("POST /study/games", json!({ "record": "1. d4 *" }).to_string()),
        ("PUT /study/drafts/a", json!({ "record": "1. d4 *" }).to_string()),
        ("PATCH /preferences", json!({ "level": "9" }).to_string()),
        ("POST /library/import?collection=club", GAME.into()),
        ("POST /books?name=short.txt", "1. P-K4 P-K4".into()),
        ("POST /books/1/import", String::new()),
    ];
    for (route, body) in &changes {
        let (status, reply) = server.call(route, body);
        assert!(status == 507 && reply.contains("the disk is full"), "{route}: {status} {reply}");
    }
    let waiting = server.json("GET /play/1");
    assert_eq!((&waiting["turn"], &waiting["running"]), (&json!("black"), &json!(false)));
    assert_eq!(server.json("GET /play/1")["players"], waiting["players"], "its clock stands");

    disk.set_full(false);
    for (route, body) in &changes {
        assert_eq!(server.call(route, body).0, 200, "{route}");
    }
    assert_eq!(server.json("GET /play/1")["running"], true);
    drop(server);
    disk.run(&["games", "export", "1"]).says(&["e5"]);
}
