//! A closed pipe, a full disk, Ctrl-C and control characters: each is met quietly, and loses nothing.

mod common;

use std::io;

use common::{Run, User};

const GAME: &str = "[White \"Ann\"]\n[Black \"Bob\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n";
const TWO_PLAYERS: [&str; 4] = ["play", "chess", "--vs", "human"];

/// A user with `game.pgn`, which is also game 1 of the library.
fn with_a_game(game: &str) -> User {
    let user = User::new();
    user.write("game.pgn", game);
    user.run(&["games", "import", "game.pgn"]).says(&["Imported 1 game"]);
    user
}

fn closed_pipe() -> io::PipeWriter {
    io::pipe().unwrap().1
}

fn unheard(user: &User, args: &[&str]) -> Run {
    user.command(args).stdout(closed_pipe()).output().unwrap().into()
}

#[test]
fn every_command_ends_quietly_when_nobody_reads() {
    let user = with_a_game(GAME);
    for args in [
        &["analyse", "chess", "--level", "1"][..],
        &["config"],
        &["convert", "game.pgn"],
        &["explain", "chess"],
        &["games", "export"],
        &["games", "list"],
        &["learn", "chess"],
        &["perft", "chess", "1"],
        &["play"],
        &["read", "game.pgn"],
        &["review", "game.pgn", "--nodes", "99"],
        &["serve", "--no-open", "--port", "0"],
        &["show", "chess", "--json"],
        &["solve", "chess", "--mate", "1"],
        &["tables", "build", "2"],
        &["terms"],
    ] {
        let run = unheard(&user, args);
        assert_eq!((run.code, run.err.as_str()), (0, ""), "{args:?}");
    }
}

#[test]
fn an_import_is_finished_though_nobody_reads_its_report() {
    let user = with_a_game(GAME);
    user.write("other.pgn", "1. d4 *");
    assert_eq!(unheard(&user, &["games", "import", "game.pgn", "other.pgn"]).code, 0);
    user.run(&["games", "export"]).says(&["1. d4"]);
    assert_eq!(unheard(&user, &["games", "import", "game.pgn", "missing.pgn"]).code, 1);
}

#[test]
fn nothing_that_a_terminal_would_obey_reaches_it() {
    let name = "Ann\u{1b}[2J\u{9b}2J\u{7f}";
    let fen = "[FEN \"7k/8/6K1/8/8/8/8/R7 w - - 0 1\"]";
    let game = format!("[Event \"{name}\"]\n[White \"{name}\"]\n{fen}\n\n1. Ra2 {{{name}}} *\n");
    // So much plain text goes with them that the file is not taken for a binary one.
    let user = with_a_game(&game.replace("1. ", &format!("{{{}}} 1. ", "Well. ".repeat(200))));
    let typed = format!("{name}\ntouch {name}\ndraw {name}\n");
    for args in [
        &["games", "import", "game.pgn", name, "--collection", name][..],
        &["games", "list"],
        &["games", "list", "--json"],
        &["games", "export"],
        &["review", "game.pgn", "--nodes", "99", "--player", name],
        &["review", "game.pgn", "--nodes", "99", "--to", "pgn"],
        &["review", "game.pgn", "--nodes", "99", "--to", "json"],
        &["solve", "--file", "game.pgn", "--time", "60"],
        &["solve", "--file", "game.pgn", "--time", "60", "--json"],
        &["config", "level", name],
        &["terms", name],
        &["learn", "chess"],
        &TWO_PLAYERS,
    ] {
        // Without this the program would strip escapes from a pipe, and so hide them from the test.
        let mut command = user.command(args);
        command.env("CLICOLOR_FORCE", "1").env_remove("NO_COLOR");
        let run = Run::of(command, typed.clone());
        let said = run.out + &run.err;
        assert!(args == ["learn", "chess"] || said.contains("Ann"), "{args:?}: {said}");
        assert!(!said.contains("\u{1b}[2J") && !said.contains(['\u{9b}', '\u{7f}']), "{said:?}");
    }
    let listed = user.run(&["games", "list", "--json"]).json();
    assert!(listed["games"][0]["white"].as_str().unwrap().contains('\u{9b}'));
}

#[cfg(unix)]
mod on_unix {
    use std::fs;
    use std::io::Write;
    use std::os::unix::process::ExitStatusExt;
    use std::process::{Command, Stdio};
    use std::thread;
    use std::time::Duration;

    use super::*;

