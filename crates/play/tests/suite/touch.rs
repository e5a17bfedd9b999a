use fireside_game::{Claim, Notation, Rules, Side};
use fireside_play::{Conditions, Deed, Denied, DrawAnswer, Laws, Sitting};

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

#[test]
fn a_king_and_then_a_rook_must_castle_if_they_may() {
    let (open, barred) = ("4k3/8/8/8/8/8/3PPP2/R3K2R w KQ", "4k1r1/8/8/8/8/8/3PPP2/R3K2R w KQ");
    for (fen, squares, moves) in [
        (open, "e1 h1", "e1g1"),
        (open, "e1 a1 h1", "e1c1"),
        ("4k3/8/8/8/8/7p/3PPP1P/R3K2R w KQ", "h1 e1", "h1f1 h1g1"),
        (barred, "e1 h1", "e1c1 e1d1 e1f1"),
        ("4k3/8/8/8/8/8/3nPP2/4K2R w K", "e1 d2 h1", "e1d2"),
        ("4k3/8/8/8/8/8/3rPP2/4K2R w K", "e1 h1 d2", "e1g1"),
        ("4k3/8/8/8/8/8/8/1R3KR1 w GB", "f1 b1", "f1b1"),
    ] {
        let mut game = under::<Chess>(Laws::TouchMove, fen, "");
        squares.split(' ').for_each(|square| touch(&mut game, square));
        assert_eq!(allowed(&game), moves, "{fen}: {squares}");
    }
}

#[test]
fn if_the_king_can_neither_castle_nor_move_the_rook_is_free() {
    let mut game = under::<Chess>(Laws::Classic, "", "h4 a6");
    let all = allowed(&game);
    touch(&mut game, "e1");
    touch(&mut game, "h1");
    assert_eq!(allowed(&game), all);
}

#[test]
fn a_touch_loses_the_claim_of_a_draw_for_that_move() {
    let repeated = || under::<Chess>(Laws::TouchMove, "", &"Nf3 Nf6 Ng1 Ng8 ".repeat(2));
    let draw = |game: &mut Sitting<Chess>, text| act(game, Some(Side::White), Deed::Draw(text), 0);
    assert_eq!(draw(&mut repeated(), Some("Nf3")), Ok(Some(DrawAnswer::Drawn)));

    let mut game = repeated();
    act(&mut game, None, Deed::Jadoube, 0).unwrap();
    touch(&mut game, "e2");
    assert_eq!(game.claim(), Some(Claim::Repetition));
    touch(&mut game, "g1");
    assert_eq!(game.claim(), None);
    for text in [None, Some("Nf3"), None] {
        assert_eq!(draw(&mut game, text), Ok(Some(DrawAnswer::Offered)));
    }
    assert_eq!(game.claim(), Some(Claim::Repetition), "Black has touched nothing");
}
