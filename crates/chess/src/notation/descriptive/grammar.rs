//! The one grammar behind every spelling of a descriptive move.
//!
//! ```text
//! move    = castles | man [place] action          then any of: promotion, e.p., check marks
//! action  = [to] square | takes [man [place] | square] | count | interposes | moves | nothing
//! man     = K | Q | [K | Q] (R | Kt | B) | [file] P
//! file    = K | Q | [K | Q] (R | Kt | B)
//! square  = [his | her] [file] rank
//! place   = at square | "(" [file] [rank] ")"
//! ```
//!
//! Where no `to` parts them, as in `K Kt B 3`, each length of the man's name is tried in turn.

use super::vocabulary::{self, Word};
use crate::notation::pattern::{Action, Name, Pattern};
use crate::{Bitboard, Role, Wing};

pub(in crate::notation) fn parse(text: &str) -> Option<Pattern> {
    let mut words = vocabulary::words(text)?;
    let pattern = take_remarks(&mut words);
    if let Some(wing) = castling(&words) {
        return Some(Pattern { action: Action::Castles(wing), ..pattern });
    }
    tidy_nouns(&mut words);
    (1..=3).find_map(|length| {
        let (name, rest) = words.split_at_checked(length)?;
        Cursor(rest).rest_of_move(Pattern { mover: man(name)?, ..pattern })
    })
}

/// The squares, as White's, that a name such as `KB3` or `Queen's square` may mean.
pub(in crate::notation) fn parse_square(text: &str) -> Option<Bitboard> {
    let text: String = text.chars().take(60).map(fireside_game::words::plain).collect();
    let mut words = vocabulary::words(&text)?;
    tidy_nouns(&mut words);
    let mut cursor = Cursor(&words);
    let squares = cursor.file()? & cursor.rank()?;
    cursor.0.is_empty().then_some(squares)
}

/// Takes out the check marks and `e.p.`, which books put anywhere near the end, in brackets or not.
fn take_remarks(words: &mut Vec<Word>) -> Pattern {
    let mut pattern = Pattern { descriptive: true, ..Pattern::ANY };
    words.retain(|&word| {
        match word {
            Word::Mark(mark) => pattern.mark = pattern.mark.max(Some(mark)),
            Word::EnPassant => pattern.action = Action::TakesInPassing,
            _ => return true,
        }
        false
    });
    while let Some(at) = words.windows(2).position(|pair| pair == [Word::Open, Word::Close]) {
        words.drain(at..at + 2);
    }
    while words.last() == Some(&Word::To) && pattern.mark.is_some() {
        words.pop();
    }
    pattern
}

/// Outside castling a `Castle` is a rook, and before a man or a rank `Queens` is `Queen's`.
fn tidy_nouns(words: &mut [Word]) {
    for at in 0..words.len() {
        let before_noun = matches!(
            words.get(at + 1),
            Some(Word::Man(_) | Word::Rank(_) | Word::Square | Word::Count(_))
        );
        match words[at] {
            Word::Castles => words[at] = Word::Man(Role::Rook),
            Word::Queens if before_noun => words[at] = Word::Man(Role::Queen),
            _ => {}
        }
    }
}

/// `Castles`, `K castles`, `Castles QR`, `Castles (on the king's side)`.
fn castling(words: &[Word]) -> Option<Option<Wing>> {
    let words = words.strip_prefix(&[Word::Man(Role::King)]).unwrap_or(words);
    let is_padding =
        |word: &Word| matches!(word, Word::Open | Word::Close | Word::At | Word::Own | Word::To);
    let side: Vec<Word> = words
        .strip_prefix(&[Word::Castles])?
        .iter()
        .copied()
        .filter(|word| !is_padding(word))
        .collect();
    match *side.strip_suffix(&[Word::Man(Role::Rook)]).unwrap_or(&side) {
        [] => Some(None),
        [Word::Side(wing)] => Some(Some(wing)),
        [Word::Queens] => Some(Some(Wing::Queen)),
        [Word::Man(royal)] => wing_of(royal).map(Some),
        _ => None,
    }
}

fn wing_of(role: Role) -> Option<Wing> {
    match role {
        Role::King => Some(Wing::King),
        Role::Queen => Some(Wing::Queen),
        _ => None,
    }
}

