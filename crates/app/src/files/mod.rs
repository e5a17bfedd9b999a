//! The user's own files: read without surprises, and never half written.

mod download;
mod input;
mod output;
mod packed;
mod signals;

pub use download::Download;
pub(crate) use input::{Input, collection_named_after};
pub(crate) use output::{Output, has_extension};
pub(crate) use packed::{each_member, each_puzzle_file, is_packed, unpacked};
pub(crate) use signals::Cleanup;
pub use signals::outlive_size_limits;
