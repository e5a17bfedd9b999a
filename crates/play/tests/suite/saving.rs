use fireside_draughts::Ballot;
use fireside_game::{Notation, Odds, Rules, Side};
use fireside_play::{Conditions, Deed, Handicap, Laws, Sitting};

use crate::{Chess, Draughts, act, against_engine, at, enter, reply, resume, sitting};

#[track_caller]
fn resumes_whole<R: Rules>(game: &Sitting<R>) {
    let text = game.record().to_string();
    let again: Sitting<R> = resume(&text).unwrap();
    assert_eq!(again.record().to_string(), text);
    assert_eq!((again.conditions(), again.game()), (game.conditions(), game.game()));
    assert_eq!((again.ending(), again.allowed_moves()), (game.ending(), game.allowed_moves()));
    assert_eq!(
        (again.peeks(), again.offer(), again.moves_twice()),
        (game.peeks(), game.offer(), game.moves_twice())
    );
}

#[test]
fn every_stage_of_a_club_game_is_resumed_whole() {
    let conditions = Conditions {
        laws: Laws::Classic,
        clock: "2.5+0.5".parse().ok(),
        handicap: Some(Handicap::customary(Odds::PawnAndTwoMoves)),
        blindfold: true,
        coach: true,
        seed: u64::MAX,
        ..against_engine(2)
    };
    let mut game = sitting::<Chess>("", conditions, "");
    resumes_whole(&game);
    enter(&mut game, "e4").unwrap();
    resumes_whole(&game);
    enter(&mut game, "d4").unwrap();
    reply(&mut game);
    act(&mut game, None, Deed::Peek, 0).unwrap();
    enter(&mut game, "g1g3").unwrap_err();
    resumes_whole(&game);
    assert!(game.check_flag(at(999)));
    resumes_whole(&game);
}

#[test]
fn ballots_offers_and_verdicts_are_resumed() {
    let conditions = Conditions { ballot: Some(Ballot::TwoMove), ..Conditions::default() };
    let mut game = sitting::<Draughts>("", conditions, "");
    act(&mut game, Some(Side::Black), Deed::Draw(None), 0).unwrap();
    resumes_whole(&game);
    act(&mut game, Some(Side::White), Deed::Resign, 0).unwrap();
    resumes_whole(&game);
}

/// What version 1 of the tags looks like. Every later release must still take it up.
const VERSION_1: &str = r#"[FiresidePlay "1"] [BlackLevel "4"] [Laws "touch-move"] [Seed "9"]
[TimeControl "300+3"] [Touched "g1"]
1. e4 {[%clk 0:04:58.250]} e5 {[%clk 0:05:02.000] [%eval 0.20]} *"#;

#[test]
fn a_game_of_version_1_is_resumed() {
    let game: Sitting<Chess> = resume(VERSION_1).unwrap();
    assert_eq!(game.conditions().players, against_engine(4).players);
    assert_eq!(game.time_left(Side::White, at(0)).unwrap().as_millis(), 298_250);
    assert!(game.obligation(Notation::Algebraic).unwrap().contains("the knight on g1"));
}

#[test]
fn an_absurd_score_is_taken_as_a_decisive_one() {
    let game: Sitting<Chess> = resume(&VERSION_1.replace("0.20", "1e30")).unwrap();
    assert!(game.record().to_string().contains("[%eval 99.99]"));
}

#[test]
fn a_newer_or_senseless_record_is_refused() {
    for (old, new, fault) in
        [("Play \"1", "Play \"2", "newer"), ("Level \"4", "Level \"44", "BlackLevel")]
    {
        let denied = resume::<Chess>(&VERSION_1.replace(old, new)).unwrap_err();
        assert!(denied.to_string().contains(fault), "{denied}");
    }
}
