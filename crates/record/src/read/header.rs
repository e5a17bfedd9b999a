//! What a game's tags say about how to read its moves.

use std::ops::Range;

use fireside_game::{GameKind, Outcome, words};

use super::dialect::{Dialect, SetUp};
use super::token::{Kind, Token};
use super::variant::{self, Variant};
use super::{phrases, tag};
use crate::Tags;
use crate::fault::Flaw;

pub(super) struct Header<'a> {
    text: &'a str,
    /// The tokens before the first move.
    tokens: &'a [Token],
    first_word: Option<&'a str>,
    /// Unless nothing in the record shows it.
    kind: Option<GameKind>,
    fen: Option<Token>,
    result: Option<Token>,
    variant: Option<(Variant, Token)>,
}

impl<'a> Header<'a> {
    pub fn new(text: &'a str, tokens: &'a [Token]) -> Self {
        let words =
            tokens.iter().position(|token| token.kind == Kind::Word).unwrap_or(tokens.len());
        let (tokens, moves) = tokens.split_at(words);
        let value = |token: Token| tag::raw_value(&text[token.span()]);
        let mut found = [None; 4];
        // A tag's first byte, which may be that of a space, spares most the search for a name.
        let may_matter = |token: &&Token| {
            token.is_tag() && b"FRGVfrgv \t\xc2".contains(&text.as_bytes()[token.span().start + 1])
        };
        for &token in tokens.iter().filter(may_matter) {
            let name = tag::name(&text[token.span()]);
            let wanted = ["FEN", "Result", "GameType", "Variant"];
            if let Some(place) = wanted.iter().position(|known| known.eq_ignore_ascii_case(name)) {
                found[place] = Some(token).filter(|&token| !value(token).trim().is_empty());
            }
        }
        let [fen, result, game_type, name] = found;

        let words = moves.iter().filter(|token| token.kind == Kind::Word);
        let is_head = |word: &&str| {
            phrases::read_phrase([*word].into_iter(), GameKind::Chess.first_to_move()).is_some()
        };
        let is_score = |word: &&str| result.is_some_and(|tag| value(tag) == *word);
        let mut words = words.map(|token| &text[token.span()]).filter(|word| !is_score(word));
        let first_word = words.find(|word| word.len() < 3 || !is_head(word));
        let of_move =
            |word| if is_numeric_move(word) { GameKind::Draughts } else { GameKind::Chess };
        let shown = fen.and_then(|fen| GameKind::of_fen(value(fen))).or(first_word.map(of_move));
        let looks_like = shown.unwrap_or(GameKind::Chess);
        let by_type = game_type.and_then(|tag| Some((Variant::of_game_type(value(tag))?, tag)));
        let typed = by_type.as_ref().map_or(looks_like, |(variant, _)| variant.kind());
        let by_name = name.and_then(|tag| Some((Variant::of_name(value(tag), typed)?, tag)));
        let variant = match by_type {
            Some((Variant::Other(..), _)) => by_type,
            _ => by_name.or(by_type),
        };
        let kind = variant.as_ref().map(|(variant, _)| variant.kind()).or(shown);
        Header { text, tokens, first_word, kind, fen, result, variant }
    }

    pub fn kind(&self) -> Option<GameKind> {
        self.kind
    }

    /// Whether a tag names the game.
    pub fn is_typed(&self) -> bool {
        self.variant.is_some()
    }

    /// What the `Result` tag says, even if that is no outcome.
    pub fn score(&self) -> Option<&'a str> {
        self.result.map(|token| tag::raw_value(&self.text[token.span()]))
    }

    /// A warning of each tag that takes the place of an earlier one with another value.
    pub fn repeats(&self) -> impl Iterator<Item = Flaw> {
        let text = |token: &Token| &self.text[token.span()];
        let again =
            self.tokens.iter().enumerate().filter(|(_, token)| token.kind == Kind::TagAgain);
        again.filter_map(move |(at, token)| {
            let name = tag::usual_name(text(token));
            let is_same = |other: &&Token| other.is_tag() && tag::usual_name(text(other)) == name;
            let earlier = tag::raw_value(text(self.tokens[..at].iter().rfind(is_same)?));
            let (name, value) = (words::excerpt(name), words::excerpt(earlier));
            let message =
                format!("The {name} tag is repeated, and its earlier value \"{value}\" is dropped");
            (earlier != tag::raw_value(text(token))).then(|| Flaw::new(token.span(), message))
        })
    }

    pub fn tags(&self) -> Tags {
        let tags = self.tokens.iter().filter(|token| token.is_tag());
        tags.map(|token| &self.text[token.span()])
            .map(|it| (tag::usual_name(it), tag::value(it)))
            .collect()
    }

    /// The position that the moves start from.
    pub fn start<R: Dialect>(&self, warnings: &mut Vec<Flaw>) -> Result<R, Flaw> {
        if let Some((Variant::Other(_, name), tag)) = &self.variant {
            return Err(Flaw::new(tag.span(), variant::not_played("is", name)));
        }
        let chess960 = matches!(self.variant, Some((Variant::Chess960, _)));
        let fen = self.fen.map(|token| tag::raw_value(&self.text[token.span()]));
        let span = || self.fen.map(Token::span).unwrap_or_default();
        let mut warn = |message: String| warnings.push(Flaw::new(span(), message));
        let start = R::set_up(&SetUp { fen, chess960, first_move: self.first_word }, &mut warn)
            .map_err(|message| Flaw::new(span(), message))?;
        let is_losing = matches!(self.variant, Some((Variant::Losing, _)));
        Ok(start.in_variant(fireside_game::Variant::Losing).filter(|_| is_losing).unwrap_or(start))
    }

    /// The `Result` tag's outcome, or else the one that ends the moves.
    pub fn outcome(
        &self,
        kind: GameKind,
        ending: Option<(Outcome, Range<usize>)>,
        warnings: &mut Vec<Flaw>,
    ) -> Option<Outcome> {
        match (self.score().and_then(|score| phrases::read_result(score, kind)), ending) {
            (Some(tagged), Some((ended, span))) if tagged != ended => {
                let (ended, score) = (ended.score(kind), tagged.score(kind));
                let message =
                    format!("The moves end in {ended}, but the Result tag's {score} is kept");
                warnings.push(Flaw::new(span, message));
                Some(tagged)
            }
            (tagged, ending) => tagged.or(ending.map(|(ended, _)| ended)),
        }
    }
}

/// Castling may be written with zeros, but no square is numbered 0.
fn is_numeric_move(word: &str) -> bool {
    let word = word.trim_start_matches('0');
    let joint = word.trim_start_matches(|c: char| c.is_ascii_digit());
    joint.len() < word.len() && !joint.starts_with(|c: char| c.is_alphabetic() && !"xX".contains(c))
}
