//! A round in play: the moves within it, each stored before it is shown.

use std::time::Duration;

use jiff::Timestamp;

use super::coach::Coach;
use super::dealer::{Dealer, scope_of};
use super::matches::Match;
use super::modes::Mode;
use super::worker::Job;
use super::{
    Choice, Event, Judgement, Look, Pending, Profiles, Recap, Result, Stars, prompt, spelling,
};
use crate::game::{Guess, Place, Word};
use crate::solver::Advice;
use crate::store::{Mark, Open, Record, RoundLock};

#[derive(Clone)]
pub enum RoundCommand {
    Guess(Guess),
    /// The whole word, where it is to be spelled.
    Spell(String),
    Hear,
    ShowClue,
    Advice,
    /// Plays a letter that is there.
    ShowLetter,
    GiveUp,
    /// Hides the finished round's word, or shows it again.
    HideWord,
    TakeBack,
    Pause(bool),
    /// Has the computer guess now.
    Step,
    /// Goes to the standings, or back from them if the match was ended by mistake.
    EndMatch(bool),
    /// Adds points to a seat's score, or takes them off.
    Adjust(usize, i32),
}

pub(super) struct ActiveRound {
    pub record: Record,
    pub mode: Box<dyn Mode>,
    /// `None` for a round that was over, and so stored for good, when it came to the table.
    pub lock: Option<RoundLock>,
    /// What was chosen when it came to the table.
    pub choice: Choice,
    /// Whether its slot's usual mode follows it, and not its own.
    pub ends_mode: bool,
    /// The last thing that happened in it.
    pub last: Option<Event>,
    pub advice: Pending<Advice>,
    advising: Option<Job<Option<Advice>>>,
    pub review: Pending<Judgement>,
    /// The par that it was given when it was first finished.
    pub par: Option<u8>,
    /// Whether it has been won while on the table, and its stars are still to be told.
    stars_due: bool,
    pub word_hidden: bool,
    /// Set once the player has gone on from the last round of a run.
    pub recap: Option<Recap>,
}

impl ActiveRound {
    pub fn new(
        record: Record,
        mode: Box<dyn Mode>,
        lock: Option<RoundLock>,
        choice: Choice,
    ) -> Self {
        let last = record.round.history().last().cloned().map(Event::from);
        let advice = Pending::Absent;
        let advising = None;
        let review = Pending::Absent;
        Self {
            record,
            mode,
            lock,
            choice,
            ends_mode: false,
            last,
            advice,
            advising,
            review,
            par: None,
            stars_due: false,
            word_hidden: false,
            recap: None,
        }
    }

    /// Whether moves are still taken: a match can be ended in the middle of a round.
    pub fn live(&self) -> bool {
        !self.record.over() && !self.mode.seats().is_some_and(Match::ended)
    }

    /// Whether it can be swapped for another without the player dodging anything.
    pub fn can_be_put_back(&self) -> bool {
        !self.record.touched() && self.mode.state().is_none()
    }

    pub fn timer(&self, now: Timestamp) -> Option<(Duration, bool)> {
        self.mode.seats().filter(|_| self.live())?.timer(now)
    }

    /// Whether the host can undo moves, giving up among them.
    pub fn has_take_back(&self) -> bool {
        !self.mode.info().computer && self.mode.seats().is_some_and(|seats| !seats.ended())
    }

    pub fn can_take_back(&self) -> bool {
        let timed_out = self.last == Some(Event::TimedOut);
        self.has_take_back()
            && (timed_out || self.record.gave_up() || !self.record.round.history().is_empty())
    }

