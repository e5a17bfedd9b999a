//! The lasting features of a position, most of which the pawns decide.

use fireside_chess::{Bitboard, Board, Role, Square, attacks};
use fireside_game::{Notation, Rules, Side, Status, words};

use super::describer::{Describer, cells, number};
use crate::{Phase, Remark, Term};

pub(super) const FOUR_MIDDLE_SQUARES: Bitboard = Bitboard::from_bits(0x0000_0018_1800_0000);
const BLACKS_HALF: Bitboard = Bitboard::from_bits(0xffff_ffff_0000_0000);

fn adjoining_files(square: Square) -> Bitboard {
    let files = (0..8).filter(|file| square.file().abs_diff(*file) == 1);
    files.flat_map(Bitboard::file).collect()
}

/// The ranks that lie before `square`, as `side` advances.
fn ahead(square: Square, side: Side) -> Bitboard {
    let ranks = square.seen_by(side).rank() + 1..8;
    ranks.flat_map(Bitboard::rank).collect::<Bitboard>().seen_by(side)
}

/// Whether no adverse pawn could ever attack a man of `side` on `square`.
pub(super) fn is_beyond_pawns(board: &Board, side: Side, square: Square) -> bool {
    (board.men(!side, Role::Pawn) & adjoining_files(square) & ahead(square, side)).is_empty()
}

pub(super) fn isolated(board: &Board, side: Side) -> Bitboard {
    let own = board.men(side, Role::Pawn);
    own.filter(|&pawn| (own & adjoining_files(pawn)).is_empty()).collect()
}

pub(super) fn passed(board: &Board, side: Side) -> Bitboard {
    let is_passed = |&pawn: &Square| {
        let files = adjoining_files(pawn) | Bitboard::file(pawn.file());
        (board.men(!side, Role::Pawn) & files & ahead(pawn, side)).is_empty()
    };
    board.men(side, Role::Pawn).filter(is_passed).collect()
}

/// The features of one side's men.
pub(super) struct Structure<'a> {
    pub describer: Describer<'a>,
    pub side: Side,
}

