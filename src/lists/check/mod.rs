//! The last step: asks of each entry whether it looks like an answer, and like the others.

mod spelling;

use super::shape::names;
use super::shape::share::{half, most, nearly_all};
use super::sheet::SAMPLE;
use super::tidy::{is_capitalised, is_short, word_count};
use super::{Concern, Warning};
use crate::game::Alphabet;
use crate::words::{Category, Entry};
use spelling::Speller;
pub use spelling::likely_spelling;

/// Signs that no answer is written with.
const MARKS: &str = "*_|=/\\<>#@~^;:+©®¶§¤¬¦¨¯´¸¼½¾±•";
/// A block of more lines than this is a part of the list.
const MOST_LINES_APART: usize = 5;

/// What the entries are mostly like.
struct Usual {
    lower_case: bool,
    short: bool,
    one_word: bool,
    with_clues: bool,
    clues_lost: bool,
    /// Whether blank lines are rare enough to mean something.
    close_set: bool,
    /// The marks that the list uses on purpose.
    marks: String,
}

/// What is known of an entry's row, which the check cannot see in the entry.
#[derive(Clone, Copy)]
pub struct Found {
    pub line: u32,
    pub sheet: u32,
    pub fault: Option<Fault>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fault {
    ClueCut,
    /// It has no clue, but text in another column.
    TextUnused,
    TrueOrFalse,
}

/// Where an entry stands among the others.
#[derive(Clone, Copy)]
struct Position {
    first: bool,
    opens_block: bool,
    /// In a small block of its own, before or after the others.
    apart: bool,
    /// In such a block at the very end.
    closing: bool,
    /// Below a line that closes a letter.
    signed_off: bool,
}

/// `foreign` is a concern about the whole list's letters.
pub fn warnings(
    entries: &[Entry],
    found: &[Found],
    alphabet: &Alphabet,
    has_header: bool,
    mut foreign: Option<Concern>,
) -> Vec<Warning> {
    let blocks: Vec<&[Found]> = found
        .chunk_by(|above, row| row.sheet == above.sheet && row.line <= above.line + 1)
        .collect();
    let usual = Usual::of(entries, found, blocks.len());
    let speller = Speller::for_list(entries, alphabet);
    let mut warnings = Vec::new();
    let mut all = entries.iter().enumerate();
    let mut lost = usual.clues_lost;
    let longest = blocks
        .iter()
        .enumerate()
        .max_by_key(|(_, block)| block.len())
        .map_or(0, |(nth, _)| nth);
    let mut signed_off = false;
    for (nth, block) in blocks.iter().enumerate() {
        let apart = usual.close_set && nth != longest && block.len() <= MOST_LINES_APART;
        for ((at, row), (index, entry)) in block.iter().enumerate().zip(&mut all) {
            let place = Position {
                first: index == 0,
                opens_block: at == 0 && usual.close_set,
                apart,
                closing: apart && nth + 1 == blocks.len(),
                signed_off,
            };
            let concern = match row.fault {
                Some(Fault::TrueOrFalse) => Some(Concern::TrueOrFalse),
                Some(Fault::ClueCut) => Some(Concern::ClueCut),
                Some(Fault::TextUnused) if std::mem::take(&mut lost) => Some(Concern::CluesLost),
                _ => foreign.take_if(|_| entry.word.as_str().chars().any(|c| alphabet.lacks(c))),
            };
            let near_an_end = index < MOST_LINES_APART || entries.len() - index <= MOST_LINES_APART;
            let concern = concern
                .or_else(|| {
                    (near_an_end && usual.is_letter(entry, place)).then_some(Concern::Letter)
                })
                .or_else(|| {
                    (place.first && !has_header && is_header(entries, alphabet))
                        .then_some(Concern::Header)
                })
                .or_else(|| usual.odd(entry, place, block.len()))
                .or_else(|| usual.marred(entry))
                .or_else(|| {
                    speller
                        .as_ref()?
                        .likely(entry.word.as_str())
                        .map(Concern::Misspelt)
                });
            signed_off |= concern == Some(Concern::Letter) && index * 2 >= entries.len();
            warnings.extend(concern.map(|concern| Warning {
                entry: index,
                concern: Some(concern),
            }));
        }
    }
    warnings
}

/// Whether the first entry reads like the names of the columns below it.
fn is_header(entries: &[Entry], alphabet: &Alphabet) -> bool {
    let [
        Entry {
            word,
            clue: Some(clue),
            ..
        },
        rest @ ..,
    ] = entries
    else {
        return false;
    };
    let word = word.as_str();
    let rest = || rest.iter().take(SAMPLE);
    let clues = || rest().filter_map(|entry| entry.clue.as_deref());
    let word_differs =
        is_capitalised(word) && rest().all(|entry| !is_capitalised(entry.word.as_str()));
    let clue_differs = (is_capitalised(clue) && clues().all(|clue| !is_capitalised(clue)))
        || (is_short(clue) && clues().all(|clue| !is_short(clue)));
    let named = [word, clue]
        .iter()
        .filter(|name| names::role(name).is_some())
        .count();
    // "Country, Capital" has common nouns where the rows below it have names.
    let over_names = Speller::new(alphabet).is_some_and(|speller| {
        let is_name = |text: &str| is_capitalised(text) && !speller.knows(&alphabet.small(text));
        !is_name(word)
            && !is_name(clue)
            && most(rest(), |entry| is_name(entry.word.as_str()))
            && most(clues(), is_name)
    });
    // "Paris, Paris" above small letters is a name with its translation.
    let is_name = word.chars().take(3).eq(clue.chars().take(3));
    clues().count() > 1
        && is_short(word)
        && is_short(clue)
        && !is_name
        && (over_names || usize::from(word_differs) + usize::from(clue_differs) + named >= 2)
}

impl Usual {
    fn of(entries: &[Entry], found: &[Found], blocks: usize) -> Self {
        let sample = || entries.iter().step_by(entries.len() / SAMPLE + 1);
        let words = || sample().map(|entry| entry.word.as_str());
        Self {
            lower_case: most(words(), |word| !is_capitalised(word)),
            short: most(words(), is_short),
            one_word: nearly_all(words(), |word| !word.contains(' ')),
            with_clues: most(sample(), |entry| entry.clue.is_some()),
            clues_lost: half(found, |row| row.fault == Some(Fault::TextUnused)),
            close_set: blocks * 2 <= entries.len() + 1,
            marks: MARKS
                .chars()
                .filter(|&mark| {
                    mark != '/'
                        && nearly_all(words(), |word| word.contains(mark))
                        && entries.len() > 2
                })
                .collect(),
        }
    }

