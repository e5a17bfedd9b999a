//! How a position is put to a network.

use fireside_game::{GameKind, Side};

use crate::pieces::{Piece, Pieces};

/// The most pieces in a position that is learnt from. No game has more.
const MOST_PIECES: usize = 32;

/// The order of a game's inputs: a plane of squares for each kind of the viewer's pieces, then one
/// for each kind of his adversary's. A plane has eight ranks.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    /// How many planes there are.
    pub planes: usize,
    /// The squares in each.
    pub squares: usize,
}

impl Layout {
    /// The layout for that game.
    pub fn of(game: GameKind) -> Layout {
        fn layout<R: Pieces>() -> Layout {
            Layout { planes: 2 * R::KINDS, squares: R::SQUARES }
        }
        match game {
            GameKind::Chess => layout::<fireside_chess::Position>(),
            GameKind::Draughts => layout::<fireside_draughts::Position>(),
        }
    }

    /// How many inputs there are.
    pub fn inputs(self) -> usize {
        self.planes * self.squares
    }
}

/// The input that `piece` is to `viewer`, who has that [`view`](Pieces::view).
#[inline(always)]
pub(super) fn input<R: Pieces>(viewer: Side, view: u8, piece: Piece) -> u16 {
    let plane = usize::from(piece.side != viewer) * R::KINDS + usize::from(piece.kind);
    (plane * R::SQUARES + usize::from(piece.square ^ view)) as u16
}

/// All that a network is told of one position, for training.
#[derive(Clone, Copy, Debug)]
pub struct Inputs {
    views: [[u16; MOST_PIECES]; 2],
    pieces: u8,
    stage: u8,
    simple: i16,
}

impl Inputs {
    /// The inputs of a position whose `simple` evaluation is given.
    pub(crate) fn new<R: Pieces>(position: &R, simple: i16) -> Option<Inputs> {
        let mut pieces = Vec::with_capacity(MOST_PIECES);
        position.each_piece(|piece| pieces.push(piece));
        let views = [position.turn(), !position.turn()].map(|viewer| {
            let view = position.view(viewer);
            std::array::from_fn(|n| pieces.get(n).map_or(0, |&p| input::<R>(viewer, view, p)))
        });
        // A position that no game would reach may not fit.
        let stage = position.stage().filter(|_| pieces.len() <= MOST_PIECES)? as u8;
        Some(Inputs { views, pieces: pieces.len() as u8, stage, simple })
    }

    /// The inputs as the side to move (0) or its adversary (1) sees them.
    #[inline]
    pub fn view(&self, viewer: usize) -> &[u16] {
        &self.views[viewer][..self.pieces.into()]
    }

    /// Which output layer judges it.
    pub fn stage(&self) -> usize {
        self.stage.into()
    }

    /// The simple evaluation, in centipawns for the side to move.
    pub fn simple(&self) -> i32 {
        self.simple.into()
    }
}
