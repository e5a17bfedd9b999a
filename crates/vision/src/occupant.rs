//! What may stand on a square, and how unlikely each such thing is.

use std::ops::Index;

use fireside_game::{Cell, Figure, GameKind, Side};

pub(crate) const OCCUPANTS: usize = 17;
const CHESSMEN: [Figure; 6] =
    [Figure::Pawn, Figure::Knight, Figure::Bishop, Figure::Rook, Figure::Queen, Figure::King];
const DRAUGHTSMEN: [Figure; 2] = [Figure::Man, Figure::Crowned];
const SIDES: [Side; 2] = [Side::White, Side::Black];

/// What stands on each of [`Cell::all`].
pub(crate) type Squares = [Occupant; 64];

/// A cell's place among [`Squares`].
pub(crate) fn index(cell: Cell) -> usize {
    usize::from(cell.rank() * 8 + cell.file())
}

/// Nothing, or a man of either game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Occupant(u8);

impl Occupant {
    /// An empty square, or one with a mere mark.
    pub const NONE: Occupant = Occupant(0);

    /// Nothing; White's chessmen and Black's; White's draughtsmen and Black's.
    pub fn all() -> impl Iterator<Item = Occupant> + Clone {
        (0..OCCUPANTS as u8).map(Occupant)
    }

    /// That side's man.
    pub fn of(side: Side, figure: Figure) -> Occupant {
        let (first, figures) =
            if CHESSMEN.contains(&figure) { (1, &CHESSMEN[..]) } else { (13, &DRAUGHTSMEN[..]) };
        let place = figures.iter().take_while(|&&it| it != figure).count();
        Occupant((first + side.pick(0, figures.len()) + place) as u8)
    }

    /// Its side and figure, unless it is nothing.
    pub fn man(self) -> Option<(Side, Figure)> {
        let at = self.index().checked_sub(1)?;
        let (at, figures) = at.checked_sub(12).map_or((at, &CHESSMEN[..]), |at| (at, &DRAUGHTSMEN));
        Some((SIDES[at / figures.len()], figures[at % figures.len()]))
    }

    /// Whether a board of that game may have it.
    pub(crate) fn is_of(self, kind: GameKind) -> bool {
        self.man().is_none_or(|(_, it)| CHESSMEN.contains(&it) == (kind == GameKind::Chess))
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

/// How much less likely each occupant is than the likeliest, as a natural logarithm.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Costs([f32; OCCUPANTS]);

impl Costs {
    pub fn of(mut cost: impl FnMut(Occupant) -> f32) -> Costs {
        let costs: [f32; OCCUPANTS] = std::array::from_fn(|at| cost(Occupant(at as u8)));
        let least = costs.into_iter().fold(f32::INFINITY, f32::min);
        Costs(costs.map(|cost| cost - least))
    }

    /// Of a square whose occupant is known.
    pub fn certain(known: Occupant) -> Costs {
        Costs::of(|occupant| if occupant == known { 0.0 } else { f32::INFINITY })
    }

    pub fn is_certain(&self) -> bool {
        self.0.iter().filter(|cost| cost.is_finite()).count() == 1
    }

    /// The cost of the likeliest man.
    pub fn of_any_man(&self) -> f32 {
        self.0[1..].iter().copied().fold(f32::INFINITY, f32::min)
    }

    pub fn likeliest(&self) -> Occupant {
        Occupant::all().find(|&occupant| self[occupant] == 0.0).unwrap_or(Occupant::NONE)
    }
}

impl Index<Occupant> for Costs {
    type Output = f32;

    fn index(&self, occupant: Occupant) -> &f32 {
        &self.0[occupant.index()]
    }
}
