//! What happens to the rounds without the player: work that is done, and time that has passed.

use super::{Held, Rounds};
use crate::play::active::ActiveRound;
use crate::play::dealer::Dealer;
use crate::play::{Judgement, Result};
use crate::store::Marks;
use std::time::Duration;

/// How often the date is looked at. A timer set for midnight would sleep through a suspended computer.
const DATE_WATCH: Duration = Duration::from_secs(30);

impl Rounds {
    /// Takes in the advice, deals and reviews that are done.
    pub fn collect(&mut self, dealer: &mut Dealer<'_>) -> Result<()> {
        self.at(self.slot).map_or(Ok(()), ActiveRound::collect)?;
        if let Some(Held::Dealing(_, job)) = self.held.get(&self.slot)
            && let Some(dealt) = job.poll()
            && let Some(mode) = self.clear(self.slot, dealer)?
        {
            match dealt {
                Ok(record) => self.take(mode, record.into(), None, dealer)?,
                Err(problem) => self.vacate(mode, problem)?,
            }
        }
        while let Some((uid, review)) = self.coach.collect() {
            // A review that failed is shown as an empty one, and not asked for again.
            let shown = review.clone().unwrap_or_default();
            for held in self.held.values_mut() {
                if let Held::Round(round) = held
                    && round.record.about.uid == uid
                    && round.record.over()
                {
                    round.take_judgement(shown.clone(), dealer);
                }
            }
            dealer.history.take_review(uid, shown);
            let Judgement { review, par } = review?;
            dealer.world.store.set_marks(
                dealer.profiles.current(),
                vec![Marks {
                    uid,
                    skill: review.skill,
                    par,
                }],
            )?;
        }
        Ok(())
    }

    /// Does what the time calls for, and says how soon it must be called again.
    pub fn tick(&mut self, dealer: &mut Dealer<'_>) -> Result<Option<Duration>> {
        if self.current().is_some_and(|round| {
            round.can_be_put_back() && round.mode.outdated(&round.record, dealer)
        }) {
            self.renew(self.slot, dealer)?;
        }
        let Some(Held::Round(round)) = self.held.get_mut(&self.slot) else {
            return Ok(None);
        };
        round.word_hidden &= dealer.profiles.hidden_words() > 0;
        Ok(round
            .tick(dealer, &mut self.coach)?
            .or(round.record.about.day.map(|_| DATE_WATCH)))
    }
}
