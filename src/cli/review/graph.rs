//! The course of a game, in a few lines of text.

use fireside_app::review::ReviewedGame;
use fireside_app::scene::Move;
use fireside_tutor::Grade;

const WIDEST: usize = 72;
const LABELS: [&str; 4] = ["100% ", "     ", " 50% ", "     "];
const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// White's chances after each move as bars, over a row of signs and the move numbers.
pub fn draw(ReviewedGame { review, moves, .. }: &ReviewedGame) -> String {
    let (chances, notes) = (&review.chances, &review.notes);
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
    for note in notes.iter().filter(|note| *note.grade != Grade::Inaccuracy) {
        signs[note.ply / stride] = if *note.grade == Grade::Good { '!' } else { '?' };
    }
    let mut lines = vec!["White's chances, move by move".to_string()];
    lines.extend(LABELS.into_iter().enumerate().map(row));
    lines.push(format!("  0% └{}", String::from_iter(signs)));
    lines.push(format!("      {}", numbers(moves, stride)));
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}

/// Every fifth move's number under its column, where there is room.
fn numbers(moves: &[Move], stride: usize) -> String {
    let mut row = String::new();
    for (mv, ply) in moves.iter().zip(1..) {
        let (number, column) = (mv.number, ply / stride);
        let is_due = ply == 1 || mv.opens_move && number.is_multiple_of(5);
        if is_due && (row.is_empty() || column > row.len() + 1) {
            row = format!("{row:column$}{number}");
        }
    }
    row
}
