//! Which of a folder's files are the pages of its book, and their order.

use std::borrow::Cow;
use std::ffi::OsString;
use std::path::Path;
use std::{fs, io};

/// Pictures of a kind that is not read are pages all the same, and will be named as unread.
const PICTURES: [&str; 12] =
    ["png", "jpg", "jpeg", "gif", "webp", "tif", "tiff", "jp2", "bmp", "pbm", "pgm", "heic"];

/// The names of the web pages in a folder, in the order of reading.
pub fn web_pages_in(folder: &Path) -> io::Result<Vec<OsString>> {
    Ok(web_pages(files_in(folder)?, |name| name.to_string_lossy()))
}

pub(crate) fn files_in(folder: &Path) -> io::Result<Vec<OsString>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name())).collect()
}

/// The web pages among some files: the index first, and then by their names.
pub(crate) fn web_pages<T>(files: Vec<T>, name: impl Fn(&T) -> Cow<str>) -> Vec<T> {
    let mut pages = in_order(files, &name, &["html", "htm", "xhtml"]);
    pages.sort_by_cached_key(|it| {
        !name(it).rsplit('/').next().is_some_and(|file| file.starts_with("index."))
    });
    pages
}

/// The pictures among some files, unless they are those of a web page.
pub(crate) fn scans<T: Clone>(files: Vec<T>, name: impl Fn(&T) -> Cow<str>) -> Vec<T> {
    if web_pages(files.clone(), &name).is_empty() {
        in_order(files, &name, &PICTURES)
    } else {
        Vec::new()
    }
}

/// Those with one of the `extensions` that are not hidden, with `2` before `10`.
fn in_order<T>(mut files: Vec<T>, name: impl Fn(&T) -> Cow<str>, extensions: &[&str]) -> Vec<T> {
    files.retain(|file| {
        let name = name(file).to_lowercase();
        let is_hidden = name
            .split('/')
            .any(|step| step.starts_with('.') && step.len() > 1 || step == "__macosx");
        !is_hidden
            && name.rsplit_once('.').is_some_and(|(_, extension)| extensions.contains(&extension))
    });
    files.sort_by_cached_key(|file| {
        let name = name(file);
        let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
        runs.map(|run| (run.len(), run.to_ascii_lowercase())).collect::<Vec<_>>()
    });
    files
}
