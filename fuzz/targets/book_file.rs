//! A book's file. Chance would never make a whole EPUB or PDF, so the input is also put inside one.
#![no_main]

use std::io::{Cursor, Write};
use std::ops::ControlFlow;

use fireside_document::{Document, Ocr, PageOptions, Pages};
use libfuzzer_sys::fuzz_target;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

fuzz_target!(|input: &[u8]| {
    let file = match input {
        [b'E', rest @ ..] => epub(rest),
        [b'P', rest @ ..] => pdf(rest),
        _ => input.to_vec(),
    };
    let Some(document) = read(&file) else { return };
    let text = document.text();
    for cell in document.blocks().iter().flat_map(|block| &block.rows).flat_map(|row| &row.cells) {
        assert!(document.words(cell).all(|word| text.get(word.span).is_some()), "{cell:?}");
    }
    for (offset, _) in text.char_indices().step_by(7) {
        document.origin(offset);
        document.locate(document.address(offset));
    }
});

/// Without OCR, which would take all the time. Pictures have a target of their own.
fn read(file: &[u8]) -> Option<Document> {
    if !Pages::are_in(file) {
        return Document::read(file).ok();
    }
    let path = fireside_fuzz::folder().join("book");
    std::fs::write(&path, file).unwrap();
    let pages =
        Pages::open(&path, &PageOptions { ocr: Ocr::Never, ..PageOptions::default() }).ok()??;
    Document::of_pages(&pages, &|_, _| ControlFlow::Continue(())).ok()
}

/// The input is the package, a `~`, and the one page.
fn epub(input: &[u8]) -> Vec<u8> {
    let container: &[u8] = br#"<container><rootfile full-path="book.opf"/></container>"#;
    let parts = [container].into_iter().chain(input.splitn(2, |&byte| byte == b'~'));
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (name, part) in ["META-INF/container.xml", "book.opf", "page.html"].into_iter().zip(parts) {
        archive.start_file(name, stored).unwrap();
        archive.write_all(part).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// The input is what is drawn on the one page.
fn pdf(drawing: &[u8]) -> Vec<u8> {
    let head = format!("<</Length {}>>\nstream\n", drawing.len());
    let objects: [&[u8]; 5] = [
        b"<</Type/Catalog/Pages 2 0 R>>",
        b"<</Type/Pages/Kids[3 0 R]/Count 1>>",
        b"<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 5 0 R\
          /Resources<</Font<</F 4 0 R>>>>>>",
        b"<</Type/Font/Subtype/Type1/BaseFont/Courier>>",
        &[head.as_bytes(), drawing, b"\nendstream"].concat(),
    ];
    let mut file = b"%PDF-1.4\n".to_vec();
    let mut index = String::from("xref\n0 6\n0000000000 65535 f \n");
    for (number, object) in (1..).zip(objects) {
        index += &format!("{:010} 00000 n \n", file.len());
        file.extend([format!("{number} 0 obj\n").as_bytes(), object, b"\nendobj\n"].concat());
    }
    index += &format!("trailer\n<</Size 6/Root 1 0 R>>\nstartxref\n{}\n%%EOF\n", file.len());
    [file, index.into()].concat()
}
