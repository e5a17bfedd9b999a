//! The JSON that the commands print and the web routes return, a file for each subject.

pub mod analysis;
pub mod books;
pub mod coach;
pub mod endings;
pub mod position;
pub mod records;
