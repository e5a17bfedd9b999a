//! The lessons' claims, against the rules, the coach's terms, the tables and proofs. None rests
//! on the engine's evaluation, which may change.

use std::collections::BTreeSet;
use std::fmt::Debug;

use fireside_chess::{CastlingBar, Wing};
use fireside_engine::proof;
use fireside_game::{Game, Notation, Outcome, Placed, Rules};

use super::{Chess, Draughts, TABLES, each_step, require};
use crate::course::cells::{cell, cells};
use crate::course::claim::Claim;
use crate::course::lesson::Task;
use crate::course::prose::{read_line, read_move};
use crate::course::{Attempt, Step, Subject, squares};
use crate::{explain, material, opening};

const NODES_TO_PROVE: u64 = 300_000;
/// Enough for a move, the answer, the capture that it prepared, and the answer to that.
const TACTICAL_PLIES: u32 = 4;
/// In pawns. A move that gives up less is still sound.
const CLEAR_LOSS: i32 = 2;
const MATE: i32 = 1000;
const SHOT_PLIES: u32 = 3;

/// Compares what is `found` with what is `claimed`, if anything is.
fn agree<T: PartialEq + Debug>(
    claimed: Option<T>,
    found: impl FnOnce() -> T,
) -> Result<(), String> {
    let Some(claimed) = claimed else { return Ok(()) };
    let found = found();
    require(claimed == found, || format!("claims {claimed:?}, but it is {found:?}"))
}

fn names<R: Rules>(game: &Game<R>, moves: impl IntoIterator<Item = R::Move>) -> BTreeSet<String> {
    moves.into_iter().map(|mv| game.now().write(mv, Notation::Algebraic)).collect()
}

fn listed<R: Rules>(game: &Game<R>, moves: &str) -> BTreeSet<String> {
    names(game, moves.split_whitespace().map(|text| read_move(game.now(), text)))
}

fn proved<R: Subject>(position: &R) -> String {
    let limits = proof::Limits { nodes: Some(NODES_TO_PROVE), ..proof::Limits::default() };
    let turn = position.turn();
    let outcome = match R::KIND {
        fireside_game::GameKind::Chess => position.tabled(&TABLES).map(|it| it.outcome(turn)),
        _ => proof::outcome(position, &TABLES, limits).outcome(turn),
    };
    match outcome {
        Some(Outcome::Win(side)) => format!("{}-wins", side.id()),
        Some(Outcome::Draw) => "draw".into(),
        None => "unproved".into(),
    }
}

fn by_the_rules<R: Subject>(claim: &Claim, game: &Game<R>) -> Result<(), String> {
    agree(claim.status.as_deref(), || game.status().id())?;
    let legal = || names(game, game.position().legal_moves());
    agree(claim.moves.as_ref().map(|moves| listed(game, moves)), legal)?;
    if let Some((text, kind)) = &claim.refused {
        let refusal = || game.read(text, Notation::Algebraic).err().map(|it| it.kind().id());
        agree(Some(Some(kind.as_str())), refusal)?;
    }
    agree(claim.castling.as_deref(), || {
        match Chess::from_fen(&game.position().fen()).unwrap().castling_bar(Wing::King) {
            None => "allowed",
            Some(CastlingBar::InCheck) => "in-check",
            Some(CastlingBar::Commanded(_)) => "commanded",
            Some(CastlingBar::Obstructed(_)) => "obstructed",
            Some(_) => "moved",
        }
    })
}

fn by_the_coach<R: Subject>(claim: &Claim, game: &Game<R>, of_move: bool) -> Result<(), String> {
    if let Some(term) = &claim.term {
        let notation = Notation::Algebraic;
        let mut remarks = explain(game, notation);
        let mover = game.history().last().map(|(before, _)| before.position().turn());
        remarks.retain(|it| it.term.id() == term && (!of_move || it.side == mover));
        remarks.retain(|it| {
            claim.owner.as_deref().is_none_or(|id| it.side.map(|s| s.id()) == Some(id))
        });
        require(!remarks.is_empty(), || format!("there is no {term}"))?;
        let claimed = claim.squares.as_ref().map(|ids| BTreeSet::from_iter(cells::<R>(ids)));
        agree(claimed, || remarks.iter().flat_map(|remark| remark.cells.clone()).collect())?;
    }
    if let Some(name) = &claim.opening {
        let found = R::book().at(game.position().key()).or(opening(game).filter(|_| !of_move));
        let found = found.ok_or("the opening has no name")?;
        let is_it = [found.name].iter().chain(&found.also).any(|own| own.contains(name));
        require(is_it, || format!("the opening is {found:?}"))?;
        agree(claim.class.as_deref(), || found.class.id())?;
    }
    Ok(())
}

fn by_proof<R: Subject>(claim: &Claim, game: &Game<R>) -> Result<(), String> {
    let position = game.position();
    agree(claim.result.clone(), || proved(position))?;
    require(claim.avoids.iter().all(|result| *result != proved(position)), || {
        "it is proved".into()
    })?;
    agree(claim.only.as_ref().map(|moves| listed(game, moves)), || {
        let result = proved(position);
        let keeps = |&mv: &R::Move| proved(&position.play(mv)) == result;
        names(game, position.legal_moves().into_iter().filter(keeps))
    })
}