/// The file or files on which a piece starts.
fn files(wing: Option<Wing>, role: Role) -> Option<Bitboard> {
    let from_edge = match role {
        Role::Rook => 0,
        Role::Knight => 1,
        Role::Bishop => 2,
        Role::Queen if wing.is_none() => return Some(Bitboard::file(3)),
        Role::King if wing.is_none() => return Some(Bitboard::file(4)),
        _ => return None,
    };
    let (queens, kings) = (Bitboard::file(from_edge), Bitboard::file(7 - from_edge));
    Some(wing.map_or(queens | kings, |wing| wing.pick(kings, queens)))
}

/// The man that exactly these words name.
fn man(words: &[Word]) -> Option<Name> {
    match *words {
        [Word::Man(role)] => Some(Name::of(role)),
        [ref file @ .., Word::Man(Role::Pawn)] => {
            let piece = man(file)?;
            Some(Name { on: files(piece.wing, piece.role?)?, ..Name::of(Role::Pawn) })
        }
        [Word::Man(royal), Word::Man(role @ (Role::Rook | Role::Knight | Role::Bishop))] => {
            Some(Name { wing: Some(wing_of(royal)?), ..Name::of(role) })
        }
        _ => None,
    }
}

/// The words not yet read.
#[derive(Clone, Copy)]
struct Cursor<'a>(&'a [Word]);

