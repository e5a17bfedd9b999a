//! The lessons' claims, against the rules, the coach's terms, the tables and proofs. None rests
//! on the engine's evaluation, which may change.

use std::collections::BTreeSet;
use std::fmt::Debug;

use fireside_chess::{CastlingBar, Wing};
use fireside_engine::proof;
use fireside_game::{Cell, Game, GameKind, Notation, Outcome, Rules};

use super::tactics::{gain, is_sound, lead};
use super::{Chess, Draughts, TABLES, attempts, each_step, require};
use crate::course::cells::{cell, cells};
use crate::course::claim::Claim;
use crate::course::lesson::Task;
use crate::course::prose::{read_line, read_move};
use crate::course::{Attempt, Grade, Step, Subject, squares};
use crate::{explain, opening};

const NODES_TO_PROVE: u64 = 300_000;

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

pub(super) fn proved<R: Subject>(position: &R) -> String {
    let limits = proof::Limits { nodes: Some(NODES_TO_PROVE), ..proof::Limits::default() };
    let turn = position.turn();
    let outcome = match R::KIND {
        GameKind::Chess => position.tabled(&TABLES).map(|it| it.outcome(turn)),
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
    agree(claim.claimable, || !game.claims().is_empty())?;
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
    })?;
    agree(claim.quickest.as_ref().map(|moves| listed(game, moves)), || {
        let value = |mv| position.play(mv).tabled(&TABLES).expect("a tabled ending").before();
        let best = position.legal_moves().into_iter().map(value).max().expect("a move");
        names(game, position.legal_moves().into_iter().filter(|&mv| value(mv) == best))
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
    let lead = || -lead(game.position());
    require(claim.lead.is_none_or(|least| lead() >= least), || format!("the lead is {}", lead()))?;
    agree(claim.gain, || gain(before, mv))?;
    agree(claim.sound.then_some(true), || is_sound(before, mv))
}

fn holds<R: Subject>(claim: &Claim, game: &Game<R>, of_move: bool) -> Result<(), String> {
    by_the_rules(claim, game)?;
    by_the_coach(claim, game, of_move)?;
    of_the_last_move(claim, game)?;
    by_proof(claim, game)
}

/// The game at another `fen` than the `own` one's, if there is one, and `after` some moves.
pub(super) fn reached<R: Rules>(
    own: Option<&Game<R>>,
    fen: Option<&str>,
    after: &str,
) -> Option<Game<R>> {
    let mut game = match fen {
        Some("start") => Game::new(R::start()),
        Some(fen) => {
            let variant = own.map(|own| own.position().variant()).unwrap_or_default();
            Game::new(R::from_fen(fen).ok()?.in_variant(variant)?)
        }
        None => own?.clone(),
    };
    read_line(*game.now(), after).into_iter().for_each(|mv| game.play(mv));
    Some(game)
}

/// The squares that the man on `from` commands. At chess the `fen` need not be playable.
pub(super) fn commanded<R: Subject>(fen: &str, from: &str) -> BTreeSet<Cell> {
    let from = cell::<R>(from);
    BTreeSet::from_iter(match R::from_fen(fen) {
        Ok(position) => position.command(from, Notation::Algebraic).expect("a man").cells,
        Err(_) => squares::commanded(fen, from),
    })
}

/// Checks a claim about the board that `fen` shows with its `marked` squares, and about its `game`.
pub(super) fn check<R: Subject>(
    claim: &Claim,
    game: Option<&Game<R>>,
    fen: &str,
    marked: &[Cell],
) -> Result<(), String> {
    if let Some(from) = &claim.commands {
        return agree(Some(marked.iter().copied().collect()), || commanded::<R>(fen, from));
    }
    let game = reached(game, claim.fen.as_deref(), claim.after.as_deref().unwrap_or_default());
    holds(claim, &game.ok_or("there is no position to play from")?, false)
}

fn is_solved_by<R: Subject>(mut attempt: Attempt<R>, moves: &str) -> Result<(), String> {
    let mut grades: Vec<Grade> =
        moves.split_whitespace().map(|mv| attempt.answer(mv, &TABLES).grade).collect();
    let solves = grades.pop() == Some(Grade::Solved) && grades.iter().all(|&it| it == Grade::Sound);
    require(solves, || format!("{moves} does not solve it"))
}

fn claims_hold<R: Subject>(step: &'static Step) -> Result<(), String> {
    let attempt = Attempt::<R>::new(step, Notation::Algebraic);
    for attempt in attempts::<R>(step, Notation::Algebraic) {
        for claim in &step.claims {
            check(claim, attempt.in_play(), &attempt.fen(), &attempt.marked())?;
            claim.solves.iter().try_for_each(|moves| is_solved_by(attempt.clone(), moves))?;
        }
    }
    // The listed answers are all the moves that fit the description, and no others.
    if let Some(Task::Find(wanted)) = &step.task {
        let (game, legal) = (attempt.game(), attempt.game().position().legal_moves());
        let fits = |&mv: &R::Move| holds(&wanted.when, &attempt.trying(mv), true).is_ok();
        agree(Some(listed(game, &wanted.answers)), || names(game, legal.into_iter().filter(fits)))?;
        // The first is the one that is shown, so it had better not throw anything away.
        let (position, shown) = (game.position(), attempt.answers(wanted)[0]);
        let is_safe = match R::KIND {
            GameKind::Chess => gain(position, shown) >= 0 || is_sound(position, shown),
            GameKind::Draughts => -lead(&position.play(shown)) == lead(position),
        };
        require(is_safe, || format!("its own answer, {}, is unsound", attempt.write(shown)))?;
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
