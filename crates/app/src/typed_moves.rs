//! Moves as people type or paste them: one by one, or run on with their numbers.

use fireside_game::{Game, GameKind, Notation, Refusal, RefusalKind, Rules, Side, words};

use crate::error::{Context, Error, Result};

/// More plies than the laws of chess let a game have.
const MOST_MOVES: usize = 20_000;
/// "King's Knight from his own square to King's Bishop's third, discovering check" has fewer.
const MOST_WORDS_IN_A_MOVE: usize = 14;
const RESULTS: [&str; 5] = ["1-0", "0-1", "1/2-1/2", "½-½", "*"];
const DOTS: [char; 2] = ['.', '…'];

/// A refused move, as it was typed.
struct Refused {
    text: String,
    why: Refusal,
}

/// The game after `texts`. If they are not a move each, their words are read as one run of moves.
pub(crate) fn play<R: Rules>(start: R, texts: &[String], notation: Notation) -> Result<Game<R>> {
    let is_gap = |letter: char| letter.is_whitespace() || [',', ';'].contains(&letter);
    let words = texts.iter().flat_map(|text| text.split(is_gap)).filter(|word| !word.is_empty());
    let mut words: Vec<&str> = words.take(MOST_MOVES + 1).collect();
    if texts.len().max(words.len()) > MOST_MOVES {
        return Err(Error::refused(format!("a line may have {MOST_MOVES} moves at most")));
    }
    let (mut singly, mut run_on) = (Game::new(start), Game::new(start));
    let Err(single) = texts
        .iter()
        .try_for_each(|text| read(&singly, text.clone(), notation).map(|mv| singly.play(mv)))
    else {
        return Ok(singly);
    };
    if words.is_empty() || texts.iter().any(|text| text.trim().is_empty()) {
        return single.at(&singly);
    }
    if words.len() > 1 {
        words.pop_if(|last| RESULTS.contains(last));
    }
    let Err(of_run) = play_run(&mut run_on, &mut words, notation) else { return Ok(run_on) };
    let is_run = run_on.history().len() > singly.history().len()
        || after_number(&single.text).is_some()
        || single.is_unreadable() && !of_run.is_unreadable();
    if is_run { of_run.at(&run_on) } else { single.at(&singly) }
}

fn play_run<R: Rules>(
    game: &mut Game<R>,
    mut words: &mut [&str],
    notation: Notation,
) -> Result<(), Refused> {
    let mut last_number = None;
    while let Some(&first) = words.first() {
        if R::KIND == GameKind::Chess && after_number(first).is_some() {
            check_turn(game, words, &mut last_number)?;
        }
        let used = match after_number(first).filter(|rest| words.len() > 1 || !rest.is_empty()) {
            Some("") => 1,
            Some(rest) => {
                words[0] = rest;
                0
            }
            None => match first_move(game, words, notation) {
                Ok((mv, used)) => {
                    game.play(mv);
                    used
                }
                Err(_) if words.len() > 1 && first.parse() == Ok(game.position().move_number()) => {
                    1
                }
                Err(refused) => return Err(refused),
            },
        };
        words = &mut words[used..];
    }
    Ok(())
}

/// Refuses the number that `words` begin with if it shows that a move was left out. Old books number
/// Black's moves too, and begin at 1 whoever is to move.
fn check_turn<R: Rules>(
    game: &Game<R>,
    words: &[&str],
    last: &mut Option<u32>,
) -> Result<(), Refused> {
    let (figures, dots) = words[0].split_at(words[0].find(DOTS).unwrap_or_default());
    let is_elided = |word: &str| word.starts_with("..") || word.starts_with('…');
    let is_blacks = is_elided(dots) || words.get(1).is_some_and(|next| is_elided(next));
    let number = figures.parse().ok().or(*last);
    let is_new = std::mem::replace(last, number).is_some_and(|last| Some(last) < number);
    let (turn, white_began) =
        (game.position().turn(), game.start().position().turn() == Side::White);
    let is_out_of_turn = match turn {
        Side::White => is_blacks,
        Side::Black => !is_blacks && is_new && white_began,
    };
    if is_out_of_turn {
        let message = format!("a move is missing before this number: it is {turn}'s turn");
        return Err(Refused { text: words[0].into(), why: Refusal::illegal(message) });
    }
    Ok(())
}

/// The move that takes most of the first words, and how many it takes.
fn first_move<R: Rules>(
    game: &Game<R>,
    words: &[&str],
    notation: Notation,
) -> Result<(R::Move, usize), Refused> {
    let of = |count: usize| Ok((read(game, words[..count].join(" "), notation)?, count));
    let mut best: Result<_, Refused> = of(1);
    let alone = best.as_ref().err().map(|refused| refused.why.kind());
    // A wrong `Nf3` must not make a move from f3 to e5 with the `e5` that answers it.
    if !matches!(alone, None | Some(RefusalKind::Unreadable | RefusalKind::Ambiguous)) {
        return best;
    }
    for longer in (2..=words.len().min(MOST_WORDS_IN_A_MOVE)).map(of) {
        let says_more = |refused: &Refused| {
            alone == Some(RefusalKind::Unreadable) && best.is_err() && !refused.is_unreadable()
        };
        if longer.as_ref().err().is_none_or(says_more) {
            best = longer;
        }
    }
    best
}

fn read<R: Rules>(game: &Game<R>, text: String, notation: Notation) -> Result<R::Move, Refused> {
    game.read(&text, notation).map_err(|why| Refused { text, why })
}

/// What follows the `12.`, `12...` or `...` that `text` begins with. `11.15` is a move at draughts.
fn after_number(text: &str) -> Option<&str> {
    let dotted = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let rest = dotted.strip_prefix(DOTS)?.trim_start_matches(DOTS);
    rest.parse::<u8>().is_err().then_some(rest)
}

impl Refused {
    fn is_unreadable(&self) -> bool {
        self.why.kind() == RefusalKind::Unreadable
    }

    fn at<R: Rules>(self, game: &Game<R>) -> Result<Game<R>> {
        Err(self.why)
            .context(|| format!("at {} {}", game.now().number(), words::excerpt(&self.text)))
    }
}
