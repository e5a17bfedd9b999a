//! The men that a chess table has besides the kings.

use std::fmt;

use fireside_chess::{Man, Role};
use fireside_game::Side;

/// A kind of man as a number: White's queen to his pawn, and then Black's.
pub type Code = u8;
const ROLES: [Role; 5] = [Role::Queen, Role::Rook, Role::Bishop, Role::Knight, Role::Pawn];
/// It stands for no man, and comes last.
pub const NOBODY: Code = 10;
pub const MOST_EXTRAS: usize = 3;

#[inline]
pub fn code(Man { side, role }: Man) -> Code {
    (ROLES.len() * side.index() + Role::Queen.index() - role.index()) as Code
}

#[inline]
pub fn man(code: Code) -> Option<Man> {
    let (side, role) = (usize::from(code) / ROLES.len(), usize::from(code) % ROLES.len());
    Some(Man { side: *Side::BOTH.get(side)?, role: ROLES[role] })
}

/// The same kind of man in the other colour.
#[inline]
pub fn recoloured(code: Code) -> Code {
    if code == NOBODY { code } else { (code + ROLES.len() as Code) % NOBODY }
}

/// A chess ending, with the stronger side as White. It displays as `KQvKR`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ending(pub(super) [Code; MOST_EXTRAS]);

impl Ending {
    pub(super) const BARE_KINGS: Ending = Ending([NOBODY; MOST_EXTRAS]);
    /// Rook and pawn against rook, as far as [`Tables::queening`](crate::Tables::queening) takes it.
    pub(crate) const QUEENING: Ending = Ending([1, 4, 6]);

    /// The ending of those men, and whether their colours are exchanged in it.
    #[inline]
    pub(super) fn of(mut codes: [Code; MOST_EXTRAS]) -> (Ending, bool) {
        let mut exchanged = codes.map(recoloured);
        codes.sort_unstable();
        exchanged.sort_unstable();
        (Ending(codes.min(exchanged)), exchanged < codes)
    }

    /// Its men other than the kings.
    pub(super) fn extras(self) -> impl Iterator<Item = Man> {
        self.0.into_iter().map_while(man)
    }

    pub(super) fn pawns(self) -> usize {
        self.extras().filter(|man| man.role == Role::Pawn).count()
    }

    /// Its men, with the kings.
    pub fn men(self) -> u32 {
        2 + self.extras().count() as u32
    }

    /// The endings that one capture or promotion leads to.
    pub(super) fn successors(self) -> impl Iterator<Item = Ending> {
        let changes = self.extras().enumerate().flat_map(|(place, Man { side, role })| {
            let pieces = Role::PROMOTIONS.into_iter().filter(move |_| role == Role::Pawn);
            let codes = pieces.map(move |role| code(Man { side, role })).chain([NOBODY]);
            codes.map(move |code| (place, code))
        });
        changes.map(move |(place, code)| {
            let mut codes = self.0;
            codes[place] = code;
            Ending::of(codes).0
        })
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [white, black] = Side::BOTH.map(|side| {
            let own = self.extras().filter(|man| man.side == side);
            own.map(|man| man.role.letter()).collect::<String>()
        });
        let partial = if *self == Ending::QUEENING { "-queening" } else { "" };
        write!(f, "K{white}vK{black}{partial}")
    }
}
