//! Where the first release stopped reading a page of a PDF.
//!
//! In a page's commands a comment, a form feed and a null are all white space (ISO 32000, 7.2). The
//! first release gave up at most of them, and the fixes that were made with it count the lines of
//! the book without the rest of that page.

/// How many bytes of some commands the first release read, unless that was all.
pub(super) fn first_stumble(content: &[u8]) -> Option<usize> {
    let (mut at, mut depth, mut is_after_operator) = (0, 0, true);
    let is_operator = |at: usize, name: &[u8]| {
        let is_apart = |at: usize| content.get(at).is_none_or(u8::is_ascii_whitespace);
        content[at..].starts_with(name) && is_apart(at.wrapping_sub(1)) && is_apart(at + name.len())
    };
    loop {
        let byte = *content.get(at)?;
        match byte {
            b'(' => depth += 1,
            b')' if depth > 0 => depth -= 1,
            b'\\' if depth > 0 => at += 1,
            _ if depth > 0 => {}
            0 | 0x0c => return Some(at),
            // It did pass a comment that stood between two commands, if the second followed at once.
            b'%' => {
                let end = (at..content.len()).find(|&end| b"\r\n".contains(&content[end]))?;
                let next = end + if content[end..].starts_with(b"\r\n") { 2 } else { 1 };
                if !is_after_operator || content.get(next)?.is_ascii_whitespace() {
                    return Some(at);
                }
                at = next;
                continue;
            }
            b'I' if is_operator(at, b"ID") => {
                at = (at..content.len()).find(|&end| is_operator(end, b"EI"))?
            }
            _ => {}
        }
        if !byte.is_ascii_whitespace() {
            is_after_operator = byte.is_ascii_alphabetic() || b"*'\"".contains(&byte);
        }
        at += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::first_stumble;

    #[test]
    fn only_what_stopped_the_first_release_is_a_stumble() {
        assert_eq!(first_stumble(b"(5% \\) (%)) Tj % fine\nBI ID %( EI ET"), None);
        assert_eq!(first_stumble(b"BT % a blank line follows\n\nET"), Some(3));
        assert_eq!(first_stumble(b"0 0 % among operands\nTd"), Some(4));
    }
}
