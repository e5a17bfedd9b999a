use fireside_game::Notation;

use crate::game;

#[track_caller]
fn is_written(fen: &str, moves: &str, id: &str, descriptive: &str, san: &str) {
    let game = game(fen, moves);
    let mv = game.read(id, Notation::Algebraic).unwrap();
    assert_eq!(Notation::BOTH.map(|notation| game.now().write(mv, notation)), [descriptive, san]);
}

#[test]
fn a_game_reads_as_a_book_would_print_it() {
    let opera = game(
        "",
        "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5 Nbd7 \
         O-O-O Rd8 Rxd7 Rxd7 Rd1 Qe6 Bxd7 Nxd7 Qb8 Nxb8 Rd8",
    );
    assert_eq!(
        opera.start().write_line(opera.moves(), Notation::Descriptive),
        "1. P-K4 P-K4 2. Kt-KB3 P-Q3 3. P-Q4 B-Kt5 4. PxP BxKt 5. QxB PxP 6. B-QB4 Kt-KB3 \
         7. Q-QKt3 Q-K2 8. Kt-B3 P-B3 9. B-KKt5 P-Kt4 10. KtxP PxKt 11. BxKtP ch QKt-Q2 12. O-O-O R-Q1 \
         13. RxKt RxR 14. R-Q1 Q-K3 15. BxR ch KtxB 16. Q-Kt8 ch KtxQ 17. R-Q8 mate"
    );
}

#[test]
fn only_what_is_needed_is_added() {
    is_written("", "e4 d5 c4 a6", "c4d5", "BPxP", "cxd5");
    is_written("", "e4 d5 a3 f5", "e4f5", "PxBP", "exf5");
    is_written("", "e4 a6 e5 f5", "e5f6", "PxP e.p.", "exf6");
    is_written("7k/R7/8/8/8/8/8/R3K3 w", "", "a1a4", "R(R1)-R4", "R1a4");
    is_written("7k/8/8/2p5/8/2p1Q3/8/K7 w", "", "e3c5", "QxP(B5)", "Qxc5");
    is_written("8/7k/8/8/8/Q7/8/Q1Q3K1 w", "", "a1b2", "Q(R1)-Kt2", "Qa1b2");
    is_written("1r1r3k/2P5/8/8/8/8/8/K7 w", "", "c7b8n", "PxQR(Kt)", "cxb8=N");
    is_written("3k4/8/8/8/8/8/8/R3K3 w Q", "", "e1c1", "O-O-O ch", "O-O-O+");
}

#[test]
fn knights_that_have_changed_sides_are_named_by_their_squares() {
    is_written("", "Nf3 a6 Nd4 a5 Nb3 h6 Nc3 h5 Ne4 g6", "b3c5", "Kt(Kt3)-B5", "Nbc5");
}
