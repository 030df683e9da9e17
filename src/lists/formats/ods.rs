//! Reads the visible sheets of an OpenDocument spreadsheet. Each cell holds the text that it shows, which calamine
//! passes over for the value.

use std::collections::HashSet;

use quick_xml::events::BytesStart;

use super::odt::UNSEEN;
use super::xml::{self, Part, attribute};
use crate::lists::sheet::{Document, Grid, MAX_COLUMNS};
use crate::lists::{ImportError, Progress};

#[derive(Default)]
struct Reader {
    grid: Grid,
    /// The style that is being defined, and those that hide a sheet.
    style: Option<String>,
    hiding: HashSet<String>,
    /// The name of the sheet that is open, unless that is hidden.
    sheet: Option<String>,
    line: usize,
    column: usize,
    /// How often the open row and the open cell repeat.
    rows: usize,
    cells: usize,
    text: String,
    is_in_text: bool,
    is_truth_value: bool,
}

pub fn read(content: &str, progress: &Progress) -> Result<Document<'static>, ImportError> {
    let mut reader = Reader::default();
    let unseen = [&UNSEEN[..], &["shapes", "frame", "custom-shape"]].concat();
    xml::walk(content, &unseen, progress, |part| {
        match part {
            Part::Open(name, tag) => reader.open(name, tag),
            Part::Close(name) => reader.close(name)?,
            Part::Text(text) if reader.is_in_text => reader.text.push_str(text),
            Part::Text(_) => {}
        }
        Ok(())
    })?;
    Ok(reader.grid.into_document())
}

impl Reader {
    fn open(&mut self, name: &str, tag: &BytesStart<'_>) {
        let value = |name| attribute(tag, name).unwrap_or_default();
        let repeats = |name| value(name).parse::<u32>().unwrap_or(1).max(1) as usize;
        let is_hidden = || matches!(value("visibility").as_str(), "collapse" | "filter");
        match name {
            "style" => self.style = attribute(tag, "name"),
            "table-properties" if value("display") == "false" => {
                self.hiding.extend(self.style.take())
            }
            "table" => {
                let is_shown = !self.hiding.contains(&value("style-name"));
                self.sheet = is_shown.then_some(value("name"));
                self.line = 1;
                self.column = 0;
                self.grid.hidden = Default::default();
            }
            "table-column" => {
                let next = self.column + repeats("number-columns-repeated");
                if is_hidden() {
                    self.grid.hidden.columns.push(self.column..=next - 1);
                }
                self.column = next;
            }
            // A row that repeats has nothing new, so it is read once.
            "table-row" => {
                self.rows = repeats("number-rows-repeated");
                self.column = 0;
                if is_hidden() {
                    self.grid.hidden.lines.insert(self.line);
                }
            }
            "table-cell" | "covered-table-cell" => {
                self.text.clear();
                self.cells = repeats("number-columns-repeated");
                self.is_truth_value = value("value-type") == "boolean"
                    || matches!(value("formula").as_str(), "of:=TRUE()" | "of:=FALSE()");
            }
            "p" => self.is_in_text = true,
            "s" | "tab" | "line-break" => self.text.push(' '),
            _ => {}
        }
    }

    fn close(&mut self, name: &str) -> Result<(), ImportError> {
        match name {
            "table" if let Some(sheet) = self.sheet.take() => self.grid.end_sheet(&sheet)?,
            "table-row" => self.line += self.rows,
            "table-cell" | "covered-table-cell" => {
                let text = self.text.trim();
                let shown = if self.sheet.is_some() && !text.is_empty() {
                    self.cells.min(MAX_COLUMNS)
                } else {
                    0
                };
                for column in self.column..self.column + shown {
                    self.grid
                        .put(self.line, column, text.into(), self.is_truth_value)?;
                }
                self.column += self.cells;
            }
            "p" => {
                self.is_in_text = false;
                self.text.push('\n');
            }
            _ => {}
        }
        Ok(())
    }
}
