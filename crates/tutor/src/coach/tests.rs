//! The reasons are tested on lines written out by hand, so that no change of the engine moves them.
//! The search is tested on positions with only one answer.

use fireside_chess::Position as Chess;
use fireside_draughts::Position as Draughts;

use super::*;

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
    let appraisal = Appraisal { played, other: Some(other), proved: [false; 2] };
    let note = Judge { game: before, appraisal: &appraisal, notation: SAN }.note();
    note.map(|note| note.text).unwrap_or_default()
}

fn chess(fen: &str, played: (&str, i32), other: (&str, i32)) -> String {
    judged(&game::<Chess>(fen, ""), played, other)
}

fn coach<R: Coached>() -> Coach<R> {
    Coach::new(Engine::new()).with_nodes(5_000)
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
        "5. Be2?? leaves the bishop en prise: 5... fxg5 wins a bishop. \
         Better was Be3, saving the bishop."
    );
}

#[test]
fn a_fork_is_blamed_when_the_line_cashes_it() {
    let fen = "r3k3/pp3ppp/8/3N4/8/8/PP3PPP/4K3 b - - 0 1";
    assert_eq!(
        chess(fen, ("h6 Nc7+ Kd7 Nxa8 g6 h3", -300), ("Rc8 h3", 200)),
        "1... h6?? allows Nc7+, forking the king and the rook: \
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
        assert!(note.contains("for no simple reason") && !note.contains("wins"), "{note}");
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
        "1... Ra2?? lets a pawn through: 2. b8=Q makes a queen. Better was Rb2."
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

#[test]
fn mates_are_found_and_shown() {
    let verdict = |fen, moves| coach::<Chess>().verdict(&game(fen, moves), SAN).unwrap().text;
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
    let mut coach =
        coach::<Draughts>().with_tables(Arc::new(Tables::in_memory(Family::Draughts, 2)));
    let note = coach.verdict(&game("B:W31:BK32", "32-27"), SAN).unwrap();
    assert_eq!(
        note.text,
        "1. 32-27?? throws away the draw: White wins in 1 move, starting 1... 31x24. \
         Better was 32-28, which draws."
    );
    assert_eq!(coach.verdict(&game("B:W31:BK32", "32-28"), SAN), None);
}

#[test]
fn one_repetition_throws_nothing_away_but_the_third_does() {
    let verdict = |moves: &str| {
        coach::<Chess>().verdict(&game("6k1/pppp4/8/8/8/8/PPPP4/KQ6 b - - 0 1", moves), SAN)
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
    let mut coach = coach::<Chess>().with_stop(stop.clone());
    assert_eq!(coach.review(&game("", "e4 e5 Nf3"), |_, _| stop.stop()), None);
}
