//! Men on squares, whether or not a game could be played with them.

use fireside_game::{Placed, Side};

use crate::{Bitboard, Man, Role, Square, attacks};

/// Any placement of men, even without kings, for diagrams and lessons. The default is empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) sides: [Bitboard; 2],
    pub(crate) roles: [Bitboard; 6],
}

impl Board {
    /// The men of `side`.
    #[inline]
    pub fn side(&self, side: Side) -> Bitboard {
        self.sides[side.index()]
    }

    /// The men of that role, of both sides.
    #[inline]
    pub fn role(&self, role: Role) -> Bitboard {
        self.roles[role.index()]
    }

    /// The men of that side and role.
    #[inline]
    pub fn men(&self, side: Side, role: Role) -> Bitboard {
        self.side(side) & self.role(role)
    }

    /// The squares with a man on them.
    #[inline]
    pub fn occupied(&self) -> Bitboard {
        self.sides[0] | self.sides[1]
    }

    /// The role of the man on `square`.
    #[inline]
    pub fn role_on(&self, square: Square) -> Option<Role> {
        // A sum has no branch to mispredict, as a search through the roles has.
        let number =
            |role: Role| (role.index() + 1) * usize::from(self.role(role).contains(square));
        Role::ALL.get(Role::ALL.map(number).iter().sum::<usize>().wrapping_sub(1)).copied()
    }

    /// The man on `square`.
    #[inline]
    pub fn man_on(&self, square: Square) -> Option<Man> {
        let side = if self.side(Side::White).contains(square) { Side::White } else { Side::Black };
        Some(Man { side, role: self.role_on(square)? })
    }

    /// Puts a man on `square` in place of what stood there, or clears it.
    pub fn set(&mut self, square: Square, man: Option<Man>) {
        for man in [self.man_on(square), man].into_iter().flatten() {
            self.toggle(man.side, man.role, square.into());
        }
    }

    #[inline(always)]
    pub(crate) fn toggle(&mut self, side: Side, role: Role, squares: Bitboard) {
        self.sides[side.index()] ^= squares;
        self.roles[role.index()] ^= squares;
    }

    /// The squares that the man on `square` commands, those of the men it guards included.
    #[inline]
    pub fn commanded_from(&self, square: Square) -> Bitboard {
        self.man_on(square).map_or(Bitboard::NONE, |man| attacks::of(man, square, self.occupied()))
    }

    /// The men of `side` that bear on `square`, pinned or not.
    #[inline]
    pub fn attackers(&self, square: Square, side: Side) -> Bitboard {
        self.attackers_among(square, self.occupied()) & self.side(side)
    }

    /// The men of both sides that would bear on `square` if only the `occupied` squares were.
    #[inline]
    pub fn attackers_among(&self, square: Square, occupied: Bitboard) -> Bitboard {
        let pawns = |side: Side| attacks::pawns(!side, square.into()) & self.men(side, Role::Pawn);
        let attackers = pawns(Side::White)
            | pawns(Side::Black)
            | attacks::knight(square) & self.role(Role::Knight)
            | attacks::king(square) & self.role(Role::King)
            | attacks::bishop(square, occupied) & self.diagonal_sliders()
            | attacks::rook(square, occupied) & self.straight_sliders();
        attackers & occupied
    }

    /// The bishops and queens of both sides.
    #[inline]
    pub fn diagonal_sliders(&self) -> Bitboard {
        self.role(Role::Bishop) | self.role(Role::Queen)
    }

    /// The rooks and queens of both sides.
    #[inline]
    pub fn straight_sliders(&self) -> Bitboard {
        self.role(Role::Rook) | self.role(Role::Queen)
    }

    /// Every man, as a picture shows it.
    pub fn placed(&self) -> Vec<Placed> {
        self.occupied().filter_map(|square| Some(self.man_on(square)?.placed(square))).collect()
    }
}
