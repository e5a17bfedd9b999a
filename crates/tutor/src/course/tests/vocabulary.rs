//! The glossary has every technical word of the lessons and the coach, and its examples are true.

use std::fs;
use std::path::Path;

use fireside_game::{GameKind, Notation};

use super::claims::check;
use super::{Chess, Draughts, each_step, feedback, require, texts};
use crate::course::taught::Wording;
use crate::course::{Step, Subject, prose};
use crate::{Grade, glossary};

/// The jargon of both games, whether or not Fireside uses it yet. With the headwords of the two
/// glossaries, these are the words that need an entry as soon as they are used.
const JARGON: &str = "\
    back-rank back-up bad-bishop battery blockade book-move clearance deflection \
    decoy desperado dog-hole en-passant ending flight-square forced forcing fortress gambit \
    half-open-file initiative interference kingside luft main-line major-piece manoeuvre material \
    mate opposition outpost overload pawn-chain perpetual problem quiet-move removing-the-guard \
    repetition shot side-square slip-shot threat threaten trap triangulation under-promotion \
    variation waiting-move wing x-ray zwischenzug";

/// Headwords of the other game that are plain English in this one.
fn everyday(game: GameKind) -> &'static [&'static str] {
    match game {
        GameKind::Chess => &["block", "stroke", "the-move"],
        GameKind::Draughts => &["game", "centre"],
    }
}

fn has_entry(word: &str, game: GameKind) -> bool {
    glossary::find(word).iter().any(|entry| entry.game == game)
}

/// The technical words in `text` that none of these `games` has an entry for.
fn undefined(text: &str, games: &[GameKind]) -> Vec<&'static str> {
    let headwords = glossary::entries().iter().map(|entry| entry.term.as_str());
    let wording = Wording::of(text);
    let is_known = |word: &&str| {
        games.iter().any(|&game| everyday(game).contains(word) || has_entry(word, game))
    };
    let technical = headwords.chain(JARGON.split_whitespace());
    technical.filter(|word| wording.uses(word) && !is_known(word)).collect()
}

fn has_its_words_defined<R: Subject>(step: &'static Step) -> Result<(), String> {
    let missing = undefined(&texts(step).join(" "), &[R::KIND]);
    require(missing.is_empty(), || format!("there is no entry for {missing:?}"))
}

#[test]
fn every_technical_word_of_a_lesson_has_an_entry_in_its_own_game() {
    each_step::<Chess>(has_its_words_defined::<Chess>);
    each_step::<Draughts>(has_its_words_defined::<Draughts>);
    assert_eq!(undefined("A fork of the kings.", &[GameKind::Draughts]), ["fork"]);
}

#[test]
fn every_technical_word_of_the_coach_has_an_entry() {
    let [chess, draughts] = GameKind::BOTH;
    let speakers = [("chess", &[chess][..]), ("draughts", &[draughts]), ("coach", &GameKind::BOTH)];
    for (folder, games) in speakers {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(folder);
        let mut paths = vec![folder];
        while let Some(path) = paths.pop() {
            paths
                .extend(fs::read_dir(&path).into_iter().flatten().map(|file| file.unwrap().path()));
            let source = fs::read_to_string(&path).unwrap_or_default();
            let strings = source.lines().flat_map(|line| line.split('"').skip(1).step_by(2));
            let missing = undefined(&strings.collect::<Vec<_>>().join(". "), games);
            assert!(missing.is_empty(), "{}: {missing:?}", path.display());
        }
    }
    for game in GameKind::BOTH {
        assert!(Grade::FAULTS.iter().all(|grade| has_entry(grade.id(), game)), "{game}");
    }
}

#[test]
fn the_words_that_a_beginner_looks_for_are_there() {
    let chess = "king queen rook bishop knight pawn resign perpetual-check zugzwang fianchetto \
        tempo blunder fools-mate";
    let draughts = "huff breeches bridge checkers man draw sacrifice opening resign";
    for (game, words) in GameKind::BOTH.into_iter().zip([chess, draughts]) {
        words.split_whitespace().for_each(|word| assert!(has_entry(word, game), "{word}"));
    }
}

fn false_examples<R: Subject>() -> Vec<String> {
    let mut faults = Vec::new();
    for entry in glossary::entries().iter().filter(|entry| entry.game == R::KIND) {
        let (game, diagram) = (entry.game::<R>(), entry.diagram(Notation::Algebraic));
        let checked = |claim| check(claim, game.as_ref(), &diagram.fen, &diagram.marked).err();
        let own = entry.claims().iter().filter_map(checked);
        faults.extend(own.map(|fault| format!("{}: {fault}", entry.term)));
    }
    faults
}

#[test]
fn every_claim_of_the_glossary_holds() {
    let faults = [false_examples::<Chess>(), false_examples::<Draughts>()].concat();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

/// A text may bring in a term by marking it, and may not otherwise run ahead of the course.
pub(super) fn uses_only_what_is_taught(step: &Step, text: &str) -> Result<(), String> {
    let is_new = |term: &&String| !prose::terms(text).any(|marked| marked == **term);
    let wording = Wording::of(text);
    let early = step.untaught.iter().filter(is_new).find(|term| wording.uses(term));
    require(early.is_none(), || format!("{early:?} has not been taught: \"{text}\""))
}

#[test]
fn no_hint_or_verdict_runs_ahead_of_the_course() {
    let keeps_in_step = |step: &'static Step| {
        let mut said = feedback(step).into_iter().chain([step.praise.as_str()]);
        said.try_for_each(|text| uses_only_what_is_taught(step, text))
    };
    each_step::<Chess>(keeps_in_step);
    each_step::<Draughts>(keeps_in_step);
}
