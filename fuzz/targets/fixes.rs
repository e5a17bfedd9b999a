//! A file of fixes to a book.
#![no_main]

use fireside_reader::Fixes;
use libfuzzer_sys::fuzz_target;

fuzz_target!(|text: &str| {
    if let Ok(fixes) = text.parse::<Fixes>() {
        let again: Fixes = fixes.to_string().parse().expect("written fixes are read");
        assert!(again.iter().eq(fixes.iter()), "{fixes}");
    }
});
