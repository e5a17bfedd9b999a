//! How a game begins: at odds, by ballot, or plainly.

use fireside_game::{Game, GameKind, Notation, Odds, Rules, Side};

use crate::{Conditions, Denied};

/// The game as it stands before either player has had a say.
pub(crate) fn set_up<R: Rules>(start: R, conditions: &Conditions) -> Result<Game<R>, Denied> {
    match (conditions.handicap, conditions.ballot) {
        (None, None) => Ok(Game::new(start)),
        _ if start != R::start() => Err(Denied::NotFromTheStart),
        (Some(handicap), None) => R::at_odds(handicap.odds, handicap.giver)
            .map(Game::new)
            .ok_or(Denied::ForeignOdds(handicap.odds, R::KIND)),
        (None, Some(ballot)) if R::KIND == GameKind::Draughts => {
            let drawn = fastrand::Rng::with_seed(conditions.seed).choice(ballot.openings());
            let mut game = Game::new(start);
            for mv in drawn.iter().flat_map(Game::moves) {
                game.play(
                    game.read(&mv.to_string(), Notation::default())
                        .map_err(|_| Denied::NoBallot)?,
                );
            }
            Ok(game)
        }
        _ => Err(Denied::NoBallot),
    }
}

/// The receiver of pawn and two moves, while he is making them.
fn receiver<R: Rules>(game: &Game<R>, conditions: &Conditions) -> Option<Side> {
    let handicap = conditions.handicap.filter(|handicap| handicap.odds == Odds::PawnAndTwoMoves)?;
    game.history().is_empty().then_some(!handicap.giver)
}

/// Whether the first of those two moves is still to be made.
pub(crate) fn owes_extra_move<R: Rules>(game: &Game<R>, conditions: &Conditions) -> bool {
    receiver(game, conditions)
        .is_some_and(|side| R::at_odds(Odds::PawnAndTwoMoves, !side) == Some(*game.position()))
}

/// Whether `mv` is one of those two, and crosses the middle of the board, as the old rules forbid.
pub(crate) fn oversteps<R: Rules>(game: &Game<R>, conditions: &Conditions, mv: R::Move) -> bool {
    receiver(game, conditions).is_some_and(|side| {
        game.position().path(mv).iter().any(|cell| side.pick(cell.rank(), 7 - cell.rank()) >= 4)
    })
}

/// Other programs cannot replay two moves in a row, so the game begins anew after the first.
pub(crate) fn after_extra_move<R: Rules>(game: &Game<R>, mv: R::Move) -> Game<R> {
    let after = game.position().play(mv);
    let again = after.null_move().map_or(after, |pass| after.play(pass));
    // The pass is no move of the game, and must not count as one.
    let fen = again.fen();
    let without_counters: Vec<&str> = fen.split(' ').take(4).collect();
    Game::new(R::from_fen(&without_counters.join(" ")).unwrap_or(again))
}
