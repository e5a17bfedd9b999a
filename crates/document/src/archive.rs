//! Web pages and their pictures in a zip archive: an EPUB, or a folder that has been packed.

use std::io::{Cursor, Read, Write};

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::draft::{Draft, Gap};
use crate::origin::Division;
use crate::progress::Progress;
use crate::unreadable::{Unreadable, within_limit};
use crate::{html, names, picture};

/// The most that is unpacked from one book. It is counted as it comes too, for an archive may lie.
const MOST_UNPACKED: usize = 256 << 20;

/// What makes an archive an EPUB.
pub(crate) const CONTAINER: &str = "META-INF/container.xml";

/// A page of the book.
pub(crate) struct Part {
    pub number: usize,
    pub name: String,
    /// It is `linear="no"`: notes or answers, which do not interrupt the book.
    pub is_aside: bool,
}

pub(crate) struct Archive<B> {
    zip: ZipArchive<Cursor<B>>,
    unpacked: usize,
}

/// Packs the files of a folder, each under its path within it, as a book that can be read.
pub fn pack(files: &[(impl AsRef<str>, &[u8])]) -> Result<Vec<u8>, Unreadable> {
    let packed = || {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, bytes) in files {
            zip.start_file(name.as_ref(), SimpleFileOptions::default().compression_level(Some(1)))?;
            zip.write_all(bytes)?;
        }
        zip.finish()
    };
    packed().map(Cursor::into_inner).map_err(|why| Unreadable::Damaged("folder", why.to_string()))
}

impl<B: AsRef<[u8]>> Archive<B> {
    pub fn open(bytes: B) -> Result<Self, Unreadable> {
        let zip = ZipArchive::new(Cursor::new(bytes));
        Ok(Archive {
            zip: zip.map_err(|why| Unreadable::Damaged("EPUB or zip", why.to_string()))?,
            unpacked: 0,
        })
    }

    fn has(&self, name: &str) -> bool {
        self.zip.index_for_name(name).is_some()
    }

    pub fn is_epub(&self) -> bool {
        self.has(CONTAINER)
    }

    /// Reads a folder of web pages, which holds so many `pictures`.
    pub fn read_folder(
        mut self,
        pictures: usize,
        progress: &Progress,
    ) -> Result<Draft, Unreadable> {
        let pages = self.pages();
        if pages.is_empty() {
            return Err(Unreadable::NoPages);
        }
        self.measure(&pages)?;
        let page_count = pages.len();
        let mut draft = self.read(pages, Draft::default(), progress)?;
        if draft.pictures.is_empty() && pictures > page_count {
            let name = format!("a set of {pictures} pictures");
            let cause =
                "no web page shows them. If they are the book's pages, take the web pages out"
                    .into();
            draft.gaps.insert(0, Gap { offset: 0, name, cause });
        }
        Ok(draft)
    }

    /// The name of its text file, if it has just one, and no web page.
    pub fn only_text(&self) -> Option<String> {
        let [name] = names::texts(self.names()).try_into().ok()?;
        self.pages().is_empty().then_some(name)
    }

    pub fn picture_count(&self) -> usize {
        names::pictures(self.names(), |name| name.into()).len()
    }

    fn names(&self) -> Vec<String> {
        self.zip.file_names().flatten().map(Into::into).collect()
    }

    fn pages(&self) -> Vec<Part> {
        let names = names::web_pages(self.names(), |name| name.into());
        (1..).zip(names).map(|(number, name)| Part { number, name, is_aside: false }).collect()
    }

    /// The pictures that are its pages, if it is a packed scan.
    pub fn scans(&self) -> Vec<String> {
        let is_document = self.is_epub() || self.has("mimetype") || self.has("[Content_Types].xml");
        let is_text_with_cover = self.picture_count() == 1 && self.only_text().is_some();
        if is_document || is_text_with_cover {
            Vec::new()
        } else {
            names::scans(self.names(), |name| name.into())
        }
    }

    /// Refuses pages that claim to be too large, before any is unpacked.
    pub fn measure(&mut self, parts: &[Part]) -> Result<(), Unreadable> {
        let mut size = |name| {
            self.zip.by_name(name).map_or(0, |it| it.size().try_into().unwrap_or(usize::MAX))
        };
        let sizes: Vec<usize> = parts.iter().map(|part| size(&part.name)).collect();
        within_unpacked(sizes.iter().copied().fold(0, usize::saturating_add))?;
        sizes.into_iter().try_for_each(within_limit)
    }

