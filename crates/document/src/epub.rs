//! An EPUB: web pages in a zip archive, with a list of their order.

use std::collections::{HashMap, HashSet};

use roxmltree::{Document as Xml, Node, ParsingOptions};

use crate::archive::{Archive, CONTAINER, Part};
use crate::draft::{Draft, Release};
use crate::progress::Progress;
use crate::unreadable::Unreadable;

const ENCRYPTION: &str = "META-INF/encryption.xml";

pub(crate) fn read(
    bytes: &[u8],
    release: Release,
    progress: &Progress,
) -> Result<Draft, Unreadable> {
    let mut archive = Archive::open(bytes)?;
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
    archive.measure(&parts)?;
    if parts.iter().any(|part| encrypted.contains(&part.name)) {
        return Err(Unreadable::Encrypted("EPUB"));
    }

    let title = named(&package, "title").find_map(|title| title.text()).map(|it| it.trim().into());
    let mut draft = Draft { title, ..Draft::new(release) };
    if draft.departs(!parts.is_sorted_by_key(|part| part.is_aside)) {
        parts.sort_by_key(|part| part.is_aside);
    }
    archive.read(parts, draft, progress)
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
