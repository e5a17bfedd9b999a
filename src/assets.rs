//! The files of `web/`. A release build holds them; a debug build reads them from the disk.

use rust_embed::{Embed, EmbeddedFile};
use serde::Serialize;

#[derive(Embed)]
#[folder = "web/"]
struct Web;

/// The file at that path below `web/`, if there is one.
pub fn file(path: &str) -> Option<EmbeddedFile> {
    Web::get(path)
}

/// The text of a file that the program itself names.
pub fn text(path: &str) -> String {
    let file = file(path).unwrap_or_else(|| panic!("web/{path} is part of the program"));
    String::from_utf8_lossy(&file.data).into_owned()
}

/// JSON to stand in a `<script>`. With no `<` left in it, nothing that it says can end the script.
pub fn script_data(value: &impl Serialize) -> String {
    fireside_app::json_line(value).replace('<', "\\u003c")
}

/// A module and all that it imports as one script, for a page that has no server behind it.
///
/// The modules share one scope, so their top-level names must differ and none may be renamed.
pub fn inline_script(path: &str) -> String {
    let mut script = String::new();
    append_module(path, &mut Vec::new(), &mut script);
    script
}

fn append_module(path: &str, seen: &mut Vec<String>, script: &mut String) {
    if seen.iter().any(|known| known == path) {
        return;
    }
    seen.push(path.into());
    let (source, mut own) = (text(path), String::new());
    let mut lines = source.lines();
    while let Some(line) = lines.next() {
        if line.starts_with("import ") {
            let last = [line].into_iter().chain(&mut lines).find(|line| line.ends_with("\";"));
            let import = last.and_then(|line| line.rsplit('"').nth(1)).unwrap_or_default();
            append_module(&beside(path, import), seen, script);
        } else {
            own.extend([line.strip_prefix("export ").unwrap_or(line), "\n"]);
        }
    }
    script.push_str(&own);
}

/// The path that `relative` means to the module at `path`.
fn beside(path: &str, relative: &str) -> String {
    let mut parts: Vec<&str> = path.split('/').collect();
    parts.pop();
    for part in relative.split('/') {
        match part {
            "." => {}
            ".." => drop(parts.pop()),
            name => parts.push(name),
        }
    }
    parts.join("/")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_inlined_script_has_each_module_once_and_before_its_users() {
        let script = inline_script("board/board.js");
        assert!(!script.contains("\nimport ") && !script.contains("\nexport "));
        assert_eq!(script.matches("const UNIT =").count(), 1);
        assert!(script.find("class Layout").unwrap() < script.find("class Board").unwrap());
    }
}
