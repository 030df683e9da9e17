//! The slots, and which round comes to each: one left open, or a new one from its mode.

mod opening;
mod waking;

use std::collections::HashMap;

use jiff::ZonedDateTime;

use super::active::ActiveRound;
use super::coach::Coach;
use super::dealer::Dealer;
use super::modes::{self, Deal, Info, Mode, Start, learn, solo};
use super::waiting::{put_back, resume, take_up};
use super::worker::Job;
use super::{
    Choice, Controls, Event, Figures, Launch, Library, Problem, Profiles, Result, RoundCommand,
};
use super::{Recap, RoundView, Secret, Slot, Source};
use crate::game::Word;
use crate::store::{About, Open, Record, RoundLock};

#[derive(Clone)]
pub enum SlotCommand {
    /// Resumes or deals the first round of the sitting.
    Launch(Launch),
    Go(Slot),
    Start(Start),
    /// Yes to the offer at the end of a round.
    Next,
    /// The same, with the word for the next round.
    Secret(Secret),
    /// Ends a match for good, or leaves another mode with its round waiting.
    Leave,
    /// Applies at once to a round that has not been touched, else to the next.
    Choose(Choice),
    /// Starts on these words at once. A round in play waits until the player returns to the categories.
    PlayNow(Source),
    /// Starts to learn these words.
    Learn(Source),
    /// Goes on with the work that the player was set, if any is left.
    Work,
    /// The list with this id was changed or deleted.
    ListChanged(String),
}

enum Held {
    Round(Box<ActiveRound>),
    Dealing(Box<dyn Mode>, Job<Record>),
    /// The mode has no round to deal, for this reason.
    Vacant(Box<dyn Mode>, Problem),
}

#[derive(Default)]
pub(super) struct Rounds {
    slot: Slot,
    held: HashMap<Slot, Held>,
    /// How many rounds at the Play slot have been finished and left.
    played: usize,
    pub coach: Coach,
}

impl Rounds {
    pub fn slot(&self) -> Slot {
        self.slot
    }

    pub fn has_begun(&self) -> bool {
        !self.held.is_empty() || self.slot != Slot::Play
    }

    pub fn current(&self) -> Option<&ActiveRound> {
        if let Some(Held::Round(round)) = self.held.get(&self.slot) {
            Some(round)
        } else {
            None
        }
    }

    fn at(&mut self, slot: Slot) -> Option<&mut ActiveRound> {
        if let Some(Held::Round(round)) = self.held.get_mut(&slot) {
            Some(round)
        } else {
            None
        }
    }

