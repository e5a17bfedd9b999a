//! Reading and writing, through the public interface alone.

use fireside_game::{Game, NodeId, Notation, Outcome, Rules, Side, Tree};
use fireside_record::{AnyRecord, Batches, Entry, Reader, Record};

const PGN: &str = include_str!("files/annotated.pgn");
const PDN: &str = include_str!("files/annotated.pdn");

/// The games of a text, having made sure that checking finds just what reading does.
fn read(text: &str) -> Vec<Entry> {
    let entries: Vec<Entry> = Reader::new(text.as_bytes()).map(Result::unwrap).collect();
    let checked = Batches::new(text.as_bytes()).flat_map(|batch| batch.unwrap().check());
    let found = entries.iter().map(|it| (it.line, it.warnings.clone(), it.fault.clone()));
    assert!(checked.map(|it| (it.line, it.warnings, it.fault)).eq(found));
    entries
}

#[track_caller]
fn rewritten(text: &str) -> String {
    let sound = |entry: &Entry| {
        assert_eq!(entry.fault, None, "in {text}");
        entry.record.to_string()
    };
    read(text).iter().map(sound).collect()
}

/// Each game's moves and notes, on one line.
#[track_caller]
fn moves(text: &str) -> Vec<String> {
    let written = rewritten(text);
    written.split("\n\n").skip(1).step_by(2).map(|moves| moves.replace('\n', " ")).collect()
}

#[test]
fn nothing_is_dropped_on_a_round_trip() {
    for file in [PGN, PDN] {
        assert_eq!(rewritten(file), file);
        for notation in Notation::BOTH {
            let sheets: String =
                read(file).iter().map(|it| it.record.score_sheet(notation)).collect();
            assert_eq!(rewritten(&sheets), file);
        }
    }
}

#[test]
fn a_score_sheet_is_set_as_in_a_book() {
    let sheet = read("1. e4 {Best.} e5 2. Nf3! 1-0")[0].record.score_sheet(Notation::Descriptive);
    let expected = "[Result \"1-0\"]

      White             Black
  1.  P-K4

{Best.}

  1.  ...               P-K4
  2.  Kt-KB3!

White wins.

";
    assert_eq!(sheet, expected);
}

fn random_record<R: Rules>(dice: &mut fastrand::Rng) -> AnyRecord {
    let (mut tree, mut nodes) = (Tree::new(R::start()), vec![NodeId::ROOT]);
    for _ in 0..dice.usize(..250) {
        let at =
            nodes[if dice.u8(..25) == 0 { dice.usize(..nodes.len()) } else { nodes.len() - 1 }];
        let Some(mv) = dice.choice(tree[at].moment().position().legal_moves().to_vec()) else {
            continue;
        };
        nodes.push(tree.add(at, mv));
        let notes = tree.notes_mut(nodes[nodes.len() - 1]);
        notes.glyphs.extend((dice.u8(..12) == 0).then(|| dice.u8(..20)));
        notes.after.extend(
            (dice.u8(..12) == 0).then(|| "100 % [a \"b\"] 1. 1-0 (;".repeat(dice.usize(1..9))),
        );
    }
    Record::new(tree).into()
}

#[test]
fn random_games_come_back_from_every_format() {
    let dice = &mut fastrand::Rng::with_seed(3);
    for _ in 0..40 {
        for record in [
            random_record::<fireside_chess::Position>(dice),
            random_record::<fireside_draughts::Position>(dice),
        ] {
            let written = record.to_string();
            assert!(written.lines().all(|line| line.chars().count() < 80), "{written}");
            for text in [written.clone(), record.score_sheet(Notation::Descriptive)] {
                assert_eq!(rewritten(&text), written);
                assert_eq!(read(&text)[0].warnings, []);
            }
        }
    }
}

