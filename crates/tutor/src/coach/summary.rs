//! What a review opens with: the moments that decided the game, and what to practise.

use std::collections::BTreeMap;

use fireside_game::{Rules, Side};

use crate::{Grade, Kind, Note};

const MOST_TURNING_POINTS: usize = 3;
/// A fault that the adversary's next move hands straight back counts for this share of its cost.
const IF_UNPUNISHED: f64 = 0.4;

fn cost<R: Rules>(note: &Note<R>) -> f64 {
    note.chances[0] - note.chances[1]
}

/// The plies of the mistakes that did most to decide the game, in the order of play.
pub fn turning_points<R: Rules>(notes: &[Note<R>]) -> Vec<usize> {
    let weight = |note: &Note<R>| {
        let handed_back = notes.iter().find(|next| next.ply == note.ply + 1).map_or(0.0, cost);
        (cost(note) - handed_back).max(IF_UNPUNISHED * cost(note))
    };
    let mut grave: Vec<&Note<R>> =
        notes.iter().filter(|note| note.grade >= Grade::Mistake).collect();
    grave.sort_by(|one, other| weight(other).total_cmp(&weight(one)));
    let mut plies: Vec<usize> =
        grave.iter().take(MOST_TURNING_POINTS).map(|note| note.ply).collect();
    plies.sort_unstable();
    plies
}

/// The kind of fault that cost `side` most in all, if it made any that has a remedy.
pub fn to_practise<R: Rules>(notes: &[Note<R>], side: Side) -> Option<Kind> {
    let mut costs = BTreeMap::new();
    for note in notes.iter().filter(|note| note.side == side && !note.kind.remedy().is_empty()) {
        *costs.entry(note.kind).or_insert(0.0) += cost(note);
    }
    costs.into_iter().max_by(|one, other| one.1.total_cmp(&other.1)).map(|(kind, _)| kind)
}
