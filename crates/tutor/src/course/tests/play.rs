//! Every exercise, played through by a learner who is always right, and by one who tries anything.

use fireside_game::{Cell, Notation, Side};

use super::vocabulary::uses_only_what_is_taught;
use super::{Chess, Draughts, TABLES, attempts, each_step, require};
use crate::course::lesson::Task;
use crate::course::{Asks, Attempt, Grade, Step, Subject};

/// No exercise should be a slog. A longer win is set in stages.
const MOST_ANSWERS: usize = 18;

fn is_solved_by_its_solutions<R: Subject>(step: &'static Step) -> Result<(), String> {
    for mut attempt in Notation::BOTH.into_iter().flat_map(|it| attempts::<R>(step, it)) {
        let (notation, mut answers) = (attempt.renderer.notation, 0);
        while attempt.asks() != Asks::Nothing {
            // The pages keep nothing but the trail between one answer and the next.
            attempt =
                Attempt::resume(step, notation, &attempt.trail()).map_err(|it| it.to_string())?;
            let solution = attempt.solution(&TABLES).ok_or("there is no solution")?;
            let verdict = attempt.answer(&solution.text, &TABLES);
            let is_right = matches!(verdict.grade, Grade::Sound | Grade::Solved);
            require(is_right, || format!("{} gets \"{}\"", solution.text, verdict.prose))?;
            answers += 1;
            require(answers <= MOST_ANSWERS, || "it is too long".into())?;
        }
    }
    Ok(())
}

/// Each of the first answers that could be given, or for several squares, each square alone.
fn possible_answers<R: Subject>(attempt: &Attempt<R>) -> Vec<String> {
    let squares =
        |notation| Cell::all().filter_map(move |at| R::square_name(at, Side::White, notation));
    match attempt.asks() {
        Asks::Nothing => Vec::new(),
        Asks::Choice(choices) => choices.iter().map(ToString::to_string).collect(),
        Asks::Name(_) => Notation::BOTH.into_iter().flat_map(squares).collect(),
        Asks::Square | Asks::Squares | Asks::Places(_) => squares(Notation::Algebraic).collect(),
        Asks::Move => {
            let position = attempt.game().position();
            position.legal_moves().iter().map(|&mv| position.move_id(mv)).collect()
        }
    }
}

fn tells_why_an_answer_is_wrong<R: Subject>(step: &'static Step) -> Result<(), String> {
    let fresh = Attempt::<R>::new(step, Notation::Descriptive);
    let mut wrong = 0;
    for answer in possible_answers(&fresh) {
        let mut attempt = fresh.clone();
        let verdict = attempt.answer(&answer, &TABLES);
        if verdict.grade != Grade::Solved {
            uses_only_what_is_taught(step, &verdict.prose.to_string())?;
        }
        if verdict.grade == Grade::Wrong
            || verdict.grade == Grade::Unclear && !verdict.paths.is_empty()
        {
            wrong += 1;
            let why = verdict.prose.to_string();
            require(why.split(' ').count() >= 4, || format!("{answer} gets only \"{why}\""))?;
            require(attempt.trail().is_empty(), || format!("{answer} was played"))?;
        }
    }
    // In a long win every first move may do, and the test of skill is to make progress.
    let is_open = wrong > 0 || step.task.is_none() || fresh.standing(&TABLES).is_some();
    require(is_open, || "no answer is wrong".into())
}

/// An attacker who gave a piece away would leave nothing to be held.
fn is_attacked_to_the_end<R: Subject>(step: &'static Step) -> Result<(), String> {
    let Some(Task::Hold(2..)) = step.task else { return Ok(()) };
    for mut attempt in attempts::<R>(step, Notation::Algebraic) {
        let men = attempt.men().len();
        while let Some(solution) = attempt.solution(&TABLES) {
            attempt.answer(&solution.text, &TABLES);
            require(attempt.men().len() == men, || format!("a man goes in {:?}", attempt.trail()))?;
        }
    }
    Ok(())
}

#[test]
fn a_draw_is_held_against_the_whole_attacking_force() {
    each_step::<Chess>(is_attacked_to_the_end::<Chess>);
    each_step::<Draughts>(is_attacked_to_the_end::<Draughts>);
}

#[test]
fn every_chess_exercise_can_be_solved() {
    each_step::<Chess>(is_solved_by_its_solutions::<Chess>);
}

#[test]
fn every_draughts_exercise_can_be_solved() {
    each_step::<Draughts>(is_solved_by_its_solutions::<Draughts>);
}

#[test]
fn every_wrong_answer_at_chess_is_told_why() {
    each_step::<Chess>(tells_why_an_answer_is_wrong::<Chess>);
}

#[test]
fn every_wrong_answer_at_draughts_is_told_why() {
    each_step::<Draughts>(tells_why_an_answer_is_wrong::<Draughts>);
}
