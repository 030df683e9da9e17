//! A round on the table: the guesses and the help that every activity with a board shares.

mod show;

use super::act::offered;
use super::dealer::Dealer;
use super::jobs::Job;
use super::{Act, Event, Judgement, Mode, Offer, Outcome, Pending, Prompt, Result, Stars};
use crate::game::{Guess, Letter, Place, Status, Turn};
use crate::solver::Advice;
use crate::store::{Attempt, Open, Record};
pub(super) use show::{Framing, heading};

pub(super) struct Table {
    pub record: Record,
    /// The last thing that happened in it.
    last: Option<Event>,
    advice: Pending<Advice>,
    advising: Option<Job<Option<Advice>>>,
    review: Pending<Judgement>,
    /// The par that it was given when it was first finished.
    par: Option<u8>,
    /// Whether it has been won while on the table, and its stars are still to be told.
    stars_due: bool,
    /// Where clues are rationed, how many were left when it was dealt.
    clues: Option<u32>,
}

impl Table {
    pub fn new(record: Record) -> Self {
        let own_guesses = record
            .round
            .history()
            .iter()
            .skip(record.round.rules().tolls.given.into());
        Self {
            last: own_guesses.cloned().next_back().map(Event::from),
            record,
            advice: Pending::Absent,
            advising: None,
            review: Pending::Absent,
            par: None,
            stars_due: false,
            clues: None,
        }
    }

    pub fn finished(record: Record, par: Option<u8>) -> Self {
        Self {
            par,
            ..Self::new(record)
        }
    }

    pub fn rationed(record: Record, clues: u32) -> Self {
        Self {
            clues: Some(clues),
            ..Self::new(record)
        }
    }

    fn mode(&self) -> Mode {
        Mode::of(&self.record.about)
    }

    pub fn is_over(&self) -> bool {
        self.record.is_over()
    }

    pub fn open(&self, state: Option<serde_json::Value>) -> Open {
        let record = Attempt::Guessed(self.record.clone());
        Open { record, state }
    }

    pub fn clues_left(&self) -> Option<u32> {
        let used = u32::from(self.record.help.clue_shown);
        self.clues.map(|clues| clues.saturating_sub(used))
    }

    /// What is on show while the round is open. Where clues are rationed, nothing comes unasked.
    fn prompt(&self, dealer: &Dealer) -> Prompt {
        let look = dealer.profiles.look();
        let is_free = self.clues.is_none();
        let all = Prompt::veiled(self.record.dealt(), dealer.profiles.meanings());
        if self.record.help.clue_shown || (is_free && (look.always_clue || self.mode().teaches())) {
            all
        } else {
            let picture = all.picture.filter(|_| is_free && look.always_picture);
            Prompt {
                picture,
                ..Prompt::default()
            }
        }
    }

    pub fn offers(&self, dealer: &Dealer) -> Vec<Offer> {
        let (mode, look) = (self.mode(), dealer.profiles.look());
        if self.is_over() {
            let can_hide = matches!(mode, Mode::Solo | Mode::Album | Mode::Evil);
            return offered([
                (Offer::Hear, true),
                (Offer::HideWord, can_hide),
                (Offer::Next, true),
            ]);
        }
        let all = Prompt::veiled(self.record.dealt(), dealer.profiles.meanings());
        let has_more = !all.is_empty() && !self.record.help.clue_shown && !mode.teaches();
        let is_given = look.always_clue && self.clues.is_none();
        offered([
            (Offer::Guess, true),
            (
                Offer::Clue,
                has_more && !is_given && self.clues_left() != Some(0),
            ),
            (Offer::Advice, mode.has_coach()),
            (Offer::Letter, mode.has_coach() || mode.teaches()),
            (
                Offer::Hear,
                mode.teaches() || (look.speak && mode.has_stars()),
            ),
            (Offer::GiveUp, true),
        ])
    }

