//! Every format, each made from our own sample.

use std::cell::RefCell;

use super::*;
use crate::unreadable::MOST_TEXT;

const SAMPLE: &str = include_str!("../../../examples/evenings-at-the-board.txt");
const PNG: &[u8] = b"\x89PNG\r\n";

fn read(bytes: impl AsRef<[u8]>) -> Document {
    Document::read(bytes.as_ref()).unwrap()
}

fn refusal(bytes: impl AsRef<[u8]>) -> String {
    Document::read(bytes.as_ref()).unwrap_err().to_string()
}

fn origin_of(document: &Document, text: &str) -> String {
    document.origin(document.text().find(text).unwrap()).to_string()
}

/// The lines that are not blank.
fn lines(text: &str) -> Vec<&str> {
    text.lines().map(str::trim_end).filter(|line| !line.is_empty()).collect()
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    crate::pack(files).unwrap()
}

/// A book of two pages, which lie in the archive in the wrong order.
fn epub(first: &[u8], second: &[u8], extra: (&str, &[u8])) -> Vec<u8> {
    let container = br#"<container><rootfile full-path="book/all.opf"/></container>"#;
    let package = br#"<package xmlns:dc="dc"><dc:title>Evenings</dc:title>
        <item id="b" href="text/b.xhtml"/><item id="a" href="text/a%201.xhtml"/>
        <itemref idref="a"/><itemref idref="b"/></package>"#;
    let pages = [("book/text/b.xhtml", second), ("book/text/a 1.xhtml", first)];
    zipped(&[
        ("META-INF/container.xml", container),
        ("book/all.opf", package),
        pages[0],
        pages[1],
        extra,
    ])
}

/// Commands that type `lines` downwards in 6-point type from a place.
fn typed(lines: &[&str], x: usize, y: usize) -> String {
    let escaped = lines.iter().map(|line| line.replace('(', "\\(").replace(')', "\\)"));
    let shown: Vec<String> = escaped.map(|line| format!("({line}) '")).collect();
    format!("BT /F 6 Tf 8 TL {x} {y} Td {} ET\n", shown.join(" "))
}

/// It has no index, which is as many a damaged file comes.
fn pdf(pages: &[String]) -> Vec<u8> {
    let kids: String = (0..pages.len()).map(|at| format!("{} 0 R ", 3 + 2 * at)).collect();
    let font = "<</Type/Font/Subtype/Type1/BaseFont/Courier/Encoding/WinAnsiEncoding>>";
    let mut objects = vec![
        "<</Type/Catalog/Pages 2 0 R>>".to_string(),
        format!(
            "<</Type/Pages/Kids[{kids}]/Count {}/MediaBox[0 0 620 800]/Resources<</Font<</F {font}>>>>>>",
            pages.len()
        ),
    ];
    for page in pages {
        objects.push(format!("<</Type/Page/Parent 2 0 R/Contents {} 0 R>>", objects.len() + 2));
        objects.push(format!("<</Length {}>>\nstream\n{page}\nendstream", page.len()));
    }
    let objects: String =
        (1..).zip(objects).map(|(number, it)| format!("{number} 0 obj\n{it}\nendobj\n")).collect();
    format!("%PDF-1.4\n{objects}trailer\n<</Root 1 0 R>>\n%%EOF\n").into()
}

#[test]
fn plain_text_keeps_its_own_lines() {
    let document = read(b"Caf\xe9\r\n\r\n\xe9 1. P-K4 < P-Q4");
    assert_eq!((document.format(), document.text()), (Format::Plain, "Café\n\né 1. P-K4 < P-Q4"));
    assert_eq!(origin_of(&document, "P-K4"), "line 3, column 6");
}

#[test]
fn a_web_page_is_set_as_a_typist_would() {
    let document = read(
        "<html><title>A &amp; B</title><style>p>a{}</style><script>1<p>2</script>
<h2>Game <i>I</i></h2><p>Then&nbsp;&amp;  B&times;<span class=pagenum><a>{7}</a></span>P<sup>1</sup>, 4<sup>th</sup>.
<table><caption>Moves</caption><tr><td><td>1.<td>P - K 4<td>P-K4
<tr><td><td>10.<td><p>Kt-B3</p><td>Q-K2<tr><td colspan=4>A remark that is much too long to be the cell of any table of moves.</table>
<ol start=3><li>P-Q4<li>PxP</ol><pre>a  b\n c</pre>",
    );
    let expected = "Game I

Then & B×P[1], 4th.

    Moves
    1.    P - K 4   P-K4
    10.   Kt-B3     Q-K2

A remark that is much too long to be the cell of any table of moves.

3. P-Q4
4. PxP

a  b
 c

";
    assert_eq!((document.text(), document.title()), (expected, Some("A & B")));
    let kinds: Vec<_> = document.blocks().iter().map(|block| block.kind).take(3).collect();
    assert_eq!(kinds, [BlockKind::Heading, BlockKind::Text, BlockKind::Table]);
    assert_eq!(origin_of(&document, "B×"), "line 2, column 43");
    assert_eq!(origin_of(&document, "P[1]"), "line 2, column 88");
    assert_eq!(origin_of(&document, "K2"), "line 4, column 38");
}

