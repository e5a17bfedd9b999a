//! The pieces: their number, their freedom, their posts, and what they threaten.

use fireside_chess::Bitboard;
use fireside_chess::Role::{Bishop, King, Knight, Pawn, Queen, Rook};

use super::Tally;
use super::side_summary::{SideSummary, and_below, beside, down, files, up};

/// The fourth, fifth and sixth ranks, but for the rooks' files.
const OUTPOSTS: Bitboard = Bitboard::from_bits(0x0000_7e7e_7e00_0000);
/// The second, third and fourth ranks of the four middle files.
const OWN_CENTRE: Bitboard = Bitboard::from_bits(0x0000_0000_3c3c_3c00);

#[inline(always)]
pub fn count(own: &SideSummary, adverse: &SideSummary, tally: &mut Tally<impl FnMut(usize, i32)>) {
    for role in [Knight, Bishop, Rook, Queen] {
        tally.lasting(own.men(role).len());
        tally.lasting(own.freedom[role.index()]);
        tally.lasting(own.cramp[role.index()]);
    }
    posts(own, adverse, tally);
    threats(own, adverse, tally);
}

#[inline(always)]
fn posts(own: &SideSummary, adverse: &SideSummary, tally: &mut Tally<impl FnMut(usize, i32)>) {
    let (pawns, bishops, rooks) = (own.men(Pawn), own.men(Bishop), own.men(Rook));
    let colours = |bishops: Bitboard| {
        let all_if =
            |colour: Bitboard| if (bishops & colour).is_empty() { 0 } else { colour.bits() };
        Bitboard::from_bits(all_if(Bitboard::DARK) | all_if(!Bitboard::DARK))
    };
    tally.lasting(colours(bishops) == Bitboard::ALL);
    tally.lasting((pawns & colours(bishops)).len());
    // With nothing left but bishops of opposite colours, pawns count for less.
    let opposite = colours(bishops) == !colours(adverse.men(Bishop))
        && (own.pieces() | adverse.pieces()).len() == 2;
    tally.lasting(u32::from(opposite) * pawns.len());

    let outposts = OUTPOSTS & own.commanded_by(Pawn) & !and_below(adverse.commanded_by(Pawn));
    tally.lasting((own.men(Knight) & outposts).len());
    tally.lasting((bishops & outposts).len());
    tally.lasting(((own.men(Knight) | bishops) & down(pawns | adverse.men(Pawn))).len());

    tally.lasting((rooks & !files(pawns)).len());
    tally.lasting((rooks & !files(pawns | adverse.men(Pawn))).len());
    tally.lasting((OWN_CENTRE & and_below(down(pawns)) & !adverse.commanded_by(Pawn)).len());
}

#[inline(always)]
fn threats(own: &SideSummary, adverse: &SideSummary, tally: &mut Tally<impl FnMut(usize, i32)>) {
    let (pieces, queens) = (adverse.pieces(), adverse.men(Queen));
    let by_minors = own.commanded_by(Knight) | own.commanded_by(Bishop);
    tally.urgent((own.commanded_by(Pawn) & pieces).len());
    tally
        .urgent((by_minors & (adverse.men(Rook) | queens) | own.commanded_by(Rook) & queens).len());
    tally.lasting((by_minors & pieces).len());

    let loose =
        own.reach & !adverse.reach | own.twice & !adverse.twice & !adverse.commanded_by(Pawn);
    tally.urgent((loose & pieces).len());
    tally.urgent((loose & adverse.men(Pawn)).len());
    tally.lasting((loose & own.commanded_by(King) & adverse.army).len());

    let advances = up(own.men(Pawn)) & !(own.army | adverse.army | adverse.commanded_by(Pawn));
    tally.lasting((up(beside(advances & (own.reach | !adverse.reach))) & pieces).len());
}
