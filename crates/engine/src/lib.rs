//! The engine of both games: search, evaluation, playing levels, proofs and UCI.
//!
//! This crate is internal to Fireside, and may change in any release.
//!
//! An [`Engine`] thinks about a [`Game`](fireside_game::Game) within some [`Limits`], and answers
//! with an [`Analysis`]: the best [`Line`]s, each with its [`Score`]. [`Engine::search`] thinks as
//! well as it can; [`Engine::choose`] plays at a [`Level`]. Both work for any [`Searchable`] game,
//! and judge its positions with a [`network`]. A weak level chooses as a [`person`] would.
//!
//! A [`proof`] uses no judgement, and says only what is certain. [`uci`] lends the engine to other
//! programs, and borrows theirs.
//!
//! ```
//! use fireside_chess::Position;
//! use fireside_engine::{Engine, Level, Limits};
//! use fireside_game::{Game, Refusal, Rules};
//!
//! let game = Game::new(Position::from_fen("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1")?);
//! let mut engine = Engine::new();
//!
//! let analysis = engine.search(&game, &Limits::depth(4), |_| {});
//! assert_eq!(analysis.best().map(|mv| game.position().move_id(mv)).as_deref(), Some("a1a8"));
//! assert_eq!(analysis.score.plies(), Some(1));
//!
//! let mut play = || engine.choose(&game, Level::WEAKEST, 7, &Limits::default()).best();
//! assert_eq!(play(), play());
//! # Ok::<(), Refusal>(())
//! ```

mod analysis;
pub mod bench;
mod engine;
mod evaluation;
mod games;
mod level;
mod limits;
pub mod network;
pub mod person;
mod pieces;
pub mod proof;
mod score;
mod search;
pub mod uci;

pub use analysis::{Analysis, Line};
pub use engine::{Engine, Searchable};
pub use level::Level;
pub use limits::{Clock, Limits, Stop};
pub use score::Score;

/// Raised whenever the engine's opinions change, so that those kept from before can be told apart.
pub const REVISION: u32 = 5;
