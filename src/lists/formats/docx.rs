//! Reads the body of a Word document (WordprocessingML, ECMA-376).

use super::page::{Page, Styles};
use super::xml::{self, Part, attribute};
use crate::lists::{ImportError, Progress};

/// Deleted or moved text, a second rendering of a text box, a paragraph's tab stops and earlier format, and ruby.
const UNSEEN: [&str; 6] = ["del", "moveFrom", "Fallback", "tabs", "pPrChange", "rt"];

/// The outline level of ordinary text.
const BODY: &str = "9";

/// A style's id is translated, as `Rubrik1` is. Its name never is.
fn styles(xml: &str, progress: &Progress) -> Result<Styles, ImportError> {
    let (mut styles, mut id) = (Styles::default(), String::new());
    xml::walk(xml, &["latentStyles", "docDefaults"], progress, |part| {
        if let Part::Open(name, tag) = part {
            let value = attribute(tag, "val").unwrap_or_default();
            let style = styles.define(&id);
            let is_named = |names: &[&str]| {
                names
                    .iter()
                    .any(|name| value.to_lowercase().starts_with(name))
            };
            match name {
                "style" => id = attribute(tag, "styleId").unwrap_or_default(),
                "name" => {
                    style.is_heading = is_named(&["heading", "title", "subtitle"]);
                    style.is_item = is_named(&["list bullet", "list number"]);
                }
                "outlineLvl" => style.is_heading = value != BODY,
                "vanish" => style.is_hidden = xml::is_on(&value),
                "basedOn" => style.parent = Some(value),
                _ => {}
            }
        }
        Ok(())
    })?;
    Ok(styles)
}

pub fn read(document: &str, styles: &str, progress: &Progress) -> Result<String, ImportError> {
    let (styles, mut page) = (self::styles(styles, progress)?, Page::default());
    let (mut is_in_text, mut is_hidden, mut is_all_hidden) = (false, false, false);
    xml::walk(document, &UNSEEN, progress, |part| {
        let value = |tag| attribute(tag, "val").unwrap_or_default();
        match part {
            Part::Open("p", _) => (is_hidden, is_all_hidden) = (false, false),
            Part::Open("r", _) => is_hidden = is_all_hidden,
            Part::Open("vanish", tag) => is_hidden = xml::is_on(&value(tag)),
            Part::Open("rStyle", tag) => is_hidden |= styles.any(&value(tag), |it| it.is_hidden),
            Part::Open("t", _) => is_in_text = !is_hidden,
            Part::Close("t") => is_in_text = false,
            Part::Text(text) if is_in_text => page.push(text),
            Part::Open("tab", _) if !is_hidden => page.push("\t"),
            Part::Open("br" | "cr", _) if !is_hidden => page.push("\n"),
            Part::Open("noBreakHyphen", _) if !is_hidden => page.push("-"),
            Part::Open("numId", tag) if value(tag) != "0" => page.item(),
            Part::Open("outlineLvl", tag) if value(tag) != BODY => page.heading(),
            Part::Open("pStyle", tag) if styles.any(&value(tag), |it| it.is_heading) => {
                page.heading()
            }
            Part::Open("pStyle", tag) if styles.any(&value(tag), |it| it.is_item) => page.item(),
            Part::Open("pStyle", tag) => is_all_hidden = styles.any(&value(tag), |it| it.is_hidden),
            Part::Close("p") => page.end_paragraph(),
            Part::Open("tr", _) => page.start_row(),
            Part::Open("tc", _) => page.start_cell(),
            Part::Close("tr") => page.end_row(),
            _ => {}
        }
        Ok(())
    })?;
    Ok(page.into_text())
}
