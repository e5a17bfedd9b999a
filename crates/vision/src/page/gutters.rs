//! The gutters between a page's columns.
//!
//! White or a rule runs down every table of moves too. So a gutter must be borne out: by lines of
//! prose along it, or by two sides whose lines take no notice of each other. Where it is not, the
//! rows are left whole with their cells in place, and both orders remain open to whoever reads them.

use super::letters::{Letters, Link, Run};
use super::ruled_lines::RuledLines;
use super::white::{Strip, White};
use crate::area::Area;

/// Distances are in letters. A phrase ends at a wider space, or at a strip of white that is longer.
const WIDEST_SPACE: f32 = 3.5;
const LONGEST_RIVER: f32 = 13.0;
/// The letters of a line of prose fill at least this much, which few moves do.
const LEAST_PROSE: f32 = 17.0;
/// So many lines of prose must come this near to a gutter.
const LEAST_EVIDENCE: f32 = 3.0;
const NEAR: f32 = 4.0;
/// One counts for less if the white beside it is no wider than a space may be.
const PLAIN_GAP: f32 = 2.0;
const NARROW_WEIGHT: f32 = 0.4;
/// Or so many lines on each side, and such a share of them, must have none level on the other.
const FEWEST_ASTRAY: usize = 6;
const SHARE_ASTRAY: f32 = 0.35;
/// A figure has a column of its own if so many letters are beside it, as far as its caption.
const FEWEST_BESIDE: usize = 12;
/// A caption has at most so many lines, each no farther than this from the last, nor from the middle.
const CAPTION_LINES: usize = 3;
const CAPTION_GAP: f32 = 3.0;
const MOST_GUTTERS: usize = 100;
const MOST_CANDIDATES: usize = 20 * MOST_GUTTERS;

/// The gutters of a page of that `size`, and the edges of the figures that have words beside them.
pub(super) fn find(
    letters: &Letters,
    rules: &RuledLines,
    figures: &[Area],
    size: (u32, u32),
    letter: f32,
) -> Vec<Strip> {
    let is_unruled = |link: &Link| !rules.down.iter().any(|rule| parts(rule, link, letter));
    let is_narrow = |link: &Link| link.gap.width() < letter.max(0.8 * link.size);
    let words = letters.runs(|link| is_narrow(link) && is_unruled(link));
    let printed = words.iter().map(|it| it.area).chain(rules.across.iter().chain(figures).copied());
    let white = White::between(printed, size, letter);
    let long_strip =
        |gap: &Area| white.strip_in(gap).filter(|it| it.length() > LONGEST_RIVER * letter);
    let phrases = letters.runs(|link| {
        is_unruled(link)
            && (is_narrow(link)
                || link.gap.width() < WIDEST_SPACE * letter && long_strip(&link.gap).is_none())
    });

    let mut candidates: Vec<Strip> =
        rules.down.iter().filter_map(|rule| carried(rule, &white, letter)).collect();
    let mut strips = strips_beside(&phrases, long_strip, size.1 as f32, letter);
    strips.sort_by(|a, b| b.length().total_cmp(&a.length()));
    candidates.sort_by(|a, b| b.length().total_cmp(&a.length()));
    let candidates =
        candidates.into_iter().map(|it| (it, true)).chain(strips.into_iter().map(|it| (it, false)));

    let mut page = Evidence { phrases, figures, gutters: Vec::new(), letter };
    page.phrases.sort_by(|a, b| a.foot.total_cmp(&b.foot));
    for (strip, is_ruled) in candidates.take(MOST_CANDIDATES) {
        if page.gutters.len() < MOST_GUTTERS && page.bears_out(&strip, is_ruled) {
            page.gutters.push(strip);
        }
    }
    figures.iter().for_each(|figure| page.set_apart(figure));
    page.gutters
}

/// A rule, carried on through the white beyond its ends.
fn carried(rule: &Strip, white: &White, letter: f32) -> Option<Strip> {
    let above = white.strip([rule.at(rule.top)?, rule.top - letter / 2.0]);
    let below = white.strip([rule.at(rule.bottom)?, rule.bottom + letter / 2.0]);
    Some(
        rule.carried(
            above.map_or(rule.top, |it| it.top),
            below.map_or(rule.bottom, |it| it.bottom),
        ),
    )
}

/// The long strips of white at either end of some phrases, on a page of that `height`.
fn strips_beside(
    phrases: &[Run],
    long_strip: impl Fn(&Area) -> Option<Strip>,
    height: f32,
    letter: f32,
) -> Vec<Strip> {
    let mut strips = Vec::<Strip>::new();
    for Run { area, .. } in phrases.iter().filter(|it| it.letters > 2) {
        for left in [area.left - NEAR * letter, area.right] {
            let beside = Area { left, right: left + NEAR * letter, ..*area };
            let is_known =
                strips.iter().any(|it| it.crosses(&beside) && it.length() > height / 2.0);
            let is_new = |new: &Strip| {
                !strips
                    .iter()
                    .any(|it| it.crosses(&beside) && it.top <= new.top && it.bottom >= new.bottom)
            };
            let found = (!is_known).then(|| long_strip(&beside)).flatten().filter(is_new);
            strips.extend(found);
        }
    }
    strips
}

