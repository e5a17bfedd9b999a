//! `play`, `show` and `perft`, as a user runs them.

mod common;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};

use common::User;
use fireside_game::{Game, Notation, Outcome, Rules};

const TWO_PLAYERS: [&str; 4] = ["play", "chess", "--vs", "human"];

fn two_players(options: &[&str], input: &str) -> common::Run {
    let run = User::new().run_with(&[&TWO_PLAYERS, options].concat(), input);
    assert_eq!(run.code, 0, "{run:?}");
    run
}

#[test]
fn a_game_goes_on_past_refusals_to_its_result() {
    let run = two_players(&[], "P-KB3\r\n\nnonsense\nP-K4\nQ-K3\nP-Kt4\nP-KKt4\nQ-R5\n");
    run.says(&["Type a move such as P-K4", "Cannot read", "False move", "P-QKt4 or P-KKt4"]);
    run.says(&["Q-R5 mate (Qh4#) Check!", "Checkmate: Black wins. 0-1"]);
    assert!(!run.out.contains('\x1b'));
}

#[test]
fn a_beginner_can_understand_a_hint_and_look_up_its_words() {
    let run = two_players(&[], "e4\ne5\nNf3\nQg5\nhint\nterms en prise\nterms frok\n");
    run.says(&["config notation algebraic", "en prise: your opponent has left", "`terms WORD`"]);
    run.says(&["En prise. Said of a man", "did you mean fork"]);
    assert!(!two_players(&["--notation", "algebraic"], "").out.contains("config notation"));
}

#[test]
fn algebraic_notation_switches_everything() {
    let run = two_players(&["--notation", "algebraic"], "e4\nKt-B3\nmoves\n");
    run.says(&["White plays 1. e4\n", "could be Nc6 or Nf6", "a   b   c"]);
    assert!(!run.out.contains("P-K"));
}

#[test]
fn the_commands_work() {
    let run = two_players(&[], "help\ne4\nundo\nundo\nd4\nfen\nflip\ndraw\ndecline\nresign\n");
    run.says(&["jadoube", "no move of yours", "3P4/8/PPP1PPPP", "KR KKt", "Black offers a draw"]);
    run.says(&["declined", "Black resigns: White wins. 1-0"]);
    two_players(&[], "draw e4\naccept\n").says(&["Drawn by agreement. 1/2-1/2"]);
    two_players(&[], "Nf3\nNf6\nNg1\nNg8\nNf3\nNf6\nNg1\ndraw Ng8\n")
        .says(&["Drawn by repetition"]);
}

#[test]
fn a_move_that_begins_like_a_command_is_a_move() {
    two_players(&[], "N KB3\n").says(&["White plays 1. Kt-KB3"]);
}

#[test]
fn moves_lists_only_what_a_touch_allows() {
    two_players(&["--laws", "touch-move"], "touch KKt1\nmoves\n").says(&["\nKt-KB3, Kt-KR3\n"]);
}

#[test]
fn blindfold_hides_the_board_and_counts_peeks() {
    assert!(!two_players(&["--blindfold"], "e4\nboard\n").out.contains("QKt"));
    two_players(&["--blindfold"], "peek\ne4\npeek\n").says(&["QKt", "That makes 2 peeks"]);
}

#[test]
fn touch_move_is_enforced_at_the_prompt() {
    let run =
        two_players(&["--laws", "classic"], "j’adoube\ntouch QKt1\ne4\ne5\nR-QR3\nd4\nKe2\nundo\n");
    run.says(&["adjusted", "you must move your king", "2. K-K2", "must stand"]);
}

#[test]
fn the_coach_explains_a_blunder_and_offers_it_back() {
    let run = two_players(&["--coach"], "e4\ne5\nQh5\nNc6\nQxe5\nyes\nfen\nQxf7\nKxf7\n");
    run.says(&["Opening:", "Take it back?", "Taken back to move 3.", "4p2Q/4P3", "3... KxQ"]);
}

#[test]
fn a_hint_comes_in_three_steps() {
    let ask =
        |hints| User::new().run_with(&["play", "7k/8/6K1/8/8/8/8/R7 w"], "hint\n".repeat(hints));
    assert!(!ask(1).says(&["You can mate in 1"]).out.contains("rook"));
    assert!(!ask(2).says(&["your rook on QR1"]).out.contains("Play R-R8"));
    ask(4).says(&["Play R-R8 mate"]);
}

