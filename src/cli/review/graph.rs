//! The course of a game, in a few lines of text.

use fireside_game::Game;
use fireside_tutor::{Coached, Grade, Note, Review};

const WIDEST: usize = 72;
const LABELS: [&str; 4] = ["100% ", "     ", " 50% ", "     "];
const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// White's chances after each move as bars, over a row of signs and the move numbers.
pub fn draw<R: Coached>(review: &Review<R>, notes: &[Note<R>]) -> String {
    let chances = review.chances();
    let stride = chances.len().div_ceil(WIDEST).max(1);
    let columns: Vec<f64> = chances.chunks(stride).map(|plies| plies[plies.len() - 1]).collect();
    let row = |(from_top, label): (usize, &str)| {
        let below = 8 * (LABELS.len() - 1 - from_top);
        let bar = |chances: &f64| {
            let height = (chances * 8.0 * LABELS.len() as f64).round() as usize;
            EIGHTHS[height.saturating_sub(below).min(8)]
        };
        format!("{label}│{}", columns.iter().map(bar).collect::<String>())
    };
    let mut signs = vec!['─'; columns.len()];
    for note in notes.iter().filter(|note| note.grade != Grade::Inaccuracy) {
        signs[note.ply / stride] = if note.grade == Grade::Good { '!' } else { '?' };
    }
    let mut lines = vec!["White's chances, move by move".to_string()];
    lines.extend(LABELS.into_iter().enumerate().map(row));
    lines.push(format!("  0% └{}", String::from_iter(signs)));
    lines.push(format!("      {}", numbers(review.game(), stride)));
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}

/// Every fifth move's number under its column, where there is room.
fn numbers<R: Coached>(game: &Game<R>, stride: usize) -> String {
    let mut row = String::new();
    for ((moment, _), ply) in game.history().iter().zip(1..) {
        let (number, column) = (moment.position().move_number(), ply / stride);
        let is_due = ply == 1 || moment.opens_move() && number.is_multiple_of(5);
        if is_due && (row.is_empty() || column > row.len() + 1) {
            row = format!("{row:column$}{number}");
        }
    }
    row
}
