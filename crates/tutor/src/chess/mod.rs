//! The coach's eye for chess.

mod aids;
mod checks;
mod describer;
mod exchange;
mod lapses;
mod lines;
mod phase;
mod played;
mod positional;
mod safety;
mod structure;
mod tactics;
#[cfg(test)]
mod tests;
mod threats;

use std::sync::LazyLock;

use fireside_chess::{Bitboard, Move, Position, Role, Square};
use fireside_game::{Cell, Game, Notation, Rules, Side, words};

use self::describer::{Describer, cells};
use self::played::Played;
use self::structure::Structure;
use crate::evidence::{self, Aim, Lapse, MaterialWin, Motif, PlayedLine, Reckoned};
use crate::openings::Book;
use crate::{Coached, Phase, Remark, Term};

impl Coached for Position {
    fn move_remarks(game: &Game<Position>, notation: Notation) -> Vec<Remark> {
        let Some(played) = Played::last(game, notation) else { return Vec::new() };
        let mut remarks = checks::ending(played.after);
        remarks.extend(checks::kind_of_check(&played));
        remarks.extend(played.by_the_laws());
        remarks.extend(played.exchange(game));
        remarks.extend(played.development());
        remarks.extend(played.threats());
        remarks
    }

    fn position_remarks(game: &Game<Position>, notation: Notation) -> Vec<Remark> {
        let describer = Describer { position: game.position(), notation };
        let phase = phase::of(describer.position);
        let mut remarks = checks::ending(describer);
        let goes_on = remarks.is_empty();
        remarks.extend(checks::check(describer));
        for side in Side::BOTH {
            remarks
                .extend(lines::pins(describer.board(), side).map(|line| line.pin(describer, side)));
            remarks.extend(Structure { describer, side }.remarks(phase));
            if goes_on {
                remarks.extend(en_prise(describer, side));
            }
        }
        remarks.extend(structure::open_files(describer));
        remarks.extend(phase::character(game, describer).filter(|_| phase != Phase::EndGame));
        remarks.push(phase::remark(phase));
        remarks
    }

    fn phase(&self) -> Phase {
        phase::of(self)
    }

    fn command(&self, cell: Cell, notation: Notation) -> Option<Remark> {
        let (describer, square) = (Describer { position: self, notation }, Square::from(cell));
        let side = self.board().man_on(square)?.side;
        let commanded = self.board().commanded_from(square);
        let at_its_turn = if side == self.turn() {
            Some(*self)
        } else {
            self.null_move().map(|pass| self.play(pass))
        };
        let moves =
            at_its_turn.map(|position| position.moves_between(square.into(), Bitboard::ALL));
        let moves = match moves.map(|moves| moves.iter().map(|mv| mv.to()).collect::<Bitboard>()) {
            None => format!("{} must first answer the check", !side),
            Some(Bitboard::NONE) => "It has no move".into(),
            Some(squares) if squares == commanded => "It may move to any of them".into(),
            Some(squares) => format!("It may move to {}", describer.squares(squares, side)),
        };
        let sentence = format!(
            "{} commands {}: {}. {moves}",
            describer.owned(square),
            words::count(commanded.len() as usize, "square"),
            describer.squares(commanded, side)
        );
        Some(Remark::new(Term::Command, side, cells(commanded), sentence))
    }

    fn book() -> &'static Book {
        static BOOK: LazyLock<Book> =
            LazyLock::new(|| Book::new::<Position>(include_str!("../../data/chess-openings.txt")));
        &BOOK
    }

    fn tactics(line: &PlayedLine<Position>, win: &MaterialWin) -> Vec<Motif> {
        tactics::of(line, win)
    }

    fn aids(line: &PlayedLine<Position>, side: Side, plies: usize) -> Vec<Motif> {
        aids::of(line, side, plies)
    }

    fn positional_gains(
        line: &PlayedLine<Position>,
        rival: &PlayedLine<Position>,
        side: Side,
    ) -> Vec<Motif> {
        positional::of(line, rival, side)
    }

    fn lapse_behind(line: &PlayedLine<Position>, motif: &Motif) -> Option<Lapse> {
        lapses::behind(line, motif)
    }

    fn lapses(played: &PlayedLine<Position>, better: &PlayedLine<Position>) -> Vec<Lapse> {
        lapses::of(played, better)
    }
}

impl Reckoned for Position {
    fn lead(&self) -> i32 {
        let count = |side, role| self.board().men(side, role).len() as i32;
        let more = |role: Role| {
            (count(self.turn(), role) - count(!self.turn(), role)) * exchange::value(role)
        };
        Role::ALL.into_iter().map(more).sum()
    }

    fn haul(&self, mv: Move) -> i32 {
        let promoted = mv.promotion().map_or(0, |role| exchange::value(role) - 1);
        self.victim(mv).map_or(0, exchange::value) + promoted
    }

    fn is_compelled(&self) -> bool {
        self.in_check()
    }

    fn material_moves(&self) -> Vec<Move> {
        self.noisy_moves().to_vec()
    }

    fn secures(&self, aim: &Aim<Move>) -> bool {
        evidence::search(self, aim)
    }

    fn is_en_prise(&self, cell: Cell) -> bool {
        let man = self.board().man_on(cell.into());
        man.is_some_and(|man| exchange::en_prise(self, man.side).contains(cell.into()))
    }

    fn is_settled(&self) -> bool {
        !self.in_check()
            && exchange::en_prise(self, !self.turn()).is_empty()
            && self.noisy_moves().iter().all(|mv| mv.promotion().is_none())
    }
}

fn en_prise(describer: Describer, side: Side) -> impl Iterator<Item = Remark> {
    describer.by_worth(exchange::en_prise(describer.position, side)).into_iter().map(move |man| {
        Remark::new(
            Term::EnPrise,
            side,
            [man.cell()],
            format!("{} is en prise", describer.owned(man)),
        )
    })
}
