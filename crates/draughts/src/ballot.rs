//! Openings drawn by lot, so that a match is not the same few games over again.

use std::collections::HashSet;

use fireside_game::{Game, Rules};

use crate::{Move, Position};

/// A deck of openings, from which one is drawn by lot so that the games of a match differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ballot {
    /// The openings that the three-move ballots begin with.
    TwoMove,
    /// The 156 openings of tournament play.
    ThreeMove,
}

impl Ballot {
    /// Both decks.
    pub const ALL: &[Ballot] = &[Ballot::TwoMove, Ballot::ThreeMove];

    /// `two-move` or `three-move`.
    pub const fn id(self) -> &'static str {
        match self {
            Ballot::TwoMove => "two-move",
            Ballot::ThreeMove => "three-move",
        }
    }

    /// The deck with that [`id`](Self::id).
    pub fn from_id(id: &str) -> Option<Ballot> {
        Ballot::ALL.iter().copied().find(|ballot| ballot.id() == id)
    }

    /// How many plies the lot decides.
    pub const fn plies(self) -> usize {
        match self {
            Ballot::TwoMove => 2,
            Ballot::ThreeMove => 3,
        }
    }

    /// Every opening in the deck, played out.
    pub fn openings(self) -> Vec<Game<Position>> {
        let mut seen = HashSet::new();
        let mut openings: Vec<Game<Position>> = DECK.iter().flat_map(play_out).collect();
        if self == Ballot::TwoMove {
            openings.retain_mut(|game| game.undo().is_some() && seen.insert(game.position().key()));
        }
        openings
    }
}

fn play_out(
    &(first_two, thirds): &(&'static str, &'static str),
) -> impl Iterator<Item = Game<Position>> {
    thirds.split(' ').map(move |third| {
        let mut game = Game::new(Position::start());
        for id in first_two.split(' ').chain([third]) {
            let is_it = |mv: &Move| mv.to_string() == id;
            game.play(
                game.position().legal_moves().into_iter().find(is_it).expect("a legal ballot"),
            );
        }
        game
    })
}

/// Each pair of first moves, with the third moves that are played after it. Openings that
/// transpose appear once, and those barred as lost for one side not at all.
const DECK: &[(&str, &str)] = &[
    ("9-13 21-17", "5-9 6-9"),
    ("9-13 22-17", "13x22"),
    ("9-13 22-18", "6-9 10-14 10-15 11-15 11-16 12-16"),
    ("9-13 23-18", "5-9 6-9 10-15 11-15 11-16 12-16"),
    ("9-13 23-19", "5-9 6-9 10-14 10-15 11-16"),
    ("9-13 24-19", "5-9 6-9 10-14 11-15 11-16"),
    ("9-13 24-20", "5-9 6-9 10-14 10-15 11-15 11-16"),
    ("9-14 22-17", "5-9 6-9 11-15 11-16"),
    ("9-14 22-18", "5-9 10-15 11-15 11-16"),
    ("9-14 23-18", "14x23"),
    ("9-14 23-19", "5-9 11-16 14-18"),
    ("9-14 24-19", "5-9 11-15 11-16"),
    ("9-14 24-20", "5-9 10-15 11-15 11-16"),
    ("10-14 22-17", "7-10 9-13 11-15 11-16 14-18"),
    ("10-14 22-18", "6-10 7-10 11-15 11-16 12-16"),
    ("10-14 23-18", "14x23"),
    ("10-14 23-19", "6-10 7-10 11-15 11-16 14-18"),
    ("10-14 24-19", "6-10 7-10 11-16 14-18"),
    ("10-14 24-20", "6-10 7-10 11-15 11-16 14-18"),
    ("10-15 21-17", "6-10 7-10 9-13 11-16 15-18"),
    ("10-15 22-17", "6-10 7-10 9-13 11-16 15-19"),
    ("10-15 22-18", "15x22"),
    ("10-15 23-18", "6-10 7-10 9-14 11-16 12-16"),
    ("10-15 23-19", "6-10 7-10 11-16"),
    ("10-15 24-19", "15x24"),
    ("10-15 24-20", "6-10 7-10 15-19"),
    ("11-15 21-17", "8-11 9-13 9-14 15-19"),
    ("11-15 22-17", "8-11 9-13 15-18 15-19"),
    ("11-15 22-18", "15x22"),
    ("11-15 23-18", "8-11 9-14 10-14 12-16 15-19"),
    ("11-15 23-19", "8-11 9-13 9-14"),
    ("11-15 24-19", "15x24"),
    ("11-15 24-20", "8-11 12-16 15-18"),
    ("11-16 21-17", "7-11 8-11 9-13 9-14 16-20"),
    ("11-16 22-17", "7-11 8-11 9-13 16-20"),
    ("11-16 22-18", "7-11 8-11 16-19 16-20"),
    ("11-16 23-18", "7-11 8-11 9-14 10-14 16-20"),
    ("11-16 23-19", "16x23"),
    ("11-16 24-19", "7-11 8-11 16-20"),
    ("11-16 24-20", "7-11 16-19"),
    ("12-16 21-17", "9-13 9-14 16-19 16-20"),
    ("12-16 22-17", "16-19 16-20"),
    ("12-16 22-18", "16-19 16-20"),
    ("12-16 23-18", "16-19 16-20"),
    ("12-16 24-19", "16-20"),
    ("12-16 24-20", "8-12 10-15"),
];
