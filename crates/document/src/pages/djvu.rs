//! A page of a DjVu: the words that lie behind it, or its picture.

use djvu_rs::{Page, TextZone, TextZoneKind};
use fireside_vision::{BadPicture, MOST_PIXELS};
use image::GrayImage;

use super::layer::Layer;
use super::phrases::{Collector, Letter};

pub(super) fn is_djvu(bytes: &[u8]) -> bool {
    bytes.starts_with(b"AT&TFORM")
}

pub(super) fn layer(page: &Page) -> Layer {
    let mut words = Collector::default();
    // A layer that is damaged is as good as none, and one of a turned page does not lie on it.
    let is_upright = page.rotation() == djvu_rs::Rotation::None;
    for zone in
        page.text_layer().ok().flatten().filter(|_| is_upright).iter().flat_map(|it| &it.zones)
    {
        collect(zone, zone, &mut words);
    }
    let size = [page.display_width() as f32, page.display_height() as f32];
    Layer { size, ways: words.phrases(), ..Layer::of_picture() }
}

fn collect<'a>(zone: &'a TextZone, mut line: &'a TextZone, words: &mut Collector) {
    if zone.kind == TextZoneKind::Line {
        line = zone;
    }
    if zone.kind != TextZoneKind::Word && !zone.children.is_empty() {
        return zone.children.iter().for_each(|child| collect(child, line, words));
    }
    if line.kind == TextZoneKind::Line {
        let (left, size) = (f64::from(zone.rect.x), f64::from(line.rect.height));
        let y = f64::from(line.rect.y) + 0.8 * size;
        let letter = Letter {
            foot: [[left, y], [left + f64::from(zone.rect.width), y]],
            along: [1.0, 0.0],
            size,
        };
        words.add(zone.text.trim(), letter);
        words.add(" ", letter);
    }
}

pub(super) fn draw(page: &Page) -> Result<GrayImage, String> {
    if u64::from(page.width()) * u64::from(page.height()) > MOST_PIXELS {
        return Err(BadPicture::TooLarge(page.width(), page.height()).to_string());
    }
    let grey = page.render().map_err(|why| why.to_string())?.to_gray8();
    let picture = GrayImage::from_raw(grey.width, grey.height, grey.data);
    picture.filter(|it| !it.is_empty()).ok_or_else(|| "it has no picture".into())
}
