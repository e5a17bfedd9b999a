//! What the printed numbers say of a move: whose turn it is, and whether it goes on with a run.

use fireside_game::GameKind;

use super::{Pass, REACH};
use crate::moves::Token;
use crate::scan::{Lexeme, Sort};

/// Whether most numbers that go up by one have a single move between them.
pub(super) fn counts_plies(lexemes: &[&Lexeme]) -> bool {
    let signs: Vec<Option<u32>> = lexemes
        .iter()
        .filter(|it| it.is_move() || it.number().is_some())
        .map(|it| it.number())
        .collect();
    let steps = signs.windows(3).filter(|it| matches!(it, [Some(a), None, Some(b)] if a + 1 == *b));
    2 * steps.count() >= signs.iter().flatten().count().max(2)
        && lexemes.iter().all(|it| it.sort != Sort::Dots)
}

impl Pass<'_> {
    /// The plies before the first of some moves, by the number that it has.
    pub(super) fn printed_ply(&self, lexemes: &[&Lexeme]) -> Option<u32> {
        let before = self.level.number?.checked_sub(1)?;
        let ply = 2 * before + u32::from(self.level.is_dotted);
        // Some books repeat the number for the second player. On a new line it may be an alternative.
        let is_level = |above| {
            self.plain.get(above..lexemes[0].span.start).is_none_or(|it| !it.contains('\n'))
        };
        let repeats = ply % 2 == 0
            && self.level.due == Some(ply + 1)
            && (self.level.repeats
                || self.level.above.is_none_or(is_level)
                    && (self.paragraph().is_rows()
                        || self.is_borne_out(lexemes, ply) != Some(true)));
        Some(if self.counts_plies { before } else { ply + u32::from(repeats) })
    }

    /// Whether the next number is right, if the first of some moves is made after `ply` others.
    fn is_borne_out(&self, lexemes: &[&Lexeme], mut ply: u32) -> Option<bool> {
        let is_near = |it: &&&Lexeme| !matches!(it.sort, Sort::Word | Sort::Open | Sort::Close);
        for lexeme in lexemes.iter().take(REACH).take_while(is_near) {
            match lexeme.sort {
                Sort::Move(_) => ply += 1,
                Sort::Number(number) if Some(number) != self.level.number => {
                    return Some(if self.counts_plies {
                        ply + 1 == number
                    } else {
                        ply + 2 == 2 * number
                    });
                }
                _ => {}
            }
        }
        None
    }

    /// Whether its number lets a token, the first of some `lexemes`, go on with a run. A number that
    /// the next one shows to be misprinted is put right.
    pub(super) fn goes_on(&mut self, run: usize, token: &mut Token, lexemes: &[&Lexeme]) -> bool {
        let Some((ply, due)) = token.ply.zip(self.level.due) else {
            let opening = if self.cutter.kind == GameKind::Draughts { 1 } else { 2 };
            return token.ply.is_none_or(|ply| ply >= opening);
        };
        if ply == due {
            return true;
        }
        let fits = self.is_borne_out(lexemes, due);
        if fits == Some(true) && self.is_borne_out(lexemes, ply) != Some(true) {
            token.ply = Some(due);
            return true;
        }
        let (is_rows, earlier) = (self.paragraph().is_rows(), &mut self.runs[run].tokens);
        if is_rows && earlier.len() <= 2 && earlier.iter().any(|it| it.damaged) {
            // The first number is as spoilt as its row.
            earlier.iter_mut().for_each(|it| (it.ply, it.second) = (None, None));
            return true;
        }
        (due..=due + 2).contains(&ply) || fits.is_none() && is_rows && (ply > due || token.damaged)
    }
}