#[test]
fn a_table_keeps_its_cells_and_a_word_its_type() {
    let page = read("<table><tr><td rowspan=2>1.<td><b>P to K 4</b><tr><td>P to Q 4</table>");
    let rows = &page.blocks()[0].rows;
    let [first, second] =
        [0, 1].map(|row| page.words(rows[row].cells.last().unwrap()).next().unwrap());
    assert_eq!((page.blocks()[0].kind, rows[0].cells.len()), (BlockKind::Table, 2));
    assert_eq!((first.across, first.face.bold), (second.across, !second.face.bold));
    assert!(first.across > 0 && first.face.bold);
}

#[test]
fn a_web_page_shows_what_a_browser_would() {
    let page =
        read("<html><p>K<sup>t</sup><span hidden>x</span></br>on<i style='display: none'>x</i>");
    assert_eq!(lines(page.text()), ["Kt", "on"]);
}

#[test]
fn an_address_leads_back_to_its_byte_in_every_format() {
    let html = b"<html><p hidden>Gone.</p><p>Then the Knight moved.</p>";
    let printed = pdf(&[format!("% a comment\n\n{}", typed(&["Then the Knight moved."], 40, 700))]);
    for bytes in
        [b"Then the\nKnight moved.", &html[..], &epub(b"<p>One.", html, ("x", b"")), &printed]
    {
        let document = read(bytes);
        let offset = document.text().find("Knight").unwrap();
        let address = document.address(offset).to_string().parse().unwrap();
        assert_eq!(document.locate(address).unwrap().offset, Some(offset), "{address}");
    }
}

