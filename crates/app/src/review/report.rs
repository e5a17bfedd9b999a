//! What a player's mistakes have cost, by kind, by phase and by opening.

use std::collections::BTreeSet;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use fireside_game::{GameKind, Side, words};
use fireside_record::Record;
use fireside_tutor::puzzle::Puzzle;
use fireside_tutor::{self as tutor, Coached, Grade, Kind, Phase};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::choice;
use super::games::{ReviewGames, USUAL_GAMES, doing};
use super::one_game::Effort;
use super::trend::{FEWEST_GAMES, Trend};
use crate::app::App;
use crate::coach::rounded;
use crate::error::{Error, Result};
use crate::id::Id;
use crate::job::Job;
use crate::practice::mistakes::title;

const UNNAMED_OPENING: &str = "Other openings";

#[derive(Deserialize)]
pub struct ReportRequest {
    pub player: String,
    /// How many of the player's games to take.
    pub latest: Option<NonZeroUsize>,
    /// Where they are, if not in the library.
    #[serde(skip)]
    pub file: Option<PathBuf>,
}

#[derive(Serialize, TS)]
pub struct Report {
    pub player: String,
    /// One for each game that the player plays.
    pub reports: Vec<GameReport>,
    /// Whose games were taken, if the name fits several people.
    pub namesakes: Option<String>,
}

#[derive(Serialize, TS)]
pub struct GameReport {
    pub game: Id<GameKind>,
    pub games: usize,
    pub moves: usize,
    /// Whether there are too few games to judge by.
    pub few_games: bool,
    pub summary: String,
    trend: Trend,
    /// Each of these three has the costliest first.
    pub kinds: Vec<ReportLine>,
    pub phases: Vec<ReportLine>,
    pub openings: Vec<ReportLine>,
    pub mistakes: Vec<Mistake>,
}

#[derive(Serialize, TS)]
pub struct ReportLine {
    /// The id of the kind or the phase, or the name of the opening.
    id: &'static str,
    pub name: String,
    /// What to do about it.
    pub remedy: Option<&'static str>,
    term: Option<&'static str>,
    /// In how many games such a mistake could be made.
    pub games: usize,
    /// The shares of a game's point that were given away, added up.
    pub cost: f64,
    pub trend: Trend,
    /// Its mistakes by their places in the list, the costliest first.
    pub examples: Vec<usize>,
    /// The ids of the puzzles that they have made.
    pub puzzles: Vec<String>,
}

#[derive(Clone, Serialize, TS)]
pub struct Mistake {
    /// Of its game, in the library or the file.
    pub number: usize,
    pub title: String,
    pub ply: usize,
    grade: Id<Grade>,
    pub text: String,
    cost: f64,
    puzzle: Option<String>,
    #[serde(skip)]
    kind: Kind,
    #[serde(skip)]
    phase: Phase,
}

/// The player's part in one game.
struct Played {
    game: GameKind,
    is_dated: bool,
    opening: &'static str,
    /// The phase of each of the player's moves.
    moves: Vec<Phase>,
    mistakes: Vec<Mistake>,
}

impl App {
    /// Reviews whichever of the games have not been, and makes puzzles of their blunders.
    pub fn report(
        &self,
        ReportRequest { player, latest, file }: ReportRequest,
        job: &Job,
    ) -> Result<Report> {
        if player.trim().is_empty() {
            return Err(Error::refused("Give a player's name"));
        }
        let (latest, name) = (latest.unwrap_or(USUAL_GAMES), Some(player.clone()));
        let request =
            ReviewGames { file, number: None, player: name, latest, effort: Effort::USUAL };
        let (app, _, mut chosen) = self.games_to_review(&request, job)?;
        chosen.retain(|game| fireside_library::has_moves(&game.entry.record));
        chosen.sort_by_cached_key(|game| game.when());
        let mut played = Vec::new();
        for (game, place) in chosen.iter().zip(1..) {
            let part = for_record!(&game.entry.record, record => {
                app.part_in(record, game.number, &game.sides(), doing(place, chosen.len()), job)?
            });
            played.push(Played { is_dated: game.when().0.is_some(), ..part });
        }
        let of = |game| {
            GameReport::of(game, &played.iter().filter(|it| it.game == game).collect::<Vec<_>>())
        };
        let reports: Vec<_> =
            GameKind::BOTH.into_iter().map(of).filter(|it| it.games > 0).collect();
        match reports.is_empty() {
            true => Err(Error::missing(format!(
                "the games of \"{}\" have no moves",
                words::excerpt(&player)
            ))),
            false => Ok(Report { namesakes: choice::namesakes(&player, &chosen), player, reports }),
        }
    }

