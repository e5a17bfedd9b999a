//! The small words of a spelt-out move, as a scanner misreads them. None of them tells one move from
//! another, so they are put right without a note.

const MEN: [&str; 6] = ["Kt", "K", "Q", "R", "B", "P"];

/// The length of the misread word with which `rest` opens, and the word that is meant.
pub(super) fn at(before: &str, rest: &str) -> Option<(usize, String)> {
    let word = word(rest).filter(|_| !before.ends_with(char::is_alphabetic))?;
    let last = before
        .trim_end_matches([' ', '.', ','])
        .rsplit([' ', '.', ',', '\n'])
        .next()
        .unwrap_or_default();
    let after = rest[word.len()..].trim_start_matches([' ', '.', ',']);
    let names_place = after.starts_with(['K', 'Q', 'R', 'B'])
        || after.starts_with("his")
        || after.starts_with("her");
    if let Some(parted) = parted(word) {
        return Some((word.len(), parted));
    }
    let meant = match man_in(word) {
        _ if is_man(last) && names_place && is_to(word) => "to".into(),
        _ if is_man(last) && names_place && is_takes(word) => "takes".into(),
        _ if before.ends_with('(') && ["eh", "eli", "cli", "cb", "eb", "ech"].contains(&word) => {
            "ch".into()
        }
        // The figure is left misread, though as the one that is oftenest taken for such letters.
        _ if (is_man(last) || last.ends_with("'s") || last.ends_with("’s"))
            && matches!(
                word.as_bytes(),
                [b'a' | b'd' | b'f' | b'i' | b't' | b'J', b't', b'h'] | [b'A', b't', b'h', _]
            ) =>
        {
            "Ath".into()
        }
        // A stop is taken for a small letter, and an apostrophe too.
        Some((man, [_]))
            if man != "K"
                && (is_takes(last)
                    || self::word(after)
                        .is_some_and(|it| it == "to" || it == "teo" || is_takes(it))) =>
        {
            man.into()
        }
        Some((man, [_, b's'] | [b's'])) if is_to(last) || is_man(last) => [man, "'s"].concat(),
        Some((man, [_, b't', b'o'])) if names_place => [man, " to"].concat(),
        _ => return None,
    };
    Some((word.len(), meant))
}

fn word(text: &str) -> Option<&str> {
    Some(&text[..text.bytes().take(16).take_while(u8::is_ascii_alphanumeric).count()])
        .filter(|it| !it.is_empty())
}

/// Words of a move that have run together, as `PtoQ3`, `tohis` or `Kssq`, with spaces between.
fn parted(mut word: &str) -> Option<String> {
    const LINKS: [&str; 6] = ["takes", "to", "his", "her", "ssq", "sq"];
    let mut parts = Vec::new();
    while !word.is_empty() && !word.starts_with(|c: char| c.is_ascii_digit()) {
        // `Kto` is a king's move, and `Ktto` a knight's.
        let is_whole = |part: &&str| {
            word.starts_with(part)
                && !(*part == "Kt" && (word.starts_with("Kto") || word.starts_with("Ktakes")))
        };
        let part = LINKS.into_iter().chain(MEN).find(is_whole)?;
        parts.push(if part == "ssq" { "sq" } else { part });
        word = &word[part.len()..];
    }
    let is_joined = parts.len() > 1
        && parts.iter().any(|part| LINKS[..4].contains(part) || *part == "sq" && parts.len() == 2);
    is_joined.then(|| [&parts[..], &[word]].concat().join(" ").trim_end().into())
}

/// The man with which a word opens, and the small letters after him.
fn man_in(word: &str) -> Option<(&'static str, &[u8])> {
    let (man, rest) = MEN.into_iter().find_map(|man| Some((man, word.strip_prefix(man)?)))?;
    rest.bytes().all(|it| it.is_ascii_lowercase() && it != b'x').then_some((man, rest.as_bytes()))
}

fn is_man(word: &str) -> bool {
    man_in(word).is_some_and(|(_, rest)| rest.len() < 2) && word != "By" && word != "Be"
}

fn is_to(word: &str) -> bool {
    matches!(
        word.as_bytes(),
        [b't' | b'l' | b'f' | b'i' | b'1', b'o' | b'e' | b'0']
            | [b't', _, b'o' | b'0']
            | [b't', b'o', b'e']
    ) && !["10", "if", "two"].contains(&word)
}

fn is_takes(word: &str) -> bool {
    word.len() > 3
        && strsim::levenshtein(word, "takes") < 2
        && !["makes", "taken", "take"].contains(&word)
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_words_within_a_move_are_put_right() {
        let mended = |before, rest| super::at(before, rest).map(|it| it.1);
        assert_eq!(mended("2. K. Kt. ", "teo B's 3d.").as_deref(), Some("to"));
        assert_eq!(mended("2. ", "Po. to K's 4th.").as_deref(), Some("P"));
        assert_eq!(mended("7. Q. Kt. to ", "Bis 3d.").as_deref(), Some("B's"));
        assert_eq!(
            ["PtoQ3", "tohis 2d.", "Ktto B3"].map(|it| mended("", it).unwrap()),
            ["P to Q 3", "to his", "Kt to"]
        );
        assert_eq!(mended("", "together"), None);
        assert_eq!(mended("with the K. ", "two Rooks"), None);
        assert_eq!(mended("7. ", "Ki. to B's 3d."), None);
    }
}
