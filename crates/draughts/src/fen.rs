//! The FEN of draughts: `B:W18,K27:B1,14`.

use fireside_game::reading::{fen_fault as fault, plain_fen};
use fireside_game::{Refusal, Side};

use crate::{Board, Man, Square};

impl Board {
    /// Reads the men of a FEN, and the side to move unless that is `?`.
    ///
    /// Ranges (`W21-32`), spaces, either letter case, either side's list first and a closing full
    /// stop are all accepted, as are the move counters that some programs add (`:H0:F1`).
    ///
    /// # Errors
    /// A bad position, naming the faulty field.
    pub fn from_fen(fen: &str) -> Result<(Board, Option<Side>), Refusal> {
        let fen = plain_fen(fen)?.replace(' ', "").to_ascii_uppercase();
        let mut fields = fen.trim_end_matches(['.', ':']).split(':');
        let turn = match fields.next().unwrap_or_default() {
            "W" => Some(Side::White),
            "B" => Some(Side::Black),
            "?" => None,
            other => return Err(fault("the side to move is B or W", other)),
        };
        let mut board = Board::default();
        for field in fields {
            match field.split_at_checked(1) {
                Some(("W", list)) => board.read_list(Side::White, list)?,
                Some(("B", list)) => board.read_list(Side::Black, list)?,
                Some(("H" | "F", counter)) if counter.parse::<u32>().is_ok() => {}
                _ => return Err(fault("a list of men begins with W or B", field)),
            }
        }
        Ok((board, turn))
    }

    fn read_list(&mut self, side: Side, list: &str) -> Result<(), Refusal> {
        for item in list.split(',').filter(|item| !item.is_empty()) {
            let range = item.strip_prefix('K').unwrap_or(item);
            let (first, last) = range.split_once('-').unwrap_or((range, range));
            let square = |text: &str| text.parse().ok().and_then(Square::new);
            let (Some(first), Some(last)) = (square(first), square(last)) else {
                return Err(fault(&format!("{side}'s squares are numbered from 1 to 32"), item));
            };
            if first > last {
                return Err(fault("a range of squares runs upwards", item));
            }
            for square in (first.number()..=last.number()).filter_map(Square::new) {
                if self.occupied().contains(square) {
                    return Err(Refusal::bad_position(format!("two men stand on square {square}")));
                }
                self.set(square, Some(Man { side, crowned: item.starts_with('K') }));
            }
        }
        Ok(())
    }

    /// The FEN of this board with `turn` to move: White's list first, squares ascending.
    pub fn fen(&self, turn: Side) -> String {
        let [white, black] = Side::BOTH.map(|side| {
            let item = |at| format!("{}{at}", if self.kings.contains(at) { "K" } else { "" });
            self.pieces(side).map(item).collect::<Vec<_>>().join(",")
        });
        format!("{}:W{white}:B{black}", turn.pick('W', 'B'))
    }
}
