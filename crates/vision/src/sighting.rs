//! A board as it is first seen, before the rest of its book is known.

use fireside_game::{Cell, GameKind};

use crate::network::{Impression, impressions};
use crate::occupant::{Costs, Occupant};
use crate::picture::Picture;
use crate::pixels::{self, BadPicture};
use crate::{patch, search};

/// Most squares of a real board are empty, and few of those that the network learnt from were.
const PRIOR_FOR_EMPTY: f32 = 2.0;
/// It was also taught never to be quite sure, though it is hardly ever wrong that some man is there.
const SURER_OF_A_MAN: f32 = 2.0;
/// What looks like a draughtsman on a chessboard is most often a dot that marks a square.
const DISC_AS_MARK: f32 = 1.0;
/// No one square tells more against a game.
const MOST_MISFIT: f32 = 6.0;
/// The cost of a man that the game does not have. Only a correction is more certain.
const NEVER: f32 = 1000.0;
/// A board has no men unless it costs more than this to leave some square empty.
const PLAINLY_A_MAN: f32 = 5.0;
/// A board that fits both games as badly as this is of some other.
const OTHER_GAME: f32 = 5.0 * MOST_MISFIT;

/// A board of a picture, with what each of its squares looks like.
#[derive(Clone, Debug)]
pub struct Sighting {
    pub(crate) corners: [[f32; 2]; 3],
    pub(crate) kind: GameKind,
    /// It is draughts, and not on the colour of the bottom left square.
    pub(crate) is_mirrored: bool,
    /// For each of [`Cell::all`], as if White were at the bottom.
    pub(crate) squares: Vec<Impression>,
}

/// The boards with men on them in a picture's file, in the order of reading.
///
/// # Errors
/// A file of another kind, a damaged one, or one that declares too many pixels.
pub fn sight(file: &[u8]) -> Result<Vec<Sighting>, BadPicture> {
    let picture = Picture::of(&pixels::decode(file, 0)?);
    let sighting = |grid| {
        let squares = impressions(&patch::patches(&picture, &grid));
        let corners =
            [(0.0, 0.0), (8.0, 0.0), (0.0, 8.0)].map(|(column, row)| grid.at(column, row));
        let (width, height) = (picture.width as f32, picture.height as f32);
        Sighting::new(squares, corners.map(|it| [it.x / width, it.y / height]))
    };
    Ok(search::grids(&picture).into_iter().filter_map(sighting).collect())
}

impl Sighting {
    /// Tells the game, unless the board is empty or of neither.
    pub(crate) fn new(mut squares: Vec<Impression>, corners: [[f32; 2]; 3]) -> Option<Sighting> {
        for Impression { costs, .. } in &mut squares {
            *costs = Costs::of(|it| match it {
                Occupant::NONE => SURER_OF_A_MAN * costs[it],
                _ => PRIOR_FOR_EMPTY + costs[it],
            });
        }
        let games =
            [(GameKind::Chess, false), (GameKind::Draughts, false), (GameKind::Draughts, true)];
        let misfit = |(kind, is_mirrored)| {
            let of_square = |(cell, square): (Cell, &Impression)| {
                let allowed = Occupant::all().filter(|&it| allows(kind, is_mirrored, cell, it));
                allowed.map(|it| square.costs[it]).fold(MOST_MISFIT, f32::min)
            };
            (Cell::all().zip(&squares).map(of_square).sum::<f32>(), kind, is_mirrored)
        };
        let (misfit, kind, is_mirrored) =
            games.map(misfit).into_iter().min_by(|a, b| a.0.total_cmp(&b.0))?;
        for (cell, Impression { costs, .. }) in Cell::all().zip(&mut squares) {
            let is_allowed = |it| allows(kind, is_mirrored, cell, it);
            let discs = Occupant::all().filter(|it| kind == GameKind::Chess && !it.is_of(kind));
            let of_mark = discs.map(|it| DISC_AS_MARK + costs[it]).fold(NEVER, f32::min);
            *costs = Costs::of(|it| match it {
                Occupant::NONE => costs[it].min(of_mark),
                _ if is_allowed(it) => costs[it],
                _ => NEVER,
            });
        }
        let has_men = squares.iter().any(|square| square.costs[Occupant::NONE] > PLAINLY_A_MAN);
        (has_men && misfit < OTHER_GAME).then_some(Sighting { corners, kind, is_mirrored, squares })
    }

    /// Whether its game has such a man, and uses that square of the picture.
    pub fn allows(&self, cell: Cell, occupant: Occupant) -> bool {
        allows(self.kind, self.is_mirrored, cell, occupant)
    }
}

fn allows(kind: GameKind, is_mirrored: bool, cell: Cell, occupant: Occupant) -> bool {
    let is_used = kind == GameKind::Chess || cell.is_dark() != is_mirrored;
    occupant == Occupant::NONE || is_used && occupant.is_of(kind)
}
