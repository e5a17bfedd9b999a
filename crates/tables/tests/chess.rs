//! The tables of chess against the laws, and against the published longest mates.

use std::sync::LazyLock;

use fireside_chess::{Board, Man, Position, Role, Square};
use fireside_game::{Rules, Side};
use fireside_tables::Value::{Draw, Loss, Win};
use fireside_tables::{Family, Tables, Value, Wanted};

static FOUR: LazyLock<Tables> = LazyLock::new(|| Tables::in_memory(Family::Chess, 4));

fn position(fen: &str) -> Position {
    Position::from_fen(fen).unwrap()
}

/// The kings and those men, each on one of its `squares`, with no right to castle.
fn random_position(random: &mut fastrand::Rng, men: &[(Man, &[u8])]) -> Option<Position> {
    let mut board = Board::default();
    let kings = Side::BOTH.map(|side| (Man { side, role: Role::King }, &[][..]));
    for &(man, squares) in kings.iter().chain(men) {
        let square = random.choice(squares).copied().unwrap_or_else(|| random.u8(..64));
        board.set(Square::from_index(square), Some(man));
    }
    let fen = format!("{} {}", board.fen(), random.choice(["w", "b"])?);
    Position::from_fen(&fen).ok().filter(|it| it.men().len() == 2 + men.len())
}

fn best_of_successors(position: &Position, value: impl Fn(&Position) -> Value) -> Value {
    let worths = position.legal_moves().into_iter().map(|mv| value(&position.play(mv)).before());
    worths.max().unwrap_or(if position.in_check() { Loss(0) } else { Draw })
}

fn check_against_successors(position: Position) {
    let best = best_of_successors(&position, |after| FOUR.probe(after).unwrap());
    assert_eq!(FOUR.probe(&position), Some(best), "{}", position.fen());
}

#[test]
fn every_entry_is_the_best_of_its_successors() {
    let random = &mut fastrand::Rng::with_seed(1);
    for count in (1..=2).cycle().take(400_000) {
        let man = |_| {
            (
                Man { side: Side::BOTH[random.usize(..2)], role: Role::ALL[random.usize(..5)] },
                &[][..],
            )
        };
        let men: Vec<_> = (0..count).map(man).collect();
        random_position(random, &men).into_iter().for_each(check_against_successors);
    }
}

#[test]
fn a_double_step_may_be_taken_in_passing() {
    let random = &mut fastrand::Rng::with_seed(2);
    let [white, black] = Side::BOTH.map(|side| Man { side, role: Role::Pawn });
    for (whites, blacks) in [([8, 10], [25, 27]), ([37, 39], [52, 54])].repeat(20_000) {
        let Some(start) = random_position(random, &[(white, &whites), (black, &blacks)]) else {
            continue;
        };
        check_against_successors(start);
        let afters = start.legal_moves().into_iter().map(|mv| start.play(mv));
        afters.filter(|it| it.en_passant().is_some()).for_each(check_against_successors);
    }
    let values =
        ["-", "b3"].map(|it| FOUR.probe(&position(&format!("8/8/8/8/pP6/8/K7/7k b - {it}"))));
    assert_eq!(values, [Some(Loss(30)), Some(Draw)]);
}

#[test]
fn the_longest_mates_are_the_published_ones() {
    let endings = FOUR.endings().unwrap();
    let longest = |name| endings.iter().find(|it| it.0.to_string() == name).unwrap().1.div_ceil(2);
    let names = ["KQvK", "KRvK", "KPvK", "KBBvK", "KBNvK", "KQvKR", "KRvKN", "KRvKP", "KPvKP"];
    assert_eq!(names.map(longest), [10, 16, 28, 19, 33, 35, 40, 43, 33]);
    assert_eq!(endings.len(), 35);
}

#[test]
fn best_play_ends_in_the_mate_that_was_promised() {
    let start = position("8/8/8/8/2r5/8/2k5/K6Q w");
    let line = FOUR.best_line(&start);
    assert_eq!((FOUR.probe(&start), line.len()), (Some(Win(69)), 69));
    assert!(line.iter().fold(start, |now, &mv| now.play(mv)).is_checkmate());
}

#[test]
fn a_right_to_castle_is_beyond_the_tables() {
    let values =
        ["K", "-"].map(|it| FOUR.probe(&position(&format!("4k3/8/8/8/8/8/8/4K2R w {it}"))));
    assert!(matches!(values, [None, Some(Win(_))]));
}

#[test]
fn an_ending_is_built_with_no_more_than_it_leads_to() {
    let (tables, start) = (Tables::default(), position("8/8/8/8/8/5k2/6p1/1K6 w"));
    tables.ensure(&Wanted::of(&start, 4)).unwrap();
    let names: Vec<String> = tables.endings().unwrap().iter().map(|it| it.0.to_string()).collect();
    assert_eq!(names, ["KQvK", "KRvK", "KBvK", "KNvK", "KPvK"]);
    assert_eq!(tables.probe(&start), FOUR.probe(&start));
}

#[test]
fn the_contest_for_a_queen_follows_from_its_successors() {
    FOUR.ensure(&Wanted::queening()).unwrap();
    let value = |after: &Position| match FOUR.queening(after).or(FOUR.probe(after)).unwrap() {
        Win(_) if after.men().len() < 5 => Win(1),
        Loss(_) if after.men().len() < 5 => Loss(0),
        value => value,
    };
    let random = &mut fastrand::Rng::with_seed(3);
    for (side, pawns) in [(Side::White, [35, 44, 51]), (Side::Black, [28, 19, 12])].repeat(10_000) {
        let rooks = Side::BOTH.map(|side| (Man { side, role: Role::Rook }, &[][..]));
        let men = [rooks[0], rooks[1], (Man { side, role: Role::Pawn }, &pawns[..])];
        let Some(start) = random_position(random, &men) else { continue };
        let moves = start
            .legal_moves()
            .into_iter()
            .filter(|it| it.promotion().is_none_or(|it| it == Role::Queen));
        let best = moves.map(|mv| value(&start.play(mv)).before()).max();
        let found = FOUR.queening(&start);
        assert!(best.is_none_or(|best| found == Some(best)), "{} {found:?} {best:?}", start.fen());
    }
    let lucena = position("3K4/3P1k2/8/8/8/8/2r5/4R3 w");
    let philidor = position("4k3/7R/r7/3KP3/8/8/8/8 w");
    assert!(matches!([lucena, philidor].map(|it| FOUR.queening(&it)), [Some(Win(_)), Some(Draw)]));
    assert_eq!(FOUR.probe(&lucena), None);
}