    /// Whether it is a greeting or a signature, among words that are not.
    fn is_letter(&self, entry: &Entry, place: Position) -> bool {
        let word = entry.word.as_str();
        let stands_out = place.apart
            || (self.lower_case && (word_count(word) > 1 || !place.first))
            || self.with_clues;
        entry.clue.is_none()
            && (place.signed_off
                || (is_capitalised(word) && stands_out && names::opens_as("letter", word)))
    }

    /// Whether it is unlike the others, as a title, a task or a sentence is.
    fn odd(&self, entry: &Entry, place: Position, block: usize) -> Option<Concern> {
        let word = entry.word.as_str();
        let heads = place.first || place.opens_block;
        let lacks_clue = self.with_clues && entry.clue.is_none();
        let capital = self.lower_case && is_capitalised(word);
        if !heads && !place.apart && !lacks_clue && !capital && !word.contains(' ') {
            return None;
        }
        let words = word_count(word);
        let unlike = entry.clue.is_none() || !self.with_clues;
        let is_prose = self.short
            && (words > 4 || (unlike && words > 2 && (capital || lacks_clue || place.apart)));
        let names_list = (words > 1 && (names::is_title(word) || names::is_unit(word)))
            || (capital && unlike && Category::is_name(word));
        // A name has a capital on each word, and a title seldom does.
        let is_name = word.split(' ').next_back().is_some_and(is_capitalised) && words <= 3;
        match () {
            () if self.short
                && words > 2
                && (is_prose || unlike)
                && (names::opens_as("order", word) || names::opens_as("task", word))
                && (is_prose || heads) =>
            {
                Some(Concern::Task)
            }
            () if place.closing
                && unlike
                && capital
                && (block == 1 || lacks_clue)
                && words <= 3 =>
            {
                Some(Concern::Letter)
            }
            () if heads
                && (names_list
                    || (unlike
                        && capital
                        && (!is_name || (place.apart && block == 1) || lacks_clue))) =>
            {
                Some(Concern::Title)
            }
            () if place.first
                && place.apart
                && block == 1
                && (words > 1 || Category::is_name(word)) =>
            {
                Some(Concern::Title)
            }
            // As in "Homework: use each word in a sentence".
            () if capital
                && entry.clue.as_deref().is_some_and(|clue| {
                    names::opens_as("order", clue) || names::opens_as("task", clue)
                })
                && (names::is_title(word) || names::is_field(word)) =>
            {
                Some(Concern::Task)
            }
            () if lacks_clue
                && words > 1
                && !heads
                && !is_capitalised(word)
                && (words > 2 || self.one_word || !self.lower_case) =>
            {
                Some(Concern::RestOfClue)
            }
            () if is_prose && (!is_name || words > 3) => Some(Concern::Sentence),
            () => None,
        }
    }

    /// Whether something is left on the word or the clue, or missing from it.
    fn marred(&self, entry: &Entry) -> Option<Concern> {
        let word = entry.word.as_str();
        let clue = entry.clue.as_deref().unwrap_or("");
        let opened = |text: &str| {
            text.bytes()
                .map(|byte| i32::from(b"([{".contains(&byte)) - i32::from(b")]}".contains(&byte)))
                .sum::<i32>()
        };
        let is_stray = |&c: &char| {
            !c.is_alphanumeric()
                && MARKS.contains(c)
                && !self.marks.contains(c)
                && (self.short || !":;".contains(c))
        };
        let at_an_end = word
            .chars()
            .take(1)
            .chain(word.chars().next_back())
            .find(|&c| "–—,".contains(c) || (c == '"' && word.matches(c).count() == 1));
        let on_clue = clue
            .chars()
            .next()
            .filter(|&c| "=>:;|,".contains(c) && clue[1..].starts_with(' '));
        match word.chars().find(is_stray).or(at_an_end).or(on_clue) {
            _ if opened(word) != 0 => Some(Concern::OpenBracket),
            Some(mark) => Some(Concern::StrayMark(mark)),
            None if opened(clue) > 0 && !clue.contains(":(") || clue.ends_with(',') => {
                Some(Concern::ClueCut)
            }
            None => None,
        }
    }
}
