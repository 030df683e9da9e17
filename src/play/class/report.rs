//! How a class got on with a list: pupils by words, worked out from their finished rounds.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use jiff::ToSpan;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::Serialize;

use crate::game::Word;
use crate::lists::csv;
use crate::play::jobs::Job;
use crate::play::record::known::Knowing;
use crate::play::world::World;
use crate::play::{Library, Mode, Pending, Profiles, Result, Tally};
use crate::store::{self, Attempt, Dealt, Finished, Profile, Reader};
use crate::words::{Entry, Pack};

/// The most words that are named as needing to be taught again.
const TO_TEACH: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Span {
    #[default]
    Always,
    /// So many, up to today.
    Days(u16),
    /// From Monday.
    ThisWeek,
    LastWeek,
}

impl Span {
    /// Its first day, if it has one, and its last.
    fn days(self, today: Date) -> (Option<Date>, Date) {
        let back = |days: i64| today.saturating_sub(days.days());
        let into_week = i64::from(today.weekday().to_monday_zero_offset());
        match self {
            Self::Always => (None, today),
            Self::Days(days) => (Some(back(i64::from(days) - 1)), today),
            Self::ThisWeek => (Some(back(into_week)), today),
            Self::LastWeek => (Some(back(into_week + 7)), back(into_week + 1)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum State {
    Known,
    Learning,
    /// The spelling that counts, or else the last round, was wrong or helped.
    Missed,
    Untried,
}

impl State {
    pub const ALL: [Self; 4] = [Self::Known, Self::Learning, Self::Missed, Self::Untried];

    /// A round of guesses counts only where there is no spelling.
    fn of(tries: &[Try]) -> Self {
        let mut knowing = Knowing::default();
        for spelling in tries.iter().filter(|tried| tried.spelled.is_some()) {
            knowing.spelled(spelling.day, spelling.is_right());
        }
        match knowing.was_right().or(tries.last().map(Try::is_right)) {
            _ if knowing.is_known() => Self::Known,
            Some(true) => Self::Learning,
            Some(false) => Self::Missed,
            None => Self::Untried,
        }
    }
}

/// A finished solo round, or a spelling. A round in which Learn only shows a word is no try.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Try {
    pub day: Date,
    /// Whether it ended on the word, with help or without.
    pub found: bool,
    pub helped: bool,
    /// What was typed, if it was a spelling.
    pub spelled: Option<String>,
    /// The letters and whole words that missed, if it was a round.
    pub wrong_guesses: Vec<String>,
}

impl Try {
    /// `before` are the same pupil's earlier tries at the word.
    fn of(Finished { record, at, .. }: Finished, before: &[Self], zone: &TimeZone) -> Option<Self> {
        let (day, spelled, wrong_guesses) = match &record {
            Attempt::Spelled(spelling) => {
                let answer = spelling.answer.as_ref()?;
                (answer.day, Some(answer.typed.clone()), Vec::new())
            }
            Attempt::Guessed(it) if Mode::of(&it.about).tally() == Some(Tally::Solo) => {
                let missed = it.round.history().iter().filter(|played| !played.hit());
                (
                    zone.to_datetime(at).date(),
                    None,
                    missed.map(|it| it.guess.to_string()).collect(),
                )
            }
            Attempt::Guessed(_) => return None,
        };
        let was_corrected = |it: &Self| it.day == day && it.spelled.is_some() && !it.is_right();
        Some(Self {
            day,
            found: record.found()?,
            helped: record.was_helped() || before.iter().any(was_corrected),
            spelled,
            wrong_guesses,
        })
    }

    pub fn is_right(&self) -> bool {
        self.found && !self.helped
    }
}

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
    pub days: (Option<Date>, Date),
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
struct Request {
    pack: Arc<Pack>,
    pupils: Vec<Profile>,
    /// The profile that is a pupil only if it has a try.
    idle: Option<i64>,
    days: (Option<Date>, Date),
    zone: TimeZone,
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
            own.extend(Try::of(finished, own, &self.zone));
        }
        let (first, last) = self.days;
        tries.retain(|_, own| {
            own.retain(|tried| first.is_none_or(|first| (first..=last).contains(&tried.day)));
            !own.is_empty()
        });
        Ok(tries)
    }

    /// It covers those who were given the list or have tried it, and everyone if it was given to nobody.
    fn report(mut self, reader: &Reader) -> store::Result<Report> {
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
        let mut all: Vec<&str> = (0..self.pupils.len())
            .flat_map(|pupil| misspellings(self.tries(pupil, word)))
            .collect();
        all.sort_by_cached_key(|typed| typed.to_lowercase());
        let mut ways: Vec<&[&str]> = all
            .chunk_by(|a, b| a.to_lowercase() == b.to_lowercase())
            .collect();
        ways.sort_by_key(|way| std::cmp::Reverse(way.len()));
        ways.into_iter().map(|way| way[0]).collect()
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

/// The wrong spellings, and the wrong guesses at the whole word.
fn misspellings(tries: &[Try]) -> impl Iterator<Item = &str> {
    let typed = tries.iter().flat_map(|tried| {
        tried.spelled.iter().filter(|_| !tried.found).chain(
            tried
                .wrong_guesses
                .iter()
                .filter(|guess| guess.chars().count() > 1),
        )
    });
    typed.map(String::as_str).filter(|typed| !typed.is_empty())
}

/// Asks for the report on a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReportCommand(pub String, pub Span);

/// The report that was last asked for.
#[derive(Default)]
pub struct Reports {
    pub asked: Option<ReportCommand>,
    pub report: Pending<Arc<Report>>,
    job: Option<Job<Report>>,
}

impl Reports {
    pub(in crate::play) fn ask(
        &mut self,
        asked: ReportCommand,
        world: &mut World,
        profiles: &Profiles,
        library: &mut Library,
    ) -> Result<()> {
        *self = Self {
            asked: Some(asked.clone()),
            ..Self::default()
        };
        world.store.readable()?;
        let pack = library.pack(&asked.0, &mut world.store)?;
        let reader = world.store.reader()?;
        let now = world.now();
        let request = Request {
            pack,
            pupils: profiles.pupils().cloned().collect(),
            // Where no teacher is named, it is most likely the profile that the data folder started with.
            idle: profiles.first.filter(|_| profiles.class.teacher.is_none()),
            days: asked.1.days(now.date()),
            zone: now.time_zone().clone(),
        };
        self.job = Some(world.worker.run(move || Ok(request.report(&reader)?)));
        self.report = Pending::Waiting;
        Ok(())
    }

    pub(in crate::play) fn collect(&mut self) -> Result<()> {
        if let Some(report) =
            Job::collect(&mut self.job).inspect_err(|_| self.report = Pending::Absent)?
        {
            self.report = Pending::Ready(Arc::new(report));
        }
        Ok(())
    }
}
