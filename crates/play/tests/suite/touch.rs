use fireside_game::{Notation, Rules};
use fireside_play::{Conditions, Deed, Denied, Laws, Sitting};

use crate::{Chess, Draughts, act, against_engine, enter, reply, sitting};

fn under<R: Rules>(laws: Laws, fen: &str, moves: &str) -> Sitting<R> {
    sitting(fen, Conditions { laws, ..Conditions::default() }, moves)
}

fn touch<R: Rules>(sitting: &mut Sitting<R>, square: &str) {
    act(sitting, None, Deed::Touch(square), 0).unwrap();
}

fn allowed<R: Rules>(sitting: &Sitting<R>) -> String {
    let mut ids: Vec<String> = sitting
        .allowed_moves()
        .into_iter()
        .map(|mv| sitting.game().position().move_id(mv))
        .collect();
    ids.sort();
    ids.join(" ")
}

#[test]
fn under_casual_laws_a_slip_costs_nothing() {
    let mut game = under::<Chess>(Laws::Casual, "", "");
    enter(&mut game, "g1g3").unwrap_err();
    touch(&mut game, "b1");
    assert!(enter(&mut game, "e4").is_ok());
}

#[test]
fn a_man_named_in_a_false_move_must_move() {
    let mut game = under::<Chess>(Laws::TouchMove, "", "");
    enter(&mut game, "g1g3").unwrap_err();
    assert_eq!(enter(&mut game, "e4").unwrap_err().candidates(), ["g1f3", "g1h3"]);
    enter(&mut game, "Nf3").unwrap();
    assert_eq!(game.allowed_moves().len(), 20);
}

#[test]
fn the_first_man_touched_that_can_move_must() {
    let mut game = under::<Chess>(Laws::TouchMove, "", "");
    touch(&mut game, "a1");
    assert_eq!(game.obligation(Notation::Algebraic), None);
    touch(&mut game, "b1");
    touch(&mut game, "e2");
    assert_eq!(allowed(&game), "b1a3 b1c3");
}

#[test]
fn an_adverse_man_touched_must_be_taken() {
    let mut game = under::<Chess>(Laws::TouchMove, "", "e4 d5 Nc3 a6");
    touch(&mut game, "d5");
    assert_eq!(allowed(&game), "c3d5 e4d5");
    touch(&mut game, "c3");
    assert_eq!(allowed(&game), "c3d5");
}

#[test]
fn jadoube_covers_one_touch_and_only_if_it_comes_first() {
    let mut game = under::<Chess>(Laws::TouchMove, "", "");
    act(&mut game, None, Deed::Jadoube, 0).unwrap();
    touch(&mut game, "b1");
    assert_eq!(game.allowed_moves().len(), 20);
    touch(&mut game, "h2");
    act(&mut game, None, Deed::Jadoube, 0).unwrap();
    assert_eq!(allowed(&game), "h2h3 h2h4");
}

#[test]
fn the_old_penalty_is_a_kings_move_but_not_castling() {
    for square in ["a1", "h7"] {
        let mut game = under::<Chess>(Laws::Classic, "", "e4 e5 Nf3 Nc6 Bc4 a6");
        touch(&mut game, square);
        assert_eq!(allowed(&game), "e1e2 e1f1");
    }
}

#[test]
fn there_is_no_penalty_if_the_king_cannot_move() {
    let mut game = under::<Chess>(Laws::Classic, "", "");
    touch(&mut game, "a1");
    assert_eq!(game.allowed_moves().len(), 20);
}

#[test]
fn touch_move_holds_at_draughts() {
    let mut game = under::<Draughts>(Laws::Classic, "", "");
    touch(&mut game, "1");
    enter(&mut game, "11-19").unwrap_err();
    assert_eq!(allowed(&game), "11-15 11-16");
}

#[test]
fn moves_are_taken_back_only_under_casual_laws() {
    assert_eq!(
        act(&mut under::<Chess>(Laws::TouchMove, "", "e4"), None, Deed::Undo, 0),
        Err(Denied::MovesStand.into())
    );
    let mut game = sitting::<Chess>("", against_engine(1), "e4");
    assert!(enter(&mut game, "e5").is_err());
    reply(&mut game);
    act(&mut game, None, Deed::Undo, 0).unwrap();
    assert_eq!(game.game().position(), &Chess::start());
    assert_eq!(act(&mut game, None, Deed::Undo, 0), Err(Denied::NothingToUndo.into()));
}
