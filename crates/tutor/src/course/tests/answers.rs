//! What a learner is told, for each kind of exercise.

use fireside_game::Notation;

use super::{Chess, Draughts, TABLES};
use crate::course::Grade::{self, Solved, Sound, Unclear, Wrong};
use crate::course::{Attempt, Course, Step, Subject};

fn step<R: Subject>(place: &str) -> &'static Step {
    let (lesson, id) = place.split_once('/').unwrap();
    Course::of(R::KIND).find_map(|course| course.lesson(lesson)).unwrap().exercise(id).unwrap()
}

/// Gives the answers in turn, and checks the grade and some words of each verdict.
#[track_caller]
fn dialogue<R: Subject>(place: &str, turns: &[(&str, Grade, &str)]) {
    let mut attempt = Attempt::<R>::new(step::<R>(place), Notation::Descriptive);
    for &(answer, grade, words) in turns {
        let verdict = attempt.answer(answer, &TABLES);
        let said = verdict.prose.to_string();
        assert!(verdict.grade == grade && said.contains(words), "{answer}: {verdict:?}");
    }
}

#[test]
fn prose_follows_the_notation() {
    let text =
        |notation| Attempt::<Chess>::new(step::<Chess>("openings/classify"), notation).text();
    assert!(
        text(Notation::Descriptive).to_string().starts_with("After 1. P-K4 P-K4 2. P-KB4 P-Q4 ")
    );
    assert!(text(Notation::Algebraic).to_string().starts_with("After 1. e4 e5 2. f4 d5 "));
}

#[test]
fn a_square_is_named_from_the_right_side_and_in_the_right_notation() {
    dialogue::<Chess>(
        "names/blacks-name",
        &[
            ("QB5", Wrong, "That is White's name for it"),
            ("c5", Unclear, "in descriptive notation"),
            ("B4", Unclear, "two squares called B4"),
            ("K4", Wrong, "K4 is another square"),
            ("Queen's Bishop's fourth", Solved, "Black's QB4"),
        ],
    );
    dialogue::<Chess>("names/translate", &[("KB3", Unclear, "algebraic"), ("F6", Solved, "")]);
}

#[test]
fn squares_may_be_typed_in_many_ways() {
    for answer in ["K2, KB3, KR3", "e2 f3 h3", "K 2, K B 3 and K R 3.", "h3;e2;f3;f3"] {
        dialogue::<Chess>("bishop-knight-pawn/knight-at-home", &[(answer, Solved, "")]);
    }
    dialogue::<Chess>("bishop-knight-pawn/bishop-at-home", &[("a6-e2 g2 to h3", Solved, "")]);
    dialogue::<Draughts>("board/set-up", &[("1–12", Sound, ""), ("32-21", Solved, "")]);
}

#[test]
fn wrong_squares_are_told_apart_from_missing_ones() {
    dialogue::<Chess>(
        "king-rook-queen/kings-apart",
        &[
            ("c3 c4", Wrong, "look for 4 more squares"),
            ("c3 d3", Wrong, "Q6 will not do. The king on K7 commands Q6."),
            ("z9", Unclear, "\"z9\" is not the name of a square"),
            (",", Unclear, "at least one"),
        ],
    );
}

#[test]
fn the_other_sides_name_for_the_right_square_is_no_miss() {
    let turns = [
        ("Q1", Unclear, "up from the bottom"),
        ("d1", Wrong, "her own colour"),
        ("Q8", Solved, ""),
    ];
    dialogue::<Chess>("board/black-queen", &turns);
}

#[test]
fn a_law_is_given_in_the_words_that_have_been_taught() {
    let early = [("Kg3", Unclear, "A king moves only one square at a time.")];
    dialogue::<Chess>("king-rook-queen/rook-takes", &early);
    dialogue::<Chess>("at-the-board/opera-finish", &[("Kc3", Unclear, "False move: a king")]);
}

#[test]
fn a_man_that_is_attacked_but_can_be_saved_is_not_won() {
    let turns = [("11-15", Wrong, "is not an attack by that king"), ("11-7", Solved, "")];
    dialogue::<Draughts>("leggett/win-the-man", &turns);
}

