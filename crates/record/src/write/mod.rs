//! Writing a record: its tags, then its moves running on or in columns.

mod page;
mod tags;

use std::fmt;

use fireside_game::{GameKind, Moment, NodeId, Notation, Outcome, Rules, Tree};

use self::page::Page;
use crate::{Record, glyphs};

impl<R: Rules> Record<R> {
    /// The game in two columns, as a book prints it. A [`Reader`](crate::Reader) reads it back.
    pub fn score_sheet(&self, notation: Notation) -> String {
        score_sheet(self, notation)
    }
}

impl<R: Rules> fmt::Display for Record<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&portable(self))
    }
}

/// PGN's export format, or PDN 3.0.
fn portable<R: Rules>(record: &Record<R>) -> String {
    let mut writer = Writer::new(record, Notation::Algebraic, tags::complete(record));
    writer.notes_after(NodeId::ROOT, 0);
    if let Some(&first) = record.tree[NodeId::ROOT].children().first() {
        writer.running(Step::Line(first));
    }
    // PDN ends every game with a star, since a score such as 1-1 looks like a move.
    let outcome = record.outcome.filter(|_| R::KIND == GameKind::Chess);
    writer.page.word(outcome.map_or("*", |outcome| outcome.score(R::KIND)));
    writer.page.finish()
}

/// The main line in two columns, broken by paragraphs of notes.
fn score_sheet<R: Rules>(record: &Record<R>, notation: Notation) -> String {
    let mut writer = Writer::new(record, notation, tags::informative(record));
    let (tree, first) = (&record.tree, R::KIND.first_to_move());
    writer.notes_after(NodeId::ROOT, 0);
    writer.page.paragraph();
    if tree.end() != NodeId::ROOT {
        writer.page.row("", &first.to_string());
        writer.page.second_column(&(!first).to_string());
    }
    let mut row_is_open = false;
    for node in tree.line_after(NodeId::ROOT) {
        row_is_open = writer.cell(node, row_is_open);
    }
    writer.page.paragraph();
    writer.page.word(&match record.outcome {
        Some(Outcome::Win(side)) => format!("{side} wins."),
        Some(Outcome::Draw) => "Drawn.".into(),
        None => "*".into(),
    });
    writer.page.finish()
}

/// What is still to be written. A list of these stands in for recursion, so no tree is too deep.
enum Step {
    /// A main continuation, its alternatives, and all that follows it.
    Line(NodeId),
    Variation(NodeId),
    Close,
}

struct Writer<'a, R: Rules> {
    tree: &'a Tree<R>,
    notation: Notation,
    page: Page,
    /// Something has come between, so even the second player's move needs its number.
    interrupted: bool,
}

impl<'a, R: Rules> Writer<'a, R> {
    fn new(record: &'a Record<R>, notation: Notation, tags: String) -> Self {
        let escape = |line: &String| format!("%{}\n", line.replace(char::is_control, " "));
        let head = record.escapes.iter().map(escape).chain([tags]).collect();
        Writer { tree: &record.tree, notation, page: Page::new(head), interrupted: true }
    }

    fn parent(&self, node: NodeId) -> NodeId {
        self.tree[node].parent().unwrap_or(NodeId::ROOT)
    }

    fn moment_before(&self, node: NodeId) -> &'a Moment<R> {
        self.tree[self.parent(node)].moment()
    }

    fn alternatives(&self, node: NodeId) -> &'a [NodeId] {
        &self.tree[self.parent(node)].children()[1..]
    }

    /// A move with the sign of its strength, if that is wanted, and how many glyphs that used.
    fn written(&self, node: NodeId) -> (String, usize) {
        let write = |mv| self.moment_before(node).write(mv, self.notation);
        let text = self.tree[node].last_move().map(write).unwrap_or_default();
        // PGN's export format has only numbered glyphs.
        let has_signs = R::KIND == GameKind::Draughts || self.notation == Notation::Descriptive;
        let first = self.tree[node].notes().glyphs.first().filter(|_| has_signs);
        match first.copied().and_then(glyphs::strength) {
            Some(sign) => (text + sign, 1),
            None => (text, 0),
        }
    }

    fn comments(&mut self, comments: &[String]) {
        // At the very start of a line, PDN's sign would mark an escape instead.
        let line_sign = if R::KIND == GameKind::Chess { ";" } else { " %" };
        comments.iter().for_each(|comment| self.page.comment(comment, line_sign));
        self.interrupted |= !comments.is_empty();
    }

    fn notes_after(&mut self, node: NodeId, glyphs_written: usize) {
        let notes = self.tree[node].notes();
        notes.glyphs[glyphs_written..]
            .iter()
            .for_each(|glyph| self.page.word(&format!("${glyph}")));
        self.comments(&notes.after);
    }

    fn running(&mut self, first: Step) {
        let mut steps = vec![first];
        while let Some(step) = steps.pop() {
            let (node, alternatives) = match step {
                Step::Line(node) => (node, self.alternatives(node)),
                Step::Variation(node) => {
                    self.page.open_bracket();
                    self.interrupted = true;
                    steps.push(Step::Close);
                    (node, &[][..])
                }
                Step::Close => {
                    self.page.close_bracket();
                    self.interrupted = true;
                    continue;
                }
            };
            self.running_move(node);
            steps.extend(self.tree[node].children().first().copied().map(Step::Line));
            steps.extend(alternatives.iter().rev().copied().map(Step::Variation));
        }
    }

    fn running_move(&mut self, node: NodeId) {
        self.comments(&self.tree[node].notes().before);
        let (moment, (text, glyphs_written)) = (self.moment_before(node), self.written(node));
        if std::mem::take(&mut self.interrupted) || moment.opens_move() {
            self.page.word(&format!("{} {text}", moment.number()));
        } else {
            self.page.word(&text);
        }
        self.notes_after(node, glyphs_written);
    }

    /// Puts a move of the main line in its column, and says whether its row has room for the reply.
    fn cell(&mut self, node: NodeId, row_is_open: bool) -> bool {
        let (notes, alternatives) = (self.tree[node].notes(), self.alternatives(node));
        if !notes.before.is_empty() {
            self.page.paragraph();
            self.comments(&notes.before);
            self.page.paragraph();
        }
        let (moment, (mut text, glyphs_written)) = (self.moment_before(node), self.written(node));
        text.extend(notes.glyphs[glyphs_written..].iter().map(|glyph| format!(" ${glyph}")));
        let number = format!("{}.", moment.position().move_number());
        if moment.opens_move() {
            self.page.row(&number, &text);
        } else {
            if !row_is_open || !notes.before.is_empty() {
                self.page.row(&number, "...");
            }
            self.page.second_column(&text);
        }
        if notes.after.is_empty() && alternatives.is_empty() {
            return moment.opens_move();
        }
        self.page.paragraph();
        self.comments(&notes.after);
        alternatives.iter().for_each(|&other| self.running(Step::Variation(other)));
        self.page.paragraph();
        false
    }
}
