use fireside_chess::{Pattern, Position};
use fireside_game::{RefusalKind, Rules, Side};

use crate::{game, read};

/// `spellings` are parted by `|`.
#[track_caller]
fn all_mean(fen: &str, moves: &str, id: &str, spellings: &str) {
    let game = game(fen, moves);
    for text in spellings.split('|').map(str::trim) {
        assert_eq!(read(&game, text), Ok(id.into()), "{text}");
    }
}

#[test]
fn a_pawns_move_in_many_spellings() {
    all_mean(
        "",
        "",
        "d2d4",
        "P-Q4 | p–q4 | P Q 4 | PQ4 | P--Q4 | P. to Q’s 4th. | Q. P. two | QP 2 sq | Q. P. 2",
    );
    all_mean(
        "",
        "",
        "d2d4",
        "Pawn to Queen's fourth | PAWN TO QUEENS FOUR | Q's P to its 4th | P-Q4!?",
    );
    all_mean("", "", "d2d4", "d4 | D4 | d2d4 | D2-D4 | d2 d4 | Pd4 | ♙d4 | d4! | d2–d4");
    all_mean("", "d4", "b7b5", "P-QKt4 | P-QN4 | Q. Kt. P. to Kt's 4th | b5 | B5 | B7-B5");
}

#[test]
fn a_pieces_move_in_many_spellings() {
    all_mean(
        "",
        "",
        "b1c3",
        "Kt-QB3 | QKt-B3 | Q Kt B 3 | Kt Q B 3 | QKttoB3 | ♘-QB3 | Kt(QKt1)-B3",
    );
    all_mean(
        "",
        "",
        "b1c3",
        "Knight from Q Kt sq to B 3 | Nc3 | nc3 | NC3 | Ktc3 | Nb1-c3 | N-c3 | ♞c3",
    );
    all_mean(
        "",
        "c4 e5",
        "d1c2",
        "Q. to her B's 2d. | Q, B 2 | Q Q B 2 | Queen to Bishop's second square",
    );
    all_mean("", "f4 e5", "e1f2", "KtoB2 | K B 2 | K. to his B's 2nd | K moves");
    all_mean("", "h4 e5", "h1h3", "K. R. to his 3d. | Castle to R 3 | R-R3 | R/1-KR3 | R1-R3");
}

#[test]
fn captures_and_checks_in_many_spellings() {
    let moves = "d4 e6 Nc3 Bb4 a3";
    all_mean(
        "",
        moves,
        "b4c3",
        "BxKt | B×N ch | BxKt+ | B. takes Q. Kt. (ch.) | BxKt(B6) | KBxKtch",
    );
    all_mean(
        "",
        moves,
        "b4c3",
        "B takes Kt, checking | BxB6 | B-B6 | B checks | Bxc3+ | Bc3 | bxc3 | B:c3",
    );
    all_mean("", "d4 e5", "d4e5", "PxP | P takes | QPxKP | dxe5 | de5 | dxe | de | d4xe5 | d4e5");
    all_mean(
        "",
        "e4 a6 e5 f5",
        "e5f6",
        "PxP e.p. | PxPep | PxPe.p. | P x P (en passant) | exf6 e.p. | PxBP",
    );
    all_mean("", "e4 e5 Bc4 a6 Qf3 a5", "f3f7", "Q mates | QxBP mate | Qxf7# | Qf7++");
    all_mean("", "d4 e6 c4 Bb4", "c1d2", "B interposes | B. covers");
}

#[test]
fn promotion_and_castling_in_many_spellings() {
    let fen = "1r5k/2P5/8/8/8/8/8/R3K2R b KQ - 0 1";
    all_mean(
        fen,
        "Kg7",
        "c7b8n",
        "PxR(Kt) | PxR=N | PxR/Kt | P takes R, becoming a Knight | cxb8=N | c7b8n",
    );
    all_mean(fen, "Kg7", "c7c8q", "P-B8(Q) | P-B8Q | P to B 8 (queens) | c8Q | c8(Q) | c8/q");
    all_mean(
        fen,
        "Kg7",
        "e1c1",
        "Castles QR | Castles (Q) | castles long | K castles with Q's R | 0–0–0",
    );
    all_mean(fen, "Kg7", "e1c1", "Castles queen's side | o-o-o | OOO | e1c1 | e1a1");
    assert_eq!(read(&game(fen, "Kg7"), "Castles").unwrap_err().candidates(), ["e1c1", "e1g1"]);
}

#[test]
fn exact_algebraic_wins_over_looser_readings() {
    let moves = "d4 e6 c4 a6 Nc3";
    all_mean("", moves, "f8b4", "Bb4 | bb4");
    all_mean("", moves, "f8c5", "B-B4 | b-b4 | BB4 | B B 4");
    let both_can_take = "4k3/8/8/8/8/2n5/1P1B4/4K3 w";
    all_mean(both_can_take, "", "b2c3", "bxc3");
    all_mean(both_can_take, "", "d2c3", "Bxc3");
}

#[test]
fn in_a_known_game_a_piece_keeps_the_name_of_its_first_side() {
    let crossed = "Nf3 a6 Nd4 a5 Nb3 h6 Nc3 h5 Ne4 g6";
    all_mean("", crossed, "b3c5", "KKt-B5 | Kt(Kt3)-B5");
    all_mean("", crossed, "e4c5", "QKt-QB5");
    let unknown = fireside_game::Rules::fen(game("", crossed).position());
    all_mean(&unknown, "", "b3c5", "QKt-B5");
    all_mean(&unknown, "", "e4c5", "KKt-QB5");
}

#[test]
fn a_check_mark_chooses_but_its_absence_does_not() {
    let game = game("4k3/p4p2/8/8/8/8/Q7/4K3 w", "");
    assert_eq!(read(&game, "QxP ch"), Ok("a2f7".into()));
    assert_eq!(read(&game, "QxP").unwrap_err().kind(), RefusalKind::Ambiguous);
}

/// `ktksq` splits in two ways, so trying every split of this word would never end.
#[test]
fn a_long_run_of_abbreviations_is_no_word() {
    assert!(!Pattern::is_descriptive_word(&("ktksq".repeat(80) + "z")));
    assert!(Pattern::is_descriptive_word("KKttakesQKtPdischeck"));
}

#[test]
fn a_man_may_be_named_in_words_before_an_algebraic_square() {
    let game = game("", "e4 d5");
    for (text, id) in [
        ("pawn to a4", "a2a4"),
        ("bishop to b4", "f1c4"),
        ("Pawn takes d5", "e4d5"),
        ("queen h5", "d1h5"),
        ("Bishop to b5, check", "f1b5"),
        ("knight to f 3", "g1f3"),
    ] {
        assert_eq!(read(&game, text).as_deref(), Ok(id), "{text}");
    }
    assert!(read(&game, "bishop to h4").is_err());
    let square = |text| Position::read_square(text, Side::White);
    assert_eq!((square("d 8"), square("d8").len()), (square("d8"), 1));
}
