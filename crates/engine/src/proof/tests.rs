use std::sync::LazyLock;

use fireside_chess::Position as Chess;
use fireside_draughts::{Board, Man, Position as Draughts, Square};
use fireside_game::{Outcome, Side};
use fireside_tables::Family;
use fireside_tables::Value::{Draw, Loss, Win};

use super::*;
use crate::Stop;

static FOUR: LazyLock<Tables> = LazyLock::new(|| Tables::in_memory(Family::Draughts, 4));

fn nodes(nodes: u64) -> Limits<'static> {
    Limits { nodes: Some(nodes), ..Limits::default() }
}

fn read<R: Rules>(fen: &str) -> R {
    R::from_fen(fen).unwrap()
}

fn ids<R: Rules>(position: &R, moves: &[R::Move]) -> Vec<String> {
    let mut ids: Vec<_> = moves.iter().map(|&mv| position.move_id(mv)).collect();
    ids.sort();
    ids
}

#[track_caller]
fn assert_plays_out<R: Rules>(start: &R, solution: &Solution<R>, value: Value) {
    assert_eq!(solution.finding.value(), Some(value));
    assert_eq!(Some(solution.line.len() as u32), value.plies());
    let end = solution.line.iter().fold(*start, |now, mv| {
        assert!(now.legal_moves().contains(mv));
        now.play(*mv)
    });
    assert_eq!(end.status().outcome(end.turn()), Some(value.outcome(start.turn())));
}

#[test]
fn the_primers_figures_beyond_the_tables_are_proved() {
    let figures = [
        ("W:W15,K18,K19:B3,8,12,17,20,21,25,28,K29,K30,K31,K32", 27, 30_000_000),
        ("W:W27,30,32:B2,6,15,22", 15, 300_000),
        ("B:WK1,K4,8:B2,K6,K11", 13, 300_000),
    ];
    for (fen, plies, most) in figures {
        let position: Draughts = read(fen);
        assert_plays_out(&position, &solve(&position, &FOUR, nodes(most)), Win(plies));
    }
}

/// With tables of two pieces, positions of four must be searched, and the answers can be marked.
#[test]
fn nothing_is_claimed_that_the_tables_deny() {
    let (small, mut random) = (Tables::in_memory(Family::Draughts, 2), fastrand::Rng::with_seed(4));
    let mut proved = Vec::new();
    for _ in 0..600 {
        let mut board = Board::default();
        for side in Side::BOTH.repeat(2) {
            let man = Man { side, crowned: random.u8(..3) == 0 };
            board.set(Square::new(random.u8(1..=32)).unwrap(), Some(man));
        }
        let Ok(position) = Draughts::new(board, Side::BOTH[random.usize(..2)]) else { continue };
        let solution = solve(&position, &small, nodes(20_000));
        let truth = |position: Draughts| FOUR.probe(&position).unwrap();
        let moves =
            solution.moves.iter().map(|&(mv, worth)| (worth, truth(position.play(mv)).before()));
        for (finding, truth) in moves.chain([(solution.finding, truth(position))]) {
            let allowed = finding.at_least()..=finding.at_most();
            assert!(allowed.contains(&truth), "{}: {allowed:?}, but {truth:?}", position.fen());
        }
        if let Some(value @ (Win(_) | Loss(_))) = solution.finding.value() {
            assert_plays_out(&position, &solution, value);
        }
        proved.push(solution.finding.id());
    }
    for id in ["win", "loss", "draw", "unknown"] {
        assert!(proved.iter().filter(|&&found| found == id).count() >= 10, "too few of {id}");
    }
}

fn mates_within(position: &Chess, mv: fireside_chess::Move, moves: u32) -> bool {
    let after = position.play(mv);
    let fails = |reply| {
        let next = after.play(reply);
        next.legal_moves().into_iter().any(|mv| mates_within(&next, mv, moves - 1))
    };
    let replies = after.legal_moves();
    after.is_checkmate() || moves > 1 && !replies.is_empty() && replies.into_iter().all(fails)
}

#[test]
fn every_key_is_found_even_the_slower_ones() {
    let problems = [
        ("kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1", 2),
        ("7k/8/6K1/8/8/8/8/R7 w - - 0 1", 3),
        ("8/2P5/8/8/8/8/2K5/k7 w - - 0 1", 3),
        ("8/8/8/8/8/8/8/k1K1R3 w - - 0 1", 3),
    ];
    for (fen, moves) in problems {
        let position: Chess = read(fen);
        let keys = |moves| -> Vec<_> {
            position
                .legal_moves()
                .into_iter()
                .filter(|&mv| mates_within(&position, mv, moves))
                .collect()
        };
        let shortest = (1..=moves).find(|&moves| !keys(moves).is_empty()).unwrap();
        let solution = mate(&position, moves, Limits::default());
        assert_plays_out(&position, &solution, Win(2 * shortest - 1));
        assert_eq!(
            ids(&position, &solution.keys(moves).unwrap()),
            ids(&position, &keys(moves)),
            "{fen}"
        );
    }
}

#[test]
fn the_side_to_move_may_be_the_one_mated() {
    let position: Chess = read("kbK5/pp6/RP6/8/8/8/8/8 b - - 0 1");
    let solution = mate(&position, 1, Limits::default());
    assert_plays_out(&position, &solution, Loss(2));
    assert!(solution.moves.iter().all(|(_, worth)| worth.value() == Some(Loss(2))));
}

#[test]
fn no_mate_is_not_the_same_as_no_time() {
    let none = mate(&Chess::start(), 2, Limits::default());
    assert_eq!((none.finding.id(), none.keys(2)), ("unknown", Some(vec![])));
    assert_eq!(mate(&Chess::start(), 4, nodes(100)).keys(4), None);
}

#[test]
fn stalemate_and_perpetual_check_are_draws() {
    let stalemate: Chess = read("7k/5Q2/6K1/8/8/8/8/8 b - - 0 1");
    assert_eq!(mate(&stalemate, 1, Limits::default()).finding.value(), Some(Draw));
    let perpetual: Chess = read("6k1/6p1/6Q1/8/8/rr6/q7/7K w - - 0 1");
    let finding = outcome(&perpetual, &Tables::default(), nodes(100_000));
    assert!(finding.excludes(Outcome::Win(Side::Black), Side::White), "{finding:?}");
}

#[test]
fn a_proof_can_be_stopped() {
    let stop = Stop::default();
    stop.stop();
    let limits = Limits { stop: Some(&stop), ..Limits::default() };
    let solution = solve(&Draughts::start(), &Tables::default(), limits);
    assert_eq!(
        (solution.finding.id(), solution.line.len(), solution.moves.len()),
        ("unknown", 0, 7)
    );
}

#[test]
fn the_losing_game_is_proved_as_its_tables_have_it() {
    let [small, large] = [2, 3].map(|pieces| Tables::in_memory(Family::Losing, pieces));
    for fen in ["B:W26:B4,15", "W:W26:B8,15", "B:W21:B2,5", "B:W18:B9,13", "W:W14:B5,9"] {
        let position =
            Draughts::from_fen(fen).unwrap().in_variant(fireside_game::Variant::Losing).unwrap();
        let solution =
            solve(&position, &small, Limits { nodes: Some(1 << 20), ..Limits::default() });
        let value = large.probe(&position);
        assert_eq!(solution.finding.value(), value, "{fen}");
        assert_eq!(Some(solution.line.len() as u32), value.and_then(Value::plies), "{fen}");
    }
}
