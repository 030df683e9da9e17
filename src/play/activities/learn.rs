//! Learn: new words are shown, found in Gentle rounds and spelled later in the sitting, along with the words that are due.

use std::collections::{HashSet, VecDeque};
use std::time::Duration;

use jiff::civil::Date;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Activity, Flow, run, spelling};
use crate::game::{Round, Rules};
use crate::play::dealer::{Dealer, Packed, is_from, round_on, words_of};
use crate::play::hidden::{scope, scope_of};
use crate::play::scene::{NewWord, Next, Recap};
use crate::play::table::{Framing, Table, heading};
use crate::play::{
    Act, Choice, Event, Filter, Lesson, Mode, Offer, Problem, Prompt, Result, Scene, Source, Start,
    prompt,
};
use crate::store::{About, Attempt, Dealt, Open, Record, Run, Spelling};
use crate::words::{self, Length, Level, courses};

/// The most new words in a sitting, and the most that are due.
const NEW: usize = 5;
const DUE: usize = 20;
/// A word that is misspelled comes again, until it has been tried this often in the sitting.
const TRIES: usize = 3;

pub(super) struct Learn {
    step: Step,
    sitting: Sitting,
    recap: Option<Recap>,
}

enum Step {
    Meet(Box<Table>),
    Spell(Box<Spelling>, spelling::Context),
}

#[derive(Clone, Serialize, Deserialize)]
struct Sitting {
    /// What it is on: the words of a choice, or else those that are due and perhaps those that were missed.
    chosen: Option<Choice>,
    missed: bool,
    day: Date,
    /// The steps after the one on the table.
    queue: VecDeque<Attempt>,
    /// The word of each spelling that has been dealt.
    tried: Vec<String>,
    /// Whether the new word on the table is still on show.
    #[serde(default)]
    showing: bool,
}

/// The words that are due, the longest overdue first, and those to begin.
type Words = [Vec<Record>; 2];

/// The choice without its rules, which Learn has no use for.
fn subject(lesson: Lesson, dealer: &Dealer) -> Option<Choice> {
    let choice = dealer
        .profiles
        .choice(Mode::Learn)
        .with_rules(Rules::GENTLE);
    (lesson == Lesson::Chosen).then_some(Choice { lives: 0, ..choice })
}

