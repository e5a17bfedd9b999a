//! The endgame tables for a command that waits, behind a progress bar, while they are built.

use std::sync::Arc;

use anyhow::Result;
use fireside_tables::Tables;

use super::{output, progress};
pub use crate::tables::{QUICK_PIECES, USUAL_PIECES, open};

/// The tables, once those for a position of so many `pieces` are built. Unasked, that is never more
/// than [`USUAL_PIECES`].
pub fn ensure(pieces: u32) -> Result<Arc<Tables>> {
    build(pieces.clamp(QUICK_PIECES, USUAL_PIECES))
}

/// The same for a search, which does as well as it can if they cannot be built.
pub fn ensure_or_do_without(pieces: u32) -> Arc<Tables> {
    ensure(pieces).unwrap_or_else(|why| {
        output::warning(format_args!("going on without the endgame tables: {why:#}"));
        open()
    })
}

/// Puts a `question` to the tables for so many `pieces`. Those of more than [`USUAL_PIECES`] are
/// too large to check beforehand, so if they prove damaged they are mended and it is put again.
pub fn consult<T>(pieces: u32, question: impl Fn(&Tables) -> T) -> Result<T> {
    let tables = ensure(pieces)?;
    let on_hand = tables.most_pieces();
    let answer = question(&tables);
    if tables.most_pieces() >= on_hand {
        return Ok(answer);
    }
    output::warning("an endgame table is damaged, and will be built again");
    Ok(question(&*build(on_hand)?))
}

/// The tables, once all those of up to so many `pieces` are built and sound.
pub fn build(pieces: u32) -> Result<Arc<Tables>> {
    let (tables, mut bar) = (open(), None);
    tables.ensure(pieces, |progress| {
        let doing = || format!("Building the endgame tables for {pieces} pieces");
        bar.get_or_insert_with(|| progress::bar(doing(), Some(progress.total)))
            .set_position(progress.done);
    })?;
    Ok(tables)
}
