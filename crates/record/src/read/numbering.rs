//! Whether the numbers of the moves agree with the moves.

use fireside_game::{GameKind, Moment, Rules};

/// Keeps count along one line of play. A record may number its first move as it likes, and must then
/// go on from there.
#[derive(Clone, Copy, Default)]
pub(super) struct Numbering {
    /// The ply that the numbers have come to, from 0, once there has been one.
    ply: Option<u32>,
}

impl Numbering {
    #[inline(always)]
    pub fn after_move(self) -> Numbering {
        Numbering { ply: self.ply.map(|ply| ply.saturating_add(1)) }
    }

    pub fn before_move(self) -> Numbering {
        Numbering { ply: self.ply.and_then(|ply| ply.checked_sub(1)) }
    }

    /// Takes the number that `text` begins with, and says what is wrong with it.
    #[inline(always)]
    pub fn take<R: Rules>(&mut self, text: &[u8], now: &Moment<R>) -> Option<String> {
        let digits = text.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let number = text[..digits].iter().try_fold(0_u16, |number, digit| {
            number.checked_mul(10)?.checked_add((digit - b'0').into())
        });
        // The count stops at the greatest number.
        let number = u32::from(number.filter(|&number| number < u16::MAX)?.checked_sub(1)?);
        let is_second = text[digits + 1..]
            .iter()
            .find(|&&byte| byte != b' ')
            .is_some_and(|&byte| byte == b'.' || byte == "…".as_bytes()[0]);
        let printed = 2 * number + u32::from(is_second);
        match self.ply {
            // Many leave out the dots that stand for the first player's move.
            Some(ply) if ply == printed || ply == printed | 1 => None,
            expected => self.restart(expected, printed, now),
        }
    }

    #[cold]
    fn restart<R: Rules>(
        &mut self,
        expected: Option<u32>,
        printed: u32,
        now: &Moment<R>,
    ) -> Option<String> {
        let written =
            |ply: u32| format!("{}{}", ply / 2 + 1, if ply % 2 == 1 { "..." } else { "." });
        // At draughts a problem is often numbered from whichever side begins it.
        let lacks_dots = R::KIND == GameKind::Chess && !now.opens_move();
        self.ply = Some(printed | u32::from(lacks_dots));
        let turn = now.position().turn();
        match expected {
            Some(ply) => Some(format!(
                "This move is numbered {}, but is read as {}",
                written(printed),
                written(ply)
            )),
            None if printed % 2 == 1 && now.opens_move() => Some(format!(
                "This move is numbered {} for {}, but is read as {turn}'s",
                written(printed),
                !turn
            )),
            None => None,
        }
    }
}
