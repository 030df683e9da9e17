//! Writes a document's paragraphs, lists and tables as the text that one would get by copying them.

use std::collections::HashMap;

use crate::lists::spreadsheet::in_quotes;

/// A document's styles, by their ids.
#[derive(Default)]
pub struct Styles(HashMap<String, Style>);

#[derive(Default)]
pub struct Style {
    pub parent: Option<String>,
    pub is_heading: bool,
    pub is_item: bool,
    pub is_hidden: bool,
}

impl Styles {
    pub fn define(&mut self, id: &str) -> &mut Style {
        self.0.entry(id.into()).or_default()
    }

    /// Whether it holds of the style or of one that it is based on. Those can run in a circle.
    pub fn any(&self, id: &str, test: fn(&Style) -> bool) -> bool {
        let line =
            std::iter::successors(self.0.get(id), |style| self.0.get(style.parent.as_ref()?));
        line.take(12).any(test)
    }
}

#[derive(Default)]
pub struct Page {
    text: String,
    paragraph: String,
    /// What the paragraph is to open with.
    mark: &'static str,
    /// The paragraphs of each cell of the row that is open.
    cells: Vec<Vec<String>>,
    /// How many rows are open. A table in a cell only lays out that cell's text.
    depth: usize,
    /// Whether the row above had one line in each of its cells.
    is_under_a_row: bool,
}

impl Page {
    pub fn push(&mut self, text: &str) {
        self.paragraph.push_str(text);
    }

    pub fn heading(&mut self) {
        self.mark = "# ";
    }

    pub fn item(&mut self) {
        if self.mark.is_empty() {
            self.mark = "• ";
        }
    }

    pub fn end_paragraph(&mut self) {
        let paragraph = std::mem::take(&mut self.paragraph);
        let mark = std::mem::take(&mut self.mark);
        let blank = paragraph.trim().is_empty();
        match self.cells.last_mut() {
            Some(cell) => cell.extend(
                paragraph
                    .lines()
                    .filter(|line| !line.trim().is_empty())
                    .map(String::from),
            ),
            None if blank => self.text.push('\n'),
            None => self.text.extend([mark, &paragraph, "\n"]),
        }
    }

    pub fn start_row(&mut self) {
        self.depth += 1;
    }

    pub fn start_cell(&mut self) {
        if self.depth == 1 {
            self.cells.push(Vec::new());
        }
    }

    pub fn end_row(&mut self) {
        self.depth = self.depth.saturating_sub(1);
        if self.depth > 0 {
            return;
        }
        let cells = std::mem::take(&mut self.cells);
        let height = cells.first().map_or(0, Vec::len);
        let is_plain = cells.len() > 1 && cells.iter().any(|cell| cell.len() == 1);
        if is_plain {
            self.write_row(cells.iter().map(|lines| lines.join("\n")));
        } else if self.is_under_a_row && height > 1 && cells.iter().all(|cell| cell.len() == height)
        {
            (0..height)
                .for_each(|line| self.write_row(cells.iter().map(|cell| cell[line].clone())));
        } else {
            // A row that holds whole lists, each in a box of its own, is read box by box.
            self.text.extend([&cells.concat().join("\n"), "\n"]);
        }
        self.is_under_a_row = is_plain;
    }

    fn write_row(&mut self, cells: impl Iterator<Item = String>) {
        let cell = |text: String| {
            let text = text.replace('\t', " ");
            if text.starts_with('"') || text.contains('\n') {
                in_quotes(&text)
            } else {
                text
            }
        };
        self.text
            .extend([&cells.map(cell).collect::<Vec<_>>().join("\t"), "\n"]);
    }

    pub fn into_text(self) -> String {
        self.text
    }
}
