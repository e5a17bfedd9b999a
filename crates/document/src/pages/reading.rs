//! Reading each page in the way that suits it, on all cores.

use std::collections::BTreeMap;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use fireside_vision::Area;
use fireside_vision::page::{self, Figure, OcrFault, Page, Tesseract};
use serde::{Deserialize, Serialize};

use super::layer::Layer;
use super::{Ocr, Pages};
use crate::progress::Progress;
use crate::unreadable::{Unreadable, within_limit};

/// A page is drawn with so many pixels to its longer side: to be recognised, unless it is a scan
/// with pixels of its own; and to be searched for boards.
const FOR_LETTERS: u32 = 3000;
const FOR_BOARDS: u32 = 1600;
/// Each of these may have taken the whole time allowed, so after so many the book is given up.
const MOST_ENDED: usize = 8;
/// So many pages have enough of each sort of type.
const LARGEST_BATCH: usize = 32;
/// The caller is asked this often whether to stop.
const PATIENCE: Duration = Duration::from_millis(50);

/// All that is known of one page.
pub(super) struct Reading {
    /// From 1.
    pub number: usize,
    /// Its own text, or why there is none.
    pub layer: Result<Layer, String>,
    pub seen: Seen,
}

/// What has been found in a page's picture.
pub(super) enum Seen {
    /// Its own text is used. These are at places of the page.
    Boards(Vec<Figure>),
    Words(Scan),
    /// Its text is in its picture, which cannot be read for this reason.
    Nothing(Unreadable),
}

#[derive(Serialize, Deserialize)]
pub(super) struct Scan {
    /// The width and height of its picture.
    pub size: [f32; 2],
    /// Unless it is blank.
    pub page: Option<Page>,
}

struct Reader<'a> {
    pages: &'a Pages,
    tesseract: OnceLock<Option<Tesseract>>,
    is_stopped: AtomicBool,
}

pub(super) fn read_all(
    pages: &Pages,
    wanted: &[usize],
    progress: &Progress,
) -> Result<Vec<Reading>, Unreadable> {
    let reader = Reader { pages, tesseract: OnceLock::new(), is_stopped: AtomicBool::new(false) };
    // The work may last an hour, and so keeps out of the pool that the rest of the program shares.
    let pool = rayon::ThreadPoolBuilder::new().build().map_err(std::io::Error::other)?;
    let (next, (sender, results)) = (AtomicUsize::new(0), mpsc::channel());
    let mut all = pool.in_place_scope(|scope| {
        let (reader, next) = (&reader, &next);
        for sender in vec![sender; pool.current_num_threads()] {
            scope.spawn(move |_| {
                while let at = next.fetch_add(1, Ordering::Relaxed)
                    && let Some(&index) = wanted.get(at)
                    && !reader.is_stopped.load(Ordering::Relaxed)
                {
                    let _ = sender.send((at, reader.read(index)));
                }
            });
        }
        let gathered = gather(&results, wanted.len(), pages, progress);
        reader.is_stopped.store(true, Ordering::Relaxed);
        gathered
    })?;
    match all.iter().all(|it| matches!(it.seen, Seen::Nothing(_))) {
        true if let Some(Reading { seen: Seen::Nothing(why), .. }) = all.drain(..).next() => {
            Err(why)
        }
        _ => Ok(all),
    }
}

