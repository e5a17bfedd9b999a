//! What takes long to get from a book's file, and depends on nothing else: its text, and the boards
//! in its pictures.

use std::collections::{HashMap, HashSet};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use fireside_document::{Document, Picture, Unreadable};
use fireside_game::words;
use fireside_vision::{BadPicture, Sighting};
use rayon::prelude::*;

use crate::error::{Error, Result};
use crate::job::{self, Job};

/// A book's text and pictures.
pub struct Source {
    pub document: Document,
    /// Those that the book shows, and that cannot be looked at. Each is there once.
    pub unread_pictures: Vec<UnreadPicture>,
    /// The boards of each picture.
    pub(super) sightings: Arc<[Vec<Sighting>]>,
}

pub struct UnreadPicture {
    pub name: String,
    /// Unless it is missing, or is not a picture at all.
    pub fault: Option<BadPicture>,
}

impl Source {
    /// A web page's pictures are sought in its `folder`.
    pub(super) fn open(file: &[u8], folder: Option<&Path>, job: &Job) -> Result<Source> {
        let stage = job.stage("Opening the book");
        let read = Document::read_with(file, &|done, total| stage.reach(done, total));
        let mut document = read.map_err(|why| match why {
            Unreadable::Stopped => job::cancelled(),
            why => Error::refused(why),
        })?;
        folder.into_iter().for_each(|folder| document.load_pictures(folder));
        drop(stage);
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
            named.insert(name.clone()).then_some(UnreadPicture { name, fault })
        };
        let unread_pictures = document.pictures().iter().filter_map(unread).collect();
        drop(seen);
        Ok(Source { document, unread_pictures, sightings })
    }

    /// A sentence for each spoilt picture and for a few of the other unread ones, which may be all.
    pub fn picture_warnings(&self) -> Vec<String> {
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
        self.fault.as_ref().map_or("it is missing, or is no picture".into(), BadPicture::to_string)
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
