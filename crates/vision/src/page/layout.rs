//! A straight page, taken apart into columns of lines and figures.

use image::GrayImage;

use super::blots::{self, Blot};
use super::figures::{self, Figure};
use super::galley::Galley;
use super::letters::{self, Letters};
use super::order::{self, Kind, Stack};
use super::signs::{Signs, Word};
use super::straightening::Straightening;
use super::{gutters, paper, ruled_lines, tesseract};
use crate::area::Area;

pub(super) struct Layout {
    /// The height of the usual letter.
    pub letter: f32,
    pub stacks: Vec<Stack>,
    /// The blots of each line.
    lines: Vec<Vec<Area>>,
    signs: Signs,
    page: GrayImage,
    /// The same with nothing but its type.
    print: GrayImage,
}

impl Layout {
    pub fn of(scan: &GrayImage, straightening: &Straightening, letter: f32) -> Layout {
        let page = straightening.apply(scan);
        let mut print = match paper::is_black_and_white(scan) {
            true => paper::softened(&page, letter),
            false => paper::whitened(&page),
        };
        let all = blots::find(&print);
        let boards = figures::boards(&page, letter);
        let mut figures: Vec<Area> =
            boards.into_iter().map(|it| figures::framed(it, &all)).collect();
        let is_bare = |it: &Blot| !figures.iter().any(|figure| figure.holds(it.area.middle()));
        let all: Vec<Blot> = all.into_iter().filter(is_bare).collect();
        let letter = blots::letter_height(&all).unwrap_or(letter).clamp(letter / 3.0, 3.0 * letter);
        figures.iter().for_each(|it| rub_out(&mut print, it));
        figures.extend(figures::pictures(&print, &all, letter));
        figures.iter().for_each(|it| rub_out(&mut print, it));

        let rules = ruled_lines::take(&mut print, letter);
        let (scraps, blots): (Vec<Blot>, Vec<Blot>) =
            blots::find(&print).into_iter().partition(|it| rules.has_scrap(&it.area, letter));
        let letters = Letters::of(&blots, letter);
        let leaders = letters::leaders(&blots, &letters, letter);
        let (mut marks, mut dirt) = (Vec::new(), leaders.clone());
        for area in blots.iter().map(|it| it.area).filter(|it| letters::is_mark(it, letter)) {
            match letters
                .owner(&area, letter)
                .filter(|_| !leaders.iter().any(|it| it.holds(area.middle())))
            {
                Some(owner) => marks.push((area, owner)),
                None => dirt.push(area),
            }
        }
        scraps.iter().map(|it| &it.area).chain(&dirt).for_each(|it| rub_out(&mut print, it));

        let gutters = gutters::find(&letters, &rules, &figures, print.dimensions(), letter);
        let lines = letters
            .lines(|link| !gutters.iter().any(|it| gutters::parts(it, link, letter)), &marks);
        let things = (lines
            .iter()
            .enumerate()
            .map(|(index, it)| (Area::over(it.iter().copied()), Kind::Line(index))))
        .chain(figures.iter().map(|&it| (it, Kind::Figure)))
        .chain(rules.across.iter().map(|&it| (it, Kind::Rule)));
        let stacks = order::stacks(things.collect(), &gutters, page.width() as f32, letter);
        let signs =
            Signs::new(lines.iter().flatten().copied(), leaders, letter, straightening.scale);
        Layout { letter, stacks, lines, signs, page, print }
    }

    pub fn figures(&self, stack: &Stack) -> Vec<Figure> {
        stack.figures().map(|area| Figure::cut(&self.page, area)).collect()
    }

    pub fn words(&self, row: Vec<tesseract::Word>, stack: &Stack) -> Vec<Word> {
        self.signs.words(row, &stack.area, &self.print)
    }

    /// Unless the stack has no lines.
    pub fn galley(&self, stack: &Stack) -> Option<Galley> {
        Galley::of(stack.lines().map(|index| &self.lines[index][..]), &self.print, self.letter)
    }
}

fn rub_out(page: &mut GrayImage, area: &Area) {
    let [across, down] = area.grown(1.0, 1.0).pixels(page.dimensions());
    down.for_each(|y| across.clone().for_each(|x| page[(x, y)][0] = 255));
}
