//! Puzzles: our own stock, how hard one is, and a solver's rating.
//!
//! A [`Puzzle`] is plain data of either game. The [`Coach`](crate::Coach) sets one, names its
//! [`Theme`]s, and speaks while it is solved; the levels give it a [`first_rating`]. The [`stock`] was
//! made so by `cargo xtask puzzles`. Each first try at one moves the solver's [`Rating`].
//!
//! ```
//! use fireside_game::GameKind;
//!
//! let puzzle = &fireside_tutor::puzzle::stock(GameKind::Chess)[0];
//! let (mut game, solution) = puzzle.set_up::<fireside_chess::Position>()?;
//! solution.into_iter().for_each(|mv| game.play(mv));
//! assert_eq!(game.status().id(), "checkmate");
//! # Ok::<(), fireside_game::Refusal>(())
//! ```

mod difficulty;
pub mod lichess;
mod rating;
pub mod spreadsheet;
mod stock;

use fireside_game::{Cell, Game, GameKind, Notation, Refusal, Rules, Side};

pub use self::difficulty::{first_rating, wins_at_once};
pub use self::rating::Rating;
pub use self::stock::{stock, stock_line};
use crate::Theme;

/// A position in which the side to move has one good line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// It is made from the position, so no two puzzles have the same one.
    pub id: String,
    /// Which game.
    pub game: GameKind,
    /// The solver is to move.
    pub fen: String,
    /// The ids of the solver's moves and the replies. The last is the solver's.
    pub solution: Vec<String>,
    /// Other first moves that its source accepts.
    pub also: Vec<String>,
    /// The squares of the move that led to it, if that is known.
    pub last: Vec<String>,
    /// What it is about.
    pub themes: Vec<Theme>,
    /// A solver of this rating finds it half the time.
    pub rating: u16,
    /// Where it comes from.
    pub source: String,
}

impl Puzzle {
    /// The puzzle of the position that `game` has reached, as yet without themes, rating or source.
    pub fn new<R: Rules>(game: &Game<R>, solution: &[R::Move]) -> Puzzle {
        let ids =
            game.now().along(solution.iter().copied()).map(|(at, mv)| at.position().move_id(mv));
        let last = game.history().last().map(|(before, mv)| before.position().path(*mv));
        let name = |cell: Cell| R::square_name(cell, Side::White, Notation::Algebraic);
        Puzzle {
            id: Puzzle::id_of(game.position()),
            game: R::KIND,
            fen: game.position().fen(),
            solution: ids.collect(),
            also: Vec::new(),
            last: last.into_iter().flatten().filter_map(name).collect(),
            themes: Vec::new(),
            rating: 0,
            source: String::new(),
        }
    }

    /// The id that a puzzle of that position has.
    pub fn id_of<R: Rules>(position: &R) -> String {
        format!("{:016x}", position.key())
    }

    /// Its position and its solution.
    ///
    /// # Errors
    /// It is of the other game, or damaged.
    pub fn set_up<R: Rules>(&self) -> Result<(Game<R>, Vec<R::Move>), Refusal> {
        let start = Game::new(R::from_fen(&self.fen)?);
        let mut game = start.clone();
        for id in &self.solution {
            game.play(game.read(id, Notation::Algebraic)?);
        }
        Ok((start, game.moves().collect()))
    }
}
