//! The elements that are open, and what they make of the text within them.

use std::hash::{DefaultHasher, Hash, Hasher};

use html5gum::StartTag;

use crate::blocks::Face;

pub(super) type Tag = StartTag<usize>;

/// An end tag is matched among no more than this many open elements.
const DEEPEST_MATCH: usize = 64;
/// Elements whose end tag may be left out before another of their kind.
const SELF_ENDING: [&str; 7] = ["dd", "dt", "li", "p", "td", "th", "tr"];
/// Those of one list or table do not end those of another.
const CONTAINERS: [&str; 4] = ["dl", "ol", "table", "ul"];

pub(super) fn attribute<'a>(tag: &'a Tag, name: &str) -> Option<&'a str> {
    str::from_utf8(tag.attributes.get(name.as_bytes())?).ok()
}

pub(super) fn number(tag: &Tag, name: &str) -> Option<u32> {
    attribute(tag, name)?.trim().parse().ok()
}

/// The printed book's page numbers fall anywhere, even within a move.
pub(super) fn is_page_number(tag: &Tag) -> bool {
    let marks = ["class", "epub:type", "role"].into_iter().filter_map(|name| attribute(tag, name));
    let is_mark = |mark| ["pagenum", "pageno", "pagebreak", "doc-pagebreak"].contains(&mark);
    matches!(&**tag.name, b"span" | b"a") && marks.flat_map(str::split_whitespace).any(is_mark)
}

#[derive(Default)]
pub(super) struct Elements(Vec<Element>);

struct Element {
    name: String,
    face: Face,
    is_hidden: bool,
}

impl Elements {
    pub fn face(&self) -> Face {
        self.0.last().map_or(Face::default(), |element| element.face)
    }

    pub fn is_hidden(&self) -> bool {
        self.0.last().is_some_and(|element| element.is_hidden)
    }

    pub fn open(&mut self, name: &str, tag: &Tag) {
        let near = self.0.iter().rev().take(DEEPEST_MATCH);
        let mut siblings = near.take_while(|it| !CONTAINERS.contains(&it.name.as_str()));
        if SELF_ENDING.contains(&name) && siblings.any(|it| it.name == name) {
            self.close(name);
        }
        let style = attribute(tag, "style").unwrap_or_default().replace(' ', "").to_lowercase();
        let class = attribute(tag, "class").filter(|_| ["div", "p", "span"].contains(&name));
        let mut face = self.face();
        face.bold |= ["b", "strong"].contains(&name)
            || ["font-weight:bold", "font-weight:700"].iter().any(|it| style.contains(it))
            || class.is_some_and(|class| class.contains("bold"));
        if let Some(class) = class {
            let mut hasher = DefaultHasher::new();
            class.hash(&mut hasher);
            face.style = hasher.finish() as u32;
        }
        let is_hidden = self.is_hidden()
            || attribute(tag, "hidden").is_some_and(|state| state != "until-found")
            || style.contains("display:none");
        self.0.push(Element { name: name.into(), face, is_hidden });
    }

    /// Closes an element with all that is open within it, and says whether the tag was hidden.
    pub fn close(&mut self, name: &str) -> bool {
        let back = self.0.iter().rev().take(DEEPEST_MATCH).position(|it| it.name == name);
        let Some(at) = back.map(|back| self.0.len() - 1 - back) else { return self.is_hidden() };
        self.0.drain(at..).next().is_some_and(|element| element.is_hidden)
    }
}
