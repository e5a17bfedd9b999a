//! The search and the levels, through the public interface.

use std::sync::{Arc, LazyLock, Mutex};
use std::{io, thread};

use fireside_chess::{Position as Chess, Role};
use fireside_draughts::Position as Draughts;
use fireside_engine::{Analysis, Engine, Level, Limits, Score, Searchable};
use fireside_game::{Game, GameKind, Notation, Outcome, Rules, Status};
use fireside_tables::{Family, Tables, Value};

static TABLES: LazyLock<Arc<Tables>> =
    LazyLock::new(|| Arc::new(Tables::in_memory(Family::Draughts, 3)));

fn game<R: Rules>(fen: &str, moves: &str) -> Game<R> {
    let mut game = Game::new(if fen.is_empty() { R::start() } else { R::from_fen(fen).unwrap() });
    for text in moves.split_whitespace() {
        game.play(game.read(text, Notation::Algebraic).unwrap());
    }
    game
}

fn search<R: Searchable>(game: &Game<R>, limits: &Limits<R>) -> Analysis<R> {
    let analysis = Engine::new().search(game, limits, |_| {});
    for line in &analysis.lines {
        line.moves.iter().fold(*game.position(), |position, mv| {
            assert!(position.legal_moves().contains(mv), "{mv:?} in {}", position.fen());
            position.play(*mv)
        });
    }
    analysis
}

fn best_id<R: Rules>(game: &Game<R>, analysis: &Analysis<R>) -> String {
    game.position().move_id(analysis.best().unwrap())
}

#[test]
fn a_mate_by_sacrifice_is_found_with_its_line() {
    let game = game::<Chess>("4r2k/6pp/7N/3Q4/8/8/8/6K1 w - - 0 1", "");
    let analysis = search(&game, &Limits::nodes(200_000));
    let line = game.now().write_line(analysis.line().iter().copied(), Notation::Algebraic);
    assert_eq!((line.as_str(), analysis.score.plies()), ("1. Qg8+ Rxg8 2. Nf7#", Some(3)));
}

#[test]
fn a_man_is_given_to_take_two() {
    let game = game::<Draughts>("B:W18,19,29,30:B2,3,7,10", "");
    let analysis = search(&game, &Limits::depth(8));
    assert_eq!(best_id(&game, &analysis), "10-15");
    assert!(analysis.score > Score::from_centipawns(80));
}

#[test]
fn a_finished_game_has_a_score_and_no_move() {
    let mated = search(&game::<Chess>("", "f3 e5 g4 Qh4"), &Limits::default());
    assert_eq!((mated.best(), mated.score.plies()), (None, Some(0)));
    let stalemated = search(&game::<Chess>("7k/5Q2/8/8/8/8/8/K7 b - -", ""), &Limits::default());
    assert_eq!((stalemated.best(), stalemated.score), (None, Score::DRAW));
    let blocked = search(&game::<Draughts>("B:W32:B28", ""), &Limits::default());
    assert_eq!((blocked.best(), blocked.score.plies()), (None, Some(0)));
}

#[test]
fn the_losing_side_takes_a_third_repetition() {
    let fen = "1n4k1/8/8/8/8/8/8/QR4K1 w - - 0 1";
    let game = game::<Chess>(fen, "Kh1 Kf8 Kg1 Kg8 Kh1 Kf8 Kg1");
    let analysis = search(&game, &Limits::depth(5));
    assert_eq!((best_id(&game, &analysis).as_str(), analysis.score), ("f8g8", Score::DRAW));
}

#[test]
fn a_won_game_is_not_begun_with_a_round_trip() {
    // Black can take the queen. If the king steps back instead, White's two checks, with a forced
    // reply between them, bring this position round, and the queen could be taken after all.
    let game = game::<Chess>("8/6pk/1p6/r6Q/8/8/1q4PP/7K b - - 0 1", "");
    assert!(search(&game, &Limits::depth(9)).score > Score::from_centipawns(500));
    let only = vec![game.read("Kg8", Notation::Algebraic).unwrap()];
    let analysis = search(&game, &Limits { only, ..Limits::depth(9) });
    let line = game.now().write_line(analysis.line().iter().copied(), Notation::Algebraic);
    assert_eq!((line.as_str(), analysis.score), ("1... Kg8 2. Qe8+ Kh7 3. Qh5+", Score::DRAW));
}

#[test]
fn the_fiftieth_move_draws_unless_it_mates() {
    let score = |fen| search(&game::<Chess>(fen, ""), &Limits::depth(5)).score;
    assert_eq!(score("7k/8/8/6K1/8/8/8/R7 w - - 99 90"), Score::DRAW);
    assert_eq!(score("7k/8/6K1/8/8/8/8/R7 w - - 99 90"), Score::win_in(1));
}

