//! Moves that follow one another, and how they stand on the page.

use fireside_document::Face;
use fireside_game::GameKind;

use super::ending::Ending;
use crate::language::{Sense, Senses};
use crate::moves::Token;
use crate::page::Span;
use crate::scan::is_possible;

/// How a run stands among the words, from the most prominent to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Setting {
    /// In a table, or in a paragraph of its own.
    Displayed,
    /// At the head of a paragraph.
    Leading,
    /// At the head of a sentence.
    Sentence,
    /// Among words.
    Embedded,
}

/// What stands between a run and the one before it, outside any brackets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Link {
    Nothing,
    /// Some words of one sentence.
    Words,
    /// The end of a sentence.
    Stop,
    /// The end of a paragraph.
    Apart,
}

#[derive(Clone, Debug)]
pub(crate) struct Run {
    pub kind: GameKind,
    /// Never empty.
    pub tokens: Vec<Token>,
    /// The paragraphs of its first move and of its last.
    pub paragraph: usize,
    pub last_paragraph: usize,
    pub setting: Setting,
    pub link: Link,
    /// The byte of the last move before it in its paragraph, in its own brackets or outside them.
    pub above: Option<usize>,
    /// The senses of the words that bring it in.
    pub senses: Senses,
    /// The word after it passes judgement, as on a move that was not played.
    pub is_judged: bool,
    pub is_bracketed: bool,
    /// The label of the note or variation that it is in.
    pub label: Option<String>,
    /// Its name in a list of openings.
    pub caption: Option<Span>,
    pub ending: Option<Ending>,
    pub face: Face,
    /// How far from the margin its line begins.
    pub indent: usize,
    /// The plies before its first move, as most of its first few numbers have it.
    pub ply: Option<u32>,
    /// How many of its numbers are taken for misprints.
    pub misnumbered: usize,
}

impl Run {
    pub fn start(&self) -> usize {
        self.tokens[0].span.start
    }

    pub fn last_token(&self) -> &Token {
        &self.tokens[self.tokens.len() - 1]
    }

    pub fn is_displayed(&self) -> bool {
        self.setting == Setting::Displayed
    }

    /// Whether its words offer it as what might have been.
    pub fn is_aside(&self) -> bool {
        self.is_bracketed
            || self.is_judged
            || self.senses.has(Sense::Supposes)
            || self.senses.has(Sense::Plans)
    }

    /// Whether its words say that the game went on with it.
    pub fn is_said_to_resume(&self) -> bool {
        self.senses.has(Sense::Resumes) && !self.senses.has(Sense::Imagines)
    }

    /// Whether its numbers let it be played after so many plies. A number without dots may be Black's.
    pub fn is_numbered_for(&self, plies: u32) -> bool {
        let may_be_second = self.tokens[0].second.is_none() || self.tokens[0].may_be_debris;
        self.ply
            .is_some_and(|ply| ply == plies || may_be_second && ply % 2 == 0 && ply + 1 == plies)
    }

    /// Whether each move has a number to itself, as in a list of alternatives.
    pub fn is_list(&self) -> bool {
        let is_next = |[a, b]: &[Token; 2]| a.ply.zip(b.ply).is_some_and(|(a, b)| a + 2 == b);
        self.tokens.len() > 1 && self.tokens.array_windows().all(is_next)
    }

    /// The plies before the move that would come next, by its last number.
    pub fn next_ply(&self) -> Option<u32> {
        (1..).zip(self.tokens.iter().rev()).find_map(|(back, token)| Some(token.ply? + back))
    }

    /// How many of its tokens could be moves in some position.
    pub fn sound_moves(&self) -> usize {
        let is_sound = |token: &&Token| {
            !token.damaged && (self.kind == GameKind::Chess || is_possible(&token.text))
        };
        self.tokens.iter().filter(is_sound).count()
    }

    pub(super) fn count_plies(&mut self) {
        const VOTERS: usize = 8;
        let votes =
            (0..).zip(&self.tokens).filter_map(|(index, token)| token.ply?.checked_sub(index));
        let votes: Vec<u32> = votes.take(VOTERS).collect();
        let support = |vote: &u32| votes.iter().filter(|&other| other == vote).count();
        self.ply = votes.iter().rev().copied().max_by_key(support);
    }
}
