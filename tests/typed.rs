//! Positions and moves as they are pasted on the command line.

mod common;

use common::User;
use serde_json::{Value, json};

/// What `show` says of the words as one argument, which must be what it says of them as many.
fn shown(position: &str, moves: &str) -> Value {
    let user = User::new();
    let whole = user.run(&["show", "--json", position, moves]).json();
    let words = ["show", "--json"].into_iter().chain(position.split(' ')).chain(moves.split(' '));
    assert_eq!(user.run(&words.collect::<Vec<_>>()).json(), whole, "{position} {moves}");
    whole
}

#[test]
fn moves_may_be_run_on_with_their_numbers() {
    const MATE_IN_TWO: &str = "4r2k/6pp/7N/3Q4/8/8/8/6K1 w - - 0 1";
    for (position, moves, ids) in [
        ("chess", "1. e4 e5 2. Nf3", "e2e4 e7e5 g1f3"),
        ("chess", "1.e4 1...e5 2.Nf3 2. ... Nc6 1/2-1/2", "e2e4 e7e5 g1f3 b8c6"),
        ("chess", "1 e4, d5; 2 exd5", "e2e4 d7d5 e4d5"),
        ("chess", "1. P-K4 1. P-K4 2. P-Q4", "e2e4 e7e5 d2d4"),
        ("chess", "d4 d5 c4", "d2d4 d7d5 c2c4"),
        ("chess", "1. P to K 4. P to K 4. 2. K Kt to B 3rd", "e2e4 e7e5 g1f3"),
        (MATE_IN_TWO, "1. Q-Kt8 ch RxQ 2. Kt-B7 mate", "d5g8 e8g8 h6f7"),
        ("4k3/8/8/8/3pP3/8/8/4K2R b K e3 0 23", "23... dxe3 24. O-O", "d4e3 e1g1"),
        ("4k3/8/8/8/8/8/4P3/4K3 w", "e3", "e2e3"),
        ("draughts", "1. 11-15 22-18 2.15x22 25x18 *", "11-15 22-18 15x22 25x18"),
        ("draughts", "1. 11.15 22 - 18", "11-15 22-18"),
    ] {
        let shown = shown(position, moves);
        let played = shown["played"].as_array().unwrap_or_else(|| panic!("{moves}: {shown}"));
        let played: Vec<_> = played.iter().map(|mv| mv["id"].as_str().unwrap()).collect();
        assert_eq!(played.join(" "), ids);
    }
}

#[test]
fn a_wrong_move_in_a_run_is_named_and_never_passed_over() {
    assert_eq!(shown("chess", "1. Kt-B3 P-K4")["error"]["candidates"], json!(["b1c3", "g1f3"]));
    for (position, moves, place) in [
        ("chess", "1. e4 e5 2. Ke3 Nc6", "at 2. Ke3: False move"),
        ("chess", "1. Nf3 Nc6 2. Nf3 e5", "at 2. Nf3:"),
        ("chess", "1. e4 2. e5", "a move is missing before this number: it is Black's turn"),
        ("chess", "1... e4", "it is White's turn"),
        ("chess", "1. e4 horse", "at 1... horse: Cannot read"),
        ("chess", "1. Pawn to King's fifth", "at 1. Pawn to King's fifth: False move"),
        ("chess", "1.", "Cannot read \"1.\""),
        ("chess", "horse f3", "Cannot read \"horse f3\""),
        ("chess", "1. e4 1-0 e5", "Cannot read \"1-0\""),
        ("draughts", "1. 11-15 22", "at 1... 22:"),
    ] {
        assert_eq!(User::new().run(&["show", position, moves]).says(&[place]).code, 1);
    }
}

#[test]
fn a_search_takes_them_too() {
    let user = User::new();
    user.run_with(&["games", "import", "-"], "1. e4 e5 *\n\n1. d4 d5 *\n");
    let fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1 1. e4";
    for command in ["games list --position", "explore"] {
        let line = format!("{command} {fen}");
        user.run(&line.split(' ').collect::<Vec<_>>()).says(&["1 game"]);
    }
}
