//! Reads the body of a Word document (WordprocessingML, ECMA-376).

use super::prose::Prose;
use super::xml::{self, Part};
use crate::lists::{ImportError, Progress};

/// Deleted or moved text, a second rendering of a text box, a paragraph's tab stops and earlier format, and ruby.
const UNSEEN: [&str; 6] = ["del", "moveFrom", "Fallback", "tabs", "pPrChange", "rt"];

pub fn read(document: &str, progress: &Progress) -> Result<String, ImportError> {
    let mut prose = Prose::default();
    let mut in_text = false;
    xml::walk(document, &UNSEEN, progress, |part| {
        match part {
            Part::Open("t", _) => in_text = true,
            Part::Close("t") => in_text = false,
            Part::Text(text) if in_text => prose.push(text),
            Part::Open("tab", _) => prose.push("\t"),
            Part::Open("br" | "cr", _) => prose.push("\n"),
            Part::Open("noBreakHyphen", _) => prose.push("-"),
            Part::Open("numId", tag) if xml::attribute(tag, "val").is_some_and(|id| id != "0") => {
                prose.item()
            }
            Part::Open("pStyle", tag) => {
                let style = xml::attribute(tag, "val")
                    .unwrap_or_default()
                    .to_lowercase();
                if is_heading(&style) {
                    prose.heading();
                } else if style.starts_with("listbullet") || style.starts_with("listnumber") {
                    prose.item();
                }
            }
            Part::Close("p") => prose.end_paragraph(),
            Part::Open("tr", _) => prose.start_row(),
            Part::Open("tc", _) => prose.start_cell(),
            Part::Close("tr") => prose.end_row(),
            _ => {}
        }
        Ok(())
    })?;
    Ok(prose.into_text())
}

/// Word makes a style's id from its name in the author's language, without the accented letters.
fn is_heading(style: &str) -> bool {
    [
        "heading",
        "title",
        "subtitle",
        "berschrift",
        "titel",
        "titre",
        "ttulo",
        "titolo",
        "kop",
    ]
    .contains(&style.trim_end_matches(char::is_numeric))
}
