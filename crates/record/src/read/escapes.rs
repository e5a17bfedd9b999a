//! The lines that begin with `%`, which the lexer passes over like space.

use super::lexer::Lexer;
use super::token::Token;

/// Those of a game, without their sign: the ones between `from` and its last token, and if no game
/// follows, the rest too.
pub(super) fn of_game(text: &str, from: usize, tokens: &[Token]) -> Vec<String> {
    let (mut lines, mut at) = (Vec::new(), from);
    let mut keep = |gap: &str| {
        if gap.len() > 1 {
            lines.extend(gap.lines().filter_map(|line| line.strip_prefix('%')).map(String::from));
        }
    };
    for token in tokens {
        keep(&text[at..token.span().start]);
        at = token.span().end;
    }
    if !Lexer::finds_token(&text[at..]) {
        keep(&text[at..]);
    }
    lines
}
