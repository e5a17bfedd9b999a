//! A game while it is put together: its tree, the places of its moves, and its notes.

use std::collections::HashMap;

use fireside_game::{NodeId, Outcome, Side, Tree, Variant};

use super::{Maker, line_doubts};
use crate::book::{Game, Note, NoteKind, Status};
use crate::context::{BRIEF, Context};
use crate::moves::{Effort, Evidence, How, Played, Printed, Search, Solution, Start, Token};
use crate::outline::Part;
use crate::page::Span;
use crate::place::{Origin, with_pass};
use crate::runs::{Ending, Run};

/// Fewer plies from the usual start are only a mention of an opening.
const SHORTEST_OPENING: usize = 4;

/// A note's mark on a move.
pub(super) struct Mark {
    pub label: String,
    pub node: NodeId,
    pub at: usize,
}

/// What the words around a game say of it.
pub(super) struct Description {
    pub tags: Vec<(String, String)>,
    pub title: Option<String>,
    pub claim: Option<Outcome>,
}

pub(super) struct Entry<'a, R: Printed> {
    pub tree: Tree<R>,
    /// The plies up to each node, as the book counts them.
    plies: Vec<u32>,
    /// Each printed move. Those of the main line come first.
    pub printed: Vec<(NodeId, Span)>,
    /// The node of the move that is printed at each byte.
    pub nodes: HashMap<usize, NodeId>,
    pub main_length: usize,
    /// The plies before each move of the main line that is missing, or of which only debris is left.
    pub guessed: Vec<u32>,
    pub marks: Vec<Mark>,
    pub notes: Vec<Note>,
    pub status: Status,
    /// The runs of its main line.
    pub runs: Vec<&'a Run>,
    /// The first and the last paragraph of those, or of its position.
    pub paragraphs: (usize, usize),
    /// Its first move, or its position.
    pub first: Span,
    pub setup: Option<usize>,
    /// The other starts that would do as well.
    pub rival_starts: Vec<R>,
    /// The node of its first move that is not borrowed from another game.
    pub first_move: Option<NodeId>,
}

impl<'a, R: Printed> Entry<'a, R> {
    fn new(start: R, first: Span, paragraphs: (usize, usize), setup: Option<usize>) -> Self {
        let (printed, nodes, guessed, marks, notes, runs) = Default::default();
        let (tree, plies, status) = (Tree::new(start), vec![0], Status::Clean);
        Entry {
            tree,
            plies,
            printed,
            nodes,
            main_length: 0,
            guessed,
            marks,
            notes,
            status,
            runs,
            paragraphs,
            first,
            setup,
            rival_starts: Vec::new(),
            first_move: None,
        }
    }

    /// Reads a whole main line from the best of its starts, unless it proves to be no game.
    pub fn of(
        starts: &[(Start<R>, Origin<R>)],
        runs: Vec<&'a Run>,
        maker: &Maker<R>,
    ) -> Option<Self> {
        let (context, first, last) = (maker.context, runs[0], runs[runs.len() - 1]);
        let tokens: Vec<Token> = runs.iter().flat_map(|run| run.tokens.iter().cloned()).collect();
        let tokens = with_pass(&tokens, &starts[0].1).unwrap_or(tokens);
        let diagrams: Vec<_> =
            context.setups_from(first.start(), last.paragraph).iter().map(|it| it.men()).collect();
        let mut search = Search::new(
            starts.iter().map(|(start, _)| *start).collect(),
            &tokens,
            Effort::Repair,
            maker.speller,
        );
        // What is a blunder in the usual game says nothing of the losing one.
        let tables =
            Some(maker.tables).filter(|_| !super::losing::is_headed::<R>(first.paragraph, context));
        let line = search.solve(Evidence { diagrams: &diagrams, tables });
        let is_certain = |it: &&Played<R>| {
            it.rivals.is_empty() && it.how != How::Missing && !tokens[it.token].supplied
        };
        for played in line.played.iter().filter(is_certain).filter(|_| context.page.is_scanned) {
            maker.speller.learn(&tokens[played.token], &played.before.moment, played.mv);
        }
        let (start, origin) = &starts[line.start];
        let (position, borrowed) = match origin {
            Origin::Borrowed(position, moves) => (*position, &moves[..]),
            _ => (*start.moment.position(), &[][..]),
        };
        let setup = if let Origin::Setup(setup) = origin { Some(*setup) } else { None };
        let mut entry = Entry::new(
            position,
            tokens[0].span.clone(),
            (first.paragraph, last.last_paragraph),
            setup,
        );
        entry.plies[0] = start.ply.saturating_sub(borrowed.len() as u32);
        let from = borrowed.iter().fold(NodeId::ROOT, |node, &mv| entry.add(node, mv));
        entry.graft(from, &line, &tokens, maker);
        entry.first_move = entry.tree[from].children().first().copied();
        entry.rival_starts =
            line.rival_starts.iter().map(|&it| *starts[it].0.moment.position()).collect();
        let strain = line_doubts::of_repairs(&line, &tokens);
        let is_strained = strain.is_some();
        if let Some(message) = strain {
            entry.note(NoteKind::Doubt, &tokens[0].span, entry.first_move, &[], message, maker);
        }
        for (token, reason) in line_doubts::of_tokens(&line, &tokens) {
            entry.note(NoteKind::Doubt, &token.span, None, &[], reason.into(), maker);
        }
        entry.status =
            entry.notes.iter().map(|note| note.kind.status()).max().unwrap_or(Status::Clean);
        entry.main_length = entry.printed.len();
        let is_guessed =
            |played: &&Played<R>| played.how == How::Missing || tokens[played.token].may_be_debris;
        entry.guessed =
            line.played.iter().filter(is_guessed).map(|played| played.before.ply).collect();
        let is_lost =
            !matches!(origin, Origin::Supplied) && entry.is_lost(&line, is_strained, context);
        (!is_lost && line.played.len() >= shortest(&runs, origin))
            .then_some(Entry { runs, ..entry })
    }

