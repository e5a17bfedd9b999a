//! One game between two players.

use std::time::Instant;

use anyhow::Result;
use fireside_engine::{Score, Searchable};
use fireside_game::{Game, Outcome, Side};
use serde::{Deserialize, Serialize};

use super::allowance::Allowance;
use super::player::Player;

/// A game is given as won when for so many plies both players see a lead of so many centipawns.
const AGREED_WIN: (usize, i32) = (8, 700);
/// It is given as drawn when for so many plies neither sees more than so many, after ply 80.
const AGREED_DRAW: (usize, i32) = (16, 10);
const EARLIEST_DRAW: usize = 80;

/// The conditions of play.
#[derive(Clone, Copy)]
pub struct Terms {
    pub allowance: Allowance,
    /// Whether a game ends once the players agree on its result.
    pub adjudicate: bool,
    pub seed: u64,
}

/// A finished game.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Played {
    /// The first player's half points.
    pub halves: u8,
    pub reason: String,
    /// Whether the loser ran out of time, hung, crashed or broke the laws.
    pub forfeit: bool,
    pub fen: String,
    pub moves: String,
}

/// Plays game `number` of a match, counted from 0. Each opening serves two games running, and the
/// first player has the move in the first of them. A draw is claimed as soon as it can be.
pub fn play<R: Searchable>(
    players: &mut [Player<R>; 2],
    openings: &[R],
    number: usize,
    terms: Terms,
) -> Result<Played> {
    players.iter_mut().try_for_each(Player::new_game)?;
    let opening = openings[number / 2 % openings.len()];
    let first_side = if number.is_multiple_of(2) { opening.turn() } else { !opening.turn() };
    let mut seeds = fastrand::Rng::with_seed(terms.seed ^ (number as u64) << 32);
    let (mut game, mut allowance) = (Game::new(opening), terms.allowance);
    // After each ply, its player's opinion of White's game.
    let mut opinions = Vec::new();
    let (outcome, reason, forfeit) = loop {
        let agreed = || agreement(&opinions).filter(|_| terms.adjudicate);
        if let Some((outcome, reason)) = ending(&game).or_else(agreed) {
            break (outcome, reason.to_string(), false);
        }
        let (turn, begun) = (game.position().turn(), Instant::now());
        let player = &mut players[usize::from(turn != first_side)];
        let (mv, score) = match player.reply(&game, allowance, seeds.u64(..)) {
            Ok(reply) => reply,
            Err(fault) => break (Outcome::Win(!turn), fault.to_string(), true),
        };
        if let Allowance::Clock { remaining, increment } = &mut allowance {
            let Some(left) = remaining[turn.index()].checked_sub(begun.elapsed()) else {
                break (Outcome::Win(!turn), "ran out of time".into(), true);
            };
            remaining[turn.index()] = left + *increment;
        }
        opinions.push(score.map(|score| turn.pick(score, -score)));
        game.play(mv);
    };
    let halves = match outcome {
        Outcome::Draw => 1,
        Outcome::Win(side) => 2 * u8::from(side == first_side),
    };
    let ids: Vec<_> = game.history().iter().map(|(at, mv)| at.position().move_id(*mv)).collect();
    Ok(Played { halves, reason, forfeit, fen: opening.fen(), moves: ids.join(" ") })
}

/// The result by the laws, with every draw claimed, and its name.
pub fn ending<R: Searchable>(game: &Game<R>) -> Option<(Outcome, &'static str)> {
    let by_law = game.outcome().map(|outcome| (outcome, game.status().id()));
    by_law.or_else(|| Some((Outcome::Draw, game.claims().first()?.id())))
}

/// The result that the latest of these opinions of White's game agree on.
pub fn agreement(opinions: &[Option<Score>]) -> Option<(Outcome, &'static str)> {
    let lately = |plies: usize, holds: &dyn Fn(Score) -> bool| {
        opinions
            .rchunks_exact(plies)
            .next()
            .is_some_and(|last| last.iter().all(|o| o.is_some_and(holds)))
    };
    let [lead, trifle] = [AGREED_WIN.1, AGREED_DRAW.1].map(Score::from_centipawns);
    let winner = Side::BOTH
        .into_iter()
        .find(|side| lately(AGREED_WIN.0, &|score| side.pick(score, -score) >= lead));
    let drawn = opinions.len() >= EARLIEST_DRAW
        && lately(AGREED_DRAW.0, &|score| score.max(-score) <= trifle);
    Some((winner.map(Outcome::Win).or(drawn.then_some(Outcome::Draw))?, "adjudicated"))
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use fireside_chess::Position;
    use fireside_engine::Level;
    use fireside_game::Rules;

    use super::*;

    const TERMS: Terms = Terms { allowance: Allowance::Nodes(2000), adjudicate: false, seed: 0 };

    #[test]
    fn the_players_change_sides_within_a_pair() {
        let mate_for_the_mover = Position::from_fen("r5k1/5ppp/8/8/8/8/5PPP/R5K1 w - -").unwrap();
        let mut players = [Level::FULL; 2].map(Player::at);
        let games = [0, 1].map(|n| play(&mut players, &[mate_for_the_mover], n, TERMS).unwrap());
        assert_eq!(games.map(|game| (game.halves, game.moves)), [2, 0].map(|h| (h, "a1a8".into())));
    }

    #[test]
    fn a_fallen_flag_forfeits() {
        let remaining = [Duration::from_secs(60), Duration::ZERO];
        let allowance = Allowance::Clock { remaining, increment: Duration::ZERO };
        let mut players = [Player::Greedy, Player::at(Level::WEAKEST)];
        let game =
            play(&mut players, &[Position::start()], 0, Terms { allowance, ..TERMS }).unwrap();
        assert_eq!((game.halves, game.forfeit), (2, true));
    }

    #[test]
    fn it_takes_both_players_to_agree_a_result() {
        let lost = Some(Score::loss_in(20));
        assert_eq!(agreement(&[lost; 8]).unwrap().0, Outcome::Win(Side::Black));
        assert_eq!(agreement(&[lost, Some(Score::DRAW)].repeat(50)), None);
    }
}
