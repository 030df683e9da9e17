//! Tells titles, instructions and other asides from the entries around them.

use super::names;
use super::sheet::{Form, Kind, Row, SAMPLE, share};
use super::tidy::{is_capitalised, is_short, word_count};

/// Whether a line is a Markdown heading, a comment or a blank to fill in, whatever surrounds it.
pub(super) fn is_remark(line: &str) -> bool {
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
    let is_bare = |at: usize| !line[at..].contains(char::is_alphabetic);
    let is_field = |at: usize| {
        (names::is_field(&line[..at]) || (is_caption(&line[..at]) && is_bare(at)))
            && !line[..at].contains([',', ';', '\t'])
    };
    line.starts_with("//") || line.starts_with("```") || blank.is_some_and(is_field)
}

/// Whether a line that starts with `opening` is a sentence addressed to the reader.
pub(super) fn is_instruction(opening: &str, line: &str) -> bool {
    let closed = line
        .trim_end_matches([' ', '*', '_', ',', ';'])
        .ends_with(['.', '!', ':']);
    match word_count(opening) {
        0..=2 => false,
        3 => closed && names::is_order(opening),
        _ => closed || (is_capitalised(opening) && names::is_order(opening)),
    }
}

/// Whether the text names a list in several words.
pub(super) fn is_list_title(text: &str) -> bool {
    is_capitalised(text) && word_count(text) > 1 && names::is_title(text)
}

/// What most entries of a list look like, so that a row that differs stands out.
pub(super) struct Pattern {
    column: usize,
    form: Form,
    has_header: bool,
    marked: bool,
    with_clues: bool,
    /// Whether several rows follow the first, each with a clue.
    all_clues: bool,
    lower_case: bool,
    units: bool,
    /// Whether several blocks each have a capital on their first line only.
    headed: bool,
    /// Whether blank lines are rare enough to mean something.
    close_set: bool,
    /// Whether the answers are mostly longer than two words.
    pub phrases: bool,
}

impl Pattern {
    pub fn of(rows: &[Row], column: usize, form: Form, has_header: bool) -> Self {
        let sample: Vec<&Row> = rows
            .iter()
            .filter(|row| row.kind != Kind::Aside)
            .take(SAMPLE)
            .collect();
        let marked = share(&sample, |row| row.kind == Kind::Marked) >= 0.5;
        let later = || {
            sample
                .iter()
                .skip(1)
                .filter(|row| !marked || row.kind == Kind::Marked)
        };
        let following = || {
            sample
                .windows(2)
                .filter(|pair| pair[1].line <= pair[0].line + 1)
                .map(|pair| pair[1])
        };
        let lower_case = share(following(), |row| !is_capitalised(row.cell(column))) > 0.8;
        let after_gaps = || {
            sample
                .windows(2)
                .filter(|pair| pair[1].line > pair[0].line + 1)
                .map(|pair| pair[1])
        };
        let openers = || sample.first().copied().into_iter().chain(after_gaps());
        Self {
            column,
            form,
            has_header,
            marked,
            with_clues: share(later(), |row| !row.is_single()) > 0.6,
            all_clues: later().count() > 2 && later().all(|row| !row.is_single()),
            lower_case,
            headed: lower_case
                && openers().count() > 1
                && openers().all(|row| is_capitalised(row.cell(column))),
            units: share(&sample, |row| names::is_unit(row.cell(column))) > 0.6,
            close_set: following().count() * 2 >= sample.len(),
            phrases: later().count() == 0
                || share(later(), |row| !is_short(row.cell(column))) > 0.5,
        }
    }

    /// Whether the row at `index` is no entry. `started` says whether an entry came before it.
    pub fn is_aside(&self, rows: &[Row], index: usize, started: bool) -> bool {
        let row = &rows[index];
        match row.kind {
            Kind::Aside | Kind::Header => return true,
            Kind::Marked | Kind::Exact => return false,
            Kind::Plain if matches!(self.form, Form::Data | Form::Pairs) => return false,
            Kind::Plain => {}
        }
        let (word, single) = (row.cell(self.column), row.is_single());
        if word.is_empty() {
            return single && !row.cell(0).is_empty();
        }
        let is_sum = || {
            word.eq_ignore_ascii_case("total")
                && !single
                && row
                    .filled()
                    .all(|cell| cell == word || word_count(cell) == 0)
        };
        if (!self.units && names::is_unit(word))
            || (self.form == Form::Table && index + 1 == rows.len() && is_sum())
        {
            return true;
        }
        if self.has_header {
            return single && self.with_clues && !self.phrases && is_instruction(word, word);
        }
        if started && !single && !is_capitalised(word) {
            return false;
        }
        let line = row.text();
        if self.marked && (!started || (single && (is_capitalised(word) || !is_short(word)))) {
            return single || !self.with_clues || is_capitalised(word);
        }
        let before_gap = rows
            .get(index + 1)
            .is_some_and(|next| next.line > row.line + 1);
        let could_be_prose =
            single || (!started && (!self.with_clues || before_gap || names::is_order(word)));
        if !self.phrases && could_be_prose && is_instruction(word, &line) {
            return true;
        }
        if !is_capitalised(word) {
            return false;
        }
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
        if !single {
            let is_field = names::is_field(word)
                && line.contains(':')
                && row.filled().all(|cell| word_count(cell) <= 3);
            return !started && is_field;
        }
        let is_bold = word.starts_with("**")
            && !rows
                .get(index + 1)
                .is_none_or(|next| next.cell(0).starts_with("**"));
        let shouts = word.chars().filter(|c| c.is_alphabetic()).count() > 4
            && !word.contains(char::is_lowercase);
        let stands_out = self.lower_case
            && (self.with_clues || shouts || is_bold || (!started && names::is_title(word)));
        // One word above a gap is a word, unless it is a plural as the names of categories are.
        let is_name = if word_count(word) > 1 {
            !self.phrases
        } else {
            self.lower_case && word.ends_with('s')
        };
        line.trim_end_matches([' ', '*', ',', ';']).ends_with(':')
            || (opens_block && (stands_out || self.headed) && index + 1 < rows.len())
            || (!started && self.all_clues)
            || (stands_alone && !started && (self.with_clues || is_name))
    }
}
