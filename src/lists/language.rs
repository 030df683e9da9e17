//! Tells a list's language from its words: whether a language has them, and how like its own words they look.

use std::sync::{LazyLock, OnceLock};

use rustc_hash::{FxHashMap, FxHashSet};

use super::rows::share::share;
use super::{Choice, Question, Topic};
use crate::game::Alphabet;
use crate::words::{self, Entry};

/// Weights, as the logarithm of how much likelier they make a language: that it has the word, that it lacks one of
/// the word's letters, that it is the player's own, and that the file names it.
const KNOWN: f32 = 5.0;
const FOREIGN: f32 = -9.0;
pub const OWN: f32 = 7.0;
const CLAIMED: f32 = 14.0;
/// What each entry adds to those two, since a list of names fits no language well.
const OWN_EACH: f32 = 0.6;
/// How much better than in the list's language an entry must fit, to count as being in a second one.
const PLAINLY: f32 = 7.0;
/// How many entries are weighed, and how many built-in words and clues a language is learned from.
const WEIGHED: usize = 60;
const LEARNED: usize = 4_000;
/// One word in so many can have foreign letters and say nothing of the list.
const BORROWED: usize = 10;

/// A language's built-in words, and how often three, two or one of its letters follow each other in them.
#[derive(Default)]
struct Model {
    words: FxHashSet<String>,
    /// A gap in front stands for any letter before, and one at the end for any letter after.
    counts: FxHashMap<[char; 3], f32>,
}

/// How well each of the words fits a language.
type Fits<'a> = (&'a Alphabet, Vec<f32>);

const GAP: char = '\0';

fn parts(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic())
        .filter(|part| !part.is_empty())
}

fn triples(word: &str) -> impl Iterator<Item = [char; 3]> {
    let next = |last: &mut [char; 3], c| {
        *last = [last[1], last[2], c];
        Some(*last)
    };
    word.chars().chain([' ']).scan([' '; 3], next)
}

impl Model {
    /// None for a language that has no built-in words.
    fn of(alphabet: &Alphabet) -> Option<&'static Self> {
        static ALL: LazyLock<Vec<(&str, OnceLock<Model>)>> = LazyLock::new(|| {
            words::languages()
                .map(|it| (it.code(), OnceLock::new()))
                .collect()
        });
        let (code, model) = ALL.iter().find(|(code, _)| *code == alphabet.code())?;
        Some(model.get_or_init(|| Self::learn(code)))
    }

    fn learn(code: &str) -> Self {
        let mut model = Self::default();
        let mut counts = FxHashMap::<_, f32>::default();
        for text in words::texts(code).take(LEARNED) {
            for word in parts(&text.to_lowercase()) {
                if !model.words.contains(word) {
                    triples(word).for_each(|triple| *counts.entry(triple).or_default() += 1.0);
                    model.words.insert(word.into());
                }
            }
        }
        for ([a, b, c], count) in counts {
            for key in [
                [a, b, c],
                [a, b, GAP],
                [GAP, b, c],
                [GAP, b, GAP],
                [GAP, GAP, c],
                [GAP; 3],
            ] {
                *model.counts.entry(key).or_default() += count;
            }
        }
        model
    }

    /// The logarithm of the chance of this word. What was never seen falls back on what fewer letters say.
    fn likeness(&self, word: &str) -> f32 {
        let count = |key| self.counts.get(&key).copied().unwrap_or(0.0);
        let chance = |[a, b, c]: [char; 3]| {
            let refine = |rough: f32, [a, b]: [char; 2]| {
                (count([a, b, c]) + 6.0 * rough) / (count([a, b, GAP]) + 6.0)
            };
            [[GAP, GAP], [GAP, b], [a, b]]
                .into_iter()
                .fold(0.03, refine)
                .ln()
        };
        triples(word).map(chance).sum()
    }
}

/// How well a text fits a language. Only fits of the same text compare.
pub fn fit(alphabet: &Alphabet, text: &str) -> f32 {
    let Some(model) = Model::of(alphabet) else {
        return f32::MIN;
    };
    let word = |word: &str| {
        let is_known = model.words.contains(word) || words::is_listed(alphabet.code(), word);
        let foreign = word.chars().filter(|&c| alphabet.lacks(c)).count();
        model.likeness(word) + KNOWN * f32::from(is_known) + FOREIGN * foreign as f32
    };
    parts(&alphabet.small(text)).map(word).sum()
}

/// The languages with built-in words that are written in the script of most of this text.
pub fn candidates(text: &str) -> impl Iterator<Item = &'static Alphabet> {
    let letters = || text.chars().filter(|c| c.is_alphabetic());
    words::languages().filter(move |alphabet| share(letters(), |c| alphabet.lacks(c)) <= 0.5)
}

