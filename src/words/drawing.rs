//! The pictures of things, from Twemoji.

/// Each emoji with its SVG, in order.
pub static DRAWINGS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/drawings.rs"));

/// As SVG. Empty for an emoji that the build has not taken in.
pub fn svg(emoji: &str) -> &'static str {
    let found = DRAWINGS.binary_search_by_key(&emoji, |&(own, _)| own);
    found.map_or("", |at| DRAWINGS[at].1)
}
