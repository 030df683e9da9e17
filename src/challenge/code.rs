//! A challenge as text: `WV`, the version, and in base 32 a checksum and then the [`Wire`] that it has scrambled.
//! The wire says where it ends, so a code can be read out of a message whatever was done to its lines.

use data_encoding::BASE32_NOPAD;
use serde::{Deserialize, Serialize};

use super::{Challenge, Clue, Kind, MOST_WORDS, Riddle, Try};
use crate::game::{Alphabet, Guess, Letter, RuleSet, Rules, Word, is_invisible};

const MARK: &str = "WV";
const VERSION: char = '1';
const SUM: usize = 3;
/// No code is shorter, and no message that holds one is longer.
const SHORTEST: usize = 20;
const LONGEST: usize = 64 * 1024;
const MOST_STARTS: usize = 16;
const LONGEST_NAME: usize = 60;
const LONGEST_CLUE: usize = 500;
const GENTLE: u8 = u8::MAX;
/// Stands on either side of a whole word among the guessed letters. The answer is left out, as it is known.
const WHOLE: char = '\n';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    NoCode,
    Damaged,
    Newer,
}

#[derive(Serialize, Deserialize)]
struct Wire {
    kind: Kind,
    lang: String,
    /// 0 is Countdown, and any other but [`GENTLE`] so many lives.
    rules: u8,
    name: Text,
    words: Vec<(Text, WireClue, Vec<WireTry>)>,
}

/// The guesses, and whether there was help.
type WireTry = (Text, bool);

#[derive(Serialize, Deserialize)]
enum WireClue {
    None,
    Builtin,
    Own(Text),
}

/// A letter is its place in the language's alphabet, and so takes one byte. Any other character comes after those.
#[derive(Serialize, Deserialize)]
struct Text(Vec<u32>);

impl Text {
    fn of(text: &str, keys: &[Letter]) -> Self {
        let place = |c: char| {
            keys.iter()
                .position(|key| key.as_char() == c)
                .unwrap_or(keys.len() + c as usize)
        };
        Self(text.chars().map(|c| place(c) as u32).collect())
    }

    fn read(&self, keys: &[Letter]) -> Option<String> {
        let letter = |&place: &u32| match keys.get(place as usize) {
            Some(key) => Some(key.as_char()),
            None => char::from_u32(place - keys.len() as u32),
        };
        self.0.iter().map(letter).collect()
    }

    /// A stranger wrote it, so it loses whatever could move a terminal's cursor or turn a line round.
    fn plain(&self, keys: &[Letter], longest: usize) -> Option<String> {
        let text = self.read(keys)?;
        let seen = text.chars().filter(|&c| !is_invisible(c)).take(longest);
        Some(
            seen.map(|c| if c.is_control() { ' ' } else { c })
                .collect::<String>()
                .trim()
                .into(),
        )
    }
}

impl Wire {
    fn of(challenge: &Challenge) -> Self {
        let text = |text: &str| Text::of(text, challenge.alphabet.keys());
        let word = |Riddle { word, clue, tries }: &Riddle| {
            let written = |guess: &Guess| match guess {
                Guess::Letter(letter) => letter.to_string(),
                Guess::Word(it)
                    if challenge.alphabet.keys_of(it)
                        == challenge.alphabet.keys_of(word.as_str()) =>
                {
                    WHOLE.into()
                }
                Guess::Word(it) => format!("{WHOLE}{it}{WHOLE}"),
            };
            let tried = |it: &Try| {
                (
                    text(&it.guesses.iter().map(written).collect::<String>()),
                    it.helped,
                )
            };
            let clue = match clue {
                Clue::None => WireClue::None,
                Clue::Builtin => WireClue::Builtin,
                Clue::Own(clue) => WireClue::Own(text(clue)),
            };
            (text(word.as_str()), clue, tries.iter().map(tried).collect())
        };
        Self {
            kind: challenge.kind,
            lang: challenge.alphabet.code().into(),
            rules: if challenge.rules.set == RuleSet::Gentle {
                GENTLE
            } else {
                challenge.rules.fixed as u8
            },
            name: text(&challenge.name),
            words: challenge.words.iter().map(word).collect(),
        }
    }

    fn read(&self) -> Option<Challenge> {
        let rules = match self.rules {
            0 => Rules::COUNTDOWN,
            GENTLE => Rules::GENTLE,
            lives => Rules::with_lives(lives.into())?,
        };
        let alphabet = Alphabet::new(&self.lang)?;
        let keys = alphabet.keys();
        let challenge = Challenge {
            alphabet: alphabet.clone(),
            rules,
            name: self.name.plain(keys, LONGEST_NAME)?,
            words: self
                .words
                .iter()
                .take(MOST_WORDS + 1)
                .map(|(word, clue, tries)| riddle(word, clue, tries, keys))
                .collect::<Option<_>>()?,
            kind: self.kind,
        };
        let tries = challenge.words.first()?.tries.len();
        let is_sound = |it: &Riddle| {
            it.tries.len() == tries
                && it
                    .tries
                    .iter()
                    .all(|tried| challenge.replay(it, tried).is_some())
        };
        let expected = if self.kind == Kind::ToPlay {
            0..=1
        } else {
            1..=2
        };
        let could_be = challenge.words.len() <= MOST_WORDS
            && expected.contains(&tries)
            && challenge.words.iter().all(is_sound);
        could_be.then_some(challenge)
    }
}

