//! A web page as a typist would copy it.
//!
//! It is read token by token and no tree is built, since each character must keep its place.

mod flow;
mod table;

use encoding_rs::{Encoding, WINDOWS_1252};
use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

use self::flow::{Flow, Letter, Role};
use super::{Document, Unreadable, within_limit};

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

/// What a picture becomes, as in the plain texts of Project Gutenberg.
const ILLUSTRATION: &str = "Illustration";

type Tag = StartTag<usize>;

/// Whether a text opens as a web page does.
pub(super) fn is_html(text: &str) -> bool {
    const SAMPLE: usize = 4096;
    let head = text[..text.floor_char_boundary(SAMPLE)].trim_start().to_ascii_lowercase();
    let signs = [
        "<!doctype html",
        "<html",
        "<head",
        "<body",
        "<p>",
        "<p ",
        "<div",
        "<table",
        "<pre",
        "<h1",
        "<h2",
        "<br",
    ];
    head.starts_with('<') && signs.iter().any(|sign| head.contains(sign))
}

/// Adds a page's text to the document.
pub(super) fn append(bytes: &[u8], document: &mut Document) -> Result<(), Unreadable> {
    let source = decode(bytes);
    let mut page = Page {
        source: &source,
        at: 0,
        place: (1, 1),
        flow: Flow::new(document),
        unseen: None,
        title: String::new(),
        role: Role::Text,
        lists: Vec::new(),
    };
    let mut tokens = Tokenizer::new_with_emitter(&source, DefaultEmitter::<usize>::new_with_span());
    while let Some(Ok(token)) = tokens.next() {
        match token {
            Token::StartTag(tag) => {
                // In XHTML, `<script/>` is closed already.
                if let Some(state) = html5gum::naive_next_state(&tag.name)
                    .filter(|_| !tag.self_closing && **tag.name != *b"noscript")
                {
                    tokens.set_state(state);
                }
                page.open(&tag);
            }
            Token::EndTag(tag) => page.close(&String::from_utf8_lossy(&tag.name)),
            Token::String(text) => page.text(&String::from_utf8_lossy(&text), text.span.start),
            _ => {}
        }
        within_limit(page.flow.size())?;
    }
    let title = page.title.split_whitespace().collect::<Vec<_>>().join(" ");
    page.flow.finish();
    document.title = document.title.take().or(Some(title).filter(|title| !title.is_empty()));
    within_limit(document.text.len())
}

/// A page may name its code page, but one that is sound as UTF-8 is that whatever it says.
fn decode(bytes: &[u8]) -> String {
    const SAMPLE: usize = 2048;
    let head = String::from_utf8_lossy(&bytes[..bytes.len().min(SAMPLE)]).to_ascii_lowercase();
    let label = ["charset=", "encoding="].iter().find_map(|key| head.split_once(key)).and_then(
        |(_, rest)| {
            rest.trim_start_matches(['"', '\'']).split(['"', '\'', ';', '>', ' ', '/']).next()
        },
    );
    let named = label.and_then(|label| Encoding::for_label(label.as_bytes()));
    match named.filter(|&it| it.is_single_byte() && it != WINDOWS_1252) {
        Some(encoding) if str::from_utf8(bytes).is_err() => {
            fireside_record::decode(encoding.decode(bytes).0.as_bytes())
        }
        _ => fireside_record::decode(bytes),
    }
}

struct Page<'a> {
    source: &'a str,
    /// How far the source has been counted, and the line and column there.
    at: usize,
    place: (u32, u32),
    flow: Flow<'a>,
    /// The element whose content is passed over, and how many of that name are open.
    unseen: Option<(String, usize)>,
    title: String,
    role: Role,
    /// The next number of each open list, if it is numbered.
    lists: Vec<Option<u32>>,
}

impl Page<'_> {
    fn go_to(&mut self, offset: usize) {
        let offset = self.source.floor_char_boundary(offset).max(self.at);
        for c in self.source[self.at..offset].chars() {
            self.place =
                if c == '\n' { (self.place.0 + 1, 1) } else { (self.place.0, self.place.1 + 1) };
        }
        self.at = offset;
    }

    fn letter(&self, c: char, role: Role) -> Letter {
        Letter { c, line: self.place.0, column: self.place.1, role }
    }

    /// Text that the source implies without spelling it out.
    fn supply(&mut self, text: &str, role: Role) {
        text.chars().for_each(|c| self.flow.push(self.letter(c, role)));
    }

    fn text(&mut self, text: &str, start: usize) {
        match &self.unseen {
            Some((name, _)) if name == "title" && self.title.is_empty() => self.title = text.into(),
            Some(_) => {}
            None => {
                self.go_to(start);
                for c in text.chars() {
                    self.flow.push(self.letter(c, self.role));
                    self.go_to(self.at + source_length(&self.source[self.at..], c));
                }
            }
        }
    }

    fn open(&mut self, tag: &Tag) {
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
        self.go_to(tag.span.start);
        self.boundary(name, has_content);
        match name {
            "br" => self.flow.break_line(),
            "img" | "image" => self.picture(tag),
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
            "td" | "th" => self.flow.open_cell(number(tag, "colspan").unwrap_or(1) as usize),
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
        self.boundary(name, false);
        match name {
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

    fn picture(&mut self, tag: &Tag) {
        let alt = attribute(tag, "alt").unwrap_or_default().trim();
        // A figurine within a move.
        if ["K", "Q", "R", "B", "N", "Kt", "P"].contains(&alt) {
            return self.supply(alt, self.role);
        }
        let address = ["src", "xlink:href", "href"].iter().find_map(|name| attribute(tag, name));
        let role = self.flow.new_picture(address.unwrap_or_default());
        // With figures in it, the description may be a number that the text cites, or the very men.
        let is_telling = alt.contains(|c: char| c.is_ascii_digit());
        let text = if is_telling {
            format!("[{ILLUSTRATION}: {alt}]")
        } else {
            format!("[{ILLUSTRATION}]")
        };
        self.flow.end_block();
        self.supply(&text, role);
        self.flow.end_block();
    }
}

fn attribute<'a>(tag: &'a Tag, name: &str) -> Option<&'a str> {
    str::from_utf8(tag.attributes.get(name.as_bytes())?).ok()
}

fn number(tag: &Tag, name: &str) -> Option<u32> {
    attribute(tag, name)?.trim().parse().ok()
}

/// The printed book's page numbers fall anywhere, even within a move.
fn is_page_number(tag: &Tag) -> bool {
    let marks = ["class", "epub:type", "role"].into_iter().filter_map(|name| attribute(tag, name));
    let is_mark = |mark| ["pagenum", "pageno", "pagebreak", "doc-pagebreak"].contains(&mark);
    matches!(&**tag.name, b"span" | b"a") && marks.flat_map(str::split_whitespace).any(is_mark)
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