    /// Whether it goes wrong so soon that its start must be another: a few pawn moves fit the usual
    /// start as well as they do the picture that they belong to.
    fn is_lost(&self, line: &Solution<R>, is_strained: bool, context: &Context) -> bool {
        const SURE_OPENING: usize = 10;
        let lead = context.lead(self.paragraphs.0, self.first.start);
        let is_pictured = self.setup.is_none()
            && lead.first().is_some_and(|(first, _)| {
                context.has_picture(first.wrapping_sub(1).min(*first), self.paragraphs.0)
                    || matches!(context.paragraphs[*first].part, Part::Picture)
            });
        let as_printed =
            line.played.iter().take_while(|played| played.how == How::AsPrinted).count();
        let goes_wrong = self.status == Status::Broken || is_strained && is_pictured;
        let guessed = line.played.iter().filter(|played| played.how != How::AsPrinted).count();
        let is_long = line.played.len() > 2 * SURE_OPENING;
        !is_long
            && (guessed * if goes_wrong { 4 } else { 2 } > line.played.len() + 1
                || goes_wrong
                    && as_printed < if is_pictured { SURE_OPENING } else { SHORTEST_OPENING })
    }

    /// A position without moves, for each side that it is stipulated for.
    pub fn of_problem(index: usize, context: &Context) -> Vec<Self> {
        let setup = &context.setups[index];
        let (first, last) = setup.paragraphs;
        // Men that are named in the course of a long paragraph are seldom the whole position.
        let around = context.paragraphs[last].span.end - context.paragraphs[first].span.start;
        let is_set_out =
            setup.kind == R::KIND && (around <= setup.span.len() + BRIEF || setup.number.is_some());
        let turn_of = |claim| if let Some(Outcome::Win(side)) = claim { Some(side) } else { None };
        let stipulated: Vec<Side> = context.stipulations[index]
            .iter()
            .filter_map(|it| it.turn.or(turn_of(it.claim)))
            .collect();
        let turns = Side::BOTH.into_iter().filter(|turn| is_set_out && stipulated.contains(turn));
        let positions: Vec<R> = match &setup.fen {
            Some(fen) => R::from_fen(fen).into_iter().collect(),
            None => turns
                .filter_map(|turn| setup.views.iter().find_map(|(men, _)| R::set_up(men, turn, 1)))
                .collect(),
        };
        positions
            .into_iter()
            .map(|position| Entry::new(position, setup.span.clone(), (last, last), Some(index)))
            .collect()
    }

    /// Whether the only run of a line from its own start is less prominent, and lies in its midst.
    pub fn quotes(&self, runs: &[&Run], start: &R) -> bool {
        let is_within = |run: &Run| self.runs.last().is_some_and(|last| last.start() > run.start());
        matches!(runs, [run] if is_within(run) && run.setting > self.runs[0].setting)
            && start == self.tree.start().position()
    }

    /// The last run of a main line that has moves.
    pub fn last_run(&self) -> &'a Run {
        self.runs[self.runs.len() - 1]
    }

    /// What the book says after the last move of the main line.
    pub fn ending(&self) -> Option<&'a Ending> {
        self.runs.last()?.ending.as_ref()
    }

    pub fn ply(&self, node: NodeId) -> u32 {
        self.plies[node.index()]
    }

    pub fn add(&mut self, parent: NodeId, mv: R::Move) -> NodeId {
        self.plies.push(self.ply(parent) + 1);
        self.tree.add(parent, mv)
    }

    pub fn into_game(mut self, description: Description, context: &Context) -> Game {
        self.notes.sort_by_key(|note| note.place.span.start);
        self.printed.sort_by_key(|(_, span)| span.start);
        let (page, has_repair) =
            (context.page, self.notes.iter().any(|note| note.kind == NoteKind::Repair));
        Game {
            tags: description.tags,
            title: description.title,
            claim: description.claim,
            verdict: None,
            place: page.place(&self.first),
            position_span: self.setup.map(|setup| page.source_span(&context.setups[setup].span)),
            diagram: self.setup.and_then(|setup| context.setups[setup].diagram),
            printed: self
                .printed
                .iter()
                .map(|(node, span)| (*node, page.source_span(span)))
                .collect(),
            status: self.status.max(if has_repair { Status::Repaired } else { Status::Clean }),
            notes: self.notes,
            tree: R::any_tree(self.tree),
        }
    }

    /// Whether it is the usual game or the losing one.
    pub(super) fn variant(&self, context: &Context) -> Variant {
        let end = self.tree[self.tree.end()].moment().position();
        let said = self.ending().map(|ending| ending.outcome(end.turn(), false));
        super::losing::variant((self.paragraphs.0, self.first.start), end, said, context)
    }
}

/// The fewest plies that make a game of some runs.
fn shortest<R: Printed>(runs: &[&Run], origin: &Origin<R>) -> usize {
    let (is_displayed, is_numbered) =
        (runs.iter().any(|run| run.is_displayed()), runs[0].ply.is_some());
    match origin {
        Origin::Usual | Origin::Odds(_) if is_displayed && is_numbered => 2,
        Origin::Usual | Origin::Odds(_) => SHORTEST_OPENING,
        Origin::Setup(_) if !is_displayed && !is_numbered => 2,
        Origin::Supplied => 0,
        _ => 1,
    }
}
