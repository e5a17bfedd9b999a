//! Small books in, games out.

mod languages;
mod limits;
mod modern;
mod savings;
mod spellings;
mod status;

use fireside_document::Document;
use fireside_game::{NodeId, Notation, Outcome, Rules, Side, Tree};
use fireside_reader::{Auditor, Book, Game, Note, NoteKind, Options, Status, read, with_tree};
use fireside_tables::{Family, Tables};

const SAMPLE: &str = include_str!("../../../../examples/evenings-at-the-board.txt");

fn document(text: &str) -> Document {
    Document::read(text.as_bytes()).unwrap()
}

fn book(text: &str) -> Book {
    read(&document(text), &Options { notation: Notation::Algebraic, ..Options::default() })
}

#[track_caller]
fn only_game(text: &str) -> Game {
    let mut games = book(text).games;
    assert_eq!(games.len(), 1, "{text}\n{:#?}", games.iter().map(moves).collect::<Vec<_>>());
    games.remove(0)
}

/// The moves after `node`, with their variations in brackets.
fn line<R: Rules>(tree: &Tree<R>, node: NodeId) -> Vec<String> {
    let write = |child: NodeId| {
        tree[node].moment().write(tree[child].last_move().unwrap(), Notation::Algebraic)
    };
    let Some((&main, others)) = tree[node].children().split_first() else { return Vec::new() };
    let variation = |&other: &NodeId| {
        format!("({})", [vec![write(other)], line(tree, other)].concat().join(" "))
    };
    [write(main)].into_iter().chain(others.iter().map(variation)).chain(line(tree, main)).collect()
}

fn moves(game: &Game) -> String {
    with_tree!(&game.tree, tree => line(tree, NodeId::ROOT).join(" "))
}

fn fen(game: &Game) -> String {
    with_tree!(&game.tree, tree => tree.start().position().fen())
}

#[test]
fn every_layout_gives_the_same_game() {
    for text in [
        "1. P-K4 P-K4\n2. Kt-KB3 Kt-QB3\n3. B-Kt5 P-QR3",
        "P - K 4    P - K 4\nKt - K B 3    Kt - Q B 3\nB - Kt 5    P - Q R 3",
        "1. P-K4   P-K4     |   3. B-N5   P-QR3\n2. N-KB3  N-QB3    |",
        "  P-K4   Kt-KB3   B-Kt5\n1 ---- 2 ------ 3 -----\n  P-K4   Kt-QB3   P-QR3",
        "  1. P-K4   P-K4\n  2. Kt-KB3\n\nBetter than 2. ... P-KB3 is\n\n  2. ....   Kt-QB3\n  7. B-Kt5  P-QR3",
        " 1. K. P. two.        1. The same.\n 2. K. Kt. to B's 3d.    2. Q. Kt. to B's 3d.\n 3. B. to Q. Kt's 5th.    3. Q. R. P. one.",
        "He opened 1. P to K 4, P to K 4; 2. Kt to {17} K B\n3, Kt to Q B 3, and went on 3. B to Kt 5, P to Q R 3.",
        "1. e4 e5\n2. Nf3 Nc6\n3. Bb5 a6",
        "1. P-K4                    1. P-K4\n2. King's Knight to King's    2. Queen's Knight to Queen's\n      Bishop's third square.        Bishop's third square.\n3. B-Kt5                   3. P-QR3",
        "WHITE.\n\n1. P-K4\n2. Kt-KB3\n3. B-Kt5\n\nBLACK.\n\n1. P-K4\n2. Kt-QB3\n3. P-QR3",
        "1.\nW. The King's Pawn two squares.\nB. The same.\n\n2.\nW. The King's Knight to his Bishop's third square.\nB. The Queen's Knight to his Bishop's third square.\n\n3.\nW. The Bishop to the Queen's Knight's fifth square.\nB. The Queen's Rook's Pawn one square.",
        "1. P-K4   P-K4\n2. Kt-KB3\n\n[Illustration]\n\n44   THE OPENINGS\n\nA long note.\n\nAnd more of it.\n\n2. ....   Kt-QB3\n3. B-Kt5  P-QR3",
        "1. P-K4   P-K4\n\nThe game continued 2. Kt-KB3, Kt-QB3, and then:\n\n3. B-Kt5  P-QR3",
        "1. P-K4    1. P-K4\n2. Kt-KB3    ...\n\nA note.\n\n   ...     2. Kt-QB3\n3. B-Kt5   3. P-QR3",
        "1 PK4 PK4, 2 KtKB3.\n\nA long think. Play was resumed with 2 KtQB3, 3 BKt5 PQR3.",
        "(1) P-e4   P-e5\n(2) Kt-f3  Kt-c6\n(3) B-b5   P-a6",
    ] {
        let game = only_game(text);
        assert_eq!(
            (moves(&game).replace(" (f6)", "").as_str(), game.status),
            ("e4 e5 Nf3 Nc6 Bb5 a6", Status::Clean),
            "{text}"
        );
    }
    for text in [
        "11-15  15-22   8-11\n22-18  25-18  29-25",
        "11 15 15 22 8 11\n22 18 25 18 29 25",
        "11 to 15  --1--  22 to 18\n15 to 22  --2--  25 to 18\n 8 to 11  --3--  29 to 25",
        "(1) 11-15  22-18\n(2) 15x22  25x18\n(3)  8-11\n\nA note.\n\n(3)  ...   29-25",
        "1. From 11 to 15   From 22 to 18\n2. From 15 to 22   From 25 to 18\n3. From 8 to 11   From 29 to 25",
        "| 1 | B | 11 | 15 || 4 | W | 25 | 18 |\n| 2 | W | 22 | 18 || 5 | B |  8 | 11 |\n| 3 | B | 15 | 22 || 6 | W | 29 | 25 |",
        "The game goes 11-15, 22-18, 15x22, 25x18, and then 8-11, 29-25.",
    ] {
        assert_eq!(moves(&only_game(text)), "11-15 22-18 15x22 25x18 8-11 29-25", "{text}");
    }
}

