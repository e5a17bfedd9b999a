//! The tables of draughts against the laws, and their files against mishaps.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{fs, thread};

use fireside_draughts::{Board, Man, Position, Square};
use fireside_game::{Rules, Side, Variant};
use fireside_tables::Value::{Draw, Loss, Win};
use fireside_tables::{Error, Family, Progress, Tables, Value, Wanted};
use tempfile::TempDir;

static FIVE: LazyLock<Tables> = LazyLock::new(|| {
    let tables = Tables::in_memory(Family::Draughts, 5);
    tables.ensure(&Wanted::all(Family::Losing, 4).unwrap()).unwrap();
    tables
});

fn up_to(pieces: u32) -> Wanted {
    Wanted::all(Family::Draughts, pieces).unwrap()
}

const TWO_KINGS_TO_ONE: &str = "B:WK27:BK18,K19";
const ITS_FILE: &str = "0m2k-0m1k.table";

fn position(fen: &str) -> Position {
    Position::from_fen(fen).unwrap()
}

/// Every position that adds so many pieces to `board`, on squares from number `first` on.
fn every_position(board: Board, pieces: u32, first: u8, visit: &mut impl FnMut(Position)) {
    if pieces == 0 {
        return Side::BOTH.iter().flat_map(|&turn| Position::new(board, turn)).for_each(visit);
    }
    for square in (first..=32).filter_map(Square::new) {
        for (side, crowned) in Side::BOTH.into_iter().flat_map(|side| [(side, false), (side, true)])
        {
            let mut board = board;
            board.set(square, Some(Man { side, crowned }));
            every_position(board, pieces - 1, square.number() + 1, visit);
        }
    }
}

fn random_position(random: &mut fastrand::Rng, pieces: u32) -> Option<Position> {
    let mut board = Board::default();
    while board.occupied().len() < pieces {
        let man = Man { side: Side::BOTH[random.usize(..2)], crowned: random.bool() };
        board.set(Square::new(random.u8(1..=32))?, Some(man));
    }
    Position::new(board, Side::BOTH[random.usize(..2)]).ok()
}

fn check_against_successors(position: Position) {
    let losing = position.in_variant(Variant::Losing).filter(|it| it.men().len() <= 4);
    for (position, stuck) in [(position, Loss(0))].into_iter().chain(losing.zip(Some(Win(0)))) {
        let worth = |mv| FIVE.probe(&position.play(mv)).unwrap().before();
        let best = position.legal_moves().into_iter().map(worth).max().unwrap_or(stuck);
        assert_eq!(FIVE.probe(&position), Some(best), "{position:?}");
    }
}

#[test]
fn every_entry_is_the_best_of_its_successors() {
    for pieces in 2..=3 {
        every_position(Board::default(), pieces, 1, &mut check_against_successors);
    }
    let mut random = fastrand::Rng::with_seed(1);
    for pieces in 4..=5 {
        (0..300_000)
            .filter_map(|_| random_position(&mut random, pieces))
            .for_each(check_against_successors);
    }
    // Too rare to be met by chance: a king's circuit, and a crowning that ends a capture.
    for fen in ["W:WK10:B14,15,22,23", "W:WK10:BK14,K15,K22,K23", "B:W26,27:B22"] {
        check_against_successors(position(fen));
    }
}

#[test]
fn the_counts_are_the_known_ones() {
    let census = FIVE.census(Family::Draughts).unwrap();
    let of = |pieces| census.iter().filter(move |it| it.0.pieces() == pieces).map(|it| it.1);
    let positions = [2, 3, 4, 5].map(|pieces| of(pieces).map(|c| c.positions()).sum::<u64>());
    let longest = [2, 3, 4, 5].map(|pieces| of(pieces).map(|c| c.longest_win).max().unwrap());
    assert_eq!(positions, [3_488, 196_032, 6_209_316, 139_450_808]);
    assert_eq!(longest, [13, 61, 109, 161]);
}

#[test]
fn the_primers_figures_are_solved_and_played_out() {
    let figures = [
        (1, "W:W31:BK32", Loss(10)),
        (1, "B:W31:BK32", Draw),
        (2, "B:WK5,14:B1,K7", Win(37)),
        (4, "B:WK25,K29:BK22", Draw),
        (6, TWO_KINGS_TO_ONE, Win(17)),
        (7, "B:WK6,K24:BK14,K18,K23", Win(37)),
        (8, "B:WK3,14,20:BK6,7", Draw),
        (9, "B:WK18,K19,20:BK7,K11", Draw),
        (12, "B:W5,K10,K11:BK1,K2", Loss(48)),
        (12, "W:W5,K10,K11:BK1,K2", Win(89)),
        (13, "B:W5,K14,K15:BK1,K6", Draw),
        (14, "B:WK3,13,K16:BK1,K10", Draw),
        (15, "B:WK7,30:B22,K27", Win(89)),
        (16, "B:WK1,29:BK14,K22", Win(75)),
    ];
    for (figure, fen, value) in figures {
        let start = position(fen);
        assert_eq!(FIVE.probe(&start), Some(value), "figure {figure}");
        let line = FIVE.best_line(&start);
        let end = FIVE.probe(&line.iter().fold(start, |now, &mv| now.play(mv)));
        match value.plies() {
            Some(plies) => assert_eq!((line.len() as u32, end), (plies, Some(Loss(0)))),
            None => assert_eq!((line.is_empty(), end), (false, Some(Draw))),
        }
    }
}

