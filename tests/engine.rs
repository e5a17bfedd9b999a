//! `analyse`, `bench` and `fireside-uci`.

mod common;

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use common::User;
use serde_json::json;

const MATE_IN_TWO: &str = "4r2k/6pp/7N/3Q4/8/8/8/6K1 w - - 0 1";

#[test]
fn analyse_gives_a_mate_in_the_chosen_notation() {
    let user = User::new();
    let analyse =
        |more: &[&str]| user.run(&[&["analyse", MATE_IN_TWO, "--time", "60"], more].concat());
    analyse(&[]).says(&["Best for White: Q-Kt8 ch", "#2 (White mates in 2 moves)"]);
    analyse(&["--notation", "algebraic", "--threads", "2"]).says(&["1. Qg8+ Rxg8 2. Nf7#"]);
    let found = analyse(&["Qg8", "--json"]).json();
    assert_eq!((&found["best"], &found["score"]), (&json!("e8g8"), &json!({ "plies": -2 })));
    assert_eq!(found["line"], json!(["e8g8", "h6f7"]));
}

#[test]
fn analyse_gives_as_many_lines_as_are_asked_for() {
    let (user, args) = (User::new(), ["analyse", MATE_IN_TWO, "--lines", "3", "--json"]);
    assert_eq!(user.run(&args[..4]).says(&["Line: 1. Q-Kt8 ch"]).out.matches("Or (").count(), 2);
    let lines = &user.run(&args).json()["lines"];
    assert_eq!(lines.as_array().unwrap().len(), 3);
    assert_eq!(lines[0]["score"], json!({ "plies": 3 }));
}

#[test]
fn analyse_has_no_move_in_a_finished_game() {
    let user = User::new();
    user.run(&["analyse", "chess", "f3", "e5", "g4", "Qh4"]).says(&["Checkmate: Black wins"]);
    let dead = user.run(&["analyse", "4k3/8/8/8/8/8/8/4KB2 w - - 0 1", "--json"]).json();
    assert_eq!(
        dead,
        json!({ "best": null, "score": { "cp": 0 }, "depth": 0, "nodes": 0, "line": [] })
    );
}

#[test]
fn analyse_at_a_level_is_repeatable() {
    let user = User::new();
    let analyse = |level| user.run(&["analyse", "draughts", "11-15", "--level", level, "--json"]);
    assert!(analyse("4").json()["score"]["cp"].is_i64());
    assert_eq!(analyse("4").out, analyse("4").out);
    assert_eq!(analyse("11").says(&["from 1 to 10"]).code, 2);
}

#[test]
fn bench_ends_with_the_same_count_each_time() {
    let user = User::new();
    let count = || user.run(&["bench", "--depth", "6"]).out.lines().last().unwrap().parse::<u64>();
    assert_eq!(count().unwrap(), count().unwrap());
}

/// The other end of a conversation with `fireside-uci`.
struct Interface {
    engine: Child,
    answers: Lines<BufReader<ChildStdout>>,
}

impl Interface {
    fn new() -> Interface {
        let mut command = Command::new(env!("CARGO_BIN_EXE_fireside-uci"));
        let mut engine = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Interface { answers: BufReader::new(engine.stdout.take().unwrap()).lines(), engine }
    }

    fn send(&mut self, commands: impl AsRef<[u8]>) -> &mut Interface {
        self.engine
            .stdin
            .as_mut()
            .unwrap()
            .write_all(&[commands.as_ref(), b"\n"].concat())
            .unwrap();
        self
    }

    /// All that is said, up to and including the next line that holds `phrase`.
    fn until(&mut self, phrase: &str) -> String {
        let mut said = String::new();
        while !said.contains(phrase) {
            let line = self.answers.next().unwrap_or_else(|| panic!("no {phrase} in {said}"));
            said += &(line.unwrap() + "\n");
        }
        said
    }

    fn best_move(&mut self) -> String {
        self.until("bestmove").lines().last().unwrap().split(' ').nth(1).unwrap().into()
    }
}

impl Drop for Interface {
    fn drop(&mut self) {
        self.engine.kill().and_then(|()| self.engine.wait()).unwrap();
    }
}

