//! An EPUB: web pages in a zip archive, with a list of their order.

use std::io::{Cursor, Read};

use roxmltree::{Document as Xml, Node, ParsingOptions};
use zip::ZipArchive;

use super::origin::Division;
use super::{Document, Format, Unreadable, html, picture, within_limit};

/// The most that is unpacked from one book. It is counted as it comes, whatever the archive claims.
const MOST_UNPACKED: usize = 256 << 20;

const CONTAINER: &str = "META-INF/container.xml";
const ENCRYPTION: &str = "META-INF/encryption.xml";

pub(super) fn read(bytes: &[u8]) -> Result<Document, Unreadable> {
    let mut archive =
        Archive { zip: ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?, unpacked: 0 };
    if archive.zip.index_for_name(CONTAINER).is_none() {
        return Err(Unreadable::UnknownFormat);
    }
    let container = archive.text(CONTAINER)?;
    let container = parse(&container)?;
    let package_path = (named(&container, "rootfile").find_map(|root| root.attribute("full-path")))
        .ok_or_else(|| damaged("it names no package"))?;
    let package = archive.text(package_path)?;
    let package = parse(&package)?;
    let encrypted = picture::unescaped(&archive.text(ENCRYPTION).unwrap_or_default());

    let title = named(&package, "title").find_map(|title| title.text()).map(|it| it.trim().into());
    let mut document = Document { format: Format::Epub, title, ..Document::default() };
    for part in
        reading_order(&package).map(|address| resolve(package_path, &picture::unescaped(address)))
    {
        if encrypted.contains(&format!("\"{part}\"")) {
            return Err(Unreadable::Encrypted("EPUB"));
        }
        let (page, earlier_pictures) = (archive.file(&part)?, document.pictures.len());
        within_limit(page.len())?;
        document.map.divisions.push((document.text.len(), Division::Part(part.clone())));
        html::append(&page, &mut document)?;
        for picture in &mut document.pictures[earlier_pictures..] {
            picture.name = resolve(&part, &picture.name);
        }
    }
    if document.map.divisions.is_empty() {
        return Err(damaged("it lists no pages"));
    }
    picture::load(&mut document.pictures, |name| archive.file(name).ok());
    Ok(document)
}

struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    unpacked: usize,
}

impl Archive<'_> {
    fn file(&mut self, name: &str) -> Result<Vec<u8>, Unreadable> {
        let faulty = |why: &dyn std::fmt::Display| damaged(format!("{name}: {why}"));
        let (file, mut bytes) = (self.zip.by_name(name).map_err(|why| faulty(&why))?, Vec::new());
        let allowed = (MOST_UNPACKED + 1).saturating_sub(self.unpacked);
        let read = file.take(allowed as u64).read_to_end(&mut bytes);
        self.unpacked += bytes.len();
        if self.unpacked > MOST_UNPACKED {
            return Err(Unreadable::TooLarge("the unpacked EPUB", MOST_UNPACKED));
        }
        read.map(|_| bytes).map_err(|why| faulty(&why))
    }

    fn text(&mut self, name: &str) -> Result<String, Unreadable> {
        let bytes = self.file(name)?;
        within_limit(bytes.len()).map(|()| fireside_record::decode(&bytes))
    }
}

fn damaged(why: impl ToString) -> Unreadable {
    Unreadable::Damaged("EPUB", why.to_string())
}

fn parse(xml: &str) -> Result<Xml<'_>, Unreadable> {
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    Xml::parse_with_options(xml.trim_start(), options).map_err(damaged)
}

fn named<'a>(xml: &'a Xml<'a>, name: &'a str) -> impl Iterator<Item = Node<'a, 'a>> {
    xml.descendants().filter(move |node| node.tag_name().name() == name)
}

/// The addresses of the pages.
fn reading_order<'a>(package: &'a Xml<'a>) -> impl Iterator<Item = &'a str> {
    let is_page = |item: &Node| item.attribute("media-type").is_none_or(|it| it.contains("html"));
    let addresses: std::collections::HashMap<_, _> = (named(package, "item").filter(is_page))
        .filter_map(|item| Some((item.attribute("id")?, item.attribute("href")?)))
        .collect();
    named(package, "itemref")
        .filter_map(move |page| addresses.get(page.attribute("idref")?).copied())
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
