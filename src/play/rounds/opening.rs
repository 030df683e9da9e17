//! The round that a sitting opens on: the one asked for, the work that was set, or one left open.

use super::Rounds;
use crate::play::dealer::Dealer;
use crate::play::modes::{self, Mode, chosen, learn, solo, voyage, work};
use crate::play::waiting::resume;
use crate::play::{Choice, Launch, Profiles, Result};
use crate::play::{Slot, Source};
use crate::store::Open;

impl Rounds {
    /// Gives false if there is none to do.
    pub(super) fn start_work(&mut self, dealer: &mut Dealer<'_>) -> Result<bool> {
        let Some(start) = work::Left::of(dealer)?.and_then(|left| left.start(dealer)) else {
            return Ok(false);
        };
        if self.is_at_work(dealer.profiles)
            && self.current().is_some_and(|round| round.recap.is_none())
        {
            return self.move_to(self.slot, dealer).map(|()| true);
        }
        self.apply(start, dealer).map(|()| true)
    }

    pub fn is_at_work(&self, profiles: &Profiles) -> bool {
        let set = profiles.class.work(profiles.current().id);
        set.zip(self.current())
            .is_some_and(|(set, round)| work::holds(set, &round.record) && !round.ends_mode)
    }

    pub(super) fn launch(&mut self, launch: Launch, dealer: &mut Dealer<'_>) -> Result<()> {
        dealer.profiles.keep(dealer.world)?;
        let choice = launch.choice(dealer)?;
        dealer.profiles.choose_for_now(choice.clone());
        if launch.daily {
            return self.go(Slot::Daily, dealer);
        }
        if launch.voyage {
            return self.apply(voyage::start(), dealer);
        }
        if launch.learn {
            return self.apply(learn::start(), dealer);
        }
        if let Some(word) = launch.word {
            let alphabet = launch
                .lang
                .unwrap_or_else(|| choice.language().or_better_for(word.as_str()));
            return self.apply(chosen::start(word, alphabet), dealer);
        }
        let asked = launch.rules.is_some()
            || launch.lang.is_some()
            || launch.pack.is_some()
            || launch.level.is_some();
        if !asked && launch.matches && self.start_work(dealer)? {
            return Ok(());
        }
        let wanted = |open: &Open, _: &Dealer<'_>| match asked {
            true => solo::Solo.fits(&open.record, &choice) || solo::owed(&open.record),
            false => {
                modes::info(&open.record.about.mode).slot != Slot::Daily
                    && (launch.matches || open.state.is_none())
            }
        };
        let Some(mut round) = resume(dealer, wanted)? else {
            return self.go(Slot::Play, dealer);
        };
        round.ends_mode = asked;
        let other_rules = launch
            .rules
            .is_some_and(|rules| rules != round.record.round.rules());
        let list_gone = round
            .record
            .about
            .pack
            .as_ref()
            .is_some_and(|id| dealer.library.pack_name(id).is_none());
        let replaced =
            round.can_be_put_back() && (other_rules || list_gone || launch.level.is_some());
        self.slot = round.mode.info().slot;
        if round.mode.outdated(&round.record, dealer) {
            let lang = Some(round.record.round.alphabet().code().into());
            dealer.profiles.choose_for_now(Choice {
                lang,
                source: Source::All,
                ..choice
            });
        }
        self.lay(round, dealer)?;
        if replaced {
            self.renew(self.slot, dealer)
        } else {
            Ok(())
        }
    }
}
