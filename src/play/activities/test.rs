//! A spelling test: each word of a list is dictated once, and nothing is corrected until the end.

use std::collections::HashSet;
use std::time::Duration;

use rand::seq::IndexedRandom;

use super::lesson::to_spell;
use super::{Activity, Flow, run, spelling};
use crate::game::Rules;
use crate::play::class::work;
use crate::play::dealer::{Dealer, round_on};
use crate::play::scene::Recap;
use crate::play::{Act, Event, Mode, Offer, Problem, Result, Scene, Start};
use crate::store::{Attempt, How, Open, Run, Spelling};
use crate::words::{Entry, Pack};

pub(super) struct Test {
    spelling: Spelling,
    context: spelling::Context,
    recap: Option<Recap>,
}

/// The id of the run that a test on this list goes on with: the player's work, or else one that they have begun.
fn under_way(list: &str, dealer: &mut Dealer) -> Result<Option<i64>> {
    if let Some((_, work)) =
        work::start(dealer)?.filter(|(_, work)| work.how == How::Test && work.list == list)
    {
        return Ok(Some(work.id));
    }
    let set = work::given(dealer).map(|(work, _)| work.id);
    let run = run::under_way(dealer.ledger()?, |card| {
        card.mode == Mode::Test.tag() && card.pack.as_deref() == Some(list)
    });
    // The work may have been finished on paper.
    Ok(run.map(|run| run.id).filter(|&id| Some(id) != set))
}

/// How far a run on a list has got.
struct Progress<'a> {
    asked: usize,
    left: Vec<&'a Entry>,
}

impl<'a> Progress<'a> {
    fn of(run: Option<i64>, pack: &'a Pack, dealer: &mut Dealer) -> Result<Self> {
        let ledger = dealer.ledger()?;
        let rounds = run.into_iter().flat_map(|id| ledger.run(id));
        let asked: HashSet<&str> = rounds.map(|round| &*ledger.card(round).answer).collect();
        let is_left = |entry: &&Entry| !asked.contains(entry.word.as_str());
        Ok(Self {
            asked: asked.len(),
            left: pack.entries.iter().filter(is_left).collect(),
        })
    }

    /// The place of the next word.
    fn next(&self, id: i64) -> Run {
        Run {
            id,
            number: self.asked + 1,
            total: self.asked + self.left.len(),
        }
    }
}

impl Test {
    /// The next word is drawn from those that are left, so each pupil has an order of their own.
    pub fn begin(list: &str, dealer: &mut Dealer) -> Result<Self> {
        let pack = dealer.pack(list)?;
        let mut id = under_way(list, dealer)?;
        let mut progress = Progress::of(id, &pack, dealer)?;
        // An edit may have taken the rest out of the list.
        if progress.left.is_empty() {
            id = None;
            progress = Progress::of(id, &pack, dealer)?;
        }
        let entry = progress
            .left
            .choose(&mut dealer.world.rng)
            .ok_or(Problem::NoWordsLeft)?;
        let word = round_on((&pack, entry), Rules::GENTLE, Mode::Test);
        let mut spelling = to_spell(word.dealt(), Mode::Test);
        spelling.about.run = Some(progress.next(id.unwrap_or(run::first(0).id)));
        Self::ask(spelling, dealer)
    }

    pub fn ask(spelling: Spelling, dealer: &mut Dealer) -> Result<Self> {
        dealer.dictate(spelling.dealt(), false);
        let context = spelling::Context::of(spelling.dealt(), dealer)?;
        Ok(Self {
            spelling,
            context,
            recap: None,
        })
    }

    fn answer(&mut self, typed: &str, dealer: &Dealer) -> Flow {
        let answer = spelling::marked(typed, self.spelling.dealt(), &self.context, dealer);
        self.spelling.answer = Some(answer);
        Flow::Onward
    }
}

impl Activity for Test {
    fn scene(&self, dealer: &Dealer) -> Scene {
        match &self.recap {
            Some(recap) => Scene::Recap(recap.clone()),
            None => Scene::Spelling(Box::new(spelling::unaided(
                &self.spelling,
                &self.context,
                dealer,
            ))),
        }
    }

    fn offers(&self, _: &Dealer) -> Vec<Offer> {
        match self.spelling.answer {
            Some(_) => vec![Offer::Next],
            None => vec![Offer::Spell, Offer::Hear, Offer::GiveUp],
        }
    }

    fn act(&mut self, act: Act, dealer: &mut Dealer) -> Result<Flow> {
        match act {
            Act::Spell(typed) if !typed.trim().is_empty() => return Ok(self.answer(&typed, dealer)),
            Act::GiveUp => return Ok(self.answer("", dealer)),
            Act::Hear => dealer.dictate(self.spelling.dealt(), true),
            Act::Next if self.recap.is_some() => return Ok(Flow::Done),
            Act::Next if self.spelling.about.run.is_some_and(Run::is_at_end) => {
                let last = Attempt::Spelled(self.spelling.clone());
                self.recap = Some(run::recap(&last, dealer)?);
                dealer.tell(Event::Ended);
            }
            Act::Next => return Ok(Flow::Again),
            _ => {}
        }
        Ok(Flow::Stay)
    }

    fn tick(&mut self, _: &mut Dealer) -> Result<Option<Duration>> {
        Ok(None)
    }

    fn open(&self) -> Option<Open> {
        Some(Open {
            record: Attempt::Spelled(self.spelling.clone()),
            state: None,
        })
    }

    /// Its word is still in the list, and still the next of the test that is under way.
    fn suits(&mut self, start: &Start, dealer: &mut Dealer) -> Result<bool> {
        let Spelling {
            about,
            word,
            answer,
            ..
        } = &self.spelling;
        let (Start::Test(list), Some(run)) = (start, about.run) else {
            return Ok(false);
        };
        if answer.is_some() {
            return Ok(true);
        } else if about.pack.as_ref() != Some(list) || dealer.library.pack_name(list).is_none() {
            return Ok(false);
        }
        let pack = dealer.pack(list)?;
        let id = under_way(list, dealer)?;
        let progress = Progress::of(id, &pack, dealer)?;
        Ok(run == progress.next(id.unwrap_or(run.id))
            && progress.left.iter().any(|entry| entry.word == *word))
    }

    /// How far it has got is known from the history.
    fn waits(&self) -> bool {
        false
    }
}
