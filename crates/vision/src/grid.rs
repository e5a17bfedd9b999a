//! Just where a board's squares lie, and whether it is a whole board of eight by eight.

use crate::picture::{Picture, Point};

/// How far each crossing is looked for in turn, in squares.
const REACHES: [f32; 4] = [0.32, 0.24, 0.12, 0.05];
/// The side, in squares, of the corners in which a square's own shade is seen beside its man.
const CORNER: f32 = 0.22;
/// How much lighter the light squares are at least.
const LEAST_CONTRAST: f32 = 0.03;
/// As parts of the usual contrast: the least in any rank or file, and the most beyond the edge.
const FAINTEST_LINE: f32 = 0.25;
const CLEAREST_BEYOND: f32 = 0.6;

/// A map from a board to its picture, which may be slanted or narrower at one end.
#[derive(Clone, Debug)]
pub(crate) struct Grid {
    /// What each of [`terms`] adds.
    weights: [Point; 4],
    /// The top left square is light.
    corner_is_light: bool,
}

/// Of a place so many squares from the left and the top. They are all but independent over a board.
fn terms(column: f32, row: f32) -> [f32; 4] {
    let (across, down) = (column - 4.0, row - 4.0);
    [1.0, across, down, across * down]
}

impl Grid {
    /// The board that lies about there, if one does.
    pub fn fit(
        picture: &Picture,
        middle: Point,
        square: f32,
        corner_is_light: bool,
    ) -> Option<Grid> {
        let [across, down] = [Point { x: square, y: 0.0 }, Point { x: 0.0, y: square }];
        let mut grid = Grid { weights: [middle, across, down, Point::default()], corner_is_light };
        for reach in REACHES {
            let crossings = (1..8).flat_map(|row| (1..8).map(move |column| (column, row)));
            let seen = crossings.map(|(column, row)| {
                (column as f32, row as f32, grid.crossing(picture, column, row, reach))
            });
            grid.pass_through(&seen.collect::<Vec<_>>(), reach * square / 3.0);
        }
        grid.is_whole_board(picture).then_some(grid)
    }

    /// The point that is so many squares from the left and from the top.
    pub fn at(&self, column: f32, row: f32) -> Point {
        let parts = terms(column, row).into_iter().zip(self.weights);
        parts.fold(Point::default(), |sum, (term, weight)| Point {
            x: sum.x + term * weight.x,
            y: sum.y + term * weight.y,
        })
    }

    /// The side of a square, in pixels.
    pub fn square(&self) -> f32 {
        (self.weights[1].x + self.weights[2].y) / 2.0
    }

    /// 1 for a light square, and -1 for a dark.
    fn sign(&self, column: i32, row: i32) -> f32 {
        if ((column + row) % 2 == 0) == self.corner_is_light { 1.0 } else { -1.0 }
    }

    /// The clearest crossing within `reach` of a square's top left corner.
    fn crossing(&self, picture: &Picture, column: i32, row: i32, reach: f32) -> Point {
        const TRIES: i32 = 3;
        let (expected, side) =
            (self.at(column as f32, row as f32), self.square() * CORNER.max(reach));
        let clearness = |Point { x, y }: Point| {
            let quarter = |across: f32, down: f32| {
                let middle = Point { x: x + across * side / 2.0, y: y + down * side / 2.0 };
                across * down * picture.tone(middle, side)
            };
            let all =
                quarter(-1.0, -1.0) + quarter(-1.0, 1.0) + quarter(1.0, -1.0) + quarter(1.0, 1.0);
            all * self.sign(column, row)
        };
        let offsets =
            || (-TRIES..=TRIES).map(|it| it as f32 * reach * self.square() / TRIES as f32);
        let tries = offsets()
            .flat_map(|x| offsets().map(move |y| Point { x: expected.x + x, y: expected.y + y }));
        let clearest = tries.map(|it| (it, clearness(it))).max_by(|a, b| a.1.total_cmp(&b.1));
        clearest.map_or(expected, |(point, _)| point)
    }

    /// Least squares, a term at a time. A crossing that is more than `slack` astray counts for little.
    fn pass_through(&mut self, seen: &[(f32, f32, Point)], slack: f32) {
        const ROUNDS: usize = 8;
        for term in (0..self.weights.len()).cycle().take(ROUNDS * self.weights.len()) {
            let (mut pull, mut all) = (Point::default(), 0.0);
            for &(column, row, point) in seen {
                let (expected, value) = (self.at(column, row), terms(column, row)[term]);
                let (x, y) = (point.x - expected.x, point.y - expected.y);
                let trust = value / (1.0 + (x * x + y * y) / (slack * slack));
                pull = Point { x: pull.x + trust * x, y: pull.y + trust * y };
                all += trust * value;
            }
            self.weights[term].x += pull.x / all;
            self.weights[term].y += pull.y / all;
        }
    }

    /// How much lighter the light squares of a rank or file are. Its men may all hide the same
    /// two corners of their squares.
    fn contrast(&self, picture: &Picture, square: impl Fn(i32) -> (i32, i32)) -> f32 {
        let (near, far) = (0.05 + CORNER / 2.0, 0.95 - CORNER / 2.0);
        let mut by_corner = [(near, near), (near, far), (far, near), (far, far)].map(|(x, y)| {
            let lightness = |(column, row): (i32, i32)| {
                let middle = self.at(column as f32 + x, row as f32 + y);
                picture.tone(middle, CORNER * self.square()) * self.sign(column, row)
            };
            median((0..7).map(|at| lightness(square(at)) + lightness(square(at + 1))).collect())
        });
        by_corner.sort_by(f32::total_cmp);
        by_corner[2]
    }

    /// Whether every rank and file is chequered, and the chequer goes no further.
    fn is_whole_board(&self, picture: &Picture) -> bool {
        let contrasts = |line: i32| {
            [self.contrast(picture, |at| (at, line)), self.contrast(picture, |at| (line, at))]
        };
        let within: Vec<f32> = (0..8).flat_map(contrasts).collect();
        let usual = median(within.clone());
        let is_in_picture = |(column, row)| {
            let Point { x, y } = self.at(column, row);
            (0.0..picture.width as f32).contains(&x) && (0.0..picture.height as f32).contains(&y)
        };
        let is_edge = |line: i32| {
            let middles = [(4.0, line as f32 + 0.5), (line as f32 + 0.5, 4.0)];
            let mut beyond = contrasts(line).into_iter().zip(middles);
            beyond.all(|(contrast, middle)| {
                contrast < CLEAREST_BEYOND * usual || !is_in_picture(middle)
            })
        };

        usual > LEAST_CONTRAST
            && [(0.3, 0.3), (0.3, 7.7), (7.7, 0.3), (7.7, 7.7)].into_iter().all(is_in_picture)
            && within.iter().all(|&contrast| contrast > FAINTEST_LINE * usual)
            && [-1, 8].into_iter().all(is_edge)
    }
}

fn median(mut values: Vec<f32>) -> f32 {
    values.sort_by(f32::total_cmp);
    (values[values.len() / 2] + values[(values.len() - 1) / 2]) / 2.0
}