impl Structure<'_> {
    pub fn remarks(&self, phase: Phase) -> Vec<Remark> {
        let mut remarks = Vec::new();
        remarks.extend((0..8).filter_map(|file| self.doubled_pawns(file)));
        remarks.extend(self.isolated_pawns());
        remarks.extend(self.passed_pawns());
        remarks.extend(self.holes().filter(|_| phase != Phase::EndGame));
        remarks.extend(self.established());
        remarks.extend(self.centre());
        remarks.extend(self.doubled_rooks());
        remarks.extend(self.mating_force());
        remarks
    }

    fn pawns(&self, side: Side) -> Bitboard {
        self.describer.board().men(side, Role::Pawn)
    }

    fn guarded_by_pawns(&self) -> Bitboard {
        attacks::pawns(self.side, self.pawns(self.side))
    }

    /// A remark about `squares`, unless there are none.
    fn about(&self, term: Term, squares: Bitboard, sentence: String) -> Option<Remark> {
        (!squares.is_empty()).then(|| Remark::new(term, self.side, cells(squares), sentence))
    }

    /// "White's pawns on K4 and Q4 are".
    fn pawns_are(&self, pawns: Bitboard) -> String {
        let (noun, verb) = (number(pawns, "pawn", "pawns"), number(pawns, "is", "are"));
        format!("{}'s {noun} on {} {verb}", self.side, self.describer.squares(pawns, self.side))
    }

    fn doubled_pawns(&self, file: u8) -> Option<Remark> {
        let pawns = Some(self.pawns(self.side) & Bitboard::file(file)).filter(|on| on.len() > 1)?;
        self.about(Term::DoubledPawn, pawns, format!("{} doubled", self.pawns_are(pawns)))
    }

    fn isolated_pawns(&self) -> Option<Remark> {
        let pawns = isolated(self.describer.board(), self.side);
        self.about(Term::IsolatedPawn, pawns, format!("{} isolated", self.pawns_are(pawns)))
    }

    fn passed_pawns(&self) -> Option<Remark> {
        let pawns = passed(self.describer.board(), self.side);
        self.about(Term::PassedPawn, pawns, format!("{} passed", self.pawns_are(pawns)))
    }

    /// Only a pawn that has not moved can guard the third rank, so one that does not never will.
    fn holes(&self) -> Option<Remark> {
        let side = self.side;
        let holes = Bitboard::rank(2).seen_by(side) & !self.guarded_by_pawns() & !self.pawns(side);
        let (noun, named) = (number(holes, "a hole", "holes"), self.describer.squares(holes, side));
        let sentence =
            format!("{side} has {noun} at {named}, which no pawn of that side can guard");
        self.about(Term::Hole, holes, sentence)
    }

    fn established(&self) -> impl Iterator<Item = Remark> {
        let (board, side) = (self.describer.board(), self.side);
        let men = board.side(side) & !board.role(Role::King) & BLACKS_HALF.seen_by(side);
        let is_safe = move |&man: &Square| is_beyond_pawns(board, side, man);
        (men & self.guarded_by_pawns()).filter(is_safe).filter_map(|man| {
            let why = "a pawn guards it, and no adverse pawn is placed to drive it off";
            let sentence = format!("{} is established: {why}", self.describer.owned(man));
            self.about(Term::Established, man.into(), sentence)
        })
    }

    fn centre(&self) -> Option<Remark> {
        let side = self.side;
        let pawns = Some(self.pawns(side) & FOUR_MIDDLE_SQUARES).filter(|on| on.len() > 1)?;
        let support = |pawn: Square| {
            let guards = self.describer.board().attackers(pawn, side);
            let by_pawns = (guards & self.pawns(side)).len() as usize;
            let counts = [(by_pawns, "pawn"), (guards.len() as usize - by_pawns, "piece")];
            let counts = counts.into_iter().filter(|&(count, _)| count > 0);
            let guards: Vec<String> = counts.map(|(n, noun)| words::count(n, noun)).collect();
            let name = pawn.name(side, self.describer.notation);
            match guards[..] {
                [] => format!("{name} is unsupported"),
                _ => format!("{name} is supported by {}", guards.join(" and ")),
            }
        };
        let support: Vec<String> = pawns.map(support).collect();
        let sentence = format!("{side} has a centre of pawns: {}", support.join("; "));
        self.about(Term::Centre, pawns, sentence)
    }

    fn doubled_rooks(&self) -> Vec<Remark> {
        let (board, side) = (self.describer.board(), self.side);
        let rooks = board.men(side, Role::Rook);
        let doubled = |one: Square, other: Square| {
            let line = if one.file() == other.file() {
                self.describer.the_file(one.file())
            } else {
                let counts_own = self.describer.notation == Notation::Descriptive;
                format!("rank {}", if counts_own { one.seen_by(side) } else { one }.rank() + 1)
            };
            let sentence = format!("{side}'s rooks are doubled on {line}");
            self.about(Term::DoubledRooks, Bitboard::from(one) | other, sentence)
        };
        let partners =
            |one| (attacks::rook(one, board.side(side)) & rooks).filter(move |&o| o > one);
        rooks.flat_map(|one| partners(one).filter_map(move |other| doubled(one, other))).collect()
    }

    /// It is no mating force if the lone king is stalemated, or can take too much of it at once.
    fn mating_force(&self) -> Option<Remark> {
        let (position, board, side) = (self.describer.position, self.describer.board(), self.side);
        let survives = || {
            position.turn() == side
                || position
                    .legal_moves()
                    .iter()
                    .all(|&mv| can_mate(position.play(mv).board(), side))
        };
        let holds = board.side(!side).len() == 1
            && matches!(position.status(), Status::Playing | Status::Checkmate)
            && can_mate(board, side)
            && survives();
        let pieces = board.side(side) & !board.role(Role::Pawn) & !board.role(Role::King);
        let sentence = format!("{side} has a mating force against the lone king");
        self.about(Term::MatingForce, pieces, sentence).filter(|_| holds)
    }
}

/// Whether the pieces of `side` are enough to force mate on a lone king.
fn can_mate(board: &Board, side: Side) -> bool {
    let (bishops, knights) = (board.men(side, Role::Bishop), board.men(side, Role::Knight).len());
    let colours = [Bitboard::DARK, !Bitboard::DARK].map(|colour| !(bishops & colour).is_empty());
    !(board.straight_sliders() & board.side(side)).is_empty()
        || colours == [true, true]
        || !bishops.is_empty() && knights >= 1
        || knights >= 3
}

pub(super) fn open_files(describer: Describer) -> Option<Remark> {
    let pawns = describer.board().role(Role::Pawn);
    let open: Vec<u8> = (0..8).filter(|&file| (pawns & Bitboard::file(file)).is_empty()).collect();
    let names: Vec<String> = open.iter().map(|&file| describer.file(file)).collect();
    let sentence = match open[..] {
        [] => return None,
        [file] => format!("{} is open", describer.the_file(file)),
        _ if pawns.is_empty() => "every file is open".into(),
        _ => format!("the {} files are open", words::list(&names, "and")),
    };
    let squares = cells(open.into_iter().flat_map(Bitboard::file));
    Some(Remark::new(Term::OpenFile, None, squares, sentence))
}
