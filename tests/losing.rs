//! The losing game, and the odds of moving twice.

mod common;

use common::User;
use common::server::Server;
use serde_json::json;

#[test]
fn the_side_that_cannot_move_wins() {
    let user = User::new();
    let losing = |args: &[&str]| user.run(&[args, &["--variant", "losing"]].concat());
    losing(&["show", "B:W18:B9", "9-14", "18x9"]).says(&["Black has no men left: Black wins, 1-0"]);
    let blocked = losing(&["show", "W:W5:B1", "--json"]).json();
    assert_eq!((&blocked["status"], &blocked["result"]), (&json!("blocked"), &json!("0-1")));
    losing(&["solve", "B:W26:B4,15"]).says(&["Black wins in 6 plies", "1. 4-8"]);
    assert_eq!(
        losing(&["analyse", "B:W26:B4,15", "--json"]).json()["score"],
        json!({ "plies": 6 })
    );
    losing(&["show", "chess"]).says(&["the losing game is not played at chess"]);
}

#[test]
fn a_losing_game_is_saved_resumed_and_reviewed_as_one() {
    let user = User::new();
    let play =
        ["play", "B:W26:B4,15", "--variant", "losing", "--vs", "human", "--save", "game.pdn"];
    user.run_with(&play, "15-18\nquit\n").says(&["The losing game, for two players"]);
    assert!(user.read("game.pdn").contains("[Variant \"Losing\"]"));
    user.run(&["review", "game.pdn"]).says(&["15-18?? throws away the win", "4-8"]);
    user.run_with(&["play", "--resume"], "undo\n4-8\n26-22\n15-18\n22x15\n8-11\n15x8\n")
        .says(&["Black wins. 1-0"]);
    let study = Server::start(&user).post("/study", json!({ "record": user.read("game.pdn") }));
    assert_eq!(study["variant"], "losing");
}

#[test]
fn a_book_is_not_held_to_the_usual_aim_under_the_losing_games_heading() {
    let user = User::new();
    let ending = "Black men on 4, 15. White man on 26.\n\nBlack to move and win.\n\n 4- 8  15-18   8-11\n26-22  22-15  15- 8\n\nBlack wins.";
    for (heading, verdict, status) in
        [("THE LOSING GAME.", "black-wins", "clean"), ("AN ENDING.", "black-wins", "doubtful")]
    {
        user.write("book.txt", format!("{heading}\n\n{ending}"));
        let game = &user.run(&["read", "book.txt", "--to", "json"]).json()["games"][0];
        let is_losing = status == "clean";
        assert_eq!(
            (&game["verdict"], &game["status"]),
            (&json!(verdict), &json!(status)),
            "{game}"
        );
        assert_eq!(game["notes"] == json!([]), is_losing, "{game}");
    }
}

#[test]
fn the_receiver_moves_twice_once_and_when_he_chooses() {
    let user = User::new();
    let play = ["play", "--odds", "move-twice", "--vs", "human", "--save", "game.pdn"];
    let run = user.run_with(&play, "11-15\ntwice\n22-18\ntwice\nquit\n");
    run.says(&["Black may move twice running", "Only the receiver", "Black makes two moves"]);
    let run = user.run_with(
        &["play", "--resume"],
        "15x22\n9-13\nundo\nundo\ntwice\n15x22\n9-14\n25x18x9\ntwice\n",
    );
    assert_eq!(run.out.matches("Only the receiver").count(), 1, "{}", run.out);
    user.run(&["games", "export"]).says(&["2. 15x22 -- 3. 9-14 25x9"]);
}

#[test]
fn the_engine_uses_its_second_move_to_gain_by_it() {
    let user = User::new();
    let play = [
        "play",
        "--odds",
        "move-twice",
        "--giver",
        "white",
        "--side",
        "white",
        "--level",
        "9",
        "--seed",
        "1",
    ];
    // Every reply is offered at each turn, and the first that is legal is played.
    let steps = (5..=32)
        .rev()
        .flat_map(|from| [3, 4, 5, 7, 9].map(|back| format!("{from}-{}\n", from - back)));
    user.run_with(&play, steps.collect::<String>().repeat(8));
    user.run(&["games", "export"]).says(&[" -- "]);
}

#[test]
fn a_losing_game_from_the_usual_start_is_named_so_and_has_no_fen() {
    let record = "[Variant \"Losing\"]\n\n1. 11-15 22-18 *";
    let json = User::new().run_with(&["convert", "-", "--to", "json"], record).json();
    assert_eq!(json["games"][0]["variant"], "losing");
    assert!(json["games"][0]["fen"].is_null(), "{json}");
}
