//! The sample book as people save and type it.

use super::*;

/// All that is read of each game, but for its words.
fn play(book: &Book) -> Vec<String> {
    let told =
        |game: &Game| format!("{} {} {:?} {:?}", fen(game), moves(game), game.status, game.claim);
    book.games.iter().map(told).collect()
}

fn tags(book: &Book) -> String {
    let tags: Vec<_> = book.games.iter().map(|game| &game.tags).collect();
    format!("{tags:?}").replace('’', "'")
}

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

/// Spaces up to each tab stop as a tab, as an editor would make them.
fn tabbed(line: &str) -> String {
    let stop = |part: &[u8]| match str::from_utf8(part).unwrap() {
        part if part.len() == 8 && part.ends_with("  ") => format!("{}\t", part.trim_end()),
        part => part.to_string(),
    };
    line.as_bytes().chunks(8).map(stop).collect()
}

#[test]
fn the_manner_of_saving_changes_nothing() {
    let curled =
        SAMPLE.replace('\'', "’").replace("...", "…").replace(".--", ".—").replace(":--", ":—");
    let dashed =
        |line: &str| if line.contains('+') { line.into() } else { line.replace('-', "–") };
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let savings: [(&str, Vec<u8>); 11] = [
        ("CRLF with a mark", format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n")).into()),
        ("CR", SAMPLE.replace('\n', "\r").into()),
        ("line separators", SAMPLE.replace('\n', "\u{2028}").into()),
        ("UTF-16", utf16(&curled)),
        ("Windows-1252", encoding_rs::WINDOWS_1252.encode(&curled).0.into()),
        ("tabs", each_line(SAMPLE, tabbed).into()),
        ("hard spaces", SAMPLE.replace(' ', "\u{a0}").into()),
        ("trailing spaces", each_line(SAMPLE, |line| format!("{line} \t")).into()),
        ("short dashes", each_line(SAMPLE, dashed).into()),
        ("long dashes", each_line(SAMPLE, |line| dashed(line).replace('–', "—")).into()),
        ("no margin", each_line(SAMPLE, |line| line.trim_start().into()).into()),
    ];
    let clean = book(SAMPLE);
    for (name, bytes) in savings {
        let saved = book(Document::read(&bytes).unwrap().text());
        assert_eq!((play(&saved), tags(&saved)), (play(&clean), tags(&clean)), "{name}");
    }
}

#[test]
fn letter_case_changes_no_move() {
    for recase in [str::to_lowercase, str::to_uppercase] {
        // Only its case tells the sides of this diagram apart.
        let typed =
            each_line(SAMPLE, |line| if line.contains('|') { line.into() } else { recase(line) });
        assert_eq!(play(&book(&typed)), play(&book(SAMPLE)), "{typed}");
        let algebraic = recase("1. e4 e5\n2. Nf3 Nc6\n3. Bb5 a6\n4. Bxc6 bxc6\n5. O-O Bc5");
        assert_eq!(moves(&only_game(&algebraic)), "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 bxc6 O-O Bc5");
    }
    let hasty = only_game("A Game With Mr. Ash.\n\n1. p-k4 p-k4\n2. kt-kb3 kt-qb3\n3. ktxp ktxkt");
    assert_eq!((moves(&hasty).as_str(), hasty.status), ("e4 e5 Nf3 Nc6 Nxe5 Nxe5", Status::Clean));
}

#[test]
fn the_players_are_found_however_their_columns_are_spaced() {
    for gap in ["      ", "\t", "\u{a0}\u{a0}\u{a0}"] {
        let text =
            "WHITE.|BLACK.\nMr. Ash.|Mr. Birch.\n1. P-K4|P-K4\n2. P-Q4|PxP".replace('|', gap);
        assert_eq!(only_game(&text).tag("Black"), Some("Mr. Birch"), "{text}");
    }
    let shouted = only_game("WHITE: ASH. BLACK: BIRCH.\n\n1. P-K4  P-K4\n2. P-Q4  PxP");
    assert_eq!((shouted.tag("White"), shouted.tag("Black")), (Some("ASH"), Some("BIRCH")));
    let caption = only_game("BLACK--ALL MEN. WHITE--ALL MEN.\n\n1. P-K4  P-K4\n2. P-Q4  PxP");
    assert_eq!(caption.tag("White"), None);
}

#[test]
fn a_long_dash_may_follow_the_label_of_a_note() {
    let text = "1. e4  e5 (a)\n2. Nf3  Nc6\n\nSo far so good.\n\nA--Black has other moves.";
    for text in [text.to_string(), text.replace("--", "—")] {
        let record = only_game(&text).record().to_string();
        assert!(record.contains("e5 {Black has other moves.}"), "{record}");
    }
}
