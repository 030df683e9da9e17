//! Turns a file's bytes into text, or says what else they are.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    Encoding, MACINTOSH, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252,
    WINDOWS_1253, WINDOWS_1254,
};

use super::{ImportError, Options, language};

/// The first bytes of documents that people pick by mistake.
const DOCUMENTS: [(&[u8], &str); 4] = [
    (b"%PDF-", "PDF"),
    (b"{\\rtf", "RTF"),
    (b"\xd0\xcf\x11\xe0", "XLS/DOC"),
    (b"\xff\xfe\0\0", "UTF-32"),
];

const SAMPLE_BYTES: usize = 16 * 1024;

pub(super) struct Decoded<'a> {
    pub text: Cow<'a, str>,
    pub encoding: &'static Encoding,
    pub sure: bool,
}

pub(super) fn decode<'a>(bytes: &'a [u8], options: &Options) -> Result<Decoded<'a>, ImportError> {
    if let Some(&(_, format)) = DOCUMENTS.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(ImportError::Unsupported(format));
    }
    let marked = Encoding::for_bom(bytes);
    let body = &bytes[marked.map_or(0, |(_, length)| length)..];
    let stated = options
        .encoding
        .or(marked.map(|(encoding, _)| encoding))
        .or_else(|| unmarked_utf16(body));
    let (encoding, sure) = stated.map_or_else(|| guess(body, options), |encoding| (encoding, true));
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
        sure: options.encoding.is_some() || (sure && !damaged),
    })
}

/// The text with `\n` for every line ending, and without the marks that open or close a file.
pub(super) fn with_plain_line_ends(text: &str) -> Cow<'_, str> {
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

fn guess(bytes: &[u8], options: &Options) -> (&'static Encoding, bool) {
    let (wide, broken) = bytes.utf8_chunks().fold((0, 0), |(wide, broken), chunk| {
        (
            wide + chunk.valid().bytes().filter(|&byte| byte >= 0xc0).count(),
            broken + chunk.invalid().len().min(1),
        )
    });
    if wide >= broken {
        return (UTF_8, true);
    }
    if let Some(declared) = declared(bytes).filter(|encoding| encoding.is_single_byte()) {
        return (declared, true);
    }
    let telling = bytes
        .split_inclusive(|&byte| byte == b'\n')
        .filter(|line| !line.is_ascii());
    let sample: Vec<u8> = telling.flatten().copied().take(SAMPLE_BYTES).collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, true);
    let detected = detector.guess(None, Utf8Detection::Deny);

    // A few words are too little for the detector, so its guess has to spell some language.
    let pages = [
        detected,
        WINDOWS_1252,
        WINDOWS_1250,
        WINDOWS_1251,
        WINDOWS_1253,
        WINDOWS_1254,
        MACINTOSH,
    ];
    let texts = pages.map(|page| (page, page.decode_without_bom_handling(&sample).0));
    let mut known = options.alphabet.iter().chain(&options.fallback);
    if let Some((page, _)) = known.find_map(|alphabet| {
        texts
            .iter()
            .find(|(_, text)| language::spells(alphabet, text))
    }) {
        return (page, true);
    }
    let misfits = texts
        .each_ref()
        .map(|(page, text)| (*page, language::misfits(text)));
    // Greek and Cyrillic letters have the same bytes, and a word or two can be spelled in either.
    let either_script = sample.len() < 20
        && [WINDOWS_1251, WINDOWS_1253]
            .iter()
            .all(|&page| misfits.contains(&(page, 0)));
    match misfits.iter().find(|(_, misfits)| *misfits == 0) {
        Some((page, _)) => (page, !either_script),
        None => (
            detected,
            misfits.iter().all(|other| other.1 >= misfits[0].1),
        ),
    }
}

/// The encoding that an XML declaration names.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    match quick_xml::Reader::from_reader(bytes.starts_with(b"<?xml").then_some(bytes)?)
        .read_event()
        .ok()?
    {
        quick_xml::events::Event::Decl(declaration) => {
            Encoding::for_label(declaration.encoding()?.ok()?.as_bytes())
        }
        _ => None,
    }
}
