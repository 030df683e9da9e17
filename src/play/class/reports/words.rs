//! How a class got on with a list: pupils by words, worked out from their finished rounds.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use jiff::tz::TimeZone;
use serde::Serialize;

use super::tries::{Days, State, Try, commonest, is_within, misspellings};
use crate::game::Word;
use crate::lists::csv;
use crate::play::Mode;
use crate::store::{self, Dealt, Profile, Reader};
use crate::words::{Entry, Pack};

/// The most words that are named as needing to be taught again.
const TO_TEACH: usize = 3;

/// A line of the exported report.
#[derive(Serialize)]
pub struct Line<'a> {
    pub profile: &'a str,
    pub word: &'a str,
    pub tries: usize,
    pub right: usize,
    pub state: State,
    pub misspellings: Vec<&'a str>,
}

#[derive(Debug)]
pub struct Report {
    pub name: String,
    pub days: Days,
    pub pupils: Vec<Profile>,
    /// The hardest first.
    pub words: Vec<String>,
    /// By word.
    tries: Vec<Tries>,
    /// By pupil.
    standing: Vec<Standing>,
}

/// How many words a pupil has tried, and how many they know.
#[derive(Clone, Copy, Debug, Default)]
struct Standing {
    tried: usize,
    known: usize,
}

/// Each pupil's tries at one word, by their id.
type Tries = HashMap<i64, Vec<Try>>;

/// Orders words, the hardest first.
fn ease(tries: &Tries) -> impl Ord + use<> {
    let count = |test: fn(&[Try]) -> bool| tries.values().filter(|tries| test(tries)).count();
    let wrong = tries.values().flatten().filter(|tried| !tried.is_right());
    let missed = count(|tries| State::of(tries) == State::Missed);
    (
        std::cmp::Reverse((count(struggles), missed, wrong.count())),
        tries.is_empty(),
        count(|tries| State::of(tries) == State::Known),
    )
}

/// What a report is to be made of.
pub(super) struct Request {
    pub pack: Arc<Pack>,
    pub pupils: Vec<Profile>,
    /// The profile that is a pupil only if it has a try.
    pub idle: Option<i64>,
    pub days: Days,
    pub zone: TimeZone,
}

impl Request {
    /// Everyone's tries at a word on the days asked for. Those who have played it in this list are added to `met`.
    fn tries(&self, reader: &Reader, word: &Word, met: &mut HashSet<i64>) -> store::Result<Tries> {
        let mut tries = Tries::new();
        for (owner, finished) in reader.rounds_on(word)? {
            let Dealt {
                about, alphabet, ..
            } = finished.record.dealt();
            if alphabet.code() != self.pack.alphabet.code() {
                continue;
            }
            if about.pack.as_ref() == Some(&self.pack.id) && !Mode::of(about).is_match() {
                met.insert(owner);
            }
            let own = tries.entry(owner).or_default();
            own.extend(Try::of(&finished, own, &self.zone));
        }
        tries.retain(|_, own| {
            own.retain(|tried| is_within(self.days, tried.day));
            !own.is_empty()
        });
        Ok(tries)
    }

    /// It covers those who were given the list or have tried it, and everyone if it was given to nobody.
    pub fn report(mut self, reader: &Reader) -> store::Result<Report> {
        let mut met = HashSet::new();
        let mut words = Vec::new();
        for Entry { word, .. } in &self.pack.entries {
            words.push((word.to_string(), self.tries(reader, word, &mut met)?));
        }
        let mut given = HashSet::new();
        for pupil in &self.pupils {
            if reader.was_given(pupil, &self.pack.id)? {
                given.insert(pupil.id);
            }
        }
        self.pupils.retain(|Profile { id, .. }| {
            let has_a_try = || words.iter().any(|(_, tries)| tries.contains_key(id));
            let is_anyone = given.is_empty() && (Some(*id) != self.idle || has_a_try());
            given.contains(id) || met.contains(id) || is_anyone
        });
        for (_, tries) in &mut words {
            tries.retain(|id, _| self.pupils.iter().any(|pupil| pupil.id == *id));
        }
        words.sort_by_cached_key(|(_, tries)| ease(tries));
        let (words, tries): (_, Vec<Tries>) = words.into_iter().unzip();
        let mut standing: HashMap<i64, Standing> = HashMap::new();
        for (id, own) in tries.iter().flatten() {
            let standing = standing.entry(*id).or_default();
            standing.tried += 1;
            standing.known += usize::from(State::of(own) == State::Known);
        }
        let standing = |pupil: &Profile| standing.get(&pupil.id).copied().unwrap_or_default();
        Ok(Report {
            name: self.pack.name.clone(),
            days: self.days,
            standing: self.pupils.iter().map(standing).collect(),
            pupils: self.pupils,
            words,
            tries,
        })
    }
}

impl Report {
    pub fn tries(&self, pupil: usize, word: usize) -> &[Try] {
        let tried = self.pupils.get(pupil).zip(self.tries.get(word));
        let tries = tried.and_then(|(pupil, tries)| tries.get(&pupil.id));
        tries.map_or(&[], Vec::as_slice)
    }

    pub fn state(&self, pupil: usize, word: usize) -> State {
        State::of(self.tries(pupil, word))
    }

    pub fn known(&self, pupil: usize) -> usize {
        self.standing[pupil].known
    }

    pub fn has_started(&self, pupil: usize) -> bool {
        self.standing[pupil].tried > 0
    }

    /// The hardest words, as far as a quarter of those who tried them struggle with them.
    pub fn to_teach(&self) -> impl Iterator<Item = usize> {
        (0..self.words.len().min(TO_TEACH)).filter(|word| {
            let tried = || self.tries[*word].values();
            let struggling = tried().filter(|tries| struggles(tries)).count();
            struggling > 0 && struggling * 4 >= tried().count()
        })
    }

    /// The ways in which the class misspelled a word, the commonest first.
    pub fn misspellings(&self, word: usize) -> Vec<&str> {
        let all = (0..self.pupils.len()).flat_map(|pupil| misspellings(self.tries(pupil, word)));
        commonest(all.collect())
    }

    /// A pupil's, the hardest word first.
    pub fn lines(&self, pupil: usize) -> impl Iterator<Item = Line<'_>> {
        self.words.iter().enumerate().map(move |(at, word)| {
            let tries = self.tries(pupil, at);
            Line {
                profile: &self.pupils[pupil].name,
                word,
                tries: tries.len(),
                right: tries.iter().filter(|tried| tried.is_right()).count(),
                state: State::of(tries),
                misspellings: misspellings(tries).collect(),
            }
        })
    }

    /// The header, and then a part for each pupil: the whole can have ten million lines.
    pub fn csv(&self) -> impl Iterator<Item = String> {
        let end = csv::Terminator::Any(b'\n');
        let header = ["profile", "word", "tries", "right", "state", "misspellings"];
        let row = |line: Line| {
            let state = serde_json::json!(line.state);
            [
                line.profile.into(),
                line.word.into(),
                line.tries.to_string(),
                line.right.to_string(),
                state.as_str().unwrap_or_default().into(),
                line.misspellings.join(" | "),
            ]
        };
        let parts = (0..self.pupils.len()).map(move |pupil| csv(self.lines(pupil).map(row), end));
        std::iter::once(csv([header], end)).chain(parts)
    }
}

/// Whether a pupil has got the word wrong, and does not know it yet.
fn struggles(tries: &[Try]) -> bool {
    tries.iter().any(|tried| !tried.is_right()) && State::of(tries) != State::Known
}