fn files(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| (path.file_name().unwrap().into(), fs::read(path).unwrap())).collect()
}

/// Ensures three pieces, and says how many positions had to be solved.
fn build(folder: &Path) -> u64 {
    let mut last = Progress { done: 0, total: 0 };
    Tables::open(folder)
        .ensure_with(&up_to(3), |progress| {
            last = progress;
            ControlFlow::Continue(())
        })
        .unwrap();
    last.done
}

#[test]
fn a_build_is_stopped_while_it_works_or_waits_and_goes_on_later() {
    let folder = TempDir::new().unwrap();
    let give_up_at = |mut reports: u32| {
        Tables::open(folder.path()).ensure_with(&up_to(4), |_| {
            reports -= 1;
            if reports == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })
    };
    let another_builder = fs::File::create(folder.path().join("2.lock")).unwrap();
    another_builder.lock().unwrap();
    assert!(matches!(give_up_at(3), Err(Error::Stopped)));
    drop(another_builder);
    assert!(matches!(give_up_at(3), Err(Error::Stopped)));
    assert!(Tables::open(folder.path()).most_pieces(Family::Draughts) < 4);
    build(folder.path());
    assert!(Tables::open(folder.path()).most_pieces(Family::Draughts) >= 3);
}

fn built() -> TempDir {
    let folder = TempDir::new().unwrap();
    assert_eq!(build(folder.path()), 3_488 + 196_032);
    folder
}

fn answer(tables: &Tables) -> Option<Value> {
    tables.probe(&position(TWO_KINGS_TO_ONE))
}

#[test]
fn opening_builds_nothing_and_finds_what_is_there() {
    let folder = built();
    let absent = folder.path().join("absent");
    assert_eq!((answer(&Tables::open(&absent)), absent.exists()), (None, false));
    assert_eq!(answer(&Tables::open(folder.path())), Some(Win(17)));
    assert_eq!(build(folder.path()), 0);
}

#[test]
fn an_interrupted_build_goes_on_from_where_it_stopped() {
    let folder = built();
    let (whole, file) = (files(folder.path()), folder.path().join(ITS_FILE));
    fs::remove_file(&file).unwrap();
    fs::write(file.with_extension("draft"), "half a file").unwrap();
    assert_eq!(Tables::open(folder.path()).most_pieces(Family::Draughts), 2);
    assert_eq!(build(folder.path()), 14_880);
    assert!(files(folder.path()) == whole);
}

#[test]
fn a_damaged_file_is_never_believed_and_is_built_again() {
    let folder = built();
    let (whole, file) = (files(folder.path()), folder.path().join(ITS_FILE));
    let sound = fs::read(&file).unwrap();
    let flipped = |place: usize| {
        let mut bytes = sound.clone();
        bytes[place] ^= 0x10;
        bytes
    };
    let another = fs::read(folder.path().join("0m1k-0m2k.table")).unwrap();
    let ruined =
        [flipped(sound.len() / 2), flipped(17), flipped(23), sound[..99].into(), vec![], another];
    for bytes in ruined {
        fs::write(&file, bytes).unwrap();
        let tables = Tables::open(folder.path());
        assert_eq!((answer(&tables), tables.most_pieces(Family::Draughts)), (None, 2));
        tables.ensure(&up_to(3)).unwrap();
        assert_eq!(answer(&tables), Some(Win(17)));
    }
    // The name, the version and the census are no part of an answer, but are checked too.
    for place in [0, 8, 30] {
        fs::write(&file, flipped(place)).unwrap();
        assert_eq!(build(folder.path()), 14_880);
    }
    // A file too large for its class is not even read.
    fs::File::options().write(true).open(&file).unwrap().set_len(1 << 20).unwrap();
    assert_eq!(build(folder.path()), 14_880);
    assert!(files(folder.path()) == whole);
}

#[test]
fn builders_that_start_together_agree() {
    let folder = TempDir::new().unwrap();
    thread::scope(|scope| drop([(); 3].map(|()| scope.spawn(|| build(folder.path())))));
    assert!(files(folder.path()) == files(built().path()));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_named_and_costs_nothing_that_was_finished() {
    let folder = TempDir::new().unwrap();
    let draft = folder.path().join(ITS_FILE).with_extension("draft");
    std::os::unix::fs::symlink("/dev/full", draft).unwrap();
    let tables = Tables::open(folder.path());
    let failure = tables.ensure(&up_to(3)).unwrap_err();
    assert!(matches!(failure, Error::DiskFull(_)), "{failure}");
    assert_eq!(tables.most_pieces(Family::Draughts), 2);
    tables.ensure(&up_to(3)).unwrap();
    assert_eq!(answer(&tables), Some(Win(17)));
}

#[test]
fn seven_pieces_are_refused() {
    assert!(matches!(Wanted::all(Family::Draughts, 7), Err(Error::TooManyPieces { asked: 7, .. })));
}
