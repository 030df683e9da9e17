//! Reads the body of an OpenDocument text.

use super::page::{Page, Styles};
use super::xml::{self, Part, attribute};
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

fn styles(parts: [&str; 2], progress: &Progress) -> Result<Styles, ImportError> {
    let (mut styles, mut id) = (Styles::default(), String::new());
    for heading in ["Title", "Subtitle", "Heading"] {
        styles.define(heading).is_heading = true;
    }
    for xml in parts {
        xml::walk(xml, &["body", "default-style"], progress, |part| {
            match part {
                Part::Open("style", tag) => {
                    id = attribute(tag, "name").unwrap_or_default();
                    styles.define(&id).parent = attribute(tag, "parent-style-name");
                }
                Part::Open("text-properties", tag) if is_hidden(tag) => {
                    styles.define(&id).is_hidden = true
                }
                _ => {}
            }
            Ok(())
        })?;
    }
    Ok(styles)
}

fn is_hidden(tag: &quick_xml::events::BytesStart<'_>) -> bool {
    attribute(tag, "display").is_some_and(|display| display == "none")
}

pub fn read(content: &str, styles: &str, progress: &Progress) -> Result<String, ImportError> {
    let (styles, mut page) = (self::styles([styles, content], progress)?, Page::default());
    // How many paragraphs are open, and how many elements from a hidden one on.
    let (mut open, mut hidden) = (0_usize, 0_usize);
    xml::walk(content, &UNSEEN, progress, |part| {
        let style = |tag| attribute(tag, "style-name").unwrap_or_default();
        match part {
            Part::Open(_, tag)
                if hidden > 0 || is_hidden(tag) || styles.any(&style(tag), |it| it.is_hidden) =>
            {
                hidden += 1
            }
            Part::Close(_) if hidden > 0 => hidden -= 1,
            Part::Open(name @ ("p" | "h"), tag) => {
                open += 1;
                if name == "h" || styles.any(&style(tag), |it| it.is_heading) {
                    page.heading();
                }
            }
            Part::Close("p" | "h") => {
                open = open.saturating_sub(1);
                page.end_paragraph();
            }
            Part::Text(text) if open > 0 && hidden == 0 => {
                page.push(&text.replace(['\n', '\r', '\t'], " "))
            }
            // More than two spaces would say nothing more.
            Part::Open("s", tag) if attribute(tag, "c").is_some_and(|it| it != "1") => {
                page.push("  ")
            }
            Part::Open("s", _) => page.push(" "),
            Part::Open("tab", _) => page.push("\t"),
            Part::Open("line-break", _) => page.push("\n"),
            Part::Open("list-item", _) => page.item(),
            Part::Open("table-row", _) => page.start_row(),
            Part::Open("table-cell" | "covered-table-cell", _) => page.start_cell(),
            Part::Close("table-row") => page.end_row(),
            _ => {}
        }
        Ok(())
    })?;
    Ok(page.into_text())
}
