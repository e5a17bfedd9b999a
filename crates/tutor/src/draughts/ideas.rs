//! How a line wins a man or gains ground at draughts, and what the first move did to allow it.

use fireside_draughts::{Position, Square, Squares};
use fireside_game::{Cell, Figure, Placed, Rules, Side};

use super::the_move;
use crate::evidence::{Aim, Fault, Idea, Lapse, MaterialWin, Motif, PlayedLine, Reckoned};

/// A crowning counts if it comes within so many plies, and not within twice as many in the rival.
const SOON: usize = 10;
/// The move decides an ending of so many pieces, or fewer.
const FEW_PIECES: u32 = 10;

/// A move is safe if no man is lost within so many plies, captures aside.
const FORESIGHT: usize = 5;

/// A blow that comes more plies than this after the first move is no reason for it.
const LATEST_BLOW: usize = 6;
/// The faults of a move are measured after so many plies.
const HORIZON: usize = 3;
/// To leave the back row matters if an adverse man is within so many rows of it.
const NEAR_THE_BACK_ROW: u8 = 3;

type Played = PlayedLine<Position>;

/// The blow that wins the men, after the attack or the sacrifice that forces the way to it.
pub(super) fn tactics(line: &Played, win: &MaterialWin) -> Vec<Motif> {
    if let Some(capture) = free_capture(line, win.winner) {
        return vec![capture];
    }
    let first = line.first_of(win.winner);
    let main = blow(line, win).filter(|main| main.ply <= first + LATEST_BLOW);
    let offer = || {
        let is_offer = |&ply: &usize| {
            let rest = line.rest_after(ply + 1);
            line.haul(ply) == 0 && line.sacrifices(ply) && (ply..rest).any(|at| line.haul(at) > 1)
        };
        let ply = line.turns_of(win.winner, first + LATEST_BLOW).find(is_offer)?;
        Some(Motif::new(Idea::Sacrifice, ply, line.moved(ply)?, []))
    };
    let is_earlier = |prelude: &Motif| main.as_ref().is_none_or(|main| prelude.ply < main.ply);
    let king = || {
        let ply = crowning(line, win.winner, win.plies - 1).filter(|&ply| line.haul(ply) == 0)?;
        Some(Motif::new(Idea::Promotion, ply, line.moved(ply)?, []))
    };
    match offer().or_else(|| attack(line, first)).or_else(king).filter(is_earlier) {
        Some(stroke) if stroke.idea == Idea::Sacrifice => vec![stroke],
        prelude => prelude.into_iter().chain(main).collect(),
    }
}

/// The first move of `side` is a capture, and it is the richer when the captures are over.
fn free_capture(line: &Played, side: Side) -> Option<Motif> {
    let (ply, rest) = (line.first_of(side), line.rest_after(line.first_of(side) + 1));
    let gains = line.haul(ply) > 0 && line.gain(side, 0, rest) > 0;
    let taker = line.man_on(ply, line.ends(ply)?.0).filter(|_| gains)?;
    Some(Motif::new(Idea::EnPrise, ply, taker, line.taken(ply)).shown_by(rest))
}

fn blow(line: &Played, win: &MaterialWin) -> Option<Motif> {
    let start = (0..win.plies).rev().take_while(|&ply| line.haul(ply) > 0).last()?;
    let earlier = |plies: usize| start.checked_sub(plies);
    if line.position(start).turn() != win.winner {
        let ply = earlier(1)?;
        let trade = line.change(start, win.plies);
        let counts = [!win.winner, win.winner].map(|side| trade.lost_by(side).len());
        let idea = if counts == [2, 1] { Idea::TwoForOne } else { Idea::Sacrifice };
        return Some(Motif::new(idea, ply, line.moved(ply)?, []));
    }
    let is_lost = |man: &Placed, ply: usize| {
        line.fate(ply + 1, man.cell).is_some_and(|it| it.0 >= start && it.0 < win.plies)
    };
    let bears_fruit = |motif: &Motif| motif.targets.iter().any(|man| is_lost(man, motif.ply));
    let attacked =
        || [2, 4].into_iter().find_map(|plies| attack(line, earlier(plies)?).filter(bears_fruit));
    let fixed = || cramp(line, earlier(2)?);
    let trapped = || trapped_king(line, win.winner, start);
    let exchanged = || {
        let ply = line.turns_of(win.winner, start).filter(|&ply| line.sacrifices(ply)).last()?;
        Some(Motif::new(Idea::Sacrifice, ply, line.moved(ply)?, []))
    };
    attacked().or_else(trapped).or_else(fixed).or_else(exchanged)
}

