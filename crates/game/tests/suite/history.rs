use fireside_chess::Position as Chess;
use fireside_draughts::Position as Draughts;
use fireside_game::{Claim, GameKind, NodeId, Notation, Outcome, Rules, Side, Status, Tree};

use crate::played;

#[test]
fn a_chess_repetition_is_a_claim_at_three_and_a_draw_at_five() {
    let after = |rounds| played::<Chess>("", &"Nf3 Nf6 Ng1 Ng8 ".repeat(rounds));
    assert_eq!(after(1).claims(), []);
    assert_eq!((after(2).claims(), after(3).status()), (vec![Claim::Repetition], Status::Playing));
    assert_eq!((after(4).claims(), after(4).status()), (vec![], Status::Fivefold));
    assert_eq!(after(4).outcome(), Some(Outcome::Draw));
}

#[test]
fn losing_the_right_to_castle_makes_a_new_position() {
    let game = played::<Chess>("4k3/8/8/8/8/8/8/4K2R w K - 0 1", &"Rh2 Kd8 Rh1 Ke8 ".repeat(2));
    assert_eq!(game.occurrences(), 2);
}

#[test]
fn fifty_moves_are_a_claim_and_seventy_five_a_draw_unless_they_mate() {
    let after = |clock, mv| played::<Chess>(&format!("7k/8/6K1/8/8/8/1P6/R7 w - - {clock} 99"), mv);
    assert_eq!(after(98, "Ra2").claims(), []);
    assert_eq!(after(99, "Ra2").claims(), [Claim::FiftyMoves]);
    assert_eq!(after(99, "b3").claims(), []);
    assert_eq!(after(149, "Ra2").status(), Status::SeventyFiveMoves);
    assert_eq!(after(149, "Ra8").outcome(), Some(Outcome::Win(Side::White)));
}

#[test]
fn draughts_is_drawn_only_on_a_claim() {
    let after = |rounds| played::<Draughts>("B:WK32:BK1,4", &"1-5 32-28 5-1 28-32 ".repeat(rounds));
    assert_eq!(after(19).claims(), [Claim::Repetition]);
    let mut game = after(20);
    assert_eq!(game.claims(), [Claim::Repetition, Claim::FortyMoves]);
    assert_eq!(game.status(), Status::Playing);
    game.play(game.read("4-8", Notation::default()).unwrap());
    assert_eq!(game.claims(), []);
}

#[test]
fn the_first_figure_of_a_score_is_the_first_movers() {
    assert_eq!(Outcome::Win(Side::White).score(GameKind::Chess), "1-0");
    assert_eq!(Outcome::from_score("1-0", GameKind::Draughts), Some(Outcome::Win(Side::Black)));
}

#[test]
fn a_take_back_restores_the_game() {
    let mut game = played::<Chess>("", "e4 d5 exd5");
    assert!(game.undo().is_some());
    assert_eq!(game, played("", "e4 d5"));
    assert_eq!(played::<Chess>("", "").undo(), None);
}

#[test]
fn variations_are_added_promoted_and_removed() {
    let mut tree = Tree::from(&played::<Chess>("", "e4 e5 Nf3"));
    let main = |tree: &Tree<Chess>| tree.start().write_line(tree.main_line(), Notation::Algebraic);
    let e4 = tree[NodeId::ROOT].children()[0];
    let sicilian = played::<Chess>("", "e4 c5 c3");
    let end = tree.add_line(e4, sicilian.moves().skip(1));
    assert_eq!((main(&tree), tree.game_to(end)), ("1. e4 e5 2. Nf3".into(), sicilian));

    let c5 = tree[end].parent().unwrap();
    tree.promote(c5);
    assert_eq!((main(&tree), tree.end()), ("1. e4 c5 2. c3".into(), end));
    tree.remove(c5);
    assert_eq!(main(&tree), "1. e4 e5 2. Nf3");
}

#[test]
fn a_null_move_passes_the_turn_except_in_check() {
    let start = Chess::start();
    let pass = start.null_move().unwrap();
    assert_eq!((start.move_id(pass), start.play(pass).turn()), ("0000".into(), Side::Black));
    assert_eq!(start.play(pass).men(), start.men());
    assert_eq!(played::<Chess>("", "e4 f6 Qh5").position().null_move(), None);
}
