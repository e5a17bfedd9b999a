//! A lesson's prose, set for the terminal.

use anstyle::Style;
use fireside_app::learn::{Paragraph, Span};

use crate::cli::kit::output::{self, STRONG};

const TERM: Style = Style::new().italic();

/// The prose in wrapped lines, with `lead` before its first word.
pub fn paragraphs(lead: &str, prose: &[Paragraph]) -> String {
    let mut text = String::new();
    let mut in_list = false;
    for (index, block) in prose.iter().enumerate() {
        if index > 0 {
            text += if in_list && block.item { "\n" } else { "\n\n" };
        }
        in_list = block.item;
        text += &match index {
            _ if block.item => hanging("  - ", &styled(block)),
            0 => output::wrapped(&format!("{lead}{}", styled(block))),
            _ => output::wrapped(&styled(block)),
        };
    }
    text
}

/// The choices, numbered from 1.
pub fn numbered(choices: &[String]) -> String {
    let line = |(choice, number): (&String, u32)| hanging(&format!("  {number}. "), choice);
    choices.iter().zip(1..).map(line).collect::<Vec<_>>().join("\n")
}

/// An item whose later lines begin under its first word.
fn hanging(bullet: &str, text: &str) -> String {
    let indent = " ".repeat(bullet.len());
    output::wrapped(&format!("{bullet}{text}")).replace('\n', &format!("\n{indent}"))
}

fn styled(block: &Paragraph) -> String {
    let dressed = |span: &Span| {
        let style = match span {
            Span { term: Some(_), .. } => TERM,
            Span { example: None, square: None, path: None, .. } => Style::new(),
            _ => STRONG,
        };
        format!("{style}{}{style:#}", span.text)
    };
    block.spans.iter().map(dressed).collect()
}
