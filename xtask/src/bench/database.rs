//! A file of games such as a club player might download, in any number and all different.
//!
//! Each begins with a named opening, the earlier in the list the likelier, and goes on at random. Random
//! moves pack worse and repeat less than real ones, so the library is no smaller for them.

use std::io::Write;

use anyhow::Result;
use fastrand::Rng;
use fireside_chess::Position;
use fireside_game::{Game, Notation, Outcome, Rules, Side};
use fireside_record::Record;
use fireside_tutor::Coached;
use rayon::prelude::*;

/// One player in so many games.
const GAMES_A_PLAYER: u64 = 10;
const AT_A_TIME: u64 = 10_000;
const SYLLABLES: [&str; 16] = [
    "an", "ber", "cal", "dov", "en", "fis", "gar", "hol", "ik", "jo", "kar", "lin", "mor", "nov",
    "pet", "sen",
];

pub fn write(games: u64, file: &mut impl Write) -> Result<()> {
    for first in (0..games).step_by(AT_A_TIME as usize) {
        let some = (first..games.min(first + AT_A_TIME)).into_par_iter();
        file.write_all(some.map(|number| game(number, games)).collect::<String>().as_bytes())?;
    }
    Ok(())
}

/// The player with that number. The lower the number, the more games.
pub fn name(player: u64) -> String {
    let mut dice = Rng::with_seed(player);
    let [family, given] = [4, 2].map(|length| {
        let name: String = (0..length).filter_map(|_| dice.choice(SYLLABLES)).collect();
        fireside_game::words::capitalised(&name)
    });
    format!("{family}, {given}")
}

fn game(number: u64, games: u64) -> String {
    let mut dice = Rng::with_seed(number);
    let mut skewed = |count: u64| (dice.f64().powi(2) * count as f64) as u64;
    let openings = Position::book().openings();
    let opening = &openings[skewed(openings.len() as u64) as usize];
    let [white, black] = [(); 2].map(|()| name(skewed(games / GAMES_A_PLAYER)));

    let mut game = Game::new(Position::start());
    for text in opening.moves.split(' ') {
        game.play(game.read(text, Notation::Algebraic).expect("a sound opening"));
    }
    play_at_random(&mut game, dice.u32(30..110), &mut dice);
    let mut record = Record::from(&game);
    let outcomes = [Outcome::Win(Side::White), Outcome::Draw, Outcome::Win(Side::Black)];
    record.outcome = game.outcome().or(dice.choice(outcomes));
    record.tags.extend([
        ("Event", format!("Open {}", number / 300)),
        ("Site", name(number / 300)),
        (
            "Date",
            format!("{}.{:02}.{:02}", 1990 + 35 * number / games, dice.u8(1..=12), dice.u8(1..=28)),
        ),
        ("Round", dice.u8(1..=9).to_string()),
        ("White", white),
        ("Black", black),
        ("WhiteElo", dice.u16(1400..2800).to_string()),
        ("BlackElo", dice.u16(1400..2800).to_string()),
        ("ECO", opening.eco.unwrap_or_default().into()),
    ]);
    record.to_string()
}

/// Plays so many random moves, or fewer if the game ends.
pub fn play_at_random(game: &mut Game<Position>, plies: u32, dice: &mut Rng) {
    for _ in 0..plies {
        let Some(mv) = dice.choice(game.position().legal_moves().to_vec()) else { break };
        game.play(mv);
    }
}
