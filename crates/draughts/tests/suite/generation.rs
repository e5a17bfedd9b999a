use std::collections::HashSet;

use fireside_draughts::{Ballot, Board, Diagonal, Man, Position, Square, Squares};
use fireside_game::{Odds, Rules, Side, Status};

use crate::position;

#[test]
fn perft_gives_the_published_counts() {
    let counts = [1, 7, 49, 302, 1469, 7361, 36_768, 179_740, 845_931, 3_963_680, 18_391_564];
    for (depth, leaves) in (0..).zip(counts) {
        assert_eq!(Position::start().perft(depth), leaves);
    }
}

/// The laws as a book states them, one square at a time.
fn capture_paths(board: Board, man: Man, path: Vec<Square>, paths: &mut Vec<Vec<Square>>) {
    let (at, before) = (path[path.len() - 1], paths.len());
    for way in ways(man) {
        let Some((over, to)) = at.step(way).and_then(|over| Some((over, over.step(way)?))) else {
            continue;
        };
        if board.man_on(over).is_some_and(|other| other.side != man.side)
            && board.man_on(to).is_none()
        {
            let mut after = board;
            after.set(over, None);
            capture_paths(after, man, [&path[..], &[to]].concat(), paths);
        }
    }
    if paths.len() == before && path.len() > 1 {
        paths.push(path);
    }
}

fn ways(man: Man) -> Vec<Diagonal> {
    if man.crowned { Diagonal::ALL.to_vec() } else { Diagonal::forward(man.side).to_vec() }
}

fn plain_moves(position: &Position) -> Vec<Vec<Square>> {
    let (mut captures, mut steps) = (Vec::new(), Vec::new());
    for from in position.board().pieces(position.turn()) {
        let mut board = *position.board();
        let man = board.man_on(from).unwrap();
        board.set(from, None);
        capture_paths(board, man, vec![from], &mut captures);
        let open = ways(man).into_iter().filter_map(|way| from.step(way));
        steps.extend(open.filter(|&to| board.man_on(to).is_none()).map(|to| vec![from, to]));
    }
    if captures.is_empty() { steps } else { captures }
}

#[test]
fn the_generator_agrees_with_a_plain_one_on_random_boards() {
    let mut rng = fastrand::Rng::with_seed(7);
    let mut sparse = || Squares::from_bits(rng.u32(..) & rng.u32(..));
    for turn in Side::BOTH.into_iter().cycle().take(60_000) {
        let mut board = Board::new(sparse(), sparse(), sparse());
        board.crown_arrivals();
        let Ok(position) = Position::new(board, turn) else { continue };
        let mut ours: Vec<Vec<Square>> =
            position.legal_moves().iter().map(|mv| mv.path().collect()).collect();
        let mut expected = plain_moves(&position);
        ours.sort();
        expected.sort();
        assert_eq!(ours, expected, "{}", position.fen());
        assert_eq!(
            position.must_capture(),
            position.legal_moves().iter().any(|mv| mv.is_capture())
        );
        assert_eq!(position.colours_reversed().perft(3), position.perft(3));
    }
}

#[test]
fn crowning_ends_a_capture_and_a_circuit_keeps_its_king() {
    let after = |fen| position(fen).play(position(fen).legal_moves()[0]).fen();
    assert_eq!(after("W:W11:B6,7"), "B:WK2:B6");
    assert_eq!(after("W:WK11:B6,7,20"), "B:WK9:B20");
    assert_eq!(after("W:WK23:B10,K11,18,19,1"), "B:WK23:B1");
}

#[test]
fn a_side_with_no_men_or_no_move_has_lost() {
    assert_eq!(position("B:WK32:B28").status(), Status::Blocked);
    assert_eq!(position("B:WK32:B").status(), Status::NoMen);
}

#[test]
fn the_double_corner_is_at_each_players_right_hand() {
    let cell =
        |number| Square::new(number).map(|square| (square.cell().file(), square.cell().rank()));
    assert_eq!(
        [32, 28, 1, 5, 33].map(cell),
        [Some((6, 0)), Some((7, 1)), Some((1, 7)), Some((0, 6)), None]
    );
}

#[test]
fn the_odds_are_the_man_in_the_single_corner() {
    assert_eq!(Position::at_odds(Odds::Man, Side::Black), Some(position("B:W21-32:B1-3,5-12")));
    assert_eq!(Position::at_odds(Odds::Man, Side::White), Some(position("B:W21-28,30-32:B1-12")));
    assert_eq!(Position::at_odds(Odds::Queen, Side::White), None);
}

#[test]
fn the_ballots_are_all_different() {
    for (ballot, size) in [(Ballot::ThreeMove, 156), (Ballot::TwoMove, 46)] {
        let openings = ballot.openings();
        assert!(openings.iter().all(|game| game.history().len() == ballot.plies()));
        let positions: HashSet<_> = openings.iter().map(|game| game.position().key()).collect();
        assert_eq!((openings.len(), positions.len()), (size, size));
    }
}
