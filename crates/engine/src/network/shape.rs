//! The sizes of a network, and the units of its weights.

/// The hidden units in each side's view.
pub const HIDDEN: usize = 256;
/// An input weight of one. A hidden unit is clipped to between 0 and this.
pub const INPUT_ONE: i16 = 255;
/// An output weight of one.
pub const OUTPUT_ONE: i16 = 128;
/// A bias of one in the output.
pub const BIAS_ONE: i16 = 2048;
/// No output weight passes this, so that its product with a clipped unit fits sixteen bits, and
/// the output of one view thirty-two.
pub const GREATEST_OUTPUT_WEIGHT: i16 = 127;

/// A number for each hidden unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(64))]
pub struct Row(pub [i16; HIDDEN]);
