//! The two files that go between computers: a teacher's work, and a pupil's results. Both are JSON, and either may
//! be a stranger's, so nothing is taken from one but a list and how it is set, or a name and some tries.

use std::collections::HashSet;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp, ToSpan};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::game::{RuleSet, Word, is_invisible};
use crate::lists::{self, Format, Options, Progress};
use crate::play::problem::{BadParcel, shortened, tidy_name};
use crate::play::{Library, Mode, Problem, Result};
use crate::store::{self, About, Attempt, Finished, How, Work, is_list};
use crate::words::{self, Pack};

pub const ENDING: &str = "wordveil";
const VERSION: u32 = 1;
pub const MOST_MEGABYTES: u64 = 8;
pub const MOST_WORDS: usize = 1_000;
pub const MOST_TRIES: usize = 10_000;
/// No try that the game writes is this many bytes long. It bounds the work of replaying one.
const LONGEST_TRY: usize = 8_000;
/// A try that is dated more than so many days before its work was set was made by a wrong clock.
const EARLIEST: i64 = 60;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Kind {
    Work,
    Results,
}

/// What every version of either file starts with.
#[derive(Deserialize)]
struct Head {
    wordveil: Kind,
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct WorkJson {
    wordveil: Kind,
    version: u32,
    id: i64,
    set: Option<Date>,
    #[serde(rename = "as")]
    how: Way,
    list: String,
    /// As `packs export` writes a list.
    words: Box<RawValue>,
}

/// [`How`], as someone who opens the file would expect it.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Way {
    Learn,
    Test,
    Play { rules: RuleSet, lives: u32 },
}

#[derive(Serialize, Deserialize)]
struct ResultsJson {
    wordveil: Kind,
    version: u32,
    name: String,
    set: Option<Date>,
    list: String,
    title: String,
    tries: Vec<Box<RawValue>>,
}

#[derive(Serialize, Deserialize)]
struct TryJson {
    at: Timestamp,
    record: Attempt,
}

pub enum Parcel {
    Work(WorkFile),
    Results(Results),
}

#[derive(Clone, Debug)]
pub struct WorkFile {
    /// With the id that its list has on the teacher's computer.
    pub work: Work,
    /// With its name on the command line for an id.
    pub pack: Pack,
}

#[derive(Debug)]
pub struct Results {
    pub name: String,
    pub list: String,
    pub rounds: Vec<Finished>,
    set: Option<Date>,
}

fn json(value: &impl Serialize) -> Result<String> {
    let text = serde_json::to_string_pretty(value).map_err(store::Error::from)?;
    if text.len() as u64 >= MOST_MEGABYTES << 20 {
        return Err(Problem::TooMuchToSend);
    }
    Ok(text + "\n")
}

fn raw(json: String) -> Result<Box<RawValue>> {
    Ok(RawValue::from_string(json).map_err(store::Error::from)?)
}

pub(in crate::play) fn write_work(work: &Work, pack: &Pack) -> Result<String> {
    if pack.entries.len() > MOST_WORDS {
        return Err(Problem::TooMuchToSend);
    }
    json(&WorkJson {
        wordveil: Kind::Work,
        version: VERSION,
        id: work.id,
        set: work.day,
        how: match work.how {
            How::Learn => Way::Learn,
            How::Test => Way::Test,
            How::Play(rules, lives) => Way::Play { rules, lives },
        },
        list: work.sent_as.clone().unwrap_or(work.list.clone()),
        words: raw(lists::export(
            &shortened(&pack.name),
            &pack.alphabet,
            &pack.entries,
            Format::Json,
        ))?,
    })
}

/// The rounds of a history that are tries at a work: on its list, and on the words that it took over.
fn tries_at(work: &Work, mut history: Vec<Finished>) -> Vec<Finished> {
    let modes: &[Mode] = match work.how {
        How::Learn => &[Mode::Learn, Mode::Review],
        How::Play(..) => &[Mode::Work, Mode::Solo],
        How::Test => &[Mode::Test],
    };
    history.retain(|it| modes.contains(&Mode::of(it.record.about())));
    let is_on_the_list =
        |about: &About| work.how != How::Test && about.pack.as_ref() == Some(&work.list);
    let abouts = history.iter().map(|it| it.record.about());
    let sittings = abouts.filter(|about| Mode::of(about) == Mode::Learn && is_on_the_list(about));
    let runs: HashSet<i64> = sittings
        .filter_map(|about| Some(about.run?.id))
        .chain([work.id])
        .collect();
    history.retain(|it| {
        let about = it.record.about();
        is_on_the_list(about) || about.run.is_some_and(|run| runs.contains(&run.id))
    });
    history.split_off(history.len().saturating_sub(MOST_TRIES))
}

