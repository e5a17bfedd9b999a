//! The reasons are tested on lines written out by hand, so that no change of the engine moves them.
//! The search is tested on positions with only one answer.

use fireside_chess::Position as Chess;
use fireside_draughts::Position as Draughts;

use super::*;
use fireside_engine::Score;
use fireside_game::{Rules, Side, Variant};
use fireside_tables::Ruling;

const SAN: Notation = Notation::Algebraic;

fn game<R: Rules>(fen: &str, moves: &str) -> Game<R> {
    let mut game = Game::new(if fen.is_empty() { R::start() } else { R::from_fen(fen).unwrap() });
    moves.split_whitespace().for_each(|mv| game.play(game.read(mv, SAN).unwrap()));
    game
}

/// The note on the first of two lines from `before`, each with its score in hundredths.
fn judged<R: Coached>(before: &Game<R>, played: (&str, i32), other: (&str, i32)) -> String {
    let [played, other] = [played, other].map(|(moves, score)| Line {
        score: Score::from_centipawns(score),
        moves: game::<R>(&before.position().fen(), moves).moves().collect(),
    });
    let appraisal = Appraisal { played, other: Some(other), proved: [false; 2], aside: None };
    let before = Juncture::now(before);
    let finding = Judge { before: &before, appraisal: &appraisal }.full_finding();
    finding.map(|finding| Note::new(&before, &appraisal, &finding, SAN).text).unwrap_or_default()
}

fn chess(fen: &str, played: (&str, i32), other: (&str, i32)) -> String {
    judged(&game::<Chess>(fen, ""), played, other)
}

fn coach() -> Coach {
    Coach::default().with_nodes(5_000)
}

#[test]
fn the_grade_follows_the_chances_and_not_the_pawns() {
    let score = |chances: f64| {
        let gives_them =
            |&score: &i32| Score::from_centipawns(score).chances(Chess::KIND) >= chances;
        (-9999..).find(gives_them).unwrap()
    };
    let sign = |was, now| chess("", ("a3", now), ("a4", was)).split(' ').nth(1).map(String::from);
    assert_eq!(sign(0, score(0.47)), None);
    assert_eq!(sign(0, score(0.42)).unwrap(), "a3?!");
    assert_eq!(sign(0, score(0.35)).unwrap(), "a3?");
    assert_eq!(sign(0, score(0.25)).unwrap(), "a3??");
    // As much again is nothing to a player who is winning anyway.
    assert_eq!(sign(score(0.98) - score(0.25), score(0.98)), None);
}

#[test]
fn a_man_left_en_prise_is_named_with_the_cure() {
    let before = game::<Chess>("", "e4 e5 Nf3 d6 Ng5");
    assert_eq!(
        judged(&before, ("a6 d4", -30), ("Qxg5 d4 Qg6", 300)),
        "3... a6?? misses a knight that is en prise: 3... Qxg5 wins a knight."
    );
    let before = game::<Chess>("", "e4 e5 Nf3 Nc6 d3 d6 Bg5 f6");
    assert_eq!(
        judged(&before, ("Be2 fxg5 O-O", -300), ("Be3 Be6", 0)),
        "5. Be2?? leaves the bishop on g5 en prise: 5... fxg5 wins a bishop. \
         Better was Be3, saving the bishop."
    );
}

#[test]
fn a_tempting_capture_is_refuted_by_the_moves_and_then_what_they_win() {
    let before = game::<Chess>("", "e4 e5 Nf3 Nc6 Bc4 Nd4 Nxe5 Qg5");
    let line = |moves, score| Line {
        score: Score::from_centipawns(score),
        moves: game::<Chess>(&before.position().fen(), moves).moves().collect(),
    };
    let appraisal = Appraisal {
        played: line("Nxf7 Qxg2 d3 d5 Bxd5 Bg4 e5 Nf3+ Ke2 Nxe5+ Ke3 Qxd5", -500),
        other: Some(line("Bxf7+ Kd8 O-O Qxe5", 0)),
        proved: [false; 2],
        aside: Some(line("Nxf7 Qxg2 Nxh8 Qxh1+ Bf1 Qxe4+ Be2 Nxc2+ Qxc2 Qxc2 Nc3 d5", -900)),
    };
    let before = Juncture::now(&before);
    let finding = Judge { before: &before, appraisal: &appraisal }.full_finding().unwrap();
    let text = Note::new(&before, &appraisal, &finding, SAN).text;
    let told = "9. Qxc2 Qxc2, Black wins a queen and three pawns for a knight on balance, \
                counting from 5... Qxg2. The point is Qxe4+, forking";
    assert!(text.contains("If 6. Nxh8, then after 6... Qxh1+") && text.contains(told), "{text}");
}

