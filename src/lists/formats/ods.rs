//! Reads the visible sheets of an OpenDocument spreadsheet. Each cell holds the text that it shows, which calamine
//! passes over for the value.

use std::collections::HashSet;

use quick_xml::events::BytesStart;

use super::odt::UNSEEN;
use super::xml::{self, Part, attribute};
use crate::lists::sheet::{Document, Grid, MAX_COLUMNS};
use crate::lists::{ImportError, Progress};

#[derive(Default)]
struct Cell {
    text: String,
    repeats: usize,
    is_truth_value: bool,
}

fn repeats(tag: &BytesStart<'_>, name: &str) -> usize {
    attribute(tag, name)
        .and_then(|count| count.parse::<u32>().ok())
        .unwrap_or(1) as usize
}

pub fn read(content: &str, progress: &Progress) -> Result<Document<'static>, ImportError> {
    let mut grid = Grid::default();
    let mut cell = Cell::default();
    let mut style = None;
    let mut hiding = HashSet::new();
    let mut line = 1;
    let mut rows = 1;
    let mut column = 0;
    let mut hidden = false;
    let mut in_text = false;
    xml::walk(
        content,
        &[&UNSEEN[..], &["shapes", "frame", "custom-shape"]].concat(),
        progress,
        |part| {
            match part {
                Part::Open("style", tag) => style = attribute(tag, "name"),
                Part::Open("table-properties", tag)
                    if attribute(tag, "display").is_some_and(|shown| shown == "false") =>
                {
                    hiding.extend(style.take())
                }
                Part::Open("table", tag) => {
                    (line, hidden) = (
                        1,
                        attribute(tag, "style-name").is_some_and(|style| hiding.contains(&style)),
                    )
                }
                Part::Close("table") => grid.end_sheet()?,
                // A row that repeats has nothing new, so it is read once.
                Part::Open("table-row", tag) => {
                    (rows, column) = (repeats(tag, "number-rows-repeated"), 0)
                }
                Part::Close("table-row") => line += rows,
                Part::Open("table-cell" | "covered-table-cell", tag) => {
                    let is_truth_value = attribute(tag, "value-type")
                        .is_some_and(|kind| kind == "boolean")
                        || attribute(tag, "formula").is_some_and(|formula| {
                            matches!(formula.as_str(), "of:=TRUE()" | "of:=FALSE()")
                        });
                    cell = Cell {
                        text: String::new(),
                        repeats: repeats(tag, "number-columns-repeated"),
                        is_truth_value,
                    };
                }
                Part::Close("table-cell" | "covered-table-cell") => {
                    if !hidden && !cell.text.trim().is_empty() {
                        for at in column..column + cell.repeats.min(MAX_COLUMNS) {
                            grid.put(line, at, cell.text.trim().into(), cell.is_truth_value)?;
                        }
                    }
                    column += cell.repeats;
                }
                Part::Open("p", _) => in_text = true,
                Part::Close("p") => {
                    in_text = false;
                    cell.text.push(' ');
                }
                Part::Text(text) if in_text => cell.text.push_str(text),
                Part::Open("s" | "tab" | "line-break", _) => cell.text.push(' '),
                _ => {}
            }
            Ok(())
        },
    )?;
    Ok(grid.into_source())
}
