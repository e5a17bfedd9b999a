//! What must hold for both games, tried on seeded random play.

mod history;
mod round_trips;

use fireside_game::{Game, Moment, Rules};

/// Every move of `count` random games, from each of `starts` in turn.
fn random_play<R: Rules>(starts: &[R], count: u64) -> Vec<(Moment<R>, R::Move)> {
    let games = (0..count).zip(starts.iter().cycle()).map(|(seed, &start)| {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut game = Game::new(start);
        while game.history().len() < 200
            && let Some(&mv) = rng.choice(&*game.position().legal_moves())
        {
            game.play(mv);
        }
        game
    });
    games.flat_map(|game| game.history().to_vec()).collect()
}

fn played<R: Rules>(fen: &str, moves: &str) -> Game<R> {
    let mut game = Game::new(if fen.is_empty() { R::start() } else { R::from_fen(fen).unwrap() });
    for text in moves.split_whitespace() {
        game.play(game.read(text, Default::default()).unwrap());
    }
    game
}