    fn part_in<R: Coached>(
        &self,
        record: &Record<R>,
        number: usize,
        sides: &[Side],
        doing: String,
        job: &Job,
    ) -> Result<Played> {
        let game = record.tree.game_to(record.tree.end());
        let notes = self.reviewed(&game, &Effort::USUAL, doing, job)?.notes(self.notation());
        let faults: Vec<_> =
            notes.iter().filter(|it| sides.contains(&it.side) && it.grade != Grade::Good).collect();
        self.keep_mistakes(&game, &record.tags, &faults, job);
        let mistake = |note: &tutor::Note<R>| {
            let before = game.history()[note.ply - 1].0.position();
            let puzzle = self.library.puzzle(&Puzzle::id_of(before))?.filter(|it| it.is_mistake);
            Ok(Mistake {
                number,
                title: title::<R>(&record.tags),
                ply: note.ply,
                grade: Id(note.grade),
                text: note.text.clone(),
                cost: rounded(note.chances[0] - note.chances[1]),
                puzzle: puzzle.map(|kept| kept.puzzle.id),
                kind: note.kind,
                phase: before.phase(),
            })
        };
        let positions = game.history().iter().map(|(moment, _)| moment.position());
        Ok(Played {
            game: R::KIND,
            is_dated: false,
            opening: tutor::opening(&game).map_or(UNNAMED_OPENING, |opening| opening.name),
            moves: positions.filter(|it| sides.contains(&it.turn())).map(R::phase).collect(),
            mistakes: faults.into_iter().map(mistake).collect::<Result<_>>()?,
        })
    }
}

impl GameReport {
    /// Of the games of one kind, the earliest first.
    fn of(game: GameKind, played: &[&Played]) -> GameReport {
        let mistakes: Vec<Mistake> = played.iter().flat_map(|it| it.mistakes.clone()).collect();
        let of_a_kind = |kind: Kind| ReportLine {
            remedy: Some(kind.remedy()).filter(|remedy| !remedy.is_empty()),
            term: kind.term(game),
            ..ReportLine::of(
                kind.id(),
                kind.habit(),
                played,
                |it| it.moves.len(),
                |_, it| it.kind == kind,
            )
        };
        let of_a_phase = |phase: Phase| {
            let moves = |it: &Played| it.moves.iter().filter(|&&of| of == phase).count();
            ReportLine::of(phase.term().id(), phase.name(), played, moves, |_, it| {
                it.phase == phase
            })
        };
        let of_an_opening = |name: &'static str| {
            let moves = |it: &Played| if it.opening == name { it.moves.len() } else { 0 };
            ReportLine::of(name, name, played, moves, |it, _| it.opening == name)
        };
        let whole = ReportLine::of("", "", played, |it| it.moves.len(), |_, _| true);
        let (games, moves) = (played.len(), played.iter().map(|it| it.moves.len()).sum());
        let few_games = games < FEWEST_GAMES;
        let caution =
            if few_games { " With so few games, what follows may be chance." } else { "" };
        let counts = [(games, "game"), (moves, "move"), (mistakes.len(), "mistake")];
        let [in_games, in_moves, made] = counts.map(|(count, noun)| words::count(count, noun));
        GameReport {
            game: Id(game),
            games,
            moves,
            few_games,
            summary: format!(
                "In {in_games} of {game}, {in_moves} and {made}.{caution} {}",
                whole.trend.told()
            ),
            trend: whole.trend,
            kinds: by_cost(
                BTreeSet::from_iter(mistakes.iter().map(|it| it.kind)).into_iter().map(of_a_kind),
            ),
            phases: by_cost(Phase::ALL.into_iter().map(of_a_phase)),
            openings: by_cost(
                BTreeSet::from_iter(played.iter().map(|it| it.opening))
                    .into_iter()
                    .map(of_an_opening),
            ),
            mistakes,
        }
    }
}

impl ReportLine {
    /// The line of the mistakes that `fit`. In each game there were so many `moves` at which to make one.
    fn of(
        id: &'static str,
        name: &str,
        played: &[&Played],
        moves: impl Fn(&Played) -> usize,
        fits: impl Fn(&Played, &Mistake) -> bool,
    ) -> ReportLine {
        let all = played.iter().flat_map(|&game| game.mistakes.iter().map(move |it| (game, it)));
        let mut own: Vec<(usize, &Mistake)> = all
            .enumerate()
            .filter(|(_, (game, it))| fits(game, it))
            .map(|(at, (_, it))| (at, it))
            .collect();
        own.sort_by(|(_, one), (_, other)| other.cost.total_cmp(&one.cost));
        let games = || played.iter().filter(|game| moves(game) > 0);
        let counted = |game: &&Played| {
            [game.mistakes.iter().filter(|it| fits(game, it)).count(), moves(game)]
        };
        let mut seen = BTreeSet::new();
        ReportLine {
            id,
            name: words::capitalised(name),
            remedy: None,
            term: None,
            games: games().count(),
            cost: rounded(own.iter().map(|(_, it)| it.cost).sum()),
            trend: Trend::of(
                &games().filter(|game| game.is_dated).map(counted).collect::<Vec<_>>(),
            ),
            examples: own.iter().map(|(at, _)| *at).collect(),
            puzzles: own
                .iter()
                .filter_map(|(_, it)| it.puzzle.clone())
                .filter(|id| seen.insert(id.clone()))
                .collect(),
        }
    }
}

fn by_cost(lines: impl Iterator<Item = ReportLine>) -> Vec<ReportLine> {
    let mut lines: Vec<ReportLine> = lines.filter(|line| !line.examples.is_empty()).collect();
    lines.sort_by(|one, other| other.cost.total_cmp(&one.cost));
    lines
}
