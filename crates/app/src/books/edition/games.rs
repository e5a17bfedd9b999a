//! A book's games, as the board beside the text needs them.

use fireside_game::{self as game, GameKind, NodeId, Rules, Tree};
use fireside_reader::{Game, Note, NoteKind, Status, with_tree};
use indexmap::IndexMap;
use serde::Serialize;
use ts_rs::TS;

use crate::id::Id;
use crate::scene::{Man, NamedMove, Square};

#[derive(Serialize, TS)]
pub struct BookGame {
    game: Id<GameKind>,
    title: Option<String>,
    white: Option<String>,
    black: Option<String>,
    line: usize,
    /// The diagram that it starts from.
    diagram: Option<usize>,
    status: Id<Status>,
    notes: Vec<BookNote>,
    /// Each at its own index, the start at 0. One that was cut from the tree leaves a null.
    nodes: Vec<Option<BookNode>>,
}

#[derive(Serialize, TS)]
struct BookNote {
    kind: Id<NoteKind>,
    message: String,
    node: Option<usize>,
}

#[derive(Serialize, TS)]
struct BookNode {
    parent: Option<usize>,
    /// The main continuation, then its alternatives.
    children: Vec<usize>,
    /// How its men differ from its parent's, since a long book has thousands of positions.
    changes: IndexMap<String, Option<Man>>,
    check: Option<Square>,
    /// Who is to move at the start, or how the laws end the game.
    state: Option<String>,
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    played: Option<BookMove>,
}

#[derive(Serialize, TS)]
struct BookMove {
    #[serde(flatten)]
    names: NamedMove,
    /// `12.`, or `12...` for the second player.
    number: String,
    path: Vec<Square>,
}

impl BookGame {
    pub fn of(game: &Game) -> BookGame {
        let named = |side| game.tag(side).filter(|&name| name != "?").map(Into::into);
        let note = |note: &Note| BookNote {
            kind: Id(note.kind),
            message: note.message.clone(),
            node: note.node.map(NodeId::index),
        };
        BookGame {
            game: Id(game.kind()),
            title: game.title.clone(),
            white: named("White"),
            black: named("Black"),
            line: game.place.line,
            diagram: game.diagram,
            status: Id(game.status),
            notes: game.notes.iter().map(note).collect(),
            nodes: with_tree!(&game.tree, tree => nodes(tree)),
        }
    }
}

fn nodes<R: Rules>(tree: &Tree<R>) -> Vec<Option<BookNode>> {
    let (mut nodes, mut waiting) = (Vec::new(), vec![NodeId::ROOT]);
    while let Some(id) = waiting.pop() {
        nodes.resize_with(nodes.len().max(id.index() + 1), || None);
        nodes[id.index()] = Some(node(tree, id));
        waiting.extend(tree[id].children());
    }
    nodes
}

fn node<R: Rules>(tree: &Tree<R>, id: NodeId) -> BookNode {
    let (position, parent) = (tree[id].moment().position(), tree[id].parent());
    let before = parent.map(|parent| tree[parent].moment());
    let (was, is) = (before.map(|it| it.position().men()).unwrap_or_default(), position.men());
    let gone = was.iter().filter(|man| !is.contains(man)).map(|man| (man.cell, None));
    let come = is.iter().filter(|man| !was.contains(man)).map(|&man| (man.cell, Some(man.into())));
    let status = position.status();
    BookNode {
        parent: parent.map(NodeId::index),
        children: tree[id].children().iter().map(|child| child.index()).collect(),
        changes: gone.chain(come).map(|(cell, man)| (Square::of::<R>(cell).id(), man)).collect(),
        check: position.checked_king().map(Square::of::<R>),
        state: (parent.is_none() || status != game::Status::Playing)
            .then(|| status.describe(position.turn())),
        played: before.zip(tree[id].last_move()).map(|(before, mv)| BookMove {
            names: NamedMove::of(before, mv),
            number: before.number(),
            path: Square::all::<R>(before.position().path(mv)),
        }),
    }
}
