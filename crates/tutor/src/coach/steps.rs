//! A reason as a board shows it, move by move.

use fireside_game::{Cell, Rules};

use super::reason::Reason;
use crate::Coached;
use crate::evidence::{Idea, Motif, PlayedLine};

/// Something to draw: a ring on one square, or an arrow along several.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    /// The squares.
    pub path: Vec<Cell>,
    /// Whether it shows a man's guard or its way, and not an attack on it.
    pub is_guard: bool,
}

/// One move of the line that bears a reason out, and what to draw once it is made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step<R: Rules> {
    /// The move.
    pub mv: R::Move,
    /// What it attacks, pins or draws away.
    pub shapes: Vec<Shape>,
}

impl Shape {
    fn attack(path: impl Into<Vec<Cell>>) -> Shape {
        Shape { path: path.into(), is_guard: false }
    }
}

pub(super) fn of<R: Coached>(line: &PlayedLine<R>, reason: &Reason) -> Vec<Step<R>> {
    let step = |(ply, &mv): (usize, &R::Move)| {
        // A capture is drawn while it can still be seen.
        let is_due =
            |motif: &&Motif| motif.ply == ply + usize::from(is_a_capture(motif) && motif.ply > 0);
        let mut shapes: Vec<Shape> = reason.motifs.iter().filter(is_due).flat_map(shapes).collect();
        let is_here =
            |cell: &Cell| ply == 0 && shapes.is_empty() && line.man_on(1, *cell).is_some();
        let ring = reason.lapse.map(|lapse| lapse.man.cell).filter(is_here);
        shapes.extend(ring.map(|cell| Shape::attack([cell])));
        Step { mv, shapes }
    };
    line.moves.iter().enumerate().take(reason.plies().max(1)).map(step).collect()
}

fn is_a_capture(motif: &Motif) -> bool {
    motif.idea == Idea::EnPrise
}

fn shapes(motif: &Motif) -> Vec<Shape> {
    let actor = motif.actor.cell;
    let targets: Vec<Cell> = motif.targets.iter().map(|man| man.cell).chain(motif.square).collect();
    let rings =
        |cells: &[Cell]| cells.iter().map(|&cell| Shape::attack([cell])).collect::<Vec<_>>();
    match (motif.idea, &targets[..]) {
        (_, []) => rings(&[actor]),
        (Idea::Pin | Idea::PinnedMan | Idea::PinnedGuard | Idea::Skewer, &[front, behind]) => {
            vec![Shape::attack([actor, behind]), Shape::attack([front])]
        }
        (Idea::RemovingTheGuard | Idea::Deflection | Idea::TiedGuard, &[guard, ward]) => {
            vec![Shape { path: vec![guard, ward], is_guard: true }, Shape::attack([ward])]
        }
        (Idea::Decoy, &[man, square]) => vec![Shape { path: vec![man, square], is_guard: true }],
        (Idea::ThreatOfMate | Idea::BackRank, &[king, square]) => {
            vec![Shape::attack([actor, square]), Shape::attack([king])]
        }
        (
            Idea::Trap | Idea::Attack | Idea::ThreatOfMate | Idea::StripsKing | Idea::StopsCastling,
            _,
        ) => rings(&targets),
        (Idea::DoublesPawns | Idea::IsolatesPawn, _) => rings(&targets),
        _ => targets.iter().map(|&target| Shape::attack([actor, target])).collect(),
    }
}
