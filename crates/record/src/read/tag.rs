//! The text of one tag: `[Name "value"]`.

/// The plain quotation mark, and those that a word processor puts in its place.
const QUOTES: [char; 4] = ['"', '“', '”', '„'];

/// The names that other programs look for, in the letter case that they insist on.
const USUAL_NAMES: &[&str] = &[
    "Event",
    "Site",
    "Date",
    "Round",
    "White",
    "Black",
    "Result",
    "SetUp",
    "FEN",
    "GameType",
    "Variant",
    "Annotator",
    "WhiteElo",
    "BlackElo",
    "WhiteTitle",
    "BlackTitle",
    "ECO",
    "Opening",
    "Variation",
    "EventDate",
    "UTCDate",
    "UTCTime",
    "TimeControl",
    "Termination",
    "PlyCount",
];

fn is_name(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_' || matches!(byte, b'-' | b'+' | b'#' | b'=' | b':')
}

fn skip(bytes: &[u8], mut at: usize, passed: impl Fn(u8) -> bool) -> usize {
    while bytes.get(at).is_some_and(|&byte| passed(byte)) {
        at += 1;
    }
    at
}

fn skip_spaces(bytes: &[u8], mut at: usize) -> usize {
    const NO_BREAK_SPACE: &[u8] = "\u{a0}".as_bytes();
    loop {
        at = skip(bytes, at, |byte| byte == b' ' || byte == b'\t');
        match bytes.get(at..) {
            Some(rest) if rest.starts_with(NO_BREAK_SPACE) => at += NO_BREAK_SPACE.len(),
            _ => return at,
        }
    }
}

/// A name may have been typed as several words, each with its capital: `White Elo`.
#[inline]
fn name_end(bytes: &[u8], mut at: usize) -> usize {
    loop {
        at = skip(bytes, at, is_name);
        match bytes.get(at..at + 2) {
            Some([b' ', b'A'..=b'Z']) => at += 1,
            _ => return at,
        }
    }
}

/// Where the tag that opens at `start` ends, if it is a tag.
///
/// Many programs escape nothing, so a quote ends the value only if the bracket follows it; and
/// `\"]` does end it, unless the next quote that is not escaped can.
#[inline]
pub(super) fn end(text: &str, start: usize) -> Option<usize> {
    let bytes = text.as_bytes();
    let name = skip_spaces(bytes, start + 1);
    let mut at = skip_spaces(bytes, name_end(bytes, name));
    if at == name {
        return None;
    }
    if bytes.get(at) != Some(&b'"') {
        return typeset_end(text, at);
    }
    let closes = |quote: usize| {
        let bracket = skip_spaces(bytes, quote + 1);
        (bytes.get(quote) == Some(&b'"') && bytes.get(bracket) == Some(&b']'))
            .then_some(bracket + 1)
    };
    let (opening, mut unescaped_end) = (at, None);
    while let Some(found) = memchr::memchr3(b'"', b'\\', b'\n', &bytes[at + 1..]) {
        at += 1 + found;
        match bytes[at..] {
            [b'\n', ..] => break,
            [b'\\', b'"' | b'\\', ..] => {
                at += 1;
                unescaped_end = unescaped_end.or(closes(at));
            }
            _ if closes(at).is_some() => return closes(at),
            [b'"', ..] if unescaped_end.is_some() => break,
            _ => {}
        }
    }
    // A word processor may have curled the closing quote alone.
    let ends_line =
        |&end: &usize| matches!(bytes.get(skip_spaces(bytes, end)), None | Some(b'\r' | b'\n'));
    unescaped_end.or_else(|| typeset_end(text, opening).filter(ends_line))
}

/// The same for a value that opens at `quote` with a curly mark, in which nothing is escaped.
#[cold]
fn typeset_end(text: &str, quote: usize) -> Option<usize> {
    let value = text[quote..].strip_prefix(QUOTES)?;
    let mut marks = value
        .match_indices(|c| c == '\n' || QUOTES.contains(&c))
        .take_while(|(_, mark)| *mark != "\n");
    marks.find_map(|(at, mark)| {
        let bracket = skip_spaces(text.as_bytes(), text.len() - value.len() + at + mark.len());
        text[bracket..].starts_with(']').then_some(bracket + 1)
    })
}

/// The name in a whole tag.
#[inline]
pub(super) fn name(tag: &str) -> &str {
    let start = skip_spaces(tag.as_bytes(), 1);
    &tag[start..name_end(tag.as_bytes(), start)]
}

/// The same, but a well-known name that is all in one letter case, or in several words, gets its usual form.
pub(super) fn usual_name(tag: &str) -> &str {
    let name = name(tag);
    if name.contains(' ') {
        return USUAL_NAMES.iter().find(|usual| name.replace(' ', "") == **usual).unwrap_or(&name);
    }
    if name.contains(char::is_lowercase) && name.contains(char::is_uppercase) {
        return name;
    }
    USUAL_NAMES.iter().find(|usual| usual.eq_ignore_ascii_case(name)).unwrap_or(&name)
}

/// What stands between the quotes of a whole tag.
pub(super) fn raw_value(tag: &str) -> &str {
    let after_name = tag.split_once(QUOTES).unwrap_or_default().1;
    after_name.rsplit_once(QUOTES).unwrap_or_default().0
}

/// The value of a whole tag. A backslash that escapes nothing stands for itself.
pub(super) fn value(tag: &str) -> String {
    let mut rest = raw_value(tag);
    let mut value = String::with_capacity(rest.len());
    while let Some((plain, after)) = rest.split_once('\\') {
        let escapes = after.starts_with(['"', '\\']);
        value.extend([plain, if escapes { &after[..1] } else { "\\" }]);
        rest = &after[escapes.into()..];
    }
    value + rest
}
