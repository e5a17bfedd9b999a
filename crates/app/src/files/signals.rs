//! What the program does about the signals that would otherwise end it untidily.
//!
//! Ctrl-C may end it at any moment, for whatever is stored is stored whole or not at all. Only the
//! draft of a file would be left behind, so that is removed first.

use std::io;
use std::path::PathBuf;
use std::sync::{Mutex, Once};

use tempfile::NamedTempFile;

use crate::memory::locked;

static DRAFTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Makes a limit on the size of files fail the write that passes it, as a full disk does, instead
/// of ending the program.
pub fn outlive_size_limits() {
    // If the signal cannot be caught, it does what it would have done anyway.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
}

/// While this lasts, a file is removed if the program is interrupted.
pub struct Cleanup(PathBuf);

impl Cleanup {
    /// Has a draft made and sees to it, with no moment between at which it could be left behind.
    pub fn over(
        make: impl FnOnce() -> io::Result<NamedTempFile>,
    ) -> io::Result<(Cleanup, NamedTempFile)> {
        static LISTENING: Once = Once::new();
        // A file is worth writing even if nobody can be set to listen.
        LISTENING.call_once(|| drop(listen()));
        let mut drafts = locked(&DRAFTS);
        let draft = make()?;
        drafts.push(draft.path().into());
        Ok((Cleanup(draft.path().into()), draft))
    }
}

impl Drop for Cleanup {
    fn drop(&mut self) {
        locked(&DRAFTS).retain(|path| *path != self.0);
    }
}

/// The program still ends by the signal itself, so that a shell's loop stops with it.
#[cfg(unix)]
fn listen() -> io::Result<()> {
    use signal_hook::consts::{SIGINT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM])?;
    std::thread::spawn(move || {
        for signal in &mut signals {
            end_tidily(|| drop(signal_hook::low_level::emulate_default_handler(signal)));
        }
    });
    Ok(())
}

/// It ends with the status that Windows gives to any program stopped by Ctrl-C.
#[cfg(windows)]
fn listen() -> io::Result<()> {
    const STATUS_CONTROL_C_EXIT: i32 = 0xC000_013A_u32.cast_signed();
    let end = || end_tidily(|| std::process::exit(STATUS_CONTROL_C_EXIT));
    ctrlc::set_handler(end).map_err(io::Error::other)
}

fn end_tidily(end: impl FnOnce()) {
    // Held to the end, so that no new draft is begun.
    let drafts = locked(&DRAFTS);
    drafts.iter().for_each(|path| drop(std::fs::remove_file(path)));
    end();
}
