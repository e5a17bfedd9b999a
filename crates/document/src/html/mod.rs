//! A web page: its words, and what its markup declares of them.
//!
//! It is read token by token and no tree is built, since each character must keep its place.

mod elements;
mod flow;
mod letter;
mod page;
mod picture;
mod table;

use encoding_rs::{Encoding, WINDOWS_1252};

use self::page::{Page, Report};
use crate::draft::{Draft, Release};
use crate::progress::Progress;
use crate::unreadable::{Unreadable, within_limit};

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
    let is_xml = is_xml || source.trim_start().starts_with("<?xml");
    let title = Page::new(&source, draft, report).read(is_xml)?;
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
