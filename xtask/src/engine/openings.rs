//! The positions from which the games of a match begin.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use fireside_draughts::Ballot;
use fireside_game::{GameKind, Rules};

/// Without a file, a chess opening is this many random plies that take nothing.
const RANDOM_PLIES: usize = 4;
const RANDOM_OPENINGS: usize = 1000;

/// The positions in `file`, or else the ballots or some random openings, in an order set by `seed`.
pub fn deck<R: Rules>(file: Option<&Path>, seed: u64) -> Result<Vec<R>> {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut deck: Vec<R> = match (file, R::KIND) {
        (Some(file), _) => read(file)?.into_iter().map(|(position, _)| position).collect(),
        (None, GameKind::Chess) => (0..RANDOM_OPENINGS).map(|_| by_lot(&mut random)).collect(),
        (None, GameKind::Draughts) => {
            let ballots = Ballot::ThreeMove.openings().into_iter();
            ballots.map(|game| R::from_fen(&game.position().fen())).collect::<Result<_, _>>()?
        }
    };
    random.shuffle(&mut deck);
    Ok(deck)
}

fn by_lot<R: Rules>(random: &mut fastrand::Rng) -> R {
    (0..RANDOM_PLIES).fold(R::start(), |position, _| {
        let mut moves = position.legal_moves().to_vec();
        moves.retain(|&mv| {
            position.taken(mv).is_empty() && position.play(mv).checked_king().is_none()
        });
        random.choice(moves).map_or(position, |mv| position.play(mv))
    })
}

/// Each line of a FEN or EPD file, as its position and the operations that follow it.
pub fn read<R: Rules>(file: &Path) -> Result<Vec<(R, String)>> {
    let bytes = fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
    let mut entries = Vec::new();
    for (number, line) in (1..).zip(fireside_record::decode(&bytes).lines()) {
        let words: Vec<&str> = line.split_whitespace().collect();
        if words.first().is_none_or(|word| word.starts_with('#')) {
            continue;
        }
        let counters = words.iter().skip(4).take_while(|word| word.parse::<u32>().is_ok()).count();
        let fields = if R::KIND == GameKind::Chess { 4 + counters } else { 1 };
        let (fen, operations) = words.split_at(fields.min(words.len()));
        let position = R::from_fen(fen.join(" ").trim_end_matches(';'))
            .with_context(|| format!("{}, line {number}", file.display()))?;
        entries.push((position, operations.join(" ")));
    }
    ensure!(!entries.is_empty(), "{} has no positions", file.display());
    Ok(entries)
}
