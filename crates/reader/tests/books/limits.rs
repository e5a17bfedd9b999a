//! Books of awkward shapes.

use std::ops::ControlFlow;

use super::*;

/// A move of each side, which can be made over and over in turn.
const SHUFFLE: [&str; 2] = ["Ng1 Ng8", "Nf3 Nf6"];

fn plies(game: &Game) -> usize {
    with_tree!(&game.tree, tree => tree.main_line().count())
}

#[test]
fn a_line_stops_at_its_limit_and_says_so() {
    let rows =
        |count| (1..=count).map(|number| format!("{}\n", SHUFFLE[number % 2])).collect::<String>();
    let (longest, too_long) = (only_game(&rows(1000)), only_game(&rows(1001)));
    assert_eq!((plies(&longest), longest.status), (2000, Status::Clean));
    assert_eq!((plies(&too_long), too_long.status), (2000, Status::Broken));
    assert!(too_long.notes[0].message.contains("2000 moves, the limit"));
}

#[test]
fn variations_nest_to_their_limit_and_no_further() {
    // Each note replaces the last moves of the one before.
    let row = |number: usize| format!("{number}. {} {}. a3 a6", SHUFFLE[number % 2], number + 1);
    let nested = |depth: usize| {
        let notes = (2..2 + depth).map(|number| format!("If {}, all is well.\n\n", row(number)));
        only_game(&format!("1. Nf3 Nf6\n2. a3 a6\n\n{}", notes.collect::<String>()))
    };
    let (deepest, too_deep) = (nested(50), nested(51));
    assert!(
        moves(&deepest).contains(&format!("a3 a6{}", ") a6".repeat(50)))
            && deepest.notes.is_empty()
    );
    assert_eq!(moves(&too_deep), moves(&deepest));
    assert!(too_deep.notes[0].message.contains("nest more than 50 deep"));
}

#[test]
fn a_book_of_one_line_keeps_its_games_and_repeats_little_of_itself() {
    let words = "The evening went on as such evenings do. ".repeat(10);
    let text =
        format!("He opened 1. P-K4, P-K4; 2. Kt-KB3, Kt-QB3; 3. B-Kt5, P-QR3. {words}").repeat(200);
    let games = book(&text).games;
    assert_eq!(games.len(), 200);
    for game in games {
        assert_eq!(moves(&game), "e4 e5 Nf3 Nc6 Bb5 a6");
        assert!(game.record().to_string().len() < 2 * words.len() + 400);
    }
}

#[test]
fn a_reading_tells_its_progress_and_ends_when_told_to() {
    let (document, reports) = (document(SAMPLE), std::cell::RefCell::new(Vec::new()));
    let read_until = |last: usize| {
        reports.take();
        fireside_reader::read_with(&document, &Options::default(), &|done, total| {
            reports.borrow_mut().push((done, total));
            let goes_on = reports.borrow().len() < last;
            if goes_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })
    };
    assert_eq!(read_until(usize::MAX).unwrap().games.len(), book(SAMPLE).games.len());
    let all = reports.take();
    assert!(all.is_sorted() && all.last().is_some_and(|(done, total)| done == total));
    for last in [1, all.len() / 2, all.len() - 1] {
        assert!(read_until(last).is_none());
        assert_eq!(reports.borrow().len(), last);
    }
}
