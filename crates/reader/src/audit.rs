//! Setting a book's claims beside what can be proved.

use fireside_document::Document;
use fireside_engine::proof::{self, Limits, Provable};
use fireside_game::{GameKind, NodeId, Notation, Outcome, Rules, Tree, words};
use fireside_tables::{Family, Tabled, Tables, Wanted};

use crate::book::{Book, Candidate, Game, Note, NoteKind, Place};
use crate::with_tree;

/// What the proof search may spend on a start of each game, and on each later position of its main line.
const NODES_FOR_DRAUGHTS: u64 = 40_000_000;
const NODES_FOR_CHESS: u64 = 3_000_000;
const NODES_FOR_MOVE: u64 = 100_000;

impl Book {
    /// The tables that an audit can use, of up to so many pieces: those of the endings that its main
    /// lines come to, and for a proof search, all that a set position may lead to.
    pub fn tables_wanted(&self, most_pieces: u32, is_proving: bool) -> Wanted {
        fn of<R: Tabled>(tree: &Tree<R>, most_pieces: u32, is_proving: bool) -> Wanted {
            let start = tree.start().position();
            let most_pieces = most_pieces.min(Family::of(start).most_pieces());
            let mut positions = main_line(tree).map(|node| tree[node].moment().position());
            let first =
                positions.find(|it| it.pieces() <= most_pieces || is_proving && is_set(start));
            first.map(|position| Wanted::of(position, most_pieces)).unwrap_or_default()
        }
        self.games
            .iter()
            .map(|it| with_tree!(&it.tree, tree => of(tree, most_pieces, is_proving)))
            .collect()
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
        (*verdict, mistakes) = with_tree!(tree, tree => self.follow(tree));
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
            let ruled = || Some(self.tables.quick_ruling(position)?.outcome(position.turn()));
            let looked_up = self.tables.probe(position).map(|value| value.outcome(position.turn()));
            looked_up.or_else(ruled).or_else(search)
        };
        let start = *tree.start().position();
        let nodes = if R::KIND == GameKind::Chess { NODES_FOR_CHESS } else { NODES_FOR_DRAUGHTS };
        let verdict = proved(&start, (self.prove && is_set(&start)).then_some(nodes));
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

/// Whether it lacks more men than any odds take off.
fn is_set<R: Rules>(start: &R) -> bool {
    start.men().len() + 1 < R::start().men().len()
}
