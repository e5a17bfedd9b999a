//! Whether two puzzles are near copies.

use fireside_game::Rules;

/// Near copies have at least this share of their men alike.
const ALIKE: f64 = 0.75;
const KINDS_OF_MAN: usize = 16;

/// The men as the solver sees them, moved up to his left-hand edge; and the same in a mirror.
pub struct Likeness {
    views: [[u64; KINDS_OF_MAN]; 2],
    men: usize,
}

impl Likeness {
    pub fn of<R: Rules>(position: &R) -> Likeness {
        let (men, solver) = (position.men(), position.turn());
        let view = |mirror: u8| {
            let edge = men.iter().map(|man| man.cell.file() ^ mirror).min().unwrap_or(0);
            let mut view = [0; KINDS_OF_MAN];
            for man in &men {
                let (file, rank) =
                    ((man.cell.file() ^ mirror) - edge, man.cell.rank() ^ solver.pick(0, 7));
                view[2 * man.figure as usize + usize::from(man.side == solver)] |=
                    1 << (8 * rank + file);
            }
            view
        };
        Likeness { views: [0, 7].map(view), men: men.len() }
    }

    pub fn is_near(&self, other: &Likeness) -> bool {
        self.views.iter().flat_map(|own| other.views.iter().map(move |view| (own, view))).any(
            |(own, view)| {
                let shared: u32 = own.iter().zip(view).map(|(a, b)| (a & b).count_ones()).sum();
                f64::from(shared) >= ALIKE * self.men.max(other.men) as f64
            },
        )
    }
}

#[cfg(test)]
mod tests {
    use fireside_chess::Position;
    use fireside_tutor::puzzle::stock;

    use super::*;

    #[test]
    fn the_same_men_mirrored_or_of_the_other_colour_are_a_copy() {
        let of = |fen| Likeness::of(&Position::from_fen(fen).unwrap());
        let ending = of("8/8/3k4/8/2PK4/8/8/8 w - - 0 1");
        assert!(ending.is_near(&of("8/8/8/5kp1/8/5K2/8/8 b - - 0 1")));
        assert!(!ending.is_near(&of("8/3k4/8/8/2PK4/8/8/8 w - - 0 1")));
    }

    fn has_no_copies<R: Rules>() {
        let puzzles = stock(R::KIND);
        let all: Vec<_> =
            puzzles.iter().map(|it| Likeness::of(&R::from_fen(&it.fen).unwrap())).collect();
        for (at, one) in all.iter().enumerate() {
            assert!(!all[..at].iter().any(|other| one.is_near(other)), "{}", puzzles[at].fen);
        }
    }

    #[test]
    fn the_stock_has_no_near_copies() {
        has_no_copies::<Position>();
        has_no_copies::<fireside_draughts::Position>();
    }
}
