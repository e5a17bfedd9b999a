//! A fixed piece of work, whose count of nodes is the signature of the search.
//!
//! With one thread the count is the same on every machine. A change that leaves it alone has
//! almost certainly left the play alone.

use std::time::Duration;

use fireside_game::{Game, GameKind, Notation};

use crate::{Engine, Limits, Searchable};

const HASH_MEGABYTES: usize = 16;

/// Each trial is a FEN, or else moves from the start.
const CHESS: &[&str] = &[
    "",
    "e4 e5 Nf3 Nc6 Bc4 Bc5 b4 Bxb4 c3 Ba5 d4 exd4 O-O",
    "e4 e5 f4 exf4 Nf3 g5 Bc4 g4 O-O gxf3 Qxf3 Qf6",
    "d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7 e3 O-O Nf3 Nbd7 Rc1 c6 Bd3 dxc4 Bxc4 Nd5",
    "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 g6 Be3 Bg7 f3 O-O Qd2 Nc6 O-O-O",
    "e4 e6 d4 d5 e5 c5 c3 Nc6 Nf3 Qb6 a3 c4",
    "2r2rk1/pp3ppp/4pn2/3p4/3P4/2N1P3/PP3PPP/2R2RK1 w - - 0 20",
    "8/5pk1/6p1/R6p/P6P/6P1/r4PK1/8 w - - 0 40",
    "8/2k2p2/1pb1p1p1/p3P2p/P2N1P1P/1P2K1P1/8/8 b - - 0 40",
    "8/pp3k2/2p3p1/5p1p/1P1P3P/P4KP1/5P2/8 w - - 0 40",
];

const DRAUGHTS: &[&str] = &[
    "",
    "11-15 23-19 8-11 22-17 4-8 17-13 15-18",
    "11-15 22-18 15x22 25x18 8-11 29-25",
    "9-14 22-17 11-16 25-22 8-11",
    "B:W13,19,21,22,23,27,30:B3,6,9,11,12,14,16",
    "W:WK10,K15,21,28:B5,12,K23,K30",
];

/// What the work came to.
#[derive(Clone, Copy, Debug, Default)]
pub struct Work {
    /// The positions visited.
    pub nodes: u64,
    /// The time spent searching.
    pub time: Duration,
}

/// Searches the trials of one game to `depth`, or to their usual depth.
pub fn run(kind: GameKind, depth: Option<u32>, threads: usize) -> Work {
    match kind {
        GameKind::Chess => search::<fireside_chess::Position>(CHESS, depth.unwrap_or(14), threads),
        GameKind::Draughts => {
            search::<fireside_draughts::Position>(DRAUGHTS, depth.unwrap_or(18), threads)
        }
    }
}

fn search<R: Searchable>(trials: &[&str], depth: u32, threads: usize) -> Work {
    let mut engine = Engine::<R>::new();
    let mut work = Work::default();
    for trial in trials {
        engine.clear();
        engine.prepare(HASH_MEGABYTES, threads);
        let analysis = engine.search(&set_up(trial), &Limits::depth(depth), |_| {});
        work = Work { nodes: work.nodes + analysis.nodes, time: work.time + analysis.time };
    }
    work
}

fn set_up<R: Searchable>(trial: &str) -> Game<R> {
    if GameKind::of_fen(trial).is_some() {
        return Game::new(R::from_fen(trial).expect("a sound position"));
    }
    let mut game = Game::new(R::start());
    for text in trial.split_whitespace() {
        game.play(game.read(text, Notation::Algebraic).expect("a legal move"));
    }
    game
}