    /// Does an act that [`Table::offers`] has listed. Going on is the activity's own affair.
    pub fn act(&mut self, act: Act, dealer: &mut Dealer) {
        self.note_cues(dealer);
        let Record { help, round, .. } = &mut self.record;
        let guesses = round.history().len();
        match act {
            Act::Guess(guess) => self.guess(guess, dealer),
            Act::ShowClue => (help.clue_shown, help.clue_at) = (true, Some(guesses)),
            Act::Advice => {
                help.hinted = true;
                self.ask_advice(dealer);
            }
            Act::ShowLetter => {
                help.hinted = true;
                help.shown.push(guesses);
                // A word is known best by its start.
                let first = self.hidden_letters().next();
                if let Some(key) = first {
                    self.guess(key.as_char().into(), dealer);
                }
            }
            Act::Hear => {
                if round.status() == Status::Playing && !help.any() {
                    (help.cued, help.clue_at) = (true, Some(guesses));
                }
                if self.is_over() {
                    dealer.say(self.record.dealt(), true)
                } else {
                    dealer.dictate(self.record.dealt(), true)
                }
            }
            Act::GiveUp => {
                round.give_up();
                self.end(dealer);
            }
            Act::HideWord => dealer
                .profiles
                .toggle_hidden(self.record.dealt(), &mut dealer.world),
            _ => {}
        }
    }

    fn guess(&mut self, guess: Guess, dealer: &mut Dealer) {
        match self.record.round.turn(guess) {
            Turn::Refused(refusal) => self.happen(Event::Refused(refusal), dealer),
            Turn::Played(played) => {
                (self.advice, self.advising) = (Pending::Absent, None);
                self.happen(played.into(), dealer);
                if self.is_over() {
                    self.end(dealer);
                }
            }
        }
    }

    pub fn happen(&mut self, event: Event, dealer: &mut Dealer) {
        self.last = Some(event.clone());
        dealer.tell(event);
    }

    fn outcome(&self) -> Outcome {
        let found = self.record.round.status() == Status::Won;
        Outcome::new(self.mode(), found, self.record.help.any())
    }

    fn end(&mut self, dealer: &mut Dealer) {
        let success = self.outcome().is_success();
        self.stars_due = success && self.mode().has_stars();
        dealer.tell(if success { Event::Won } else { Event::Lost });
        if dealer.profiles.look().speak {
            dealer.say(self.record.dealt(), false);
        }
    }

    /// Opens the round again without its last guess, and gives that.
    pub fn take_back(&mut self) -> Option<Guess> {
        let history = self.record.round.history();
        let last = history.last().map(|played| played.guess.clone());
        self.rewind(history.len().saturating_sub(1));
        last
    }

    /// Opens the round again with all its guesses.
    pub fn reopen(&mut self) {
        self.rewind(self.record.round.history().len());
    }

    fn rewind(&mut self, guesses: usize) {
        let mut record = self.record.clone();
        record.round = record.round.rewound(guesses);
        record.help.shown.retain(|&at| at < guesses);
        *self = Self::new(record);
    }

    fn hidden_letters(&self) -> impl Iterator<Item = Letter> {
        let round = &self.record.round;
        let places = round.word().iter().zip(round.answer());
        places
            .filter(|(shown, _)| **shown == Place::Hidden)
            .filter_map(|(_, it)| it.key())
    }

    /// A clue or a picture that is shown unasked is help too.
    fn note_cues(&mut self, dealer: &Dealer) {
        if !self.is_over() && !self.record.help.clue_shown {
            self.record.help.cued |= !self.prompt(dealer).is_empty();
        }
    }

    pub fn ask_advice(&mut self, dealer: &Dealer) {
        if self.advice.is_absent() {
            let board = self.record.round.board().clone();
            self.advice = Pending::Waiting;
            self.advising = Some(dealer.coach.advise(&dealer.world.worker, board));
        }
    }

    pub fn advice(&self) -> Option<&Advice> {
        self.advice.ready()
    }

    /// Takes in the coach's advice, if it has come.
    pub fn collect(&mut self) -> Result<()> {
        let advised =
            Job::collect(&mut self.advising).inspect_err(|_| self.advice = Pending::Absent)?;
        if let Some(advice) = advised {
            self.advice = advice.map_or(Pending::Absent, Pending::Ready);
        }
        Ok(())
    }

    /// The same, and the review of a round that is over.
    pub fn tick(&mut self, dealer: &mut Dealer) -> Result<()> {
        self.collect()?;
        self.note_cues(dealer);
        if self.is_over() && self.mode().has_coach() && self.review.ready().is_none() {
            let Dealer {
                coach,
                world,
                profiles,
                ..
            } = dealer;
            self.review = coach.judge(&self.record, self.par, world, profiles.current())?;
        }
        if let Some(judged) = self.review.ready()
            && std::mem::take(&mut self.stars_due)
        {
            dealer.tell(Event::Starred(Stars::of(&self.record, judged.par).count()));
        }
        Ok(())
    }
}
