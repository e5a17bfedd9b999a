//! What takes long to get from a book's file, and depends on nothing else: its text, and the boards
//! in its pictures.

use std::collections::{HashMap, HashSet};
use std::io::Write;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use fireside_document::{
    Document, LARGEST_FILE, MOST_PICTURE_BYTES, PageOptions, Pages, Picture, Unreadable,
};
use fireside_game::words;
use fireside_vision::{BadPicture, Sighting};
use rayon::prelude::*;
use tempfile::NamedTempFile;

use crate::error::{Error, Result};
use crate::files::Cleanup;
use crate::job::Job;

/// A book's text and pictures.
pub struct Source {
    pub document: Document,
    /// Those that the book shows, and that cannot be looked at. Each is there once.
    pub unread_pictures: Vec<UnreadPicture>,
    /// The boards of each picture.
    pub(super) sightings: Arc<[Vec<Sighting>]>,
    /// What draws its pages, if it has any.
    pub(super) pages: Option<Pages>,
    /// The file that those are drawn from, if the book came as bytes.
    _copy: Option<(NamedTempFile, Cleanup)>,
}

pub struct UnreadPicture {
    pub name: String,
    /// Unless it is missing, or is not a picture at all.
    pub fault: Option<BadPicture>,
    is_past_limit: bool,
}

impl Source {
    /// Reads a file or a folder a page at a time, if it is a book of pages.
    pub(super) fn of_pages(
        path: &Path,
        options: &PageOptions,
        job: &Job,
    ) -> Result<Option<Source>> {
        let Some(pages) = Pages::open(path, options)? else { return Ok(None) };
        let stage = job.stage("Reading the pages");
        let tell = |done: u64, total: u64| {
            stage.reach_as(format!("Reading page {} of {total}", total.min(done + 1)), done, total)
        };
        let document = Document::of_pages(&pages, &tell)?;
        drop(stage);
        Ok(Some(Source { pages: Some(pages), ..Source::of_document(document, job)? }))
    }

    /// Reads a book of any format. A web page's pictures are sought in its `folder`.
    pub(super) fn of_bytes(
        file: &[u8],
        folder: Option<&Path>,
        options: &PageOptions,
        job: &Job,
    ) -> Result<Source> {
        if file.len() <= LARGEST_FILE && Pages::are_in(file) {
            let (cleanup, mut copy) = Cleanup::over(NamedTempFile::new)?;
            copy.write_all(file)?;
            let source =
                Source::of_pages(copy.path(), options, job)?.ok_or(Unreadable::UnknownFormat)?;
            return Ok(Source { _copy: Some((copy, cleanup)), ..source });
        }
        refuse_page_ranges(options)?;
        let stage = job.stage("Opening the book");
        let mut document = Document::of_text(file, &|done, total| stage.reach(done, total))?;
        folder.into_iter().for_each(|folder| document.load_pictures(folder));
        drop(stage);
        Source::of_document(document, job)
    }

    /// Reads the web pages of a folder as one book. `read` gives the bytes of a file.
    pub(super) fn of_web_pages(
        folder: &Path,
        read: impl Fn(&Path) -> Result<Vec<u8>>,
        options: &PageOptions,
        job: &Job,
    ) -> Result<Source> {
        let (mut files, mut size) = (Vec::new(), 0);
        for name in fireside_document::web_pages_in(folder)? {
            let bytes = read(&folder.join(&name))?;
            size += bytes.len();
            if size > LARGEST_FILE {
                return Err(Unreadable::TooLarge("the folder", LARGEST_FILE).into());
            }
            files.push((name, bytes));
        }
        let pages: Vec<_> =
            files.iter().map(|(name, bytes)| (name.to_string_lossy(), &bytes[..])).collect();
        let stage = job.stage("Opening the book");
        let document =
            Document::of_web_pages(&pages, folder, &|done, total| stage.reach(done, total))?;
        drop(stage);
        refuse_page_ranges(options)?;
        Source::of_document(document, job)
    }

