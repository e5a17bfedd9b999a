//! The pawns: weak, united and passed.

use fireside_chess::Role::Pawn;
use fireside_chess::{Bitboard, Square};

use super::Tally;
use super::side_summary::{SideSummary, and_below, beside, down, files, up};

/// The index of the first rank on which a passed pawn is a danger.
const ADVANCED: u8 = 3;
/// A king further than this from a pawn might as well be anywhere.
const OUT_OF_PLAY: u32 = 5;

#[inline(always)]
pub fn count(own: &SideSummary, adverse: &SideSummary, tally: &mut Tally<impl FnMut(usize, i32)>) {
    let (pawns, opposed) = (own.men(Pawn), and_below(adverse.men(Pawn)));
    let (guarded, abreast) = (pawns & own.commanded_by(Pawn), pawns & beside(pawns));
    let isolated = pawns & !beside(files(pawns));
    let doubled = pawns & and_below(down(pawns));
    tally.lasting(isolated.len());
    tally.lasting(doubled.len());
    tally.lasting((pawns & !(guarded | abreast) & down(adverse.commanded_by(Pawn))).len());
    tally.lasting((pawns & !(guarded | abreast | opposed)).len());
    tally.lasting(guarded.len());
    tally.lasting(abreast.len());
    tally.lasting(advancement(guarded | abreast));
    tally.lasting(advancement((guarded | abreast) & !opposed));

    let passed = pawns & !(doubled | opposed | and_below(adverse.commanded_by(Pawn)));
    tally.lasting(passed.len());
    for rank in ADVANCED..7 {
        tally.lasting((passed & Bitboard::rank(rank)).len());
    }
    let occupied = own.army | adverse.army;
    tally.lasting(advancement(passed & down(occupied)));
    tally.urgent(advancement(passed & !down(occupied | adverse.reach)));
    tally.lasting(advancement(passed & !and_below(down(adverse.army | adverse.reach))));
    tally.lasting(advancement(passed & down(own.reach)));
    kings_and(passed, own, adverse, tally);
}

/// How far the kings are from the passed pawns, and whether a pawn can be caught at all.
#[inline(always)]
fn kings_and(
    passed: Bitboard,
    own: &SideSummary,
    adverse: &SideSummary,
    tally: &mut Tally<impl FnMut(usize, i32)>,
) {
    let (mut escort, mut pursuit, mut runs_away) = (0, 0, false);
    for pawn in passed {
        let (next, weight) = (up(pawn.into()).first().unwrap_or(pawn), advancement(pawn.into()));
        escort += weight * steps(own.king(), next).min(OUT_OF_PLAY);
        pursuit += weight * steps(adverse.king(), next).min(OUT_OF_PLAY);
        let (goal, to_go) = (Square::from_index(56 + pawn.file()), u32::from(7 - pawn.rank()));
        runs_away |= to_go + u32::from(!tally.has_the_move) < steps(adverse.king(), goal);
    }
    tally.lasting(escort);
    tally.lasting(pursuit);
    tally.lasting(runs_away && adverse.pieces().is_empty());
}

/// One for each pawn on the fourth rank, two on the fifth, and so on.
#[inline(always)]
fn advancement(pawns: Bitboard) -> u32 {
    (ADVANCED..7).map(|rank| (pawns.bits() >> (8 * rank)).count_ones()).sum()
}

#[inline(always)]
fn steps(one: Square, other: Square) -> u32 {
    one.file().abs_diff(other.file()).max(one.rank().abs_diff(other.rank())).into()
}
