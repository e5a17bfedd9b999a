//! Problems set out on pages to be printed, with their answers after them. Lengths are in points.

use std::error::Error;

use fireside_game::Side;
use krilla::Document;
use krilla::geom::Point;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::Fill;
use krilla::surface::Surface;
use krilla::text::{Font, TextDirection};

use crate::diagram::Diagram;
use crate::pdf;
use crate::style::Style;

const MARGIN: f32 = 36.0;
/// From the top of the page to what stands under its heading.
const HEAD: f32 = 74.0;
const HEADING_SIZE: f32 = 15.0;
const TEXT_SIZE: f32 = 10.0;
const LEADING: f32 = 14.0;
/// Over each board there is a line for its caption, and under it room to write in.
const CAPTION: f32 = 12.0;
const WRITING_ROOM: [f32; 2] = [26.0, 8.0];
/// The names of the squares are no smaller than on a board of this side.
const LEGIBLE_SIDE: f32 = 225.0;
/// How wide a letter of an answer or a title may be on average, as a share of its size.
const LETTER: f32 = 0.58;
/// The width of the column that numbers the answers.
const NUMBERS: f32 = 30.0;
/// The share of its line that a heading may fill. The rest is for the name.
const HEADING_SHARE: f32 = 0.7;
const TASK: &str = "Find the best move in each position, and write it under the board.";
const NAME_LINE: &str = "Name ____________________";
/// How wide its signs are on average, as a share of their size.
const NAME_LETTER: f32 = 0.53;

type Failure = Box<dyn Error + Send + Sync>;

/// A size of paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8½ by 11 inches.
    Letter,
}

impl Paper {
    /// Both.
    pub const ALL: [Paper; 2] = [Paper::A4, Paper::Letter];

    /// `a4` or `letter`.
    pub const fn id(self) -> &'static str {
        ["a4", "letter"][self as usize]
    }

    const fn size(self) -> [f32; 2] {
        [[595.28, 841.89], [612.0, 792.0]][self as usize]
    }
}

/// One diagram of a worksheet.
pub struct Problem {
    /// The position.
    pub diagram: Diagram,
    /// Whose move it is.
    pub turn: Side,
    /// In how many moves that side is to mate, if that is the task.
    pub mate_in: Option<usize>,
    /// What the last page says of it.
    pub answer: String,
}

/// Some numbered problems.
pub struct Worksheet {
    /// At the head of each page.
    pub title: String,
    /// Its size.
    pub paper: Paper,
    /// Whether twelve go on a page, and not six.
    pub is_close_set: bool,
    /// In order.
    pub problems: Vec<Problem>,
}

impl Worksheet {
    /// The PDF file.
    ///
    /// # Errors
    /// A fault of the renderer.
    pub fn pdf(&self) -> Result<Vec<u8>, Failure> {
        let font = Font::new(dejavu::serif::regular().into(), 0).ok_or("the font is damaged")?;
        let [width, height] = self.paper.size();
        let settings = PageSettings::from_wh(width, height).ok_or("the paper has no size")?;
        let mut document = Document::new();
        document.set_metadata(Metadata::new().title(self.title.clone()));
        let mut add_page = |heading: &str, fill: &dyn Fn(&mut Page) -> Result<(), Failure>| {
            let mut page = document.start_page_with(settings.clone());
            let mut page = Page { surface: page.surface(), font: &font };
            let room = (HEADING_SHARE * (width - 2.0 * MARGIN) / (LETTER * HEADING_SIZE)) as usize;
            let heading = textwrap::wrap(heading, room);
            let more = if heading.len() > 1 { "…" } else { "" };
            page.write(
                &format!("{}{more}", heading[0]),
                [MARGIN, MARGIN + HEADING_SIZE],
                HEADING_SIZE,
            );
            fill(&mut page)
        };
        let numbered: Vec<(usize, &Problem)> = (1..).zip(&self.problems).collect();
        let [columns, rows] = self.grid();
        for problems in numbered.chunks(columns * rows) {
            add_page(&self.title, &|page| self.set_problems(page, problems))?;
        }
        for lines in self.answers().chunks(((height - HEAD - MARGIN) / LEADING) as usize) {
            add_page(&format!("Answers. {}", self.title), &|page| {
                for (row, (number, words)) in (1u16..).zip(lines) {
                    let y = HEAD + f32::from(row) * LEADING;
                    page.write(number, [MARGIN, y], TEXT_SIZE);
                    page.write(words, [MARGIN + NUMBERS, y], TEXT_SIZE);
                }
                Ok(())
            })?;
        }
        Ok(document.finish()?)
    }

    /// How many go across a page, and how many down.
    fn grid(&self) -> [usize; 2] {
        if self.is_close_set { [3, 4] } else { [2, 3] }
    }

    fn set_problems(&self, page: &mut Page, problems: &[(usize, &Problem)]) -> Result<(), Failure> {
        let ([width, height], [columns, rows]) = (self.paper.size(), self.grid());
        let cell =
            [(width - 2.0 * MARGIN) / columns as f32, (height - HEAD - MARGIN) / rows as f32];
        let side = cell[0].min(cell[1] - CAPTION - WRITING_ROOM[usize::from(self.is_close_set)]);
        let name_width = NAME_LINE.len() as f32 * TEXT_SIZE * NAME_LETTER;
        page.write(NAME_LINE, [width - MARGIN - name_width, MARGIN + HEADING_SIZE], TEXT_SIZE);
        page.write(TASK, [MARGIN, MARGIN + HEADING_SIZE + LEADING], TEXT_SIZE);
        for (place, (number, Problem { diagram, turn, mate_in, .. })) in problems.iter().enumerate()
        {
            let x = MARGIN + (place % columns) as f32 * cell[0] + (cell[0] - side) / 2.0;
            let y = HEAD + (place / columns) as f32 * cell[1] + CAPTION;
            let diagram =
                Diagram { style: Style::Ink, lettering: LEGIBLE_SIDE / side, ..diagram.clone() };
            pdf::draw(&mut page.surface, &diagram.outlines()?, [x, y], side);
            let task = mate_in.map_or("move".into(), |moves| format!("mate in {moves}"));
            let caption = format!("{number}.  {} {turn} to {task}", turn.pick('○', '●'));
            page.write(&caption, [x + 0.03 * side, y - 3.0], TEXT_SIZE);
        }
        Ok(())
    }

    /// Each line of the answers, with the number that stands before it.
    fn answers(&self) -> Vec<(String, String)> {
        let room =
            ((self.paper.size()[0] - 2.0 * MARGIN - NUMBERS) / (LETTER * TEXT_SIZE)) as usize;
        let options =
            textwrap::Options::new(room).word_splitter(textwrap::WordSplitter::NoHyphenation);
        let mut lines = Vec::new();
        for (number, problem) in (1..).zip(&self.problems) {
            let mut number = format!("{number}.");
            let wrapped = textwrap::wrap(&problem.answer, &options).into_iter();
            lines.extend(wrapped.map(|line| (std::mem::take(&mut number), line.into_owned())));
        }
        lines
    }
}

struct Page<'a> {
    surface: Surface<'a>,
    font: &'a Font,
}

impl Page<'_> {
    fn write(&mut self, text: &str, [x, y]: [f32; 2], size: f32) {
        self.surface.set_fill(Some(Fill::default()));
        self.surface.set_stroke(None);
        self.surface.draw_text(
            Point::from_xy(x, y),
            self.font.clone(),
            size,
            text,
            false,
            TextDirection::Auto,
        );
    }
}
