//! The page for one pupil. It names nobody else.

use std::collections::HashMap;

use jiff::tz::TimeZone;
use serde::Serialize;

use super::marks::{StillWrong, TestMark};
use super::tries::{Days, Try, is_within};
use crate::lists::csv;
use crate::store::{self, Profile, Reader, is_list};

#[derive(Serialize)]
pub struct Page {
    #[serde(skip)]
    pub pupil: Profile,
    /// Their name.
    profile: String,
    #[serde(skip)]
    pub days: Days,
    /// The earliest first.
    pub tests: Vec<TestMark>,
    /// The latest tried first.
    pub still_wrong: Vec<StillWrong>,
}

impl Page {
    pub(super) fn read(
        reader: &Reader,
        pupil: Profile,
        days: Days,
        zone: &TimeZone,
    ) -> store::Result<Self> {
        let mut tests = TestMark::all(reader.tested_of(&pupil)?)
            .remove(&pupil.id)
            .unwrap_or_default();
        tests.retain(|mark| is_within(days, mark.day));
        // By language and word: the place of the last try, the word as it was written then, and the tries.
        let mut words: HashMap<_, (usize, String, Vec<Try>)> = HashMap::new();
        for (at, finished) in reader.rounds_of(&pupil)?.iter().enumerate() {
            let dealt = finished.record.dealt();
            // A round lost on a built-in word says nothing of spelling.
            if finished.record.answer().is_some()
                || dealt.about.pack.as_deref().is_some_and(is_list)
            {
                let key = (dealt.alphabet.code(), dealt.word.as_str().to_lowercase());
                let (last, word, tries) = words.entry(key).or_default();
                tries.extend(Try::of(finished, tries, zone));
                *last = at;
                dealt.word.as_str().clone_into(word);
            }
        }
        let mut words: Vec<_> = words.into_values().collect();
        words.sort_by_key(|&(last, ..)| std::cmp::Reverse(last));
        let mut still_wrong = Vec::new();
        for (_, word, mut tries) in words {
            tries.retain(|tried| is_within(days, tried.day));
            still_wrong.extend(StillWrong::of(&word, [&tries].into_iter()));
        }
        Ok(Self {
            profile: pupil.name.clone(),
            pupil,
            days,
            tests,
            still_wrong,
        })
    }

    /// A row for each test, and then one with no date for each word that is still wrong.
    pub fn csv(&self) -> String {
        let tests = self.tests.iter().map(|mark| mark.cells(&self.pupil));
        let words = self.still_wrong.iter().map(|it| {
            [
                &self.profile,
                "",
                "",
                "",
                "",
                &it.word,
                &it.typed.join(" | "),
            ]
            .map(String::from)
        });
        let rows = [TestMark::HEADER.map(String::from)]
            .into_iter()
            .chain(tests)
            .chain(words);
        csv(rows, csv::Terminator::Any(b'\n'))
    }
}