/// The pages in order. Each batch is checked against its own type as soon as it is whole.
fn gather(
    results: &mpsc::Receiver<(usize, Reading)>,
    total: usize,
    pages: &Pages,
    progress: &Progress,
) -> Result<Vec<Reading>, Unreadable> {
    let batch = total.div_ceil(total.div_ceil(LARGEST_BATCH));
    let (mut all, mut early, mut letters) = (Vec::<Reading>::new(), BTreeMap::new(), 0);
    while all.len() < total {
        progress.tell(all.len() + early.len(), total)?;
        let (at, reading) = match results.recv_timeout(PATIENCE) {
            Err(RecvTimeoutError::Timeout) => continue,
            result => result.map_err(std::io::Error::other)?,
        };
        letters += reading.layer.as_ref().map_or(0, Layer::letters);
        within_limit(letters)?;
        if let Seen::Nothing(why) = &reading.seen
            && pages.decoders.ended.load(Ordering::Relaxed) >= MOST_ENDED
        {
            return Err(Unreadable::Damaged(
                pages.format.name(),
                format!("too many of its pages fail; page {}: {why}", reading.number),
            ));
        }
        early.insert(at, reading);
        while let Some(next) = early.remove(&all.len()) {
            all.push(next);
            if all.len() % batch == 0 || all.len() == total {
                let first = (all.len() - 1) / batch * batch;
                let scans = all[first..].iter_mut().filter_map(|it| match &mut it.seen {
                    Seen::Words(scan) => scan.page.as_mut(),
                    _ => None,
                });
                page::check_type(&mut scans.collect::<Vec<_>>());
            }
        }
    }
    progress.tell(total, total).map(|()| all)
}

impl Reader<'_> {
    fn read(&self, index: usize) -> Reading {
        let layer = self.pages.layer(index);
        let seen = match (&layer, self.pages.options.ocr) {
            (Err(_), Ocr::Always) => self.recognise(index, None).map(Seen::Words),
            (Err(why), _) => Err(Unreadable::Page(why.clone())),
            (Ok(layer), Ocr::Never) if layer.is_lacking() && layer.letters() == 0 => {
                Err(Unreadable::NoText)
            }
            (Ok(layer), Ocr::Always) => self.recognise(index, layer.own_pixels()).map(Seen::Words),
            (Ok(layer), Ocr::Auto) if layer.is_lacking() || layer.is_poor() => {
                self.better_of(index, layer)
            }
            (Ok(layer), _) => Ok(self.boards(index, layer)),
        };
        Reading { number: index + 1, layer, seen: seen.unwrap_or_else(Seen::Nothing) }
    }

    /// The page as it is recognised here, unless its own text is much the fuller.
    fn better_of(&self, index: usize, layer: &Layer) -> Result<Seen, Unreadable> {
        let letters = |scan: &Scan| {
            scan.page.iter().flat_map(Page::words).map(|it| it.text.len() + 1).sum::<usize>()
        };
        match self.recognise(index, layer.own_pixels()) {
            Ok(scan) if 2 * letters(&scan) >= layer.letters() => Ok(Seen::Words(scan)),
            Err(why) if layer.is_lacking() => Err(why),
            _ => Ok(self.boards(index, layer)),
        }
    }

    fn recognise(&self, index: usize, pixels: Option<u32>) -> Result<Scan, Unreadable> {
        let ((cache, within), language) = (self.pages.cache(index), self.pages.options.language);
        let tesseract = self.tesseract.get_or_init(|| Tesseract::find(language).ok()).as_ref();
        let language = tesseract.map_or(language.unwrap_or("eng"), Tesseract::language);
        cache.kept_or(&format!("{}.{language}", within + 1), || {
            let tesseract = tesseract.ok_or(OcrFault::Missing)?;
            let picture =
                self.pages.draw(index, pixels.unwrap_or(FOR_LETTERS)).map_err(Unreadable::Page)?;
            let page =
                Page::read(&picture, tesseract, &|| self.is_stopped.load(Ordering::Relaxed))?;
            Ok(Scan { size: [picture.width() as f32, picture.height() as f32], page })
        })
    }

    /// A page whose picture cannot be drawn still has its words.
    fn boards(&self, index: usize, layer: &Layer) -> Seen {
        let find = || {
            let picture = self.pages.draw(index, FOR_BOARDS)?;
            let scale = layer.size[0] / picture.width() as f32;
            let on_page = |it: Figure| Figure {
                area: Area::around(it.area.corners().map(|at| at.map(|it| it * scale))),
                ..it
            };
            Ok::<_, String>(page::boards(&picture).into_iter().map(on_page).collect())
        };
        let kept = || {
            let (cache, within) = self.pages.cache(index);
            cache.kept_or(&format!("{}.boards", within + 1), find).ok()
        };
        Seen::Boards(layer.may_have_boards().then(kept).flatten().unwrap_or_default())
    }
}
