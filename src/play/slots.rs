//! The slots, and which activity comes to each: one that was left open, or a new one. Each is stored as it changes.

use std::collections::HashMap;
use std::time::Duration;

use super::activities::{self, Activity, Flow};
use super::dealer::Dealer;
use super::{Act, Event, Mode, Notice, Offer, Problem, Result, Scene, Slot, Start};
use crate::store::{Attempt, Open, RoundLock};

/// An activity, and its place in the store.
struct Kept {
    activity: Box<dyn Activity>,
    lock: Option<RoundLock>,
    saved: Option<Open>,
}

impl Kept {
    fn new(activity: Box<dyn Activity>, lock: Option<RoundLock>) -> Self {
        Self {
            activity,
            lock,
            saved: None,
        }
    }

    /// Takes over the latest open activity that is `wanted`, and that no other running game is playing.
    fn resume(
        dealer: &mut Dealer,
        wanted: impl Fn(&Open, &Dealer) -> bool,
        mut goes_on: impl FnMut(&mut Self, &mut Dealer) -> Result<bool>,
    ) -> Result<Option<Self>> {
        let player = dealer.profiles.current().clone();
        for (id, open) in dealer.world.store.open_rounds(&player)? {
            if !wanted(&open, dealer) {
                continue;
            }
            let Some((lock, open)) = dealer.world.store.resume(&player, id)? else {
                continue;
            };
            let Some(activity) = activities::resume(open, dealer)? else {
                dealer.world.store.discard(&player, &lock);
                dealer.world.tell(Notice::MatchLost);
                continue;
            };
            let mut kept = Self::new(activity, Some(lock));
            if goes_on(&mut kept, dealer)? {
                return Ok(Some(kept));
            }
            kept.leave(dealer);
        }
        Ok(None)
    }

    /// Stores it if it has changed, and tells of a word that has come to the table.
    fn save(&mut self, dealer: &mut Dealer) -> Result<()> {
        let Some(open) = self
            .activity
            .open()
            .filter(|open| self.saved.as_ref() != Some(open))
        else {
            return Ok(());
        };
        let uid = open.record.about().uid;
        // One that arrives finished is from the history.
        if self.saved.is_some() || !open.is_closed() {
            let (store, player) = (&mut dealer.world.store, dealer.profiles.current());
            if self.lock.is_none() {
                self.lock = store.lock_round(player.id, uid);
            }
            let lock = self.lock.as_mut().ok_or(Problem::OpenElsewhere)?;
            store.save(player, lock, open.clone());
        }
        let before = self.saved.as_ref().map(|saved| saved.record.about().uid);
        if before != Some(uid) {
            dealer.tell(Event::Dealt);
        }
        self.saved = Some(open);
        Ok(())
    }

    fn leave(self, dealer: &mut Dealer) {
        if self.activity.waits() {
            return;
        }
        let Some(lock) = self.lock else { return };
        dealer.world.store.discard(dealer.profiles.current(), &lock);
        if let Some(Open { record, .. }) = self.activity.open()
            && Mode::of(record.about()) == Mode::Solo
        {
            dealer.put_back(record.dealt());
        }
    }
}

/// What was started in a slot, and the activity or why there is none.
type Held = (Start, Result<Kept>);

#[derive(Default)]
pub(super) struct Slots {
    pub slot: Slot,
    held: HashMap<Slot, Held>,
}

impl Slots {
    pub fn has_begun(&self) -> bool {
        !self.held.is_empty() || self.slot != Slot::Play
    }

    pub fn started(&self) -> Option<&Start> {
        self.held.get(&self.slot).map(|(start, _)| start)
    }

    /// Whether this was started, and has not come to its summary.
    pub fn is_playing(&self, start: &Start, dealer: &Dealer) -> bool {
        let is_under_way = |kept: &Kept| !matches!(kept.activity.scene(dealer), Scene::Recap(_));
        let held = self.held.get(&start.slot());
        held.is_some_and(|(started, kept)| {
            started == start && kept.as_ref().is_ok_and(is_under_way)
        })
    }

    fn here(&mut self) -> Option<&mut Kept> {
        self.held.get_mut(&self.slot)?.1.as_mut().ok()
    }

    /// The word on the table in a slot.
    pub fn attempt(&self, slot: Slot) -> Option<&Attempt> {
        let kept = self.held.get(&slot)?.1.as_ref().ok()?;
        kept.saved.as_ref().map(|open| &open.record)
    }

    /// Where a word is waiting to be spelled, or to be played as set work.
    pub fn asking(&self) -> Option<Slot> {
        let is_asked = |it: &Attempt| {
            !it.is_over() && (it.record().is_none() || Mode::of(it.about()) == Mode::Work)
        };
        self.held
            .keys()
            .copied()
            .find(|&slot| self.attempt(slot).is_some_and(is_asked))
    }

    /// Whether a scene here could show the word that is being asked elsewhere.
    fn gives_away(&self, scene: &Scene) -> bool {
        let word = |slot| Some(self.attempt(slot)?.dealt().word.as_str().to_lowercase());
        let lists_words = matches!(
            scene,
            Scene::Recap(_) | Scene::Flight(_) | Scene::Standings(_) | Scene::Duel(_)
        );
        let elsewhere = self.asking().filter(|&slot| slot != self.slot);
        elsewhere.is_some_and(|slot| lists_words || word(slot) == word(self.slot))
    }

