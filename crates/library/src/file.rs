//! Opening the file: whose it is, which version, and whether it is sound.
//!
//! The journal is SQLite's rollback journal and not its write-ahead log. The library is then one
//! file to back up, a reader creates nothing beside it, and it can be read in a read-only folder.

use std::path::Path;
use std::time::Duration;
use std::{fs, io, thread};

use rusqlite::backup::Backup;
use rusqlite::{Connection, OpenFlags, TransactionBehavior};

use crate::error::{Error, Result, explained};
use crate::summary::Summary;

pub const NAME: &str = "library.sqlite";

/// Step N takes a library from version N to the next. A step that has been released never changes.
const UPGRADES: [fn(&Connection) -> rusqlite::Result<()>; 3] = [
    |db| db.execute_batch(include_str!("schema-1.sql")),
    |db| db.execute_batch(include_str!("schema-2.sql")),
    |db| db.execute_batch(include_str!("schema-3.sql")).and_then(|()| renew_fingerprints(db)),
];
const VERSION: usize = UPGRADES.len();
/// Tells our files from other SQLite files.
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"Fire");

/// SQLite takes some shorter files for empty ones, and would write over them.
const SMALLEST_DATABASE: u64 = 512;
/// A file of up to this size is checked whole before it is written to. In a larger one that would
/// delay the start, so damage is found when a damaged page is read.
const LARGEST_CHECKED: u64 = 32 << 20;

/// Short, so that a move finds the gaps between the batches of another program's import.
const RETRY_AFTER: Duration = Duration::from_millis(2);
const RETRIES: i32 = 10_000;

/// The library at `path`, if there is one. Nothing is created.
pub fn open(path: &Path) -> Result<Option<Connection>> {
    if !path.exists() {
        return Ok(None);
    }
    explained(path, || {
        let mut connection = connect(path, OpenFlags::empty())?;
        match version(&connection, path)? {
            0 => return Ok(None),
            VERSION => {}
            _ => match explained(path, || upgrade(&mut connection, path)) {
                Err(Error::Unwritable { .. } | Error::Full(_)) => {
                    return upgraded_copy(&connection, path).map(Some);
                }
                upgraded => upgraded?,
            },
        }
        Ok(Some(connection))
    })
}

/// An older library that cannot be written is read through a temporary copy.
fn upgraded_copy(library: &Connection, path: &Path) -> Result<Connection> {
    let mut copy = Connection::open("")?;
    Backup::new(library, &mut copy)?.run_to_completion(i32::MAX, RETRY_AFTER, None)?;
    upgrade(&mut copy, path).map(|()| copy)
}

/// The library at `path`, known to be sound and writable.
pub fn open_or_create(path: &Path) -> Result<Connection> {
    create_folder_of(path).map_err(|why| match why.kind() {
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Error::Full(path.into()),
        _ => Error::Unwritable { path: path.into(), cause: why.to_string() },
    })?;
    explained(path, || {
        let mut connection = connect(path, OpenFlags::SQLITE_OPEN_CREATE)?;
        version(&connection, path)?;
        if size(path) <= LARGEST_CHECKED {
            check(&connection, path)?;
        }
        upgrade(&mut connection, path)?;
        Ok(connection)
    })
}

fn create_folder_of(path: &Path) -> io::Result<()> {
    let is_missing = |folder: &&Path| !folder.as_os_str().is_empty() && !folder.exists();
    let missing: Vec<&Path> = path.ancestors().skip(1).take_while(is_missing).collect();
    missing.first().map_or(Ok(()), fs::create_dir_all)?;
    missing.into_iter().try_for_each(sync_folder_of)
}

/// Makes a file's new name outlast a power cut, as syncing the file does for its bytes. Windows has
/// no such call, and some file systems refuse it.
pub fn sync_folder_of(path: &Path) -> io::Result<()> {
    use io::ErrorKind::{InvalidInput, PermissionDenied, Unsupported};

    let Some(folder) = std::path::absolute(path)?.parent().map(fs::File::open) else {
        return Ok(());
    };
    match folder.and_then(|folder| folder.sync_all()) {
        Err(why) if matches!(why.kind(), InvalidInput | PermissionDenied | Unsupported) => Ok(()),
        synced => synced,
    }
}

