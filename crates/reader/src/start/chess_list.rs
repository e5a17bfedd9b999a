//! "White: K on K sq, P on Q 4", "Black: Kg8, pawns f7, g7", and the same in two columns.

use fireside_chess::{Position, Role, Square};
use fireside_game::{Cell, Placed, Rules, Side};

use super::{Mention, words};
use crate::page::{Page, Span};
use crate::words::{names_sides, side_named};

type Word<'a> = (&'a str, Span);

pub(super) fn mentions(page: &Page, span: Span) -> Vec<Mention> {
    let plain = page.plain();
    let text = &plain[span.clone()];
    if !["hite", "lack", "HITE", "LACK"].iter().any(|word| text.contains(word)) {
        return Vec::new();
    }
    let words = words(plain, span.clone());
    let heads = text.lines().next().filter(|line| names_sides(line)).map_or(0, str::len);
    let (heads, body) =
        words.split_at(words.partition_point(|(_, place)| place.start < span.start + heads));
    let sides: Vec<&Word> =
        heads.iter().filter(|(word, _)| side_named(&word.to_ascii_lowercase()).is_some()).collect();
    let [left, right] = sides[..] else { return listed(&words) };
    // A cell belongs to the head that its first word is nearer to.
    let column = |at: usize| page.across(at);
    let mut columns = [vec![left.clone()], vec![right.clone()]];
    for cell in
        body.chunk_by(|a, b| !plain[a.1.end..b.1.start].contains('\n') && b.1.start - a.1.end < 2)
    {
        let is_right =
            2 * column(cell[0].1.start) + 6 > column(left.1.start) + column(right.1.start);
        columns[usize::from(is_right)]
            .extend(cell.iter().cloned().chain([(";", cell[0].1.end..cell[0].1.end)]));
    }
    columns.iter().flat_map(|column| listed(column)).collect()
}

fn listed(words: &[Word]) -> Vec<Mention> {
    let (mut mentions, mut at): (Vec<Mention>, _) = (Vec::new(), 0);
    while at < words.len() {
        let (word, place) = &words[at];
        at += 1;
        let Some(side) = side_named(word.to_ascii_lowercase().trim_end_matches("'s")) else {
            continue;
        };
        let mut list = List { words: &words[at..], side, men: Vec::new(), end: place.end };
        let is_clear = list.read().is_some();
        at = words.len() - list.words.len();
        if !list.men.is_empty() {
            mentions.push(Mention {
                side: Some(side),
                span: place.start..list.end,
                men: is_clear.then_some(list.men),
            });
        }
    }
    mentions
}

/// One side's list, while it is read.
struct List<'a> {
    words: &'a [Word<'a>],
    side: Side,
    men: Vec<Placed>,
    end: usize,
}

fn role(word: &str) -> Option<Role> {
    let word = word.to_ascii_lowercase();
    Some(match word.trim_end_matches("'s").trim_end_matches('s') {
        "k" | "king" => Role::King,
        "q" | "queen" => Role::Queen,
        "r" | "rook" | "castle" => Role::Rook,
        "b" | "bishop" => Role::Bishop,
        "n" | "kt" | "knight" => Role::Knight,
        "p" | "pawn" => Role::Pawn,
        _ => return None,
    })
}

fn algebraic(word: &str) -> Option<Cell> {
    Square::from_id(word).map(Square::cell)
}

impl<'a> List<'a> {
    fn word(&self, at: usize) -> &'a str {
        self.words.get(at).map_or("", |(word, _)| word)
    }

    fn take(&mut self, count: usize) {
        self.end = self.words[count - 1].1.end;
        self.words = &self.words[count..];
    }

    /// Reads to the end of the list. Gives `None` if a man is named whose square is not clear.
    fn read(&mut self) -> Option<()> {
        const FILLERS: [&str; 14] = [
            ".", ",", ";", ":", "-", "a", "and", "has", "his", "men", "pieces", "the", "two",
            "three",
        ];
        // "Black (counting from his own side):"
        let remark = (0..12).find(|&at| self.word(at) == ")").filter(|_| self.word(0) == "(");
        let is_remark = |&end: &usize| (0..end).all(|at| role(self.word(at)).is_none());
        self.words = &self.words[remark.filter(is_remark).map_or(0, |end| end + 1)..];
        let mut last = None;
        loop {
            while FILLERS.contains(&self.word(0).to_ascii_lowercase().as_str()) {
                self.words = &self.words[1..];
            }
            let first = self.word(0);
            let compact = first
                .len()
                .checked_sub(2)
                .and_then(|at| role(&first[..at]).zip(algebraic(&first[at..])));
            let (role, cell) = if let Some(found) = compact {
                self.take(1);
                found
            } else if let Some((role, length)) = self.name() {
                let name = self.words[..length - 1]
                    .iter()
                    .map(|(word, _)| *word)
                    .collect::<Vec<_>>()
                    .join(" ");
                self.take(length);
                (role, self.square(&name)?)
            } else if let Some(role) = role(first).filter(|_| algebraic(self.word(1)).is_some()) {
                self.take(1);
                (role, self.square("")?)
            } else if let Some(last) = last
                && let Some(cell) = self.square("")
            {
                (last, cell)
            } else {
                return role(first).is_none().then_some(());
            };
            // In "Kg1, a2, b2" the bare squares are pawns.
            last = Some(if compact.is_some() { Role::Pawn } else { role });
            self.men.push(Placed { cell, side: self.side, figure: role.figure() });
        }
    }

    /// The man in "K. Kt. at", and the words up to its square.
    fn name(&self) -> Option<(Role, usize)> {
        let length = (0..7)
            .take_while(|&at| {
                role(self.word(at)).is_some() || [".", "is", "stands"].contains(&self.word(at))
            })
            .count();
        let role = (0..length).rev().find_map(|at| role(self.word(at)))?;
        ["on", "at"].contains(&self.word(length)).then_some((role, length + 1))
    }

    /// The longest run of words that names one square. "His own" is that of the man called `name`.
    fn square(&mut self, name: &str) -> Option<Cell> {
        const LONGEST: usize = 9;
        let goes_on = |at: &usize| match self.word(*at) {
            "," => self.word(at + 1).starts_with(|c: char| c.is_ascii_digit()),
            word => !["", ";", "and", "on", "at"].contains(&word),
        };
        let (length, cell) =
            (1..=(0..LONGEST).take_while(goes_on).count()).rev().find_map(|length| {
                let words = self.words[..length]
                    .iter()
                    .map(|(word, _)| *word)
                    .filter(|word| !["his", "her", "its", "own"].contains(word));
                let text = words.collect::<Vec<_>>().join(" ");
                // Without a rank, as in "King on Q R's", a square must end where its phrase does.
                let is_last = !(length..LONGEST).take_while(goes_on).any(|at| {
                    role(self.word(at)).is_some()
                        || self.word(at).starts_with(|c: char| c.is_ascii_digit())
                });
                let is_own = ["his", "her", "its"].contains(&self.word(0));
                let wing = name.split([' ', '.']).next().unwrap_or_default();
                let names = [
                    Some(text.clone()),
                    is_own.then(|| format!("{name} {text}")),
                    is_own.then(|| format!("{wing} {text}")),
                    is_last.then(|| format!("{text} sq")),
                ];
                let one = |name: String| {
                    <[Cell; 1]>::try_from(Position::read_square(&name, self.side)).ok()
                };
                Some((length, names.into_iter().flatten().find_map(one)?[0]))
            })?;
        self.take(length);
        Some(cell)
    }
}
