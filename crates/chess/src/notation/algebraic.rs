//! Algebraic notation: SAN, its long form, and UCI.

use fireside_game::words;

use super::pattern::{Action, Mark, Name, Pattern};
use crate::{Bitboard, Move, Position, Role, Square, Wing};

/// Parses a move in its proper letter case, from its end backwards.
#[inline]
pub(super) fn parse(text: &[u8]) -> Option<Pattern> {
    let mut pattern = Pattern::ANY;
    let mut rest = text;
    while let [before @ .., sign @ (b'+' | b'#' | b'!' | b'?')] = rest {
        let mark = (*sign == b'+').then_some(Mark::Check).or((*sign == b'#').then_some(Mark::Mate));
        (rest, pattern.mark) = (before, pattern.mark.max(mark));
    }
    if let b"O-O" | b"O-O-O" = rest {
        let wing = if rest.len() == 3 { Wing::King } else { Wing::Queen };
        return Some(Pattern { action: Action::Castles(Some(wing)), ..pattern });
    }
    if let [before @ .., letter @ b'A'..=b'z'] = rest {
        pattern.promotion = Some(Role::from_letter(letter.to_ascii_uppercase().into())?);
        rest = before.strip_suffix(b"=").unwrap_or(before);
    }
    let [before @ .., file @ b'a'..=b'h', rank @ b'1'..=b'8'] = rest else { return None };
    let to = Square::at(file - b'a', rank - b'1');
    (rest, pattern.to) = (before, to.into());
    if let [before @ .., joint @ (b'x' | b'-')] = rest {
        (rest, pattern.victim) = (before, (*joint == b'x').then_some(Name::ANY));
    }
    if let [before @ .., rank @ b'1'..=b'8'] = rest {
        (rest, pattern.mover.on) = (before, Bitboard::rank(rank - b'1'));
    }
    if let [before @ .., file @ b'a'..=b'h'] = rest {
        (rest, pattern.mover.on) = (before, pattern.mover.on & Bitboard::file(file - b'a'));
    }
    pattern.mover.role = match *rest {
        [] if pattern.mover.on.only().is_some() => None,
        [] => Some(Role::Pawn),
        [letter] => Some(Role::from_letter(letter.into())?),
        _ => return None,
    };
    let plain_advance = pattern.mover == Name::of(Role::Pawn) && pattern.victim.is_none();
    if plain_advance {
        pattern.mover.on = Bitboard::file(to.file());
    }
    Some(pattern)
}

/// Parses a move as people type it. There may be two readings, for `b` is a file and a bishop.
pub(super) fn parse_loosely(text: &str) -> Vec<Pattern> {
    let mut as_pawn = text.to_ascii_lowercase().replace([' ', '(', ')', '.'], "");
    for (loose, proper) in SPELLINGS {
        as_pawn = as_pawn.replace(loose, proper);
    }
    if let Some(checking) = as_pawn.strip_suffix("ch") {
        as_pawn = format!("{checking}+");
    }
    let as_piece = words::capitalised(&as_pawn);
    // A capital B among small letters was put there on purpose.
    let surely_piece = text.trim_start().starts_with('B') && text.contains(char::is_lowercase);
    let spellings = [as_pawn, as_piece].into_iter().skip(surely_piece.into());
    spellings.filter_map(|text| parse(text.as_bytes()).or_else(|| pawn_takes(&text))).collect()
}

/// Parses a move as it is spoken: `pawn to e4`, `Queen h5`, `knight takes f 7, check`.
pub(super) fn parse_spoken(text: &str) -> Option<Pattern> {
    let text = text.trim().to_ascii_lowercase().replace(',', " ");
    let spelt = Role::ALL.into_iter().find_map(|role| {
        let rest = text.strip_prefix(role.figure().name())?.replace("takes", "x").replace("to", "");
        Some(if role == Role::Pawn { rest } else { format!("{}{rest}", role.letter()) })
    })?;
    // The first reading is that of the man who was named.
    parse_loosely(&spelt).first().copied()
}

/// What people type, and what the parser knows it as. Each applies to the result of the last.
const SPELLINGS: [(&str, &str); 13] = [
    ("ep", ""),
    ("checkmate", "#"),
    ("mate", "#"),
    ("check", "+"),
    ("kt", "n"),
    (":", "x"),
    ("/", "="),
    ("--", "-"),
    ("0", "o"),
    ("o-o", "oo"),
    ("oo-o", "ooo"),
    ("ooo", "O-O-O"),
    ("oo", "O-O"),
];

/// `exd` or `ed`: a pawn's capture by its files alone.
fn pawn_takes(text: &str) -> Option<Pattern> {
    let (&[from @ b'a'..=b'h', b'x', to @ b'a'..=b'h'] | &[from @ b'a'..=b'h', to @ b'a'..=b'h']) =
        text.trim_end_matches(['+', '#', '!', '?']).as_bytes()
    else {
        return None;
    };
    let mover = Name { on: Bitboard::file(from - b'a'), ..Name::of(Role::Pawn) };
    let pattern =
        Pattern { mover, to: Bitboard::file(to - b'a'), victim: Some(Name::ANY), ..Pattern::ANY };
    (from.abs_diff(to) == 1).then_some(pattern)
}

/// Standard algebraic notation.
pub(super) fn write(position: &Position, mv: Move) -> String {
    let mut san = String::with_capacity(8);
    if let Some(wing) = mv.castles() {
        san.push_str(wing.pick("O-O", "O-O-O"));
    } else {
        let takes = position.victim(mv).is_some();
        if mv.role == Role::Pawn {
            san.extend(takes.then(|| mv.from.file_letter()));
        } else {
            san.push(mv.role.letter());
            san.extend(distinction(position, mv).into_iter().flatten());
        }
        san.extend(takes.then_some('x'));
        san.extend([mv.target.file_letter(), mv.target.rank_digit()]);
        san.extend(mv.promotion().into_iter().flat_map(|role| ['=', role.letter()]));
    }
    let after = position.after(position.turn, mv);
    san.extend(after.in_check().then(|| if after.is_checkmate() { '#' } else { '+' }));
    san
}

/// The file, else the rank, else both, that tell this piece from others that could make the move.
fn distinction(position: &Position, mv: Move) -> [Option<char>; 2] {
    let others = position.moves_between(position.own(mv.role) ^ mv.from, mv.target.into());
    let share_file = others.iter().any(|other| other.from.file() == mv.from.file());
    let share_rank = others.iter().any(|other| other.from.rank() == mv.from.rank());
    let needs_file = !others.is_empty() && (!share_file || share_rank);
    [needs_file.then(|| mv.from.file_letter()), share_file.then(|| mv.from.rank_digit())]
}