    fn info(&self) -> Option<&'static Info> {
        Some(match self.held.get(&self.slot)? {
            Held::Round(round) if round.ends_mode => self.slot.usual_mode()?.info(),
            Held::Round(round) => round.mode.info(),
            Held::Dealing(mode, _) | Held::Vacant(mode, _) => mode.info(),
        })
    }

    /// `None` where no mode is being played.
    pub fn controls(&self) -> Option<Controls> {
        self.info().map(|info| info.controls)
    }

    pub fn figures(&self) -> Option<Figures> {
        self.info()?.counts
    }

    /// Where a word is waiting to be spelled or to be played as set work, and the word.
    pub fn asking(&self) -> Option<(Slot, &Word)> {
        let mut rounds = self.held.iter().filter_map(|(&slot, held)| match held {
            Held::Round(round) if round.live() => Some((slot, &round.record)),
            _ => None,
        });
        let is_asked = |about: &About| about.spelling.is_some() || about.work.is_some();
        let (slot, record) = rounds.find(|(_, record)| is_asked(&record.about))?;
        Some((slot, record.round.spelling()))
    }

    /// Whether the round here could show the word that is being asked elsewhere.
    pub fn gives_away(&self) -> bool {
        let elsewhere = self.asking().filter(|&(slot, _)| slot != self.slot);
        elsewhere
            .zip(self.current())
            .is_some_and(|((_, word), round)| {
                let own = round.record.round.spelling().as_str();
                own.to_lowercase() == word.as_str().to_lowercase()
                    || round.recap.is_some()
                    || round.mode.state().is_some() && !round.live()
            })
    }

    /// Why there is no round to show.
    pub fn vacancy(&self) -> Option<&Problem> {
        if self.gives_away() {
            Some(&Problem::WordIsAsked)
        } else if let Some(Held::Vacant(_, problem)) = self.held.get(&self.slot) {
            Some(problem)
        } else {
            None
        }
    }

    pub fn view(
        &self,
        now: &ZonedDateTime,
        profiles: &Profiles,
        library: &Library,
    ) -> Option<RoundView> {
        let active = self.current().filter(|_| !self.gives_away())?;
        let choice = profiles.choice();
        let mut view = RoundView::of_active(active, now, profiles);
        let controls = self.controls()?;
        let usual = self.slot.usual_mode().filter(|_| active.ends_mode);
        let fits = usual
            .as_deref()
            .unwrap_or(&*active.mode)
            .fits(&active.record, choice);
        let other_rules = controls.rules && active.record.round.rules() != choice.rules();
        let other_words = controls.words
            && (!fits
                || (active.choice.level, active.choice.length) != (choice.level, choice.length));
        view.choice_waits = active.live() && (other_rules || other_words);
        let choice = active
            .mode
            .seats()
            .map(|seats| seats.choice())
            .or(controls.words.then_some(choice));
        view.too_long = choice.is_some_and(|choice| library.too_long(choice));
        if self.slot == Slot::Play && view.number.is_none() {
            view.number = Some((self.played + 1, None));
        }
        Some(view)
    }

    pub fn play(&mut self, command: RoundCommand, dealer: &mut Dealer<'_>) -> Result<()> {
        match self.held.get_mut(&self.slot) {
            Some(Held::Round(round)) => round.apply(command, dealer, &self.coach),
            _ => Ok(()),
        }
    }

    pub fn apply(&mut self, command: SlotCommand, dealer: &mut Dealer<'_>) -> Result<()> {
        match command {
            SlotCommand::Launch(launch) => self.launch(launch, dealer),
            SlotCommand::Go(slot) => self.go(slot, dealer),
            SlotCommand::Start(Start(make)) => {
                let mode = make(dealer)?;
                self.start(mode, dealer)
            }
            SlotCommand::Next => self.next(dealer),
            SlotCommand::Secret(secret) => {
                let seats = self.at(self.slot).and_then(|round| round.mode.seats_mut());
                if let Some(seats) = seats {
                    seats.secret = secret.clone();
                }
                self.next(dealer)
            }
            SlotCommand::Leave => {
                self.clear(self.slot, dealer)?;
                self.go(self.slot, dealer)
            }
            SlotCommand::Choose(mut choice) => {
                choice.lang = choice.lang.or(dealer.choice().lang.clone());
                let other_words = dealer.choice().with_rules(choice.rules()) != choice;
                if let Some(round) = self.at(self.slot).filter(|round| {
                    round.mode.info().controls.words && round.mode.state().is_none()
                }) {
                    round.ends_mode |= other_words;
                }
                dealer.profiles.choose(choice, dealer.world)?;
                self.renew_if_changed(Slot::Play, dealer)?;
                self.renew_if_changed(self.slot, dealer)
            }
            SlotCommand::PlayNow(source) => {
                dealer.profiles.choose_source(source, dealer.world)?;
                self.start(Box::new(solo::Solo), dealer)
            }
            SlotCommand::Learn(source) => {
                dealer.profiles.choose_source(source, dealer.world)?;
                self.apply(learn::start(), dealer)
            }
            SlotCommand::Work => self.start_work(dealer).map(drop),
            SlotCommand::ListChanged(id) => {
                if dealer.library.list(&id).is_none()
                    && dealer.choice().source == Source::Pack(id.clone())
                {
                    dealer.profiles.choose_source(Source::All, dealer.world)?;
                }
                let from_it =
                    |round: &&mut ActiveRound| round.record.about.pack.as_ref() == Some(&id);
                match self.at(Slot::Play).filter(from_it) {
                    Some(round) if round.can_be_put_back() => self.renew(Slot::Play, dealer),
                    _ => Ok(()),
                }
            }
        }
    }

    fn move_to(&mut self, slot: Slot, dealer: &mut Dealer<'_>) -> Result<()> {
        self.play(RoundCommand::Pause(true), dealer)?;
        self.slot = slot;
        dealer.world.events.push(Event::Moved(slot));
        Ok(())
    }

    fn go(&mut self, slot: Slot, dealer: &mut Dealer<'_>) -> Result<()> {
        self.move_to(slot, dealer)?;
        if self.held.contains_key(&slot) {
            return self.renew_if_changed(slot, dealer);
        }
        if let Some(mode) = slot.usual_mode() {
            return self.fill(mode, dealer);
        }
        let seated = |open: &Open, _: &Dealer<'_>| modes::info(&open.record.about.mode).has_seats();
        resume(dealer, seated)?.map_or(Ok(()), |round| self.lay(round, dealer))
    }

    fn start(&mut self, mode: Box<dyn Mode>, dealer: &mut Dealer<'_>) -> Result<()> {
        self.move_to(mode.info().slot, dealer)?;
        self.clear(self.slot, dealer)?;
        self.fill(mode, dealer)
    }

    fn next(&mut self, dealer: &mut Dealer<'_>) -> Result<()> {
        let slot = self.slot;
        if self.current().is_some_and(|round| !round.record.over()) {
            return Ok(());
        }
        let Some(round) = self.at(slot) else {
            return self.renew_if_changed(slot, dealer);
        };
        if round.record.ends_run() && round.recap.is_none() {
            round.recap = Some(Recap::of(&round.record, dealer)?);
            dealer.world.events.push(Event::Ended);
            return Ok(());
        }
        let mut usual = slot.usual_mode().filter(|_| round.ends_mode);
        let mode = &mut **usual.as_mut().unwrap_or(&mut round.mode);
        let counted = slot == Slot::Play;
        let waiting = if mode.state().is_none() {
            take_up(mode, dealer)?
        } else {
            None
        };
        match waiting {
            Some(waiting) => self.lay(waiting, dealer)?,
            None => match mode.deal(dealer, Some(&round.record))? {
                Deal::Summary => {
                    dealer.world.events.push(Event::Ended);
                    return round.save(dealer);
                }
                Deal::Elsewhere => {
                    self.go(Slot::Play, dealer)?;
                    return self.next(dealer);
                }
                deal => {
                    let Some(Held::Round(last)) = self.held.remove(&slot) else {
                        return Ok(());
                    };
                    let lock = last.lock.filter(|_| last.mode.state().is_some());
                    self.take(usual.unwrap_or(last.mode), deal, lock, dealer)?;
                }
            },
        }
        self.played += usize::from(counted);
        Ok(())
    }

    /// Deals again where the round no longer suits the choice or the date, or where there is none.
    fn renew_if_changed(&mut self, slot: Slot, dealer: &mut Dealer<'_>) -> Result<()> {
        let changed = match self.held.get(&slot) {
            Some(Held::Round(round)) => {
                let follows_choice = round.can_be_put_back()
                    || (round.mode.ends_on_leaving() && round.mode.info().controls.words);
                round.mode.outdated(&round.record, dealer)
                    || (follows_choice && round.choice != *dealer.choice())
            }
            other => other.is_some(),
        };
        if changed {
            self.renew(slot, dealer)
        } else {
            Ok(())
        }
    }

    fn renew(&mut self, slot: Slot, dealer: &mut Dealer<'_>) -> Result<()> {
        self.clear(slot, dealer)?
            .map_or(Ok(()), |mode| self.fill(mode, dealer))
    }

    /// Empties a slot, and gives the mode that was to deal there next. A round that has been begun stays stored.
    fn clear(&mut self, slot: Slot, dealer: &mut Dealer<'_>) -> Result<Option<Box<dyn Mode>>> {
        Ok(match self.held.remove(&slot) {
            None => None,
            Some(Held::Dealing(mode, _) | Held::Vacant(mode, _)) => Some(mode),
            Some(Held::Round(round)) => {
                if let Some(lock) = round
                    .lock
                    .as_ref()
                    .filter(|_| round.can_be_put_back() || round.mode.ends_on_leaving())
                {
                    put_back(&round.record, lock, dealer)?;
                }
                if round.ends_mode {
                    slot.usual_mode()
                } else {
                    Some(round.mode)
                }
            }
        })
    }

    /// Gives the mode's slot its first round.
    fn fill(&mut self, mut mode: Box<dyn Mode>, dealer: &mut Dealer<'_>) -> Result<()> {
        if let Some(round) = take_up(&*mode, dealer)? {
            return self.lay(round, dealer);
        }
        match mode.deal(dealer, None) {
            Ok(deal) => self.take(mode, deal, None, dealer),
            Err(problem) => self.vacate(mode, problem),
        }
    }

    fn vacate(&mut self, mode: Box<dyn Mode>, problem: Problem) -> Result<()> {
        self.held
            .insert(mode.info().slot, Held::Vacant(mode, problem));
        Ok(())
    }

    /// Puts what a mode has dealt on its slot. `lock` is that of a mode that stays open between rounds.
    fn take(
        &mut self,
        mode: Box<dyn Mode>,
        deal: Deal,
        lock: Option<RoundLock>,
        dealer: &mut Dealer<'_>,
    ) -> Result<()> {
        let record = match deal {
            Deal::Now(record) => *record,
            Deal::Slow(job) => {
                self.held.insert(
                    mode.info().slot,
                    Held::Dealing(mode, dealer.world.worker.run(job)),
                );
                return Ok(());
            }
            Deal::Summary | Deal::Done | Deal::Elsewhere => {
                return mode
                    .info()
                    .slot
                    .usual_mode()
                    .map_or(Ok(()), |usual| self.fill(usual, dealer));
            }
        };
        let store = &mut dealer.world.store;
        let uid = record.about.uid;
        let choice = dealer.profiles.choice().clone();
        // The lock comes first: until it is held, another copy could finish the same round.
        let lock = lock.or_else(|| store.lock_round(dealer.profiles.current().id, uid));
        match store.finished(dealer.profiles.current(), uid)? {
            Some(finished) => {
                if let Some(lock) = lock {
                    lock.retire();
                }
                let mut round = ActiveRound::new(finished.record, mode, None, choice);
                round.par = finished.par;
                self.lay(round, dealer)
            }
            None if lock.is_none() => self.vacate(mode, Problem::OpenElsewhere),
            None => self.lay(ActiveRound::new(record, mode, lock, choice), dealer),
        }
    }

    fn lay(&mut self, mut round: ActiveRound, dealer: &mut Dealer<'_>) -> Result<()> {
        round.note_cues(dealer.profiles);
        let slot = round.mode.info().slot;
        let saved = round.save(dealer);
        self.held.insert(slot, Held::Round(Box::new(round)));
        if slot == self.slot {
            dealer.world.events.push(Event::Dealt);
            if let Some(round) = self.current().filter(|round| round.is_dictation()) {
                round.say(false, dealer);
            }
        }
        saved
    }
}
