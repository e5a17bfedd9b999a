//! A book as one self-contained page.
