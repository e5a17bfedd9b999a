//! Reading and writing PGN and PDN.
