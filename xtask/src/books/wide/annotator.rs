//! A line of play with its notes, spelt but not yet laid out.

use fastrand::Rng;
use fireside_game::{Moment, Notation, Placed, Rules};

use super::dialect::Dialect;
use crate::books::chance::{misprinted, random_line};

const PLIES_TO_A_NOTE: usize = 9;
const DEEPEST_VARIATION: usize = 3;

#[derive(Default)]
pub(super) struct Ply {
    pub number: usize,
    /// Whether it is the first of the two that share the number.
    pub opens: bool,
    pub text: String,
    pub note: Option<Note>,
    /// The board once it is played.
    pub men: Vec<Placed>,
}

pub(super) struct Note {
    /// Whether the variations replace the next move, and not the one that has the note.
    pub looks_ahead: bool,
    pub variations: Vec<Vec<Ply>>,
}

pub(super) struct Annotator<'a> {
    pub rng: &'a mut Rng,
    pub dialect: Dialect,
    /// The share of the main line's moves to misprint.
    pub misprints: f64,
}

impl Annotator<'_> {
    /// The `moves`, of which the first is ply `from` of the game. The main line has `depth` 0.
    pub fn line<R: Rules>(
        &mut self,
        start: &Moment<R>,
        moves: &[R::Move],
        from: usize,
        depth: usize,
    ) -> Vec<Ply> {
        let steps: Vec<_> = start.along(moves.iter().copied()).collect();
        let ply = |(at, (moment, mv)): (usize, &(Moment<R>, R::Move))| {
            let may_have_note = (1..steps.len() - 1).contains(&at) && depth < DEEPEST_VARIATION;
            let note = (may_have_note && self.rng.usize(..PLIES_TO_A_NOTE) == 0).then(|| {
                let looks_ahead = depth == 0 && self.rng.u8(..4) == 0;
                let at = at + usize::from(looks_ahead);
                Note { looks_ahead, variations: self.variations(&steps[at], from + at, depth + 1) }
            });
            let mut text = self.print(moment, *mv, if depth == 0 { self.misprints } else { 0.0 });
            text.extend(note.as_ref().and(self.rng.choice(["", "", "!", "?", "!?", "?!"])));
            let (index, men) = (from + at, moment.position().play(*mv).men());
            Ply { number: index / 2 + 1, opens: index.is_multiple_of(2), text, note, men }
        };
        steps.iter().enumerate().map(ply).collect()
    }

    /// Lines that each begin with another move than the one `played`. There may be none.
    fn variations<R: Rules>(
        &mut self,
        (moment, played): &(Moment<R>, R::Move),
        from: usize,
        depth: usize,
    ) -> Vec<Vec<Ply>> {
        let mut others = moment.position().legal_moves().to_vec();
        others.retain(|mv| mv != played);
        self.rng.shuffle(&mut others);
        others.truncate(if depth == 1 { self.rng.usize(..4) } else { 1 });
        let variation = |first| {
            let length = self.rng.usize(..9);
            let moves = [vec![first], random_line(&moment.after(first), length, self.rng)].concat();
            self.line(moment, &moves, from, depth)
        };
        others.into_iter().map(variation).collect()
    }

    fn print<R: Rules>(&mut self, moment: &Moment<R>, mv: R::Move, misprints: f64) -> String {
        let dialect = self.dialect;
        let is_en_passant = moment.write(mv, Notation::Descriptive).contains("e.p.");
        let proper = dialect.proper(moment, mv);
        dialect.spell(
            &misprinted(moment, proper, dialect.notation(), misprints, self.rng),
            is_en_passant,
        )
    }
}