    pub fn apply(
        &mut self,
        command: RoundCommand,
        dealer: &mut Dealer<'_>,
        coach: &Coach,
    ) -> Result<()> {
        let info = self.mode.info();
        let now = dealer.world.now().timestamp();
        let paused = self.timer(now).map(|(_, paused)| paused);
        let players_turn = self.live() && !info.computer && paused != Some(true);
        let to_spell = players_turn && self.record.about.spelling.is_some();
        match command {
            RoundCommand::Spell(typed) if to_spell && !typed.trim().is_empty() => {
                return self.spell(&typed, dealer);
            }
            RoundCommand::GiveUp if to_spell => return self.spell("", dealer),
            RoundCommand::ShowLetter if to_spell => {
                let Record { about, round } = &mut self.record;
                about.hinted = true;
                for tried in about.spelling.iter_mut() {
                    tried.shown = (tried.shown + 1).min(round.answer().len());
                }
                self.save(dealer)?;
            }
            RoundCommand::Hear if self.can_hear(dealer.profiles.look()) => {
                // Hearing a word is how a spelling is asked. Anywhere else it is help.
                if self.live() && !to_spell && !self.record.about.helped() {
                    self.record.about.cued = true;
                    self.record.about.clue_at = Some(self.record.round.history().len());
                    self.save(dealer)?;
                }
                self.say(true, dealer);
            }
            _ if to_spell => {}
            RoundCommand::Guess(guess) if players_turn => return self.guess(&guess, dealer),
            RoundCommand::Guess(_) if paused == Some(true) => {
                dealer.world.events.push(Event::Paused)
            }
            RoundCommand::Step if self.live() && info.computer => {
                return self.computer_guesses(dealer);
            }
            RoundCommand::ShowClue if players_turn && self.can_show_clue(dealer.profiles) => {
                self.record.about.clue_shown = true;
                self.record.about.clue_at = Some(self.record.round.history().len());
                self.save(dealer)?;
            }
            RoundCommand::ShowLetter if players_turn && (info.coach || info.teaches) => {
                return self.show_letter(dealer);
            }
            RoundCommand::Advice if players_turn && info.coach => {
                self.record.about.hinted = true;
                self.save(dealer)?;
                self.ask_advice(dealer, coach);
            }
            RoundCommand::GiveUp if players_turn => {
                self.record.round.give_up();
                self.last = None;
                self.save(dealer)?;
                self.tell_ending(dealer);
            }
            RoundCommand::HideWord if self.record.over() && info.hiding => {
                self.hide_word(dealer)?
            }
            RoundCommand::TakeBack if self.can_take_back() => self.take_back(dealer)?,
            RoundCommand::Pause(pause) if paused == Some(!pause) => {
                if let Some(seats) = self.mode.seats_mut() {
                    seats.pause(pause, now);
                }
                dealer
                    .world
                    .events
                    .push(if pause { Event::Paused } else { Event::Resumed });
            }
            RoundCommand::Adjust(seat, points) if let Some(seats) = self.mode.seats_mut() => {
                seats.adjust(seat, points, &self.record.round);
                self.save(dealer)?;
            }
            RoundCommand::EndMatch(ended) => {
                let Some(seats) = self.mode.seats_mut() else {
                    return Ok(());
                };
                seats.pause(true, now);
                seats.set_ended(ended);
                self.save(dealer)?;
                dealer
                    .world
                    .events
                    .push(if ended { Event::Ended } else { Event::Dealt });
            }
            _ => {}
        }
        Ok(())
    }

    fn tell(&mut self, event: Event, dealer: &mut Dealer<'_>) {
        self.last = Some(event.clone());
        dealer.world.events.push(event);
    }

    fn can_show_clue(&self, profiles: &Profiles) -> bool {
        prompt::exists(&self.record, profiles)
            && !self.record.about.clue_shown
            && self.mode.clues_left(&self.record) != Some(0)
    }

    /// Marks the round as helped if a setting or its mode shows its clue or picture.
    pub fn note_cues(&mut self, profiles: &Profiles) {
        if self.live() && self.record.about.spelling.is_none() {
            let (clue, picture) = prompt::unasked(
                &self.record,
                profiles,
                self.mode.clues_left(&self.record).is_some(),
            );
            self.record.about.cued |= clue || picture;
        }
    }

