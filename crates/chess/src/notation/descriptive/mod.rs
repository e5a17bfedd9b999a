//! Descriptive notation, from `P-K4` to `K. Kt. to his 5th. (ch.)`.

mod grammar;
mod vocabulary;
mod write;

pub(super) use self::grammar::{parse, parse_square};
pub(super) use self::write::write;
