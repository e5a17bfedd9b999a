//! The wide family: annotated games in six languages, as books, papers and web pages print them.
//!
//! An [`Annotator`] gives a random game its notes and spells it in a [`Dialect`]. A [`BookWriter`]
//! then sets it in a [`Layout`] on a [`Page`]. The truth is the main line.

mod annotator;
mod dialect;
mod language;
mod layouts;
mod notes;
mod page;
mod prose;
mod tables;
mod writer;

use fastrand::Rng;
use fireside_game::{GameKind, Moment, Notation, Outcome, Rules};

use self::annotator::{Annotator, Ply};
use self::dialect::{Dialect, System};
use self::layouts::{Layout, NUMBERINGS, UNNUMBERED};
use self::page::Page;
use self::prose::fill;
use self::writer::BookWriter;
use super::chance::random_line;
use super::test_book::{TestBook, Truth, play};

const HTML_HEAD: &str = "<!DOCTYPE html>\n<html><head><meta charset=\"utf-8\"/></head><body>\n";
const PLAYERS: [&str; 8] = ["Ash", "Birch", "Cedar", "Elm", "Hazel", "Maple", "Oak", "Rowan"];
const TOWNS: [&str; 5] = ["Hastings", "Berlin", "Paris", "Madrid", "Amsterdam"];

/// A book of so many games, in which that share of the main lines' moves is misprinted.
pub(super) fn generate(seed: u64, games: usize, misprints: f64) -> TestBook {
    let (mut rng, dialect) = (Rng::with_seed(seed), Dialect::of_seed(seed));
    let is_html = dialect.picture().is_some() || rng.u8(..5) < 2;
    let mut layouts = Layout::all(dialect.kind(), is_html);
    layouts.retain(|&layout| layout != Layout::Diagrams || dialect.picture().is_none());
    let layout = layouts[rng.usize(..layouts.len())];
    let numbering = match (layout, dialect.system) {
        (Layout::LetteredColumns | Layout::TrunkAndVariations | Layout::LetteredRun, _) => {
            UNNUMBERED
        }
        (_, System::Short | System::Long) => NUMBERINGS[rng.usize(1..NUMBERINGS.len())],
        (_, System::Compact | System::Numeric) => NUMBERINGS[rng.usize(..4)],
        (_, System::Spaced | System::Dotted) => NUMBERINGS[rng.usize(..2)],
    };
    let is_paged = matches!(layout, Layout::PagedProse | Layout::PagedColumns);
    let page = Page {
        is_html,
        width: if let Layout::Newspaper | Layout::Magazine = layout { 36 } else { 70 },
        running_head: is_paged.then_some(dialect.language.title),
        lines: HTML_HEAD.lines().filter(|_| is_html).map(String::from).collect(),
    };
    let (manner, footnotes) = (rng.usize(..12), Vec::new());
    let mut writer =
        BookWriter { rng, dialect, layout, numbering, manner, page, footnotes, result: None };
    let truths = (1..=games).map(|number| match dialect.kind() {
        GameKind::Chess => writer.game::<fireside_chess::Position>(number, misprints),
        GameKind::Draughts => writer.game::<fireside_draughts::Position>(number, misprints),
    });
    TestBook {
        truths: truths.collect(),
        text: writer.page.finish(dialect.picture()),
        is_html,
        dialect: dialect.name.into(),
        layout: format!("{layout:?}{}", if is_html { " in HTML" } else { "" }),
    }
}

impl BookWriter {
    fn game<R: Rules>(&mut self, number: usize, misprints: f64) -> Truth {
        let (start, length) = (Moment::new(R::start()), self.rng.usize(16..70));
        let moves = random_line(&start, length, &mut self.rng);
        let end = moves.iter().fold(Moment::new(R::start()), |moment, &mv| moment.after(mv));
        let ahead = random_line(&end, 3, &mut self.rng);
        let mut annotator = Annotator { rng: &mut self.rng, dialect: self.dialect, misprints };
        let mut plies = annotator.line(&start, &moves, 0, 0);
        let ahead = annotator.line(&end, &ahead, moves.len(), 1);
        self.conclude(end.position(), &mut plies);

        let from = self.page.lines.len();
        self.heading(number);
        let body = self.page.lines.len();
        self.set(&plies);
        self.close();
        if !ahead.is_empty() && self.layout != Layout::TrunkAndVariations && self.rng.u8(..4) == 0 {
            let moves = self.bare(&ahead);
            self.page.paragraph(0, &fill(self.dialect.language.ahead, &moves));
        }
        self.footnotes.drain(..).for_each(|note| self.page.paragraph(0, &note));
        if self.layout == Layout::Magazine {
            self.page.fold(body);
        }
        Truth { lines: from + 1..self.page.lines.len() + 1, play: play(&start, moves) }
    }

    fn heading(&mut self, number: usize) {
        let (language, side) = (self.dialect.language, self.dialect.kind().first_to_move().index());
        let players = self.rng.choose_multiple(PLAYERS, 2);
        let (one, other, town) = (players[0], players[1], TOWNS[self.rng.usize(..TOWNS.len())]);
        let is_modern = self.dialect.notation() == Notation::Algebraic;
        let year = self.rng.u16(if is_modern { 1950..2020 } else { 1890..1950 });
        let (game, first, second) = (language.game, language.sides[side], language.sides[1 - side]);
        let lines = match self.manner % 4 {
            0 => format!("{one} - {other}, {town} {year}"),
            1 => format!("{game} {number}\n{one} – {other}\n{town} {year}"),
            2 => format!("{} {number}.\n{first}: {one}   {second}: {other}", game.to_uppercase()),
            _ => format!("{number}. {one}—{other}\n({town}, {year})"),
        };
        self.page.block("h3", &lines.replace('\n', if self.page.is_html { "<br/>" } else { "\n" }));
    }

    /// Decides the result, and whether it is given as a score, as a last move or as a sentence.
    fn conclude<R: Rules>(&mut self, end: &R, plies: &mut Vec<Ply>) {
        let (language, forced) = (self.dialect.language, end.status().outcome(end.turn()));
        let agreed = if self.rng.u8(..3) == 0 { Outcome::Draw } else { Outcome::Win(!end.turn()) };
        let result = match forced.unwrap_or(agreed) {
            Outcome::Win(side) => side.index(),
            Outcome::Draw => 2,
        };
        let (is_chess, count) = (R::KIND == GameKind::Chess, plies.len());
        match self.manner % 3 {
            0 if is_chess && self.layout.runs_on() => {
                plies[count - 1].text += [" 1-0", " 0-1", " ½-½"][result];
            }
            0 if is_chess => self.result = Some(["1–0", "0–1", "½–½"][result]),
            1 if is_chess && forced.is_none() && agreed != Outcome::Draw => {
                let (number, opens) = (count / 2 + 1, count.is_multiple_of(2));
                plies.push(Ply { number, opens, text: language.resigns.into(), ..Ply::default() });
            }
            _ => self.result = Some(language.results[result]),
        }
    }

    /// Prints the result, unless that has been done.
    fn close(&mut self) {
        if let Some(result) = self.result.take() {
            self.page.paragraph(0, result);
        }
    }
}
