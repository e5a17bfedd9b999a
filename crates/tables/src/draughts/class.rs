//! A class of draughts, in either way of playing.

use std::fmt;

use super::index::Index;
use super::material::Material;
use crate::Family;
use crate::class::Class;
use crate::entry::{LOST, WIN_AT_ONCE};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct DraughtsClass {
    pub material: Material,
    pub is_losing: bool,
}

impl DraughtsClass {
    /// Those of a family with up to so many pieces.
    pub fn up_to(pieces: u32, family: Family) -> impl Iterator<Item = DraughtsClass> {
        let is_losing = family == Family::Losing;
        (2..=pieces)
            .flat_map(Material::all)
            .map(move |material| DraughtsClass { material, is_losing })
    }

    /// The entry of a side that has no move.
    #[inline]
    pub fn stuck(self) -> u8 {
        if self.is_losing { WIN_AT_ONCE } else { LOST }
    }

    /// How many more plies its entries count than are played.
    #[inline]
    pub fn plies_added(self) -> u8 {
        self.is_losing.into()
    }
}

impl Class for DraughtsClass {
    const SLOTS: usize = 2 * Material::SLOTS;

    fn all() -> Vec<Self> {
        let of = |family: Family| DraughtsClass::up_to(family.most_pieces(), family);
        of(Family::Draughts).chain(of(Family::Losing)).collect()
    }

    #[inline]
    fn slot(self) -> usize {
        2 * self.material.slot() + usize::from(self.is_losing)
    }

    fn family(self) -> Family {
        if self.is_losing { Family::Losing } else { Family::Draughts }
    }

    fn pieces(self) -> u32 {
        self.material.pieces()
    }

    fn entries(self) -> usize {
        Index::of_class(self.material).positions()
    }

    fn needs(self) -> Vec<Self> {
        let materials = self.material.successors().chain([self.material.reversed()]);
        materials.map(|material| DraughtsClass { material, ..self }).collect()
    }
}

impl fmt::Display for DraughtsClass {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.is_losing { "losing-" } else { "" }, self.material)
    }
}