    /// Adds some pages to a draft, with their pictures.
    pub fn read(
        &mut self,
        parts: Vec<Part>,
        mut draft: Draft,
        progress: &Progress,
    ) -> Result<Draft, Unreadable> {
        let total = parts.len();
        for (done, Part { number, name, .. }) in parts.into_iter().enumerate() {
            progress.tell(done, total)?;
            let (offset, earlier_pictures) = (draft.text.len(), draft.pictures.len());
            let page = match self.file(&name) {
                Err(Unreadable::Damaged(..)) => {
                    draft.gaps.push(Gap { offset, name, cause: "it is missing or damaged".into() });
                    continue;
                }
                page => page?,
            };
            within_limit(page.len())?;
            html::append(&page, self.is_epub(), &mut draft, &|_, _| progress.check())?;
            for picture in
                draft.pictures[earlier_pictures..].iter_mut().filter(|it| it.image.is_none())
            {
                picture.name = resolve(&name, &picture.name);
            }
            draft.map.divisions.push(Division { offset, number, name: Some(name) });
        }
        if draft.map.divisions.is_empty() {
            return Err(self.damaged("none of its pages can be read"));
        }
        picture::load(&mut draft.pictures, |name| progress.check().map(|()| self.file(name).ok()))?;
        progress.tell(total, total).map(|()| draft)
    }

    /// The file that an address in the file `from` means. Some books forget to escape a `%`.
    pub fn file_name(&self, from: &str, address: &str) -> String {
        let [escaped, literal] =
            [&picture::unescaped(address), address].map(|it| resolve(from, it));
        if !self.has(&escaped) && self.has(&literal) { literal } else { escaped }
    }

    pub fn text(&mut self, name: &str) -> Result<String, Unreadable> {
        let bytes = self.file(name)?;
        within_limit(bytes.len()).map(|()| fireside_record::decode(&bytes))
    }

    pub fn file(&mut self, name: &str) -> Result<Vec<u8>, Unreadable> {
        let (allowed, mut bytes) = ((MOST_UNPACKED + 1).saturating_sub(self.unpacked), Vec::new());
        let read = self
            .zip
            .by_name(name)
            .and_then(|it| Ok(it.take(allowed as u64).read_to_end(&mut bytes)?));
        self.unpacked += bytes.len();
        within_unpacked(self.unpacked)?;
        read.map(|_| bytes).map_err(|why| self.damaged(&format!("{name}: {why}")))
    }

    /// The same of a scan's page, which is let go before the next is unpacked.
    pub fn scanned_page(&mut self, name: &str) -> Result<Vec<u8>, Unreadable> {
        self.unpacked = 0;
        self.file(name)
    }

    fn damaged(&self, why: &str) -> Unreadable {
        Unreadable::Damaged(if self.is_epub() { "EPUB" } else { "zip" }, why.into())
    }
}

fn within_unpacked(size: usize) -> Result<(), Unreadable> {
    if size > MOST_UNPACKED {
        Err(Unreadable::TooLarge("the unpacked book", MOST_UNPACKED))
    } else {
        Ok(())
    }
}

/// The file that `address` means when it stands in the file `from`.
fn resolve(from: &str, address: &str) -> String {
    let mut path: Vec<&str> = from.split('/').collect();
    path.truncate(if address.starts_with('/') { 0 } else { path.len() - 1 });
    for step in address.split('/').filter(|step| !["", "."].contains(step)) {
        if step == ".." {
            path.pop();
        } else {
            path.push(step);
        }
    }
    path.join("/")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_unpacked_is_counted_whatever_the_archive_claims() {
        let bytes = pack(&[("page", b"ten bytes.")]).unwrap();
        let mut archive =
            Archive { unpacked: MOST_UNPACKED - 10, ..Archive::open(&bytes).unwrap() };
        assert_eq!(archive.file("page").unwrap().len(), 10);
        assert!(matches!(archive.file("page"), Err(Unreadable::TooLarge(_, MOST_UNPACKED))));
    }

    #[test]
    fn the_pages_of_a_folder_are_in_the_order_that_their_names_suggest() {
        let names = [
            "b/ch10.html",
            "b/ch003.html",
            "b/chx.html",
            "b/ch2.HTM",
            "__MACOSX/b/._ch2.HTM",
            "b/style.css",
            "b/index.html",
        ];
        let bytes = pack(&names.map(|name| (name, &b""[..]))).unwrap();
        let pages = Archive::open(&bytes).unwrap().pages().into_iter().map(|it| it.name);
        assert_eq!(
            pages.collect::<Vec<_>>(),
            ["b/index.html", "b/chx.html", "b/ch2.HTM", "b/ch003.html", "b/ch10.html"]
        );
    }
}
