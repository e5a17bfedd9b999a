//! All the pages of a book as one draft.

use fireside_vision::page::Figure;

use super::columns::Splitter;
use super::layer::Layer;
use super::phrases::Phrase;
use super::reading::{Reading, Seen};
use super::scanned::ScanSetter;
use super::typeset::Measure;
use crate::draft::{Draft, Gap, Release};
use crate::origin::Division;
use crate::print::PrintedPage;
use crate::progress::Progress;
use crate::unreadable::{Unreadable, within_limit};

/// Words that run another way than most are a stamp or a watermark, unless they make so many lines.
const FEWEST_SIDEWAYS: usize = 4;

pub(super) fn set_out(
    pages: &[Reading],
    mut draft: Draft,
    progress: &Progress,
) -> Result<Draft, Unreadable> {
    let own: Vec<Vec<Vec<Phrase>>> = pages.iter().map(|page| own_text(page, &mut draft)).collect();
    let upright = || own.iter().filter_map(|ways| ways.first());
    let (measure, mut splitter) = (Measure::of(upright()), Splitter::new(upright().next()));
    let (mut scans, mut last) = (ScanSetter::default(), None);
    for (Reading { number, layer, seen }, ways) in pages.iter().zip(own) {
        progress.check()?;
        let (offset, number) = (draft.text.len(), *number);
        if last.replace(number).is_some_and(|last| last + 1 < number) {
            draft.end_block();
        }
        draft.map.divisions.push(Division { offset, number, name: None });
        let size = match (layer, seen) {
            (Ok(Layer { size, .. }), _) if size[0] > 0.0 => *size,
            (_, Seen::Words(scan)) => scan.size,
            _ => [1.0; 2],
        };
        let is_scanned =
            matches!(seen, Seen::Words(_)) || layer.as_ref().is_ok_and(|it| it.is_hidden);
        draft.map.pages.push(PrintedPage { offset, number, size, is_scanned, prints: Vec::new() });
        match seen {
            Seen::Words(scan) if draft.release == Release::Present => {
                scans.set(scan, size, &mut draft)
            }
            Seen::Nothing(why) if draft.release == Release::Present || layer.is_err() => {
                draft.text += &format!("\n[Page {number} cannot be read]\n\n");
                draft.gaps.push(Gap {
                    offset,
                    name: format!("page {number}"),
                    cause: why.to_string(),
                });
            }
            _ => {
                let mut boards: Vec<&Figure> = match seen {
                    Seen::Boards(boards) if draft.release == Release::Present => {
                        boards.iter().collect()
                    }
                    _ => Vec::new(),
                };
                let mut ways = ways.into_iter();
                for column in splitter.split(ways.next().unwrap_or_default()) {
                    measure.set(&column, &mut boards, &mut draft);
                }
                boards.into_iter().for_each(|board| draft.add_figure(board, board.area));
                for phrases in ways {
                    draft.end_block();
                    Measure::of([&phrases].into_iter()).set(
                        &phrases.into(),
                        &mut Vec::new(),
                        &mut draft,
                    );
                    draft.end_block();
                }
            }
        }
        let mut start = offset;
        for (line, text) in (1..).zip(draft.text[offset..].split_inclusive('\n')) {
            draft.map.add_line(text, start, line);
            start += text.len();
        }
        within_limit(draft.text.len())?;
    }
    Ok(draft)
}

/// The phrases of a page's own that are to be set, for each way that they run.
fn own_text(page: &Reading, draft: &mut Draft) -> Vec<Vec<Phrase>> {
    let Ok(layer) = &page.layer else { return Vec::new() };
    let mut ways = layer.ways.clone();
    let mut is_first = true;
    ways.retain(|it| {
        std::mem::take(&mut is_first) || super::phrases::rows(it).len() >= FEWEST_SIDEWAYS
    });
    let boards = if let Seen::Boards(boards) = &page.seen { Some(boards) } else { None };
    if !draft
        .departs(ways.len() > 1 || layer.first.is_some() || boards.is_none_or(|it| !it.is_empty()))
    {
        return layer.first.clone().or(ways.into_iter().next()).into_iter().collect();
    }
    let Some(boards) = boards else { return Vec::new() };
    let is_in_board = |it: &Phrase| boards.iter().any(|board| board.area.holds(it.area().middle()));
    ways.iter_mut().for_each(|phrases| phrases.retain(|it| !is_in_board(it)));
    ways
}