#[test]
fn castling_needs_the_right_reason() {
    dialogue::<Chess>(
        "special-moves/may-castle-bishop",
        &[
            ("yes", Wrong, "One of the four conditions"),
            ("no", Unclear, "a number from 1 to 5"),
            ("4", Wrong, "Nothing attacks the king"),
            ("0", Unclear, ""),
            ("5", Solved, "commands KB1"),
        ],
    );
    dialogue::<Chess>("special-moves/may-castle-rook-attacked", &[("Yes", Solved, "")]);
    dialogue::<Chess>("special-moves/may-castle-returned", &[("2", Solved, "")]);
    dialogue::<Chess>("special-moves/may-castle-in-check", &[("4", Solved, "")]);
}

#[test]
fn a_printed_line_says_what_is_left_of_it() {
    let step = step::<Chess>("openings/read-the-moves");
    let trail = ["e4", "e5", "Nf3"].map(String::from);
    let mut attempt = Attempt::<Chess>::resume(step, Notation::Algebraic, &trail).unwrap();
    assert_eq!(attempt.standing(&TABLES).unwrap(), "Still to play: 2... Nc6 3. Bc4 Bc5.");
    let verdict = attempt.answer("Nf6", &TABLES);
    assert_eq!(verdict.prose.to_string(), "You played Nf6, but the line has Nc6.");
}

#[test]
fn any_mate_will_do() {
    for mate in ["P-K4", "Nb6", "Ne3"] {
        let turns = [("R-Q2", Wrong, "Black can play Q-Q5"), (mate, Solved, "")];
        dialogue::<Chess>("mate-and-draws/two-mates", &turns);
    }
}

#[test]
fn a_wrong_move_is_shown_its_refutation() {
    dialogue::<Chess>("king-rook-queen/queen-chooses", &[("Qxd4", Wrong, "would follow RxQ")]);
    dialogue::<Chess>("check/double", &[("Nd2", Wrong, "discover")]);
    dialogue::<Draughts>(
        "double-corner-win/mind-the-trap",
        &[
            ("11-15", Wrong, "11-15 only draws, after 6-9."),
            ("11-12", Unclear, "False move"),
            ("11-7", Solved, ""),
        ],
    );
    dialogue::<Draughts>("a-man-down/sturges-key", &[("6-2", Wrong, "loses, after")]);
}

#[test]
fn a_slower_win_is_accepted() {
    dialogue::<Draughts>("two-kings/head-him-off", &[("19-23", Sound, "takes 1 move longer")]);
}

#[test]
fn going_round_in_circles_draws() {
    let mut attempt =
        Attempt::<Draughts>::new(step::<Draughts>("two-kings/get-in"), Notation::default());
    let mut shuffle = ["15-11", "11-15"].into_iter().cycle().take(80);
    let mut verdicts = std::iter::from_fn(|| Some(attempt.answer(shuffle.next()?, &TABLES)));
    let verdict = verdicts.find(|verdict| verdict.grade != Sound).unwrap();
    assert!(verdict.prose.to_string().contains("stood three times"), "{verdict:?}");
    assert!(attempt.trail().is_empty());
}

#[test]
fn a_draw_is_held_after_ten_sound_moves() {
    let step = step::<Draughts>("block-and-draw/double-corner-draw");
    let mut attempt = Attempt::<Draughts>::new(step, Notation::default());
    let grades = [(); 10].map(|()| {
        let solution = attempt.solution(&TABLES).unwrap();
        attempt.answer(&solution.text, &TABLES).grade
    });
    assert_eq!((&grades[..9], grades[9]), (&[Sound; 9][..], Solved));
}

#[test]
fn a_trail_that_the_exercise_cannot_leave_is_refused() {
    let resume = |place, trail: &str| {
        let trail: Vec<String> = trail.split(' ').map(String::from).collect();
        Attempt::<Chess>::resume(step::<Chess>(place), Notation::default(), &trail).is_ok()
    };
    assert!(resume("openings/read-the-moves", "e2e4 e7e5"));
    assert!(!resume("openings/read-the-moves", "d2d4"));
    assert!(!resume("openings/read-the-moves", "e4 e5 Nf3 Nc6 Bc4 Bc5"));
    assert!(!resume("elementary-mates/queen", "Qd4"));
    assert!(!resume("board/set-up", &["rook"; 12].join(" ")));
    assert!(!resume("board/corner", "e4"));
}
