//! Writing the coach's notes into a game's record.

use fireside_game::{NodeId, Rules, Tree};

use crate::Note;

/// The glyphs from `!` to `?!`, of which a move bears only one.
const SIGNS_OF_STRENGTH: std::ops::RangeInclusive<u8> = 1..=6;

/// Writes notes into a tree whose main line is their game: a sign and a comment at each move, and
/// the better line as a variation. What the tree holds already is kept, and not doubled: where
/// it has a note in one of its other `wordings`, as in another notation, that is worded afresh.
pub fn annotate<R: Rules>(tree: &mut Tree<R>, notes: &[Note<R>], wordings: &[Note<R>]) {
    let nodes: Vec<NodeId> =
        [NodeId::ROOT].into_iter().chain(tree.line_after(NodeId::ROOT)).collect();
    for note in notes {
        let Some(&[parent, node]) = nodes.get(note.ply - 1..=note.ply) else { break };
        let written = tree.notes_mut(node);
        if !written.glyphs.iter().any(|glyph| SIGNS_OF_STRENGTH.contains(glyph)) {
            written.glyphs.insert(0, note.grade.glyph());
        }
        let same = wordings.iter().filter(|other| other.ply == note.ply).chain([note]);
        write_once(&mut written.after, &note.comment, same.map(|it| it.comment.as_str()));
        if note.better.first().is_some_and(|&mv| tree.child(parent, mv).is_none()) {
            tree.add_line(parent, note.better.iter().copied());
        }
    }
}

/// Puts `text` where the first of its `wordings` stands, even among other words, or else at the end,
/// and takes out the rest of them.
fn write_once<'a>(
    comments: &mut Vec<String>,
    text: &str,
    wordings: impl Iterator<Item = &'a str> + Clone,
) {
    let mut unwritten = Some(text);
    comments.retain_mut(|comment| {
        // A record breaks its lines anywhere.
        let unbroken = comment.split_whitespace().collect::<Vec<_>>().join(" ");
        let (mut rest, mut parts) = (unbroken.as_str(), Vec::new());
        while let Some((before, after)) = (wordings.clone())
            .filter_map(|wording| rest.split_once(wording))
            .min_by_key(|(before, after)| (before.len(), after.len()))
        {
            parts.extend([before.trim(), unwritten.take().unwrap_or_default()]);
            rest = after;
        }
        if parts.is_empty() {
            return true;
        }
        parts.push(rest.trim());
        parts.retain(|part| !part.is_empty());
        *comment = parts.join(" ");
        !comment.is_empty()
    });
    comments.extend(unwritten.map(String::from));
}
