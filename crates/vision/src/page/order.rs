//! Gathering what lies between the same gutters, and the order in which that is read.

use super::white::Strip;
use crate::area::Area;

/// Two columns that have less width in common, in letters, are side by side.
const OVERLAP: f32 = 5.0;
/// Words that reach no farther above or below a figure than this are set around it.
const AROUND: f32 = 9.0;

/// Something that is printed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// By its index.
    Line(usize),
    Figure,
    Rule,
}

/// What is read from the top down.
pub(super) struct Stack {
    /// From gutter to gutter, and from its first thing to its last.
    pub area: Area,
    gutters: [Option<usize>; 2],
    things: Vec<(Area, Kind)>,
}

impl Stack {
    pub fn lines(&self) -> impl Iterator<Item = usize> + Clone {
        self.things
            .iter()
            .filter_map(|it| if let Kind::Line(index) = it.1 { Some(index) } else { None })
    }

    pub fn figures(&self) -> impl Iterator<Item = Area> {
        self.things.iter().filter(|it| it.1 == Kind::Figure).map(|it| it.0)
    }
}

/// The stacks of a page of that `width`, in the order of reading.
pub(super) fn stacks(
    mut things: Vec<(Area, Kind)>,
    gutters: &[Strip],
    width: f32,
    letter: f32,
) -> Vec<Stack> {
    things.sort_by(|a, b| a.0.middle()[1].total_cmp(&b.0.middle()[1]));
    let overlaps = |a: &Area, b: &Area| {
        a.shared_width(b) > (OVERLAP * letter).min(a.width().min(b.width()) / 2.0)
    };
    let mut stacks = Vec::<Stack>::new();
    for (area, kind) in things {
        let [x, y] = area.middle();
        let level =
            || gutters.iter().enumerate().filter_map(|(index, it)| Some((index, it.at(y)?)));
        // Only a rule or a figure can cross a gutter.
        let inset = if let Kind::Line(_) = kind { area.width() } else { 2.0 * letter };
        let by_place = |a: &(usize, f32), b: &(usize, f32)| a.1.total_cmp(&b.1);
        let left = level().filter(|it| it.1 < x.min(area.left + inset)).max_by(by_place);
        let right = level().filter(|it| it.1 >= x.max(area.right - inset)).min_by(by_place);
        let own = [left, right].map(|it| Some(it?.0));
        let measure = Area {
            left: left.map_or(0.0, |it| it.1),
            right: right.map_or(width, |it| it.1),
            ..area
        };
        match stacks.iter_mut().rev().find(|it| overlaps(&it.area, &measure)) {
            Some(stack) if stack.gutters == own => {
                stack.area = stack.area.union(measure);
                stack.things.push((area, kind));
            }
            _ => stacks.push(Stack { area: measure, gutters: own, things: vec![(area, kind)] }),
        }
    }
    let mut stacks = in_order(stacks, overlaps);
    stacks.retain(|it| it.things.iter().any(|it| it.1 != Kind::Rule));
    // A figure is looked at before the words that are set around it, on whichever side.
    for next in 1..stacks.len() {
        let (words, figure) = (&stacks[next - 1], &stacks[next]);
        let reach = figure.area.grown(0.0, AROUND * letter);
        if figure.figures().count() == 1
            && figure.lines().count() <= 3
            && words.figures().count() == 0
            && !overlaps(&words.area, &figure.area)
            && reach.shared_height(&words.area) >= words.area.height()
        {
            stacks.swap(next - 1, next);
        }
    }
    stacks
}

/// Breuel's order: of two that overlap, the upper is first; and of two that do not, the left, unless
/// the right is above something that spans both and the left below it.
fn in_order(stacks: Vec<Stack>, overlaps: impl Fn(&Area, &Area) -> bool) -> Vec<Stack> {
    /// A page of more is a chart, and is read from the top down.
    const MOST_STACKS: usize = 400;
    if stacks.len() > MOST_STACKS {
        return stacks;
    }
    let areas: Vec<Area> = stacks.iter().map(|it| it.area).collect();
    let comes_before = |one: usize, other: usize| {
        let (a, b) = (&areas[one], &areas[other]);
        let spans_both = |it: &Area| overlaps(it, a) && overlaps(it, b);
        match overlaps(a, b) {
            true => one < other,
            false => a.left < b.left && !areas[other.min(one)..one].iter().any(spans_both),
        }
    };
    let all = || 0..areas.len();
    let later: Vec<Vec<usize>> =
        all().map(|one| all().filter(|&it| comes_before(one, it)).collect()).collect();
    let mut waits_for = vec![0; areas.len()];
    later.iter().flatten().for_each(|&it| waits_for[it] += 1);
    let mut left: Vec<Option<Stack>> = stacks.into_iter().map(Some).collect();
    let next = || {
        let index = all().filter(|&it| left[it].is_some()).min_by_key(|&it| waits_for[it])?;
        later[index].iter().for_each(|&it| waits_for[it] -= 1);
        left[index].take()
    };
    std::iter::from_fn(next).collect()
}
