//! A board as SVG or PNG.
