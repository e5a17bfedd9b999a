//! A book's games, as the board beside the text needs them.

use fireside_diagram::symbol_id;
use fireside_game::{NodeId, Rules, Status, Tree};
use fireside_reader::{Game, Note, with_tree};
use serde_json::{Value, json};

use crate::json::position;
use crate::json::scene::{self, square_id, square_ids};

pub fn game(game: &Game) -> Value {
    let named = |side| game.tag(side).filter(|&name| name != "?");
    let mut value = json!({
        "game": game.kind().id(),
        "title": game.title,
        "white": named("White"),
        "black": named("Black"),
        "line": game.place.line,
        "status": game.status.id(),
        "notes": game.notes.iter().map(note).collect::<Value>(),
    });
    value["nodes"] = with_tree!(&game.tree, tree => nodes(tree));
    value
}

fn note(note: &Note) -> Value {
    json!({ "kind": note.kind.id(), "message": note.message, "node": note.node.map(NodeId::index) })
}

/// Every node at its own index. One that was cut from the tree leaves a null.
fn nodes<R: Rules>(tree: &Tree<R>) -> Value {
    let (mut nodes, mut waiting) = (Vec::new(), vec![NodeId::ROOT]);
    while let Some(id) = waiting.pop() {
        nodes.resize(nodes.len().max(id.index() + 1), Value::Null);
        nodes[id.index()] = node(tree, id);
        waiting.extend(tree[id].children());
    }
    nodes.into()
}

/// A long book has thousands of positions, so each gives only the squares that have changed.
fn node<R: Rules>(tree: &Tree<R>, id: NodeId) -> Value {
    let (position, parent) = (tree[id].moment().position(), tree[id].parent());
    let before = parent.map(|parent| tree[parent].moment());
    let (was, is) = (before.map(|it| it.position().men()).unwrap_or_default(), position.men());
    let gone = was.iter().filter(|man| !is.contains(man)).map(|man| (man.cell, None));
    let come = is.iter().filter(|man| !was.contains(man));
    let come = come.map(|man| (man.cell, Some(symbol_id(man.side, man.figure))));
    let status = position.status();
    let node = json!({
        "parent": parent.map(NodeId::index),
        "children": tree[id].children().iter().map(|child| child.index()).collect::<Value>(),
        "changes": gone.chain(come).map(|(cell, man)| (square_id::<R>(cell), man)).collect::<Value>(),
        "check": position.checked_king().map(square_id::<R>),
        "state": (parent.is_none() || status != Status::Playing).then(|| status.describe(position.turn())),
    });
    let Some((before, mv)) = before.zip(tree[id].last_move()) else { return node };
    let way =
        json!({ "number": before.number(), "path": square_ids::<R>(before.position().path(mv)) });
    scene::merged(node, json!({ "move": scene::merged(position::named_move(before, mv), way) }))
}
