//! Rewriting a page as its text alone.
//!
//! The extractor takes a picture for drawing commands, loses the place of an embedded form, skips
//! the two quote operators, and gives up at unusual colours. So it is never shown any of them.

use pdf_extract::content::{Content, Operation};
use pdf_extract::{Dictionary, Document as Pdf, Object, ObjectId, Stream};

use super::comments;
use crate::draft::Draft;

/// The operators that place or show text.
const KEPT: [&str; 17] = [
    "q", "Q", "cm", "BT", "ET", "Tc", "Tw", "Tz", "TL", "Ts", "Tm", "Td", "TD", "T*", "Tj", "TJ",
    "Tf",
];

/// A form may draw forms, itself included.
const DEEPEST_FORM: usize = 8;
/// The most bytes of commands on one page, counting each form as often as it is drawn.
const MOST_COMMANDS: usize = 16 << 20;

/// Whatever comes of it, adds the bytes that it has unpacked to `unpacked`.
pub(super) fn keep_only_text(
    pdf: &mut Pdf,
    page: ObjectId,
    unpacked: &mut usize,
    draft: &mut Draft,
) -> Option<()> {
    let mut text = TextOnly { pdf, draft, operations: Vec::new(), fonts: Vec::new(), unpacked: 0 };
    let added = text.add_page(page);
    *unpacked += text.unpacked;
    added?;

    let fonts = (0..).zip(&text.fonts).map(|(number, &font)| (font_name(number), font.clone()));
    let resources = Dictionary::from_iter([("Font", Object::from(fonts.collect::<Dictionary>()))]);
    let content = Content { operations: text.operations }.encode().ok()?;
    // One object serves each page in turn, so that a long book takes no more room.
    let scratch = (pdf.max_id.checked_add(1)?, 0);
    pdf.objects.insert(scratch, Stream::new(Dictionary::new(), content).into());
    let page = pdf.get_dictionary_mut(page).ok()?;
    page.set("Contents", scratch);
    page.set("Resources", resources);
    Some(())
}

/// The extractor misreads a range of glyphs of one width, so each range is spelt out.
pub(super) fn spell_out_widths(pdf: &mut Pdf) {
    let spelt_out = |(&id, font): (&ObjectId, &Object)| {
        let font = font.as_dict().ok().filter(|font| font.has(b"CIDSystemInfo"))?;
        Some((id, widths(pdf, font.get_deref(b"W", pdf).ok()?.as_array().ok()?)?))
    };
    for (id, widths) in pdf.objects.iter().filter_map(spelt_out).collect::<Vec<_>>() {
        if let Ok(font) = pdf.get_dictionary_mut(id) {
            font.set("W", widths);
        }
    }
}

fn widths(pdf: &Pdf, written: &[Object]) -> Option<Vec<Object>> {
    let mut items = written.iter().filter_map(|item| Some(pdf.dereference(item).ok()?.1));
    let (mut widths, mut glyphs_left) = (Vec::new(), usize::from(u16::MAX) + 1);
    while let Some(first) = items.next() {
        let run = match items.next()? {
            Object::Integer(last) => {
                let glyphs = usize::try_from(last.checked_sub(first.as_i64().ok()?)?).ok()? + 1;
                glyphs_left = glyphs_left.checked_sub(glyphs)?;
                vec![items.next()?.clone(); glyphs].into()
            }
            listed => listed.clone(),
        };
        widths.extend([first.clone(), run]);
    }
    Some(widths)
}

fn from_parent(pdf: &Pdf, page: ObjectId) -> Option<&Dictionary> {
    let ancestors =
        std::iter::successors(pdf.get_dictionary(page).ok(), |node| entry(pdf, node, b"Parent"));
    ancestors.take(DEEPEST_FORM).find_map(|node| entry(pdf, node, b"Resources"))
}

fn entry<'a>(pdf: &'a Pdf, dictionary: &'a Dictionary, key: &[u8]) -> Option<&'a Dictionary> {
    dictionary.get_deref(key, pdf).ok()?.as_dict().ok()
}