#[test]
fn later_moves_settle_earlier_ones_or_leave_a_doubt() {
    let settled = only_game("1. P-K4 P-K4\n2. Kt-B3 P-Q3\n3. Kt-Q5 P-KN3");
    assert_eq!((moves(&settled).as_str(), settled.status), ("e4 e5 Nc3 d6 Nd5 g6", Status::Clean));

    let open = only_game("1. P-K4 P-K4\n2. Kt-B3 P-Q3\n3. P-Q3 B-K2");
    let mut candidates: Vec<_> = open.notes[0].candidates.iter().map(|it| it.id.as_str()).collect();
    candidates.sort_unstable();
    assert_eq!((open.status, candidates), (Status::Doubtful, vec!["b1c3", "g1f3"]));
}

#[test]
fn misprints_and_the_scanners_damage_are_repaired_and_noted() {
    let text = "1.P-K4 P-K4\n2.Kt-KB3 Kt-QB8\n3.R-Kt5 P-QR3\n4.B xX Kt\n\nA note.\n\nSoe QPxB\n5.0-0 P-KB3\n6.P-Q4 Pxe\n7.Kt x P P-QB4\n8.Kt-Kt3 QxQ\n9.RxQ B-Q3";
    let game = only_game(text);
    assert_eq!(
        moves(&game),
        "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 O-O f6 d4 exd4 Nxd4 c5 Nb3 Qxd1 Rxd1 Bd6"
    );
    let notes: Vec<_> = game
        .notes
        .iter()
        .map(|note| (note.place.line, note.place.column, &*note.printed))
        .collect();
    assert_eq!(notes, [(2, 10, "Kt-QB8"), (3, 3, "R-Kt5"), (4, 3, "B xX Kt"), (10, 8, "Pxe")]);
    assert_eq!(game.status, Status::Repaired);
    assert!(game.record().to_string().contains("R-Kt5 is read as Bb5"));
}

#[test]
fn the_customary_words_are_neither_damage_nor_names() {
    for rest in ["&c.", "etc."] {
        let game = only_game(&format!(
            "GAME I. Between Messrs. Ash and Birch.\n\n1. P-K4    P-Q4\n2. PxP     QxP, {rest}"
        ));
        assert_eq!((moves(&game).as_str(), game.status), ("e4 d5 exd5 Qxd5", Status::Clean));
        assert_eq!((game.tag("White"), game.tag("Black")), (Some("Ash"), Some("Birch")));
    }
}

