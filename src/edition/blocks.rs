//! A book's text in blocks: prose that may flow, and tables that must keep their spacing.

use std::ops::Range;

use fireside_document::{Block, BlockKind, Document};
use serde_json::{Value, json};

use super::marks::Mark;

/// Lines of prose are at least this long, but for the last; verse and tables are shorter.
const FULL_LINE: usize = 38;
/// A line set in by this much was centred.
const CENTRED: usize = 8;
const LONGEST_HEADING: usize = 120;

pub fn all(document: &Document, marks: &[Mark]) -> Value {
    let (text, pictures) = (document.text(), document.pictures());
    let block = |Block { span, kind: declared, .. }: &Block| {
        let marks = &marks[marks.partition_point(|mark| mark.span.end < span.start)..];
        let marks = &marks[..marks.partition_point(|mark| mark.span.start <= span.end)];
        let kind = match declared {
            BlockKind::Heading => "heading",
            BlockKind::Table if text[span.clone()].contains('\n') => "set",
            _ => kind(&text[span.clone()], !marks.is_empty()),
        };
        let mut block = json!({ "kind": kind });
        block["runs"] = runs(text, span.clone(), marks).into();
        if let BlockKind::Picture(number) = *declared
            && pictures[number].image.is_some()
        {
            block["picture"] = number.into();
        }
        block
    };
    document.blocks().iter().map(block).collect()
}

fn kind(block: &str, has_moves: bool) -> &'static str {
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
        "set"
    } else if (is_in_capitals || is_numeral) && is_short && !has_moves {
        "heading"
    } else if is_centred && is_short || is_one_line && block.starts_with("[Illustration") {
        "centred"
    } else if is_one_line || is_full && has_words {
        "prose"
    } else {
        "set"
    }
}

/// The text of `span`, with each part that a mark covers as an object.
fn runs(text: &str, span: Range<usize>, marks: &[Mark]) -> Vec<Value> {
    let (mut runs, mut at) = (Vec::new(), span.start);
    for mark in marks {
        let (start, end) = (mark.span.start.max(at), mark.span.end.min(span.end));
        let Some(printed) =
            text.get(start..end).filter(|it| !it.is_empty() || mark.span.is_empty())
        else {
            continue;
        };
        let mut run = mark.meaning.clone();
        run["text"] = printed.into();
        if mark.span.start < start {
            run["continued"] = true.into();
        }
        runs.extend((at < start).then(|| text[at..start].into()).into_iter().chain([run]));
        at = end;
    }
    runs.extend((at < span.end).then(|| text[at..span.end].into()));
    runs
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_prose_and_headings_lose_their_spacing() {
        let prose = "A game is better played over than read, so set out\nthe men.";
        assert_eq!(kind(prose, false), "prose");
        assert_eq!(kind("     GAME I. THE OPERA.", false), "heading");
        assert_eq!(kind("            Played at Paris, 1858.", false), "centred");
        assert_eq!(kind("1. P-K4     P-K4\n2. P-Q4     PxP", true), "set");
        assert_eq!(kind("White King on 27.", true), "prose");
        assert_eq!(kind("VI", false), "heading");
        assert_eq!(kind("11-15\n22-18", true), "set");
    }

    #[test]
    fn a_move_that_a_page_break_splits_is_marked_in_both_blocks() {
        let marks = [Mark { span: 6..12, meaning: json!({ "node": 1 }) }];
        let blocks = all(&Document::plain("Then\u{a0}P-\n\nK4, and so on.\n".into()), &marks);
        assert_eq!(blocks[0]["runs"], json!(["Then\u{a0}", { "node": 1, "text": "P-" }]));
        assert_eq!(
            blocks[1]["runs"],
            json!([{ "node": 1, "text": "K4", "continued": true }, ", and so on."])
        );
    }
}
