//! The spellings of a move.

use fastrand::Rng;
use fireside_game::{GameKind, Notation};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Dialect {
    /// `Kt-KB3`
    Compact,
    /// `N-KB3+`
    Modern,
    /// `Kt - K B 3`
    Spaced,
    /// `Kt. to K. B's 3d.`
    Victorian,
    /// `Kt to K B 3`
    Worded,
    /// `Nf3`
    Algebraic,
    /// `9-14`, `18x9`
    Crossed,
    /// ` 9-14`, `18- 9`
    Padded,
    /// `9 to 14`
    Spoken,
    /// `9.14`
    Dotted,
    /// ` 9 14`
    Dashless,
}

impl Dialect {
    pub fn pick(kind: GameKind, rng: &mut Rng) -> Dialect {
        use Dialect::*;
        let all: &[Dialect] = match kind {
            GameKind::Chess => &[Compact, Modern, Spaced, Victorian, Worded, Algebraic],
            GameKind::Draughts => &[Crossed, Padded, Spoken, Dotted, Dashless],
        };
        all[rng.usize(..all.len())]
    }

    pub fn notation(self) -> Notation {
        if self == Dialect::Algebraic { Notation::Algebraic } else { Notation::Descriptive }
    }

    /// Respells a move as the rules write it.
    pub fn spell(self, proper: &str) -> String {
        let joined = |joint: &str, width: usize| {
            let squares: Vec<String> =
                proper.split(['-', 'x']).map(|square| format!("{square:>width$}")).collect();
            if squares.len() == 2 { squares.join(joint) } else { proper.into() }
        };
        match self {
            Dialect::Compact | Dialect::Algebraic | Dialect::Crossed => proper.into(),
            Dialect::Modern => proper.replace("Kt", "N").replace(" ch", "+"),
            Dialect::Spaced | Dialect::Victorian | Dialect::Worded => self.in_words(proper),
            Dialect::Padded => joined("-", 2),
            Dialect::Spoken => joined(" to ", 0),
            Dialect::Dotted => joined(".", 0),
            Dialect::Dashless => joined(" ", 2),
        }
    }

    fn in_words(self, proper: &str) -> String {
        const RANKS: [&str; 8] = ["sq.", "2d.", "3d.", "4th.", "5th.", "6th.", "7th.", "8th."];
        let (body, remark) = proper.split_once(' ').unwrap_or((proper, ""));
        let is_old = self == Dialect::Victorian;
        let mut text = String::new();
        for sign in body.replace("Kt", "N").chars() {
            match (sign, self) {
                ('-', Dialect::Victorian | Dialect::Worded) => text += " to",
                ('x', Dialect::Victorian | Dialect::Worded) => text += " takes",
                ('1'..='8', Dialect::Victorian) => {
                    text = format!(
                        "{}'s {}",
                        text.trim_end_matches('.'),
                        RANKS[sign as usize - '1' as usize]
                    )
                }
                ('A'..='Z', Dialect::Victorian) => text += &format!(" {sign}."),
                (')' | 'a'..='w', _) => text.push(sign),
                _ => text += &format!(" {sign}"),
            }
        }
        let text = match body {
            "O-O" if self != Dialect::Spaced => "Castles K. R.".into(),
            "O-O-O" if self != Dialect::Spaced => "Castles Q. R.".into(),
            _ => text.replace('N', "Kt").replace("( ", "("),
        };
        format!("{text} {}", if is_old { remark.replace("ch", "(ch.)") } else { remark.into() })
            .trim()
            .into()
    }
}
