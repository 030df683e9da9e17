//! Learn: new words are shown, found in Gentle rounds and spelled later in the sitting, along with the words that are due.

use std::collections::VecDeque;
use std::time::Duration;

use jiff::civil::Date;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::lesson::{as_listed, chosen_words, due_words, missed_words, to_meet, to_spell};
use super::{Activity, Flow, run, spelling};
use crate::game::Rules;
use crate::play::class::work;
use crate::play::dealer::Dealer;
use crate::play::hidden::scope_of;
use crate::play::scene::{NewWord, Next, Recap};
use crate::play::table::{Framing, Table, heading};
use crate::play::{
    Act, Choice, Event, Lesson, Mode, Offer, Problem, Prompt, Result, Scene, Source, Start, prompt,
};
use crate::store::{Attempt, Dealt, Open, Record, Run, Spelling};
use crate::words;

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

/// The choice without its rules, which Learn has no use for.
fn subject(lesson: Lesson, dealer: &Dealer) -> Option<Choice> {
    let choice = dealer
        .profiles
        .choice(Mode::Learn)
        .with_rules(Rules::GENTLE);
    (lesson == Lesson::Chosen).then_some(Choice { lives: 0, ..choice })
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
                let context = spelling::Context::of(spelling.dealt(), dealer)?;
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
        if let Some(choice) = &chosen {
            due.extend(work::carried_into(&choice.source, dealer)?);
        }
        // A word that was missed, and is due as well, is spelled once.
        let key = |it: &Record| (scope_of(it.dealt()).to_owned(), it.round.spelling().clone());
        new.retain(|new| due.iter().all(|due| key(due) != key(new)));
        let mode = Start::Learn(lesson).mode();
        let meetings: Vec<_> = new
            .iter()
            .map(|it| Attempt::Guessed(to_meet(it.dealt(), mode)))
            .collect();
        // In the same order each day, a list could be typed without looking.
        due.shuffle(&mut dealer.world.rng);
        new.shuffle(&mut dealer.world.rng);
        let spellings = due
            .iter()
            .chain(&new)
            .map(|it| Attempt::Spelled(to_spell(it.dealt(), mode)));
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
        let last = self.step.attempt();
        let mut sitting = self.sitting.clone();
        if let Attempt::Spelled(spelling) = &last
            && self.comes_again(spelling)
        {
            let again = to_spell(last.dealt(), Mode::of(last.about()));
            sitting.queue.push_back(Attempt::Spelled(again));
        }
        let mut run = last.about().run.unwrap_or(run::first(0));
        run.number += 1;
        match Self::deal(sitting, run, dealer)? {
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
        if matches!(current, Attempt::Spelled(_)) {
            sitting.tried.pop();
        }
        if let Some(step) = renewed {
            sitting.queue.push_front(step);
        }
        let run = current.about().run.unwrap_or(run::first(0));
        let Some(next) = Self::deal(sitting, run, dealer)? else {
            return Ok(false);
        };
        *self = next;
        Ok(true)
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
