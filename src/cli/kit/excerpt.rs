//! A fault shown in its place in the source.
