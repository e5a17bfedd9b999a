//! Which of a folder's files are the pages of its book, and their order.

use std::borrow::Cow;
use std::ffi::{OsStr, OsString};
use std::io;
use std::path::Path;

use walkdir::{DirEntry, WalkDir};

/// Pictures of a kind that is not read are pages all the same, and will be named as unread.
const PICTURES: [&str; 14] = [
    "png", "jpg", "jpeg", "jfif", "gif", "webp", "tif", "tiff", "jp2", "bmp", "pbm", "pgm", "heic",
    "avif",
];

/// The names of the web pages in and below a folder, in the order of reading.
pub fn web_pages_in(folder: &Path) -> io::Result<Vec<OsString>> {
    Ok(web_pages(files_in(folder)?, |name| name.to_string_lossy()))
}

/// The names of all that is in and below a folder, as a zip of it would have them.
pub(crate) fn files_in(folder: &Path) -> io::Result<Vec<OsString>> {
    let walk = WalkDir::new(folder).min_depth(1).into_iter();
    let name = |entry: DirEntry| {
        let steps: Vec<_> =
            entry.path().strip_prefix(folder).unwrap_or(entry.path()).iter().collect();
        steps.join(OsStr::new("/"))
    };
    let shown = walk.filter_entry(|it| !is_hidden(&it.file_name().to_string_lossy()));
    shown.map(|entry| Ok(name(entry?))).collect()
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
    if web_pages(files.clone(), &name).is_empty() { pictures(files, name) } else { Vec::new() }
}

pub(crate) fn pictures<T>(files: Vec<T>, name: impl Fn(&T) -> Cow<str>) -> Vec<T> {
    in_order(files, name, &PICTURES)
}

pub(crate) fn texts(files: Vec<String>) -> Vec<String> {
    in_order(files, |name| name.into(), &["txt"])
}

/// Whether a file or a folder of that name is the system's, and not the user's.
fn is_hidden(name: &str) -> bool {
    name.starts_with('.') && name.len() > 1 || name.eq_ignore_ascii_case("__MACOSX")
}

/// Those with one of the `extensions` that are not hidden, with `2` and `002` before `10`, and a word such as
/// `cover` before any number.
fn in_order<T>(mut files: Vec<T>, name: impl Fn(&T) -> Cow<str>, extensions: &[&str]) -> Vec<T> {
    files.retain(|file| {
        let name = name(file).to_lowercase();
        !name.split('/').any(is_hidden)
            && name.rsplit_once('.').is_some_and(|(_, extension)| extensions.contains(&extension))
    });
    files.sort_by_cached_key(|file| {
        let name = name(file);
        let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
        let key = |mut run: &[u8]| {
            while let [b'0', rest @ ..] = run
                && !rest.is_empty()
            {
                run = rest;
            }
            (run[0].is_ascii_digit(), run.len(), run.to_ascii_lowercase())
        };
        (runs.map(key).collect::<Vec<_>>(), name.into_owned())
    });
    files
}
