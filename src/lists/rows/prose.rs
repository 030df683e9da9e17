//! What a line's own wording says about it, apart from the list that it is in.

use super::names;
use crate::lists::Reason;
use crate::lists::tidy::{is_capitalised, word_count};

/// What a line is if it is a Markdown heading, a comment or a blank to fill in, whatever surrounds it.
pub fn remark(line: &str) -> Option<Reason> {
    let line = line.trim();
    if let Some(rest) = line.strip_prefix('#') {
        // "#,Word" is a header and "#1 otter" an item.
        let is_cell = rest
            .trim_start_matches(' ')
            .starts_with([',', ';', '\t', '|']);
        return (!is_cell && !rest.starts_with(char::is_numeric)).then_some(Reason::Title);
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
    let is_comment = ["//", "```", "<!--"]
        .iter()
        .any(|mark| line.starts_with(mark));
    (is_comment || blank.is_some_and(|at| is_field(line.split_at(at)))).then_some(Reason::Remark)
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

/// Whether it is a line of a mail's header, such as `Subject: Spellings`.
pub fn is_mail_field(line: &str) -> bool {
    let field = line.trim_start_matches(['>', '*', ' ']).split_once(':');
    field.is_some_and(|(name, _)| is_capitalised(name) && names::has("mail", name.trim_end()))
}
