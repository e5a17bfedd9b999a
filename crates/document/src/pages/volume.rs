//! One file of pages, opened by the library for its format. This runs in the [decoder](super::decoder).

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use hayro::hayro_interpret::InterpreterCache;
use hayro::hayro_syntax::{LoadPdfError, Pdf};
use image::GrayImage;
use memmap2::Mmap;
use serde::{Deserialize, Serialize};

use super::layer::Layer;
use super::{djvu, pdf};
use crate::archive::Archive;
use crate::format::Format;

/// What may be asked of a file.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) enum Question {
    Contents,
    Layer(usize),
    /// A page's picture, with about so many pixels to its longer side if there is a choice.
    Picture(usize, u32),
}

#[derive(Serialize, Deserialize)]
pub(super) enum Answer {
    Contents {
        pages: usize,
        title: Option<String>,
    },
    Layer(Layer),
    /// Its pixels are not sent with the rest.
    Picture {
        width: u32,
        height: u32,
        #[serde(skip)]
        pixels: Vec<u8>,
    },
    Encrypted,
    Fault(String),
}

pub(super) fn map(path: &Path) -> std::io::Result<Mmap> {
    // SAFETY: the map is only read. If another program shortens the file meanwhile, the process may
    // be ended, and pages are decoded in a process of their own.
    unsafe { Mmap::map(&File::open(path)?) }
}

/// The format of a file, if it is one of pages.
pub(super) fn format_of(bytes: &[u8]) -> Option<Format> {
    match bytes {
        [b'P', b'K', 3, 4, ..] => Archive::open(bytes).ok()?.scans().first().map(|_| Format::Scans),
        _ if djvu::is_djvu(bytes) => Some(Format::DjVu),
        _ if fireside_vision::is_picture(bytes) => Some(Format::Scans),
        _ => pdf::start(bytes).map(|_| Format::Pdf),
    }
}

enum Volume {
    Pdf(Pdf),
    DjVu(Box<djvu_rs::Document>),
    Pictures(Mmap),
    /// With the names of its pictures.
    Zip(Archive<Mmap>, Vec<String>),
}

/// The part of a file that follows some rubbish.
struct Tail(Mmap, usize);

impl AsRef<[u8]> for Tail {
    fn as_ref(&self) -> &[u8] {
        &self.0[self.1..]
    }
}

/// Keeps the last file open.
#[derive(Default)]
pub(super) struct Opener(Option<(PathBuf, Volume)>);

impl Opener {
    pub fn answer(&mut self, path: &Path, question: Question) -> Answer {
        let mut volume = match self.0.take().filter(|(last, _)| last == path) {
            Some((_, volume)) => volume,
            None => match Volume::open(path) {
                Ok(volume) => volume,
                Err(refusal) => return *refusal,
            },
        };
        let answer = match question {
            Question::Contents => Ok(volume.contents()),
            Question::Layer(page) => volume.layer(page).map(Answer::Layer),
            Question::Picture(page, pixels) => volume.draw(page, pixels).map(|it| {
                Answer::Picture { width: it.width(), height: it.height(), pixels: it.into_raw() }
            }),
        };
        self.0 = Some((path.into(), volume));
        answer.unwrap_or_else(Answer::Fault)
    }
}

impl Volume {
    fn open(path: &Path) -> Result<Volume, Box<Answer>> {
        let fault = |why: &dyn ToString| Box::new(Answer::Fault(why.to_string()));
        let bytes = map(path).map_err(|why| fault(&why))?;
        match (format_of(&bytes), pdf::start(&bytes)) {
            (Some(Format::Pdf), Some(start)) => match Pdf::new(Arc::new(Tail(bytes, start))) {
                Ok(pdf) => Ok(Volume::Pdf(pdf)),
                Err(LoadPdfError::Decryption(_)) => Err(Answer::Encrypted.into()),
                Err(LoadPdfError::Invalid) => Err(fault(&"it cannot be opened")),
            },
            (Some(Format::DjVu), _) => djvu_rs::Document::from_bytes(bytes.to_vec())
                .map(|it| Volume::DjVu(it.into()))
                .map_err(|why| fault(&why)),
            _ if bytes.starts_with(b"PK") => {
                let archive = Archive::open(bytes).map_err(|why| fault(&why))?;
                let names = archive.scans();
                Ok(Volume::Zip(archive, names))
            }
            _ => Ok(Volume::Pictures(bytes)),
        }
    }

    fn contents(&self) -> Answer {
        let (pages, title) = match self {
            Volume::Pdf(pdf) => (pdf.pages().len(), pdf.metadata().title.as_deref()),
            Volume::DjVu(djvu) => (djvu.page_count(), None),
            Volume::Pictures(bytes) => (fireside_vision::pictures_in(bytes), None),
            Volume::Zip(_, names) => (names.len(), None),
        };
        // A title is in Unicode if it has the mark of that, and otherwise all but in this code page.
        let title = title.map(|it| encoding_rs::WINDOWS_1252.decode(it).0.trim().to_owned());
        Answer::Contents { pages, title: title.filter(|it| !it.is_empty()) }
    }

    fn layer(&self, index: usize) -> Result<Layer, String> {
        match self {
            Volume::Pdf(pdf) => {
                pdf::layer(pdf.pages().get(index).ok_or(GONE)?, &InterpreterCache::new())
            }
            Volume::DjVu(djvu) => {
                Ok(djvu::layer(&djvu.page(index).map_err(|why| why.to_string())?))
            }
            Volume::Pictures(_) | Volume::Zip(..) => Ok(Layer::of_picture()),
        }
    }

    fn draw(&mut self, index: usize, pixels: u32) -> Result<GrayImage, String> {
        let decode = |file: &[u8], index| {
            fireside_vision::decode(file, index).map_err(|why| why.to_string())
        };
        match self {
            Volume::Pdf(pdf) => pdf::draw(pdf.pages().get(index).ok_or(GONE)?, pixels),
            Volume::DjVu(djvu) => djvu::draw(&djvu.page(index).map_err(|why| why.to_string())?),
            Volume::Pictures(bytes) => decode(bytes, index),
            Volume::Zip(archive, names) => {
                let name = names.get(index).ok_or(GONE)?;
                let file = archive.scanned_page(name).map_err(|why| why.to_string())?;
                match fireside_vision::pictures_in(&file) {
                    1 => decode(&file, 0),
                    pages => Err(format!("{name} holds {pages} pages: give that file by itself")),
                }
            }
        }
    }
}

pub(super) const GONE: &str = "the file has changed";