    pub fn can_hear(&self, look: &Look) -> bool {
        let info = self.mode.info();
        self.record.over() || info.teaches || (look.speak && info.has_stars())
    }

    /// Whether it is to be spelled from hearing it, for want of a clue or a picture.
    pub fn is_dictation(&self) -> bool {
        self.live() && self.record.about.spelling.is_some() && self.record.about.clue.is_none()
    }

    pub fn say(&self, asked: bool, dealer: &mut Dealer<'_>) {
        let round = &self.record.round;
        dealer.world.events.push(Event::Say {
            word: round.spelling().to_string(),
            lang: round.alphabet().code(),
            asked,
        });
    }

    fn spell(&mut self, typed: &str, dealer: &mut Dealer<'_>) -> Result<()> {
        let typed: String = typed
            .trim()
            .chars()
            .filter(|c| !c.is_control())
            .take(2 * Word::MAX_CHARS)
            .collect();
        let right = spelling::is_right(&typed, &self.record);
        let round = &mut self.record.round;
        if right {
            round.turn(Guess::Word(round.spelling().to_string()));
        } else {
            round.give_up();
        }
        if let Some(tried) = &mut self.record.about.spelling {
            tried.typed = typed;
            tried.day = Some(dealer.today());
        }
        self.save(dealer)?;
        self.tell_ending(dealer);
        Ok(())
    }

    /// The first that is still hidden, since a word is known best by its start.
    fn show_letter(&mut self, dealer: &mut Dealer<'_>) -> Result<()> {
        let Record { about, round } = &mut self.record;
        let hidden = round
            .word()
            .iter()
            .zip(round.answer())
            .find(|(shown, _)| **shown == Place::Hidden);
        let Some(key) = hidden.and_then(|(_, letter)| letter.key()) else {
            return Ok(());
        };
        about.hinted = true;
        about.shown.push(round.history().len());
        self.guess(&Guess::Letter(key.as_char()), dealer)
    }

    pub fn take_judgement(&mut self, judgement: Judgement, dealer: &mut Dealer<'_>) {
        if std::mem::take(&mut self.stars_due) {
            dealer.world.events.push(Event::Starred(
                Stars::of(&self.record, judgement.par).count(),
            ));
        }
        self.review = Pending::Ready(judgement);
    }

    fn tell_ending(&mut self, dealer: &mut Dealer<'_>) {
        if self.record.over() {
            let info = self.mode.info();
            let look = dealer.profiles.look();
            self.stars_due = info.has_stars() && info.is_success(&self.record) && !look.no_verdicts;
            dealer.world.events.push(if info.is_success(&self.record) {
                Event::Won
            } else {
                Event::Lost
            });
            if look.speak {
                self.say(false, dealer);
            }
        }
    }

    /// One turn, whoever has the seat.
    fn guess(&mut self, guess: &Guess, dealer: &mut Dealer<'_>) -> Result<()> {
        if let Ok(admitted) = self.record.round.board().admit(guess) {
            self.mode
                .before_guess(&mut self.record, &admitted, dealer)?;
        }
        let played = match self.record.round.turn(guess.clone()) {
            crate::game::Turn::Played(played) => played,
            crate::game::Turn::Refused(refusal) => {
                self.tell(Event::Refused(refusal), dealer);
                return Ok(());
            }
        };
        self.advice = Pending::Absent;
        self.advising = None;
        let now = dealer.world.now().timestamp();
        let passed = self
            .mode
            .seats_mut()
            .is_some_and(|seats| seats.played(&played, now));
        self.save(dealer)?;
        self.tell(played.into(), dealer);
        if passed && self.live() {
            dealer.world.events.push(Event::TurnPassed);
        }
        self.tell_ending(dealer);
        Ok(())
    }

    fn computer_guesses(&mut self, dealer: &mut Dealer<'_>) -> Result<()> {
        let Some(advice) = self.advice.ready() else {
            return Ok(());
        };
        self.guess(
            &advice
                .only
                .clone()
                .map_or(Guess::Letter(advice.letter.as_char()), Guess::Word),
            dealer,
        )
    }

