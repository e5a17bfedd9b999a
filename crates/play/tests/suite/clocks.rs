use fireside_game::{Outcome, Side};
use fireside_play::{Conditions, Deed, Ending, Sitting};

use crate::{Chess, act, at, resume, sitting};

fn timed(fen: &str) -> Sitting<Chess> {
    sitting(fen, Conditions { clock: "1+2".parse().ok(), ..Conditions::default() }, "")
}

fn seconds_left(game: &Sitting<Chess>, now: u64) -> [u64; 2] {
    Side::BOTH.map(|side| game.time_left(side, at(now)).unwrap().as_secs())
}

#[test]
fn only_the_movers_clock_runs_and_each_move_adds_time() {
    let mut game = timed("");
    act(&mut game, None, Deed::Move("e4"), 10).unwrap();
    assert_eq!(seconds_left(&game, 15), [52, 55]);
    act(&mut game, None, Deed::Move("e5"), 30).unwrap();
    assert_eq!(seconds_left(&game, 31), [51, 42]);
    act(&mut game, None, Deed::Undo, 40).unwrap();
    assert_eq!(seconds_left(&game, 40), [52, 60]);
}

#[test]
fn a_move_made_too_late_loses() {
    let mut game = timed("");
    assert!(!game.check_flag(at(59)));
    assert!(act(&mut game, None, Deed::Move("e4"), 60).is_err());
    assert_eq!(game.ending(), Some(Ending::LostOnTime(Side::White)));
    assert_eq!(seconds_left(&game, 99), [0, 60]);
}

#[test]
fn a_fallen_flag_is_a_draw_if_the_opponent_cannot_mate() {
    for (fen, outcome) in [
        ("4k3/8/8/8/8/8/P7/4K3 w", Outcome::Draw),
        ("3nk3/8/8/8/8/8/Q7/4K3 w", Outcome::Draw),
        ("3nk3/8/8/8/8/8/P7/4K3 w", Outcome::Win(Side::Black)),
        ("7k/8/8/8/8/8/P5q1/7K w", Outcome::Draw),
        ("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w", Outcome::Draw),
    ] {
        let mut game = timed(fen);
        assert!(game.check_flag(at(61)));
        assert_eq!(game.ending().unwrap().outcome(), outcome, "{fen}");
    }
}

#[test]
fn a_stopped_clock_charges_nobody() {
    let mut game = timed("");
    game.stop_clock(at(10));
    assert!(!game.check_flag(at(500)) && !game.is_clock_running());
    game.start_clock(at(500));
    assert_eq!(seconds_left(&game, 505), [45, 60]);
    // It was sent while the clock stood still.
    act(&mut game, None, Deed::Move("e4"), 300).unwrap();
    assert_eq!(seconds_left(&game, 300), [52, 60]);
}

#[test]
fn the_clocks_stay_where_a_resignation_or_a_draw_stopped_them() {
    for deeds in [&[Deed::Resign][..], &[Deed::Draw(None), Deed::Accept]] {
        let mut game = timed("");
        act(&mut game, None, Deed::Move("e4"), 10).unwrap();
        deeds.iter().for_each(|&deed| _ = act(&mut game, None, deed, 35).unwrap());
        assert_eq!(seconds_left(&game, 99), [52, 35]);
        assert_eq!(seconds_left(&resume(&game.record().to_string()).unwrap(), 99), [52, 35]);
    }
}
