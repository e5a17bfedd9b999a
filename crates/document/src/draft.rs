//! What the reader of each format fills in.

use crate::blocks::Markup;
use crate::origin::SourceMap;
use crate::picture::Picture;

/// Whose way of setting out a file is followed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Release {
    /// With the faults of the first release, since users' fixes count the lines of its text.
    First,
    #[default]
    Present,
}

/// A page or a file of a book that cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gap {
    /// The byte of the text at which it belongs.
    pub offset: usize,
    /// What is missing: `page 2`, or the name of a file.
    pub name: String,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Draft {
    pub text: String,
    pub title: Option<String>,
    pub markup: Markup,
    pub pictures: Vec<Picture>,
    pub gaps: Vec<Gap>,
    pub map: SourceMap,
    pub release: Release,
    /// The first release set this file out otherwise.
    pub has_changed: bool,
}

impl Draft {
    pub fn new(release: Release) -> Draft {
        Draft { release, ..Draft::default() }
    }

    pub fn of_plain(text: String) -> Draft {
        Draft { map: SourceMap::of_plain(&text), text, ..Draft::default() }
    }

    /// Whether to depart from the first release, at a place where that `differs`. Every change to
    /// the text of a format must ask here, or stored fixes would land on other moves.
    pub fn departs(&mut self, differs: bool) -> bool {
        self.has_changed |= differs;
        differs && self.release == Release::Present
    }
}
