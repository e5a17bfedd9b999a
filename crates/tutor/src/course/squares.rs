//! Exercises that are answered with squares: naming one, marking some, and setting up the men.

use std::collections::BTreeSet;

use fireside_chess::Board;
use fireside_game::{Cell, GameKind, Notation, Placed, Rules, Side, words};

use super::cells::{cell, cells, cells_under, starting_men};
use super::lesson::{Naming, Target};
use super::{Asks, Attempt, Grade, Prose, Solution, Subject, Verdict};

impl Naming {
    pub(super) fn name<R: Rules>(&self) -> String {
        R::square_name(cell::<R>(&self.square), self.by, self.notation).unwrap_or_default()
    }
}

impl<R: Subject> Attempt<R> {
    pub(super) fn judge_name(&self, naming: &Naming, text: &str) -> Result<Verdict, String> {
        let (wanted, said) = (cell::<R>(&naming.square), words::excerpt(text));
        let meant = R::read_square(text, naming.by);
        let is_id = |&cell: &Cell| id::<R>(cell) == text.trim().to_lowercase();
        let is_algebraic = matches!(&meant[..], [only] if is_id(only));
        let notation = naming.notation;
        if meant.is_empty() {
            return Err(format!("\"{said}\" is not the name of a square"));
        }
        if R::KIND == GameKind::Chess && is_algebraic != (notation == Notation::Algebraic) {
            // `B3` is a square in both notations, and only its letter's case tells them apart.
            if notation == Notation::Algebraic && id::<R>(wanted).eq_ignore_ascii_case(text.trim())
            {
                return Ok(Verdict::solved());
            }
            return Err(format!("Give its name in {} notation", notation.id()));
        }
        if meant == [wanted] {
            return Ok(Verdict::solved());
        }
        if meant.contains(&wanted) {
            return Err(format!("There are two squares called {said}: say on which side, K or Q"));
        }
        let why = if R::read_square(text, !naming.by).contains(&wanted) {
            format!(
                "That is {}'s name for it. {} counts from the other end.",
                !naming.by, naming.by
            )
        } else {
            format!("{said} is another square.")
        };
        let prose = Prose::from(why).then(self.hint());
        Ok(Verdict::new(Grade::Wrong, prose).pointing_at(meant.into_iter().map(|cell| vec![cell])))
    }

    pub(super) fn squares_asked(&self, target: &Target) -> Asks {
        match target {
            Target::Squares(ids) if cells::<R>(ids).len() == 1 => Asks::Square,
            _ => Asks::Squares,
        }
    }

    /// The FEN of the position or the diagram.
    pub(super) fn fen(&self) -> String {
        self.in_play().map_or(self.step.fen.clone(), |game| game.position().fen())
    }

    pub(super) fn cells_of(&self, target: &Target) -> Vec<Cell> {
        match target {
            Target::Squares(ids) => cells::<R>(ids),
            Target::CommandedFrom(id) => commanded(&self.fen(), cell::<R>(id)),
            Target::MovesFrom(id) => {
                let position = self.game().position();
                let paths = position.legal_moves().into_iter().map(|mv| position.path(mv));
                let own = paths.filter(|path| path[0] == cell::<R>(id));
                own.map(|path| path[path.len() - 1]).collect::<BTreeSet<_>>().into_iter().collect()
            }
        }
    }

    pub(super) fn judge_marks(&self, target: &Target, text: &str) -> Result<Verdict, String> {
        let name = |cell| self.renderer.square(cell);
        let fault = |stray: Cell| match target {
            Target::Squares(_) => None,
            Target::CommandedFrom(_) => Some(format!("It does not command {}.", name(stray))),
            Target::MovesFrom(from) => {
                let text = format!("{from}-{}", id::<R>(stray));
                self.read(&text).err().map(|law| format!("{} will not do. {law}.", name(stray)))
            }
        };
        self.compare(text, &self.cells_of(target), fault)
    }

    pub(super) fn next_to_place(&self) -> Vec<Placed> {
        starting_men::<R>().swap_remove(self.placed)
    }

    pub(super) fn judge_placing(&mut self, text: &str) -> Result<Verdict, String> {
        let mut verdict = self.compare(text, &cells_under(&self.next_to_place()), |_| None)?;
        if verdict.grade == Grade::Solved {
            self.placed += 1;
            let grade =
                if self.placed < starting_men::<R>().len() { Grade::Sound } else { Grade::Solved };
            verdict = Verdict::new(grade, Prose::default());
        }
        Ok(verdict)
    }

