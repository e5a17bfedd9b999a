//! What a reason is made of, in either game: lines played out, material won for good, the ideas
//! that win it, and threats. None of it is worded here, and none of it needs the engine.

mod lapse;
mod material_win;
mod motif;
mod played_line;
mod reckoning;
mod threat;

pub use lapse::{Fault, Lapse};
pub use material_win::MaterialWin;
pub use motif::{Idea, Motif, Weight};
pub use played_line::{Juncture, PlayedLine, after};
pub use reckoning::{Aim, Reckoned, search};
pub use threat::{Menace, Threat};
