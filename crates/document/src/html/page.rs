//! Following the tokens of one page, and handing its letters and their layout to the [`Flow`].

use html5gum::{DefaultEmitter, Token, Tokenizer};

use super::elements::{Elements, Tag, is_page_number, number};
use super::flow::Flow;
use super::letter::{Letter, Role};
use super::picture;
use crate::draft::Draft;
use crate::unreadable::{Unreadable, within_limit};

/// Elements that stand apart, with a blank line on either side.
const BLOCKS: [&str; 16] = [
    "address",
    "article",
    "aside",
    "blockquote",
    "body",
    "center",
    "dl",
    "figcaption",
    "figure",
    "footer",
    "header",
    "hr",
    "ol",
    "p",
    "section",
    "ul",
];
/// Elements that only begin a new line.
const LINES: [&str; 5] = ["caption", "dd", "div", "dt", "li"];
const UNSEEN: [&str; 6] = ["desc", "iframe", "script", "style", "template", "title"];
const EMPTY: [&str; 7] = ["br", "col", "hr", "img", "input", "link", "meta"];

/// How often a page tells how far it has been read.
const BYTES_BETWEEN_REPORTS: usize = 64 << 10;

/// Is told the bytes that are read, and of how many. Its error ends the reading.
pub(super) type Report<'a> = &'a dyn Fn(usize, usize) -> Result<(), Unreadable>;

pub(super) struct Page<'a> {
    source: &'a str,
    /// How far the source has been counted, and the line and column there.
    at: usize,
    place: (u32, u32),
    flow: Flow<'a>,
    elements: Elements,
    /// The element whose content is passed over, and how many of that name are open.
    unseen: Option<(String, usize)>,
    title: String,
    role: Role,
    /// The next number of each open list, if it is numbered.
    lists: Vec<Option<u32>>,
    report: Report<'a>,
    /// The byte that was last reported.
    reported: usize,
}

impl<'a> Page<'a> {
    pub fn new(source: &'a str, draft: &'a mut Draft, report: Report<'a>) -> Self {
        Page {
            source,
            at: 0,
            place: (1, 1),
            flow: Flow::new(draft),
            elements: Elements::default(),
            unseen: None,
            title: String::new(),
            role: Role::Text,
            lists: Vec::new(),
            report,
            reported: 0,
        }
    }

    /// Adds all of it to the draft, and gives its title.
    pub fn read(mut self, is_xml: bool) -> Result<String, Unreadable> {
        let mut start = Some(0);
        while let Some(from) = start {
            start = self.read_from(from, is_xml)?;
        }
        self.flow.finish();
        Ok(self.title.split_whitespace().collect::<Vec<_>>().join(" "))
    }

    /// Reads from a byte to the end, or to the end of a section of CDATA, which it gives.
    fn read_from(&mut self, from: usize, is_xml: bool) -> Result<Option<usize>, Unreadable> {
        const CDATA: &str = "<![CDATA[";
        let source = self.source;
        let emitter = DefaultEmitter::<usize>::new_with_span();
        let mut tokens = Tokenizer::new_with_emitter(&source[from..], emitter);
        while let Some(Ok(token)) = tokens.next() {
            match token {
                Token::StartTag(tag) => {
                    // In XHTML, `<script/>` is closed already.
                    if let Some(state) = html5gum::naive_next_state(&tag.name)
                        .filter(|_| !tag.self_closing && **tag.name != *b"noscript")
                    {
                        tokens.set_state(state);
                    }
                    let end = source.ceil_char_boundary(from + tag.span.end);
                    self.open(&tag, from + tag.span.start, end);
                    self.report_at(end)?;
                }
                Token::EndTag(tag) => self.close(&String::from_utf8_lossy(&tag.name)),
                Token::String(text) => {
                    self.text(&String::from_utf8_lossy(&text), from + text.span.start)?;
                }
                // To HTML's tokenizer CDATA is a comment, which ends at the first `>`.
                Token::Comment(comment)
                    if let Some(rest) = source.get(from + comment.span.start..)
                        && let Some(rest) = rest.strip_prefix(CDATA)
                        && self.flow.draft.departs(is_xml) =>
                {
                    let (text, after) = rest.split_once("]]>").unwrap_or((rest, ""));
                    self.text(text, source.len() - rest.len())?;
                    return Ok(Some(source.len() - after.len()));
                }
                _ => {}
            }
            within_limit(self.flow.size())?;
        }
        Ok(None)
    }

    #[inline]
    fn report_at(&mut self, offset: usize) -> Result<(), Unreadable> {
        if offset >= self.reported + BYTES_BETWEEN_REPORTS {
            self.reported = offset;
            (self.report)(offset, self.source.len())?;
        }
        Ok(())
    }

    fn go_to(&mut self, offset: usize) {
        let offset = self.source.floor_char_boundary(offset).max(self.at);
        for c in self.source[self.at..offset].chars() {
            self.place =
                if c == '\n' { (self.place.0 + 1, 1) } else { (self.place.0, self.place.1 + 1) };
        }
        self.at = offset;
    }

