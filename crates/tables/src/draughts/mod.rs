//! The tables of draughts. The game ends when the side to move has no move.

mod build;
mod class;
mod index;
mod material;
mod sets;

use fireside_draughts::{Move, Position};
use fireside_game::Rules;

pub use self::class::DraughtsClass;
use self::index::Index;
use self::material::Army;
pub use self::material::{Force, Material};
use crate::tablebase::{Classed, Tablebase};
use crate::{Family, Value, entry};

impl Classed for Position {
    type Class = DraughtsClass;

    #[inline]
    fn pieces(&self) -> u32 {
        self.board().occupied().len()
    }

    fn order(mv: Move) -> [u8; 2] {
        [mv.from().number(), mv.to().number()]
    }

    #[inline]
    fn look_up(&self, tablebase: &Tablebase<Self>) -> Option<Value> {
        let is_losing = Family::of(self) == Family::Losing;
        if self.board().pieces(self.turn()).is_empty() {
            return Some(if is_losing { Value::Win(0) } else { Value::Loss(0) });
        }
        if !tablebase.reaches(self.pieces()) {
            return None;
        }
        let armies = Army::both(self);
        let class = DraughtsClass { material: Material::of(armies), is_losing };
        let found = tablebase.entry(class, || Index::of_class(class.material).of(armies))?;
        Some(entry::value(found)?.delayed(-i32::from(class.plies_added())))
    }

    fn classes(&self, most_pieces: u32) -> Vec<DraughtsClass> {
        DraughtsClass::up_to(self.pieces().min(most_pieces), Family::of(self)).collect()
    }
}
