//! What games are known by, in the tables and in the index.

/// A game's number, which no other game is ever given.
pub type GameId = i64;