#[test]
fn uci_names_its_options_and_ignores_what_it_does_not_know() {
    let mut uci = Interface::new();
    let greeting = uci.send(b"\xff\xfe nonsense\n\nstop\nponderhit\njoho \t uci\r").until("uciok");
    assert!(greeting.starts_with("id name Fireside"), "{greeting}");
    for option in ["Hash", "Threads", "MultiPV", "Ponder", "UCI_Chess960", "UCI_LimitStrength"] {
        assert!(greeting.contains(&format!("option name {option} type")));
    }
    uci.send("setoption name Style value Risky\nsetoption name hash value -3\nsetoption");
    assert_eq!(uci.send("isready").until("readyok"), "readyok\n");
    uci.send("position fen 8/8 w\nposition startpos moves e2e5").until("info string False move");
}

#[test]
fn uci_takes_every_form_of_go() {
    let mut uci = Interface::new();
    uci.send(format!("setoption name Threads value 2\nposition fen {MATE_IN_TWO}"));
    for terms in
        ["depth 6", "nodes 50000", "mate 2", "movetime 60000", "wtime 9999999 btime 1 movestogo 2"]
    {
        let said = uci.send(format!("go {terms}")).until("bestmove");
        assert!(said.contains("score mate 2") && said.ends_with("d5g8 ponder e8g8\n"), "{said}");
    }
    assert_eq!(uci.send("go searchmoves g1h1 depth 2").best_move(), "g1h1");
    uci.send("position startpos");
    for terms in ["wtime 0 btime 0", "wtime -5 winc 10", "movetime 0", "nodes 0", "depth 0"] {
        assert_ne!(uci.send(format!("go {terms}")).best_move(), "0000");
    }
}

#[test]
fn uci_scores_are_the_movers_and_a_finished_game_has_no_move() {
    let mut uci = Interface::new();
    let mut after = |moves| {
        uci.send(format!("position fen {MATE_IN_TWO} moves {moves}\ngo depth 5")).until("bestmove")
    };
    assert!(after("d5g8").contains("score mate -1 "));
    assert_eq!(after("d5g8 e8g8 h6f7"), "info depth 0 score mate 0\nbestmove 0000\n");
}

#[test]
fn uci_holds_its_answer_until_stop_or_ponderhit() {
    let mut uci = Interface::new();
    for (go, release) in [("infinite", "stop"), ("ponder wtime 1", "ponderhit"), ("ponder", "stop")]
    {
        for position in ["startpos".into(), format!("fen {MATE_IN_TWO}")] {
            let thinking = uci.send(format!("position {position}\ngo {go}")).until("depth 9");
            let said = thinking + &uci.send("isready").until("readyok");
            assert!(!said.contains("bestmove"), "{said}");
            assert_ne!(uci.send(release).best_move(), "0000");
        }
    }
}

#[test]
fn uci_gives_several_lines_and_castles_as_the_interface_expects() {
    let mut uci = Interface::new();
    let said = uci.send("setoption name MultiPV value 3\ngo depth 4").until("bestmove");
    assert!(said.contains("depth 4 multipv 3") && !said.contains("multipv 4"), "{said}");
    let castle = "position fen 4k3/8/8/8/8/8/8/4K2R w K - 0 1\ngo depth 2 searchmoves";
    assert_eq!(uci.send(format!("{castle} e1g1")).best_move(), "e1g1");
    uci.send("setoption name UCI_Chess960 value true");
    assert_eq!(uci.send(format!("{castle} e1h1")).best_move(), "e1h1");
}

#[test]
fn uci_limits_its_strength() {
    let mut uci = Interface::new();
    uci.send("setoption name UCI_LimitStrength value true\nsetoption name UCI_Elo value 400");
    assert!(uci.send("go depth 30").until("bestmove").starts_with("info depth 1 "));
}

#[test]
fn uci_answers_every_go_before_it_ends() {
    for (script, ending) in [
        ("go depth 7\ngo depth 8\n", "depth 8"),
        ("go infinite\ngo\n", ""),
        ("go\ngo depth 99\nquit\n", ""),
    ] {
        let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_fireside-uci"));
        let said = String::from_utf8(command.write_stdin(script).unwrap().stdout).unwrap();
        assert!(said.matches("bestmove").count() == 2 && said.contains(ending), "{said}");
    }
}
