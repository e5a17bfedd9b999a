//! What the commands share.

pub mod arguments;
pub mod board;
mod context;
pub mod excerpt;
pub mod output;
mod progress;
pub mod prompt;

pub use self::context::Context;
