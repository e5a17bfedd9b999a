//! A book's text in blocks: prose that may flow, and tables that must keep their spacing.

use std::ops::Range;

use fireside_document::{self as document, BlockKind, Document};
use serde::Serialize;
use ts_rs::TS;

use super::marks::Mark;

/// Lines of prose are at least this long, but for the last; verse and tables are shorter.
const FULL_LINE: usize = 38;
/// A line set in by this much was centred.
const CENTRED: usize = 8;
const LONGEST_HEADING: usize = 120;

#[derive(Serialize, TS)]
pub struct Block {
    kind: Setting,
    runs: Vec<Run>,
    /// The picture that it stands for.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    picture: Option<usize>,
}

#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
enum Setting {
    Heading,
    Prose,
    Centred,
    /// It keeps its spacing.
    Set,
}

#[derive(Serialize, TS)]
#[serde(untagged)]
enum Run {
    Text(String),
    Mark(Mark),
}

pub fn all(document: &Document, marks: &[Mark]) -> Vec<Block> {
    let (text, pictures) = (document.text(), document.pictures());
    let block = |document::Block { span, kind: declared, .. }: &document::Block| {
        let marks = &marks[marks.partition_point(|mark| mark.span.end < span.start)..];
        let marks = &marks[..marks.partition_point(|mark| mark.span.start <= span.end)];
        let kind = match declared {
            BlockKind::Heading => Setting::Heading,
            BlockKind::Table if text[span.clone()].contains('\n') => Setting::Set,
            _ => kind(&text[span.clone()], !marks.is_empty()),
        };
        let picture = match *declared {
            BlockKind::Picture(number) if pictures[number].image.is_some() => Some(number),
            _ => None,
        };
        Block { kind, runs: runs(text, span.clone(), marks), picture }
    };
    document.blocks().iter().map(block).collect()
}

fn kind(block: &str, has_moves: bool) -> Setting {
    let lines: Vec<&str> = block.lines().map(str::trim).collect();
    let has_columns = lines.iter().any(|line| line.contains("   ") || line.contains(['\t', '|']));
    let indent = |line: &str| line.len() - line.trim_start().len();
    let is_centred = block.lines().all(|line| indent(line) >= CENTRED);
    let count = |test: fn(&char) -> bool| block.chars().filter(test).count();
    let is_in_capitals = count(char::is_ascii_uppercase) > 3 + 3 * count(char::is_ascii_lowercase);
    let is_short = lines.iter().map(|line| line.len()).sum::<usize>() <= LONGEST_HEADING;
    let is_full = lines[..lines.len() - 1].iter().all(|line| line.chars().count() >= FULL_LINE);
    let has_words =
        block.split(|c: char| !c.is_lowercase()).filter(|word| word.len() > 2).nth(2).is_some();
    let is_numeral = block.trim().trim_end_matches('.').chars().all(|c| "IVXL".contains(c));
    let is_one_line = lines.len() == 1;
    if has_columns || has_moves && (is_centred || !has_words && !is_one_line) {
        Setting::Set
    } else if (is_in_capitals || is_numeral) && is_short && !has_moves {
        Setting::Heading
    } else if is_centred && is_short || is_one_line && block.starts_with("[Illustration") {
        Setting::Centred
    } else if is_one_line || is_full && has_words {
        Setting::Prose
    } else {
        Setting::Set
    }
}

/// The text of `span`, with each part that a mark covers apart.
fn runs(text: &str, span: Range<usize>, marks: &[Mark]) -> Vec<Run> {
    let (mut runs, mut at) = (Vec::new(), span.start);
    for mark in marks {
        let (start, end) = (mark.span.start.max(at), mark.span.end.min(span.end));
        let Some(printed) =
            text.get(start..end).filter(|it| !it.is_empty() || mark.span.is_empty())
        else {
            continue;
        };
        let continued = (mark.span.start < start).then_some(true);
        runs.extend((at < start).then(|| Run::Text(text[at..start].into())));
        runs.push(Run::Mark(Mark { text: printed.into(), continued, ..mark.clone() }));
        at = end;
    }
    runs.extend((at < span.end).then(|| Run::Text(text[at..span.end].into())));
    runs
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn only_prose_and_headings_lose_their_spacing() {
        let prose = "A game is better played over than read, so set out\nthe men.";
        assert_eq!(kind(prose, false), Setting::Prose);
        assert_eq!(kind("     GAME I. THE OPERA.", false), Setting::Heading);
        assert_eq!(kind("            Played at Paris, 1858.", false), Setting::Centred);
        assert_eq!(kind("1. P-K4     P-K4\n2. P-Q4     PxP", true), Setting::Set);
        assert_eq!(kind("White King on 27.", true), Setting::Prose);
        assert_eq!(kind("VI", false), Setting::Heading);
        assert_eq!(kind("11-15\n22-18", true), Setting::Set);
    }

    #[test]
    fn a_move_that_a_page_break_splits_is_marked_in_both_blocks() {
        let marks = [Mark { span: 6..12, node: Some(1), ..Mark::default() }];
        let blocks =
            json!(all(&Document::plain("Then\u{a0}P-\n\nK4, and so on.\n".into()), &marks));
        assert_eq!(blocks[0]["runs"], json!(["Then\u{a0}", { "node": 1, "text": "P-" }]));
        assert_eq!(
            blocks[1]["runs"],
            json!([{ "node": 1, "text": "K4", "continued": true }, ", and so on."])
        );
    }
}
