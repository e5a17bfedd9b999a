//! Where a run may begin, and what the words before it say of it.

use fireside_game::GameKind;

use super::Pass;
use crate::language::Senses;
use crate::moves::Token;
use crate::page::Span;
use crate::runs::ending::Ending;
use crate::runs::run::{Link, Run, Setting};
use crate::scan::{Lexeme, is_unmistakable};

impl Pass<'_> {
    /// Without a number, `e4` is rather a square and `King takes` a phrase.
    pub(super) fn may_begin(&self, token: &Token, next: Option<&&Lexeme>) -> bool {
        let is_followed = next.is_some_and(|next| {
            next.is_move() || next.number().is_some() && self.level.sentence == 0
        });
        let is_plain = self.cutter.kind == GameKind::Draughts || is_unmistakable(&token.text);
        self.level.number.is_some()
            || token.supplied
            || is_plain && !token.damaged
            || is_followed && (self.level.sentence == 0 || !token.damaged && token.text.len() < 4)
            || self.paragraph().is_rows() && self.level.sentence == 0
    }

    pub(super) fn begin(&mut self, token: Token) {
        let (page, start) = (self.cutter.page, token.span.start);
        self.end_run(false);
        let (level, paragraph) = (&self.level, self.paragraph());
        let margin = page.line(start).start;
        // In a table, words in another cell or row are a heading to the moves, and not their sentence.
        let is_own_cell = |word: &Span| {
            word.end > margin && word.end <= start && !self.plain[word.end..start].contains("  ")
        };
        let is_cell = paragraph.is_rows()
            && level.words.last().is_none_or(|word| !is_own_cell(word) || level.sentence == 0);
        let setting = match level.sentence {
            _ if !self.outer.is_empty() => Setting::Embedded,
            _ if is_cell || self.is_at_head && level.above.is_none() => Setting::Leading,
            0 => Setting::Sentence,
            _ => Setting::Embedded,
        };
        let is_first = level.above.is_none();
        let run = Run {
            kind: self.cutter.kind,
            paragraph: self.cutter.index,
            last_paragraph: self.cutter.last,
            setting,
            link: if is_first { Link::Apart } else { level.link.unwrap_or(Link::Nothing) },
            above: level.above,
            senses: if is_first && setting == Setting::Leading {
                self.cutter.senses_above()
            } else if is_cell {
                Senses::default()
            } else {
                level.senses
            },
            is_judged: false,
            is_bracketed: !self.outer.is_empty(),
            label: level
                .label
                .clone()
                .or_else(|| paragraph.label.clone().filter(|_| is_first || !paragraph.is_rows()))
                .or_else(|| self.cutter.label_above().filter(|_| is_first && self.runs.is_empty())),
            caption: is_cell.then(|| self.caption(&token)).flatten(),
            ending: None,
            face: self.cutter.face(&token),
            // The columns of a scan are measured each from its own margin.
            indent: if page.is_scanned { 0 } else { page.across(margin) },
            ply: None,
            misnumbered: 0,
            tokens: vec![token],
        };
        let before =
            self.plain[..start].trim_end_matches(|c: char| c.is_ascii_digit() || ". ".contains(c));
        self.level.opens_line =
            before.ends_with('\n') && !before.ends_with(",\n") && !before.ends_with(";\n");
        self.level.run = Some(self.runs.len());
        self.runs.push(run);
    }

    /// The name that the last line of words gives to the moves of a table, from `token` on.
    fn caption(&self, token: &Token) -> Option<Span> {
        let (page, level) = (self.cutter.page, &self.level);
        let line_of = |word: &Span| page.line(word.start).start;
        let last_line = level.words.last().map(line_of);
        let named: Vec<&Span> =
            level.words.iter().filter(|word| Some(line_of(word)) == last_line).collect();
        let caption = named
            .first()
            .zip(named.last())
            .map(|(first, last)| first.start..last.end.max(first.end));
        let is_name = |span: &Span| {
            span.len() > 2
                && self.plain[span.clone()].starts_with(char::is_uppercase)
                && Ending::find(&self.plain[span.clone()], 0..0, self.cutter.kind).is_none()
                && level.label.is_none()
                && token.ply.is_none_or(|ply| ply == 0)
        };
        caption.filter(is_name)
    }
}
