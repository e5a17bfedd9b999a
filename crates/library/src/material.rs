//! The men on the board, without their places or their colours.

use fireside_game::{Figure, GameKind, Rules, hash_words, words};

use crate::error::{Error, Result};

const BITS_A_FIGURE: u32 = 6;
const MOST_OF_A_FIGURE: u64 = 32;

/// How many of each figure each side has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Material([u64; 2]);

impl Material {
    pub(crate) fn of<R: Rules>(position: &R) -> Material {
        let mut material = Material::default();
        for man in position.men() {
            material.0[man.side.index()] += one(man.figure);
        }
        material
    }

    /// Reads the likes of `KRPvKR`, or at draughts `3KvKM`, where M is a man. Either side may be White.
    pub fn read(text: &str, game: Option<GameKind>) -> Result<(GameKind, Material)> {
        let refusal = || {
            let text = words::excerpt(text);
            Error::Refused(format!(
                "material is written as in KRPvKR, or at draughts 3KvKM, not \"{text}\""
            ))
        };
        let capitals = text.to_uppercase().replace("KT", "N").replace([' ', '+'], "");
        let (one_side, other) = capitals.split_once(['V', '-']).ok_or_else(refusal)?;
        let sides = [one_side, other].map(counted);
        let [Some(one_side), Some(other)] = &sides else { return Err(refusal()) };
        let kings =
            |men: &[(u64, char)]| men.iter().filter(|it| it.1 == 'K').map(|it| it.0).sum::<u64>();
        let is_of_draughts = capitals.contains('M') || kings(one_side).max(kings(other)) > 1;
        let game =
            game.unwrap_or(if is_of_draughts { GameKind::Draughts } else { GameKind::Chess });
        let side = |men: &[(u64, char)]| {
            let king =
                if game == GameKind::Chess && kings(men) == 0 { one(Figure::King) } else { 0 };
            men.iter().try_fold(king, |sum, &(count, letter)| {
                Some(sum + count * one(figure(letter, game)?))
            })
        };
        Ok((game, Material(side(one_side).zip(side(other)).ok_or_else(refusal)?.into())))
    }

    /// It is indexed among the keys of positions.
    pub(crate) fn key(self) -> u64 {
        let Material([one, other]) = self;
        hash_words([u64::MAX, one.min(other), one.max(other)])
    }
}

fn one(figure: Figure) -> u64 {
    1 << (BITS_A_FIGURE * figure as u32)
}

/// Each letter, with the number before it.
fn counted(side: &str) -> Option<Vec<(u64, char)>> {
    let item = |item: &str| {
        let (count, letter) = item.split_at_checked(item.len() - 1)?;
        Some((
            if count.is_empty() { 1 } else { count.parse::<u8>().ok()?.into() },
            letter.chars().next()?,
        ))
    };
    let men: Vec<(u64, char)> =
        side.split_inclusive(char::is_alphabetic).map(item).collect::<Option<_>>()?;
    (men.iter().map(|it| it.0).sum::<u64>() <= MOST_OF_A_FIGURE).then_some(men)
}

fn figure(letter: char, game: GameKind) -> Option<Figure> {
    use Figure::*;
    let figures: &[(char, Figure)] = match game {
        GameKind::Chess => {
            &[('K', King), ('Q', Queen), ('R', Rook), ('B', Bishop), ('N', Knight), ('P', Pawn)]
        }
        GameKind::Draughts => &[('K', Crowned), ('M', Man)],
    };
    figures.iter().find(|(known, _)| *known == letter).map(|&(_, figure)| figure)
}

#[test]
fn material_is_read_in_either_order_and_with_or_without_kings() {
    let key = |text| Material::read(text, None).map(|(game, it)| (game, it.key())).ok();
    assert_eq!(key("KRPPvKR"), key("r v r+2p"));
    assert_ne!(key("KRPvKR"), key("KRvKR"));
    assert_eq!(key("3KvKM"), key("MK-KKK"));
    assert_eq!(key("2KvK").unwrap().0, GameKind::Draughts);
    assert_eq!(["KRP", "KXvK", "KMvKQ", "K2vK", "99PvK", "KévK"].map(key), [None; 6]);
}
