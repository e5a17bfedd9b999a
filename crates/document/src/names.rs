//! Which of a folder's files are the pages of its book, and their order.

use std::borrow::Cow;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

use walkdir::WalkDir;

/// Pictures of a kind that is not read are pages all the same, and will be named as unread.
const PICTURES: [&str; 14] = [
    "png", "jpg", "jpeg", "jfif", "gif", "webp", "tif", "tiff", "jp2", "bmp", "pbm", "pgm", "heic",
    "avif",
];
/// A scan's pages may lie so many folders down, as in `volume 1/chapter 2`.
const DEEPEST_FOLDER: usize = 2;

/// The names of the web pages in a folder, in the order of reading.
pub fn web_pages_in(folder: &Path) -> io::Result<Vec<OsString>> {
    let files = fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name()));
    Ok(web_pages(files.collect::<io::Result<_>>()?, |name| name.to_string_lossy()))
}

/// The scanned pages in and below a folder, in the order of reading.
pub(crate) fn scans_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let walk = WalkDir::new(folder).min_depth(1).max_depth(DEEPEST_FOLDER + 1).into_iter();
    let shown = walk.filter_entry(|it| !is_hidden(&it.file_name().to_string_lossy()));
    let files = shown.map(|entry| Ok(entry?.into_path())).collect::<io::Result<Vec<_>>>()?;
    Ok(scans(files, |path| path.strip_prefix(folder).unwrap_or(path).to_string_lossy()))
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

/// Those with one of the `extensions` that are not hidden, with `2` and `002` before `10`.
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
            (run.len(), run.to_ascii_lowercase())
        };
        (runs.map(key).collect::<Vec<_>>(), name.into_owned())
    });
    files
}
