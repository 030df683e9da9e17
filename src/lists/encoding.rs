//! Turns bytes into text. A short file does not show its code page, so its words are weighed under each likely one.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::*;

use super::{Choice, Options, Question, Topic, language};
use crate::game::Alphabet;

/// The likely ones, which the preview offers too.
pub const ENCODINGS: [&Encoding; 11] = [
    UTF_8,
    WINDOWS_1252,
    WINDOWS_1250,
    WINDOWS_1251,
    WINDOWS_1253,
    WINDOWS_1254,
    WINDOWS_1257,
    KOI8_R,
    MACINTOSH,
    UTF_16LE,
    UTF_16BE,
];
/// How many bytes the guess looks at, and how many words are weighed.
const GUESSED: usize = 1 << 20;
const WEIGHED: usize = 40;
/// The weight of a sign inside a word, and the lead that leaves no doubt, as [`language::fit`] counts.
const SIGN: f32 = -25.0;
const SURE: f32 = 4.0;

/// The text, and the encoding that it was read in. A byte order mark comes before any choice.
pub fn decode<'a>(
    bytes: &'a [u8],
    stated: Option<&'static Encoding>,
    options: &Options,
) -> (Cow<'a, str>, &'static Encoding, Option<Question>) {
    let is_plain = Encoding::for_bom(bytes).is_some() || str::from_utf8(bytes).is_ok();
    let (encoding, question) = match options.encoding.or(is_plain.then_some(UTF_8)).or(stated) {
        Some(encoding) => (encoding, None),
        None => weigh(bytes, guess(bytes, options), options),
    };
    let (text, encoding, _) = encoding.decode(bytes);
    (text, encoding, question)
}

fn guess(bytes: &[u8], options: &Options) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let rest = &bytes[Encoding::ascii_valid_up_to(bytes).saturating_sub(100)..];
    detector.feed(&rest[..rest.len().min(GUESSED)], rest.len() <= GUESSED);
    // It takes a country's domain as a hint of what is likely.
    let domain = expected(options).next().map(|it| it.domain().as_bytes());
    detector.guess(domain.filter(|it| !it.is_empty()), Utf8Detection::Deny)
}

/// The language that the player has chosen, and then their own.
fn expected(options: &Options) -> impl Iterator<Item = &Alphabet> {
    options.alphabet.iter().chain(&options.own)
}

/// The sampled words under one encoding.
struct Weighed<'a> {
    encoding: &'static Encoding,
    text: Cow<'a, str>,
    fit: f32,
    is_own: bool,
}

/// The encoding under which the words fit a language best. It is asked about, unless it is plainly the best and is
/// either the guess or gives the player's own language.
fn weigh(
    bytes: &[u8],
    guess: &'static Encoding,
    options: &Options,
) -> (&'static Encoding, Option<Question>) {
    let words = bytes
        .split(|byte| byte.is_ascii() && !byte.is_ascii_alphabetic())
        .filter(|word| !word.is_ascii());
    let words = words
        .filter(|word| word.len() < 80)
        .take(WEIGHED)
        .collect::<Vec<_>>()
        .join(&b' ');
    let read = |encoding: &'static Encoding| encoding.decode_without_bom_handling(&words).0;
    // No language here tells anything of a script without capitals, or of dashes and quotes.
    let has_case = |c: char| !c.is_ascii() && (c.is_lowercase() || c.is_uppercase());
    if !guess.is_single_byte() || !read(guess).contains(|c| has_case(c) || is_sign(c)) {
        return (guess, None);
    }
    let mut weighed: Vec<Weighed> = Vec::new();
    let usual = ENCODINGS.into_iter().filter(|it| it.is_ascii_compatible());
    for encoding in usual.chain([guess]) {
        let text = read(encoding);
        if weighed.iter().all(|other| other.text != text) {
            let (fit, is_own) = best_fit(&text, options);
            let encoding = if text == read(guess) { guess } else { encoding };
            weighed.push(Weighed {
                encoding,
                text,
                fit,
                is_own,
            });
        }
    }
    weighed.sort_by(|a, b| b.fit.total_cmp(&a.fit));
    let best = &weighed[0];
    let has_rival = weighed.get(1).is_some_and(|it| it.fit + SURE > best.fit);
    if (best.is_own || (best.encoding == guess && !has_rival)) && !best.text.contains(is_sign) {
        return (best.encoding, None);
    }
    let likely = weighed.iter().take(3).map(|it| it.encoding).chain([guess]);
    let question = Question::new(Topic::Encoding, likely.map(Choice::Encoding));
    (best.encoding, Some(question))
}

/// Whether it is neither a letter nor punctuation that people type.
fn is_sign(c: char) -> bool {
    !c.is_ascii() && (!c.is_alphabetic() || c == 'ƒ') && !"‘’‚“”„«»–—…•·¿¡°€£№§×´\u{a0}".contains(c)
}

/// In any language, and whether that is the player's own.
fn best_fit(text: &str, options: &Options) -> (f32, bool) {
    let is_inside = |three: &[char]| {
        three[0].is_alphabetic()
            && !three[1].is_alphabetic()
            && !" ’–—…´\u{a0}".contains(three[1])
            && three[2].is_alphabetic()
    };
    let chars: Vec<char> = text.chars().collect();
    let capitals = chars
        .windows(2)
        .filter(|two| two[0].is_lowercase() && two[1].is_uppercase())
        .count();
    let odd = text.matches(is_sign).count()
        + chars.windows(3).filter(|it| is_inside(it)).count()
        + capitals;
    let words: Vec<&str> = text.split(' ').collect();
    let fits = |alphabet| {
        let is_own = expected(options).any(|own| own == alphabet);
        let each: Vec<f32> = words
            .iter()
            .map(|word| language::fit(alphabet, word))
            .collect();
        (each, is_own && !text.contains(|c| alphabet.lacks(c)))
    };
    let all: Vec<(Vec<f32>, bool)> = language::candidates(text).map(fits).collect();
    let alone = all.iter().map(|(each, is_own)| {
        (
            each.iter().sum::<f32>() + language::OWN * f32::from(*is_own),
            *is_own,
        )
    });
    // The words and their clues may be in two languages.
    let together =
        |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a.max(*b)).sum::<f32>() - language::OWN;
    let pairs = all
        .iter()
        .flat_map(|a| all.iter().map(move |b| (together(&a.0, &b.0), false)));
    let (fit, is_own) = alone
        .chain(pairs)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .unwrap_or((f32::MIN, false));
    (fit + SIGN * odd as f32, is_own)
}
