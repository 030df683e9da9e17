//! A spelling test: each word of a list is dictated once, and nothing is corrected until the end.

use std::collections::HashSet;
use std::time::Duration;

use rand::seq::IndexedRandom;

use super::lesson::step_on;
use super::{Activity, Flow, run, spelling};
use crate::game::Rules;
use crate::play::class::work;
use crate::play::dealer::{Dealer, round_on};
use crate::play::scene::Recap;
use crate::play::{Act, Event, Mode, Offer, Problem, Result, Scene, Start};
use crate::store::{Attempt, How, Open, Run, Spelling};
use crate::words::Entry;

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

fn asked(run: Option<i64>, dealer: &mut Dealer) -> Result<HashSet<String>> {
    let ledger = dealer.ledger()?;
    let rounds = run.into_iter().flat_map(|id| ledger.run(id));
    Ok(rounds
        .map(|round| ledger.card(round).answer.clone())
        .collect())
}

impl Test {
    /// The next word is drawn from those that are left, so each pupil has an order of their own.
    pub fn begin(list: &str, dealer: &mut Dealer) -> Result<Self> {
        let pack = dealer.pack(list)?;
        let mut id = under_way(list, dealer)?;
        let mut asked = asked(id, dealer)?;
        // An edit may have taken the rest out of the list.
        if pack
            .entries
            .iter()
            .all(|entry| asked.contains(entry.word.as_str()))
        {
            (id, asked) = Default::default();
        }
        let left: Vec<&Entry> = pack
            .entries
            .iter()
            .filter(|entry| !asked.contains(entry.word.as_str()))
            .collect();
        let entry = left
            .choose(&mut dealer.world.rng)
            .ok_or(Problem::NoWordsLeft)?;
        let mut step = step_on(
            round_on((&pack, entry), Rules::GENTLE, Mode::Test).dealt(),
            Mode::Test,
            true,
        );
        step.about_mut().run = Some(Run {
            id: id.unwrap_or(run::first(0).id),
            number: asked.len() + 1,
            total: asked.len() + left.len(),
        });
        Self::resume(step, dealer)?.ok_or(Problem::NoWordsLeft)
    }

    pub fn resume(step: Attempt, dealer: &mut Dealer) -> Result<Option<Self>> {
        let Attempt::Spelled(spelling) = step else {
            return Ok(None);
        };
        dealer.dictate(spelling.dealt(), false);
        let context = spelling::Context::of(spelling.dealt(), dealer)?;
        Ok(Some(Self {
            spelling,
            context,
            recap: None,
        }))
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
        let typed = match act {
            Act::Spell(typed) if !typed.trim().is_empty() => typed,
            Act::GiveUp => String::new(),
            Act::Next if self.recap.is_some() => return Ok(Flow::Done),
            Act::Next if self.spelling.about.run.is_some_and(Run::is_at_end) => {
                self.recap = Some(run::recap(
                    &Attempt::Spelled(self.spelling.clone()),
                    dealer,
                )?);
                dealer.tell(Event::Ended);
                return Ok(Flow::Stay);
            }
            Act::Next => return Ok(Flow::Again),
            act => {
                spelling::act(&mut self.spelling, &self.context, act, dealer);
                return Ok(Flow::Stay);
            }
        };
        self.spelling.answer = Some(spelling::marked(
            &typed,
            self.spelling.dealt(),
            &self.context,
            dealer,
        ));
        Ok(Flow::Onward)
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
        let (pack, id) = (dealer.pack(list)?, under_way(list, dealer)?);
        let asked = asked(id, dealer)?;
        let left: Vec<_> = pack
            .entries
            .iter()
            .filter(|entry| !asked.contains(entry.word.as_str()))
            .collect();
        let is_in_place = (run.number, run.total) == (asked.len() + 1, asked.len() + left.len());
        Ok(id.is_none_or(|id| id == run.id)
            && is_in_place
            && left.iter().any(|entry| entry.word == *word))
    }

    /// How far it has got is known from the history.
    fn waits(&self) -> bool {
        false
    }
}
