//! Reads KVTML 1 and 2, the vocabularies of KHangMan and Parley. No DTD or declared entity is ever loaded.

use std::borrow::Cow;
use std::mem::take;

use encoding_rs::Encoding;
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::xml::{self, Part, attribute};
use crate::game::Alphabet;
use crate::lists::sheet::{Budget, Document, MAX_COLUMNS, Makeup, Row, Sheet};
use crate::lists::{ImportError, Progress};

/// In bytes: far deeper than any lessons are nested.
const LONGEST_PATH: usize = 1_000;

pub fn is_markup(text: &str) -> bool {
    let start = text
        .trim_start()
        .chars()
        .take(8)
        .collect::<String>()
        .to_lowercase();
    ["<?xml", "<!", "<kvtml", "<html"]
        .iter()
        .any(|opening| start.starts_with(opening))
}

/// The code page that the XML declaration names.
pub fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    if !bytes.starts_with(b"<?xml") {
        return None;
    }
    let Ok(Event::Decl(declaration)) = Reader::from_reader(bytes).read_event() else {
        return None;
    };
    Encoding::for_label(declaration.encoding()?.ok()?.as_bytes())
        .filter(|encoding| encoding.is_single_byte())
}

#[derive(Default)]
struct Vocabulary {
    document: Document<'static>,
    /// The names of the open elements, in small letters, each after a slash.
    path: String,
    text: String,
    languages: usize,
    /// The entry that is open: its line, its word and translations, and which of those is open.
    line: usize,
    sides: Vec<String>,
    side: usize,
    comment: String,
    /// Its examples, forms and the like.
    rest: String,
    rows: Vec<Row<'static>>,
    budget: Budget,
}

pub fn read(xml: &str, progress: &Progress) -> Result<Document<'static>, ImportError> {
    let mut vocabulary = Vocabulary::default();
    xml::walk_lines(xml, &[], progress, |part, line| {
        match part {
            Part::Open(name, tag) => vocabulary.open(&name.to_lowercase(), tag, line)?,
            Part::Text(text) if vocabulary.is_in_a_form() => vocabulary.rest.extend([text, " "]),
            Part::Text(text) => vocabulary.text.push_str(text),
            Part::Close(_) => vocabulary.close()?,
        }
        Ok(())
    })?;
    let sheet = Sheet {
        rows: vocabulary.rows,
        form: Makeup::Pairs,
        ..Sheet::default()
    };
    Ok(Document {
        sheets: vec![sheet],
        ..vocabulary.document
    })
}

impl Vocabulary {
    /// Version 1 keeps conjugations and the like inside the word's own element.
    fn is_in_a_form(&self) -> bool {
        self.path.starts_with("/kvtml/e/") && self.path.matches('/').count() > 3
    }

    fn open(&mut self, name: &str, tag: &BytesStart<'_>, line: usize) -> Result<(), ImportError> {
        self.path.extend(["/", name]);
        match self.path.as_str() {
            "/kvtml" => self.document.name = attribute(tag, "title"),
            "/html" => return Err(ImportError::Unsupported("HTML")),
            path if !path.starts_with("/kvtml/") => return Err(ImportError::Unsupported("XML")),
            path if path.len() > LONGEST_PATH => return Err(ImportError::Malformed { line }),
            "/kvtml/e" | "/kvtml/entries/entry" => self.line = line,
            "/kvtml/e/o" => {
                self.side = 0;
                if self.document.claimed.is_none() {
                    self.document.claimed = attribute(tag, "l").and_then(|it| Alphabet::new(&it));
                }
            }
            "/kvtml/e/t" => self.side = self.sides.len().max(1),
            "/kvtml/entries/entry/translation" => {
                self.side = attribute(tag, "id")
                    .and_then(|id| id.parse().ok())
                    .unwrap_or(self.sides.len())
            }
            "/kvtml/identifiers/identifier" => self.languages += 1,
            _ => {}
        }
        if !self.is_in_a_form() {
            self.text.clear();
        }
        Ok(())
    }

    fn close(&mut self) -> Result<(), ImportError> {
        let text = if self.is_in_a_form() {
            String::new()
        } else {
            take(&mut self.text)
        };
        match self.path.as_str() {
            "/kvtml/e" | "/kvtml/entries/entry" => self.end_entry()?,
            "/kvtml/e/o" | "/kvtml/e/t" | "/kvtml/entries/entry/translation/text"
                if self.side < MAX_COLUMNS =>
            {
                self.sides
                    .resize(self.sides.len().max(self.side + 1), String::new());
                self.sides[self.side] = text;
            }
            "/kvtml/entries/entry/translation/comment" if self.side == 0 => self.comment = text,
            "/kvtml/information/title" => self.document.name = Some(text),
            "/kvtml/identifiers/identifier/locale" if self.languages == 1 => {
                self.document.claimed = Alphabet::new(text.trim())
            }
            path if path.starts_with("/kvtml/entries/") && !path.contains("/grade") => {
                self.rest.extend([text.trim(), " "])
            }
            _ => {}
        }
        self.path.truncate(self.path.rfind('/').unwrap_or(0));
        Ok(())
    }

    /// The word, the comment if there is one, and the translations: so the clue is always second.
    fn end_entry(&mut self) -> Result<(), ImportError> {
        let mut sides = take(&mut self.sides).into_iter();
        let mut cells = vec![sides.next().unwrap_or_default()];
        cells.extend(
            [take(&mut self.comment)]
                .into_iter()
                .chain(sides)
                .filter(|text| !text.trim().is_empty()),
        );
        cells.resize(cells.len().max(2), String::new());
        cells.push(take(&mut self.rest));
        self.budget.push(
            &mut self.rows,
            Row::new(self.line, cells.into_iter().map(Cow::from).collect()),
        )
    }
}
