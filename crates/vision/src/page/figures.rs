//! The boards and other pictures of a page, which are kept from the reader of letters.

use image::codecs::jpeg::JpegEncoder;
use image::{GrayImage, imageops};
use serde::{Deserialize, Serialize};

use super::blots::Blot;
use crate::area::Area;
use crate::picture::Picture;
use crate::search;

/// No square of a board is smaller, and no other picture narrower, in letters.
const SMALLEST_SQUARE: f32 = 1.2;
const SMALLEST_PICTURE: f32 = 9.0;
/// A board's frame, with any words within it, reaches no farther from it than so many squares.
const WIDEST_FRAME: f32 = 1.6;
/// In the midst of a picture, this part at least is ink of other shapes than letters'.
const LEAST_SHADE: f32 = 0.1;
/// A picture is kept with at most so many pixels each way.
const LONGEST_KEPT: u32 = 640;
const QUALITY: u8 = 85;

/// A picture on a page.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Figure {
    /// Where it is.
    pub area: Area,
    /// The picture itself.
    pub jpeg: Vec<u8>,
}

impl Figure {
    pub(super) fn cut(page: &GrayImage, area: Area) -> Figure {
        let margin = area.width() / 40.0;
        let [across, down] = area.grown(margin, margin).pixels(page.dimensions());
        let part = imageops::crop_imm(
            page,
            across.start,
            down.start,
            across.len() as u32,
            down.len() as u32,
        );
        Figure { area, jpeg: jpeg(&part.to_image(), LONGEST_KEPT) }
    }
}

/// A picture as a JPEG file, with at most `longest` pixels each way.
pub fn jpeg(picture: &GrayImage, longest: u32) -> Vec<u8> {
    let part = (longest as f32 / picture.width().max(picture.height()) as f32).min(1.0);
    let [width, height] =
        [picture.width(), picture.height()].map(|it| (it as f32 * part).ceil() as u32);
    let mut file = Vec::new();
    let small = imageops::resize(picture, width, height, imageops::FilterType::Triangle);
    // Only a picture without pixels can fail, and no file is right for that.
    let _ = JpegEncoder::new_with_quality(&mut file, QUALITY).encode_image(&small);
    file
}

/// The squares of each board on a page.
pub(super) fn boards(page: &GrayImage, letter: f32) -> Vec<Area> {
    let picture = Picture::of(page);
    let scale = page.width() as f32 / picture.width as f32;
    let grids = search::grids_of_page(&picture, SMALLEST_SQUARE * letter / scale);
    let corners = [(0.0, 0.0), (8.0, 0.0), (0.0, 8.0), (8.0, 8.0)];
    let area = |grid: &crate::grid::Grid| {
        Area::around(
            corners
                .map(|(column, row)| grid.at(column, row))
                .map(|it| [it.x * scale, it.y * scale]),
        )
    };
    grids.iter().map(area).collect()
}

/// A board with its frame, and with the names of its ranks and files.
pub(super) fn framed(board: Area, blots: &[Blot]) -> Area {
    let square = board.width() / 8.0;
    let reach = board.grown(WIDEST_FRAME * square, WIDEST_FRAME * square);
    let near: Vec<Area> =
        blots.iter().map(|it| it.area).filter(|it| reach.union(*it) == reach).collect();
    let is_frame = |it: &&Area| {
        let shared = [it.shared_width(&board), it.shared_height(&board)];
        shared[0].min(shared[1]) > 0.0 || shared[0].max(shared[1]) > 4.0 * square
    };
    let whole = Area::over(near.iter().filter(is_frame).copied()).union(board);
    let turned: Vec<Area> = near.iter().map(Area::transposed).collect();
    let ranks = labels(&turned, board.transposed(), whole.transposed()).transposed();
    whole.union(labels(&near, board, whole)).union(ranks)
}

/// The rows above and below a board's frame that have one sign for each file, and nothing else.
fn labels(near: &[Area], board: Area, frame: Area) -> Area {
    let square = board.width() / 8.0;
    let sides =
        [(frame.top - 0.7 * square, frame.top), (frame.bottom, frame.bottom + 0.7 * square)];
    let rows = sides.into_iter().filter_map(|(top, bottom)| {
        let side = Area { top, bottom, ..board };
        let signs =
            near.iter().filter(|it| side.holds(it.middle()) && it.size() > square * square / 60.0);
        let is_central =
            |it: &&Area| ((it.middle()[0] - board.left) / square % 1.0 - 0.5).abs() < 0.2;
        let (central, others): (Vec<&Area>, Vec<&Area>) = signs.partition(is_central);
        (central.len() >= 6 && others.len() <= 1).then(|| Area::over(central.into_iter().copied()))
    });
    Area::over(rows)
}

/// Photographs, ornaments and unshaded boards: large blots that are more than a frame for words.
pub(super) fn pictures(page: &GrayImage, blots: &[Blot], letter: f32) -> Vec<Area> {
    const MOST_PICTURES: usize = 100;
    let is_large = |it: &Area| {
        it.width().min(it.height()) > SMALLEST_PICTURE * letter
            && it.size() < 0.6 * page.len() as f32
    };
    let mut large: Vec<Area> = blots.iter().map(|it| it.area).filter(is_large).collect();
    large.sort_by(|a, b| b.size().total_cmp(&a.size()));
    let mut found = Vec::<Area>::new();
    for area in large.into_iter().take(MOST_PICTURES) {
        let midst = area.grown(-area.width() / 8.0, -area.height() / 8.0);
        let [across, down] = midst.pixels(page.dimensions());
        let pixels = down.flat_map(|y| across.clone().map(move |x| page[(x, y)][0]));
        let ink = pixels.filter(|&tone| tone < super::paper::INK).count() as f32;
        let is_letter = |it: &&Blot| {
            midst.holds(it.area.middle()) && (0.7..1.8).contains(&(it.area.height() / letter))
        };
        let of_letters: f32 = blots.iter().filter(is_letter).map(|it| it.ink).sum();
        let is_shaded = ink - of_letters > (LEAST_SHADE * midst.size()).max(2.0 * of_letters);
        if is_shaded && !found.iter().any(|it| it.holds(area.middle())) {
            found.push(area);
        }
    }
    found
}
