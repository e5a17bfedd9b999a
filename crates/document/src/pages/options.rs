//! How a book of pages is to be read.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;

use super::decoder::Decoder;

/// How a book of pages is to be read. By default all of it is, in this process, and nothing is kept.
#[derive(Clone, Debug, Default)]
pub struct PageOptions {
    /// Which pages have their letters recognised.
    pub ocr: Ocr,
    /// Which pages are read, unless all.
    pub pages: Option<PageRanges>,
    /// Tesseract's code for the book's language, unless it is English.
    pub language: Option<&'static str>,
    /// The folder in which each page's reading is kept.
    pub cache: Option<PathBuf>,
    /// What decodes the pages.
    pub decoder: Option<Decoder>,
}

/// Which pages are given to Tesseract.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ocr {
    /// Those whose own text is missing or poor.
    #[default]
    Auto,
    /// All.
    Always,
    /// None.
    Never,
}

/// Some pages, counted from 1: `40-60`, `7`, `90-` or `1-3,12`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PageRanges(Vec<RangeInclusive<usize>>);

impl PageRanges {
    pub(super) fn has(&self, page: usize) -> bool {
        self.0.iter().any(|range| range.contains(&page))
    }
}

impl FromStr for PageRanges {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<PageRanges, &'static str> {
        let range = |text: &str| {
            let (first, last) = text.split_once(['-', '–']).unwrap_or((text, text));
            let last =
                if last.trim().is_empty() { usize::MAX } else { last.trim().parse().ok()? };
            Some(first.trim().parse().ok()?..=last).filter(|it| *it.start() > 0 && !it.is_empty())
        };
        let ranges: Option<_> = text.split(',').map(range).collect();
        ranges.map(PageRanges).ok_or("pages are counted from 1, as in 40-60, 90- or 1-3,12")
    }
}
