use fireside_chess::Position;
use fireside_game::{Rules, Side};

fn winners_on_time(fen: &str) -> [bool; 2] {
    Side::BOTH.map(|side| Position::from_fen(fen).unwrap().wins_on_time(side))
}

#[test]
fn forced_lines_decide_who_could_still_mate() {
    for (fen, winners) in [
        // The queen must be taken; but if the king may step aside, she need not be.
        ("7k/8/8/8/8/8/P5q1/7K w", [true, false]),
        ("7k/8/8/8/8/8/P4q2/6K1 w", [true, true]),
        // The mate has been given, or the only move gives it.
        ("7k/5KQ1/8/8/8/8/8/8 b", [true, false]),
        ("7r/2PR4/6pk/6q1/5P1K/r7/8/8 w", [true, false]),
        // The seventy-five moves end the game first, unless the mate comes with the last of them.
        ("7k/8/8/8/8/8/8/KR6 b - - 148 99", [false, false]),
        ("7k/8/6K1/8/8/8/8/1R6 b - - 148 99", [true, false]),
    ] {
        assert_eq!(winners_on_time(fen), winners, "{fen}");
    }
}

#[test]
fn nobody_mates_through_locked_pawns() {
    for fen in [
        "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w",
        "4k3/8/8/p1p1p1p1/P1P1P1P1/8/P7/4K3 b",
        "2b1k3/8/8/1p1p1p1p/1P1P1P1P/8/8/2B1K3 w",
        "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/3BK3 w",
    ] {
        assert_eq!(winners_on_time(fen), [false, false], "{fen}");
    }
}

#[test]
fn a_wall_that_can_be_broken_is_no_blockade() {
    for fen in [
        // A gap, a bishop that can take, a knight, a king beyond it, and a capture in passing.
        "4k3/8/8/p1p1p3/P1P1P3/8/8/4K3 w",
        "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/2B1K3 w",
        "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/1N2K3 w",
        "K3k3/8/8/p1p1p1p1/P1P1P1P1/8/8/8 w",
        "4k3/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/8/4K3 w - c6",
    ] {
        assert_eq!(winners_on_time(fen), [true, true], "{fen}");
    }
}