/// The move at `ply` attacks something, and is not itself taken.
fn attack(line: &Played, ply: usize) -> Option<Motif> {
    let (actor, position) = (line.moved(ply)?, line.position(ply + 1));
    let passed = position.play(position.null_move().filter(|_| !position.must_capture())?);
    let jumps = passed.legal_moves().into_iter().filter(|mv| mv.from().cell() == actor.cell);
    let mut targets: Vec<Placed> =
        jumps.filter_map(|mv| passed.taken(mv).first().copied()).collect();
    targets.dedup();
    let step = |man: &Placed| {
        let [file, rank] =
            [(man.cell.file(), actor.cell.file()), (man.cell.rank(), actor.cell.rank())];
        [file, rank].map(|(to, from)| i32::from(to) - i32::from(from))
    };
    let idea = match &targets[..] {
        [] => return None,
        [one, other] if step(one) == step(other).map(|by| -by) => Idea::Breeches,
        [man] if man.figure == Figure::Man && step(man)[1] == man.side.pick(1, -1) => {
            Idea::FromBehind
        }
        [_] => Idea::Squeeze,
        _ => Idea::Fork,
    };
    Some(Motif::new(idea, ply, actor, targets))
}

/// Whether some move does not lose a man by force.
fn has_a_safe_move(position: &Position) -> bool {
    let aim =
        Aim { winner: !position.turn(), lead: 1 - position.lead(), plies: FORESIGHT, hints: &[] };
    position.legal_moves().iter().any(|&mv| !position.play(mv).secures(&aim))
}

/// The quiet move at `ply` leaves the adversary no safe move.
fn cramp(line: &Played, ply: usize) -> Option<Motif> {
    let position = line.position(ply + 1);
    let is_attacked =
        || position.null_move().is_some_and(|pass| position.play(pass).must_capture());
    let is_quiet = line.haul(ply) == 0 && !position.must_capture() && !is_attacked();
    let actor = line.moved(ply).filter(|_| is_quiet)?;
    (!has_a_safe_move(position)).then(|| Motif::new(Idea::NoSafeMove, ply, actor, []))
}

/// The first move of `side` leaves no safe step to the king that is taken at the ply `taken`.
fn trapped_king(line: &Played, side: Side, taken: usize) -> Option<Motif> {
    let (ply, position) = (line.first_of(side), line.position(line.first_of(side) + 1));
    let is_caught = |king: &Square| {
        let mut steps = position.legal_moves().into_iter().filter(|mv| mv.from() == *king);
        line.fate(ply + 1, king.cell()).is_some_and(|fate| fate.0 == taken)
            && steps.all(|mv| position.play(mv).must_capture())
    };
    let king = position
        .board()
        .kings(!side)
        .find(is_caught)
        .filter(|_| ply < taken && !position.must_capture())?;
    Some(Motif::new(Idea::Trap, ply, line.moved(ply)?, line.man_on(ply + 1, king.cell())))
}

/// The first ply within so many at which `side` makes a king that is not taken at once.
fn crowning(line: &Played, side: Side, plies: usize) -> Option<usize> {
    let crowns = |&ply: &usize| line.position(ply).crowns(line.moves[ply]) && !line.is_retaken(ply);
    line.turns_of(side, plies).find(crowns)
}

