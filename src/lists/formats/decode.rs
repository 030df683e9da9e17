//! Turns a file's bytes into text, or says that they are none.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, MACINTOSH, UTF_8, UTF_16BE, UTF_16LE};

use super::kvtml;
use crate::lists::{ImportError, Options};

const SAMPLE_BYTES: usize = 16 * 1024;

pub struct Decoded<'a> {
    pub text: Cow<'a, str>,
    pub encoding: &'static Encoding,
    /// Whether some bytes do not fit the encoding.
    pub damaged: bool,
}

pub fn decode<'a>(bytes: &'a [u8], options: &Options) -> Result<Decoded<'a>, ImportError> {
    let marked = Encoding::for_bom(bytes);
    let body = &bytes[marked.map_or(0, |(_, length)| length)..];
    let stated = options
        .encoding
        .or(marked.map(|(encoding, _)| encoding))
        .or_else(|| unmarked_utf16(body));
    let encoding = stated.unwrap_or_else(|| guess(body, options));
    let (text, damaged) = encoding.decode_without_bom_handling(body);

    let start = || text.trim_end_matches('\0').chars().take(SAMPLE_BYTES);
    let controls = start()
        .filter(|&c| c < ' ' && !c.is_whitespace() && c != '\x1b')
        .count();
    let tolerated = if encoding == UTF_8 && !damaged { 8 } else { 40 };
    if (controls > 1 && controls * tolerated > start().count())
        || (text.starts_with('\0') && controls == 0)
    {
        return Err(ImportError::Binary);
    }
    if damaged
        && text.find(char::REPLACEMENT_CHARACTER)
            == text.char_indices().next_back().map(|(at, _)| at)
    {
        return Err(ImportError::CutOff);
    }
    Ok(Decoded {
        text,
        encoding,
        damaged,
    })
}

/// The text with `\n` for every line ending, and without the marks that open or close a file.
pub fn with_plain_line_ends(text: &str) -> Cow<'_, str> {
    const ENDS: [char; 4] = ['\r', '\u{85}', '\u{2028}', '\u{2029}'];
    let text = text
        .trim_start_matches('\u{feff}')
        .trim_end_matches(['\0', '\x1a']);
    if ENDS.iter().any(|&end| text.contains(end)) {
        text.replace("\r\r\n", "\n")
            .replace("\r\n", "\n")
            .replace(ENDS, "\n")
            .into()
    } else {
        text.into()
    }
}

/// In UTF-16, every other byte of Latin, Greek or Cyrillic text is 4 at most.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let pairs = || bytes.chunks_exact(2).take(SAMPLE_BYTES);
    let high = |side: usize| {
        pairs()
            .filter(|pair| pair[side] <= 4 && pair[1 - side] > 4)
            .count()
            * 3
    };
    [(1, UTF_16LE), (0, UTF_16BE)]
        .into_iter()
        .find(|&(side, _)| high(side) > pairs().count() * 2)
        .map(|found| found.1)
}

/// Mac Roman has its small accented letters where Windows has signs and capitals, and none where Windows has them.
fn is_mac_roman(bytes: &[u8]) -> bool {
    let inside_a_word = |pair: &[u8]| {
        pair[0].is_ascii_alphabetic() && matches!(pair[1], 0x87..=0x90 | 0x98 | 0x9b | 0x9d | 0x9f)
    };
    bytes.iter().all(|&byte| byte < 0xe0) && bytes.windows(2).any(inside_a_word)
}

fn guess(bytes: &[u8], options: &Options) -> &'static Encoding {
    // UTF-8 with a few bad bytes is damaged UTF-8, which the player is asked about.
    let leads = bytes
        .utf8_chunks()
        .flat_map(|chunk| chunk.valid().bytes())
        .filter(|&byte| byte >= 0xc0);
    let broken = bytes
        .utf8_chunks()
        .filter(|chunk| !chunk.invalid().is_empty())
        .count();
    if leads.take(broken).count() == broken {
        return UTF_8;
    }
    if let Some(declared) = kvtml::declared_encoding(bytes) {
        return declared;
    }
    if is_mac_roman(bytes) {
        return MACINTOSH;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let from = bytes
        .iter()
        .position(|byte| !byte.is_ascii())
        .unwrap_or(0)
        .saturating_sub(100);
    detector.feed(
        &bytes[from..bytes.len().min(from + 64 * SAMPLE_BYTES)],
        bytes.len() <= from + 64 * SAMPLE_BYTES,
    );
    // The detector takes a country's domain as a hint of what is likely.
    let domain = options
        .alphabet
        .iter()
        .chain(&options.own)
        .next()
        .map(|alphabet| alphabet.domain());
    detector.guess(
        domain
            .filter(|domain| !domain.is_empty())
            .map(str::as_bytes),
        Utf8Detection::Deny,
    )
}
