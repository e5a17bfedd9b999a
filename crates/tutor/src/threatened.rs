//! The answer to "what is threatened?".

use fireside_game::{Figure, Game, GameKind, Notation, Variant};

use crate::evidence::{Menace, Reckoned, Threat};
use crate::material::{self, Trade};
use crate::{Remark, Term};

/// What the side that has just moved would do, if it could move again. The squares are those that
/// it would move to, and last that of the man who would move.
pub fn threat<R: Reckoned>(game: &Game<R>, notation: Notation) -> Option<Remark> {
    let Threat { passed, mv, menace } = Threat::against_mover(game.position())?;
    let name = game.now().after(game.position().null_move()?).write(mv, notation);
    let (side, taken) = (passed.turn(), Trade::of(passed.taken(mv)));
    let worth = taken.gain(side);
    let (term, aim) = match menace {
        Menace::Mate { at_once: true } => (Term::ThreatOfMate, format!("mate, by {name}")),
        Menace::Mate { .. } => (Term::ThreatOfMate, format!("mate in two, starting with {name}")),
        Menace::Crown => (Term::Threat, format!("to make a king, by {name}")),
        Menace::Material(gain) => (
            Term::Threat,
            match () {
                () if passed.haul(mv) > worth => format!("to queen a pawn, by {name}"),
                () if worth == gain => {
                    format!("{name}, winning {}", material::named(taken.lost_by(!side)))
                }
                () if R::KIND == GameKind::Draughts => format!(
                    "{name}, which wins {}",
                    material::named(&vec![Figure::Man; gain as usize])
                ),
                () => format!("{name}, which wins material"),
            },
        ),
    };
    let mut cells = passed.path(mv);
    cells.rotate_left(1);
    Some(Remark::new(term, side, cells, format!("{side} threatens {}", aim.trim_end_matches('.'))))
}

/// What to say when there is no [`threat`].
pub fn why_no_threat<R: Reckoned>(game: &Game<R>) -> String {
    let (position, side) = (game.position(), game.position().turn());
    match () {
        () if game.outcome().is_some() => "The game is over.".into(),
        () if position.checked_king().is_some() => {
            format!("{side} is in check, which comes first.")
        }
        () if position.is_compelled() => format!("{side} must capture, which comes first."),
        () if position.variant() != Variant::Standard => {
            "The coach looks for threats only in the usual game.".into()
        }
        () => format!("{} has no threat that two moves would carry out.", !side),
    }
}
