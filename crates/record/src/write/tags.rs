//! The tags of a written record, made to agree with its moves.

use std::any::Any;
use std::fmt::Write;

use fireside_game::{GameKind, Rules, Variant};

use crate::read::read_result;
use crate::{Record, Tags};

/// The tags that every PGN game has, in their order, and what stands for "unknown" in each.
const ROSTER: [(&str, &str); 7] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
    ("Result", "*"),
];

const ENGLISH_DRAUGHTS: &str = "21";

/// For PGN, the roster and then the rest in ASCII order, as its export format asks; for PDN, which has no roster, the tags as they stand.
pub(super) fn complete<R: Rules>(record: &Record<R>) -> String {
    let roster = ROSTER.into_iter().filter(|_| R::KIND == GameKind::Chess);
    lines(record, roster.collect())
}

/// The tags as they stand, without filling in the roster.
pub(super) fn informative<R: Rules>(record: &Record<R>) -> String {
    lines(record, Tags::new())
}

fn lines<R: Rules>(record: &Record<R>, mut tags: Tags) -> String {
    let roster = tags.iter().len();
    tags.extend(record.tags.iter());
    // A score that is no outcome, such as 0-0 for a double forfeit, is worth keeping.
    let unusual = tags.known("Result").filter(|score| read_result(score, R::KIND).is_none());
    let score = record.outcome.map(|outcome| outcome.score(R::KIND)).or(unusual).unwrap_or("*");
    tags.set("Result", score.to_owned());
    describe_start(record.tree.start().position(), &mut tags);

    let (mut text, mut tags) = (String::new(), Vec::from_iter(tags.iter()));
    if roster > 0 {
        tags[roster..].sort_by_key(|&(name, _)| name);
    }
    for (name, value) in tags {
        let name = name.replace(|c: char| !c.is_ascii_alphanumeric() && !"-+#=:".contains(c), "_");
        let value = value.replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, " ");
        writeln!(text, "[{name} \"{value}\"]").expect("a string can be written to");
    }
    text
}

fn describe_start<R: Rules>(start: &R, tags: &mut Tags) {
    let chess = (start as &dyn Any).downcast_ref::<fireside_chess::Position>();
    if chess.is_some_and(|start| start.is_chess960()) {
        tags.set("Variant", "Chess960");
    }
    if R::KIND == GameKind::Draughts && tags.known("GameType").is_none() {
        tags.set("GameType", ENGLISH_DRAUGHTS);
    }
    if start.variant() == Variant::Losing {
        tags.set("Variant", "Losing");
    }
    // Other programs refuse a game that promises a FEN and has none.
    let is_set_up = start.in_variant(Variant::Standard) != Some(R::start());
    if is_set_up || tags.get("FEN").is_some() || tags.get("SetUp") == Some("1") {
        tags.set("SetUp", "1");
        tags.set("FEN", start.fen());
    }
}
