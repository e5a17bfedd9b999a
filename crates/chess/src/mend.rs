//! FENs as careless programs write them.

use fireside_game::{Refusal, Rules, Side, reading, words};

use crate::{Bitboard, Position, Role};

/// Reads a FEN without the castling rights and the en passant square that the men on the board rule
/// out, and tells `warn` of each. This is for Fireside's own use, and may change in any release.
#[doc(hidden)]
pub fn mend_fen(
    fen: &str,
    chess960: bool,
    warn: &mut dyn FnMut(String),
) -> Result<Position, Refusal> {
    let fen = &reading::plain_fen(fen)?;
    // Outside Chess960, a king or rook that is off its square has moved, whatever K or Q says.
    let is_sound = |read: &Position| chess960 || !read.is_chess960();
    let as_written = Position::from_fen(fen);
    let fields: Vec<&str> = fen.split_whitespace().collect();
    let [board, turn, rights, ref rest @ ..] = fields[..] else { return as_written };
    let names_files = !rights.chars().all(|right| "KQkq-".contains(right));
    if names_files || as_written.as_ref().is_ok_and(|read| is_sound(read) || is_drawn_up(read)) {
        return as_written;
    }
    let read =
        |rights: &str, rest: &str| Position::from_fen(&format!("{board} {turn} {rights} {rest}"));
    let holds = |right: &char| read(&right.to_string(), "").is_ok_and(|read| is_sound(&read));
    let (kept, stale): (String, String) = rights.chars().filter(|&c| c != '-').partition(holds);
    let kept = if kept.is_empty() { "-" } else { &kept };
    if !stale.is_empty() {
        warn(format!("Castling \"{stale}\" is dropped from the FEN: the king or rook has moved"));
    }
    read(kept, &rest.join(" ")).or_else(|refusal| {
        let (passed, counters) = rest.split_first().ok_or(refusal.clone())?;
        let position = read(kept, &format!("- {}", counters.join(" "))).or(Err(refusal))?;
        let passed = words::excerpt(passed);
        warn(format!(
            "En passant \"{passed}\" is dropped from the FEN: no pawn has just passed it"
        ));
        Ok(position)
    })
}

/// A start of Chess960 shows itself without a `Variant` tag.
fn is_drawn_up(position: &Position) -> bool {
    let board = position.board();
    let is_at_home = |side| {
        let home = |rank| Bitboard::rank(rank).seen_by(side);
        board.men(side, Role::Pawn) == home(1) && board.side(side) == home(0) | home(1)
    };
    Side::BOTH.into_iter().all(is_at_home)
}
