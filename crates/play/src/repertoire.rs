//! The engine's openings: named ones, drawn by lot, so that a learner meets them all.

use fireside_engine::{Analysis, Engine, Level, Limits, Score, Searchable};
use fireside_game::{Game, hash_words};

/// A level remembers so many plies, and so many more for each of its number.
const PLIES_REMEMBERED: usize = 2;
const MORE_FOR_EACH_LEVEL: usize = 2;
/// Some named openings are unsound. A search of so many nodes finds how much of the point a move gives away.
const NODES: u64 = 6_000;
/// The most that the weakest level gives away, and the most that full strength does.
const WEAKEST_TOLERATES: f64 = 0.2;
const STRONGEST_TOLERATES: f64 = 0.05;

/// `named` has a move once for each line that goes on with it, so the great openings come up most. One more lot is
/// for leaving them, which gives nothing.
pub(crate) fn choose<R: Searchable>(
    engine: &mut Engine<R>,
    game: &Game<R>,
    named: &[R::Move],
    level: Level,
    seed: u64,
) -> Option<Analysis<R>> {
    let (plies, number) = (game.history().len(), usize::from(level.number()));
    let lot = hash_words([seed, game.position().key()]) % (named.len() as u64 + 1);
    let remembered = PLIES_REMEMBERED + MORE_FOR_EACH_LEVEL * number;
    let mv = *named.get(lot as usize).filter(|_| plies < remembered)?;
    engine.clear();
    let [best, own] = [Vec::new(), vec![mv]]
        .map(|only| engine.search(game, &Limits { only, ..Limits::nodes(NODES) }, |_| {}));
    let (steps_up, all_steps) = ((number - 1) as f64, f64::from(Level::FULL.number() - 1));
    let tolerance =
        WEAKEST_TOLERATES + (STRONGEST_TOLERATES - WEAKEST_TOLERATES) * steps_up / all_steps;
    let chances = |score: Score| score.chances(R::KIND);
    (chances(best.score) - chances(own.score) <= tolerance).then_some(own)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use fireside_chess::Position;
    use fireside_game::{Notation, Rules};

    use super::*;

    #[test]
    fn sound_named_moves_are_drawn_and_unsound_ones_never() {
        let mut game = Game::new(Position::start());
        let read = |game: &Game<Position>, text| game.read(text, Notation::Algebraic).unwrap();
        ["e4", "e5"].into_iter().for_each(|text| game.play(read(&game, text)));
        let named = ["Nf3", "Bc4", "Ba6"].map(|text| read(&game, text));
        let drawn = (0..24).filter_map(|seed| {
            choose(&mut Engine::new(), &game, &named, Level::default(), seed)?.best()
        });
        let drawn: BTreeSet<String> = drawn.map(|mv| game.position().move_id(mv)).collect();
        assert_eq!(Vec::from_iter(drawn), ["f1c4", "g1f3"]);
    }
}
