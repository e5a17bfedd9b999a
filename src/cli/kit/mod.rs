//! What the commands share.

pub mod arguments;
pub mod board;
mod context;
pub mod excerpt;
pub mod input;
pub mod output;
pub mod progress;
pub mod prompt;
pub mod tables;

pub use self::context::Context;