#[test]
fn several_lines_come_in_order_from_the_moves_allowed() {
    let game = game::<Chess>("", "e4 d5");
    let only = ["Ba6", "exd5", "Qg4"].map(|text| game.read(text, Notation::Algebraic).unwrap());
    let analysis = search(&game, &Limits { only: only.to_vec(), lines: 9, ..Limits::depth(6) });
    let firsts: Vec<_> = analysis.lines.iter().map(|line| line.moves[0]).collect();
    assert_eq!(firsts, [only[1], only[0], only[2]]);
}

#[test]
fn several_lines_cut_short_are_those_of_the_last_whole_depth() {
    let mut reported = Vec::new();
    let limits = Limits { lines: 4, ..Limits::nodes(30_000) };
    let analysis = Engine::new().search(&game::<Chess>("", "e4 e5"), &limits, |so_far| {
        reported = so_far.lines.clone();
    });
    assert_eq!(analysis.lines, reported);
}

#[test]
fn the_higher_the_level_the_less_often_a_threat_is_overlooked() {
    let game = game::<Chess>("", "d4 d5 c4 c6 cxd5 Qxd5 Nc3");
    let loses_the_queen = |level| {
        let choose = |seed| Engine::new().choose(&game, level, seed, &Limits::default());
        let moves = (0..60).map(|seed| choose(seed).best().unwrap());
        moves.filter(|mv| mv.role() != Role::Queen).count()
    };
    let [first, third, ninth] = [1, 3, 9].map(|n| loses_the_queen(Level::new(n).unwrap()));
    assert!(first > third && third > 0 && ninth == 0, "{first}, {third}, {ninth}");
}

#[test]
fn a_person_takes_back_and_castles_before_he_has_worked_anything_out() {
    for (moves, liked) in
        [("e4 e5 Nf3 Nc6 d4 exd4", "f3d4"), ("e4 e5 Nf3 Nc6 Bc4 Bc5 d3 d6 Nc3 Nf6 h3 h6", "e1g1")]
    {
        let game = game::<Chess>("", moves);
        let choose =
            |seed| Engine::new().choose(&game, Level::new(5).unwrap(), seed, &Limits::default());
        let chosen = (0..20).filter(|&seed| best_id(&game, &choose(seed)) == liked).count();
        assert!(chosen >= 14, "{liked} {chosen} times in 20");
    }
}

/// Of so many games against a fair defence, how many a level wins before a draw can be claimed.
fn wins<R: Searchable>(fen: &str, level: u8, games: u64) -> usize {
    let is_won = |&seed: &u64| {
        let (mut game, mut engine) = (game::<R>(fen, ""), Engine::new());
        let own = game.position().turn();
        while game.outcome().is_none() && game.claims().is_empty() {
            let level = Level::new(if game.position().turn() == own { level } else { 7 }).unwrap();
            game.play(engine.choose(&game, level, seed, &Limits::default()).best().unwrap());
        }
        game.outcome() == Some(Outcome::Win(own))
    };
    (0..games).filter(is_won).count()
}

#[test]
fn a_weak_level_finishes_a_won_game() {
    for level in [2, 4] {
        let won = [
            wins::<Chess>("8/8/8/3k4/8/8/8/Q3K3 w - - 0 1", level, 6),
            wins::<Chess>("8/8/8/3k4/8/8/8/R3K3 w - - 0 1", level, 6),
            wins::<Draughts>("B:WK14:BK29,K30,K31", level, 6),
        ];
        assert!(won.iter().all(|&won| won >= 5), "level {level}: {won:?}");
    }
}

#[test]
fn a_node_limit_is_kept_exactly_and_repeatably() {
    let run = || search(&game::<Draughts>("", ""), &Limits::nodes(30_000));
    let (first, second) = (run(), run());
    assert_eq!((first.nodes, first.lines), (30_000, second.lines));
}

#[test]
fn another_thread_can_stop_all_the_threads_of_a_search() {
    let (game, limits) = (game::<Chess>("", ""), Limits::default());
    let analysis = Engine::new().with_threads(3).search(&game, &limits, |so_far| {
        if so_far.depth == 6 {
            let stop = limits.stop.clone();
            thread::spawn(move || stop.stop()).join().unwrap();
        }
    });
    assert!(analysis.best().is_some() && (6..9).contains(&analysis.depth), "{analysis:?}");
}

#[test]
fn a_board_full_of_queens_does_not_outrun_the_limit() {
    let game = game::<Chess>("k7/pp6/qqqqqqqq/8/8/QQQQQQQQ/PP6/K7 w - - 0 1", "");
    let analysis = search(&game, &Limits::nodes(1));
    assert!(analysis.best().is_some() && analysis.nodes < 5000);
}

