//! The library of saved games and preferences.
