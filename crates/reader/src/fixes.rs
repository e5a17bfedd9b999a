//! What a user tells the reader: a move or a position for a line of the book.
//!
//! ```text
//! version 3
//! 308:3 move 18-15
//! 412:9 insert Kt-KB3
//! 530 skip
//! @2:140:7 move Nf3
//! @2:155:3 square c3 white-knight
//! 977 position B:WK27:BK18,K19   # the picture on page 40
//! ```

use std::fmt;
use std::str::FromStr;

use fireside_document::Address;
use fireside_game::{GameKind, Rules, words};

use crate::marking::{MarkedSquare, Marking};

/// The second version added places in the source, and the third squares of pictures. A file is
/// written as the earliest that can hold it.
const VERSION: u32 = 3;

/// The fixes for one book. `parse` reads their file, and `to_string` writes it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fixes(Vec<Fix>);

/// One change, at a place of the book.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fix {
    /// A place within the printed move. Of a whole line the reader takes the likeliest move, or
    /// skips them all.
    pub address: Address,
    /// What to do there.
    pub change: Change,
}

/// What a [`Fix`] does. A move may be in any notation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// Reads this move in place of the printed one.
    Move(String),
    /// Reads this move before the printed one.
    Insert(String),
    /// Takes what is printed for words, and no move.
    Skip,
    /// Starts a game from this FEN, at the first move printed there or later.
    Position(String),
    /// Says what a square of the picture there shows.
    Square(Marking),
}

/// A line of a file of fixes that cannot be understood.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct BadFix {
    /// The line of that file, from 1.
    pub line: usize,
    /// What is wrong with it.
    pub cause: String,
}

impl Fixes {
    /// Adds a fix, in place of any of the same kind at the same place.
    pub fn add(&mut self, fix: Fix) {
        let key = |fix: &Fix| match fix.change {
            Change::Square(it) => (fix.address, fix.change.parts().0, Some((it.order, it.square))),
            _ => (fix.address, fix.change.parts().0, None),
        };
        match self.0.binary_search_by_key(&key(&fix), key) {
            Ok(at) => self.0[at] = fix,
            Err(at) => self.0.insert(at, fix),
        }
    }

    /// The fixes, in the order of the book.
    pub fn iter(&self) -> impl Iterator<Item = &Fix> {
        self.0.iter()
    }

    /// Whether any names a square of a picture by its number.
    pub(crate) fn have_numbered_square(&self) -> bool {
        self.iter().any(|fix| {
            matches!(fix.change, Change::Square(Marking { square: MarkedSquare::Numbered(_), .. }))
        })
    }
}

impl Change {
    fn parts(&self) -> (&'static str, String) {
        match self {
            Change::Move(mv) => ("move", mv.clone()),
            Change::Insert(mv) => ("insert", mv.clone()),
            Change::Skip => ("skip", String::new()),
            Change::Position(fen) => ("position", fen.clone()),
            Change::Square(marking) => ("square", marking.to_string()),
        }
    }

    /// Whether it is a move or a playable position at all, whatever the book says.
    fn check(&self) -> Result<(), String> {
        let text = &self.parts().1;
        let is_move = || {
            !fireside_chess::Pattern::parse_all(text).is_empty()
                || fireside_draughts::Pattern::parse(text).is_ok()
        };
        let refusal = match (self, GameKind::of_fen(text)) {
            (Change::Position(_), Some(GameKind::Chess)) => {
                fireside_chess::Position::from_fen(text).err()
            }
            (Change::Position(_), Some(GameKind::Draughts)) => {
                fireside_draughts::Position::from_fen(text).err()
            }
            (Change::Position(_), None) => {
                return Err(format!("\"{}\" is not a FEN of either game", words::excerpt(text)));
            }
            (Change::Skip | Change::Square(_), _) => None,
            _ if is_move() => None,
            _ => return Err(format!("\"{}\" is not a move of either game", words::excerpt(text))),
        };
        refusal.map_or(Ok(()), |refusal| Err(refusal.to_string()))
    }
}

impl FromStr for Fix {
    type Err = String;

