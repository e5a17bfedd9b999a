//! What `read` tells its user: each note with the line of the book, and a summary.

use std::collections::HashSet;

use fireside_app::books::{BookFormat, Source};
use fireside_app::pictures::SeenBoard;
use fireside_game::{GameKind, Notation, Outcome, words};
use fireside_reader::{Book, Diagram, Game, Language, Note, NoteKind, Place, Status, Unplaced};

use crate::cli::kit::excerpt::Excerpt;
use crate::cli::kit::output::{self, STRONG};

/// More bytes than an excerpt shows on either side of its place. A line may be the whole book.
const REACH: usize = 1024;

pub struct Report<'a> {
    pub name: &'a str,
    pub source: &'a Source,
    pub book: &'a Book,
    pub notation: Notation,
}

impl Report<'_> {
    /// Every repair, doubt, stop, mistake, false claim, unknown start and unclear picture, in the order of the book.
    pub fn notes(&self) {
        let Book { games, unplaced, diagrams, idle_fixes, .. } = self.book;
        let notes =
            games.iter().flat_map(|game| &game.notes).map(|note| (&note.place, noted(note)));
        let claims = games.iter().filter_map(|game| Some((&game.place, refutation(game)?)));
        let mut all: Vec<(&Place, String)> = notes
            .chain(claims)
            .chain(diagrams.iter().filter_map(|it| Some((&it.place, self.unclear(it)?))))
            .chain(unplaced.iter().map(|it| (&it.place, unknown_start(it))))
            .collect();
        all.sort_by_key(|(place, _)| place.span.start);
        all.iter().for_each(|(place, message)| self.show(place, message));
        self.source.warnings().into_iter().for_each(output::warning);
        for fix in idle_fixes {
            output::warning(format!(
                "the fix \"{fix}\" does nothing: nothing of the kind is printed there"
            ));
        }
    }

    fn unclear(&self, diagram: &Diagram) -> Option<String> {
        let (doubt, name) =
            (diagram.board.doubts.first()?, &self.source.document.pictures()[diagram.picture].name);
        let seen = SeenBoard::of(&diagram.board);
        let (shown, named) =
            (diagram.shown(doubt.cell).to_string(), seen.square_name(doubt.cell, self.notation));
        let remark = if shown == named { String::new() } else { format!(" # {shown} is {named}") };
        Some(format!(
            "unclear picture{}: {}. For --fixes: {}{remark}",
            format!(" {}", words::printable(name)).trim_end(),
            seen.doubts_in_words(self.notation)?,
            diagram.fix(doubt)
        ))
    }

    fn show(&self, place: &Place, message: &str) {
        let (text, origin) =
            (self.source.document.text(), self.source.document.origin(place.span.start));
        let (from, to) = (place.span.start.saturating_sub(REACH), place.span.end + REACH);
        let (from, to) = (text.floor_char_boundary(from), text.floor_char_boundary(to));
        let start = from + text[from..place.span.start].rfind('\n').map_or(0, |end| end + 1);
        let line = text[start..to].lines().next().unwrap_or_default();
        let within =
            origin.part.map(str::to_string).or(origin.page.map(|page| format!("page {page}")));
        let file = within.map_or(self.name.into(), |within| format!("{} ({within})", self.name));
        let marked = place.span.start - start..(place.span.end - start).min(line.len());
        Excerpt { file: &file, line: origin.line, column: origin.column, text: line, marked }
            .warning(message);
    }

    /// How the reading went, and what the `format` of the output leaves out.
    pub fn summary(&self, format: Option<BookFormat>) {
        let Book { games, unplaced, language, .. } = self.book;
        let count = |test: &dyn Fn(&Game) -> bool| games.iter().filter(|game| test(game)).count();
        let [chess, draughts] = GameKind::BOTH.map(|kind| count(&|game| game.kind() == kind));
        let kinds = if chess > 0 && draughts > 0 {
            format!(" ({chess} of chess, {draughts} of draughts)")
        } else {
            String::new()
        };
        let to_look_at = count(&Game::needs_attention);
        let repaired = count(&|game| game.status == Status::Repaired && !game.needs_attention());
        let clean = games.len() - repaired - to_look_at;
        let mut lines = vec![match games.len() {
            0 => "No games found.".into(),
            all => format!(
                "{STRONG}{}{kinds}: {clean} clean, {repaired} repaired, {to_look_at} to look at.{STRONG:#}",
                words::count(all, "game")
            ),
        }];
        let (checked, refuted) = (
            count(&|game| game.claim.is_some() && game.verdict.is_some()),
            count(&Game::is_refuted),
        );
        if checked > 0 {
            lines.push(format!(
                "{} checked: {} true, {refuted} false.",
                words::count(checked, "claim"),
                checked - refuted
            ));
        }
        lines.extend(self.boards(format));
        if *language != Language::default() {
            lines.push(format!("The book is read as {language}."));
        }
        match format.and_then(BookFormat::game) {
            Some(GameKind::Chess) if draughts > 0 => {
                lines.push("PGN holds only chess: use --to pdn for the draughts.".into())
            }
            Some(GameKind::Draughts) if chess > 0 => {
                lines.push("PDN holds only draughts: use --to pgn for the chess.".into())
            }
            _ => {}
        }
        lines.push(format!("{} of moves left unplaced.", words::count(unplaced.len(), "run")));
        output::remark(lines.join("\n"));
    }

    /// The summary's lines on the boards in pictures.
    fn boards(&self, format: Option<BookFormat>) -> Vec<String> {
        let Book { games, diagrams, .. } = self.book;
        let boards = |count| words::count(count, "board");
        let clean = diagrams.iter().filter(|it| it.status() == Status::Clean).count();
        let changed = diagrams.iter().filter(|it| it.board.is_changed_by_others).count();
        let starts: HashSet<usize> = games.iter().filter_map(|game| game.diagram).collect();
        let (all, unclear, unused) =
            (diagrams.len(), diagrams.len() - clean, diagrams.len() - starts.len());
        let is_records = format.is_none_or(|it| it.game().is_some());
        let lines = [
            (all > 0).then(|| {
                format!("{} in pictures: {clean} clean, {unclear} to look at.", boards(all))
            }),
            (changed > 0).then(|| {
                format!("The fixes also changed men that look the same, on {}.", boards(changed))
            }),
            (is_records && unused > 0).then(|| {
                format!(
                    "No game starts from {}: --to json gives the men of every board, and --to html shows them.",
                    boards(unused)
                )
            }),
        ];
        lines.into_iter().flatten().collect()
    }
}

fn noted(note: &Note) -> String {
    let (kind, message) = (note.kind.id(), &note.message);
    match note.kind {
        NoteKind::Repair | NoteKind::Mistake => format!("{kind}: {message}"),
        NoteKind::Doubt if note.node.is_none() => format!("{kind}: {message}"),
        NoteKind::Doubt | NoteKind::Stop => {
            let mv = note.candidates.first().map_or("MOVE", |candidate| &candidate.written);
            format!("{kind}: {}. For --fixes: {}", message.trim_end_matches('.'), note.fix(mv))
        }
    }
}

fn refutation(game: &Game) -> Option<String> {
    let said = |outcome| match outcome {
        Outcome::Win(side) => format!("a win for {side}"),
        Outcome::Draw => "a draw".into(),
    };
    let (claim, verdict) = game.claim.zip(game.verdict).filter(|_| game.is_refuted())?;
    Some(format!(
        "false claim: the book has {}, but the position is {}",
        said(claim),
        said(verdict)
    ))
}

fn unknown_start(unplaced: &Unplaced) -> String {
    format!("unknown start: {}. For --fixes: {}", unplaced.message(), unplaced.fix("FEN"))
}
