//! A game while it is put together: its tree, the places of its moves, and its notes.

use fireside_game::{NodeId, Outcome, Side, Tree};

use super::context::{BRIEF, Context};
use super::draft::Draft;
use super::origins::Origin;
use super::{comments, tags};
use crate::layout::{Ending, Part};
use crate::moves::{Evidence, How, Played, Printed, Solution};
use crate::page::Span;
use crate::{Game, Note, NoteKind, Status};

/// Fewer plies from the usual start are only a mention of an opening.
const SHORTEST_OPENING: usize = 4;

/// A note's mark on a move.
pub(super) struct Mark {
    pub label: String,
    pub node: NodeId,
    pub at: usize,
    /// The mark may rather belong to the move beside it.
    pub is_unsure: bool,
}

pub(super) struct Entry<R: Printed> {
    pub tree: Tree<R>,
    /// The plies after each node, as the book counts them.
    pub plies: Vec<(NodeId, u32)>,
    /// Each printed move. Those of the main line come first.
    pub printed: Vec<(NodeId, Span)>,
    pub main_length: usize,
    pub marks: Vec<Mark>,
    pub notes: Vec<Note>,
    pub status: Status,
    /// The items of its first and its last run, or of its position.
    pub items: (usize, usize),
    /// Its first move, or its position.
    pub first: Span,
    pub setup: Option<usize>,
    pub caption: Option<Span>,
    pub ending: Option<Ending>,
    /// The fewest plies that make it more than a mention of some moves.
    shortest: usize,
    /// Its count of printed moves, if they prove not to be from this start after all.
    pub unplaced: Option<usize>,
}

impl<R: Printed> Entry<R> {
    fn new(start: R, first: Span, items: (usize, usize), setup: Option<usize>) -> Self {
        Entry {
            tree: Tree::new(start),
            plies: vec![(NodeId::ROOT, 0)],
            printed: Vec::new(),
            main_length: 0,
            marks: Vec::new(),
            notes: Vec::new(),
            status: Status::Clean,
            items,
            first,
            setup,
            caption: None,
            ending: None,
            shortest: 0,
            unplaced: None,
        }
    }

    pub fn of(mut draft: Draft<R>, context: &Context) -> Self {
        let items = (draft.runs[0].0, draft.last().0);
        let diagrams = &context.setups[context.setups_in(items.0..items.1 + 3)];
        let solution = draft.search.solve(Evidence { diagrams, tables: Some(context.tables) });
        let (first, origin) = (&draft.runs[0].1, &draft.origins[solution.start]);
        let start = draft.search.start(solution.start);
        let (position, borrowed) = match origin {
            Origin::Borrowed(position, moves) => (*position, &moves[..]),
            _ => (*start.moment.position(), &[][..]),
        };
        let setup = if let Origin::Setup(setup) = origin { Some(*setup) } else { None };
        let mut entry = Entry::new(position, first.tokens[0].span.clone(), items, setup);
        entry.plies[0].1 = start.ply.saturating_sub(borrowed.len() as u32);
        let from = borrowed.iter().fold(NodeId::ROOT, |node, &mv| entry.add(node, mv));
        entry.graft(from, &solution, draft.search.tokens(), context);
        let doubts = [doubt_of_start(&draft, &solution), doubt_of_repairs(&draft, &solution)];
        let is_strained = doubts[1].is_some();
        for message in doubts.into_iter().flatten() {
            let node = entry.tree[from].children().first().copied();
            entry.note(NoteKind::Doubt, &first.tokens[0].span, node, &[], message, context);
        }
        entry.status =
            entry.notes.iter().map(|note| note.kind.status()).max().unwrap_or(Status::Clean);
        (entry.main_length, entry.caption, entry.ending) =
            (entry.printed.len(), first.caption.clone(), draft.ending());
        entry.shortest = shortest(&draft, origin);
        let is_lost =
            !matches!(origin, Origin::Supplied) && entry.is_lost(&solution, is_strained, context);
        entry.unplaced = is_lost.then(|| draft.search.tokens().len());
        entry
    }