/// Whether a gutter or a rule comes between two letters. One that touches a rule may seem to cross it.
pub(super) fn parts(gutter: &Strip, link: &Link, letter: f32) -> bool {
    gutter.crosses(&link.gap.grown(letter / 2.0, 0.0))
}

struct Evidence<'a> {
    /// From the top down.
    phrases: Vec<Run>,
    figures: &'a [Area],
    /// Those that are known so far.
    gutters: Vec<Strip>,
    letter: f32,
}

impl Evidence<'_> {
    /// The side of a strip that something is on, and how far off, unless a known gutter is between.
    fn beside(&self, strip: &Strip, area: &Area, y: f32) -> Option<(usize, f32)> {
        let x = strip.at(y)?;
        let side = usize::from(area.middle()[0] > x);
        let between = Area::around([[x, y], [[area.right, area.left][side], y]]);
        let is_parted = self.gutters.iter().any(|it| it.crosses(&between.grown(0.5, 0.0)));
        (!is_parted).then_some((side, between.width()))
    }

    /// The phrases on each side of a strip, each with its distance.
    fn sides(&self, strip: &Strip) -> [Vec<(Run, f32)>; 2] {
        let mut sides: [Vec<(Run, f32)>; 2] = Default::default();
        let from = self.phrases.partition_point(|it| it.foot < strip.top);
        for phrase in
            self.phrases[from..].iter().take_while(|it| it.foot < strip.bottom + self.letter)
        {
            if let Some((side, distance)) =
                self.beside(strip, &phrase.area, phrase.area.middle()[1])
            {
                sides[side].push((*phrase, distance));
            }
        }
        sides
    }

    fn bears_out(&self, strip: &Strip, is_ruled: bool) -> bool {
        let sides = self.sides(strip);
        let partners = |side: usize, foot: f32, within: f32| {
            let others = &sides[1 - side];
            let next = others.partition_point(|(it, _)| it.foot < foot - within * self.letter);
            others[next..].iter().take_while(move |(it, _)| it.foot < foot + within * self.letter)
        };
        let prose = |side: usize| -> f32 {
            let is_prose = |(it, distance): &&(Run, f32)| {
                it.filled > LEAST_PROSE * self.letter && *distance < NEAR * self.letter
            };
            let weight = |(it, distance): &(Run, f32)| {
                let gap =
                    distance + partners(side, it.foot, 1.5).map(|it| it.1).reduce(f32::min)?;
                Some(if is_ruled || gap > PLAIN_GAP * self.letter { 1.0 } else { NARROW_WEIGHT })
            };
            sides[side].iter().filter(is_prose).filter_map(weight).sum()
        };
        let is_astray = |side: usize| {
            let mut feet: Vec<f32> = sides[side]
                .iter()
                .filter(|(it, _)| it.letters > 2)
                .map(|(it, _)| it.foot)
                .collect();
            feet.dedup_by(|lower, upper| *lower - *upper < self.letter);
            let astray =
                feet.iter().filter(|&&foot| partners(side, foot, 0.5).next().is_none()).count();
            astray >= FEWEST_ASTRAY && astray as f32 > SHARE_ASTRAY * feet.len() as f32
        };
        prose(0).max(prose(1)) >= LEAST_EVIDENCE || is_astray(0) && is_astray(1)
    }

    /// Parts a figure, with its captions, from whatever is set beside it.
    fn set_apart(&mut self, figure: &Area) {
        let whole = self.captioned(*figure);
        for (side, x) in [whole.left - 2.0, whole.right + 2.0].into_iter().enumerate() {
            let (edge, y) = (Strip::along(vec![x], figure.top, figure.bottom), figure.middle()[1]);
            let letters: usize = self.sides(&edge)[side].iter().map(|(it, _)| it.letters).sum();
            let is_beside = |it: &Area| {
                it != figure
                    && it.shared_height(figure) > 0.0
                    && self.beside(&edge, it, y).is_some_and(|it| it.0 == side)
            };
            if letters >= FEWEST_BESIDE || self.figures.iter().any(is_beside) {
                self.gutters.push(Strip::along(vec![x], whole.top, whole.bottom));
            }
        }
    }

    /// A figure with the lines that are centred over and under it.
    fn captioned(&self, figure: Area) -> Area {
        let (gap, mut whole) = (CAPTION_GAP * self.letter, figure);
        for is_above in [[true; CAPTION_LINES], [false; CAPTION_LINES]].concat() {
            let distance = |it: &Area| {
                if is_above { whole.top - it.middle()[1] } else { it.middle()[1] - whole.bottom }
            };
            let near = self
                .phrases
                .iter()
                .map(|it| it.area)
                .filter(|it| it.shared_width(&figure) > 0.0 && distance(it) > 0.0);
            let Some(next) = near.clone().min_by(|a, b| distance(a).total_cmp(&distance(b))) else {
                continue;
            };
            let line = Area::over(near.filter(|it| it.shared_height(&next) > self.letter / 2.0));
            if -line.shared_height(&whole) < gap
                && (line.middle()[0] - figure.middle()[0]).abs() < gap / 2.0
                && line.width() < figure.width() + self.letter
            {
                whole = whole.union(line);
            }
        }
        whole
    }
}
