//! Reads the body of an OpenDocument text.

use super::prose::Prose;
use super::xml::{self, Part};
use crate::lists::{ImportError, Progress};

/// Footnotes, comments, deleted text, a picture's description, and the number that a list item was last shown with.
pub const UNSEEN: [&str; 6] = [
    "note",
    "annotation",
    "tracked-changes",
    "title",
    "desc",
    "number",
];

pub fn read(content: &str, progress: &Progress) -> Result<String, ImportError> {
    let mut prose = Prose::default();
    let mut open = 0_usize;
    xml::walk(content, &UNSEEN, progress, |part| {
        match part {
            Part::Open(name @ ("p" | "h"), tag) => {
                open += 1;
                if name == "h"
                    || xml::attribute(tag, "style-name")
                        .is_some_and(|style| style == "Title" || style == "Subtitle")
                {
                    prose.heading();
                }
            }
            Part::Close("p" | "h") => {
                open = open.saturating_sub(1);
                prose.end_paragraph();
            }
            Part::Text(text) if open > 0 => prose.push(&text.replace(['\n', '\r', '\t'], " ")),
            // More than two spaces would say nothing more.
            Part::Open("s", tag) => prose.push(
                if xml::attribute(tag, "c").is_some_and(|count| count != "1") {
                    "  "
                } else {
                    " "
                },
            ),
            Part::Open("tab", _) => prose.push("\t"),
            Part::Open("line-break", _) => prose.push("\n"),
            Part::Open("list-item", _) => prose.item(),
            Part::Open("table-row", _) => prose.start_row(),
            Part::Open("table-cell" | "covered-table-cell", _) => prose.start_cell(),
            Part::Close("table-row") => prose.end_row(),
            _ => {}
        }
        Ok(())
    })?;
    Ok(prose.into_text())
}
