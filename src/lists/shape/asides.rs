//! Tells the rows that are plainly titles or instructions. One that only may be is kept, for the check to warn of.

use super::names;
use super::share::{half, most, nearly_all};
use crate::lists::sheet::{Kind, Makeup, Row, SAMPLE};
use crate::lists::tidy::{is_capitalised, is_short, word_count};
use crate::words::Category;

/// Whether a line is a Markdown heading, a comment or a blank to fill in, whatever surrounds it.
pub fn is_remark(line: &str) -> bool {
    let line = line.trim();
    if let Some(rest) = line.strip_prefix('#') {
        // "#,Word" is a header and "#1 otter" an item.
        return !rest
            .trim_start_matches(' ')
            .starts_with([',', ';', '\t', '|'])
            && !rest.starts_with(char::is_numeric);
    }
    let blank = ["__", "....", "……"]
        .iter()
        .filter(|blank| line.contains(**blank))
        .find_map(|blank| line.find(blank));
    // "Parent signature: ____" is a field, but "3. Sea lion: ____" is a word with room to copy it.
    let is_caption = |label: &str| {
        label.starts_with(char::is_uppercase)
            && word_count(label) > 1
            && label.trim_end().ends_with(':')
    };
    let is_field = |(label, rest): (&str, &str)| {
        (names::is_field(label) || (is_caption(label) && word_count(rest) == 0))
            && !label.contains([',', ';', '\t'])
    };
    line.starts_with("//")
        || line.starts_with("```")
        || blank.is_some_and(|at| is_field(line.split_at(at)))
}

/// Whether a line that starts with `opening` is a sentence addressed to the reader.
pub fn is_instruction(opening: &str, line: &str) -> bool {
    let closed = line
        .trim_end_matches([' ', '*', '_', ',', ';'])
        .ends_with(['.', '!', ':']);
    match word_count(opening) {
        0..=2 => false,
        3 => closed && names::opens_as("order", opening),
        // "Martin Luther King Jr." is a name.
        _ => {
            (closed
                && (line.ends_with(['!', ':'])
                    || !opening.split_whitespace().all(is_capitalised)
                    || !opening.contains(char::is_lowercase)))
                || (is_capitalised(opening) && names::opens_as("order", opening))
        }
    }
}

/// Whether the text names a list in several words.
pub fn is_list_title(text: &str) -> bool {
    is_capitalised(text) && word_count(text) > 1 && names::is_title(text)
}

/// What most entries of a list look like, so that a row that differs stands out.
pub struct Pattern {
    column: usize,
    form: Makeup,
    has_header: bool,
    marked: bool,
    with_clues: bool,
    /// Whether several rows follow the first, each with a clue.
    all_clues: bool,
    lower_case: bool,
    units: bool,
    colons: bool,
    /// Whether several blocks each have a capital on their first line only.
    headed: bool,
    /// Whether blank lines are rare enough to mean something.
    close_set: bool,
    /// Whether the answers are mostly longer than two words.
    pub phrases: bool,
}

fn ends_in_colon(row: &Row) -> bool {
    row.is_single()
        && row
            .text()
            .trim_end_matches([' ', '*', ',', ';'])
            .ends_with(':')
}

impl Pattern {
    pub fn of(rows: &[Row], column: usize, form: Makeup, has_header: bool) -> Self {
        let sample: Vec<&Row> = rows
            .iter()
            .filter(|row| row.kind != Kind::Aside)
            .take(SAMPLE)
            .collect();
        let marked = half(&sample, |row| row.kind == Kind::Marked);
        let later = || {
            sample
                .iter()
                .skip(1)
                .filter(|row| !marked || row.kind == Kind::Marked)
        };
        let blocks = || sample.chunk_by(|above, row| row.line <= above.line + 1);
        let following = || blocks().flat_map(|block| &block[1..]);
        let lower_case = nearly_all(following(), |row| !is_capitalised(row.cell(column)));
        Self {
            column,
            form,
            has_header,
            marked,
            with_clues: most(later(), |row| !row.is_single()),
            all_clues: later().count() > 2 && later().all(|row| !row.is_single()),
            lower_case,
            headed: lower_case
                && blocks().count() > 1
                && blocks().all(|block| is_capitalised(block[0].cell(column))),
            units: most(&sample, |row| names::is_unit(row.cell(column))),
            colons: most(&sample, |row| ends_in_colon(row)),
            close_set: following().count() * 2 >= sample.len(),
            phrases: later().count() == 0 || most(later(), |row| !is_short(row.cell(column))),
        }
    }

