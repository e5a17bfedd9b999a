//! Every command, flag, route and JSON field of a release is still there.
//!
//! Each `fixtures/interface-N` has what release N added. Its `calls.txt` is run in order against one
//! data folder, and `gave.json` has what the release gave for each line: its status, and the path and
//! type of every field, or every flag of its help. That file is never made again. For a later release,
//! add a folder, and run this test once with `FIRESIDE` naming that release's program and `RECORD` the
//! folder.

mod common;

use std::collections::{BTreeMap, BTreeSet};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::{env, fs, thread};

use common::User;
use common::server::Server;
use serde_json::Value;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");

type Facts = BTreeSet<String>;

/// A field that was null is known only to have been there.
fn add_fields(path: &str, value: &Value, facts: &mut Facts) {
    let kind = match value {
        Value::Null => {
            facts.insert(path.into());
            return;
        }
        Value::Bool(_) => "boolean",
        Value::Number(_) => "number",
        Value::String(_) => "string",
        Value::Array(items) => {
            items.iter().for_each(|item| add_fields(&format!("{path}[]"), item, facts));
            "array"
        }
        Value::Object(fields) => {
            // Squares and nodes are keys of maps, and no fields.
            let name = |key: &'_ str| {
                if key.ends_with(|c: char| c.is_ascii_digit()) {
                    "*".into()
                } else {
                    key.to_owned()
                }
            };
            fields.iter().for_each(|(key, field)| {
                add_fields(&format!("{path}.{}", name(key)), field, facts)
            });
            "object"
        }
    };
    facts.insert(format!("{path}: {kind}"));
}

/// Makes a call, which is a command's arguments or a route with its body.
fn facts_of(call: &str, user: &User, server: &Server) -> Facts {
    let mut facts = Facts::new();
    let (status, text) = match call.strip_prefix("fireside ") {
        Some(args) => {
            let args = shlex::split(args).unwrap();
            let run = user.run(&args.iter().map(String::as_str).collect::<Vec<_>>());
            (run.code, run.out)
        }
        None => {
            let (route, body) = call.split_once("  ").unwrap_or((call, ""));
            let file = |name| fs::read(user.home().join(name)).unwrap();
            let body = body.strip_prefix('@').map_or(body.into(), file);
            let ((status, mut reply), mut bytes) = (server.open(route, &body[..]), Vec::new());
            reply.read_to_end(&mut bytes).unwrap();
            (status.into(), String::from_utf8_lossy(&bytes).into_owned())
        }
    };
    facts.insert(format!("status {status}"));
    if call.ends_with("--help") {
        let options = text.lines().map(str::trim).filter(|line| line.starts_with('-'));
        let flags = options
            .flat_map(|line| line.split([' ', ',']).take(3))
            .filter(|word| word.starts_with('-') && word.len() > 1);
        facts.extend(flags.map(Into::into));
    }
    text.lines()
        .filter_map(|line| serde_json::from_str(line).ok())
        .for_each(|value| add_fields("", &value, &mut facts));
    facts
}

fn replay(folder: &Path) -> BTreeMap<String, Facts> {
    let user = User::new();
    for file in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), user.home().join(file.file_name())).unwrap();
    }
    let (server, calls) = (Server::start(&user), user.read("calls.txt"));
    let numbered = calls
        .lines()
        .zip(1..)
        .map(|(call, line)| (format!("{line:03} {call}"), facts_of(call, &user, &server)));
    numbered.collect()
}

fn record(folder: &Path) {
    let file = folder.join("gave.json");
    assert!(!file.exists(), "{} is never made again", file.display());
    let line = |(call, facts): (String, Facts)| {
        format!("{}: {}", Value::from(call), Value::from_iter(facts))
    };
    let lines: Vec<String> = replay(folder).into_iter().map(line).collect();
    fs::write(file, format!("{{\n{}\n}}\n", lines.join(",\n"))).unwrap();
}

/// What the release of that folder gave, and this program does not.
fn missing_since(folder: &Path) -> Vec<String> {
    let then: BTreeMap<String, Facts> =
        serde_json::from_slice(&fs::read(folder.join("gave.json")).unwrap()).unwrap();
    let (now, release) = (replay(folder), folder.file_name().unwrap().display());
    let is_given = |fact: &String, facts: &Facts| {
        facts.iter().any(|it| it == fact || it.split(':').next() == Some(fact))
    };
    let mut missing = Vec::new();
    for (call, facts) in &then {
        let lost = facts.iter().filter(|fact| !is_given(fact, &now[call]));
        missing.extend(lost.map(|fact| format!("{release}, {call}: {fact}")));
    }
    missing
}

#[test]
fn no_release_gave_anything_that_is_missing_now() {
    if let Some(name) = env::var_os("RECORD") {
        record(&Path::new(FIXTURES).join(name));
    }
    let releases: Vec<PathBuf> = fs::read_dir(FIXTURES)
        .unwrap()
        .map(Result::unwrap)
        .filter(|entry| entry.file_name().to_string_lossy().starts_with("interface-"))
        .map(|entry| entry.path())
        .collect();
    assert!(releases.len() >= 2, "{releases:?}");
    let missing: Vec<String> = thread::scope(|scope| {
        let checks: Vec<_> = releases.iter().map(|it| scope.spawn(|| missing_since(it))).collect();
        checks.into_iter().flat_map(|check| check.join().unwrap()).collect()
    });
    assert!(missing.is_empty(), "{missing:#?}");
}
