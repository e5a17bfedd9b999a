//! Names as a search compares them.

use fireside_game::words;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The words of a name, each after a space, without what people spell differently: capitals,
/// accents, apostrophes, and the American "defense" and "center".
pub fn folded(name: &str) -> String {
    let is_kept = |&letter: &char| {
        words::plain(letter) != '\'' && (letter.is_ascii() || !is_combining_mark(letter))
    };
    let letters: String = if name.is_ascii() {
        name.chars().filter(is_kept).collect()
    } else {
        name.nfkd().filter(is_kept).collect()
    };
    let letters = letters.to_lowercase();
    let words =
        letters.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    let british = |word| match word {
        "defense" => "defence",
        "center" => "centre",
        _ => word,
    };
    let mut folded = String::with_capacity(letters.len() + 1);
    folded.extend(words.flat_map(|word| [" ", british(word)]));
    // These have no accent to take off, but are typed without their strokes all the same.
    let unstruck = [('ł', "l"), ('ø', "o"), ('đ', "d"), ('ß', "ss"), ('ı', "i"), ('æ', "ae")];
    let stroked = unstruck.iter().filter(|_| !name.is_ascii());
    stroked.fold(folded, |folded, (letter, plain)| folded.replace(*letter, plain))
}