    /// Whether the row at `index` is no entry. `started` says whether an entry came before it.
    pub fn is_aside(&self, rows: &[Row], index: usize, started: bool) -> bool {
        let row = &rows[index];
        if row.kind != Kind::Plain || !matches!(self.form, Makeup::Typed | Makeup::Table) {
            return matches!(row.kind, Kind::Aside | Kind::Header);
        }
        let word = row.cell(self.column);
        let single = row.is_single();
        let last = index + 1 == rows.len();
        let is_sum = || {
            word.eq_ignore_ascii_case("total")
                && !single
                && row
                    .filled()
                    .all(|cell| cell == word || word_count(cell) == 0)
        };
        let before_gap = rows
            .get(index + 1)
            .is_some_and(|next| next.line > row.line + 1);
        let could_be_prose = single
            || (!started && (!self.with_clues || before_gap || names::opens_as("order", word)));
        match () {
            () if word.is_empty() => single && !row.cell(0).is_empty(),
            () if (!self.units && names::is_unit(word))
                || (self.form == Makeup::Table && last && is_sum()) =>
            {
                true
            }
            () if self.has_header => {
                single && self.with_clues && !self.phrases && is_instruction(word, word)
            }
            () if started && !single && !is_capitalised(word) => false,
            // In a numbered list, what has no number.
            () if self.marked
                && (!started || (single && (is_capitalised(word) || !is_short(word)))) =>
            {
                single || !self.with_clues || is_capitalised(word)
            }
            () if !self.phrases && could_be_prose && is_instruction(word, &row.text()) => true,
            () if ends_in_colon(row) => is_capitalised(word) || !(self.with_clues || self.colons),
            () => is_capitalised(word) && self.is_title(rows, index, started, before_gap),
        }
    }

    /// The same, for a row that opens with a capital.
    fn is_title(&self, rows: &[Row], index: usize, started: bool, before_gap: bool) -> bool {
        let row = &rows[index];
        let next = rows.get(index + 1);
        let word = row.cell(self.column);
        let opens_block = index == 0
            || rows[index - 1].line + 1 < row.line
            || rows[index - 1].kind == Kind::Aside;
        let stands_alone = opens_block && self.close_set && before_gap;
        if (!started || opens_block)
            && is_list_title(word)
            && (!self.phrases || stands_alone)
            && rows.len() > 1
        {
            return true;
        }
        if !row.is_single() {
            return !started
                && names::is_field(word)
                && row.text().contains(':')
                && row.filled().all(|cell| word_count(cell) <= 3);
        }
        let is_bold =
            word.starts_with("**") && next.is_some_and(|next| !next.cell(0).starts_with("**"));
        let shouts = word.chars().filter(|c| c.is_alphabetic()).count() > 4
            && !word.contains(char::is_lowercase);
        let stands_out = self.lower_case
            && (self.with_clues || shouts || is_bold || (!started && names::is_title(word)));
        let is_name = || {
            if word_count(word) > 1 {
                !self.phrases
            } else {
                self.lower_case && Category::is_name(word)
            }
        };
        (opens_block && (stands_out || self.headed) && next.is_some())
            || (!started && (self.all_clues || (stands_alone && (self.with_clues || is_name()))))
    }
}