fn font_name(number: usize) -> String {
    format!("F{number}")
}

struct TextOnly<'a> {
    pdf: &'a Pdf,
    draft: &'a mut Draft,
    operations: Vec<Operation>,
    /// Each form has names of its own for its fonts, so all are named anew by their place here.
    fonts: Vec<&'a Object>,
    unpacked: usize,
}

impl<'a> TextOnly<'a> {
    fn push(&mut self, operator: &str, operands: &[Object]) {
        self.operations.push(Operation::new(operator, operands.to_vec()));
    }

    fn unpack(&mut self, stream: &Stream) -> Option<Vec<u8>> {
        let commands = stream.get_plain_content().ok()?;
        self.unpacked += commands.len();
        (self.unpacked <= MOST_COMMANDS).then_some(commands)
    }

    fn add_page(&mut self, page: ObjectId) -> Option<()> {
        let pdf = self.pdf;
        let (own, inherited) = pdf.get_page_resources(page).ok()?;
        let resources = own.or_else(|| pdf.get_dictionary(*inherited.first()?).ok());
        let streams = pdf.get_page_contents(page).into_iter();
        let streams = streams.map(|id| self.unpack(pdf.get_object(id).ok()?.as_stream().ok()?));
        // A page's streams are one text, though none need end in a space.
        let commands = streams.collect::<Option<Vec<_>>>()?.join(&b'\n');
        self.add(&commands, resources.or_else(|| from_parent(pdf, page)), 0)
    }

    fn add(
        &mut self,
        content: &[u8],
        resources: Option<&'a Dictionary>,
        depth: usize,
    ) -> Option<()> {
        let pdf = self.pdf;
        let resource = |kind: &[u8], name: &Object| {
            entry(pdf, resources?, kind)?.get(name.as_name().ok()?).ok()
        };
        let bare = comments::blanked(content);
        let content = if self.draft.departs(bare != content) { &bare } else { content };
        for operation in Content::decode(content).ok()?.operations {
            match (operation.operator.as_str(), &operation.operands[..]) {
                ("Tf", [name, size]) => {
                    let name = self.font(resource(b"Font", name)?);
                    self.push("Tf", &[name, size.clone()]);
                }
                ("'" | "\"", [spacing @ .., text]) => {
                    ["Tw", "Tc"]
                        .iter()
                        .zip(spacing.chunks(1))
                        .for_each(|(it, by)| self.push(it, by));
                    self.push("T*", &[]);
                    self.push("Tj", std::slice::from_ref(text));
                }
                ("Do", [name]) if depth < DEEPEST_FORM => {
                    let object = resource(b"XObject", name).and_then(|it| pdf.dereference(it).ok());
                    if let Some((_, Object::Stream(drawn))) = object {
                        self.add_form(drawn, resources, depth + 1)?;
                    }
                }
                (operator, _) if KEPT.contains(&operator) => self.operations.push(operation),
                _ => {}
            }
        }
        Some(())
    }

    fn add_form(
        &mut self,
        form: &'a Stream,
        outer: Option<&'a Dictionary>,
        depth: usize,
    ) -> Option<()> {
        if form.dict.get(b"Subtype").and_then(Object::as_name).ok() == Some(b"Form") {
            self.push("q", &[]);
            if let Ok(matrix) = form.dict.get(b"Matrix").and_then(Object::as_array) {
                self.push("cm", matrix);
            }
            let resources = entry(self.pdf, &form.dict, b"Resources").or(outer);
            let commands = self.unpack(form)?;
            self.add(&commands, resources, depth)?;
            self.push("Q", &[]);
        }
        Some(())
    }

    fn font(&mut self, font: &'a Object) -> Object {
        let known = self.fonts.iter().position(|&known| std::ptr::eq(known, font));
        let number = known.unwrap_or(self.fonts.len());
        self.fonts.extend(known.is_none().then_some(font));
        Object::Name(font_name(number).into())
    }
}