    fn from_str(text: &str) -> Result<Fix, String> {
        let usage = || "write LINE, LINE:COLUMN or a place from the report, and then skip, or move, insert, position or square with what to read";
        let mut words = text.split_whitespace();
        let (place, verb) = words.next().zip(words.next()).ok_or_else(usage)?;
        let address = place.parse().map_err(|()| usage())?;
        let what = words.collect::<Vec<_>>().join(" ");
        let change = match verb.to_ascii_lowercase().as_str() {
            "move" => Change::Move(what),
            "insert" => Change::Insert(what),
            "skip" if what.is_empty() => Change::Skip,
            "position" => Change::Position(what),
            "square" => Change::Square(what.parse().map_err(|()| {
                "after square, write a square of the picture and what is on it, such as c3 white-knight, 30 black-man or c3 empty"
            })?),
            _ => return Err(usage().into()),
        };
        change.check()?;
        Ok(Fix { address, change })
    }
}

impl FromStr for Fixes {
    type Err = BadFix;

    fn from_str(text: &str) -> Result<Fixes, BadFix> {
        let mut fixes = Fixes::default();
        for (line, text) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
            let text: String = text.chars().map(words::plain).collect();
            // A # that touches a move is its sign for mate.
            let text = text.split(" #").next().unwrap_or_default().trim();
            let bad = |cause| BadFix { line, cause };
            let version =
                text.split_once(' ').filter(|(word, _)| word.eq_ignore_ascii_case("version"));
            match version.map(|(_, version)| version.trim().parse::<u32>()) {
                _ if text.is_empty() || text.starts_with('#') => {}
                Some(Ok(1..=VERSION)) => {}
                Some(_) => {
                    return Err(bad(format!("this release reads no version after {VERSION}")));
                }
                None => fixes.add(text.parse().map_err(bad)?),
            }
        }
        Ok(fixes)
    }
}

impl fmt::Display for Fix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (verb, what) = self.change.parts();
        let gap = if what.is_empty() { "" } else { " " };
        write!(f, "{} {verb}{gap}{}", self.address, words::printable(&what))
    }
}

impl fmt::Display for Fixes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let version = |fix: &Fix| match fix {
            Fix { change: Change::Square(_), .. } => 3,
            Fix { address: Address::Source(_), .. } => 2,
            _ => 1,
        };
        writeln!(f, "version {}", self.iter().map(version).max().unwrap_or(1))?;
        self.iter().try_for_each(|fix| writeln!(f, "{fix}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_reads_back_and_the_later_fix_of_a_place_wins() {
        let typed = "\u{feff}# mine\r\nVersion\t1\r\n9 position B:WK27:BK18\t# p. 4\r\n3:2 move Qh7#\r\n3:2 MOVE Q\u{a0}× P\r\n12 Skip # a list";
        let fixes: Fixes = typed.parse().unwrap();
        assert_eq!(
            fixes.to_string(),
            "version 1\n3:2 move Q x P\n9 position B:WK27:BK18\n12 skip\n"
        );
        assert_eq!(fixes.to_string().parse(), Ok(fixes));
        assert_eq!("@1:3:9 skip".parse::<Fixes>().unwrap().to_string(), "version 2\n@1:3:9 skip\n");
    }

    #[test]
    fn each_square_of_each_board_of_a_picture_has_one_fix() {
        let typed = "@1:3:9 square C3 White Pawn\n@1:3:9 square 2:c3 empty\n@1:3:9 square 1:c3 black-crowned";
        let written = "version 3\n@1:3:9 square c3 black-crowned\n@1:3:9 square 2:c3 empty\n";
        assert_eq!(typed.parse::<Fixes>().unwrap().to_string(), written);
    }

    #[test]
    fn a_faulty_line_is_named() {
        for (typed, cause) in [
            ("\n3 move", "line 2: \"\" is not a move"),
            ("0 move e4", "write LINE"),
            ("3 skip e4", "write LINE"),
            ("3 position 8/8/8/8/8/8/8/8 w", "no king"),
            ("@1:2:3 square j9 white-pawn", "such as c3 white-knight"),
            ("@1:2:3 square 33 white-man", "30 black-man"),
            ("version 4", "no version after 3"),
        ] {
            let error = typed.parse::<Fixes>().unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }
}