    fn letter(&self, c: char, role: Role) -> Letter {
        Letter { c, line: self.place.0, column: self.place.1, role, face: self.elements.face() }
    }

    /// Text that the source implies without spelling it out.
    fn supply(&mut self, text: &str, role: Role) {
        text.chars().for_each(|c| self.flow.push(self.letter(c, role)));
    }

    fn text(&mut self, text: &str, start: usize) -> Result<(), Unreadable> {
        match &self.unseen {
            Some((name, _)) if name == "title" && self.title.is_empty() => self.title = text.into(),
            Some(_) => {}
            None if self.flow.draft.departs(self.elements.is_hidden()) => {}
            None => {
                self.go_to(start);
                for c in text.chars() {
                    self.flow.push(self.letter(c, self.role));
                    self.go_to(self.at + source_length(&self.source[self.at..], c));
                    self.report_at(self.at)?;
                }
            }
        }
        Ok(())
    }

    fn is_hidden(&mut self) -> bool {
        self.flow.draft.departs(self.elements.is_hidden())
    }

    /// The tag ends at the byte `end`.
    fn open(&mut self, tag: &Tag, start: usize, end: usize) {
        let name = &*String::from_utf8_lossy(&tag.name);
        let has_content = !tag.self_closing && !EMPTY.contains(&name);
        if let Some((unseen, depth)) = &mut self.unseen {
            *depth += usize::from(has_content && unseen == name);
            return;
        }
        if UNSEEN.contains(&name) || is_page_number(tag) {
            self.unseen = has_content.then(|| (name.into(), 1));
            return;
        }
        self.elements.open(name, tag);
        if !self.is_hidden() {
            self.go_to(start);
            self.begin(name, tag, has_content, end);
        }
        if !has_content {
            self.elements.close(name);
        }
    }

    fn begin(&mut self, name: &str, tag: &Tag, has_content: bool, end: usize) {
        self.boundary(name, has_content);
        match name {
            "br" => self.flow.break_line(),
            "img" | "image" => self.picture(tag, &self.source[end..]),
            "ol" => self.lists.push(Some(number(tag, "start").unwrap_or(1))),
            "ul" => self.lists.push(None),
            "li" => {
                if let Some(Some(next)) = self.lists.last_mut() {
                    let own = number(tag, "value").unwrap_or(*next);
                    *next = own.saturating_add(1);
                    self.supply(&format!("{own}.\u{a0}"), Role::Text);
                }
            }
            "table" if has_content => self.flow.open_table(),
            "td" | "th" => {
                let [columns, rows] = ["colspan", "rowspan"].map(|it| number(tag, it).unwrap_or(1));
                self.flow.open_cell(columns as usize, rows as usize);
            }
            "sup" => self.flow.open_superscript(),
            _ => {}
        }
    }

    fn close(&mut self, name: &str) {
        if let Some((unseen, depth)) = &mut self.unseen {
            *depth -= usize::from(unseen == name);
            self.unseen.take_if(|(_, depth)| *depth == 0);
            return;
        }
        let was_hidden = self.is_hidden();
        let closed_hidden = self.elements.close(name);
        if was_hidden && closed_hidden {
            return;
        }
        self.boundary(name, false);
        match name {
            "br" if self.flow.draft.departs(true) => self.flow.break_line(),
            "ol" | "ul" => drop(self.lists.pop()),
            "table" => self.flow.close_table(),
            "sup" => self.flow.close_superscript(),
            _ => {}
        }
    }

    /// What the opening and the closing of an element both do.
    fn boundary(&mut self, name: &str, opens: bool) {
        match name {
            "h1" | "h2" | "h3" | "h4" | "h5" | "h6" => {
                self.flow.end_block();
                self.role = if opens { Role::Heading } else { Role::Text };
            }
            "pre" => self.flow.keep_spacing(opens),
            "tr" => self.flow.end_row(),
            _ if BLOCKS.contains(&name) => self.flow.end_block(),
            _ if LINES.contains(&name) => self.flow.end_line(),
            _ => {}
        }
    }

    /// A picture stands apart, unless it is only a sign within a word of the source that follows.
    fn picture(&mut self, tag: &Tag, following: &str) {
        if let Some(man) = picture::man(tag) {
            return self.supply(man, self.role);
        }
        let is_sign = self.flow.last_letter() == Some('=') || picture::opens_within_word(following);
        if self.flow.draft.departs(is_sign) {
            return self.supply(&picture::as_sign(tag), self.role);
        }
        let role = self.flow.new_picture(picture::address(tag).unwrap_or_default());
        self.flow.end_block();
        self.supply(&picture::as_block(tag), role);
        self.flow.end_block();
    }
}

/// The bytes at the head of `source` that gave `c`: itself, or an entity such as `&times;`.
fn source_length(source: &str, c: char) -> usize {
    let name = source.strip_prefix('&').unwrap_or_default().bytes();
    let length = 1 + name.take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'#').count();
    match source.get(..length) {
        Some("&amp" | "&AMP" | "&#38" | "&#x26") => {}
        Some(entity) if entity.starts_with('&') && c != '&' => {}
        _ => return c.len_utf8(),
    }
    length + usize::from(source[length..].starts_with(';'))
}
