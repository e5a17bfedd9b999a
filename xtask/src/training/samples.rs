//! What a network is trained on: quiet positions, each with the share of the point that it is worth.

use anyhow::{Context, Result, ensure};
use fireside_draughts::{Board, Man, Position as Draughts, Square};
use fireside_engine::Searchable;
use fireside_engine::network::Inputs;
use fireside_game::{Moment, Notation, Side};
use fireside_tables::{Family, Tables, Value};

use super::self_play::Scored;

/// A win in the tables is worth the whole point less one part in this for each ply that it takes,
/// so that the network learns the way to it.
const PLIES_PER_POINT: f32 = 800.0;

#[derive(Clone, Copy)]
pub struct Sample {
    pub inputs: Inputs,
    /// For the side to move, from 0 to 1.
    pub target: f32,
}

/// The share of the point that a lead is worth, when it is counted in units of the network's scale.
pub fn chances(lead: f32) -> f32 {
    1.0 / (1.0 + (-lead).exp())
}

/// The quiet positions of a game.
///
/// A position's own search is too shallow to teach much, and the result is too far off to be sure
/// of. So the target is what TD(λ) makes it: the scores from here on and then the result, each
/// counting `foresight` times as much as the one before.
pub fn of_game<R: Searchable>(game: &Scored, scale: f32, foresight: f32) -> Result<Vec<Sample>> {
    let mut position = R::from_fen(&game.fen)?;
    let mut plies = Vec::new();
    for id in game.moves.split_whitespace() {
        let mv =
            Moment::new(position).read(id, Notation::Algebraic).context("it has a false move")?;
        plies.push((position.turn(), Inputs::of(&position, mv)));
        position = position.play(mv);
    }
    ensure!(plies.len() == game.scores.len(), "it does not have a score for each move");
    let mut for_white = f32::from(game.halves) / 2.0;
    let from_the_end = plies.into_iter().zip(&game.scores).rev();
    let samples = from_the_end.filter_map(|((turn, inputs), &score)| {
        for_white = foresight * for_white + (1.0 - foresight) * chances(score as f32 / scale);
        Some(Sample { inputs: inputs?, target: turn.pick(for_white, 1.0 - for_white) })
    });
    Ok(samples.collect())
}

/// Random quiet endings of draughts, with their true values.
pub fn of_tables(tables: &Tables, random: &mut fastrand::Rng) -> impl Iterator<Item = Sample> {
    std::iter::repeat_with(|| {
        let position = ending(tables.most_pieces(Family::Draughts), random)?;
        let (best, value) = *tables.moves(&position)?.first()?;
        let target = match value {
            Value::Win(plies) => 1.0 - plies as f32 / PLIES_PER_POINT,
            Value::Draw => 0.5,
            Value::Loss(plies) => plies as f32 / PLIES_PER_POINT,
        };
        Some(Sample { inputs: Inputs::of(&position, best)?, target })
    })
    .flatten()
}

/// Pieces dealt to the two sides in turn, if they make a position. Most are kings, as in play.
fn ending(most_pieces: u32, random: &mut fastrand::Rng) -> Option<Draughts> {
    let (mut board, mut side) = (Board::default(), random.choice(Side::BOTH)?);
    for _ in 0..random.u32(most_pieces - 1..=most_pieces) {
        board.set(Square::new(random.u8(1..=32))?, Some(Man { side, crowned: random.u8(..3) > 0 }));
        side = !side;
    }
    Draughts::new(board, Side::Black).ok()
}

#[cfg(test)]
pub mod tests {
    use fireside_chess::Position as Chess;
    use fireside_engine::Engine;
    use fireside_game::Rules;

    use super::*;
    use crate::training::self_play;

    /// The samples of a few quick games.
    pub fn of_self_play<R: Searchable>(games: u64) -> Vec<Sample> {
        let mut engine = Engine::<R>::new().with_hash(1).with_network(None);
        let games = (0..games).map(|seed| self_play::play(&mut engine, 100, seed));
        games.flat_map(|game| of_game::<R>(&game, 100.0, 0.9).unwrap()).collect()
    }

    #[test]
    fn the_result_counts_for_less_the_further_off_it_is() {
        let moves = "e2e4 d7d5 e4d5 g8f6".into();
        let game = Scored { fen: Chess::start().fen(), moves, scores: vec![0; 4], halves: 2 };
        let samples = of_game::<Chess>(&game, 200.0, 0.5).unwrap();
        let targets: Vec<f32> = samples.iter().map(|sample| sample.target).collect();
        // From the last move back, for the side to move; the capture is left out.
        assert_eq!(targets, [0.5 - 0.25, 0.5 - 0.0625, 0.5 + 0.03125]);
    }

    #[test]
    fn in_the_tables_the_side_with_more_pieces_mostly_wins() {
        let (tables, mut random) =
            (Tables::in_memory(Family::Draughts, 3), fastrand::Rng::with_seed(1));
        let samples = of_tables(&tables, &mut random).filter(|s| s.inputs.simple() > 100).take(200);
        assert!(samples.filter(|sample| sample.target > 0.9).count() > 150);
    }
}
