//! Choosing an opponent: a rating, a suggested level, and openings.

mod common;

use std::collections::HashSet;

use common::User;

#[test]
fn a_rating_between_two_levels_is_played_and_resumed() {
    let user = User::new();
    user.run_with(&["play", "chess", "--elo", "1234"], "e4\n")
        .says(&["against Fireside rated 1234"]);
    user.run_with(&["play", "--resume"], "").says(&["against Fireside rated 1234"]);
    user.run_with(&["play", "draughts", "--elo", "1100"], "").says(&["against Fireside level 4"]);
    user.run(&["analyse", "chess", "--elo", "2200"]).says(&["Best for White"]);
    assert_eq!(user.run(&["play", "--elo", "99999"]).says(&["a rating is from 500 to"]).code, 2);
    assert_eq!(user.run(&["play", "--elo", "900", "--level", "3"]).code, 2);
}

#[test]
fn the_results_suggest_a_level() {
    let user = User::new();
    let lose =
        || user.run_with(&["play", "chess", "--level", "6", "--seed", "1"], "a3\nh3\nresign\n");
    assert!(![lose(), lose()].iter().any(|run| run.out.contains("even game")), "too few");
    let third = lose();
    let suggested = third.out.split_once("By your last 3 results, --level ").expect(&third.out).1;
    assert!(suggested.starts_with(['2', '3', '4']), "{suggested}");
    user.run_with(&["play", "draughts"], "resign\n").says(&["resigns"]);
}

#[test]
fn an_opening_is_practised_and_its_moves_stand() {
    let user = User::new();
    let run = user.run_with(&["play", "chess", "--opening", "french"], "undo\nd4\n");
    run.says(&["The opening is 1. P-K4 P-K3.", "no move of yours", "White plays 2. P-Q4"]);
    user.run_with(&["play", "--resume"], "undo\nundo\n").says(&["no move of yours"]);
    user.run_with(&["play", "draughts", "--opening", "Dyke"], "")
        .says(&["The opening is 1. 11-15", "plays 2... 2"]);
    assert_eq!(
        user.run(&["play", "chess", "--opening", "Dyke"]).says(&["no opening of chess"]).code,
        1
    );
    user.run(&["play", "4k3/8/8/8/8/8/8/R3K3 w", "--opening", "french"]).says(&["from its start"]);
}

#[test]
fn the_engine_varies_its_openings() {
    for (game, side, first) in [("chess", "white", "e4\n"), ("draughts", "black", "11-15\n")] {
        let reply = |seed: u32| {
            let args = ["play", game, "--side", side, "--level", "9", "--seed", &seed.to_string()];
            let run = User::new().run_with(&args, first);
            run.out.lines().rfind(|line| line.contains(" plays ")).unwrap().to_owned()
        };
        assert!((0..12).map(reply).collect::<HashSet<_>>().len() >= 3, "{game}");
    }
}
