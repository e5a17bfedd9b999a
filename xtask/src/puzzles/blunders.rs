//! Games between the weaker levels, for the sake of their blunders.
//!
//! A game that has been thrown away has no more puzzles in it. So each blunder is looked at and then
//! taken back, and the game stays in the balance.

use fastrand::Rng;
use fireside_engine::{Analysis, Engine, Level, Limits, Score, Searchable};
use fireside_game::{Game, Moment};

/// The levels that play, and the nodes with which their moves are looked at: the better the player, the
/// deeper the fault.
const LEVELS: [(u8, u64); 6] = [(2, 500), (2, 500), (3, 600), (3, 600), (4, 800), (6, 2_500)];
const RANDOM_PLIES: usize = 4;
const LONGEST_GAME: usize = 90;
/// The level thinks so many times about each move.
const THOUGHTS: u64 = 2;
/// In one position of so many, every move is looked at with so few nodes, for a mate that it allows.
const ONE_SWEEP_IN: u8 = 6;
const GLIMPSE: u64 = 60;
const NEAR_MATE: u32 = 5;
/// A move may make a puzzle if it raises the adversary's share of the point from the one to the other.
const SWING: [f64; 2] = [0.6, 0.7];
/// Men are left en prise so often that only one such position in so many is looked at.
const ONE_GIFT_IN: u8 = 60;
/// After a find, the positions are too like it for so many plies.
const REST: usize = 6;

/// What `find` makes of the blunders of one game.
pub fn of_a_game<R: Searchable, T>(
    random: &mut Rng,
    find: impl Fn(&Game<R>) -> Option<T>,
) -> Vec<T> {
    let (level, glance) = LEVELS[random.usize(..LEVELS.len())];
    let level = Level::new(level).expect("a level");
    let (mut game, mut engine) = (Game::new(R::start()), Engine::new().with_hash(1));
    let (mut finds, mut resting_until) = (Vec::new(), 2 * RANDOM_PLIES);
    let mut seen = engine.search(&game, &Limits::nodes(glance), |_| {});
    while let Some(best) = seen.best().filter(|_| goes_on(&game)) {
        let (plies, mut legal) = (game.history().len(), game.position().legal_moves().to_vec());
        let is_ripe = plies >= resting_until && 1.0 - seen.score.chances(R::KIND) <= SWING[0];
        random.shuffle(&mut legal);
        let mut thoughts = Vec::from_iter(legal.first().copied().filter(|_| plies < RANDOM_PLIES));
        for _ in 0..if is_ripe { THOUGHTS } else { 1 } {
            let thought = engine.choose(&game, level, random.u64(..), &Limits::default()).best();
            thoughts.extend(thought.filter(|mv| !thoughts.contains(mv)));
        }
        let mut trying = |mv: R::Move, nodes| {
            let mut after = game.clone();
            after.play(mv);
            let seen = engine.search(&after, &Limits::nodes(nodes), |_| {});
            (after, seen)
        };
        let (blunders, sound): (Vec<_>, Vec<_>) =
            (thoughts.into_iter().map(|mv| trying(mv, glance)))
                .partition(|(_, seen)| seen.score.chances(R::KIND) >= SWING[1]);
        if is_ripe {
            let is_swept = random.u8(..ONE_SWEEP_IN) == 0;
            let mated = legal.iter().filter(|_| is_swept).map(|&mv| trying(mv, GLIMPSE));
            let mated = mated.filter(|(_, seen)| seen.score >= Score::win_in(NEAR_MATE)).take(1);
            let blunders = (blunders.into_iter()).filter(|(after, seen)| {
                !is_a_gift(after.position(), seen) || random.u8(..ONE_GIFT_IN) == 0
            });
            if let Some(found) = blunders.chain(mated).find_map(|(after, _)| find(&after)) {
                finds.push(found);
                resting_until = plies + REST;
            }
        }
        (game, seen) = sound.into_iter().next().unwrap_or_else(|| trying(best, glance));
    }
    finds
}

fn goes_on<R: Searchable>(game: &Game<R>) -> bool {
    game.outcome().is_none() && game.claims().is_empty() && game.history().len() < LONGEST_GAME
}

/// Whether the best move takes something, and there is no more to it.
fn is_a_gift<R: Searchable>(position: &R, seen: &Analysis<R>) -> bool {
    let now = Moment::new(*position);
    let line = now.along(seen.line().iter().copied());
    let takes: Vec<bool> = line.map(|(at, mv)| !at.position().taken(mv).is_empty()).collect();
    takes.first() == Some(&true) && !takes.starts_with(&[true; 3]) && !seen.score.is_win()
}
