//! Setting a game with its notes, in each layout.

use fireside_game::{Cell, Figure, Placed};

use super::annotator::{Note, Ply};
use super::layouts::Layout::*;
use super::prose::fill;
use super::tables::{Rows, pairs};
use super::writer::BookWriter;

impl BookWriter {
    /// The game as far as its result. Any footnotes are left to follow that.
    pub(super) fn set(&mut self, plies: &[Ply]) {
        let stretches = plies.split_inclusive(|ply| ply.note.is_some());
        match self.layout {
            Paragraphs | Indented | LetteredLists | Magazine | PagedProse | Columns
            | PagedColumns | Diagrams | Staggered => stretches.for_each(|part| self.stretch(part)),
            Brackets | Newspaper | ProseFootnotes | LetteredRun => {
                let text = self.run(plies, BookWriter::aside);
                self.page.paragraph(0, &text);
            }
            RunIn => {
                let mut parts = Vec::new();
                for stretch in stretches {
                    let moves = self.bare(stretch);
                    parts.push(self.page.marked("b", &moves));
                    parts.extend(last_note(stretch).map(|note| self.sentences(note).join(" ")));
                }
                parts.chunks(6).for_each(|parts| self.page.paragraph(0, &parts.join(" ")));
            }
            NotesWithin | NotesBeside => {
                let mut rows = vec![self.sides()];
                for stretch in stretches {
                    rows.extend(pairs(stretch, |ply| ply.text.clone()));
                    let note = last_note(stretch).map(|note| self.sentences(note).join(" "));
                    match rows.last_mut().filter(|_| self.layout == NotesBeside) {
                        Some(row) => row.extend(note),
                        None => rows.extend(note.map(|note| vec![note])),
                    }
                }
                self.page.table(&rows);
            }
            LetteredColumns | TrunkAndVariations => self.down_columns(plies),
            Footnotes | RowPerSide | Halves | Stacked | OrderedList => self.unbroken_table(plies),
        }
    }

    /// Some moves, then the note to the last of them.
    fn stretch(&mut self, plies: &[Ply]) {
        if let Columns | PagedColumns | Diagrams | Staggered = self.layout {
            let step = if self.layout == Staggered { 1 } else { plies.len() };
            let rows = plies.chunks(step).flat_map(|plies| pairs(plies, |ply| ply.text.clone()));
            let sides = (plies[0].number == 1 && plies[0].opens).then(|| self.sides());
            self.page.table(&sides.into_iter().chain(rows).collect::<Rows>());
        } else {
            let moves = self.bare(plies);
            self.page.paragraph(0, &self.page.marked("b", &moves));
        }
        let (Some(note), language) = (last_note(plies), self.dialect.language) else { return };
        if self.layout == Diagrams {
            let last = &plies[plies.len() - 1..];
            let caption = fill(language.caption, &self.bare(last));
            self.page.block("pre", &self.diagram(&last[0].men));
            self.page.paragraph(1, &caption);
        }
        let lines = &note.variations;
        let paragraphs = match self.layout {
            Indented | LetteredLists if lines.len() > 1 => {
                vec![format!("{} {}", self.remark(), language.choices)]
            }
            Columns | PagedColumns => self.sentences(note),
            _ => vec![self.sentences(note).join(" ")],
        };
        paragraphs.iter().for_each(|text| self.page.paragraph(0, text));
        for (line, letter) in lines.iter().zip('a'..).filter(|_| lines.len() > 1) {
            if self.layout == LetteredLists {
                self.list_item(&letter.to_string(), line);
            } else if self.layout == Indented {
                let text = self.weighed(line);
                self.page.paragraph(1, &text);
            }
        }
    }

    /// What follows a move that has a note, where the game does not stop for it.
    pub(super) fn aside(&mut self, note: &Note) -> String {
        let count = self.footnotes.len();
        let letter = char::from(b'a' + count as u8 % 26);
        let mark = match self.layout {
            Brackets if note.variations.is_empty() || note.looks_ahead => {
                return format!("[{}]", self.sentences(note).join(" "));
            }
            Brackets => {
                let lines: Vec<_> = note.variations.iter().map(|line| self.weighed(line)).collect();
                return format!("[{}]", lines.join("; "));
            }
            Newspaper => return format!("({})", self.sentences(note).join(" ")),
            ProseFootnotes => format!("[{}]", count + 1),
            LetteredColumns => letter.to_ascii_uppercase().into(),
            LetteredRun => format!("({})", letter.to_ascii_uppercase()),
            _ => format!("({letter})"),
        };
        let joint = if self.layout == LetteredColumns { "—" } else { " " };
        let text = self.sentences(note).join(" ");
        self.footnotes.push(format!("{mark}{joint}{text}"));
        self.page.marked("sup", &mark)
    }

    fn diagram(&self, men: &[Placed]) -> String {
        let symbol = |man: &Placed| match man.figure {
            Figure::Man => man.side.pick('w', 'b'),
            Figure::Crowned => man.side.pick('W', 'B'),
            figure => {
                let order = ["king", "queen", "rook", "bishop", "knight", "pawn"];
                let mut all = order.into_iter().zip(man.side.pick("♔♕♖♗♘♙", "♚♛♜♝♞♟").chars());
                all.find(|&(name, _)| name == figure.name()).map_or('?', |(_, symbol)| symbol)
            }
        };
        let square = |file, rank| men.iter().find(|man| Some(man.cell) == Cell::new(file, rank));
        let row = |rank| (0..8).flat_map(move |file| [' ', square(file, rank).map_or('.', symbol)]);
        (0..8)
            .rev()
            .map(|rank| format!("   {}", String::from_iter(row(rank))))
            .collect::<Vec<_>>()
            .join("\n")
    }
}

fn last_note(plies: &[Ply]) -> Option<&Note> {
    plies.last()?.note.as_ref()
}
