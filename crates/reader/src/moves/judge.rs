//! The engine's say, where the text allows several moves: authors seldom print blunders.

use fireside_engine::{Engine, Limits, Score, Searchable};
use fireside_game::{Game, GameKind};
use fireside_tables::{Tables, Value};

use super::Cost;

/// The most that the engine may hold against a move: books do show bad play, and sacrifices.
const BLUNDER: Cost = 36;

/// What it costs to believe that each of `moves` was played, when any of the others might be.
/// Where they are repairs, and not `as_printed`, a short search may order them but not choose.
pub(super) fn losses<R: Searchable>(
    position: &R,
    moves: &[R::Move],
    as_printed: bool,
    tables: &Tables,
) -> Vec<Cost> {
    let worth = |&mv| Some(tables.probe(&position.play(mv))?.before().cmp(&Value::Draw));
    let Some(worths) = moves.iter().map(worth).collect::<Option<Vec<_>>>() else {
        return by_search(position, moves, as_printed);
    };
    let best = worths.iter().max();
    worths.iter().map(|worth| if Some(worth) == best { 0 } else { BLUNDER }).collect()
}

fn by_search<R: Searchable>(position: &R, moves: &[R::Move], as_printed: bool) -> Vec<Cost> {
    const NODES: u64 = 6_000;
    /// A short search cannot tell moves apart by less, in hundredths of a pawn or man.
    const NOISE: i32 = 50;
    const REPAIR_DISCOUNT: Cost = 12;
    const DECISIVE: i32 = 1_500;
    const HUNDREDTHS_TO_A_COST: i32 = 5;
    // Draughts gives men away so often that a short search may order its readings, but not settle them.
    let most = if R::KIND == GameKind::Chess { BLUNDER } else { BLUNDER / 2 };
    let limits = Limits { only: moves.to_vec(), lines: moves.len(), ..Limits::nodes(NODES) };
    // Only a loss of material is held against a move, and the simple evaluation sees that soonest.
    let mut engine = Engine::new().with_hash(1).with_network(None);
    let analysis = engine.search(&Game::new(*position), &limits, |_| {});
    let worth = |score: Score| match score.centipawns() {
        Some(centipawns) => centipawns.clamp(-DECISIVE, DECISIVE),
        None if score.is_win() => DECISIVE,
        None => -DECISIVE,
    };
    let loss = |mv: &R::Move| {
        let line = analysis.lines.iter().find(|line| line.moves.first() == Some(mv));
        let lost = line.map_or(0, |line| worth(analysis.score) - worth(line.score));
        ((lost - NOISE) / HUNDREDTHS_TO_A_COST).clamp(0, most)
            / if as_printed { 1 } else { REPAIR_DISCOUNT }
    };
    moves.iter().map(loss).collect()
}
