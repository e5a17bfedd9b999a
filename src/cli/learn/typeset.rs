//! A lesson's prose, set for the terminal.

use anstyle::Style;
use fireside_tutor::course::{Block, Prose, Span};

use crate::cli::kit::output::{self, STRONG};

const TERM: Style = Style::new().italic();

/// The prose in wrapped lines, with `lead` before its first word.
pub fn paragraphs(lead: &str, prose: &Prose) -> String {
    let mut text = String::new();
    let mut in_list = false;
    for (index, block) in prose.0.iter().enumerate() {
        if index > 0 {
            text += if in_list && block.is_item { "\n" } else { "\n\n" };
        }
        in_list = block.is_item;
        text += &match index {
            _ if block.is_item => hanging("  - ", &styled(block)),
            0 => output::wrapped(&format!("{lead}{}", styled(block))),
            _ => output::wrapped(&styled(block)),
        };
    }
    text
}

/// The choices, numbered from 1.
pub fn numbered(choices: &[Prose]) -> String {
    let line =
        |(choice, number): (&Prose, u32)| hanging(&format!("  {number}. "), &choice.to_string());
    choices.iter().zip(1..).map(line).collect::<Vec<_>>().join("\n")
}

/// An item whose later lines begin under its first word.
fn hanging(bullet: &str, text: &str) -> String {
    let indent = " ".repeat(bullet.len());
    output::wrapped(&format!("{bullet}{text}")).replace('\n', &format!("\n{indent}"))
}

fn styled(block: &Block) -> String {
    let dressed = |span: &Span| {
        let style = match span {
            Span::Text(_) => Style::new(),
            Span::Term(..) => TERM,
            Span::Example(_) | Span::Square(..) | Span::Move(..) => STRONG,
        };
        format!("{style}{}{style:#}", span.text())
    };
    block.spans.iter().map(dressed).collect()
}
