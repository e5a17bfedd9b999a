//! What has been read of each page is kept, so that a book is not read twice.

use std::fs;
use std::path::{Path, PathBuf};

use serde::{Serialize, de::DeserializeOwned};
use sha2::{Digest, Sha256};

/// Raised with any change to what is kept, or to how a page is read.
const VERSION: u32 = 1;

/// The readings of one file's pages. Failing to keep one costs only time, and is not reported.
pub(super) struct Cache(Option<PathBuf>);

impl Cache {
    /// The file is known by its content, under whatever name.
    pub fn of(file: &Path, folder: Option<&Path>) -> Cache {
        let own = |folder: &Path| {
            let (mut file, mut digest, mut buffer) =
                (fs::File::open(file).ok()?, Sha256::new(), vec![0; 1 << 16]);
            while let length @ 1.. = std::io::Read::read(&mut file, &mut buffer).ok()? {
                digest.update(&buffer[..length]);
            }
            let name: String =
                digest.finalize()[..16].iter().map(|byte| format!("{byte:02x}")).collect();
            Some(folder.join(VERSION.to_string()).join(name))
        };
        Cache(folder.and_then(own))
    }

    /// What is kept under that name, or else what `read` gives, which is then kept.
    pub fn kept_or<T: Serialize + DeserializeOwned, E>(
        &self,
        name: &str,
        read: impl FnOnce() -> Result<T, E>,
    ) -> Result<T, E> {
        let Some(folder) = &self.0 else { return read() };
        let kept = || {
            let bytes = fs::read(folder.join(name)).ok()?;
            let (sum, bytes) = bytes.split_first_chunk()?;
            postcard::from_bytes(bytes)
                .ok()
                .filter(|_| *sum == crc32fast::hash(bytes).to_le_bytes())
        };
        if let Some(kept) = kept() {
            return Ok(kept);
        }
        let reading = read()?;
        if let Ok(bytes) = postcard::to_stdvec(&reading) {
            // A file that is left half written fails its sum.
            let sealed = [&crc32fast::hash(&bytes).to_le_bytes(), &bytes[..]].concat();
            let _ = fs::create_dir_all(folder).and_then(|()| fs::write(folder.join(name), sealed));
        }
        Ok(reading)
    }
}
