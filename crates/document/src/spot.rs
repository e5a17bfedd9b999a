//! Places that outlast any setting of the text.

/// A place in the source that does not depend on how the text is set out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot {
    /// The file in an EPUB's spine, or the page, from 1.
    pub division: usize,
    /// The line of the markup. On a page, the points or pixels up from its foot.
    pub down: usize,
    /// The column of the markup. On a page, the points or pixels from its left edge.
    pub across: usize,
}