fn riddle(word: &Text, clue: &WireClue, tries: &[WireTry], keys: &[Letter]) -> Option<Riddle> {
    let word = Word::new(&word.read(keys)?).ok()?;
    let tried = |(text, helped): &WireTry| {
        let mut guesses = Vec::new();
        for (nth, part) in text.read(keys)?.split(WHOLE).enumerate() {
            match (nth % 2, part) {
                (0, letters) => guesses.extend(letters.chars().map(Guess::Letter)),
                (_, "") => guesses.push(Guess::Word(word.to_string())),
                (_, wrong) => guesses.push(Guess::Word(Word::new(wrong).ok()?.to_string())),
            }
        }
        Some(Try {
            guesses,
            helped: *helped,
        })
    };
    let tries = tries.iter().map(tried).collect::<Option<_>>()?;
    let clue = match clue {
        WireClue::None => Clue::None,
        WireClue::Builtin => Clue::Builtin,
        WireClue::Own(clue) => Clue::Own(clue.plain(keys, LONGEST_CLUE)?),
    };
    Some(Riddle { word, clue, tries })
}

fn sum(bytes: &[u8]) -> [u8; SUM] {
    let [sum @ .., _] = crc32fast::hash(bytes).to_le_bytes();
    sum
}

/// It is its own reverse. It keeps the words from a glance, and is no cipher.
fn scrambled(bytes: &[u8], [a, b, c]: [u8; SUM]) -> Vec<u8> {
    let noise = |at: usize| crc32fast::hash(&[a, b, c, at as u8]) as u8;
    bytes
        .iter()
        .enumerate()
        .map(|(at, byte)| byte ^ noise(at))
        .collect()
}

pub(super) fn written(wire: &[u8]) -> String {
    let bytes = [&sum(wire)[..], &scrambled(wire, sum(wire))].concat();
    format!("{MARK}{VERSION}{}", BASE32_NOPAD.encode(&bytes))
}

/// The wire that `digits` start with, if its checksum is right.
fn wire(digits: &str) -> Option<Wire> {
    let mut digits: String = digits
        .chars()
        .take_while(|c| !"0189".contains(*c))
        .collect();
    let whole = digits.len() * 5 / 8;
    digits.push_str(&"A".repeat(8 - digits.len() % 8));
    let bytes = BASE32_NOPAD.decode(digits.as_bytes()).ok()?;
    let (&claimed, rest) = bytes[..whole].split_first_chunk()?;
    let bytes = scrambled(rest, claimed);
    let (wire, after) = postcard::take_from_bytes(&bytes).ok()?;
    (sum(&bytes[..bytes.len() - after.len()]) == claimed).then_some(wire)
}

/// The version of what was once a code, going by its looks.
fn version_seen(text: &str) -> Option<char> {
    text.split(|c: char| !c.is_ascii_alphanumeric())
        .filter(|word| word.len() >= SHORTEST / 2)
        .filter_map(|word| word.strip_prefix(MARK)?.chars().next())
        .find(char::is_ascii_digit)
}

impl Challenge {
    pub fn code(&self) -> String {
        written(&self.bytes())
    }

    pub(super) fn bytes(&self) -> Vec<u8> {
        postcard::to_allocvec(&Wire::of(self)).expect("a vector takes any wire")
    }

    /// The first that a message holds.
    pub fn read(message: &str) -> Result<Self, Unreadable> {
        if message.len() > LONGEST {
            return Err(Unreadable::NoCode);
        }
        let message = message.to_ascii_uppercase();
        let joined: String = message
            .chars()
            .filter(char::is_ascii_alphanumeric)
            .collect();
        let start = format!("{MARK}{VERSION}");
        let mut starts = joined.match_indices(&start).take(MOST_STARTS);
        let found = starts.find_map(|(at, _)| wire(&joined[at + start.len()..]));
        match (found, version_seen(&message)) {
            (Some(wire), _) if Alphabet::new(&wire.lang).is_none() => Err(Unreadable::Newer),
            (Some(wire), _) => wire.read().ok_or(Unreadable::Damaged),
            (None, Some(version)) if version > VERSION => Err(Unreadable::Newer),
            (None, Some(_)) => Err(Unreadable::Damaged),
            (None, None) => Err(Unreadable::NoCode),
        }
    }
}
