//! What the paragraphs above and below say of a run.

use super::{Cutter, LONGEST_ENDING};
use crate::language::Senses;
use crate::outline::{Heading, Paragraph, Part};
use crate::runs::Ending;
use crate::scan::Lexeme;

impl Cutter<'_> {
    fn text(&self, paragraph: &Paragraph) -> &str {
        &self.page.plain()[paragraph.body..paragraph.span.end]
    }

    /// The result with which the next paragraph opens.
    pub(super) fn ending_below(&self) -> Option<Ending> {
        let is_text = |it: &&Paragraph| !matches!(it.part, Part::Picture | Part::Diagram(_));
        let below = self.paragraphs[self.last + 1..]
            .iter()
            .take(2)
            .find(is_text)
            .filter(|it| it.label.is_none())?;
        let text = self.text(below);
        let text = &text[..text.len().min(8 * LONGEST_ENDING)];
        let is_stop = |&(at, _): &(usize, &str)| at > 3;
        let sentence = &text
            [..text.match_indices(['.', ';', ':']).find(is_stop).map_or(text.len(), |(at, _)| at)];
        let has_move = below
            .lexemes
            .iter()
            .any(|it| it.is_move() && it.span.start < below.body + sentence.len());
        let ending = Ending::find(sentence, below.body..below.body + sentence.len(), self.kind)?;
        let is_closing = ending.is_formal
            || sentence.split(' ').count() <= 5
            || sentence.to_lowercase().starts_with("and ");
        let number = sentence.split_once('.').and_then(|(number, _)| number.parse().ok());
        (is_closing && !has_move).then_some(Ending { number, ..ending })
    }

    /// The senses of the sentence with which the paragraph above leads on to this one.
    pub(super) fn senses_above(&self) -> Senses {
        let since_last_move = |above: &Paragraph| {
            let last = above.lexemes.iter().rfind(|it| it.is_move());
            &self.page.plain()
                [last.map_or(above.body, |it| it.span.end.min(above.span.end))..above.span.end]
        };
        let above =
            self.paragraphs[..self.index].last().filter(|it| it.is_words()).map(since_last_move);
        let words = above
            .filter(|text| text.ends_with([':', '-', ',']))
            .unwrap_or_default()
            .split_whitespace();
        let sentence =
            words.rev().take(40).take_while(|word| !word.ends_with('.') || word.len() < 5);
        sentence.fold(Senses::default(), |senses, word| {
            senses.with(Senses::of(word.trim_matches(|c: char| !c.is_alphabetic())))
        })
    }

    /// The label of a note above that has no moves of its own, but leads on to these.
    pub(super) fn label_above(&self) -> Option<String> {
        const BRIEF: usize = 80;
        let leads_on = |it: &&Paragraph| {
            let text = self.text(it).trim_end();
            !it.lexemes.iter().any(Lexeme::is_move)
                && (text.len() < 3
                    || text.ends_with([':', '-'])
                    || text.len() < BRIEF
                        && !self.page.plain()[it.span.clone()].starts_with(['(', '[']))
        };
        let above = self.paragraphs[..self.index].iter().rev().take(2).take_while(leads_on);
        above
            .take_while(|it| it.heading() != Some(Heading::Numbered))
            .find_map(|it| it.label.clone())
    }
}
