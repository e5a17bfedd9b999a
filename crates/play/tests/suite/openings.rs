use std::collections::HashSet;

use fireside_draughts::Ballot;
use fireside_game::{GameKind, Odds, Rules, Side};
use fireside_play::{Conditions, Deed, Denied, Handicap, Player, Seating, Sitting, side_by_lot};

use crate::{Chess, Draughts, act, against_engine, at, enter, reply, resume, sitting};

fn at_odds(odds: Odds) -> Conditions {
    Conditions { handicap: Some(Handicap::customary(odds)), ..Conditions::default() }
}

#[test]
fn after_the_first_of_two_moves_the_record_starts_afresh() {
    let mut game = sitting::<Chess>("", at_odds(Odds::PawnAndTwoMoves), "");
    assert!(game.moves_twice());
    enter(&mut game, "e4").unwrap();
    assert!(enter(&mut game, "Qh5").unwrap_err().to_string().contains("fourth rank"));
    enter(&mut game, "d4").unwrap();
    let start = game.game().start().position().fen();
    assert_eq!(start, "rnbqkbnr/ppppp1pp/8/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 1");
    assert_eq!((game.turn(), game.game().history().len()), (Side::Black, 1));
}

#[test]
fn the_first_of_two_moves_is_recorded_and_can_be_taken_back() {
    let conditions =
        Conditions { players: against_engine(1).players, ..at_odds(Odds::PawnAndTwoMoves) };
    let mut game = sitting::<Chess>("", conditions, "Nf3 d4");
    reply(&mut game);
    assert_eq!(game.record().tags.get("OddsMove"), Some("Nf3"));

    let mut game: Sitting<Chess> = resume(&game.record().to_string()).unwrap();
    act(&mut game, None, Deed::Undo, 0).unwrap();
    assert!(game.extra_move().is_some() && !game.moves_twice());
    act(&mut game, None, Deed::Undo, 0).unwrap();
    assert!(game.extra_move().is_none() && game.moves_twice());
    assert_eq!(act(&mut game, None, Deed::Undo, 0), Err(Denied::NothingToUndo.into()));
}

#[test]
fn the_engine_can_receive_two_moves() {
    let handicap = Some(Handicap { odds: Odds::PawnAndTwoMoves, giver: Side::White });
    let mut game = sitting::<Chess>("", Conditions { handicap, ..against_engine(2) }, "");
    reply(&mut game);
    reply(&mut game);
    assert_eq!((game.turn(), game.game().history().len()), (Side::White, 1));
    assert_eq!(act(&mut game, None, Deed::Undo, 0), Err(Denied::NothingToUndo.into()));
}

#[test]
fn there_is_no_castling_with_a_rook_given_as_odds() {
    let mut game = sitting::<Chess>("", at_odds(Odds::Rook), "d4 a6 Nc3 a5 Bf4 a4 Qd2 a3");
    assert!(enter(&mut game, "O-O-O").is_err());
}

#[test]
fn the_seed_draws_the_ballot_and_it_cannot_be_taken_back() {
    let drawn = |seed| {
        sitting::<Draughts>(
            "",
            Conditions { ballot: Some(Ballot::ThreeMove), seed, ..Conditions::default() },
            "",
        )
    };
    assert_eq!(drawn(5).game(), drawn(5).game());
    assert_eq!(act(&mut drawn(5), None, Deed::Undo, 0), Err(Denied::NothingToUndo.into()));
    assert!(
        (0..100).map(|seed| drawn(seed).game().position().key()).collect::<HashSet<_>>().len() > 50
    );
    assert_eq!((0..20).map(side_by_lot).collect::<HashSet<_>>().len(), 2);
}

#[test]
fn conditions_must_suit_the_game() {
    let ballot = Conditions { ballot: Some(Ballot::TwoMove), ..Conditions::default() };
    assert_eq!(Sitting::new(Chess::start(), ballot, at(0)).unwrap_err(), Denied::NoBallot);
    let refused = Sitting::new(Draughts::start(), at_odds(Odds::Queen), at(0)).unwrap_err();
    assert_eq!(refused, Denied::ForeignOdds(Odds::Queen, GameKind::Draughts));
    let ending = Draughts::from_fen("B:W30:B1").unwrap();
    assert_eq!(Sitting::new(ending, ballot, at(0)).unwrap_err(), Denied::NotFromTheStart);
}

#[test]
fn at_odds_the_colours_are_customary_unless_chosen() {
    let seated = |side, odds, giving| {
        let opponent = Player::Engine(Default::default());
        let conditions = Seating { opponent, side, odds, giving }.conditions(Side::White);
        (conditions.lone_human().unwrap(), conditions.handicap.map(|handicap| handicap.giver))
    };
    assert_eq!(seated(None, None, false), (Side::White, None));
    assert_eq!(seated(None, Some(Odds::Knight), false), (Side::Black, Some(Side::White)));
    assert_eq!(seated(None, Some(Odds::PawnAndMove), true), (Side::Black, Some(Side::Black)));
    assert_eq!(
        seated(Some(Side::White), Some(Odds::Rook), false),
        (Side::White, Some(Side::Black))
    );
}