#[test]
fn a_result_that_is_denied_is_not_claimed() {
    for words in ["\n\nWhite won't take it.", " and Black doesn't win.", "\n\nBlack didn't resign."]
    {
        let game = only_game(&format!("1. e4 e5\n2. Nf3 Nc6\n3. Bb5 a6{words}"));
        assert_eq!(game.claim, None, "{words}");
    }
}

#[test]
fn a_game_keeps_its_title_below_a_heading_that_opens_with_white() {
    let game = only_game("WHITE WINS A PAWN.\n\nGAME II.\n\n1. e4 e5\n2. Nf3 Nc6\n3. Bb5 a6");
    assert_eq!(game.title.as_deref(), Some("GAME II"));
}

#[test]
fn a_game_may_borrow_no_moves() {
    let text = "GAME 12.\n\n1. e4 e5\n2. Nf3 Nc6\n3. Bb5 a6\n\nGAME 13.\n\nThe first 0 moves as in Game 12.\n\n1. d4 d5\n2. c4 e6";
    assert_eq!(moves(&book(text).games[1]), "d4 d5 c4 e6");
}

#[test]
fn a_missing_move_is_supplied() {
    let game = only_game("11-15, 22-18, 25-18, 8-11, 29-25, 4-8, 25-22, 12-16, 24-20");
    assert_eq!(moves(&game), "11-15 22-18 15x22 25x18 8-11 29-25 4-8 25-22 12-16 24-20");
    assert_eq!((game.notes[0].kind, game.notes[0].place.column), (NoteKind::Repair, 15));
}

#[test]
fn a_broken_game_keeps_its_moves_up_to_the_break() {
    let text = "1. e4 e5\n2. Nf3 Nc6\n3. Bb5 a6\n\nSome pages are lost.\n\n4. Rh8+ Kg7\n5. Qh6+ Kf6\n6. Rf8+ Ke5\n7. Qg7+ Kd6";
    let game = only_game(text);
    assert_eq!((moves(&game).as_str(), game.status), ("e4 e5 Nf3 Nc6 Bb5 a6", Status::Broken));
    assert_eq!((game.notes[0].kind, game.notes[0].place.line), (NoteKind::Stop, 7));
}

#[test]
fn starts_come_from_lists_diagrams_odds_and_other_games() {
    let ending = "4k3/8/8/8/3P4/8/8/4K2R w K";
    let play = "\n\n1. R-R8 ch   K-Q2\n2. P-Q5   K-Q3";
    let drawn = "8 . . . . k . . .\n7 . . . . . . . .\n6 . . . . . . . .\n5 . . . . . . . .\n4 . . . P . . . .\n3 . . . . . . . .\n2 . . . . . . . .\n1 . . . . K . . R";
    for (start, play, expected) in [
        ("White: K on K sq, R on K R sq, P on Q 4. Black: K on K sq.", play, ending),
        ("White: Ke1, Rh1, d4. Black: Ke8.", play, ending),
        (
            "   WHITE.            BLACK.\nK. at his sq.      K. at his sq.\nR. at K. R's sq.\nP. at Q's 4th.",
            play,
            ending,
        ),
        (
            "White: K on K sq, R on K R sq, P on Q 4. Black (from his own side): K on K sq.",
            play,
            ending,
        ),
        (
            "Black.--2, 6, 7 K.\nWhite.--27, 30.",
            "\n\n30-26  26-22\n 7-10  10-14",
            "W:W27,30:B2,6,K7",
        ),
        ("Black 2, 6, 7k; White 27, 30.", "\n\n30-26  26-22\n 7-10  10-14", "W:W27,30:B2,6,K7"),
        (drawn, play, ending),
        (&drawn.replace('k', "K*"), play, ending),
        (
            "Black men on 2, 6; King on 7.\n\nWhite men on 27 and 30.",
            "\n\n30-26  26-22\n 7-10  10-14",
            "W:W27,30:B2,6,K7",
        ),
        (
            "GAME IV.--White gives the King's Knight.",
            "\n\n1. P-K4  P-K4\n2. Kt-B3  P-Q3",
            "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKB1R w",
        ),
    ] {
        let game = only_game(&format!("{start}{play}"));
        assert!(
            fen(&game).starts_with(expected) && game.status == Status::Clean,
            "{start}: {game:?}"
        );
    }
    let two = book(
        "GAME 12.\n\n1. e4 e5\n2. Nf3 Nc6\n3. Bb5 a6\n\nGAME 13.\n\nThe first two moves as in Game 12.\n\n3. Bc4 Bc5\n4. c3 Nf6",
    );
    assert_eq!(moves(&two.games[1]), "e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6");
}

