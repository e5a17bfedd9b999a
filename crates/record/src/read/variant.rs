//! Which game a record is of, including the ones that we do not play.

use fireside_game::{GameKind, words};

/// What a tag says is being played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Variant {
    Played(GameKind),
    Chess960,
    /// The losing game of English draughts.
    Losing,
    /// Another game of that family, with its name.
    Other(GameKind, String),
}

pub(super) const INTERNATIONAL: &str = "international draughts (10 by 10)";

impl Variant {
    /// From PDN's `GameType` tag, which begins with a number.
    pub fn of_game_type(value: &str) -> Option<Variant> {
        let number: u32 = value.split(',').next()?.trim().parse().ok()?;
        let name = match number {
            0 => return Some(Variant::Played(GameKind::Chess)),
            21 => return Some(Variant::Played(GameKind::Draughts)),
            1 => return Some(Variant::Other(GameKind::Chess, "Chinese chess".into())),
            20 => INTERNATIONAL,
            22 => "Italian draughts",
            23 => "American pool checkers",
            24 => "Spanish draughts",
            25 => "Russian draughts",
            26 => "Brazilian draughts",
            27 => "Canadian draughts",
            28 => "Portuguese draughts",
            29 => "Czech draughts",
            30 => "Turkish draughts",
            31 => "Thai draughts",
            40 => "Frisian draughts",
            41 => "Spantsiretti draughts",
            50 => "Othello",
            _ => &format!("game type {number}"),
        };
        Some(Variant::Other(GameKind::Draughts, name.into()))
    }

    /// From the `Variant` tag of a record that looks like `kind`.
    pub fn of_name(value: &str, kind: GameKind) -> Option<Variant> {
        let letters = value.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase);
        Some(match letters.collect::<String>().as_str() {
            "" | "standard" | "normal" | "classical" | "fromposition" | "setup" | "thematic" => {
                return None;
            }
            name if name.contains("odds") || name.contains("handicap") => return None,
            "chess" | "orthodox" | "standardchess" | "normalchess" | "classicalchess" => {
                Variant::Played(GameKind::Chess)
            }
            "english" | "englishdraughts" | "american" | "checkers" | "americancheckers" => {
                Variant::Played(GameKind::Draughts)
            }
            "chess960" | "960" | "fischerandom" | "fischerrandom" | "fischerrandomchess"
            | "frc" | "wildfr" | "freestyle" => Variant::Chess960,
            "losing" | "losinggame" | "losingdraughts" | "giveaway" | "suicide"
            | "antidraughts" | "anticheckers"
                if kind == GameKind::Draughts =>
            {
                Variant::Losing
            }
            _ => Variant::Other(kind, format!("the variant \"{}\"", words::excerpt(value))),
        })
    }

    pub fn kind(&self) -> GameKind {
        match *self {
            Variant::Played(kind) | Variant::Other(kind, _) => kind,
            Variant::Chess960 => GameKind::Chess,
            Variant::Losing => GameKind::Draughts,
        }
    }
}

/// The complaint about a game that `is` or only `looks like` another.
pub(super) fn not_played(is: &str, name: &str) -> String {
    format!("This {is} {name}: only chess, Chess960 and English draughts can be read")
}

/// Whether a draughts move or FEN names a square that only the larger board has.
pub(super) fn needs_larger_board(text: &str) -> bool {
    let mut squares = text.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse::<u8>);
    squares.any(|square| (33..=50).contains(&square))
}

/// The game that a first move belongs to, when it is impossible in ours.
pub(super) fn opened_by(first_move: &str) -> Option<&'static str> {
    match *first_move.replace('-', "").as_bytes() {
        [b'3', b'1'..=b'5', b'2', b'6'..=b'9'] | [b'3', b'4' | b'5', b'3', b'0'] => {
            Some(INTERNATIONAL)
        }
        [from @ (b'a' | b'c' | b'e' | b'g'), b'3', to, b'4'] if from.abs_diff(to) == 1 => {
            Some("Russian or Brazilian draughts")
        }
        _ => None,
    }
}
