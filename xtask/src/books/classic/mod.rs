//! The classic family: random games in the dialects and layouts of old English books, with notes
//! and page marks.

mod dialect;
mod layouts;
mod positions;

use fastrand::Rng;
use fireside_game::{GameKind, Moment, Rules};

use self::dialect::Dialect;
use self::layouts::Form;
use super::chance::{misprinted, random_line};
use super::test_book::{TestBook, Truth, play};

/// A book of so many games, in which that share of the moves is misprinted.
pub(super) fn generate(seed: u64, games: usize, misprints: f64) -> TestBook {
    let mut rng = Rng::with_seed(seed);
    let kind = if rng.u8(..5) < 3 { GameKind::Chess } else { GameKind::Draughts };
    let dialect = Dialect::pick(kind, &mut rng);
    // Bare numbers can be told for moves only in a table.
    let form =
        if dialect == Dialect::Dashless { Form::Columns } else { Form::pick(kind, &mut rng) };
    let mut writer =
        BookWriter { rng, dialect, form, misprints, symbols: seed as usize, text: String::new() };
    let truths = (1..=games).map(|number| match kind {
        GameKind::Chess => writer.game::<fireside_chess::Position>(number),
        GameKind::Draughts => writer.game::<fireside_draughts::Position>(number),
    });
    TestBook {
        truths: truths.collect(),
        text: writer.text,
        is_html: false,
        dialect: format!("{kind}, {dialect:?}"),
        layout: format!("{form:?}"),
    }
}

struct BookWriter {
    rng: Rng,
    dialect: Dialect,
    form: Form,
    misprints: f64,
    /// Which set of symbols its diagrams use.
    symbols: usize,
    text: String,
}

impl BookWriter {
    fn game<R: Rules>(&mut self, number: usize) -> Truth {
        const HEADINGS: [&str; 4] =
            ["GAME #.", "No. #.", "Game #.--Between Mr. Ash and Mr. Birch.", "EXAMPLE #"];
        let from = self.next_line();
        let heading = HEADINGS[self.symbols % HEADINGS.len()].replace('#', &number.to_string());
        self.text += &format!("\n{heading:^60}\n\n");
        let mut start = Moment::new(R::start());
        if self.rng.u8(..4) == 0
            && let Some(position) = self.ending::<R>()
        {
            self.text += &positions::set_out(&position, self.symbols);
            start = Moment::new(position);
        }
        let length = self.rng.usize(16..70);
        let moves = random_line(&start, length, &mut self.rng);
        let printed: Vec<String> = start
            .along(moves.iter().copied())
            .map(|(moment, mv)| self.print(&moment, mv))
            .collect();
        self.text += &self.form.set(&printed, &mut self.rng);
        Truth { lines: from..self.next_line(), play: play(&start, moves) }
    }

    /// A position from late in a game, with the first player to move and no right to castle.
    fn ending<R: Rules>(&mut self) -> Option<R> {
        let start = Moment::new(R::start());
        let line =
            random_line(&start, if R::KIND == GameKind::Chess { 90 } else { 30 }, &mut self.rng);
        let end = line.iter().fold(*start.position(), |position, &mv| position.play(mv));
        let has_rights = end.fen().split(' ').skip(2).take(2).any(|field| field != "-");
        (end.turn() == R::KIND.first_to_move() && !has_rights && end.legal_moves().len() > 2)
            .then_some(end)
    }

    fn next_line(&self) -> usize {
        self.text.matches('\n').count() + 1
    }

    fn print<R: Rules>(&mut self, moment: &Moment<R>, mv: R::Move) -> String {
        let notation = self.dialect.notation();
        let proper = moment.write(mv, notation);
        self.dialect.spell(&misprinted(moment, proper, notation, self.misprints, &mut self.rng))
    }
}