#[test]
fn an_unknown_start_is_not_invented_but_may_be_supplied() {
    let text = "[Illustration]\n\n1. R-R8 ch   K-Q2\n2. P-Q5   K-Q3\n";
    let unread = book(text);
    assert!(unread.games.is_empty());
    let pawns = "[Illustration]\n\n1. P-K4  P-Q4\n2. P-K5  K-Kt2\n3. K-B3  K-B3\n4. K-B4  K-K3\n5. K-Q4  K-B4";
    assert!(book(pawns).games.is_empty());
    let mut options = Options::default();
    options.fixes.add(unread.unplaced[0].fix("4k3/8/8/8/3P4/8/8/4K2R w - - 0 1"));
    options.fixes.add("4 move K-K2".parse().unwrap());
    options.fixes.add("90 move e4".parse().unwrap());
    let fixed = read(&document(text), &options);
    assert_eq!(moves(&fixed.games[0]), "Rh8+ Kd7 d5 Ke7");
    assert_eq!((fixed.unplaced.len(), fixed.idle_fixes.len()), (0, 1));
}

fn fixed(text: &str, fixes: &str) -> Book {
    read(&document(text), &Options { fixes: fixes.parse().unwrap(), ..Options::default() })
}

#[test]
fn what_only_looks_like_moves_may_be_skipped() {
    let text = "1. P-K4   P-K4\n2. Kt-KB3   Kt-QB3\n3. B-Kt5   P-QR3\n\nIf 2. P-Q4, PxP; 3. QxP, all is well.";
    let after = |fixes| moves(&fixed(text, fixes).games[0]);
    assert_eq!(after(""), "e4 e5 Nf3 (d4 exd4 Qxd4) Nc6 Bb5 a6");
    assert_eq!(after("5:21 skip"), "e4 e5 Nf3 (d4 exd4) Nc6 Bb5 a6");
    assert_eq!(after("3 skip\n5 skip"), "e4 e5 Nf3 Nc6");
    let all = fixed(text, "1 skip\n2 skip\n3 skip\n4 skip\n5 skip");
    assert_eq!((all.games.len(), all.idle_fixes.len()), (0, 1));
}

#[test]
fn a_fix_that_cannot_be_played_is_not_blamed_on_the_book() {
    let book = fixed("1. P-K4   P-K4\n2. Kt-KB3   Kt-QB3\n3. B-Kt5   P-QR3", "3:12 move K-K8");
    let note = book.games[0].notes.last().unwrap();
    assert!(note.message.contains("The fixes give K-K8 here"), "{}", note.message);
}

