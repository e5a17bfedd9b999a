//! A PDF's text layer, in reading order.
//!
//! A PDF has only letters at places. They are gathered into phrases, the phrases of a page are
//! parted into columns, and each column is set out in lines that keep its tables aligned.

mod columns;
mod content;
mod phrases;
mod setting;

use std::cell::Cell;
use std::io::{self, Read};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use flate2::bufread::ZlibDecoder;
use memchr::memmem;
use pdf_extract::Document as Pdf;

use self::phrases::{Collector, Phrase};
use super::origin::Division;
use super::{Document, Format, Unreadable, within_limit};

/// The most that a PDF may unpack to, its pictures aside.
const MOST_UNPACKED: usize = 512 << 20;
const TOO_LARGE: Unreadable = Unreadable::TooLarge("the unpacked PDF", MOST_UNPACKED);

/// A scan may have a line of real text stamped on it, but no more than this to a page.
const STRAY_LETTERS: usize = 10;

/// Where the PDF begins, if this is one. A little rubbish may come before it.
pub(super) fn start(bytes: &[u8]) -> Option<usize> {
    const MOST_RUBBISH: usize = 1024;
    let start = memmem::find(&bytes[..bytes.len().min(MOST_RUBBISH)], b"%PDF-")?;
    (start == 0 || memmem::find(bytes, b"endobj").is_some()).then_some(start)
}

pub(super) fn read(bytes: &[u8]) -> Result<Document, Unreadable> {
    check_unpacked_size(bytes)?;
    let mut pdf = guarded(|| Pdf::load_mem(bytes))
        .ok_or_else(|| damaged("it cannot be opened"))?
        .map_err(damaged)?;
    if pdf.is_encrypted() {
        return Err(Unreadable::Encrypted("PDF"));
    }
    content::spell_out_widths(&mut pdf);
    let (mut pages, mut letters, mut unpacked) = (Vec::new(), 0, 0);
    for (number, id) in pdf.get_pages() {
        let page = guarded(|| {
            content::keep_only_text(&mut pdf, id, &mut unpacked)?;
            let mut collector = Collector::default();
            pdf_extract::output_doc_page(&pdf, &mut collector, number).ok()?;
            Some(collector.phrases())
        });
        // Many pages may share one stream, which is then unpacked for each.
        if unpacked > MOST_UNPACKED {
            return Err(TOO_LARGE);
        }
        let page = page.flatten();
        letters += page.iter().flatten().map(|phrase| phrase.text.len()).sum::<usize>();
        within_limit(letters)?;
        pages.push(page);
    }
    if pages.iter().all(Option::is_none) {
        return Err(damaged("none of its pages can be read"));
    }
    if letters <= STRAY_LETTERS * pages.len() {
        return Err(Unreadable::NoText);
    }
    let document = Document { title: title(&pdf), ..set_out(pages) };
    within_limit(document.text.len()).map(|()| document)
}

fn set_out(pages: Vec<Option<Vec<Phrase>>>) -> Document {
    let mut document = Document { format: Format::Pdf, ..Document::default() };
    let measure = setting::Measure::of(pages.iter().flatten());
    let mut splitter = columns::Splitter::new(pages.iter().flatten().next());
    for (number, page) in (1..).zip(pages) {
        document.map.divisions.push((document.text.len(), Division::Page(number)));
        let lines = match page {
            Some(phrases) => {
                splitter.split(phrases).iter().flat_map(|it| measure.lines(it)).collect()
            }
            None => vec![String::new(), format!("[Page {number} cannot be read]"), String::new()],
        };
        for (line, text) in (1..).zip(lines) {
            document.map.add_line(&text, document.text.len(), line);
            document.text.extend([&text, "\n"]);
        }
    }
    document
}

fn title(pdf: &Pdf) -> Option<String> {
    let info = pdf.trailer.get_deref(b"Info", pdf).ok()?.as_dict().ok()?;
    let title = pdf_extract::decode_text_string(info.get_deref(b"Title", pdf).ok()?).ok()?;
    Some(title.trim().to_owned()).filter(|title| !title.is_empty())
}

fn damaged(why: impl ToString) -> Unreadable {
    Unreadable::Damaged("PDF", why.to_string())
}

/// The PDF library unpacks whatever it meets into memory, so the streams are measured first.
fn check_unpacked_size(bytes: &[u8]) -> Result<(), Unreadable> {
    let (mut left, mut last) = (MOST_UNPACKED as u64, 0);
    for at in memmem::find_iter(bytes, b"stream") {
        let is_picture = memmem::find(&bytes[last..at], b"/BitsPerComponent").is_some();
        last = at;
        if !is_picture {
            let mut stream =
                ZlibDecoder::new(bytes[at + "stream".len()..].trim_ascii_start()).take(left);
            // What is not packed in this way fails at once, and counts for nothing.
            let _ = io::copy(&mut stream, &mut io::sink());
            left = stream.limit();
        }
    }
    if left == 0 { Err(TOO_LARGE) } else { Ok(()) }
}

/// The PDF library panics at what it does not expect. That is caught here, and not printed.
fn guarded<T>(work: impl FnOnce() -> T) -> Option<T> {
    thread_local!(static GUARDED: Cell<bool> = const { Cell::new(false) });
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !GUARDED.get() {
                report(panic);
            }
        }));
    });
    GUARDED.set(true);
    let done = panic::catch_unwind(AssertUnwindSafe(work));
    GUARDED.set(false);
    done.ok()
}
