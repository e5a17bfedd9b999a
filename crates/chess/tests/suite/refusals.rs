use fireside_chess::Square;
use fireside_game::RefusalKind::{self, Ambiguous, FalseMove, IllegalMove, Unreadable};

use crate::{game, read};

#[track_caller]
fn refused(fen: &str, moves: &str, text: &str, kind: RefusalKind, law: &str) {
    let refusal = read(&game(fen, moves), text).unwrap_err();
    assert_eq!(refusal.kind(), kind, "{refusal}");
    assert!(refusal.to_string().contains(law), "{refusal}");
}

#[test]
fn nonsense_is_unreadable() {
    for text in ["", "hello", "P", "P-", "K9", "e9", "Kt to", "P-K4 P-K4", "x", "--"] {
        refused("", "", text, Unreadable, "as in P-K4");
    }
}

#[test]
fn a_false_move_says_how_the_man_moves() {
    refused("", "", "f1f3", FalseMove, "False move: a bishop moves only along diagonals");
    refused("", "", "Kt-K5", FalseMove, "a knight leaps");
    refused("", "", "Ke3", FalseMove, "one square at a time");
    refused("", "e3 e6", "P-K5", FalseMove, "two on its first move");
    refused("", "e4 e5", "e4e3", FalseMove, "straight forward");
    refused("", "e4 e5", "KPxP", FalseMove, "captures only diagonally");
    refused("", "", "e2d3", FalseMove, "only to capture");
    refused("", "", "P-K4(Q)", FalseMove, "last rank");
    refused("7k/P7/8/8/8/8/8/K7 w", "", "P-R8(K)", FalseMove, "never a king");
}

#[test]
fn an_illegal_move_names_what_bars_it() {
    refused("", "", "B-QB4", IllegalMove, "the pawn on K2 is in the bishop's way");
    refused("", "", "Kt-Q2", IllegalMove, "own side");
    refused("", "", "KtxP", IllegalMove, "no knight of White's attacks any pawn");
    refused("", "", "g8f6", IllegalMove, "it is White's turn");
    refused("", "", "e4e5", IllegalMove, "White has no man on K4");
    refused("", "e4 e5", "P-K5", IllegalMove, "the pawn on K5 is in the way");
    refused("", "e4 e5", "exd5", IllegalMove, "nothing to take on Q5");
    refused("", "e4 f6 Qh5", "P-QR3", IllegalMove, "in check from the queen on KR4");
    refused("", "d4 e6 Nc3 Bb4", "Kt-K4", IllegalMove, "the knight on QB3 is pinned");
    refused("", "e4 d5 Ke2 d4", "K-K3", IllegalMove, "the pawn on Q4 commands K3");
    refused("", "e4 d5 e5 a6", "PxP e.p.", IllegalMove, "en passant");
    refused("", "f3 e5 g4 Qh4", "a3", IllegalMove, "the game is over");
    refused("7k/8/8/8/8/8/8/KR6 w", "", "Q-Q4", IllegalMove, "White has no queen");
    refused("7k/8/8/8/8/8/8/KR6 w", "", "RxB", IllegalMove, "Black has no bishop");
}

#[test]
fn castling_names_the_condition_that_fails() {
    let fen = |adverse: &str| format!("1k6/{adverse}/8/8/8/8/8/R3K2R w KQ - 0 1");
    refused("", "", "e1g1", IllegalMove, "the bishop on KB1 is in the way");
    refused(&fen("4r3"), "", "O-O", IllegalMove, "while he is in check");
    refused(&fen("5r2"), "", "O-O", IllegalMove, "KB1 is attacked");
    refused(&fen("6r1"), "", "O-O", IllegalMove, "KKt1 is attacked");
    refused(&fen("p7"), "Ke2 a6", "O-O", IllegalMove, "once he has moved");
    refused(&fen("p7"), "Rh2 a6 Rh1 a5", "O-O", IllegalMove, "a rook that has never moved");
}

#[test]
fn an_ambiguous_move_lists_its_readings() {
    refused("", "", "P-B4", Ambiguous, "P-B4 could be P-QB4 or P-KB4");
    refused("7k/8/8/8/8/8/3N4/K1N5 w", "", "Nb3", Ambiguous, "could be QKt-Kt3 or KKt-Kt3");
}

#[test]
fn a_refusal_knows_which_men_were_surely_named() {
    let touched = |moves, text| {
        let refusal = read(&game("", moves), text).unwrap_err();
        refusal.touched().iter().map(|&cell| Square::from(cell).to_string()).collect::<Vec<_>>()
    };
    assert_eq!(touched("", "Q-K3"), ["d1"]);
    assert_eq!(touched("", "QxQ"), ["d1", "d8"]);
    assert_eq!(touched("", "O-O"), ["e1"]);
    assert_eq!(touched("", "Kt-K5"), [""; 0]);
    assert_eq!(touched("", "Kt-B3"), [""; 0]);
}
