//! The user's own files: read without surprises, and never half written.

mod download;
mod input;
mod output;
mod signals;

pub use download::Download;
pub(crate) use input::Input;
pub(crate) use output::{Output, has_extension};
pub(crate) use signals::Cleanup;
pub use signals::outlive_size_limits;
