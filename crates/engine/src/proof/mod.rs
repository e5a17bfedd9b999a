//! Proofs: what can be said for certain about a position.
