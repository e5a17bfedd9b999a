//! A sitting as an ordinary record, and back.
//!
//! Tags hold the conditions, and a comment after each move holds its clock and the engine's score.

use std::time::Instant;

use fireside_draughts::Ballot;
use fireside_engine::Level;
use fireside_game::{Claim, NodeId, Notation, Odds, Outcome, Rules, Side, Tree, words};
use fireside_record::{Record, Tags};

use crate::move_note::{MoveNote, read_time, write_time};
use crate::{Conditions, Denied, Ending, Handicap, Laws, Player, Sitting, TimeControl};

const VERSION_TAG: &str = "FiresidePlay";
const VERSION: u32 = 1;

impl<R: Rules> Sitting<R> {
    /// The game so far, with all that is needed to [`resume`](Self::resume) it.
    pub fn record(&self) -> Record<R> {
        let mut record = Record::new(Tree::from(&self.game));
        let nodes: Vec<_> = record.tree.line_after(NodeId::ROOT).collect();
        for ((node, note), (moment, _)) in
            nodes.into_iter().zip(&self.move_notes).zip(self.game.history())
        {
            record
                .tree
                .notes_mut(node)
                .after
                .extend(note.comment(moment.position().turn(), R::KIND.first_to_move()));
        }
        record.outcome = self.ending().map(Ending::outcome);
        record.tags = self.conditions.tags();
        let square = |&cell| R::square_name(cell, Side::White, Notation::Algebraic);
        let touched: Vec<String> = self.hand.touched.iter().filter_map(square).collect();
        let late = matches!(self.verdict, Some(Ending::LostOnTime(_) | Ending::DrawnOnTime(_)));
        let extra_move =
            self.extra_move().map(|(before, mv)| before.write(mv, Notation::Algebraic));
        record.tags.extend(present([
            ("White", Some(self.name(Side::White))),
            ("Black", Some(self.name(Side::Black))),
            ("Engine", self.program.clone()),
            ("OddsMove", extra_move),
            ("MovingTwice", self.has_declared_twice.then(|| "1".into())),
            ("Touched", (!touched.is_empty()).then(|| touched.join(" "))),
            ("Peeks", self.conditions.blindfold.then(|| self.peeks.to_string())),
            ("DrawOffer", self.offer.map(|side| side.id().into())),
            ("Ending", self.ending().map(|ending| ending.id().into())),
            ("ClockAtEnd", self.clock_at_end.map(write_time)),
            ("Termination", late.then(|| "time forfeit".into())),
        ]));
        record
    }

    /// Takes up a saved game. The clock of the side to move starts again from `now`.
    ///
    /// # Errors
    /// A later release saved it, or a tag makes no sense.
    pub fn resume(record: &Record<R>, now: Instant) -> Result<Self, Denied> {
        let (tags, tree) = (&record.tags, &record.tree);
        if read(tags, VERSION_TAG, |text| text.parse::<u32>().ok())? > Some(VERSION) {
            return Err(Denied::CannotResume("it was saved by a newer Fireside".into()));
        }
        let mut sitting = Sitting::of(tree.game_to(tree.end()), Conditions::from_tags(tags)?, now);
        let note = |node| {
            let mover = !tree[node].moment().position().turn();
            MoveNote::from_comment(
                &tree[node].notes().after.join(" "),
                mover,
                R::KIND.first_to_move(),
            )
        };
        sitting.move_notes = tree.line_after(NodeId::ROOT).map(note).collect();
        let squares = tags.get("Touched").unwrap_or_default().split_whitespace();
        sitting.hand.touched = squares.flat_map(|name| R::read_square(name, Side::White)).collect();
        sitting.has_declared_twice = tags.get("MovingTwice") == Some("1")
            && sitting.may_move_twice() == Some(sitting.turn());
        sitting.program = tags.known("Engine").map(String::from);
        sitting.peeks = read(tags, "Peeks", |text| text.parse().ok())?.unwrap_or(0);
        sitting.offer = read(tags, "DrawOffer", Side::from_id)?;
        if sitting.ending().is_none() {
            sitting.verdict =
                record.outcome.map(|outcome| sitting.verdict_of(outcome, tags.get("Ending")));
            sitting.clock_at_end =
                tags.get("ClockAtEnd").and_then(read_time).filter(|_| record.outcome.is_some());
        }
        Ok(sitting)
    }

