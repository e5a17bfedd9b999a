//! A PDF's text layer, in reading order.
//!
//! A PDF has only letters at places. They are gathered into phrases, the phrases of a page are
//! parted into columns, and each column is set out in lines that keep its tables aligned.

mod allowance;
mod columns;
mod content;
mod phrases;
mod setting;

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use memchr::memmem;
use pdf_extract::Document as Pdf;

use self::allowance::{MOST_UNPACKED, TOO_LARGE};
use self::phrases::{Collector, Phrase};
use super::origin::Division;
use super::{Document, Format, Unreadable, within_limit};

/// A scan may have a line of real text stamped on it, but no more than this to a page.
const STRAY_LETTERS: usize = 10;

/// Where the PDF begins, if this is one. A little rubbish may come before it.
pub(super) fn start(bytes: &[u8]) -> Option<usize> {
    const MOST_RUBBISH: usize = 1024;
    let start = memmem::find(&bytes[..bytes.len().min(MOST_RUBBISH)], b"%PDF-")?;
    (start == 0 || memmem::find(bytes, b"endobj").is_some()).then_some(start)
}

pub(super) fn read(bytes: &[u8]) -> Result<Document, Unreadable> {
    allowance::check_file(bytes)?;
    let mut pdf = guarded(|| Pdf::load_mem(bytes))
        .ok_or_else(|| damaged("it cannot be opened"))?
        .map_err(damaged)?;
    if pdf.is_encrypted() {
        return Err(Unreadable::Encrypted("PDF"));
    }
    allowance::check_streams(&mut pdf)?;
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