/// That of a beginner's word.
fn topic((pack, entry): Packed<'_>) -> Option<&'static str> {
    let basic =
        courses::is_basics(&pack.id).then(|| courses::Basic::of(&entry.word, pack.alphabet.code()));
    Some(basic??.topic[0])
}

fn gentle(word: Packed<'_>) -> Record {
    round_on(word, Rules::GENTLE, Mode::Learn)
}

fn chosen_words(choice: &Choice, dealer: &mut Dealer) -> Result<Words> {
    let (mut packs, lang, meanings) = (
        dealer.packs(choice)?,
        choice.language().code(),
        dealer.profiles.meanings(),
    );
    // Someone who has only chosen a foreign language starts with its beginner's words.
    if (&choice.source, choice.level, choice.length) == (&Source::All, Level::Any, Length::Any)
        && lang != meanings
    {
        packs.splice(
            0..0,
            courses::basics(lang, dealer.profiles.is_american()).cloned(),
        );
    }
    let (today, mut due, mut new) = (dealer.world.study_day(), Vec::new(), Vec::new());
    let mut seen = HashSet::new();
    for word @ (pack, entry) in dealer
        .pool(&packs, choice)?
        .into_iter()
        .filter(|(_, it)| seen.insert(&it.word))
    {
        let scope = scope(Some(&pack.id), pack.alphabet.code());
        match dealer
            .figures
            .studies
            .due_on(scope, entry.word.as_str(), today)
        {
            Some(day) if day <= today => due.push((day, word)),
            Some(_) => {}
            None => new.push(word),
        }
    }
    due.sort_by_key(|&(day, _)| day);
    // A list or a course is learned in its own order, and other words from the easiest up.
    let ordered = new
        .iter()
        .take_while(|(pack, _)| !pack.builtin || courses::is_course(&pack.id))
        .count();
    new[ordered..].shuffle(&mut dealer.world.rng);
    new[ordered..].sort_by_key(|(_, entry)| entry.level);
    new.truncate(NEW);
    let first_topic = new.first().and_then(|&word| topic(word));
    new.retain(|&word| topic(word) == first_topic);
    let due = due.into_iter().take(DUE).map(|(_, word)| gentle(word));
    Ok([due.collect(), new.into_iter().map(gentle).collect()])
}

fn due_words(dealer: &mut Dealer) -> Result<Vec<Record>> {
    let Dealer {
        figures,
        world,
        profiles,
        library,
        ..
    } = dealer;
    figures.studies.count(world, profiles.hidden(), library)?;
    let mut due = Vec::new();
    for (scope, word) in figures.studies.due().iter().take(DUE) {
        let mut packs = library.packs_in(scope, &mut world.store)?;
        // It is asked as it was learned, since another pack may have it in another sense.
        packs.sort_by_key(|pack| Some(pack.id.as_str()) != figures.studies.pack(scope, word));
        due.extend(
            words_of(&packs)
                .find(|(_, it)| it.word.as_str() == word)
                .map(gentle),
        );
    }
    Ok(due)
}

fn missed_words(filter: Filter, dealer: &mut Dealer) -> Result<Vec<Record>> {
    let mut missed = Vec::new();
    for uid in dealer
        .figures
        .summary(filter, dealer.profiles.hidden())
        .missed
        .into_iter()
        .take(NEW)
    {
        let finished = dealer.world.store.listed(dealer.profiles.current(), uid)?;
        missed.extend(finished.and_then(|it| it.record.record().cloned()));
    }
    Ok(missed)
}

/// A new step on a word: spelling it, or else meeting it.
fn step_on(dealt: Dealt<'_>, mode: Mode, spell: bool) -> Attempt {
    let About {
        clue,
        also,
        pack,
        category,
        ..
    } = dealt.about.clone();
    let is_explained = || pack.as_deref().is_some_and(courses::is_basics);
    let sentence =
        || words::homophone_sentence(dealt.word, dealt.alphabet).filter(|_| !is_explained());
    let clue = clue.or_else(|| {
        prompt::thing(dealt)
            .map(|thing| thing.clue)
            .or_else(sentence)
            .map(str::to_owned)
    });
    let about = About {
        clue,
        also,
        pack,
        category,
        ..mode.about()
    };
    let (word, alphabet) = (dealt.word.clone(), dealt.alphabet.clone());
    if spell {
        Attempt::Spelled(Spelling {
            about,
            word,
            alphabet,
            shown: 0,
            answer: None,
        })
    } else {
        Attempt::Guessed(Record::new(
            about,
            Round::new(word, &alphabet, Rules::GENTLE),
        ))
    }
}

/// A step as its list has it now. `None` if its word has been edited out.
fn as_listed(step: &Attempt, dealer: &mut Dealer) -> Result<Option<Attempt>> {
    let dealt = step.dealt();
    let Some(id) = dealt
        .about
        .pack
        .as_ref()
        .filter(|id| dealer.library.list(id).is_some())
    else {
        return Ok(Some(step.clone()));
    };
    let list = [dealer.pack(id)?];
    let renewed = |word| match word {
        word if is_from(word, dealt) => step.clone(),
        word => step_on(
            gentle(word).dealt(),
            Mode::of(dealt.about),
            step.record().is_none(),
        ),
    };
    Ok(words_of(&list)
        .find(|(_, it)| it.word == *dealt.word)
        .map(renewed))
}

/// Says a word that is on show, with its article.
fn pronounce(dealt: Dealt<'_>, asked: bool, dealer: &mut Dealer) {
    let text =
        prompt::gloss(dealt, "en").map_or(dealt.word.to_string(), |gloss| gloss.with_article());
    dealer.tell(Event::Say {
        text,
        lang: dealt.alphabet.code(),
        asked,
    });
}

impl Step {
    fn new(step: Attempt, dealer: &mut Dealer) -> Result<Self> {
        Ok(match step {
            Attempt::Guessed(record) => Self::Meet(Box::new(Table::new(record))),
            Attempt::Spelled(spelling) => {
                let is_there = |id: &&String| dealer.library.pack_name(id).is_some();
                let id = spelling.about.pack.as_ref().filter(is_there);
                let pack = id.map(|id| dealer.pack(id)).transpose()?;
                let context = spelling::Context::of(
                    spelling.dealt(),
                    pack.as_deref(),
                    dealer.profiles.meanings(),
                );
                Self::Spell(Box::new(spelling), context)
            }
        })
    }

    fn attempt(&self) -> Attempt {
        match self {
            Self::Meet(table) => Attempt::Guessed(table.record.clone()),
            Self::Spell(spelling, _) => Attempt::Spelled((**spelling).clone()),
        }
    }
}

impl Learn {
    pub fn begin(lesson: Lesson, dealer: &mut Dealer) -> Result<Self> {
        dealer.ledger()?;
        let chosen = subject(lesson, dealer);
        let [mut due, mut new] = match (&chosen, lesson) {
            (Some(choice), _) => chosen_words(choice, dealer)?,
            (None, Lesson::Missed(filter)) => [due_words(dealer)?, missed_words(filter, dealer)?],
            (None, _) => [due_words(dealer)?, Vec::new()],
        };
        // A word that was missed, and is due as well, is spelled once.
        let key = |it: &Record| (scope_of(it.dealt()).to_owned(), it.round.spelling().clone());
        new.retain(|new| due.iter().all(|due| key(due) != key(new)));
        let mode = Start::Learn(lesson).mode();
        let meetings: Vec<_> = new
            .iter()
            .map(|it| step_on(it.dealt(), mode, false))
            .collect();
        // In the same order each day, a list could be typed without looking.
        due.shuffle(&mut dealer.world.rng);
        new.shuffle(&mut dealer.world.rng);
        let spellings = due
            .iter()
            .chain(&new)
            .map(|it| step_on(it.dealt(), mode, true));
        let sitting = Sitting {
            chosen,
            missed: matches!(lesson, Lesson::Missed(_)),
            day: dealer.today(),
            queue: meetings.into_iter().chain(spellings).collect(),
            tried: Vec::new(),
            showing: false,
        };
        Self::deal(sitting, run::first(0), dealer)?.ok_or(Problem::NothingDue)
    }

    pub fn resume(step: Attempt, state: Value, dealer: &mut Dealer) -> Result<Option<Self>> {
        let Ok(sitting) = serde_json::from_value(state) else {
            return Ok(None);
        };
        let step = Step::new(step, dealer)?;
        Ok(Some(Self {
            step,
            sitting,
            recap: None,
        }))
    }

    /// Puts the first step of the queue on the table, under the run's number.
    fn deal(mut sitting: Sitting, run: Run, dealer: &mut Dealer) -> Result<Option<Self>> {
        let Some(mut step) = sitting.queue.pop_front() else {
            return Ok(None);
        };
        let run = Some(Run {
            total: run.number + sitting.queue.len(),
            ..run
        });
        sitting.showing = step.record().is_some();
        match &mut step {
            Attempt::Guessed(record) => {
                record.about.run = run;
                pronounce(record.dealt(), false, dealer);
            }
            Attempt::Spelled(spelling) => {
                dealer.dictate(spelling.dealt(), false);
                spelling.about.run = run;
                sitting.tried.push(spelling.word.to_string());
            }
        }
        let step = Step::new(step, dealer)?;
        Ok(Some(Self {
            step,
            sitting,
            recap: None,
        }))
    }

    fn comes_again(&self, spelling: &Spelling) -> bool {
        let tries = self
            .sitting
            .tried
            .iter()
            .filter(|word| *word == spelling.word.as_str());
        let went_badly = spelling
            .answer
            .as_ref()
            .is_some_and(|it| !it.right || it.nearly || spelling.shown > 0);
        went_badly && tries.count() < TRIES
    }

    fn go_on(&mut self, dealer: &mut Dealer) -> Result<()> {
        let (last, mut sitting) = (self.step.attempt(), self.sitting.clone());
        if let Attempt::Spelled(spelling) = &last
            && self.comes_again(spelling)
        {
            sitting
                .queue
                .push_back(step_on(last.dealt(), Mode::of(last.about()), true));
        }
        let run = last.about().run.unwrap_or(run::first(0));
        match Self::deal(
            sitting,
            Run {
                number: run.number + 1,
                ..run
            },
            dealer,
        )? {
            Some(next) => *self = next,
            None => {
                self.recap = Some(run::recap(&last, dealer)?);
                dealer.tell(Event::Ended);
            }
        }
        Ok(())
    }

    /// Takes in any edits to the lists. Gives false if they leave no step for the table.
    fn follow_lists(&mut self, dealer: &mut Dealer) -> Result<bool> {
        let mut queue = VecDeque::new();
        for step in &self.sitting.queue {
            queue.extend(as_listed(step, dealer)?);
        }
        self.sitting.queue = queue;
        let current = self.step.attempt();
        let renewed = as_listed(&current, dealer)?;
        let is_the_same = |it: &Attempt| {
            (it.dealt().word, &it.about().clue) == (current.dealt().word, &current.about().clue)
        };
        if current.is_over() || renewed.as_ref().is_some_and(is_the_same) {
            return Ok(true);
        }
        let mut sitting = self.sitting.clone();
        sitting.tried.pop_if(|_| current.record().is_none());
        renewed
            .into_iter()
            .for_each(|step| sitting.queue.push_front(step));
        let run = current.about().run.unwrap_or(run::first(0));
        Ok(Self::deal(sitting, run, dealer)?
            .map(|next| *self = next)
            .is_some())
    }
}

impl Activity for Learn {
    fn scene(&self, dealer: &Dealer) -> Scene {
        match (&self.recap, &self.step) {
            (Some(recap), _) => Scene::Recap(recap.clone()),
            (None, Step::Meet(table)) if self.sitting.showing => {
                let dealt = table.record.dealt();
                let prompt = Prompt::whole(dealt, dealer.profiles.meanings());
                Scene::Showing(Box::new(NewWord {
                    heading: heading(dealt),
                    prompt,
                    word: dealt.word.to_string(),
                }))
            }
            (None, Step::Meet(table)) => table.scene(Framing::alone(Next::Word), dealer),
            (None, Step::Spell(it, context)) => {
                spelling::scene(it, context, self.comes_again(it), dealer)
            }
        }
    }

    fn offers(&self, dealer: &Dealer) -> Vec<Offer> {
        match (&self.recap, &self.step) {
            (Some(_), _) => vec![Offer::Next],
            _ if self.sitting.showing => vec![Offer::Hear, Offer::Next],
            (None, Step::Meet(table)) => table.offers(dealer),
            (None, Step::Spell(it, _)) => spelling::offers(it, dealer),
        }
    }

    fn act(&mut self, act: Act, dealer: &mut Dealer) -> Result<Flow> {
        match (act, &mut self.step) {
            (Act::Next, _) if self.recap.is_some() => return Ok(Flow::Again),
            (Act::Next, _) if self.sitting.showing => {
                self.sitting.showing = false;
                dealer.tell(Event::Dealt);
            }
            (_, Step::Meet(table)) if self.sitting.showing => {
                pronounce(table.record.dealt(), true, dealer)
            }
            (Act::Next, _) => self.go_on(dealer)?,
            (act, Step::Meet(table)) => table.act(act, dealer),
            (act, Step::Spell(it, context)) => spelling::act(it, context, act, dealer),
        }
        let again = matches!(&self.step, Step::Spell(it, _) if self.comes_again(it));
        if let Step::Spell(it, _) = &mut self.step
            && let Some(run) = &mut it.about.run
        {
            run.total = run.number + self.sitting.queue.len() + usize::from(again);
        }
        Ok(Flow::Stay)
    }

    fn tick(&mut self, dealer: &mut Dealer) -> Result<Option<Duration>> {
        if let Step::Meet(table) = &mut self.step {
            table.tick(dealer)?;
        }
        Ok(None)
    }

    fn open(&self) -> Option<Open> {
        let record = self.step.attempt();
        let has_ended = record.is_over() && record.about().run.is_some_and(Run::is_at_end);
        let state = (!has_ended).then(|| json!(self.sitting));
        Some(Open { record, state })
    }

    /// Today's sitting on the same words. One that is under way goes on past midnight.
    fn suits(&mut self, start: &Start, dealer: &mut Dealer) -> Result<bool> {
        let Start::Learn(lesson) = *start else {
            return Ok(false);
        };
        let Sitting {
            chosen,
            missed,
            day,
            ..
        } = &self.sitting;
        let is_list = |choice: &Choice| matches!(&choice.source, Source::Pack(id) if words::pack(id).is_none());
        let is_on_the_same = match (chosen, subject(lesson, dealer)) {
            (Some(chosen), Some(wanted)) if is_list(chosen) => chosen.source == wanted.source,
            (chosen, wanted) => *chosen == wanted && *missed == matches!(lesson, Lesson::Missed(_)),
        };
        Ok(is_on_the_same && *day >= dealer.world.began && self.follow_lists(dealer)?)
    }

    /// Every spelling is in the history, so the next sitting can be planned afresh.
    fn waits(&self) -> bool {
        false
    }
}