    fn of_document(document: Document, job: &Job) -> Result<Source> {
        let seen = sight_all(document.pictures(), job)?;
        let found = |picture: &Picture| picture.image.as_ref().map(|image| &seen[&image.bytes[..]]);
        let boards = |picture| found(picture).and_then(|it| it.clone().ok()).unwrap_or_default();
        let sightings = document.pictures().iter().map(boards).collect();
        let mut named = HashSet::new();
        let unread = |picture: &Picture| {
            let fault = match found(picture) {
                Some(Ok(_)) => return None,
                faulty => faulty.and_then(|it| it.clone().err()),
            };
            let name = match &picture.name[..] {
                "" => format!("at {}", document.origin(picture.span.start)),
                name => name.into(),
            };
            named.insert(name.clone()).then_some(UnreadPicture {
                name,
                fault,
                is_past_limit: picture.is_past_limit,
            })
        };
        let unread_pictures = document.pictures().iter().filter_map(unread).collect();
        drop(seen);
        Ok(Source { document, unread_pictures, sightings, pages: None, _copy: None })
    }

    /// A sentence for each part of the book that is not read. Pages that fail alike share one.
    pub fn warnings(&self) -> Vec<String> {
        let gaps = self.document.gaps().chunk_by(|a, b| a.cause == b.cause).map(|alike| {
            let more = match alike.len() - 1 {
                0 => String::new(),
                more => format!(", as are {more} more"),
            };
            words::printable(&format!(
                "{} cannot be read, and is left out{more}: {}",
                alike[0].name, alike[0].cause
            ))
        });
        gaps.chain(self.picture_warnings()).collect()
    }

    /// A sentence for each spoilt picture and for a few of the other unread ones, which may be all.
    fn picture_warnings(&self) -> Vec<String> {
        const MOST_NAMED: usize = 3;
        let (spoilt, others): (Vec<_>, Vec<_>) =
            self.unread_pictures.iter().partition(|it| it.is_spoilt());
        let named = spoilt.iter().chain(others.iter().take(MOST_NAMED));
        let said = named.map(|it| {
            format!("the picture {} is not read: {}", words::printable(&it.name), it.cause())
        });
        let more = others.len().saturating_sub(MOST_NAMED);
        let rest = format!("the same goes for {}", words::count(more, "more picture"));
        said.chain((more > 0).then_some(rest)).collect()
    }
}

impl UnreadPicture {
    /// Whether it is there, and of a kind that is read, but cannot be.
    pub fn is_spoilt(&self) -> bool {
        self.fault.as_ref().is_some_and(|fault| *fault != BadPicture::UnknownFormat)
    }

    pub fn cause(&self) -> String {
        match &self.fault {
            Some(fault) => fault.to_string(),
            None if self.is_past_limit => format!(
                "the book's pictures are more than {} MB, the limit",
                MOST_PICTURE_BYTES >> 20
            ),
            None => "it is missing, or is no picture".into(),
        }
    }
}

fn refuse_page_ranges(options: &PageOptions) -> Result<()> {
    match options.pages {
        Some(_) => {
            Err(Error::inconsistent("--pages is for a PDF or a scan, and this has no pages"))
        }
        None => Ok(()),
    }
}

type Seen = std::result::Result<Vec<Sighting>, BadPicture>;

/// Looks once at each file, however often the book shows it.
fn sight_all<'a>(pictures: &'a [Picture], job: &Job) -> Result<HashMap<&'a [u8], Seen>> {
    let files: HashSet<&[u8]> =
        pictures.iter().filter_map(|it| Some(&it.image.as_ref()?.bytes[..])).collect();
    let (stage, done, total) =
        (job.stage("Looking at its pictures"), AtomicU64::new(0), files.len() as u64);
    let sight = |file: &'a [u8]| {
        let _ = stage.reach(done.fetch_add(1, Ordering::Relaxed), total);
        job.check().map(|()| (file, fireside_vision::sight(file)))
    };
    files.into_par_iter().map(sight).collect()
}
