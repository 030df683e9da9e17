//! The marks of tests, and a class's marks over a term.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use jiff::ToSpan;
use jiff::civil::{Date, date};
use jiff::tz::TimeZone;
use serde::Serialize;

use super::tries::{State, Try, commonest, misspellings};
use crate::game::Word;
use crate::lists::csv;
use crate::store::{self, Profile, Reader, Tested};

/// The most words that a term names as still wrong.
const MOST_WRONG: usize = 10;

/// A test that a pupil has finished.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct TestMark {
    #[serde(rename = "date")]
    pub day: Date,
    /// The list's name, unless the list has been erased.
    #[serde(rename = "list")]
    pub title: Option<String>,
    #[serde(skip)]
    pub list: Option<String>,
    #[serde(skip)]
    lang: String,
    pub right: usize,
    pub total: usize,
    pub on_paper: bool,
    pub mistakes: Vec<Mistake>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Mistake {
    pub word: String,
    /// Empty on paper, and where the pupil did not know.
    pub typed: String,
}

impl TestMark {
    /// `None` until the test has come to its end. Where a word was asked twice, as on two computers, the first counts.
    fn of(words: Vec<Tested>) -> Option<Self> {
        let last = words.iter().find(|word| word.run.is_at_end())?;
        let mut mark = Self {
            day: last.day,
            title: last.title.clone(),
            list: last.list.clone(),
            lang: last.lang.clone(),
            right: 0,
            total: 0,
            on_paper: last.on_paper,
            mistakes: Vec::new(),
        };
        let mut asked = HashSet::new();
        for Tested {
            word, typed, right, ..
        } in words.iter().filter(|it| asked.insert(&it.word))
        {
            mark.total += 1;
            mark.right += usize::from(*right);
            mark.mistakes.extend((!right).then(|| Mistake {
                word: word.clone(),
                typed: typed.clone(),
            }));
        }
        Some(mark)
    }

    /// By pupil, the earliest first.
    pub(super) fn all(tested: Vec<Tested>) -> HashMap<i64, Vec<Self>> {
        let (mut places, mut tests) = (HashMap::new(), Vec::<(i64, Vec<Tested>)>::new());
        for word in tested {
            let at = *places
                .entry((word.pupil, word.run.id))
                .or_insert(tests.len());
            if at == tests.len() {
                tests.push((word.pupil, Vec::new()));
            }
            tests[at].1.push(word);
        }
        let mut all: HashMap<i64, Vec<Self>> = HashMap::new();
        for (pupil, words) in tests {
            all.entry(pupil).or_default().extend(Self::of(words));
        }
        all.values_mut()
            .for_each(|marks| marks.sort_by_key(|mark| mark.day));
        all
    }

    fn week(&self) -> Date {
        self.day
            .saturating_sub(i64::from(self.day.weekday().to_monday_zero_offset()).days())
    }

    pub(super) const HEADER: [&str; 7] = [
        "profile", "date", "list", "right", "total", "words", "typed",
    ];

    pub(super) fn cells(&self, pupil: &Profile) -> [String; 7] {
        let joined = |part: fn(&Mistake) -> &str| {
            self.mistakes
                .iter()
                .map(part)
                .collect::<Vec<_>>()
                .join(" | ")
        };
        [
            pupil.name.clone(),
            self.day.to_string(),
            self.title.clone().unwrap_or_default(),
            self.right.to_string(),
            self.total.to_string(),
            joined(|it| &it.word),
            joined(|it| &it.typed),
        ]
    }
}

/// The words right, and the words tested. `None` with no test.
pub fn sum<'a>(marks: impl Iterator<Item = &'a TestMark>) -> Option<(usize, usize)> {
    marks
        .map(|mark| (mark.right, mark.total))
        .reduce(|a, b| (a.0 + b.0, a.1 + b.1))
}

/// August to December, January to March, or April to July. Each goes by its months, since schools' own terms differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Term {
    pub first: Date,
    pub last: Date,
}

impl Term {
    pub fn of(day: Date) -> Self {
        let (first, last) = match day.month() {
            1..=3 => (1, 3),
            4..=7 => (4, 7),
            _ => (8, 12),
        };
        Self {
            first: date(day.year(), first, 1),
            last: date(day.year(), last, 1).last_of_month(),
        }
    }
}

/// A word that a pupil has missed and has not got right since.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct StillWrong {
    pub word: String,
    /// The commonest first.
    pub typed: Vec<String>,
    /// For how many pupils.
    #[serde(skip)]
    pub pupils: usize,
}

