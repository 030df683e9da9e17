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
    walk_lines(xml, unseen, progress, |part, _| visit(part))
}

/// The same, with the line that each part ends on.
pub fn walk_lines(
    xml: &str,
    unseen: &[&str],
    progress: &Progress,
    mut visit: impl FnMut(Part<'_>, usize) -> Result<(), ImportError>,
) -> Result<(), ImportError> {
    let mut reader = Reader::from_str(xml);
    let (mut depth, mut line, mut counted) = (0_usize, 1, 0);
    reader.config_mut().expand_empty_elements = true;
    reader.config_mut().allow_dangling_amp = true;
    loop {
        let event = reader.read_event();
        let at = (reader.buffer_position() as usize).clamp(counted, xml.len());
        line += xml.as_bytes()[counted..at]
            .iter()
            .filter(|&&byte| byte == b'\n')
            .count();
        counted = at;
        progress.reading(at, xml.len())?;
        let malformed = ImportError::Malformed { line };
        match event {
            Ok(Event::Start(tag)) if unseen.contains(&tag.local_name().into_inner()) => {
                reader.read_to_end(tag.name()).map_err(|_| malformed)?;
            }
            Ok(Event::Start(tag)) => {
                depth += 1;
                visit(Part::Open(tag.local_name().into_inner(), &tag), line)?;
            }
            Ok(Event::End(tag)) => {
                depth = depth.saturating_sub(1);
                visit(Part::Close(tag.local_name().into_inner()), line)?;
            }
            Ok(Event::Text(text)) => visit(Part::Text(&text), line)?,
            Ok(Event::CData(text)) => visit(Part::Text(&text), line)?,
            Ok(Event::GeneralRef(name)) => {
                visit(Part::Text(&entity(&name).ok_or(malformed)?), line)?
            }
            Ok(Event::Eof) if depth == 0 => return Ok(()),
            Ok(Event::Eof) | Err(quick_xml::Error::Syntax(_)) if at == xml.len() => {
                return Err(ImportError::CutOff);
            }
            Ok(Event::Eof) | Err(_) => return Err(malformed),
            Ok(_) => {}
        }
    }
}

/// The text of a character reference, or of one of XML's own five entities.
fn entity(name: &BytesRef<'_>) -> Option<String> {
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

/// Whether the value of a switch turns it on.
pub fn is_on(value: &str) -> bool {
    !matches!(value, "0" | "false" | "off")
}