/// Plays the first legal move at each turn, until the game is over or a draw can be claimed.
fn play_to_the_end<R: Rules>(seed: &str) -> (Game<R>, String) {
    let user = User::new();
    let args = ["play", R::KIND.id(), "--seed", seed, "--notation", "algebraic"];
    let mut child = spawn(&user, &args);
    let mut input = child.stdin.take().unwrap();
    let mut game = Game::new(R::start());
    let mut transcript = String::new();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    while game.outcome().is_none() {
        if game.now().opens_move() && !game.claims().is_empty() {
            writeln!(input, "draw").unwrap();
            break;
        }
        if game.now().opens_move() {
            let mv = game.position().legal_moves()[0];
            writeln!(input, "{}", game.position().move_id(mv)).unwrap();
        }
        let announced = lines.find(|line| line.contains(" plays ")).unwrap();
        game.play(game.read(announced.split(' ').nth(3).unwrap(), Notation::Algebraic).unwrap());
    }
    transcript.extend(lines);
    assert!(child.wait().unwrap().success());
    (game, transcript)
}

fn spawn(user: &User, args: &[&str]) -> Child {
    user.command(args).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap()
}

fn a_whole_game_is_repeatable<R: Rules>() {
    let (game, ending) = play_to_the_end::<R>("1");
    assert!(ending.contains(game.outcome().unwrap_or(Outcome::Draw).score(R::KIND)), "{ending}");
    assert_eq!(play_to_the_end::<R>("1").0, game);
}

#[test]
fn the_engine_plays_whole_games_and_repeats_them_for_a_seed() {
    a_whole_game_is_repeatable::<fireside_chess::Position>();
    a_whole_game_is_repeatable::<fireside_draughts::Position>();
}

#[test]
fn a_killed_game_is_resumed_up_to_the_last_move_shown() {
    let moves = ["e4", "c5", "Nf3", "d6", "d4", "cxd4", "Nxd4", "Nf6", "Nc3", "a6"];
    for shown in [1, 4, 7] {
        let user = User::new();
        let mut child = spawn(&user, &TWO_PLAYERS);
        // More moves are waiting, so the kill falls in the middle of playing or saving them.
        writeln!(child.stdin.as_ref().unwrap(), "{}", moves.join("\n")).unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        let mut announced = lines.filter(|line| line.contains(" plays "));
        announced.nth(shown - 1).unwrap();
        child.kill().unwrap();
        let shown = shown + announced.count();
        child.wait().unwrap();

        let resumed = user.run_with(&["play", "--resume"], "score\n");
        assert_eq!((resumed.code, resumed.err.as_str()), (0, ""));
        for mv in &moves[..shown] {
            resumed.says(&[&format!("({mv})")]);
        }
    }
}

#[test]
fn two_programs_on_one_game_lose_nothing() {
    let user = User::new();
    user.run_with(&TWO_PLAYERS, "e4\n");
    let mut slower = spawn(&user, &["play", "--resume"]);
    let mut lines = BufReader::new(slower.stdout.take().unwrap()).lines().map(Result::unwrap);
    lines.find(|line| line.starts_with("Type a move")).unwrap();
    user.run_with(&["play", "--resume"], "c5\n");
    writeln!(slower.stdin.take().unwrap(), "e6").unwrap();
    assert!(lines.any(|line| line.starts_with("Saved as game 2")));
    assert!(slower.wait().unwrap().success());
    user.run(&["games", "export"]).says(&["1. e4 c5", "1. e4 e6"]);
}

#[test]
fn the_record_of_a_game_at_odds_replays_elsewhere() {
    let user = User::new();
    let options = ["--odds", "pawn-and-two-moves", "--save", "odds.pgn"];
    user.run_with(&[&TWO_PLAYERS[..], &options].concat(), "e4\nd4\ne6\n")
        .says(&["White makes two moves"]);
    let game = &user.run(&["convert", "odds.pgn", "--to", "json"]).json()["games"][0];
    assert_eq!(game["fen"], "rnbqkbnr/ppppp1pp/8/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 1");
    assert_eq!(game["moves"], serde_json::json!(["d2d4", "e7e6"]));
}

