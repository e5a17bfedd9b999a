//! The engine's findings.