    /// Judges the squares in `text`. `fault` may know what is wrong with one that is not `wanted`.
    fn compare(
        &self,
        text: &str,
        wanted: &[Cell],
        fault: impl Fn(Cell) -> Option<String>,
    ) -> Result<Verdict, String> {
        let given = self.read_squares(text, self.bottom())?;
        let strays: Vec<Cell> = given.iter().copied().filter(|at| !wanted.contains(at)).collect();
        if !strays.is_empty() && self.are_named_from_the_top(text, wanted) {
            let why = "If you are counting the ranks from the top, count them up from the bottom.";
            let strays = strays.into_iter().map(|at| vec![at]);
            return Ok(Verdict::new(Grade::Unclear, why.to_owned()).pointing_at(strays));
        }
        let why = match strays[..] {
            [] if given.len() == wanted.len() => {
                return Ok(Verdict::solved().pointing_at(given.into_iter().map(|at| vec![at])));
            }
            [] => {
                let missing = words::count(wanted.len() - given.len(), "more square");
                format!("Keep what you have, and look for {missing}.")
            }
            [first, ..] => fault(first).unwrap_or_else(|| {
                let names: Vec<_> = strays.iter().map(|&at| self.renderer.square(at)).collect();
                format!("{} will not do.", words::list(&names, "and"))
            }),
        };
        let prose = Prose::from(why).then(self.hint());
        Ok(Verdict::new(Grade::Wrong, prose).pointing_at(strays.into_iter().map(|at| vec![at])))
    }

    /// Whether the answer would be right in the mouth of the player at the top of the board.
    fn are_named_from_the_top(&self, text: &str, wanted: &[Cell]) -> bool {
        self.read_squares(text, !self.bottom()) == Ok(wanted.iter().copied().collect())
    }

    pub(super) fn listed(&self, cells: &[Cell]) -> Solution {
        let mut names: Vec<String> = cells.iter().map(|&at| self.renderer.square(at)).collect();
        names.sort_by_key(|name| name.parse::<u8>().ok());
        Solution { text: names.join(", "), paths: cells.iter().map(|&at| vec![at]).collect() }
    }

    /// Squares and runs of squares, such as `K2, KB3` or `a2-h2` or `1-12`, as `side` names them.
    fn read_squares(&self, text: &str, side: Side) -> Result<BTreeSet<Cell>, String> {
        let text: String = text.chars().map(words::plain).collect();
        let text = text.replace(" and ", ",").replace(" to ", "-").replace(" - ", "-");
        let mut cells = BTreeSet::new();
        for part in text.trim_end_matches('.').split([',', ';']) {
            // A name may have spaces in it, as `K B 3` has, or spaces may stand between names.
            if let Ok(run) = self.read_run(part, side) {
                cells.extend(run);
                continue;
            }
            for word in part.split_whitespace() {
                cells.extend(self.read_run(word, side)?);
            }
        }
        if cells.is_empty() { Err("Give at least one square".into()) } else { Ok(cells) }
    }

    fn read_run(&self, text: &str, side: Side) -> Result<Vec<Cell>, String> {
        let (first, last) = text.split_once('-').unwrap_or((text, text));
        let (from, to) = (self.read_square(first, side)?, self.read_square(last, side)?);
        let within =
            |at: u8, ends: [u8; 2]| ends[0].min(ends[1]) <= at && at <= ends[0].max(ends[1]);
        let number = |cell| id::<R>(cell).parse::<u8>().ok();
        let in_run = |&at: &Cell| match number(from).zip(number(to)) {
            Some((first, last)) => number(at).is_some_and(|at| within(at, [first, last])),
            None => {
                let span = |a: Cell, b: Cell| {
                    (
                        i32::from(b.file()) - i32::from(a.file()),
                        i32::from(b.rank()) - i32::from(a.rank()),
                    )
                };
                let (whole, part) = (span(from, to), span(from, at));
                whole.0 * part.1 == whole.1 * part.0
                    && within(at.file(), [from.file(), to.file()])
                    && within(at.rank(), [from.rank(), to.rank()])
            }
        };
        Ok(Cell::all().filter(in_run).collect())
    }

    fn read_square(&self, text: &str, side: Side) -> Result<Cell, String> {
        let said = words::excerpt(text);
        // To one who writes algebraic, `B3` is b3 and not the bishop's third.
        let lower = R::read_square(&text.to_lowercase(), side);
        match R::read_square(text, side)[..] {
            [] => Err(format!("\"{said}\" is not the name of a square")),
            [only] => Ok(only),
            _ if self.renderer.notation == Notation::Algebraic && lower.len() == 1 => Ok(lower[0]),
            [one, other, ..] => {
                let [one, other] = [one, other].map(|cell| self.renderer.square(cell));
                Err(format!("{said} could be {one} or {other}: say which"))
            }
        }
    }
}

fn id<R: Rules>(cell: Cell) -> String {
    R::square_name(cell, Side::White, Notation::Algebraic).unwrap_or_default()
}

/// The squares that the chessman on `from` commands.
pub(super) fn commanded(fen: &str, from: Cell) -> Vec<Cell> {
    let board = Board::from_fen(fen).expect("a chess diagram");
    board.commanded_from(from.into()).map(|square| square.cell()).collect()
}
