//! Search, evaluation, playing levels, proofs and UCI.

pub mod proof;
