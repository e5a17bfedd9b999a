//! What keeps a game from being called clean or repaired.

use super::*;

const OPENING: &str = "1. e4  e5\n2. Nf3  Nc6\n3. Bb5  a6\n4. Ba4  Nf6\n5. O-O  Be7\n";

#[test]
fn a_doubt_is_given_with_its_place_and_cause() {
    assert_eq!(only_game(OPENING).status, Status::Clean);
    for (rest, line, cause) in [
        ("\nA page is torn out.\n\n19. Rxf7  Kxf7\n20. Qh5+  Kg8", 9, "rest of the game"),
        ("\n6. Re1 b5 7. Bb3 d6 8. c3 O-O      and here is another column.", 7, "two columns"),
        ("6. Rzq\n\nDrawn.", 6, "cannot be read"),
        ("6. Re1#", 6, "calls this mate"),
        ("6. Re1  b5\n\n9. Resigns", 8, "ends at move 9"),
        ("8. Re1  b5\n9. Bb3  d6", 6, "numbers jump"),
        ("6. \u{e123}e1  b5", 6, "is unknown"),
    ] {
        let game = only_game(&format!("{OPENING}{rest}"));
        let is_said = |note: &Note| note.place.line == line && note.message.contains(cause);
        assert!(
            game.status > Status::Repaired && game.notes.iter().any(is_said),
            "{rest}: {:?}",
            game.notes
        );
    }
}

#[test]
fn an_unknown_sign_is_never_dropped_to_leave_a_pawn() {
    let game = only_game("1. e4 e5 2. \u{e123}f3 \u{e123}c6 3. d3 d6");
    assert!(game.status > Status::Clean && moves(&game).contains("Nc6"), "{}", moves(&game));
}

#[test]
fn a_note_says_which_passage_it_is_about() {
    let game =
        only_game(&format!("{OPENING}\nA page is torn out.\n\n19. Rxf7  Kxf7\n20. Qh5+  Kg8"));
    let said = &game.notes[0].message;
    assert!(said.starts_with("at \"Rxf7 Kxf7 20. Qh5+ Kg8\", these moves may be"), "{said}");

    let ending = |title, moves| format!("{title}\n\n[Illustration]\n\n{moves}\n\n");
    let text = ending("EXAMPLE 1.", "1. Ra7  Kg8\n2. Kg2  Kf8\n3. Kf3  Ke8")
        + &ending("EXAMPLE 2.", "1. Qc6  Kd4\n2. Kd2  Ke5");
    let said: Vec<String> = book(&text).unplaced.iter().map(|play| play.message()).collect();
    assert_eq!(
        said,
        [
            r#"under "EXAMPLE 1", the text gives no position for the 6 moves "Ra7, Kg8, Kg2, Kf8 …""#,
            r#"under "EXAMPLE 2", the text gives no position for the 4 moves "Qc6, Kd4, Kd2, Ke5""#,
        ]
    );
}

#[test]
fn what_would_have_continued_is_no_part_of_the_game() {
    let text = "White: Kh1, Ra1. Black: Kh8.\n\nThe rook shuts him in by: 1 R-R7, K-Kt1; 2 K-Kt2, K-B1; \
        3 K-B3, K-K1; 4 K-K4, K-Q1; 5 K-Q5, K-B1; 6 K-Q6.\n\n6...K-Kt1; 7 R-QB7, K-R1; 8 K-B6, K-Kt1; \
        9 K-Kt6, K-R1; 10 R-B8 mate.\n\nAt his fifth turn he had the other way to run, and White would have \
        continued 6 K-Q6, K-B1 (he must soon face the king); 7 K-K6, K-Kt1; 8 K-B6, K-R1; 9 K-Kt6, K-Kt1; \
        10 R-R8 mate.";
    let game = only_game(text);
    assert!(moves(&game).ends_with("Kb6 Ka8 Rc8#"), "{}", moves(&game));
    assert!(game.notes.iter().all(|note| note.kind != NoteKind::Repair));
}

#[test]
fn a_try_that_the_words_reject_does_not_displace_the_solution() {
    let text = "White: Kd4, f4, g4. Black: Kd6, g7.\n\nWhite can't win by 1 P-B5. Nor can he by 1 P-Kt5.\n\n\
        He can, however, by playing: 1 K-K4, K-K3.\n\n2 P-B5 ch, K-B3; 3 K-B4, P-Kt3; 4 P-Kt5 ch, K-B2.";
    assert!(book(text).games.iter().any(|game| moves(game).starts_with("Ke4 Ke6 f5+")));
}
