//! A PDF's text layer, in reading order.
//!
//! A PDF has only letters at places. They are gathered into phrases, the phrases of a page are
//! parted into columns, and each column is set out in lines that keep its tables aligned.

mod allowance;
mod columns;
mod comments;
mod content;
mod phrases;
mod setting;

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use memchr::memmem;
use pdf_extract::Document as Pdf;

use self::allowance::{MOST_UNPACKED, Sizes, TOO_LARGE};
use self::phrases::{Collector, Phrase};
use crate::draft::{Draft, Gap, Release};
use crate::origin::Division;
use crate::progress::Progress;
use crate::unreadable::{Unreadable, within_limit};

/// A scan may have a line of real text stamped on it, but no more than this to a page.
const STRAY_LETTERS: usize = 10;

/// Where the PDF begins, if this is one. A little rubbish may come before it.
pub(crate) fn start(bytes: &[u8]) -> Option<usize> {
    const MOST_RUBBISH: usize = 1024;
    let start = memmem::find(&bytes[..bytes.len().min(MOST_RUBBISH)], b"%PDF-")?;
    (start == 0 || memmem::find(bytes, b"endobj").is_some()).then_some(start)
}

/// A file that is safe to open.
pub(crate) struct File<'a> {
    bytes: &'a [u8],
    sizes: Sizes<'a>,
}

impl<'a> File<'a> {
    pub fn measure(bytes: &'a [u8], progress: &Progress) -> Result<File<'a>, Unreadable> {
        Ok(File { bytes, sizes: allowance::check_file(bytes, progress)? })
    }

    pub fn read(&self, release: Release, progress: &Progress) -> Result<Draft, Unreadable> {
        let mut pdf = guarded(|| Pdf::load_mem(self.bytes))
            .ok_or_else(|| damaged("it cannot be opened"))?
            .map_err(damaged)?;
        if pdf.is_encrypted() {
            return Err(Unreadable::Encrypted("PDF"));
        }
        allowance::check_streams(&mut pdf, &self.sizes, progress)?;
        content::spell_out_widths(&mut pdf);
        let mut draft = Draft { title: title(&pdf), ..Draft::new(release) };
        let (mut pages, mut letters, mut unpacked) = (Vec::new(), 0, 0);
        let ids = pdf.get_pages();
        let total = ids.len();
        for (number, id) in ids {
            progress.tell(pages.len(), total)?;
            let page = guarded(|| {
                content::keep_only_text(&mut pdf, id, &mut unpacked, &mut draft)?;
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
        set_out(pages, &mut draft, progress)?;
        within_limit(draft.text.len())?;
        progress.tell(total, total).map(|()| draft)
    }
}

fn set_out(
    pages: Vec<Option<Vec<Phrase>>>,
    draft: &mut Draft,
    progress: &Progress,
) -> Result<(), Unreadable> {
    let measure = setting::Measure::of(pages.iter().flatten());
    let mut splitter = columns::Splitter::new(pages.iter().flatten().next());
    for (number, page) in (1..).zip(pages) {
        progress.check()?;
        let offset = draft.text.len();
        draft.map.divisions.push(Division { offset, number, name: None });
        if let Some(phrases) = page {
            splitter.split(phrases).iter().for_each(|column| measure.set(column, draft));
        } else {
            draft.text += &format!("\n[Page {number} cannot be read]\n\n");
            draft.gaps.push(Gap { offset, name: format!("page {number}") });
        }
        let mut start = offset;
        for (line, text) in (1..).zip(draft.text[offset..].split_inclusive('\n')) {
            draft.map.add_line(text, start, line);
            start += text.len();
        }
    }
    Ok(())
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
