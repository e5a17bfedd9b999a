//! A line of the engine's played out on the board, to see what it really shows.

use fireside_engine::Line;
use fireside_game::{Cell, Game, Notation, Placed, Rules, Side};

use crate::{Coached, Remark, Term};

/// No run of captures reaches further back, and a long game is slow to copy.
const PLIES_REMEMBERED: usize = 16;

/// A line, with the game as it stands before each of its moves and after the last.
pub(super) struct PlayedLine<'a, R: Coached> {
    pub line: &'a Line<R>,
    games: Vec<Game<R>>,
    notation: Notation,
}

impl<'a, R: Coached> PlayedLine<'a, R> {
    pub fn new(game: &Game<R>, line: &'a Line<R>, notation: Notation) -> Self {
        let recent = &game.history()[game.history().len().saturating_sub(PLIES_REMEMBERED)..];
        let start = recent.first().map_or(game.now(), |(moment, _)| moment);
        let mut games =
            vec![after(&Game::new(*start.position()), recent.iter().map(|past| past.1))];
        for &mv in &line.moves {
            games.push(after(&games[games.len() - 1], [mv]));
        }
        PlayedLine { line, games, notation }
    }

    /// Who makes the first move.
    pub fn mover(&self) -> Side {
        self.position(0).turn()
    }

    pub fn len(&self) -> usize {
        self.line.moves.len()
    }

    /// The position after so many plies.
    pub fn position(&self, plies: usize) -> &R {
        self.games[plies].position()
    }

    /// The game after so many plies.
    pub fn game(&self, plies: usize) -> &Game<R> {
        &self.games[plies]
    }

    /// The men that the move at `ply` takes. Past the end there are none.
    pub fn taken(&self, ply: usize) -> Vec<Placed> {
        self.line.moves.get(ply).map_or(Vec::new(), |&mv| self.position(ply).taken(mv))
    }

    /// The squares that the move at `ply` leaves and reaches.
    pub fn ends(&self, ply: usize) -> Option<(Cell, Cell)> {
        let path = self.position(ply.min(self.len())).path(*self.line.moves.get(ply)?);
        Some((*path.first()?, *path.last()?))
    }

    /// What the move at `ply` does, the most important first.
    pub fn remarks(&self, ply: usize) -> Vec<Remark> {
        let mut remarks = R::move_remarks(&self.games[ply + 1], self.notation);
        remarks.sort_by_key(|remark| remark.term);
        remarks
    }

    /// What holds after so many plies.
    pub fn standing(&self, plies: usize, term: Term) -> impl Iterator<Item = Remark> {
        let remarks = R::position_remarks(&self.games[plies], self.notation);
        remarks.into_iter().filter(move |remark| remark.term == term)
    }

    pub fn is_en_prise(&self, plies: usize, cell: Cell) -> bool {
        self.position(plies).is_en_prise(cell)
    }

    /// Whether the first move takes back the man that has just taken.
    pub fn recaptures(&self) -> bool {
        self.remarks(0).iter().any(|remark| remark.term == Term::Exchange)
    }

    /// The plain good that the first move does, if it has a name.
    pub fn deed(&self) -> Option<Remark> {
        let is_quiet = self.taken(0).is_empty();
        self.remarks(0).into_iter().find(|remark| match remark.term {
            Term::Promotion | Term::Crowning | Term::Castling => true,
            Term::Defend | Term::Develop => is_quiet,
            Term::Capture => self.material_win(self.mover()).is_some() && !self.recaptures(),
            _ => false,
        })
    }

    /// The name of the mate that ends the line, if it has one: "a back-rank mate".
    pub fn mate_pattern(&self) -> Option<String> {
        let mut remarks = self.remarks(self.len().checked_sub(1)?).into_iter();
        remarks
            .find(|remark| matches!(remark.term, Term::BackRankMate | Term::SmotheredMate))?
            .doing
    }

    /// The moves from one ply up to another, with their numbers.
    pub fn write(&self, from: usize, to: usize) -> String {
        let moves = self.line.moves[from.min(self.len())..to.min(self.len())].iter().copied();
        self.games[from.min(self.len())].now().write_line(moves, self.notation)
    }

    /// One move, without its number.
    pub fn name(&self, ply: usize) -> String {
        self.games[ply].now().write(self.line.moves[ply], self.notation)
    }
}

/// The game as it would stand after some more moves.
pub(super) fn after<R: Rules>(game: &Game<R>, moves: impl IntoIterator<Item = R::Move>) -> Game<R> {
    let mut game = game.clone();
    moves.into_iter().for_each(|mv| game.play(mv));
    game
}
