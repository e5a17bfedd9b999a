//! What the targets have in common: what must hold of any input, and where they keep files.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{env, fs, process};

use fireside_app::App;
use fireside_game::{Moment, NodeId, Notation, Rules, Tree};
use fireside_record::{AnyRecord, Batches, Entry, Reader};

/// A FEN is refused, or gives a position that can be played from and whose FEN reads back.
pub fn fen<R: Rules>(text: &str) {
    let position = match R::from_fen(text) {
        Ok(position) => position,
        Err(refusal) => return is_printable(&refusal),
    };
    let after = position.legal_moves().into_iter().map(|mv| position.play(mv));
    for position in after.chain([position]) {
        let again = R::from_fen(&position.fen()).expect("a written FEN is read");
        assert_eq!((again.fen(), again.key()), (position.fen(), position.key()));
        assert_eq!(position.perft(1), again.legal_moves().len() as u64);
    }
}

/// The first line may be a FEN. Each other is refused, or is a legal move that reads back when
/// written in `notation`. After a refusal some other move is played, so that the game goes on.
pub fn moves<R: Rules>(text: &str, notation: Notation) {
    let mut lines = text.lines().peekable();
    let start = lines.peek().and_then(|fen| R::from_fen(fen).ok());
    let mut now = Moment::new(start.unwrap_or_else(R::start));
    for line in lines.skip(start.is_some().into()) {
        let (position, legal) = (now.position(), now.position().legal_moves());
        let mv = now.read(line, notation).map(Some).unwrap_or_else(|refusal| {
            is_printable(&refusal);
            for id in refusal.candidates() {
                assert!(legal.iter().any(|&mv| position.move_id(mv) == *id), "{id} is not legal");
            }
            legal.get(line.len() % legal.len().max(1)).copied()
        });
        let Some(mv) = mv else { return };
        assert!(legal.contains(&mv), "{line} is read as an illegal move");
        for written in [now.write(mv, notation), position.move_id(mv)] {
            assert_eq!(now.read(&written, notation), Ok(mv), "{written} in {}", position.fen());
        }
        now = now.after(mv);
    }
}

/// Checking a file finds what reading it does, and each sound game reads back.
pub fn records(file: &[u8]) {
    let Ok(entries) = Reader::new(file).collect::<Result<Vec<Entry>, _>>() else { return };
    let checked = Batches::new(file).flat_map(|batch| batch.expect("it was read once").check());
    let found = entries.iter().map(|it| (it.line, it.warnings.clone(), it.fault.clone()));
    assert!(checked.map(|it| (it.line, it.warnings, it.fault)).eq(found));
    for entry in &entries {
        for fault in entry.warnings.iter().chain(&entry.fault) {
            assert!(!fault.message.contains(char::is_control), "{fault:?}");
            assert!(fault.excerpt.get(fault.marked.clone()).is_some(), "{fault:?}");
        }
        if entry.fault.is_none() {
            reads_back(&entry.record);
        }
    }
}

/// A record comes back from its PGN or PDN and from its score sheet: the same moves, and from then
/// on the same text.
pub fn reads_back(record: &AnyRecord) {
    let reread = |text: &str| {
        let mut games: Vec<Entry> = Reader::new(text.as_bytes()).map(Result::unwrap).collect();
        assert_eq!((games.len(), &games[0].fault), (1, &None), "in {text}");
        games.remove(0).record
    };
    let again = reread(&record.to_string());
    assert_eq!(main_line(&again), main_line(record), "in {record}");
    assert_eq!(again.outcome(), record.outcome(), "in {record}");
    let written = again.to_string();
    assert_eq!(reread(&written).to_string(), written);
    assert_eq!(reread(&again.score_sheet(Notation::Descriptive)).to_string(), written);
}

/// The FEN of each position in it.
fn main_line(record: &AnyRecord) -> Vec<String> {
    fn fens<R: Rules>(tree: &Tree<R>) -> Vec<String> {
        let nodes = tree.line_after(NodeId::ROOT);
        nodes.map(|node| tree[node].moment().position().fen()).collect()
    }
    match record {
        AnyRecord::Chess(record) => fens(&record.tree),
        AnyRecord::Draughts(record) => fens(&record.tree),
    }
}

/// A message may quote the input, but cannot drive a terminal.
pub fn is_printable(message: &impl Display) {
    let text = message.to_string();
    assert!(!text.contains(char::is_control), "{text:?}");
}

/// A folder for this run's files.
pub fn folder() -> &'static Path {
    static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
        let folder = env::temp_dir().join(format!("fireside-fuzz-{}", process::id()));
        fs::create_dir_all(&folder).expect("a folder that can be made");
        folder
    });
    &FOLDER
}

/// The program, with its data in that folder.
pub fn app() -> &'static App {
    static APP: LazyLock<App> = LazyLock::new(|| App::at(folder().into()));
    &APP
}