/// Leaves nothing of a try but what the pupil did.
fn strip(attempt: &mut Attempt) {
    let about = attempt.about_mut();
    *about = About {
        uid: about.uid,
        mode: about.mode.clone(),
        run: about.run,
        ..About::default()
    };
}

pub(in crate::play) fn write_results(
    name: &str,
    work: &Work,
    title: &str,
    history: Vec<Finished>,
) -> Result<String> {
    let mut tries = Vec::new();
    for Finished { mut record, at, .. } in tries_at(work, history) {
        strip(&mut record);
        let tried = serde_json::to_string(&TryJson { at, record }).map_err(store::Error::from)?;
        tries.push(raw(tried)?);
    }
    if tries.is_empty() {
        return Err(Problem::NoResults);
    }
    json(&ResultsJson {
        wordveil: Kind::Results,
        version: VERSION,
        name: shortened(name),
        set: work.day,
        list: work.sent_as.clone().unwrap_or(work.list.clone()),
        title: shortened(title),
        tries,
    })
}

impl Parcel {
    pub fn is_named(path: &Path) -> bool {
        path.extension()
            .is_some_and(|ending| ending.eq_ignore_ascii_case(ENDING))
    }

    pub fn open(path: &Path) -> Result<Self> {
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| {
                file.take((MOST_MEGABYTES << 20) + 1)
                    .read_to_end(&mut bytes)
            })
            .map_err(|error| Problem::File(path.into(), error.into()))?;
        Self::read(&bytes).map_err(|why| Problem::Parcel(path.into(), why))
    }

    pub(in crate::play) fn read(bytes: &[u8]) -> std::result::Result<Self, BadParcel> {
        if bytes.len() as u64 > MOST_MEGABYTES << 20 {
            return Err(BadParcel::TooLarge);
        }
        let (text, _, is_garbled) = encoding_rs::UTF_8.decode(bytes);
        let head: Head = match serde_json::from_str(&text) {
            Ok(head) => head,
            Err(_) if text.contains("\"wordveil\"") => return Err(BadParcel::Damaged),
            Err(_) => return Err(BadParcel::Foreign),
        };
        match head.wordveil {
            _ if head.version > VERSION => Err(BadParcel::Newer),
            _ if is_garbled => Err(BadParcel::Damaged),
            Kind::Work => read_work(&text).map(Self::Work),
            Kind::Results => read_results(&text).map(Self::Results),
        }
    }
}

/// A list's id or a built-in pack's, which is all that a try may name.
fn is_pack_id(id: &str) -> bool {
    let is_plain = id.len() <= 32
        && id
            .bytes()
            .all(|byte| byte.is_ascii_alphanumeric() || byte == b':');
    (is_list(id) && is_plain) || words::pack(id).is_some()
}

fn read_work(text: &str) -> std::result::Result<WorkFile, BadParcel> {
    let file: WorkJson = serde_json::from_str(text).map_err(|_| BadParcel::Damaged)?;
    let how = match file.how {
        Way::Learn => How::Learn,
        Way::Test => How::Test,
        Way::Play { rules, lives } => {
            How::play(How::Play(rules, lives).rules().ok_or(BadParcel::Damaged)?)
        }
    };
    let import = lists::read_text(file.words.get(), &Options::default(), &Progress::default());
    let import = import.map_err(|_| BadParcel::Damaged)?;
    // A list that is not whole would make another test of it.
    let is_whole = import.question.is_none() && import.skipped().next().is_none();
    if !is_whole || !is_pack_id(&file.list) {
        return Err(BadParcel::Damaged);
    }
    let name = import.name.clone().ok_or(BadParcel::Damaged)?;
    let pack = Library::as_list(import, &name).map_err(|_| BadParcel::Damaged)?;
    if pack.entries.len() > MOST_WORDS {
        return Err(BadParcel::TooLarge);
    }
    Ok(WorkFile {
        work: Work {
            id: file.id,
            list: file.list,
            how,
            day: file.set,
            sent_as: None,
        },
        pack,
    })
}

