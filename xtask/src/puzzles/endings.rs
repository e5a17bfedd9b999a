//! Positions of the endgame tables, drawn by lot.

use fastrand::Rng;
use fireside_game::{GameKind, Rules};

/// The endings of chess that a learner meets and can work out, the solver's men first.
const CHESS: [&str; 9] = ["KPk", "KPk", "KPkp", "KPkp", "KPPk", "KRkp", "KPkn", "KPkb", "KRkb"];
/// How many pieces the solver has at draughts, and his adversary.
const DRAUGHTS: [[usize; 2]; 5] = [[2, 2], [2, 2], [2, 3], [3, 2], [1, 2]];

pub const MOST_PIECES: [u32; 2] = [4, 5];

/// It is nothing if the men as they fell make no position.
pub fn by_lot<R: Rules>(random: &mut Rng) -> Option<R> {
    let fen = if R::KIND == GameKind::Chess { of_chess(random) } else { of_draughts(random) };
    R::from_fen(&fen?).ok()
}

fn of_chess(random: &mut Rng) -> Option<String> {
    let (men, is_white) = (random.choice(CHESS)?, random.bool());
    let mut squares: Vec<char> = men.chars().collect();
    if !is_white {
        squares.iter_mut().for_each(|man| *man = (*man as u8 ^ b' ').into());
    }
    squares.resize(64, ' ');
    random.shuffle(&mut squares);
    let run =
        |run: &[char]| if run[0] == ' ' { run.len().to_string() } else { run.iter().collect() };
    let ranks = squares.chunks(8).map(|rank| rank.chunk_by(|a, b| a == b).map(run).collect());
    let turn = if is_white { 'w' } else { 'b' };
    Some(format!("{} {turn} - - 0 1", ranks.collect::<Vec<String>>().join("/")))
}

fn of_draughts(random: &mut Rng) -> Option<String> {
    let (forces, sides) = (random.choice(DRAUGHTS)?, random.choice([['W', 'B'], ['B', 'W']])?);
    let mut squares: Vec<u8> = (1..=32).collect();
    random.shuffle(&mut squares);
    let [own, adverse] = forces.map(|count| {
        let piece = |square| format!("{}{square}", if random.bool() { "K" } else { "" });
        squares.drain(..count).map(piece).collect::<Vec<_>>().join(",")
    });
    Some(format!("{0}:{0}{own}:{1}{adverse}", sides[0], sides[1]))
}