#[test]
fn a_record_of_a_game_has_its_start_and_its_result() {
    let mut game = Game::new(fireside_draughts::Position::from_fen("B:W18:B14").unwrap());
    game.play(game.read("14x23", Notation::default()).unwrap());
    let record = AnyRecord::from(Record::from(&game));
    assert_eq!(record.outcome(), Some(Outcome::Win(Side::Black)));
    assert!(record.to_string().contains("[FEN \"B:W18:B14\"]"));
    assert!(rewritten("[SetUp \"1\"] *").contains("[FEN \"rnbqkbnr/"));
    assert!(record.as_record::<fireside_chess::Position>().is_none());
    assert_eq!(
        record.into_record::<fireside_draughts::Position>().unwrap().tree.main_line().count(),
        1
    );
}

#[test]
fn moves_are_read_as_people_write_them() {
    for (text, expected) in [
        ("1 e4 e5 2 Ng1-f3 b8c6 3.♗b5 1–0", "1. e4 e5 2. Nf3 Nc6 3. Bb5 1-0"),
        (
            "e4!? += d5?? \\$19 ; so\n2.exd5 N ½-½",
            "1. e4 $5 $14 d5 $4 $19 {so} 2. exd5 $146 1/2-1/2",
        ),
        ("1. e4 a6 2. e5 d5 3. exd6 e.p. Z0 *", "1. e4 a6 2. e5 d5 3. exd6 -- *"),
        ("1. P - K 4 P - K B 3 2. Q - R 5 ch P - Kt 3 Resigns", "1. e4 f6 2. Qh5+ g6 0-1"),
        ("1. P to K4, P to K4 2. K. Kt. to B. 3rd, Q Kt-B3", "1. e4 e5 2. Nf3 Nc6 *"),
        ("[FEN \"7k/P7/8/8/8/8/8/K7 w - - 0 1\"] P-R8 (Q) ch K-R2", "1. a8=Q+ Kh7 *"),
        ("1. e4 (1. d4 1-0) e5 1-0 {on time}", "1. e4 (1. d4 {1-0}) 1... e5 {on time} 1-0"),
        ("1. 11 - 15 22-18(!) 2. 15:22* 25x18 2-0", "1. 11-15 22-18! 2. 15x22 $7 25x18 *"),
        ("01. 09-14 22-17 0-0", "1. 9-14 22-17 *"),
        ("[FEN \"?:W32:B1\"] 32-28", "1... 32-28 *"),
    ] {
        assert_eq!(moves(text), [expected]);
    }
}

#[test]
fn games_part_without_results_or_tags() {
    assert_eq!(
        moves("1. e4\n\n1. 11-15\n[Event \"A\"] d4\n[Event \"B\"]\n\n[Event \"C\"]"),
        ["1. e4 *", "1. 11-15 *", "1. d4 *", "*", "*"]
    );
    assert_eq!(moves("1. e4\n\n1... e5 (\n\n1... c5)"), ["1. e4 e5 (1... c5) *"]);
    assert_eq!(read("1. e4 (1. d4\n\n1. c4\n\n1. b3 {so\n\n1. g3").len(), 4);
    assert_eq!(moves("1. e4 {quoting\n[Event \"A\"]\nin full} *").len(), 1);
}