    /// Runs the program so that no file can be written to, as on a disk that is quite full.
    fn without_room(user: &User, args: &[&str], input: &str) -> Run {
        let mut shell = Command::new("sh");
        shell.args(["-c", r#"ulimit -f 0; exec "$0" "$@""#, env!("CARGO_BIN_EXE_fireside")]);
        shell.args(args).current_dir(user.home()).env("FIRESIDE_HOME", user.home());
        shell.env_remove("CLICOLOR_FORCE");
        Run::of(shell, input)
    }

    fn drafts(user: &User) -> usize {
        let names = fs::read_dir(user.home()).unwrap().map(|file| file.unwrap().file_name());
        names.filter(|name| name.to_string_lossy().starts_with(".fireside-")).count()
    }

    #[test]
    fn a_limit_on_the_size_of_files_is_met_like_a_full_disk() {
        let user = with_a_game(GAME);
        user.write("old.txt", "old");
        user.write("other.pgn", "1. d4 *");
        for (args, complaint) in [
            (&["convert", "game.pgn", "-o", "old.txt"][..], "cannot write old.txt"),
            (&["read", "game.pgn", "--to", "json", "-o", "old.txt"], "cannot write old.txt"),
            (&["games", "export", "-o", "old.txt"], "cannot write old.txt"),
            (&["games", "import", "other.pgn"], "free space"),
            (&["games", "delete", "1"], "free space"),
            (&["config", "level", "9"], "free space"),
            (&["tables", "build", "2"], "cannot write"),
        ] {
            assert_eq!(without_room(&user, args, "").says(&[complaint]).code, 1, "{args:?}");
        }
        assert_eq!((user.read("old.txt").as_str(), drafts(&user)), ("old", 0));
        assert_eq!(user.run(&["games", "list", "--json"]).json()["total"], 1);
        assert_eq!(user.run(&["config", "level"]).out, "3\n");
    }

    #[test]
    fn on_a_full_disk_what_was_kept_can_still_be_used() {
        let user = User::new();
        user.run_with(&TWO_PLAYERS, "f3\ne5\ng4\n");
        user.run_with(&["learn", "draughts"], "29\n");

        let review = without_room(&user, &["review", "--nodes", "3000"], "");
        assert_eq!(review.says(&["allows mate in 1", "was not kept"]).code, 0);
        let lesson = without_room(&user, &["learn", "draughts"], "2\n3\n1 5\n");
        assert!(!lesson.says(&["Right."]).out.contains("single corner"), "{lesson:?}");
        assert_eq!(lesson.err.matches("progress is not being kept").count(), 1);
    }

    #[test]
    fn an_older_library_that_there_is_no_room_to_upgrade_is_still_read() {
        let (user, first) = (User::new(), include_bytes!("fixtures/library-1.sqlite"));
        user.write("library.sqlite", first);
        assert_eq!(without_room(&user, &["games", "list", "--json"], "").json()["total"], 5);
        assert_eq!(std::fs::read(user.home().join("library.sqlite")).unwrap(), first);
    }

    #[test]
    fn a_game_that_can_be_saved_nowhere_is_printed() {
        let user = User::new();
        user.run_with(&[&TWO_PLAYERS[..], &["--save", "mine.pgn"]].concat(), "e4\n");
        let before = user.read("mine.pgn");
        let run = without_room(&user, &["play", "--resume", "--save", "mine.pgn"], "e5\nNf3\n");
        run.says(&["not being saved", "cannot write mine.pgn", "1. e4 e5 2. Nf3 *"]);
        assert!(run.code == 1 && !run.out.contains("Saved as"), "{run:?}");
        assert_eq!(user.read("mine.pgn"), before);
    }

    #[test]
    fn ctrl_c_leaves_the_old_file_and_no_draft() {
        const SIGINT: i32 = 2;
        let user = with_a_game(GAME);
        let mut command = user.command(&["convert", "-", "-o", "game.pgn"]);
        let mut child = command.stdin(Stdio::piped()).spawn().unwrap();
        // The input stays open, so the draft is never finished.
        let mut input = child.stdin.take().unwrap();
        input.write_all(b"1. d4 *\n").unwrap();
        while drafts(&user) == 0 {
            assert_eq!(child.try_wait().unwrap(), None);
            thread::sleep(Duration::from_millis(5));
        }
        let kill = format!("kill -INT {}", child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        assert_eq!(child.wait().unwrap().signal(), Some(SIGINT));
        assert_eq!((user.read("game.pgn").as_str(), drafts(&user)), (GAME, 0));
    }
}
