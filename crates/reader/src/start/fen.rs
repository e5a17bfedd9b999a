//! Positions that are printed as a FEN.

use fireside_game::{GameKind, Rules};

use super::Setup;
use crate::outline::Paragraph;
use crate::page::Page;

/// A FEN of chess has six fields at most.
const MOST_FIELDS: usize = 6;

pub(super) fn setups(paragraphs: &[Paragraph], page: &Page) -> Vec<Setup> {
    let mut setups = Vec::new();
    for (index, paragraph) in paragraphs.iter().enumerate() {
        let mut start = paragraph.span.start;
        for word in page.plain()[paragraph.span.clone()].split([' ', '\n', '"']) {
            let at = start;
            start += word.len() + 1;
            if word.matches('/').count() != 7 && word.matches(':').count() < 2 {
                continue;
            }
            // The page may have put its letters into English, which they are already.
            let rest = &page.plain()[at..paragraph.span.end];
            let ends = rest.match_indices([' ', '\n', '"']).map(|(end, _)| end).chain([rest.len()]);
            let found = ends.take(MOST_FIELDS).filter_map(|end| {
                let span = at..at + rest[..end].trim_end_matches(['.', ',', ')']).len();
                let printed = page.source(&span);
                let kind = GameKind::of_fen(printed)?;
                let (men, fen) = match kind {
                    GameKind::Chess => read::<fireside_chess::Position>(printed)?,
                    GameKind::Draughts => read::<fireside_draughts::Position>(printed)?,
                };
                // A board alone does not say whose turn it is.
                let fen = Some(fen).filter(|_| kind == GameKind::Draughts || printed.contains(' '));
                Some(Setup { fen, ..Setup::new(kind, (index, index), span, vec![(men, 0)]) })
            });
            setups.extend(found.last());
        }
    }
    setups
}

fn read<R: Rules>(printed: &str) -> Option<(Vec<fireside_game::Placed>, String)> {
    let turns = ["", " w", " b"].into_iter();
    let position =
        turns.into_iter().find_map(|turn| R::from_fen(&[printed, turn].concat()).ok())?;
    Some((position.men(), position.fen()))
}