#[test]
fn queen_rook_or_two_bishops_mate_a_bare_king() {
    for men in ["Q3K3", "R3K3", "2B1KB2"] {
        let mut game = game::<Chess>(&format!("8/8/8/3k4/8/8/8/{men} w - - 0 1"), "");
        let mut engine = Engine::new();
        while game.status() == Status::Playing && game.claims().is_empty() {
            game.play(engine.search(&game, &Limits::nodes(40_000), |_| {}).best().unwrap());
        }
        assert_eq!(game.status(), Status::Checkmate, "{men}");
    }
}

#[test]
fn with_tables_the_winner_hurries_and_the_loser_delays() {
    let mut game = game::<Draughts>("B:WK1:BK29,K30", "");
    let Some(Value::Win(plies)) = TABLES.probe(game.position()) else { panic!("two kings win") };
    let mut engine = Engine::new().with_tables(TABLES.clone());
    let analysis = engine.search(&game, &Limits::default(), |_| {});
    assert_eq!((analysis.score, analysis.line().len()), (Score::win_in(plies), plies as usize));
    while let Some(mv) = engine.choose(&game, Level::FULL, 1, &Limits::default()).best() {
        game.play(mv);
    }
    assert_eq!(game.history().len(), plies as usize);
}

#[test]
fn the_search_ends_in_the_tables() {
    let mut engine = Engine::new().with_tables(TABLES.clone());
    let exchange = game::<Draughts>("B:WK32,18:BK1,14", "");
    assert!(engine.search(&exchange, &Limits::depth(2), |_| {}).score.is_win());
    let drawn = game::<Draughts>("B:WK32:BK1", "");
    assert_eq!(engine.search(&drawn, &Limits::depth(6), |_| {}).score, Score::DRAW);
}

fn level_game<R: Searchable>(level: Level, seed: u64, engine: &mut Engine<R>) -> Game<R> {
    let mut game = Game::new(R::start());
    for _ in 0..24 {
        let Some(mv) = engine.choose(&game, level, seed, &Limits::default()).best() else { break };
        assert!(game.position().legal_moves().contains(&mv));
        game.play(mv);
    }
    game
}

fn the_seed_alone_decides_the_game<R: Searchable>() {
    let (mut small, mut large) = (Engine::<R>::new(), Engine::new().with_hash(64).with_threads(2));
    for level in Level::all().take(7) {
        let game = level_game(level, 1, &mut small);
        assert_eq!(game, level_game(level, 1, &mut large));
        assert_ne!(game, level_game(level, 2, &mut small));
    }
}

#[test]
fn levels_are_repeatable_and_varied() {
    the_seed_alone_decides_the_game::<Chess>();
    the_seed_alone_decides_the_game::<Draughts>();
}

/// Half points for the built-in network against the simple evaluation, at equal nodes.
fn network_against_simple<R: Searchable>(games: u64) -> u64 {
    let play = |number: u64| {
        let mut engines = [Engine::<R>::new(), Engine::new().with_network(None)];
        let mut random = fastrand::Rng::with_seed(number / 2);
        let mut game = Game::new(R::start());
        for _ in 0..2 + number % 2 {
            game.play(*random.choice(game.position().legal_moves().iter()).unwrap());
        }
        let own = game.position().turn();
        while game.outcome().is_none() && game.claims().is_empty() {
            let engine = &mut engines[usize::from(game.position().turn() != own)];
            game.play(engine.search(&game, &Limits::nodes(600), |_| {}).best().unwrap());
        }
        match game.outcome() {
            Some(Outcome::Win(side)) => 2 * u64::from(side == own),
            _ => 1,
        }
    };
    (0..games).map(play).sum()
}

#[test]
fn each_network_outplays_the_simple_evaluation() {
    for halves in [network_against_simple::<Chess>(30), network_against_simple::<Draughts>(30)] {
        assert!(halves > 40, "{halves} half points of 60");
    }
}

#[test]
fn uci_passes_over_a_line_too_long_to_hold() {
    #[derive(Clone, Default)]
    struct SharedBuffer(Arc<Mutex<Vec<u8>>>);

    impl io::Write for SharedBuffer {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.0.lock().unwrap().write(bytes)
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    let (input, output) =
        (format!("uci{}uci\nisready\n", " ".repeat(3 << 20)), SharedBuffer::default());
    fireside_engine::uci::serve(
        GameKind::Chess,
        Tables::default(),
        input.as_bytes(),
        output.clone(),
    )
    .unwrap();
    let output = String::from_utf8(output.0.lock().unwrap().clone()).unwrap();
    assert_eq!(output, "info string a line is longer than 1048576 bytes\nreadyok\n");
}
