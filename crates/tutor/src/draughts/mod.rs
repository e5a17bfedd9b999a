//! The coach's eye for draughts.

mod classics;
mod ideas;
mod the_move;

use std::sync::LazyLock;

use fireside_draughts::{Diagonal, Move, Position, Square, Squares};
use fireside_game::{Cell, Game, Notation, Rules, Side, Status, Variant, words};

use crate::evidence::{self, Aim, Lapse, MaterialWin, Motif, PlayedLine, Reckoned};
use crate::material::{self, Trade};
use crate::openings::Book;
use crate::{Coached, Phase, Remark, Term};

/// It is the opening with so many pieces and within so many moves, and the end game with so few pieces.
const LEAST_FOR_OPENING: usize = 18;
const MOVES_OF_AN_OPENING: u32 = 10;
const MOST_FOR_END_GAME: usize = 10;

impl Coached for Position {
    fn move_remarks(game: &Game<Position>, _: Notation) -> Vec<Remark> {
        let Some((moment, mv)) = game.history().last() else { return Vec::new() };
        let (before, side, to) = (moment.position(), moment.position().turn(), mv.to());
        if before.null_move() == Some(*mv) {
            return Vec::new();
        }
        let mut remarks = Vec::from_iter(block(game.position()));
        if before.crowns(*mv) {
            let sentence = format!("{side}'s man reaches {to} and is crowned");
            let remark = Remark::new(Term::Crowning, side, [to.cell()], sentence);
            remarks.push(remark.doing("making a king"));
        }
        if mv.is_capture() {
            let taken = material::named(Trade::of(before.taken(*mv)).lost_by(!side));
            let sentence = format!("{side} takes {taken}, on {}", listed(mv.taken()));
            let cells = [to].into_iter().chain(mv.taken()).map(Square::cell);
            let remark = Remark::new(Term::Capture, side, cells, sentence);
            remarks.push(remark.doing(format!("taking {taken}")));
            remarks.extend(exchange(game, side, to));
        }
        remarks
    }

    fn position_remarks(game: &Game<Position>, _: Notation) -> Vec<Remark> {
        let position = game.position();
        let is_usual = position.variant() == Variant::Standard;
        let aims = [classics::remark(position), the_move::remark(position)]
            .into_iter()
            .filter(|_| is_usual);
        [block(position)].into_iter().chain(aims).flatten().collect()
    }

    fn phase(&self) -> Phase {
        match self.men().len() {
            LEAST_FOR_OPENING.. if self.move_number() <= MOVES_OF_AN_OPENING => Phase::Opening,
            ..=MOST_FOR_END_GAME => Phase::EndGame,
            _ => Phase::MiddleGame,
        }
    }

    fn command(&self, cell: Cell, _: Notation) -> Option<Remark> {
        let square = Square::from_cell(cell)?;
        let man = self.board().man_on(square)?;
        let ways = if man.crowned { &Diagonal::ALL[..] } else { &Diagonal::forward(man.side) };
        let commanded: Squares = ways.iter().filter_map(|&way| square.step(way)).collect();
        let pass = self.null_move().filter(|_| man.side != self.turn());
        let moves = pass.map_or(*self, |pass| self.play(pass)).legal_moves();
        let own = moves.iter().filter(|mv| mv.from() == square);
        let moves = match own.map(|mv| mv.to()).collect() {
            Squares::NONE => "It has no move".into(),
            squares => format!("It may move to {}", listed(squares)),
        };
        let sentence = format!(
            "{}'s {} on {square} commands {}: {}. {moves}",
            man.side,
            if man.crowned { "king" } else { "man" },
            words::count(commanded.len() as usize, "square"),
            listed(commanded)
        );
        Some(Remark::new(Term::Command, man.side, commanded.map(Square::cell), sentence))
    }

    fn book() -> &'static Book {
        static BOOK: LazyLock<Book> = LazyLock::new(|| {
            Book::new::<Position>(include_str!("../../data/draughts-openings.txt"))
        });
        &BOOK
    }

    fn tactics(line: &PlayedLine<Position>, win: &MaterialWin) -> Vec<Motif> {
        ideas::tactics(line, win)
    }

    fn positional_gains(
        line: &PlayedLine<Position>,
        rival: &PlayedLine<Position>,
        side: Side,
    ) -> Vec<Motif> {
        ideas::positional_gains(line, rival, side)
    }

    fn lapse_behind(line: &PlayedLine<Position>, motif: &Motif) -> Option<Lapse> {
        ideas::behind(line, motif)
    }

    fn lapses(played: &PlayedLine<Position>, better: &PlayedLine<Position>) -> Vec<Lapse> {
        ideas::lapses(played, better)
    }
}

