//! Random play and random misprints.

use fastrand::Rng;
use fireside_game::{Moment, Notation, Rules};

/// Moves at random, but with a liking for captures, as real games have.
pub fn random_line<R: Rules>(start: &Moment<R>, plies: usize, rng: &mut Rng) -> Vec<R::Move> {
    let mut position = *start.position();
    let next = |_| {
        let moves = position.legal_moves();
        let captures: Vec<R::Move> =
            moves.iter().copied().filter(|&mv| !position.taken(mv).is_empty()).collect();
        let takes = rng.bool();
        let mv =
            *rng.choice(if takes && !captures.is_empty() { &captures[..] } else { &moves[..] })?;
        position = position.play(mv);
        Some(mv)
    };
    (0..plies).map_while(next).collect()
}

/// The `proper` move, or with that `chance` a misprint of it. No reader could notice a misprint
/// that makes another legal move of it, so there are none such.
pub fn misprinted<R: Rules>(
    moment: &Moment<R>,
    proper: String,
    notation: Notation,
    chance: f64,
    rng: &mut Rng,
) -> String {
    let slip = (rng.f64() < chance).then(|| misprint(&proper, rng));
    let is_noticed = |slip: &String| {
        moment.read(slip, notation).is_err_and(|refusal| refusal.candidates().is_empty())
    };
    slip.filter(is_noticed).unwrap_or(proper)
}

/// The move with one sign taken for another, or one figure lost.
fn misprint(proper: &str, rng: &mut Rng) -> String {
    const SLIPS: [(&str, &str); 14] = [
        ("B", "R"),
        ("R", "B"),
        ("R", "K"),
        ("K", "R"),
        ("P", "B"),
        ("3", "8"),
        ("8", "3"),
        ("5", "6"),
        ("6", "5"),
        ("1", "l"),
        ("1", "I"),
        ("1", "7"),
        ("1", ""),
        ("2", ""),
    ];
    let body = proper.split(' ').next().unwrap_or_default();
    let slips = SLIPS
        .iter()
        .flat_map(|&(meant, printed)| body.match_indices(meant).map(move |(at, _)| (at, printed)));
    let slips: Vec<_> = slips.filter(|&(at, _)| !body[at..].starts_with("Kt")).collect();
    rng.choice(slips)
        .map_or(proper.into(), |(at, printed)| [&proper[..at], printed, &proper[at + 1..]].concat())
}
