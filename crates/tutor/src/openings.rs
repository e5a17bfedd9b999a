//! The names of the openings, found by position so that the order of the moves does not matter.

use std::collections::HashMap;

use fireside_game::{Game, Notation, Rules};

/// The primers' four kinds of opening.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    /// Nothing is offered, and the first player gives the line its character.
    Game,
    /// The first player offers material.
    Gambit,
    /// The second player offers material.
    CounterGambit,
    /// The second player's choice gives the line its character.
    Defence,
}

impl Class {
    const ALL: [Class; 4] = [Class::Game, Class::Gambit, Class::CounterGambit, Class::Defence];

    /// Its name in JSON and in the glossary.
    pub const fn id(self) -> &'static str {
        match self {
            Class::Game => "game",
            Class::Gambit => "gambit",
            Class::CounterGambit => "counter-gambit",
            Class::Defence => "defence",
        }
    }
}

/// A named line from the usual start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opening {
    /// What it is called today.
    pub name: &'static str,
    /// Its older and other names.
    pub also: Vec<&'static str>,
    /// Its code in the Encyclopaedia of Chess Openings.
    pub eco: Option<&'static str>,
    /// What kind it is.
    pub class: Class,
    /// Its usual order of moves, in SAN or in numbers, with spaces between.
    pub moves: &'static str,
}

impl Opening {
    /// Reads `code | class | name; other names | moves`.
    fn parse(row: &'static str) -> Option<Opening> {
        let [eco, class, names, moves] = *row.split('|').map(str::trim).collect::<Vec<_>>() else {
            return None;
        };
        let class = Class::ALL.into_iter().find(|known| known.id() == class)?;
        let mut names = names.split("; ");
        let eco = Some(eco).filter(|eco| !eco.is_empty());
        Some(Opening { name: names.next()?, also: names.collect(), eco, class, moves })
    }

    /// Its moves, played.
    ///
    /// # Panics
    /// It is an opening of the other game.
    pub fn game<R: Rules>(&self) -> Game<R> {
        let mut game = Game::new(R::start());
        for text in self.moves.split(' ') {
            let mv = game.read(text, Notation::Algebraic);
            game.play(mv.unwrap_or_else(|refusal| panic!("{}: {refusal}", self.name)));
        }
        game
    }

    /// The key of the position after each move.
    fn keys<R: Rules>(&self) -> Vec<u64> {
        let game = self.game::<R>();
        game.history().iter().map(|(before, mv)| before.position().play(*mv).key()).collect()
    }
}

/// The openings of one game.
#[derive(Debug)]
pub struct Book {
    openings: Vec<Opening>,
    by_key: HashMap<u64, usize>,
    /// The keys of the positions of each opening.
    lines: Vec<Vec<u64>>,
}

impl Book {
    /// Reads one of our own tables, which a test has replayed.
    pub(crate) fn new<R: Rules>(table: &'static str) -> Book {
        let rows = table.lines().filter(|row| !row.is_empty() && !row.starts_with('#'));
        let parse = |row| Opening::parse(row).unwrap_or_else(|| panic!("a faulty opening: {row}"));
        let openings: Vec<Opening> = rows.map(parse).collect();
        let lines: Vec<Vec<u64>> = openings.iter().map(Opening::keys::<R>).collect();
        let ends = lines.iter().enumerate().filter_map(|(row, keys)| Some((*keys.last()?, row)));
        let mut by_key: HashMap<u64, usize> = ends.collect();
        // A position between two names keeps the first, so that a game may transpose there too.
        for keys in &lines {
            for step in keys.windows(2) {
                if let Some(&row) = by_key.get(&step[0]) {
                    by_key.entry(step[1]).or_insert(row);
                }
            }
        }
        Book { openings, by_key, lines }
    }

    /// All of them.
    pub fn openings(&self) -> &[Opening] {
        &self.openings
    }

    /// The moves that lead into named openings, each as often as there are openings that it leads into.
    pub fn moves_from<R: Rules>(&self, position: &R) -> Vec<R::Move> {
        let repeated = |mv| {
            let key = position.play(mv).key();
            std::iter::repeat_n(mv, self.lines.iter().filter(|keys| keys.contains(&key)).count())
        };
        position.legal_moves().into_iter().flat_map(repeated).collect()
    }

    /// The openings that a game passes through, given the key of each of its positions.
    pub fn passed(&self, keys: impl IntoIterator<Item = u64>) -> impl Iterator<Item = &Opening> {
        // No named position is reached later than this, even by a roundabout road.
        const LATEST_PLY: usize = 40;
        keys.into_iter().take(LATEST_PLY + 1).filter_map(|key| self.at(key))
    }

    /// The opening that the position with this [`key`](Rules::key) belongs to.
    pub fn at(&self, key: u64) -> Option<&Opening> {
        self.by_key.get(&key).map(|&row| &self.openings[row])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Coached, opening};

    fn opening_after<R: Coached>(moves: &str) -> Option<&'static Opening> {
        let mut game = Game::new(R::start());
        moves.split(' ').for_each(|mv| game.play(game.read(mv, Notation::Algebraic).unwrap()));
        opening(&game)
    }

    fn replay<R: Coached>() -> &'static [Opening] {
        for known in &R::book().openings {
            assert_eq!(opening_after::<R>(known.moves), Some(known));
        }
        &R::book().openings
    }

    #[test]
    fn every_opening_replays_to_a_position_of_its_own() {
        let chess = replay::<fireside_chess::Position>();
        assert!(chess.len() >= 300 && replay::<fireside_draughts::Position>().len() >= 50);
        for code in chess.iter().map(|opening| opening.eco.unwrap()) {
            assert!(matches!(code.as_bytes(), [b'A'..=b'E', b'0'..=b'9', b'0'..=b'9']), "{code}");
        }
    }

    #[test]
    fn transpositions_are_known_and_a_name_outlasts_the_book() {
        let name = |moves| opening_after::<fireside_chess::Position>(moves).unwrap().name;
        assert_eq!(name("d4 e6 e4 d5"), "French Defence, Normal Variation");
        // This position lies between two names.
        assert_eq!(name("Nf3 Nc6 d4 e5 e4 exd4"), "Scotch Game");
        assert_eq!(name("e4 e5 Nf3 f5 a3 a6"), "Latvian Gambit");
    }
}
