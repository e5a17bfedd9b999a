//! Changes to a record.

use std::collections::BTreeMap;
use std::iter;

use fireside_game::{NodeId, Notation, Outcome, Rules, Tree, words};
use fireside_record::Record;
use serde::Deserialize;

use super::view::{GLYPHS, commands_and_prose};
use crate::error::{Error, Result};

/// The tags that a student may fill in, besides the result.
const EDITABLE_TAGS: [&str; 6] = ["Event", "Site", "Date", "Round", "White", "Black"];

/// Something done at one place in the tree.
#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub enum Edit {
    /// Goes along these moves, adding those that are not there yet.
    Play {
        moves: Vec<String>,
    },
    /// Makes the nearest variation that holds this move its parent's main continuation.
    Promote,
    Delete,
    Comment {
        text: String,
    },
    Glyph {
        sign: String,
    },
    Tags {
        tags: BTreeMap<String, String>,
    },
}

impl Edit {
    /// Makes the change at `node`, and gives the node to go on from.
    pub fn apply<R: Rules>(
        self,
        record: &mut Record<R>,
        node: NodeId,
        notation: Notation,
    ) -> Result<NodeId> {
        let tree = &mut record.tree;
        match self {
            Edit::Play { moves } => {
                return moves.iter().try_fold(node, |node, text| {
                    let mv = tree[node].moment().read(text, notation)?;
                    Ok(tree.child(node, mv).unwrap_or_else(|| tree.add(node, mv)))
                });
            }
            Edit::Promote => {
                let branch = steps_back(tree, node).find(|&(_, choice)| choice > 0);
                tree.promote(branch.map_or(node, |(branch, _)| branch));
            }
            Edit::Delete => {
                tree.remove(node);
                return Ok(tree[node].parent().unwrap_or(node));
            }
            Edit::Comment { text } => {
                let comments = &mut tree.notes_mut(node).after;
                *comments = rewritten(comments, text);
            }
            Edit::Glyph { sign } => {
                let glyphs = &mut tree.notes_mut(node).glyphs;
                glyphs.retain(|&glyph| GLYPHS.iter().all(|&(number, _)| number != glyph));
                glyphs.extend(
                    GLYPHS.iter().find(|(_, known)| *known == sign).map(|&(number, _)| number),
                );
            }
            Edit::Tags { tags } => set_tags(record, tags)?,
        }
        Ok(node)
    }
}

/// The comments of a move, once their prose is what was `typed`. A command that is typed takes the
/// place of any of its name, and one without an operand, such as `[%cal]`, only removes them.
fn rewritten(comments: &[String], typed: String) -> Vec<String> {
    fn words_of(command: &str) -> impl Iterator<Item = &str> {
        command.trim_matches(['[', ']']).split_whitespace()
    }
    let typed = [typed];
    let ((mut commands, _), (new, prose)) =
        (commands_and_prose(comments), commands_and_prose(&typed));
    commands.retain(|old| new.iter().all(|new| words_of(new).next() != words_of(old).next()));
    commands.extend(new.into_iter().filter(|new| words_of(new).count() > 1));
    [commands.join(" "), prose].into_iter().filter(|comment| !comment.is_empty()).collect()
}

fn set_tags<R: Rules>(record: &mut Record<R>, tags: BTreeMap<String, String>) -> Result<()> {
    for (name, value) in tags {
        if name == "Result" {
            record.outcome = Outcome::from_score(&value, R::KIND);
        } else if !EDITABLE_TAGS.contains(&name.as_str()) {
            return Err(Error::malformed(format!(
                "No tag \"{}\" can be set",
                words::excerpt(&name)
            )));
        } else if value.trim().is_empty() {
            record.tags.remove(&name);
        } else {
            record.tags.set(name, words::printable(value.trim()));
        }
    }
    Ok(())
}

/// The node that is reached by taking each of `choices` in turn.
pub fn node_at<R: Rules>(tree: &Tree<R>, choices: &[usize]) -> Result<NodeId> {
    let step = |node: NodeId, &choice: &usize| tree[node].children().get(choice).copied();
    let found = choices.iter().try_fold(NodeId::ROOT, step);
    found.ok_or_else(|| Error::refused("The record has no such move"))
}

/// The choices that lead to `node`.
pub fn place_of<R: Rules>(tree: &Tree<R>, node: NodeId) -> Vec<usize> {
    let mut choices: Vec<usize> = steps_back(tree, node).map(|(_, choice)| choice).collect();
    choices.reverse();
    choices
}

/// Each node from this one back to the first move, with its place among its parent's children.
fn steps_back<R: Rules>(tree: &Tree<R>, node: NodeId) -> impl Iterator<Item = (NodeId, usize)> {
    iter::successors(Some(node), |&node| tree[node].parent()).filter_map(|node| {
        let siblings = tree[tree[node].parent()?].children();
        Some((node, siblings.iter().position(|&sibling| sibling == node)?))
    })
}