/// Whether a try is one that set work could have given.
fn is_sound(attempt: &Attempt) -> bool {
    let about = attempt.about();
    let is_in_its_run = about
        .run
        .is_none_or(|run| (1..=run.total).contains(&run.number) && run.total <= 100 * MOST_WORDS);
    let is_its_play = match (Mode::of(about), attempt) {
        (Mode::Learn | Mode::Review | Mode::Work | Mode::Solo, Attempt::Guessed(record)) => {
            let rules = record.round.rules();
            How::play(rules).rules() == Some(rules)
                && record
                    .help
                    .shown
                    .iter()
                    .all(|&at| at < record.round.history().len())
        }
        (Mode::Learn | Mode::Review | Mode::Test, Attempt::Spelled(spelling)) => {
            let typed = spelling.answer.as_ref().map_or("", |answer| &answer.typed);
            typed.chars().count() <= 2 * Word::MAX_CHARS && !typed.contains(char::is_control)
        }
        _ => false,
    };
    let keys = attempt.dealt().alphabet.keys();
    let has_plain_keys = keys
        .iter()
        .all(|key| !key.as_char().is_control() && !is_invisible(key.as_char()));
    about.uid >= 0 && attempt.is_over() && is_in_its_run && is_its_play && has_plain_keys
}

fn read_results(text: &str) -> std::result::Result<Results, BadParcel> {
    let file: ResultsJson = serde_json::from_str(text).map_err(|_| BadParcel::Damaged)?;
    if file.tries.len() > MOST_TRIES || file.tries.iter().any(|it| it.get().len() > LONGEST_TRY) {
        return Err(BadParcel::TooLarge);
    }
    if !is_pack_id(&file.list) {
        return Err(BadParcel::Damaged);
    }
    let name = tidy_name(&file.name).map_err(|_| BadParcel::Damaged)?;
    let title = tidy_name(&file.title).map_err(|_| BadParcel::Damaged)?;
    let mut rounds = Vec::new();
    for tried in &file.tries {
        let TryJson { at, mut record } =
            serde_json::from_str(tried.get()).map_err(|_| BadParcel::Damaged)?;
        if !is_sound(&record) {
            return Err(BadParcel::Damaged);
        }
        strip(&mut record);
        let about = record.about_mut();
        about.pack = Some(file.list.clone());
        about.category = Some(title.clone());
        if let Attempt::Spelled(spelling) = &mut record
            && let Some(answer) = &mut spelling.answer
        {
            answer.typed.retain(|c| !is_invisible(c));
        }
        rounds.push(Finished::new(record, at));
    }
    Ok(Results {
        name,
        list: file.list,
        rounds,
        set: file.set,
    })
}

impl Results {
    /// Moves the tries that a wrong clock has dated, so that the first falls on the day on which the work was set.
    pub(in crate::play) fn mend_dates(&mut self, today: Date, zone: &TimeZone) {
        let set = self.set.unwrap_or(today).min(today);
        let earliest = self
            .set
            .map_or(Date::MIN, |_| set.saturating_sub(EARLIEST.days()));
        // Somewhere it is tomorrow already.
        let likely = earliest..=today.saturating_add(1.day());
        let is_wrong = |round: &Finished| {
            !likely.contains(&round.day(zone))
                || !likely.contains(&zone.to_datetime(round.at).date())
        };
        let wrong = self.rounds.iter().filter(|round| is_wrong(round));
        let Some(first) = wrong.map(|round| round.day(zone)).min() else {
            return;
        };
        for round in self.rounds.iter_mut().filter(|round| is_wrong(round)) {
            let later: SignedDuration = round.day(zone).duration_since(first);
            let day = set.saturating_add(later).min(today);
            round.at = zone
                .to_timestamp(day.to_datetime(zone.to_datetime(round.at).time()))
                .unwrap_or(round.at);
            if let Attempt::Spelled(spelling) = &mut round.record
                && let Some(answer) = &mut spelling.answer
            {
                answer.day = day;
            }
        }
    }
}
