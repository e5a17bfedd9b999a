//! The perfect index: the positions of a class, numbered without a gap.
//!
//! They are in order of the mover's men, then the opponent's men, the opponent's kings and the
//! mover's kings, each ranked among the squares that the earlier ones leave free.

use std::sync::OnceLock;

use super::material::{Army, Material};
use super::sets::{self, MEN_SQUARES, SQUARES, rank, rank_avoiding, turned};

pub struct Index {
    /// For each placing of the mover's men, and for the end, the placings of all men before it.
    starts: Vec<u32>,
    opponent_kings: usize,
    mover_kings: usize,
}

impl Index {
    #[inline]
    pub fn of_class(material: Material) -> &'static Index {
        static ALL: [OnceLock<Index>; Material::SLOTS] =
            [const { OnceLock::new() }; Material::SLOTS];
        ALL[material.slot()].get_or_init(|| Index::new(material))
    }

    fn new(material: Material) -> Index {
        let Material { mover, opponent } = material;
        let mut starts = vec![0];
        for &men in sets::of_men(mover.men) {
            // Men on their own back row are not in the way, for no adverse man can stand there.
            let in_the_way = (men >> (SQUARES - MEN_SQUARES)).count_ones();
            let placings = sets::count(MEN_SQUARES - in_the_way, opponent.men);
            starts.push(starts[starts.len() - 1] + placings as u32);
        }
        let free = SQUARES - material.men();
        Index {
            starts,
            opponent_kings: sets::count(free, opponent.kings),
            mover_kings: sets::count(free - opponent.kings, mover.kings),
        }
    }

    /// How many positions the class has.
    pub fn positions(&self) -> usize {
        self.starts[self.starts.len() - 1] as usize * self.opponent_kings * self.mover_kings
    }

    /// The number of a position of the class.
    #[inline]
    pub fn of(&self, [mover, opponent]: [Army; 2]) -> usize {
        let adverse_men = turned(mover.men);
        let men = self.starts[rank(mover.men)] as usize + rank_avoiding(opponent.men, adverse_men);
        let taken = adverse_men | opponent.men;
        let row = men * self.opponent_kings + rank_avoiding(opponent.kings, taken);
        row * self.mover_kings + rank_avoiding(mover.kings, turned(taken | opponent.kings))
    }
}