#[test]
fn a_fault_has_its_place_and_costs_no_other_game() {
    for (faulty, column, cause) in [
        ("{é} 1. e4 e5 2. Ke3 *", 17, "False move"),
        ("1. Nb3 *", 4, "Nb3"),
        ("1. e4 d5 2. Bb5+ c6 3. bxc6 *", 24, "bxc6"),
        ("1. Nf3 a6 2. d4 a5 3. Nd2 a4 4. Nf3 *", 23, "Ambiguous"),
        ("1. Kt-B3 P-K4 *", 4, "Ambiguous"),
        ("1. e4 f6 2. Qh5+ -- *", 18, "cannot pass"),
        ("e4 e5 Nf3 a6 Be2 a5 O-O a4 R-K 5 P-R6", 28, "R-K 5"),
        ("1. e4 {open", 7, "never closed"),
        ("1. e4 (1. d4 *", 7, "never closed"),
        ("1. e4 ) *", 7, "closes no"),
        ("(1. d4) *", 1, "must follow"),
        ("1. e4 $256 *", 7, "glyph"),
        ("[Event A]\n[Site \"B\"] 1. e4 *", 1, "A tag is written"),
        ("1. 11-15 22 18 *", 10, "Cannot read"),
        ("[Variant \"Atomic\"] 1. e4 *", 1, "Atomic"),
        ("[GameType \"25,W,8,8,A0,0\"] 1. c3-d4 *", 1, "Russian"),
        ("1. 32-28 *", 4, "international"),
        ("[FEN \"8/8 w\"] *", 1, "8 ranks"),
        ("[FEN \"B:W14,15,22,23:B10\"] 10x26 *", 28, "Ambiguous"),
    ] {
        let games =
            read(&format!("1. d4 *\r\n{faulty}\r\n\r\n[Event \"Next\"]\r\n1. c4 {{sound}} *"));
        let [before, game, after] = &games[..] else { panic!("{} games in {faulty}", games.len()) };
        let fault = game.fault.as_ref().unwrap_or_else(|| panic!("{faulty} was read"));
        assert!(fault.message.contains(cause), "{faulty}: {fault}");
        assert_eq!((fault.line, fault.column), (2, column), "{faulty}");
        assert_eq!(fault.excerpt[..fault.marked.start].chars().count() + 1, column);
        assert_eq!(
            (&before.fault, &after.fault, after.record.tags().get("event")),
            (&None, &None, Some("Next"))
        );
    }
}

#[test]
fn what_is_mended_or_settled_is_warned_of() {
    for (text, warning, written) in [
        ("[FEN \"B:W14,15,22,23:B10\"] 10x26 23-19", "later moves", "10x17x26"),
        ("[FEN \"B:W14,15,22,23:B10\"] 10x26 22-17", "later moves", "10x19x26"),
        ("1. Kt-B3 P-K4 2. KtxP", "later moves", "1. Nf3"),
        ("[FEN \"B:W1:B14\"] *", "read as a king", "B:WK1:B14"),
        ("[FEN \"4k3/8/8/8/8/8/8/4K2R w KQkq - 0 1\"] *", "\"Qkq\" is dropped", " w K - "),
        ("[FEN \"4k3/8/8/8/8/8/8/R2K4 w Q - 0 1\"] *", "\"Q\" is dropped", " w - - "),
        ("[FEN \"4k3/8/8/8/8/8/8/4K3 w - e6 0 1\"] *", "En passant", " w - - "),
        ("1. Nxf3", "read as Nf3", "1. Nf3"),
        ("1. 11-15Blacklostontime. 0-1", "comment", "11-15 {Blacklostontime.}"),
        ("[Result \"1-0\"] 1. e4 0-1", "Result tag", "e4 1-0"),
    ] {
        assert!(rewritten(text).contains(written), "{}", rewritten(text));
        let warnings = &read(text)[0].warnings;
        assert!(
            warnings.len() == 1 && warnings[0].message.contains(warning),
            "{text}: {warnings:?}"
        );
    }
}

#[test]
fn batches_part_only_between_games() {
    let quoting =
        format!("[Event \"A\"]\n1. e4 {{{} 1-0\n\n[Event \"B\"]\n}} *\n", "so ".repeat(99));
    for (game, lines) in [
        (quoting.as_str(), 5),
        ("1. e4 e5 {é}\n\n", 2),
        ("[A \"1\"]\n\n[B \"2\"]\n", 3),
        ("e4 {é} * ", 0),
        ("% one\n[A \"1\"]\n% two\ne4 Drawn\n", 4),
    ] {
        let (count, alone) = (500_000 / game.len(), read(game)[0].record.to_string());
        let first_line = read(game)[0].line;
        let file = game.repeat(count) + "[A \"\"] Ke3";
        assert!(Batches::new(file.as_bytes()).count() > 2);
        let games = read(&file);
        assert_eq!(games.len(), count + 1);
        for (number, entry) in games[..count].iter().enumerate() {
            assert_eq!(
                (entry.line, entry.record.to_string()),
                (first_line + number * lines, alone.clone())
            );
        }
        let column = file.lines().last().unwrap().chars().count() - 2;
        assert_eq!(games[count].fault.as_ref().unwrap().column, column);
    }
}

