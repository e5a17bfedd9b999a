//! A book while it is being written.

use fastrand::Rng;

use super::dialect::Dialect;
use super::layouts::{Layout, Numbering};
use super::page::Page;

pub(super) struct BookWriter {
    pub rng: Rng,
    pub dialect: Dialect,
    pub layout: Layout,
    pub numbering: Numbering,
    /// Chooses the form of the headings and results, which a book keeps to.
    pub manner: usize,
    pub page: Page,
    /// Those of the present game that are still to be printed.
    pub footnotes: Vec<String>,
    /// That of the present game, until it is printed.
    pub result: Option<&'static str>,
}
