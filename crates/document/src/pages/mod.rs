//! Books of pages: PDF, DjVu, TIFF, and pictures alone or in a folder.
//!
//! | Module | Job |
//! |---|---|
//! | `decoder`, `volume`, `pdf`, `djvu` | In a child process: a page's own text, or its picture |
//! | `first_release` | How much of a PDF's page the first release read, since stored fixes count its lines |
//! | `layer`, `reading`, `cache` | Whether that text will do; or else the page's recognition, which is kept |
//! | `phrases`, `columns`, `typeset` | A page's own letters as phrases, in columns, set out in lines |
//! | `scanned`, `turned_cells` | A recognised page set out in lines and paragraphs |
//! | `setting` | All the pages as one draft |

mod cache;
mod columns;
mod decoder;
mod djvu;
mod first_release;
mod layer;
mod options;
mod pdf;
mod phrases;
mod reading;
mod scanned;
mod setting;
mod turned_cells;
mod typeset;
mod volume;

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use image::GrayImage;

use self::cache::Cache;
use self::decoder::Decoders;
pub use self::decoder::{Decoder, decode_pages};
use self::layer::Layer;
pub use self::options::{Ocr, PageOptions, PageRanges};
use self::volume::{Answer, Question};
use crate::draft::{Draft, Release};
use crate::format::Format;
use crate::names;
use crate::picture::Image;
use crate::progress::Progress;
use crate::unreadable::{LARGEST_SCAN, MOST_PAGES, Unreadable};

/// A page is shown with at most so many pixels to its longer side.
const SHOWN: u32 = 3000;

/// The files of a book of pages, from which any page can be drawn.
pub struct Pages {
    pub(crate) format: Format,
    title: Option<String>,
    files: Vec<(PathBuf, OnceLock<Cache>)>,
    /// For each page, its file and its index in that.
    places: Vec<(usize, usize)>,
    options: PageOptions,
    decoders: Decoders,
}

impl Pages {
    /// Opens a folder or a file, if that is one of pages.
    pub fn open(path: &Path, options: &PageOptions) -> Result<Option<Pages>, Unreadable> {
        if path.is_dir() {
            let scans = names::scans(names::files_in(path)?, |name| name.to_string_lossy());
            let files: Vec<PathBuf> = scans.iter().map(|name| path.join(name)).collect();
            return (!files.is_empty())
                .then(|| Pages::of(Format::Scans, files, options))
                .transpose();
        }
        if path.metadata()?.len() > LARGEST_SCAN as u64 {
            return Err(Unreadable::TooLarge("the file", LARGEST_SCAN));
        }
        let bytes = volume::map(path)?;
        volume::format_of(&bytes)
            .map(|format| Pages::of(format, vec![path.into()], options))
            .transpose()
    }

    /// Whether some bytes are those of a file of pages.
    pub fn are_in(bytes: &[u8]) -> bool {
        volume::format_of(bytes).is_some()
    }

    fn of(format: Format, files: Vec<PathBuf>, options: &PageOptions) -> Result<Pages, Unreadable> {
        let (decoders, mut places, mut title) =
            (Decoders::new(options.decoder.clone()), Vec::new(), None);
        for (file, path) in files.iter().enumerate() {
            let count = match decoders.ask(path, Question::Contents) {
                Answer::Contents { pages, title: own } => {
                    title = own;
                    pages
                }
                Answer::Encrypted => return Err(Unreadable::Encrypted(format.name())),
                Answer::Fault(why) if files.len() == 1 => {
                    return Err(Unreadable::Damaged(format.name(), why));
                }
                // It will be named as a page that cannot be read.
                _ => 1,
            };
            if places.len() + count > MOST_PAGES {
                return Err(Unreadable::TooManyPages);
            }
            places.extend((0..count).map(|index| (file, index)));
        }
        let files = files.into_iter().map(|path| (path, OnceLock::new())).collect();
        Ok(Pages { format, title, files, places, options: options.clone(), decoders })
    }

    /// How many there are.
    pub fn count(&self) -> usize {
        self.places.len()
    }

    /// A page's picture, counted from 1.
    pub fn picture(&self, page: usize) -> Result<Image, Unreadable> {
        let drawn = match page.checked_sub(1).filter(|&index| index < self.places.len()) {
            Some(index) => self.draw(index, SHOWN),
            None => return Err(Unreadable::NoSuchPages(self.places.len())),
        };
        self.decoders.dismiss();
        let drawn = drawn.map_err(|why| Unreadable::Damaged("page", why))?;
        Ok(Image { media_type: "image/jpeg", bytes: fireside_vision::page::jpeg(&drawn, SHOWN) })
    }

    /// Reads the pages, and gives what sets them out as some release would.
    pub(crate) fn read(
        &self,
        progress: &Progress,
    ) -> Result<impl Fn(Release) -> Result<Draft, Unreadable>, Unreadable> {
        let is_wanted =
            |index: &usize| self.options.pages.as_ref().is_none_or(|it| it.has(index + 1));
        let wanted: Vec<usize> = (0..self.places.len()).filter(is_wanted).collect();
        if wanted.is_empty() {
            return Err(Unreadable::NoSuchPages(self.places.len()));
        }
        let read = reading::read_all(self, &wanted, progress);
        self.decoders.dismiss();
        let read = read?;
        Ok(move |release| {
            setting::set_out(
                &read,
                Draft { title: self.title.clone(), ..Draft::new(release) },
                progress,
            )
        })
    }

    fn cache(&self, page: usize) -> (&Cache, usize) {
        let (file, index) = self.places[page];
        let (path, cache) = &self.files[file];
        (cache.get_or_init(|| Cache::of(path, self.options.cache.as_deref())), index)
    }

    fn ask(&self, page: usize, question: impl FnOnce(usize) -> Question) -> Result<Answer, String> {
        let (file, index) = self.places[page];
        let path = &self.files[file].0;
        match (self.decoders.ask(path, question(index)), path.file_name()) {
            (Answer::Fault(why), Some(name)) if self.files.len() > 1 => {
                Err(format!("{}: {why}", name.display()))
            }
            (Answer::Fault(why), _) => Err(why),
            (answer, _) => Ok(answer),
        }
    }

    fn layer(&self, page: usize) -> Result<Layer, String> {
        let Answer::Layer(layer) = self.ask(page, Question::Layer)? else {
            return Err(volume::GONE.into());
        };
        Ok(layer)
    }

    fn draw(&self, page: usize, pixels: u32) -> Result<GrayImage, String> {
        let picture = match self.ask(page, |index| Question::Picture(index, pixels))? {
            Answer::Picture { width, height, pixels } => GrayImage::from_raw(width, height, pixels),
            _ => None,
        };
        picture.ok_or_else(|| volume::GONE.into())
    }
}
