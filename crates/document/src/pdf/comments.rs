//! In a page's commands a comment, a form feed and a null are all white space (ISO 32000, 7.2). The
//! PDF library gives up at them without a word, and the rest of the page would be lost.

/// The commands with spaces in their place. Strings and the data of pictures are left alone.
pub(super) fn blanked(content: &[u8]) -> Vec<u8> {
    let (mut bare, mut at, mut depth) = (content.to_vec(), 0, 0);
    let is_operator = |at: usize, name: &[u8]| {
        let is_apart = |at: usize| content.get(at).is_none_or(u8::is_ascii_whitespace);
        content[at..].starts_with(name) && is_apart(at.wrapping_sub(1)) && is_apart(at + name.len())
    };
    while let Some(&byte) = content.get(at) {
        let until = |ends: &dyn Fn(usize) -> bool| {
            (at..content.len()).find(|&end| ends(end)).unwrap_or(content.len())
        };
        match byte {
            b'(' => depth += 1,
            b')' if depth > 0 => depth -= 1,
            b'\\' if depth > 0 => at += 1,
            _ if depth > 0 => {}
            b'%' => {
                let end = until(&|end| b"\r\n".contains(&content[end]));
                bare[at..end].fill(b' ');
                at = end;
            }
            0 | 0x0c => bare[at] = b' ',
            b'I' if is_operator(at, b"ID") => at = until(&|end| is_operator(end, b"EI")),
            _ => {}
        }
        at += 1;
    }
    bare
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_comments_are_blanked() {
        let content = br"(5% \) (%)) Tj % no
ID %( EI%";
        assert_eq!(super::blanked(content), b"(5% \\) (%)) Tj     \nID %( EI%");
    }
}