pub fn in_memory() -> Connection {
    let mut connection = Connection::open_in_memory().expect("memory for an empty database");
    upgrade(&mut connection, Path::new("")).expect("a sound schema");
    connection
}

fn size(path: &Path) -> u64 {
    fs::metadata(path).map_or(0, |file| file.len())
}

fn connect(path: &Path, create: OpenFlags) -> Result<Connection> {
    if (1..SMALLEST_DATABASE).contains(&size(path)) {
        return Err(damaged(path, "it is too short to be a database"));
    }
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX | create;
    // An absolute path cannot be taken for a `file:` URI.
    let path = std::path::absolute(path).unwrap_or_else(|_| path.into());
    let mut connection = Connection::open_with_flags(path, flags)?;
    connection.busy_handler(Some(|retries| {
        thread::sleep(RETRY_AFTER);
        retries < RETRIES
    }))?;
    // Without spilling, readers are kept out only for the commit itself.
    connection.execute_batch(
        "PRAGMA foreign_keys = ON; PRAGMA cell_size_check = ON; PRAGMA cache_spill = OFF;
         PRAGMA cache_size = -32000",
    )?;
    // A commit is the deletion of the journal, and only EXTRA syncs the folder after that. On macOS
    // a plain sync does not reach the disk.
    connection.execute_batch("PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON")?;
    Ok(connection)
}

/// The schema's version, which is 0 for an empty file. A newer or foreign file is refused.
pub fn version(connection: &Connection, path: &Path) -> Result<usize> {
    const HEADER: &str = "SELECT application_id, user_version, EXISTS (SELECT * FROM sqlite_schema)
                          FROM pragma_application_id, pragma_user_version";
    let mut header = connection.prepare_cached(HEADER)?;
    let header: (i32, i32, bool) = header.query_row([], |row| row.try_into())?;
    match header {
        (0, 0, false) => Ok(0),
        (APPLICATION_ID, found @ 1.., _) if found as usize <= VERSION => Ok(found as usize),
        (APPLICATION_ID, 1.., _) => Err(Error::Newer(format!("the library {}", path.display()))),
        _ => Err(damaged(path, "it is a database, but not Fireside's")),
    }
}

fn check(connection: &Connection, path: &Path) -> Result<()> {
    let verdict: String = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if verdict == "ok" { Ok(()) } else { Err(damaged(path, "it fails SQLite's check")) }
}

/// Brings the schema up to date. If it already is, the same write is begun and then abandoned,
/// which shows that the file and its folder can be written.
fn upgrade(connection: &mut Connection, path: &Path) -> Result<()> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // Asked again under the lock, since another program may be starting at the same moment.
    let steps = &UPGRADES[version(&transaction, path)?..];
    steps.iter().try_for_each(|step| step(&transaction))?;
    transaction.execute_batch(&format!(
        "PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {VERSION}"
    ))?;
    if steps.is_empty() {
        transaction.rollback()?
    } else {
        transaction.commit()?
    }
    Ok(())
}

/// Until version 3 a fingerprint was made from the text as we would write it, which is slow.
fn renew_fingerprints(db: &Connection) -> rusqlite::Result<()> {
    let mut update = db.prepare("UPDATE games SET fingerprint = ? WHERE id = ?")?;
    for row in db.prepare("SELECT game, text FROM records")?.query_map([], |row| row.try_into())? {
        let (id, text): (i64, String) = row?;
        update.execute([Summary::of_stored(&text).fingerprint, id])?;
    }
    Ok(())
}

fn damaged(path: &Path, cause: &str) -> Error {
    Error::Damaged { path: path.into(), cause: cause.into() }
}
