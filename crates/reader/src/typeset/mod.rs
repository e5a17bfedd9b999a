//! Books that nobody has written, to measure the reader on.
//!
//! A [`Specimen`] is random games, set in one of many dialects and layouts, with notes, page marks
//! and misprints. The same seed always gives the same book.

mod dialect;
mod layouts;
mod positions;

use std::ops::AddAssign;

use fastrand::Rng;
use fireside_game::{GameKind, Moment, Rules};

use self::dialect::Dialect;
use self::layouts::Form;
use crate::{Book, Game, Status, with_tree};

/// A made-up book, with the truth of its games.
pub struct Specimen {
    /// The book.
    pub text: String,
    /// Its dialect and layout, for a report.
    pub style: String,
    truths: Vec<Truth>,
}

struct Truth {
    /// From its heading to its last move.
    bytes: std::ops::Range<usize>,
    /// The board and the side to move, then the id of each move.
    play: Vec<String>,
}

/// How the games of some specimens were read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// With the true start and every true move.
    pub right: usize,
    /// Otherwise, but called doubtful or broken.
    pub flagged: usize,
    /// Otherwise, and called clean or repaired.
    pub silently_wrong: usize,
    /// Not found.
    pub missed: usize,
}

impl Tally {
    /// All the games.
    pub fn total(&self) -> usize {
        self.right + self.flagged + self.silently_wrong + self.missed
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Tally) {
        self.right += other.right;
        self.flagged += other.flagged;
        self.silently_wrong += other.silently_wrong;
        self.missed += other.missed;
    }
}

impl Specimen {
    /// A book of so many games, in which that share of the moves is misprinted.
    pub fn new(seed: u64, games: usize, misprints: f64) -> Specimen {
        let mut rng = Rng::with_seed(seed);
        let kind = if rng.u8(..5) < 3 { GameKind::Chess } else { GameKind::Draughts };
        let dialect = Dialect::pick(kind, &mut rng);
        // Bare numbers can be told for moves only in a table.
        let form =
            if dialect == Dialect::Dashless { Form::Columns } else { Form::pick(kind, &mut rng) };
        let mut press =
            Press { rng, dialect, form, misprints, symbols: seed as usize, text: String::new() };
        let truths = (1..=games).map(|number| match kind {
            GameKind::Chess => press.game::<fireside_chess::Position>(number),
            GameKind::Draughts => press.game::<fireside_draughts::Position>(number),
        });
        let truths = truths.collect();
        Specimen { text: press.text, style: format!("{kind}, {dialect:?}, {form:?}"), truths }
    }

    /// Compares a reading of this book with the truth.
    pub fn score(&self, book: &Book) -> Tally {
        let mut tally = Tally::default();
        for truth in &self.truths {
            let there: Vec<&Game> = book
                .games
                .iter()
                .filter(|game| truth.bytes.contains(&game.place.span.start))
                .collect();
            let is_right = |game: &&Game| {
                with_tree!(&game.tree, tree => play(tree.start(), tree.main_line())) == truth.play
            };
            *match there.first() {
                _ if there.iter().any(is_right) => &mut tally.right,
                Some(game) if game.status <= Status::Repaired => &mut tally.silently_wrong,
                Some(_) => &mut tally.flagged,
                None => &mut tally.missed,
            } += 1;
        }
        tally
    }
}

fn play<R: Rules>(start: &Moment<R>, moves: impl IntoIterator<Item = R::Move>) -> Vec<String> {
    let board = start.position().fen().split(' ').take(2).collect::<Vec<_>>().join(" ");
    [board]
        .into_iter()
        .chain(start.along(moves).map(|(moment, mv)| moment.position().move_id(mv)))
        .collect()
}

struct Press {
    rng: Rng,
    dialect: Dialect,
    form: Form,
    misprints: f64,
    /// Which set of symbols its diagrams use.
    symbols: usize,
    text: String,
}

impl Press {
    fn game<R: Rules>(&mut self, number: usize) -> Truth {
        const HEADINGS: [&str; 4] =
            ["GAME #.", "No. #.", "Game #.--Between Mr. Ash and Mr. Birch.", "EXAMPLE #"];
        let from = self.text.len();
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
        let moves = self.random_line(&start, length);
        let printed: Vec<String> = start
            .along(moves.iter().copied())
            .map(|(moment, mv)| self.print(&moment, mv))
            .collect();
        self.text += &self.form.set(&printed, &mut self.rng);
        Truth { bytes: from..self.text.len(), play: play(&start, moves) }
    }

    /// A position from late in a game, with the first player to move and no right to castle.
    fn ending<R: Rules>(&mut self) -> Option<R> {
        let start = Moment::new(R::start());
        let line = self.random_line(&start, if R::KIND == GameKind::Chess { 90 } else { 30 });
        let end = line.iter().fold(*start.position(), |position, &mv| position.play(mv));
        let has_rights = end.fen().split(' ').skip(2).take(2).any(|field| field != "-");
        (end.turn() == R::KIND.first_to_move() && !has_rights && end.legal_moves().len() > 2)
            .then_some(end)
    }

    /// Moves at random, but with a liking for captures, as real games have.
    fn random_line<R: Rules>(&mut self, start: &Moment<R>, plies: usize) -> Vec<R::Move> {
        let mut position = *start.position();
        let next = |_| {
            let moves = position.legal_moves();
            let captures: Vec<R::Move> =
                moves.iter().copied().filter(|&mv| !position.taken(mv).is_empty()).collect();
            let takes = self.rng.bool();
            let mv = *self.rng.choice(if takes && !captures.is_empty() {
                &captures[..]
            } else {
                &moves[..]
            })?;
            position = position.play(mv);
            Some(mv)
        };
        (0..plies).map_while(next).collect()
    }

    /// A move as the press prints it. No reader could notice a misprint that makes another legal
    /// move of it, so there are none such.
    fn print<R: Rules>(&mut self, moment: &Moment<R>, mv: R::Move) -> String {
        let notation = self.dialect.notation();
        let proper = moment.write(mv, notation);
        let slip =
            (self.rng.f64() < self.misprints).then(|| dialect::misprint(&proper, &mut self.rng));
        let is_noticed = |slip: &String| {
            moment.read(slip, notation).is_err_and(|refusal| refusal.candidates().is_empty())
        };
        self.dialect.spell(&slip.filter(is_noticed).unwrap_or(proper))
    }
}
