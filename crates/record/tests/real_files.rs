//! Files as other programs and people write them.

use fireside_record::{Batches, Entry, Reader};

fn entries(text: &str) -> Vec<Entry> {
    Reader::new(text.as_bytes()).map(Result::unwrap).collect()
}

/// Each game's moves as we write them, with its warnings and its fault after them.
fn read(text: &str) -> Vec<String> {
    let gist = |entry: Entry| {
        let written = entry.record.to_string();
        let moves = written.split_once("\n\n").unwrap().1.trim().replace('\n', " ");
        let notes = entry.warnings.iter().chain(&entry.fault).map(|note| format!(" <{note}>"));
        moves + &String::from_iter(notes)
    };
    entries(text).into_iter().map(gist).collect()
}

#[test]
fn a_repeated_tag_splits_a_game_only_where_the_tags_begin_again() {
    let warned = r#"1. e4 * <line 3, column 1: The Site tag is repeated, and its earlier value "A" is dropped>"#;
    assert_eq!(read("[Event \"E\"]\n[Site \"A\"]\n[Site \"B\"]\n\n1. e4 *"), [warned]);
    assert_eq!(read("[Event \"E\"]\n[Event \"E\"]\n[Site \"A\"]\n\n1. e4 *"), ["1. e4 *"]);
    assert_eq!(read("[Event \"E\"]\n[Site \"A\"]\n[Event \"F\"]\n\n1. e4 *"), ["*", "1. e4 *"]);
    assert_eq!(read("[Event \"E\"]\n[Site \"A\"]\n\n[Site \"B\"]\n\n1. e4 *"), ["*", "1. e4 *"]);
}

#[test]
fn a_forfeits_score_is_no_move_or_sign() {
    let ready = "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5";
    assert_eq!(read(&format!("[Result \"0-0\"]\n\n{ready} 0-0")), [format!("{ready} *")]);
    assert_eq!(
        read(&format!("[Result \"0-0\"]\n\n{ready} 4. 0-0 0-0")),
        [format!("{ready} 4. O-O *")]
    );
    for score in ["+/-", "-/+", "--", "+--", "1F-0F", "0-0"] {
        assert_eq!(
            read(&format!("[Result \"{score}\"]\n\n{score}\n\n[Event \"E\"]\n\n1. e4 *")),
            ["*", "1. e4 *"],
            "{score}"
        );
    }
}

#[test]
fn a_bye_is_of_the_game_of_its_neighbours() {
    let kinds =
        |text: &str| entries(text).iter().map(|it| it.record.kind().id()).collect::<Vec<_>>();
    let (bye, game) = ("[Event \"Bye\"]\n\n1-0\n\n", "[Event \"E\"]\n\n1. 11-15 *\n\n");
    assert_eq!(kinds(&[bye, game, bye].concat()), ["draughts"; 3]);
    assert_eq!(kinds(&["[GameType \"21\"]\n", game, bye].concat()), ["draughts", "chess"]);
}

#[test]
fn numbers_that_disagree_with_the_moves_are_pointed_out() {
    let warnings = |text: &str| {
        entries(text).remove(0).warnings.iter().map(ToString::to_string).collect::<Vec<_>>()
    };
    let kings = "[FEN \"3qk3/8/8/8/8/8/8/3QK3 b - - 0 40\"]\n";
    for sound in [
        "1. e4 {a} 1. e5 (1. ... c5 2. Nf3) 2. Nf3 2… Nc6 3. Bb5 (3. Bc4 Bc5 (3... Nf6) 4. c3) a6 *",
        &format!("{kings}1. Qd4 2. Qe2+ Kd8 3. Kf1 *"),
        &format!("{kings}40... Qd4 41. Qe2+ *"),
        "[FEN \"W:W30:B1\"]\n1. 30-25 1-5 2. 25-21 *",
    ] {
        assert_eq!(warnings(sound), [""; 0], "{sound}");
    }
    assert_eq!(
        warnings("1. e4 e5 3. Nf3 Nc6 4. Bb5 *"),
        ["line 1, column 10: This move is numbered 3., but is read as 2."]
    );
    assert!(
        warnings("1. d4 d5 2. c4 e6 (1... g6) *")[0]
            .ends_with("numbered 1..., but is read as 2...")
    );
    assert!(warnings("1... Nf3 *")[0].ends_with("for Black, but is read as White's"));
}

#[test]
fn an_end_that_is_contradicted_or_missing_is_pointed_out() {
    assert!(read("1. f3 e5 2. g4 Qh4# 1-0")[0].ends_with("but the result 1-0 is kept>"));
    let cut = "[Result \"1-0\"]\n\n1. e4 e5 2.";
    assert!(read(cut)[0].ends_with("it may have been cut short>"));
    assert_eq!(
        read(&format!("{cut} Nf3\n\n[Event \"E\"]\n\n1. d4")),
        ["1. e4 e5 2. Nf3 1-0", "1. d4 *"]
    );
}

#[test]
fn a_comment_close_under_a_result_is_that_games() {
    assert_eq!(
        read("1. e4 1-0\n{Time}\n\n{Next}\n[Event \"E\"]\n\n1. d4 *"),
        ["1. e4 {Time} 1-0", "{Next} 1. d4 *"]
    );
    assert_eq!(read("1. e4 1-0\n{Next}\n1. d4 *"), ["1. e4 1-0", "{Next} 1. d4 *"]);
}

#[test]
fn other_spellings_read_as_the_standard_ones() {
    for (text, standard) in [
        (
            "1. e4± e5= 2. Nf3+/- Nc6!∞ 3. Bb5+- 0,5-0,5",
            "1. e4 $16 e5 $10 2. Nf3 $16 Nc6 $1 $13 3. Bb5 $18 1/2-1/2",
        ),
        ("1. e4 <> 2. d4 pass 1.0-0.0", "1. e4 -- 2. d4 -- 1-0"),
        (
            "[White Elo \"15\"]\n[Variant \"Knight odds\"]\n1. e4 *",
            "[WhiteElo \"15\"]\n[Variant \"Knight odds\"]\n1. e4 *",
        ),
        ("[FEN \"B:W6,15,23:B1\"]\n1. 1-10, 10-19, 19-26 *", "[FEN \"B:W6,15,23:B1\"]\n1. 1x26 *"),
        (
            "[FEN \"4k3/8/8/8/8/8/8/4K2R w K - bm Rh8; fmvn 9;\"]\n9. Rh8+ *",
            "[FEN \"4k3/8/8/8/8/8/8/4K2R w K - 0 9\"]\n9. Rh8+ *",
        ),
    ] {
        let [ours, standard] = [text, standard].map(|text| entries(text).remove(0));
        assert_eq!(
            (ours.record.to_string(), ours.fault),
            (standard.record.to_string(), None),
            "{text}"
        );
    }
}

#[test]
fn the_hash_of_a_games_notes_does_not_depend_on_their_layout() {
    let notes = |text: &str| {
        Batches::new(text.as_bytes()).next().unwrap().unwrap().skim(|it| it.notes).remove(0).record
    };
    let annotated = notes("1. e4! {Best by\ntest.} (1. d4) e5 *");
    assert_eq!(annotated, notes("1. e4 {Best} {by test.} $1 ( 1.d4 ) 1... e5 *"));
    assert_ne!(annotated, notes("1. e4! (1. d4) e5 {Best by test.} *"));
    assert_ne!(annotated, notes("1. e4! {Best by test.} (1. c4) e5 *"));
    assert_eq!(notes("1. e4 e5 *"), 0);
}
