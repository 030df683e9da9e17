//! Reads KVTML 1 and 2, the vocabularies of KHangMan and Parley. No DTD or declared entity is ever loaded.

use std::borrow::Cow;

use encoding_rs::Encoding;
use quick_xml::Reader;
use quick_xml::events::Event;

use super::xml::{attribute, entity};
use crate::game::Alphabet;
use crate::lists::sheet::{Budget, Document, MAX_COLUMNS, Makeup, Row, Sheet};
use crate::lists::{ImportError, Progress};

/// Far deeper than any lessons are nested.
const MAX_DEPTH: usize = 128;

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
    let Event::Decl(declaration) =
        Reader::from_reader(bytes.starts_with(b"<?xml").then_some(bytes)?)
            .read_event()
            .ok()?
    else {
        return None;
    };
    Encoding::for_label(declaration.encoding()?.ok()?.as_bytes())
        .filter(|encoding| encoding.is_single_byte())
}

/// The entry being read.
#[derive(Default)]
struct Vocable {
    line: usize,
    /// The word, then its translations.
    texts: Vec<String>,
    comment: String,
    /// Which of the texts is open.
    side: usize,
}

impl Vocable {
    fn set_text(&mut self, text: String) {
        if self.side < MAX_COLUMNS {
            self.texts
                .resize(self.texts.len().max(self.side + 1), String::new());
            self.texts[self.side] = text;
        }
    }

    /// The word, the comment if there is one, and the translations: so the clue is always second.
    fn into_row(self) -> Row<'static> {
        let mut texts = self.texts.into_iter();
        let word = texts.next().unwrap_or_default();
        let others = std::iter::once(self.comment)
            .chain(texts)
            .filter(|text| !text.trim().is_empty());
        Row::new(
            self.line,
            std::iter::once(word).chain(others).map(Cow::from).collect(),
        )
    }
}

pub fn read(xml: &str, progress: &Progress) -> Result<Document<'static>, ImportError> {
    let mut reader = Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    reader.config_mut().allow_dangling_amp = true;
    let mut source = Document::default();
    let mut rows = Vec::new();
    let mut budget = Budget::default();
    let mut path = Vec::<&str>::new();
    let mut text = String::new();
    let mut card = Vocable::default();
    let mut line = 1;
    let mut counted = 0;
    let mut closed = false;
    let mut languages = 0;
    loop {
        let event = reader.read_event();
        let at = (reader.buffer_position() as usize).clamp(counted, xml.len());
        line += xml.as_bytes()[counted..at]
            .iter()
            .filter(|&&byte| byte == b'\n')
            .count();
        counted = at;
        progress.reading(at, xml.len())?;
        match event {
            Ok(Event::Start(tag)) => {
                let name = known(tag.local_name().into_inner());
                match (&path[..], name) {
                    ([], "kvtml") => source.name = attribute(&tag, "title"),
                    ([], "html") => return Err(ImportError::Unsupported("HTML")),
                    ([], _) => return Err(ImportError::Unsupported("XML")),
                    ([_], "e") | ([_, "entries"], "entry") => {
                        card = Vocable {
                            line,
                            ..Vocable::default()
                        }
                    }
                    ([_, "e"], "o") => {
                        card.side = 0;
                        source.claimed = source
                            .claimed
                            .or_else(|| Alphabet::new(&attribute(&tag, "l")?));
                    }
                    ([_, "e"], "t") => card.side = card.texts.len().max(1),
                    ([_, "entries", "entry"], "translation") => {
                        card.side = attribute(&tag, "id")
                            .and_then(|id| id.parse().ok())
                            .unwrap_or(card.texts.len());
                    }
                    ([_, "identifiers"], "identifier") => languages += 1,
                    _ if path.len() > MAX_DEPTH => return Err(ImportError::Malformed { line }),
                    _ => {}
                }
                if !matches!(path[..], [_, "e", _, ..]) {
                    text.clear();
                }
                path.push(name);
            }
            Ok(Event::End(_)) => {
                match path[..] {
                    [_] => closed = true,
                    [_, "e"] | [_, "entries", "entry"] => {
                        budget.push(&mut rows, std::mem::take(&mut card).into_row())?
                    }
                    [_, "e", "o" | "t"] | [_, "entries", "entry", "translation", "text"] => {
                        card.set_text(std::mem::take(&mut text));
                    }
                    [_, "entries", "entry", "translation", "comment"] if card.side == 0 => {
                        card.comment = text.clone()
                    }
                    [_, "information", "title"] => source.name = Some(text.clone()),
                    [_, "identifiers", "identifier", "locale"] if languages == 1 => {
                        source.claimed = Alphabet::new(text.trim());
                    }
                    _ => {}
                }
                path.pop();
            }
            // Version 1 keeps conjugations and the like inside the word's own element.
            Ok(_) if matches!(path[..], [_, "e", _, _, ..]) && at < xml.len() => {}
            Ok(Event::Text(part)) => text.push_str(&part),
            Ok(Event::CData(part)) => text.push_str(&part),
            Ok(Event::GeneralRef(name)) => {
                text += &entity(&name).ok_or(ImportError::Malformed { line })?
            }
            Ok(Event::Eof) if closed && path.is_empty() => break,
            Ok(Event::Eof) | Err(quick_xml::Error::Syntax(_)) if at == xml.len() => {
                return Err(ImportError::CutOff);
            }
            Ok(Event::Eof) | Err(_) => return Err(ImportError::Malformed { line }),
            Ok(_) => {}
        }
    }
    source.sheets.push(Sheet {
        rows,
        form: Makeup::Pairs,
        ..Sheet::default()
    });
    Ok(source)
}

/// The element's name if it matters here, or else an empty one.
fn known(name: &str) -> &'static str {
    const NAMES: [&str; 15] = [
        "text",
        "translation",
        "entry",
        "comment",
        "e",
        "o",
        "t",
        "entries",
        "kvtml",
        "information",
        "title",
        "identifiers",
        "identifier",
        "locale",
        "html",
    ];
    NAMES
        .into_iter()
        .find(|known| known.eq_ignore_ascii_case(name))
        .unwrap_or("")
}
