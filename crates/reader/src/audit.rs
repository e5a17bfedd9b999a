//! Setting a book's claims beside what can be proved.

use fireside_document::Document;
use fireside_engine::proof::{self, Limits, Provable};
use fireside_game::{GameKind, NodeId, Notation, Outcome, Rules, Tree, words};
use fireside_tables::Tables;

use crate::book::{AnyTree, Book, Candidate, Game, Note, NoteKind, Place};

/// What the proof search may spend on a start of each game, and on each later position of its main line.
const NODES_FOR_DRAUGHTS: u64 = 40_000_000;
const NODES_FOR_CHESS: u64 = 3_000_000;
const NODES_FOR_MOVE: u64 = 100_000;

impl Book {
    /// The most pieces, up to `limit`, in any draughts position of a main line: the tables that
    /// an audit can use.
    pub fn ending_pieces(&self, limit: u32) -> Option<u32> {
        let trees = self.games.iter().filter_map(|game| {
            if let AnyTree::Draughts(tree) = &game.tree { Some(tree) } else { None }
        });
        let positions =
            trees.flat_map(|tree| main_line(tree).map(|node| tree[node].moment().position()));
        positions
            .map(|position| position.board().occupied().len())
            .filter(|&pieces| pieces <= limit)
            .max()
    }
}

/// Gives games their verdicts, and notes each move that throws away a win or a draw.
pub struct Auditor<'a> {
    document: &'a Document,
    tables: &'a Tables,
    prove: bool,
    notation: Notation,
}

impl<'a> Auditor<'a> {
    /// An auditor of the book that was read from `document`. With `prove`, set positions beyond the
    /// tables go to the proof search, which may take seconds for each.
    pub fn new(
        document: &'a Document,
        tables: &'a Tables,
        prove: bool,
        notation: Notation,
    ) -> Self {
        Auditor { document, tables, prove, notation }
    }

    /// Audits one game, once.
    pub fn audit(&self, game: &mut Game) {
        let Game { tree, printed, notes, verdict, .. } = game;
        let mistakes;
        (*verdict, mistakes) = match tree {
            AnyTree::Chess(tree) => self.follow(tree, |_| None),
            AnyTree::Draughts(tree) => self.follow(tree, |position| {
                Some(self.tables.probe(position)?.outcome(position.turn()))
            }),
        };
        for (node, read, message) in mistakes {
            let Some((_, span)) = printed.iter().find(|(known, _)| *known == node) else {
                continue;
            };
            let (place, printed) = (
                Place::new(span.clone(), self.document),
                words::printable(&self.document.text()[span.clone()]),
            );
            notes.push(Note {
                kind: NoteKind::Mistake,
                place,
                printed,
                node: Some(node),
                read: Some(read),
                candidates: Vec::new(),
                message,
            });
        }
        notes.sort_by_key(|note| note.place.span.start);
    }

    /// The value of the start, and the mistakes of the main line, which become comments too.
    fn follow<R: Provable>(
        &self,
        tree: &mut Tree<R>,
        look_up: impl Fn(&R) -> Option<Outcome>,
    ) -> (Option<Outcome>, Vec<(NodeId, Candidate, String)>) {
        let proved = |position: &R, nodes: Option<u64>| {
            let search = || {
                proof::outcome(
                    position,
                    self.tables,
                    Limits { nodes: Some(nodes?), ..Limits::default() },
                )
                .outcome(position.turn())
            };
            look_up(position).or_else(search)
        };
        let start = *tree.start().position();
        let is_set = start.men().len() + 1 < R::start().men().len();
        let nodes = if R::KIND == GameKind::Chess { NODES_FOR_CHESS } else { NODES_FOR_DRAUGHTS };
        let verdict = proved(&start, (self.prove && is_set).then_some(nodes));
        let nodes = (self.prove && verdict.is_some()).then_some(NODES_FOR_MOVE);
        let (mut mistakes, mut value) = (Vec::new(), verdict);
        let line: Vec<NodeId> = main_line(tree).collect();
        for pair in line.windows(2) {
            let (before, Some(mv)) = (*tree[pair[0]].moment(), tree[pair[1]].last_move()) else {
                continue;
            };
            let after = proved(tree[pair[1]].moment().position(), nodes);
            if let Some((had, has)) =
                std::mem::replace(&mut value, after).zip(after).filter(|(had, has)| had != has)
            {
                let keeps = before
                    .position()
                    .legal_moves()
                    .into_iter()
                    .find(|&other| proved(&before.position().play(other), nodes) == Some(had));
                let read = Candidate::of(&before, mv, self.notation);
                let (lost, kept) =
                    if had == Outcome::Draw { ("the draw", "holds") } else { ("the win", "wins") };
                let worse =
                    if had != Outcome::Draw && has != Outcome::Draw { ", and loses" } else { "" };
                let advice = keeps.map_or(String::new(), |other| {
                    format!(": {} {kept}", before.write(other, self.notation))
                });
                let message = format!("{} throws away {lost}{worse}{advice}", read.written);
                tree.notes_mut(pair[1]).after.push(format!("{message}."));
                mistakes.push((pair[1], read, message));
            }
        }
        (verdict, mistakes)
    }
}

fn main_line<R: Rules>(tree: &Tree<R>) -> impl Iterator<Item = NodeId> + '_ {
    [NodeId::ROOT].into_iter().chain(tree.line_after(NodeId::ROOT))
}
