//! Which corrections say something of a book's type, and which only of their own squares.
//!
//! A user corrects what the network has wrong, and that holds for every man who looks the same. But
//! he also corrects what the printer got wrong, and that holds for no other.

use fireside_game::{Cell, GameKind};

use crate::board::UNSURE;
use crate::network::Impression;
use crate::occupant::{Costs, Occupant, index};
use crate::pooling::pooled;

/// For each correction, so many squares that were plainly something else may be called in question.
const MOST_OVERRULED: usize = 12;

/// What the user sees on a square.
#[derive(Clone, Copy, Debug)]
pub struct Correction {
    /// The place of its board among the sightings.
    pub board: usize,
    /// The square of the picture, as if White were at the bottom.
    pub cell: Cell,
    /// What stands there.
    pub occupant: Occupant,
    /// Whether White is at the top, if the user's name for the square tells that.
    pub is_turned: Option<bool>,
}

/// The costs of each square of some boards. In both, a corrected square is certain.
pub(crate) struct Corrected {
    /// Each correction is of its own square alone.
    pub untaught: Vec<Vec<Costs>>,
    /// They also teach the men who look the same, unless none may.
    pub taught: Option<Vec<Vec<Costs>>>,
}

/// The `corrections` count their boards among those that are `seen`.
pub(crate) fn corrected(
    kind: GameKind,
    seen: &[Vec<Impression>],
    corrections: &[Correction],
) -> Corrected {
    let taught_by = |lessons: &[Correction]| {
        let mut seen = seen.to_vec();
        for it in lessons {
            seen[it.board][index(it.cell)].costs = Costs::certain(it.occupant);
        }
        let mut costs = pooled(kind, &seen);
        for it in corrections {
            costs[it.board][index(it.cell)] = Costs::certain(it.occupant);
        }
        costs
    };
    let untaught = taught_by(&[]);
    let lessons_of = |occupant: Occupant| {
        let alike: Vec<_> =
            corrections.iter().filter(|it| it.occupant == occupant).copied().collect();
        let is_lesson = !alike.is_empty()
            && overruled(&untaught, &taught_by(&alike), occupant) <= MOST_OVERRULED * alike.len();
        is_lesson.then_some(alike)
    };
    let lessons: Vec<Correction> = Occupant::all().filter_map(lessons_of).flatten().collect();
    Corrected { taught: (!lessons.is_empty()).then(|| taught_by(&lessons)), untaught }
}

/// How many squares plainly had no such occupant, and now may have.
fn overruled(before: &[Vec<Costs>], after: &[Vec<Costs>], occupant: Occupant) -> usize {
    let pairs = before.iter().flatten().zip(after.iter().flatten());
    pairs.filter(|(before, after)| before[occupant] >= UNSURE && after[occupant] < UNSURE).count()
}

#[cfg(test)]
mod tests {
    use fireside_game::{Figure, Side};

    use super::*;
    use crate::network::Look;
    use crate::sighting::Sighting;

    /// Boards with two kings and a man on a2, whom the network takes for a pawn and by `margin` less
    /// for a bishop. The first few are corrected to the bishop. Gives how the last board has that
    /// square, and whether it is in doubt.
    fn last_board(boards: usize, margin: f32, corrected: usize) -> (Figure, bool) {
        let [pawn, bishop] = [Figure::Pawn, Figure::Bishop].map(|it| Occupant::of(Side::White, it));
        let printing = |sort: usize, seen: Occupant| Impression {
            costs: Costs::of(|it| match it {
                _ if it == seen => 0.0,
                _ if (seen, it) == (pawn, bishop) => margin,
                _ => 15.0,
            }),
            look: Look(std::array::from_fn(|at| f32::from(at == sort))),
        };
        let cell = Cell::new(0, 1).unwrap();
        let mut squares = vec![printing(0, Occupant::NONE); 64];
        squares[0] = printing(1, Occupant::of(Side::White, Figure::King));
        squares[63] = printing(2, Occupant::of(Side::Black, Figure::King));
        squares[index(cell)] = printing(3, pawn);
        let sighting =
            Sighting { corners: [[0.0; 2]; 3], kind: GameKind::Chess, is_mirrored: false, squares };
        let corrections: Vec<_> = (0..corrected)
            .map(|board| Correction { board, cell, occupant: bishop, is_turned: None })
            .collect();
        let mut read = crate::read(&vec![&sighting; boards], &corrections);
        assert!(read[0].doubts.is_empty() && read[0].best().squares[index(cell)] == bishop);
        let mut last = read.pop().unwrap();
        let men = last.best().men();
        // Moves that can be played from it prove nothing, for it was not given to them as it is printed.
        last.choose(|it| it == men, |_| false);
        let occupant = last.best().squares[index(cell)];
        assert_eq!(last.is_changed_by_others, occupant == bishop);
        (occupant.man().unwrap().1, !last.doubts.is_empty())
    }

    #[test]
    fn a_correction_changes_any_number_of_unsure_men_but_leaves_them_in_doubt() {
        assert_eq!(last_board(40, 0.3, 1), (Figure::Bishop, true));
    }

    #[test]
    fn a_man_who_is_changed_against_his_picture_is_in_doubt() {
        assert_eq!(last_board(8, 5.0, 1), (Figure::Bishop, true));
    }

    #[test]
    fn it_takes_several_corrections_to_overrule_many_men() {
        assert_eq!(last_board(30, 5.0, 1), (Figure::Pawn, false));
        assert_eq!(last_board(30, 5.0, 3), (Figure::Bishop, true));
    }
}
