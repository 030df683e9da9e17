//! Tells the YAML that reads as a typed list from the YAML that would be misread as one.

use std::collections::HashSet;

use crate::lists::sheet::SAMPLE;

/// Whether the text is YAML with more to it than items under headings, or than one `word: clue` a line.
pub fn is_nested(text: &str, extension: &str) -> bool {
    let content = text.lines().filter(|line| {
        !matches!(line.trim(), "" | "---" | "...") && !line.trim_start().starts_with('#')
    });
    let lines: Vec<&str> = content.take(SAMPLE).collect();
    let items = || {
        lines
            .iter()
            .map(|line| line.trim().trim_start_matches("- "))
            .filter(|item| !item.ends_with(':'))
    };
    let pairs: Vec<(&str, &str)> = items().filter_map(|item| item.split_once(": ")).collect();
    let keys_repeat = pairs
        .iter()
        .map(|(key, _)| key)
        .collect::<HashSet<_>>()
        .len()
        < pairs.len();
    if !matches!(extension, "yaml" | "yml") {
        let is_field = |line: &str| {
            line.split_once(": ").is_some_and(|(key, _)| {
                key.trim_start()
                    .chars()
                    .all(|c| c.is_ascii_lowercase() || c == '_')
            })
        };
        let opens_record = |two: &[&str]| {
            two[0].trim_start().strip_prefix("- ").is_some_and(is_field)
                && two[1].starts_with(' ')
                && is_field(two[1])
        };
        return keys_repeat && lines.windows(2).any(opens_record);
    }
    let has_syntax = |value: &str| {
        value.starts_with(['[', '{', '|', '>', '&', '*', '!']) || value.contains(" #")
    };
    keys_repeat
        || (1..items().count()).contains(&pairs.len())
        || items().any(has_syntax)
        || pairs
            .iter()
            .any(|(_, value)| has_syntax(value) || value.starts_with(['"', '\'']))
}
