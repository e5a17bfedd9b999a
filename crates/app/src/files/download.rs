//! A file that is handed to whoever asked for it.

use crate::error::Result;

/// A file that is made as it is sent.
pub struct Download {
    pub name: String,
    pub media_type: &'static str,
    pub chunks: Box<dyn Iterator<Item = Result<Vec<u8>>> + Send>,
}

impl Download {
    pub(crate) const PLAIN_TEXT: &str = "text/plain; charset=utf-8";

    pub(crate) fn whole(name: String, media_type: &'static str, bytes: Vec<u8>) -> Download {
        Download { name, media_type, chunks: Box::new([Ok(bytes)].into_iter()) }
    }
}