#[test]
fn a_fork_is_blamed_when_the_line_cashes_it() {
    let fen = "r3k3/pp3ppp/8/3N4/8/8/PP3PPP/4K3 b - - 0 1";
    assert_eq!(
        chess(fen, ("h6 Nc7+ Kd7 Nxa8 g6 h3", -300), ("Rc8 h3", 200)),
        "1... h6?? overlooks the threat of Nc7+, forking the king and the rook: \
         after 2. Nc7+ Kd7 3. Nxa8, White wins a rook. Better was Rc8."
    );
    let uncashed = chess(fen, ("h6 Nc7+ Kd7 Nd5 g6 h3", -300), ("Rc8 h3", 200));
    assert!(uncashed.contains("for no simple reason") && !uncashed.contains("wins"), "{uncashed}");
}

#[test]
fn a_line_that_stops_in_the_middle_of_a_trade_wins_nothing() {
    let before = game::<Chess>("", "e4 e5 Nf3 Nc6 Bb5");
    for line in ["a6 Bxc6", "a6 Bxc6 dxc6 Nxe5 Qd4 Nf3 Qxe4+ Qe2 Qxe2+ Kxe2"] {
        let note = judged(&before, (line, -150), ("Nf6 d3", 0));
        assert!(note.starts_with("3... a6?") && !note.contains("wins"), "{note}");
    }
}

#[test]
fn a_trapped_piece_is_named() {
    let fen = "2k5/ppp5/8/8/8/4B3/5PPP/6K1 w - - 0 1";
    assert_eq!(
        chess(fen, ("Bxa7 b6 h4 Kb7 Bxb6 cxb6 h5", 0), ("h4 a5", 300)),
        "1. Bxa7?? leads to Kb7, trapping the bishop: \
         after 1... b6 2. h4 Kb7 3. Bxb6 cxb6, Black wins a bishop for two pawns. Better was h4."
    );
}

#[test]
fn a_man_taken_in_the_wrong_way_is_not_missed() {
    let fen = "1n2q1k1/5ppp/2N5/3p4/2P5/2Q5/5PPP/6K1 b - - 0 1";
    let note = chess(fen, ("Qxc6 Qe5 h6 Qxb8+ Kh7 cxd5", -50), ("Nxc6 h3 h6", 300));
    assert!(note.starts_with("1... Qxc6??") && !note.contains("misses"), "{note}");
}

#[test]
fn a_promoted_pawn_is_not_a_pawn_lost() {
    let fen = "8/1P6/8/8/8/2k5/7r/4K3 b - - 0 1";
    assert_eq!(
        chess(fen, ("Ra2 b8=Q Kd3", -400), ("Rb2 Kd1", 500)),
        "1... Ra2?? lets the pawn run through: 2. b8=Q makes a queen. Better was Rb2."
    );
}

#[test]
fn a_stroke_is_praised_only_when_nothing_else_would_do() {
    let before = game::<Draughts>("W:W24,27,31:B1,15,16", "");
    let stroke = ("24-19 15x24 27x11 1-6", 100);
    assert_eq!(
        judged(&before, stroke, ("31-26 1-6", 0)),
        "1... 24-19! begins a stroke: after 2. 15x24 27x11, White wins two for one."
    );
    assert_eq!(judged(&before, stroke, ("31-26 1-6", 95)), "");
}

/// The kind, the term and the words of the coach's own verdict on the last move.
fn verdict<R: Coached>(fen: &str, moves: &str) -> String {
    let note = Coach::default().verdict(&game::<R>(fen, moves), SAN).unwrap();
    format!("{} {} {}", note.kind.id(), note.term.unwrap_or("-"), note.text)
}

