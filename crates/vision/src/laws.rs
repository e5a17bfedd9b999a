//! What the laws of each game say against some men. A diagram may break them, but seldom does.

use fireside_game::{Cell, Figure, GameKind, Side};

use crate::occupant::{OCCUPANTS, Occupant, Squares, index};

const IMPOSSIBLE: f32 = 9.0;
/// A diagram that shows a move or some pawns may leave out a king, or both.
const KINGLESS: f32 = 5.0;
const PROMOTED: f32 = 2.5;
const CROWNED: f32 = 0.25;
/// A diagram may show a draughtsman that has just come to be crowned.
const UNCROWNED: f32 = 6.0;
/// Many a book shows the men set up for a game. This is for each square that differs, up to so many.
const OUT_OF_ARRAY: f32 = 4.0;
const NEAR_ARRAY: usize = 4;

/// The cost of some men, whichever way up they are.
pub(crate) fn against(kind: GameKind, squares: &Squares) -> f32 {
    let mut counts = [0; OCCUPANTS];
    squares.iter().for_each(|occupant| counts[occupant.index()] += 1);
    let count = |side, figure| counts[Occupant::of(side, figure).index()];
    let surplus = |count: usize, usual| count.saturating_sub(usual) as f32;
    let of_side = |side| match kind {
        GameKind::Chess => {
            let pieces =
                [(Figure::Queen, 1), (Figure::Rook, 2), (Figure::Bishop, 2), (Figure::Knight, 2)];
            let promoted: f32 =
                pieces.iter().map(|&(it, usual)| surplus(count(side, it), usual)).sum();
            let impossible =
                surplus(count(side, Figure::King), 1) + surplus(count(side, Figure::Pawn), 8);
            PROMOTED * promoted + IMPOSSIBLE * impossible
        }
        GameKind::Draughts => {
            let kings = count(side, Figure::Crowned);
            CROWNED * kings as f32 + IMPOSSIBLE * surplus(count(side, Figure::Man) + kings, 12)
        }
    };
    let lacks_king =
        kind == GameKind::Chess && Side::BOTH.iter().any(|&it| count(it, Figure::King) == 0);
    let unpromoted = unpromoted(squares, false).count().min(unpromoted(squares, true).count());
    let has_men = |side| count(side, Figure::Man) + count(side, Figure::Crowned) > 0;
    let of_unpromoted = match kind {
        GameKind::Chess => IMPOSSIBLE,
        GameKind::Draughts if Side::BOTH.into_iter().all(has_men) => UNCROWNED,
        // The men of one side alone only mark some squares.
        GameKind::Draughts => 0.0,
    };
    Side::BOTH.map(of_side).iter().sum::<f32>()
        + if lacks_king { KINGLESS } else { 0.0 }
        + of_unpromoted * unpromoted as f32
        + OUT_OF_ARRAY * out_of_array(kind, squares) as f32
}

/// How many squares are not as at the start of a game, or else [`NEAR_ARRAY`].
fn out_of_array(kind: GameKind, squares: &Squares) -> usize {
    use Figure::{Bishop, King, Knight, Man, Pawn, Queen, Rook};
    let differing = |is_turned: bool, is_mirrored: bool| {
        let differs = |&(cell, occupant): &(Cell, &Occupant)| {
            let file = usize::from(if is_turned { 7 - cell.file() } else { cell.file() });
            let due = match (kind, cell.rank().min(7 - cell.rank())) {
                (GameKind::Draughts, 0..3) if cell.is_dark() != is_mirrored => Some(Man),
                (GameKind::Chess, 0) => {
                    Some([Rook, Knight, Bishop, Queen, King, Bishop, Knight, Rook][file])
                }
                (GameKind::Chess, 1) => Some(Pawn),
                _ => None,
            };
            let side = if (cell.rank() < 4) != is_turned { Side::White } else { Side::Black };
            occupant.man() != due.map(|figure| (side, figure))
        };
        Cell::all().zip(squares).filter(differs).take(NEAR_ARRAY).count()
    };
    let either_way = |is_mirrored| differing(false, is_mirrored).min(differing(true, is_mirrored));
    either_way(false).min(either_way(true))
}

/// The squares of men that no game could have there: a second king, or a man that should have been
/// promoted or crowned.
pub(crate) fn breaches(squares: &Squares, is_turned: bool) -> Vec<Cell> {
    let kings = Side::BOTH.map(|side| {
        let is_king = |&(_, &it): &(Cell, &Occupant)| it == Occupant::of(side, Figure::King);
        Cell::all().zip(squares).filter(is_king).map(|(cell, _)| cell).collect::<Vec<_>>()
    });
    kings
        .into_iter()
        .filter(|it| it.len() > 1)
        .flatten()
        .chain(unpromoted(squares, is_turned))
        .collect()
}

/// How much likelier it is, by the men alone, that White is at the bottom than at the top.
pub(crate) fn for_upright(squares: &Squares) -> f32 {
    /// For each rank that a man stands nearer his own side. Endings are full of men that do not.
    const HOMELINESS: f32 = 0.2;
    let of_square = |(cell, occupant): (Cell, &Occupant)| match occupant.man() {
        None | Some((_, Figure::Crowned)) => 0.0,
        Some((side, _)) => (3.5 - f32::from(cell.rank())) * side.pick(HOMELINESS, -HOMELINESS),
    };
    let [upright, turned] = [false, true].map(|it| unpromoted(squares, it).count() as f32);
    Cell::all().zip(squares).map(of_square).sum::<f32>() + IMPOSSIBLE * (turned - upright)
}

fn unpromoted(squares: &Squares, is_turned: bool) -> impl Iterator<Item = Cell> {
    let is_unpromoted =
        move |(cell, occupant): &(Cell, &Occupant)| match (cell.rank(), occupant.man()) {
            (0 | 7, Some((_, Figure::Pawn))) => true,
            (rank @ (0 | 7), Some((side, Figure::Man))) => (rank == side.pick(7, 0)) != is_turned,
            _ => false,
        };
    let end_ranks = (0..8).flat_map(|file| [0, 7].map(|rank| Cell::new(file, rank))).flatten();
    end_ranks.map(|cell| (cell, &squares[index(cell)])).filter(is_unpromoted).map(|(cell, _)| cell)
}
