//! Writes a document's paragraphs, lists and tables as the text that one would get by copying them.

use crate::lists::spreadsheet::in_quotes;

#[derive(Default)]
pub struct Prose {
    text: String,
    paragraph: String,
    /// What the paragraph is to open with.
    mark: &'static str,
    /// The paragraphs of each cell of the row that is open.
    cells: Vec<Vec<String>>,
    /// How many rows are open. A table in a cell only lays out that cell's text.
    depth: usize,
}

impl Prose {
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
        // A row that holds whole lists, each in a box of its own, is read box by box.
        if cells.iter().all(|cell| cell.len() != 1) || cells.len() == 1 {
            self.text += &cells.concat().join("\n");
        } else {
            let cell = |lines: Vec<String>| {
                let text = lines.join(" ").replace('\t', " ");
                if text.starts_with('"') {
                    in_quotes(&text)
                } else {
                    text
                }
            };
            self.text += &cells.into_iter().map(cell).collect::<Vec<_>>().join("\t");
        }
        self.text.push('\n');
    }

    pub fn into_text(self) -> String {
        self.text
    }
}