#[test]
fn the_first_of_two_moves_is_listed_and_taken_back() {
    let run = two_players(
        &["--odds", "pawn-and-two-moves"],
        "e4\nd4\ne6\nscore\nundo\nundo\nundo\nfen\n",
    );
    run.says(&["  1. P-K4 (e4)\n  1. P-Q4 (d4)  P-K3 (e6)\n", "ppppp1pp/8/8/8/8/PPPPPPPP"]);
}

#[test]
fn saving_over_other_games_keeps_them() {
    let user = User::new();
    let held = |name| fs::read_to_string(user.home().join(name)).ok();
    let play = |moves| user.run_with(&[&TWO_PLAYERS[..], &["--save", "my.pgn"]].concat(), moves);
    fs::write(user.home().join("my.pgn"), "1. a3 1-0").unwrap();
    play("");
    assert_eq!((held("my.pgn").unwrap().as_str(), held("my.pgn.1.bak")), ("1. a3 1-0", None));

    play("e4\n").says(&["now in my.pgn.1.bak"]);
    user.run_with(&["play", "--resume", "--save", "my.pgn"], "e5\n");
    assert_eq!(held("my.pgn.2.bak"), None, "the same game needs no copy");
    play("d4\n");
    assert_eq!(held("my.pgn.1.bak").unwrap(), "1. a3 1-0");
    assert!(held("my.pgn.2.bak").unwrap().contains("1. e4 e5 *"));
    assert!(held("my.pgn").unwrap().contains("1. d4 *"));
}

#[test]
fn play_goes_on_when_the_data_folder_cannot_be_written() {
    let user = User::new();
    fs::write(user.home().join("file"), "").unwrap();
    let mut command = user.command(&["play", "--ballot", "--side", "black"]);
    let run = command.env("FIRESIDE_HOME", "file/home").stdin(Stdio::null()).output().unwrap();
    assert!(run.status.success());
    assert!(String::from_utf8_lossy(&run.stderr).contains("cannot be written"));
    assert!(String::from_utf8_lossy(&run.stdout).contains("White plays 2..."));
}

#[test]
fn what_cannot_be_played_is_refused_at_once() {
    let user = User::new();
    assert_eq!(user.run(&["play", "--resume"]).says(&["no unfinished game"]).code, 1);
    assert_eq!(user.run(&["play", "8/8/8 w"]).says(&["8 ranks"]).code, 1);
    assert_eq!(user.run(&["play", "--save", "no/such/folder.pgn"]).says(&["cannot write"]).code, 1);
    assert_eq!(user.run(&["play", "chess", "--ballot"]).says(&["only for draughts"]).code, 2);
    assert_eq!(user.run(&["play", "--resume", "--level", "5"]).code, 2);
}

#[test]
fn show_gives_the_state_or_the_refusal() {
    let user = User::new();
    let shown = user.run(&["show", "draughts", "11-15", "22-18", "--json"]).json();
    assert_eq!(shown["legal"], serde_json::json!([{ "id": "15x22", "pdn": "15x22" }]));
    assert_eq!((&shown["status"], &shown["result"]), (&"playing".into(), &"*".into()));

    let refused = user.run(&["show", "chess", "Kt-B3", "--json"]);
    assert_eq!((refused.code, &refused.json()["error"]["kind"]), (1, &"ambiguous".into()));
    let in_words = user.run(&["show", "chess", "e4", "\x1b[2J"]);
    assert!(in_words.err.starts_with("error: at 1... \u{fffd}[2J: Cannot read"), "{in_words:?}");
}

#[test]
fn perft_ends_with_the_count_alone() {
    let last_line = |args: &[&str]| User::new().run(args).out.lines().last().unwrap().to_owned();
    assert_eq!(last_line(&["perft", "chess", "3", "--threads", "2"]), "8902");
    assert_eq!(last_line(&["perft", "draughts", "0"]), "1");
}

#[test]
fn checkers_is_draughts() {
    let user = User::new();
    assert_eq!(user.run(&["show", "Checkers", "--json"]).json()["game"], "draughts");
    assert_eq!(user.run(&["learn", "checkers"]).out, User::new().run(&["learn", "draughts"]).out);
}
