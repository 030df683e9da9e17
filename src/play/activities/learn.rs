//! Learn: new words are met in Gentle rounds and spelled later in the sitting, along with the words that are due.

use std::collections::VecDeque;
use std::time::Duration;

use jiff::civil::Date;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Activity, Flow, run, spelling};
use crate::game::{Round, Rules};
use crate::play::dealer::{Dealer, Packed, is_from, round_on, words_of};
use crate::play::hidden::{scope, scope_of};
use crate::play::scene::{Next, Recap};
use crate::play::table::{Framing, Table};
use crate::play::{
    Act, Choice, Event, Filter, Lesson, Mode, Offer, Problem, Result, Scene, Source, Start, prompt,
};
use crate::store::{About, Attempt, Dealt, Open, Record, Run, Spelling};
use crate::words;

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
    /// With the keys that it may need besides the alphabet's.
    Spell(Box<Spelling>, Vec<char>),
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

fn gentle(word: Packed<'_>) -> Record {
    round_on(word, Rules::GENTLE, Mode::Learn)
}

fn chosen_words(choice: &Choice, dealer: &mut Dealer) -> Result<Words> {
    let packs = dealer.packs(choice)?;
    let (today, mut due, mut new) = (dealer.today(), Vec::new(), Vec::new());
    for word @ (pack, entry) in dealer.pool(&packs, choice)? {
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
    // A list is learned in its own order, and built-in words from the easiest up.
    if packs.iter().all(|pack| pack.builtin) {
        new.shuffle(&mut dealer.world.rng);
        new.sort_by_key(|(_, entry)| entry.level);
    }
    let due = due.into_iter().take(DUE).map(|(_, word)| gentle(word));
    Ok([
        due.collect(),
        new.into_iter().take(NEW).map(gentle).collect(),
    ])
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
        let packs = library.packs_in(scope, &mut world.store)?;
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
    let clue = clue.or_else(|| Some(prompt::thing(dealt)?.clue.into()));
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

impl Step {
    fn new(step: Attempt, dealer: &mut Dealer) -> Result<Self> {
        Ok(match step {
            Attempt::Guessed(record) => Self::Meet(Box::new(Table::new(record))),
            Attempt::Spelled(spelling) => {
                let list = spelling
                    .about
                    .pack
                    .as_ref()
                    .filter(|id| dealer.library.list(id).is_some());
                let list = list.map(|id| dealer.pack(id)).transpose()?;
                let keys = spelling::more_keys(spelling.dealt(), list.as_deref());
                Self::Spell(Box::new(spelling), keys)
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
        let [due, mut new] = match (&chosen, lesson) {
            (Some(choice), _) => chosen_words(choice, dealer)?,
            (None, Lesson::Missed(filter)) => [due_words(dealer)?, missed_words(filter, dealer)?],
            (None, _) => [due_words(dealer)?, Vec::new()],
        };
        // A word that was missed, and is due as well, is spelled once.
        let key = |it: &Record| (scope_of(it.dealt()).to_owned(), it.round.spelling().clone());
        new.retain(|new| due.iter().all(|due| key(due) != key(new)));
        let mode = Start::Learn(lesson).mode();
        let meetings = new.iter().map(|it| step_on(it.dealt(), mode, false));
        let spellings = due
            .iter()
            .chain(&new)
            .map(|it| step_on(it.dealt(), mode, true));
        let sitting = Sitting {
            chosen,
            missed: matches!(lesson, Lesson::Missed(_)),
            day: dealer.today(),
            queue: meetings.chain(spellings).collect(),
            tried: Vec::new(),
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
        match &mut step {
            Attempt::Guessed(record) => record.about.run = run,
            Attempt::Spelled(spelling) => {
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
            .is_some_and(|it| !it.right || spelling.shown > 0);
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
            (None, Step::Meet(table)) => table.scene(Framing::alone(Next::Word), dealer),
            (None, Step::Spell(it, keys)) => {
                spelling::scene(it, keys, self.comes_again(it), dealer)
            }
        }
    }

    fn offers(&self, dealer: &Dealer) -> Vec<Offer> {
        match (&self.recap, &self.step) {
            (Some(_), _) => vec![Offer::Next],
            (None, Step::Meet(table)) => table.offers(dealer),
            (None, Step::Spell(it, _)) => spelling::offers(it),
        }
    }

    fn act(&mut self, act: Act, dealer: &mut Dealer) -> Result<Flow> {
        match (act, &mut self.step) {
            (Act::Next, _) if self.recap.is_some() => return Ok(Flow::Again),
            (Act::Next, _) => self.go_on(dealer)?,
            (act, Step::Meet(table)) => table.act(act, dealer),
            (act, Step::Spell(it, _)) => spelling::act(it, act, dealer),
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
