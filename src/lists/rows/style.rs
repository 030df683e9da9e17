//! Works out how the lines of a typed list are written.

use super::share::{half, most, nearly_all};
use super::{Separator, marker, names, prose, sniff};
use crate::lists::sheet::SAMPLE;
use crate::lists::tidy::{is_capitalised, is_short, word_count};
use crate::lists::{Choice, Options, Question, Reason, Topic};

/// How much of a line a guess looks at.
const LINE_BYTES: usize = 2_000;

/// How the lines of one file are written.
#[derive(Default)]
pub struct Style {
    pub separator: Separator,
    /// Whether a line without the separator may have another one.
    pub mixed: bool,
    /// Whether items are numbered with bare numbers.
    counted: bool,
    /// Whether the numbers are a column of the table, to be left in place.
    number_column: bool,
    /// What ends each card, if they are all on one line.
    pub card_end: Option<Separator>,
    /// Whether whatever stands before a run of words is its label.
    any_label: bool,
    /// Whether it has the header of a mail.
    is_mail: bool,
    /// Whether the player has said that each line is one answer.
    pub whole_lines: bool,
}

impl Style {
    /// The style of a text that starts on `line`.
    pub fn of(
        text: &str,
        line: usize,
        stated: Option<Separator>,
        options: &Options,
    ) -> (Self, Option<Question>) {
        let mut lines = sample(text, line);
        let mut style = Self {
            is_mail: is_mail(&lines),
            any_label: options.all_columns,
            whole_lines: stated == Some(Separator::None),
            ..Self::default()
        };
        lines.retain(|(_, line)| style.remark(line).is_none());
        style.counted = marker::counts_up(&lines.iter().map(|&(_, line)| line).collect::<Vec<_>>());
        let first_tabbed = lines.iter().find(|(_, line)| line.trim().contains('\t'));
        style.number_column = first_tabbed.is_some_and(|(_, line)| style.unmarked(line).is_none());

        let (numbers, items): (Vec<usize>, Vec<&str>) =
            style.plain_items(lines).into_iter().unzip();
        if let [line] = items[..]
            && !style.whole_lines
            && let Some((end, separator)) = sniff::cards(line)
            && Some(&end) != stated.as_ref()
        {
            style.separator = stated.unwrap_or(separator);
            style.card_end = Some(end);
        } else if let Some(separator) = stated {
            style.separator = separator;
        } else if options.is_register {
            style.separator = between_names(&items);
        } else {
            let (separator, unsure) = sniff::guess(&items);
            style.mixed = separator != Separator::None || most(&items, |item| is_short(item));
            style.separator = separator;
            if !options.has_columns() {
                let question = style.question(&items, unsure.map(|index| numbers[index]));
                return (style, question);
            }
        }
        (style, None)
    }

    /// `unsure` is the number of a line that could be split another way.
    fn question(&self, items: &[&str], unsure: Option<usize>) -> Option<Question> {
        if let Some(line) = unsure {
            let others = ["none", "comma", "semicolon"].map(Separator::parse);
            let separators = [self.separator.clone()].into_iter().chain(others);
            let choices = separators
                .map(Choice::Separator)
                .chain([Choice::AllColumns]);
            return Some(Question::new(Topic::Separator { line }, choices));
        }
        // "Birds: heron, wren, swift" looks just like a word with its synonyms.
        let is_category = |(label, run)| is_capitalised(label) && !is_capitalised(run);
        if !nearly_all(items, |item| run_after_colon(item).is_some_and(is_category)) {
            return None;
        }
        let choices = [Choice::WordColumn(1), Choice::AllColumns];
        Some(Question::new(Topic::Columns, choices))
    }

    /// What a line is, if no list could have it for an entry.
    pub fn remark(&self, line: &str) -> Option<Reason> {
        let is_field = self.is_mail && prose::is_mail_field(line);
        prose::remark(line).or(is_field.then_some(Reason::Letter))
    }

