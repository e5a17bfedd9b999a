//! What a picture of a board shows, and how moves may settle what it leaves unsure.

use fireside_game::{Cell, GameKind, Placed};

use crate::occupant::{Occupant, Squares, index};
use crate::sighting::Sighting;
use crate::view::View;

/// A square is unsure if a board that differs on it costs less than this more.
pub const UNSURE: f32 = 3.0;

/// A board that has been read.
#[derive(Clone, Debug)]
pub struct Board {
    /// Its game.
    pub kind: GameKind,
    /// The top left, top right and bottom left corners, as parts of the picture's width and height.
    pub corners: [[f32; 2]; 3],
    /// Its rival readings, the likeliest by the picture first.
    pub views: Vec<View>,
    /// The squares that are unsure in the [best](Board::best) view.
    pub doubts: Vec<Doubt>,
    /// Whether the correction of some other square has changed any of its men.
    pub is_changed_by_others: bool,
    chosen: usize,
    /// If it has been taught by corrections: all that it may have shown before, the likeliest first.
    untaught: Vec<Squares>,
    /// All that the picture nearly as well shows, which may be more than is among the views.
    close: Vec<Squares>,
    /// The squares of the picture whose men are against the laws.
    breaches: Vec<Cell>,
}

/// A square that is unsure.
#[derive(Clone, Debug)]
pub struct Doubt {
    /// The square of the game.
    pub cell: Cell,
    /// What may stand there. The first is as it is read, and is alone if only the laws are against it.
    pub rivals: Vec<Occupant>,
}

impl Board {
    pub(crate) fn new(
        sighting: &Sighting,
        views: Vec<View>,
        close: Vec<Squares>,
        breaches: Vec<Cell>,
    ) -> Board {
        let Sighting { kind, corners, .. } = *sighting;
        let mut board = Board {
            kind,
            corners,
            views,
            doubts: Vec::new(),
            is_changed_by_others: false,
            chosen: 0,
            untaught: Vec::new(),
            close,
            breaches,
        };
        board.find_doubts();
        board
    }

    /// Becomes the same board as corrections elsewhere have `taught` it. They may confirm an unsure
    /// square, but one that they change is left in doubt.
    pub(crate) fn teach(&mut self, taught: Board) {
        let is_changed_by_others = taught.best().squares != self.best().squares;
        let untaught = std::mem::take(&mut self.close);
        *self = Board { is_changed_by_others, untaught, ..taught };
        self.find_doubts();
    }

    /// The view that is taken.
    pub fn best(&self) -> &View {
        &self.views[self.chosen]
    }

    /// Takes the view that some moves are best played from. Of the others, only their rivals stand.
    pub fn choose(
        &mut self,
        is_start: impl Fn(&[Placed]) -> bool,
        is_rival: impl Fn(&[Placed]) -> bool,
    ) {
        let Some(chosen) = self.views.iter().position(|view| is_start(&view.men())) else { return };
        let is_tried = |squares: &Squares| self.views.iter().any(|view| view.squares == *squares);
        self.close.retain(|squares| !is_tried(squares));
        let rivals = self.views.iter().filter(|view| is_rival(&view.men()));
        self.close.extend(rivals.map(|view| view.squares));
        // Where the moves go against what is plain in the picture, either may be wrong.
        self.close.extend((self.views[chosen].cost >= UNSURE).then_some(self.views[0].squares));
        if self.views[chosen].squares != self.views[0].squares {
            self.breaches.clear();
        }
        self.chosen = chosen;
        self.find_doubts();
    }

    /// Takes as sure a view that the text gives, or that a game has reached, if the picture allows it.
    pub fn bear_out(&mut self, is_known: impl Fn(&[Placed]) -> bool) {
        if let Some(chosen) =
            self.views.iter().position(|it| it.cost < UNSURE && is_known(&it.men()))
        {
            (self.chosen, self.close, self.breaches, self.doubts) =
                (chosen, vec![], vec![], vec![]);
            self.untaught.clear();
        }
    }

    fn find_doubts(&mut self) {
        let best = self.best();
        let doubt = |shown: Cell| {
            let at = index(shown);
            let mut rivals = vec![best.squares[at]];
            let was_rival = self.untaught.iter().any(|squares| squares[at] == rivals[0]);
            let overruled = (self.untaught.first())
                .filter(|before| !was_rival || before[at] != self.views[0].squares[at]);
            for other in overruled.into_iter().chain(&self.close).map(|squares| squares[at]) {
                rivals.extend((!rivals.contains(&other)).then_some(other));
            }
            (rivals.len() > 1 || self.breaches.contains(&shown))
                .then(|| Doubt { cell: best.cell(shown), rivals })
        };
        self.doubts = Cell::all().filter_map(doubt).collect();
    }
}