/// The language whose lexicon has this word, in small letters.
pub fn listing(word: &str) -> Option<&'static str> {
    words::languages()
        .map(Alphabet::code)
        .find(|code| words::is_listed(code, word))
}

/// How many of the words have a letter that the language lacks.
fn lacking(alphabet: &Alphabet, words: &[&str]) -> usize {
    words
        .iter()
        .filter(|word| word.chars().any(|c| alphabet.lacks(c)))
        .count()
}

/// Whether the language writes the words, but for a borrowed one such as café.
fn spells(alphabet: &Alphabet, words: &[&str]) -> bool {
    let foreign = lacking(alphabet, words);
    foreign * BORROWED < words.len() || (foreign == 1 && words.len() > 3)
}

/// The language of a list, and the question to ask if it has two. `own` are the player's.
pub fn of(
    entries: &[&Entry],
    claimed: Option<Alphabet>,
    own: &[Alphabet],
) -> (Alphabet, Option<Question>) {
    let all: Vec<&str> = entries.iter().map(|entry| entry.word.as_str()).collect();
    let words: Vec<&str> = all
        .iter()
        .step_by(all.len() / WEIGHED + 1)
        .copied()
        .collect();
    let expected = claimed
        .clone()
        .or(own.first().cloned())
        .unwrap_or_else(Alphabet::english);
    let listed = share(words.iter().flat_map(|it| parts(it)), |it| {
        words::is_listed(expected.code(), &it.to_lowercase())
    });
    if words.is_empty() || (listed > 0.85 && spells(&expected, &all)) {
        return (expected, None);
    }
    let head_start = |alphabet: &Alphabet| match alphabet {
        it if Some(it) == claimed.as_ref() => CLAIMED + OWN_EACH * words.len() as f32,
        it if *it == expected || own.contains(it) => OWN + OWN_EACH * words.len() as f32,
        _ => 0.0,
    };
    let text = words.join(" ");
    let each = |alphabet| words.iter().map(|word| fit(alphabet, word)).collect();
    let mut fits: Vec<Fits> = candidates(&text).map(|it| (it, each(it))).collect();
    fits.sort_by_cached_key(|(alphabet, fits)| {
        -(fits.iter().sum::<f32>() + head_start(alphabet)) as i64
    });
    if let Some(two) = two_languages(&fits, &words) {
        let choices = two.map(|alphabet| Choice::Language(alphabet.clone()));
        let question = Question::new(Topic::Language, choices);
        return (two[0].clone(), Some(question));
    }
    // A language that has no built-in words can only be told by its letters.
    let is_known = |word: &&str| fits.first().is_some_and(|(best, _)| knows(best, word));
    if Model::of(&expected).is_none() && share(&words, is_known) < 0.5 && spells(&expected, &all) {
        return (expected, None);
    }
    (by_letters(&fits, &all).unwrap_or(expected), None)
}

/// The first of the best `fits` that writes the words, or else any language that lacks the least of them.
fn by_letters(fits: &[Fits], words: &[&str]) -> Option<Alphabet> {
    let likely = || fits.iter().take(3).map(|&(alphabet, _)| alphabet.clone());
    let nearest = || {
        likely()
            .chain(Alphabet::all())
            .min_by_key(|it| lacking(it, words))
    };
    likely().find(|it| spells(it, words)).or_else(nearest)
}

fn knows(alphabet: &Alphabet, text: &str) -> bool {
    let has = |word: &str| {
        words::is_listed(alphabet.code(), word)
            || Model::of(alphabet).is_some_and(|it| it.words.contains(word))
    };
    parts(&alphabet.small(text)).all(has)
}

/// The two languages that share the list between them, if each plainly has a fifth of it and knows some of that.
fn two_languages<'a>(fits: &[Fits<'a>], words: &[&str]) -> Option<[&'a Alphabet; 2]> {
    let together =
        |(a, b): &(&Fits, &Fits)| a.1.iter().zip(&b.1).map(|(a, b)| a.max(*b)).sum::<f32>();
    let pairs = fits
        .iter()
        .enumerate()
        .flat_map(|(at, a)| fits[at + 1..].iter().map(move |b| (a, b)));
    let (a, b) = pairs.max_by(|x, y| together(x).total_cmp(&together(y)))?;
    let has_its_share = |(alphabet, own): &Fits, (rival, other): &Fits| {
        let its = || {
            (0..words.len()).filter(|&at| own[at] > other[at] + PLAINLY && !knows(rival, words[at]))
        };
        its().count() * 5 >= words.len().max(10)
            && its().filter(|&at| knows(alphabet, words[at])).count() * 4 > its().count()
    };
    (has_its_share(a, b) && has_its_share(b, a)).then_some([a.0, b.0])
}