#[test]
fn a_remark_may_run_on_below_its_move_while_the_other_column_is_read() {
    let text = "1. P-K4              1. P-K4
2. Kt-KB3, (that is,  2. Kt-QB3
     Kt. to K. B's 3d, and not
     P. to Q's 4th)
3. B-Kt5             3. P-QR3";
    assert_eq!(moves(&only_game(text)), "e4 e5 Nf3 (d4) Nc6 Bb5 a6");
}

#[test]
fn a_problem_is_kept_and_joined_to_its_solution() {
    let problems = "PROBLEM No. 1.\n\nBlack King on 14. White man on 29.\n\nBlack to move and win.\n\nPROBLEM No. 2.\n\nBlack King on 1. White King on 32.\n\nWhite to move and draw.\n\nSOLUTIONS.\n\nNo. 1. 14-18, 29-25, 18-22, 25x18.";
    let found: Vec<_> =
        book(problems).games.iter().map(|game| (fen(game), moves(game), game.claim)).collect();
    let solved =
        ("B:W29:BK14".into(), "14-18 29-25 18-22 25x18".into(), Some(Outcome::Win(Side::Black)));
    assert_eq!(found, [("W:WK32:BK1".into(), String::new(), Some(Outcome::Draw)), solved]);
}

#[test]
fn a_table_that_is_only_supposed_gives_way_to_the_game() {
    let text = "1. e4  e5\n2. Bc4  Nc6\n3. Qh5\n\nIf Black is careless there follows:\n\n3. ...  Nf6\n4. Qxf7#\n\nHe was not.\n\n3. ...  g6\n4. Qf3  Nf6";
    assert_eq!(moves(&only_game(text)), "e4 e5 Bc4 Nc6 Qh5 g6 (Nf6 Qxf7#) Qf3 Nf6");
}

#[test]
fn a_guide_becomes_one_tree() {
    let guide = "    11-15    15-22\n(1) 22-18    25-18\n\nVar. 1.\n\n    23-19    (2) 22-17\n     8-11         4- 8\n\nMany pages later.\n\nVar. 2.\n\n    26-23\n     9-14";
    assert_eq!(
        moves(&only_game(guide)),
        "11-15 22-18 (23-19 8-11 22-17 (26-23 9-14) 4-8) 15x22 25x18"
    );
}

#[test]
fn a_false_claim_and_the_move_that_loses_are_shown_up() {
    let text =
        "Black King on 14. White man on 29.\n\nBlack to move and win.\n\n14-18 29-25 18-22 25-18\n";
    let (mut game, tables) = (only_game(text), Tables::in_memory(Family::Draughts, 2));
    Auditor::new(&document(text), &tables, false, Notation::default()).audit(&mut game);
    let mistake = game.notes.iter().rfind(|note| note.kind == NoteKind::Mistake).unwrap();
    assert_eq!((mistake.printed.as_str(), mistake.place.column), ("18-22", 13));

    let text = "Black King on 1. White King on 32.\n\nBlack to move and win.";
    let mut game = only_game(text);
    Auditor::new(&document(text), &tables, false, Notation::default()).audit(&mut game);
    assert_eq!((game.verdict, game.is_refuted()), (Some(Outcome::Draw), true));
}

#[test]
fn prose_about_the_games_holds_none() {
    let prose = "In 1858-59 he won 12-16 games a week (see pp. 11-15, 22-18). The King takes Pawn\nand Queen to Bishop's house, and the Knight on K B 3 guards Q 4.\n\n  12  16   20\n  14  18   22";
    assert!(book(prose).games.is_empty());
}

#[test]
fn moves_that_fit_any_start_are_from_the_position_above_them() {
    let text = "Black men on 9, 10. White men on 21, 22, 30.\n\n10-14  21-17\n14-21  22-18";
    let game = only_game(text);
    assert_eq!((fen(&game).as_str(), game.printed.len()), ("B:W21,22,30:B9,10", 4));
}

#[test]
fn the_columns_of_a_synopsis_share_the_numbers_of_its_rows() {
    let text = "1 P-K4, P-K4; 2 Kt-KB3, Kt-QB3.\n\n   B-B4        B-Kt5\n3  -------     -------\n   B-B4        P-QR3\n\n   P-B3        B-R4\n4  -------     -------\n   Kt-B3       Kt-B3";
    assert_eq!(moves(&only_game(text)), "e4 e5 Nf3 Nc6 Bc4 (Bb5 a6 Ba4 Nf6) Bc5 c3 Nf6");
}

#[test]
fn ruled_tables_side_by_side_are_read_by_their_numbers() {
    let text = "   P-K4        B-Kt5\n1. ----     3. -----\n   P-K4        P-QR3\n\n   Kt-KB3      B-R4\n2. ------   4. -----\n   Kt-QB3      Kt-B3";
    let game = only_game(text);
    assert_eq!(
        (moves(&game).as_str(), game.status),
        ("e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6", Status::Clean)
    );
}

#[test]
fn a_numbered_list_of_alternatives_is_no_game() {
    let list = "White has several first moves:\n\n1. P. to K's 4th.\n2. P. to Q's 4th.\n3. P. to Q. B's 4th.\n4. P. to K. B's 4th.\n5. K. Kt. to B's 3d.";
    assert!(book(list).games.is_empty());
}

#[test]
fn no_damage_to_a_book_causes_a_panic() {
    let sample: Vec<char> = SAMPLE.chars().collect();
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..60 {
        let from = rng.usize(..sample.len());
        let mut text = sample[from..sample.len().min(from + 1200)].to_vec();
        for _ in 0..30 {
            let at = rng.usize(..text.len());
            text[at] =
                rng.choice("0129 \n\t.-x()[]{}|KQBP_é♞½…".chars().collect::<Vec<_>>()).unwrap();
        }
        let text: String = text.into_iter().collect();
        for game in book(&text).games {
            assert!(
                game.printed.iter().all(|(_, span)| text.get(span.clone()).is_some()),
                "{text}"
            );
        }
    }
}
