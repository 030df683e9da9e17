//! What a sitting opens on: what its round options ask for, the work that was set, or what was left open.

use super::class::work;
use super::dealer::Dealer;
use super::slots::Slots;
use super::{Choice, Lesson, Mode, Problem, Result, Role, Slot, Source, Start};
use crate::challenge::Challenge;
use crate::game::{Alphabet, Rules, Word};
use crate::store::{How, Open};
use crate::words;

/// The round options. They hold for this sitting and leave the stored settings alone.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Launch {
    pub rules: Option<Rules>,
    pub lang: Option<Alphabet>,
    pub pack: Option<String>,
    pub word: Option<Word>,
    pub daily: bool,
    pub voyage: bool,
    pub challenge: Option<Challenge>,
    pub learn: bool,
    /// It goes with `pack`.
    pub test: bool,
    pub level: Option<words::Level>,
}

impl Launch {
    pub(super) fn open(self, slots: &mut Slots, dealer: &mut Dealer) -> Result<()> {
        dealer.profiles.keep(&mut dealer.world)?;
        if dealer.profiles.role() == Role::Child {
            return slots.start(Start::FirstWords, dealer);
        }
        if self == Self::default() {
            return go_on(slots, dealer);
        }
        if self.test
            && let Some(handle) = &self.pack
        {
            return slots.start(Start::Test(dealer.library.id_for(handle)?), dealer);
        }
        let start = self.start(dealer);
        for mode in [start.mode(), Mode::Solo] {
            let choice = self.laid_over(dealer.profiles.choice(mode), dealer)?;
            dealer.profiles.choose_for_now(mode, choice);
        }
        slots.start(start, dealer)
    }

    fn start(&self, dealer: &Dealer) -> Start {
        match &self.word {
            _ if let Some(it) = &self.challenge => Start::Challenge(Box::new(it.clone())),
            _ if self.daily && self.voyage => Start::DailyVoyage,
            _ if self.daily => Start::Daily(None),
            _ if self.voyage => Start::Voyage,
            _ if self.learn => Start::Learn(Lesson::Chosen),
            Some(word) => {
                let usual = dealer.profiles.choice(Mode::Solo).language();
                let alphabet = self
                    .lang
                    .clone()
                    .unwrap_or_else(|| usual.or_better_for(word.as_str()));
                Start::Chosen(word.clone(), alphabet)
            }
            None => Start::Words,
        }
    }

    fn laid_over(&self, choice: Choice, dealer: &mut Dealer) -> Result<Choice> {
        let mut choice = choice.with_rules(self.rules.unwrap_or(choice.rules()));
        choice.level = self.level.unwrap_or(choice.level);
        if let Some(lang) = &self.lang {
            if words::language(lang.code()).is_some() {
                choice.lang = Some(lang.code().into());
                if choice.source != Source::Pictures {
                    choice.source = Source::All;
                }
            } else if self.word.is_none() && self.pack.is_none() {
                return Err(Problem::NoBuiltinWords(lang.name()));
            }
        }
        if let Some(handle) = &self.pack {
            let pack = dealer.pack(&dealer.library.id_for(handle)?)?;
            if pack.builtin {
                choice.lang = Some(pack.alphabet.code().into());
            }
            choice.source = Source::Pack(pack.id.clone());
        }
        Ok(choice)
    }
}

/// In the terminal, only a single word and work from a file go on without being asked for.
fn go_on(slots: &mut Slots, dealer: &mut Dealer) -> Result<()> {
    let in_window = !dealer.profiles.in_terminal;
    if work::start(dealer)?.is_some_and(|(_, work)| in_window || work.sent_as.is_some()) {
        return go_to_work(slots, dealer);
    }
    let wanted = |open: &Open| {
        let mode = Mode::of(open.record.about());
        !mode.is_daily() && (in_window || mode.is_word_by_word())
    };
    if slots.resume(dealer, wanted)? {
        take_up_its_options(slots, dealer)
    } else {
        slots.go(Slot::Play, dealer)
    }
}

/// What has been resumed may have been begun with round options, which then hold for it again.
fn take_up_its_options(slots: &mut Slots, dealer: &mut Dealer) -> Result<()> {
    let (Some(start), Some(attempt)) = (slots.started(), slots.attempt(slots.slot)) else {
        return Ok(());
    };
    let mut choice = dealer.profiles.choice(start.mode());
    match (start, attempt.record()) {
        (Start::Evil | Start::Voyage, _) => {
            choice.lang = Some(attempt.dealt().alphabet.code().into())
        }
        (Start::Chosen(..), Some(record)) => choice = choice.with_rules(record.round.rules()),
        _ => return slots.follow(dealer),
    }
    dealer.profiles.choose_for_now(start.mode(), choice);
    Ok(())
}

/// Goes on with the work that the player was set, if any is left.
pub(super) fn go_to_work(slots: &mut Slots, dealer: &mut Dealer) -> Result<()> {
    let Some((start, work)) = work::start(dealer)? else {
        return Ok(());
    };
    if work.how == How::Learn {
        let choice = Choice {
            source: Source::Pack(work.list),
            ..dealer.profiles.choice(Mode::Learn)
        };
        dealer.profiles.choose_for_now(Mode::Learn, choice);
    }
    if slots.is_playing(&start, dealer) {
        slots.go(start.slot(), dealer)
    } else {
        slots.start(start, dealer)
    }
}
