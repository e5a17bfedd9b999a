//! What each square shows, by its own look and by the men of the whole book that look like it.

use fireside_game::GameKind;

use crate::clusters::{self, Cluster};
use crate::naming::{self, Printing, Sort};
use crate::network::{Impression, Look};
use crate::occupant::Costs;

/// A square is clustered unless a man on it costs more.
const SURELY_EMPTY: f32 = 3.0;
/// What it costs a square to be of a cluster, for a likeness that is one less than the very same.
const UNLIKENESS: f32 = 22.0;
/// What it costs to be of no cluster, and the weight of the network's own word on the square.
const STRANGER: f32 = 8.0;
const OWN_WORD: f32 = 0.7;

/// The costs of each square of some boards of one game, by the evidence of them all.
pub(crate) fn pooled(kind: GameKind, boards: &[Vec<Impression>]) -> Vec<Vec<Costs>> {
    let may_have_man =
        |it: &Impression| it.costs.is_certain() || it.costs.of_any_man() < SURELY_EMPTY;
    let on_board = |board| (0..64).map(move |square| Printing { board, square });
    let seen_at = |it: &Printing| &boards[it.board][it.square];
    let places: Vec<Printing> =
        (0..boards.len()).flat_map(on_board).filter(|it| may_have_man(seen_at(it))).collect();
    let looks: Vec<Look> = places.iter().map(|it| seen_at(it).look).collect();
    let sort = |Cluster { look, members }| {
        Sort::new(look, members.iter().map(|&at: &usize| places[at]).collect(), boards)
    };
    let sorts = clusters::gather(&looks).into_iter().map(sort).collect();
    let mut named = naming::named(kind, sorts, boards);
    // A corrected square also speaks for its like, though its cluster may not be moved.
    named.extend(boards.iter().flatten().filter(|it| it.costs.is_certain()).cloned());
    let costs = |square: &Impression| match may_have_man(square) {
        true => amid(square, &named),
        false => square.costs,
    };
    boards.iter().map(|squares| squares.iter().map(costs).collect()).collect()
}

/// The costs of a square, given those of the clusters that it may belong to.
fn amid(square: &Impression, clusters: &[Impression]) -> Costs {
    let near: Vec<(f32, &Costs)> = clusters
        .iter()
        .map(|cluster| (UNLIKENESS * (1.0 - cluster.look.likeness(&square.look)), &cluster.costs))
        .filter(|&(distance, _)| distance < STRANGER)
        .collect();
    Costs::of(|occupant| {
        let through = near.iter().map(|(distance, costs)| distance + costs[occupant]);
        OWN_WORD * square.costs[occupant] + through.fold(STRANGER, f32::min)
    })
}

#[cfg(test)]
mod tests {
    use fireside_game::{Figure, Side};

    use super::*;
    use crate::occupant::Occupant;

    const FIGURES: [Figure; 4] = [Figure::King, Figure::Queen, Figure::Bishop, Figure::Pawn];

    fn white(figure: Figure) -> Occupant {
        Occupant::of(Side::White, figure)
    }

    /// A printing of a sort, which the network takes for `seen` and by `margin` less for `second`.
    fn printing(sort: usize, seen: Occupant, second: Occupant, margin: f32) -> Impression {
        let cost = |it| {
            if it == seen {
                0.0
            } else if it == second {
                margin
            } else {
                15.0
            }
        };
        Impression {
            costs: Costs::of(cost),
            look: Look(std::array::from_fn(|at| f32::from(at == sort))),
        }
    }

    /// Boards with the two kings, and from the ninth square on some other men.
    fn boards(others: impl Fn(usize) -> Vec<Impression>) -> Vec<Vec<Impression>> {
        let plain = |sort, occupant| printing(sort, occupant, occupant, 0.0);
        let board = |number| {
            let mut squares = vec![plain(31, Occupant::NONE); 64];
            squares[0] = plain(30, white(FIGURES[0]));
            squares[63] = plain(29, Occupant::of(Side::Black, FIGURES[0]));
            squares.iter_mut().skip(8).zip(others(number)).for_each(|(square, man)| *square = man);
            squares
        };
        (0..12).map(board).collect()
    }

    fn names(boards: &[Vec<Impression>], square: usize) -> Vec<Occupant> {
        pooled(GameKind::Chess, boards).iter().map(|costs| costs[square].likeliest()).collect()
    }

    #[test]
    fn a_worn_man_takes_the_name_of_his_fellows() {
        let [.., bishop, pawn] = FIGURES.map(white);
        let boards = boards(|number| match number {
            0 => vec![printing(1, pawn, bishop, 2.0)],
            _ => vec![printing(1, bishop, pawn, 4.0)],
        });
        assert_eq!(names(&boards, 8), [bishop; 12]);
    }

    #[test]
    fn a_sort_that_is_always_taken_for_a_second_king_is_the_queen() {
        let [king, queen, ..] = FIGURES.map(white);
        assert_eq!(names(&boards(|_| vec![printing(1, king, queen, 5.0)]), 8), [queen; 12]);
    }

    #[test]
    fn two_sorts_on_one_board_are_two_different_men() {
        let [.., bishop, pawn] = FIGURES.map(white);
        let boards =
            boards(|_| vec![printing(1, pawn, bishop, 2.0), printing(2, pawn, bishop, 8.0)]);
        assert_eq!((names(&boards, 8), names(&boards, 9)), (vec![bishop; 12], vec![pawn; 12]));
    }

    #[test]
    fn one_correction_teaches_a_whole_sort_unless_that_is_plain_to_see() {
        let [.., bishop, pawn] = FIGURES.map(white);
        for (margin, taught) in [(5.0, bishop), (15.0, pawn)] {
            let mut boards = boards(|_| vec![printing(1, pawn, bishop, margin)]);
            boards[0][8].costs = Costs::certain(bishop);
            assert_eq!(names(&boards, 8), [&[bishop][..], &[taught; 11]].concat());
        }
    }
}
