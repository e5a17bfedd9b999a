//! What the reader of each format fills in.

use fireside_vision::Area;
use fireside_vision::page::Figure;

use crate::blocks::Markup;
use crate::origin::SourceMap;
use crate::picture::{self, Image, Picture};
use crate::print::PrintedWord;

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
    /// Why.
    pub cause: String,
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

    /// Leaves a blank line after the last.
    pub fn end_block(&mut self) {
        if !self.text.is_empty() && !self.text.ends_with("\n\n") {
            self.text.push('\n');
        }
    }

    /// Adds some words of the last page, whose `prints` are bytes of that text.
    pub fn add_printed(&mut self, text: &str, prints: &[PrintedWord]) {
        let start = self.text.len();
        let moved = |it: &PrintedWord| PrintedWord {
            span: start + it.span.start..start + it.span.end,
            ..*it
        };
        if let Some(page) = self.map.pages.last_mut() {
            page.prints.extend(prints.iter().map(moved));
        }
        self.text += text;
    }

    /// Adds a picture that is at `area` on the last page.
    pub fn add_figure(&mut self, figure: &Figure, area: Area) {
        self.end_block();
        let (start, text, y) =
            (self.text.len(), format!("[{}]", picture::ILLUSTRATION), area.middle()[1]);
        let foot = [[area.left, y], [area.right, y]];
        self.add_printed(
            &text,
            &[PrintedWord { span: 0..text.len(), foot, area, confidence: None }],
        );
        let image = Some(Image { media_type: "image/jpeg", bytes: figure.jpeg.clone() });
        self.pictures.push(Picture {
            span: start..self.text.len(),
            name: String::new(),
            image,
            is_past_limit: false,
        });
        self.text += "\n\n";
    }
}
