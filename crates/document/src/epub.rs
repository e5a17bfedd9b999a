//! An EPUB: web pages in a zip archive, with a list of their order.

use std::collections::{HashMap, HashSet};
use std::io::{Cursor, Read};

use roxmltree::{Document as Xml, Node, ParsingOptions};
use zip::ZipArchive;

use crate::draft::{Draft, Gap, Release};
use crate::origin::Division;
use crate::progress::Progress;
use crate::unreadable::{Unreadable, within_limit};
use crate::{html, picture};

/// The most that is unpacked from one book. It is counted as it comes too, for an archive may lie.
const MOST_UNPACKED: usize = 256 << 20;

const CONTAINER: &str = "META-INF/container.xml";
const ENCRYPTION: &str = "META-INF/encryption.xml";

pub(crate) fn read(
    bytes: &[u8],
    release: Release,
    progress: &Progress,
) -> Result<Draft, Unreadable> {
    let mut archive =
        Archive { zip: ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?, unpacked: 0 };
    if archive.zip.index_for_name(CONTAINER).is_none() {
        return Err(Unreadable::UnknownFormat);
    }
    let container = archive.text(CONTAINER)?;
    let container = parse(&container)?;
    let package_path = (named(&container, "rootfile").find_map(|root| root.attribute("full-path")))
        .ok_or_else(|| damaged("it names no package"))?;
    let package_path = archive.file_name("", package_path);
    let package = archive.text(&package_path)?;
    let package = parse(&package)?;
    let encryption = archive.text(ENCRYPTION).unwrap_or_default();
    let encrypted: HashSet<String> = (parse(&encryption).iter())
        .flat_map(|list| named(list, "CipherReference").filter_map(|it| it.attribute("URI")))
        .map(|address| archive.file_name("", address))
        .collect();
    let mut parts: Vec<Part> = (1..)
        .zip(spine(&package))
        .map(|(number, (address, is_aside))| Part {
            number,
            name: archive.file_name(&package_path, address),
            is_aside,
        })
        .collect();
    let sizes: Vec<usize> = parts.iter().map(|part| archive.claimed_size(&part.name)).collect();
    within_unpacked(sizes.iter().copied().fold(0, usize::saturating_add))?;
    sizes.into_iter().try_for_each(within_limit)?;
    if parts.iter().any(|part| encrypted.contains(&part.name)) {
        return Err(Unreadable::Encrypted("EPUB"));
    }

    let title = named(&package, "title").find_map(|title| title.text()).map(|it| it.trim().into());
    let mut draft = Draft { title, ..Draft::new(release) };
    if draft.departs(!parts.is_sorted_by_key(|part| part.is_aside)) {
        parts.sort_by_key(|part| part.is_aside);
    }
    let total = parts.len();
    for (done, Part { number, name, .. }) in parts.into_iter().enumerate() {
        progress.tell(done, total)?;
        let (offset, earlier_pictures) = (draft.text.len(), draft.pictures.len());
        let page = match archive.file(&name) {
            Err(Unreadable::Damaged(..)) => {
                draft.gaps.push(Gap { offset, name });
                continue;
            }
            page => page?,
        };
        within_limit(page.len())?;
        html::append(&page, true, &mut draft, &|_, _| progress.check())?;
        for picture in &mut draft.pictures[earlier_pictures..] {
            picture.name = resolve(&name, &picture.name);
        }
        draft.map.divisions.push(Division { offset, number, name: Some(name) });
    }
    if draft.map.divisions.is_empty() {
        return Err(damaged("none of its pages can be read"));
    }
    picture::load(&mut draft.pictures, |name| progress.check().map(|()| archive.file(name).ok()))?;
    progress.tell(total, total).map(|()| draft)
}

/// A file of the spine.
struct Part {
    number: usize,
    name: String,
    /// It is `linear="no"`: notes or answers, which do not interrupt the book.
    is_aside: bool,
}

struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    unpacked: usize,
}

impl Archive<'_> {
    /// The file that an address in the file `from` means. Some books forget to escape a `%`.
    fn file_name(&self, from: &str, address: &str) -> String {
        let [escaped, literal] =
            [&picture::unescaped(address), address].map(|it| resolve(from, it));
        let exists = |name: &str| self.zip.index_for_name(name).is_some();
        if !exists(&escaped) && exists(&literal) { literal } else { escaped }
    }

    fn claimed_size(&mut self, name: &str) -> usize {
        self.zip.by_name(name).map_or(0, |file| file.size().try_into().unwrap_or(usize::MAX))
    }

    fn file(&mut self, name: &str) -> Result<Vec<u8>, Unreadable> {
        let faulty = |why: &dyn std::fmt::Display| damaged(format!("{name}: {why}"));
        let (file, mut bytes) = (self.zip.by_name(name).map_err(|why| faulty(&why))?, Vec::new());
        let allowed = (MOST_UNPACKED + 1).saturating_sub(self.unpacked);
        let read = file.take(allowed as u64).read_to_end(&mut bytes);
        self.unpacked += bytes.len();
        within_unpacked(self.unpacked)?;
        read.map(|_| bytes).map_err(|why| faulty(&why))
    }

    fn text(&mut self, name: &str) -> Result<String, Unreadable> {
        let bytes = self.file(name)?;
        within_limit(bytes.len()).map(|()| fireside_record::decode(&bytes))
    }
}

fn within_unpacked(size: usize) -> Result<(), Unreadable> {
    if size > MOST_UNPACKED {
        Err(Unreadable::TooLarge("the unpacked EPUB", MOST_UNPACKED))
    } else {
        Ok(())
    }
}

fn damaged(why: impl ToString) -> Unreadable {
    Unreadable::Damaged("EPUB", why.to_string())
}

fn parse(xml: &str) -> Result<Xml<'_>, Unreadable> {
    // A few entities of its own could make a short file of any length.
    if xml.contains("<!ENTITY") {
        return Err(damaged("its list of pages defines entities"));
    }
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    Xml::parse_with_options(xml.trim_start(), options).map_err(damaged)
}

fn named<'a>(xml: &'a Xml<'a>, name: &'a str) -> impl Iterator<Item = Node<'a, 'a>> {
    xml.descendants().filter(move |node| node.tag_name().name() == name)
}

/// The address of each page, and whether it stands outside the order of reading.
fn spine<'a>(package: &'a Xml<'a>) -> impl Iterator<Item = (&'a str, bool)> {
    let is_page = |item: &Node| item.attribute("media-type").is_none_or(|it| it.contains("html"));
    let addresses: HashMap<_, _> = (named(package, "item").filter(is_page))
        .filter_map(|item| Some((item.attribute("id")?, item.attribute("href")?)))
        .collect();
    named(package, "itemref").filter_map(move |page| {
        Some((*addresses.get(page.attribute("idref")?)?, page.attribute("linear") == Some("no")))
    })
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
        let bytes = crate::tests::zipped(&[("page", b"ten bytes.")]);
        let zip = ZipArchive::new(Cursor::new(&bytes[..])).unwrap();
        let mut archive = Archive { zip, unpacked: MOST_UNPACKED - 10 };
        assert_eq!(archive.file("page").unwrap().len(), 10);
        assert!(matches!(archive.file("page"), Err(Unreadable::TooLarge(_, MOST_UNPACKED))));
    }
}