/// What `side` gains in one line and not in its rival, the weightiest first.
pub(super) fn positional_gains(line: &Played, rival: &Played, side: Side) -> Vec<Motif> {
    let king = || {
        let ply =
            crowning(line, side, SOON).filter(|_| crowning(rival, side, 2 * SOON).is_none())?;
        Some(Motif::new(Idea::Promotion, ply, line.moved(ply)?, []))
    };
    // A man that simply steps away has not been squeezed.
    let attacks = |line: &Played| {
        let ply = line.first_of(side);
        let flees = |man: &Placed| line.ends(ply + 1).is_some_and(|ends| ends.0 == man.cell);
        Some(attack(line, ply).filter(|it| !it.targets.iter().any(flees))?.shown_by(ply + 2))
    };
    let cramps = |line: &Played| line.turns_of(side, SOON / 2).find_map(|ply| cramp(line, ply));
    let capture = free_capture(line, side).filter(|_| free_capture(rival, side).is_none());
    let squeeze = attacks(line).filter(|_| attacks(rival).is_none());
    let fix = cramps(line).filter(|_| cramps(rival).is_none());
    [capture, king(), squeeze, fix].into_iter().flatten().collect()
}

fn leaves_back_row(line: &Played) -> bool {
    let mv = line.moves[0];
    line.position(0).board().men(line.mover()).contains(mv.from())
        && Squares::crown_head(!line.mover()).contains(mv.from())
}

/// How the first move of `line` opened the door to the `motif`.
pub(super) fn behind(line: &Played, motif: &Motif) -> Option<Lapse> {
    let (moved, from) = (line.moved(0)?, line.moves[0].from());
    let left = Placed { cell: from.cell(), ..moved };
    let lands_there = |target: &Placed| {
        let beyond =
            |by: fn(Cell) -> u8| by(motif.actor.cell) + by(from.cell()) == 2 * by(target.cell);
        beyond(|cell| cell.file()) && beyond(|cell| cell.rank())
    };
    let unguarded =
        motif.targets.iter().find(|it| lands_there(it) && line.man_on(0, it.cell) == Some(**it));
    match motif.idea {
        Idea::Promotion => leaves_back_row(line).then(|| Fault::LeavesBackRow.of(left)),
        Idea::EnPrise if motif.targets.contains(&moved) => Some(Fault::PutsEnPrise.of(moved)),
        Idea::EnPrise if unguarded.is_none() => {
            Some(Fault::LeavesEnPrise.of(*motif.targets.first()?))
        }
        Idea::EnPrise | Idea::Squeeze if motif.ply == 1 => Some(Fault::Unguards.of(*unguarded?)),
        _ => None,
    }
}

/// The faults that need no blow to punish them, the weightiest first.
pub(super) fn lapses(played: &Played, better: &Played) -> Vec<Lapse> {
    let (Some(moved), side) = (played.moved(0), played.mover()) else { return Vec::new() };
    let kings = |position: &Position| {
        let [own, adverse] = [side, !side].map(|side| position.board().kings(side).len() as i32);
        own - adverse
    };
    let [rest, other_rest] = [played, better].map(|line| line.rest_after(HORIZON));
    let lost_king = (1..rest)
        .flat_map(|ply| played.taken(ply))
        .find(|man| (man.side, man.figure) == (side, Figure::Crowned));
    let king_for_man =
        lost_king.filter(|_| kings(played.position(rest)) < kings(better.position(other_rest)));
    let holders = [played.position(rest), better.position(other_rest)].map(the_move::holder);
    let loses_the_move = played.position(0).board().occupied().len() <= FEW_PIECES
        && holders == [Some(!side), Some(side)];
    let from = played.moves[0].from();
    let is_near = |man: Square| man.cell().rank().abs_diff(from.cell().rank()) <= NEAR_THE_BACK_ROW;
    let opens_the_way = leaves_back_row(played)
        && !leaves_back_row(better)
        && played.position(0).board().men(!side).any(is_near);
    let lapses = [
        king_for_man.map(|king| Fault::KingForMan.of(king).shown_by(rest)),
        loses_the_move.then(|| Fault::LosesTheMove.of(moved).shown_by(rest)),
        opens_the_way.then(|| Fault::LeavesBackRow.of(Placed { cell: from.cell(), ..moved })),
    ];
    lapses.into_iter().flatten().collect()
}