    /// A result whose reason is not given is a resignation, or an agreed draw.
    fn verdict_of(&self, outcome: Outcome, id: Option<&str>) -> Ending {
        let late = self.turn();
        let claims = [Claim::Repetition, R::IDLE_CLAIM.0].map(Ending::Claimed);
        let mut reasons =
            [Ending::LostOnTime(late), Ending::DrawnOnTime(late)].into_iter().chain(claims);
        reasons.find(|ending| Some(ending.id()) == id && ending.outcome() == outcome).unwrap_or(
            match outcome {
                Outcome::Win(winner) => Ending::Resigned(!winner),
                Outcome::Draw => Ending::Agreed,
            },
        )
    }
}

fn present<const N: usize>(
    tags: [(&str, Option<String>); N],
) -> impl Iterator<Item = (&str, String)> {
    tags.into_iter().filter_map(|(name, value)| Some((name, value?)))
}

/// The value of a tag that may be missing, but must make sense if it is there.
fn read<T>(
    tags: &Tags,
    name: &str,
    parse: impl Fn(&str) -> Option<T>,
) -> Result<Option<T>, Denied> {
    let senseless =
        |text| Denied::CannotResume(format!("its {name} tag says \"{}\"", words::excerpt(text)));
    tags.known(name).map(|text| parse(text).ok_or_else(|| senseless(text))).transpose()
}

impl Conditions {
    fn tags(&self) -> Tags {
        let level = |side| match self.player(side) {
            Player::Engine(level) => Some(level.to_string()),
            Player::Human => None,
        };
        let rating = |side| match self.player(side) {
            Player::Engine(level) if !level.is_numbered() => Some(level.rating().to_string()),
            _ => None,
        };
        let seconds = |clock: TimeControl| {
            format!("{}+{}", clock.base.as_secs_f64(), clock.increment.as_secs_f64())
        };
        let flag = |set: bool| set.then(|| "1".into());
        present([
            ("Event", Some("Fireside game".into())),
            ("TimeControl", self.clock.map(seconds)),
            (VERSION_TAG, Some(VERSION.to_string())),
            ("WhiteLevel", level(Side::White)),
            ("BlackLevel", level(Side::Black)),
            ("WhiteElo", rating(Side::White)),
            ("BlackElo", rating(Side::Black)),
            ("OpeningPlies", (self.opening_plies > 0).then(|| self.opening_plies.to_string())),
            ("Laws", Some(self.laws.id().into())),
            ("Odds", self.handicap.map(|handicap| handicap.odds.id().into())),
            ("OddsGiver", self.handicap.map(|handicap| handicap.giver.id().into())),
            ("Ballot", self.ballot.map(|ballot| ballot.id().into())),
            ("Blindfold", flag(self.blindfold)),
            ("Coach", flag(self.coach)),
            ("Seed", Some(self.seed.to_string())),
        ])
        .collect()
    }

    fn from_tags(tags: &Tags) -> Result<Conditions, Denied> {
        let player = |side: Side| {
            let Some(level) =
                read(tags, &format!("{side}Level"), |text| text.parse::<Level>().ok())?
            else {
                return Ok(Player::Human);
            };
            let rated =
                tags.get(&format!("{side}Elo")).and_then(|text| text.parse().ok()).map(Level::near);
            Ok(Player::Engine(rated.filter(|it| it.number() == level.number()).unwrap_or(level)))
        };
        let odds = read(tags, "Odds", Odds::from_id)?.zip(read(tags, "OddsGiver", Side::from_id)?);
        Ok(Conditions {
            players: [player(Side::White)?, player(Side::Black)?],
            laws: read(tags, "Laws", Laws::from_id)?.unwrap_or_default(),
            clock: read(tags, "TimeControl", |text| TimeControl::parse(text, 1.0))?,
            handicap: odds.map(|(odds, giver)| Handicap { odds, giver }),
            ballot: read(tags, "Ballot", Ballot::from_id)?,
            opening_plies: read(tags, "OpeningPlies", |text| text.parse().ok())?.unwrap_or(0),
            blindfold: tags.get("Blindfold") == Some("1"),
            coach: tags.get("Coach") == Some("1"),
            seed: read(tags, "Seed", |text| text.parse().ok())?.unwrap_or(0),
        })
    }
}
