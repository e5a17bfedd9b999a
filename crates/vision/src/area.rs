//! Rectangles.

use serde::{Deserialize, Serialize};

/// An upright rectangle, measured from the top left corner of its picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs)]
pub struct Area {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Area {
    /// The least that holds some points. Of none, it is one that adds nothing to a union.
    pub fn around(points: impl IntoIterator<Item = [f32; 2]>) -> Area {
        Area::over(points.into_iter().map(|[x, y]| Area { left: x, top: y, right: x, bottom: y }))
    }

    /// The least that holds some others.
    pub fn over(areas: impl IntoIterator<Item = Area>) -> Area {
        let nothing = Area { left: f32::MAX, top: f32::MAX, right: f32::MIN, bottom: f32::MIN };
        areas.into_iter().fold(nothing, Area::union)
    }

    /// The least that holds both.
    pub fn union(self, other: Area) -> Area {
        Area {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    /// From side to side.
    pub fn width(&self) -> f32 {
        self.right - self.left
    }

    /// From top to bottom.
    pub fn height(&self) -> f32 {
        self.bottom - self.top
    }

    /// Its middle, across and down.
    pub fn middle(&self) -> [f32; 2] {
        [(self.left + self.right) / 2.0, (self.top + self.bottom) / 2.0]
    }

    /// Whether a point is in it.
    pub fn holds(&self, [x, y]: [f32; 2]) -> bool {
        (self.left..=self.right).contains(&x) && (self.top..=self.bottom).contains(&y)
    }

    /// Its corners, clockwise from the top left.
    pub fn corners(&self) -> [[f32; 2]; 4] {
        let Area { left, top, right, bottom } = *self;
        [[left, top], [right, top], [right, bottom], [left, bottom]]
    }

    /// With so much more at each side, and at the top and the bottom.
    pub fn grown(&self, across: f32, down: f32) -> Area {
        Area {
            left: self.left - across,
            top: self.top - down,
            right: self.right + across,
            bottom: self.bottom + down,
        }
    }

    /// How much width the two have in common. Below zero, it is the gap between them.
    pub fn shared_width(&self, other: &Area) -> f32 {
        self.right.min(other.right) - self.left.max(other.left)
    }

    /// The same of their heights.
    pub fn shared_height(&self, other: &Area) -> f32 {
        self.bottom.min(other.bottom) - self.top.max(other.top)
    }

    pub(crate) fn size(&self) -> f32 {
        self.width() * self.height()
    }

    pub(crate) fn transposed(&self) -> Area {
        Area { left: self.top, top: self.left, right: self.bottom, bottom: self.right }
    }

    /// The columns and the rows of it that are in a picture of that width and height.
    pub(crate) fn pixels(&self, (width, height): (u32, u32)) -> [std::ops::Range<u32>; 2] {
        [(self.left, self.right, width), (self.top, self.bottom, height)]
            .map(|(from, to, most)| (from as u32).min(most)..(to.ceil() as u32).min(most))
    }
}
