//! Check, mate and stalemate.

use fireside_chess::{Bitboard, Position, Role, attacks};
use fireside_game::{Rules, Status, words};

use super::describer::{Describer, cells};
use super::played::Played;
use crate::{Remark, Term};

/// Which of the three kinds of check the move gave.
pub(super) fn kind_of_check(played: &Played) -> Option<Remark> {
    let (describer, checkers) = (played.after, played.after.position.checkers());
    let men = cells(checkers.chain([describer.position.king(!played.side)]));
    let named: Vec<String> = checkers.map(|checker| describer.man(checker)).collect();
    let named = words::list(&named, "and");
    let (term, sentence, doing) = match checkers.len() {
        0 => return None,
        1 if (checkers & played.arrived()).is_empty() => (
            Term::DiscoveredCheck,
            format!("the {} discovers check from {named}", played.mv.role()),
            Some("discovering check"),
        ),
        1 => (Term::DirectCheck, format!("{named} gives check"), None),
        _ => (
            Term::DoubleCheck,
            format!("double check, from {named}: only a move of the king can meet it"),
            Some("giving double check"),
        ),
    };
    Some(Remark { doing: doing.map(String::from), ..Remark::new(term, played.side, men, sentence) })
}

pub(super) fn check(describer: Describer) -> Option<Remark> {
    let (side, checkers) = (describer.position.turn(), describer.position.checkers());
    let men = cells(checkers.chain([describer.position.king(side)]));
    let sentence = format!("{side} is in check from {}", describer.targets(checkers));
    (!checkers.is_empty()).then(|| Remark::new(Term::Check, !side, men, sentence))
}

/// Mate, with its name if it has one, or stalemate.
pub(super) fn ending(describer: Describer) -> Vec<Remark> {
    let (side, checkers) = (describer.position.turn(), describer.position.checkers());
    let king = describer.position.king(side);
    let men = cells(checkers.chain([king]));
    match describer.position.status() {
        Status::Stalemate => {
            let sentence = format!("stalemate, and a draw: {side} is not in check but has no move");
            vec![Remark::new(Term::Stalemate, side, men, sentence).doing("giving stalemate")]
        }
        Status::Checkmate => {
            let by = describer.targets(checkers);
            let sentence = format!("checkmate: {side}'s king cannot escape {by}");
            let mate = Remark::new(Term::Checkmate, !side, men.clone(), sentence);
            let named = mate_pattern(describer).map(|(term, name, how)| {
                Remark::new(term, !side, men, format!("it is {name}: {how}")).doing(name)
            });
            [mate].into_iter().chain(named).collect()
        }
        _ => Vec::new(),
    }
}

fn mate_pattern(describer: Describer) -> Option<(Term, &'static str, &'static str)> {
    let (board, side, checkers) =
        (describer.board(), describer.position.turn(), describer.position.checkers());
    let king = describer.position.king(side);
    let not_own = attacks::king(king) & !board.side(side);
    if not_own.is_empty() && !(checkers & board.role(Role::Knight)).is_empty() {
        Some((Term::SmotheredMate, "a smothered mate", "the king's own men stand all round him"))
    } else if is_on_the_back_rank(describer.position) {
        Some((Term::BackRankMate, "a back-rank mate", "the king's own men keep him on the rank"))
    } else {
        None
    }
}

/// Whether the king is checked along his first rank, and his own men keep him on it.
pub(super) fn is_on_the_back_rank(position: &Position) -> bool {
    let (side, king) = (position.turn(), position.king(position.turn()));
    let back_rank = Bitboard::rank(0).seen_by(side);
    back_rank.contains(king)
        && !(position.checkers() & back_rank).is_empty()
        && (attacks::king(king) & !position.board().side(side) & !back_rank).is_empty()
}
