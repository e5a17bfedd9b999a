use fireside_chess::{Board, Position};
use fireside_game::{Odds, RefusalKind, Rules, Side, Status};

use crate::{game, read};

#[test]
fn a_bad_fen_is_refused_with_its_fault() {
    for (fen, fault) in [
        ("4k3/8/8/8/8/8/4K3 w", "8 ranks, not 7"),
        ("4k3/8/8/8/9/8/8/4K3 w", "rank 4 must have 8 squares"),
        ("4k3/8/8/8/3X4/8/8/4K3 w", "rank 4 may hold only"),
        ("4k3/8/8/8/8/8/8/4K3 white", "side to move"),
        ("8/8/8/8/8/8/8/4K3 w", "Black has no king"),
        ("4k3/8/8/8/8/8/8/K3K3 w", "White has more than one king"),
        ("4k2P/8/8/8/8/8/8/4K3 w", "a pawn stands on h8"),
        ("8/8/8/8/8/8/4k3/4K3 w", "Black is in check"),
        ("4k3/8/8/8/8/8/8/4K3 w K", "castling right K"),
        ("4k3/8/8/8/8/8/8/4K3 w - e6", "en passant"),
        ("4k3/8/8/8/8/8/8/4K3 w - - -3 1", "halfmove clock"),
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 1 e4", "nothing follows"),
    ] {
        let refusal = Position::from_fen(fen).unwrap_err();
        assert_eq!(refusal.kind(), RefusalKind::BadPosition);
        assert!(refusal.to_string().contains(fault), "{refusal}");
    }
}

#[test]
fn a_fen_is_tidied() {
    let tidied = |fen| Position::from_fen(fen).unwrap().fen();
    assert_eq!(tidied(" 4k3/8/8/8/8/8/8/4K3\u{a0}B  –"), "4k3/8/8/8/8/8/8/4K3 b - - 0 1");
    assert_eq!(tidied("4k3/8/8/8/4P3/8/8/4K3 b - e3 0 1"), "4k3/8/8/8/4P3/8/8/4K3 b - - 0 1");
    assert_eq!(tidied("4k3/8/8/8/3pP3/8/8/4K3 b - e3 0 1"), "4k3/8/8/8/3pP3/8/8/4K3 b - e3 0 1");
    assert_eq!(tidied("4k3/8/8/8/8/8/8/RR2K2R w HB - 0 1"), "4k3/8/8/8/8/8/8/RR2K2R w KB - 0 1");
}

#[test]
fn a_board_needs_no_kings() {
    let board = Board::from_fen("8/8/8/3N4/8/8/8/8").unwrap();
    assert_eq!(board.commanded_from(board.occupied().only().unwrap()).len(), 8);
    assert!(Position::new(board, Side::White).is_err());
}

#[test]
fn material_is_dead_only_when_no_mate_is_possible() {
    for (rank, status) in [
        ("8", Status::Dead),
        ("N7", Status::Dead),
        ("B1B1b3", Status::Dead),
        ("Bb6", Status::Playing),
        ("N1n5", Status::Playing),
        ("N1b5", Status::Playing),
        ("NN6", Status::Playing),
        ("P7", Status::Playing),
    ] {
        assert_eq!(game(&format!("5k2/8/8/8/{rank}/8/8/6K1 w"), "").status(), status, "{rank}");
    }
}

#[test]
fn in_chess960_castling_is_the_kings_move_to_his_rook() {
    let shuffled = game("4k3/8/8/8/8/8/8/1R3KR1 w KQ - 0 1", "");
    assert_eq!(
        [read(&shuffled, "O-O"), read(&shuffled, "f1c1")],
        [Ok("f1g1".into()), Ok("f1b1".into())]
    );
    assert_eq!(
        game("4k3/8/8/8/8/8/8/1R3KR1 w KQ", "f1g1").position().fen(),
        "4k3/8/8/8/8/8/8/1R3RK1 b - - 1 1"
    );
    assert_eq!(Position::chess960(518).unwrap().fen(), Position::start().fen());
    assert_eq!(Position::chess960(960), None);
}

#[test]
fn odds_follow_the_old_rules() {
    let fen = |odds, giver| Position::at_odds(odds, giver).map(|position| position.fen());
    let expect = |fen: &str| Some(format!("{fen} - 0 1"));
    assert_eq!(
        fen(Odds::PawnAndMove, Side::Black),
        expect("rnbqkbnr/ppppp1pp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq")
    );
    assert_eq!(
        fen(Odds::Rook, Side::White),
        expect("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w Kkq")
    );
    assert_eq!(
        fen(Odds::Knight, Side::Black),
        expect("r1bqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b KQkq")
    );
    assert_eq!(fen(Odds::Man, Side::White), None);
}
