//! Cutting lexemes, in whatever order they are to be read, into runs. A cut costs little, since
//! the search can join two runs again; so one is made wherever words or the numbers suggest it.

mod beginning;
mod end;
mod neighbours;
mod numbers;

use fireside_document::Face;
use fireside_game::GameKind;

use self::numbers::counts_plies;
use super::run::{Link, Run, Setting};
use crate::language::{Sense, Senses};
use crate::moves::Token;
use crate::outline::Paragraph;
use crate::page::{Page, Span};
use crate::scan::{Lexeme, Sort};
use crate::words::uncontracted;

/// The most words of a sentence that are searched for a result.
const LONGEST_ENDING: usize = 16;
/// How far ahead a number or a bracket is looked for, in lexemes.
const REACH: usize = 400;

/// A paragraph, and the runs of one game that are sought in it.
#[derive(Clone, Copy)]
pub(super) struct Cutter<'a> {
    pub page: &'a Page<'a>,
    pub paragraphs: &'a [Paragraph],
    pub index: usize,
    /// The last paragraph, if a table takes in several.
    pub last: usize,
    pub kind: GameKind,
    /// The bytes at which the user has begun a game, in order.
    pub starts: &'a [usize],
}

/// The text outside all brackets, or within one pair.
#[derive(Default)]
struct Level {
    /// Its latest run, and the ply that would go on with it.
    run: Option<usize>,
    due: Option<u32>,
    above: Option<usize>,
    /// What has come since its last move.
    words: Vec<Span>,
    senses: Senses,
    link: Option<Link>,
    label: Option<String>,
    number: Option<u32>,
    is_dotted: bool,
    /// Its run is the first thing on a line, after the end of a sentence.
    opens_line: bool,
    /// Its run has given a number again for the second player.
    repeats: bool,
    /// The words since the last end of a sentence.
    sentence: usize,
}

/// One pass over a stretch of lexemes, which adds to the runs.
struct Pass<'a> {
    cutter: Cutter<'a>,
    plain: &'a str,
    runs: Vec<Run>,
    level: Level,
    outer: Vec<Level>,
    /// The numbers count single moves.
    counts_plies: bool,
    /// Nothing but labels and numbers has come so far.
    is_at_head: bool,
}

impl Cutter<'_> {
    /// The runs of some stretches of lexemes. No run goes on from one to the next.
    pub fn runs(self, stretches: &[Vec<&Lexeme>]) -> Vec<Run> {
        let mut runs = Vec::new();
        for (index, lexemes) in stretches.iter().enumerate() {
            let (level, outer, plain) = (Level::default(), Vec::new(), self.page.plain());
            let counts_plies = self.kind == GameKind::Draughts && counts_plies(lexemes);
            let mut pass =
                Pass { cutter: self, plain, runs, level, outer, counts_plies, is_at_head: true };
            (0..lexemes.len()).for_each(|at| pass.take(lexemes, at));
            while pass.close_bracket() {}
            pass.end_run(index + 1 == stretches.len());
            runs = pass.runs;
        }
        runs.iter_mut().for_each(Run::count_plies);
        runs
    }

    /// The type of a move's last letter, since a figurine may have another.
    fn face(&self, token: &Token) -> Face {
        self.page.face(token.span.end.max(token.span.start + 1) - 1)
    }
}

