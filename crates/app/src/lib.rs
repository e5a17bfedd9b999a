//! One function for each thing that a user does, with typed requests and replies.
//!
//! The terminal and the server parse a request, call a method of [`App`], and present its reply.
//! No reply is generic over the game, for chess or draughts is chosen here. A reply serialises as
//! the JSON of the manual, and the pages' types are generated from it; what only the terminal needs
//! is in fields that serde skips. Long work takes a [`Job`], which hears its progress and may
//! cancel it.
//!
//! This crate is internal to Fireside, and may change in any release.
//!
//! ```
//! use fireside_app::App;
//! use fireside_app::position::Line;
//!
//! let app = App::at("no/such/folder".into());
//! let line = Line::new("draughts".into(), vec!["11-15".into(), "22-18".into()]);
//!
//! assert_eq!(app.position(&line)?.game.legal[0].names.id, "15x22");
//! # Ok::<(), fireside_app::Error>(())
//! ```
#![allow(missing_docs, reason = "the fields of requests and replies are described in the manual")]

#[macro_use]
mod dispatch;
#[macro_use]
mod id;

pub mod analysis;
mod app;
pub mod books;
mod clock;
pub mod coach;
pub mod convert;
pub mod diagram;
pub mod engines;
mod error;
pub mod files;
pub mod games;
pub mod glossary;
mod job;
mod json;
pub mod learn;
mod memory;
pub mod pictures;
pub mod play;
pub mod position;
pub mod practice;
pub mod preferences;
pub mod record;
#[cfg(test)]
mod released;
pub mod review;
pub mod scene;
pub mod solve;
pub mod study;
pub mod tables;
mod typed_moves;

pub use app::{App, DECODE_PAGES};
pub use dispatch::{CHECKERS, game_named};
pub use error::{Error, ErrorKind, Failure, Result};
pub use id::Id;
pub use job::{Event, Job, Progress};
pub use json::json_line;