fn assert_verdicts<R: Coached>(cases: &[(&str, &str, &[&str])]) {
    let wrong = cases.iter().filter_map(|(fen, moves, wanted)| {
        let said = verdict::<R>(fen, moves);
        (!wanted.iter().all(|part| said.contains(part))).then_some(said)
    });
    assert_eq!(wrong.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_hung_piece_is_told_once_and_even_in_a_decided_game() {
    assert_verdicts::<Chess>(&[
        (
            "",
            "e4 e5 Ba6",
            &["en-prise en-prise 2. Ba6?? puts the bishop en prise", "wins a bishop"],
        ),
        ("", "e4 e5 Nf3 Nc6 Ng5", &["en-prise", "3... Qxg5 wins a knight."]),
        ("", "e4 e5 Nf3 Nc6 Bc4 Bc5 Bxf7+", &["empty-sacrifice", "wins a bishop for a pawn"]),
        ("5rk1/pp3ppp/2p5/8/8/5N2/QR3PPP/5BK1 w - - 0 1", "Rb5", &["en-prise", "1. Rb5?! "]),
    ]);
}

#[test]
fn each_tactic_at_chess_is_named_with_its_men() {
    assert_verdicts::<Chess>(&[
        (
            "",
            "e4 d5 exd5 Qxd5 Nc3 Qc6",
            &["allows-pin pin", "allows Bb5, pinning the queen to the king"],
        ),
        ("r5k1/5ppp/8/8/8/8/5PPP/3R2K1 b - - 0 1", "Ra2", &["allows-mate back-rank-mate"]),
        ("", "e4 e5 Nf3 Nf6 Nxe5 Nxe4 Qe2 Nf6", &["allows-discovery", "Nc6+, discovering check"]),
        (
            "3r4/8/8/3k4/8/8/PP6/1KR5 b - - 0 1",
            "Kd4",
            &["allows-skewer", "skewering the king and the rook"],
        ),
        (
            "6k1/pp3ppp/2n5/4b3/1P6/2P5/P4PPP/4RBK1 b - - 0 1",
            "h6",
            &["deflection", "tied to guarding the bishop"],
        ),
        ("", "e4 e5 Ke2", &["exposes-king", "gives up the right to castle"]),
    ]);
}

#[test]
fn each_idea_at_draughts_is_named_with_its_men() {
    assert_verdicts::<Draughts>(&[
        ("B:W24,27,31,32:B1,2,11,15", "11-16", &["allows-stroke two-for-one"]),
        ("B:W21,22,23,26,32:B3,4,8,10,12", "10-14", &["allows-squeeze", "squeezing the man on 14"]),
        ("W:WK9,K23,29:BK8,K22,4", "9-14", &["allows-breeches breeches"]),
    ]);
}

#[test]
fn a_man_is_seen_to_be_caught_from_behind_or_left_with_no_safe_move() {
    let before = game::<Draughts>("B:W11,14,17,28,30:B2,3,10,27", "");
    let note =
        judged(&before, ("3-7 11-8 10-15 8-3 7-11 3-7 15-18 7x16 27-31", -300), ("10-15 14-9", 0));
    assert!(
        note.contains("the crown-head, and leads to 3-7, attacking the man on 11 from behind"),
        "{note}"
    );
    let before = game::<Draughts>("B:W22,26,27,31,32:B1,3,4,15,20", "");
    let note = judged(&before, ("15-19 32-28 19-24 28x19 1-6", -130), ("3-7 32-28", 0));
    assert!(note.contains("allows 32-28, leaving Black with no safe move"), "{note}");
    let before = game::<Draughts>("B:WK2,20,21,28,29,31:B1,3,4,5,9,K32", "");
    let note = judged(&before, ("4-8 20-16", 0), ("1-6 20-16 4-8 2-7 3x10 16-12", 140));
    assert!(
        note.contains("misses 1-6, trapping the king on 2") && note.contains("wins a king"),
        "{note}"
    );
}

#[test]
fn a_sacrifice_is_told_with_the_reason_that_it_cannot_be_taken() {
    assert_verdicts::<Chess>(&[
        ("", "e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6", &["Nxe5", "If 5... Bxd1, it is mate in 2"]),
        ("", "d4 d5 c4 e6 Nc3 Nf6 Bg5 Nbd7 cxd5 exd5 Nxd5", &["a knight for a pawn", "If 7. Bxd8"]),
    ]);
}

#[test]
fn a_small_fault_without_a_plain_reason_is_told_only_when_asked() {
    let game = game::<Chess>("", "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3");
    let review = Coach::default().review(&game, |_, _| {}).unwrap();
    assert_eq!(review.notes(SAN), []);
    let answer = Coach::default().why_not(&game, SAN).unwrap();
    assert!(answer.text.starts_with("There is nothing wrong with h3"), "{}", answer.text);
    for opening in ["11-15 23-19", "11-15 22-18", "9-13 22-18", "11-15 24-20"] {
        assert_eq!(
            Coach::default().verdict(&super::tests::game::<Draughts>("", opening), SAN),
            None
        );
    }
}

#[test]
fn a_pawn_is_not_won_if_some_defence_keeps_it() {
    let fen = "r1bq4/ppppbkpp/2n2n2/4p3/4P3/5Q2/PPPP1PPP/RNB1K2R w KQ - 0 8";
    let note = chess(fen, ("c3 d5 O-O dxe4 Qe2 Bg4", -130), ("O-O d6", 0));
    assert!(note.starts_with("8. c3?") && !note.contains("wins"), "{note}");
}

#[test]
fn a_pawn_is_not_the_reason_for_a_great_fall() {
    let note = chess("", ("e4 Nf6 a3 Nxe4 d3 Nf6", -800), ("d4 d5", 0));
    assert!(note.starts_with("1. e4??") && !note.contains("wins"), "{note}");
}

#[test]
fn a_reason_is_drawn_at_the_move_that_makes_it() {
    let game = game::<Chess>("r3k3/pp3ppp/8/3N4/8/8/PP3PPP/4K3 b - - 0 1", "h6");
    let steps = coach().verdict(&game, SAN).unwrap().steps;
    let name = |&cell: &_| Chess::square_name(cell, Side::White, SAN).unwrap();
    let arrows: Vec<String> =
        steps[1].shapes.iter().map(|it| it.path.iter().map(name).collect()).collect();
    assert_eq!(arrows, ["c7e8", "c7a8"]);
}

#[test]
fn the_gravest_threat_is_named() {
    fn threatened<R: Coached>(fen: &str, moves: &str) -> String {
        crate::threat(&game::<R>(fen, moves), SAN).map(|it| it.text).unwrap_or_default()
    }
    assert_eq!(threatened::<Chess>("", "e4 e5 Qh5 Nc6 Bc4"), "White threatens mate, by Qxf7#.");

    assert_eq!(
        threatened::<Chess>("", "d4 e5 a3 f6 Bf4 h6"),
        "Black threatens exf4, winning a bishop."
    );
    assert_eq!(
        threatened::<Chess>("7k/1P6/8/8/8/8/8/K7 b", ""),
        "White threatens to queen a pawn, by b8=Q+."
    );
    assert_eq!(threatened::<Chess>("", "e4 e5"), "");
    assert_eq!(
        threatened::<Draughts>("W:W23,24,32:B2,15,16", "32-28"),
        "White threatens 24-19, which wins a man."
    );
    assert_eq!(threatened::<Draughts>("B:W6:B20", ""), "White threatens to make a king, by 6-2.");
}

#[test]
fn a_review_is_the_same_on_any_number_of_cores_and_opens_with_what_decided_it() {
    let game = game::<Chess>("", "e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1 Bxf7+ Ke7 Nd5#");
    let [one, three] = [1, 3].map(|cores| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(cores).build().unwrap();
        pool.install(|| coach().review(&game, |_, _| {}).unwrap())
    });
    assert_eq!(one, three);
    let notes = one.notes(SAN);
    assert_eq!(turning_points(&notes).last(), Some(&10));
    assert_eq!(to_practise(&notes, Side::Black), Some(Kind::AllowsMate));
}

#[test]
fn mates_are_found_and_shown() {
    let verdict = |fen, moves| coach().verdict(&game::<Chess>(fen, moves), SAN).unwrap().text;
    assert!(verdict("", "f3 e5 g4").starts_with("2. g4?? allows mate in 1: 2... Qh4#. Better was"));
    let back_rank = "2r3k1/5ppp/8/8/8/8/r3QPPP/4R1K1 w - - 0 1";
    assert_eq!(
        verdict(back_rank, "Qe8"),
        "1. Qe8+! begins a combination that gives mate in 2, a back-rank mate: 1... Rxe8 2. Rxe8#."
    );
    let stalemate = verdict("7k/8/5K2/6Q1/8/8/8/8 w - - 0 1", "Qg6");
    assert_eq!(stalemate, "1. Qg6?? brings about stalemate. Better was Qg7#.");
}

#[test]
fn the_tables_tell_what_was_thrown_away() {
    let coach = coach().with_tables(Arc::new(Tables::in_memory(Family::Draughts, 2)));
    let note = coach.verdict(&game::<Draughts>("B:W31:BK32", "32-27"), SAN).unwrap();
    assert_eq!(
        note.text,
        "1. 32-27?? throws away the draw: White wins in 1 move, starting 1... 31x24. \
         Better was 32-28, which draws."
    );
    assert_eq!(coach.verdict(&game::<Draughts>("B:W31:BK32", "32-28"), SAN), None);
}

#[test]
fn a_result_without_a_distance_is_not_taken_for_a_draw() {
    use std::cmp::Ordering::{Equal, Greater, Less};

    let fen = "8/8/8/4k3/8/8/3P4/4K3 w - - 0 1";
    let before = Juncture::now(&game::<Chess>(fen, ""));
    let line = |moves, result| Line {
        score: Ruling { result, is_spoilt: false, zeroing: None }.into(),
        moves: game::<Chess>(fen, moves).moves().collect(),
    };
    let note = |played, better| {
        let (played, other) = (line("Kd1 Kd4", played), Some(line("Ke2 Kd4", better)));
        let appraisal = Appraisal { played, other, proved: [true; 2], aside: None };
        let finding = Judge { before: &before, appraisal: &appraisal }.full_finding().unwrap();
        Note::new(&before, &appraisal, &finding, SAN).text
    };
    assert_eq!(
        note(Equal, Greater),
        "1. Kd1?? throws away the win: 1... Kd4 holds the draw. Better was Ke2, which wins."
    );
    assert_eq!(
        note(Less, Equal),
        "1. Kd1?? throws away the draw: Black wins, starting 1... Kd4. Better was Ke2, which draws."
    );
    let [won, drawn, lost] = [Greater, Equal, Less].map(|result| {
        Hint::new(&before, &line("Ke2 Kd4", result), true, SAN).unwrap().steps[0].clone()
    });
    assert!(!won.contains("draw") && !won.contains("lost"), "{won}");
    assert!(drawn.contains("is a draw") && lost.contains("is lost"), "{drawn} {lost}");
}

#[test]
fn a_move_that_loses_on_the_spot_has_no_line_after_it() {
    let start = Draughts::from_fen("B:W29:B21,22").unwrap().in_variant(Variant::Losing).unwrap();
    let mut game = Game::new(start);
    game.play(game.read("21-25", SAN).unwrap());
    let coach = coach().with_tables(Arc::new(Tables::in_memory(Family::Losing, 3)));
    let note = coach.verdict(&game, SAN).unwrap();
    assert_eq!(note.reason, "throws away the win: White wins at once");
}

#[test]
fn a_move_after_the_end_is_not_called_the_only_one() {
    let dead = game::<Chess>("8/8/8/4k3/8/8/8/4KB2 w - - 0 1", "Kd2");
    assert_eq!(coach().why_not(&dead, SAN).unwrap().text, "The game was over before Kd2.");
}

#[test]
fn one_repetition_throws_nothing_away_but_the_third_does() {
    let verdict = |moves: &str| {
        coach().verdict(&game::<Chess>("6k1/pppp4/8/8/8/8/PPPP4/KQ6 b - - 0 1", moves), SAN)
    };
    let once = verdict("Kf8 Qc1 Kg8 Qb1");
    assert!(once.as_ref().is_none_or(|note| note.chances[1] > 0.5), "{once:?}");
    let note = verdict("Kf8 Qc1 Kg8 Qb1 Kf8 Qc1 Kg8 Qb1").unwrap();
    assert_eq!(note.reason, "brings about a draw by repetition");
}

#[test]
fn a_hint_gives_the_idea_then_the_man_then_the_move() {
    let fork = game::<Chess>("q3k3/8/8/3N4/8/8/4PPPP/4K3 w - - 0 1", "");
    assert_eq!(
        coach().hint(&fork, Notation::Descriptive).unwrap().steps,
        [
            "Look for a fork.",
            "Look at your knight on Q5.",
            "Play Kt-B7 ch, forking the king and the queen."
        ]
    );
    assert_eq!(coach().hint(&game::<Chess>("", "f3 e5 g4 Qh4"), SAN), None);
}

#[test]
fn a_kept_review_comes_back_only_for_its_own_game() {
    let fools = game::<Chess>("", "f3 e5 g4 Qh4");
    let review = coach().review(&fools, |_, _| {}).unwrap();
    assert_eq!(review.chances().len(), 5);
    assert_eq!(Review::from_kept(&fools, &review.keep()).as_ref(), Some(&review));
    for moves in ["f3 e5 g4", "f3 e5 g3 Qh4"] {
        assert_eq!(Review::from_kept(&game::<Chess>("", moves), &review.keep()), None);
    }
}

#[test]
fn a_stopped_review_gives_nothing() {
    let stop = Stop::default();
    let coach = coach().with_stop(stop.clone());
    assert_eq!(coach.review(&game::<Chess>("", "e4 e5 Nf3"), |_, _| stop.stop()), None);
}