impl StillWrong {
    /// From each pupil's tries at the word. `None` if it is wrong for nobody.
    pub(super) fn of<'a>(word: &str, tries: impl Iterator<Item = &'a Vec<Try>>) -> Option<Self> {
        let wrong: Vec<_> = tries
            .filter(|tries| State::of(tries) == State::Missed)
            .collect();
        let typed = commonest(wrong.iter().flat_map(|tries| misspellings(tries)).collect());
        (!wrong.is_empty()).then(|| Self {
            word: word.into(),
            typed: typed.into_iter().map(str::to_owned).collect(),
            pupils: wrong.len(),
        })
    }
}

/// A class's marks in one term.
pub struct Markbook {
    pub term: Term,
    /// All that have a mark, the latest first.
    pub terms: Vec<Term>,
    /// The Mondays of the weeks that had a test.
    pub weeks: Vec<Date>,
    pub pupils: Vec<Profile>,
    /// By pupil.
    pub marks: Vec<Vec<TestMark>>,
    /// Of the words that were missed most.
    pub still_wrong: Vec<StillWrong>,
}

impl Markbook {
    /// Without a term, it is the latest that has begun and has a mark.
    pub(super) fn read(
        reader: &Reader,
        pupils: Vec<Profile>,
        term: Option<Term>,
        today: Date,
        zone: &TimeZone,
    ) -> store::Result<Self> {
        let mut all = TestMark::all(reader.tested()?);
        let mut marks: Vec<_> = pupils
            .iter()
            .map(|pupil| all.remove(&pupil.id).unwrap_or_default())
            .collect();
        let terms: BTreeSet<Term> = marks
            .iter()
            .flatten()
            .map(|mark| Term::of(mark.day))
            .collect();
        let latest = terms.iter().rfind(|term| term.first <= today);
        let term = term.or(latest.copied()).unwrap_or(Term::of(today));
        marks
            .iter_mut()
            .for_each(|own| own.retain(|mark| Term::of(mark.day) == term));
        let weeks: BTreeSet<Date> = marks.iter().flatten().map(TestMark::week).collect();
        Ok(Self {
            still_wrong: still_wrong(reader, &pupils, &marks, zone)?,
            term,
            terms: terms.into_iter().rev().collect(),
            weeks: weeks.into_iter().collect(),
            pupils,
            marks,
        })
    }

    /// A week with several tests has their sum.
    pub fn in_week(&self, pupil: usize, week: usize) -> Option<(usize, usize)> {
        sum(self.marks[pupil]
            .iter()
            .filter(|mark| mark.week() == self.weeks[week]))
    }

    pub fn csv(&self) -> String {
        let rows = self
            .pupils
            .iter()
            .zip(&self.marks)
            .flat_map(|(pupil, marks)| marks.iter().map(|mark| mark.cells(pupil)));
        csv(
            [TestMark::HEADER.map(String::from)].into_iter().chain(rows),
            csv::Terminator::Any(b'\n'),
        )
    }
}

fn still_wrong(
    reader: &Reader,
    pupils: &[Profile],
    marks: &[Vec<TestMark>],
    zone: &TimeZone,
) -> store::Result<Vec<StillWrong>> {
    let mut missed: BTreeMap<(&str, &str), HashSet<i64>> = BTreeMap::new();
    for (pupil, marks) in pupils.iter().zip(marks) {
        for mark in marks {
            for mistake in &mark.mistakes {
                missed
                    .entry((&mistake.word, &mark.lang))
                    .or_default()
                    .insert(pupil.id);
            }
        }
    }
    let mut missed: Vec<_> = missed.into_iter().collect();
    missed.sort_by_key(|(_, by)| std::cmp::Reverse(by.len()));
    let mut wrong = Vec::new();
    for ((text, lang), by) in missed.into_iter().take(MOST_WRONG) {
        let Ok(word) = Word::new(text) else { continue };
        let mut tries: HashMap<i64, Vec<Try>> = HashMap::new();
        for (owner, finished) in reader.rounds_on(&word)? {
            if by.contains(&owner) && finished.record.dealt().alphabet.code() == lang {
                let own = tries.entry(owner).or_default();
                own.extend(Try::of(&finished, own, zone));
            }
        }
        wrong.extend(StillWrong::of(text, tries.values()));
    }
    wrong.sort_by_key(|word| std::cmp::Reverse(word.pupils));
    Ok(wrong)
}
