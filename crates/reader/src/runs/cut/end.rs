//! What the words after a run say of it: its result, and whether it stands alone.

use super::{LONGEST_ENDING, Pass};
use crate::runs::ending::Ending;
use crate::runs::run::Setting;

impl Pass<'_> {
    /// Gives the latest run what the words after it say. At the end of the paragraph, those are the
    /// next one's first.
    pub(super) fn end_run(&mut self, is_last: bool) {
        let Some(run) = self.level.run.take().map(|run| &mut self.runs[run]) else { return };
        let words = &self.level.words[..self.level.words.len().min(LONGEST_ENDING)];
        let sentence: Vec<&str> = words.iter().map(|word| &self.plain[word.clone()]).collect();
        let found = words
            .first()
            .and_then(|first| Ending::find(&sentence.join(" "), first.clone(), run.kind));
        run.ending = found.map(|ending| Ending { number: self.level.number, ..ending });
        let last = &run.last_token().span;
        let rest = &self.plain[last.end..self.cutter.page.line(last.end).end];
        let is_in_columns = rest.starts_with("  ")
            || self.plain[run.start().min(last.start)..last.start].contains(['\n'])
            || self.plain[run.start().min(last.start)..last.start].contains("  ");
        let is_table = self.cutter.paragraphs[self.cutter.index].is_rows()
            && (is_in_columns || self.level.link.is_none());
        // Without blank lines, only the ends of its lines show a paragraph.
        let fills_lines = self.level.opens_line
            && !rest.contains(char::is_alphanumeric)
            && run.tokens.len() > 1
            && !self.plain[last.end + rest.len()..].trim_start().starts_with(char::is_lowercase);
        if fills_lines && run.setting == Setting::Sentence {
            run.setting = Setting::Displayed;
        }
        let stands_alone = fills_lines
            || is_table
            || self.level.link.is_none() && is_last
            || run.ending.is_some() && words.len() <= 4 && rest.len() < 40;
        if run.setting == Setting::Leading && stands_alone {
            run.setting = Setting::Displayed;
        }
        if is_last && run.ending.is_none() && self.level.link.is_none() {
            run.ending = self.cutter.ending_below();
        }
    }
}