impl Pass<'_> {
    fn paragraph(&self) -> &Paragraph {
        &self.cutter.paragraphs[self.cutter.index]
    }

    fn take(&mut self, lexemes: &[&Lexeme], at: usize) {
        let (lexeme, last) = (lexemes[at], at.checked_sub(1).map(|at| lexemes[at]));
        let text = &self.plain[lexeme.span.clone()];
        if last.is_some_and(|last| self.ends_sentence(last, lexeme)) {
            self.end_sentence();
        }
        let named = last
            .filter(|it| it.sort == Sort::Word)
            .map(|it| Senses::of(&self.plain[it.span.clone()]))
            .unwrap_or_default();
        let leads_chess = lexemes
            .get(at + 1)
            .is_some_and(|it| matches!(it.sort, Sort::Move(GameKind::Chess) | Sort::Dots));
        match lexeme.sort {
            Sort::Number(_) | Sort::Junk | Sort::Mark
                if named.has(Sense::Note) && text.len() < 5 && !leads_chess =>
            {
                self.level.label = Some(lexeme.label(self.plain));
                self.level.sentence = 0;
            }
            Sort::Number(_)
                if (named.has(Sense::Game) || named.has(Sense::Figure)) && !leads_chess =>
            {
                self.level.sentence = 0
            }
            Sort::Number(number) => {
                let is_same = self.level.number.replace(number) == Some(number);
                // Dots may stand in the first player's place, before the second's number.
                let is_ruled = lexemes.get(at + 1).is_some_and(|it| it.sort == Sort::Rule);
                let opens_row = |it: &Lexeme| {
                    let row = self.cutter.page.line(it.span.start);
                    it.span.start == row.start && (is_ruled || row.contains(&lexeme.span.start))
                };
                self.level.is_dotted &= is_same || last.is_some_and(opens_row);
            }
            Sort::Dots => self.level.is_dotted = true,
            Sort::Rule => {
                self.level.is_dotted |= last.is_some_and(|last| {
                    last.number().is_some()
                        && last.span.end + 3 > lexeme.span.start
                        && self.plain[lexeme.span.end..].starts_with([' ', ','])
                })
            }
            Sort::Mark if !last.is_some_and(Lexeme::is_move) || self.level.link.is_some() => {
                self.level.label = Some(lexeme.label(self.plain))
            }
            Sort::Open
                if lexeme.span.start >= self.paragraph().body
                    && (!self.paragraph().is_rows()
                        || lexemes[at..].iter().take(REACH).any(|it| it.sort == Sort::Close)) =>
            {
                let inner = Level { above: self.level.above, ..Level::default() };
                self.outer.push(std::mem::replace(&mut self.level, inner));
            }
            Sort::Close => drop(self.close_bracket()),
            Sort::Move(kind) if kind == self.cutter.kind => self.add(lexemes, at),
            Sort::Word if Senses::of(text).has(Sense::Idle) && self.level.link.is_none() => {
                self.level.words.push(lexeme.span.clone())
            }
            Sort::Word => self.word(lexeme.span.clone()),
            Sort::Junk if text.len() == 1 => self.level.words.push(lexeme.span.clone()),
            _ => {}
        }
    }

    /// A full stop is all over descriptive moves and numbers, so it ends a sentence only before a
    /// capital word, or after a word or a move without numbers.
    fn ends_sentence(&self, last: &Lexeme, next: &Lexeme) -> bool {
        let gap =
            self.plain.get(last.span.end.saturating_sub(1)..next.span.start).unwrap_or_default();
        let is_word = |it: &Lexeme| {
            it.sort == Sort::Word && !Senses::of(&self.plain[it.span.clone()]).has(Sense::Idle)
        };
        let has_stop = gap.len() < 6
            && gap.get(usize::from(last.sort == Sort::Dots)..).is_some_and(|it| {
                it.contains('.') || is_word(last) && it.contains(['!', '?', ':'])
            });
        let is_capital = next.sort == Sort::Word
            && self.plain[next.span.clone()].starts_with(char::is_uppercase);
        let is_named = Senses::of(&self.plain[last.span.clone()]).has(Sense::Note);
        has_stop
            && !is_named
            && match last.sort {
                Sort::Word => is_word(last) && !gap.contains(':'),
                Sort::Move(GameKind::Draughts) => {
                    gap.ends_with([' ', '\n'])
                        && (!self.paragraph().is_rows() && next.number().is_none() || is_capital)
                }
                Sort::Move(_) | Sort::Close | Sort::Mark => is_capital,
                _ => false,
            }
    }

    fn end_sentence(&mut self) {
        if !self.level.words.is_empty() {
            self.end_run(false);
        }
        let level = &mut self.level;
        level.link = level.link.max(Some(Link::Stop));
        (level.senses, level.sentence, level.number) = Default::default();
    }

    fn word(&mut self, span: Span) {
        let (word, after) = (&self.plain[span.clone()], &self.plain[span.end..]);
        let senses = Senses::of(uncontracted(word));
        let is_label = span.end <= self.paragraph().body;
        // A word that fills the first player's cell is what a scanner has left of his move.
        let fills_cell = self.paragraph().is_rows()
            && senses.is_empty()
            && after.starts_with("  ")
            && self.cutter.kind == GameKind::Chess;
        let level = &mut self.level;
        let is_next = level.link.is_none() && level.words.is_empty();
        if let Some(run) = level.run.filter(|_| is_next && senses.has(Sense::Judges)) {
            let is_same_cell = !self.plain[..span.start].ends_with("  ");
            self.runs[run].is_judged = is_same_cell && self.runs[run].tokens.len() < 8;
        }
        // "33. Resigns" keeps its number.
        if level.link.is_some() {
            level.number = None;
        }
        level.link = level.link.max(Some(Link::Words));
        (level.is_dotted, level.senses) =
            (fills_cell && level.number.is_some(), level.senses.with(senses));
        level.sentence += usize::from(!is_label);
        level.words.push(span);
        self.is_at_head &= !self.outer.is_empty() || is_label || senses.has(Sense::Game);
    }

    fn close_bracket(&mut self) -> bool {
        let Some(outer) = self.outer.pop() else { return false };
        self.end_run(false);
        let inner = std::mem::replace(&mut self.level, outer);
        // Words alone in brackets may be the result.
        self.level.words.extend(
            inner
                .words
                .into_iter()
                .filter(|_| inner.run.is_none())
                .take(1)
                .filter(|it| self.plain[it.clone()].starts_with(['0', '1'])),
        );
        true
    }

    fn add(&mut self, lexemes: &[&Lexeme], at: usize) {
        let Some(mut token) = lexemes[at].token.as_deref().cloned() else { return };
        let (printed, is_rows) = (self.printed_ply(&lexemes[at..]), self.paragraph().is_rows());
        let is_supplied = self.cutter.starts.binary_search(&token.span.start).is_ok();
        // A move that words bring in is no part of the next cell.
        let leaves_cell = is_rows
            && self.level.run.is_some_and(|run| {
                self.runs[run].setting > Setting::Leading
                    && printed.is_some()
                    && self.runs[run].ply.is_none()
                    && self.level.due.is_none()
            });
        let is_as_bold = |&run: &usize| self.runs[run].face.bold == self.cutter.face(&token).bold;
        let open = self
            .level
            .run
            .filter(is_as_bold)
            .filter(|_| self.level.link.is_none() && !is_supplied && !leaves_cell);
        token.ply = printed;
        let goes_on = open.is_some_and(|run| self.goes_on(run, &mut token, &lexemes[at..]));
        let knows_side = !self.counts_plies && token.ply.is_some() && goes_on;
        token.second = token
            .ply
            .filter(|_| knows_side)
            .map(|ply| ply % 2 == 1)
            .or(self.level.is_dotted.then_some(true));
        let due = token.ply.or(self.level.due.filter(|_| goes_on)).map(|ply| ply + 1);
        match open.filter(|_| goes_on) {
            Some(run) => {
                self.runs[run].misnumbered +=
                    usize::from(printed.zip(self.level.due).is_some_and(|(ply, due)| ply != due));
                self.runs[run].tokens.push(token);
            }
            None if self.may_begin(&token, lexemes.get(at + 1)) => self.begin(token),
            None => return self.word(token.span),
        }
        let Level { run, label, repeats, is_dotted, opens_line, .. } =
            std::mem::take(&mut self.level);
        let repeats = goes_on && (repeats || !is_dotted && printed.is_some_and(|ply| ply % 2 == 1));
        let label = label.filter(|_| !goes_on);
        self.level = Level {
            run,
            due,
            above: Some(lexemes[at].span.start),
            label,
            repeats,
            opens_line,
            ..Level::default()
        };
    }
}
