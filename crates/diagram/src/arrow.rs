//! The shape of an arrow.

use std::fmt::Write;

pub const SHAFT_WIDTH: f32 = 5.0;
const HEAD_LENGTH: f32 = 15.0;
const HEAD_HALF_WIDTH: f32 = 8.0;
/// An arrow keeps this far from the middle of a man at either end, to leave him in view.
const GAP: f32 = 13.0;

type Point = (f32, f32);

/// SVG paths: a line to stroke and a triangle to fill.
pub struct Arrow {
    pub shaft: String,
    pub head: String,
}

impl Arrow {
    /// The arrow through these points, unless they are all one.
    pub fn through(mut points: Vec<Point>, ends_at_man: bool) -> Option<Arrow> {
        points.dedup();
        let (&[first, second], &[before, end]) = (points.first_chunk()?, points.last_chunk()?);
        let last = points.len() - 1;
        let tip = towards(end, before, if ends_at_man { GAP } else { 0.0 });
        let base = towards(tip, before, HEAD_LENGTH);
        points[0] = towards(first, second, GAP);
        // The shaft runs a little into the head, so that no seam shows.
        points[last] = towards(tip, before, HEAD_LENGTH - 1.0);
        let spread = HEAD_HALF_WIDTH / HEAD_LENGTH;
        let (dx, dy) = ((tip.1 - base.1) * spread, (base.0 - tip.0) * spread);
        let head = [tip, (base.0 + dx, base.1 + dy), (base.0 - dx, base.1 - dy)];
        Some(Arrow { shaft: path(&points), head: path(&head) + "Z" })
    }
}

fn towards(from: Point, to: Point, distance: f32) -> Point {
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let share = distance / dx.hypot(dy);
    (from.0 + dx * share, from.1 + dy * share)
}

fn path(points: &[Point]) -> String {
    let mut path = String::new();
    for (x, y) in points {
        let verb = if path.is_empty() { 'M' } else { 'L' };
        let _ = write!(path, "{verb}{x:.1} {y:.1}");
    }
    path
}
