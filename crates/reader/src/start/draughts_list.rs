//! "Black men on 2, 6; King on 7."

use fireside_draughts::Square;
use fireside_game::{Figure, Placed, Side};

use super::{Mention, may_list_men, words};
use crate::page::{Page, Span};
use crate::words::side_named;

/// Words that may stand inside a list without ending it.
const FILLERS: [&str; 21] = [
    ",", ";", "(", ")", "a", "an", "and", "are", "has", "his", "is", "no", "nos", "*", "ordinary",
    "single", "square", "squares", "stand", "stands", "the",
];

/// How far a list has come.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Outside,
    /// A side is named.
    Named,
    /// Its squares may follow.
    Listing,
}

pub(super) fn mentions(page: &Page, span: Span) -> Vec<Mention> {
    let plain = page.plain();
    if !may_list_men(&plain[span.clone()]) {
        return Vec::new();
    }
    let words = words(plain, span);
    let (mut mentions, mut stage): (Vec<Mention>, _) = (Vec::new(), Stage::Outside);
    // "Place the kings thus, the White on 32" names the rank before the side.
    let (mut side, mut figure, mut foretold, mut start) = (None, Figure::Man, Figure::Man, 0);
    // Only at the head of a line or a clause may squares follow a side's name at once.
    let mut opens_list = false;
    // The `K` of "3, 11 K." belongs to the square before it.
    let is_suffix = |at: usize| {
        let word = |at: usize| words.get(at).map_or("", |(word, _)| *word);
        let is_number = |word: &str| word.parse::<u8>().is_ok();
        let next = word(at + if word(at + 1) == "." { 2 } else { 1 });
        at > 0
            && word(at) == "K"
            && is_number(word(at - 1))
            && !is_number(next)
            && !["on", "at"].contains(&next)
    };
    for (at, (word, place)) in words.iter().enumerate() {
        let word = word.to_ascii_lowercase();
        let next = |skip: usize| words.get(at + skip).map_or("", |(word, _)| word);
        let opens_sentence = at == 0 || words[at - 1].0 == "." || words[at - 1].0 == ")";
        let is_cut_short = at > 0 && ["K", "Ks", "k", "ks", "No", "Nos"].contains(&words[at - 1].0);
        let (crowned, number) = (word.strip_prefix('k').or(word.strip_suffix('k')))
            .map_or((false, word.as_str()), |number| (true, number));
        match word.as_str() {
            _ if let Some(named) = side_named(word.trim_end_matches("'s")) => {
                (side, figure, start, stage) = (Some(named), foretold, place.start, Stage::Named);
                opens_list =
                    opens_sentence || words[at - 1].0 == ";" || plain[..start].ends_with('\n');
            }
            "k" if is_suffix(at) => {}
            "king" | "kings" | "k" | "ks" | "man" | "men" | "piece" | "pieces" => {
                figure = if word.starts_with('k') { Figure::Crowned } else { Figure::Man };
                match stage {
                    Stage::Outside if opens_sentence => {
                        (side, start, stage) = (None, place.start, Stage::Listing)
                    }
                    Stage::Outside => foretold = figure,
                    _ => stage = Stage::Listing,
                }
            }
            "on" | "at" | ":" | "-" if stage != Stage::Outside => stage = Stage::Listing,
            "." if stage == Stage::Named
                || stage == Stage::Listing && (next(1) == "-" || is_cut_short) => {}
            "." => (stage, foretold) = (Stage::Outside, Figure::Man),
            _ if (stage == Stage::Listing || stage == Stage::Named && opens_list)
                && let Some(square) = number.parse().ok().and_then(Square::new) =>
            {
                let is_move = ["-", "to", "x"].contains(&next(1)) && next(2).parse::<u8>().is_ok();
                let is_king = crowned
                    || next(1) == "*"
                    || is_suffix(at + 1)
                    || next(1) == "(" && ["K", "k", "king", "King"].contains(&next(2));
                let man = Placed {
                    cell: square.cell(),
                    side: Side::White,
                    figure: if is_king { Figure::Crowned } else { figure },
                };
                match mentions.last_mut().filter(|mention| mention.span.start == start) {
                    _ if is_move => stage = Stage::Outside,
                    Some(mention) => {
                        mention.span.end = place.end;
                        mention.men.iter_mut().for_each(|men| men.push(man));
                    }
                    None => mentions.push(Mention {
                        side,
                        span: start..place.end,
                        men: Some(vec![man]),
                    }),
                }
            }
            word if FILLERS.contains(&word) || ["two", "three", "four"].contains(&word) => {}
            _ => stage = Stage::Outside,
        }
    }
    mentions
}