#[test]
fn limits_are_named_and_cost_no_other_game() {
    let nested = |depth| format!("1. e4 {}{}", "(1. d4 ".repeat(depth), ")".repeat(depth));
    assert_eq!(read(&nested(250))[0].fault, None);
    let tags: String = (0..1001).map(|number| format!("[T{number} \"\"]\n")).collect();
    let long = format!("1. e4 {{{}}}", "on and on\n".repeat(1_400_000));
    let fen = format!("[FEN \"4k3/8/8/8/8/8/8/4K3 w {} - 0 1\"]", "K".repeat(1000));
    let word = format!("1. e4{}", "+".repeat(119));
    for (game, limit) in [
        (nested(251), "250"),
        (tags, "1000"),
        (long, "8 MB"),
        (fen, "1000 bytes"),
        (word, "120 bytes"),
    ] {
        let games = read(&format!("{game} *\n\n[Event \"Next\"]\n1. d4 *"));
        assert!(games[0].fault.as_ref().unwrap().message.contains(limit));
        assert_eq!(
            (games.len(), &games[1].fault, games[1].line),
            (2, &None, game.matches('\n').count() + 3)
        );
    }
}

#[test]
fn damage_never_causes_a_panic_and_what_survives_it_reads_back() {
    let dice = &mut fastrand::Rng::with_seed(5);
    let signs: Vec<char> = "{}()[]\"\\;%$*!?.-x 01\n\ré½…".chars().collect();
    let sheet = read(PGN)[0].record.score_sheet(Notation::Descriptive);
    for file in [PGN, PDN, &sheet].repeat(400) {
        let mut text: Vec<char> = file.chars().collect();
        for _ in 0..dice.usize(1..6) {
            let at = dice.usize(..text.len() - 3);
            text.splice(at..at + dice.usize(..3), [signs[dice.usize(..signs.len())]]);
        }
        for entry in read(&String::from_iter(text)).iter().filter(|entry| entry.fault.is_none()) {
            let again = read(&entry.record.to_string());
            assert_eq!((again.len(), &again[0].fault), (1, &None), "{}", entry.record);
        }
    }
}

#[test]
fn tags_from_a_word_processor_read_like_clean_ones() {
    assert_eq!(rewritten("[Event \"Open”]\r\n*"), rewritten("[Event \"Open\"] *"));
    let typeset = "[Event\u{a0}“The “Big” one”]\n[White „Ann“\u{a0}]\n\n1. e4 *";
    assert_eq!(rewritten(typeset), rewritten("[Event \"The “Big” one\"] [White \"Ann\"] 1. e4 *"));
    assert!(read("[Event “Open\n”]\n\n1. e4 *")[0].fault.is_some());
}

