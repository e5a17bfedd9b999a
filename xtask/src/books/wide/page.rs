//! Headings, paragraphs and tables, in plain text or in HTML.

use super::dialect::FIGURINES;

const LINES_TO_A_PAGE: usize = 31;
const GUTTER: usize = 4;

#[derive(Default)]
pub(super) struct Page {
    pub is_html: bool,
    pub width: usize,
    /// If there is one, the text is broken into numbered pages.
    pub running_head: Option<&'static str>,
    pub lines: Vec<String>,
}

impl Page {
    fn push(&mut self, line: &str) {
        let (page, row) = (self.lines.len() / LINES_TO_A_PAGE, self.lines.len() % LINES_TO_A_PAGE);
        if let Some(title) = self.running_head.filter(|_| page > 0 && row == 0) {
            let head = match page + 10 {
                verso if verso.is_multiple_of(2) => format!("{verso:<4}{title:^56}"),
                recto => format!("    {title:^56}{recto:>4}"),
            };
            self.lines.extend([String::new(), head.trim_end().into(), String::new()]);
        }
        self.lines.push(line.trim_end().into());
    }

    /// Lines that stay as they are, in an element of that `tag` if this is HTML.
    pub fn block(&mut self, tag: &str, text: &str) {
        self.marked(tag, text).split('\n').chain([""]).for_each(|line| self.push(line));
    }

    pub fn marked(&self, tag: &str, text: &str) -> String {
        let name = tag.split(' ').next().unwrap_or(tag);
        if self.is_html { format!("<{tag}>{text}</{name}>") } else { text.into() }
    }

    pub fn paragraph(&mut self, depth: usize, text: &str) {
        let (margin, mut lines) = ("    ".repeat(depth), Vec::<String>::new());
        for word in text.split(' ') {
            match lines.last_mut() {
                Some(line) if length(line) + length(word) < self.width => {
                    *line += &format!(" {word}")
                }
                _ => lines.push(format!("{margin}{word}")),
            }
        }
        let indented = format!("p style=\"margin-left: {}em\"", 2 * depth);
        self.block(if depth == 0 { "p" } else { &indented }, &lines.join("\n"));
    }

    /// In HTML, a row of one cell spans the table.
    pub fn table(&mut self, rows: &[Vec<String>]) {
        let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
        let width =
            |at| rows.iter().filter_map(|row| row.get(at)).map(|cell: &String| length(cell)).max();
        let spanning = format!("td colspan=\"{columns}\"");
        let line = |row: &Vec<String>| {
            let cells = row.iter().enumerate().map(|(at, cell)| match self.is_html {
                true => {
                    self.marked(if row.len() == 1 && columns > 2 { &spanning } else { "td" }, cell)
                }
                false => format!("   {cell:0$}", width(at).unwrap_or(0)),
            });
            self.marked("tr", &cells.collect::<String>())
        };
        self.block("table", &rows.iter().map(line).collect::<Vec<_>>().join("\n"));
    }

    /// Sets the lines after the first `from` in two columns.
    pub fn fold(&mut self, from: usize) {
        let lines = self.lines.split_off(from);
        let (left, right) = lines.split_at(lines.len().div_ceil(2));
        for (at, line) in left.iter().enumerate() {
            let beside = right.get(at).map_or("", String::as_str);
            self.push(&format!("{line:0$}{beside}", self.width + GUTTER));
        }
        self.push("");
    }

    /// The whole file, with any figurines as `picture`s.
    pub fn finish(self, picture: Option<&str>) -> String {
        let mut text = self.lines.join("\n") + if self.is_html { "\n</body></html>\n" } else { "" };
        let names = ["king", "queen", "rook", "bishop", "knight"];
        for (number, (figurine, name)) in FIGURINES.chars().zip(names).enumerate() {
            if let Some(picture) = picture {
                let picture = picture.replace('@', name).replace('#', &number.to_string());
                text = text.replace(figurine, &picture);
            }
        }
        text
    }
}

fn length(text: &str) -> usize {
    text.chars().count()
}