    /// Whether it goes wrong so soon that its start must be another: a few pawn moves fit the usual
    /// start as well as they do the picture that they belong to.
    fn is_lost(&self, line: &Solution<R>, is_strained: bool, context: &Context) -> bool {
        const SURE_OPENING: usize = 10;
        let lead = context.lead(self.items.0, self.first.start);
        let is_pictured =
            lead.iter().any(|&(item, _)| matches!(context.items[item].part, Part::Picture));
        let as_printed =
            line.played.iter().take_while(|played| played.how == How::AsPrinted).count();
        let goes_wrong = self.status == Status::Broken || is_strained && is_pictured;
        let is_mostly_guessed =
            2 * line.played.iter().filter(|played| played.how != How::AsPrinted).count()
                > line.played.len() + 1;
        is_mostly_guessed
            || goes_wrong && as_printed < if is_pictured { SURE_OPENING } else { SHORTEST_OPENING }
    }

    /// A position without moves, for each side that it is stipulated for.
    pub fn of_problem(index: usize, context: &Context) -> Vec<Self> {
        let setup = &context.setups[index];
        // Men that are named in the course of a long paragraph are seldom the whole position.
        let around =
            context.items[setup.items.1].span.end - context.items[setup.items.0].span.start;
        let is_set_out = setup.kind == R::KIND && around <= setup.span.len() + BRIEF;
        let turn_of = |claim| if let Some(Outcome::Win(side)) = claim { Some(side) } else { None };
        let stipulated: Vec<Side> = context
            .stipulations(index)
            .iter()
            .filter_map(|it| it.turn.or(turn_of(it.claim)))
            .collect();
        let turns = Side::BOTH.into_iter().filter(|turn| is_set_out && stipulated.contains(turn));
        let positions = turns
            .filter_map(|turn| setup.views.iter().find_map(|(men, _)| R::set_up(men, turn, 1)));
        positions
            .map(|position| {
                Entry::new(
                    position,
                    setup.span.clone(),
                    (setup.items.1, setup.items.1),
                    Some(index),
                )
            })
            .collect()
    }

    pub fn is_worth_keeping(&self) -> bool {
        self.unplaced.is_none() && self.tree.main_line().count() >= self.shortest
    }

    pub fn ply(&self, node: NodeId) -> u32 {
        self.plies[node.index()].1
    }

    pub fn add(&mut self, parent: NodeId, mv: R::Move) -> NodeId {
        let node = self.tree.add(parent, mv);
        self.plies.push((node, self.ply(parent) + 1));
        node
    }

    pub fn into_game(mut self, next_game: usize, context: &Context) -> Game {
        comments::add(&mut self, next_game, context);
        let description = tags::describe(&self, context);
        self.notes.sort_by_key(|note| note.place.span.start);
        self.printed.sort_by_key(|(_, span)| span.start);
        let has_repair = self.notes.iter().any(|note| note.kind == NoteKind::Repair);
        Game {
            tags: description.tags,
            title: description.title,
            claim: description.claim,
            verdict: None,
            place: context.page.place(&self.first),
            position_span: self
                .setup
                .map(|setup| context.page.source_span(&context.setups[setup].span)),
            printed: self
                .printed
                .iter()
                .map(|(node, span)| (*node, context.page.source_span(span)))
                .collect(),
            status: self.status.max(if has_repair { Status::Repaired } else { Status::Clean }),
            notes: self.notes,
            tree: R::any_tree(self.tree),
        }
    }
}

fn doubt_of_start<R: Printed>(draft: &Draft<R>, line: &Solution<R>) -> Option<String> {
    let fen = draft.search.start(*line.rival_starts.first()?).moment.position().fen();
    Some(format!("the start is in doubt: the same moves can be played from {fen}"))
}

fn doubt_of_repairs<R: Printed>(draft: &Draft<R>, line: &Solution<R>) -> Option<String> {
    const MOVES_TO_A_REPAIR: usize = 8;
    let is_repair = |played: &&Played<R>| {
        let token = &draft.search.tokens()[played.token];
        played.how != How::AsPrinted && !token.damaged
    };
    let repairs = line.played.iter().filter(is_repair).count();
    (repairs > 1 + line.played.len() / MOVES_TO_A_REPAIR)
        .then(|| format!("with {repairs} repairs in so few moves, this may be from another start"))
}

/// The fewest plies that make a game of a draft.
fn shortest<R: Printed>(draft: &Draft<R>, origin: &Origin<R>) -> usize {
    let is_numbered = draft.runs[0].1.first_ply().is_some();
    match origin {
        Origin::Usual | Origin::Odds(_) if draft.is_displayed() && is_numbered => 2,
        Origin::Usual | Origin::Odds(_) => SHORTEST_OPENING,
        Origin::Setup(_) if !draft.is_displayed() && !is_numbered => 2,
        Origin::Supplied => 0,
        _ => 1,
    }
}
