//! Reads the `#key:value` lines and the HTML of Anki's text export, and Excel's `sep=` line.

use quick_xml::escape::{resolve_xml_entity, unescape_with};

use super::Separator;

/// What the lines at the top of a file say about the rest.
#[derive(Default)]
pub(super) struct Preamble<'a> {
    /// How many lines they are.
    pub lines: usize,
    pub separator: Option<Separator>,
    pub html: Option<bool>,
    pub deck: Option<&'a str>,
    /// The columns, from 0, that hold ids, tags and the like.
    pub reserved: Vec<usize>,
}

pub(super) fn preamble(text: &str) -> Preamble<'_> {
    let mut preamble = Preamble::default();
    for line in text.lines().take(20) {
        let excel = line
            .trim_matches('"')
            .strip_prefix("sep=")
            .and_then(|rest| rest.chars().next());
        match (
            excel,
            line.strip_prefix('#').and_then(|line| line.split_once(':')),
        ) {
            (Some(c), _) if !c.is_control() || c == '\t' => {
                preamble.separator = Some(Separator::Char(c))
            }
            (_, Some(("separator", name)))
                if name == "\t" || super::tidy::label(name) == name.trim() =>
            {
                preamble.separator = Some(Separator::parse(if name.len() > 1 {
                    name.trim()
                } else {
                    name
                }));
            }
            (_, Some(("html", value))) => preamble.html = Some(value.trim() == "true"),
            (_, Some(("deck", name))) => preamble.deck = Some(name),
            (
                _,
                Some(("guid column" | "notetype column" | "deck column" | "tags column", number)),
            ) => {
                preamble.reserved.extend(
                    number
                        .trim()
                        .parse()
                        .ok()
                        .and_then(|column: usize| column.checked_sub(1)),
                );
            }
            (_, Some(("tags" | "notetype" | "columns" | "if matches", _))) => {}
            _ if line.trim().is_empty() => {}
            _ => break,
        }
        preamble.lines += 1;
    }
    preamble
}

/// Whether the text has Anki's HTML, which older versions do not announce.
pub(super) fn has_html(line: &str) -> bool {
    [
        "<br>", "<br />", "</div>", "</b>", "</i>", "&nbsp;", "[sound:",
    ]
    .iter()
    .any(|tag| line.contains(tag))
}

/// The text of a field, without tags, sounds or entities.
pub(super) fn plain(mut html: &str) -> String {
    let mut text = String::new();
    while let Some((before, (tag, after))) = html
        .split_once('<')
        .and_then(|(a, b)| Some((a, b.split_once('>')?)))
    {
        text.push_str(before);
        let name = tag
            .trim_start_matches('/')
            .split([' ', '/'])
            .next()
            .unwrap_or("");
        if ["br", "div", "p", "li", "hr", "td"].contains(&name) {
            text.push(' ');
        } else if !tag
            .trim_start_matches('/')
            .starts_with(|c: char| c.is_ascii_alphabetic())
        {
            text.extend(["<", tag, ">"]);
        }
        html = after;
    }
    text.push_str(html);
    let mut parts = text.split("[sound:");
    let silent: String = parts
        .next()
        .into_iter()
        .chain(parts.map(|part| part.split_once(']').map_or(part, |found| found.1)))
        .collect();
    let entity = |name: &str| {
        if name == "nbsp" {
            Some(" ")
        } else {
            resolve_xml_entity(name)
        }
    };
    let text =
        unescape_with(&silent, entity).map_or_else(|_| silent.replace("&nbsp;", " "), String::from);
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
