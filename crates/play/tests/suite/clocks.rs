use fireside_game::{Notation, Outcome, Side};
use fireside_play::{Conditions, Ending, Sitting};

use crate::{Chess, at, sitting};

fn timed(fen: &str) -> Sitting<Chess> {
    sitting(fen, Conditions { clock: "1+2".parse().ok(), ..Conditions::default() }, "")
}

fn seconds_left(game: &Sitting<Chess>, now: u64) -> [u64; 2] {
    Side::BOTH.map(|side| game.time_left(side, at(now)).unwrap().as_secs())
}

#[test]
fn only_the_movers_clock_runs_and_each_move_adds_time() {
    let mut game = timed("");
    game.enter("e4", Notation::Algebraic, at(10)).unwrap();
    assert_eq!(seconds_left(&game, 15), [52, 55]);
    game.enter("e5", Notation::Algebraic, at(30)).unwrap();
    assert_eq!(seconds_left(&game, 31), [51, 42]);
    game.undo(at(40)).unwrap();
    assert_eq!(seconds_left(&game, 40), [52, 60]);
}

#[test]
fn a_move_made_too_late_loses() {
    let mut game = timed("");
    assert!(!game.check_flag(at(59)));
    assert!(game.enter("e4", Notation::Algebraic, at(60)).is_err());
    assert_eq!(game.ending(), Some(Ending::LostOnTime(Side::White)));
    assert_eq!(seconds_left(&game, 99), [0, 60]);
}

#[test]
fn a_fallen_flag_is_a_draw_if_the_opponent_cannot_mate() {
    for (fen, outcome) in [
        ("4k3/8/8/8/8/8/P7/4K3 w", Outcome::Draw),
        ("3nk3/8/8/8/8/8/Q7/4K3 w", Outcome::Draw),
        ("3nk3/8/8/8/8/8/P7/4K3 w", Outcome::Win(Side::Black)),
    ] {
        let mut game = timed(fen);
        assert!(game.check_flag(at(61)));
        assert_eq!(game.ending().unwrap().outcome(), outcome, "{fen}");
    }
}
