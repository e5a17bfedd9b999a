//! The second pass: hanging notes, footnotes and numbered variations on the games.

use std::iter;

use fireside_game::{GameKind, NodeId};

use super::context::Context;
use super::entry::Entry;
use super::lines::Leftover;
use crate::layout::{Part, Run, Setting, Token, is_possible};
use crate::moves::{Cost, Effort, Evidence, How, Printed, Search, Start};
use crate::{NoteKind, Status, Unplaced};

/// Against a line that goes on from the marked move, where most replace it.
const AFTER_MARK: Cost = 24;
const UNSURE_MARK: Cost = 12;
/// Against a place that only the legality of the moves speaks for.
const ANYWHERE: Cost = 60;
/// How far back a note may refer, in games and in moves.
const MOST_GAMES: usize = 40;
const MOST_NODES: usize = 2000;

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
            failed.iter().for_each(|leftover| pass.own_up(leftover));
            return unplaced(&failed, context);
        }
    }
}

/// The variation that was added last.
struct Latest {
    entry: usize,
    item: usize,
    nodes: Vec<NodeId>,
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

    /// Says so if a table that fits nowhere is marked as a variation of a game, or may be the rest of it.
    fn own_up(&mut self, Leftover { item, arrangements, owners }: &Leftover) {
        let (run, context) = (&arrangements[0].runs[0], self.context);
        let is_table = run.setting == Setting::Displayed && !run.aside && sound_moves(run) > 1;
        let Some(game) = owners.last().filter(|_| is_table).map(|&owner| &mut self.entries[owner])
        else {
            return;
        };
        let last = game.items.1.min(*item);
        let is_apart = context.has_heading(last, *item)
            || context.has_picture(last, *item) && run.first_ply().is_none()
            || !context.setups_in(last + 1..*item).is_empty();
        let goes_on = run.first_ply().is_none_or(|ply| ply + 1 >= game.ply(game.tree.end()));
        let message = match &run.label {
            Some(label) if game.marks.iter().any(|mark| &mark.label == label) => {
                "this variation cannot be played from its mark"
            }
            None if !is_apart
                && goes_on
                && *item > last
                && game.ending.is_none()
                && game.status < Status::Doubtful
                && run.caption.is_none() =>
            {
                game.status = Status::Doubtful;
                "these moves may be the rest of the game above, but cannot be played there"
            }
            _ => return,
        };
        game.note(NoteKind::Stop, &run.tokens[0].span, None, &[], message.into(), context);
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
                let anchors = self.anchors(entry, run, leftover.item, label);
                let game = &self.entries[entry];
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

    /// The nodes of a game after which a run may be played.
    fn anchors(
        &self,
        entry: usize,
        run: &Run,
        item: usize,
        label: Option<&String>,
    ) -> Vec<(NodeId, Cost)> {
        let (game, is_table) = (&self.entries[entry], run.setting == Setting::Displayed);
        let latest = self
            .latest
            .as_ref()
            .filter(|latest| latest.entry == entry && !self.context.has_heading(latest.item, item));
        let recent = latest.map_or(&[][..], |latest| &latest.nodes);
        // Of several marks alike, the nearest above the note is meant.
        let mut marks: Vec<_> =
            game.marks.iter().filter(|mark| Some(&mark.label) == label).collect();
        marks.sort_by_key(|mark| (mark.at > run.start(), mark.at.abs_diff(run.start())));
        let is_near = !self.context.has_heading(game.items.1.min(item), item) || latest.is_some();
        if marks.is_empty() && !is_near && !is_table {
            return Vec::new();
        }
        let mut anchors = Vec::new();
        if let Some(ply) = run.first_ply() {
            let main: Vec<NodeId> =
                iter::once(NodeId::ROOT).chain(game.tree.line_after(NodeId::ROOT)).collect();
            let far = if is_near || !marks.is_empty() {
                0
            } else if ply < 2 {
                2 * ANYWHERE
            } else {
                ANYWHERE / 2
            };
            for &(node, after) in game.plies.iter().filter(|&&(_, after)| {
                after == ply || after == ply + 1 && run.may_open_with_second()
            }) {
                let line = if recent.last() == Some(&node) {
                    0
                } else if main.contains(&node) {
                    4
                } else if recent.contains(&node) {
                    8
                } else {
                    AFTER_MARK
                };
                anchors.push((node, far + line + if after == ply { 0 } else { UNSURE_MARK }));
            }
        }
        let goes_on = run.follows || is_table && run.label.is_none() && run.first_ply().is_none();
        anchors.extend(
            recent
                .last()
                .filter(|_| goes_on && (anchors.is_empty() || is_table))
                .map(|&node| (node, 0)),
        );
        if run.follows && latest.is_some() || !anchors.is_empty() && run.first_ply().is_some() {
            return anchors;
        }
        let around = |node: NodeId, cost: Cost| {
            game.tree[node]
                .parent()
                .map(|parent| (parent, cost))
                .into_iter()
                .chain([(node, cost + AFTER_MARK)])
        };
        for (further, mark) in (0..).step_by(AFTER_MARK as usize).zip(marks.iter().take(4)) {
            anchors.extend(around(
                mark.node,
                if mark.is_unsure { UNSURE_MARK } else { 0 } + further / 2,
            ));
        }
        let says_enough = run.tokens.len() > 1 || run.aside || run.setting == Setting::Leading;
        if marks.is_empty() && !is_table && run.first_ply().is_none() && says_enough {
            let main = &game.printed[..game.main_length];
            let above = main
                .iter()
                .rev()
                .find(|(_, span)| span.start < run.start())
                .filter(|_| item <= game.items.1 + 8);
            anchors.extend(above.into_iter().flat_map(|(node, _)| around(*node, 0)));
        }
        if is_table && (is_near || label.is_some()) {
            anchors.extend(
                game.plies.iter().rev().take(MOST_NODES).map(|&(node, _)| (node, ANYWHERE)),
            );
        }
        anchors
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
        let mut nodes = game.graft(from, &line, tokens, self.context);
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
        let back = iter::successors(Some(from), |&node| game.tree[node].parent());
        nodes.splice(0..0, back.collect::<Vec<_>>().into_iter().rev());
        self.latest =
            (line.read == run.tokens.len()).then_some(Latest { entry: trial.entry, item, nodes });
    }
}

/// How many of a run's tokens could be moves in some position.
fn sound_moves(run: &Run) -> usize {
    let is_sound = |token: &&Token| {
        !token.damaged && (run.kind == GameKind::Chess || is_possible(&token.text))
    };
    run.tokens.iter().filter(is_sound).count()
}

/// The leftovers that are surely play from some position, each joined to those that go on with it.
fn unplaced(failed: &[Leftover], context: &Context) -> Vec<Unplaced> {
    const FEWEST_MOVES: usize = 3;
    let (mut found, mut open): (Vec<Unplaced>, Option<(usize, u32)>) = (Vec::new(), None);
    for Leftover { item, arrangements, .. } in failed {
        let run = &arrangements[0].runs[0];
        let possible = sound_moves(run);
        let goes_on = open.zip(run.first_ply()).is_some_and(|((last, next), ply)| {
            (ply == next || ply + 1 == next) && !context.has_heading(last, *item)
        });
        let is_numbered_start = run.first_ply().is_some_and(|ply| ply < 2) && !run.aside;
        let is_start = run.setting == Setting::Displayed
            || is_numbered_start
            || run.kind == GameKind::Draughts && !run.aside && possible > FEWEST_MOVES;
        match found.last_mut() {
            Some(last) if goes_on && !run.aside => last.moves += run.tokens.len(),
            _ if is_start && 5 * possible >= 4 * run.tokens.len() => {
                found.push(Unplaced {
                    kind: run.kind,
                    place: context.page.place(&run.tokens[0].span),
                    moves: run.tokens.len(),
                });
            }
            _ => continue,
        }
        open = run.next_ply().map(|next| (*item, next));
    }
    found.retain(|unplaced| unplaced.moves >= FEWEST_MOVES);
    found
}
