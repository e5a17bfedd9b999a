//! How a game begins: at odds, by ballot, or plainly.

use fireside_game::{Game, GameKind, Moment, Notation, Odds, Rules, Side, Variant};

use crate::{Conditions, Denied};

/// The game as it stands before either player has had a say.
pub(crate) fn set_up<R: Rules>(start: R, conditions: &Conditions) -> Result<Game<R>, Denied> {
    match (conditions.handicap, conditions.ballot) {
        (None, None) => Ok(Game::new(start)),
        _ if start.in_variant(Variant::Standard) != Some(R::start()) => {
            Err(Denied::NotFromTheStart)
        }
        (Some(handicap), None) => R::at_odds(handicap.odds, handicap.giver)
            .and_then(|at_odds| at_odds.in_variant(start.variant()))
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

/// The position from which the receiver of pawn and two moves makes the first.
fn before_two_moves<R: Rules>(conditions: &Conditions) -> Option<R> {
    let handicap = conditions.handicap.filter(|handicap| handicap.odds == Odds::PawnAndTwoMoves)?;
    R::at_odds(handicap.odds, handicap.giver)
}

/// That receiver, while he is making them.
fn receiver<R: Rules>(game: &Game<R>, conditions: &Conditions) -> Option<Side> {
    before_two_moves::<R>(conditions).filter(|_| game.history().is_empty()).map(|it| it.turn())
}

/// Whether the first of those two moves is still to be made.
pub(crate) fn owes_extra_move<R: Rules>(game: &Game<R>, conditions: &Conditions) -> bool {
    game.history().is_empty() && before_two_moves(conditions) == Some(*game.position())
}

/// The first of those two moves, once it is made: the one that leads to the start of `game`.
pub(crate) fn extra_move<R: Rules>(
    game: &Game<R>,
    conditions: &Conditions,
) -> Option<(Moment<R>, R::Move)> {
    let before = Game::new(before_two_moves::<R>(conditions)?);
    let leads_here = |&mv: &R::Move| after_extra_move(&before, mv).now() == game.start();
    before.position().legal_moves().into_iter().find(leads_here).map(|mv| (*before.now(), mv))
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