/// What is told while a file is read, with a `Break` for an answer at the report numbered `stop`.
fn reports(bytes: &[u8], stop: usize) -> (Vec<(u64, u64)>, Result<Document, Unreadable>) {
    let told = RefCell::new(Vec::new());
    let read = Document::of_text(bytes, &|done, total| {
        told.borrow_mut().push((done, total));
        if told.borrow().len() == stop { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    (told.into_inner(), read)
}

/// A file of each format that has no pages. All but the plain text are read twice, since the first release differed.
fn each_format() -> [Vec<u8>; 3] {
    let html = format!("<p hidden>Gone.</p><pre>{}", "P-K4 ".repeat(30_000));
    [
        epub(b"<p hidden>Gone.</p><p>One.", b"<img src='../a.png'/>", ("book/a.png", PNG)),
        html.into(),
        "1. P-K4".into(),
    ]
}

#[test]
fn progress_counts_each_part_and_never_goes_back() {
    let [epub, html, plain] = each_format().map(|bytes| {
        let (mut told, _) = reports(&bytes, usize::MAX);
        told.dedup();
        told
    });
    assert_eq!(epub, [(0, 1), (0, 2), (1, 2), (2, 2)]);
    assert_eq!(html, [(0, 1), (65_536, 150_024), (131_072, 150_024), (150_024, 150_024)]);
    assert_eq!(plain, [(0, 1), (7, 7)]);
}

#[test]
fn reading_stops_at_whichever_report_is_answered_with_a_break() {
    for bytes in each_format() {
        for stop in 1..=reports(&bytes, usize::MAX).0.len() {
            let (told, read) = reports(&bytes, stop);
            assert!(matches!(read, Err(Unreadable::Stopped)) && told.len() == stop, "{told:?}");
        }
    }
}

#[test]
fn pages_are_counted_as_they_are_read_and_the_reading_may_be_stopped() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, pdf(&["One.", "Two.", "Three."].map(|it| typed(&[it], 40, 700))))
        .unwrap();
    let options = PageOptions { pages: "2-".parse().ok(), ..PageOptions::default() };
    let (pages, told) =
        (Pages::open(file.path(), &options).unwrap().unwrap(), RefCell::new(Vec::new()));
    let read = Document::of_pages(&pages, &|done, total| {
        told.borrow_mut().push((done, total));
        ControlFlow::Continue(())
    });
    told.borrow_mut().dedup();
    assert_eq!(told.into_inner(), [(0, 2), (1, 2), (2, 2)]);
    assert_eq!(lines(read.unwrap().text()), ["Two.", "Three."]);
    assert!(matches!(
        Document::of_pages(&pages, &|_, _| ControlFlow::Break(())),
        Err(Unreadable::Stopped)
    ));
}

#[test]
fn a_page_may_name_its_code_page() {
    assert_eq!(read(b"<html><meta charset='iso-8859-2'>\xa3\xf3d\xbc").text(), "Łódź\n\n");
}

#[test]
fn a_page_gets_only_the_pictures_in_its_own_folder() {
    let outer = tempfile::tempdir().unwrap();
    let folder = outer.path().join("book");
    std::fs::create_dir(&folder).unwrap();
    for (path, bytes) in [("book/a 1.png", PNG), ("book/b.png", b"no picture"), ("c.png", PNG)] {
        std::fs::write(outer.path().join(path), bytes).unwrap();
    }
    let mut document = read(
        "<p><img src=a%201.png alt='Fig. 1'><img src=b.png><img src=../c.png><img src='data:image/png;base64,iVBORw=='><img src='.\\a 1.png'>",
    );
    document.load_pictures(&folder);
    let loaded: Vec<bool> = document.pictures().iter().map(|it| it.image.is_some()).collect();
    assert_eq!(loaded, [true, false, false, true, true]);
    assert_eq!(&document.text()[document.pictures()[0].span.clone()], "[Illustration: Fig. 1]");
}

#[test]
fn an_epub_is_read_in_the_order_of_its_spine() {
    let (chess, draughts) = SAMPLE.split_at(SAMPLE.find("\n\nThe squares").unwrap());
    let page = |text: &str, more: &str| {
        format!("<html><head><title/></head><pre>{}</pre>{more}</html>", text.replace('&', "&amp;"))
    };
    let pages = [page(chess, ""), page(draughts, "<img src='../board.png'/>")];
    let document = read(epub(pages[0].as_bytes(), pages[1].as_bytes(), ("book/board.png", PNG)));
    assert_eq!(lines(document.text()), lines(&format!("{SAMPLE}[Illustration]")));
    assert_eq!(document.title(), Some("Evenings"));
    assert_eq!(origin_of(&document, "squares are"), "book/text/b.xhtml, line 3, column 5");
    assert_eq!(document.pictures()[0].image.as_ref().unwrap().bytes, PNG);
}

#[test]
fn a_pdf_keeps_its_tables_and_loses_its_page_numbers() {
    let all: Vec<&str> = SAMPLE.lines().collect();
    let page = |(number, lines)| typed(lines, 40, 760) + &typed(&[&format!("{number}")], 300, 40);
    let document = read(pdf(&(1..).zip(all.chunks(70)).map(page).collect::<Vec<_>>()));
    assert_eq!(lines(document.text()), lines(SAMPLE));
    assert!(origin_of(&document, "11-15").starts_with("page 2, line "));
}

#[test]
fn two_columns_are_read_one_after_the_other() {
    const TITLE: &str = "A title that runs across the gutter of the first page";
    let all: Vec<&str> = SAMPLE.lines().collect();
    for length in [30, 45, 70] {
        // The right column is drawn first, and its lines are not level with the left's.
        let page = |lines: &[&str]| {
            let (left, right) = lines.split_at(length.min(lines.len()));
            typed(right, 325, 737) + &typed(left, 30, 740)
        };
        let mut pages: Vec<String> = all.chunks(2 * length).map(page).collect();
        pages[0] += &typed(&[TITLE], 220, 770);
        let document = read(pdf(&pages));
        let trimmed = |text| lines(text).into_iter().map(str::trim).collect::<Vec<_>>();
        assert_eq!(
            trimmed(document.text()),
            [vec![TITLE], trimmed(SAMPLE)].concat(),
            "{length} lines to a column"
        );
    }
}

#[test]
fn a_damaged_page_is_named_and_costs_no_other() {
    let sound = typed(&SAMPLE.lines().take(20).collect::<Vec<_>>(), 40, 760);
    let document = read(pdf(&["BT /Lost 6 Tf (no font) Tj ET".into(), sound]));
    assert!(document.gaps()[0].name == "page 1" && document.text().contains("EVENINGS"));
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    let locked = b"<CipherReference URI='book/text/a%201.xhtml'/>";
    assert!(refusal(&pdf(&[])[..40]).contains("PDF is damaged"));
    assert!(refusal(epub(b"", b"", ("META-INF/encryption.xml", locked))).contains("encrypted"));
    assert!(refusal(&epub(b"", b"", ("x", b""))[..200]).contains("EPUB or zip is damaged"));
    assert!(refusal(zipped(&[("notes.doc", b"1. e4")])).contains("holds no HTML page"));
    assert!(refusal([1, 2, 3, 4, 5]).contains("not plain text"));
    assert!(refusal(r"{\rtf1\ansi 1. P-K4\tab P-K4\par}").contains("not plain text"));
}

#[test]
fn a_file_or_a_text_past_its_limit_is_refused() {
    assert!(refusal(vec![0; LARGEST_FILE + 1]).contains("the file is larger than 256 MB"));
    let long = vec![b' '; MOST_TEXT + 1];
    assert!(refusal(&long).contains("the text is larger than 32 MB"));
    assert!(refusal(epub(&long, b"", ("x", b""))).contains("the text is larger than 32 MB"));
}

#[test]
fn a_short_page_that_would_be_set_as_a_vast_text_is_refused() {
    let wide = format!("<td>{}", "x".repeat(48)).repeat(24);
    let page = format!("<table><tr>{wide}{}", "<tr><td colspan=23><td>x".repeat(30_000));
    assert!(refusal(page).contains("the text is larger than 32 MB"));
}

#[test]
fn html_may_nest_to_any_depth() {
    let page = "<div><ul><b><table><tr><td>".repeat(50_000) + "1. P-K4";
    assert_eq!(read(page).text().trim(), "1. P-K4");
}

#[test]
fn a_place_far_along_a_line_is_counted_rightly() {
    let line = "é ".repeat(5000) + "P-K4";
    assert_eq!(origin_of(&read(format!("A\n{line}")), "P-K4"), "line 2, column 10001");
    assert_eq!(origin_of(&read(format!("<pre>{line}")), "P-K4"), "line 1, column 10006");
}

#[test]
fn an_epub_that_unpacks_past_its_limit_is_refused() {
    let with_package = |package: &str| {
        let container = br#"<container><rootfile full-path="all.opf"/></container>"#;
        let page = vec![b' '; 1 << 20];
        refusal(zipped(&[
            ("META-INF/container.xml", container),
            ("all.opf", package.as_bytes()),
            ("a", &page),
        ]))
    };
    let spine = r#"<itemref idref="a"/>"#.repeat(257);
    let package = format!(r#"<package><item id="a" href="a"/>{spine}</package>"#);
    assert!(with_package(&package).contains("the unpacked book is larger than 256 MB"));
    assert!(with_package(r#"<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>"#).contains("entities"));
}

#[test]
fn a_sideways_table_is_read_and_a_sideways_stamp_is_not() {
    let prose = typed(&SAMPLE.lines().take(20).collect::<Vec<_>>(), 40, 760);
    let sideways =
        |lines: &[&str]| read(pdf(&[format!("{prose}0 1 -1 0 400 100 cm {}", typed(lines, 0, 0))]));
    let table =
        sideways(&["1. P-Q4   P-Q4", "2. P-QB4  P-K3", "3. P-K3   P-QB4", "4. P-QR3  P-QR3"]);
    assert!(table.text().contains("2. P-QB4  P-K3\n3. P-K3"), "{}", table.text());
    assert!(!sideways(&["Lent by the Town Library"]).text().contains("Library"));
}

#[test]
fn a_word_has_its_box_on_its_page() {
    let document =
        read(pdf(&[typed(&["A preface."], 40, 700), typed(&["Then P-K4 came."], 62, 408)]));
    let start = document.text().find("P-K4").unwrap();
    let [area] = document.boxes(&(start..start + 4))[..] else { panic!() };
    let [x, y] = area.middle();
    // Courier of 6 points has letters 3.6 wide, and the line is 8 below its place.
    assert!((620.0 * x - 87.2).abs() < 0.5 && (800.0 * y - 398.2).abs() < 0.5, "{area:?}");
    assert_eq!(document.origin(start).page, Some(2));
}

#[test]
fn a_zip_of_one_text_is_that_text() {
    let files = [("123/123.TXT", SAMPLE.as_bytes()), ("cover.png", PNG)];
    for count in [1, 2] {
        assert_eq!(read(zipped(&files[..count])).text(), read(SAMPLE).text());
    }
}

#[test]
fn pictures_that_no_web_page_shows_are_not_dropped_without_a_word() {
    let book = read(zipped(&[("readme.html", b"<p>Scanned."), ("1.png", PNG), ("2.png", PNG)]));
    assert_eq!(book.gaps()[0].name, "a set of 2 pictures");
}

#[test]
fn the_pages_of_a_scan_may_lie_in_folders_of_their_own() {
    let folder = tempfile::tempdir().unwrap();
    let pages = ["cover.jfif", "part 2/002.png", "part 2/10.png", "part 10/1.png"];
    for name in pages.iter().chain(&[".thumbnails/1.png"]) {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, PNG).unwrap();
    }
    assert_eq!(
        names::scans(names::files_in(folder.path()).unwrap(), |it| it.to_string_lossy()),
        pages
    );
}
