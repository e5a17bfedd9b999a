//! Touch-move: what a player is bound to do by the men that he has touched.

use fireside_game::{Cell, Figure, Notation, Placed, Rules};

use crate::Laws;

/// The men touched since the last move, in order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Hand {
    pub(crate) touched: Vec<Cell>,
    /// "J'adoube" has been said, and covers the next touch.
    pub(crate) adjusting: bool,
}

/// What the next move must do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Duty {
    Move(Placed),
    Take(Placed),
    TakeWith {
        own: Placed,
        adverse: Placed,
    },
    Castle {
        king: Placed,
        rook: Placed,
    },
    /// The old penalty for touching a man that can neither move nor be taken.
    MoveKing {
        king: Placed,
        touched: Placed,
    },
}

impl Hand {
    pub(crate) fn touch(&mut self, cells: &[Cell]) {
        if cells.is_empty() || std::mem::take(&mut self.adjusting) {
            return;
        }
        for cell in cells {
            if !self.touched.contains(cell) {
                self.touched.push(*cell);
            }
        }
    }

    /// The first duty that one of the `lawful` moves can meet: to take the adverse man with one's
    /// own, else to move or take the first man touched that allows it, else the penalty.
    ///
    /// A king and then a rook must castle. If they may not, the king must move; and if he cannot,
    /// the rook is free too. A rook that is touched first must move, so he cannot castle.
    pub(crate) fn duty<R: Rules>(
        &self,
        position: &R,
        lawful: &[R::Move],
        laws: Laws,
    ) -> Option<Duty> {
        if laws == Laws::Casual || self.touched.is_empty() {
            return None;
        }
        let men = position.men();
        let is_own = |man: &Placed| man.side == position.turn();
        let man_on = |cell: &Cell| men.iter().copied().find(|man| man.cell == *cell);
        let touched = || self.touched.iter().filter_map(man_on);
        let can_be_met = |duty: &Duty| lawful.iter().any(|&mv| duty.is_met_by(position, mv));
        let king = men.iter().copied().find(|man| is_own(man) && man.figure == Figure::King);

        let mut after_king = touched().skip_while(|&man| Some(man) != king);
        let rook = after_king.find(|man| is_own(man) && man.figure == Figure::Rook);
        let castle =
            king.zip(rook).map(|(king, rook)| Duty::Castle { king, rook }).filter(can_be_met);
        let is_at_home =
            |man: Option<Placed>| man.is_some_and(|man| R::start().men().contains(&man));
        let meant_to_castle = is_at_home(king) && is_at_home(rook);

        // Once he is bound to castle, a later touch does not release him.
        let mut binding = touched().take_while(|&man| castle.is_none() || Some(man) != rook);
        let pair = touched().find(is_own).zip(binding.find(|man| !is_own(man)));
        let both = pair.map(|(own, adverse)| Duty::TakeWith { own, adverse });
        let each = touched().filter_map(|man| match man {
            _ if !is_own(&man) => Some(Duty::Take(man)),
            _ if Some(man) == king => castle.or(Some(Duty::Move(man))),
            _ if Some(man) == rook && meant_to_castle => None,
            _ => Some(Duty::Move(man)),
        });
        let penalty = king.zip(touched().next()).filter(|_| laws == Laws::Classic);
        let penalty = penalty.map(|(king, touched)| Duty::MoveKing { king, touched });

        both.into_iter().chain(each).chain(penalty).find(can_be_met)
    }
}

impl Duty {
    pub(crate) fn is_met_by<R: Rules>(self, position: &R, mv: R::Move) -> bool {
        let path = position.path(mv);
        let moves = |man: Placed| path.first() == Some(&man.cell);
        let takes = |man: Placed| position.taken(mv).contains(&man);
        match self {
            Duty::Move(man) => moves(man),
            Duty::Take(man) => takes(man),
            Duty::TakeWith { own, adverse } => moves(own) && takes(adverse),
            Duty::Castle { king, rook } => {
                let shifts_rook =
                    || path.last() == Some(&rook.cell) || !position.play(mv).men().contains(&rook);
                moves(king) && castles(position, king, &path) && shifts_rook()
            }
            Duty::MoveKing { king, .. } => moves(king) && !castles(position, king, &path),
        }
    }

    /// The duty and its ground, as a clause.
    pub(crate) fn describe<R: Rules>(self, position: &R, notation: Notation) -> String {
        let name = |man: Placed| {
            let square = R::square_name(man.cell, position.turn(), notation).unwrap_or_default();
            format!("the {} on {square}", man.figure.name())
        };
        match self {
            Duty::Move(man) => format!("you touched {}, so you must move it", name(man)),
            Duty::Take(man) => format!("you touched {}, so you must take it", name(man)),
            Duty::TakeWith { own, adverse } => {
                format!(
                    "you touched {} and {}, so you must take the one with the other",
                    name(own),
                    name(adverse)
                )
            }
            Duty::Castle { rook, .. } => {
                format!("you touched your king and then {}, so you must castle with it", name(rook))
            }
            Duty::MoveKing { king, touched } => format!(
                "you touched {}, which cannot {}, so as a penalty you must move your king, without castling",
                name(touched),
                if touched.side == king.side { "move" } else { "be taken" },
            ),
        }
    }
}

/// Castling is the one move in which a king goes two files, or to his own rook's square.
fn castles<R: Rules>(position: &R, king: Placed, path: &[Cell]) -> bool {
    path.last().is_some_and(|&to| {
        to.file().abs_diff(king.cell.file()) > 1
            || position.men().iter().any(|man| man.cell == to && man.side == king.side)
    })
}
