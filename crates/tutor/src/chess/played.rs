//! The last move, and what the laws call it.

use fireside_chess::{Bitboard, Move, Position, Role, Square};
use fireside_game::{Figure, Game, Notation, Rules, Side};

use super::describer::{Describer, cells, led_by};
use super::phase::{self, at_home};
use crate::material::Trade;
use crate::{Phase, Remark, Term};

/// A move, with the boards on either side of it.
pub(super) struct Played<'a> {
    pub before: Describer<'a>,
    pub after: Describer<'a>,
    pub mv: Move,
    pub side: Side,
}

impl<'a> Played<'a> {
    /// The last move of `game`, unless it was a pass.
    pub fn last(game: &'a Game<Position>, notation: Notation) -> Option<Played<'a>> {
        let (moment, mv) = game.history().last()?;
        let [before, after] =
            [moment.position(), game.position()].map(|position| Describer { position, notation });
        let played = Played { before, after, mv: *mv, side: before.position.turn() };
        (before.position.null_move() != Some(*mv)).then_some(played)
    }

    /// Where the man that moved now stands, and after castling the rook too.
    pub fn arrived(&self) -> Bitboard {
        self.mv.rook_move().map(|(_, to)| to).into_iter().chain([self.mv.to()]).collect()
    }

    /// Where the man that stood on `square` is now.
    pub fn follow(&self, square: Square) -> Square {
        match self.mv.rook_move() {
            Some((from, to)) if from == square => to,
            _ if self.mv.from() == square => self.mv.to(),
            _ => square,
        }
    }

    /// A capture, castling, or a promotion.
    pub fn by_the_laws(&self) -> Vec<Remark> {
        let (mv, side, notation) = (self.mv, self.side, self.after.notation);
        let mut remarks = Vec::new();
        let mut say = |term, squares: &[Square], sentence: String, doing: String| {
            let squares = cells(squares.iter().copied());
            remarks.push(Remark::new(term, side, squares, sentence).doing(doing));
        };
        let to = mv.to().name(side, notation);
        if let Some(victim) = self.before.position.victim(mv) {
            let sentence = format!("{side}'s {} takes a {victim}", mv.role());
            say(Term::Capture, &[mv.to()], sentence, format!("taking a {victim}"));
        }
        if let Some(passer) = Square::new(mv.to().file(), mv.from().rank())
            && mv.is_en_passant()
        {
            let sentence = format!("{side}'s pawn takes en passant, landing on {to}");
            say(Term::EnPassant, &[mv.to(), passer], sentence, "taking en passant".into());
        }
        if let Some(role) = mv.promotion() {
            let sentence = format!("{side}'s pawn reaches {to} and becomes a {role}");
            say(Term::Promotion, &[mv.to()], sentence, format!("making a {role}"));
        }
        if let Some((wing, (_, rook))) = mv.castles().zip(mv.rook_move()) {
            let sentence = format!("{side} castles on the {wing} side");
            say(Term::Castling, &[mv.to(), rook], sentence, "castling".into());
        }
        remarks
    }

    /// The trade that a recapture completes: every capture in a row on this square counts.
    pub fn exchange(&self, game: &Game<Position>) -> Vec<Remark> {
        let square = self.mv.to();
        let run = game.history().iter().rev().take_while(|(moment, mv)| {
            mv.to() == square && moment.position().victim(*mv).is_some()
        });
        let trade = Trade::of(run.flat_map(|(moment, mv)| moment.position().taken(*mv)));
        if trade.lost_by(self.side).is_empty() {
            return Vec::new();
        }
        let sentence = format!("an exchange: {} takes {}", self.side, trade.told_by(self.side));
        let mut remarks = vec![Remark::new(Term::Exchange, self.side, [square.cell()], sentence)];
        let net = trade.net();
        let pieces = |side| -> Vec<Figure> {
            net.lost_by(side).iter().copied().filter(|&figure| figure != Figure::Pawn).collect()
        };
        for side in Side::BOTH {
            if matches!(
                (&pieces(!side)[..], &pieces(side)[..]),
                ([Figure::Rook], [Figure::Knight | Figure::Bishop])
            ) {
                let sentence = format!("{side} wins the exchange: {}", net.told_by(side));
                remarks.push(Remark::new(Term::WinTheExchange, side, [square.cell()], sentence));
            }
        }
        remarks
    }

    /// In the opening, a piece that leaves home, or a pawn that lets out a bishop.
    pub fn development(&self) -> Option<Remark> {
        let (mv, side, board) = (self.mv, self.side, self.before.board());
        if phase::of(self.before.position) != Phase::Opening || mv.role() == Role::King {
            return None;
        }
        if mv.role() != Role::Pawn {
            let to = mv.to().name(side, self.after.notation);
            let sentence = format!("{side} develops the {} to {to}", mv.role());
            let remark = Remark::new(Term::Develop, side, [mv.to().cell()], sentence);
            let leaves_home = at_home(self.before.position, side, mv.role()).contains(mv.from());
            return leaves_home.then(|| remark.doing(format!("developing the {}", mv.role())));
        }
        let bishop = board.men(side, Role::Bishop).find(|&bishop| {
            let reach = board.commanded_from(bishop);
            reach.contains(mv.from()) && (reach & !board.side(side)).is_empty()
        })?;
        let freed = self.after.fellow(bishop);
        let remark = Remark::new(
            Term::Develop,
            side,
            led_by(mv.to(), [bishop]),
            format!("{side}'s pawn frees {freed}"),
        );
        Some(remark.doing(format!("freeing {freed}")))
    }
}