fn of_the_last_move<R: Subject>(claim: &Claim, game: &Game<R>) -> Result<(), String> {
    let Some((before, mv)) = game.history().last() else { return Ok(()) };
    let (before, mv) = (before.position(), *mv);
    let path = before.path(mv);
    let among = |ids: &String, cell| cells::<R>(ids).contains(cell);
    let man = || before.men().iter().find(|man| man.cell == path[0]).unwrap().figure.name();
    agree(claim.man.as_deref(), man)?;
    agree(claim.takes, || before.taken(mv).len())?;
    require(claim.leaves.iter().all(|ids| among(ids, &path[0])), || "another man moved".into())?;
    let lands = claim.lands.iter().all(|ids| among(ids, &path[path.len() - 1]));
    require(lands, || "it went elsewhere".into())?;
    let lead = || -lead(game.position(), SHOT_PLIES);
    require(claim.lead.is_none_or(|least| lead() >= least), || format!("the lead is {}", lead()))?;
    agree(claim.sound.then_some(true), || is_sound(before, mv))
}

/// How many pieces ahead the side to move can be after so many quiet plies, and all captures.
fn lead<R: Rules>(position: &R, plies: u32) -> i32 {
    let moves = position.legal_moves();
    let captures = moves.iter().any(|&mv| !position.taken(mv).is_empty());
    let count =
        || position.men().iter().map(|man| if man.side == position.turn() { 1 } else { -1 }).sum();
    let Some(plies) = plies.checked_sub((!captures).into()) else { return count() };
    moves.iter().map(|&mv| -lead(&position.play(mv), plies)).max().unwrap_or_else(count)
}

fn is_sound<R: Rules>(position: &R, mv: R::Move) -> bool {
    let own = -force(&position.play(mv), TACTICAL_PLIES - 1, -MATE, MATE);
    let much_better = own + CLEAR_LOSS;
    force(position, TACTICAL_PLIES, much_better - 1, much_better) < much_better
}

/// The lead in material that the side to move can force, in so many plies and then by captures.
/// It is exact only between `least` and `most`.
fn force<R: Rules>(position: &R, plies: u32, mut least: i32, most: i32) -> i32 {
    match position.status().outcome(position.turn()) {
        Some(Outcome::Draw) => return 0,
        Some(Outcome::Win(_)) => return -MATE,
        None => {}
    }
    let worth = |man: &Placed| {
        material::value(man.figure) * if man.side == position.turn() { 1 } else { -1 }
    };
    let mut moves = position.legal_moves().to_vec();
    if plies == 0 {
        least = least.max(position.men().iter().map(worth).sum());
        moves.retain(|&mv| !position.taken(mv).is_empty());
    }
    moves.sort_by_cached_key(|&mv| position.taken(mv).iter().map(worth).sum::<i32>());
    for mv in moves {
        if least >= most {
            break;
        }
        least = least.max(-force(&position.play(mv), plies.saturating_sub(1), -most, -least));
    }
    least
}

fn holds<R: Subject>(claim: &Claim, game: &Game<R>, of_move: bool) -> Result<(), String> {
    by_the_rules(claim, game)?;
    by_the_coach(claim, game, of_move)?;
    of_the_last_move(claim, game)?;
    by_proof(claim, game)
}

fn claims_hold<R: Subject>(step: &'static Step) -> Result<(), String> {
    let attempt = Attempt::<R>::new(step, Notation::Algebraic);
    for claim in &step.claims {
        if let Some(from) = &claim.from {
            let fen = claim.fen.clone().unwrap_or_else(|| attempt.fen());
            agree(claim.commands, || squares::commanded(&fen, cell::<R>(from)).len())?;
            continue;
        }
        let mut game = match claim.fen.as_deref() {
            Some("start") => Game::new(R::start()),
            Some(fen) => Game::new(R::from_fen(fen).unwrap()),
            None => attempt.game().clone(),
        };
        let line = read_line(*game.now(), claim.after.as_deref().unwrap_or_default());
        line.into_iter().for_each(|mv| game.play(mv));
        holds(claim, &game, false)?;
    }
    // The listed answers are all the moves that fit the description, and no others.
    if let Some(Task::Find(wanted)) = &step.task {
        let (game, legal) = (attempt.game(), attempt.game().position().legal_moves());
        let fits = |&mv: &R::Move| holds(&wanted.when, &attempt.trying(mv), true).is_ok();
        agree(Some(listed(game, &wanted.answers)), || names(game, legal.into_iter().filter(fits)))?;
    }
    Ok(())
}

#[test]
fn every_claim_of_the_chess_lessons_holds() {
    each_step::<Chess>(claims_hold::<Chess>);
}

#[test]
fn every_claim_of_the_draughts_lessons_holds() {
    each_step::<Draughts>(claims_hold::<Draughts>);
}