    fn hide_word(&mut self, dealer: &mut Dealer<'_>) -> Result<()> {
        self.word_hidden = !self.word_hidden;
        let word = self.record.round.spelling().to_string();
        let (off, on) = if self.word_hidden {
            (Vec::new(), Some(word))
        } else {
            (vec![word], None)
        };
        dealer.mark(Mark::Hidden, scope_of(&self.record), off, on)?;
        dealer.profiles.refresh(dealer.world)
    }

    /// Giving up, and running out of time, are taken back by themselves, without the guess before them.
    fn take_back(&mut self, dealer: &mut Dealer<'_>) -> Result<()> {
        let Some(seats) = self.mode.seats_mut() else {
            return Ok(());
        };
        let mut history = self.record.round.history().to_vec();
        let mut undone = None;
        if self.last == Some(Event::TimedOut) {
            seats.pass_back();
        } else if !self.record.gave_up() {
            seats.take_back();
            undone = history.pop().map(|played| played.guess);
        }
        seats.wind(dealer.world.now().timestamp());
        self.record.round = self.record.round.rewound(history.len());
        self.record.about.shown.retain(|&at| at < history.len());
        self.advice = Pending::Absent;
        self.advising = None;
        self.review = Pending::Absent;
        self.save(dealer)?;
        self.tell(Event::TakenBack(undone), dealer);
        Ok(())
    }

    fn ask_advice(&mut self, dealer: &Dealer<'_>, coach: &Coach) {
        if self.advice.is_absent() {
            self.advice = Pending::Waiting;
            self.advising =
                Some(coach.advise(&dealer.world.worker, self.record.round.board().clone()));
        }
    }

    pub fn collect(&mut self) -> Result<()> {
        if let Some(advice) =
            Job::collect(&mut self.advising).inspect_err(|_| self.advice = Pending::Absent)?
        {
            self.advice = advice.map_or(Pending::Absent, Pending::Ready);
        }
        Ok(())
    }

    /// When the timer runs out, the computer guesses or a team's turn passes, at no cost. Gives the time
    /// to the timer's next second.
    pub fn tick(&mut self, dealer: &mut Dealer<'_>, coach: &mut Coach) -> Result<Option<Duration>> {
        let now = dealer.world.now().timestamp();
        self.collect()?;
        self.note_cues(dealer.profiles);
        if self.timer(now) == Some((Duration::ZERO, false)) {
            if self.mode.info().computer {
                self.computer_guesses(dealer)?;
            } else {
                if let Some(seats) = self.mode.seats_mut() {
                    seats.pass(now);
                }
                self.save(dealer)?;
                self.tell(Event::TimedOut, dealer);
                dealer.world.events.push(Event::TurnPassed);
            }
        }
        if self.live() && self.mode.info().computer {
            self.ask_advice(dealer, coach);
        }
        coach.review(
            &dealer.world.worker,
            &self.record,
            self.par,
            &mut self.review,
        );
        let running = self
            .timer(now)
            .filter(|&(left, paused)| !paused && !left.is_zero());
        Ok(running.map(|(left, _)| Duration::from_millis(u64::from(left.subsec_millis()) + 10)))
    }

    /// Stores it as it stands.
    pub fn save(&mut self, dealer: &mut Dealer<'_>) -> Result<()> {
        let Some(lock) = &mut self.lock else {
            return Ok(());
        };
        if self.record.over() {
            self.mode.finish(&mut self.record);
        }
        let open = Open {
            record: self.record.clone(),
            state: self.mode.state(),
        };
        dealer
            .world
            .store
            .save(dealer.profiles.current(), lock, open)?;
        if let Some((id, past)) = self
            .mode
            .seats()
            .and_then(|seats| seats.as_past(&self.record.round, dealer.world.now().timestamp()))
        {
            dealer
                .world
                .store
                .keep_match(dealer.profiles.current(), id, past)?;
        }
        Ok(())
    }
}
