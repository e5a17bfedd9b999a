//! Pages of our own, set in type as PDFs and drawn as scans.

use fireside_document::{PageOptions, Pages};

/// The width and height of a page, in points.
const SIZE: [usize; 2] = [420, 300];

/// Commands that set `lines` in Times downwards from a place. A tab leads to the next cell.
pub fn typed(lines: &[&str], x: usize, y: usize) -> String {
    let cells = lines.iter().enumerate().flat_map(|(row, line)| {
        let place = move |cell: usize| format!("{} {}", x + [0, 30, 90][cell], y - 12 * row);
        line.split('\t')
            .enumerate()
            .map(move |(cell, text)| format!("BT /F 10 Tf {} Td ({text}) Tj ET\n", place(cell)))
    });
    cells.collect()
}

/// Each page has its commands, and may have a JPEG that they call `/P`.
pub fn pdf(pages: &[(&str, Option<&[u8]>)]) -> Vec<u8> {
    let stream = |about: &str, bytes: &[u8]| {
        [format!("<<{about}/Length {}>>\nstream\n", bytes.len()).as_bytes(), bytes, b"\nendstream"]
            .concat()
    };
    let kids: String = (0..pages.len()).map(|at| format!("{} 0 R ", 3 + 3 * at)).collect();
    let tree = format!(
        "<</Type/Pages/Kids[{kids}]/Count {}/MediaBox[0 0 {} {}]>>",
        pages.len(),
        SIZE[0],
        SIZE[1]
    );
    let mut objects: Vec<Vec<u8>> = vec!["<</Type/Catalog/Pages 2 0 R>>".into(), tree.into()];
    for (commands, jpeg) in pages {
        let (font, own) = ("<</Type/Font/Subtype/Type1/BaseFont/Times-Roman>>", objects.len() + 1);
        let resources = format!("/Font<</F {font}>>/XObject<</P {} 0 R>>", own + 2);
        objects.push(
            format!(
                "<</Type/Page/Parent 2 0 R/Contents {} 0 R/Resources<<{resources}>>>>",
                own + 1
            )
            .into(),
        );
        objects.push(stream("", commands.as_bytes()));
        let (width, height) =
            jpeg.map_or((1, 1), |it| fireside_vision::decode(it, 0).unwrap().dimensions());
        let about = format!(
            "/Subtype/Image/Width {width}/Height {height}/ColorSpace/DeviceGray/BitsPerComponent 8/Filter/DCTDecode"
        );
        objects.push(stream(&about, jpeg.unwrap_or_default()));
    }
    let mut file = b"%PDF-1.4\n".to_vec();
    for (number, object) in (1..).zip(objects) {
        file.extend([format!("{number} 0 obj\n").as_bytes(), &object, b"\nendobj\n"].concat());
    }
    [&file[..], b"trailer\n<</Root 1 0 R>>\n%%EOF\n"].concat()
}

/// Commands that fill a page with its picture.
pub fn whole_picture() -> String {
    format!("q {} 0 0 {} 0 0 cm /P Do Q\n", SIZE[0], SIZE[1])
}

/// A page as a JPEG on grey paper, slanted by so many degrees.
pub fn scan(commands: &str, jpeg: Option<&[u8]>, degrees: f32) -> Vec<u8> {
    let (file, (sin, cos)) =
        (tempfile::NamedTempFile::new().unwrap(), degrees.to_radians().sin_cos());
    let [x, y] = SIZE.map(|it| it / 2);
    let turned = format!(
        ".8 g 0 0 999 999 re f .15 g {cos:.4} {sin:.4} {:.4} {cos:.4} {x} {y} cm 1 0 0 1 -{x} -{y} cm {commands}",
        -sin
    );
    std::fs::write(&file, pdf(&[(&turned, jpeg)])).unwrap();
    let page =
        Pages::open(file.path(), &PageOptions::default()).unwrap().unwrap().picture(1).unwrap();
    fireside_vision::page::jpeg(&fireside_vision::decode(&page.bytes, 0).unwrap(), 1750)
}