#[test]
fn a_backslash_at_the_end_of_a_value_swallows_no_other_tag() {
    let games = read(r#"[Site "C:\"] [White "Ann"] [Event "a \"]\" b"] *"#);
    let tags: Vec<_> = games[0].record.tags().iter().collect();
    assert_eq!(tags, [("Site", r"C:\"), ("White", "Ann"), ("Event", r#"a "]" b"#)]);
}

#[test]
fn spaces_dashes_and_line_ends_change_nothing() {
    let file = "[ FEN \"4k3/P7/8/8/8/8/8/4K3 b - - 0 1\" ]\n1. ... Kd7 2. P - R 8 (Q) +/- 1/2 - 1/2\n\n\
                [Round \"2\"]\n1. 11 - 15* 22 - 18 2. 15 x 22 ½ - ½\n\n1. e4 1 - 0\n";
    let clean = rewritten(file);
    for expected in ["1... Kd7 2. a8=Q $16 1/2-1/2", "1. 11-15 $7 22-18 2. 15x22 *", "1. e4 1-0"] {
        assert!(clean.contains(expected), "{clean}");
    }
    for (plain, saved) in
        [(" ", "\t"), (" ", "\u{a0}"), (" ", "  "), ("-", "–"), ("x", "×"), ("\n", "\r\r\n")]
    {
        assert_eq!(rewritten(&file.replace(plain, saved)), clean, "with {saved:?}");
    }
}

#[test]
fn letter_case_changes_nothing() {
    for file in [
        "[White \"?\"] [ECO \"1\"] 1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 bxc6 5. O-O Rb8 6. Nc3 Z0 *",
        "1. e4 a6 2. e5 d5 3. exd6 e.p. b5 4. dxc7 Bb7 5. cxb8=Q *",
        "1. P-K4 P-KB4 2. PxP Kt-KB3 3. Q-R5(ch) P-Kt3 4. PxP P-KR3 5. P-Kt7 dis ch KtxQ 6. PxR(Q)",
        "[GameType \"21\"] [FEN \"B:WK18,32:B14,1\"] 1. 14x23* 32-28 Black wins",
    ] {
        for saved in [file.to_lowercase(), file.to_uppercase()] {
            assert_eq!(rewritten(&saved), rewritten(file), "{saved}");
        }
    }
}

#[test]
fn the_men_may_have_the_letters_of_another_language() {
    let english = "1. e4 e5 2. Nf3 Nc6 3. Bb5 Qe7 4. Ke2 Rb8 5. Bxc6 dxc6 *";
    for letters in ["KDTLS", "KDTLP", "RDTFC", "RDTAC"] {
        let foreign = |c| "KQRBN".find(c).map_or(c, |man| letters.as_bytes()[man].into());
        assert_eq!(moves(&english.chars().map(foreign).collect::<String>()), moves(english));
    }
    // An English rook could make the first move too.
    let ending = "[FEN \"8/k3P3/8/8/8/8/1R6/4K3 w - - 0 1\"]\n\n";
    let french = moves(&format!("{ending}1. Re2 Ra6 2. e8=D *"));
    assert_eq!(french, moves(&format!("{ending}1. Ke2 Ka6 2. e8=Q *")));
    assert!(read("1. Nf3 Sc6 *")[0].fault.is_some());
}

#[test]
fn without_capitals_later_moves_tell_a_bishop_from_a_pawn() {
    for (rest, read_as, why) in [
        ("d5 6. b3", "Bxc3", "later moves"),
        ("d5 6. c4", "bxc3", "later moves"),
        ("d5", "bxc3", "a bishop could"),
    ] {
        let text = format!("1. d4 e6 2. nc3 bb4 3. bd2 a6 4. a3 bxc3 5. bxc3 {rest} *");
        assert!(moves(&text)[0].contains(&format!("4. a3 Bxc3 5. {read_as}")), "{text}");
        assert!(read(&text)[0].warnings[0].message.contains(why), "{text}");
    }
}

#[test]
fn braces_and_escaped_lines_survive() {
    for (text, kept) in [
        ("1. e4 ; a {set} of them\ne5 *", "1. e4\n; a {set} of them\n1... e5 *"),
        ("1. 11-15 % so :-}\n*", "1. 11-15\n % so :-}\n*"),
        ("1. e4 {Or\n\n 1. d4 {so} *", "{Or\n\n 1. d4 {so} *"),
        ("% head\r\n[A \"1\"]\n1. e4\n%mid\ne5 *\n% foot\n", "% head\n%mid\n% foot\n[Event"),
        ("1. e4 *\n% second\n1. d4 *", "1. e4 *\n\n% second\n[Event"),
    ] {
        let written = rewritten(text);
        assert!(written.contains(kept), "{written}");
        assert_eq!(rewritten(&written), written);
    }
}
