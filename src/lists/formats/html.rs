//! The text that a flashcard's HTML shows.

use std::borrow::Cow;

use html5gum::{DefaultEmitter, Token, Tokenizer};

const BREAKS: [&[u8]; 7] = [b"br", b"div", b"p", b"li", b"hr", b"td", b"th"];
const UNSEEN: [&[u8]; 3] = [b"script", b"style", b"rt"];

/// Whether the text has Anki's HTML, which older versions do not announce.
pub fn is_in(line: &str) -> bool {
    const SIGNS: [&str; 12] = [
        "<br>", "<br/", "<br /", "</div>", "</b>", "</i>", "</span>", "<img src", "&nbsp;",
        "acute;", "uml;", "[sound:",
    ];
    line.contains(['<', '&', '['])
        && SIGNS
            .iter()
            .any(|sign| line.to_ascii_lowercase().contains(sign))
}

/// The text of a field, without tags, sounds or entities.
pub fn plain(html: &str) -> Cow<'_, str> {
    if !html.contains(['<', '&', '[']) && !html.contains("  ") {
        return html.into();
    }
    let mut emitter = DefaultEmitter::default();
    let mut bytes = Vec::new();
    let mut unseen = false;
    emitter.naively_switch_states(true);
    for Ok(token) in Tokenizer::new_with_emitter(html, emitter) {
        let (name, opens) = match &token {
            Token::StartTag(tag) => (&tag.name[..], true),
            Token::EndTag(tag) => (&tag.name[..], false),
            Token::String(text) if !unseen => {
                bytes.extend_from_slice(text);
                continue;
            }
            _ => continue,
        };
        if UNSEEN.contains(&name) {
            unseen = opens;
        } else if BREAKS.contains(&name) {
            bytes.push(b' ');
        }
    }
    let text = String::from_utf8_lossy(&bytes);
    let mut parts = text.split("[sound:");
    let silent: String = parts
        .next()
        .into_iter()
        .chain(parts.map(|part| part.split_once(']').map_or(part, |(_, after)| after)))
        .collect();
    silent
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
        .into()
}