    /// The items without their numbers, and without titles and instructions, which have punctuation of their own.
    fn plain_items<'a>(&self, mut lines: Vec<(usize, &'a str)>) -> Vec<(usize, &'a str)> {
        if half(&lines, |(_, line)| self.unmarked(line).is_some()) {
            lines.retain(|(_, line)| self.unmarked(line).is_some());
        }
        let is_prose = |line: &str| {
            let opening = line
                .split([',', ';', ':', '\t', '|', '=', '-', '–', '—'])
                .next()
                .unwrap_or(line);
            names::is_unit(opening)
                || prose::is_instruction(opening, line)
                || prose::is_list_title(opening)
        };
        if !nearly_all(&lines, |(_, line)| is_prose(line)) {
            lines.retain(|(_, line)| !is_prose(line) || self.labelled_run(line).is_some());
        }
        let items = |(number, line)| {
            let line = self.labelled_run(line).map_or(line, |(_, run)| run);
            let parts =
                marker::items(line).unwrap_or_else(|| vec![self.unmarked(line).unwrap_or(line)]);
            parts.into_iter().map(move |item| (number, item.trim()))
        };
        lines.into_iter().flat_map(items).collect()
    }

    /// The line after its number or bullet, if it has one.
    pub fn unmarked<'a>(&self, line: &'a str) -> Option<&'a str> {
        let rest = match marker::strip(line) {
            None if self.counted => marker::strip_bare(line)?,
            rest => rest?,
        };
        let is_column =
            self.number_column && line[..line.len() - rest.len()].trim_start().contains('\t');
        (!is_column && !rest.is_empty()).then_some(rest)
    }

    /// The label and the words of a line such as `This week's words: otter, heron, badger`.
    pub fn labelled_run<'a>(&self, line: &'a str) -> Option<(&'a str, &'a str)> {
        let names_list =
            |label| is_capitalised(label) && (names::is_title(label) || names::is_unit(label));
        run_after_colon(line).filter(|&(label, _)| self.any_label || names_list(label))
    }
}

/// The lines that a guess looks at, with their numbers.
fn sample(text: &str, first: usize) -> Vec<(usize, &str)> {
    (first..)
        .zip(text.lines())
        .filter(|(_, line)| line.contains(char::is_alphabetic))
        .take(SAMPLE)
        .map(|(at, line)| (at, &line[..line.floor_char_boundary(LINE_BYTES)]))
        .collect()
}

fn is_mail(lines: &[(usize, &str)]) -> bool {
    let are_fields =
        |some: &[(usize, &str)]| some.iter().all(|(_, line)| prose::is_mail_field(line));
    lines.windows(3).any(are_fields) || lines.get(..2).is_some_and(are_fields)
}

/// The separator of a register. A name has spaces and hyphens of its own.
fn between_names(items: &[&str]) -> Separator {
    match sniff::guess(items).0 {
        it @ (Separator::Char('\t' | ',' | ';' | '|') | Separator::Dash | Separator::Spaces) => it,
        _ => Separator::None,
    }
}

/// The words of a run such as `otter, heron and badger.`
pub fn run_words(run: &str) -> impl Iterator<Item = &str> {
    let run = run.trim_end().trim_end_matches('.');
    let last = run.rfind([',', ';']).map_or(run.len(), |comma| comma + 1);
    let joined = [" and ", " & ", " y ", " et ", " und ", " e ", " и "]
        .iter()
        .find_map(|and| Some((last + run[last..].find(and)?, and.len())));
    let (most, final_word) = joined.map_or((run, None), |(at, length)| {
        (&run[..at], Some(&run[at + length..]))
    });
    most.split([',', ';'])
        .chain(final_word)
        .filter(|word| !word.trim().is_empty())
}

/// The two halves of a line that ends in several words, with commas between them.
fn run_after_colon(line: &str) -> Option<(&str, &str)> {
    let (label, run) = line
        .split_once(':')
        .filter(|(_, run)| run.starts_with(' '))?;
    let least = if names::is_title(label) && word_count(label) > 1 {
        2
    } else {
        3
    };
    (run_words(run).nth(least - 1).is_some()
        && run_words(run).take(SAMPLE).all(is_short)
        && !label.contains([',', ';', '\t']))
    .then_some((label, run))
}
