//! A web page: its words, and what its markup declares of them.
//!
//! It is read token by token and no tree is built, since each character must keep its place.

mod elements;
mod flow;
mod letter;
mod table;

use encoding_rs::{Encoding, WINDOWS_1252};
use html5gum::{DefaultEmitter, Token, Tokenizer};

use self::elements::{Elements, Tag, attribute};
use self::flow::Flow;
use self::letter::{Letter, Role};
use crate::draft::{Draft, Release};
use crate::picture::ILLUSTRATION;
use crate::progress::Progress;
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
type Report<'a> = &'a dyn Fn(usize, usize) -> Result<(), Unreadable>;

/// Whether a text opens as a web page does.
pub(crate) fn is_html(text: &str) -> bool {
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

pub(crate) fn read(
    bytes: &[u8],
    release: Release,
    progress: &Progress,
) -> Result<Draft, Unreadable> {
    let mut draft = Draft::new(release);
    append(bytes, false, &mut draft, &|done, total| progress.tell(done, total)).map(|()| draft)
}

/// Adds a page to a draft. One that is part of an EPUB is XML, whether it says so or not.
pub(crate) fn append(
    bytes: &[u8],
    is_xml: bool,
    draft: &mut Draft,
    report: Report,
) -> Result<(), Unreadable> {
    let source = decode(bytes);
    let mut page = Page {
        source: &source,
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
    };
    let is_xml = is_xml || source.trim_start().starts_with("<?xml");
    let mut start = Some(0);
    while let Some(from) = start {
        start = page.read_from(from, is_xml)?;
    }
    let title = page.title.split_whitespace().collect::<Vec<_>>().join(" ");
    page.flow.finish();
    draft.title = draft.title.take().or(Some(title).filter(|title| !title.is_empty()));
    within_limit(draft.text.len())?;
    report(source.len(), source.len())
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

impl Page<'_> {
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
        const LONGEST_NAME: usize = 24;
        let alt = attribute(tag, "alt").unwrap_or_default().trim();
        if ["K", "Q", "R", "B", "N", "Kt", "P"].contains(&alt) {
            return self.supply(alt, self.role);
        }
        let address = ["src", "xlink:href", "href"].iter().find_map(|name| attribute(tag, name));
        let file = address.and_then(|it| it.rsplit('/').next()?.split('.').next());
        let names = [Some(alt), attribute(tag, "title"), file].into_iter().flatten();
        let name = names.into_iter().find(|name| (1..=LONGEST_NAME).contains(&name.len()));
        let is_sign = self.flow.last_letter() == Some('=') || opens_within_word(following);
        if self.flow.draft.departs(is_sign) {
            let name = name.unwrap_or("?").replace(char::is_whitespace, "-");
            let is_letter = name == alt && name.chars().count() == 1;
            return self.supply(&if is_letter { name } else { format!("[{name}]") }, self.role);
        }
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

/// Whether some source opens with the rest of a word, such as `f3`, once its inline tags are passed.
fn opens_within_word(source: &str) -> bool {
    const SAMPLE: usize = 200;
    let mut rest = &source[..source.floor_char_boundary(SAMPLE)];
    while let Some((tag, after)) = rest.strip_prefix('<').and_then(|rest| rest.split_once('>'))
        && ["b", "i", "em", "span", "strong"]
            .contains(&tag.trim_matches('/').split(' ').next().unwrap_or(tag))
    {
        rest = after;
    }
    let word = rest.trim_start_matches(' ').split([' ', '\n', '<']).next().unwrap_or_default();
    let is_small = word.starts_with(|c: char| c.is_lowercase() || "-–×:".contains(c));
    match word.as_bytes() {
        [b'1'..=b'9', b'a'..=b'z', ..] => true,
        _ => is_small && (rest.starts_with(word) || word.contains(|c: char| c.is_ascii_digit())),
    }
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