impl Reckoned for Position {
    fn lead(&self) -> i32 {
        let [own, adverse] =
            [self.turn(), !self.turn()].map(|side| self.board().pieces(side).len());
        own as i32 - adverse as i32
    }

    fn haul(&self, mv: Move) -> i32 {
        mv.taken().len() as i32
    }

    fn is_compelled(&self) -> bool {
        self.must_capture()
    }

    fn material_moves(&self) -> Vec<Move> {
        self.legal_moves().into_iter().filter(|mv| mv.is_capture()).collect()
    }

    fn secures(&self, aim: &Aim<Move>) -> bool {
        evidence::search(self, aim)
    }

    fn is_settled(&self) -> bool {
        !self.must_capture()
    }
}

fn listed(squares: Squares) -> String {
    words::list(&squares.collect::<Vec<_>>(), "and")
}

/// What the run of captures came to, if the last move, by `mover` to `to`, ended it.
fn exchange(game: &Game<Position>, mover: Side, to: Square) -> Vec<Remark> {
    let run = game.history().iter().rev().take_while(|(_, mv)| mv.is_capture());
    let trade = Trade::of(run.flat_map(|(moment, mv)| moment.position().taken(*mv)));
    if game.position().must_capture() || trade.lost_by(mover).is_empty() {
        return Vec::new();
    }
    let sentence = format!("an exchange: {mover} takes {}", trade.told_by(mover));
    let mut remarks = vec![Remark::new(Term::Exchange, mover, [to.cell()], sentence)];
    for side in Side::BOTH.into_iter().filter(|_| game.position().variant() == Variant::Standard) {
        if (trade.lost_by(!side).len(), trade.lost_by(side).len()) == (2, 1) {
            let sentence = format!("{side} wins two for one");
            remarks.push(Remark::new(Term::TwoForOne, side, [to.cell()], sentence));
        }
    }
    remarks
}

fn block(position: &Position) -> Option<Remark> {
    let side = position.turn();
    let men = position.board().pieces(side).map(Square::cell);
    let fate = match position.status() {
        Status::Blocked => "loses",
        Status::BlockedWins => "wins",
        _ => return None,
    };
    let sentence = format!("{side} is blocked, with no move to make, and so {fate}");
    Some(Remark::new(Term::Block, side, men, sentence).doing("leaving no move"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::explain;

    fn side_of(term: Term, fen: &str, moves: &str) -> Option<Side> {
        let mut game = Game::new(Position::from_fen(fen).unwrap());
        for text in moves.split_whitespace() {
            game.play(game.read(text, Notation::default()).unwrap());
        }
        explain(&game, Notation::default()).into_iter().find(|remark| remark.term == term)?.side
    }

    #[test]
    fn a_trade_is_counted_only_when_the_captures_end() {
        let two_for_one = "W:W24,27,31:B1,15,16";
        assert_eq!(side_of(Term::TwoForOne, two_for_one, "24-19 15x24 27x11"), Some(Side::White));
        let three_for_two = "W:W24,27,31:B1,7,15,16";
        assert_eq!(side_of(Term::TwoForOne, three_for_two, "24-19 15x24 27x2"), None);
        let taken_back = "W:W24,27,31:B4,8,15,16";
        assert_eq!(side_of(Term::TwoForOne, taken_back, "24-19 15x24 27x11"), None);
        assert_eq!(
            side_of(Term::Exchange, taken_back, "24-19 15x24 27x11 8x15"),
            Some(Side::Black)
        );
    }

    #[test]
    fn the_move_needs_equal_numbers_and_outlasts_quiet_moves() {
        for moves in ["", "31-26", "31-26 32-27"] {
            assert_eq!(side_of(Term::TheMove, "W:W31:BK32", moves), Some(Side::Black));
        }
        assert_eq!(side_of(Term::TheMove, "B:W31:BK32", ""), Some(Side::White));
        assert_eq!(side_of(Term::TheMove, "W:W30,31:BK32", ""), None);
    }

    #[test]
    fn a_classic_ending_is_known_for_either_colour_and_along_its_line() {
        let first = |fen, moves| side_of(Term::FirstPosition, fen, moves);
        assert_eq!(first("B:WK5,21:BK14,K17", "17-13 5-1"), Some(Side::Black));
        assert_eq!(first("W:WK16,K19:B12,K28", ""), Some(Side::White));
        assert_eq!(first("W:WK5,21:BK14,K17", ""), None);
    }
}
