//! Fitting words, comments and rows into lines.

/// PGN's export format keeps lines under 80 characters.
const WIDTH: usize = 79;
const NUMBER_WIDTH: usize = 4;
const SECOND_COLUMN: usize = 24;

pub(super) struct Page {
    text: String,
    /// The characters in the last line.
    column: usize,
    /// Opening brackets that wait to go on the same line as their first word.
    opening: String,
}

impl Page {
    /// A page that begins with the whole lines of `head`.
    pub fn new(head: String) -> Page {
        let mut page = Page { text: head, column: 0, opening: String::new() };
        page.paragraph();
        page
    }

    pub fn finish(mut self) -> String {
        self.paragraph();
        self.text
    }

    fn end_line(&mut self) {
        if std::mem::take(&mut self.column) > 0 {
            self.text.push('\n');
        }
    }

    /// Leaves one blank line, however often it is called.
    pub fn paragraph(&mut self) {
        self.end_line();
        if !self.text.is_empty() && !self.text.ends_with("\n\n") {
            self.text.push('\n');
        }
    }

    fn push(&mut self, text: &str) {
        self.text.push_str(text);
        self.column += text.chars().count();
    }

    /// Text that must not be broken.
    pub fn word(&mut self, word: &str) {
        let opening = std::mem::take(&mut self.opening);
        if self.column + 1 + opening.len() + word.chars().count() > WIDTH {
            self.end_line();
        } else if self.column > 0 {
            self.push(" ");
        }
        self.push(&opening);
        self.push(word);
    }

    pub fn open_bracket(&mut self) {
        self.opening.push('(');
    }

    pub fn close_bracket(&mut self) {
        if self.column >= WIDTH {
            self.end_line();
        }
        self.push(")");
    }

    /// Nothing can escape a closing brace, so a comment that has one is not put between braces:
    /// each of its paragraphs takes a whole line, after `line_sign`.
    pub fn comment(&mut self, comment: &str, line_sign: &str) {
        let comment = comment.replace(|c: char| c.is_control() && c != '\n', " ");
        let paragraphs = |text: &str| -> Vec<String> {
            text.split("\n\n").map(|paragraph| paragraph.trim().replace('\n', " ")).collect()
        };
        if comment.contains('}') {
            for paragraph in paragraphs(comment.trim()) {
                self.end_line();
                self.word(&format!("{line_sign} {paragraph}"));
                self.end_line();
            }
            return;
        }
        for (number, paragraph) in paragraphs(&format!("{{{}}}", comment.trim())).iter().enumerate()
        {
            if number > 0 {
                self.paragraph();
            }
            // Indented, it cannot be taken for the next game or for an escape.
            let misleads = ["1.", "[", "%"].iter().any(|start| paragraph.starts_with(start));
            let paragraph = if misleads { &format!(" {paragraph}") } else { paragraph };
            unbreakable(paragraph).for_each(|words| self.word(words));
        }
    }

    pub fn row(&mut self, number: &str, first_column: &str) {
        self.end_line();
        self.push(&format!("{number:>NUMBER_WIDTH$}  {first_column}"));
    }

    pub fn second_column(&mut self, text: &str) {
        self.push(&" ".repeat(SECOND_COLUMN.saturating_sub(self.column).max(2)));
        self.push(text);
    }
}

/// Splits prose at the single spaces where a line may end: not within a command such as
/// `[%clk 0:03:00]`, nor where the next line would look like a tag or an escape.
fn unbreakable(prose: &str) -> impl Iterator<Item = &str> {
    let (mut start, mut in_command) = (0, false);
    let ends = prose.char_indices().filter(move |&(at, c)| {
        let rest = &prose[at..];
        in_command = rest.starts_with("[%") || in_command && c != ']';
        let begins_line_badly =
            || rest[1..].starts_with([' ', '%', '[']) && !rest.starts_with(" [%");
        c == ' ' && at > 0 && !in_command && !prose[..at].ends_with(' ') && !begins_line_badly()
    });
    let ends = ends.map(|(at, _)| at).chain([prose.len()]);
    ends.map(move |end| &prose[std::mem::replace(&mut start, end + 1)..end])
}
