//! The second pass: hanging notes, footnotes and numbered variations on the games.

use std::iter;

use fireside_game::{NodeId, Tree};

use super::anchors::{ANYWHERE, Latest, anchors};
use super::context::Context;
use super::entry::Entry;
use super::lines::Leftover;
use super::strays;
use crate::layout::{Part, Run, Setting, Token};
use crate::moves::{Cost, Effort, Evidence, How, MOST_PLIES, Printed, Search, Start};
use crate::{NoteKind, Unplaced};

/// How many games back a note may refer.
const MOST_GAMES: usize = 40;
/// Well within what a record may have, so that whatever is written can be read again.
const DEEPEST_VARIATION: usize = 50;

/// Adds each leftover to the game that it belongs to, and gives those that belong to none.
pub(super) fn attach<R: Printed>(
    entries: &mut [Entry<R>],
    leftovers: Vec<Leftover>,
    context: &Context,
) -> Vec<Unplaced> {
    let mut pass = Pass { entries, context, latest: None, done: 0 };
    let mut failed: Vec<Leftover> =
        leftovers.into_iter().filter(|leftover| !pass.attach(leftover)).collect();
    // A variation may be printed before the one that it branches from.
    loop {
        let before = failed.len();
        failed.retain(|leftover| {
            (pass.latest, pass.done) = (None, 0);
            leftover.arrangements[0].runs[0].label.is_none() || !pass.attach(leftover)
        });
        if failed.len() == before {
            failed.iter().for_each(|leftover| strays::own_up(pass.entries, leftover, context));
            return strays::unplaced(&failed, context);
        }
    }
}

struct Pass<'a, R: Printed> {
    entries: &'a mut [Entry<R>],
    context: &'a Context<'a>,
    latest: Option<Latest>,
    /// The offset up to which the text is accounted for.
    done: usize,
}

/// A run, tried from every place in one game where it may branch.
struct Trial<R: Printed> {
    entry: usize,
    anchors: Vec<NodeId>,
    search: Search<R>,
    merit: Cost,
}

impl<R: Printed> Pass<'_, R> {
    /// Whether the leftover has found its place.
    fn attach(&mut self, leftover: &Leftover) -> bool {
        if self.context.items[leftover.item].span.start < self.done {
            return true;
        }
        let tried = leftover
            .arrangements
            .iter()
            .filter_map(|order| Some((order, self.try_run(&order.runs[0], leftover)?)));
        let Some((order, trial)) = tried.min_by_key(|(_, trial)| -trial.merit) else {
            self.latest = self.latest.take().filter(|_| !leftover.arrangements[0].runs[0].follows);
            return false;
        };
        self.graft(trial, &order.runs[0], leftover.item);
        for run in &order.runs[1..] {
            if let Some(trial) = self.try_run(run, leftover) {
                self.graft(trial, run, leftover.item);
            }
        }
        self.done = order.end;
        true
    }

    /// The label of a run, or of the note that it is in.
    fn label<'b>(&'b self, run: &'b Run, item: usize) -> Option<&'b String> {
        run.label.as_ref().or_else(|| {
            match &self.context.items[self.context.paragraph_of(item)?].part {
                Part::Paragraph(label) => label.as_ref(),
                _ => None,
            }
        })
    }

    fn try_run(&self, run: &Run, leftover: &Leftover) -> Option<Trial<R>> {
        let label = self.label(run, leftover.item);
        let is_marked = |&entry: &usize| {
            self.entries[entry].marks.iter().any(|mark| Some(&mark.label) == label)
        };
        let marked = label
            .and(leftover.owners.first())
            .and_then(|&latest| (0..=latest).rev().take(MOST_GAMES).find(is_marked));
        let owners = marked
            .into_iter()
            .chain(leftover.owners.iter().copied().filter(|&owner| Some(owner) != marked));
        let trials =
            owners.filter(|&entry| self.entries[entry].main_length > 0).filter_map(|entry| {
                let game = &self.entries[entry];
                let latest = self.latest.as_ref().filter(|latest| latest.entry == entry);
                let anchors = anchors(game, run, leftover.item, label, latest, self.context);
                let start = |&(node, cost): &(NodeId, Cost)| Start {
                    moment: *game.tree[node].moment(),
                    ply: game.ply(node),
                    cost,
                };
                let is_table = run.setting == Setting::Displayed;
                let mut search = self.context.search(
                    anchors.iter().map(start).collect(),
                    if is_table { Effort::Repair } else { Effort::Literal },
                );
                search.extend(if anchors.is_empty() { &[] } else { &run.tokens });
                let best = search.best();
                let fits = if is_table {
                    best.merit > 0
                } else {
                    best.read == run.tokens.len() && best.merit >= 0 || best.read > 2
                };
                (fits && !best.played.is_empty()).then(|| Trial {
                    entry,
                    anchors: anchors.iter().map(|(node, _)| *node).collect(),
                    search,
                    merit: best.merit,
                })
            });
        trials.min_by_key(|trial| -trial.merit)
    }

    fn graft(&mut self, mut trial: Trial<R>, run: &Run, item: usize) {
        let is_table = run.setting == Setting::Displayed;
        let tables = is_table.then_some(self.context.tables);
        let mut line = trial.search.solve(Evidence { diagrams: &[], tables });
        let mut tokens: &[Token] = &run.tokens;
        if !is_table {
            // The words are kept as a comment, so only what is beyond doubt need be played.
            line.read = line
                .played
                .iter()
                .take_while(|played| played.rivals.is_empty() && played.how == How::AsPrinted)
                .count();
            line.played.truncate(line.read);
            tokens = &tokens[..line.read];
        }
        let (game, from) = (&mut self.entries[trial.entry], trial.anchors[line.start]);
        let mut way: Vec<NodeId> =
            iter::successors(Some(from), |&node| game.tree[node].parent()).collect();
        way.reverse();
        if let Some(message) = excess(&game.tree, &way) {
            self.latest = None;
            return game.note(
                NoteKind::Stop,
                &run.tokens[0].span,
                None,
                &[],
                message,
                self.context,
            );
        }
        let nodes = game.graft(from, &line, tokens, self.context);
        let is_elsewhere = |&start: &usize| trial.search.start(start).cost >= ANYWHERE;
        if line.rival_starts.iter().any(is_elsewhere)
            && let Some(&first) = nodes.first()
        {
            let message =
                "this variation can be played from more than one place in the game".into();
            game.note(
                NoteKind::Doubt,
                &run.tokens[0].span,
                Some(first),
                &[],
                message,
                self.context,
            );
        }
        way.extend(nodes);
        let latest = Latest { entry: trial.entry, item, nodes: way };
        self.latest = (line.read == run.tokens.len()).then_some(latest);
    }
}

/// The limit that a variation would pass, if it began after the nodes of `way`.
fn excess<R: Printed>(tree: &Tree<R>, way: &[NodeId]) -> Option<String> {
    let onward = way.iter().skip(1).map(Some).chain([None]);
    let branches =
        |&(&node, next): &(&NodeId, Option<&NodeId>)| tree[node].children().first() != next;
    if way.iter().zip(onward).filter(branches).count() > DEEPEST_VARIATION {
        return Some(format!("variations nest more than {DEEPEST_VARIATION} deep, the limit"));
    }
    (way.len() > MOST_PLIES).then(|| format!("the line has {MOST_PLIES} moves, the limit"))
}
