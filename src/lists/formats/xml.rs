//! Walks the XML inside a document. No DTD or declared entity is ever loaded.

use quick_xml::Reader;
use quick_xml::escape::{resolve_xml_entity, unescape};
use quick_xml::events::{BytesRef, BytesStart, Event};

use crate::lists::{ImportError, Progress};

/// Elements go by their names without the prefix.
pub enum Part<'a> {
    Open(&'a str, &'a BytesStart<'a>),
    Close(&'a str),
    Text(&'a str),
}

/// Visits each part in order, but for the elements named in `unseen` and all that they hold.
pub fn walk(
    xml: &str,
    unseen: &[&str],
    progress: &Progress,
    mut visit: impl FnMut(Part<'_>) -> Result<(), ImportError>,
) -> Result<(), ImportError> {
    let mut reader = Reader::from_str(xml);
    let mut depth = 0_usize;
    reader.config_mut().expand_empty_elements = true;
    loop {
        progress.reading(reader.buffer_position() as usize, xml.len())?;
        match reader.read_event().map_err(ImportError::damaged)? {
            Event::Start(tag) if unseen.contains(&tag.local_name().into_inner()) => {
                reader
                    .read_to_end(tag.name())
                    .map_err(ImportError::damaged)?;
            }
            Event::Start(tag) => {
                depth += 1;
                visit(Part::Open(tag.local_name().into_inner(), &tag))?;
            }
            Event::End(tag) => {
                depth = depth.saturating_sub(1);
                visit(Part::Close(tag.local_name().into_inner()))?;
            }
            Event::Text(text) => visit(Part::Text(&text))?,
            Event::CData(text) => visit(Part::Text(&text))?,
            Event::GeneralRef(name) => visit(Part::Text(
                &entity(&name).ok_or_else(|| ImportError::damaged("an unknown entity"))?,
            ))?,
            Event::Eof if depth == 0 => return Ok(()),
            Event::Eof => return Err(ImportError::CutOff),
            _ => {}
        }
    }
}

/// The text of a character reference, or of one of XML's own five entities.
pub fn entity(name: &BytesRef<'_>) -> Option<String> {
    match name.resolve_char_ref() {
        Ok(Some(c)) => Some(c.into()),
        _ => resolve_xml_entity(name).map(String::from),
    }
}

/// The value of the attribute with this name, under any prefix.
pub fn attribute(tag: &BytesStart<'_>, name: &str) -> Option<String> {
    let mut all = tag.attributes();
    let found = all
        .with_checks(false)
        .map_while(Result::ok)
        .find(|found| found.key.local_name().into_inner() == name)?;
    unescape(&found.value).ok().map(String::from)
}