    pub fn show(&self, dealer: &Dealer) -> (Scene, Vec<Offer>) {
        match self.held.get(&self.slot) {
            None => (Scene::Menu, Vec::new()),
            Some((_, Err(problem))) => (Scene::Empty(problem.clone()), Vec::new()),
            Some((_, Ok(kept))) => match kept.activity.scene(dealer) {
                scene if self.gives_away(&scene) => {
                    (Scene::Empty(Problem::WordIsAsked), Vec::new())
                }
                scene => (scene, kept.activity.offers(dealer)),
            },
        }
    }

    pub fn act(&mut self, act: Act, dealer: &mut Dealer) -> Result<()> {
        if !self.show(dealer).1.contains(&act.offer()) {
            return Ok(());
        }
        let Some(kept) = self.here() else {
            return Ok(());
        };
        match kept.activity.act(act, dealer)? {
            Flow::Stay => kept.save(dealer),
            Flow::Onward => kept.save(dealer).and_then(|()| self.act(Act::Next, dealer)),
            Flow::Again => self.again(dealer),
            Flow::Done => self.leave(dealer),
            Flow::Elsewhere => self
                .go(Slot::Play, dealer)
                .and_then(|()| self.act(Act::Next, dealer)),
        }
    }

    pub fn tick(&mut self, dealer: &mut Dealer) -> Result<Option<Duration>> {
        let Some(kept) = self.here() else {
            return Ok(None);
        };
        let events = dealer.world.events.len();
        let wait = kept.activity.tick(dealer)?;
        if kept.saved.is_none() || dealer.world.events.len() > events {
            kept.save(dealer)?;
        }
        Ok(wait)
    }

    pub fn move_to(&mut self, slot: Slot, dealer: &mut Dealer) -> Result<()> {
        self.act(Act::Pause(true), dealer)?;
        self.slot = slot;
        dealer.tell(Event::Moved(slot));
        Ok(())
    }

    pub fn go(&mut self, slot: Slot, dealer: &mut Dealer) -> Result<()> {
        self.move_to(slot, dealer)?;
        match slot.usual() {
            _ if self.held.contains_key(&slot) => self.follow(dealer),
            Some(start) => self.fill(start, dealer),
            None => self
                .resume(dealer, |open| Mode::of(open.record.about()).is_match())
                .map(drop),
        }
    }

    pub fn start(&mut self, start: Start, dealer: &mut Dealer) -> Result<()> {
        // A match that cannot be played as it was set up must not end the one that is under way.
        let begun = match start {
            Start::Match(..) => activities::begin(&start, dealer)?,
            _ => None,
        };
        self.move_to(start.slot(), dealer)?;
        self.clear(dealer);
        match begun {
            Some(activity) => self.hold(start, Ok(Kept::new(activity, None)), dealer),
            None => self.fill(start, dealer),
        }
    }

    pub fn leave(&mut self, dealer: &mut Dealer) -> Result<()> {
        self.clear(dealer);
        self.go(self.slot, dealer)
    }

    /// Starts afresh if the activity here no longer suits the player's choice, the lists or the date.
    pub fn follow(&mut self, dealer: &mut Dealer) -> Result<()> {
        if let Some((start, Ok(kept))) = self.held.get_mut(&self.slot)
            && kept.activity.suits(start, dealer)?
        {
            return kept.save(dealer);
        }
        self.again(dealer)
    }

    /// Goes on with the latest open activity that is wanted, in its own slot. Gives false if there is none.
    pub fn resume(&mut self, dealer: &mut Dealer, wanted: impl Fn(&Open) -> bool) -> Result<bool> {
        let is_wanted =
            |open: &Open, _: &Dealer| wanted(open) && activities::start_of(open).is_some();
        let Some(kept) = Kept::resume(dealer, is_wanted, |_, _| Ok(true))? else {
            return Ok(false);
        };
        let Some(start) = kept.activity.open().as_ref().and_then(activities::start_of) else {
            return Ok(false);
        };
        self.slot = start.slot();
        self.hold(start, Ok(kept), dealer).map(|()| true)
    }

    fn again(&mut self, dealer: &mut Dealer) -> Result<()> {
        self.clear(dealer)
            .map_or(Ok(()), |start| self.fill(start, dealer))
    }

    /// Empties the slot, and gives what had been started there.
    fn clear(&mut self, dealer: &mut Dealer) -> Option<Start> {
        let (start, kept) = self.held.remove(&self.slot)?;
        if let Ok(kept) = kept {
            kept.leave(dealer);
        }
        Some(start)
    }

    fn fill(&mut self, start: Start, dealer: &mut Dealer) -> Result<()> {
        let wanted = |open: &Open, dealer: &Dealer| activities::looks_at(&start, open, dealer);
        let suits = |kept: &mut Kept, dealer: &mut Dealer| kept.activity.suits(&start, dealer);
        if let Some(kept) = Kept::resume(dealer, wanted, suits)? {
            return self.hold(start, Ok(kept), dealer);
        }
        match activities::begin(&start, dealer).transpose() {
            Some(begun) => self.hold(start, begun.map(|it| Kept::new(it, None)), dealer),
            None => self.fill(Start::Words, dealer),
        }
    }

    fn hold(&mut self, start: Start, kept: Result<Kept>, dealer: &mut Dealer) -> Result<()> {
        let kept = kept.and_then(|mut kept| kept.save(dealer).map(|()| kept));
        self.held.insert(start.slot(), (start, kept));
        Ok(())
    }
}
