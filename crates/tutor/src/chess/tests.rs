//! Each term where it holds, and beside it the near miss where it must not be named.

use fireside_chess::Position;
use fireside_game::{Game, Notation, Rules, Side};

use crate::{Coached, Term, describe_move, explain};

fn game(fen: &str, moves: &str) -> Game<Position> {
    let start = if fen.is_empty() { Position::start() } else { Position::from_fen(fen).unwrap() };
    let mut game = Game::new(start);
    moves.split_whitespace().for_each(|mv| game.play(game.read(mv, Notation::Algebraic).unwrap()));
    game
}

/// Asserts all that is said under `term`, in algebraic notation.
#[track_caller]
fn says(term: Term, fen: &str, moves: &str, expected: &str) {
    let remarks = explain(&game(fen, moves), Notation::Algebraic);
    let said = remarks.iter().filter(|remark| remark.term == term).map(|remark| &remark.text[..]);
    assert_eq!(said.collect::<Vec<_>>().join(" "), expected);
}

#[test]
fn every_check_is_of_exactly_one_kind() {
    let lesson = "8/P5q1/3pN3/bKpk1B1R/2N2P2/1QP5/R3P3/8 w - - 0 1";
    for (fen, mv, kind) in [
        (lesson, "a8=B", Term::DirectCheck),
        (lesson, "Nd2", Term::DiscoveredCheck),
        (lesson, "Nb6", Term::DoubleCheck),
        ("5k2/8/8/8/8/8/8/4K2R w K - 0 1", "O-O", Term::DirectCheck),
        ("8/8/8/R2pP2k/8/8/8/4K3 w - d6 0 1", "exd6", Term::DiscoveredCheck),
    ] {
        let terms = explain(&game(fen, mv), Notation::Algebraic).into_iter().map(|r| r.term);
        let kinds = [Term::DirectCheck, Term::DiscoveredCheck, Term::DoubleCheck];
        assert_eq!(terms.filter(|term| kinds.contains(term)).collect::<Vec<_>>(), [kind], "{mv}");
    }
}

#[test]
fn en_prise_counts_only_legal_captures() {
    let said = "Black's knight on d5 is en prise.";
    says(Term::EnPrise, "4k3/8/4p3/3n4/8/8/8/3R2K1 w - - 0 1", "", "");
    // The guard is pinned.
    says(Term::EnPrise, "4k3/3p4/4p3/3n4/8/8/8/3RR1K1 w - - 0 1", "", said);
    // The attacker is pinned.
    says(
        Term::EnPrise,
        "4k3/8/8/3n4/8/8/2B5/r2R2K1 b - - 0 1",
        "Kf8",
        "Black's rook on a1 is en prise.",
    );
    // The king may not take back where a second rook stands behind the first.
    says(Term::EnPrise, "8/8/4k3/3n4/8/8/3R4/3R2K1 w - - 0 1", "", said);
    says(
        Term::EnPrise,
        "4k3/3p4/8/4P3/8/8/8/4K3 b - - 0 1",
        "d5",
        "Black's pawn on d5 is en prise.",
    );
}

#[test]
fn a_fork_needs_two_men_that_must_care() {
    let fork = "The pawn on d5 forks the bishop and the knight.";
    says(Term::Fork, "4k3/8/2n1b3/8/3PP3/8/8/4K3 w - - 0 1", "d5", fork);
    says(
        Term::Fork,
        "4k3/8/2p3p1/8/8/5N2/8/4K3 w - - 0 1",
        "Ne5",
        "The knight on e5 forks the pawns on c6 and g6.",
    );
    says(Term::Fork, "4k3/1p3p2/2p3p1/8/8/5N2/8/4K3 w - - 0 1", "Ne5", "");
}

#[test]
fn a_pin_or_skewer_needs_something_to_win_behind() {
    let pin = "White's bishop on g5 pins the knight on f6 to the queen.";
    says(Term::Pin, "", "d4 d5 c4 e6 Nc3 Nf6 Bg5", pin);
    says(Term::Pin, "", "d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7", "");
    let skewer = "The rook on h5 skewers the king and the knight.";
    says(Term::Skewer, "8/8/8/n2k4/8/8/8/6KR w - - 0 1", "Rh5", skewer);
    says(Term::Skewer, "8/8/1p6/n2k4/8/8/8/6KR w - - 0 1", "Rh5", "");
}

#[test]
fn a_check_saves_nothing_but_counter_attacks() {
    let fen = "4k3/8/8/7p/6N1/8/8/R3K3 w - - 0 1";
    says(Term::Defend, fen, "Ra8", "");
    let counter = "White counter-attacks the king instead of defending the knight.";
    says(Term::CounterAttack, fen, "Ra8", counter);
    says(Term::Defend, fen, "Ne5", "White's knight moves out of danger.");
}

#[test]
fn the_whole_run_of_captures_decides_who_wins_the_exchange() {
    let fen = "4k3/8/4b3/3n4/8/8/3R4/3QK3 w - - 0 1";
    says(Term::WinTheExchange, fen, "Rxd5 Bxd5", "Black wins the exchange: a rook for a knight.");
    says(Term::WinTheExchange, fen, "Rxd5 Bxd5 Qxd5", "");
}

#[test]
fn a_mating_force_must_be_able_to_mate() {
    let force = "White has a mating force against the lone king.";
    says(Term::MatingForce, "4k3/8/8/8/8/8/8/2B1KB2 w - - 0 1", "", force);
    says(Term::MatingForce, "4k3/8/8/8/8/4B3/P7/2B1K3 w - - 0 1", "", "");
    says(Term::MatingForce, "4k3/4R3/8/8/8/8/8/4K3 b - - 0 1", "", "");
    says(Term::MatingForce, "7k/8/5KQ1/8/8/8/8/8 b - - 0 1", "", "");
}

#[test]
fn the_first_move_makes_a_game_neither_open_nor_close() {
    for term in [Term::OpenGame, Term::CloseGame] {
        says(term, "", "e4 e5", "");
    }
    let open = "It is an open game: two of the four centre pawns are gone.";
    says(Term::OpenGame, "", "e4 e6 d4 d5 exd5 exd5", open);
}

#[test]
fn each_man_is_placed_from_its_owners_side() {
    let said = describe_move(&game("", "e4 e5 Nf3"), Notation::Descriptive);
    let said: Vec<&str> = said.iter().map(|remark| &remark.text[..]).collect();
    assert_eq!(
        said,
        ["The knight on KB3 attacks Black's pawn on K4.", "White develops the knight to KB3."]
    );
}

#[test]
fn a_pawn_commands_squares_that_it_cannot_move_to() {
    let e2 = Position::read_square("e2", Side::White)[0];
    let remark = Position::start().command(e2, Notation::Algebraic).unwrap();
    let said = "White's pawn on e2 commands 2 squares: d3 and f3. It may move to e3 and e4.";
    assert_eq!(remark.text, said);
}
