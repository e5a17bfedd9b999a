//! Endgame tables for English draughts.
