use fireside_game::{Claim, Side, Status};
use fireside_play::{Conditions, Deed, Denied, DrawAnswer, Ending, Sitting};

use crate::{Chess, act, against_engine, enter, reply, resume, sitting};

#[test]
fn an_offer_stands_until_it_is_answered_or_moved_past() {
    let mut game = sitting::<Chess>("", Conditions::default(), "");
    assert_eq!(act(&mut game, None, Deed::Accept, 0), Err(Denied::NoOffer.into()));
    assert_eq!(
        act(&mut game, Some(Side::White), Deed::Draw(None), 0),
        Ok(Some(DrawAnswer::Offered))
    );
    enter(&mut game, "e4").unwrap();
    assert_eq!(game.offer(), Some(Side::White));

    let mut declined = game.clone();
    enter(&mut declined, "e5").unwrap();
    assert_eq!(declined.offer(), None);

    assert_eq!(act(&mut game, Some(Side::Black), Deed::Draw(None), 0), Ok(Some(DrawAnswer::Drawn)));
    assert_eq!(
        (game.ending(), act(&mut game, Some(Side::White), Deed::Resign, 0)),
        (Some(Ending::Agreed), Err(Denied::GameOver.into()))
    );
}

#[test]
fn a_claim_needs_no_consent() {
    let mut game = sitting::<Chess>("", Conditions::default(), &"Nf3 Nf6 Ng1 Ng8 ".repeat(2));
    assert_eq!(game.ending(), None);
    act(&mut game, Some(Side::White), Deed::Draw(None), 0).unwrap();
    assert_eq!(game.ending(), Some(Ending::Claimed(Claim::Repetition)));
}

#[test]
fn a_claim_with_the_move_is_open_only_to_a_person_whose_move_would_earn_it() {
    let may_claim = |turn: char, idle: u32| {
        let fen = format!("6k1/8/8/8/8/1p6/r7/4K2N {turn} - - {idle} 80");
        sitting::<Chess>(&fen, against_engine(1), "").may_claim_with_move()
    };
    assert_eq!([may_claim('w', 99), may_claim('w', 98), may_claim('b', 99)], [true, false, false]);
}

/// A game in which the kings have walked behind a wall of pawns for so many `moves`, with the
/// engine, as Black, noting that `score`. The twentieth move leaves it nothing but a draw to see.
fn walled_in(moves: usize, score: &str) -> Sitting<Chess> {
    let white = "b1 c1 d1 e1 f1 g1 h1 h2 g2 f2 e2 d2 c2 b2 a2 a3 b3 c3 d3".split(' ');
    let black = "b8 c8 d8 e8 f8 g8 h8 h7 g7 f7 e7 d7 c7 b7 a7 a6 b6 c6 d6".split(' ');
    let mut text =
        String::from("[BlackLevel \"7\"] [FEN \"k7/8/8/p1p1p1p1/P1P1P1P1/8/8/K7 w - - 59 1\"]\n");
    for (white, black) in white.zip(black).take(moves) {
        text += &format!("K{white} K{black} {{[%eval {score}]}} ");
    }
    resume(&text).unwrap()
}

#[test]
fn the_engine_accepts_a_draw_once_it_has_long_stood_no_better() {
    let answer = |moves, score| {
        act(&mut walled_in(moves, score), Some(Side::White), Deed::Draw(None), 0).unwrap().unwrap()
    };
    assert_eq!(answer(9, "0.10"), DrawAnswer::Declined);
    assert_eq!(answer(10, "0.10"), DrawAnswer::Drawn);
    assert_eq!(answer(10, "3.00"), DrawAnswer::Drawn);
    assert_eq!(answer(19, "-0.90"), DrawAnswer::Declined);
}

#[test]
fn the_engine_offers_a_draw_that_has_long_been_level_but_not_a_lost_game() {
    for (score, offer) in [("0.10", Some(Side::Black)), ("3.00", None)] {
        let mut game = walled_in(19, score);
        enter(&mut game, "Ke3").unwrap();
        reply(&mut game);
        assert_eq!(game.offer(), offer);
    }
}

#[test]
fn the_engine_plays_on_to_the_mate() {
    let mut game = sitting::<Chess>("7k/8/6K1/8/8/8/8/R7 b", against_engine(7), "");
    reply(&mut game);
    enter(&mut game, "Ra8").unwrap();
    assert_eq!(game.ending(), Some(Ending::OnTheBoard(Status::Checkmate, Side::Black)));
}

#[test]
fn a_deed_is_that_of_the_side_named_or_else_of_whoever_must_answer_or_move() {
    let after = |conditions, deeds: &[(Option<Side>, Deed)]| {
        let mut game = sitting::<Chess>("", conditions, "e4");
        deeds
            .iter()
            .try_for_each(|&(by, deed)| act(&mut game, by, deed, 0).map(drop))
            .map(|()| game.ending())
    };
    let (friends, white, draw) = (Conditions::default(), Some(Side::White), Deed::Draw(None));
    let resigned = |side| Ok(Some(Ending::Resigned(side)));
    assert_eq!(after(friends, &[(None, Deed::Resign)]), resigned(Side::Black));
    assert_eq!(after(friends, &[(white, Deed::Resign)]), resigned(Side::White));
    assert_eq!(after(against_engine(1), &[(None, Deed::Resign)]), resigned(Side::White));
    assert_eq!(after(friends, &[(white, draw), (white, draw)]), Ok(None));
    assert_eq!(after(friends, &[(white, draw), (None, draw)]), Ok(Some(Ending::Agreed)));
    assert_eq!(
        after(friends, &[(white, draw), (white, Deed::Accept)]),
        Err(Denied::NoOffer.into())
    );
    assert!(after(friends, &[(white, Deed::Move("e5"))]).is_err());
    assert_eq!(
        after(against_engine(1), &[(Some(Side::Black), Deed::Resign)]),
        Err(Denied::EnginesSide(Side::Black).into())
    );
}
