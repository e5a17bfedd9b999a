//! Cutting PGN and PDN into tokens, a game at a time.

use super::signs::{
    after_figure, after_joint, bracketed, fresh_start, is_space, opens_game, stars_a_move,
    word_goes_on,
};
use super::token::{Kind, LOOKAHEAD, Token};
use super::{phrases, tag};

pub(super) const MOST_TAGS: usize = 1000;

/// Whether each byte can be part of a word, with no more thought.
const IN_WORD: [bool; 256] = {
    let (mut table, mut byte) = ([false; 256], b'!');
    while byte < 0x7f {
        table[byte as usize] = !matches!(
            byte,
            b'(' | b')' | b'{' | b'}' | b'[' | b';' | b'$' | b'!' | b'?' | b'*' | b','
        );
        byte += 1;
    }
    table
};

pub(super) struct Lexer<'a> {
    text: &'a str,
    at: usize,
    tokens: Vec<Token>,
    /// The names of this game's tags, and a bit for each that spares most searches among them.
    names: Vec<&'a str>,
    name_signs: u128,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Lexer { text, at: 0, tokens: Vec::new(), names: Vec::new(), name_signs: 0 }
    }

    /// The tokens of the next game. A result ends a game; without one, a tag after moves, the
    /// tags beginning again, or move 1 after a blank line starts the next.
    pub fn next_game(&mut self) -> Option<&[Token]> {
        self.tokens.clear();
        self.names.clear();
        self.name_signs = 0;
        let (mut has_moves, mut depth) = (false, 0_usize);
        while let Some(mut token) = self.next_token() {
            let starts_next = match token.kind {
                Kind::Tag => has_moves || self.begins_again(&mut token),
                Kind::BadTag => has_moves && self.gap_before(token).contains('\n'),
                Kind::Number | Kind::Digits => has_moves && self.is_move_one(token),
                _ => false,
            };
            if starts_next {
                self.at = token.span().start;
                break;
            }
            self.tokens.push(token);
            match token.kind {
                Kind::Word => has_moves = true,
                Kind::Open => depth += 1,
                Kind::Close => depth = depth.saturating_sub(1),
                Kind::Result if depth == 0 => {
                    self.take_afterword();
                    break;
                }
                Kind::OpenComment => break,
                _ => {}
            }
        }
        Some(&self.tokens[..]).filter(|tokens| !tokens.is_empty())
    }

    /// Whether there is any token in `text`.
    pub fn finds_token(text: &str) -> bool {
        Lexer::new(text).next_token().is_some()
    }

    /// A name that comes again after a blank line begins another game, and so does the very first name
    /// unless it is merely doubled.
    fn begins_again(&mut self, token: &mut Token) -> bool {
        let name = tag::name(&self.text[token.span()]);
        if self.names.len() == MOST_TAGS {
            token.kind = Kind::TagTooMany;
            return false;
        }
        let sign = 1
            << (name
                .bytes()
                .fold(0, |sum: u32, byte| sum.wrapping_add(byte.to_ascii_lowercase().into()))
                % u128::BITS);
        let repeats = self.name_signs & sign != 0
            && self.names.iter().any(|known| known.eq_ignore_ascii_case(name));
        self.name_signs |= sign;
        let is_first = repeats && self.names.len() > 1 && self.names[0].eq_ignore_ascii_case(name);
        self.names.push(name);
        if repeats {
            token.kind = Kind::TagAgain;
        }
        is_first || repeats && self.has_blank_line_before(*token)
    }

    fn has_blank_line_before(&self, token: Token) -> bool {
        self.gap_before(token).matches('\n').count() > 1
    }

    fn gap_before(&self, token: Token) -> &str {
        &self.text[self.tokens.last().map_or(0, |last| last.span().end)..token.span().start]
    }

    /// Move 1 after a blank line, unless it heads a variation.
    #[inline]
    fn is_move_one(&self, token: Token) -> bool {
        matches!(self.text.as_bytes()[token.span()], [b'1'] | [b'1', b'.'])
            && self.has_blank_line_before(token)
            && opens_game(&self.text[token.span().start..])
            && self
                .tokens
                .iter()
                .rfind(|it| it.kind != Kind::Comment)
                .is_none_or(|it| it.kind != Kind::Open)
    }

    /// Comments after a result are its game's if they begin on its line, if no game follows, or if they
    /// stand close under it and apart from any moves that follow.
    fn take_afterword(&mut self) {
        let mut kept = (self.tokens.len(), self.at);
        let (mut on_its_line, mut close_under) = (true, Some(kept));
        while let Some(token) = self.next_token() {
            let is_apart = self.has_blank_line_before(token);
            if is_apart || token.kind == Kind::Tag {
                kept = close_under.take().unwrap_or(kept);
            }
            if token.kind != Kind::Comment {
                self.tokens.truncate(kept.0);
                self.at = kept.1;
                return;
            }
            on_its_line &= !self.gap_before(token).contains('\n');
            self.tokens.push(token);
            close_under = close_under.and(Some((self.tokens.len(), self.at)));
            if on_its_line {
                kept = (self.tokens.len(), self.at);
            }
        }
    }

    #[inline(always)]
    fn next_token(&mut self) -> Option<Token> {
        let bytes = self.text.as_bytes();
        loop {
            let start = self.at;
            let (kind, end) = match *bytes.get(start)? {
                0..=b' ' | b'.' | b',' | 0x7f => {
                    self.at += 1;
                    continue;
                }
                b'a'..=b'z' | b'A'..=b'Z' => (Kind::Word, self.word_end(start)),
                b'0'..=b'9' => self.numeric(start),
                b'{' => self.comment(start),
                b'[' => self.tag(start),
                _ => match self.uncommon(start) {
                    (Some(kind), end) => (kind, end),
                    (None, end) => {
                        self.at = end;
                        continue;
                    }
                },
            };
            self.at = end;
            return Some(Token { kind, start: start as u32, end: end as u32 });
        }
    }

    /// The end of the token at `start`, and its kind unless it is to be passed over.
    fn uncommon(&self, start: usize) -> (Option<Kind>, usize) {
        let (before, rest) = self.text.split_at(start);
        let line_end = || start + rest.find('\n').unwrap_or(rest.len());
        let (kind, end) = match rest.chars().next().unwrap_or_default() {
            '%' if before.is_empty() || before.ends_with('\n') => return (None, line_end()),
            // Left by programs that export from Markdown.
            '\\' if rest.starts_with("\\$") => return (None, start + 1),
            space if is_space(space) => return (None, start + space.len_utf8()),
            ';' | '%' => (Kind::Comment, line_end()),
            '$' => (Kind::Glyph, self.skip(start + 1, |byte| byte.is_ascii_digit())),
            '*' if !stars_a_move(before, &rest[1..]) => (Kind::Result, start + 1),
            '!' | '?' | '*' => (Kind::Strength, self.skip(start + 1, |byte| b"!?".contains(&byte))),
            '(' => match bracketed(rest) {
                Some((Kind::Word, _)) => (Kind::Word, self.word_end(start)),
                Some((kind, length)) => (kind, start + length),
                None => (Kind::Open, start + 1),
            },
            ')' => (Kind::Close, start + 1),
            '}' => (Kind::Word, start + 1),
            '½' => self.squares(start, start),
            _ => self.word_or_result(start, self.word_end(start)),
        };
        (Some(kind), end)
    }

    #[inline(always)]
    fn skip(&self, mut at: usize, passed: impl Fn(u8) -> bool) -> usize {
        while self.text.as_bytes().get(at).is_some_and(|&byte| passed(byte)) {
            at += 1;
        }
        at
    }

    #[inline(always)]
    fn word_end(&self, mut at: usize) -> usize {
        loop {
            at = self.skip(at, |byte| IN_WORD[usize::from(byte)]);
            match self.text.as_bytes().get(at) {
                Some(b'(' | 0x80..) if let Some(length) = word_goes_on(&self.text[at..]) => {
                    at += length
                }
                _ => return at,
            }
        }
    }

    #[inline(always)]
    fn numeric(&self, start: usize) -> (Kind, usize) {
        let digits_end = self.skip(start, |byte| byte.is_ascii_digit());
        match self.text.as_bytes().get(digits_end) {
            Some(b'.' | b',')
                if digits_end == start + 1
                    && let Some(length) = phrases::decimal_score(&self.text[start..]) =>
            {
                (Kind::Result, start + length)
            }
            Some(b'.') => (Kind::Number, self.skip(digits_end, |byte| byte == b'.')),
            _ => self.squares(start, digits_end),
        }
    }

    /// A draughts move or a result, either of which may have spaces about its dash.
    fn squares(&self, start: usize, digits_end: usize) -> (Kind, usize) {
        let mut rest = after_figure(&self.text[start..]).unwrap_or_default();
        while let Some(further) = after_joint(rest).and_then(after_figure) {
            rest = further;
        }
        match self.word_end(self.text.len() - rest.len()) {
            end if end == digits_end && &self.text[start..end] != "0000" => (Kind::Digits, end),
            end => self.word_or_result(start, end),
        }
    }

    fn word_or_result(&self, start: usize, end: usize) -> (Kind, usize) {
        (if phrases::is_result(&self.text[start..end]) { Kind::Result } else { Kind::Word }, end)
    }

    #[inline]
    fn tag(&self, start: usize) -> (Kind, usize) {
        tag::end(self.text, start).map(|end| (Kind::Tag, end)).unwrap_or_else(|| {
            (Kind::BadTag, self.skip(start, |byte| byte != b'\n' && byte != b'\r'))
        })
    }

    /// A comment that was never closed would swallow the games after it, up to some other
    /// comment's brace. So it ends where a game seems to begin, unless it plainly closes later.
    #[inline]
    fn comment(&self, start: usize) -> (Kind, usize) {
        let (bytes, mut at) = (self.text.as_bytes(), start + 1);
        loop {
            let brace = memchr::memchr2(b'{', b'}', &bytes[at..]).map_or(bytes.len(), |to| at + to);
            let closes = bytes.get(brace) == Some(&b'}');
            let doubtful = at..if closes { brace.saturating_sub(LOOKAHEAD) } else { brace };
            if !doubtful.is_empty()
                && let Some(next_game) = fresh_start(self.text, doubtful)
            {
                return (Kind::OpenComment, next_game);
            }
            match bytes.get(brace) {
                Some(b'}') => return (Kind::Comment, brace + 1),
                Some(_) => at = brace + 1,
                None => return (Kind::OpenComment, brace),
            }
        }
    }
}