impl Cursor<'_> {
    fn eat(&mut self, word: Word) -> bool {
        self.take(|next| (next == word).then_some(())).is_some()
    }

    fn take<T>(&mut self, read: impl FnOnce(Word) -> Option<T>) -> Option<T> {
        let (&next, rest) = self.0.split_first()?;
        read(next).inspect(|_| self.0 = rest)
    }

    /// Reads something, or leaves the cursor where it was.
    fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut trial = *self;
        read(&mut trial).inspect(|_| *self = trial)
    }

    /// The longest name of a man, of at most `longest` words.
    fn man(&mut self, longest: usize) -> Option<Name> {
        (1..=longest).rev().find_map(|length| {
            let (name, rest) = self.0.split_at_checked(length)?;
            man(name).inspect(|_| self.0 = rest)
        })
    }

    fn file(&mut self) -> Option<Bitboard> {
        self.attempt(|cursor| cursor.man(2).and_then(|piece| files(piece.wing, piece.role?)))
    }

    fn rank(&mut self) -> Option<Bitboard> {
        let number = self.take(|word| match word {
            Word::Rank(number) | Word::Count(number) => Some(number),
            _ => None,
        });
        let square = self.eat(Word::Square).then_some(1);
        number.or(square).map(|number| Bitboard::rank(number - 1))
    }

    /// Where `mover` goes. Without a file it is its own; without a rank, after `to`, the first.
    fn destination(&mut self, mover: Name, after_to: bool) -> Option<Bitboard> {
        let own = self.eat(Word::Own);
        let own_file = match mover.role? {
            Role::Pawn => Some(whole_files(mover.on)),
            role => files(mover.wing, role),
        };
        let Some(mut file) = self.file() else {
            return Some(own_file.filter(|_| own || after_to)? & self.rank()?);
        };
        // "Q to her B's 2d" is on her own side of the board.
        if let Some(wing) = mover.wing.or(wing_of(mover.role?)).filter(|_| own && file.len() > 8) {
            file = file.filter(|&square| Wing::of(square) == wing).collect();
        }
        Some(file & self.rank().or(after_to.then_some(Bitboard::rank(0)))?)
    }

    /// Where a man stands: `(B1)`, `(2)`, `(K)`, `/B1`, `at K 4`.
    fn place(&mut self) -> Option<Bitboard> {
        self.attempt(|cursor| {
            let bracketed = cursor.eat(Word::Open);
            if !cursor.eat(Word::At) && !bracketed {
                return None;
            }
            let (file, rank) = (cursor.file(), cursor.rank());
            file.or(rank).filter(|_| !bracketed || cursor.eat(Word::Close))?;
            Some(file.unwrap_or(Bitboard::ALL) & rank.unwrap_or(Bitboard::ALL))
        })
    }

    /// `(Q)`, `=Kt`, `/R`, `Q`, `queens`, `(becoming a B)`, which must end the move.
    fn promotion(&mut self) -> Option<Role> {
        self.attempt(|cursor| {
            let bracketed = cursor.eat(Word::Open);
            while [Word::Becomes, Word::At, Word::To].into_iter().any(|word| cursor.eat(word)) {}
            // "(2d Q.)" is a second queen.
            let _ = bracketed && cursor.eat(Word::Rank(2));
            let role = cursor.take(|word| match word {
                Word::Man(role) => Some(role),
                Word::Queens => Some(Role::Queen),
                _ => None,
            })?;
            (bracketed == cursor.eat(Word::Close) && cursor.0.is_empty()).then_some(role)
        })
    }

    /// What follows `takes`: a square, a man, or nothing.
    fn capture(&mut self, pattern: &mut Pattern) {
        let square = self.attempt(|cursor| Some(cursor.file()? & cursor.rank()?));
        pattern.to = square.unwrap_or(Bitboard::ALL);
        let mut victim = square.is_none().then(|| self.man(3)).flatten().unwrap_or(Name::ANY);
        let promotes = pattern.mover.role == Some(Role::Pawn) && { *self }.promotion().is_some();
        if let Some(place) = (!promotes).then(|| self.place()).flatten() {
            if victim == Name::ANY { pattern.to &= place } else { victim.on &= place }
        }
        pattern.victim = Some(victim);
    }

    /// Completes a pattern whose mover has been named.
    fn rest_of_move(mut self, mut pattern: Pattern) -> Option<Pattern> {
        let is_pawn = pattern.mover.role == Some(Role::Pawn);
        if let Some(place) = self.place().or_else(|| self.rank_before_verb()) {
            pattern.mover.on &= place;
        }
        let names_file = pattern.mover.on != Bitboard::ALL;
        let moves = self.eat(Word::Moves);
        let after_to = self.eat(Word::To);
        if self.eat(Word::Takes) {
            self.capture(&mut pattern);
        } else if let Some(squares) =
            is_pawn.then(|| self.advance(names_file && !after_to)).flatten()
        {
            pattern.action = Action::Advances(squares);
        } else if let Some(to) = self.attempt(|cursor| cursor.destination(pattern.mover, after_to))
        {
            pattern.to = to;
        } else if self.eat(Word::Interposes) {
            pattern.action = Action::Interposes;
            pattern.to = self.place().unwrap_or(Bitboard::ALL);
        } else if let Some(place) = pattern.mark.and_then(|_| self.place()) {
            pattern.to = place;
        } else {
            let queens = matches!(self.0.first(), Some(Word::Queens | Word::Becomes));
            let says_enough =
                moves || queens || pattern.mark.is_some() || pattern.action != Action::Moves;
            if after_to || !says_enough {
                return None;
            }
        }
        if is_pawn {
            pattern.promotion = self.promotion();
            if pattern.victim.is_none() && pattern.to != Bitboard::ALL {
                pattern.mover.on = keep_to_files(pattern.mover.on, pattern.to);
            }
        }
        self.0.is_empty().then_some(pattern)
    }

    /// The rank in `R1-Q1` or `R2xP`.
    fn rank_before_verb(&mut self) -> Option<Bitboard> {
        matches!(self.0, [Word::Rank(_), Word::To | Word::Takes, ..]).then(|| self.rank()).flatten()
    }

    /// `one`, `two squares`, `2 sq`; and a bare `2` that `may_be_figure`, as in `K P 2`.
    fn advance(&mut self, may_be_figure: bool) -> Option<u8> {
        if let (true, &[Word::Rank(squares @ 1..=2)]) = (may_be_figure, self.0) {
            self.0 = &[];
            return Some(squares);
        }
        let (&[
            Word::Count(squares @ 1..=2) | Word::Rank(squares @ 1..=2),
            Word::Square,
            ref rest @ ..,
        ]
        | &[Word::Count(squares @ 1..=2), ref rest @ ..]) = self.0
        else {
            return None;
        };
        self.0 = rest;
        Some(squares)
    }
}

/// A pawn that advances is on the file of its square, unless it was said to be on another.
fn keep_to_files(pawns: Bitboard, to: Bitboard) -> Bitboard {
    let on_those_files = pawns & whole_files(to);
    if on_those_files.is_empty() { pawns } else { on_those_files }
}

fn whole_files(squares: Bitboard) -> Bitboard {
    squares.fold(Bitboard::NONE, |files, square| files | Bitboard::file(square.file()))
}
